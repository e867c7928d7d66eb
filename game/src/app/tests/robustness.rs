//! Headless tests of environment problems: frame rate, focus loss, corrupt files and unwritable
//! directories.

use std::fs;

use black_eye_core::input::Control::Key;
use black_eye_core::input::{Input, KeyCode};
use black_eye_engine::Game;
use egui::Event;

use super::AppHarness;
use crate::saves::Slot;

#[test]
fn simulation_is_independent_of_frame_rate() {
    let harness = AppHarness::new();
    let hashes = [30, 60, 144, 240].map(|frame_rate: u32| {
        let mut driver = harness.launch("brawl --patrons 4 --goal waves");
        driver.app.handle_input(Input::Pressed(Key(KeyCode::KeyW)));
        let mut ticks = 0;
        for frame in 1..=6 * frame_rate {
            while ticks < frame * 60 / frame_rate {
                driver.type_keys(&[if ticks % 20 == 0 { KeyCode::KeyZ } else { KeyCode::F12 }]);
                ticks += 1;
            }
            driver.app.build_scene((frame * 60 % frame_rate) as f32 / frame_rate as f32);
            driver.run_frame(Vec::new());
        }
        let report = driver.app.build_report();
        assert!(report.events["swing"] > 5);
        report.state_hash
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
}

#[test]
fn focus_loss_pauses_and_releases_pointer_and_keys() {
    let harness = AppHarness::new();
    let mut driver = harness.launch("brawl --patrons 1");
    driver.app.handle_input(Input::Pressed(Key(KeyCode::KeyW)));
    driver.advance_ticks(10);
    driver.app.handle_input(Input::FocusLost);
    assert!(driver.app.screens.is_paused() && !driver.app.requests_pointer_grab());

    driver.type_keys(&[KeyCode::Escape]);
    let [before, after] = [30, 30].map(|ticks| {
        driver.advance_ticks(ticks);
        driver.app.build_scene(1.0).camera.transform.translation.with_y(0.0)
    });
    assert!(!driver.app.screens.is_paused() && before.distance(after) < 0.01, "{before} {after}");
}

#[test]
fn save_name_is_treated_as_plain_text() {
    let harness = AppHarness::new();
    let names = ["../x", "CON", "{ $x }", "C:\\a*?", "Ёж 100%"];
    for name in names {
        let mut driver = harness.launch("battle");
        driver.app.open_menu(Some(black_eye_common::ui::MenuPage::Paused));
        driver.click_labels(&[&harness.text.get("menu-Save")]);
        driver.type_keys(&[KeyCode::Enter]);
        driver.run_frame(vec![Event::Text(name.to_owned())]);
        driver.type_keys(&[KeyCode::Enter]);
    }
    let mut driver = harness.launch("--patrons 1");
    driver.click_labels(&[&harness.text.get("menu-Load")]);
    names.iter().for_each(|name| _ = driver.find_label(name));

    let mut files = Vec::from_iter(list_files_recursively(&harness.data_path("")));
    files.sort();
    let expected =
        (1..=names.len()).map(|slot| harness.data_path(&format!("saves/slot-{slot}.json")));
    assert_eq!(files, Vec::from_iter(expected));
}

fn list_files_recursively(directory: &std::path::Path) -> Vec<std::path::PathBuf> {
    let paths = fs::read_dir(directory)
        .expect("the directory should be readable")
        .flatten()
        .map(|entry| entry.path());
    paths
        .flat_map(|path| if path.is_dir() { list_files_recursively(&path) } else { vec![path] })
        .collect()
}

#[test]
fn corrupt_settings_are_reported_and_backup_is_used() -> std::io::Result<()> {
    let harness = AppHarness::new();
    let path = harness.data_path("settings.ron");
    for field_of_view in [60.0, 80.0] {
        let mut driver = harness.launch("--patrons 1");
        driver.app.services.settings.field_of_view = field_of_view;
        driver.advance_ticks(1);
    }
    fs::write(&path, "(version: 2, sett")?;
    let mut driver = harness.launch("--patrons 1");
    driver.advance_ticks(1);
    assert!(driver.shows_text("The backup is in use") && driver.shows_text("settings.ron:1:"));
    assert_eq!(driver.app.services.settings.field_of_view, 60.0);

    fs::remove_file(path.with_extension("bak"))?;
    let mut driver = harness.launch("--patrons 1");
    driver.advance_ticks(1);
    assert!(driver.shows_text("The defaults are in use"));
    assert_eq!(fs::read_to_string(&path)?, "(version: 2, sett");
    Ok(())
}

#[test]
fn unwritable_directory_is_reported_on_screen() -> std::io::Result<()> {
    let harness = AppHarness::new();
    let mut driver = harness.launch("battle");
    // Creating a file under a regular file fails even for root.
    fs::remove_dir_all(harness.data_directory.path())?;
    fs::write(harness.data_directory.path(), "")?;
    driver.app.save(Slot::Quick);
    driver.app.services.settings.field_of_view = 60.0;
    driver.advance_ticks(1);
    let lines = driver.run_frame(Vec::new());
    for file in ["quick.json", "settings.ron"] {
        assert!(lines.iter().any(|(it, _)| it.starts_with("Not saved") && it.contains(file)));
    }
    fs::remove_file(harness.data_directory.path())
}

#[test]
fn crash_is_reported_at_next_start_only() -> std::io::Result<()> {
    let harness = AppHarness::new();
    fs::write(harness.data_path("crash-unseen.txt"), "crash-1.txt")?;
    assert_eq!(
        [(); 2].map(|()| harness.launch("--patrons 1").shows_text("crash-1.txt")),
        [true, false]
    );
    Ok(())
}
