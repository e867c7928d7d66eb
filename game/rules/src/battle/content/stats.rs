//! Fighter stats, and the perk that depends on the fervour gauge.

use std::ops::{Index, RangeInclusive};

use black_eye_content::{Validator, list_variants};
use serde::{Deserialize, Serialize};

use super::{MAX_AMOUNT, MAX_STAT};
use crate::battle::MAX_GAUGE;

/// Width of a perk's active range, in gauge points.
const PERK_RANGE_WIDTH: u32 = 40;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum Stat {
    Strength,
    Magic,
    Endurance,
    Agility,
    Luck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub health: u32,
    pub charge: u32,
    pub strength: u32,
    pub magic: u32,
    pub endurance: u32,
    pub agility: u32,
    pub luck: u32,
    /// Weapon power. A party member gets power, accuracy and armour from gear.
    #[serde(default)]
    pub power: u32,
    /// In percent.
    #[serde(default)]
    pub accuracy: u32,
    #[serde(default)]
    pub armour: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    /// First gauge value at which the perk is active.
    pub(in crate::battle) from: u32,
    #[serde(rename = "gift")]
    pub bonus: PerkBonus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PerkBonus {
    /// Restored at the start of each turn.
    Health(u32),
    /// Restored at the start of each turn.
    Charge(u32),
    Raise(Stat, u32),
}

impl Stat {
    pub const ALL: [Self; 5] = list_variants();
}

impl Index<Stat> for Stats {
    type Output = u32;

    fn index(&self, stat: Stat) -> &u32 {
        match stat {
            Stat::Strength => &self.strength,
            Stat::Magic => &self.magic,
            Stat::Endurance => &self.endurance,
            Stat::Agility => &self.agility,
            Stat::Luck => &self.luck,
        }
    }
}

impl Stats {
    /// `min` is 1 for base stats and 0 for growth.
    pub(super) fn validate(&self, min: u32, validator: &mut Validator) {
        validator.check_range("health", self.health, min..=MAX_AMOUNT);
        validator.check_range("charge", self.charge, 0..=MAX_AMOUNT);
        validator.check_range("strength", self.strength, min..=MAX_STAT);
        validator.check_range("magic", self.magic, min..=MAX_STAT);
        validator.check_range("endurance", self.endurance, min..=MAX_STAT);
        validator.check_range("agility", self.agility, 0..=MAX_STAT);
        validator.check_range("luck", self.luck, 0..=MAX_STAT);
        validator.check_range("armour", self.armour, 0..=MAX_STAT);
    }
}

impl Perk {
    /// Returns the gauge values at which the perk is active.
    pub fn gauge_range(self) -> RangeInclusive<u32> {
        self.from..=self.from + PERK_RANGE_WIDTH - 1
    }

    pub(in crate::battle) fn validate(self, validator: &mut Validator) {
        let (PerkBonus::Health(amount) | PerkBonus::Charge(amount) | PerkBonus::Raise(_, amount)) =
            self.bonus;
        validator.check_range("from", self.from, 0..=MAX_GAUGE + 1 - PERK_RANGE_WIDTH);
        validator.check_range("gift", amount, 1..=MAX_STAT);
    }
}
