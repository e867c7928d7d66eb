//! Loads and validates the content files, and resolves keys to IDs.
//!
//! An entry that references others is generic over the reference type: it is parsed with `String`
//! keys, and `resolve_keys` converts it to IDs.

use std::sync::Arc;

use black_eye_content::{Assets, LoadErrors};

use super::{
    ContentDatabase, ContentTables, Crystal, CrystalId, Encounter, EncounterId, Enemy, EnemyId,
    Gear, GearId, Item, ItemId, Member, MemberId, Rules, Skill, SkillId,
};
use crate::RulesData;
use crate::content_table::{UnparsedTable, load_single_value, open_file};

const FILES: [&str; 8] = [
    "battle/rules.ron",
    "battle/skills.ron",
    "battle/items.ron",
    "battle/gear.ron",
    "battle/crystals.ron",
    "battle/members.ron",
    "battle/enemies.ron",
    "battle/encounters.ron",
];

impl RulesData for ContentDatabase {
    const FILES: &[&str] = &FILES;

    fn from_assets(assets: &Assets) -> Result<Self, LoadErrors> {
        let mut errors = LoadErrors::default();
        let [rules, skills, items, gear, crystals, members, enemies, encounters] =
            FILES.map(|path| open_file(assets, path));
        let rules = load_single_value(rules, Rules::validate, &mut errors);
        let skills = UnparsedTable::new("skill", SkillId, skills, &mut errors);
        let items = UnparsedTable::new("item", ItemId, items, &mut errors);
        let gear = UnparsedTable::new("gear", GearId, gear, &mut errors);
        let crystals = UnparsedTable::new("crystal", CrystalId, crystals, &mut errors);
        let members = UnparsedTable::new("member", MemberId, members, &mut errors);
        let enemies = UnparsedTable::new("enemy", EnemyId, enemies, &mut errors);
        let encounters = UnparsedTable::new("encounter", EncounterId, encounters, &mut errors);
        // Stops if a file failed to parse: every reference to its entries would report a spurious
        // error.
        let Some(rules) = rules.filter(|_| errors.is_empty()) else { return Err(errors) };

        let errors = &mut errors;
        let hero =
            members.file.run_check(errors, |validator| members.resolve_key(validator, "hero"));
        let tables = ContentTables {
            rules,
            hero,
            skills: skills.parse_entries(errors, Skill::validated),
            items: items.parse_entries(errors, Item::validated),
            gear: gear.parse_entries(errors, Gear::validated),
            crystals: crystals.parse_entries(errors, |raw: Crystal<_>, validator| {
                raw.resolve_keys(validator, &skills)
            }),
            members: members.parse_entries(errors, |raw: Member<_, _>, validator| {
                raw.resolve_keys(validator, &skills, &gear)
            }),
            enemies: enemies.parse_entries(errors, |raw: Enemy<_, _>, validator| {
                raw.resolve_keys(validator, &skills, &items)
            }),
            encounters: encounters.parse_entries(errors, |raw: Encounter<_, _>, validator| {
                raw.resolve_keys(validator, &members, &enemies)
            }),
        };
        // IDs are valid indices only if every entry loaded.
        if errors.is_empty() {
            validate_starting_loadout(&tables, &crystals, &members, errors);
        }
        std::mem::take(errors).into_result(Self(Arc::new(tables)))
    }
}

/// Checks that a level 1 party has a crystal, and a weapon and armour for each member.
fn validate_starting_loadout(
    tables: &ContentTables,
    crystals: &UnparsedTable<CrystalId>,
    members: &UnparsedTable<MemberId>,
    errors: &mut LoadErrors,
) {
    if !tables.crystals.iter().any(|crystal| crystal.level == 1) {
        let message = "one crystal must be of level 1";
        crystals.file.run_check(errors, |validator| validator.add_error_at_token("level", message));
    }
    for (member, source) in tables.members.iter().zip(&members.entries) {
        let gear = member.gear.iter().map(|gear| &tables.gear[gear.index()]);
        let has_starting_gear =
            |is_weapon| gear.clone().any(|gear| gear.level == 1 && gear.is_weapon() == is_weapon);
        if !has_starting_gear(true) || !has_starting_gear(false) {
            let message = "`gear` needs a weapon and an armour of level 1";
            source.run_check(errors, |validator| validator.add_error_at_token("gear", message));
        }
    }
}
