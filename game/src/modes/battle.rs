//! The battle's row of the mode table.

use std::sync::Arc;

use anyhow::Result;
use black_eye_battle::{BattleSession, Content, run_again};
use black_eye_content::{Assets, Faults};
use black_eye_rules::battle::Library;

use super::{
    BoxedSession, ModeDefinition, ReloadableSession, ReplayAssets, ReplaySupport, SessionConfig,
    turn_based,
};
use crate::cli::Mode;
use crate::menu::Choice;

pub(super) static MODE: ModeDefinition = ModeDefinition {
    key: "battle",
    command: Mode::Battle,
    load: |assets| Ok(load_content(assets)?),
    create: create_from_command_line,
    menu_entries: &[(Choice::Battle, create_setup_screen)],
    restore: Some(|assets, state, bot, omissions| {
        let ai_level = turn_based::get_ai_level(bot);
        Ok(Box::new(BattleSession::resume(load_content(assets)?, state, ai_level, omissions)?))
    }),
};

pub(super) static REPLAY_SUPPORT: ReplaySupport = ReplaySupport {
    resimulate: |assets, transcript| run_again(&*load_content(assets)?, transcript),
    load_assets: |assets| {
        let content = load_content(assets)?;
        let mut replay_assets = ReplayAssets::load_shared(assets)?;
        replay_assets.repertoire.add_models(content.models());
        Ok(replay_assets)
    },
};

pub(super) fn load_content(assets: &Assets) -> Result<Arc<Content>, Faults> {
    turn_based::load_content::<_, Library>(assets, Content::load)
}

fn create_from_command_line(
    assets: &Assets,
    config: &SessionConfig,
    seed: u64,
) -> Result<BoxedSession> {
    let content = load_content(assets)?;
    let encounter = content.encounter(config.options.battle.encounter.as_deref())?;
    let fight = (encounter, config.brawl_setup.difficulty);
    Ok(Box::new(BattleSession::fighting(content, fight, config.bot.is_some(), seed)))
}

fn create_setup_screen(assets: &Assets, config: &SessionConfig, seed: u64) -> Result<BoxedSession> {
    let content = load_content(assets)?;
    Ok(Box::new(BattleSession::in_camp(content, config.brawl_setup.difficulty, seed)))
}

impl ReloadableSession for BattleSession {
    fn reopen(&self, assets: &Assets) -> Result<BoxedSession> {
        Ok(Box::new(Self::reopen(self, load_content(assets)?)?))
    }
}
