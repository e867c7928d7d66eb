//! Blood that flows from an open wound, downhill over the posed body, until it drips off.

use glam::Vec3;

use super::surface::SurfacePoint;
use super::{BladeType, SegmentedModel, Wound, WoundKind};
use crate::anim::Pose;

/// Length of the first step in metres. The last step is about half as long.
const STEP_LENGTH: f32 = 0.011;
/// Distance in metres above and below the trail's head that is searched for a surface: the height
/// of a hem or belt.
const SURFACE_SEARCH_DISTANCE: f32 = 0.025;
/// A trail ends where the dot product of the surface normal and straight down exceeds this.
const OVERHANG_COSINE: f32 = 0.85;
/// Steps between successive trails of one wound, and between drops.
const DELAY_STEPS: u8 = 6;

/// In bind pose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrailPoint {
    pub segment: usize,
    pub position: Vec3,
    pub normal: Vec3,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BloodTrail {
    /// From the wound to the head. Never empty, and append-only.
    pub points: Vec<TrailPoint>,
    /// In metres.
    pub half_width: f32,
    /// Age of the source wound, in seconds.
    pub age: f32,
    /// Steps until the next move or drop.
    delay_steps: u8,
    remaining_steps: u8,
    remaining_drops: u8,
}

impl BloodTrail {
    pub(crate) const MAX_STEPS: u8 = 32;
    /// A wound older than this starts no trail.
    const CLOTTING_SECONDS: f32 = 10.0;

    /// Creates the trails for `wound`: none for a bruise, and up to three for a long cut.
    pub(super) fn from_wound(wound: &Wound) -> impl Iterator<Item = Self> + use<> {
        // For each trail, its offset along the wound as a fraction of the radius, and its fraction
        // of the flow.
        let sources: &[(f32, f32)] = match wound.kind {
            kind if !kind.is_open() || wound.age > Self::CLOTTING_SECONDS => &[],
            WoundKind::Cut(blade_type) if blade_type == BladeType::Broad || wound.force > 0.6 => {
                &[(0.05, 1.0), (-0.45, 0.6), (0.5, 0.35)]
            }
            WoundKind::Cut(_) => &[(0.2, 1.0), (-0.35, 0.5)],
            _ => &[(0.1, 1.0), (-0.3, 0.45)],
        };
        let wound = *wound;
        // Mirrored for half of the seeds, so that similar wounds bleed differently.
        let mirror_sign = if wound.seed().is_multiple_of(2) { 1.0 } else { -1.0 };
        (0..).zip(sources).map(move |(order, &(offset, fraction))| {
            let flow = fraction * (0.5 + 0.5 * wound.force);
            let position =
                wound.position + wound.long_axis() * mirror_sign * offset * wound.radius();
            Self {
                points: vec![TrailPoint {
                    segment: wound.segment,
                    position,
                    normal: -wound.direction,
                }],
                half_width: 0.004 + 0.003 * flow,
                age: wound.age,
                delay_steps: order * DELAY_STEPS,
                remaining_steps: (flow * f32::from(Self::MAX_STEPS)) as u8,
                remaining_drops: (flow * 3.4) as u8,
            }
        })
    }

    /// Restores a recorded trail. Returns `None` if `points` is empty.
    pub(crate) fn from_recording(
        points: Vec<TrailPoint>,
        half_width: f32,
        age: f32,
        has_stopped: bool,
    ) -> Option<Self> {
        let remaining_steps = (!has_stopped).into();
        let blood_trail =
            Self { points, half_width, age, delay_steps: 0, remaining_steps, remaining_drops: 0 };
        (!blood_trail.points.is_empty()).then_some(blood_trail)
    }

    /// Returns whether the trail has reached its final length.
    pub fn has_stopped(&self) -> bool {
        self.remaining_steps == 0
    }

    pub(super) fn is_flowing(&self) -> bool {
        self.remaining_steps > 0 || self.remaining_drops > 0
    }

    /// Extends the trail or releases a drop. Returns the world position of a released drop.
    pub(super) fn step<'p>(
        &mut self,
        segmented_model: &SegmentedModel,
        get_pose: &impl Fn(usize) -> &'p Pose,
    ) -> Option<Vec3> {
        /// Offset of a new drop from the surface, in metres.
        const CLEARANCE: f32 = 0.01;

        let head = *self.points.last()?;
        if self.delay_steps > 0 {
            self.delay_steps -= 1;
        } else if self.remaining_steps > 0 {
            self.remaining_steps -= 1;
            match self.find_next_point(head, segmented_model, get_pose) {
                Some(point) => self.points.push(point),
                None => self.remaining_steps = 0,
            }
        } else if self.remaining_drops > 0 {
            (self.remaining_drops, self.delay_steps) = (self.remaining_drops - 1, DELAY_STEPS);
            let to_world =
                segmented_model.segments[head.segment].bind_to_world(get_pose(head.segment));
            return Some(to_world.transform_point(head.position + head.normal * CLEARANCE));
        }
        None
    }

    /// Returns `None` at an overhang or at the edge of the mesh.
    fn find_next_point<'p>(
        &self,
        head: TrailPoint,
        segmented_model: &SegmentedModel,
        get_pose: &impl Fn(usize) -> &'p Pose,
    ) -> Option<TrailPoint> {
        /// Two segments that transform a point further apart than this, in metres, have been
        /// severed.
        const MAX_SEGMENT_GAP: f32 = 0.1;

        let to_world =
            |segment: usize| segmented_model.segments[segment].bind_to_world(get_pose(segment));
        let head_transform = to_world(head.segment);
        let down = head_transform.rotation.inverse() * Vec3::NEG_Y;
        if head.normal.dot(down) > OVERHANG_COSINE {
            return None;
        }
        let downhill = down.reject_from_normalized(head.normal);
        let downhill = downhill.normalize_or(head.normal.any_orthonormal_vector());
        // Lateral noise, derived from the position so that it needs no RNG.
        let lateral_noise = 0.3 * (head.position.element_sum() * 70.0).sin();
        let speed_factor = 0.5 + 0.5 * f32::from(self.remaining_steps) / f32::from(Self::MAX_STEPS);
        let target = head.position
            + (downhill + downhill.cross(head.normal) * lateral_noise) * STEP_LENGTH * speed_factor;

        let is_attached = |&segment: &usize| {
            segment == head.segment
                || to_world(segment)
                    .transform_point(target)
                    .distance(head_transform.transform_point(target))
                    < MAX_SEGMENT_GAP
        };
        let cast = |segment: usize| {
            Some((
                segment,
                segmented_model.segments[segment].surface.cast_ray(
                    target,
                    -head.normal,
                    SURFACE_SEARCH_DISTANCE,
                )?,
            ))
        };
        let height =
            |(_, surface_point): &(usize, SurfacePoint)| surface_point.position.dot(head.normal);
        let nearby = segmented_model
            .find_segments_in_radius(head.segment, target, SURFACE_SEARCH_DISTANCE)
            .filter(is_attached);
        let (segment, surface_point) =
            nearby.filter_map(cast).max_by(|a, b| height(a).total_cmp(&height(b)))?;
        // Averaging with the previous normal carries the trail over wrinkles and hair.
        let normal = (surface_point.normal + head.normal).normalize_or(head.normal);
        Some(TrailPoint { segment, position: surface_point.position, normal })
    }
}
