//! Tests of a real window, driven by `xdotool`.

use crate::support::desktop::{ChildProcess, VirtualDesktop, assert_exits_cleanly, wait_until};
use crate::support::run::{Sandbox, assert_fails_with};
use crate::{create_sandbox, log_contains, read_report};

pub(crate) const BRAWL_FLAGS: &str =
    "brawl --seed 1 --size 320x180 --data-dir . --report report.json";
pub(crate) const FIND_WINDOW: &str = "search --onlyvisible --name Black.Eye";

/// Focuses the window repeatedly, because there is no window manager.
pub(crate) fn focus_until_logged(
    desktop: &VirtualDesktop,
    sandbox: &Sandbox,
    expected_log_text: &str,
) {
    wait_until(expected_log_text, || {
        desktop.run_xdotool(&format!("{FIND_WINDOW} windowfocus %@"));
        log_contains(sandbox, expected_log_text)
    });
}

pub(crate) fn launch_brawl(desktop: &VirtualDesktop, sandbox: &Sandbox) -> ChildProcess {
    assert!(desktop.run_xdotool("mousemove 160 90"));
    let game = desktop.launch(sandbox.command(BRAWL_FLAGS));
    focus_until_logged(desktop, sandbox, "pointer held");
    game
}

/// The dwarf is 3 m away and 30° to the right, so walking straight would miss. Keys are X keycodes,
/// which are physical positions: 25 is W on a US keyboard.
pub(crate) fn bruise_dwarf(desktop: &VirtualDesktop, sandbox: &Sandbox, jab_command: &str) {
    assert!(desktop.run_xdotool("mousemove_relative 250 75 keydown 25"));
    wait_until("the dwarf is bruised", || {
        desktop.run_xdotool(jab_command) && log_contains(sandbox, "Bruise: dwarf")
    });
    assert!(desktop.run_xdotool("keyup 25"));
}

pub(crate) fn quit_through_menu(desktop: &VirtualDesktop, game: ChildProcess) {
    assert!(desktop.run_xdotool("key Escape key Up key Return"));
    assert_exits_cleanly(game);
}

#[test]
fn player_turns_walks_and_hits_patron() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let game = launch_brawl(&desktop, &sandbox);
    bruise_dwarf(&desktop, &sandbox, "click 1");
    quit_through_menu(&desktop, game);
    let events = &read_report(&sandbox)["events"];
    assert!(
        events["bruise"].as_u64() > Some(0) && events["npc_attacking"].as_u64() > Some(0),
        "{events}"
    );
}

#[test]
fn escape_releases_pointer_and_menu_works_after_resize_at_any_scale() {
    for scale in [1.0, 1.25] {
        let (mut desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
        desktop.scale_factor = scale;
        let mut game = launch_brawl(&desktop, &sandbox);
        assert!(desktop.run_xdotool("key Escape"));
        wait_until("the pointer is free", || log_contains(&sandbox, "pointer freed"));
        assert!(desktop.run_xdotool(&format!("{FIND_WINDOW} windowsize 640 360")));

        // This is the Quit button at the new size, and outside the window at the old size.
        wait_until("Quit is clicked", || {
            desktop.run_xdotool("mousemove 321 265 mousemove 320 265 click 1");
            game.has_exited()
        });
        assert_exits_cleanly(game);
    }
}

#[test]
fn window_without_gpu_reports_error() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    assert_fails_with(desktop.attach(sandbox.command_without_gpu("brawl")), &["no GPU", "driver"]);
}
