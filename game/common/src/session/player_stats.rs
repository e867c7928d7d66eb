//! Statistics of the player's side in one fight. They drive the tutorial and the advice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// `lessons.ron` references these by name, and documents which fight kind records which.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum PlayerStat {
    // Time counters.
    Second,
    Turn,

    // Event counters.
    Attack,
    Guard,
    Item,
    Move,
    Skill,

    Look,
    Jab,
    HeavyBlow,
    Kick,
    Parry,
    Dodge,
    Throw,
    Drink,
    Meal,
    Blackout,
    Foreseen,
    BlowTaken,

    WeaknessHit,
    Resisted,
    Healing,
    CrystalSwap,
    TeamAttack,

    LongShot,
    FromHighGround,
    FriendlyFire,
    FlagReached,

    StanceChange,
    Bonus,
    Penalty,
    Match,
    Eightfold,
    DoubleTaken,
    Breather,
    PawnKilled,

    // States, which have a count of 1 while they hold.
    Sacked,
    Hurt,
    Analysing,
    CrystalAtHand,
    TeamAttackOffered,
    ShowingReach,
    Outflagged,
    Penalised,
    FacingPawn,
    Outnumbered,
    Retargeted,
    ItemAtHand,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerStats(BTreeMap<PlayerStat, u32>);

impl PlayerStats {
    pub fn count(&self, stat: PlayerStat) -> u32 {
        self.0.get(&stat).copied().unwrap_or(0)
    }

    /// Increments each stat whose flag is `true`.
    pub fn record(&mut self, stats: impl IntoIterator<Item = (PlayerStat, bool)>) {
        for (stat, _) in stats.into_iter().filter(|&(_, has_happened)| has_happened) {
            self.add_count(stat, 1);
        }
    }

    /// Returns a copy that also counts the `states` that currently hold.
    pub fn with_states(&self, states: impl IntoIterator<Item = (PlayerStat, bool)>) -> Self {
        let mut combined = self.clone();
        combined.record(states);
        combined
    }

    /// Adds the increase from `previous` to `current`. Ignores decreases, as after a restart.
    pub fn add_delta(&mut self, previous: &Self, current: &Self) {
        for (&stat, count) in &current.0 {
            self.add_count(stat, count.saturating_sub(previous.count(stat)));
        }
    }

    /// Saturates, because a loaded count can be any value.
    fn add_count(&mut self, stat: PlayerStat, amount: u32) {
        self.0.insert(stat, self.count(stat).saturating_add(amount));
    }
}
