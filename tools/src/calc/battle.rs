//! The `battle.*` queries.

use anyhow::{Context, Result, ensure};
use black_eye_rules::battle::{
    Affinity, Attacker, Defender, Effect, Effects, Hit, MAX_GAUGE, Rules,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{format_chance, parse_variant};

#[derive(Deserialize)]
#[serde(tag = "rule", deny_unknown_fields)]
enum Query {
    #[serde(rename = "battle.damage")]
    Damage(HitQuery),
    #[serde(rename = "battle.heal")]
    Heal { power: u32, magic: u32 },
    #[serde(rename = "battle.critical")]
    Critical { luck: u32 },
    #[serde(rename = "battle.evade")]
    Evade { agility: u32, effects: Vec<String> },
    #[serde(rename = "battle.escape")]
    Escape { agilities: Vec<u32> },
}

#[derive(Deserialize)]
#[serde(tag = "source", rename_all = "snake_case", deny_unknown_fields)]
enum HitQuery {
    Weapon { power: u32, attacker: AttackerInput, critical: bool, target: TargetInput },
    Skill { power: u32, attacker: AttackerInput, target: TargetInput },
    Team { weapon_powers: Vec<u32>, target: TargetInput },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AttackerInput {
    stat: u32,
    gauge: u32,
    effects: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TargetInput {
    endurance: u32,
    armour: u32,
    gauge: u32,
    affinity: String,
    guarding: bool,
    effects: Vec<String>,
}

pub(super) fn evaluate_query(query: &Value, rules: &Rules) -> Result<Value> {
    Ok(match Query::deserialize(query)? {
        Query::Damage(hit) => json!({"damage": compute_damage(hit, rules)?}),
        Query::Heal { power, magic } => json!({"health": rules.compute_healing(power, magic)}),
        Query::Critical { luck } => format_chance(rules.compute_critical_chance(luck)),
        Query::Evade { agility, effects: names } => {
            format_chance(rules.compute_evasion_chance(agility, parse_effects(&names)?))
        }
        Query::Escape { agilities } => {
            ensure!(!agilities.is_empty(), "`agilities` is empty");
            let party = agilities.into_iter().map(|agility| (agility, Effects::default()));
            format_chance(rules.compute_escape_chance(party))
        }
    })
}

fn compute_damage(query: HitQuery, rules: &Rules) -> Result<u32> {
    let (hit, target) = match query {
        HitQuery::Weapon { power, attacker, critical, target } => {
            (Hit::Weapon { power, attacker: attacker.validate()?, critical }, target)
        }
        HitQuery::Skill { power, attacker, target } => {
            (Hit::Skill { power, attacker: attacker.validate()? }, target)
        }
        HitQuery::Team { weapon_powers, target } => {
            ensure!(!weapon_powers.is_empty(), "`weapon_powers` is empty");
            let power = weapon_powers.into_iter().try_fold(0, u32::checked_add);
            (Hit::Team { power: power.context("`weapon_powers` add up to too much")? }, target)
        }
    };
    let affinity = parse_variant(&target.affinity, &Affinity::ALL)?;
    Ok(rules.compute_damage(hit, &target.validate()?, affinity))
}

impl AttackerInput {
    fn validate(&self) -> Result<Attacker> {
        Ok(Attacker {
            stat: self.stat,
            gauge: validate_gauge(self.gauge)?,
            effects: parse_effects(&self.effects)?,
        })
    }
}

impl TargetInput {
    fn validate(&self) -> Result<Defender> {
        let Self { endurance, armour, guarding, .. } = *self;
        ensure!(endurance > 0 || armour > 0, "`endurance` and `armour` cannot both be 0");
        let (gauge, effects) = (validate_gauge(self.gauge)?, parse_effects(&self.effects)?);
        Ok(Defender { endurance, armour, gauge, guarding, effects })
    }
}

fn validate_gauge(points: u32) -> Result<u32> {
    ensure!(points <= MAX_GAUGE, "`gauge` must be 0 to {MAX_GAUGE}, not {points}");
    Ok(points)
}

fn parse_effects(names: &[String]) -> Result<Effects> {
    let mut effects = Effects::default();
    for name in names {
        effects.set(parse_variant(name, &Effect::ALL)?, 1);
    }
    Ok(effects)
}
