//! Tests that each error produces one clear message.

use crate::support::run::{assert_fails_with, assert_succeeds};
use crate::{create_sandbox, read_report};

#[test]
fn invalid_flag_is_reported() {
    for (arguments, expected) in [
        ("--speed 3", "--speed"),
        ("chess", "chess"),
        ("--quality ultra", "low, medium or high"),
        ("--size 1280", "WIDTHxHEIGHT"),
        ("--size 0x0", "--size"),
        ("--size 99999x720", "--size"),
        ("--seed many", "--seed"),
        ("--ticks 1.5", "--ticks"),
        ("--lang fr", "--lang"),
        ("--patrons 0", "1..=64"),
        ("--patrons 65", "1..=64"),
        ("--goal fame", "--goal"),
        ("--gore buckets", "full, bruises or off"),
        ("--crowd elves", "regulars"),
    ] {
        assert_fails_with(create_sandbox().command(arguments), &[expected]);
    }
}

#[test]
fn invalid_script_is_reported_with_line() {
    let sandbox = create_sandbox();
    let run = || sandbox.command("brawl --headless --script moves.ron");
    assert_fails_with(run(), &["moves.ron", "No such file"]);
    sandbox.write("moves.ron", "(version: 1, steps: [\n(0, Tap(Jab)),\n(5, Tap(Kiss)),\n])");
    assert_fails_with(run(), &["moves.ron:3:", "Kiss"]);
    sandbox.write("moves.ron", [0xff, 0xfe, 0x00]);
    assert_fails_with(run(), &["moves.ron", "UTF-8"]);
}

#[test]
fn missing_gpu_is_reported_and_report_is_written() {
    let sandbox = create_sandbox();
    let command = sandbox
        .command_without_gpu("brawl --headless --ticks 5 --screenshot a.png --report report.json");
    assert_fails_with(command, &["no GPU", "driver"]);
    assert_eq!(read_report(&sandbox)["ticks"], 5);
}

#[test]
fn unreached_script_steps_are_reported() {
    let sandbox = create_sandbox();
    sandbox.write("late.ron", r#"(version: 1, steps: [(100, Screenshot("a.png"))])"#);
    let output = sandbox
        .command("brawl --headless --ticks 10 --script late.ron")
        .output()
        .expect("the program should start");
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("late.ron: the run ended before 1 of its steps")
    );
}

#[test]
fn missing_display_is_reported() {
    assert_fails_with(create_sandbox().command("brawl"), &["cannot open a window", "--headless"]);
}

#[test]
fn unwritable_output_is_reported() {
    let sandbox = create_sandbox();
    sandbox.write("file", "");
    assert_fails_with(
        sandbox.command("brawl --headless --report file/report.json"),
        &["file/report.json"],
    );
    assert_fails_with(
        sandbox.command("brawl --headless --size 64x64 --screenshot file/a.png"),
        &["file/a.png"],
    );
}

#[test]
fn unwritable_data_directory_is_not_fatal() {
    let sandbox = create_sandbox();
    sandbox.write("file", "");
    assert_succeeds(sandbox.command("brawl --headless --ticks 5 --data-dir file/data"));
}
