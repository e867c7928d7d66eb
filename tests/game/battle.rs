//! End-to-end tests of the party battle: by a bot, and in a window with keyboard and mouse.

use serde_json::Value;

use crate::support::desktop::{ChildProcess, VirtualDesktop, assert_exits_cleanly, wait_until};
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};
use crate::{create_sandbox, log_contains, read_report};

fn run_autoplay(arguments: &str) -> Value {
    let sandbox = create_sandbox();
    let arguments = format!("battle --headless --autoplay --report report.json {arguments}");
    assert_succeeds(sandbox.command_without_gpu(&arguments));
    read_report(&sandbox)
}

#[test]
fn bot_wins_final_boss_with_phases_and_team_attack() {
    let report = run_autoplay("--seed 2 --encounter hostile_takeover");
    assert_eq!((&report["mode"], &report["outcome"]), (&"battle".into(), &"won".into()));
    for event in ["phase_changed", "team_attack_offered", "healed", "effect_applied"] {
        assert!(report["events"][event].as_u64() > Some(0), "no {event} in {report}");
    }
}

#[test]
fn battle_depends_on_seed_but_not_on_gore() {
    let [baseline, without_gore, other_seed] =
        ["--seed 1", "--seed 1 --gore off", "--seed 2"].map(run_autoplay);
    assert_eq!(baseline, without_gore);
    assert_ne!(baseline["state_hash"], other_seed["state_hash"]);
}

#[test]
fn unknown_encounter_error_lists_valid_keys() {
    let sandbox = create_sandbox();
    let command = sandbox.command("battle --headless --encounter picnic");
    assert_fails_with(command, &["`picnic`", "ditch_dwellers"]);
}

/// Launches a boss fight, from which an accidental press cannot flee, in a 320x180 window.
fn launch_battle(desktop: &VirtualDesktop, sandbox: &Sandbox) -> ChildProcess {
    let game = desktop.launch(sandbox.command(
        "battle --seed 1 --encounter toll_bridge --size 320x180 --data-dir . --report report.json",
    ));
    wait_until("the battle begins", || {
        log_contains(sandbox, "Began")
            && desktop.run_xdotool("search --onlyvisible --name Black.Eye windowfocus")
    });
    game
}

#[track_caller]
fn assert_members_chose(sandbox: &Sandbox, actions: [&str; 4]) {
    for (index, action) in actions.into_iter().enumerate() {
        let line = format!("side: Party, index: {index} }}, action: {action}");
        assert!(log_contains(sandbox, &line), "the log has no `{line}`");
    }
}

#[test]
fn battle_is_playable_by_keyboard() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let _game = launch_battle(&desktop, &sandbox);
    wait_until("the battle ends", || {
        desktop.run_xdotool("key x space Return") && log_contains(&sandbox, "] Ended")
    });
    assert_members_chose(&sandbox, ["Attack"; 4]);
}

#[test]
fn battle_is_playable_by_mouse() {
    const SKIP_POSITION: &str = "288 144";
    /// Only the landlord's menu is tall enough to reach this position.
    const ATTACK_POSITION: &str = "37 132";
    /// A target, or a companion's Guard.
    const LAST_LINE_POSITION: &str = "37 171";
    const QUIT_POSITION: &str = "160 136";

    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let mut game = launch_battle(&desktop, &sandbox);
    let mut positions = [SKIP_POSITION, ATTACK_POSITION, LAST_LINE_POSITION].into_iter().cycle();
    let mut click = |position: Option<&str>| {
        let position = position.or(positions.next()).expect("the cycle should be infinite");
        desktop.run_xdotool(&format!("mousemove {position} click 1"))
    };
    for round in 2..4 {
        wait_until("a round is over", || {
            click(None) && log_contains(&sandbox, &format!("RoundBegan {{ round: {round}"))
        });
    }
    wait_until("the battle ends", || click(None) && log_contains(&sandbox, "] Ended"));
    wait_until("Quit is clicked", || click(Some(QUIT_POSITION)) && game.has_exited());

    assert_exits_cleanly(game);
    assert_members_chose(&sandbox, ["Attack", "Guard", "Guard", "Guard"]);
    assert_eq!(read_report(&sandbox)["outcome"], "lost");
}
