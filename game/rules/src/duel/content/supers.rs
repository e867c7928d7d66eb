//! Super strikes.

use black_eye_content::Validator;
use serde::Deserialize;

use super::Implement;
use super::gear::validate_statuses;
use crate::duel::{Color, DamageType, Status};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SuperStrike {
    pub key: String,
    #[serde(rename = "colour")]
    pub color: Color,
    /// Multiplies the base damage of the weapon, unarmed skill or enemy.
    #[serde(rename = "times")]
    pub damage_multiplier: u32,
    /// Overrides the weapon's damage type.
    #[serde(rename = "damage")]
    pub damage_type: Option<DamageType>,
    #[serde(rename = "needs")]
    pub requirement: GearRequirement,
    pub special: SpecialEffect,
}

/// What the hero must wield. Enemies ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::VariantNames)]
pub enum GearRequirement {
    Nothing,
    /// A weapon of this damage type in the main hand.
    Weapon(DamageType),
    Implement(Implement),
    TwoHanded,
    TwoWeapons,
    Shield,
    /// No weapon in the main hand.
    BareHands,
}

/// Applies regardless of the target's stance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::VariantNames)]
pub enum SpecialEffect {
    /// Also damages the next enemy in line.
    SecondEnemy,
    AllEnemies,
    /// A status for the target, and its rounds.
    Inflict(Status, u8),
    /// A status for the attacker, and its rounds.
    Gain(Status, u8),
    /// The target loses all its bonuses.
    Strip,
    /// The attacker loses all its penalties.
    ShakeOff,
}

impl SuperStrike {
    pub(super) fn validated(self, validator: &mut Validator) -> Self {
        validator.check_range("times", self.damage_multiplier, 1..=10);
        if let SpecialEffect::Inflict(status, rounds) | SpecialEffect::Gain(status, rounds) =
            self.special
        {
            validate_statuses(&[(status, rounds)], validator);
        }
        self
    }
}
