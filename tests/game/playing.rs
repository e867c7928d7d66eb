//! Headless end-to-end tests.

use serde_json::Value;

use crate::support::images::{assert_matches_reference, diff_pixels};
use crate::support::project_path;
use crate::support::run::{Sandbox, assert_succeeds};
use crate::{create_sandbox, read_report};

fn run_headless(sandbox: &Sandbox, arguments: &str) -> Value {
    assert_succeeds(sandbox.command(&format!("--headless --report report.json {arguments}")));
    read_report(sandbox)
}

fn run_script(arguments: &str, steps: &str) -> Value {
    let sandbox = create_sandbox();
    sandbox.write("script.ron", format!("(version: 1, steps: [{steps}])"));
    run_headless(&sandbox, &format!("--seed 1 --script script.ron {arguments}"))
}

const PROVOKE_STEPS: &str =
    "(0, Turn(right: 30, up: -9)), (1, Press(Forward)), (36, Release(Forward)), (60, Tap(Jab)),";

#[test]
fn sample_script_bruises_dwarf_and_takes_screenshot() {
    let sandbox = create_sandbox();
    std::fs::copy(project_path("tests/scripts/first-punch.ron"), sandbox.path("script.ron"))
        .expect("the script should be copied");
    let report = run_headless(&sandbox, "brawl --seed 1 --script script.ron --size 320x200");
    assert_eq!((&report["mode"], &report["outcome"]), (&"brawl".into(), &"unfinished".into()));
    assert_eq!(report["ticks"], 125);
    assert_eq!(report["events"]["bruise"], 2);
    assert_eq!(sandbox.read_image("reeling.png").dimensions(), (320, 200));
}

#[test]
fn bot_brawls_cover_all_event_kinds_without_gpu() {
    let mut missing_events = Vec::from_iter(
        "hit blocked parried bruise cut stab gunshot room_blood segment_battered segment_removed \
         prop_broken drink npc_attacking npc_fleeing npc_left npc_hid"
            .split_whitespace(),
    );
    let sandbox = create_sandbox();
    for seed in 1..=3 {
        let arguments =
            format!("brawl --headless --autoplay --ticks 5400 --seed {seed} --report report.json");
        assert_succeeds(sandbox.command_without_gpu(&arguments));
        let report = read_report(&sandbox);
        missing_events.retain(|&event| report["events"][event].is_null());
    }
    assert!(missing_events.is_empty(), "{missing_events:?}");
}

#[test]
fn short_soak_with_max_patrons_passes() {
    let output = create_sandbox()
        .command_without_gpu("soak --ticks 5400")
        .output()
        .expect("the program should start");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let soak_report: Value =
        serde_json::from_slice(&output.stdout).expect("the output should be JSON");
    assert!(
        soak_report["patrons"] == 64 && soak_report["events"]["felled"].as_u64() > Some(10),
        "{soak_report}"
    );
}

#[test]
fn gore_setting_affects_image_but_not_simulation() {
    let sandbox = create_sandbox();
    let [full, bruises, off] = ["full", "bruises", "off"].map(|gore| {
        let arguments = format!(
            "brawl --autoplay --seed 1 --ticks 600 --size 320x180 --screenshot a.png --gore {gore}"
        );
        (run_headless(&sandbox, &arguments), sandbox.read_image("a.png"))
    });
    assert!(full.0["events"]["room_blood"].as_u64() > Some(0));
    assert!(full.0 == bruises.0 && full.0 == off.0);
    assert!(
        diff_pixels(&full.1, &bruises.1).len() > 20 && diff_pixels(&bruises.1, &off.1).len() > 20
    );
}

#[test]
fn state_depends_on_seed_but_not_on_quality() {
    let sandbox = create_sandbox();
    // Renders during combat, so that any effect of rendering on the simulation would show.
    sandbox.write(
        "script.ron",
        r#"(version: 1, steps: [(300, Screenshot("a.png")), (500, Screenshot("a.png"))])"#,
    );
    let run = |arguments: &str| {
        run_headless(&sandbox, &format!("brawl --autoplay --ticks 700 --size 160x90 {arguments}"))
    };
    let without_rendering = run("--seed 7");
    assert!(without_rendering["events"]["bruise"].as_u64() > Some(0));
    for quality in ["low", "medium", "high"] {
        assert_eq!(
            run(&format!("--seed 7 --script script.ron --quality {quality}")),
            without_rendering,
            "{quality}"
        );
    }
    assert_ne!(run("--seed 8")["state_hash"], without_rendering["state_hash"]);
}

#[test]
fn simulation_is_frozen_while_paused() {
    let uninterrupted = run_script("brawl --ticks 200", PROVOKE_STEPS);
    let pause = "(100, Tap(Pause)), (150, Tap(Hook)), (160, Turn(right: 90)), (400, Tap(Pause))";
    let paused = run_script("brawl --ticks 500", &format!("{PROVOKE_STEPS} {pause}"));
    assert_eq!(paused["state_hash"], uninterrupted["state_hash"]);
}

#[test]
fn lost_fight_restarts_with_next_seed() {
    let lost = run_script("brawl --ticks 3600 --patrons 1 --difficulty hard", PROVOKE_STEPS);
    assert_eq!(lost["outcome"], "lost");
    let restarted = run_script(
        "brawl --ticks 3660 --patrons 1 --difficulty hard",
        &format!("{PROVOKE_STEPS} (3600, Tap(Confirm))"),
    );
    let fresh = run_headless(&create_sandbox(), "brawl --seed 2 --ticks 60 --patrons 1");
    assert_eq!(
        (&restarted["outcome"], &restarted["state_hash"]),
        (&"unfinished".into(), &fresh["state_hash"])
    );
}

#[test]
fn title_screen_starts_new_game_or_quits() {
    assert_eq!(run_script("--ticks 30", "(5, Tap(Confirm))")["mode"], "campaign");
    let quit = run_script("--ticks 30", "(5, Tap(Forward)), (6, Tap(Confirm))");
    assert_eq!((&quit["mode"], &quit["ticks"]), (&"title".into(), &6.into()));
}

#[test]
fn setup_page_matches_equivalent_flags() {
    let taps = [
        "Back", "Confirm", "Left", "Back", "Left", "Left", "Back", "Left", "Back", "Right", "Back",
        "Confirm",
    ];
    let steps: String = taps.map(|button| format!("(0, Tap({button})),")).concat();
    let from_menu = run_script("--ticks 60", &steps);
    let from_flags = run_script(
        "brawl --ticks 60 --goal sandbox --patrons 8 --crowd goblins --difficulty hard",
        "",
    );
    assert_eq!(from_menu, from_flags);
    assert_ne!(from_menu["state_hash"], run_script("brawl --ticks 60", "")["state_hash"]);
}

#[test]
fn taproom_matches_reference() {
    let sandbox = create_sandbox();
    run_headless(
        &sandbox,
        "brawl --seed 1 --quality medium --size 640x360 --screenshot taproom.png",
    );
    assert_matches_reference("taproom", &sandbox.read_image("taproom.png"));
}

#[test]
fn language_changes_on_screen_text() {
    let sandbox = create_sandbox();
    let [english, russian] = ["en", "ru"].map(|language| {
        run_headless(
            &sandbox,
            &format!(
                "--seed 1 --quality low --size 640x360 --lang {language} --screenshot title.png"
            ),
        );
        sandbox.read_image("title.png")
    });
    let changed = diff_pixels(&english, &russian);
    assert!(changed.len() > 1000 && changed.iter().all(|pixel| pixel.x < 320.0));
}

#[test]
fn log_is_written_to_data_directory() {
    let sandbox = create_sandbox();
    run_headless(&sandbox, "brawl --seed 4242 --data-dir deep/down");
    let log =
        std::fs::read_to_string(sandbox.path("deep/down/log.txt")).expect("the log should exist");
    assert!(log.contains("seed 4242"), "{log}");
}
