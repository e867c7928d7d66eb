//! End-to-end tests of duels: by a bot, and in a window.

use serde_json::Value;

use crate::support::desktop::{VirtualDesktop, wait_until};
use crate::support::run::{assert_fails_with, assert_succeeds};
use crate::{create_sandbox, log_contains, read_report};

fn run_autoplay(arguments: &str) -> Value {
    let sandbox = create_sandbox();
    let arguments = format!("duel --headless --autoplay --report report.json {arguments}");
    assert_succeeds(sandbox.command_without_gpu(&arguments));
    read_report(&sandbox)
}

#[test]
fn bot_clears_all_floors_and_defeats_rat_king() {
    let report = run_autoplay("--seed 1");
    assert_eq!((&report["mode"], &report["outcome"]), (&"duel".into(), &"won".into()));
    assert_eq!(
        (&report["events"]["descended"], &report["events"]["run_ended"]),
        (&3.into(), &1.into())
    );
}

#[test]
fn duel_depends_on_seed_but_not_on_gore() {
    let [baseline, without_gore, other_seed] = ["--seed 1", "--seed 1 --gore off", "--seed 2"]
        .map(|extra_flags| run_autoplay(&format!("--enemies wolf,rat {extra_flags}")));
    assert_eq!((&baseline["events"]["fell"], &baseline), (&2.into(), &without_gore));
    assert_ne!(baseline["state_hash"], other_seed["state_hash"]);
}

#[test]
fn invalid_enemies_error_lists_valid_values() {
    for (enemies, expected) in
        [("rat,dragon", ["`dragon`", "rat_king"]), ("rat,rat,rat,rat,rat,rat", ["6", "1 to 5"])]
    {
        assert_fails_with(
            create_sandbox().command(&format!("duel --headless --enemies {enemies}")),
            &expected,
        );
    }
}

#[test]
fn duel_is_playable_in_window() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let _game = desktop
        .launch(sandbox.command("duel --seed 1 --enemies rat_albino --size 320x180 --data-dir ."));
    wait_until("the window opens", || {
        desktop.run_xdotool("search --onlyvisible --name Black.Eye windowfocus")
    });
    wait_until("the duel ends", || {
        desktop.run_xdotool("key Return x d") && log_contains(&sandbox, "] Ended")
    });
    for line in ["Duel(Stance(Dodge))", "Duel(Attack(Weapon(", "Ended { outcome: Won }"] {
        assert!(log_contains(&sandbox, line), "the log has no `{line}`");
    }
}
