//! Skirmish content, loaded from `assets/skirmish/`.

mod abilities;
mod classes;
mod rules;

use std::sync::Arc;

use black_eye_content::{Assets, LoadErrors};

use super::ai::AiConfig;
use super::{TimedEffect, UnitId};
use crate::RulesData;
use crate::content_table::{UnparsedTable, define_content_id, load_single_value, open_file};

pub use abilities::{Ability, BaseAbility, Effect, Target};
pub(super) use classes::MAX_ACTION_POINTS;
pub use classes::{Class, Parameter, Stats};
pub use rules::{Rules, Terrain};

/// Upper limits for amounts, and for distances in steps, in content.
pub(super) const MAX_AMOUNT: i32 = 999;
pub(super) const MAX_STEPS: u32 = 12;

/// The key of [`ContentDatabase::walk_ability`].
const WALK_KEY: &str = "move";

/// All skirmish content. Clones share the same tables.
#[derive(Clone, Debug)]
pub struct ContentDatabase(Arc<ContentTables>);

#[derive(Debug)]
struct ContentTables {
    rules: Rules,
    ai_config: AiConfig,
    walk_ability: AbilityId,
    abilities: Vec<Ability>,
    classes: Vec<Class>,
}

define_content_id!(AbilityId, Ability, abilities, find_ability);
define_content_id!(ClassId, Class, classes, find_class);

const FILES: [&str; 4] = [
    "skirmish/rules.ron",
    "skirmish/abilities.ron",
    "skirmish/classes.ron",
    "skirmish/tactics.ron",
];

impl RulesData for ContentDatabase {
    const FILES: &[&str] = &FILES;

    fn from_assets(assets: &Assets) -> Result<Self, LoadErrors> {
        let mut errors = LoadErrors::default();
        let [rules, abilities, classes, ai_config] = FILES.map(|path| open_file(assets, path));
        let rules = load_single_value(rules, Rules::validate, &mut errors);
        let ai_config = load_single_value(ai_config, AiConfig::validate, &mut errors);
        let abilities = UnparsedTable::new("ability", AbilityId, abilities, &mut errors);
        let classes = UnparsedTable::new("class", ClassId, classes, &mut errors);
        // Stops if a file failed to parse: every reference to its entries would report a spurious
        // error.
        let Some((rules, ai_config)) = rules.zip(ai_config).filter(|_| errors.is_empty()) else {
            return Err(errors);
        };

        let walk_ability = abilities
            .file
            .run_check(&mut errors, |validator| abilities.resolve_key(validator, WALK_KEY));
        let tables = ContentTables {
            rules,
            ai_config,
            walk_ability,
            abilities: abilities.parse_entries(&mut errors, Ability::validated),
            classes: classes.parse_entries(&mut errors, |raw: Class<_>, validator| {
                raw.resolve_keys(validator, &abilities)
            }),
        };
        errors.into_result(Self(Arc::new(tables)))
    }
}

impl ContentDatabase {
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// Yields the timed effects that `ability` applies when `source` uses it in `round`.
    pub fn iter_timed_effects(
        &self,
        ability: AbilityId,
        source: UnitId,
        round: u32,
    ) -> impl Iterator<Item = TimedEffect> {
        self[ability].effects.iter().filter_map(move |effect| match *effect {
            Effect::Change { parameter, by, rounds: Some(rounds) } => {
                Some(TimedEffect { ability, parameter, by, source, end_round: round + rounds })
            }
            _ => None,
        })
    }

    pub(super) fn ai_config(&self) -> &AiConfig {
        &self.0.ai_config
    }

    /// Returns the ability that every unit has implicitly. `Action::Move` pays its cost.
    pub fn walk_ability(&self) -> AbilityId {
        self.0.walk_ability
    }
}
