//! The top-level application state, which the engine's event loop drives.
//!
//! [`App`] only routes input, ticks and menu commands between its components. Each component owns
//! its state, and is passed what it needs of the others.

mod debug_tools;
mod engine_callbacks;
mod input;
mod menu_commands;
mod preferences;
mod replays;
mod run_state;
mod saves;
mod screen_stack;
mod script_runner;
mod sessions;
mod startup;
mod tutorial;

use anyhow::Result;
use black_eye_common::controls::{Bindings, InputState};
use black_eye_common::report::Report;
use black_eye_common::services::Services;
use black_eye_content::Assets;

use crate::tutorial::TutorialConfig;
use debug_tools::DebugTools;
use preferences::Preferences;
use replays::ReplayState;
use run_state::RunState;
use saves::SaveManager;
use screen_stack::ScreenStack;
use script_runner::ScriptRunner;
use sessions::SessionManager;
use tutorial::Tutorial;

pub(crate) struct App {
    /// The source of each mode's content.
    assets: Assets,
    pub services: Services,
    input_state: InputState,
    sessions: SessionManager,
    screens: ScreenStack,
    preferences: Preferences,
    tutorial: Tutorial,
    saves: SaveManager,
    replays: ReplayState,
    debug_tools: DebugTools,
    script_runner: ScriptRunner,
    run_state: RunState,
}

impl App {
    pub(crate) fn build_report(&self) -> Report {
        self.replays
            .resimulation_report
            .clone()
            .unwrap_or_else(|| self.sessions.build_report(self.run_state.tick_count))
    }

    pub(crate) fn remaining_script_steps(&self) -> usize {
        self.script_runner.script.remaining_step_count()
    }

    /// Saves the session when rendering can no longer continue. Returns a message with the path or
    /// the error, or `None` if there is nothing to save.
    pub(crate) fn write_emergency_save(&mut self) -> Option<String> {
        if self.run_state.tick_count == 0 {
            return None;
        }
        self.saves.write_emergency_save(&*self.sessions.current, &self.services.text)
    }

    /// Call at exit. Blocks until the last replay is written.
    pub(crate) fn stop_recording(&mut self) -> Result<()> {
        self.finish_recording();
        self.replays.recorder.close()
    }

    /// Call before the session is replaced, restarted or advanced.
    fn finish_recording(&mut self) {
        self.replays.recorder.finish(&*self.sessions.current, &self.services.text);
    }

    /// Restarts the current session from its seed, with the content of `assets`.
    /// Changes nothing if that fails.
    pub(crate) fn recreate_with_content(&mut self, assets: &Assets) -> Result<()> {
        let session = self.sessions.current.recreate(assets)?;
        self.sessions.config.validate(assets)?;
        let tutorial_config = TutorialConfig::load(assets)?;

        self.finish_recording();
        if self.sessions.current.results_page().is_some() {
            self.screens.menu = None;
        }
        if !self.preferences.is_welcome_shown {
            self.screens.screen = None;
        }
        self.input_state = InputState::default();
        self.sessions.replace(session);
        self.tutorial.replace_config(tutorial_config);
        Ok(())
    }

    /// Loads all later sessions from `assets`, and takes the default controls from `bindings`.
    /// The player's changes to the controls are kept.
    pub(crate) fn replace_assets(&mut self, assets: Assets, mut bindings: Bindings) {
        bindings.set_overrides(self.services.bindings.overrides().clone());
        self.services.bindings = bindings;
        self.assets = assets;
    }
}

#[cfg(test)]
mod tests;
