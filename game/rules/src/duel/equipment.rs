//! The hero's equipped and wielded gear.

use black_eye_content::list_variants;
use serde::{Deserialize, Serialize};

use super::serialized::SerializedEquipment;
use super::{
    ActionError, ArmourId, ArmourTraits, ContentDatabase, GearRequirement, ShieldId, Size, WeaponId,
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum Slot {
    Back,
    RightHip,
    LeftHip,
    Bracer,
    Boot,
}

impl Slot {
    /// Ordered from largest to smallest.
    pub const ALL: [Self; 5] = list_variants();

    pub fn fits(self, size: Size) -> bool {
        match self {
            Self::Back => true,
            Self::RightHip | Self::LeftHip => size <= Size::Normal,
            Self::Bracer | Self::Boot => size == Size::Light,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Hand {
    Main,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum OffHand {
    Weapon(Slot),
    Shield,
}

/// A wielded weapon keeps its slot, and returns to it when sheathed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hands {
    pub main: Option<Slot>,
    pub off: Option<OffHand>,
}

impl Hands {
    pub(super) fn without(self, hand: Hand) -> Self {
        match hand {
            Hand::Main => Self { main: None, ..self },
            Hand::Off => Self { off: None, ..self },
        }
    }

    /// Returns whether changing from `before` needs more than sheathing.
    pub(super) fn requires_draw(self, before: Self) -> bool {
        (self.main.is_some() && self.main != before.main)
            || (self.off.is_some() && self.off != before.off)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "SerializedEquipment", from = "SerializedEquipment")]
pub struct Equipment {
    pub(super) slots: [Option<WeaponId>; Slot::ALL.len()],
    pub shield: Option<ShieldId>,
    pub armour: Option<ArmourId>,
    pub hands: Hands,
}

impl Equipment {
    pub fn weapon(&self, slot: Slot) -> Option<WeaponId> {
        self.slots[slot as usize]
    }

    pub fn find_slot(&self, weapon: WeaponId) -> Option<Slot> {
        Slot::ALL.into_iter().find(|&slot| self.weapon(slot) == Some(weapon))
    }

    pub fn main_weapon(&self) -> Option<WeaponId> {
        self.weapon(self.hands.main?)
    }

    pub fn off_weapon(&self) -> Option<WeaponId> {
        match self.hands.off? {
            OffHand::Weapon(slot) => self.weapon(slot),
            OffHand::Shield => None,
        }
    }

    pub fn shield_in_hand(&self) -> Option<ShieldId> {
        self.shield.filter(|_| self.hands.off == Some(OffHand::Shield))
    }

    /// Returns the armour's traits, or the unarmoured ones.
    pub fn get_armour_traits<'l>(&self, database: &'l ContentDatabase) -> &'l ArmourTraits {
        self.armour.map_or(&database.rules().unarmoured, |armour| &database[armour].traits)
    }

    /// Returns whether the wielded gear satisfies a super strike's `requirement`.
    pub fn meets_requirement(
        &self,
        database: &ContentDatabase,
        requirement: GearRequirement,
    ) -> bool {
        let main = self.main_weapon().map(|weapon| &database[weapon]);
        match requirement {
            GearRequirement::Nothing => true,
            GearRequirement::Weapon(damage_type) => {
                main.is_some_and(|weapon| weapon.damage_type == damage_type)
            }
            GearRequirement::Implement(size) => {
                main.is_some_and(|weapon| weapon.implement >= Some(size))
            }
            GearRequirement::TwoHanded => main.is_some_and(|weapon| weapon.two_handed),
            GearRequirement::TwoWeapons => main.is_some() && self.off_weapon().is_some(),
            GearRequirement::Shield => self.shield_in_hand().is_some(),
            GearRequirement::BareHands => main.is_none(),
        }
    }

    /// Lists every valid way to wield the equipped gear, including empty hands.
    pub fn list_grips(&self, database: &ContentDatabase) -> Vec<Hands> {
        let mains = Slot::ALL.map(Some).into_iter().chain([None]);
        let offs = Slot::ALL.map(OffHand::Weapon).into_iter().chain([OffHand::Shield]);
        let offs = offs.map(Some).chain([None]);
        let candidates = mains.flat_map(|main| offs.clone().map(move |off| Hands { main, off }));
        candidates.filter(|&hands| self.validate_grip(database, hands).is_ok()).collect()
    }

    pub(super) fn validate_grip(
        &self,
        database: &ContentDatabase,
        hands: Hands,
    ) -> Result<(), ActionError> {
        let weapon = |slot| self.weapon(slot).map(|id| &database[id]).ok_or(ActionError::EmptySlot);
        let main = hands.main.map(weapon).transpose()?;
        match hands.off {
            None => Ok(()),
            Some(_) if main.is_some_and(|weapon| weapon.two_handed) => Err(ActionError::TwoHanded),
            Some(OffHand::Shield) => self.shield.map(drop).ok_or(ActionError::EmptySlot),
            Some(OffHand::Weapon(slot)) if hands.main == Some(slot) => Err(ActionError::OneWeapon),
            Some(OffHand::Weapon(slot)) => {
                weapon(slot)?.off_hand.as_ref().map(drop).ok_or(ActionError::NotForOffHand)
            }
        }
    }

    /// Moves `weapon` into `slot`, and the slot's previous weapon to the pack. A wielded weapon
    /// stays wielded while equipped.
    pub(super) fn set_weapon(&mut self, slot: Slot, weapon: Option<WeaponId>) {
        let before = *self;
        if let Some(from) = weapon.and_then(|weapon| self.find_slot(weapon)) {
            self.slots[from as usize] = None;
        }
        self.slots[slot as usize] = weapon;
        self.hands.main = before.main_weapon().and_then(|held| self.find_slot(held));
        if let Some(held) = before.off_weapon() {
            self.hands.off = self.find_slot(held).map(OffHand::Weapon);
        }
    }
}
