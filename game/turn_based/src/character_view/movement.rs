//! Selects a character's destination and speed.

use black_eye_core::{TICK, Transform};
use glam::{Quat, Vec3};

use super::CharacterView;
use crate::Motion;

/// In metres per second. Deliberately far faster than the run animation.
pub const DASH_SPEED: f32 = 10.0;

pub fn face_towards(position: Vec3, target: Vec3) -> Transform {
    let offset = target - position;
    Transform::new(position, Quat::from_rotation_y(offset.x.atan2(offset.z)))
}

impl CharacterView {
    pub(crate) fn dash_to(&mut self, target: Transform) {
        (self.target_transform, self.is_sliding) = (target, false);
        self.waypoints.0.clear();
    }

    pub fn slide_to(&mut self, home: Transform) {
        self.dash_to(home);
        (self.home, self.is_sliding) = (home, true);
    }

    pub(crate) fn follow_path(&mut self, waypoints: Vec<Vec3>, speed: f32) {
        let Some((&end, before)) = waypoints.split_last() else { return };
        let from = before.last().copied().unwrap_or(self.position());
        self.home = Transform::new(end, face_towards(from, end).rotation);
        (self.target_transform, self.waypoints) = (self.home, (waypoints.into(), speed));
    }

    /// Drops a reached waypoint. Returns the current movement target and speed, if any.
    pub(super) fn advance_waypoint(&mut self) -> Option<(Vec3, f32)> {
        /// Within this many metres of the destination, the character slides instead of dashing.
        const SLIDE_DISTANCE: f32 = 0.6;

        let (position, (waypoints, speed)) = (self.position(), &mut self.waypoints);
        waypoints.pop_front_if(|next| next.distance(position) < *speed * TICK);
        let dash = (!self.is_sliding
            && self.target_transform.translation.distance(position) > SLIDE_DISTANCE)
            .then_some((self.target_transform.translation, DASH_SPEED));
        waypoints
            .front()
            .map(|&next| (next, *speed))
            .or(dash)
            .filter(|_| self.idle_motion != Motion::Fall)
    }
}
