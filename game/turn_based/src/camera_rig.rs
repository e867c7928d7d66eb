//! A camera that moves smoothly between poses, with screen shake.

use black_eye_core::anim::smoothing_factor;
use black_eye_core::scene::Camera;
use glam::{FloatExt, Vec3};

/// Half-lives of the distance to the target pose and of the shake amplitude, in seconds.
const MOVE_HALF_LIFE: f32 = 0.13;
const SHAKE_HALF_LIFE: f32 = 0.09;

#[derive(Clone, Copy, Debug)]
pub struct CameraPose {
    pub eye: Vec3,
    pub target: Vec3,
    /// In radians.
    pub vertical_fov: f32,
}

impl CameraPose {
    /// Uses a narrow field of view that suits outdoor scenes.
    pub const fn new(eye: Vec3, target: Vec3) -> Self {
        Self { eye, target, vertical_fov: 0.62 }
    }

    fn lerp(self, other: Self, factor: f32) -> Self {
        Self {
            eye: self.eye.lerp(other.eye, factor),
            target: self.target.lerp(other.target, factor),
            vertical_fov: self.vertical_fov.lerp(other.vertical_fov, factor),
        }
    }
}

pub(super) struct CameraRig {
    pub target_pose: CameraPose,
    current_pose: CameraPose,
    previous_pose: CameraPose,
    /// In metres.
    pub shake_amplitude: f32,
    /// Offset of the look-at point caused by shake, on the previous and current tick.
    shake_offsets: [Vec3; 2],
}

impl CameraRig {
    pub(super) fn new(pose: CameraPose) -> Self {
        Self {
            target_pose: pose,
            current_pose: pose,
            previous_pose: pose,
            shake_amplitude: 0.0,
            shake_offsets: [Vec3::ZERO; 2],
        }
    }

    pub(super) fn store_previous_state(&mut self) {
        (self.previous_pose, self.shake_offsets[0]) = (self.current_pose, self.shake_offsets[1]);
    }

    /// `time` is in seconds.
    pub(super) fn tick(&mut self, time: f32) {
        self.shake_amplitude *= 1.0 - smoothing_factor(SHAKE_HALF_LIFE);
        self.current_pose =
            self.current_pose.lerp(self.target_pose, smoothing_factor(MOVE_HALF_LIFE));
        let impulse =
            Vec3::new((time * 71.0).sin(), (time * 93.0).sin(), 0.0) * self.shake_amplitude;
        self.shake_offsets[1] =
            self.shake_offsets[1] * (1.0 - smoothing_factor(MOVE_HALF_LIFE)) + impulse;
    }

    /// `shake_scale` is in `0.0..=1.0`.
    pub(super) fn compute_camera(&self, interpolation_alpha: f32, shake_scale: f32) -> Camera {
        let CameraPose { eye, target, vertical_fov } =
            self.previous_pose.lerp(self.current_pose, interpolation_alpha);
        Camera::looking_at(
            eye,
            target
                + self.shake_offsets[0].lerp(self.shake_offsets[1], interpolation_alpha)
                    * shake_scale,
            vertical_fov,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero_shake_scale_keeps_camera_still() {
        let mut camera_rig = CameraRig::new(CameraPose::new(Vec3::Z, Vec3::ZERO));
        let get_rotation = |camera_rig: &CameraRig, shake_scale| {
            camera_rig.compute_camera(1.0, shake_scale).transform.rotation
        };
        let initial_rotation = get_rotation(&camera_rig, 1.0);
        camera_rig.shake_amplitude = 0.3;
        camera_rig.tick(0.02);
        assert!(
            get_rotation(&camera_rig, 0.0).abs_diff_eq(initial_rotation, 1e-6)
                && !get_rotation(&camera_rig, 1.0).abs_diff_eq(initial_rotation, 0.01)
        );
    }
}
