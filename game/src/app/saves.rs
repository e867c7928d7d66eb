//! Save and load triggers, with their confirmations and notifications.

use std::path::{Path, PathBuf};

use anyhow::Result;
use black_eye_brawl_sim::bot::Skill;
use black_eye_common::services::Services;
use black_eye_common::session::{FightKind, SerializedState, Session};
use black_eye_common::ui::Toasts;
use black_eye_content::Assets;
use black_eye_core::Localization;
use black_eye_core::audio::PlaybackParams;

use super::ScreenStack;
use crate::cli::Options;
use crate::replay;
use crate::saves::{
    self, Lineage, LoadedGame, Save, SaveDirectory, SaveOrigin, SavesScreen, Slot, SlotWriter,
    get_thumbnail_path,
};

pub(super) struct SaveManager {
    pub directory: SaveDirectory,
    slots: SlotWriter,
    mod_paths: Vec<PathBuf>,
    /// Skill of the bot that plays loaded sessions, if any.
    bot: Option<Skill>,
    history: SessionHistory,
    /// The path to which the next frame is saved, as the thumbnail of the latest save.
    pub pending_thumbnail: Option<PathBuf>,
}

/// The save history of the current session.
#[derive(Default)]
struct SessionHistory {
    /// `None` until a campaign is first saved.
    lineage: Option<Lineage>,
    /// The state of the latest autosave, which need not be written again.
    autosaved_state: Option<SerializedState>,
    /// The session's state hash and state when it was last saved or loaded.
    checkpoint: Option<(u64, SerializedState)>,
}

impl SaveManager {
    pub(super) fn new(options: &Options) -> Self {
        let directory = SaveDirectory::new(options.paths.data_directory().as_deref());
        Self {
            slots: SlotWriter::new(directory.clone()),
            directory,
            mod_paths: options.paths.mods.clone(),
            bot: options.autoplay.get_bot(),
            history: SessionHistory::default(),
            pending_thumbnail: None,
        }
    }

    pub(super) fn load(&self, assets: &Assets, path: &Path) -> Result<LoadedGame> {
        saves::load_game(assets, path, &self.mod_paths, self.bot)
    }

    /// Records that `session` was loaded from `path`, and posts a toast for each difference from
    /// the save.
    pub(super) fn finish_loading(
        &mut self,
        path: &Path,
        origin: SaveOrigin,
        session: &dyn Session,
        text: &Localization,
        toasts: &mut Toasts,
    ) {
        let state = session.serialize_state();
        let is_autosaved = origin.is_autosave && self.directory.contains(path);
        self.history = SessionHistory {
            lineage: origin.lineage,
            autosaved_state: state.clone().filter(|_| is_autosaved),
            checkpoint: state.map(|state| (session.state_hash(), state)),
        };
        for notice in origin.report.format_notices(text) {
            toasts.post(notice);
        }
    }

    /// Call when the session is replaced by an unrelated one.
    pub(super) fn clear_history(&mut self) {
        self.history = SessionHistory::default();
    }

    pub(super) fn create_load_screen(&self) -> SavesScreen {
        SavesScreen::new(self.directory.clone(), None)
    }

    pub(super) fn create_save_screen(
        &self,
        session: &dyn Session,
        text: &Localization,
    ) -> SavesScreen {
        let format_name = |state: SerializedState| {
            saves::format_caption(session.mode(), &state.to_string(), text)
        };
        let suggested_name = session.serialize_state().map(format_name).unwrap_or_default();
        SavesScreen::new(self.directory.clone(), Some(suggested_name))
    }

    pub(super) fn find_quick_save(&self) -> Option<PathBuf> {
        self.slots.find_quick_save()
    }

    pub(super) fn has_unsaved_progress(&self, session: &dyn Session) -> bool {
        let is_finished =
            session.mode() != black_eye_campaign::MODE && session.results_page().is_some();
        if session.mode() == replay::MODE || is_finished {
            return false;
        }
        // During a fight only the hash is compared, because wounds age and so change the serialized
        // state.
        self.history.checkpoint.as_ref().is_none_or(|(hash, state)| {
            *hash != session.state_hash()
                || (session.fight_kind().is_none()
                    && session.serialize_state().as_ref() != Some(state))
        })
    }

    pub(super) fn save(
        &mut self,
        slot: Slot,
        session: &dyn Session,
        services: &mut Services,
        screens: &mut ScreenStack,
    ) {
        let Some(state) = session.serialize_state() else {
            return screens.toasts.post(services.text.get("saved-not"));
        };
        match self.write_save(slot, session, state) {
            Ok(()) => {
                let id = if session.fight_kind() == Some(FightKind::Brawl) {
                    "saved-before"
                } else {
                    "saved"
                };
                screens.toasts.post(services.text.get(id));
                services.audio.play("saved", PlaybackParams::DEFAULT);
            }
            Err(error) => screens.report_error("saved-failed", &error, &services.text),
        }
    }

    pub(super) fn autosave_if_due(
        &mut self,
        session: &mut dyn Session,
        text: &Localization,
        screens: &mut ScreenStack,
    ) {
        if let Some(state) = session.take_autosave()
            && self.history.autosaved_state.as_ref() != Some(&state)
        {
            match self.write_save(Slot::Auto, session, state.clone()) {
                Ok(()) => self.history.autosaved_state = Some(state),
                Err(error) => screens.report_error("saved-failed", &error, text),
            }
        }
    }

    /// Returns a message with the path or the error, or `None` if `session` cannot be saved.
    pub(super) fn write_emergency_save(
        &mut self,
        session: &dyn Session,
        text: &Localization,
    ) -> Option<String> {
        let state = session.serialize_state()?;
        let slot = Slot::Named(text.get("saves-rescued"));
        Some(match self.write(slot, session.mode(), &state) {
            Ok(path) => format!("the game has been saved in {}", path.display()),
            Err(error) => format!("the game could not be saved: {error:#}"),
        })
    }

    /// Writes `state`, records it as the checkpoint of `session`, and requests a thumbnail.
    fn write_save(
        &mut self,
        slot: Slot,
        session: &dyn Session,
        state: SerializedState,
    ) -> Result<()> {
        let path = self.write(slot, session.mode(), &state)?;
        self.pending_thumbnail = Some(get_thumbnail_path(&path));
        self.history.checkpoint = Some((session.state_hash(), state));
        Ok(())
    }

    /// Returns the path of the file.
    fn write(&mut self, slot: Slot, mode: &str, state: &SerializedState) -> Result<PathBuf> {
        let mut save = Save::new(slot, mode, state);
        save.mods = saves::get_mod_names(&self.mod_paths);
        if mode == black_eye_campaign::MODE {
            let lineage = self.history.lineage.get_or_insert_with(Lineage::start_campaign);
            if save.slot == Slot::Auto {
                return lineage.write_autosave(&self.directory, save);
            }
            save.campaign = Some(*lineage);
        }
        self.slots.write(&save)
    }
}
