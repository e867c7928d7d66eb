//! The models of the player's first-person limbs.

use std::sync::Arc;

use black_eye_content::{Assets, FileError};
use black_eye_core::anim::{HandIk, Limb};
use black_eye_core::model::{Model, PartMask};
use black_eye_rules::skeleton::{ARM_JOINTS, GRIP_JOINTS};

pub struct PlayerModels {
    pub arms: Arc<Model>,
    pub hands: HandIk,
    /// The full body model, of which only the right leg is drawn.
    pub body: Arc<Model>,
    pub leg: Limb,
    pub leg_parts: PartMask,
}

impl PlayerModels {
    pub(super) fn load(assets: &Assets) -> Result<Self, FileError> {
        const LEG: [&str; 3] = ["thigh.R", "shin.R", "foot.R"];

        let (arms, body) = (
            Model::load(assets, "models/arms.glb")?,
            Model::load(assets, "models/people/hero.glb")?,
        );
        let leg_parts = LEG
            .iter()
            .map(|name| body.find_part(&format!("segment.{name}")))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            hands: arms.find_hands(ARM_JOINTS, GRIP_JOINTS)?,
            arms,
            leg: body.find_limb(LEG)?,
            leg_parts,
            body,
        })
    }
}
