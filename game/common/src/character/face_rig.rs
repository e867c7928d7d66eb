//! Applies expressions and gaze to a skeleton's face joints.

use black_eye_core::anim::{Pose, Skeleton};
use glam::{Quat, Vec3};

use super::Expression;

/// Maximum rotation of an eye from the head's forward axis, in radians.
const MAX_EYE_ANGLE: f32 = 0.35;

/// The indices of a face's joints. Pairs are ordered left, right. A `None` joint is not animated.
#[derive(Clone, Copy, Debug)]
pub struct FaceRig {
    pub head: Option<usize>,
    pub jaw: Option<usize>,
    pub eyelids: [Option<usize>; 2],
    pub brows: [Option<usize>; 2],
    /// Children of `head`.
    pub eyes: [Option<usize>; 2],
}

impl FaceRig {
    pub fn from_skeleton(skeleton: &Skeleton) -> Self {
        let find_pair =
            |stem: &str| ["L", "R"].map(|side| skeleton.find_joint(&format!("{stem}.{side}")));
        Self {
            head: skeleton.find_joint("head"),
            jaw: skeleton.find_joint("jaw"),
            eyelids: find_pair("lid"),
            brows: find_pair("brow"),
            eyes: find_pair("eye"),
        }
    }

    /// Replaces the rotations of the jaw, eyelids and brows, and adds to the brows' translations.
    pub fn apply_expression(&self, pose: &mut Pose, expression: Expression) {
        if let Some(joint) = self.jaw {
            pose.local_mut(joint).rotation = Quat::from_rotation_x(expression.jaw.to_radians());
        }
        for joint in self.eyelids.into_iter().flatten() {
            pose.local_mut(joint).rotation = Quat::from_rotation_x(expression.lids.to_radians());
        }
        for (joint, sign) in self.brows.into_iter().zip([1.0, -1.0]) {
            let Some(joint) = joint else { continue };
            let brow = pose.local_mut(joint);
            brow.translation.y += expression.brow_lift;
            brow.rotation = Quat::from_rotation_z(sign * expression.brow_slant.to_radians());
        }
    }

    /// Rotates the eyes towards the world position `target`, by at most `MAX_EYE_ANGLE`.
    pub fn apply_gaze(&self, pose: &mut Pose, target: Vec3) {
        let Some(head) = self.head else { return };
        let local_target = pose.world(head).inverse().transform_point(target);
        for joint in self.eyes.into_iter().flatten() {
            let eye = pose.local_mut(joint);
            let direction = (local_target - eye.translation).normalize_or(Vec3::Z);
            eye.rotation = Quat::IDENTITY
                .rotate_towards(Quat::from_rotation_arc(Vec3::Z, direction), MAX_EYE_ANGLE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXPRESSION: Expression =
        Expression { brow_lift: 0.25, brow_slant: 10.0, lids: 20.0, jaw: 30.0 };

    /// Creates a head whose children are `joint_names`, all at the origin.
    fn create_face(joint_names: &[&str]) -> (FaceRig, Pose) {
        let mut skeleton = Skeleton::default();
        skeleton.add_joint("head", None, Vec3::ZERO);
        for name in joint_names {
            skeleton.add_joint(name, Some(0), Vec3::ZERO);
        }
        (FaceRig::from_skeleton(&skeleton), Pose::bind(&skeleton))
    }

    #[track_caller]
    fn assert_rotation(pose: &Pose, joint: usize, expected: Quat) {
        let actual = pose.world(joint).rotation;
        assert!(actual.abs_diff_eq(expected, 1e-3), "joint {joint}: {actual} != {expected}");
    }

    #[test]
    fn expression_rotates_jaw_and_both_eyelids() {
        let (rig, mut pose) = create_face(&["jaw", "lid.L", "lid.R"]);
        rig.apply_expression(&mut pose, EXPRESSION);
        for (joint, degrees) in [(1, 30.0_f32), (2, 20.0), (3, 20.0)] {
            assert_rotation(&pose, joint, Quat::from_rotation_x(degrees.to_radians()));
        }
    }

    #[test]
    fn brows_are_mirrored_and_lifted() {
        let (rig, mut pose) = create_face(&["brow.L", "brow.R"]);
        rig.apply_expression(&mut pose, EXPRESSION);
        for (joint, degrees) in [(1, 10.0_f32), (2, -10.0)] {
            assert_rotation(&pose, joint, Quat::from_rotation_z(degrees.to_radians()));
            assert_eq!(pose.local(joint).translation.y, 0.25);
        }
    }

    #[test]
    fn right_brow_keeps_its_sign_without_left_brow() {
        let (rig, mut pose) = create_face(&["brow.R"]);
        rig.apply_expression(&mut pose, EXPRESSION);
        assert_rotation(&pose, 1, Quat::from_rotation_z(-10.0_f32.to_radians()));
    }

    #[test]
    fn gaze_target_is_in_world_space() {
        let (rig, mut pose) = create_face(&["eye.L"]);
        pose.local_mut(0).rotation = Quat::from_rotation_y(1.0);
        let expected = Quat::from_rotation_y(1.25);
        rig.apply_gaze(&mut pose, expected * Vec3::Z);
        assert_rotation(&pose, 1, expected);
    }

    #[test]
    fn gaze_angle_is_clamped() {
        let (rig, mut pose) = create_face(&["eye.R"]);
        rig.apply_gaze(&mut pose, Vec3::X);
        assert_rotation(&pose, 1, Quat::from_rotation_y(MAX_EYE_ANGLE));
    }
}
