//! Skill and item definitions: effect, targeting and cost.

use black_eye_content::Validator;
use serde::Deserialize;

use super::{MAX_AMOUNT, MAX_LEVEL};
use crate::battle::{Effect, Element, MAX_GAUGE};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub key: String,
    #[serde(rename = "deed")]
    pub effect: SkillEffect,
    #[serde(rename = "reach")]
    pub targeting: Targeting,
    pub cost: Cost,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub key: String,
    #[serde(rename = "deed")]
    pub effect: SkillEffect,
    #[serde(rename = "reach")]
    pub targeting: Targeting,
    #[serde(rename = "temper")]
    pub gauge_direction: GaugeDirection,
    /// A party of at least this level starts with `stock` of the item. `stock` may be 0.
    pub level: u32,
    pub stock: u32,
    /// Negative effect applied to the user.
    pub hangover: Option<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum SkillEffect {
    Damage {
        element: Element,
        power: u32,
    },
    /// Scales with the user's Magic.
    Heal {
        power: u32,
    },
    /// Restores a fixed amount, independent of the user's stats.
    Restore {
        health: u32,
    },
    Recharge {
        charge: u32,
    },
    /// Revives with `percent` of maximum health.
    Revive {
        percent: u32,
    },
    /// Removes all negative effects.
    Cure,
    Effect(Effect),
    GiveFervour {
        points: u32,
    },
    TakeFervour {
        points: u32,
    },
}

/// Allies and enemies are relative to the user. The user counts as an ally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::VariantNames)]
pub enum Targeting {
    OneEnemy,
    AllEnemies,
    OneAlly,
    AllAllies,
    User,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Cost {
    Free,
    Charge(u32),
    Health(u32),
}

/// Direction in which an action moves the user's fervour gauge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::VariantNames)]
pub enum GaugeDirection {
    Rousing,
    Neutral,
    Calming,
}

impl Targeting {
    /// Returns whether the user selects a single target.
    pub fn needs_target(self) -> bool {
        matches!(self, Self::OneEnemy | Self::OneAlly)
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::OneEnemy | Self::AllEnemies)
    }
}

impl SkillEffect {
    /// Returns the gauge direction of a skill with this effect.
    pub fn gauge_direction(self) -> GaugeDirection {
        match self {
            Self::Damage { .. } => GaugeDirection::Rousing,
            Self::GiveFervour { .. } | Self::TakeFervour { .. } => GaugeDirection::Neutral,
            _ => GaugeDirection::Calming,
        }
    }

    fn validate(self, targeting: Targeting, validator: &mut Validator) {
        match self {
            Self::Damage { power, .. } | Self::Heal { power } => {
                validator.check_range("power", power, 1..=MAX_AMOUNT);
            }
            Self::Restore { health } => validator.check_range("health", health, 1..=MAX_AMOUNT),
            Self::Recharge { charge } => validator.check_range("charge", charge, 1..=MAX_AMOUNT),
            Self::Revive { percent } => validator.check_range("percent", percent, 1..=100),
            Self::GiveFervour { points } | Self::TakeFervour { points } => {
                validator.check_range("points", points, 1..=MAX_GAUGE);
            }
            Self::Cure | Self::Effect(_) => {}
        }
        let is_compatible = match self {
            Self::Damage { .. } => targeting.is_hostile(),
            Self::Effect(effect) => targeting.is_hostile() == effect.is_negative(),
            Self::GiveFervour { .. } | Self::TakeFervour { .. } => targeting == Targeting::OneAlly,
            Self::Revive { .. } => matches!(targeting, Targeting::OneAlly | Targeting::AllAllies),
            _ => !targeting.is_hostile(),
        };
        validator.require(is_compatible, "reach", "this `reach` does not suit the deed");
    }
}

impl Skill {
    pub(super) fn validated(self, validator: &mut Validator) -> Self {
        self.effect.validate(self.targeting, validator);
        if let Cost::Charge(cost) | Cost::Health(cost) = self.cost {
            validator.check_range("cost", cost, 1..=MAX_AMOUNT);
            let moves_fervour = self.effect.gauge_direction() == GaugeDirection::Neutral;
            validator.require(!moves_fervour, "cost", "moving fervour must be `Free`");
        }
        self
    }
}

impl Item {
    pub(super) fn validated(self, validator: &mut Validator) -> Self {
        self.effect.validate(self.targeting, validator);
        validator.check_range("level", self.level, 1..=MAX_LEVEL);
        validator.check_range("stock", self.stock, 0..=99);
        let is_negative = self.hangover.is_none_or(Effect::is_negative);
        validator.require(is_negative, "hangover", "a `hangover` must be a curse or an ailment");
        self
    }
}
