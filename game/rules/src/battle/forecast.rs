//! Predicted results of an action for each target. Resolution rolls against these same values, so
//! an outcome differs from its forecast only by chance and by hidden affinities.

use super::{
    Affinity, Effect, Element, Fighter, FighterId, Hit, MAX_GAUGE, Rules, SkillEffect, Stat,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub targets: Vec<TargetForecast>,
    /// In percent. `Some` for an escape attempt.
    pub escape_chance: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TargetForecast {
    pub target: FighterId,
    pub change: Change,
    pub(super) accuracy: f64,
    pub(super) evasion: f64,
}

/// The result for a target that is not missed. Restored amounts are clamped to the bar's maximum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Damage(Damage),
    Heal(u32),
    Revive(u32),
    Recharge(u32),
    Cure,
    Effect(Effect),
    /// Gauge points transferred from the user to the target. Negative for the reverse.
    Fervour(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damage {
    pub element: Element,
    /// `None` while hidden. The amounts then assume a normal affinity.
    pub affinity: Option<Affinity>,
    pub amount: u32,
    pub critical_amount: u32,
    /// Percentage of hits that are critical.
    pub critical_chance: f64,
}

impl TargetForecast {
    /// Returns the probability that the change applies, in percent.
    pub fn chance(&self) -> f64 {
        self.accuracy * (1.0 - self.evasion / 100.0)
    }

    pub(super) fn guaranteed(target: &Fighter, change: Change) -> Self {
        Self { target: target.id, change, accuracy: 100.0, evasion: 0.0 }
    }

    pub(super) fn from_weapon(rules: &Rules, user: &Fighter, target: &Fighter) -> Self {
        let attacker = user.attacker_stats(Stat::Strength);
        let affinity = target.affinities[Element::Physical];
        let damage = |critical| {
            let hit = Hit::Weapon { power: user.stats.power, attacker, critical };
            Damage::from_hit(rules, hit, target, Element::Physical, affinity)
        };
        let critical_chance = if target.effects.has(Effect::Shock) {
            100.0
        } else {
            rules.compute_critical_chance(user.get_effective_stat(Stat::Luck))
        };
        let critical_amount = damage(true).amount;
        Self {
            target: target.id,
            change: Change::Damage(Damage { critical_amount, critical_chance, ..damage(false) }),
            accuracy: f64::from(user.stats.accuracy),
            evasion: compute_evasion(rules, target),
        }
    }

    pub(super) fn from_team_attack(rules: &Rules, power: u32, target: &Fighter) -> Self {
        let (hit, affinity) = (Hit::Team { power }, Some(Affinity::Normal));
        let damage = Damage::from_hit(rules, hit, target, Element::Physical, affinity);
        Self::guaranteed(target, Change::Damage(damage))
    }

    pub(super) fn from_skill_effect(
        rules: &Rules,
        skill_effect: SkillEffect,
        user: &Fighter,
        target: &Fighter,
    ) -> Self {
        let heal = |amount: u32| Change::Heal(amount.min(target.health.missing()));
        let transferable = |amount: u32, from: &Fighter, to: &Fighter| {
            amount.min(from.gauge).min(MAX_GAUGE - to.gauge).cast_signed()
        };
        let change = match skill_effect {
            SkillEffect::Damage { element, power } => {
                let stat = if element == Element::Physical { Stat::Strength } else { Stat::Magic };
                let hit = Hit::Skill { power, attacker: user.attacker_stats(stat) };
                Change::Damage(Damage::from_hit(
                    rules,
                    hit,
                    target,
                    element,
                    target.affinities[element],
                ))
            }
            SkillEffect::Heal { power } => {
                heal(rules.compute_healing(power, user.get_effective_stat(Stat::Magic)))
            }
            SkillEffect::Restore { health } => heal(health),
            SkillEffect::Recharge { charge } => {
                Change::Recharge(charge.min(target.charge.missing()))
            }
            SkillEffect::Revive { percent } => {
                Change::Revive(target.health.percent_of_max(percent))
            }
            SkillEffect::Cure => Change::Cure,
            SkillEffect::Effect(effect) => Change::Effect(effect),
            SkillEffect::GiveFervour { points } => {
                Change::Fervour(transferable(points, user, target))
            }
            SkillEffect::TakeFervour { points } => {
                Change::Fervour(-transferable(points, target, user))
            }
        };
        let evasion = match change {
            Change::Damage(_) => compute_evasion(rules, target),
            Change::Effect(effect) if effect.is_negative() => rules.effect_dodge_chance,
            _ => 0.0,
        };
        Self { evasion, ..Self::guaranteed(target, change) }
    }
}

impl Damage {
    fn from_hit(
        rules: &Rules,
        hit: Hit,
        target: &Fighter,
        element: Element,
        affinity: Option<Affinity>,
    ) -> Self {
        let amount = rules.compute_damage(
            hit,
            &target.defender_stats(),
            affinity.unwrap_or(Affinity::Normal),
        );
        Self { element, affinity, amount, critical_amount: amount, critical_chance: 0.0 }
    }
}

fn compute_evasion(rules: &Rules, target: &Fighter) -> f64 {
    if target.down {
        0.0
    } else {
        rules.compute_evasion_chance(target.get_effective_stat(Stat::Agility), target.effects)
    }
}
