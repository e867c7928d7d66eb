//! Creates the [`App`] and its first session from the command-line options.

use anyhow::Result;
use black_eye_common::controls::InputState;
use black_eye_common::services::Services;
use black_eye_common::ui::MenuPage;
use black_eye_content::Assets;

use super::{
    App, DebugTools, Preferences, ReplayState, RunState, SaveManager, ScreenStack, ScriptRunner,
    SessionManager, Tutorial,
};
use crate::cli::Options;
use crate::crash;
use crate::menu::Menu;
use crate::modes::{self, SessionConfig};
use crate::replay::Replay;
use crate::saves::LoadedGame;
use crate::script::Script;
use crate::settings::{SettingsStore, WelcomeScreen};
use crate::tutorial::TutorialConfig;

impl App {
    /// Loads the content of the first session's mode only.
    pub(crate) fn new(
        options: &Options,
        assets: Assets,
        script: Script,
        mut services: Services,
    ) -> Result<Self> {
        let settings_store = SettingsStore::open(options, &mut services)?;
        let config = SessionConfig::new(options, services.settings.difficulty);
        config.validate(&assets)?;
        let seed = options.initial_seed();
        log::info!("seed {seed}");

        let is_at_title = options.starts_at_title();
        let (mut saves, mut screens) = (SaveManager::new(options), ScreenStack::default());
        let session = match &options.load {
            Some(path) => {
                let LoadedGame { session, origin } = saves.load(&assets, path)?;
                saves.finish_loading(path, origin, &*session, &services.text, &mut screens.toasts);
                session
            }
            None if is_at_title => {
                modes::create_title_session(&assets, config.brawl_setup.clone(), seed)?
            }
            None => (modes::get_by_command(options.mode).create)(&assets, &config, seed)?,
        };
        // The first fight must use the requested seed.
        let next_seed = seed.wrapping_add(u64::from(!is_at_title));
        let mut app = Self {
            tutorial: Tutorial::new(options, TutorialConfig::load(&assets)?),
            run_state: RunState::new(options, &*session, &script),
            sessions: SessionManager::new(session, config, next_seed),
            script_runner: ScriptRunner::new(script, options.output.screenshot.clone()),
            preferences: Preferences { settings_store, is_welcome_shown: false },
            replays: ReplayState::new(options),
            debug_tools: DebugTools::default(),
            input_state: InputState::default(),
            assets,
            services,
            screens,
            saves,
        };
        if is_at_title {
            app.show_first_menu(options);
        }
        Ok(app)
    }

    fn show_first_menu(&mut self, options: &Options) {
        self.screens.menu = Some(Menu::new(MenuPage::Title, self.list_disabled_choices()));
        if options.is_welcome_enabled() && self.preferences.settings_store.is_first_start() {
            self.preferences.is_welcome_shown = true;
            self.screens.show(WelcomeScreen::new());
        }
        if let Some(file) =
            options.paths.data_directory().and_then(|it| crash::take_unseen_report_path(&it))
        {
            self.screens.toasts.post(self.services.text.format_with_arg("crashed", "file", file));
        }
    }

    /// Handles `--replay`. In headless mode the recording is played only if a script, screenshot or
    /// audio mix consumes it; otherwise it is resimulated.
    pub(crate) fn start_replay(&mut self, options: &Options) -> Result<()> {
        let Options { run, output, replays, .. } = options;
        let Some(path) = &replays.replay else { return Ok(()) };
        let replay = Replay::load(path)?;
        let is_watched = !run.headless
            || [&run.script, &output.screenshot, &output.mix].iter().any(|it| it.is_some());
        if !is_watched {
            self.replays.resimulation_report = Some(replay.resimulate(&self.assets)?);
            self.run_state.has_quit = true;
            return Ok(());
        }
        if run.headless && output.report.is_some() {
            let resimulation = replay.resimulate(&self.assets);
            self.replays.resimulation_report =
                resimulation.inspect_err(|error| log::warn!("{error:#}")).ok();
        }
        if run.headless && run.script.is_none() {
            self.run_state.tick_limit = run.ticks.or(Some(replay.ticks().into()));
        }
        self.show_replay(replay)
    }
}
