//! Gear screen entries: each slot, and the options for it.

use black_eye_rules::duel::{GearChange, Hero, LocalizedMessage, OwnableId, RunAction, Slot};

use super::{MenuEntry, Screen, ScreenCommand};
use crate::text_formatter::TextFormatter;

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::VariantNames)]
pub(crate) enum GearSlot {
    Hands,
    Slot(Slot),
    Shield,
    Armour,
    Tactic(usize),
}

impl GearSlot {
    fn format_name(self, formatter: TextFormatter) -> String {
        match self {
            Self::Slot(slot) => formatter.format_key("slot", slot),
            Self::Tactic(slot) => {
                formatter.text.format_with_arg("place-Tactic", "number", slot + 1)
            }
            _ => formatter.text.get(&format!("place-{self}")),
        }
    }

    fn get_equipped(self, hero: &Hero) -> Option<OwnableId> {
        let equipment = hero.equipment();
        match self {
            Self::Hands => equipment.main_weapon().map(OwnableId::Weapon),
            Self::Slot(slot) => equipment.weapon(slot).map(OwnableId::Weapon),
            Self::Shield => equipment.shield.map(OwnableId::Shield),
            Self::Armour => equipment.armour.map(OwnableId::Armour),
            Self::Tactic(slot) => hero.tactics()[slot].map(OwnableId::Super),
        }
    }

    /// Returns the change that equips `ownable` here, or empties the slot for `None`. Returns
    /// `None` if `ownable` is of another kind.
    fn create_change(self, ownable: Option<OwnableId>) -> Option<GearChange> {
        Some(match (self, ownable) {
            (Self::Slot(slot), Some(OwnableId::Weapon(weapon))) => {
                GearChange::Weapon(slot, Some(weapon))
            }
            (Self::Slot(slot), None) => GearChange::Weapon(slot, None),
            (Self::Shield, Some(OwnableId::Shield(shield))) => GearChange::Shield(Some(shield)),
            (Self::Shield, None) => GearChange::Shield(None),
            (Self::Armour, Some(OwnableId::Armour(armour))) => GearChange::Armour(Some(armour)),
            (Self::Armour, None) => GearChange::Armour(None),
            (Self::Tactic(slot), Some(OwnableId::Super(strike))) => {
                GearChange::Tactic(slot, Some(strike))
            }
            (Self::Tactic(slot), None) => GearChange::Tactic(slot, None),
            _ => return None,
        })
    }

    /// Returns the name and description lines of `ownable` in this slot, or of the empty slot.
    fn describe(
        self,
        ownable: Option<OwnableId>,
        formatter: TextFormatter,
    ) -> (String, Vec<String>) {
        match (self, ownable) {
            (_, Some(ownable)) => {
                (formatter.format_ownable(ownable), formatter.describe_ownable(ownable))
            }
            (Self::Armour, None) => {
                let traits =
                    LocalizedMessage::describe_traits(&formatter.database.rules().unarmoured);
                (
                    formatter.format_message(LocalizedMessage::new("unarmoured")),
                    traits.into_iter().map(|message| formatter.format_message(message)).collect(),
                )
            }
            (Self::Slot(slot), None) => (
                formatter.text.get("place-empty"),
                vec![formatter.text.format_with_arg("place-fits", "slot", slot.to_string())],
            ),
            (_, None) => (formatter.text.get("place-empty"), Vec::new()),
        }
    }
}

pub(super) fn build_slot_entries(hero: &Hero, formatter: TextFormatter) -> Vec<MenuEntry> {
    let gear_slots = [GearSlot::Hands]
        .into_iter()
        .chain(Slot::ALL.map(GearSlot::Slot))
        .chain([GearSlot::Shield, GearSlot::Armour])
        .chain((0..hero.tactics().len()).map(GearSlot::Tactic));
    let create_entry = |gear_slot: GearSlot| {
        let (name, notes) = gear_slot.describe(gear_slot.get_equipped(hero), formatter);
        let name = if gear_slot == GearSlot::Hands {
            formatter
                .format_message(LocalizedMessage::from_hands(formatter.database, hero.equipment()))
        } else {
            name
        };
        MenuEntry::new(
            gear_slot.format_name(formatter),
            format!("{name} ▸"),
            notes,
            ScreenCommand::Open(Screen::SlotOptions(gear_slot)),
        )
    };
    gear_slots.map(create_entry).collect()
}

/// Lists only the options that the rules allow.
pub(super) fn build_option_entries(
    gear_slot: GearSlot,
    hero: &Hero,
    formatter: TextFormatter,
) -> Vec<MenuEntry> {
    let database = formatter.database;
    let create_entry = |(name, notes), is_equipped: bool, change| {
        MenuEntry::new(
            name,
            if is_equipped { "✔" } else { "" },
            notes,
            ScreenCommand::Act(RunAction::Gear(change)),
        )
    };
    if gear_slot == GearSlot::Hands {
        let grips = hero.equipment().list_grips(database).into_iter().map(|hands| {
            let mut equipment = *hero.equipment();
            equipment.hands = hands;
            let notes = equipment
                .main_weapon()
                .map(|weapon| formatter.describe_ownable(OwnableId::Weapon(weapon)))
                .unwrap_or_default();
            create_entry(
                (
                    formatter.format_message(LocalizedMessage::from_hands(database, &equipment)),
                    notes,
                ),
                hands == hero.equipment().hands,
                GearChange::Hands(hands),
            )
        });
        return grips.collect();
    }
    let ownables = hero
        .iter_owned()
        .map(Some)
        .chain([None])
        .filter_map(|ownable| Some((ownable, gear_slot.create_change(ownable)?)));
    let allowed =
        ownables.filter(|&(_, change)| hero.clone().apply_gear_change(database, change).is_ok());
    allowed
        .map(|(ownable, change)| {
            create_entry(
                gear_slot.describe(ownable, formatter),
                ownable == gear_slot.get_equipped(hero),
                change,
            )
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use black_eye_common::testing::assert_variant_messages;

    use super::*;

    #[test]
    fn every_variant_has_message() {
        assert_variant_messages::<GearSlot>("place-{}", &["Slot"]);
    }
}
