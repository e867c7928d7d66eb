//! Unit class definitions.

use black_eye_content::{Validator, list_variants};
use serde::{Deserialize, Serialize};

use super::{AbilityId, MAX_AMOUNT, MAX_STEPS, WALK_KEY};
use crate::content_table::UnparsedTable;
use crate::skirmish::TimedEffect;
use crate::skirmish::ai::Temperament;

pub(in crate::skirmish) const MAX_ACTION_POINTS: u32 = 6;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class<A = AbilityId> {
    pub key: String,
    pub stats: Stats,
    /// Minimum and maximum initiative roll.
    pub initiative: (u32, u32),
    pub abilities: Vec<A>,
    pub(in crate::skirmish) temperament: Temperament,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    /// Maximum health.
    pub health: u32,
    /// Per turn.
    pub action_points: u32,
    /// Movement points granted by one move.
    pub movement: u32,
    pub accuracy: i32,
    pub evasion: i32,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Parameter {
    Health,
    ActionPoints,
    Movement,
    Accuracy,
    Evasion,
}

impl Class<String> {
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        abilities: &UnparsedTable<AbilityId>,
    ) -> Class {
        let Self { key, stats, initiative, abilities: keys, temperament } = self;
        validator.check_range("health", stats.health, 1..=MAX_AMOUNT.cast_unsigned());
        validator.check_range("action_points", stats.action_points, 1..=MAX_ACTION_POINTS);
        validator.check_range("movement", stats.movement, 1..=MAX_STEPS);
        validator.check_range("accuracy", stats.accuracy, 0..=MAX_AMOUNT);
        validator.check_range("evasion", stats.evasion, 0..=MAX_AMOUNT);
        let is_ordered = initiative.0 <= initiative.1;
        validator.require(
            is_ordered,
            "initiative",
            "`initiative` is the least roll, then the most",
        );
        for (index, key) in keys.iter().enumerate() {
            let is_new = key != WALK_KEY && !keys[..index].contains(key);
            validator.require(is_new, "abilities", &format!("the class has `{key}` already"));
        }
        temperament.validate(validator);
        Class {
            key,
            stats,
            initiative,
            abilities: abilities.resolve_all(validator, &keys),
            temperament,
        }
    }
}

impl Stats {
    /// Never changes maximum health.
    pub(in crate::skirmish) fn with_change(mut self, parameter: Parameter, by: i32) -> Self {
        let add_clamped = |value: u32, max: u32| value.saturating_add_signed(by).min(max);
        match parameter {
            Parameter::Health => {}
            Parameter::ActionPoints => {
                self.action_points = add_clamped(self.action_points, MAX_ACTION_POINTS);
            }
            Parameter::Movement => self.movement = add_clamped(self.movement, MAX_STEPS),
            Parameter::Accuracy => self.accuracy += by,
            Parameter::Evasion => self.evasion += by,
        }
        self
    }

    pub(in crate::skirmish) fn with_effects<'a>(
        self,
        effects: impl IntoIterator<Item = &'a TimedEffect>,
    ) -> Self {
        effects
            .into_iter()
            .fold(self, |stats, effect| stats.with_change(effect.parameter, effect.by))
    }
}

impl Parameter {
    pub const ALL: [Self; 5] = list_variants();

    pub fn key(self) -> &'static str {
        self.into()
    }
}
