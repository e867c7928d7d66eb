//! Loads and validates the content files, and resolves keys to IDs.
//!
//! An entry that references others is generic over the reference type: it is parsed with keys, and
//! `resolve_keys` converts it to IDs.

use std::sync::Arc;

use black_eye_content::{Assets, LoadErrors};

use super::hero_effects::OwnableTables;
use super::{
    Armour, ArmourId, ContentDatabase, ContentTables, Encounter, EncounterId, Enemy, EnemyId,
    Floor, FloorId, Item, ItemId, RoomEvent, RoomEventId, Rules, Shield, ShieldId, StartingHero,
    SuperId, SuperStrike, Weapon, WeaponId,
};
use crate::RulesData;
use crate::content_table::{UnparsedTable, load_single_value, open_file};

const FILES: [&str; 11] = [
    "duel/rules.ron",
    "duel/hero.ron",
    "duel/weapons.ron",
    "duel/shields.ron",
    "duel/armours.ron",
    "duel/items.ron",
    "duel/supers.ron",
    "duel/enemies.ron",
    "duel/encounters.ron",
    "duel/events.ron",
    "duel/floors.ron",
];

impl RulesData for ContentDatabase {
    const FILES: &[&str] = &FILES;

    fn from_assets(assets: &Assets) -> Result<Self, LoadErrors> {
        let mut errors = LoadErrors::default();
        let tables = ContentTables::load(assets, &mut errors);
        tables.filter(|_| errors.is_empty()).map(|tables| Self(Arc::new(tables))).ok_or(errors)
    }
}

impl ContentTables {
    fn load(assets: &Assets, errors: &mut LoadErrors) -> Option<Self> {
        let [
            rules,
            hero,
            weapons,
            shields,
            armours,
            items,
            supers,
            enemies,
            encounters,
            events,
            floors,
        ] = FILES.map(|path| open_file(assets, path));
        let rules = load_single_value(rules, Rules::validate, errors);
        let start: Option<StartingHero<_>> = load_single_value(hero.clone(), |_, _| {}, errors);
        let ownables = OwnableTables {
            weapons: UnparsedTable::new("weapon", WeaponId, weapons, errors),
            shields: UnparsedTable::new("shield", ShieldId, shields, errors),
            armours: UnparsedTable::new("armour", ArmourId, armours, errors),
            items: UnparsedTable::new("item", ItemId, items, errors),
            supers: UnparsedTable::new("super strike", SuperId, supers, errors),
        };
        let enemies = UnparsedTable::new("enemy", EnemyId, enemies, errors);
        let encounters = UnparsedTable::new("encounter", EncounterId, encounters, errors);
        let events = UnparsedTable::new("event", RoomEventId, events, errors);
        let floors = UnparsedTable::new("floor", FloorId, floors, errors);
        // Stops if a file failed to parse: every reference to its entries would report a spurious
        // error.
        let (rules, start) = rules.zip(start).filter(|_| errors.is_empty())?;

        let tables = Self {
            starting_hero: hero
                .ok()?
                .run_check(errors, |validator| start.resolve_keys(validator, &rules, &ownables)),
            weapons: ownables.weapons.parse_entries(errors, Weapon::validated),
            shields: ownables.shields.parse_entries(errors, Shield::validated),
            armours: ownables.armours.parse_entries(errors, Armour::validated),
            items: ownables.items.parse_entries(errors, Item::validated),
            supers: ownables.supers.parse_entries(errors, SuperStrike::validated),
            enemies: enemies.parse_entries(errors, |raw: Enemy<_, _>, validator| {
                let id = enemies.resolve_key(validator, &raw.key);
                raw.resolve_keys(validator, id, &ownables.supers)
            }),
            encounters: encounters.parse_entries(errors, |raw: Encounter<_, _>, validator| {
                raw.resolve_keys(validator, &rules, &floors, &enemies)
            }),
            room_events: events.parse_entries(errors, |raw: RoomEvent<_>, validator| {
                raw.resolve_keys(validator, &ownables)
            }),
            floors: floors.parse_entries(errors, |raw: Floor<_, _>, validator| {
                raw.resolve_keys(validator, &ownables, &events)
            }),
            rules,
        };
        // IDs are valid indices only if every entry loaded.
        if errors.is_empty() {
            tables.validate_fight_rooms(&floors, errors);
        }
        Some(tables)
    }

    /// Checks that every kind of fight room on a floor has an encounter.
    fn validate_fight_rooms(&self, floors: &UnparsedTable<FloorId>, errors: &mut LoadErrors) {
        for (index, (floor, source)) in self.floors.iter().zip(&floors.entries).enumerate() {
            let floor_encounters = self.encounters.iter().filter(|it| it.floor.index() == index);
            let mut fights = floor.rows.iter().flatten().filter(|kind| kind.is_fight());
            if let Some(kind) =
                fights.find(|&&kind| !floor_encounters.clone().any(|it| it.room == kind))
            {
                let message = format!("no encounter of this floor has `room: {kind}`");
                source.run_check(errors, |validator| {
                    validator.add_error_at_token(&kind.to_string(), message)
                });
            }
        }
    }
}
