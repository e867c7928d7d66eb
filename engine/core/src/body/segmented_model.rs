use std::iter::successors;
use std::sync::Arc;

use black_eye_content::FileError;
use glam::{Quat, Vec3};
use rapier3d::parry::query::{Ray, RayCast};

use super::ragdoll_definition::{RagdollDefinition, SegmentDefinition};
use super::surface::SegmentSurface;
use crate::Transform;
use crate::anim::Pose;
use crate::display::Gore;
use crate::model::{Model, PartMask, Vertex};

/// Fraction of a segment's vertices at each extreme that capsule fitting ignores (horns, ears,
/// hems).
const OUTLIER_FRACTION: f32 = 0.04;
/// Approximate distance in metres from a joint to the surface. A wound spreads across a joint that
/// is within its radius plus this distance.
const JOINT_DEPTH: f32 = 0.12;

/// In bind pose.
#[derive(Clone, Copy, Debug)]
pub struct Capsule {
    pub ends: [Vec3; 2],
    pub radius: f32,
}

#[derive(Debug)]
pub struct Segment {
    pub definition: SegmentDefinition,
    pub joint: usize,
    pub parent: Option<usize>,
    /// Direction and length of the bone from its joint, in bind pose.
    pub bone_vector: Vec3,
    pub shape: Capsule,
    pub(super) surface: SegmentSurface,
    whole_part: usize,
    battered_part: Option<usize>,
    stump_part: Option<usize>,
    cap_part: Option<usize>,
}

/// Which of a segment's variants is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SegmentVariant {
    Whole,
    Battered,
    /// Removed, with all its descendants.
    Severed,
}

/// A model split into body segments, each with a joint, geometry and a collision shape. Segment
/// indices match the [`RagdollDefinition`].
#[derive(Debug)]
pub struct SegmentedModel {
    model: Arc<Model>,
    pub segments: Vec<Segment>,
}

impl SegmentedModel {
    pub fn new(model: Arc<Model>, definition: &RagdollDefinition) -> Result<Self, FileError> {
        let skeleton = model.skeleton();
        let mut segments: Vec<Segment> = Vec::new();
        for definition in &definition.0 {
            let joint = model.find_joint(&definition.joint)?;
            let whole_part = model.find_part(&format!("segment.{}", definition.name))?;
            let parent = successors(skeleton.parent(joint), |&ancestor| skeleton.parent(ancestor))
                .find_map(|ancestor| segments.iter().position(|segment| segment.joint == ancestor));
            let next_joint = skeleton.joints().find(|&child| skeleton.parent(child) == Some(joint));
            // A leaf such as a hand continues in the direction of its parent bone.
            let bone_vector = skeleton.bind_offset(next_joint.unwrap_or(joint));
            let (shape, surface) = Capsule::fit(model.part_positions(whole_part), bone_vector)
                .zip(SegmentSurface::new(&model, whole_part))
                .ok_or_else(|| {
                    model.create_error(format!("segment `{}` is empty", definition.name))
                })?;
            let [battered_part, stump_part, cap_part] =
                ["battered", "stump", "cap"].map(|variant| {
                    model.find_part(&format!("segment.{}.{variant}", definition.name)).ok()
                });
            segments.push(Segment {
                definition: definition.clone(),
                joint,
                parent,
                bone_vector,
                shape,
                surface,
                whole_part,
                battered_part,
                stump_part,
                cap_part,
            });
        }
        Ok(Self { model, segments })
    }

    pub fn model(&self) -> &Arc<Model> {
        &self.model
    }

    /// Returns the world-space center of `segment`.
    pub fn segment_center(&self, segment: usize, pose: &Pose) -> Vec3 {
        let segment = &self.segments[segment];
        segment.bind_to_world(pose).transform_point(segment.shape.center())
    }

    /// Returns where a ray along `direction`, aimed at the center of `segment`, enters its capsule.
    pub fn find_entry_point(&self, segment: usize, pose: &Pose, direction: Vec3) -> Vec3 {
        /// In metres. Outside any segment.
        const RAY_START_DISTANCE: f32 = 10.0;

        let ray = Ray::new(
            self.segment_center(segment, pose) - direction * RAY_START_DISTANCE,
            direction,
        );
        ray.point_at(self.segments[segment].intersect_ray(&ray, pose).unwrap_or(RAY_START_DISTANCE))
    }

    /// Returns the world position of the joint between `segment` and its parent.
    pub fn joint_position(&self, segment: usize, pose: &Pose) -> Vec3 {
        pose.position(self.segments[segment].joint)
    }

    /// In index order.
    pub fn segment_names(&self) -> impl Iterator<Item = &str> {
        self.segments.iter().map(|segment| segment.definition.name.as_str())
    }

    /// Returns the parts to draw for the body. A segment without a battered variant is drawn whole.
    pub fn select_parts(&self, get_variant: impl Fn(usize) -> SegmentVariant) -> PartMask {
        self.collect_subtree_parts(0, &get_variant).into_iter().collect()
    }

    /// Returns the parts to draw for the piece that was detached at segment `severed`.
    pub fn select_severed_parts(
        &self,
        severed: usize,
        get_variant: impl Fn(usize) -> SegmentVariant,
    ) -> PartMask {
        let get_variant = |segment| match get_variant(segment) {
            SegmentVariant::Severed if segment == severed => SegmentVariant::Whole,
            other => other,
        };
        self.collect_subtree_parts(severed, &get_variant)
            .into_iter()
            .chain(self.segments[severed].cap_part)
            .collect()
    }

    /// Returns whether `parts` belongs to a severed piece.
    pub(crate) fn is_severed_piece(&self, parts: PartMask) -> bool {
        self.segments.first().is_some_and(|trunk| {
            !(parts.contains(trunk.whole_part)
                || trunk.battered_part.is_some_and(|it| parts.contains(it)))
        })
    }

    /// Converts `parts`, selected for full gore, to the given `gore` level. Below full gore, bodies
    /// keep their limbs and severed pieces return `None`.
    pub(crate) fn filter_parts_for_gore(&self, parts: PartMask, gore: Gore) -> Option<PartMask> {
        let get_variant = |segment: usize| match self.segments[segment].battered_part {
            Some(part) if gore == Gore::Bruises && parts.contains(part) => SegmentVariant::Battered,
            _ => SegmentVariant::Whole,
        };
        match gore {
            Gore::Full => Some(parts),
            _ => (!self.is_severed_piece(parts)).then(|| self.select_parts(get_variant)),
        }
    }

    fn collect_subtree_parts(
        &self,
        root_segment: usize,
        get_variant: &impl Fn(usize) -> SegmentVariant,
    ) -> Vec<usize> {
        let segment = &self.segments[root_segment];
        let mut parts = match get_variant(root_segment) {
            SegmentVariant::Whole => vec![segment.whole_part],
            SegmentVariant::Battered => vec![segment.battered_part.unwrap_or(segment.whole_part)],
            SegmentVariant::Severed => return Vec::from_iter(segment.stump_part),
        };
        for child in (root_segment..self.segments.len())
            .filter(|&child| self.segments[child].parent == Some(root_segment))
        {
            parts.append(&mut self.collect_subtree_parts(child, get_variant));
        }
        parts
    }

    /// Returns the first segment that a ray hits, and the entry point on its capsule.
    pub fn cast_ray(&self, pose: &Pose, origin: Vec3, direction: Vec3) -> Option<(usize, Vec3)> {
        let ray = Ray::new(origin, direction);
        let hits = self
            .segments
            .iter()
            .enumerate()
            .filter_map(|(index, segment)| Some((index, segment.intersect_ray(&ray, pose)?)));
        let (index, distance) = hits.min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((index, origin + direction * distance))
    }

    /// Returns `segment` and the adjacent segments that a wound of `radius` at `position` can
    /// spread to.
    pub(super) fn find_segments_in_radius(
        &self,
        segment: usize,
        position: Vec3,
        radius: f32,
    ) -> impl Iterator<Item = usize> {
        let is_near = move |child: usize| {
            self.model.skeleton().bind_position(self.segments[child].joint).distance(position)
                < radius + JOINT_DEPTH
        };
        (0..self.segments.len()).filter(move |&other| {
            other == segment
                || (self.segments[other].parent == Some(segment) && is_near(other))
                || (self.segments[segment].parent == Some(other) && is_near(segment))
        })
    }

    /// Returns the triangles of nearby segments whose bounding boxes are within `radius` of
    /// `position`, in bind pose. Battered variants share their segment's texels, so they are not
    /// painted separately.
    pub fn find_triangles_near(
        &self,
        segment: usize,
        position: Vec3,
        radius: f32,
    ) -> impl Iterator<Item = [&Vertex; 3]> {
        self.find_segments_in_radius(segment, position, radius)
            .flat_map(move |segment| {
                self.segments[segment].surface.find_triangles_near(position, radius)
            })
            .map(|corners| corners.map(|corner| &self.model.vertices[corner as usize]))
    }
}

impl Segment {
    pub(super) fn bind_to_world(&self, pose: &Pose) -> Transform {
        pose.skinning_transform(self.joint)
    }

    fn intersect_ray(&self, ray: &Ray, pose: &Pose) -> Option<f32> {
        let [from, to] = self.shape.ends.map(|end| self.bind_to_world(pose).transform_point(end));
        rapier3d::parry::shape::Capsule::new(from, to, self.shape.radius).cast_local_ray(
            ray,
            f32::MAX,
            true,
        )
    }
}

impl Capsule {
    pub(crate) fn center(&self) -> Vec3 {
        self.ends[0].midpoint(self.ends[1])
    }

    /// Returns the unit direction from `point` to the nearest point on the axis.
    pub(super) fn direction_to_axis(&self, point: Vec3) -> Vec3 {
        let axis = self.ends[1] - self.ends[0];
        let fraction = (point - self.ends[0]).dot(axis) / axis.length_squared().max(f32::EPSILON);
        (self.ends[0] + axis * fraction.clamp(0.0, 1.0) - point).normalize_or(Vec3::NEG_Z)
    }

    /// Fits a box aligned with `bone` to `points`, then a capsule along the box's longest axis.
    fn fit(points: impl Iterator<Item = Vec3> + Clone, bone: Vec3) -> Option<Self> {
        let orientation = Quat::from_rotation_arc(Vec3::Y, bone.normalize_or(Vec3::Y));
        let (mut min, mut max) = (Vec3::ZERO, Vec3::ZERO);
        for (index, axis) in Vec3::AXES.into_iter().enumerate() {
            let mut projections: Vec<_> =
                points.clone().map(|point| point.dot(orientation * axis)).collect();
            projections.sort_by(f32::total_cmp);
            let outlier_count = (projections.len() as f32 * OUTLIER_FRACTION) as usize;
            min[index] = *projections.get(outlier_count)?;
            max[index] = projections[projections.len() - 1 - outlier_count];
        }
        let half_extents = (max - min) / 2.0;
        let radius = (half_extents.element_sum() - half_extents.max_element()) / 2.0;
        let half_axis =
            Vec3::AXES[half_extents.max_position()] * (half_extents.max_element() - radius);
        let center = min.midpoint(max);
        Some(Self {
            ends: [center - half_axis, center + half_axis].map(|end| orientation * end),
            radius,
        })
    }
}
