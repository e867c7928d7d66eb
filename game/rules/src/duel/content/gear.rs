//! Weapons, shields, armours and items.

use std::collections::BTreeMap;

use black_eye_content::Validator;
use serde::Deserialize;

use super::{Attack, MAX_AMOUNT, MAX_STATUS_ROUNDS};
use crate::duel::{Amounts, DamageType, Status};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub key: String,
    pub size: Size,
    #[serde(default)]
    pub two_handed: bool,
    pub implement: Option<Implement>,
    #[serde(rename = "harm")]
    pub base_damage: u32,
    #[serde(rename = "damage")]
    pub damage_type: DamageType,
    /// Exactly two.
    pub attacks: Vec<Attack>,
    /// Extra attack when held in the off hand. `None` if the weapon cannot be held there.
    pub off_hand: Option<Attack>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum Size {
    Light,
    Normal,
    Heavy,
}

/// Size of a spellcasting weapon. `Large` also satisfies a `Small` requirement.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum Implement {
    Small,
    Large,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shield {
    pub key: String,
    /// Subtracted from each hit received in the `Block` stance.
    pub value: u32,
    /// Statuses, with durations in rounds, for a fighter that starts a duel wielding it.
    #[serde(rename = "opening", default)]
    pub opening_statuses: Vec<(Status, u8)>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    pub key: String,
    pub traits: ArmourTraits,
}

/// Traits of an armour, or of wearing none.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ArmourTraits {
    pub modifiers: DamageModifiers,
    /// Statuses at the start of a duel, with durations in rounds.
    #[serde(rename = "opening")]
    pub opening_statuses: Vec<(Status, u8)>,
}

/// Added to damage of each type. Negative is resistance and positive is vulnerability.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct DamageModifiers(BTreeMap<DamageType, i32>);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub key: String,
    #[serde(default)]
    pub restores: Amounts,
    /// Statuses for the user, with durations in rounds.
    #[serde(default)]
    pub gives: Vec<(Status, u8)>,
    /// Statuses for the target, with durations in rounds.
    #[serde(default)]
    pub inflicts: Vec<(Status, u8)>,
}

impl Weapon {
    pub(super) fn validated(self, validator: &mut Validator) -> Self {
        validator.check_range("harm", self.base_damage, 1..=MAX_AMOUNT);
        validator.require(self.attacks.len() == 2, "attacks", "a weapon has two `attacks`");
        let overrides_damage = self.attacks.iter().any(|attack| attack.base_damage.is_some());
        validator.require(
            !overrides_damage,
            "attacks",
            "`attacks` take their `harm` from the weapon",
        );
        let has_hand_conflict = self.two_handed && self.off_hand.is_some();
        validator.require(
            !has_hand_conflict,
            "off_hand",
            "a two-handed weapon cannot be held in the off hand",
        );
        for attack in self.attacks.iter().chain(&self.off_hand) {
            attack.validate(validator);
        }
        self
    }
}

impl Shield {
    pub(super) fn validated(self, validator: &mut Validator) -> Self {
        validator.check_range("value", self.value, 1..=MAX_AMOUNT);
        validate_statuses(&self.opening_statuses, validator);
        self
    }
}

impl Armour {
    pub(super) fn validated(self, validator: &mut Validator) -> Self {
        self.traits.validate(validator);
        self
    }
}

impl ArmourTraits {
    pub(super) fn validate(&self, validator: &mut Validator) {
        self.modifiers.validate(validator);
        validate_statuses(&self.opening_statuses, validator);
    }
}

impl DamageModifiers {
    pub fn get(&self, damage_type: DamageType) -> i32 {
        self.0.get(&damage_type).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (DamageType, i32)> {
        self.0.iter().map(|(&damage_type, &modifier)| (damage_type, modifier))
    }

    pub(super) fn validate(&self, validator: &mut Validator) {
        let limit = MAX_AMOUNT.cast_signed();
        for (damage_type, modifier) in self.iter() {
            validator.check_range(&damage_type.to_string(), modifier, -limit..=limit)
        }
    }
}

impl Item {
    /// Returns whether the item needs a target.
    pub fn is_thrown(&self) -> bool {
        !self.inflicts.is_empty()
    }

    pub(super) fn validated(self, validator: &mut Validator) -> Self {
        validate_amounts(self.restores, 0, validator);
        validate_statuses(&self.gives, validator);
        validate_statuses(&self.inflicts, validator);
        let has_no_effect = self.restores.is_zero() && self.gives.is_empty() && !self.is_thrown();
        validator.require(!has_no_effect, "key", "an item needs `restores`, `gives` or `inflicts`");
        self
    }
}

pub(super) fn validate_amounts(amounts: Amounts, min: u32, validator: &mut Validator) {
    validator.check_range("health", amounts.health, min..=MAX_AMOUNT);
    validator.check_range("stamina", amounts.stamina, min..=MAX_AMOUNT);
    validator.check_range("morale", amounts.morale, min..=MAX_AMOUNT);
}

pub(super) fn validate_statuses(statuses: &[(Status, u8)], validator: &mut Validator) {
    for (status, rounds) in statuses {
        validator.check_range(&status.to_string(), *rounds, 1..=MAX_STATUS_ROUNDS);
    }
}
