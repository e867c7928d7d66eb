//! End-to-end tests of the campaign and its saves.

use glam::Vec2;
use image::RgbaImage;
use serde_json::{Value, json};

use crate::render_harness::compute_centroid;
use crate::support::images::diff_pixels;
use crate::support::project_path;
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};
use crate::{create_sandbox, read_report};

const QUICK_SAVE_PATH: &str = "saves/quick.json";

fn prepare_scripted_run(sandbox: &Sandbox, arguments: &str, steps: &str) -> String {
    sandbox.write("script.ron", format!("(version: 1, steps: [{steps}])"));
    format!("--headless --data-dir . --report report.json --script script.ron {arguments}")
}

fn run_scripted(sandbox: &Sandbox, flags: &str, steps: &str) -> Value {
    assert_succeeds(sandbox.command_without_gpu(&prepare_scripted_run(sandbox, flags, steps)));
    read_report(sandbox)
}

fn read_save(sandbox: &Sandbox, name: &str) -> Value {
    let json = std::fs::read(sandbox.path(name)).expect("the save should exist");
    serde_json::from_slice(&json).expect("the save should be JSON")
}

#[test]
fn careful_bot_wins_campaign_through_all_fight_kinds() {
    let sandbox = create_sandbox();
    let report = run_scripted(&sandbox, "campaign --autoplay --seed 1", "");
    let events = &report["events"];
    assert_eq!((&report["mode"], &report["outcome"]), (&json!("campaign"), &json!("won")));
    for kind in ["brawl", "battle", "skirmish", "duel"] {
        assert!(events[format!("{kind}_won")].as_u64() > Some(2), "{events}");
    }
    assert!(events["ending_free_house"] == 1 && events["companion_joined"] == 4, "{events}");
    assert!(!sandbox.path("saves").exists(), "a bot's game was saved");
}

#[test]
fn careless_bot_is_evicted() {
    let report = run_scripted(&create_sandbox(), "campaign --autoplay --bot jabber --seed 1", "");
    let events = &report["events"];
    assert_eq!(report["outcome"], "lost");
    assert!(events["ending_evicted"] == 1 && events["night_short"].as_u64() > Some(2), "{events}");
}

/// Counts the pixels at `points` whose RGB color passes `predicate`.
fn count_matching_pixels(
    image: &RgbaImage,
    points: &[Vec2],
    predicate: impl Fn([f32; 3]) -> bool,
) -> usize {
    let color = |point: &Vec2| {
        let [red, green, blue, _] = image.get_pixel(point.x as u32, point.y as u32).0;
        [red, green, blue].map(f32::from)
    };
    points.iter().map(color).filter(|&color| predicate(color)).count()
}

#[test]
fn wounds_and_stains_persist_across_load_and_modes() {
    let sandbox = create_sandbox();
    // By then the bot has finished its bout with the warrior, and is in another brawl, which is not
    // saved.
    run_scripted(&sandbox, "campaign --autoplay --seed 2 --ticks 2200", "(2199, Tap(QuickSave))");
    let injured_save = read_save(&sandbox, QUICK_SAVE_PATH);
    assert!(injured_save["state"]["outing"].is_null());

    let mut clean_save = injured_save.clone();
    let progress = &mut clean_save["state"]["progress"];
    progress["stains"] = json!([]);
    for (list, segment) in [("wounds", "/segment"), ("battered", "")] {
        let entries = progress["marks"]["warrior"][list]
            .as_array_mut()
            .expect("the warrior should have injuries");
        entries.retain(|entry| entry.pointer(segment) != Some(&json!("head")));
    }

    let steps = r#"(0, Tap(Confirm)), (1, Turn(right: -50, up: -30)), (2, Screenshot("floor.png")),
        (3, Tap(Log)), (3, Tap(Back)), (3, Tap(Confirm)), (40, Screenshot("camp.png")),
        (41, Tap(Confirm)), (200, Screenshot("battle.png"))"#;
    let [injured_images, clean_images] = [injured_save, clean_save].map(|save| {
        std::fs::remove_dir_all(sandbox.path("saves")).expect("the saves directory should exist");
        sandbox.write(QUICK_SAVE_PATH, save.to_string());
        assert_succeeds(sandbox.command(&prepare_scripted_run(
            &sandbox,
            "--quality low --size 960x540",
            steps,
        )));
        assert_eq!(read_report(&sandbox)["events"]["began"], 1);
        ["floor.png", "camp.png", "battle.png"].map(|name| sandbox.read_image(name))
    });
    let [floor, camp, battle] =
        [0, 1, 2].map(|shot| diff_pixels(&injured_images[shot], &clean_images[shot]));

    let is_blood = |[red, green, blue]: [f32; 3]| red > 2.5 * green.max(blue);
    assert!(
        count_matching_pixels(&injured_images[0], &floor, is_blood)
            > 300 + count_matching_pixels(&clean_images[0], &floor, is_blood)
    );
    // The warrior's skin is green.
    let is_purple = |[red, green, blue]: [f32; 3]| red.min(blue) > 1.3 * green;
    assert!(
        count_matching_pixels(&injured_images[1], &camp, is_purple)
            > 200 + count_matching_pixels(&clean_images[1], &camp, is_purple)
    );
    assert!(
        count_matching_pixels(&injured_images[2], &battle, is_purple)
            > 10 + count_matching_pixels(&clean_images[2], &battle, is_purple)
    );
    // The changed pixels that are not on the head are in its shadow.
    for (changed, head_radius) in [(camp, 60.0), (battle, 30.0)] {
        let center = compute_centroid(&changed);
        let on_head = changed.iter().filter(|point| point.distance(center) < head_radius).count();
        assert!(on_head * 10 > changed.len() * 8 && center.y < 250.0, "{on_head} round {center}");
    }
}

#[test]
fn save_and_load_during_quick_fight_is_deterministic() {
    for mode in ["battle", "skirmish --rings 4", "duel --enemies wolf,rat"] {
        let sandbox = create_sandbox();
        let uninterrupted =
            run_scripted(&sandbox, &format!("{mode} --autoplay --seed 3"), "(400, Tap(QuickSave))");
        let resumed = run_scripted(&sandbox, &format!("--load {QUICK_SAVE_PATH} --autoplay"), "");
        assert!(
            resumed["ticks"].as_u64() < uninterrupted["ticks"].as_u64()
                && resumed["outcome"] != "unfinished"
        );
        assert_eq!(
            (&resumed["state_hash"], &resumed["outcome"]),
            (&uninterrupted["state_hash"], &uninterrupted["outcome"])
        );
    }
}

#[test]
fn new_game_autosaves_continues_and_saves_by_name() {
    let sandbox = create_sandbox();
    let skip_to_the_fight = "(0, Tap(Confirm)), (5, Tap(Cancel)),";
    let fought = run_scripted(&sandbox, "--seed 4 --ticks 66", skip_to_the_fight);
    let continued = run_scripted(&sandbox, "--seed 9 --ticks 61", "(0, Tap(Confirm))");
    assert_eq!(
        (&continued["mode"], &continued["state_hash"]),
        (&json!("campaign"), &fought["state_hash"])
    );

    let taps = ["Pause", "Back", "Back", "Confirm", "Confirm", "Confirm"]
        .map(|it| format!("(9, Tap({it})),"));
    run_scripted(&sandbox, "--ticks 10", &format!("(0, Tap(Confirm)), {}", taps.concat()));
    assert_eq!(
        read_save(&sandbox, "saves/slot-1.json")["slot"],
        json!({"named": "Night 1, with 15 coins"})
    );
}

#[test]
fn version_1_saves_load_and_continue() {
    let sandbox = create_sandbox();
    for (name, button, event) in [
        ("road", "Confirm", "acted"),
        ("hills", "EndTurn", "moved"),
        ("cellar", "Confirm", "struck"),
    ] {
        let sample = std::fs::read(project_path(&format!("tests/saves/version-1/{name}.json")));
        sandbox.write("old.json", sample.expect("the sample should be readable"));
        let loaded = run_scripted(&sandbox, "--load old.json --ticks 0", "");
        let taps = (1..12).map(|count| format!("({0}, Tap({button})),", 100 * count));
        let report = run_scripted(&sandbox, "--load old.json", &String::from_iter(taps));
        assert!(
            report["events"][event].as_u64() > loaded["events"][event].as_u64(),
            "{name}: {report}"
        );
    }
}

#[test]
fn invalid_save_error_names_file_and_cause() {
    let sandbox = create_sandbox();
    run_scripted(&sandbox, "campaign", "(1, Tap(QuickSave))");
    let valid_save = read_save(&sandbox, QUICK_SAVE_PATH);
    let cases = [
        ("/version", json!(3), "version 3"),
        ("/mode", json!("chess"), "no mode `chess`"),
        ("/state/progress/campaign/night", json!(0), "`night` cannot be 0"),
        ("/state/progress/campaign/company", json!(["priest", "priest"]), "`priest` twice"),
        ("/state/progress/party/line_up", json!([]), "without the hero"),
    ];
    for (pointer, value, expected_message) in cases {
        let mut save = valid_save.clone();
        *save.pointer_mut(pointer).expect("the save should have the field") = value;
        sandbox.write("bad.json", save.to_string());
        assert_fails_with(
            sandbox.command("--headless --load bad.json"),
            &["bad.json", expected_message],
        );
    }
    assert_fails_with(sandbox.command("--headless --load absent.json"), &["absent.json"]);
}
