//! End-to-end tests of `--mod`.

use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};
use crate::{create_sandbox, log_contains, read_report};

const EXAMPLE_MOD_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../mods/example");

fn run_and_capture_warnings(sandbox: &Sandbox, arguments: &str) -> String {
    let output = sandbox.command(arguments).output().expect("the program should start");
    let warnings = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{warnings}");
    warnings
}

#[test]
fn example_mod_fighter_spawns_and_takes_damage() {
    let sandbox = create_sandbox();
    let mut command = sandbox.command(
        "brawl --headless --autoplay --seed 1 --ticks 1200 --patrons 2 --crowd graveyard \
         --data-dir . --report report.json --mod",
    );
    command.arg(EXAMPLE_MOD_PATH);
    assert_succeeds(command);
    assert!(log_contains(&sandbox, "Bruise: gaffer") && !log_contains(&sandbox, "nothing reads"));
    assert!(read_report(&sandbox)["events"]["npc_attacking"].as_u64() > Some(0));
}

#[test]
fn mod_can_reference_enemy_from_another_mod() {
    let sandbox = create_sandbox();
    let read_with_renamed_key = |file: &str, key: &str| {
        let text =
            std::fs::read_to_string(format!("{EXAMPLE_MOD_PATH}/../../assets/battle/{file}"));
        text.expect("the asset should be readable")
            .replace(&format!("\"{key}\""), &format!("\"new_{key}\""))
    };
    sandbox.write("a/battle/enemies.ron", read_with_renamed_key("enemies.ron", "mangy_wolf"));
    sandbox.write("a/text/en/wolves.ftl", "enemy-new_mangy_wolf = Wolf");
    let encounters =
        read_with_renamed_key("encounters.ron", "mangy_wolf").replace("toll_bridge", "new_bridge");
    sandbox.write("b/battle/encounters.ron", encounters);
    let battle = "battle --headless --autoplay --seed 1 --encounter new_bridge --mod b";
    assert_eq!(run_and_capture_warnings(&sandbox, &format!("{battle} --mod a")), "");
    assert_fails_with(
        sandbox.command(battle),
        &["b/battle/encounters.ron:", "did you mean `mangy_wolf`"],
    );
}

#[test]
fn mod_adds_language() {
    let sandbox = create_sandbox();
    sandbox.write("german/text/de/all.ftl", "title = Das blaue Auge");
    assert_eq!(run_and_capture_warnings(&sandbox, "--headless --mod german --lang de"), "");
    assert_fails_with(sandbox.command("--headless --mod german --lang fr"), &["de, en, ru"]);
}

#[test]
fn unused_file_is_reported_and_documentation_is_ignored() {
    let sandbox = create_sandbox();
    for file in ["brawl/prop.ron", "README.md", "source/a.blend", ".git/HEAD", "brawl/cast.ron~"] {
        sandbox.write(&format!("mod/{file}"), "{}");
    }
    let warnings = run_and_capture_warnings(&sandbox, "--headless --mod mod");
    assert_eq!(warnings.lines().count(), 1, "{warnings}");
    assert!(warnings.contains("mod/brawl/prop.ron") && warnings.contains("`brawl/props.ron`?"));
}

#[test]
fn missing_directory_and_newer_format_are_rejected() {
    let sandbox = create_sandbox();
    assert_fails_with(
        sandbox.command("--headless --mod nowhere"),
        &["nowhere", "no such directory"],
    );
    sandbox.write("new/mod.ron", "(format: 2, needs: [])");
    assert_fails_with(sandbox.command("--headless --mod new"), &["new/mod.ron", "version 2 mod"]);
}

#[test]
fn game_refuses_an_opening_job_that_cannot_start() {
    let sandbox = create_sandbox();
    sandbox.write("mod/campaign/story.ron", "(opening: \"the_abbey\")");
    let command = sandbox.command("campaign --headless --autoplay --ticks 900 --mod mod");
    assert_fails_with(command, &["mod/campaign/story.ron:1", "can never start"]);
}
