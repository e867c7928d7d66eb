//! Generates a segment's battered variant, with the swelling and discoloration that
//! `data/beating.ron` defines. The border vertices and wound UVs are unchanged.

use std::collections::{BTreeMap, HashSet};

use black_eye_content::{LoadErrors, parse_ron};
use glam::{Vec2, Vec3};
use serde::Deserialize;

use super::landmarks::estimate_skull_box;
use super::segments::Segment;
use crate::import::joints::Bone;
use crate::import::surface::{
    Corner, Part, compute_bounds, find_last_exit, iter_corners, iter_corners_mut, smoothstep,
    subdivide,
};

/// Triangle budget for subdividing a segment, which needs vertices to displace and tint.
const MAX_ADDED_TRIANGLES: usize = 1500;
/// Distance from the border, in metres, over which a swelling fades out.
const BORDER_FADE_DISTANCE: f32 = 0.04;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SwellingDefinition {
    #[serde(rename = "at")]
    position: Vec2,
    #[serde(rename = "from")]
    direction: Vec3,
    radius: f32,
    swelling: f32,
    tint: Vec3,
}

/// A `SwellingDefinition` placed on a specific segment, in metres.
struct Swelling {
    center: Vec3,
    radius: f32,
    displacement: Vec3,
    tint: Vec3,
}

#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct BatteredConfig(BTreeMap<Bone, Vec<SwellingDefinition>>);

impl BatteredConfig {
    pub(super) fn load() -> Result<Self, LoadErrors> {
        parse_ron("beating.ron".as_ref(), include_bytes!("../data/beating.ron"))
    }

    pub(super) fn create_battered_part(
        &self,
        segment: &Segment,
        segments: &[Segment],
    ) -> Option<Part> {
        let swellings = place_swellings(self.0.get(&segment.joint.bone)?, segment);
        let others = segments.iter().filter(|other| other.joint != segment.joint);
        let other_vertex_keys: HashSet<_> = others
            .flat_map(|other| iter_corners(&other.triangles))
            .map(Corner::position_key)
            .collect();
        let is_on_border = |corner: &Corner| other_vertex_keys.contains(&corner.position_key());
        let border = iter_corners(&segment.triangles).filter(|corner| is_on_border(corner));
        let border: BTreeMap<_, _> =
            border.map(|corner| (corner.position_key(), corner.position)).collect();

        let is_too_long = |a: &Corner, b: &Corner| {
            let (midpoint, length) =
                (a.position.midpoint(b.position), a.position.distance(b.position));
            let is_coarse = |swelling: &Swelling| {
                length > 0.45 * swelling.radius
                    && midpoint.distance(swelling.center) < swelling.radius + length / 2.0
            };
            swellings.iter().any(is_coarse) && !(is_on_border(a) && is_on_border(b))
        };
        let mut triangles = subdivide(
            segment.triangles.clone(),
            segment.triangles.len() + MAX_ADDED_TRIANGLES,
            is_too_long,
        );
        for corner in iter_corners_mut(&mut triangles) {
            let original_position = corner.position;
            for swelling in swellings
                .iter()
                .filter(|swelling| original_position.distance(swelling.center) < swelling.radius)
            {
                let offset = (original_position - swelling.center) / swelling.radius;
                let clearance = border
                    .values()
                    .map(|point| point.distance(original_position))
                    .fold(BORDER_FADE_DISTANCE, f32::min);
                let border_falloff = smoothstep(0.0, BORDER_FADE_DISTANCE, clearance);
                corner.albedo *=
                    Vec3::ONE.lerp(swelling.tint, smoothstep(1.0, 0.4, offset.length()));
                if border_falloff > 0.0 {
                    let height = smoothstep(1.0, 0.0, offset.length());
                    // The gradient of `height`, which tilts the normal away from the swelling's
                    // peak.
                    let slope =
                        6.0 * (1.0 - offset.length()) * offset * swelling.displacement.length()
                            / swelling.radius;
                    corner.position += swelling.displacement * height * border_falloff;
                    corner.normal =
                        (corner.normal + slope * border_falloff).normalize_or(corner.normal);
                }
            }
        }
        Some(Part { name: format!("{}.battered", segment.node_name()), triangles })
    }
}

fn place_swellings(definitions: &[SwellingDefinition], segment: &Segment) -> Vec<Swelling> {
    let (min_corner, max_corner) = compute_bounds(iter_corners(&segment.triangles));
    let (center, half_extents) = if segment.joint.bone == Bone::Head {
        estimate_skull_box((min_corner, max_corner))
    } else {
        (min_corner.midpoint(max_corner), (max_corner - min_corner) / 2.0)
    };
    // A limb is slanted, so its bounding box is wider than the limb.
    let width =
        if segment.joint.bone.is_paired() { half_extents.min_element() } else { half_extents.x };
    let swelling = |definition: &SwellingDefinition| {
        let (target, direction) = (
            center + half_extents * definition.position.extend(0.0),
            definition.direction.normalize(),
        );
        let nearest = || {
            let positions = iter_corners(&segment.triangles).map(|corner| corner.position);
            positions.min_by_key(|position| position.distance(target + direction * width).to_bits())
        };
        Some(Swelling {
            center: find_last_exit(&segment.triangles, target, direction).or_else(nearest)?,
            radius: definition.radius * width,
            displacement: direction * definition.swelling * width,
            tint: definition.tint,
        })
    };
    definitions.iter().filter_map(swelling).collect()
}
