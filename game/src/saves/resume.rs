//! Creates a session from a save file, and reports how it differs from the saved game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use black_eye_brawl_sim::bot::Skill;
use black_eye_content::Assets;
use black_eye_core::Localization;
use black_eye_rules::store::Omissions;

use super::file::SaveFile;
use super::{Lineage, Save, Slot};
use crate::migration::Migration;
use crate::modes::{self, BoxedSession};

/// Maximum number of missing content keys in an on-screen notice. The log lists all of them.
const MAX_LISTED_KEYS: usize = 12;

pub(crate) struct LoadedGame {
    pub session: BoxedSession,
    pub origin: SaveOrigin,
}

/// Information about the save that a session was loaded from.
pub(crate) struct SaveOrigin {
    /// The position that autosaves continue from. `None` starts a new lineage.
    pub lineage: Option<Lineage>,
    pub is_autosave: bool,
    pub report: LoadReport,
}

/// How a loaded game differs from the one that was saved.
#[derive(Default, PartialEq)]
pub(crate) struct LoadReport {
    is_from_backup: bool,
    missing_mods: Vec<String>,
    omissions: Omissions,
    is_approximate: bool,
}

/// Returns each mod's directory name or zip file stem.
pub(crate) fn get_mod_names(mod_paths: &[PathBuf]) -> Vec<String> {
    let get_name = |path: &PathBuf| {
        let path = path.canonicalize().unwrap_or_else(|_| path.clone());
        let name = if path.is_file() { path.file_stem() } else { path.file_name() };
        name.unwrap_or_default().to_string_lossy().into_owned()
    };
    mod_paths.iter().map(get_name).collect()
}

/// Loads the save at `path` without modifying it. `bot` plays the session; if `None`, the player
/// does.
pub(crate) fn load_game(
    assets: &Assets,
    path: &Path,
    mod_paths: &[PathBuf],
    bot: Option<Skill>,
) -> Result<LoadedGame> {
    let SaveFile { save, recovered_error } = Save::read(path)?;
    if let Some(error) = &recovered_error {
        log::warn!("{error:#}; loading its backup");
    }
    let (mut missing_mods, loaded_mods) = (save.mods.clone(), get_mod_names(mod_paths));
    missing_mods.retain(|name| !loaded_mods.contains(name));
    let mut report = LoadReport {
        is_from_backup: recovered_error.is_some(),
        missing_mods,
        ..Default::default()
    };
    let (is_autosave, mut lineage) = (save.slot == Slot::Auto, save.campaign);
    let session = resume_session(assets, save, mod_paths, bot, &mut report);
    report.log_warnings(path);
    if report != LoadReport::default() {
        // Starts a new branch, so that pruning cannot delete the autosaves that are still complete.
        lineage = lineage.map(|lineage| Lineage::start_branch(lineage.id));
    }
    let session = session.with_context(|| path.display().to_string())?;
    Ok(LoadedGame { session, origin: SaveOrigin { lineage, is_autosave, report } })
}

fn resume_session(
    assets: &Assets,
    Save { version, mode, state, .. }: Save,
    mod_paths: &[PathBuf],
    bot: Option<Skill>,
    report: &mut LoadReport,
) -> Result<BoxedSession> {
    let mut state = serde_json::from_str(state.get())?;
    if version == 1 {
        let mut migration = Migration::new(mod_paths);
        state = migration.convert_state(&mode, state)?;
        (report.omissions, report.is_approximate) = (migration.omissions, migration.is_approximate);
    }
    let restore = modes::find_by_key(&mode).and_then(|definition| definition.restore);
    let restore = restore.with_context(|| format!("there is no mode `{mode}`"))?;
    restore(assets, &state, bot, &mut report.omissions)
}

impl LoadReport {
    fn log_warnings(&self, path: &Path) {
        let path = path.display();
        for name in &self.missing_mods {
            log::warn!("{path}: was saved with the mod `{name}`, which is not loaded");
        }
        for key in &self.omissions.missing_keys {
            log::warn!("{path}: the {key} is missing, and was left out");
        }
        if self.omissions.is_fight_omitted {
            log::warn!("{path}: the fight in progress cannot be resumed, and was left out");
        } else if self.is_approximate {
            log::warn!("{path}: the fight was played with other content, and may differ");
        }
    }

    /// The lines to show on screen. There are none if the game is exactly as it was saved.
    pub(crate) fn format_notices(&self, text: &Localization) -> Vec<String> {
        let mut notices = Vec::from_iter(self.is_from_backup.then(|| text.get("loaded-backup")));
        if !self.missing_mods.is_empty() {
            notices.push(text.format_with_arg(
                "loaded-without-mods",
                "mods",
                self.missing_mods.join(", "),
            ));
        }
        let mut keys = Vec::from_iter(self.omissions.missing_keys.iter().map(|it| it.key.as_str()));
        if keys.len() > MAX_LISTED_KEYS {
            keys.splice(MAX_LISTED_KEYS.., ["…"]);
        }
        if !keys.is_empty() {
            notices.push(text.format_with_arg("loaded-without-keys", "keys", keys.join(", ")));
        }
        if self.omissions.is_fight_omitted {
            notices.push(text.get("loaded-without-fight"));
        } else if self.is_approximate {
            notices.push(text.get("loaded-approximately"));
        }
        notices
    }
}
