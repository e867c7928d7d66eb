//! Maps joints to bones by the topology of a Y-up skeleton, ignoring names.

use glam::Vec3;

use super::rig::JointMapping;
use super::skeleton_analysis::{SkeletonAnalysis, find_max_by_score};
use crate::import::joints::Bone::{self, *};
use crate::import::joints::Side;

/// A joint is on the midline if it is within this fraction of the skeleton's width.
const MIDLINE_TOLERANCE: f32 = 0.03;

/// Assumes that left is +X, or else -Z. Returns `None` if the skeleton lacks two legs or a spine.
pub(super) fn map_bones(analysis: &SkeletonAnalysis) -> Option<JointMapping> {
    let positions = analysis.deforming_joints().map(|joint| analysis.bind_position(joint));
    let (min_corner, max_corner) =
        (positions.clone().reduce(Vec3::min)?, positions.reduce(Vec3::max)?);
    let left = if (max_corner - min_corner).x >= (max_corner - min_corner).z {
        Vec3::X
    } else {
        Vec3::NEG_Z
    };
    let lateral_offset = |point: Vec3| {
        (point - min_corner.midpoint(max_corner)).dot(left)
            / (max_corner - min_corner).dot(left).abs()
    };
    let is_on_side = |side: Side, joint| {
        lateral_offset(analysis.compute_skin_centroid(joint)) * side.sign() > MIDLINE_TOLERANCE
    };

    let central = analysis
        .deforming_joints()
        .filter(|&joint| lateral_offset(analysis.bind_position(joint)).abs() <= MIDLINE_TOLERANCE);
    let top_joint = find_max_by_score(central, |joint| analysis.bind_position(joint).y)?;
    let mut spine: Vec<_> = analysis.iter_ancestors(top_joint).collect();
    spine.reverse();
    // A limb starts at the first joint off the midline. Children of the head, such as ears, are
    // excluded.
    let mut limbs = Vec::new();
    let mut stack = vec![spine[0]];
    while let Some(joint) = stack.pop() {
        if !spine.contains(&joint) && Side::BOTH.iter().any(|&side| is_on_side(side, joint)) {
            limbs.push(joint);
        } else if joint != top_joint {
            stack.extend(analysis.children(joint));
        }
    }

    let mut mapping = JointMapping::default();
    for side in Side::BOTH {
        let side_limbs = limbs.iter().copied().filter(|&limb| is_on_side(side, limb));
        let length = |limb| compute_chain_length(analysis, &analysis.find_main_chain(limb));
        let leg = find_max_by_score(side_limbs.clone(), |limb| {
            length(limb) - analysis.compute_skin_centroid(limb).y
        })?;
        let is_higher =
            |&limb: &usize| analysis.bind_position(limb).y > analysis.bind_position(leg).y;
        let arm = find_max_by_score(side_limbs.filter(is_higher), length)?;
        for (limb_root, bones) in [
            (arm, [Some(Clavicle), Some(UpperArm), Some(Forearm), Some(Hand), None]),
            (leg, [None, Some(Thigh), Some(Shin), Some(Foot), Some(Toe)]),
        ] {
            for (bone, joint) in
                assign_bones_to_chain(analysis, &analysis.find_main_chain(limb_root), bones)
            {
                mapping[bone.on_side(side)] = Some(joint);
            }
        }
    }

    let arm = mapping[UpperArm.on_side(Side::Left)]?;
    let chest = spine.iter().rposition(|&joint| {
        analysis.iter_ancestors(arm).any(|upper_joints| upper_joints == joint)
    })?;
    let upper_joints = &spine[chest + 1..];
    mapping[Head] =
        find_max_by_score(upper_joints.iter().copied(), |joint| analysis.own_weight(joint) as f32);
    mapping[Neck] = upper_joints.first().copied().filter(|&neck| Some(neck) != mapping[Head]);
    Some(mapping)
}

fn compute_chain_length(analysis: &SkeletonAnalysis, chain: &[usize]) -> f32 {
    chain
        .windows(2)
        .map(|bone| analysis.bind_position(bone[0]).distance(analysis.bind_position(bone[1])))
        .sum()
}

/// Pairs `bones` with the joints of `chain`, so that the second and third bones are its two longest
/// consecutive links.
fn assign_bones_to_chain(
    analysis: &SkeletonAnalysis,
    chain: &[usize],
    bones: [Option<Bone>; 5],
) -> Vec<(Bone, usize)> {
    let starts = 0..chain.len().saturating_sub(2);
    let start =
        find_max_by_score(starts, |start| compute_chain_length(analysis, &chain[start..start + 3]))
            .unwrap_or(0);
    let pair = |(index, bone): (usize, Option<Bone>)| {
        Some((bone?, *chain.get((start + index).checked_sub(1)?)?))
    };
    bones.into_iter().enumerate().filter_map(pair).collect()
}
