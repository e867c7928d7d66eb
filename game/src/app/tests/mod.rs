//! Headless end-to-end tests that drive the app with raw input and inspect its UI.

mod advice;
mod content_loading;
mod devices;
mod fuzz;
mod monkey;
mod preferences;
mod robustness;
mod saves;

use std::path::PathBuf;
use std::rc::Rc;

use black_eye_common::services::Services;
use black_eye_common::testing::{self, Language, SCREEN};
use black_eye_content::Assets;
use black_eye_core::Localization;
use black_eye_core::audio::Audio;
use black_eye_core::input::{Control, Input, KeyCode};
use black_eye_engine::Game;
use clap::Parser;
use egui::{Event, Pos2, Rect, Shape};
use tempfile::TempDir;

use super::App;
use crate::asset_loading::LoadedAssets;
use crate::cli::Options;
use crate::script::Script;

/// State that persists across app launches.
struct AppHarness {
    assets: Assets,
    /// Keeps the content of `assets` loaded between runs.
    loaded: LoadedAssets,
    text: Rc<Localization>,
    data_directory: TempDir,
}

impl AppHarness {
    fn new() -> Self {
        let assets = Assets::from_repository();
        Self {
            loaded: LoadedAssets::load(&assets).expect("the assets should load"),
            assets,
            text: testing::load_strict_text(Language::En),
            data_directory: TempDir::new().expect("the temporary directory should be created"),
        }
    }

    fn launch(&self, flags: &str) -> AppDriver {
        self.try_launch(&self.assets, flags).expect("the app should start")
    }

    fn try_launch(&self, assets: &Assets, flags: &str) -> anyhow::Result<AppDriver> {
        let directory = self.data_directory.path().to_str().expect("the path should be UTF-8");
        let base_arguments = ["black-eye", "--headless", "--data-dir", directory];
        let mut options =
            Options::parse_from(base_arguments.into_iter().chain(flags.split_whitespace()));
        options.seed.get_or_insert(1);
        self.text.set_language("en");
        let services = Services {
            text: self.text.clone(),
            bindings: self.loaded.bindings.clone(),
            audio: Audio::silent(),
            settings: Default::default(),
            is_deterministic: true,
        };
        let script = options.run.script.as_deref().map(Script::load).transpose()?;
        let mut app = App::new(&options, assets.clone(), script.unwrap_or_default(), services)?;
        app.start_replay(&options)?;
        let context = egui::Context::default();
        app.configure_ui(&context);
        Ok(AppDriver { app, context })
    }

    fn data_path(&self, name: &str) -> PathBuf {
        self.data_directory.path().join(name)
    }
}

/// Resolves `path` relative to the repository root.
fn project_path(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Returns the integer in the environment variable `variable`, or `default` if it is unset.
fn read_env_count(variable: &str, default: u64) -> u64 {
    std::env::var(variable)
        .map_or(default, |it| it.parse().expect("the variable should be an integer"))
}

struct AppDriver {
    app: App,
    context: egui::Context,
}

impl AppDriver {
    fn advance_ticks(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.app.pre_tick();
            self.app.tick();
        }
    }

    fn tap_controls(&mut self, controls: &[Control]) {
        for &control in controls {
            self.app.handle_input(Input::Pressed(control));
            self.app.handle_input(Input::Released(control));
            self.advance_ticks(1);
        }
    }

    fn type_keys(&mut self, keys: &[KeyCode]) {
        self.tap_controls(&Vec::from_iter(keys.iter().copied().map(Control::Key)));
    }

    /// Runs one UI frame and returns each painted string with its bounds.
    fn run_frame(&mut self, events: Vec<Event>) -> Vec<(String, Rect)> {
        let input = egui::RawInput { screen_rect: Some(SCREEN), events, ..Default::default() };
        let mut output = self.context.run_ui(input, |ui| self.app.draw_ui(ui, 1.0));
        output.textures_delta.clear();
        let text_shapes = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect())),
            _ => None,
        });
        text_shapes.collect()
    }

    fn shows_text(&mut self, substring: &str) -> bool {
        self.run_frame(Vec::new()).iter().any(|(line, _)| line.contains(substring))
    }

    #[track_caller]
    fn find_label(&mut self, label: &str) -> Pos2 {
        let painted = self.run_frame(Vec::new());
        let found = painted.iter().rfind(|(text, _)| text == label);
        found.unwrap_or_else(|| panic!("no `{label}` in {painted:?}")).1.center()
    }

    fn click_at(&mut self, pos: Pos2) {
        self.run_frame(vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, Default::default());
            self.run_frame(vec![Event::PointerButton { pos, button, pressed, modifiers }]);
        }
        self.advance_ticks(1);
    }

    #[track_caller]
    fn click_labels(&mut self, labels: &[&str]) {
        for label in labels {
            let position = self.find_label(label);
            self.click_at(position);
        }
    }
}
