//! `calc` and `simulate` for the hex skirmish. The rules crate tests the balance itself.

use serde_json::{Value, json};

use crate::calc::{assert_answers, run_calc};
use crate::simulate::{create_sandbox_with_mod, run_and_capture_stdout};
use crate::support::run::assert_fails_with;

#[test]
fn skirmish_worked_examples_match() {
    assert_answers(include_str!("skirmish-cases.jsonl"));
}

#[test]
fn invalid_query_reports_cause() {
    let area = |shape: &str, size: u32, aim: [i32; 2]| json!({"rule": "skirmish.area", "shape": shape, "size": size, "user": [0, 0], "aim": aim});
    let impassable_tile_query = json!({"rule": "skirmish.hit", "accuracy": 80, "evasion": 10, "ranged": true,
        "attacker_tile": "full_cover", "target_tile": "low", "cover": "none", "defending": false});
    for (query, expected) in [
        (area("ray", 2, [1, 1]), "six directions"),
        (area("cone", 2, [0, 0]), "must differ"),
        (area("square", 2, [1, 0]), "circle"),
        (area("circle", 5000, [1, 0]), "`size`"),
        (area("arc", 1, [30_000, 30_000]), "steps from the centre"),
        (impassable_tile_query, "plain, rough, high, low"),
    ] {
        let result = &run_calc(query.to_string())[0];
        assert!(result["error"].as_str().is_some_and(|why| why.contains(expected)), "{result}");
    }
}

#[test]
fn simulator_reports_games_abilities_and_plans() {
    let sandbox = create_sandbox_with_mod("skirmish/rules.ron", "last_round: 50", "last_round: 1");
    let run = |flags: &str| {
        run_and_capture_stdout(
            &sandbox,
            &format!("simulate skirmish --games 6 --player normal --mirror {flags}"),
        )
    };
    let report =
        |flags| serde_json::from_str::<Value>(&run(flags)).expect("the output should be JSON");
    let (baseline, one_round) = (report("--json"), report("--json --mod mod"));
    let count = |key: &str| baseline[key].as_u64().expect("the field should be an integer");
    assert_eq!([count("games"), count("wins") + count("losses")], [6, 6]);
    assert_eq!([&one_round["draws"], &one_round["mean_rounds"]], [&json!(6), &json!(1.0)]);
    assert_eq!([&baseline["plans"][0]["class"], &baseline["plans"][0]["plan"]], ["warrior", "pin"]);
    assert_eq!(baseline["abilities"][0]["ability"], "move");

    let tables = run("--seed 1");
    assert!(["by flag", "fireball", "hold_middle"].iter().all(|row| tables.contains(row)));
    assert_eq!(run("--seed 1"), tables);
    assert_ne!(run("--seed 1 --rings 4"), tables);
}

#[test]
fn simulator_rejects_invalid_map_or_content() {
    let sandbox = create_sandbox_with_mod("skirmish/classes.ron", "\"cleave\"", "\"cleve\"");
    assert_fails_with(sandbox.command("simulate skirmish --rings 13"), &["3 to 12 rings, not 13"]);
    let expected = ["skirmish/classes.ron:", "did you mean `cleave`"];
    assert_fails_with(sandbox.command("simulate skirmish --mod mod"), &expected);
}
