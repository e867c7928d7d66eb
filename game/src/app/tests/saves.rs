//! End-to-end tests of autosaves, quick loading and post-load notices.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use black_eye_content::write_file;
use black_eye_core::input::Input;
use black_eye_core::input::KeyCode::{ArrowRight, Enter, Escape, F5, F9};
use black_eye_engine::Game;
use serde_json::Value;

use super::{AppDriver, AppHarness, project_path};

const QUICK_LOAD_PROMPT: &str = "Load the quick save?";

fn read_sample(name: &str) -> Value {
    let json = fs::read_to_string(project_path(&format!("tests/saves/version-2/{name}.json")));
    json.expect("the sample should be readable").parse().expect("the quick save should be JSON")
}

impl AppHarness {
    fn write_save(&self, name: &str, save: &Value) -> PathBuf {
        write_file(&self.data_path(name), save.to_string().as_bytes())
            .expect("the save should be written");
        self.data_path(name)
    }

    fn read_autosaves(&self) -> BTreeMap<PathBuf, String> {
        let paths = fs::read_dir(self.data_path("saves"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| it.path());
        let autosaves = paths.filter(|path| path.to_string_lossy().contains("auto-"));
        autosaves
            .map(|path| {
                (path.clone(), fs::read_to_string(path).expect("the autosave should be UTF-8"))
            })
            .collect()
    }

    /// Loads a sample from outside the saves directory, and quits, which autosaves it.
    fn create_autosave(&self, sample: &str) -> BTreeMap<PathBuf, String> {
        let path = self.write_save("sample.json", &read_sample(sample));
        self.launch(&format!("--load {}", path.display())).quit();
        self.read_autosaves()
    }

    fn continue_game(&self) -> AppDriver {
        let mut driver = self.launch("--patrons 1");
        driver.type_keys(&[Enter]);
        driver
    }

    #[track_caller]
    fn assert_autosaves_preserved(&self, expected: &BTreeMap<PathBuf, String>) {
        let autosaves = self.read_autosaves();
        assert!(!expected.is_empty());
        assert!(expected.iter().all(|(path, contents)| autosaves.get(path) == Some(contents)));
    }
}

impl AppDriver {
    fn quit(mut self) {
        self.app.handle_input(Input::Close);
    }

    fn get_night(&self) -> u32 {
        self.app.sessions.current.event_counts()["night"]
    }
}

#[test]
fn quick_load_and_quit_keep_the_later_autosave() {
    let harness = AppHarness::new();
    let later_autosaves = harness.create_autosave("campaign-night-2");
    let mut early_save = read_sample("campaign-night-1");
    early_save["saved_at"] = 0.into();
    harness.write_save("saves/quick.json", &early_save);

    let mut driver = harness.continue_game();
    assert_eq!(driver.get_night(), 2);
    driver.type_keys(&[F9]);
    assert_eq!(driver.get_night(), 1);
    driver.quit();
    for _ in 0..3 {
        harness.continue_game().quit();
    }
    harness.assert_autosaves_preserved(&later_autosaves);
}

#[test]
fn new_campaign_with_the_same_seed_has_its_own_autosaves() {
    let harness = AppHarness::new();
    let old_autosaves = harness.create_autosave("campaign-night-2");
    let seed = &read_sample("campaign-night-2")["state"]["progress"]["seed"];
    harness.launch(&format!("campaign --seed {seed}")).quit();
    harness.assert_autosaves_preserved(&old_autosaves);
    let get_id = |json: String| {
        json.parse::<Value>().expect("the quick save should be JSON")["campaign"]["id"].take()
    };
    let ids = Vec::from_iter(harness.read_autosaves().into_values().map(get_id));
    assert!(ids.len() == 2 && ids[0].is_string() && ids[0] != ids[1], "{ids:?}");
}

#[test]
fn idle_process_does_not_overwrite_or_supersede_newer_progress() {
    let harness = AppHarness::new();
    harness.create_autosave("campaign-night-1");
    let idle_copy = harness.continue_game();
    let autosaves = harness.create_autosave("campaign-night-2");
    idle_copy.quit();
    assert_eq!(harness.read_autosaves(), autosaves);
    assert_eq!(harness.continue_game().get_night(), 2);
}

#[test]
fn quick_load_asks_only_if_progress_is_unsaved() {
    let harness = AppHarness::new();
    let mut driver = harness.launch("duel --enemies orc");
    driver.type_keys(&[Enter]);
    driver.advance_ticks(60);
    driver.type_keys(&[F5]);
    let saved_hash = driver.app.sessions.current.state_hash();
    driver.advance_ticks(60);
    driver.type_keys(&[F9]);
    assert!(!driver.shows_text(QUICK_LOAD_PROMPT) && driver.shows_text("Loaded"));

    driver.type_keys(&[Enter]);
    let unsaved_hash = driver.app.sessions.current.state_hash();
    assert_ne!(unsaved_hash, saved_hash);
    for decline in [Enter, Escape] {
        driver.type_keys(&[F9]);
        assert!(driver.shows_text(QUICK_LOAD_PROMPT) && driver.app.screens.is_paused());
        driver.type_keys(&[decline]);
        assert!(
            !driver.app.screens.is_paused()
                && driver.app.sessions.current.state_hash() == unsaved_hash
        );
    }
    driver.type_keys(&[F9, ArrowRight, Enter]);
    assert!(
        !driver.app.screens.is_paused() && driver.app.sessions.current.state_hash() == saved_hash
    );

    driver.type_keys(&[Enter, F9]);
    driver.click_labels(&["Load it"]);
    assert_eq!(driver.app.sessions.current.state_hash(), saved_hash);
}

#[test]
fn continue_reports_skipped_corrupt_autosave() -> std::io::Result<()> {
    let harness = AppHarness::new();
    let first_autosaves = harness.create_autosave("campaign-night-1");
    let mut paths = harness.create_autosave("campaign-night-2").into_keys();
    let newest_path = paths
        .find(|path| !first_autosaves.contains_key(path))
        .expect("the quick save should exist");
    fs::write(&newest_path, "{")?;
    let mut driver = harness.continue_game();
    assert!(driver.get_night() == 1 && driver.shows_text(&newest_path.to_string_lossy()));
    Ok(())
}

#[test]
fn missing_mod_and_keys_are_reported_and_start_new_autosave_branch() {
    let harness = AppHarness::new();
    let (path, json) =
        harness.create_autosave("campaign-night-2").pop_first().expect("an autosave should exist");
    let mut save: Value = json.parse().expect("the quick save should be JSON");
    save["mods"] = serde_json::json!(["big-rats"]);
    save["state"]["progress"]["party"]["bestiary"][0]["enemy"] = "big_rat".into();
    harness.write_save(&path.to_string_lossy(), &save);

    let mut driver = harness.continue_game();
    assert!(
        driver.get_night() == 2
            && driver.shows_text("not loaded: big-rats")
            && driver.shows_text("big_rat")
    );
    driver.type_keys(&[F5]);
    let quick_save = fs::read_to_string(harness.data_path("saves/quick.json"))
        .expect("the quick save should exist");
    let lineage = &quick_save.parse::<Value>().expect("the quick save should be JSON")["campaign"];
    assert!(
        lineage["id"] == save["campaign"]["id"] && lineage["branch"] != save["campaign"]["branch"]
    );
}

#[test]
fn save_list_and_confirmation_are_localized_in_both_languages() {
    let harness = AppHarness::new();
    harness.create_autosave("campaign-night-2");
    for (language, autosave, prompt) in [
        ("en", "Autosave · Night 2", QUICK_LOAD_PROMPT),
        ("ru", "Автосохранение · Ночь 2", "Загрузить быстрое сохранение?"),
    ] {
        let mut driver = harness.launch(&format!("--patrons 1 --lang {language}"));
        driver.click_labels(&[&harness.text.get("menu-Load")]);
        assert!(driver.shows_text(autosave));
        let mut driver = harness.launch(&format!("battle --autoplay --lang {language}"));
        driver.type_keys(&[F5]);
        driver.advance_ticks(300);
        driver.type_keys(&[F9]);
        assert!(driver.shows_text(prompt));
    }
}
