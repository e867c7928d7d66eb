//! Detects a humanoid rig: maps the source's joints to the game's bones, and finds its orientation.

use anyhow::{Context, Result, bail, ensure};
use black_eye_core::model::GltfScene;
use glam::{Mat3, Vec3};

use super::by_name::BoneNameTable;
use super::by_shape;
use super::corrections::BoneCorrections;
use super::skeleton_analysis::{SkeletonAnalysis, find_max_by_score};
use crate::import::joints::Bone::{self, *};
use crate::import::joints::{Joint, PerJoint, Side};
use crate::import::report::format_name_list;

/// The source joint index for each game joint.
pub(super) type JointMapping = PerJoint<Option<usize>>;

/// The bones to search for. Trunk bones are always synthesized, because rigs differ most there.
pub(super) const MAPPED_BONES: [Bone; 10] =
    [Neck, Head, Clavicle, UpperArm, Forearm, Hand, Thigh, Shin, Foot, Toe];
const REQUIRED_BONES: [Bone; 3] = [Head, UpperArm, Thigh];

/// Cosine of the maximum angle between the legs and the body's axis. A quadruped exceeds it.
const MIN_UPRIGHT_DOT: f32 = 0.8;

pub(in crate::import) struct Rig {
    pub(super) mapping: JointMapping,
    /// How the bones were found, for the report.
    pub(super) method: &'static str,
    /// For each source joint, the game joint that receives its weights.
    pub(super) owners: Vec<Joint>,
    /// Rotates the source to stand along +Y and face +Z.
    pub(super) orientation: Mat3,
    pub(super) analysis: SkeletonAnalysis,
}

impl Rig {
    /// An error explains why the source is not a humanoid.
    pub(in crate::import) fn detect(
        source: &GltfScene,
        corrections: &BoneCorrections,
    ) -> Result<Self> {
        ensure!(!source.skeleton.is_empty(), "it has no skeleton");
        let (analysis, name_table) =
            (SkeletonAnalysis::from_source(source), BoneNameTable::load()?);
        let by_name = name_table.map_bones(&analysis);
        let by_shape = by_shape::map_bones(&analysis).filter(|by_shape| {
            find_missing_joints(by_shape).len() < find_missing_joints(&by_name).len()
        });
        let (mut mapping, method) =
            by_shape.map_or((by_name, "by name"), |mapping| (mapping, "by shape"));
        if has_toes_behind(&mapping, &analysis) {
            mapping.swap_sides();
        }
        corrections.apply(&mut mapping);
        let missing = find_missing_joints(&mapping);
        if !missing.is_empty() {
            bail!("no joint was found for {}", format_name_list(&missing));
        }
        let axes = detect_axes(&mapping, &analysis)
            .context("its head, arms and legs are not set as a person's are")?;
        let mut rig = Self {
            mapping,
            method: if corrections.is_empty() { method } else { "with your corrections" },
            owners: Vec::new(),
            orientation: axes.transpose(),
            analysis,
        };
        rig.assign_owners(&name_table);
        for side in Side::BOTH {
            rig.assign_fingers(side);
        }
        Ok(rig)
    }

    /// Assigns each joint to its nearest mapped ancestor, or else to the hips.
    fn assign_owners(&mut self, name_table: &BoneNameTable) {
        let (analysis, skeleton) = (&self.analysis, &self.analysis.skeleton);
        let bones = Joint::all().filter_map(|joint| Some((joint, self.mapping[joint]?)));
        let bones: Vec<_> = bones
            .map(|(joint, source)| (joint, source, name_table.normalize(skeleton.name(source))))
            .collect();
        for source in skeleton.joints() {
            // Rigify parents fingers and faces to a duplicate of the bone, in a separate hierarchy.
            let name = name_table.normalize(skeleton.name(source));
            let mapped_bone = bones.iter().find(|bone| bone.1 == source);
            let find_duplicate = || {
                bones.iter().find(|bone| {
                    bone.2 == name
                        && analysis.own_weight(source) == 0.0
                        && analysis
                            .bind_position(source)
                            .abs_diff_eq(analysis.bind_position(bone.1), 1e-4)
                })
            };
            let inherited =
                skeleton.parent(source).map_or(Hips.into(), |parent| self.owners[parent]);
            self.owners.push(mapped_bone.or_else(find_duplicate).map_or(inherited, |bone| bone.0));
        }
    }

    /// Maps all fingers of a hand to two shared joints: the knuckles and the middle joints.
    fn assign_fingers(&mut self, side: Side) {
        /// A longer chain starts in the palm.
        const JOINTS_PER_FINGER: usize = 3;

        let Some(hand) = self.mapping[Hand.on_side(side)] else { return };
        let analysis = &self.analysis;
        let Some(palm) = analysis
            .find_main_chain(hand)
            .into_iter()
            .find(|&joint| analysis.children(joint).len() > 1)
        else {
            return;
        };
        for chain in analysis
            .children(palm)
            .iter()
            .map(|&finger_root| analysis.find_main_chain(finger_root))
            .filter(|chain| chain.len() > 1)
        {
            let is_thumb =
                |&joint: &usize| analysis.skeleton.name(joint).to_lowercase().contains("thumb");
            let bones = if chain.iter().any(is_thumb) {
                [Thumb; 3]
            } else {
                [Fingers, Fingertips, Fingertips]
            };
            for (&joint, bone) in
                chain[chain.len().saturating_sub(JOINTS_PER_FINGER)..].iter().zip(bones)
            {
                self.owners[joint] = bone.on_side(side);
            }
        }
    }

    /// Returns the position of `joint` in the source, if any source joint maps to it.
    pub(super) fn find_joint_position(&self, joint: Joint) -> Option<Vec3> {
        let analysis = &self.analysis;
        if MAPPED_BONES.contains(&joint.bone) || !joint.is_within(Hand.on_side(joint.side)) {
            return self.mapping[joint]
                .filter(|&source| analysis.is_deforming(source))
                .map(|source| analysis.bind_position(source));
        }
        let is_owned = |source: usize| self.owners[source] == joint;
        let is_first = |&source: &usize| {
            is_owned(source) && !analysis.skeleton.parent(source).is_some_and(is_owned)
        };
        let knuckles: Vec<_> = analysis
            .deforming_joints()
            .filter(is_first)
            .map(|source| analysis.bind_position(source))
            .collect();
        (!knuckles.is_empty()).then(|| knuckles.iter().sum::<Vec3>() / knuckles.len() as f32)
    }
}

fn find_missing_joints(mapping: &JointMapping) -> Vec<Joint> {
    Joint::all()
        .filter(|&joint| REQUIRED_BONES.contains(&joint.bone) && mapping[joint].is_none())
        .collect()
}

/// Returns the left, up and forward axes, or `None` if the model does not stand on two legs.
fn detect_axes(mapping: &JointMapping, analysis: &SkeletonAnalysis) -> Option<Mat3> {
    /// Cosine above which a direction snaps to the nearest coordinate axis.
    const AXIS_SNAP_DOT: f32 = 0.98;

    let pair = |bone: Bone| {
        Some([mapping[bone.on_side(Side::Left)]?, mapping[bone.on_side(Side::Right)]?])
    };
    let (thighs, arms) = (pair(Thigh)?, pair(UpperArm)?);
    let nearest_axis = |direction: Vec3| {
        find_max_by_score(Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]), |axis| {
            axis.dot(direction)
        })
    };
    let hips = analysis.bind_position(thighs[0]).midpoint(analysis.bind_position(thighs[1]));
    let up = nearest_axis(analysis.bind_position(mapping[Head]?) - hips)?;
    let feet = pair(Foot).unwrap_or(thighs).map(|joint| analysis.compute_skin_centroid(joint));
    let down = (feet[0].midpoint(feet[1]) - hips).try_normalize()?;
    let left = (analysis.bind_position(arms[0]) - analysis.bind_position(arms[1]))
        .reject_from_normalized(up)
        .try_normalize()?;
    let left = nearest_axis(left).filter(|axis| axis.dot(left) > AXIS_SNAP_DOT).unwrap_or(left);
    let shoulders = (analysis.bind_position(arms[0]).midpoint(analysis.bind_position(arms[1]))
        - hips)
        .try_normalize()?;
    (down.dot(-up).min(shoulders.dot(up)) > MIN_UPRIGHT_DOT)
        .then(|| Mat3::from_cols(left, up, left.cross(up)))
}

/// If `true`, left and right are swapped, by a wrong guess or a mirrored rig.
fn has_toes_behind(mapping: &JointMapping, analysis: &SkeletonAnalysis) -> bool {
    /// Sine of the minimum slope from ankle to foot that determines the facing direction.
    const MIN_FOOT_SLOPE: f32 = 0.2;

    let toes = Side::BOTH.into_iter().filter_map(|side| mapping[Foot.on_side(side)]);
    let toes = toes
        .map(|foot| analysis.compute_skin_centroid(foot) - analysis.bind_position(foot))
        .sum::<Vec3>();
    detect_axes(mapping, analysis)
        .is_some_and(|axes| toes.normalize_or_zero().dot(axes.z_axis) < -MIN_FOOT_SLOPE)
}
