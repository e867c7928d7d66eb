//! Wound records. The renderer paints its textures from them and treats those as caches.

use std::sync::Arc;

use glam::Vec3;

use super::{BloodTrail, SegmentedModel, Wound};
use crate::TICK;
use crate::anim::Pose;

/// All trails of a body step together at this interval, because each step costs a render pass.
const TICKS_PER_STEP: u8 = 6;

/// One body's wounds and their blood trails. The wound count is bounded by merging. Clones share
/// their lists, copy-on-write.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wounds {
    records: Arc<Vec<Wound>>,
    /// Oldest first.
    blood_trails: Arc<Vec<BloodTrail>>,
    ticks_since_step: u8,
}

impl Wounds {
    /// More than twice a humanoid's segment count, so a full list always has two bruises or two
    /// open wounds on one segment to merge.
    pub(crate) const MAX_COUNT: usize = 32;
    /// Beyond this count, the oldest trail is removed.
    const MAX_TRAIL_COUNT: usize = 32;

    /// Restores recorded wounds, without merging or starting trails.
    pub(crate) fn from_recording(records: Vec<Wound>) -> Self {
        Self { records: Arc::new(records), ..Self::default() }
    }

    pub(crate) fn add_recorded_trail(&mut self, blood_trail: BloodTrail) {
        if self.blood_trails.len() < Self::MAX_TRAIL_COUNT {
            Arc::make_mut(&mut self.blood_trails).push(blood_trail);
        }
    }

    pub fn add(&mut self, wound: Wound) {
        let blood_trails = Arc::make_mut(&mut self.blood_trails);
        blood_trails.extend(BloodTrail::from_wound(&wound));
        blood_trails.drain(..blood_trails.len().saturating_sub(Self::MAX_TRAIL_COUNT));
        Arc::make_mut(&mut self.records).push(wound);
        if self.records.len() > Self::MAX_COUNT {
            let (kept, merged) = self.find_closest_pair();
            let records = Arc::make_mut(&mut self.records);
            let merged = records.remove(merged);
            records[kept].merge(&merged);
        }
    }

    /// Prefers two wounds on one segment that are both open or both closed. Returns the older index
    /// first.
    fn find_closest_pair(&self) -> (usize, usize) {
        let merge_cost = |&(first, second): &(usize, usize)| {
            let (first, second) = (&self.records[first], &self.records[second]);
            let millimetres = (first.position.distance(second.position) * 1000.0) as u32;
            let kinds_differ = first.kind.is_open() != second.kind.is_open();
            (first.segment != second.segment, kinds_differ, millimetres)
        };
        let pairs = (1..self.records.len())
            .flat_map(|second| (0..second).map(move |first| (first, second)));
        pairs.min_by_key(merge_cost).unwrap_or((0, 1))
    }

    /// Ages wounds and advances trails by one tick. `get_pose` returns the pose for a segment,
    /// since a severed piece has its own. `on_drop` receives the world position of each falling
    /// drop.
    pub fn tick<'p>(
        &mut self,
        segmented_model: &SegmentedModel,
        get_pose: impl Fn(usize) -> &'p Pose,
        mut on_drop: impl FnMut(Vec3),
    ) {
        self.advance_age(TICK);
        self.ticks_since_step = (self.ticks_since_step + 1) % TICKS_PER_STEP;
        if self.ticks_since_step == 0 {
            let flowing = Arc::make_mut(&mut self.blood_trails)
                .iter_mut()
                .filter(|blood_trail| blood_trail.is_flowing());
            for position in
                flowing.filter_map(|blood_trail| blood_trail.step(segmented_model, &get_pose))
            {
                on_drop(position);
            }
        }
    }

    /// Ages wounds and trails without advancing the flow.
    pub fn advance_age(&mut self, seconds: f32) {
        for wound in Arc::make_mut(&mut self.records) {
            wound.age += seconds;
        }
        for blood_trail in Arc::make_mut(&mut self.blood_trails) {
            blood_trail.age += seconds;
        }
    }

    pub fn records(&self) -> &[Wound] {
        &self.records
    }

    pub fn blood_trails(&self) -> &[BloodTrail] {
        &self.blood_trails
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::body::WoundKind;

    fn create_bruise(segment: usize, height: f32) -> Wound {
        Wound {
            segment,
            position: Vec3::Y * height,
            direction: Vec3::NEG_Z,
            along: Vec3::ZERO,
            kind: WoundKind::Fist,
            force: 0.2,
            age: 0.0,
        }
    }

    #[test]
    fn clone_shares_records_until_mutation() {
        let mut wounds = Wounds::default();
        wounds.add(create_bruise(1, 1.0));
        let snapshot = wounds.clone();
        assert!(std::ptr::eq(wounds.records(), snapshot.records()));
        wounds.advance_age(1.0);
        assert_eq!([wounds.records()[0].age, snapshot.records()[0].age], [1.0, 0.0]);
    }

    #[test]
    fn mutation_copies_nothing_after_clone_is_dropped() {
        let mut wounds = Wounds::default();
        wounds.add(create_bruise(1, 1.0));
        let address = wounds.clone().records().as_ptr();
        wounds.advance_age(1.0);
        assert_eq!(wounds.records().as_ptr(), address);
    }

    #[test]
    fn merging_bounds_wound_count_and_preserves_isolated_bruise() {
        let mut wounds = Wounds::default();
        wounds.add(create_bruise(1, 1.0));
        for hit_index in 0..10_000 {
            wounds.add(create_bruise(2, 1.0 + (hit_index % 97) as f32 * 0.003));
        }
        assert_eq!(wounds.records().len(), Wounds::MAX_COUNT);
        assert_eq!(wounds.records()[0], create_bruise(1, 1.0));
        assert!(wounds.records().iter().any(|wound| wound.force == 1.0));
    }

    #[test]
    fn shots_bound_trail_count_and_do_not_merge_with_bruise() {
        let mut wounds = Wounds::default();
        wounds.add(create_bruise(1, 1.0));
        for shot_index in 0..10_000 {
            wounds.add(Wound {
                kind: WoundKind::Shot,
                ..create_bruise(1, 1.0 + (shot_index % 97) as f32 * 0.003)
            });
        }
        assert_eq!(wounds.blood_trails().len(), Wounds::MAX_TRAIL_COUNT);
        assert_eq!(wounds.records()[0], create_bruise(1, 1.0));
    }
}
