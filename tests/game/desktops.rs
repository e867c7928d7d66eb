//! Tests of window behavior on a real X server: resizing, focus, keyboard layouts and GPU loss.

mod gpu_errors;
mod launcher;
mod signals;
mod sound_devices;

use std::process::Command;

use image::RgbaImage;

use crate::support::desktop::{VirtualDesktop, assert_exits_cleanly, wait_until};
use crate::support::images::diff_pixels;
use crate::support::run::{Sandbox, assert_succeeds};
use crate::window::{
    BRAWL_FLAGS, FIND_WINDOW, bruise_dwarf, focus_until_logged, launch_brawl, quit_through_menu,
};
use crate::{create_sandbox, log_contains};

fn count_in_log(sandbox: &Sandbox, substring: &str) -> usize {
    std::fs::read_to_string(sandbox.path("log.txt")).map_or(0, |log| log.matches(substring).count())
}

fn is_lit(image: &RgbaImage) -> bool {
    2 * image.pixels().filter(|pixel| pixel[0] > 20).count() > image.pixels().len()
}

#[test]
fn window_redraws_after_hide_and_resize() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let game = launch_brawl(&desktop, &sandbox);
    for size in ["1 1", "799 3", "2 599", "333 177"] {
        assert!(desktop.run_xdotool(&format!("{FIND_WINDOW} windowsize --sync {size} sleep 0.3")));
    }
    wait_until("it is drawn", || is_lit(&desktop.capture_screen(333, 177)));
    assert!(desktop.run_xdotool(&format!("{FIND_WINDOW} windowunmap --sync")));
    wait_until("it is gone", || !is_lit(&desktop.capture_screen(333, 177)));
    assert!(desktop.run_xdotool("search --name Black.Eye windowmap --sync windowfocus"));
    wait_until("it is drawn again", || {
        desktop.capture_screen(333, 177).pixels().any(|it| it[0] > 150)
    });
    // Hiding it paused the fight.
    assert!(desktop.run_xdotool("key Up key Return"));
    assert_exits_cleanly(game);
}

#[test]
fn physical_keys_work_with_russian_layout_and_vsync_off() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    assert!(desktop.run("setxkbmap", "ru"));
    sandbox.write("settings.ron", "(version: 2, settings: (vsync: false))");
    let game = launch_brawl(&desktop, &sandbox);
    bruise_dwarf(&desktop, &sandbox, "key 52");
    quit_through_menu(&desktop, game);
}

#[test]
fn focus_loss_releases_pointer_and_pauses() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let game = launch_brawl(&desktop, &sandbox);
    // The root window is the only other one.
    assert!(desktop.run_xdotool("keydown 25 search --maxdepth 0 --name ^$ windowfocus keyup 25"));
    wait_until("the pointer is free", || log_contains(&sandbox, "pointer freed"));
    assert!(desktop.run_xdotool(&format!("{FIND_WINDOW} windowfocus --sync key Up key Return")));
    assert_exits_cleanly(game);
}

#[test]
fn aiming_works_until_denied_pointer_grab_is_acquired() {
    let (desktop, first, second) = (VirtualDesktop::start(), create_sandbox(), create_sandbox());
    let first_game = launch_brawl(&desktop, &first);
    first_game.suspend();
    assert!(desktop.run_xdotool(&format!("{FIND_WINDOW} set_window --name other")));
    let game = desktop.launch(second.command(BRAWL_FLAGS));
    focus_until_logged(&desktop, &second, "pointer refused");
    bruise_dwarf(&desktop, &second, "key 52");
    assert!(!log_contains(&second, "pointer held"));
    drop(first_game);
    wait_until("it has the pointer", || log_contains(&second, "pointer held"));
    quit_through_menu(&desktop, game);
}

#[test]
fn device_loss_recovers_with_same_wounds() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let hook_steps = (0..4).map(|index| format!("({}, Tap(Hook)),", 45 + 40 * index));
    // The debug view shows the wound maps, in which no wound is occluded.
    sandbox.write_script(&format!(
        r#"(0, Turn(right: 30, up: -9)), (1, Press(Forward)), (36, Release(Forward)), {}
        (200, Tap(Pause)), {} (300, Screenshot("expected.png")), (300, Drill(LostGpu))"#,
        String::from_iter(hook_steps),
        "(201, Tap(DebugView)),".repeat(4),
    ));
    let flags = "brawl --seed 1 --quality low --size 640x360 --data-dir . --script script.ron";
    let mut game = desktop.launch(sandbox.command(flags));
    wait_until("the GPU is lost", || log_contains(&sandbox, "starting it again"));
    assert!(log_contains(&sandbox, "Bruise: dwarf"));
    // The window's first device, the screenshot's, and the window's second.
    wait_until("there is another", || count_in_log(&sandbox, "drawing with") == 3);
    // Discards the frame that the first device drew.
    assert!(desktop.run_xdotool(&format!("{FIND_WINDOW} windowunmap --sync windowmap --sync")));
    let expected = sandbox.read_image("expected.png");
    wait_until("the picture is back", || {
        diff_pixels(&desktop.capture_screen(640, 360), &expected).len() < 40
    });
    assert!(!game.has_exited());
}

#[test]
fn unrecoverable_device_loss_saves_and_reports_cause() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let drivers = std::env::var("VK_DRIVER_FILES").expect("tools/test names the driver");
    let driver =
        drivers.split(':').find(|it| it.contains(std::env::consts::ARCH)).unwrap_or(&drivers);
    std::fs::copy(driver, sandbox.path("no-driver.json"))
        .expect("the driver file should be copied");
    sandbox.write_script(&String::from_iter(
        (1..400).map(|it| format!("({}, Drill(LostGpu)),", 60 * it)),
    ));
    let flags = "battle --size 320x180 --lang en --data-dir . --script script.ron";
    let mut game = desktop.launch(sandbox.command_without_gpu(flags));
    wait_until("it has come back once", || count_in_log(&sandbox, "drawing with") > 1);
    std::fs::remove_file(sandbox.path("no-driver.json")).expect("the driver file should exist");
    wait_until("it gives up", || game.has_exited());
    assert!(
        log_contains(&sandbox, "no GPU")
            && log_contains(&sandbox, "has been saved in ./saves/slot-1.json")
    );
    assert_succeeds(sandbox.command("--headless --load saves/slot-1.json"));
}

#[test]
fn dead_wayland_socket_falls_back_to_x11() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    // The socket file outlives its listener, as after a compositor's crash.
    drop(std::os::unix::net::UnixListener::bind(sandbox.path("stale")).expect("it can be bound"));
    for socket_name in ["stale", "missing"] {
        let mut command = desktop.attach(sandbox.command(&format!("{BRAWL_FLAGS} --ticks 1")));
        command.env("WAYLAND_DISPLAY", socket_name);
        assert_succeeds(command);
    }
}

#[test]
fn window_fits_monitor_at_fractional_scale() {
    let (mut desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    desktop.scale_factor = 1.5;
    let _game = desktop.launch(sandbox.command("--patrons 1 --size 640x360 --data-dir ."));
    wait_until("the window is mapped", || desktop.run_xdotool(FIND_WINDOW));
    let mut query = Command::new("xdotool");
    query.args(FIND_WINDOW.split(' ')).arg("getwindowgeometry");
    let output = desktop.attach(query).output().expect("xdotool runs");
    // 960x540 was requested, on a screen of 800x600.
    let geometry = String::from_utf8_lossy(&output.stdout);
    assert!(geometry.contains("800x450"), "{geometry}");
}

#[test]
fn software_fallback_is_logged_once() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    assert_succeeds(desktop.attach(sandbox.command(&format!("{BRAWL_FLAGS} --ticks 30"))));
    let is_in_software = log_contains(&sandbox, "llvmpipe");
    assert_eq!(count_in_log(&sandbox, "no GPU: drawing on low"), usize::from(is_in_software));
}
