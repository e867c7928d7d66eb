//! Projects a hit from a segment's collision capsule onto its render mesh.

use glam::Vec3;

use super::{Contact, SegmentedModel};
use crate::anim::Pose;

/// Noses and beards protrude from the capsule, so the mesh is searched within this many metres of
/// it.
const SEARCH_DISTANCE: f32 = 0.2;

/// In bind pose.
pub(super) struct SurfaceHit {
    pub segment: usize,
    pub position: Vec3,
    /// Into the body.
    pub direction: Vec3,
}

/// Projects the hit of a blunt weapon.
pub(super) fn project_blunt_hit(
    segmented_model: &SegmentedModel,
    pose: &Pose,
    segment: usize,
    contact: Contact,
) -> SurfaceHit {
    let hit_segment = &segmented_model.segments[segment];
    let (point, hit_direction) = contact_to_bind_space(segmented_model, pose, segment, contact);
    let inward = (hit_segment.shape.center() - point).normalize_or(Vec3::NEG_Z);
    let cast = |direction| {
        Some((hit_segment.surface.cast_ray(point, direction, SEARCH_DISTANCE)?, direction))
    };
    let hit = cast((hit_direction + inward).normalize_or(inward)).or_else(|| cast(inward));
    let (position, direction) = hit
        .map_or((point, inward), |(surface_point, direction)| (surface_point.position, direction));
    // A bruise on a beard or helmet would be invisible, so it moves to the nearest exposed skin.
    let is_hidden = !hit.is_some_and(|(surface_point, _)| surface_point.shows_bruises);
    let exposed_position = is_hidden
        .then(|| hit_segment.surface.find_nearest_exposed(position, direction, SEARCH_DISTANCE))
        .flatten();
    SurfaceHit { segment, position: exposed_position.unwrap_or(position), direction }
}

/// Projects a slash. The blade moves across the surface, so the wound points inward from the
/// contact.
pub(super) fn project_slash(
    segmented_model: &SegmentedModel,
    pose: &Pose,
    segment: usize,
    contact: Contact,
) -> SurfaceHit {
    let hit_segment = &segmented_model.segments[segment];
    let (point, _) = contact_to_bind_space(segmented_model, pose, segment, contact);
    let direction =
        hit_segment.bind_to_world(pose).rotation * hit_segment.shape.direction_to_axis(point);
    project_puncture(segmented_model, pose, segment, Contact { direction, ..contact })
}

/// Projects a stab or shot onto the first surface along its path.
pub(super) fn project_puncture(
    segmented_model: &SegmentedModel,
    pose: &Pose,
    segment: usize,
    contact: Contact,
) -> SurfaceHit {
    let hit_segment = &segmented_model.segments[segment];
    let (point, hit_direction) = contact_to_bind_space(segmented_model, pose, segment, contact);
    let inward = hit_segment.shape.direction_to_axis(point);
    let to_center = (hit_segment.shape.center() - point).normalize_or(inward);
    let cast = |ray_direction| hit_segment.surface.cast_ray(point, ray_direction, SEARCH_DISTANCE);
    let Some(surface_point) = [hit_direction, inward, to_center].into_iter().find_map(cast) else {
        return SurfaceHit { segment, position: point, direction: inward };
    };
    let depth = (surface_point.position - point).dot(hit_direction);
    find_occluding_hair(segmented_model, pose, segment, contact, depth).unwrap_or_else(|| {
        // Blending with the capsule direction smooths out wrinkles, which would skew the wound.
        let direction = (hit_segment.shape.direction_to_axis(surface_point.position)
            - surface_point.normal)
            .normalize_or(inward);
        SurfaceHit { segment, position: surface_point.position, direction }
    })
}

/// Finds hair on a child segment that the hit meets less than `depth` metres past the contact. It
/// would hide a wound beneath it.
fn find_occluding_hair(
    segmented_model: &SegmentedModel,
    pose: &Pose,
    parent: usize,
    contact: Contact,
    depth: f32,
) -> Option<SurfaceHit> {
    let mut children = segmented_model
        .segments
        .iter()
        .enumerate()
        .filter(|(_, child)| child.parent == Some(parent));
    children.find_map(|(segment, child)| {
        let (point, hit_direction) = contact_to_bind_space(segmented_model, pose, segment, contact);
        let surface_point = child.surface.cast_ray(point, hit_direction, SEARCH_DISTANCE)?;
        let is_occluding =
            surface_point.is_hair && (surface_point.position - point).dot(hit_direction) < depth;
        let direction = (hit_direction - 0.5 * surface_point.normal).normalize_or(hit_direction);
        is_occluding.then_some(SurfaceHit { segment, position: surface_point.position, direction })
    })
}

/// Returns the contact point and unit direction in the bind space of `segment`.
fn contact_to_bind_space(
    segmented_model: &SegmentedModel,
    pose: &Pose,
    segment: usize,
    contact: Contact,
) -> (Vec3, Vec3) {
    let to_bind = segmented_model.segments[segment].bind_to_world(pose).inverse();
    (
        to_bind.transform_point(contact.point),
        to_bind.rotation * contact.direction.normalize_or_zero(),
    )
}
