//! The cooldown between a patron's decisions.

use crate::arena::random::RandomStream;

pub(super) struct DecisionTimer {
    /// Seconds until the next attack or change of activity spot.
    pub decision_cooldown: f32,
    /// Random value in `0.0..1.0` that selects among equal options. Resampled with
    /// `decision_cooldown`.
    pub tie_breaker: f32,
}

impl DecisionTimer {
    pub(super) fn new(rng: &mut RandomStream) -> Self {
        Self { decision_cooldown: 0.0, tie_breaker: rng.sample_range((0.0, 1.0)) }
    }

    pub(super) fn reset_decision_cooldown(
        &mut self,
        seconds_range: (f32, f32),
        rng: &mut RandomStream,
    ) {
        self.decision_cooldown = rng.sample_range(seconds_range);
        self.tie_breaker = rng.sample_range((0.0, 1.0));
    }

    pub(super) fn choose_option<'t, T>(&self, choices: &'t [T]) -> Option<&'t T> {
        choices.get((self.tie_breaker * choices.len() as f32) as usize)
    }
}
