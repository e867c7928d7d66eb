//! `black-eye-tools calc`.

use std::fs::File;

use serde_json::{Value, json};

use crate::support::run::Sandbox;

pub(crate) fn run_calc(queries: impl AsRef<[u8]>) -> Vec<Value> {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_black-eye-tools"));
    sandbox.write("questions", queries);
    let input = File::open(sandbox.path("questions")).expect("the input should exist");
    let output = sandbox.command("calc").stdin(input).output().expect("the program should start");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    parse_json_lines(&String::from_utf8_lossy(&output.stdout))
}

fn parse_json_lines(lines: &str) -> Vec<Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).expect("each line should be JSON"))
        .collect()
}

/// Checks the worked examples twice: as bare queries, and as whole cases with a BOM and CRLF line
/// endings.
pub(crate) fn assert_answers(text: &str) {
    let cases = parse_json_lines(text);
    let bare_queries: Vec<_> = cases.iter().map(|case| case["ask"].to_string()).collect();
    let expected: Vec<_> = cases.iter().map(|case| case["answer"].clone()).collect();
    assert_eq!(run_calc(bare_queries.join("\n")), expected);
    assert_eq!(run_calc(format!("\u{feff}{}", text.replace('\n', " \r\n\r\n"))), expected);
}

#[test]
fn battle_worked_examples_match() {
    assert_answers(include_str!("battle-cases.jsonl"));
}

#[test]
fn invalid_line_returns_error_and_processing_continues() {
    let team_attack = |endurance: u32, gauge: u32| {
        let target = json!({"endurance": endurance, "armour": 0, "gauge": gauge,
            "affinity": "weak", "guarding": false, "effects": []});
        json!({"rule": "battle.damage", "source": "team", "weapon_powers": [9], "target": target})
    };
    let invalid_queries = [
        (json!([1]), "`rule`"),
        (json!({"rule": "darts.throw"}), "darts.throw"),
        (json!({"rule": "battle.crit"}), "battle.critical"),
        (json!({"rule": "battle.critical"}), "luck"),
        (json!({"rule": "battle.critical", "luck": -1}), "-1"),
        (json!({"rule": "battle.critical", "luck": 1, "pluck": 2}), "pluck"),
        (json!({"rule": "battle.evade", "agility": 1, "effects": ["tipsy"]}), "agility_up"),
        (json!({"rule": "battle.escape", "agilities": []}), "empty"),
        (team_attack(0, 50), "endurance"),
        (team_attack(1, 101), "gauge"),
    ];
    let mut input = invalid_queries
        .iter()
        .flat_map(|(query, _)| format!("{query}\n").into_bytes())
        .collect::<Vec<_>>();
    input.extend(b"{\xff\n{\"rule\": \"battle.critical\", \"luck\": 900}");

    let answers = run_calc(input);
    for ((_, expected), answer) in invalid_queries.iter().zip(&answers) {
        assert!(answer["error"].as_str().is_some_and(|error| error.contains(expected)), "{answer}");
    }
    assert!(answers[invalid_queries.len()]["error"].is_string());
    assert_eq!(answers[invalid_queries.len() + 1..], [json!({"chance": 100.0})]);
}
