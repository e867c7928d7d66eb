//! Cuts a figure into segments where the skin weights pass from one bone to the next. Cuts
//! therefore follow the artist's weights, and a helmet stays whole with its head.

use glam::Vec3;

use super::figure::SkinnedFigure;
use crate::import::joints::Bone::{self, *};
use crate::import::joints::Joint;
use crate::import::report::{ImportReport, format_name_list};
use crate::import::surface::{Corner, Triangle, split_at_zero};

const SEGMENT_BONES: [Bone; 9] = [Hips, Chest, Head, UpperArm, Forearm, Hand, Thigh, Shin, Foot];
/// A weight this close to 0.5 counts as on the cut.
const WEIGHT_SNAP_TOLERANCE: f32 = 0.04;

pub(super) struct Segment {
    pub joint: Joint,
    pub triangles: Vec<Triangle>,
}

impl Segment {
    /// Returns the name of the segment's mesh node.
    pub(super) fn node_name(&self) -> String {
        if self.joint.bone == Hips {
            "segment.belly".into()
        } else {
            format!("segment.{}", self.joint)
        }
    }

    pub(super) fn is_detachable(&self) -> bool {
        !matches!(self.joint.bone, Hips | Chest)
    }
}

/// Returns the segments with parents first. None is empty.
pub(super) fn cut_into_segments(figure: &SkinnedFigure, report: &mut ImportReport) -> Vec<Segment> {
    let joints = Joint::all().filter(|joint| SEGMENT_BONES.contains(&joint.bone));
    let mut segments: Vec<_> =
        joints.map(|joint| Segment { joint, triangles: Vec::new() }).collect();
    let branches: Vec<_> = segments.iter().map(|segment| segment.joint.list_subtree()).collect();
    let signed_weight = |corner: &Corner, branch: &[Joint]| corner.weights.sum(branch) - 0.5;

    let mut triangles = figure.triangles.clone();
    for branch in &branches[1..] {
        triangles = split_at_zero(&triangles, WEIGHT_SNAP_TOLERANCE, |corner| {
            signed_weight(corner, branch)
        });
    }
    for triangle in triangles {
        let is_in = |branch: &Vec<Joint>| {
            triangle.corners.iter().map(|corner| signed_weight(corner, branch)).sum::<f32>() > 0.0
        };
        segments[branches.iter().rposition(is_in).unwrap_or(0)].triangles.push(triangle);
    }

    let mut empty_joints = Vec::new();
    for segment in segments.iter_mut().filter(|segment| segment.triangles.is_empty()) {
        segment.triangles = create_placeholder(figure, segment.joint);
        empty_joints.push(segment.joint);
    }
    if !empty_joints.is_empty() {
        report.warn(format!(
            "no skin belongs to {}, so each is a small bead",
            format_name_list(&empty_joints)
        ));
    }
    segments
}

/// Creates a small octahedron, because a ragdoll needs a shape even for a segment with no geometry.
fn create_placeholder(figure: &SkinnedFigure, joint: Joint) -> Vec<Triangle> {
    /// In metres.
    const RADIUS: f32 = 0.025;

    let center = figure.joints[joint];
    let distance_key = |triangle: &&Triangle| triangle.center().distance(center).to_bits();
    let Some(nearest) = figure.triangles.iter().min_by_key(distance_key) else { return Vec::new() };
    let mut template_corner = Corner { weights: Default::default(), ..nearest.corners[0] };
    template_corner.weights[joint] = 1.0;
    let octant = |octant_index: u8| {
        let signs =
            Vec3::from([1, 2, 4].map(|bit| if octant_index & bit == 0 { 1.0 } else { -1.0 }));
        let mut corners = Vec3::AXES.map(|axis| Corner {
            position: center + axis * signs * RADIUS,
            normal: axis * signs,
            ..template_corner
        });
        if signs.element_product() < 0.0 {
            corners.swap(1, 2);
        }
        Triangle { corners, is_two_sided: false, ..*nearest }
    };
    (0..8).map(octant).collect()
}
