//! The `skirmish.*` queries.

use anyhow::{Context, Result, ensure};
use black_eye_rules::skirmish::{
    Area, CombatantInputs, ContentDatabase, Hex, HitChanceInputs, Tile, UnitId,
};
use serde::Deserialize;
use serde_json::{Value, json};

/// Exceeds the largest map, and keeps the result to a reasonable line length.
const MAX_HEX_DISTANCE: u16 = 100;

#[derive(Deserialize)]
#[serde(tag = "rule", deny_unknown_fields)]
enum Query {
    #[serde(rename = "skirmish.hit")]
    Hit(Attack),
    #[serde(rename = "skirmish.area")]
    Area { shape: Shape, size: u16, user: [i16; 2], aim: [i16; 2] },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attack {
    accuracy: i16,
    evasion: i16,
    ranged: bool,
    attacker_tile: String,
    target_tile: String,
    cover: Cover,
    defending: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cover {
    None,
    Partial,
    Full,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Shape {
    Circle,
    Ray,
    Cone,
    Arc,
}

pub(super) fn evaluate_query(query: &Value, database: &ContentDatabase) -> Result<Value> {
    match Query::deserialize(query)? {
        Query::Hit(attack) => compute_hit_chance(&attack, database),
        Query::Area { shape, size, user, aim } => {
            compute_area(shape, size, parse_hex(user)?, parse_hex(aim)?)
        }
    }
}

fn compute_hit_chance(attack: &Attack, database: &ContentDatabase) -> Result<Value> {
    let mut defend_effects = Vec::new();
    if attack.defending {
        let defend = database.find_ability("defend").context("there is no ability `defend`")?;
        defend_effects.extend(database.iter_timed_effects(defend, UnitId(0), 1));
    }
    let create_combatant = |skill: i16, tile, effects| {
        parse_passable_tile(tile).map(|tile| CombatantInputs { skill: skill.into(), tile, effects })
    };
    let inputs = HitChanceInputs {
        attacker: create_combatant(attack.accuracy, &attack.attacker_tile, &[])?,
        target: create_combatant(attack.evasion, &attack.target_tile, &defend_effects)?,
        modifier: 0,
        ranged: attack.ranged,
        cover: match attack.cover {
            Cover::None => None,
            Cover::Partial => Some(Tile::PartialCover),
            Cover::Full => Some(Tile::FullCover),
        },
    };
    Ok(json!({"chance": inputs.compute_chance(database.rules())}))
}

fn compute_area(shape: Shape, size: u16, user: Hex, aim: Hex) -> Result<Value> {
    ensure!(size <= MAX_HEX_DISTANCE, "`size` must be 0 to {MAX_HEX_DISTANCE}");
    let size = size.into();
    let area = match shape {
        Shape::Circle => Area::Circle { size },
        Shape::Ray => Area::Ray { size },
        Shape::Cone => Area::Cone { size },
        Shape::Arc => Area::Arc { size },
    };
    let message =
        "`aim` must differ from `user`, and for a ray lie along one of the six directions";
    ensure!(area.can_aim(user, aim), message);
    Ok(json!({"hexes": area.iter_hexes(user, aim).map(|hex| [hex.q, hex.r]).collect::<Vec<_>>()}))
}

fn parse_hex([q, r]: [i16; 2]) -> Result<Hex> {
    let hex = Hex::new(q.into(), r.into());
    let is_near = hex.distance(Hex::FLAG) <= MAX_HEX_DISTANCE.into();
    ensure!(is_near, "[{q}, {r}] is more than {MAX_HEX_DISTANCE} steps from the centre");
    Ok(hex)
}

fn parse_passable_tile(key: &str) -> Result<Tile> {
    let passable = || Tile::ALL.into_iter().filter(|tile| tile.is_passable());
    passable().find(|tile| tile.key() == key).with_context(|| {
        let known: Vec<_> = passable().map(Tile::key).collect();
        format!("a unit cannot stand on `{key}`, only on {}", known.join(", "))
    })
}
