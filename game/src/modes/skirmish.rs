//! The skirmish's entry in the mode table.

use std::sync::Arc;

use anyhow::Result;
use black_eye_content::{Assets, LoadErrors};
use black_eye_rules::skirmish::ContentDatabase;
use black_eye_skirmish::{Content, SkirmishSession, resimulate};

use super::{
    BoxedSession, ModeDefinition, ReloadableSession, ReplayAssets, ReplaySupport, SessionConfig,
    turn_based,
};
use crate::cli::Mode;
use crate::menu::MenuChoice;

pub(super) static MODE: ModeDefinition = ModeDefinition {
    key: "skirmish",
    command: Mode::Skirmish,
    load: |assets| Ok(load_content(assets)?),
    create: create_from_command_line,
    menu_entries: &[(MenuChoice::Skirmish, create_setup_screen)],
    restore: Some(|assets, state, bot, omissions| {
        let ai_level = turn_based::get_ai_level(bot);
        Ok(Box::new(SkirmishSession::resume(load_content(assets)?, state, ai_level, omissions)?))
    }),
};

pub(super) static REPLAY_SUPPORT: ReplaySupport = ReplaySupport {
    resimulate: |assets, action_log| resimulate(&*load_content(assets)?, action_log),
    load_assets: |assets| {
        let content = load_content(assets)?;
        let mut replay_assets = ReplayAssets::load_shared(assets)?;
        replay_assets.model_registry.add_models(content.models());
        // Maps are larger than the other modes' environments.
        replay_assets.free_camera.speed = 10.0;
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
    let match_config = config.build_match_config(&content, seed)?;
    Ok(Box::new(SkirmishSession::in_fight(content, match_config)))
}

fn create_setup_screen(assets: &Assets, config: &SessionConfig, seed: u64) -> Result<BoxedSession> {
    let content = load_content(assets)?;
    let match_config = config.build_match_config(&content, seed)?;
    Ok(Box::new(SkirmishSession::at_setup(content, match_config)))
}

impl ReloadableSession for SkirmishSession {
    fn recreate(&self, assets: &Assets) -> Result<BoxedSession> {
        Ok(Box::new(Self::recreate_with_content(self, load_content(assets)?)?))
    }
}
