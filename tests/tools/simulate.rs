//! `black-eye-tools simulate`. The rules crate tests the balance itself.

use serde_json::Value;

use crate::support::project_path;
use crate::support::run::{Sandbox, assert_fails_with};

pub(crate) fn create_sandbox() -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_black-eye-tools"))
}

fn simulate_battles(sandbox: &Sandbox, arguments: &str) -> String {
    run_and_capture_stdout(sandbox, &format!("simulate battle --games 24 {arguments}"))
}

pub(crate) fn run_and_capture_stdout(sandbox: &Sandbox, arguments: &str) -> String {
    let output = sandbox.command(arguments).output().expect("the program should start");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Creates a sandbox with a mod in the directory `mod` that replaces `from` with `to` in `file`.
pub(crate) fn create_sandbox_with_mod(file: &str, from: &str, to: &str) -> Sandbox {
    let sandbox = create_sandbox();
    let text = std::fs::read_to_string(project_path(&format!("assets/{file}")))
        .expect("the asset should be readable");
    sandbox.write(&format!("mod/{file}"), text.replace(from, to));
    sandbox
}

#[test]
fn report_covers_all_games() {
    let text = simulate_battles(&create_sandbox(), "--seed 1 --player easy --json");
    let report: Value = serde_json::from_str(&text).expect("the output should be JSON");
    let count = |key: &str| report[key].as_u64().expect("the field should be an integer");
    assert_eq!([count("games"), count("wins") + count("losses") + count("draws")], [24, 24]);
    assert!(report["mean_rounds"].as_f64().is_some_and(|rounds| rounds > 1.0));
    assert_eq!(report["encounters"]["toll_bridge"]["games"], 2);
    assert!(report["abilities"][0]["offered"].is_u64() && report["plans"][0]["chosen"].is_u64());
}

#[test]
fn tables_depend_on_seed_and_content() {
    let sandbox = create_sandbox_with_mod("battle/rules.ron", "weak_factor: 1.5", "weak_factor: 9");
    let tables = simulate_battles(&sandbox, "--seed 1");
    assert!(["toll_bridge", "hot_toddy", "team_attack"].iter().all(|row| tables.contains(row)));
    assert_eq!(simulate_battles(&sandbox, "--seed 1"), tables);
    assert_ne!(simulate_battles(&sandbox, "--seed 2"), tables);
    assert_ne!(simulate_battles(&sandbox, "--seed 1 --mod mod"), tables);
}

#[test]
fn invalid_arguments_are_rejected() {
    let sandbox = create_sandbox_with_mod("battle/rules.ron", "weak_factor", "week_factor");
    for (arguments, expected) in [
        ("battle --games 0", &["--games"][..]),
        ("battle --player hardd", &["did you mean `hard`"]),
        ("battle --mod nowhere", &["nowhere"]),
        ("battle --mod mod", &["battle/rules.ron:", "did you mean `weak_factor`"]),
    ] {
        assert_fails_with(sandbox.command(&format!("simulate {arguments}")), expected);
    }
}
