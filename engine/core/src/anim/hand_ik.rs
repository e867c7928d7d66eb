//! Hand IK: grip transforms, and corrections for clips retargeted to other proportions.

use glam::{FloatExt, Mat3, Quat, Vec3};

use super::{Animator, Limb, Pose, smoothstep};
use crate::Transform;

/// Distance between the source clip's wrists, in metres: fully clasped below the first value, fully
/// apart above the second.
const CLASP_DISTANCE_RANGE: (f32, f32) = (0.2, 0.3);
/// Height of a wrist that rests on the floor, in metres.
const MIN_WRIST_HEIGHT: f32 = 0.06;

/// A character's two arms. Arrays are ordered left, right.
#[derive(Clone, Copy, Debug)]
pub struct HandIk {
    pub arms: [Limb; 2],
    pub grip_joints: [usize; 2],
}

impl HandIk {
    pub const RIGHT: usize = 1;

    /// Corrects retargeting artifacts: long arms that penetrate the floor, and two-handed grips
    /// that cross or separate.
    pub fn correct_retargeting(self, animator: &Animator, pose: &mut Pose) {
        let [left, right] = self.arms.map(|arm| animator.compute_source_position(arm.end));
        let clasp_weight = smoothstep(f32::inverse_lerp(
            CLASP_DISTANCE_RANGE.1,
            CLASP_DISTANCE_RANGE.0,
            left.distance(right),
        ));
        let half_gap = pose.local(Pose::ROOT).rotation * (left - right) / 2.0;
        let wrists = self.arms.map(|arm| pose.position(arm.end));
        let midpoint = wrists[0].midpoint(wrists[1]);
        let min_height = pose.local(Pose::ROOT).translation.y + MIN_WRIST_HEIGHT;
        for (side, clasped) in [midpoint + half_gap, midpoint - half_gap].into_iter().enumerate() {
            let target = wrists[side].lerp(clasped, clasp_weight);
            if clasp_weight > 0.0 || target.y < min_height {
                self.set_wrist_position(pose, side, target.with_y(target.y.max(min_height)));
            }
        }
    }

    /// Moves a wrist and preserves the hand's world rotation.
    pub fn set_wrist_position(self, pose: &mut Pose, side: usize, wrist: Vec3) {
        let arm = self.arms[side];
        let rotation = pose.world(arm.end).rotation;
        arm.solve_ik(pose, wrist);
        pose.set_world_rotation(arm.end, rotation);
    }

    /// Resets the fingers to the bind pose, which is a fist.
    pub fn close_fist(self, pose: &mut Pose, side: usize) {
        let (skeleton, hand) = (pose.skeleton().clone(), self.arms[side].end);
        for finger in skeleton.subtree(hand).filter(|&joint| joint != hand) {
            pose.local_mut(finger).rotation = Quat::IDENTITY;
        }
    }

    /// Rotates a hand so that its [grip](Self::grip_transform) has the world `rotation`.
    pub fn set_grip_rotation(self, pose: &mut Pose, side: usize, rotation: Quat) {
        pose.rotate_joint(
            self.arms[side].end,
            rotation * self.grip_transform(pose, side).rotation.inverse(),
        );
    }

    /// Returns the world transform of a held item: +Y points to the thumb side and +Z along the
    /// hand.
    pub fn grip_transform(self, pose: &Pose, side: usize) -> Transform {
        // In the bind pose the hand is collinear with the forearm, with the thumb on the side that
        // the elbow bends to.
        let hand_axis = pose.skeleton().bind_offset(self.arms[side].end).normalize_or(Vec3::X);
        let thumb_axis = Vec3::Z.reject_from_normalized(hand_axis).normalize_or(Vec3::Y);
        let local_rotation =
            Quat::from_mat3(&Mat3::from_cols(thumb_axis.cross(hand_axis), thumb_axis, hand_axis));
        pose.world(self.grip_joints[side]) * Transform::new(Vec3::ZERO, local_rotation)
    }
}
