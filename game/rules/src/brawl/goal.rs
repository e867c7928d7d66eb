//! The player's objective, and its win and loss conditions.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantNames,
)]
pub enum Goal {
    /// Defeat everyone else.
    LastStanding,
    /// Defeat the troublemakers before the damages exceed the fee.
    Bouncer,
    /// Defeat successive waves that enter through the door.
    Waves,
    /// No win or loss. Newcomers replace defeated patrons.
    Sandbox,
    /// Defeat one rival, who attacks after a delay.
    Bout,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalRules {
    #[serde(rename = "troublemaker_in")]
    patrons_per_troublemaker: usize,
    /// Coins for each troublemaker.
    fee: u32,
    /// Each wave is one larger than the previous one.
    #[serde(rename = "first_wave")]
    first_wave_size: usize,
    /// Delay before each wave, and before a bout.
    #[serde(rename = "breather")]
    delay_seconds: f32,
}

/// The inputs to [`ObjectiveState::update`].
#[derive(Clone, Copy, Debug, Default)]
pub struct NpcCounts {
    /// Number of [opponents](ObjectiveState::opponents) who are not defeated, gone or hiding.
    pub standing_count: usize,
    pub is_player_out: bool,
    /// The bill so far, in coins.
    pub damages: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ObjectiveResult {
    /// More opponents have arrived.
    WaveStarted,
    Won,
    KnockedOut,
    /// The bill has exceeded the fee.
    Sacked,
}

/// The progress of one attempt at a goal. Patrons are identified by index.
#[derive(Clone, Debug)]
pub struct ObjectiveState {
    rules: Arc<GoalRules>,
    goal: Goal,
    /// The patrons with the lowest indices, who are not opponents.
    resident_count: usize,
    /// The number of all other patrons.
    patron_count: usize,
    started_wave_count: usize,
    /// Seconds since any opponent was last standing.
    cleared_seconds: f32,
    elapsed_seconds: f32,
}

impl ObjectiveState {
    pub fn new(rules: &Arc<GoalRules>, goal: Goal, patron_count: usize) -> Self {
        Self {
            rules: Arc::clone(rules),
            goal,
            resident_count: 0,
            patron_count,
            started_wave_count: 0,
            cleared_seconds: 0.0,
            elapsed_seconds: 0.0,
        }
    }

    /// Adds `resident_count` non-opponent residents, who take the lowest indices.
    pub fn with_residents(self, resident_count: usize) -> Self {
        Self { resident_count, ..self }
    }

    /// Returns whether there are any current or future opponents.
    pub fn has_opponents(&self) -> bool {
        self.patron_count > 0
    }

    /// Returns whether opponents attack the player unprovoked.
    pub fn are_opponents_aggressive(&self) -> bool {
        self.goal == Goal::Waves
            || (self.goal == Goal::Bout && self.elapsed_seconds >= self.rules.delay_seconds)
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Returns the indices of the opponents who have arrived so far.
    pub fn opponents(&self) -> Range<usize> {
        let opponent_count = match self.goal {
            Goal::LastStanding | Goal::Sandbox | Goal::Bout => self.patron_count,
            Goal::Bouncer => self.patron_count.div_ceil(self.rules.patrons_per_troublemaker),
            Goal::Waves => self.count_arrivals(self.started_wave_count),
        };
        self.resident_count..self.resident_count + opponent_count
    }

    /// Returns the bouncer's fee in coins, from which damages are deducted.
    pub fn fee(&self) -> Option<u32> {
        (self.goal == Goal::Bouncer).then(|| self.opponents().len() as u32 * self.rules.fee)
    }

    /// Returns `(started, total)` wave counts.
    pub fn wave_progress(&self) -> (usize, usize) {
        let total_wave_count = (1..)
            .take_while(|&wave_count| self.count_arrivals(wave_count - 1) < self.patron_count)
            .count();
        (self.started_wave_count, total_wave_count)
    }

    /// Returns the total size of the first `wave_count` waves. The last wave absorbs a remainder
    /// too small to form another.
    fn count_arrivals(&self, wave_count: usize) -> usize {
        let first_wave_size = self.rules.first_wave_size;
        let arrivals: usize = (first_wave_size..first_wave_size + wave_count).sum();
        if wave_count > 0 && arrivals + first_wave_size + wave_count > self.patron_count {
            self.patron_count
        } else {
            arrivals
        }
    }

    /// Advances by `seconds` and checks the win and loss conditions.
    pub fn update(&mut self, seconds: f32, counts: NpcCounts) -> Option<ObjectiveResult> {
        self.cleared_seconds =
            if counts.standing_count == 0 { self.cleared_seconds + seconds } else { 0.0 };
        self.elapsed_seconds += seconds;
        let arrived_count = self.opponents().len();
        match self.goal {
            Goal::Sandbox => None,
            _ if counts.is_player_out => Some(ObjectiveResult::KnockedOut),
            _ if self.fee().is_some_and(|fee| counts.damages > fee) => {
                Some(ObjectiveResult::Sacked)
            }
            Goal::Waves if arrived_count < self.patron_count => {
                (self.cleared_seconds >= self.rules.delay_seconds).then(|| {
                    (self.started_wave_count, self.cleared_seconds) =
                        (self.started_wave_count + 1, 0.0);
                    ObjectiveResult::WaveStarted
                })
            }
            _ => (counts.standing_count == 0).then_some(ObjectiveResult::Won),
        }
    }
}

#[cfg(test)]
mod tests;
