//! Converts the mass and speed of a hit to force points.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageType {
    Blunt,
    Cut,
    Stab,
    Shot,
}

/// Speeds are relative speeds at contact, in m/s.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HitRules {
    /// Slower contacts do no damage.
    #[serde(rename = "harms_from")]
    min_damage_speed: f32,
    /// Slower slashes have no effect.
    #[serde(rename = "cuts_from")]
    min_cut_speed: f32,
    /// Speed is clamped to this, so that a ragdoll glitch cannot kill.
    #[serde(rename = "fastest")]
    max_speed: f32,
    points_per_newton_second: f32,
}

impl HitRules {
    /// Returns the impulse in N·s for an effective `mass` in kilograms, or `None` if `speed` is
    /// below the minimum.
    pub fn compute_impulse(&self, damage_type: DamageType, mass: f32, speed: f32) -> Option<f32> {
        let min_speed =
            if damage_type == DamageType::Cut { self.min_cut_speed } else { self.min_damage_speed };
        (speed >= min_speed).then(|| mass * speed.min(self.max_speed))
    }

    /// Converts a blunt `impulse` in N·s to force points.
    pub fn impulse_to_force(&self, impulse: f32) -> f32 {
        impulse * self.points_per_newton_second
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::brawl::DEFAULT_RULES;

    #[test]
    fn impulse_scales_with_mass_and_clamped_speed() {
        let impulse =
            |mass, speed| DEFAULT_RULES.hits.compute_impulse(DamageType::Blunt, mass, speed);
        assert_eq!(
            [impulse(2.0, 3.0), impulse(4.0, 3.0), impulse(2.0, 6.0)],
            [6.0, 12.0, 12.0].map(Some)
        );
        assert_eq!(impulse(2.0, 20.0), impulse(2.0, 200.0));
    }

    #[test]
    fn minimum_speed_depends_on_damage_type() {
        let is_effective = |damage_type, speed| {
            DEFAULT_RULES.hits.compute_impulse(damage_type, 50.0, speed).is_some()
        };
        assert!(!is_effective(DamageType::Blunt, 1.0) && !is_effective(DamageType::Stab, 1.0));
        assert!(is_effective(DamageType::Stab, 3.0) && !is_effective(DamageType::Cut, 3.0));
        assert!(is_effective(DamageType::Cut, 5.0));
    }
}
