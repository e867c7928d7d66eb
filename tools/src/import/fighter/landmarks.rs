//! Places the unweighted joints that the game uses as attachment and reference points: mouth, eyes,
//! grip and toes.

use glam::{Vec2, Vec3};

use super::figure::SkinnedFigure;
use crate::import::joints::Bone::{self, *};
use crate::import::joints::{PerJoint, Side};

/// Offsets (right, up) from the center of the face, normalized to -1..1.
const FACE_LANDMARKS: [(Bone, Vec2); 4] = [
    (Mouth, Vec2::new(0.0, -0.55)),
    (Eye, Vec2::new(0.38, 0.0)),
    (Lid, Vec2::new(0.38, 0.0)),
    (Brow, Vec2::new(0.4, 0.25)),
];

/// Returns the center and half extents of a head's bounds, excluding tall hats and ears.
pub(super) fn estimate_skull_box((min_corner, max_corner): (Vec3, Vec3)) -> (Vec3, Vec3) {
    /// A head's maximum width and height, relative to its depth.
    const MAX_PROPORTIONS: Vec3 = Vec3::new(1.15, 1.25, 1.0);

    let half_extents =
        ((max_corner - min_corner) / 2.0).min(MAX_PROPORTIONS * (max_corner - min_corner).z / 2.0);
    (min_corner.midpoint(max_corner).with_y(min_corner.y + half_extents.y), half_extents)
}

pub(super) fn place_landmarks(figure: &mut SkinnedFigure, reference: &PerJoint<Vec3>) {
    let (center, half_extents) = estimate_skull_box(figure.compute_branch_bounds(Head.into()));
    // The engine derives the head's direction from its first child.
    figure.set_joint(Jaw, figure.joints[Head] + reference[Jaw] - reference[Head]);
    for side in Side::BOTH {
        for (bone, offset) in FACE_LANDMARKS {
            figure.set_joint(
                bone.on_side(side),
                center + half_extents * Vec3::new(offset.x * side.sign(), offset.y, 0.9),
            );
        }

        let (min_corner, max_corner) = figure.compute_branch_bounds(Hand.on_side(side));
        for joint in [Grip, Thumb, Fingers, Fingertips].map(|bone| bone.on_side(side)) {
            if !figure.is_placed[joint] {
                figure.set_joint(joint, min_corner.midpoint(max_corner));
            }
        }

        let (ankle, front) = (
            figure.joints[Foot.on_side(side)],
            figure.compute_branch_bounds(Foot.on_side(side)).1.z,
        );
        if !figure.is_placed[Toe.on_side(side)] {
            let toe_z = ankle.z + (0.6 * (front - ankle.z)).max(0.03);
            figure.set_joint(Toe.on_side(side), Vec3::new(ankle.x, reference[Toe].y, toe_z));
        }
    }
}
