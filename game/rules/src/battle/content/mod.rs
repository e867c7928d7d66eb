//! Battle content, loaded from `assets/battle/`.

mod abilities;
mod gear;
mod load;
mod members;
mod opponents;
mod rules;
mod stats;

use std::sync::Arc;

pub use abilities::{Cost, GaugeDirection, Item, Skill, SkillEffect, Targeting};
pub use gear::{Armour, Gear, GearKind, Weapon};
pub use members::{Crystal, Member};
pub(super) use opponents::MAX_FORMATION_SIZE;
pub use opponents::{Encounter, Enemy, Phase};
pub use rules::Rules;
pub use stats::{Perk, PerkBonus, Stat, Stats};

use crate::content_table::define_content_id;

/// Upper limits for levels, stats and amounts in content. They keep every sum within `u32`.
pub(super) const MAX_LEVEL: u32 = 99;
const MAX_STAT: u32 = 999;
const MAX_AMOUNT: u32 = 99_999;

/// All battle content. Clones share the same tables.
#[derive(Clone, Debug)]
pub struct ContentDatabase(Arc<ContentTables>);

#[derive(Debug)]
struct ContentTables {
    rules: Rules,
    hero: MemberId,
    skills: Vec<Skill>,
    items: Vec<Item>,
    gear: Vec<Gear>,
    crystals: Vec<Crystal>,
    members: Vec<Member>,
    enemies: Vec<Enemy>,
    encounters: Vec<Encounter>,
}

impl ContentDatabase {
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    pub fn hero(&self) -> MemberId {
        self.0.hero
    }
}

define_content_id!(SkillId, Skill, skills, find_skill);
define_content_id!(ItemId, Item, items, find_item);
define_content_id!(GearId, Gear, gear, find_gear);
define_content_id!(CrystalId, Crystal, crystals, find_crystal);
define_content_id!(MemberId, Member, members, find_member);
define_content_id!(EnemyId, Enemy, enemies, find_enemy);
define_content_id!(EncounterId, Encounter, encounters, find_encounter);
