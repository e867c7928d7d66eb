//! A mesh skinned to the game's skeleton. Joints that the source lacks are synthesized and given
//! weights.

use anyhow::{Result, ensure};
use glam::{Affine3A, FloatExt, Vec3};

use super::rig::Rig;
use crate::import::joints::Bone::{self, *};
use crate::import::joints::{Joint, PerJoint, Side};
use crate::import::report::ImportReport;
use crate::import::surface::{
    Corner, Triangle, compute_bounds, iter_corners, iter_corners_mut, smoothstep, split_at_zero,
};

/// In metres. A height in this range is kept, and any other is scaled to `DEFAULT_HEIGHT`.
const PLAUSIBLE_HEIGHTS: std::ops::RangeInclusive<f32> = 1.4..=2.1;
const DEFAULT_HEIGHT: f32 = 1.7;
/// In metres. A model with a wider head is scaled down, because the head would fill the view at
/// melee range.
const MAX_HEAD_WIDTH: f32 = 0.5;

/// Position of a missing joint, as a fraction of the distance from its parent to the end of the
/// limb.
const LIMB_JOINT_FRACTIONS: [(Bone, f32); 4] =
    [(Forearm, 0.4), (Hand, 0.6), (Shin, 0.42), (Foot, 0.6)];
/// Distance in metres on each side of a synthesized joint over which the weights blend.
const LIMB_BLEND_DISTANCE: f32 = 0.025;

pub(super) struct SkinnedFigure {
    pub triangles: Vec<Triangle>,
    pub joints: PerJoint<Vec3>,
    /// Whether each joint has been placed.
    pub is_placed: PerJoint<bool>,
}

impl SkinnedFigure {
    /// Places the figure at the origin, facing +Z, at human scale.
    pub(super) fn from_rig(
        mut triangles: Vec<Triangle>,
        rig: &Rig,
        height: Option<f32>,
        report: &mut ImportReport,
    ) -> Result<Self> {
        for corner in iter_corners_mut(&mut triangles) {
            (corner.position, corner.normal) =
                (rig.orientation * corner.position, rig.orientation * corner.normal);
        }
        let (min_corner, max_corner) = compute_bounds(iter_corners(&triangles));
        let source_height = max_corner.y - min_corner.y;
        let head =
            compute_bounds(iter_corners(&triangles).filter(|corner| corner.weights[Head] > 0.5));
        let max_height =
            (source_height * MAX_HEAD_WIDTH / (head.1 - head.0).x).max(*PLAUSIBLE_HEIGHTS.start());
        let default_height =
            if PLAUSIBLE_HEIGHTS.contains(&source_height) { source_height } else { DEFAULT_HEIGHT };
        let height = height.unwrap_or(default_height.min(max_height));
        let scale = height / source_height;
        ensure!(
            scale.is_normal() && (max_corner - min_corner).max_element() < 10.0 * source_height,
            "is too flat to be a person"
        );
        report.add_result(if height == source_height {
            format!("kept its height of {height:.2} m")
        } else {
            format!("scaled it from {source_height:.2} m to {height:.2} m tall")
        });
        if !rig.orientation.abs_diff_eq(glam::Mat3::IDENTITY, 1e-3) {
            report.add_result("turned it to stand upright and face +Z");
        }

        let mut figure =
            Self { triangles, joints: PerJoint::default(), is_placed: PerJoint::default() };
        for joint in Joint::all() {
            if let Some(position) = rig.find_joint_position(joint) {
                let position = rig.orientation * position;
                let is_near =
                    position.clamp(min_corner, max_corner).distance(position) < source_height;
                ensure!(is_near, "has its joint for `{joint}` far from its skin");
                figure.set_joint(joint, position);
            }
        }
        let feet = figure.compute_pair_midpoint(Thigh).with_y(min_corner.y);
        figure.apply_transform(
            Affine3A::from_scale(Vec3::splat(scale)) * Affine3A::from_translation(-feet),
        );
        Ok(figure)
    }

    /// Applies a translation and scale to vertices and joints. `transform` must not rotate.
    pub(super) fn apply_transform(&mut self, transform: Affine3A) {
        let positions = iter_corners_mut(&mut self.triangles).map(|corner| &mut corner.position);
        for point in positions.chain(&mut self.joints.0) {
            *point = transform.transform_point3(*point);
        }
    }

    pub(super) fn set_joint(&mut self, joint: impl Into<Joint>, position: Vec3) {
        let joint = joint.into();
        (self.joints[joint], self.is_placed[joint]) = (position, true);
    }

    /// Returns the midpoint of the left and right joints of `bone`.
    pub(super) fn compute_pair_midpoint(&self, bone: Bone) -> Vec3 {
        self.joints[bone.on_side(Side::Left)].midpoint(self.joints[bone.on_side(Side::Right)])
    }

    /// Returns the corners whose weight on `joint` and its descendants is at least 0.5.
    pub(super) fn iter_branch_corners(
        &self,
        joint: Joint,
    ) -> impl Iterator<Item = &Corner> + Clone {
        let branch = joint.list_subtree();
        iter_corners(&self.triangles).filter(move |corner| corner.weights.sum(&branch) >= 0.5)
    }

    /// Returns the bounds of [`Self::iter_branch_corners`], or a small box around the joint if
    /// there are none.
    pub(super) fn compute_branch_bounds(&self, joint: Joint) -> (Vec3, Vec3) {
        let (min_corner, max_corner) = compute_bounds(self.iter_branch_corners(joint));
        if min_corner.x <= max_corner.x {
            (min_corner, max_corner)
        } else {
            (self.joints[joint] - 0.03, self.joints[joint] + 0.03)
        }
    }

    /// Synthesizes missing elbows, wrists, knees and ankles, and returns them.
    pub(super) fn complete_limbs(&mut self) -> Vec<Joint> {
        let mut synthesized = Vec::new();
        for (bone, fraction) in LIMB_JOINT_FRACTIONS {
            for joint in Side::BOTH.map(|side| bone.on_side(side)) {
                let Some(parent) = joint.parent().filter(|_| !self.is_placed[joint]) else {
                    continue;
                };
                let (start, (min_corner, max_corner)) =
                    (self.joints[parent], self.compute_branch_bounds(parent));
                let next =
                    Joint::all().find(|&next| next.parent() == Some(joint) && self.is_placed[next]);
                let target = next.map_or(min_corner.midpoint(max_corner), |next| self.joints[next]);
                let is_leg = matches!(bone, Shin | Foot) && next.is_none();
                let axis =
                    if is_leg { Vec3::NEG_Y } else { (target - start).normalize_or(Vec3::NEG_Y) };
                let projections = self
                    .iter_branch_corners(parent)
                    .map(|corner| (corner.position - start).dot(axis));
                self.set_joint(
                    joint,
                    start + axis * fraction * projections.fold(4.0 * LIMB_BLEND_DISTANCE, f32::max),
                );
                self.insert_edge_loops(parent, self.joints[joint], axis);
                self.transfer_weights(parent, joint, axis, LIMB_BLEND_DISTANCE);
                synthesized.push(joint);
            }
        }
        synthesized
    }

    /// Inserts an edge loop on each side of `point`, so that the mesh can bend there.
    fn insert_edge_loops(&mut self, bone: Joint, point: Vec3, axis: Vec3) {
        for offset in [-LIMB_BLEND_DISTANCE, LIMB_BLEND_DISTANCE] {
            self.triangles = split_at_zero(&self.triangles, LIMB_BLEND_DISTANCE / 5.0, |corner| {
                if corner.weights[bone] > 0.0 {
                    (corner.position - point).dot(axis) - offset
                } else {
                    0.0
                }
            });
        }
    }

    /// Moves weight from `from` to `to` for the corners that lie beyond `to` along `axis`.
    pub(super) fn transfer_weights(
        &mut self,
        from: Joint,
        to: Joint,
        axis: Vec3,
        blend_distance: f32,
    ) {
        for Corner { position, weights, .. } in iter_corners_mut(&mut self.triangles) {
            let fraction = smoothstep(
                -blend_distance,
                blend_distance,
                (*position - self.joints[to]).dot(axis),
            );
            let transferred = weights[from] * fraction;
            weights[from] -= transferred;
            weights[to] += transferred;
        }
    }

    /// Places the spine joints between the legs and the shoulders, in the proportions of
    /// `reference`.
    pub(super) fn complete_trunk(&mut self, reference: &PerJoint<Vec3>) {
        /// Fraction of the trunk's height.
        const BLEND_FRACTION: f32 = 0.22;

        let (pelvis, shoulders) =
            (self.compute_pair_midpoint(Thigh), self.compute_pair_midpoint(UpperArm));
        for bone in [Spine, Chest] {
            let fraction =
                f32::inverse_lerp(reference[Thigh].y, reference[UpperArm].y, reference[bone].y);
            self.set_joint(bone, pelvis.lerp(shoulders, fraction));
        }
        self.set_joint(Root, Vec3::ZERO);
        // Clips are scaled by hip height, so it must be proportional to the leg length.
        self.set_joint(Hips, pelvis.with_y(pelvis.y * reference[Hips].y / reference[Thigh].y));
        if !self.is_placed[Neck] {
            self.set_joint(Neck, shoulders.midpoint(self.joints[Head]));
        }
        for side in Side::BOTH {
            if !self.is_placed[Clavicle.on_side(side)] {
                let fraction = reference[Clavicle].x / reference[UpperArm].x;
                self.set_joint(
                    Clavicle.on_side(side),
                    shoulders.lerp(self.joints[UpperArm.on_side(side)], fraction),
                );
            }
        }
        let blend_distance = BLEND_FRACTION * pelvis.distance(shoulders);
        self.transfer_weights(Hips.into(), Spine.into(), Vec3::Y, blend_distance);
        self.transfer_weights(Spine.into(), Chest.into(), Vec3::Y, blend_distance);
    }
}
