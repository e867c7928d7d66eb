//! Sound devices that disappear and return. ALSA's `file` plugin and a FIFO stand in for one.

use std::fs::File;
use std::io::Read;

use super::count_in_log;
use crate::support::desktop::{VirtualDesktop, wait_until};
use crate::support::run::Sandbox;
use crate::window::{BRAWL_FLAGS, focus_until_logged, quit_through_menu};
use crate::{create_sandbox, log_contains};

const MISSING_DEVICE: &str = "pcm.!default { type hw card 31 }";
const FIFO_DEVICE: &str = r#"pcm.!default { type file slave.pcm "null" file "speaker" }"#;

/// Replaces any earlier FIFO atomically.
fn plug_in_device(desktop: &VirtualDesktop, sandbox: &Sandbox) {
    let temporary_path = sandbox.path("speaker.new");
    assert!(desktop.run("mkfifo", &temporary_path.to_string_lossy()));
    std::fs::rename(temporary_path, sandbox.path("speaker")).expect("the FIFO can be renamed");
    sandbox.write(".asoundrc", FIFO_DEVICE);
}

/// Reads until a sample is not silent. The device stalls while the returned file is left unread.
fn wait_for_sound(sandbox: &Sandbox) -> File {
    let path = sandbox.path("speaker");
    let reader = std::thread::spawn(move || {
        let mut fifo = File::open(path).expect("the FIFO exists");
        let mut samples = [0; 1 << 16];
        while samples.iter().all(|&byte| byte == 0) {
            fifo.read_exact(&mut samples).expect("the game keeps the device open");
        }
        fifo
    });
    wait_until("sound is played", || reader.is_finished());
    reader.join().expect("the FIFO can be read")
}

#[test]
fn game_without_sound_device_warns_once_and_uses_one_that_appears() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    sandbox.write(".asoundrc", MISSING_DEVICE);
    let game = desktop.launch(sandbox.command(BRAWL_FLAGS));
    focus_until_logged(&desktop, &sandbox, "pointer held");
    assert!(desktop.run_xdotool("key 52"));
    wait_until("the player swings", || log_contains(&sandbox, "Swing: player"));
    plug_in_device(&desktop, &sandbox);
    let _fifo = wait_for_sound(&sandbox);
    quit_through_menu(&desktop, game);
    assert_eq!(count_in_log(&sandbox, "without sound"), 1);
}

#[test]
fn sound_returns_after_device_stops_and_is_replaced() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    plug_in_device(&desktop, &sandbox);
    let game = desktop.launch(sandbox.command(BRAWL_FLAGS));
    let _stalled_fifo = wait_for_sound(&sandbox);
    plug_in_device(&desktop, &sandbox);
    focus_until_logged(&desktop, &sandbox, "pointer held");
    wait_until("the device times out", || log_contains(&sandbox, "without sound"));
    let _fifo = wait_for_sound(&sandbox);
    quit_through_menu(&desktop, game);
    assert_eq!(count_in_log(&sandbox, "without sound"), 1);
}
