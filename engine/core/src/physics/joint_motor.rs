//! Ragdoll joints and their motors.

use glam::{Quat, Vec3};
use rapier3d::prelude::*;

use crate::body::{JointLimits, Segment};
use crate::{TICK, Transform, anim};

const ANGULAR_AXES: [JointAxis; 3] = [JointAxis::AngX, JointAxis::AngY, JointAxis::AngZ];
const LINEAR_AXES: [JointAxis; 3] = [JointAxis::LinX, JointAxis::LinY, JointAxis::LinZ];

/// Ratio of motor damping to stiffness, in seconds. Slightly underdamped, so that a struck head
/// overshoots once.
const DAMPING_TIME: f32 = 0.07;
/// Stiffness of the motor that holds the hips in place, in N/m per kilogram of body mass.
const BALANCE_STIFFNESS: f32 = 260.0;
/// In newtons per kilogram, about eight times body weight, so that a snagged body bends instead of
/// separating.
const MAX_BALANCE_FORCE: f32 = 80.0;

/// Minimum and maximum angle from a joint's target to its limits, in radians.
const MIN_LIMIT_ANGLE: f32 = 0.15;
const MAX_LIMIT_ANGLE: f32 = 2.4;

/// Drives a segment's rotation relative to its parent.
pub(super) struct JointMotor {
    /// Rotates the joint's X axis onto the hinge axis.
    frame: Quat,
    /// The last animated transform of the segment relative to its parent.
    target: Transform,
}

impl JointMotor {
    /// Also returns the joint that the motor drives.
    pub(super) fn new(
        segment: &Segment,
        skeleton: &anim::Skeleton,
        target: Transform,
    ) -> (Self, GenericJoint) {
        let (locked, frame) = match (segment.parent, segment.definition.limits) {
            (None, _) => (JointAxesMask::empty(), Quat::IDENTITY),
            (Some(_), JointLimits::Ball { .. }) => {
                (JointAxesMask::LOCKED_SPHERICAL_AXES, Quat::IDENTITY)
            }
            (Some(_), JointLimits::Hinge(..)) => {
                let hinge = skeleton
                    .bind_offset(segment.joint)
                    .cross(segment.bone_vector)
                    .normalize_or(Vec3::X);
                (JointAxesMask::LOCKED_REVOLUTE_AXES, Quat::from_rotation_arc(Vec3::X, hinge))
            }
        };
        let mut joint = GenericJoint::new(locked);
        joint.set_local_frame1(Pose::from_parts(target.translation, target.rotation * frame));
        joint.set_local_frame2(Pose::from_parts(Vec3::ZERO, frame));
        for axis in LINEAR_AXES.into_iter().chain(ANGULAR_AXES) {
            joint.set_motor_model(axis, MotorModel::ForceBased);
        }
        (Self { frame, target }, joint)
    }

    /// Rotates the joint frame to `target`, so that the motors always aim for zero. Rapier treats
    /// the three axes as independent, which holds only for small angles.
    pub(super) fn set_target(
        &mut self,
        joint: &mut GenericJoint,
        joint_limits: JointLimits,
        target: Transform,
        stiffness: f32,
    ) {
        let mid_rotation = self.target.rotation.lerp(target.rotation, 0.5);
        // Skeleton joints without a segment, such as the spine, move this joint's anchor.
        joint.set_local_frame1(Pose::from_parts(target.translation, mid_rotation * self.frame));

        let to_joint_space = |rotation: Quat| {
            to_shortest_arc(self.frame.inverse() * rotation * self.frame).to_scaled_axis()
        };
        // Targeting the animation's velocity stops damping from slowing a fast punch.
        let angular_velocity =
            to_joint_space(self.target.rotation.inverse() * target.rotation) / TICK;
        let current_angles = to_joint_space(mid_rotation);
        for (index, (min, max)) in joint_limits.iter_radians().enumerate() {
            // The remaining range on each side. A clip that exceeds the limits overrides them.
            let limits = [
                (min - current_angles[index]).min(-MIN_LIMIT_ANGLE),
                (max - current_angles[index]).max(MIN_LIMIT_ANGLE),
            ];
            joint.set_limits(
                ANGULAR_AXES[index],
                limits.map(|limit| limit.clamp(-MAX_LIMIT_ANGLE, MAX_LIMIT_ANGLE)),
            );
            joint.set_motor(
                ANGULAR_AXES[index],
                0.0,
                angular_velocity[index],
                stiffness,
                stiffness * DAMPING_TIME,
            );
        }
        self.target = target;
    }
}

/// Configures the motors that attach the root segment to the animation.
pub(super) fn set_balance_motors(
    joint: &mut GenericJoint,
    base_angular_stiffness: f32,
    mass: f32,
    strength: f32,
) {
    joint.set_enabled(strength > 0.0);
    let linear_stiffness = BALANCE_STIFFNESS * mass * strength;
    let angular_stiffness = base_angular_stiffness * strength;
    for (linear, angular) in LINEAR_AXES.into_iter().zip(ANGULAR_AXES) {
        joint
            .set_motor(linear, 0.0, 0.0, linear_stiffness, linear_stiffness * DAMPING_TIME)
            .set_motor_max_force(linear, MAX_BALANCE_FORCE * mass);
        joint.set_motor(angular, 0.0, 0.0, angular_stiffness, angular_stiffness * DAMPING_TIME);
    }
}

pub(super) fn to_shortest_arc(rotation: Quat) -> Quat {
    if rotation.w < 0.0 { -rotation } else { rotation }
}
