//! End-to-end tests of the tutorial.

use crate::support::run::{Sandbox, assert_succeeds};
use crate::{create_sandbox, log_contains, read_report};

/// Plays the dungeon's first fight up to the second attack.
fn run_first_duel(sandbox: &Sandbox, flags: &str, last_button: &str) -> serde_json::Value {
    let attack_steps = "(1, Tap(Confirm)), (10, Tap(Confirm)), (20, Tap(Skip)), (30, Tap(Confirm))";
    let steps =
        format!("{attack_steps}, (40, Tap(Skip)), (50, Tap({last_button})), (55, Tap(Skip))");
    sandbox.write("script.ron", format!("(version: 1, steps: [{steps}])"));
    let base_flags =
        "duel --headless --seed 1 --data-dir . --script script.ron --report report.json";
    assert_succeeds(sandbox.command_without_gpu(&format!("{base_flags} {flags}")));
    read_report(sandbox)
}

fn read_progress(sandbox: &Sandbox) -> String {
    std::fs::read_to_string(sandbox.path("lessons.ron")).unwrap_or_default()
}

#[test]
fn headless_tutorial_is_opt_in_persists_and_does_not_affect_fight() {
    let sandbox = create_sandbox();
    let baseline = run_first_duel(&sandbox, "", "Log");
    run_first_duel(&sandbox, "--lessons --autoplay --ticks 900", "Log");
    assert_eq!(read_progress(&sandbox), "");

    assert_eq!(run_first_duel(&sandbox, "--lessons", "Log"), baseline);
    assert!(log_contains(&sandbox, "lesson Duel penalty done"));
    assert!(
        read_progress(&sandbox).contains("bonus") && !read_progress(&sandbox).contains("eightfold")
    );

    assert_eq!(run_first_duel(&sandbox, "--lessons", "SkipLesson"), baseline);
    assert!(
        !log_contains(&sandbox, "lesson Duel penalty")
            && read_progress(&sandbox).contains("eightfold")
    );
}

#[test]
fn corrupt_or_newer_progress_file_is_reported_and_preserved() {
    for contents in ["(version: 1, passed: {Br", "(version: 99, medals: 3)"] {
        let sandbox = create_sandbox();
        sandbox.write("lessons.ron", contents);
        run_first_duel(&sandbox, "--lessons", "SkipLesson");
        assert!(
            log_contains(&sandbox, "lessons.ron")
                && log_contains(&sandbox, "lesson Duel bonus done")
        );
        assert_eq!(read_progress(&sandbox), contents);
    }
}
