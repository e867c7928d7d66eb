//! The parts of the arena that the simulation does not read.

use std::sync::Arc;

use black_eye_brawl_sim::content::Arena;
use black_eye_common::lighting;
use black_eye_content::{Assets, LoadErrors};
use black_eye_core::model::Model;
use black_eye_core::scene::{AmbientLight, Lamp};

pub struct ArenaDecor {
    pub ambient: AmbientLight,
    pub lamps: Vec<Lamp>,
    /// `dart` and `die` are for patrons' idle games.
    pub dart: Arc<Model>,
    pub die: Arc<Model>,
}

impl ArenaDecor {
    pub(super) fn load(assets: &Assets, arena: &Arena) -> Result<Self, LoadErrors> {
        let lighting = lighting::load(assets)?;
        Ok(Self {
            ambient: lighting.ambient,
            lamps: lighting.collect_lamps(&arena.model)?,
            dart: Model::load(assets, "models/props/dart.glb")?,
            die: Model::load(assets, "models/props/die.glb")?,
        })
    }
}
