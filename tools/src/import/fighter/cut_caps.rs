//! Generates the stump and cap meshes that close the cut where a segment detaches: flesh with a
//! bone in the middle.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::figure::SkinnedFigure;
use super::segments::Segment;
use crate::import::joints::Joint;
use crate::import::surface::{
    Corner, Part, Triangle, compute_centroid, compute_total_area, find_last_exit,
};
use crate::import::topology::{BoundaryLoop, collect_edges};

const EDGE_COLOR: Vec3 = Vec3::new(0.22, 0.008, 0.012);
const FLESH_COLOR: Vec3 = Vec3::new(0.56, 0.04, 0.05);
const BONE_COLOR: Vec3 = Vec3::new(0.9, 0.82, 0.66);

/// From the rim inwards: each ring's scale, its height as a fraction of the rim's radius, and its
/// color.
const FLESH_RINGS: [(f32, f32, Vec3); 3] =
    [(1.0, 0.0, EDGE_COLOR), (0.8, 0.14, FLESH_COLOR), (0.0, 0.2, FLESH_COLOR)];
/// Like `FLESH_RINGS`, for the bone.
const BONE_RINGS: [(f32, f32, Vec3); 3] =
    [(1.0, 0.0, BONE_COLOR), (1.1, 1.7, BONE_COLOR), (0.0, 1.9, BONE_COLOR)];
/// In metres. `MAX_FALLBACK_RADIUS` limits a cap that has no hole to close.
const MAX_BONE_RADIUS: f32 = 0.03;
const MAX_FALLBACK_RADIUS: f32 = 0.11;

/// Creates the stump and cap of `segment`, using `material`.
pub(super) fn create_stump_and_cap(
    figure: &SkinnedFigure,
    segments: &[Segment],
    segment: &Segment,
    material: usize,
) -> [Part; 2] {
    let (piece, body): (Vec<_>, Vec<_>) =
        segments.iter().partition(|other| other.joint.is_within(segment.joint));
    let parent_segment =
        body.iter().rfind(|other| segment.joint.is_within(other.joint)).unwrap_or(&segment);
    let [piece, body] = [&piece, &body]
        .map(|side| side.iter().flat_map(|other| &other.triangles).collect::<Vec<_>>());
    let socket = figure.joints[segment.joint];
    let outward = (compute_centroid(&segment.triangles) - socket).normalize_or(Vec3::Y);
    // Estimates the radius by treating the segment as a sphere and halving its radius.
    let radius = ((compute_total_area(&segment.triangles) / TAU / 2.0).sqrt() / 2.0)
        .clamp(0.02, MAX_FALLBACK_RADIUS);

    [("stump", &body, &piece, *parent_segment, outward), ("cap", &piece, &body, segment, -outward)]
        .map(|(suffix, own_triangles, other, owner, normal_direction)| {
            let other_edges = collect_edges(other.iter().copied());
            let mut rims = BoundaryLoop::find_all(own_triangles, |a, b| {
                other_edges.contains(&[b.position_key(), a.position_key()])
            });
            if rims.is_empty() {
                // The limb is a separate mesh, with an open or a closed end.
                rims =
                    BoundaryLoop::find_all(&owner.triangles.iter().collect::<Vec<_>>(), |_, _| {
                        true
                    });
                rims.retain(|rim| {
                    rim.center().distance(socket) < 1.5 * radius
                        && rim.area_vector().normalize_or_zero().dot(normal_direction) > 0.5
                });
            }
            if rims.is_empty() {
                let end = find_last_exit(&owner.triangles, socket, normal_direction)
                    .filter(|end| end.distance(socket) < 3.0 * radius);
                rims.push(create_circular_rim(
                    end.unwrap_or(socket),
                    normal_direction,
                    radius,
                    owner.joint,
                ));
            }
            rims.sort_by(|a, b| b.radius().total_cmp(&a.radius()));
            let mut triangles: Vec<_> =
                rims.iter().flat_map(|rim| fill_rim(rim, &FLESH_RINGS, material)).collect();
            triangles.extend(fill_rim(&create_bone_rim(&rims[0]), &BONE_RINGS, material));
            Part { name: format!("{}.{suffix}", segment.node_name()), triangles }
        })
}

fn create_circular_rim(
    center: Vec3,
    normal_direction: Vec3,
    radius: f32,
    joint: Joint,
) -> BoundaryLoop {
    let mut center_corner = Corner { position: center, ..Corner::default() };
    center_corner.weights[joint] = 1.0;
    create_ring(&center_corner, normal_direction, radius, 12)
}

fn create_ring(
    center_corner: &Corner,
    normal_direction: Vec3,
    radius: f32,
    sides: u8,
) -> BoundaryLoop {
    let tangent = normal_direction.any_orthonormal_vector();
    let corner = |side: u8| {
        let offset = Vec2::from_angle(TAU * f32::from(side) / f32::from(sides)) * radius;
        Corner {
            position: center_corner.position
                + tangent * offset.x
                + normal_direction.cross(tangent) * offset.y,
            ..*center_corner
        }
    };
    BoundaryLoop((0..sides).map(corner).collect())
}

/// Averages all attributes of the rim's corners, including weights.
fn compute_mean_corner(rim: &BoundaryLoop) -> Corner {
    (1..).zip(&rim.0).fold(rim.0[0], |mean, (count, corner)| mean.lerp(corner, 1.0 / count as f32))
}

fn create_bone_rim(rim: &BoundaryLoop) -> BoundaryLoop {
    let normal_direction = rim.area_vector().normalize_or(Vec3::Y);
    let mut center_corner = compute_mean_corner(rim);
    center_corner.position += normal_direction * rim.radius() * FLESH_RINGS[1].1;
    create_ring(
        &center_corner,
        normal_direction,
        (0.3 * rim.radius()).clamp(0.002, MAX_BONE_RADIUS),
        6,
    )
}

/// Fills `rim` with concentric `rings` that shrink to a point.
fn fill_rim(rim: &BoundaryLoop, rings: &[(f32, f32, Vec3)], material: usize) -> Vec<Triangle> {
    let (center_corner, normal_direction, radius) =
        (compute_mean_corner(rim), rim.area_vector().normalize_or(Vec3::Y), rim.radius());
    let corner = |index: usize, (size, height, albedo): (f32, f32, Vec3)| {
        let edge = &rim.0[index % rim.0.len()];
        let corner = edge.lerp(&center_corner, 1.0 - size);
        let normal = (normal_direction + (corner.position - center_corner.position) / radius * 0.6)
            .normalize_or(normal_direction);
        // The origin of the wound atlas is never painted.
        Corner {
            position: corner.position + normal_direction * radius * height,
            normal,
            albedo,
            wound_uv: Vec2::ZERO,
            ..corner
        }
    };
    let mut triangles = Vec::new();
    for (band, index) in
        rings.windows(2).flat_map(|band| (0..rim.0.len()).map(move |index| (band, index)))
    {
        let [outer, inner] =
            [band[0], band[1]].map(|ring| [corner(index, ring), corner(index + 1, ring)]);
        let halves = [[outer[0], outer[1], inner[0]], [outer[1], inner[1], inner[0]]];
        let count = if band[1].0 > 0.0 { 2 } else { 1 };
        triangles.extend(halves[..count].iter().map(|&corners| Triangle {
            corners,
            material,
            is_two_sided: false,
        }));
    }
    triangles
}
