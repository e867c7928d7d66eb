//! `black-eye-tools calc` and `simulate` for duels. The rules crate tests the balance itself.

use serde_json::{Value, json};

use crate::calc::{assert_answers, run_calc};
use crate::simulate::{create_sandbox_with_mod, run_and_capture_stdout};
use crate::support::run::{Sandbox, assert_fails_with};

fn create_sandbox() -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_black-eye-tools"))
}

fn simulate_to_json(arguments: &str) -> Value {
    let text = run_and_capture_stdout(
        &create_sandbox(),
        &format!("simulate duel --seed 1 --json {arguments}"),
    );
    serde_json::from_str(&text).expect("the output should be JSON")
}

#[test]
fn duel_worked_examples_match() {
    assert_answers(include_str!("duel-cases.jsonl"));
}

#[test]
fn shield_is_optional_and_invalid_query_reports_cause() {
    let run_with_field = |field: &str, value: Value| {
        let mut query = json!({"rule": "duel.strike", "colour": "strong", "stance": "block",
            "base": 10, "super": false, "damage_type": "fire", "modifier": 0, "pawn": false,
            "attacker": [], "defender": []});
        query[field] = value;
        run_calc(query.to_string()).remove(0)
    };
    assert_eq!(run_with_field("shield", json!(3))["health"], 17);
    for (field, value, expected) in [
        ("colour", json!("red"), "strong, fast, precise"),
        ("attacker", json!(["tipsy"]), "momentum"),
        ("base", json!(-1), "-1"),
        ("rule", json!("duel.parry"), "duel.strike"),
        ("luck", json!(1), "luck"),
    ] {
        let answer = run_with_field(field, value);
        assert!(answer["error"].as_str().is_some_and(|why| why.contains(expected)), "{answer}");
    }
}

#[test]
fn report_covers_all_games_by_encounter_and_attack() {
    let report = simulate_to_json("--games 44 --player easy");
    let count = |key: &str| report[key].as_u64().expect("the field should be an integer");
    assert_eq!([count("games"), count("wins") + count("losses") + count("draws")], [44, 44]);
    assert!(report["mean_rounds"].as_f64().is_some_and(|rounds| rounds > 1.0));
    assert_eq!(report["encounters"]["rat_king"]["games"], 2);
    assert!(report["attacks"][0]["blows"].is_u64() && report["attacks"][0]["side"] == "hero");
}

#[test]
fn dungeon_and_weapon_modes_produce_reports() {
    let runs = simulate_to_json("--dungeon --games 3 --player random");
    assert_eq!([&runs["losses"], &runs["lost_on"]["storeroom"]], [3, 3]);
    let weapons = simulate_to_json("--weapons --games 1 --player easy");
    assert_eq!(weapons["encounters"]["white_rat"].as_array().map(Vec::len), Some(14));
}

#[test]
fn tables_depend_on_seed_and_content() {
    let sandbox = create_sandbox_with_mod("duel/hero.ron", "unarmed: 5", "unarmed: 50");
    let simulate = |extra_flags: &str| {
        run_and_capture_stdout(&sandbox, &format!("simulate duel --games 22 {extra_flags}"))
    };
    let tables = simulate("--seed 1");
    assert!(["rat_king", "chop", "royal_claws"].iter().all(|row| tables.contains(row)));
    assert_eq!(simulate("--seed 1"), tables);
    assert_ne!(simulate("--seed 2"), tables);
    assert_ne!(simulate("--seed 1 --mod mod"), tables);
}

#[test]
fn invalid_content_is_reported_with_file_and_line() {
    let sandbox = create_sandbox_with_mod("duel/hero.ron", "\"sword\"", "\"swrod\"");
    for program in ["simulate", "play"] {
        let command = sandbox.command(&format!("{program} duel --mod mod"));
        assert_fails_with(command, &["duel/hero.ron:5", "did you mean `sword`"]);
    }
}
