//! The player's orbit camera: looks down at a focus point, and pans, rotates and zooms.

use std::f32::consts::FRAC_PI_3;

use black_eye_turn_based::CameraPose;
use glam::{FloatExt, Quat, Vec2, Vec3};

/// Camera distances, in metres.
const MIN_DISTANCE: f32 = 6.0;
const MAX_INITIAL_DISTANCE: f32 = 23.0;
/// Pitch above the ground, in radians, at [`MIN_DISTANCE`] and at [`MAX_INITIAL_DISTANCE`] or more.
const PITCH_RANGE: (f32, f32) = (0.62, 0.94);
/// Distance at which a map fills the screen, per metre of its radius.
const OVERVIEW_DISTANCE_PER_RADIUS: f32 = 2.9;
/// Ground area not covered by the HUD, with +X right and +Y towards the camera, per metre of
/// distance.
const UNOBSTRUCTED_BOUNDS: (Vec2, Vec2) = (Vec2::new(-0.4, -0.24), Vec2::new(0.3, 0.15));

#[derive(Clone, Copy)]
pub(super) struct OrbitCamera {
    focus: Vec3,
    /// Rotation about the Y axis, in radians.
    yaw: f32,
    /// In metres.
    distance: f32,
    map_radius: f32,
}

impl OrbitCamera {
    pub(super) fn new(map_radius: f32) -> Self {
        Self {
            focus: Vec3::Z * 1.2,
            yaw: 0.0,
            distance: (0.9 * OVERVIEW_DISTANCE_PER_RADIUS * map_radius).min(MAX_INITIAL_DISTANCE),
            map_radius,
        }
    }

    /// Frames the whole map, offset to leave room for a list on the left.
    pub(super) fn overview(map_radius: f32) -> Self {
        let focus = Vec3::new(-0.45, 0.0, 0.1) * map_radius;
        Self { focus, distance: OVERVIEW_DISTANCE_PER_RADIUS * map_radius, ..Self::new(map_radius) }
    }

    /// Converts a screen direction, +X right and +Y down, to a direction on the ground.
    pub(super) fn screen_to_world_direction(self, direction: Vec2) -> Vec3 {
        Quat::from_rotation_y(self.yaw) * Vec3::new(direction.x, 0.0, direction.y)
    }

    /// `drag` is in screen heights. The ground follows the pointer.
    pub(super) fn pan(&mut self, drag: Vec2) {
        /// Metres of ground per screen height, horizontally and vertically, at a distance of 1
        /// metre.
        const GROUND_SPAN: Vec2 = Vec2::new(0.64, 0.82);

        self.focus = (self.focus
            - self.screen_to_world_direction(drag * GROUND_SPAN * self.distance))
        .clamp_length_max(self.map_radius);
    }

    pub(super) fn rotate(&mut self, radians: f32) {
        self.yaw += radians;
    }

    /// Snaps to a multiple of 60°, where the hex grid is aligned with the screen.
    pub(super) fn rotate_by_sixths(&mut self, sixths: f32) {
        self.yaw = ((self.yaw / FRAC_PI_3).round() + sixths) * FRAC_PI_3;
    }

    /// A `factor` above 1 moves closer.
    pub(super) fn zoom(&mut self, factor: f32) {
        self.distance = (self.distance / factor).clamp(
            MIN_DISTANCE,
            (OVERVIEW_DISTANCE_PER_RADIUS * self.map_radius).max(MAX_INITIAL_DISTANCE),
        );
    }

    /// Pans by the minimum amount that makes `position` visible.
    pub(super) fn keep_in_view(&mut self, position: Vec3) {
        let offset = Quat::from_rotation_y(-self.yaw) * (position - self.focus);
        let offset = Vec2::new(offset.x, offset.z);
        self.focus += self.screen_to_world_direction(
            offset
                - offset.clamp(
                    UNOBSTRUCTED_BOUNDS.0 * self.distance,
                    UNOBSTRUCTED_BOUNDS.1 * self.distance,
                ),
        );
    }

    pub(super) fn to_pose(self) -> CameraPose {
        let pitch = PITCH_RANGE.0.lerp(
            PITCH_RANGE.1,
            f32::inverse_lerp(MIN_DISTANCE, MAX_INITIAL_DISTANCE, self.distance).min(1.0),
        );
        let (target, back) = (self.focus.with_y(0.5), self.screen_to_world_direction(Vec2::Y));
        CameraPose::new(
            target + (back * pitch.cos() + Vec3::Y * pitch.sin()) * self.distance,
            target,
        )
    }
}
