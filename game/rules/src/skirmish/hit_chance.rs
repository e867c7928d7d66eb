//! Hit chance calculation, with a breakdown by term.

use super::{AbilityId, Parameter, Rules, Tile, TimedEffect};

/// All inputs of one attack's chance to hit one target.
#[derive(Clone, Copy, Debug)]
pub struct HitChanceInputs<'a> {
    pub attacker: CombatantInputs<'a>,
    pub target: CombatantInputs<'a>,
    /// The attack's own accuracy.
    pub modifier: i32,
    pub ranged: bool,
    /// The strongest cover between attacker and target.
    pub cover: Option<Tile>,
}

#[derive(Clone, Copy, Debug)]
pub struct CombatantInputs<'a> {
    /// The attacker's accuracy, or the target's evasion.
    pub skill: i32,
    pub tile: Tile,
    pub effects: &'a [TimedEffect],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitChanceTerm {
    Accuracy,
    /// The attack's own accuracy.
    Ability,
    AttackerTile(Tile),
    AttackerEffect(AbilityId),
    Evasion,
    TargetTile(Tile),
    TargetEffect(AbilityId),
    Cover(Tile),
    /// Correction that clamps the sum to the minimum and maximum chance.
    Limit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HitChance {
    /// In percent.
    pub chance: u32,
    /// Nonzero terms that sum to `chance`.
    pub terms: Vec<(HitChanceTerm, i32)>,
}

impl HitChanceInputs<'_> {
    /// In percent.
    pub fn compute_chance(&self, rules: &Rules) -> u32 {
        let mut sum = 0;
        self.for_each_term(rules, |_, value| sum += value);
        sum.max(0).cast_unsigned().clamp(rules.min_hit_chance, 100)
    }

    pub(super) fn compute_breakdown(&self, rules: &Rules) -> HitChance {
        let (chance, mut terms) = (self.compute_chance(rules), Vec::new());
        self.for_each_term(rules, |term, value| terms.push((term, value)));
        let sum: i32 = terms.iter().map(|(_, value)| value).sum();
        terms.push((HitChanceTerm::Limit, chance.cast_signed() - sum));
        terms.retain(|&(_, value)| value != 0);
        HitChance { chance, terms }
    }

    fn for_each_term(&self, rules: &Rules, mut add: impl FnMut(HitChanceTerm, i32)) {
        let Self { attacker, target, .. } = self;
        add(HitChanceTerm::Accuracy, attacker.skill);
        add(HitChanceTerm::Ability, self.modifier);
        add(HitChanceTerm::AttackerTile(attacker.tile), rules.terrain(attacker.tile).accuracy);
        for effect in attacker.iter_effects_on(Parameter::Accuracy) {
            add(HitChanceTerm::AttackerEffect(effect.ability), effect.by);
        }
        add(HitChanceTerm::Evasion, -target.skill);
        add(HitChanceTerm::TargetTile(target.tile), -rules.terrain(target.tile).evasion);
        for effect in target.iter_effects_on(Parameter::Evasion) {
            add(HitChanceTerm::TargetEffect(effect.ability), -effect.by);
        }
        if let Some(cover) = self.cover.filter(|_| self.ranged) {
            add(HitChanceTerm::Cover(cover), -rules.terrain(cover).cover);
        }
    }
}

impl CombatantInputs<'_> {
    fn iter_effects_on(&self, parameter: Parameter) -> impl Iterator<Item = &TimedEffect> {
        self.effects.iter().filter(move |effect| effect.parameter == parameter)
    }
}
