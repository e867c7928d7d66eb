//! Procedural motion layered over any clip: breathing, sway, weight shifts and gaze.

use black_eye_core::TICK;
use black_eye_core::anim::{Pose, smoothing_factor};
use glam::{Quat, Vec2, Vec3};

use crate::content::Rig;

/// Each wave is `(amplitude, rad/s)`. The frequencies are incommensurate, so the sum does not
/// repeat. Amplitudes are in radians, except the weight shift's metres.
const BREATH: (f32, f32) = (0.022, 1.7);
const SWAY: (f32, f32) = (0.02, 0.83);
const WEIGHT_SHIFT: (f32, f32) = (0.018, 0.47);
/// Added sway multiplier per unit of unsteadiness.
const SWAY_PER_UNSTEADINESS: f32 = 5.0;
/// Maximum head yaw and pitch relative to the chest, in radians.
const GAZE_LIMITS: Vec2 = Vec2::new(1.0, 0.5);
const GAZE_HALF_LIFE: f32 = 0.12;

pub(super) struct ProceduralMotion {
    /// In seconds.
    time: f32,
    /// The head's offset from the clip, in radians, left and up.
    gaze_angles: Vec2,
}

impl ProceduralMotion {
    pub(super) fn new(time: f32) -> Self {
        Self { time, gaze_angles: Vec2::ZERO }
    }

    /// Advances by one tick and modifies `pose`. Foot IK corrects the legs afterwards.
    pub(super) fn apply(
        &mut self,
        pose: &mut Pose,
        rig: &Rig,
        gaze: Option<Vec3>,
        unsteadiness: f32,
    ) {
        self.time += TICK;
        let sway_scale = 1.0 + SWAY_PER_UNSTEADINESS * unsteadiness;
        let wave = |(amplitude, angular_frequency): (f32, f32)| {
            amplitude * (self.time * angular_frequency).sin()
        };
        pose.local_mut(rig.hips).translation.x += wave(WEIGHT_SHIFT) * sway_scale.sqrt();
        pose.local_mut(rig.chest).rotation *=
            Quat::from_rotation_x(wave(BREATH)) * Quat::from_rotation_z(wave(SWAY) * sway_scale);

        let target_angles = gaze.map_or(Vec2::ZERO, |point| {
            let local_target = pose.world(rig.head).inverse().transform_point(point)
                - pose.local(rig.eyes[0]).translation.with_x(0.0);
            let angles = Vec2::new(
                local_target.x.atan2(local_target.z),
                local_target.y.atan2(local_target.with_y(0.0).length()),
            );
            // A target directly behind is ignored.
            if angles.x.abs() > 2.0 * GAZE_LIMITS.x {
                Vec2::ZERO
            } else {
                angles.clamp(-GAZE_LIMITS, GAZE_LIMITS)
            }
        });
        self.gaze_angles = self.gaze_angles.lerp(target_angles, smoothing_factor(GAZE_HALF_LIFE));
        // The eyes supply the remaining fifth.
        for (joint, fraction) in [(rig.neck, 0.3), (rig.head, 0.5)] {
            let joint_angles = self.gaze_angles * fraction;
            pose.local_mut(joint).rotation *=
                Quat::from_rotation_y(joint_angles.x) * Quat::from_rotation_x(-joint_angles.y);
        }
    }
}
