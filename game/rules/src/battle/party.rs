//! State that persists between battles: members, inventory and bestiary. Every battle starts at
//! full health and charge.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::serialized::SerializedParty;
use super::{
    Affinities, Affinity, ContentDatabase, CrystalId, Element, EncounterId, EnemyId, GearId,
    GearKind, ItemId, MemberId, SkillId, Stats,
};
use crate::store::set_count;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SerializedParty", try_from = "SerializedParty")]
pub struct Party {
    pub money: u32,
    pub(super) recruits: Vec<Recruit>,
    pub(super) line_up: Vec<MemberId>,
    pub(super) crystals: Vec<CrystalId>,
    pub(super) items: BTreeMap<ItemId, u32>,
    pub(super) bestiary: Bestiary,
    pub(super) gear: BTreeSet<GearId>,
    hero: MemberId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recruit {
    pub id: MemberId,
    pub level: u32,
    /// Experience gained since the last level-up.
    pub experience: u32,
    pub weapon: GearId,
    pub armour: GearId,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::AsRefStr, strum::VariantNames,
)]
pub enum PartyError {
    #[error("the hero must be in the line-up")]
    HeroMustGo,
    #[error("the party is full")]
    Full,
    #[error("that member has not joined")]
    NotEnlisted,
    #[error("that member is not in the line-up")]
    NotGoing,
    #[error("the line-up index is out of range")]
    NoSuchPlace,
    #[error("the party does not own that")]
    NotOwned,
    #[error("that member cannot use that")]
    Unsuited,
}

/// Revealed affinities, by enemy and phase.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bestiary(pub(super) BTreeMap<(EnemyId, usize), Affinities>);

impl Bestiary {
    pub fn get_known_affinities(&self, enemy: EnemyId, phase: usize) -> Affinities {
        self.0.get(&(enemy, phase)).copied().unwrap_or_default()
    }

    pub(super) fn record_affinity(
        &mut self,
        enemy: EnemyId,
        phase: usize,
        element: Element,
        affinity: Affinity,
    ) {
        self.0.entry((enemy, phase)).or_default()[element] = Some(affinity);
    }
}

impl Party {
    /// Maximum number of members in the line-up.
    pub const MAX_SIZE: usize = 4;

    /// Creates the party that `encounter` is balanced for: at its level, with everything unlocked
    /// by then.
    pub fn for_encounter(database: &ContentDatabase, encounter: EncounterId) -> Self {
        let mut party = Self::without_members(database);
        party.prepare_for(database, encounter);
        let level = database[encounter].level;
        party.recruits =
            database.members().map(|(id, _)| party.create_recruit(database, id, level)).collect();
        party.line_up.clone_from(&database[encounter].party);
        party
    }

    /// Creates the starting party: only the hero, with one crystal.
    pub fn with_hero_only(database: &ContentDatabase) -> Self {
        let (first, _) =
            database.encounters().next().expect("the database has at least one encounter");
        let mut party = Self::for_encounter(database, first);
        party.recruits.retain(|recruit| recruit.id == database.hero());
        party.line_up = vec![database.hero()];
        party.crystals.truncate(1);
        party
    }

    /// Owns all level 1 gear, so that any member can be enlisted.
    pub(super) fn without_members(database: &ContentDatabase) -> Self {
        Self {
            money: 0,
            recruits: Vec::new(),
            line_up: Vec::new(),
            crystals: Vec::new(),
            items: BTreeMap::new(),
            bestiary: Bestiary::default(),
            gear: database.gear().filter(|(_, gear)| gear.level == 1).map(|(id, _)| id).collect(),
            hero: database.hero(),
        }
    }

    /// Creates a recruit equipped with the best gear that the party owns.
    pub(super) fn create_recruit(
        &self,
        database: &ContentDatabase,
        id: MemberId,
        level: u32,
    ) -> Recruit {
        let [weapon, armour] = find_best_gear(database, id, |gear| self.gear.contains(&gear));
        Recruit { id, level, experience: 0, weapon, armour }
    }

    /// Adds `member` at the hero's level, and to the line-up if it is not full. Does nothing if
    /// already enlisted.
    pub fn enlist(&mut self, database: &ContentDatabase, member: MemberId) {
        let Err(index) = self.search_recruit_index(member) else { return };
        self.recruits.insert(index, self.create_recruit(database, member, self[self.hero].level));
        if self.line_up.len() < Self::MAX_SIZE {
            self.line_up.push(member);
        }
    }

    /// Raises levels, gear, items and crystals to what `encounter` expects. Never removes anything.
    pub fn prepare_for(&mut self, database: &ContentDatabase, encounter: EncounterId) {
        self.train_for(database, encounter);
        let level = database[encounter].level;
        for (crystal, _) in database.crystals().filter(|(_, crystal)| crystal.level <= level) {
            self.add_crystal(crystal);
        }
    }

    /// Like `prepare_for`, but grants no crystals.
    pub fn train_for(&mut self, database: &ContentDatabase, encounter: EncounterId) {
        let level = database[encounter].level;
        for recruit in &mut self.recruits {
            if recruit.level < level {
                (recruit.level, recruit.experience) = (level, 0);
            }
            // Equips only newly acquired gear, which preserves the player's earlier choices.
            let best_gear =
                find_best_gear(database, recruit.id, |gear| database[gear].level <= level);
            let slots = [&mut recruit.weapon, &mut recruit.armour].into_iter().zip(best_gear);
            for (equipped, best_gear) in slots.filter(|(_, gear)| !self.gear.contains(gear)) {
                *equipped = best_gear;
            }
        }
        self.gear.extend(database.gear().filter(|(_, gear)| gear.level <= level).map(|(id, _)| id));
        for (id, item) in database.items().filter(|(_, item)| item.level <= level) {
            self.set_item_count(id, item.stock.max(self.item_count(id)));
        }
    }

    pub fn add_crystal(&mut self, crystal: CrystalId) {
        if !self.crystals.contains(&crystal) {
            self.crystals.push(crystal);
        }
    }

    pub fn item_count(&self, item: ItemId) -> u32 {
        self.items.get(&item).copied().unwrap_or(0)
    }

    pub fn set_item_count(&mut self, item: ItemId, count: u32) {
        set_count(&mut self.items, item, count);
    }

    /// Returns all enlisted members, including those outside the line-up.
    pub fn members(&self) -> &[Recruit] {
        &self.recruits
    }

    pub fn is_enlisted(&self, member: MemberId) -> bool {
        self.search_recruit_index(member).is_ok()
    }

    /// Returns the index of `member` in `recruits`, or its insertion index as the error.
    pub(super) fn search_recruit_index(&self, member: MemberId) -> Result<usize, usize> {
        self.recruits.binary_search_by_key(&member, |recruit| recruit.id)
    }

    /// Returns the members that fight, in turn order.
    pub fn line_up(&self) -> &[MemberId] {
        &self.line_up
    }

    /// Returns the hero's crystals. The first is equipped when a battle starts.
    pub fn crystals(&self) -> &[CrystalId] {
        &self.crystals
    }

    pub fn items(&self) -> impl Iterator<Item = (ItemId, u32)> {
        self.items.iter().map(|(&item, &count)| (item, count))
    }

    pub fn bestiary(&self) -> &Bestiary {
        &self.bestiary
    }

    /// Lists the owned weapons and armour that `member` can equip.
    pub fn list_usable_gear(&self, database: &ContentDatabase, member: MemberId) -> Vec<GearId> {
        database[member].gear.iter().copied().filter(|gear| self.gear.contains(gear)).collect()
    }

    /// Returns the stats of `member`, including level and gear.
    pub fn compute_stats(&self, database: &ContentDatabase, member: MemberId) -> Stats {
        let recruit = &self[member];
        let mut stats = database[member].compute_stats(recruit.level);
        for gear in [recruit.weapon, recruit.armour] {
            match &database[gear].kind {
                GearKind::Weapon(weapon) => {
                    (stats.power, stats.accuracy) = (weapon.power, weapon.accuracy);
                }
                GearKind::Armour(armour) => {
                    stats.armour = armour.armour;
                    stats.agility = stats.agility.saturating_sub(armour.weight);
                }
            }
        }
        stats
    }

    /// Lists the skills unlocked at the member's level. The hero's come from the first crystal.
    pub fn list_learned_skills(
        &self,
        database: &ContentDatabase,
        member: MemberId,
    ) -> Vec<SkillId> {
        let unlocks = if member == self.hero {
            &database[self.crystals[0]].skills
        } else {
            &database[member].skills
        };
        let learned = unlocks.iter().filter(|(level, _)| *level <= self[member].level);
        learned.map(|&(_, skill)| skill).collect()
    }

    /// Appends `member` to the line-up, or removes it if present.
    pub fn toggle_member(&mut self, member: MemberId) -> Result<(), PartyError> {
        match self.find_line_up_index(member) {
            Some(_) if member == self.hero => return Err(PartyError::HeroMustGo),
            Some(_) => self.line_up.retain(|&listed| listed != member),
            None if !self.is_enlisted(member) => return Err(PartyError::NotEnlisted),
            None if self.line_up.len() == Self::MAX_SIZE => return Err(PartyError::Full),
            None => self.line_up.push(member),
        }
        Ok(())
    }

    /// Moves `member` to the zero-based `index` in the line-up.
    pub fn move_member(&mut self, member: MemberId, index: usize) -> Result<(), PartyError> {
        let from = self.find_line_up_index(member).ok_or(PartyError::NotGoing)?;
        if index >= self.line_up.len() {
            return Err(PartyError::NoSuchPlace);
        }
        self.line_up.remove(from);
        self.line_up.insert(index, member);
        Ok(())
    }

    pub fn equip(
        &mut self,
        database: &ContentDatabase,
        member: MemberId,
        gear: GearId,
    ) -> Result<(), PartyError> {
        if !self.gear.contains(&gear) {
            return Err(PartyError::NotOwned);
        }
        if !database[member].gear.contains(&gear) {
            return Err(PartyError::Unsuited);
        }
        let index = self.search_recruit_index(member).or(Err(PartyError::NotEnlisted))?;
        let recruit = &mut self.recruits[index];
        *if database[gear].is_weapon() { &mut recruit.weapon } else { &mut recruit.armour } = gear;
        Ok(())
    }

    /// Moves `crystal` to the front.
    pub fn select_crystal(&mut self, crystal: CrystalId) -> Result<(), PartyError> {
        let index = self.crystals.iter().position(|&owned| owned == crystal);
        self.crystals[..=index.ok_or(PartyError::NotOwned)?].rotate_right(1);
        Ok(())
    }

    fn find_line_up_index(&self, member: MemberId) -> Option<usize> {
        self.line_up.iter().position(|&listed| listed == member)
    }
}

/// Returns the member's highest-level weapon and armour that pass `is_available`.
fn find_best_gear(
    database: &ContentDatabase,
    member: MemberId,
    is_available: impl Fn(GearId) -> bool,
) -> [GearId; 2] {
    [true, false].map(|is_weapon| {
        (database[member].gear.iter().copied())
            .filter(|&gear| database[gear].is_weapon() == is_weapon && is_available(gear))
            .max_by_key(|&gear| database[gear].level)
            .expect("every member has level 1 gear")
    })
}

impl Index<MemberId> for Party {
    type Output = Recruit;

    fn index(&self, member: MemberId) -> &Recruit {
        &self.recruits[self.search_recruit_index(member).expect("the member is enlisted")]
    }
}
