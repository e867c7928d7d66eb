//! Tests that a player's files survive crashes, full disks and unusual paths.

use std::fs;
use std::time::Duration;

use serde_json::Value;

use crate::support::desktop::ChildProcess;
use crate::support::project_path;
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};
use crate::{create_sandbox, read_report};

const QUICK_SAVE_PATH: &str = "saves/quick.json";
const RESUME_FLAGS: &str = "--headless --data-dir . --load saves/quick.json";

fn create_sandbox_with_save() -> Sandbox {
    let sandbox = create_sandbox();
    let sample = fs::read(project_path("tests/saves/version-1/road.json"));
    sandbox.write(QUICK_SAVE_PATH, sample.expect("the sample should be readable"));
    sandbox
}

fn read_save(sandbox: &Sandbox, name: &str) -> Value {
    let bytes = fs::read(sandbox.path(name)).expect("the report should exist");
    serde_json::from_slice(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn run_and_capture_stderr(mut command: std::process::Command) -> (bool, String) {
    let output = command.output().expect("the program should start");
    (output.status.success(), String::from_utf8_lossy(&output.stderr).into_owned())
}

#[test]
fn save_survives_being_killed_while_writing() {
    let sandbox = create_sandbox_with_save();
    let progress = read_save(&sandbox, QUICK_SAVE_PATH)["state"]["progress"].take();
    // The game saves continuously, and each run loads the file that the previous one left.
    sandbox.write_script(&"(0, Tap(QuickSave)),".repeat(5000));
    let get_modified_time =
        || fs::metadata(sandbox.path(QUICK_SAVE_PATH)).and_then(|it| it.modified()).ok();
    for iteration in 0..200 {
        let before = get_modified_time();
        let mut game =
            ChildProcess::start(sandbox.command(&format!("{RESUME_FLAGS} --script script.ron")));
        while get_modified_time() == before {
            assert!(!game.has_exited(), "the game exited unexpectedly after kill {iteration}");
            std::thread::sleep(Duration::from_millis(2));
        }
        std::thread::sleep(Duration::from_micros(97 * iteration));
        assert!(!game.has_exited());
        drop(game);
        for name in [QUICK_SAVE_PATH, "saves/quick.bak"] {
            assert_eq!(
                read_save(&sandbox, name)["state"]["progress"],
                progress,
                "kill {iteration}"
            );
        }
    }
    assert!(!sandbox.path("saves/quick-2.json").exists());
}

#[test]
fn full_disk_is_reported_and_previous_save_is_intact() {
    let sandbox = create_sandbox_with_save();
    let before = fs::read(sandbox.path(QUICK_SAVE_PATH)).ok();
    sandbox.write_script("(0, Tap(QuickSave))");
    // The file size limit of 20 blocks makes a write fail partway, as on a full disk.
    let command = sandbox.command_with_prelude(
        "trap '' XFSZ; ulimit -f 20",
        &format!("{RESUME_FLAGS} --script script.ron"),
    );
    let (has_succeeded, errors) = run_and_capture_stderr(command);
    assert!(
        has_succeeded && errors.contains("saves/quick.") && errors.contains("too large"),
        "{errors}"
    );
    assert_eq!(fs::read(sandbox.path(QUICK_SAVE_PATH)).ok(), before);
    assert_eq!(fs::read_dir(sandbox.path("saves")).map(Iterator::count).ok(), Some(1));
}

#[test]
fn home_directory_may_contain_spaces_and_cyrillic() {
    let sandbox = create_sandbox();
    let run = |flags: &str, steps| {
        sandbox.write_script(steps);
        let mut command = sandbox.command(&format!("{flags} --headless --script script.ron"));
        command.env_remove("XDG_DATA_HOME").env("HOME", sandbox.path("Мой дом/a b"));
        assert_succeeds(command);
    };
    run("battle --autoplay --keep-replays", "(300, Tap(QuickSave))");
    run("--patrons 1 --report report.json", "(0, Tap(Confirm))");
    assert_eq!(read_report(&sandbox)["mode"], "battle");
    let replays = fs::read_dir(sandbox.path("Мой дом/a b/.local/share/black-eye/replays"));
    assert_eq!(replays.map(Iterator::count).ok(), Some(1));
}

#[test]
fn oversized_file_is_rejected_before_reading() {
    let limits = [("--load", 256), ("--script", 16), ("--replay", 256)];
    // Tests sizes just over the limit, and far over the process's memory limit.
    let cases = limits.into_iter().flat_map(|it| [(it, it.1 << 20), (it, 3_u32 << 30)]);
    for ((flag, megabytes), length) in cases {
        let sandbox = create_sandbox();
        let numbers = [1, 0, length].map(u32::to_le_bytes);
        sandbox.write("huge", [b"BLACKEYE REPLAY\n", numbers.as_flattened()].concat());
        let file = fs::File::options().append(true).open(sandbox.path("huge"));
        file.and_then(|it| it.set_len(u64::from(length) + 28)).expect("the file should be resized");
        let command =
            sandbox.command_with_prelude("ulimit -d 1000000", &format!("--headless {flag} huge"));
        assert_fails_with(command, &["huge", &format!("larger than {megabytes} MB")]);
    }
}

#[test]
fn crash_writes_report_and_prints_its_path() {
    let sandbox = create_sandbox();
    sandbox.write_script("(3, Drill(Crash))");
    let (has_succeeded, errors) = run_and_capture_stderr(
        sandbox.command("brawl --headless --seed 77 --data-dir . --script script.ron"),
    );
    let (_, path) = errors.split_once("Its log is in ").unwrap_or_else(|| panic!("{errors}"));
    assert!(!has_succeeded && std::path::Path::new(path.trim()).starts_with(sandbox.path("")));
    let report = fs::read_to_string(path.trim()).expect("the report should exist");
    for expected in ["asked for a crash", env!("CARGO_PKG_VERSION"), "black_eye::", "seed 77"] {
        assert!(report.contains(expected), "no `{expected}` in {report}");
    }
}
