//! The replay viewer's free camera.

use black_eye_core::anim::smoothing_factor;
use black_eye_core::scene::Camera;
use black_eye_core::{TICK, Transform};
use glam::{EulerRot, Quat, Vec2, Vec3};

/// In radians from horizontal.
const MAX_PITCH: f32 = 1.5;

/// The camera's bounding box, and its speed in metres per second.
#[derive(Clone, Copy)]
pub(super) struct FreeCameraLimits {
    pub min_corner: Vec3,
    pub max_corner: Vec3,
    pub speed: f32,
}

pub(super) struct FreeCamera {
    limits: FreeCameraLimits,
    previous_eye: Vec3,
    eye: Vec3,
    velocity: Vec3,
    /// Yaw (left) and pitch (up), in radians.
    angles: Vec2,
    /// Rotation (right, up) in radians to apply on the next tick.
    pending_turn: Vec2,
    /// The change of `angles` in the last tick.
    angle_step: Vec2,
    field_of_view: f32,
}

impl FreeCamera {
    /// Starts at `offset` (right, up, back) from `camera`, looking at a point just in front of
    /// `camera`.
    pub(super) fn from_camera(camera: Camera, offset: Vec3, limits: FreeCameraLimits) -> Self {
        /// Distance in front of the camera, in metres.
        const FOCUS_DISTANCE: f32 = 0.7;

        let (yaw, ..) = camera.transform.rotation.to_euler(EulerRot::YXZ);
        let eye = camera.transform.translation + Quat::from_rotation_y(yaw) * offset;
        let eye = eye.max(limits.min_corner).min(limits.max_corner);
        let direction = camera.transform.transform_point(Vec3::NEG_Z * FOCUS_DISTANCE) - eye;
        let angles = Vec2::new(
            (-direction.x).atan2(-direction.z),
            direction.y.atan2(direction.x.hypot(direction.z)),
        );
        let field_of_view = camera.field_of_view;
        Self {
            limits,
            previous_eye: eye,
            eye,
            velocity: Vec3::ZERO,
            angles,
            pending_turn: Vec2::ZERO,
            angle_step: Vec2::ZERO,
            field_of_view,
        }
    }

    fn interpolate_rotation(&self, interpolation_alpha: f32) -> Quat {
        let angles = self.angles - self.angle_step * (1.0 - interpolation_alpha);
        Quat::from_euler(EulerRot::YXZ, angles.x, angles.y, 0.0)
    }

    /// `radians` is (right, up).
    pub(super) fn turn(&mut self, radians: Vec2) {
        let pitch = (self.angles.y + radians.y).clamp(-MAX_PITCH, MAX_PITCH);
        self.angles = Vec2::new(self.angles.x - radians.x, pitch);
    }

    pub(super) fn turn_over_tick(&mut self, radians: Vec2) {
        self.pending_turn += radians;
    }

    /// Moves by the distance covered in `seconds` of flight along each local axis (right, up,
    /// forward).
    pub(super) fn translate(&mut self, seconds: Vec3) {
        let displacement =
            self.interpolate_rotation(1.0) * seconds.with_z(-seconds.z) * self.limits.speed;
        self.eye =
            (self.eye + displacement).max(self.limits.min_corner).min(self.limits.max_corner);
    }

    /// `move_axis` is (right, forward), relative to the view direction.
    pub(super) fn tick(&mut self, move_axis: Vec2) {
        let (previous_angles, turn) = (self.angles, std::mem::take(&mut self.pending_turn));
        self.turn(turn);
        self.angle_step = self.angles - previous_angles;
        self.previous_eye = self.eye;
        self.velocity =
            self.velocity.lerp(Vec3::new(move_axis.x, 0.0, move_axis.y), smoothing_factor(0.06));
        self.translate(self.velocity * TICK);
    }

    pub(super) fn to_camera(&self, interpolation_alpha: f32) -> Camera {
        let transform = Transform::new(
            self.previous_eye.lerp(self.eye, interpolation_alpha),
            self.interpolate_rotation(interpolation_alpha),
        );
        Camera { transform, field_of_view: self.field_of_view }
    }
}
