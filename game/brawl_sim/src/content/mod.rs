//! The immutable content of a brawl, loaded and validated once.

mod ai_config;
mod arena;
mod characters;
mod clips;
mod config;
mod drink;
mod player;
mod props;
mod rig;
mod strikes;

use std::sync::Arc;

use black_eye_content::{Assets, LoadErrors};
use black_eye_core::model::Model;
use black_eye_rules::brawl::Rules;

pub use ai_config::{AiConfig, DifficultyModifiers, PerceptionConfig};
pub use arena::{Arena, SpotKind};
use characters::CharacterFile;
pub use characters::{CharacterDatabase, CharacterDefinition, CrewId};
pub use clips::PatronClips;
pub use drink::DrinkAnimation;
pub use player::{LimbPose, MoveConfig, MoveEffect, MoveKind, PlayerConfig, StoppedBy};
pub use props::{Material, PropKind, PropPiece, PropUse};
pub use rig::Rig;
pub use strikes::{
    FetchPreference, Strike, StrikeId, StrikeMethod, StrikePosture, StrikeTable, Style,
};

pub struct SimContent {
    pub rules: Rules,
    pub ai_config: AiConfig,
    pub clips: PatronClips,
    pub strikes: StrikeTable,
    pub drink: Arc<DrinkAnimation>,
    pub characters: CharacterDatabase,
    pub player: Arc<PlayerConfig>,
    pub props: Vec<Arc<PropKind>>,
    pub arena: Arena,
}

impl SimContent {
    pub fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let clip_model = Model::load(assets, "models/clips.glb")?;
        let mut errors = LoadErrors::default();
        let files = (
            errors.record(config::load_rules(assets)),
            errors.record(config::load_ragdoll_definition(assets)),
            errors.record(AiConfig::load(assets, &clip_model)),
            errors.record(CharacterFile::load(assets)),
            errors.record(PlayerConfig::load(assets)),
            errors.record(PropKind::load_all(assets)),
        );
        let (
            Some(rules),
            Some(ragdoll_definition),
            Some(ai_config),
            Some(character_file),
            Some(player),
            Some(props),
        ) = files
        else {
            return Err(errors);
        };
        let clips = PatronClips::load(&clip_model, &ai_config)?;
        let strikes = StrikeTable::load(&clip_model, &ai_config)?;
        Ok(Self {
            characters: CharacterDatabase::load(
                assets,
                character_file,
                &ragdoll_definition,
                &clips,
                &strikes,
            )?,
            arena: Arena::load(assets, &props)?,
            drink: Arc::new(DrinkAnimation::load(&clip_model, &props)?),
            rules,
            ai_config,
            clips,
            strikes,
            player: Arc::new(player),
            props,
        })
    }

    /// The keys that a [`Setup`](crate::setup::Setup) may choose from.
    pub fn crowd_names(&self) -> impl Iterator<Item = &str> {
        self.characters.crowd_names()
    }

    /// The built-in content, loaded once for all tests.
    #[cfg(test)]
    pub(crate) fn built_in() -> &'static Arc<Self> {
        static CONTENT: std::sync::LazyLock<Arc<SimContent>> = std::sync::LazyLock::new(|| {
            Arc::new(
                SimContent::load(&Assets::from_repository()).expect("the built-in content loads"),
            )
        });
        &CONTENT
    }
}

#[cfg(test)]
mod tests;
