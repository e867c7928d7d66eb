//! The content of the brawl mode: that of the simulation, and what is needed to present it.

mod backdrop;
mod decor;
mod effects;
mod model_registry;
mod player_models;

use std::sync::Arc;

use black_eye_brawl_sim::content::SimContent;
use black_eye_content::{Assets, LoadErrors};

pub(crate) use decor::ArenaDecor;
pub(crate) use effects::{Cue, EffectsConfig};
pub(crate) use player_models::PlayerModels;

pub struct Content {
    pub sim: Arc<SimContent>,
    pub decor: ArenaDecor,
    pub player_models: PlayerModels,
    pub effects: EffectsConfig,
}

impl Content {
    pub fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let (sim, effects) =
            LoadErrors::zip_results(SimContent::load(assets), EffectsConfig::load(assets))?;
        Ok(Self {
            player_models: PlayerModels::load(assets)?,
            decor: ArenaDecor::load(assets, &sim.arena)?,
            sim: Arc::new(sim),
            effects,
        })
    }

    /// The built-in content, loaded once for all tests.
    #[cfg(test)]
    pub(crate) fn built_in() -> &'static Arc<Self> {
        static CONTENT: std::sync::LazyLock<Arc<Content>> = std::sync::LazyLock::new(|| {
            Arc::new(Content::load(&Assets::from_repository()).expect("the built-in content loads"))
        });
        &CONTENT
    }
}

#[cfg(test)]
mod tests;
