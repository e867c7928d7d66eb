//! Serialized form of a party.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::get_starting_crystal;
use crate::battle::content::MAX_LEVEL;
use crate::battle::{
    Affinity, Bestiary, ContentDatabase, CrystalId, Element, EnemyId, GearId, ItemId, MemberId,
    Party,
};
use crate::store::{self, IfPresent, StoreError, require, require_in_range};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::battle) struct SerializedParty {
    money: u32,
    #[serde(deserialize_with = "store::skip_missing_entries")]
    members: BTreeMap<MemberId, SerializedRecruit>,
    #[serde(deserialize_with = "store::skip_missing")]
    line_up: Vec<MemberId>,
    #[serde(deserialize_with = "store::skip_missing")]
    crystals: Vec<CrystalId>,
    #[serde(deserialize_with = "store::skip_missing")]
    gear: BTreeSet<GearId>,
    #[serde(deserialize_with = "store::deserialize_item_counts")]
    items: BTreeMap<ItemId, u32>,
    bestiary: SerializedBestiary,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SerializedRecruit {
    level: u32,
    experience: u32,
    weapon: IfPresent<GearId>,
    armour: IfPresent<GearId>,
}

/// Stores only which elements were tested, so the known affinities follow content changes.
#[derive(Serialize, Deserialize)]
pub(super) struct SerializedBestiary(
    #[serde(deserialize_with = "store::skip_missing")] Vec<BestiaryEntry>,
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BestiaryEntry {
    enemy: EnemyId,
    phase: usize,
    #[serde(rename = "tried")]
    tested_elements: Vec<Element>,
}

impl SerializedBestiary {
    pub(super) fn new(bestiary: &Bestiary) -> Self {
        let entries = bestiary.0.iter().map(|(&(enemy, phase), known)| BestiaryEntry {
            enemy,
            phase,
            tested_elements: known
                .iter()
                .filter_map(|(element, affinity)| affinity.map(|_| element))
                .collect(),
        });
        Self(entries.collect())
    }

    pub(super) fn into_bestiary(self, database: &ContentDatabase) -> Bestiary {
        let mut bestiary = Bestiary::default();
        for BestiaryEntry { enemy, phase, tested_elements } in self.0 {
            let affinities = database[enemy].get_affinities(phase);
            for element in tested_elements {
                bestiary.record_affinity(
                    enemy,
                    phase,
                    element,
                    affinities[element].unwrap_or(Affinity::Normal),
                );
            }
        }
        bestiary
    }
}

impl From<Party> for SerializedParty {
    fn from(party: Party) -> Self {
        let members = party.recruits.iter().map(|recruit| {
            let serialized = SerializedRecruit {
                level: recruit.level,
                experience: recruit.experience,
                weapon: IfPresent(Some(recruit.weapon)),
                armour: IfPresent(Some(recruit.armour)),
            };
            (recruit.id, serialized)
        });
        Self {
            money: party.money,
            members: members.collect(),
            line_up: party.line_up,
            crystals: party.crystals,
            gear: party.gear,
            items: party.items,
            bestiary: SerializedBestiary::new(&party.bestiary),
        }
    }
}

impl TryFrom<SerializedParty> for Party {
    type Error = StoreError;

    fn try_from(serialized: SerializedParty) -> Result<Self, StoreError> {
        let database = &store::get_database();
        let mut party = Self::without_members(database);
        (party.money, party.items) = (serialized.money, serialized.items);
        party.bestiary = serialized.bestiary.into_bestiary(database);
        party.gear.extend(serialized.gear);
        for crystal in serialized.crystals {
            party.add_crystal(crystal);
        }
        if party.crystals.is_empty() {
            party.add_crystal(get_starting_crystal(database));
        }
        for (member, SerializedRecruit { level, experience, weapon, armour }) in serialized.members
        {
            require_in_range("level", level, 1..=MAX_LEVEL)?;
            let mut recruit = party.create_recruit(database, member, level);
            recruit.experience = experience;
            party.recruits.push(recruit);
            for gear in [weapon.0, armour.0].into_iter().flatten() {
                // If the gear is no longer compatible, the member keeps the best gear that is.
                party.equip(database, member, gear).ok();
            }
        }
        for member in serialized.line_up {
            let is_added = !party.line_up.contains(&member) && party.toggle_member(member).is_ok();
            require(is_added, "line_up", format!("with `{}`", database[member].key))?;
        }
        require(party.line_up.contains(&database.hero()), "line_up", "without the hero")?;
        Ok(party)
    }
}
