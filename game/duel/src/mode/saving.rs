//! Serialized form of a single duel and its setup.

use black_eye_rules::duel::{ContentDatabase, Duel, EnemyId, FloorId, Hero};
use black_eye_rules::store::{self, IfPresent};
use serde::{Deserialize, Serialize};

use super::{Arena, get_first_enemies};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SerializedArena {
    floor: IfPresent<FloorId>,
    hero: Hero,
    #[serde(deserialize_with = "store::skip_missing")]
    enemies: Vec<EnemyId>,
    has_begun: bool,
    /// If absent, a duel that has begun restarts from `seed`.
    #[serde(default, deserialize_with = "store::omit_fight_if_missing")]
    duel: Option<Duel>,
    seed: u64,
}

impl From<Arena> for SerializedArena {
    fn from(Arena { floor, hero, enemies, duel, seed, .. }: Arena) -> Self {
        Self { floor: IfPresent(Some(floor)), hero, enemies, has_begun: duel.is_some(), duel, seed }
    }
}

impl From<SerializedArena> for Arena {
    fn from(
        SerializedArena { floor, hero, mut enemies, has_begun, duel, seed }: SerializedArena,
    ) -> Self {
        let database: ContentDatabase = store::get_database();
        enemies.truncate(database.rules().max_enemies);
        if enemies.is_empty() {
            enemies = get_first_enemies(&database);
        }
        let floor = floor.0.unwrap_or_else(|| super::get_first_floor(&database));
        let mut arena = Self { database, floor, hero, enemies, duel, seed };
        if has_begun && arena.duel.is_none() {
            arena.start_duel();
        }
        arena
    }
}
