//! `black-eye-tools play duel`.

use std::fs::File;

use black_eye_content::Assets;
use black_eye_rules::RulesData;
use black_eye_rules::duel::{
    Action, AiAgent, AttackId, ContentDatabase, FighterId, GearChange, Hand, Run, RunAction, Slot,
    Stance,
};
use black_eye_rules::turns::AiLevel;

use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};

const SEED: u64 = 7;

fn create_sandbox() -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_black-eye-tools"))
}

/// Returns the standard output. Asserts a clean exit, with no missing message or argument.
fn play_text_game(language: &str, input_text: impl AsRef<[u8]>) -> String {
    let sandbox = create_sandbox();
    sandbox.write("typed", input_text);
    let mut command = sandbox.command(&format!("play duel --seed {SEED} --lang {language}"));
    let input = File::open(sandbox.path("typed")).expect("the report should exist");
    let output = command.stdin(input).output().expect("the program should start");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let stdout = String::from_utf8(output.stdout).expect("the hash should be a string");
    assert_eq!(stdout.lines().find(|line| line.contains("duel-") || line.contains('{')), None);
    stdout
}

fn create_run() -> Run {
    Run::new(
        &ContentDatabase::from_assets(&Assets::from_repository())
            .expect("the content should be valid"),
        SEED,
    )
}

#[track_caller]
fn assert_final_hash_matches(stdout: &str, run: &Run) {
    assert_eq!(stdout.lines().last(), Some(&*format!("state hash: {:016x}", run.compute_hash())));
}

#[test]
fn eightfold_hit_matches_forecast() {
    let stdout = play_text_game("en", "1\n1\n1\n1\n");
    let (before, after) =
        stdout.split_once("EIGHTFOLD!").expect("the eightfold hit should be announced");
    let factors = "×8: same colour ×2, Fury ×2, Unsteady ×2";
    let forecast = before
        .lines()
        .rfind(|line| line.contains(" 1  Chop"))
        .expect("the attack should be listed");
    assert!(forecast.contains(factors) && forecast.ends_with("dead!"), "{forecast}");
    assert!(
        after.contains(factors) && after.contains("White Rat dies.") && after.contains("Spoils")
    );
}

#[test]
fn typed_commands_match_direct_actions() {
    let mut run = create_run();
    let dagger = run.database().find_weapon("dagger");
    let potion = run.database().find_item("potion").expect("the item should exist");
    for action in [
        RunAction::Gear(GearChange::Weapon(Slot::Bracer, dagger)),
        RunAction::Gear(GearChange::Shield(None)),
        run.list_progress_actions()[0],
        RunAction::Duel(Action::Stance(Stance::Counter)),
        RunAction::Duel(Action::Sheathe(Hand::Main)),
        RunAction::Duel(Action::Attack(AttackId::Secondary(1), FighterId::Enemy(0))),
        RunAction::Duel(Action::Wield(run.hero().equipment().list_grips(run.database())[2])),
        RunAction::Duel(Action::Breather),
        RunAction::Duel(Action::Item(potion, None)),
    ] {
        run.apply_action(action).expect("the action should be legal");
    }
    let english = "wear 1 4\nremove 3\n1\n COUNTER \nsh\n2 1\nwield 2\nbreather\nuse 1";
    let russian = "\u{feff}надеть 1 4\r\nснять 3\r\n1\r\nКонтр\r\nубрать\r\n2\r\nwield 2\r\nпер\r\nприм 1\r\n";
    assert_final_hash_matches(&play_text_game("en", english), &run);
    assert_final_hash_matches(&play_text_game("ru", russian), &run);
}

/// The game is built beside the tools by `cargo test --workspace`.
#[test]
fn text_game_matches_graphical_game() {
    const CHOICE_COUNT: usize = 14;

    let game = Sandbox::new(env!("CARGO_BIN_EXE_black-eye-tools").trim_end_matches("-tools"));
    let steps: String = (0..CHOICE_COUNT)
        .map(|tick| format!("({tick}, Tap(Confirm)), ({tick}, Tap(Skip)),"))
        .collect();
    game.write("script.ron", format!("(version: 1, steps: [{steps}])"));
    assert_succeeds(game.command(&format!(
        "duel --headless --seed {SEED} --script script.ron --report report.json"
    )));
    let report =
        std::fs::read_to_string(game.path("report.json")).expect("the report should exist");
    let report: serde_json::Value =
        serde_json::from_str(&report).expect("the report should be JSON");
    assert!(report["events"]["room_entered"].as_u64() >= Some(3), "{report}");

    let hash = report["state_hash"].as_str().expect("the hash should be a string");
    assert!(
        play_text_game("en", "1\n".repeat(CHOICE_COUNT))
            .ends_with(&format!("state hash: {hash}\n"))
    );
}

#[test]
fn unknown_command_prints_help_and_changes_nothing() {
    let stdout = play_text_game(
        "en",
        b"atack\nw\n1 x\n\xff\n-1\n0\n9\nblock\nuse 9\nwear 9\ntarget 1\nleave\n",
    );
    assert!(stdout.contains("I do not understand \"atack\".") && stdout.contains("No door"));
    assert_eq!(stdout.matches("── Commands ──").count(), 5);
    assert_final_hash_matches(&stdout, &create_run());
}

#[test]
fn exits_cleanly_at_end_of_input_and_on_quit() {
    for input_text in ["", "quit\n1\n"] {
        let stdout = play_text_game("en", input_text);
        assert!(stdout.contains("The rats will keep."));
        assert_final_hash_matches(&stdout, &create_run());
    }
}

#[test]
fn auto_command_completes_run_with_every_screen_shown() {
    let (mut run, mut ai_agent, mut input_text) =
        (create_run(), AiAgent::new(AiLevel::Hard, SEED), String::new());
    while run.outcome().is_none() {
        run.apply_action(ai_agent.choose_run_action(&run)).expect("the action should be legal");
        input_text += "map\ngear\nwield\nuse\nlook\ntarget 2\nauto\n";
    }
    for (language, ending) in
        [("en", "The Rat King is deposed"), ("ru", "Крысиный король низложен")]
    {
        let stdout = play_text_game(language, format!("rules\nhelp\nauto\nhelp\n{input_text}"));
        assert!(stdout.contains(ending));
        assert_final_hash_matches(&stdout, &run);
    }
}

#[test]
fn russian_uses_correct_plural_forms() {
    let stdout = play_text_game("ru", "вещи\n1\n1\n");
    assert!(stdout.contains("Бешенство на 4 раунда") && stdout.contains("5 раундов"), "{stdout}");
}

#[test]
fn unknown_language_is_rejected() {
    assert_fails_with(create_sandbox().command("play duel --lang fr"), &["fr"]);
}
