//! The duel's entry in the mode table.

use std::sync::Arc;

use anyhow::Result;
use black_eye_content::{Assets, LoadErrors};
use black_eye_duel::{Content, DuelMode, DuelSession, resimulate};
use black_eye_rules::duel::ContentDatabase;

use super::{
    BoxedSession, ModeDefinition, ReloadableSession, ReplayAssets, ReplaySupport, SessionConfig,
    turn_based,
};
use crate::cli::Mode;
use crate::menu::MenuChoice;

pub(super) static MODE: ModeDefinition = ModeDefinition {
    key: "duel",
    command: Mode::Duel,
    load: |assets| Ok(load_content(assets)?),
    create: create_from_command_line,
    menu_entries: &[
        (MenuChoice::Dungeon, create_dungeon_run),
        (MenuChoice::Duel, create_single_duel),
    ],
    restore: Some(|assets, state, bot, omissions| {
        let ai_level = turn_based::get_ai_level(bot);
        Ok(Box::new(DuelSession::resume(load_content(assets)?, state, ai_level, omissions)?))
    }),
};

pub(super) static REPLAY_SUPPORT: ReplaySupport = ReplaySupport {
    resimulate: |assets, action_log| resimulate(&*load_content(assets)?, action_log),
    load_assets: |assets| {
        let content = load_content(assets)?;
        let mut replay_assets = ReplayAssets::load_shared(assets)?;
        replay_assets.model_registry.add_models(content.models());
        Ok(replay_assets)
    },
};

pub(super) fn load_content(assets: &Assets) -> Result<Arc<Content>, LoadErrors> {
    turn_based::load_content::<_, ContentDatabase>(assets, Content::load)
}

fn create_from_command_line(
    assets: &Assets,
    config: &SessionConfig,
    seed: u64,
) -> Result<BoxedSession> {
    let content = load_content(assets)?;
    let duel_mode = config.options.duel.create_duel_mode(&content, seed)?;
    let session = DuelSession::new(content, duel_mode);
    Ok(Box::new(if config.bot.is_some() { session.with_autoplay(seed) } else { session }))
}

fn create_dungeon_run(assets: &Assets, _: &SessionConfig, seed: u64) -> Result<BoxedSession> {
    let content = load_content(assets)?;
    let duel_mode = DuelMode::new_dungeon(&content, seed);
    Ok(Box::new(DuelSession::new(content, duel_mode)))
}

fn create_single_duel(assets: &Assets, _: &SessionConfig, seed: u64) -> Result<BoxedSession> {
    let content = load_content(assets)?;
    let duel_mode = DuelMode::new_arena(&content, seed);
    Ok(Box::new(DuelSession::new(content, duel_mode)))
}

impl ReloadableSession for DuelSession {
    fn recreate(&self, assets: &Assets) -> Result<BoxedSession> {
        Ok(Box::new(Self::recreate_with_content(self, load_content(assets)?)?))
    }
}
