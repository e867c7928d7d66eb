//! The brawl's entry in the mode table.

use std::sync::Arc;

use anyhow::Result;
use black_eye_brawl::{BrawlSession, Content, InputSource, resimulate};
use black_eye_brawl_sim::setup::Setup;
use black_eye_content::{Assets, LoadErrors};
use glam::Vec3;

use super::{
    BoxedSession, FreeCameraConfig, ModeDefinition, ReloadableSession, ReplayAssets, ReplaySupport,
};
use crate::cli::Mode;
use crate::menu::MenuChoice;

pub(super) static MODE: ModeDefinition = ModeDefinition {
    key: "brawl",
    command: Mode::Brawl,
    load: |assets| Ok(load_content(assets)?),
    create: |assets, config, seed| {
        let input_source = config.bot.map_or(InputSource::Player, InputSource::Bot);
        create_session(assets, config.brawl_setup.clone(), input_source, seed)
    },
    menu_entries: &[(MenuChoice::Brawl, |assets, config, seed| {
        create_session(assets, config.brawl_setup.clone(), InputSource::Player, seed)
    })],
    restore: None,
};

pub(super) static REPLAY_SUPPORT: ReplaySupport = ReplaySupport {
    resimulate: |assets, action_log| resimulate(&*load_content(assets)?, action_log),
    load_assets: load_replay_assets,
};

pub(super) fn load_content(assets: &Assets) -> Result<Arc<Content>, LoadErrors> {
    assets.load_shared(Content::load)
}

/// The title screen's background is a brawl with no player.
pub(crate) fn create_title_session(
    assets: &Assets,
    setup: Setup,
    seed: u64,
) -> Result<BoxedSession> {
    create_session(assets, setup, InputSource::TitleBackdrop, seed)
}

fn create_session(
    assets: &Assets,
    setup: Setup,
    input_source: InputSource,
    seed: u64,
) -> Result<BoxedSession> {
    Ok(Box::new(BrawlSession::new(load_content(assets)?, setup, input_source, seed)))
}

fn load_replay_assets(assets: &Assets) -> Result<ReplayAssets, LoadErrors> {
    /// Offset in metres from the player's eye. High enough to see over nearby patrons.
    const OVER_SHOULDER_OFFSET: Vec3 = Vec3::new(1.1, 0.8, 1.5);

    let content = load_content(assets)?;
    let mut replay_assets = ReplayAssets::load_shared(assets)?;
    content.register_models(&mut replay_assets.model_registry);
    replay_assets.free_camera = FreeCameraConfig {
        offset: OVER_SHOULDER_OFFSET,
        bounds: content.compute_camera_bounds(),
        speed: 3.0,
    };
    replay_assets.is_first_person = true;
    Ok(replay_assets)
}

impl ReloadableSession for BrawlSession {
    fn recreate(&self, assets: &Assets) -> Result<BoxedSession> {
        Ok(Box::new(Self::recreate_with_content(self, load_content(assets)?)?))
    }
}
