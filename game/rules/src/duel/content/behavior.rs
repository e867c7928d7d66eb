//! Enemy stance and move patterns.

use black_eye_content::Validator;
use serde::{Deserialize, Serialize};

use super::AttackId;
use crate::duel::{BarKind, Stance, Status};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "A: Deserialize<'de>"))]
pub struct Behavior<A = AttackId> {
    /// One step per round, looping.
    pub stances: Vec<StanceStep>,
    /// One step per round, looping. If empty, the enemy attacks at random.
    #[serde(default)]
    pub moves: Vec<Move<A>>,
    /// Chance, in percent, that the enemy hides its next move.
    #[serde(rename = "hides", default)]
    pub hide_chance: u32,
    /// Chance, in percent, that the shown attack differs from the actual one.
    #[serde(rename = "feints", default)]
    pub feint_chance: u32,
    /// At the start of a round, the first triggered override that defines a pattern replaces that
    /// pattern.
    #[serde(rename = "habits", default)]
    pub overrides: Vec<BehaviorOverride<A>>,
}

/// One step of a stance pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum StanceStep {
    Block,
    Dodge,
    Counter,
    /// The stance in which the hero ended the last round.
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move<A = AttackId> {
    /// One of the enemy's attacks or super strikes. A super strike with no uses left becomes a
    /// random attack.
    Use(A),
    Breather,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "A: Deserialize<'de>"))]
pub struct BehaviorOverride<A = AttackId> {
    pub when: Trigger,
    #[serde(default)]
    pub stances: Vec<StanceStep>,
    #[serde(default)]
    pub moves: Vec<Move<A>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trigger {
    /// The bar is below this percentage of its normal value.
    Below(BarKind, u32),
    /// The enemy has at least this many penalties.
    Penalties(usize),
    HeroHas(Status),
    /// No other enemy is standing.
    Alone,
}

impl StanceStep {
    pub(in crate::duel) fn resolve_stance(self, hero_stance: Stance) -> Stance {
        match self {
            Self::Block => Stance::Block,
            Self::Dodge => Stance::Dodge,
            Self::Counter => Stance::Counter,
            Self::Mirror => hero_stance,
        }
    }
}

impl Behavior<String> {
    /// `find` resolves the key of one of the enemy's attacks or super strikes.
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        find: impl Fn(&mut Validator, &str) -> AttackId,
    ) -> Behavior {
        let Self { stances, moves, hide_chance, feint_chance, overrides } = self;
        validator.require(!stances.is_empty(), "stances", "`stances` needs at least one step");
        validator.check_range("hides", hide_chance, 0..=100);
        validator.check_range("feints", feint_chance, 0..=100);
        let resolve_moves = |validator: &mut Validator, moves: Vec<Move<String>>| {
            let resolved = moves.into_iter().map(|step| match step {
                Move::Use(key) => Move::Use(find(validator, &key)),
                Move::Breather => Move::Breather,
            });
            resolved.collect()
        };
        let moves = resolve_moves(validator, moves);
        let overrides = overrides.into_iter().map(|BehaviorOverride { when, stances, moves }| {
            let is_empty = stances.is_empty() && moves.is_empty();
            validator.require(!is_empty, "when", "a habit needs `stances` or `moves`");
            if let Trigger::Below(_, percent) = when {
                validator.check_range("Below", percent, 1..=100);
            }
            BehaviorOverride { when, stances, moves: resolve_moves(validator, moves) }
        });
        Behavior { stances, moves, hide_chance, feint_chance, overrides: overrides.collect() }
    }
}
