//! Serialized forms of the hero and the equipment.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{MAX_POINTS, validate_bars};
use crate::duel::{
    ActionError, ArmourId, Bars, ContentDatabase, Equipment, GearChange, Hands, Hero, ItemId,
    OwnableId, ShieldId, Skills, Slot, SuperId, WeaponId,
};
use crate::store::{self, IfPresent, StoreError, require, require_in_range};

#[derive(Serialize, Deserialize)]
pub(in crate::duel) struct SerializedEquipment {
    #[serde(deserialize_with = "store::skip_missing_entries")]
    weapons: BTreeMap<Slot, WeaponId>,
    shield: IfPresent<ShieldId>,
    armour: IfPresent<ArmourId>,
    hands: Hands,
}

impl From<Equipment> for SerializedEquipment {
    fn from(equipment: Equipment) -> Self {
        let weapons =
            Slot::ALL.into_iter().filter_map(|slot| Some((slot, equipment.weapon(slot)?)));
        let (shield, armour) = (IfPresent(equipment.shield), IfPresent(equipment.armour));
        Self { weapons: weapons.collect(), shield, armour, hands: equipment.hands }
    }
}

impl From<SerializedEquipment> for Equipment {
    /// Empties a hand whose weapon is missing, or can no longer be held that way.
    fn from(SerializedEquipment { weapons, shield, armour, hands }: SerializedEquipment) -> Self {
        let database = store::get_database();
        let slots = Slot::ALL.map(|slot| weapons.get(&slot).copied());
        let equipment = Self { slots, shield: shield.0, armour: armour.0, hands };
        let grips = [hands, Hands { off: None, ..hands }, Hands { main: None, ..hands }];
        let grip = grips.into_iter().find(|&grip| equipment.validate_grip(&database, grip).is_ok());
        Self { hands: grip.unwrap_or_default(), ..equipment }
    }
}

#[derive(Serialize, Deserialize)]
pub(in crate::duel) struct SerializedHero {
    bars: Bars,
    skills: Skills,
    #[serde(deserialize_with = "store::skip_missing")]
    owned: BTreeSet<OwnableId>,
    #[serde(deserialize_with = "store::deserialize_item_counts")]
    items: BTreeMap<ItemId, u32>,
    #[serde(flatten)]
    equipment: Equipment,
    tactics: Vec<IfPresent<SuperId>>,
}

impl From<Hero> for SerializedHero {
    fn from(Hero { bars, skills, equipment, items, tactics, owned }: Hero) -> Self {
        Self {
            bars,
            skills,
            owned,
            items,
            equipment,
            tactics: tactics.into_iter().map(IfPresent).collect(),
        }
    }
}

impl TryFrom<SerializedHero> for Hero {
    type Error = StoreError;

    fn try_from(serialized: SerializedHero) -> Result<Self, StoreError> {
        let SerializedHero { bars, skills, owned, items, equipment, tactics } = serialized;
        let database: ContentDatabase = store::get_database();
        validate_bars(bars)?;
        require_in_range("unarmed", skills.unarmed, 1..=MAX_POINTS)?;
        let empty_tactics = vec![None; tactics.len().min(database.rules().max_tactic_slots)];
        let mut hero = Self {
            bars,
            skills,
            equipment: Equipment::default(),
            items,
            tactics: empty_tactics,
            owned,
        };

        let weapons = Slot::ALL.map(|slot| GearChange::Weapon(slot, equipment.weapon(slot)));
        let tactics = tactics.iter().enumerate().map(|(slot, id)| GearChange::Tactic(slot, id.0));
        let other_changes = [
            GearChange::Shield(equipment.shield),
            GearChange::Armour(equipment.armour),
            GearChange::Hands(equipment.hands),
        ];
        for change in weapons.into_iter().chain(tactics).chain(other_changes) {
            // Gear that no longer fits its slot, such as after a content change, stays in the pack.
            let error = hero.apply_gear_change(&database, change).err();
            let is_owned = !matches!(error, Some(ActionError::NotOwned | ActionError::NotLearned));
            require(is_owned, "owned", "without something that he has in use")?;
        }
        Ok(hero)
    }
}
