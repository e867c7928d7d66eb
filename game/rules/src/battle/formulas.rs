//! Formulas for damage, healing and chances. Chances are percentages.

use super::{Affinity, Effect, Effects, Rules};

#[derive(Clone, Copy, Debug)]
pub struct Attacker {
    /// Strength for physical damage, otherwise Magic.
    pub stat: u32,
    pub gauge: u32,
    pub effects: Effects,
}

#[derive(Clone, Copy, Debug)]
pub struct Defender {
    pub endurance: u32,
    pub armour: u32,
    pub gauge: u32,
    pub guarding: bool,
    pub effects: Effects,
}

#[derive(Clone, Copy, Debug)]
pub enum Hit {
    /// `critical` is the roll's result. A hit on a shocked target is critical regardless.
    Weapon {
        power: u32,
        attacker: Attacker,
        critical: bool,
    },
    Skill {
        power: u32,
        attacker: Attacker,
    },
    /// `power` is the sum of the living party members' weapon powers.
    Team {
        power: u32,
    },
}

impl Rules {
    /// Returns the health that `hit` removes: at least 1.
    pub fn compute_damage(&self, hit: Hit, target: &Defender, affinity: Affinity) -> u32 {
        let affinity = match (hit, affinity) {
            (Hit::Team { .. }, _) | (_, Affinity::Normal) => 1.0,
            (_, Affinity::Weak) => self.weak_factor,
            (_, Affinity::Resistant) => self.resistant_factor,
        };
        let ailment = select_factor(target.effects.has(Effect::Sleep), self.asleep_factor)
            * select_factor(target.effects.has(Effect::Freeze), self.frozen_factor);
        let toughness = (f64::from(target.endurance) + f64::from(target.armour)).sqrt();
        let base_damage = self.compute_base_damage(hit, target);
        round_down(
            base_damage * affinity * ailment / (self.compute_defence_factor(target) * toughness),
        )
        .max(1)
    }

    fn compute_base_damage(&self, hit: Hit, target: &Defender) -> f64 {
        match hit {
            Hit::Weapon { power, attacker, critical } => {
                let critical = critical || target.effects.has(Effect::Shock);
                let damage =
                    (self.weapon_coefficient * f64::from(power) * f64::from(attacker.stat)).sqrt();
                self.compute_attack_factor(&attacker)
                    * damage
                    * select_factor(critical, self.critical_factor)
            }
            Hit::Skill { power, attacker } => {
                self.compute_attack_factor(&attacker)
                    * (f64::from(power) * f64::from(attacker.stat)).sqrt()
            }
            Hit::Team { power } => f64::from(power),
        }
    }

    fn compute_attack_factor(&self, attacker: &Attacker) -> f64 {
        self.get_effect_factor(attacker.effects, Effect::AttackUp)
            / self.get_effect_factor(attacker.effects, Effect::AttackDown)
            * self.find_gauge_band(attacker.gauge).attack
    }

    fn compute_defence_factor(&self, defender: &Defender) -> f64 {
        self.get_effect_factor(defender.effects, Effect::DefenceUp)
            / self.get_effect_factor(defender.effects, Effect::DefenceDown)
            * self.find_gauge_band(defender.gauge).defence
            * select_factor(defender.guarding, self.guard_factor)
    }

    fn get_effect_factor(&self, effects: Effects, effect: Effect) -> f64 {
        select_factor(effects.has(effect), self.effect_factor)
    }

    pub fn compute_healing(&self, power: u32, magic: u32) -> u32 {
        round_down(f64::from(power) * (self.healing_coefficient * f64::from(magic)).sqrt())
    }

    pub fn compute_critical_chance(&self, luck: u32) -> f64 {
        clamp_percent(f64::from(luck) / self.luck_per_critical + self.min_critical_chance)
    }

    /// Applies to a fighter that is not knocked down.
    pub fn compute_evasion_chance(&self, agility: u32, effects: Effects) -> f64 {
        if effects.is_incapacitated() {
            return 0.0;
        }
        let bonus = 1.0 / self.get_effect_factor(effects, Effect::EvasionDown);
        clamp_percent(
            bonus * self.compute_effective_agility(agility, effects) / self.agility_per_evasion,
        )
    }

    /// `party` yields the Agility and effects of each living member.
    pub fn compute_escape_chance(&self, party: impl Iterator<Item = (u32, Effects)>) -> f64 {
        let (sum, member_count) =
            party.fold((0.0, 0), |(sum, member_count), (agility, effects)| {
                (sum + self.compute_effective_agility(agility, effects), member_count + 1)
            });
        clamp_percent(sum / f64::from(member_count.max(1)))
    }

    fn compute_effective_agility(&self, agility: u32, effects: Effects) -> f64 {
        f64::from(agility) * self.get_effect_factor(effects, Effect::AgilityUp)
    }
}

fn select_factor(applies: bool, factor: f64) -> f64 {
    if applies { factor } else { 1.0 }
}

fn clamp_percent(chance: f64) -> f64 {
    chance.min(100.0)
}

/// The epsilon prevents an integer computed as 9.999… from losing a point.
pub(super) fn round_down(value: f64) -> u32 {
    (value + 1e-9).floor() as u32
}
