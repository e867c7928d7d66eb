//! Blocking and parrying.

use std::sync::Arc;

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DefenceRules {
    /// Seconds after raising the guard during which a hit is parried.
    parry_window: f32,
    /// Seconds for which the guard must first have been down, so that button mashing never parries.
    #[serde(rename = "parry_rest")]
    parry_cooldown: f32,
    /// The fraction of a blocked hit's force that is still applied.
    #[serde(rename = "blocked_share")]
    pub blocked_fraction: f32,
}

/// The result of a hit from the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefenceOutcome {
    Unguarded,
    Blocked,
    Parried,
}

#[derive(Clone, Debug)]
pub struct Defence {
    rules: Arc<DefenceRules>,
    is_raised: bool,
    /// Seconds since the guard was last raised or lowered.
    state_seconds: f32,
    can_parry: bool,
}

impl Defence {
    pub fn new(rules: &Arc<DefenceRules>) -> Self {
        Self {
            rules: Arc::clone(rules),
            is_raised: false,
            state_seconds: rules.parry_cooldown,
            can_parry: false,
        }
    }

    /// Advances by `seconds` with the guard in the state `is_raised`.
    pub fn update(&mut self, is_raised: bool, seconds: f32) {
        if is_raised != self.is_raised {
            self.can_parry = is_raised && self.state_seconds >= self.rules.parry_cooldown;
            self.is_raised = is_raised;
            self.state_seconds = 0.0;
        }
        self.state_seconds += seconds;
    }

    pub fn resolve_hit(&self) -> DefenceOutcome {
        if !self.is_raised {
            DefenceOutcome::Unguarded
        } else if self.can_parry && self.state_seconds <= self.rules.parry_window {
            DefenceOutcome::Parried
        } else {
            DefenceOutcome::Blocked
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::brawl::DEFAULT_RULES;

    fn resolve_after(inputs: &[(bool, f32)]) -> DefenceOutcome {
        let mut defence = Defence::new(&DEFAULT_RULES.defence);
        for &(is_raised, seconds) in inputs {
            defence.update(is_raised, seconds);
        }
        defence.resolve_hit()
    }

    #[test]
    fn guard_timing_selects_parry_block_or_hit() {
        assert_eq!(resolve_after(&[(true, 0.15)]), DefenceOutcome::Parried);
        assert_eq!(resolve_after(&[(true, 0.5)]), DefenceOutcome::Blocked);
        assert_eq!(resolve_after(&[(true, 0.5), (false, 0.1)]), DefenceOutcome::Unguarded);
    }

    #[test]
    fn button_mashing_blocks_but_does_not_parry() {
        assert_eq!(
            resolve_after(&[(true, 0.1), (false, 0.1), (true, 0.1)]),
            DefenceOutcome::Blocked
        );
        assert_eq!(
            resolve_after(&[(true, 0.1), (false, 0.6), (true, 0.1)]),
            DefenceOutcome::Parried
        );
    }
}
