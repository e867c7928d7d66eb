//! The hero's persistent state between duels: bars, skills and inventory.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::serialized::SerializedHero;
use super::{
    ActionError, Amounts, ArmourId, BarKind, Bars, ContentDatabase, Equipment, FloorId, Hands,
    HeroEffect, ItemId, OffHand, OwnableId, Rest, ShieldId, Slot, SuperId, WeaponId,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "SerializedHero", try_from = "SerializedHero")]
pub struct Hero {
    pub(super) bars: Bars,
    pub(super) skills: Skills,
    #[serde(rename = "kit")]
    pub(super) equipment: Equipment,
    pub(super) items: BTreeMap<ItemId, u32>,
    pub(super) tactics: Vec<Option<SuperId>>,
    /// All gear, equipped or not, and super strikes.
    pub(super) owned: BTreeSet<OwnableId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Skills {
    /// Base damage of secondary attacks.
    pub unarmed: u32,
    /// Added to the duration of bonuses gained by attacks.
    pub bonus_rounds: u8,
    /// Added to the duration of penalties inflicted by attacks.
    pub penalty_rounds: u8,
}

/// A gear screen operation. `None` empties a slot, and displaced gear returns to the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum GearChange {
    /// Moves the weapon from the pack or from another slot.
    Weapon(Slot, Option<WeaponId>),
    Shield(Option<ShieldId>),
    Armour(Option<ArmourId>),
    Hands(Hands),
    /// The same super strike may occupy several slots.
    Tactic(usize, Option<SuperId>),
}

impl Hero {
    /// Creates the hero at the start of a run.
    pub fn new(database: &ContentDatabase) -> Self {
        let starting_hero = database.starting_hero();
        let mut hero = Self {
            bars: Bars::full(starting_hero.bars),
            skills: Skills { unarmed: starting_hero.unarmed, ..Skills::default() },
            equipment: Equipment::default(),
            items: BTreeMap::new(),
            tactics: vec![None; starting_hero.tactic_slots],
            owned: BTreeSet::new(),
        };
        for &hero_effect in starting_hero.effects.iter() {
            hero.apply_effect(database, hero_effect);
        }
        hero
    }

    /// Creates a rested hero with the typical gains at the middle of `floor`.
    pub fn typical_for_floor(database: &ContentDatabase, floor: FloorId) -> Self {
        let mut hero = Self::new(database);
        let hero_effects =
            database.floors().take(floor.index() + 1).flat_map(|(_, it)| &it.typical_gains);
        for &hero_effect in hero_effects {
            hero.apply_effect(database, hero_effect);
        }
        hero
    }

    /// Grants every weapon, shield, armour and super strike, for a single duel with custom gear.
    pub fn unlock_all(&mut self, database: &ContentDatabase) {
        self.owned.extend(database.weapons().map(|(id, _)| OwnableId::Weapon(id)));
        self.owned.extend(database.shields().map(|(id, _)| OwnableId::Shield(id)));
        self.owned.extend(database.armours().map(|(id, _)| OwnableId::Armour(id)));
        self.owned.extend(database.supers().map(|(id, _)| OwnableId::Super(id)));
    }

    pub fn bars(&self) -> &Bars {
        &self.bars
    }

    pub fn skills(&self) -> Skills {
        self.skills
    }

    pub fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    pub fn tactics(&self) -> &[Option<SuperId>] {
        &self.tactics
    }

    pub fn iter_items(&self) -> impl Iterator<Item = (ItemId, u32)> {
        self.items.iter().map(|(&item, &count)| (item, count))
    }

    /// Yields all weapons, shields, armours and super strikes, in that order, equipped or not.
    pub fn iter_owned(&self) -> impl Iterator<Item = OwnableId> {
        self.owned.iter().copied()
    }

    /// Yields all owned weapons, equipped or not.
    pub fn iter_weapons(&self) -> impl Iterator<Item = WeaponId> {
        self.iter_owned()
            .filter_map(|ownable| if let OwnableId::Weapon(id) = ownable { Some(id) } else { None })
    }

    /// Yields the owned gear that is not equipped.
    pub fn iter_unequipped(&self) -> impl Iterator<Item = OwnableId> {
        self.iter_owned().filter(|&ownable| match ownable {
            OwnableId::Weapon(weapon) => self.equipment.find_slot(weapon).is_none(),
            OwnableId::Shield(shield) => self.equipment.shield != Some(shield),
            OwnableId::Armour(armour) => self.equipment.armour != Some(armour),
            OwnableId::Item(_) | OwnableId::Super(_) => false,
        })
    }

    pub fn iter_super_strikes(&self) -> impl Iterator<Item = SuperId> {
        self.iter_owned()
            .filter_map(|ownable| if let OwnableId::Super(id) = ownable { Some(id) } else { None })
    }

    /// Leaves the hero unchanged on error.
    pub fn apply_gear_change(
        &mut self,
        database: &ContentDatabase,
        change: GearChange,
    ) -> Result<(), ActionError> {
        match change {
            GearChange::Weapon(slot, weapon) => {
                self.require_owned(weapon.map(OwnableId::Weapon))?;
                if weapon.is_some_and(|weapon| !slot.fits(database[weapon].size)) {
                    return Err(ActionError::TooBig);
                }
                self.equipment.set_weapon(slot, weapon);
            }
            GearChange::Shield(shield) => {
                self.require_owned(shield.map(OwnableId::Shield))?;
                self.equipment.shield = shield;
                self.equipment.hands.off.take_if(|off| *off == OffHand::Shield && shield.is_none());
            }
            GearChange::Armour(armour) => {
                self.require_owned(armour.map(OwnableId::Armour))?;
                self.equipment.armour = armour;
            }
            GearChange::Hands(hands) => {
                self.equipment.validate_grip(database, hands)?;
                self.equipment.hands = hands;
            }
            GearChange::Tactic(slot, strike) => {
                self.require_owned(strike.map(OwnableId::Super))
                    .map_err(|_| ActionError::NotLearned)?;
                *self.tactics.get_mut(slot).ok_or(ActionError::NoTacticSlot)? = strike;
            }
        }
        Ok(())
    }

    fn require_owned(&self, ownable: Option<OwnableId>) -> Result<(), ActionError> {
        ownable
            .is_none_or(|ownable| self.owned.contains(&ownable))
            .then_some(())
            .ok_or(ActionError::NotOwned)
    }

    /// Returns `false` for an ownable already owned, and for a tactic slot beyond the maximum.
    pub(super) fn can_receive(&self, database: &ContentDatabase, hero_effect: HeroEffect) -> bool {
        match hero_effect {
            HeroEffect::Get(ownable) => !self.owned.contains(&ownable),
            HeroEffect::TacticSlot => self.tactics.len() < database.rules().max_tactic_slots,
            _ => true,
        }
    }

    /// New gear and super strikes fill a free slot, if any, and an empty hand.
    pub fn apply_effect(&mut self, database: &ContentDatabase, hero_effect: HeroEffect) {
        if !self.can_receive(database, hero_effect) {
            return;
        }
        let Self { bars, skills, .. } = self;
        match hero_effect {
            HeroEffect::Get(ownable) => self.acquire(database, ownable),
            HeroEffect::ExtendBar(kind, amount) => {
                bars[kind].normal = bars[kind].normal.saturating_add(amount);
                bars[kind].current = bars[kind].current.saturating_add(amount);
            }
            HeroEffect::BonusRounds(amount) => {
                skills.bonus_rounds = skills.bonus_rounds.saturating_add(amount)
            }
            HeroEffect::PenaltyRounds(amount) => {
                skills.penalty_rounds = skills.penalty_rounds.saturating_add(amount);
            }
            HeroEffect::Unarmed(amount) => skills.unarmed = skills.unarmed.saturating_add(amount),
            HeroEffect::TacticSlot => self.tactics.push(None),
            HeroEffect::Restore(amounts) => bars.restore(amounts),
            HeroEffect::Hurt(damage) => {
                bars.apply_damage(Amounts::from_fn(|kind| {
                    damage[kind].min(bars[kind].current.saturating_sub(1))
                }));
            }
            HeroEffect::Rest(rest) => {
                let highest = if rest == Rest::Long { BarKind::Health } else { BarKind::Stamina };
                for kind in BarKind::ALL.into_iter().filter(|&kind| kind >= highest) {
                    bars[kind].current = bars[kind].normal;
                }
            }
        }
    }

    fn acquire(&mut self, database: &ContentDatabase, ownable: OwnableId) {
        let equipment = &mut self.equipment;
        let mut hands = equipment.hands;
        match ownable {
            OwnableId::Item(item) => return *self.items.entry(item).or_default() += 1,
            OwnableId::Weapon(weapon) => {
                let free = |slot: &Slot| equipment.weapon(*slot).is_none();
                let mut fitting = Slot::ALL.into_iter().filter(|it| it.fits(database[weapon].size));
                if let Some(smallest_slot) = fitting.rfind(free) {
                    equipment.set_weapon(smallest_slot, Some(weapon));
                    hands.main.get_or_insert(smallest_slot);
                }
            }
            OwnableId::Shield(shield) => {
                equipment.shield.get_or_insert(shield);
                hands.off.get_or_insert(OffHand::Shield);
            }
            OwnableId::Armour(armour) => _ = equipment.armour.get_or_insert(armour),
            OwnableId::Super(strike) => {
                if let Some(free) = self.tactics.iter_mut().find(|slot| slot.is_none()) {
                    *free = Some(strike);
                }
            }
        }
        if equipment.validate_grip(database, hands).is_ok() {
            equipment.hands = hands;
        }
        self.owned.insert(ownable);
    }
}

/// Decrements the count of `used`, removing the entry at 0.
pub(super) fn consume_item(items: &mut BTreeMap<ItemId, u32>, used: ItemId) {
    items.retain(|&item, count| {
        *count -= u32::from(item == used);
        *count > 0
    });
}
