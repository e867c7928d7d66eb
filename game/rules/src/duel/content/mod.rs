//! Duel and dungeon content, loaded from `assets/duel/`.

mod attacks;
mod behavior;
mod dungeon;
mod enemies;
mod gear;
mod hero_effects;
mod load;
mod rules;
mod supers;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use attacks::{Attack, AttackId};
pub use behavior::{Behavior, BehaviorOverride, Move, StanceStep, Trigger};
pub use dungeon::{ChanceOutcome, Choice, Floor, RoomEvent, RoomKind};
pub use enemies::{Encounter, Enemy, Rank};
pub use gear::{Armour, ArmourTraits, DamageModifiers, Implement, Item, Shield, Size, Weapon};
pub use hero_effects::{HeroEffect, OwnableId, Rest};
pub use rules::Rules;
pub use supers::{GearRequirement, SpecialEffect, SuperStrike};

use self::rules::StartingHero;
use crate::content_table::define_content_id;

/// Upper limits for content values. They keep every sum far from overflow.
const MAX_AMOUNT: u32 = 9999;
const MAX_STATUS_ROUNDS: u8 = 99;
pub(super) const MAX_ENEMY_COUNT: usize = 20;

/// All duel content. Clones share the same tables.
#[derive(Clone, Debug)]
pub struct ContentDatabase(Arc<ContentTables>);

#[derive(Debug)]
struct ContentTables {
    rules: Rules,
    starting_hero: StartingHero,
    weapons: Vec<Weapon>,
    shields: Vec<Shield>,
    armours: Vec<Armour>,
    supers: Vec<SuperStrike>,
    items: Vec<Item>,
    enemies: Vec<Enemy>,
    encounters: Vec<Encounter>,
    room_events: Vec<RoomEvent>,
    floors: Vec<Floor>,
}

impl ContentDatabase {
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    pub(in crate::duel) fn starting_hero(&self) -> &StartingHero {
        &self.0.starting_hero
    }
}

/// Hashes nothing: content is immutable, so it is not part of its holder's state.
impl Hash for ContentDatabase {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

define_content_id!(WeaponId, Weapon, weapons, find_weapon);
define_content_id!(ShieldId, Shield, shields, find_shield);
define_content_id!(ArmourId, Armour, armours, find_armour);
define_content_id!(SuperId, SuperStrike, supers, find_super);
define_content_id!(ItemId, Item, items, find_item);
define_content_id!(EnemyId, Enemy, enemies, find_enemy);
define_content_id!(EncounterId, Encounter, encounters, find_encounter);
define_content_id!(RoomEventId, RoomEvent, room_events, find_room_event);
define_content_id!(FloorId, Floor, floors, find_floor);
