//! Tests that saves from every version resume on the saved turn, even after content changes.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::support::project_path;
use crate::support::run::Sandbox;
use crate::{create_sandbox, read_report};

const QUICK_SAVE: &str = "saves/quick.json";

/// The samples whose names start with `tuned` were made with this mod.
const TUNING_MOD: [(&str, &str); 3] = [
    ("tuning/battle/rules.ron", "(weak_factor: 3, weapon_share: 0.7, gauge_start: 20)"),
    ("tuning/skirmish/rules.ron", "(least_chance: 60, tiles: [(tile: Plain, share: 20, cost: 1), (tile: Rough, share: 30, cost: 1),
            (tile: High, share: 15, cost: 1, accuracy: 40), (tile: Low, share: 15, cost: 2),
            (tile: PartialCover, share: 10, cover: 5), (tile: FullCover, share: 10, cover: 10)])"),
    ("tuning/duel/rules.ron", "(morale_percent: 90, tactic_uses: 3)"),
];

/// Changes the state of every kind of fight from its start. No sample was made with it.
const LATER_TUNING_MOD: [(&str, &str); 3] = [
    ("later/battle/rules.ron", "(weak_factor: 1.6, gauge_start: 70)"),
    (
        "later/skirmish/rules.ron",
        "(stray_chance: 6, tiles: [(tile: Plain, share: 50, cost: 2), (tile: Rough, share: 10, cost: 3),
            (tile: High, share: 10, cost: 1), (tile: Low, share: 10, cost: 1),
            (tile: PartialCover, share: 10, cover: 30), (tile: FullCover, share: 10, cover: 50)])",
    ),
    ("later/duel/rules.ron", "(morale_percent: 10, tactic_uses: 2)"),
];

/// Adds an enemy to the first battle. The samples whose names start with `big-rats` were made with it.
const BIG_RATS_MOD: [(&str, &str); 3] = [
    (
        "big-rats/battle/enemies.ron",
        r#"[(key: "big_rat", model: "creatures/rat", level: 1, stats: (health: 54, charge: 9,
            strength: 24, magic: 13, endurance: 14, agility: 24, luck: 8, power: 490, accuracy: 90),
            weak: [Fire], resists: [], perk: (from: 61, gift: Raise(Strength, 4)), skills: ["maul"],
            money: 7, experience: 13, loot: "pork_pie")]"#,
    ),
    (
        "big-rats/battle/encounters.ron",
        r#"[(key: "ditch_dwellers", stage: "road_forest", level: 1,
            party: ["hero", "warrior", "archer", "priest"], formations: [["big_rat", "big_rat"]])]"#,
    ),
    ("big-rats/text/en/names.ftl", "enemy-big_rat = Big rat"),
];

fn create_modded_sandbox() -> Sandbox {
    let sandbox = create_sandbox();
    for (path, contents) in [TUNING_MOD, LATER_TUNING_MOD, BIG_RATS_MOD].concat() {
        sandbox.write(path, contents);
    }
    sandbox
}

struct RunOutput {
    report: Value,
    warnings: String,
}

#[track_caller]
fn run_game(sandbox: &Sandbox, flags: &str, steps: &str) -> RunOutput {
    sandbox.write_script(steps);
    let arguments =
        format!("--headless --data-dir . --report report.json --script script.ron {flags}");
    let output =
        sandbox.command_without_gpu(&arguments).output().expect("the program should start");
    let warnings = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{flags}: {warnings}");
    RunOutput { report: read_report(sandbox), warnings }
}

fn read_json(path: &std::path::Path) -> Value {
    fs::read_to_string(path)
        .expect("the file should exist")
        .parse()
        .expect("the file should be JSON")
}

/// Loads the sample `name`, and saves it again at once. Returns the run, the sample and the new save.
#[track_caller]
fn resave_sample(sandbox: &Sandbox, name: &str, flags: &str) -> (RunOutput, Value, Value) {
    let original = fs::read(project_path(&format!("tests/saves/{name}.json")))
        .expect("the sample should be readable");
    sandbox.write("sample.json", &original);
    let run =
        run_game(sandbox, &format!("--load sample.json --ticks 0 {flags}"), "(0, Tap(QuickSave))");
    assert_eq!(fs::read(sandbox.path("sample.json")).ok(), Some(original));
    (run, read_json(&sandbox.path("sample.json")), read_json(&sandbox.path(QUICK_SAVE)))
}

/// Returns the first object under `value` that has `key`, searching breadth first.
fn find_object<'v>(value: &'v Value, key: &str) -> Option<&'v Value> {
    let mut queue = std::collections::VecDeque::from([value]);
    while let Some(value) = queue.pop_front() {
        if value.get(key).is_some_and(|field| !field.is_null()) {
            return Some(value);
        }
        queue.extend(value.as_object().into_iter().flat_map(|fields| fields.values()));
    }
    None
}

/// Returns the round, the turn and each fighter's health, as displayed.
fn summarize_public_state(save: &Value) -> Value {
    let Some(parent) = find_object(&save["state"], "playback") else { return Value::Null };
    let public_state = &parent["playback"]["board"];
    let fighters =
        ["fighters", "units", "enemies"].into_iter().filter_map(|key| public_state[key].as_array());
    let get_health = |fighter: &Value| {
        let pointers = ["/health/now", "/health", "/bars/health/now"];
        pointers.into_iter().find_map(|pointer| fighter.pointer(pointer)).cloned()
    };
    let health = Vec::from_iter(
        public_state.get("hero").into_iter().chain(fighters.flatten()).map(get_health),
    );
    let turn = public_state["turn"].get("who").unwrap_or(&public_state["turn"]);
    json!({"round": public_state["round"], "turn": turn, "health": health})
}

/// Returns the fight's wounds, stains and log.
fn summarize_presentation(save: &Value) -> Option<[Value; 3]> {
    let presentation = find_object(&save["state"], "log")?;
    Some(["marks", "stains", "log"].map(|key| round_to_f32(&presentation[key])))
}

/// The game stores these numbers as `f32`, so further digits in a file are not significant.
fn round_to_f32(value: &Value) -> Value {
    match value {
        Value::Number(number) => number.as_f64().map(|number| number as f32).into(),
        Value::Array(elements) => elements.iter().map(round_to_f32).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| (key, round_to_f32(field))).collect()
        }
        _ => value.clone(),
    }
}

/// Checks each sample whose name starts with `prefix` against `expected.json`. Its `events` are what
/// the version that made the sample reported after loading it.
fn assert_samples_resume(prefix: &str, flags: &str) {
    let sandbox = create_modded_sandbox();
    let expectations: BTreeMap<String, Value> =
        serde_json::from_value(read_json(&project_path("tests/saves/expected.json")))
            .expect("the expectations should be a map");
    let samples = Vec::from_iter(expectations.iter().filter(|(name, _)| name.starts_with(prefix)));
    assert!(!samples.is_empty(), "{prefix}");
    for (name, expected) in samples {
        let sample_mod_flag = match name {
            _ if name.contains("/tuned") => "--mod tuning",
            _ if name.contains("/big-rats") => "--mod big-rats",
            _ => "",
        };
        let (run, sample, resaved) =
            resave_sample(&sandbox, name, &format!("{sample_mod_flag} {flags}"));
        assert_eq!(run.warnings, "", "{name}");
        assert_eq!(run.report["events"], expected["events"], "{name}");
        assert_eq!(summarize_public_state(&resaved), expected["board"], "{name}");
        assert_eq!(summarize_presentation(&resaved), summarize_presentation(&sample), "{name}");
        if sample["mode"] == "campaign" {
            assert_eq!(resaved["state"]["progress"], sample["state"]["progress"], "{name}");
        }
    }
}

#[test]
fn version_1_samples_resume_on_their_turn() {
    assert_samples_resume("version-1/", "");
}

#[test]
fn version_1_samples_resume_on_their_turn_after_tuning() {
    assert_samples_resume("version-1/", "--mod later");
}

#[test]
fn version_2_samples_resume_on_their_turn_with_and_without_tuning() {
    assert_samples_resume("version-2/", "");
    assert_samples_resume("version-2/", "--mod tuning");
}

#[test]
fn tuning_applies_from_saved_turn() {
    for mode in ["battle", "skirmish --rings 4", "duel --enemies wolf,rat,orc"] {
        let sandbox = create_modded_sandbox();
        let saved = run_game(
            &sandbox,
            &format!("{mode} --autoplay --seed 3 --ticks 500"),
            "(500, Tap(QuickSave))",
        );
        let saved_state = summarize_public_state(&read_json(&sandbox.path(QUICK_SAVE)));
        let resumed = run_game(
            &sandbox,
            &format!("--load {QUICK_SAVE} --mod tuning --ticks 0"),
            "(0, Tap(QuickSave))",
        );
        assert_eq!(resumed.report["events"], saved.report["events"], "{mode}");
        assert_eq!(
            summarize_public_state(&read_json(&sandbox.path(QUICK_SAVE))),
            saved_state,
            "{mode}"
        );
        let [baseline, tuned] = ["", "--mod tuning"].map(|flags| {
            run_game(&sandbox, &format!("--load {QUICK_SAVE} --autoplay {flags}"), "").report
        });
        assert!(
            tuned["outcome"] != "unfinished" && tuned["state_hash"] != baseline["state_hash"],
            "{mode}"
        );
    }
}

#[test]
fn control_transfers_between_human_and_bot() {
    let sandbox = create_modded_sandbox();
    for name in
        ["version-1/battle-900", "version-1/skirmish-777", "version-2/duel", "version-1/hills"]
    {
        resave_sample(&sandbox, name, "--autoplay");
        let [early, late] = [3000, 6000].map(|ticks| {
            run_game(
                &sandbox,
                &format!("--load {QUICK_SAVE} --ticks {ticks}"),
                &format!("({ticks}, Tap(QuickSave))"),
            )
            .report
        });
        assert!(
            late["outcome"] == "unfinished" && late["state_hash"] == early["state_hash"],
            "{name}"
        );
        let autoplayed =
            run_game(&sandbox, &format!("--load {QUICK_SAVE} --autoplay --ticks 1500"), "");
        assert_ne!(autoplayed.report["events"], late["events"], "{name}");
    }
}

#[test]
fn bot_leaves_setup_screen_saved_by_human() {
    let sandbox = create_modded_sandbox();
    for name in ["version-1/camp", "version-1/muster"] {
        resave_sample(&sandbox, name, "");
        let run = run_game(&sandbox, &format!("--load {QUICK_SAVE} --autoplay --ticks 300"), "");
        assert!(run.report["events"]["turn_began"].as_u64() > Some(0), "{name}");
    }
}

#[test]
fn version_1_campaign_opens_without_its_mod_and_names_the_missing_key() {
    let (run, sample, resaved) =
        resave_sample(&create_modded_sandbox(), "version-1/big-rats-road", "");
    assert!(
        run.warnings.contains("sample.json: the enemy `big_rat` is missing"),
        "{}",
        run.warnings
    );
    let mut expected = sample["state"]["progress"].clone();
    let bestiary =
        expected["party"]["bestiary"].as_array_mut().expect("the bestiary should be an array");
    bestiary.retain(|entry| entry["enemy"] != "big_rat");
    assert_eq!(resaved["state"]["progress"], expected);
    assert_eq!(summarize_presentation(&resaved), summarize_presentation(&sample));
}

#[test]
fn version_1_fight_with_missing_rules_is_reported() {
    let sandbox = create_modded_sandbox();
    for name in ["version-1/tuned-battle", "version-1/tuned-skirmish", "version-1/tuned-dungeon"] {
        let (run, ..) = resave_sample(&sandbox, name, "");
        assert!(run.warnings.contains("sample.json: the fight"), "{name}: {}", run.warnings);
    }
}

#[test]
fn fight_against_a_missing_enemy_opens_in_camp_and_names_the_mod() {
    let sandbox = create_modded_sandbox();
    run_game(
        &sandbox,
        "battle --autoplay --seed 3 --mod big-rats --ticks 400",
        "(400, Tap(QuickSave))",
    );
    fs::rename(sandbox.path(QUICK_SAVE), sandbox.path("modded.json"))
        .expect("the quick save should exist");
    let run = run_game(&sandbox, "--load modded.json --ticks 0", "(0, Tap(QuickSave))");
    for expected in ["the mod `big-rats`", "the enemy `big_rat`", "cannot be resumed"] {
        assert!(run.warnings.contains(expected), "{}", run.warnings);
    }
    let [original, resaved] =
        ["modded.json", QUICK_SAVE].map(|name| read_json(&sandbox.path(name)));
    assert!(
        resaved["state"]["fight"].is_null()
            && resaved["state"]["party"] == original["state"]["party"]
    );
    assert_eq!(run_game(&sandbox, "--load modded.json --ticks 0 --mod big-rats", "").warnings, "");
}

#[test]
fn campaign_opens_without_any_kind_of_renamed_key() {
    let sandbox = create_modded_sandbox();
    let original = read_json(&project_path("tests/saves/version-2/campaign-night-2.json"));
    let cases = [
        ("/progress/campaign/company/1", json!("bard"), "companion `bard`"),
        ("/progress/campaign/night", json!(9), "night `9`"),
        ("/progress/campaign/drinks", json!({"mead": 2}), "drink `mead`"),
        ("/progress/party/crystals/0", json!("opal"), "crystal `opal`"),
        ("/progress/run/hero/shield", json!("lid"), "shield `lid`"),
        ("/beats", json!([{"line": {"speaker": "bard", "id": "say-song-1"}}]), "line `say-song-1`"),
        ("/outing/job", json!("the_king"), "job `the_king`"),
    ];
    for (pointer, value, expected) in cases {
        let mut save = original.clone();
        *save["state"].pointer_mut(pointer).expect("the sample should have the field") = value;
        sandbox.write("renamed.json", save.to_string());
        let run = run_game(&sandbox, "--load renamed.json --ticks 60", "(0, Tap(QuickSave))");
        assert!(run.warnings.contains(expected), "{pointer}: {}", run.warnings);
        let purse = "/state/progress/campaign/purse";
        assert_eq!(read_json(&sandbox.path(QUICK_SAVE)).pointer(purse), original.pointer(purse));
    }
}
