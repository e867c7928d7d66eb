//! The `duel.*` queries.

use anyhow::Result;
use black_eye_rules::duel::{Amounts, Color, DamageType, Hit, Matchup, Stance, Status, Statuses};
use serde::Deserialize;
use serde_json::{Value, json};

use super::parse_variant;

#[derive(Deserialize)]
#[serde(tag = "rule", deny_unknown_fields)]
enum Query {
    #[serde(rename = "duel.strike")]
    Strike(Strike),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Strike {
    #[serde(rename = "colour")]
    color: String,
    stance: String,
    base: u16,
    #[serde(rename = "super")]
    is_super: bool,
    damage_type: String,
    modifier: i16,
    #[serde(default)]
    shield: u16,
    pawn: bool,
    attacker: Vec<String>,
    defender: Vec<String>,
}

pub(super) fn evaluate_query(query: &Value) -> Result<Value> {
    let Query::Strike(strike) = Query::deserialize(query)?;
    let damage = parse_variant(&strike.damage_type, &DamageType::ALL)?;
    let hit = Hit {
        color: parse_variant(&strike.color, &Color::ALL)?,
        stance: parse_variant(&strike.stance, &Stance::ALL)?,
        base: strike.base.into(),
        is_super: strike.is_super,
        modifier: strike.modifier.into(),
        shield: strike.shield.into(),
        attacker: parse_statuses(&strike.attacker)?,
        defender: parse_statuses(&strike.defender)?,
    };
    let effect = match hit.get_status_outcome() {
        Some(Matchup::Bonus) => "bonus",
        Some(Matchup::Penalty) => "penalty",
        Some(Matchup::Match) | None => "none",
    };
    let mut result = if strike.pawn {
        json!({"killed": hit.compute_multiplier().kills_pawn()})
    } else {
        let Amounts { health, stamina, morale } = damage.distribute(hit.compute_damage());
        json!({"health": health, "stamina": stamina, "morale": morale})
    };
    result["multiplier"] = hit.compute_multiplier().value().into();
    result["effect"] = effect.into();
    Ok(result)
}

fn parse_statuses(names: &[String]) -> Result<Statuses> {
    let statuses = names.iter().map(|name| Ok((parse_variant(name, &Status::ALL)?, 1)));
    Ok(Statuses::from_opening(statuses.collect::<Result<Vec<_>>>()?))
}
