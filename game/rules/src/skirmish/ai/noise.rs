//! Random evaluation errors for weaker AI levels.

use crate::rng::SeededRng;
use crate::skirmish::{AbilityId, UnitId, View};

/// Applies to targets and abilities but never to hexes, so that units do not wander. The default
/// has no noise.
#[derive(Default)]
pub(super) struct EvaluationNoise {
    units: Vec<f32>,
    abilities: Vec<(AbilityId, f32)>,
}

impl EvaluationNoise {
    /// Each factor is between `1 / max_factor` and `max_factor`.
    pub(super) fn sample(view: &View, max_factor: f32, rng: &mut SeededRng) -> Self {
        let mut factor = || max_factor.powf(2.0 * rng.next_fraction() as f32 - 1.0);
        Self {
            units: view.state.units.iter().map(|_| factor()).collect(),
            abilities: view.iter_usable_abilities().map(|ability| (ability, factor())).collect(),
        }
    }

    /// Returns the multiplier for the score of using `ability` on `unit`.
    pub(super) fn get_factor(&self, ability: AbilityId, unit: UnitId) -> f32 {
        let ability_entry = self.abilities.iter().find(|(id, _)| *id == ability);
        self.units.get(unit.0).unwrap_or(&1.0) * ability_entry.map_or(1.0, |(_, factor)| *factor)
    }
}
