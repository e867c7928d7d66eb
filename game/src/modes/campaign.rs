//! The campaign's entry in the mode table.

use std::sync::Arc;

use anyhow::Result;
use black_eye_campaign::{CampaignSession, Content};
use black_eye_content::{Assets, LoadErrors};

use super::{BoxedSession, ModeDefinition, ReloadableSession};
use crate::cli::Mode;
use crate::menu::MenuChoice;

pub(super) static MODE: ModeDefinition = ModeDefinition {
    key: black_eye_campaign::MODE,
    command: Mode::Campaign,
    load: |assets| Ok(load_content(assets)?),
    create: |assets, config, seed| {
        Ok(Box::new(CampaignSession::new(load_content(assets)?, seed).with_bot(config.bot)))
    },
    menu_entries: &[(MenuChoice::NewGame, |assets, _, seed| {
        Ok(Box::new(CampaignSession::new(load_content(assets)?, seed)))
    })],
    restore: Some(|assets, state, bot, omissions| {
        Ok(Box::new(CampaignSession::resume(load_content(assets)?, state, bot, omissions)?))
    }),
};

fn load_content(assets: &Assets) -> Result<Arc<Content>, LoadErrors> {
    assets.load_shared(Content::load)
}

impl ReloadableSession for CampaignSession {
    fn recreate(&self, assets: &Assets) -> Result<BoxedSession> {
        Ok(Box::new(Self::recreate_with_content(self, load_content(assets)?)?))
    }
}
