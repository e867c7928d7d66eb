//! Effects that the dungeon applies to the hero outside duels.

use std::convert::Infallible;

use black_eye_content::Validator;
use serde::{Deserialize, Serialize};

use super::gear::validate_amounts;
use super::{ArmourId, ItemId, MAX_AMOUNT, MAX_STATUS_ROUNDS, ShieldId, SuperId, WeaponId};
use crate::content_table::UnparsedTable;
use crate::duel::{Amounts, BarKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum HeroEffect<T = OwnableId> {
    Get(T),
    /// Raises the bar's normal and current values.
    #[serde(rename = "Longer")]
    ExtendBar(BarKind, u32),
    /// Extends the bonuses gained by the hero's attacks.
    BonusRounds(u8),
    /// Extends the penalties inflicted by the hero's attacks.
    PenaltyRounds(u8),
    Unarmed(u32),
    TacticSlot,
    Restore(Amounts),
    /// Never reduces a bar below 1.
    Hurt(Amounts),
    Rest(Rest),
}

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
)]
pub enum Rest {
    /// Fills Stamina and resets Morale to normal.
    Short,
    /// Like `Short`, and also fills Health.
    Long,
}

/// Identifies anything that the hero can own or learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum OwnableId {
    Weapon(WeaponId),
    Shield(ShieldId),
    Armour(ArmourId),
    Item(ItemId),
    Super(SuperId),
}

/// An [`OwnableId`] as written in a content file.
#[derive(Deserialize)]
pub(in crate::duel) enum OwnableKey {
    Weapon(String),
    Shield(String),
    Armour(String),
    Item(String),
    Super(String),
}

/// The tables that define ownables.
pub(super) struct OwnableTables<'t> {
    pub(super) weapons: UnparsedTable<'t, WeaponId>,
    pub(super) shields: UnparsedTable<'t, ShieldId>,
    pub(super) armours: UnparsedTable<'t, ArmourId>,
    pub(super) items: UnparsedTable<'t, ItemId>,
    pub(super) supers: UnparsedTable<'t, SuperId>,
}

impl OwnableTables<'_> {
    pub(super) fn resolve_keys(
        &self,
        validator: &mut Validator,
        hero_effects: Vec<HeroEffect<OwnableKey>>,
    ) -> Vec<HeroEffect> {
        let mut find = |ownable_key| Ok::<_, Infallible>(self.find(validator, &ownable_key));
        let Ok(resolved): Result<Vec<_>, _> =
            hero_effects.into_iter().map(|hero_effect| hero_effect.try_map(&mut find)).collect();
        for hero_effect in resolved.iter() {
            hero_effect.validate(validator);
        }
        resolved
    }

    fn find(&self, validator: &mut Validator, ownable_key: &OwnableKey) -> OwnableId {
        match ownable_key {
            OwnableKey::Weapon(key) => OwnableId::Weapon(self.weapons.resolve_key(validator, key)),
            OwnableKey::Shield(key) => OwnableId::Shield(self.shields.resolve_key(validator, key)),
            OwnableKey::Armour(key) => OwnableId::Armour(self.armours.resolve_key(validator, key)),
            OwnableKey::Item(key) => OwnableId::Item(self.items.resolve_key(validator, key)),
            OwnableKey::Super(key) => OwnableId::Super(self.supers.resolve_key(validator, key)),
        }
    }
}

impl<T> HeroEffect<T> {
    /// Converts the ownable reference with `convert`.
    pub(in crate::duel) fn try_map<U, E>(
        self,
        convert: impl FnOnce(T) -> Result<U, E>,
    ) -> Result<HeroEffect<U>, E> {
        Ok(match self {
            Self::Get(ownable) => HeroEffect::Get(convert(ownable)?),
            Self::ExtendBar(bar, amount) => HeroEffect::ExtendBar(bar, amount),
            Self::BonusRounds(amount) => HeroEffect::BonusRounds(amount),
            Self::PenaltyRounds(amount) => HeroEffect::PenaltyRounds(amount),
            Self::Unarmed(amount) => HeroEffect::Unarmed(amount),
            Self::TacticSlot => HeroEffect::TacticSlot,
            Self::Restore(amounts) => HeroEffect::Restore(amounts),
            Self::Hurt(amounts) => HeroEffect::Hurt(amounts),
            Self::Rest(rest) => HeroEffect::Rest(rest),
        })
    }
}

impl HeroEffect {
    pub(in crate::duel) fn validate(self, validator: &mut Validator) {
        match self {
            Self::ExtendBar(_, amount) => validator.check_range("Longer", amount, 1..=MAX_AMOUNT),
            Self::Unarmed(amount) => validator.check_range("Unarmed", amount, 1..=MAX_AMOUNT),
            Self::BonusRounds(amount) => {
                validator.check_range("BonusRounds", amount, 1..=MAX_STATUS_ROUNDS)
            }
            Self::PenaltyRounds(amount) => {
                validator.check_range("PenaltyRounds", amount, 1..=MAX_STATUS_ROUNDS)
            }
            Self::Restore(amounts) | Self::Hurt(amounts) => validate_amounts(amounts, 0, validator),
            Self::Get(_) | Self::TacticSlot | Self::Rest(_) => {}
        }
    }
}
