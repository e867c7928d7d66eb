//! Ability definitions: cost, targeting and effects.

use black_eye_content::Validator;
use serde::Deserialize;

use super::classes::MAX_ACTION_POINTS;
use super::{MAX_AMOUNT, MAX_STEPS, Parameter, WALK_KEY};
use crate::skirmish::{Area, TargetHexes};

const MAX_EFFECTS: usize = 8;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub key: String,
    pub base: BaseAbility,
    /// In action points.
    pub cost: u32,
    /// Uses per skirmish. `None` if unlimited.
    pub charges: Option<u32>,
    pub target: Target,
    /// Maximum distance from the user to the target hex, in steps.
    pub range: u32,
    #[serde(default = "default_area")]
    pub area: Area,
    /// Added to the user's accuracy.
    #[serde(default)]
    pub accuracy: i32,
    /// Whether the shot may stray to a unit adjacent to its target.
    #[serde(default)]
    pub stray: bool,
    /// Whether an attack also hits allies in its area.
    #[serde(default)]
    pub friendly_fire: bool,
    /// A drink comes from the squad's shared stock, and any of its units may use it.
    #[serde(default)]
    pub drink: bool,
    pub effects: Vec<Effect>,
}

/// The basic ability whose rules another follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum BaseAbility {
    /// Moves the user to the target hex.
    Move,
    /// Rolls to hit enemies, and ignores cover.
    Melee,
    /// Rolls to hit enemies, is affected by cover, and cannot target adjacent hexes.
    Ranged,
    /// Affects the user's own side, with no roll.
    Defend,
}

/// What the target hex must contain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Target {
    Enemy,
    Ally,
    AllyOrSelf,
    Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    /// Immediate and permanent if `rounds` is `None`, otherwise timed. A timed health change
    /// repeats at the start of each of the target's turns.
    Change { parameter: Parameter, by: i32, rounds: Option<u32> },
    /// Moves the target away from the user until blocked.
    Push { steps: u32 },
    /// Before other effects, moves the user in a line up to the target unit or onto the target
    /// tile.
    Rush,
}

fn default_area() -> Area {
    Area::ONE_HEX
}

impl Ability {
    /// Returns whether the ability rolls to hit.
    pub fn is_attack(&self) -> bool {
        matches!(self.base, BaseAbility::Melee | BaseAbility::Ranged)
    }

    /// Returns the minimum distance from the user to the target hex, in steps.
    pub fn min_range(&self) -> u32 {
        match self.base {
            BaseAbility::Defend => 0,
            BaseAbility::Move | BaseAbility::Melee => 1,
            BaseAbility::Ranged => 2,
        }
    }

    /// Returns the immediate change to a target's health. Damage is negative.
    pub fn compute_health_change(&self) -> i32 {
        let immediate_changes = self.effects.iter().map(|effect| match *effect {
            Effect::Change { parameter: Parameter::Health, by, rounds: None } => by,
            _ => 0,
        });
        immediate_changes.sum()
    }

    pub fn has_rush(&self) -> bool {
        self.effects.contains(&Effect::Rush)
    }

    /// Returns the distance in steps, or 0 if the ability does not push.
    pub fn get_push_distance(&self) -> u32 {
        let steps = |effect: &Effect| if let Effect::Push { steps } = *effect { steps } else { 0 };
        self.effects.iter().map(steps).sum()
    }

    pub(super) fn validated(self, validator: &mut Validator) -> Self {
        validator.check_range("cost", self.cost, 1..=MAX_ACTION_POINTS);
        validator.check_range("charges", self.charges.unwrap_or(1), 1..=99);
        validator.check_range("accuracy", self.accuracy, -100..=100);
        let is_counted_twice = self.drink && self.charges.is_some();
        validator.require(
            !is_counted_twice,
            "charges",
            "a `drink` has no `charges`: a satchel counts it",
        );
        if self.key == WALK_KEY {
            let is_plain = self.base == BaseAbility::Move && self.charges.is_none();
            let message = "`move` is based on `Move`, and has no charges or effects";
            validator.require(is_plain && self.effects.is_empty(), "key", message);
        } else {
            validator.check_range("range", self.range, self.min_range()..=MAX_STEPS);
            self.validate_targeting(validator);
            self.validate_effects(validator);
        }
        self
    }

    fn validate_targeting(&self, validator: &mut Validator) {
        let is_compatible = match self.base {
            BaseAbility::Move => self.target == Target::Tile,
            BaseAbility::Melee | BaseAbility::Ranged => {
                matches!(self.target, Target::Enemy | Target::Tile)
            }
            BaseAbility::Defend => self.target != Target::Enemy,
        };
        validator.require(is_compatible, "target", "this `target` does not suit the `base`");
        if let Area::Hex { picks } = self.area {
            validator.check_range("picks", picks as usize, 1..=TargetHexes::MAX_COUNT);
            let picks_units = picks <= 1 || self.target != Target::Tile;
            validator.require(picks_units, "picks", "only units can be picked several at a time");
        } else {
            validator.check_range(
                "size",
                self.area.size(),
                self.area.is_directed().into()..=MAX_STEPS,
            );
        }
        let is_shot = self.base == BaseAbility::Ranged && matches!(self.area, Area::Hex { .. });
        validator.require(
            is_shot || !self.stray,
            "stray",
            "only a `Ranged` shot at a `Hex` can stray",
        );
    }

    fn validate_effects(&self, validator: &mut Validator) {
        validator.check_range("effects", self.effects.len(), 1..=MAX_EFFECTS);
        let has_required_rush = self.base != BaseAbility::Move || self.has_rush();
        validator.require(
            has_required_rush,
            "effects",
            "an ability based on `Move` needs a `Rush`",
        );
        for effect in &self.effects {
            match *effect {
                Effect::Change { by, rounds, .. } => {
                    validator.check_range("by", by, -MAX_AMOUNT..=MAX_AMOUNT);
                    validator.check_range("rounds", rounds.unwrap_or(1), 1..=99);
                }
                Effect::Push { steps } => validator.check_range("steps", steps, 1..=MAX_STEPS),
                Effect::Rush => {
                    let has_single_target =
                        self.area.max_targets() == 1 && !self.area.is_directed();
                    validator.require(
                        has_single_target,
                        "Rush",
                        "a `Rush` needs one hex to run to",
                    );
                }
            }
        }
    }
}
