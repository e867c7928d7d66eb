//! The mode table: the one list of game modes, and how the application loads and starts each.
//!
//! A mode's content is loaded through the asset cache when a session of that mode is created. The
//! cache holds weak references, so the content is released with the last session that uses it.

mod battle;
mod brawl;
mod campaign;
mod config;
mod duel;
mod generated_section;
mod replay_assets;
mod skirmish;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod turn_based;

use std::any::Any;
use std::sync::Arc;

use anyhow::Result;
use black_eye_brawl_sim::bot::Skill;
use black_eye_common::report::Report;
use black_eye_common::session::{FightKind, SerializedState, Session};
use black_eye_content::{Assets, LoadErrors};
use black_eye_rules::store::Omissions;

use crate::cli::Mode;
use crate::menu::MenuChoice;

pub(crate) use brawl::create_title_session;
pub(crate) use config::SessionConfig;
pub(crate) use generated_section::{GeneratedSection, SectionFormatter};
pub(crate) use replay_assets::{FreeCameraConfig, ReplayAssets};

static MODES: [&ModeDefinition; 5] =
    [&brawl::MODE, &battle::MODE, &skirmish::MODE, &duel::MODE, &campaign::MODE];

/// Keeps one mode's content loaded.
pub(crate) type ContentHandle = Arc<dyn Any + Send + Sync>;

pub(crate) type BoxedSession = Box<dyn ReloadableSession>;

type CreateFn = fn(&Assets, &SessionConfig, seed: u64) -> Result<BoxedSession>;
type RestoreFn = fn(
    &Assets,
    state: &SerializedState,
    bot: Option<Skill>,
    &mut Omissions,
) -> Result<BoxedSession>;

/// A session that the application can recreate after a hot reload.
pub(crate) trait ReloadableSession: Session {
    /// Restarts the same fight with its original seed, with the content of `assets`.
    fn recreate(&self, assets: &Assets) -> Result<BoxedSession>;
}

/// One entry in the mode table.
pub(crate) struct ModeDefinition {
    /// The mode's name in saves and reports.
    key: &'static str,
    /// The command-line argument that selects the mode.
    command: Mode,
    pub load: fn(&Assets) -> Result<ContentHandle, LoadErrors>,
    /// Creates the session that `command` starts, skipping any setup screen.
    pub create: CreateFn,
    /// The title menu's entries for the mode, each with the session that it starts.
    menu_entries: &'static [(MenuChoice, CreateFn)],
    /// Creates a session from a save. `None` if the mode cannot be saved.
    pub restore: Option<RestoreFn>,
}

/// The replay support of a mode that is a single kind of fight.
pub(crate) struct ReplaySupport {
    /// Resimulates a fight from its action log without graphics, and fails at the first divergence.
    ///
    /// The report covers that fight only. Its `ticks` is 0 for a turn-based fight, whose rules have
    /// no clock.
    pub resimulate: fn(&Assets, action_log: &SerializedState) -> Result<Report>,
    pub load_assets: fn(&Assets) -> Result<ReplayAssets, LoadErrors>,
}

pub(crate) fn find_by_key(key: &str) -> Option<&'static ModeDefinition> {
    MODES.into_iter().find(|mode| mode.key == key)
}

/// Returns the brawl if `command` names no game mode.
pub(crate) fn get_by_command(command: Option<Mode>) -> &'static ModeDefinition {
    MODES.into_iter().find(|mode| Some(mode.command) == command).unwrap_or(&brawl::MODE)
}

/// Returns the constructor of the session that `choice` starts, if it starts one.
pub(crate) fn find_menu_entry(choice: MenuChoice) -> Option<CreateFn> {
    let mut entries = MODES.into_iter().flat_map(|mode| mode.menu_entries);
    entries.find(|(entry_choice, _)| *entry_choice == choice).map(|&(_, create)| create)
}

pub(crate) fn get_replay_support(kind: FightKind) -> &'static ReplaySupport {
    match kind {
        FightKind::Brawl => &brawl::REPLAY_SUPPORT,
        FightKind::Battle => &battle::REPLAY_SUPPORT,
        FightKind::Skirmish => &skirmish::REPLAY_SUPPORT,
        FightKind::Duel => &duel::REPLAY_SUPPORT,
    }
}

/// Loads the content of every mode, or returns the errors of all of them.
pub(crate) fn load_all(assets: &Assets) -> Result<Vec<ContentHandle>, LoadErrors> {
    let [fight_modes @ .., campaign] = MODES;
    let mut handles: Vec<_> =
        LoadErrors::collect_results(fight_modes.map(|mode| (mode.load)(assets)))?;
    // Loaded last, because it references the other content and would duplicate its errors.
    handles.push((campaign.load)(assets)?);
    Ok(handles)
}
