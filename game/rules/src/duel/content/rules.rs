//! Duel rule parameters and the starting hero.

use black_eye_content::Validator;
use serde::Deserialize;

use super::gear::validate_amounts;
use super::hero_effects::{OwnableKey, OwnableTables};
use super::{ArmourTraits, Attack, HeroEffect, MAX_AMOUNT, OwnableId};
use crate::duel::Amounts;
use crate::duel::ai::AiConfig;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    #[serde(rename = "most_enemies")]
    pub max_enemies: usize,
    /// Percentage of damage dealt that the attacker gains as Morale.
    pub morale_percent: u32,
    pub breather_stamina: u32,
    /// Uses of each tactic slot per duel.
    pub tactic_uses: u32,
    #[serde(rename = "most_tactic_slots")]
    pub max_tactic_slots: usize,
    /// Number of rewards offered after a fight, in a loot room and by a trainer.
    #[serde(rename = "choices")]
    pub choice_count: usize,
    /// Attacks that the hero always has. They deal crushing damage based on the unarmed skill.
    pub secondary: Vec<Attack>,
    pub unarmoured: ArmourTraits,
    #[serde(rename = "wits")]
    pub(in crate::duel) ai_config: AiConfig,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::duel) struct StartingHero<T = OwnableId> {
    pub(in crate::duel) bars: Amounts,
    pub(in crate::duel) unarmed: u32,
    pub(in crate::duel) tactic_slots: usize,
    #[serde(rename = "gifts")]
    pub(in crate::duel) effects: Vec<HeroEffect<T>>,
}

impl Rules {
    pub(super) fn validate(&self, validator: &mut Validator) {
        validator.check_range("most_enemies", self.max_enemies, 1..=super::MAX_ENEMY_COUNT);
        validator.check_range("morale_percent", self.morale_percent, 0..=100);
        validator.check_range("breather_stamina", self.breather_stamina, 0..=MAX_AMOUNT);
        validator.check_range("tactic_uses", self.tactic_uses, 1..=99);
        validator.check_range("most_tactic_slots", self.max_tactic_slots, 1..=9);
        validator.check_range("choices", self.choice_count, 1..=9);
        validator.require(!self.secondary.is_empty(), "secondary", "`secondary` needs an attack");
        for attack in self.secondary.iter() {
            attack.validate(validator);
        }
        self.unarmoured.validate(validator);
        self.ai_config.validate(validator);
    }
}

impl StartingHero<OwnableKey> {
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        rules: &Rules,
        ownables: &OwnableTables,
    ) -> StartingHero {
        let Self { bars, unarmed, tactic_slots, effects: hero_effects } = self;
        validate_amounts(bars, 1, validator);
        validator.check_range("unarmed", unarmed, 1..=MAX_AMOUNT);
        validator.check_range("tactic_slots", tactic_slots, 0..=rules.max_tactic_slots);
        StartingHero {
            bars,
            unarmed,
            tactic_slots,
            effects: ownables.resolve_keys(validator, hero_effects),
        }
    }
}
