//! Termination signals save as Quit does.

use std::os::unix::process::ExitStatusExt;

use super::count_in_log;
use crate::create_sandbox;
use crate::support::desktop::{ChildProcess, VirtualDesktop, assert_exits_cleanly, wait_until};
use crate::support::run::Sandbox;
use crate::window::FIND_WINDOW;

const SIGTERM: i32 = 15;
/// The script's quick save shows that the main loop is running.
const CAMPAIGN: &str = "campaign --seed 1 --size 320x180 --data-dir . --script script.ron";
const HEADLESS: &str = "--headless --ticks 1000000000";

fn list_autosaves(sandbox: &Sandbox) -> Vec<std::path::PathBuf> {
    let entries = std::fs::read_dir(sandbox.path("saves")).into_iter().flatten().flatten();
    let autosaves = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.starts_with("auto-") && name.ends_with(".json")
    });
    autosaves.map(|entry| entry.path()).collect()
}

/// Returns once the campaign is running and has no autosave.
fn start_campaign(sandbox: &Sandbox, command: std::process::Command) -> ChildProcess {
    sandbox.write_script("(5, Tap(QuickSave))");
    let game = ChildProcess::start(command);
    wait_until("the quick save exists", || sandbox.path("saves/quick.json").exists());
    for path in list_autosaves(sandbox) {
        std::fs::remove_file(path).expect("the autosave can be removed");
    }
    game
}

#[track_caller]
fn assert_saves_and_exits(sandbox: &Sandbox, game: ChildProcess) {
    assert_exits_cleanly(game);
    assert!(!list_autosaves(sandbox).is_empty());
    assert_eq!(count_in_log(sandbox, "closing on request"), 1);
}

#[test]
fn each_signal_saves_headless_campaign() {
    for signal in ["TERM", "INT", "HUP"] {
        let sandbox = create_sandbox();
        let game = start_campaign(&sandbox, sandbox.command(&format!("{CAMPAIGN} {HEADLESS}")));
        game.send_signal(signal);
        assert_saves_and_exits(&sandbox, game);
    }
}

#[test]
fn signal_saves_campaign_in_visible_or_hidden_window() {
    for is_hidden in [false, true] {
        let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
        let game = start_campaign(&sandbox, desktop.attach(sandbox.command(CAMPAIGN)));
        if is_hidden {
            assert!(desktop.run_xdotool(&format!("{FIND_WINDOW} windowunmap --sync")));
        }
        game.send_signal("TERM");
        assert_saves_and_exits(&sandbox, game);
    }
}

#[test]
fn two_signals_in_quick_succession_still_save() {
    let sandbox = create_sandbox();
    let game = start_campaign(&sandbox, sandbox.command(&format!("{CAMPAIGN} {HEADLESS}")));
    // Both are delivered when the process continues.
    for signal in ["STOP", "TERM", "HUP", "CONT"] {
        game.send_signal(signal);
    }
    assert_saves_and_exits(&sandbox, game);
}

#[test]
fn later_signal_kills_hung_process() {
    let sandbox = create_sandbox();
    // The report goes to a FIFO with no reader, so writing it blocks forever.
    let flags = format!("{CAMPAIGN} {HEADLESS} --report report.json");
    let mut game =
        start_campaign(&sandbox, sandbox.command_with_prelude("mkfifo report.json", &flags));
    wait_until("the game is killed", || {
        game.send_signal("TERM");
        game.has_exited()
    });
    assert_eq!(game.wait_for_exit().signal(), Some(SIGTERM));
}
