//! End-to-end tests of the hex skirmish: by bots, and by two players in one window.

use serde_json::Value;

use crate::support::desktop::{VirtualDesktop, wait_until};
use crate::support::images::assert_matches_reference;
use crate::support::run::{assert_fails_with, assert_succeeds};
use crate::{create_sandbox, log_contains, read_report};

fn run_autoplay(arguments: &str) -> Value {
    let sandbox = create_sandbox();
    let arguments = format!("skirmish --headless --autoplay --report report.json {arguments}");
    assert_succeeds(sandbox.command_without_gpu(&arguments));
    read_report(&sandbox)
}

#[test]
fn bot_finishes_skirmish_deterministically() {
    let [baseline, without_gore, other_seed] =
        ["--seed 1 --east easy", "--seed 1 --east easy --gore off", "--seed 2 --east easy"]
            .map(run_autoplay);
    assert_eq!((&baseline["mode"], &baseline["outcome"]), (&"skirmish".into(), &"won".into()));
    for event in ["moved", "hit", "missed", "died", "effect_gained", "ended"] {
        assert!(baseline["events"][event].as_u64() > Some(0), "no {event} in {baseline}");
    }
    assert_eq!(baseline, without_gore);
    assert_ne!(baseline["state_hash"], other_seed["state_hash"]);
}

#[test]
fn invalid_setup_error_lists_valid_values() {
    let oversized_squad = format!("--east-squad {}", ["archer"; 9].join(","));
    for (arguments, expected) in [
        ("--rings 13", ["13", "3 to 12"]),
        ("--west-squad warrior,bard", ["`bard`", "priest"]),
        (&oversized_squad, ["9", "1 to 8"]),
    ] {
        assert_fails_with(
            create_sandbox().command(&format!("skirmish --headless {arguments}")),
            &expected,
        );
    }
}

#[test]
fn field_matches_reference() {
    let sandbox = create_sandbox();
    assert_succeeds(sandbox.command(
        "skirmish --headless --seed 1 --rings 3 --east person --west-squad archer --east-squad archer \
         --quality low --size 640x360 --ticks 180 --screenshot field.png",
    ));
    assert_matches_reference("field", &sandbox.read_image("field.png"));
}

#[test]
fn hot_seat_game_is_playable_by_keyboard() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let _game = desktop.launch(sandbox.command(
        "skirmish --seed 1 --rings 3 --east person --west-squad archer --east-squad archer --size 320x180 --data-dir .",
    ));
    wait_until("the skirmish begins", || {
        log_contains(&sandbox, "TurnBegan")
            && desktop.run_xdotool("search --onlyvisible --name Black.Eye windowfocus")
    });
    wait_until("the skirmish ends", || {
        desktop.run_xdotool("key x Tab Return") && log_contains(&sandbox, "] Ended")
    });
    for line in ["Used { who: UnitId(0)", "Used { who: UnitId(1)", "cause: WipeOut"] {
        assert!(log_contains(&sandbox, line), "the log has no `{line}`");
    }
}
