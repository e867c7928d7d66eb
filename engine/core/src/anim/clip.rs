use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Quat, Vec3};

use super::Pose;

/// Keyframes, sorted by time in seconds.
#[derive(Clone, Debug, Default)]
pub struct Track<T>(Vec<(f32, T)>);

impl<T: Copy + Default> Track<T> {
    pub(crate) fn new(keys: impl Iterator<Item = (f32, T)>) -> Self {
        Self(keys.collect())
    }

    fn end_time(&self) -> f32 {
        self.0.last().map_or(0.0, |key| key.0)
    }

    fn sample(&self, time: f32, interpolate: fn(T, T, f32) -> T) -> T {
        let (past, future) = self.0.split_at(self.0.partition_point(|key| key.0 <= time));
        match (past.last(), future.first()) {
            (Some(&(start, from)), Some(&(end, to))) => {
                interpolate(from, to, (time - start) / (end - start))
            }
            (Some(&(_, value)), None) | (None, Some(&(_, value))) => value,
            (None, None) => T::default(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct JointTracks {
    pub rotation: Track<Quat>,
    /// Offset from the bind position, in metres.
    pub translation: Track<Vec3>,
}

/// An animation clip. Clones share the data. The root joint's translation is root motion: it moves
/// the character, not the pose.
#[derive(Clone, Debug)]
pub struct Clip(Arc<ClipData>);

#[derive(Debug)]
struct ClipData {
    name: String,
    tracks: Vec<JointTracks>,
    duration: f32,
    is_looping: bool,
    markers: BTreeMap<String, f32>,
}

impl PartialEq for Clip {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Clip {
    pub(crate) fn new(
        name: &str,
        tracks: Vec<JointTracks>,
        is_looping: bool,
        markers: BTreeMap<String, f32>,
    ) -> Self {
        let end_times = tracks
            .iter()
            .flat_map(|joint| [joint.rotation.end_time(), joint.translation.end_time()]);
        let duration = end_times.fold(crate::TICK, f32::max);
        Self(Arc::new(ClipData { name: name.to_owned(), tracks, duration, is_looping, markers }))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Duration in seconds.
    pub fn duration(&self) -> f32 {
        self.0.duration
    }

    pub(super) fn is_looping(&self) -> bool {
        self.0.is_looping
    }

    /// Returns the time of the marker `name`, in seconds.
    pub fn marker_time(&self, name: &str) -> Option<f32> {
        self.0.markers.get(name).copied()
    }

    /// Mean root motion speed, in m/s.
    pub fn mean_speed(&self) -> f32 {
        self.compute_root_motion(self.duration()).length() / self.duration()
    }

    /// Returns the rotation and translation of `joint` at `time` seconds.
    pub(super) fn sample(&self, joint: usize, time: f32) -> (Quat, Vec3) {
        let time = if self.is_looping() { time.rem_euclid(self.duration()) } else { time };
        let tracks = &self.0.tracks[joint];
        (tracks.rotation.sample(time, Quat::lerp), tracks.translation.sample(time, Vec3::lerp))
    }

    /// Returns the root displacement after `time` seconds, accumulated over loops.
    pub(super) fn compute_root_motion(&self, time: f32) -> Vec3 {
        let Some(root) = self.0.tracks.get(Pose::ROOT) else { return Vec3::ZERO };
        let since_start = |time| {
            root.translation.sample(time, Vec3::lerp) - root.translation.sample(0.0, Vec3::lerp)
        };
        let loop_count = if self.is_looping() { (time / self.duration()).floor() } else { 0.0 };
        since_start(self.duration()) * loop_count + since_start(time - loop_count * self.duration())
    }
}

#[cfg(test)]
impl Clip {
    /// Creates a one-second clip whose only joint moves `distance` metres along Z at a constant
    /// `rotation`.
    pub(super) fn create_test_stride(distance: f32, rotation: Quat, is_looping: bool) -> Self {
        let root = JointTracks {
            rotation: Track(vec![(0.0, rotation)]),
            translation: Track(vec![(0.0, Vec3::ZERO), (1.0, Vec3::Z * distance)]),
        };
        Self::new("stride", vec![root], is_looping, BTreeMap::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn root_motion_accumulates_only_for_looping_clips() {
        assert_eq!(
            Clip::create_test_stride(2.0, Quat::IDENTITY, true).compute_root_motion(2.5).z,
            5.0
        );
        assert_eq!(
            Clip::create_test_stride(2.0, Quat::IDENTITY, false).compute_root_motion(2.5).z,
            2.0
        );
    }
}
