//! State hashing for determinism checks, and invariant checks.

use std::hash::{Hash, Hasher};

use black_eye_rules::brawl::Segment;
use glam::Vec3;

use crate::patron::Patron;
use crate::state::Brawl;

/// In metres. Exceeding it even briefly violates an invariant.
const MAX_JOINT_SEPARATION: f32 = 0.3;

impl Brawl {
    /// Returns a bit-exact hash of every body, prop, wound and stain, and of the RNG state.
    pub fn state_hash(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        let player = &self.player;
        let mut values =
            vec![player.health, player.heading, player.pitch, player.drunkenness.level()];
        let mut positions = vec![player.position];
        for patron in &self.patrons {
            (patron.mood_state.mood(), patron.body.rng.peek_next()).hash(&mut hasher);
            values.extend([
                patron.body.health.overall_health(),
                patron.mood_state.drunkenness.level(),
            ]);
            positions.extend(Segment::ALL.map(|segment| patron.body.segment_center(segment)));
            positions.extend(patron.damage.wounds.records().iter().map(|wound| wound.position));
        }
        positions.extend(self.props.as_slice().iter().map(|prop| prop.center()));
        positions.extend(self.blood().stains.records().map(|stain| stain.position));
        values.extend(positions.iter().flat_map(Vec3::to_array));
        for value in values.iter() {
            hasher.write_u32(value.to_bits());
        }
        let held = self
            .patrons
            .iter()
            .map(|patron| patron.body.held.as_ref())
            .chain([player.held.as_ref()]);
        for item in held {
            item.map(|item| (item.kind.index, item.remaining_uses)).hash(&mut hasher)
        }
        (self.tick_count, self.bill().total(), self.world.rng.peek_next()).hash(&mut hasher);
        hasher.finish()
    }

    /// Returns the largest current separation of any ragdoll joint, in metres.
    pub fn max_joint_separation(&self) -> f32 {
        self.patrons
            .iter()
            .map(|patron| patron.body.max_joint_separation(&self.world))
            .fold(0.0, f32::max)
    }

    /// Describes the first violated invariant, if any.
    pub fn find_invariant_violation(&self) -> Option<String> {
        let player = &self.player;
        let values = [player.health, player.heading, player.pitch];
        if !values.iter().all(|value| value.is_finite())
            || self.is_out_of_bounds(player.position + Vec3::Y)
        {
            return Some(format!(
                "the player is at {}, with health {}",
                player.position, player.health
            ));
        }
        if let Some(prop) = self.props.as_slice().iter().find(|prop| !prop.center().is_finite()) {
            return Some(format!("a {} is at {}", prop.item.kind.id, prop.center()));
        }
        self.patrons
            .iter()
            .filter(|patron| !patron.body.is_gone())
            .find_map(|patron| self.find_patron_violation(patron))
    }

    fn find_patron_violation(&self, patron: &Patron) -> Option<String> {
        let posture = if patron.body.is_upright() { "standing" } else { "fallen" };
        let (description, separation) = (
            format!("{posture} {}", patron.body.character.config.key),
            patron.body.max_joint_separation(&self.world),
        );
        if separation > MAX_JOINT_SEPARATION {
            return Some(format!(
                "a joint of a {description} at {} is pulled {separation} m apart",
                patron.body.position()
            ));
        }
        let is_invalid = |&segment: &Segment| {
            let center = patron.body.segment_center(segment);
            // Animated limbs may briefly penetrate furniture, so only the trunk is checked.
            !center.is_finite() || (segment.is_trunk() && self.is_out_of_bounds(center))
        };
        let segment = Segment::ALL.into_iter().find(is_invalid)?;
        Some(format!(
            "the {segment:?} of a {description} is at {}",
            patron.body.segment_center(segment)
        ))
    }

    /// Returns whether `point` is below the floor, or separated from the nearest walkable position
    /// by a wall.
    fn is_out_of_bounds(&self, point: Vec3) -> bool {
        /// In metres: above any furniture and below the door lintel.
        const CLEARANCE_HEIGHT: f32 = 2.0;

        if !point.is_finite() || point.y < 0.0 {
            return true;
        }
        let floor_position = self.world.nav_grid.find_nearest_walkable(point.with_y(0.0));
        [point.y, CLEARANCE_HEIGHT].iter().all(|&height| {
            !self.world.has_line_of_sight(floor_position.with_y(height), point.with_y(height))
        })
    }
}
