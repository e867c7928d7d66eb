//! The party's weapons and armour.

use black_eye_content::Validator;
use serde::Deserialize;

use super::{MAX_AMOUNT, MAX_LEVEL, MAX_STAT};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub key: String,
    /// Minimum party level at which the party owns it.
    pub level: u32,
    pub kind: GearKind,
}

#[derive(Clone, Debug, Deserialize)]
pub enum GearKind {
    Weapon(Weapon),
    Armour(Armour),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub power: u32,
    /// In percent.
    pub accuracy: u32,
    /// Model name in `models/gear/`, without the extension.
    pub gear: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    pub armour: u32,
    /// Subtracted from the wearer's Agility.
    pub weight: u32,
}

impl Gear {
    pub fn weapon(&self) -> Option<&Weapon> {
        match &self.kind {
            GearKind::Weapon(weapon) => Some(weapon),
            GearKind::Armour(_) => None,
        }
    }

    pub fn is_weapon(&self) -> bool {
        self.weapon().is_some()
    }

    pub(super) fn validated(self, validator: &mut Validator) -> Self {
        validator.check_range("level", self.level, 1..=MAX_LEVEL);
        match &self.kind {
            GearKind::Weapon(weapon) => {
                validator.check_range("power", weapon.power, 1..=MAX_AMOUNT);
                validator.check_range("accuracy", weapon.accuracy, 1..=100);
            }
            GearKind::Armour(armour) => {
                validator.check_range("armour", armour.armour, 0..=MAX_STAT);
                validator.check_range("weight", armour.weight, 0..=MAX_STAT);
            }
        }
        self
    }
}
