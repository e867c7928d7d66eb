//! Tests that settings changed in the UI take effect and persist.

use black_eye_common::controls::{Button, Device, InputContext};
use black_eye_common::settings::Settings;
use black_eye_common::testing::SCREEN;
use black_eye_core::display::{AdapterName, Gore};
use black_eye_core::input::KeyCode::{
    self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, KeyE,
};
use black_eye_core::input::PadButton::{Down, LeftBumper, South, Start, Up};
use black_eye_core::input::{Control, Input, Stick, StickDirection};
use black_eye_engine::{Game, GraphicsEvent};
use black_eye_rules::Difficulty;
use clap::Parser;
use glam::Vec2;

use super::{AppDriver, AppHarness};
use crate::cli::Options;
use crate::settings::SettingsStore;

const INTEGRATED: &str = "Intel(R) UHD Graphics 630 (Vulkan)";
const DISCRETE: &str = "NVIDIA GeForce RTX 3060 Laptop GPU (Vulkan)";

impl AppHarness {
    /// Launches the app with settings persistence as in a windowed run.
    fn launch_with_fake_window(&self) -> AppDriver {
        let mut driver = self.launch("--patrons 1");
        let arguments = [
            "black-eye".as_ref(),
            "--lang=en".as_ref(),
            "--data-dir".as_ref(),
            self.data_directory.path().as_os_str(),
        ];
        let settings_store =
            SettingsStore::open(&Options::parse_from(arguments), &mut driver.app.services);
        driver.app.preferences.settings_store = settings_store.expect("the language should exist");
        driver.open_adapter(DISCRETE);
        driver
    }

    fn load_stored_settings(&self) -> Settings {
        self.launch("--patrons 1").settings()
    }
}

impl AppDriver {
    fn settings(&self) -> Settings {
        self.app.services.settings
    }

    fn open_adapter(&mut self, name: &str) {
        let (active, available) =
            (AdapterName::new(name), &[INTEGRATED, DISCRETE].map(AdapterName::new));
        self.app.handle_graphics_event(GraphicsEvent::AdapterOpened { active, available });
    }

    fn verify_display(&mut self, adapter_name: &str) {
        let (display, adapter) = (self.app.display(), AdapterName::new(adapter_name));
        self.app.handle_graphics_event(GraphicsEvent::DisplayVerified { display, adapter });
        self.advance_ticks(1);
    }

    #[track_caller]
    fn assert_all_text_on_screen(&mut self) {
        for (label_text, rect) in self.run_frame(Vec::new()) {
            assert!(
                label_text.is_empty() || SCREEN.contains_rect(rect),
                "`{label_text}` is at {rect}"
            );
        }
    }
}

#[test]
fn every_setting_takes_effect_and_persists() {
    let harness = AppHarness::new();
    let mut driver = harness.launch("--patrons 1");
    driver.open_adapter(INTEGRATED);
    driver.click_labels(&["Settings"]);
    for row_count in [5, 7, 7, 3] {
        for _ in 0..row_count {
            let before = (driver.settings(), harness.text.language());
            driver.type_keys(&[ArrowDown, ArrowLeft]);
            assert_ne!((driver.settings(), harness.text.language()), before);
            driver.assert_all_text_on_screen();
        }
        driver.type_keys(&[KeyE]);
    }
    let changed = driver.settings();
    assert_eq!(
        (driver.app.sessions.config.brawl_setup.difficulty, driver.app.title()),
        (Difficulty::Easy, "Фингал".into())
    );
    assert_eq!(driver.app.build_scene(1.0).camera.field_of_view, 65_f32.to_radians());

    // A headless run ignores the stored window size.
    let next_run = harness.launch("--patrons 1");
    assert_eq!(next_run.settings(), Settings { size: Settings::default().size, ..changed });
    assert_eq!(
        (next_run.app.sessions.config.brawl_setup.difficulty, harness.text.language()),
        (Difficulty::Easy, "ru".into())
    );
}

#[test]
fn flag_override_is_not_persisted_unless_setting_is_changed() {
    let harness = AppHarness::new();
    let mut driver =
        harness.launch("--patrons 1 --gore off --difficulty hard --lang ru --quality low");
    driver.click_labels(&["Настройки", "Кровь"]);
    assert_eq!(
        (driver.settings().gore, driver.settings().difficulty),
        (Gore::Full, Difficulty::Hard)
    );
    driver.click_labels(&["Кровь"]);
    let next_run = harness.launch("--patrons 1");
    assert_eq!(next_run.settings(), Settings { gore: Gore::Bruises, ..Settings::default() });
    assert_eq!(harness.text.language(), "en");
}

#[test]
fn slider_responds_to_click_and_held_stick() {
    let harness = AppHarness::new();
    let mut driver = harness.launch("--patrons 1");
    driver.click_labels(&["Settings", "Sound"]);
    let (row, value_position) = (driver.find_label("Music"), driver.find_label("100%"));
    driver.click_at(egui::pos2(value_position.x - 125.0, row.y));
    assert_eq!(driver.settings().music_volume, 0.5);

    driver.app.handle_input(Input::StickMoved(Stick::Left, Vec2::NEG_X));
    driver.advance_ticks(10);
    assert_eq!(driver.settings().music_volume, 0.45);
    driver.advance_ticks(120);
    assert_eq!(driver.settings().music_volume, 0.0);
}

#[test]
fn welcome_screen_shows_gore_warning_once() {
    let harness = AppHarness::new();
    assert!(!harness.launch("--patrons 1").shows_text("blood"));
    let mut driver = harness.launch("--patrons 1 --welcome");
    assert!(
        driver.shows_text("cartoon blood")
            && driver.shows_text("Gore")
            && driver.shows_text("Language")
    );
    driver.tap_controls(&[Control::Pad(South)]);
    assert!(driver.shows_text("New game"));
    assert!(!harness.launch("--patrons 1 --welcome").shows_text("blood"));
}

#[test]
fn rebound_key_is_swapped_shown_used_persisted_and_reset() {
    let harness = AppHarness::new();
    let mut driver = harness.launch("--patrons 1");
    driver.click_labels(&["Settings", "Controls", "W"]);
    assert!(driver.shows_text("Forward: press a key"));
    driver.type_keys(&[KeyCode::KeyQ]);
    assert!(driver.shows_text("“Forward” is now on Q, and “Uppercut, chop” on W"));

    let mut driver = harness.launch("brawl --patrons 1");
    driver.type_keys(&[KeyCode::KeyW]);
    driver.advance_ticks(30);
    assert!(driver.shows_text("Q A S D") && driver.app.build_report().events.contains_key("swing"));
    driver.type_keys(&[Escape]);
    driver.click_labels(&["Settings", "Controls", "Reset these controls"]);
    assert!(
        driver.shows_text("Press again") && !driver.app.services.bindings.overrides().is_empty()
    );
    driver.click_labels(&["Reset these controls"]);
    assert!(harness.launch("brawl --patrons 1").shows_text("W A S D"));
}

#[test]
fn gamepad_rebinds_and_start_cancels() {
    let harness = AppHarness::new();
    let mut driver = harness.launch("--patrons 1");
    driver.tap_controls(&[Up, Up, South, LeftBumper, Down, Down, South, Start].map(Control::Pad));
    assert!(driver.shows_text("Gamepad") && driver.app.services.bindings.overrides().is_empty());
    driver.tap_controls(&[Control::Pad(South)]);
    driver.app.handle_input(Input::StickMoved(Stick::Right, Vec2::Y));
    let keymap = driver.app.services.bindings.keymap(InputContext::Brawl);
    let first_control = |button| keymap.controls_on(button, Device::Pad).next();
    let expected =
        [Stick::Right, Stick::Left].map(|stick| Some(Control::Stick(stick, StickDirection::Up)));
    assert_eq!([Button::Forward, Button::LookUp].map(first_control), expected);
}

#[test]
fn every_button_is_localized_in_every_input_context() {
    let harness = AppHarness::new();
    for language in ["en", "ru"] {
        let mut driver = harness.launch(&format!("--patrons 1 --lang {language}"));
        driver.type_keys(&[ArrowUp, ArrowUp, Enter, ArrowLeft, ArrowDown]);
        for input_context in InputContext::ALL
            .into_iter()
            .cycle()
            .skip(InputContext::Brawl as usize)
            .take(InputContext::ALL.len())
        {
            assert!(driver.shows_text(&harness.text.get(&format!("layout-{input_context}"))));
            // The 4 extra presses wrap through the reset, back and tab rows.
            for _ in 0..driver.app.services.bindings.keymap(input_context).buttons().count() + 4 {
                driver.type_keys(&[ArrowDown]);
                driver.assert_all_text_on_screen();
            }
            driver.type_keys(&[ArrowRight]);
        }
    }
}

#[test]
fn display_setting_is_stored_only_after_frame_is_drawn_with_it() {
    let harness = AppHarness::new();
    let mut driver = harness.launch_with_fake_window();
    driver.app.services.settings.render_scale = 2.0;
    driver.app.services.settings.music_volume = 0.5;
    driver.advance_ticks(1);
    let expected = Settings { music_volume: 0.5, ..Settings::default() };
    assert_eq!(harness.load_stored_settings(), expected);
    driver.verify_display(DISCRETE);
    assert_eq!(harness.load_stored_settings(), Settings { render_scale: 2.0, ..expected });
}

#[test]
fn selected_adapter_is_stored_only_if_it_draws() {
    for (active, expected) in [(INTEGRATED, Some(INTEGRATED)), (DISCRETE, None)] {
        let harness = AppHarness::new();
        let mut driver = harness.launch_with_fake_window();
        driver.click_labels(&["Settings", "Picture", "Graphics card"]);
        assert!(driver.shows_text(INTEGRATED));
        driver.open_adapter(active);
        driver.verify_display(active);
        assert_eq!(driver.shows_text("cannot be used"), expected.is_none());
        assert_eq!(harness.load_stored_settings().adapter, expected.map(AdapterName::new));
    }
}
