//! A character's wounds and battered segments.

use black_eye_core::body::{Contact, Injuries, Wound, WoundKind};
use glam::Vec3;

use super::CharacterView;

/// A hit that leaves a wound.
#[derive(Clone, Copy)]
pub struct WoundHit {
    pub kind: WoundKind,
    pub origin: Vec3,
    /// Damage as a fraction of the target's maximum health.
    pub health_fraction: f32,
}

impl CharacterView {
    /// Copies the wounds of an earlier view of the same character.
    pub fn copy_injuries_from(&mut self, source: &Self) {
        (self.wounds, self.battered) = (source.wounds.clone(), source.battered.clone());
    }

    /// Replaces any existing injuries.
    pub fn apply_injuries(&mut self, injuries: &Injuries) {
        let anatomy = &self.body.anatomy;
        (self.wounds, self.battered) =
            (injuries.to_wounds(anatomy), injuries.to_battered_flags(anatomy));
    }

    pub fn capture_injuries(&self) -> Injuries {
        Injuries::from_wounds(&self.body.anatomy, &self.wounds, |segment| self.battered[segment])
    }

    /// Below 35% health, marks every segment as battered. Healing does not revert this.
    pub fn set_health_fraction(&mut self, health_fraction: f32) {
        if health_fraction < 0.35 {
            self.battered.fill(true);
        }
    }

    /// Returns a value that varies between hits. It must not depend on the clock, which saving and
    /// skipping change, because facial injuries affect campaign income.
    pub(crate) fn compute_variation(&self, hit: WoundHit) -> usize {
        self.wounds.records().len() + (hit.health_fraction * 1000.0) as usize
    }

    /// Adds a wound on the side that faces the hit. `variation` selects the location.
    pub(crate) fn add_wound(
        &mut self,
        WoundHit { kind, origin, health_fraction }: WoundHit,
        variation: usize,
    ) {
        const TARGET_SEGMENTS: [&str; 3] = ["head", "chest", "belly"];

        let anatomy = &self.body.anatomy;
        let segment = anatomy
            .segment_names()
            .position(|name| name == TARGET_SEGMENTS[variation % TARGET_SEGMENTS.len()])
            .unwrap_or(0);
        // Biased towards the camera's side, where the wound is visible.
        let direction = ((self.position() - origin).normalize_or_zero()
            + Vec3::new(0.0, -0.2, -0.5 + 0.25 * (variation % 4) as f32))
        .normalize();
        let along = direction.cross(Vec3::Y) + Vec3::Y * ((variation % 5) as f32 - 2.0) * 0.4;
        let contact = Contact {
            point: anatomy.find_entry_point(segment, &self.poses.current, direction),
            direction,
            along,
        };
        self.wounds.add(Wound::from_hit(
            anatomy,
            &self.poses.current,
            segment,
            contact,
            kind,
            0.5 + 2.0 * health_fraction,
        ));
    }
}
