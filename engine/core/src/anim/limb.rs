//! A three-joint limb, with analytic two-bone inverse kinematics (IK).

use glam::{Quat, Vec3};

use super::{Pose, Skeleton};

/// A two-bone IK chain with a hinge joint, such as an arm or a leg.
#[derive(Clone, Copy, Debug)]
pub struct Limb {
    pub base: usize,
    pub hinge: usize,
    pub end: usize,
}

impl Limb {
    /// Fraction of full length. A straighter limb would pop between frames as it locks.
    const MAX_EXTENSION: f32 = 0.998;

    /// Length from base to end when straight, in metres.
    pub fn length(self, skeleton: &Skeleton) -> f32 {
        skeleton.bind_offset(self.hinge).length() + skeleton.bind_offset(self.end).length()
    }

    /// Solves inverse kinematics so that the end joint is as close to `target` as possible.
    pub fn solve_ik(self, pose: &mut Pose, target: Vec3) {
        let (upper, lower) =
            (pose.skeleton().bind_offset(self.hinge), pose.skeleton().bind_offset(self.end));
        let (upper_length, lower_length) = (upper.length(), lower.length());
        let base = pose.position(self.base);
        let distance =
            base.distance(target).min((upper_length + lower_length) * Self::MAX_EXTENSION);

        // The law of cosines gives the bend angle. The slightly bent bind pose gives the axis.
        let cosine = (distance.powi(2) - upper_length.powi(2) - lower_length.powi(2))
            / (2.0 * upper_length * lower_length);
        let bend = cosine.clamp(-0.95, 1.0).acos() - upper.angle_between(lower);
        pose.local_mut(self.hinge).rotation =
            Quat::from_axis_angle(upper.cross(lower).normalize_or(Vec3::X), bend);

        let current_direction = (pose.position(self.end) - base).normalize_or(Vec3::NEG_Y);
        pose.rotate_joint(
            self.base,
            Quat::from_rotation_arc(
                current_direction,
                (target - base).normalize_or(current_direction),
            ),
        );
    }

    /// Rolls the limb about the base-to-end axis until the hinge points along `direction`.
    pub fn set_pole_direction(self, pose: &mut Pose, direction: Vec3) {
        let base = pose.position(self.base);
        let axis = (pose.position(self.end) - base).normalize_or(Vec3::NEG_Y);
        let from = (pose.position(self.hinge) - base).reject_from_normalized(axis);
        let to = direction.reject_from_normalized(axis);
        pose.rotate_joint(
            self.base,
            Quat::from_axis_angle(axis, axis.dot(from.cross(to)).atan2(from.dot(to))),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_leg() -> (Limb, Pose) {
        let mut skeleton = Skeleton::default();
        skeleton.add_joint("hip", None, Vec3::new(0.0, 0.8, 0.0));
        skeleton.add_joint("knee", Some(0), Vec3::new(0.0, 0.4, 0.04));
        skeleton.add_joint("ankle", Some(1), Vec3::ZERO);
        (Limb { base: 0, hinge: 1, end: 2 }, Pose::bind(&skeleton))
    }

    #[test]
    fn leg_reaches_target_with_knee_forward() {
        let (leg, mut pose) = create_leg();
        let target = Vec3::new(0.1, 0.3, 0.0);
        leg.solve_ik(&mut pose, target);
        assert!(pose.position(leg.end).distance(target) < 1e-4);
        assert!(pose.position(leg.hinge).z > 0.2);
    }

    #[test]
    fn pole_direction_preserves_end_position() {
        let (leg, mut pose) = create_leg();
        leg.solve_ik(&mut pose, Vec3::Y * 0.3);
        leg.set_pole_direction(&mut pose, Vec3::X);
        assert!(pose.position(leg.end).distance(Vec3::Y * 0.3) < 1e-4);
        assert!(pose.position(leg.hinge).x > 0.2);
    }
}
