//! Deforms a figure into the game's bind pose, so that the game's clips play on it without
//! retargeting.

use black_eye_core::Transform;
use glam::{Affine3A, Quat, Vec3};

use super::figure::SkinnedFigure;
use crate::import::joints::Bone::{self, *};
use crate::import::joints::{Joint, PerJoint, Side};
use crate::import::surface::{compute_bounds, iter_corners, iter_corners_mut};

/// Each bone that is aimed as in the reference, with the joint that it points to.
const AIMED_BONES: [(Bone, Bone); 5] =
    [(UpperArm, Forearm), (Forearm, Hand), (Fingers, Fingertips), (Thigh, Shin), (Shin, Foot)];
/// Bend of a fist's fingertips relative to the fingers.
const FINGERTIP_CURL_DEGREES: f32 = 85.0;

pub(super) fn rebind(figure: &mut SkinnedFigure, reference: &PerJoint<Vec3>) {
    let mut transforms = PerJoint::<Transform>::default();
    for joint in Joint::all() {
        let Some(parent) = joint.parent() else { continue };
        let (parent_transform, joint_position) = (transforms[parent], figure.joints[joint]);
        let rotation = match compute_aim_directions(figure, joint, reference) {
            // Feet stay flat on the floor, regardless of the legs' rotation.
            _ if joint.bone == Foot => Quat::IDENTITY,
            Some((from, to)) => {
                Quat::from_rotation_arc((parent_transform.rotation * from).normalize(), to)
                    * parent_transform.rotation
            }
            None => parent_transform.rotation,
        };
        transforms[joint] =
            Transform::new(parent_transform.transform_point(joint_position), rotation)
                * Transform::from_translation(-joint_position);
    }

    for corner in iter_corners_mut(&mut figure.triangles) {
        let (mut position, mut normal) = (Vec3::ZERO, Vec3::ZERO);
        for (transform, weight) in
            transforms.0.iter().zip(corner.weights.0).filter(|(_, weight)| *weight > 0.0)
        {
            position += transform.transform_point(corner.position) * weight;
            normal += transform.rotation * corner.normal * weight;
        }
        corner.position = position / corner.weights.0.iter().sum::<f32>();
        corner.normal = normal.normalize_or(corner.normal);
    }
    for (joint_position, transform) in figure.joints.0.iter_mut().zip(transforms.0) {
        *joint_position = transform.transform_point(*joint_position);
    }
    let legs =
        Side::BOTH.into_iter().flat_map(|side| figure.iter_branch_corners(Thigh.on_side(side)));
    let floor = legs.map(|corner| corner.position.y).reduce(f32::min);
    let floor = floor.unwrap_or_else(|| compute_bounds(iter_corners(&figure.triangles)).0.y);
    figure.apply_transform(Affine3A::from_translation(Vec3::NEG_Y * floor));
}

/// Returns the bone's current direction and its target direction.
fn compute_aim_directions(
    figure: &SkinnedFigure,
    joint: Joint,
    reference: &PerJoint<Vec3>,
) -> Option<(Vec3, Vec3)> {
    let bone_direction = |positions: &PerJoint<Vec3>, from: Bone, to: Bone| {
        (positions[to.on_side(joint.side)] - positions[from.on_side(joint.side)]).try_normalize()
    };
    if joint.bone == Fingertips && figure.is_placed[joint] {
        let (min_corner, max_corner) = figure.compute_branch_bounds(joint);
        let fingers = bone_direction(reference, Fingers, Fingertips)?;
        let knuckles = bone_direction(reference, Forearm, Hand)?.cross(fingers).try_normalize()?;
        let curled = Quat::from_axis_angle(knuckles, FINGERTIP_CURL_DEGREES.to_radians()) * fingers;
        return Some((
            (min_corner.midpoint(max_corner) - figure.joints[joint]).try_normalize()?,
            curled,
        ));
    }
    let &(from, to) = AIMED_BONES
        .iter()
        .find(|(from, to)| *from == joint.bone && figure.is_placed[to.on_side(joint.side)])?;
    bone_direction(&figure.joints, from, to).zip(bone_direction(reference, from, to))
}
