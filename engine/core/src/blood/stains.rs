//! Blood decals on static geometry. The renderer paints its textures from these records and treats
//! them as caches.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

/// Maximum radius of a stain or pool, in metres.
const MAX_RADIUS: f32 = 0.6;
/// Maximum distance in metres, along the normal, between two stains on the same surface.
const COPLANAR_TOLERANCE: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StainKind {
    /// A perpendicular impact.
    Drop,
    /// An oblique impact, with smaller droplets ahead of it.
    Spray,
    /// Grows when another pool is added on top of it.
    Pool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stain {
    /// Within a few centimetres of the surface.
    pub position: Vec3,
    /// The surface normal.
    pub normal: Vec3,
    /// The direction of flight.
    pub along: Vec3,
    /// In metres. A spray's droplets extend beyond it.
    pub radius: f32,
    pub kind: StainKind,
    /// Seconds since blood was last added.
    pub age: f32,
}

impl Stain {
    fn is_coplanar_with(&self, other: &Self) -> bool {
        self.normal.dot(other.normal) > 0.9
            && self.normal.dot(other.position - self.position).abs() < COPLANAR_TOLERANCE
    }

    /// Adds the area of `other`.
    fn merge(&mut self, other: &Self) {
        self.radius = self.radius.hypot(other.radius).min(MAX_RADIUS);
    }
}

/// All stains in one environment. The count is bounded by merging.
#[derive(Clone, Debug)]
pub struct Stains {
    bounds: (Vec3, Vec3),
    /// Each stain, with the value of `elapsed_seconds` when blood was last added. Ages are derived
    /// from that on reading, so a tick writes no record. Clones share the list, copy-on-write.
    records: Arc<Vec<(Stain, f32)>>,
    elapsed_seconds: f64,
}

impl Stains {
    pub(crate) const MAX_COUNT: usize = 4096;
    /// Compaction forces a repaint, so it frees many slots at once.
    const COUNT_AFTER_COMPACTION: usize = Self::MAX_COUNT * 3 / 4;

    /// `bounds` is the environment's `(min, max)` corners. Stains far outside it are not drawn.
    pub fn new(bounds: (Vec3, Vec3)) -> Self {
        Self { bounds, records: Arc::default(), elapsed_seconds: 0.0 }
    }

    /// Restores recorded stains with their timestamps, without merging.
    pub(crate) fn from_recording(
        bounds: (Vec3, Vec3),
        now: f32,
        mut timestamped_stains: Vec<(Stain, f32)>,
    ) -> Self {
        for (stain, _) in &mut timestamped_stains {
            stain.radius = stain.radius.clamp(0.0, MAX_RADIUS);
        }
        Self { bounds, records: Arc::new(timestamped_stains), elapsed_seconds: now.into() }
    }

    /// A pool that overlaps an existing pool enlarges that pool and resets its age.
    pub fn add(&mut self, stain: Stain) {
        let Some(stain) = sanitize_stain(stain) else { return };
        if let Some(pool) = self.find_overlapping_pool(&stain) {
            let now = self.now();
            let (pool, wetted_at) = &mut Arc::make_mut(&mut self.records)[pool];
            pool.merge(&stain);
            *wetted_at = wetted_at.max(now - stain.age);
            return;
        }
        self.push_record(stain);
    }

    /// Adds a saved record as it is. [`Self::add`] would merge pools that have grown to touch.
    pub fn restore_record(&mut self, stain: Stain) {
        if let Some(stain) = sanitize_stain(stain) {
            self.push_record(stain);
        }
    }

    fn push_record(&mut self, stain: Stain) {
        if self.records.len() == Self::MAX_COUNT {
            self.compact();
        }
        let wetted_at = self.now() - stain.age;
        Arc::make_mut(&mut self.records).push((stain, wetted_at));
    }

    pub fn advance_age(&mut self, seconds: f32) {
        self.elapsed_seconds += f64::from(seconds);
    }

    pub fn records(&self) -> impl ExactSizeIterator<Item = Stain> {
        self.iter_with_timestamps().map(|(stain, _)| stain)
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    pub fn bounds(&self) -> (Vec3, Vec3) {
        self.bounds
    }

    /// Seconds since creation.
    pub fn now(&self) -> f32 {
        self.elapsed_seconds as f32
    }

    /// Iterates over the records, each with the time at which blood was last added.
    pub fn iter_with_timestamps(&self) -> impl ExactSizeIterator<Item = (Stain, f32)> {
        let now = self.now();
        self.records
            .iter()
            .map(move |&(stain, wetted_at)| (Stain { age: now - wetted_at, ..stain }, wetted_at))
    }

    fn find_overlapping_pool(&self, stain: &Stain) -> Option<usize> {
        let overlaps = |pool: Stain| {
            pool.kind == StainKind::Pool
                && pool.is_coplanar_with(stain)
                && pool.position.distance(stain.position) < pool.radius.max(stain.radius)
        };
        (stain.kind == StainKind::Pool).then(|| self.records().position(overlaps))?
    }

    /// Merges neighbors at increasing cell sizes until the count is low enough.
    fn compact(&mut self) {
        for cell_size in [0.05, 0.1, 0.2, 0.4, 0.8] {
            self.merge_by_grid_cell(cell_size);
        }
        // An excess remains only with stains on thousands of separate surfaces.
        let excess = self.records.len().saturating_sub(Self::COUNT_AFTER_COMPACTION);
        Arc::make_mut(&mut self.records).drain(..excess);
    }

    /// Merges stains that share a grid cell of `cell_size` metres, oldest first, until the excess
    /// is removed.
    fn merge_by_grid_cell(&mut self, cell_size: f32) {
        let mut excess = self.records.len().saturating_sub(Self::COUNT_AFTER_COMPACTION);
        let mut first_in_cell = HashMap::new();
        let mut kept: Vec<(Stain, f32)> = Vec::new();
        for (stain, wetted_at) in self.iter_with_timestamps() {
            let cell = (stain.position / cell_size).round().as_ivec3();
            match first_in_cell.entry((cell, stain.normal.round().as_ivec3())) {
                Entry::Vacant(vacant) => _ = vacant.insert(kept.len()),
                Entry::Occupied(first) => {
                    let first = &mut kept[*first.get()];
                    if excess > 0 && first.0.is_coplanar_with(&stain) {
                        // The larger stain keeps its position, kind and age.
                        let mut other = (stain, wetted_at);
                        if other.0.radius > first.0.radius {
                            std::mem::swap(first, &mut other);
                        }
                        first.0.merge(&other.0);
                        excess -= 1;
                        continue;
                    }
                }
            }
            kept.push((stain, wetted_at));
        }
        self.records = Arc::new(kept);
    }
}

/// Returns `None` for a stain with no area or no position.
fn sanitize_stain(stain: Stain) -> Option<Stain> {
    (stain.radius > 0.0 && stain.position.is_finite()).then(|| Stain {
        normal: stain.normal.normalize_or(Vec3::Y),
        radius: stain.radius.min(MAX_RADIUS),
        ..stain
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: (Vec3, Vec3) = (Vec3::splat(-8.0), Vec3::splat(8.0));
    const POOL: Stain = Stain {
        position: Vec3::ZERO,
        normal: Vec3::Y,
        along: Vec3::ZERO,
        radius: 0.1,
        kind: StainKind::Pool,
        age: 0.0,
    };

    #[test]
    fn overlapping_pool_grows_to_limit_and_resets_age() {
        let mut stains = Stains::new(BOUNDS);
        stains.add(POOL);
        stains.advance_age(50.0);
        assert_eq!(stains.records().next().map(|pool| pool.age), Some(50.0));
        stains.add(Stain { position: Vec3::X * 0.05, ..POOL });
        let [pool] = Vec::from_iter(stains.records())[..] else { panic!("{stains:?}") };
        assert!(pool.radius > 0.14 && pool.age == 0.0 && pool.position == Vec3::ZERO);

        for _ in 0..100 {
            stains.add(POOL);
        }
        assert_eq!(Vec::from_iter(stains.records()), [Stain { radius: MAX_RADIUS, ..POOL }]);
        stains.add(Stain { position: Vec3::Y * 0.2, ..POOL });
        assert_eq!(stains.records().len(), 2, "pools at different heights were merged");
    }

    #[test]
    fn clone_shares_records_until_stain_is_added() {
        let mut stains = Stains::new(BOUNDS);
        stains.add(POOL);
        let snapshot = stains.clone();
        stains.advance_age(1.0);
        assert!(Arc::ptr_eq(&stains.records, &snapshot.records));
        stains.add(POOL);
        assert_eq!(Vec::from_iter(snapshot.records()), [POOL]);
    }

    #[test]
    fn compaction_bounds_count_and_preserves_isolated_pool() {
        let mut stains = Stains::new(BOUNDS);
        stains.add(POOL);
        for drop in 0..20_000 {
            let position = Vec3::new(1.0 + (drop % 199) as f32 * 0.03, 0.0, (drop % 7) as f32);
            stains.add(Stain { position, radius: 0.01, kind: StainKind::Drop, ..POOL });
        }
        assert!(
            (Stains::COUNT_AFTER_COMPACTION..=Stains::MAX_COUNT).contains(&stains.records().len())
        );
        assert_eq!(stains.records().next(), Some(POOL));
        let area: f32 = stains.records().skip(1).map(|drop| drop.radius.powi(2)).sum();
        assert!((area - 2.0).abs() < 0.01, "total area changed to {area}");
    }
}
