//! The error dialog, shown by a fake `zenity` that records its arguments.

use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::create_sandbox;

/// Runs the game with no display or terminal. Returns the dialog's arguments, if there was one.
fn run_and_read_dialog(arguments: &str, stderr: Stdio) -> Option<String> {
    let sandbox = create_sandbox();
    sandbox.write("bin/zenity", "#!/bin/sh\necho \"$@\" > dialog.txt\n");
    std::fs::set_permissions(sandbox.path("bin/zenity"), PermissionsExt::from_mode(0o755))
        .expect("the script can be made executable");
    let mut command = sandbox.command(arguments);
    let output = command.env("PATH", sandbox.path("bin")).stderr(stderr).output();
    assert!(!output.expect("the game starts").status.success());
    std::fs::read_to_string(sandbox.path("dialog.txt")).ok()
}

#[test]
fn failure_to_start_from_launcher_shows_cause_in_dialog() {
    for (arguments, expected) in
        [("", "no display"), ("--mod missing", "missing"), ("--speed 3", "--speed")]
    {
        let dialog = run_and_read_dialog(arguments, Stdio::null()).unwrap_or_default();
        assert!(dialog.contains("--error") && dialog.contains(expected), "{arguments}: {dialog}");
    }
}

#[test]
fn unattended_or_captured_run_shows_no_dialog() {
    assert_eq!(run_and_read_dialog("--headless --mod missing", Stdio::null()), None);
    assert_eq!(run_and_read_dialog("--mod missing", Stdio::piped()), None);
}
