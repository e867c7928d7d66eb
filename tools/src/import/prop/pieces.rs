//! Fractures a prop by repeatedly splitting its largest piece and capping each cut.

use glam::{Quat, Vec2, Vec3};

use crate::import::surface::{
    Corner, Triangle, compute_bounds, compute_centroid, iter_corners, split_at_zero,
};
use crate::import::topology::BoundaryLoop;

/// Distance in metres within which a corner counts as on the cut.
const SNAP_DISTANCE: f32 = 2e-4;
/// Tilt of each cut in radians, so that the pieces look broken and not sawn.
const CUT_TILT: f32 = 0.45;
/// In radians. Rotates each cut's tilt direction away from the previous ones.
const GOLDEN_ANGLE: f32 = 2.4;
/// Albedo multiplier for cut faces.
const INTERIOR_BRIGHTNESS: f32 = 0.6;

/// Returns up to `count` pieces: fewer if the mesh is too small to cut.
pub(super) fn fracture(triangles: &[Triangle], count: usize) -> Vec<Vec<Triangle>> {
    let compute_size = |piece: &[Triangle]| {
        let (min_corner, max_corner) = compute_bounds(iter_corners(piece));
        max_corner - min_corner
    };
    let mut pieces = vec![triangles.to_vec()];
    for cut in 1..count {
        pieces.sort_by_cached_key(|piece| compute_size(piece).length().to_bits());
        let Some(largest) = pieces.pop() else { break };
        let axis = Vec3::AXES[compute_size(&largest).max_position()];
        let tilt_axis =
            Quat::from_axis_angle(axis, cut as f32 * GOLDEN_ANGLE) * axis.any_orthonormal_vector();
        let halves = split_by_plane(
            &largest,
            compute_centroid(&largest),
            Quat::from_axis_angle(tilt_axis, CUT_TILT) * axis,
        );
        pieces.extend(halves.into_iter().filter(|half| !half.is_empty()));
    }
    pieces
}

fn split_by_plane(piece: &[Triangle], point: Vec3, normal: Vec3) -> [Vec<Triangle>; 2] {
    let signed_distance = |position: Vec3| (position - point).dot(normal);
    let sliced = split_at_zero(piece, SNAP_DISTANCE, |corner| signed_distance(corner.position));
    let (below, above): (Vec<_>, Vec<_>) =
        sliced.into_iter().partition(|triangle| signed_distance(triangle.center()) < 0.0);
    [(below, normal), (above, -normal)].map(|(mut half, cap_normal)| {
        let is_cut = |a: &Corner, b: &Corner| {
            [a, b].iter().all(|end| signed_distance(end.position).abs() < 2.0 * SNAP_DISTANCE)
        };
        let rims = BoundaryLoop::find_all(&half.iter().collect::<Vec<_>>(), is_cut);
        // The cap copies its material and attributes from an adjacent triangle.
        let find_adjacent_triangle = |rim: &BoundaryLoop| {
            half.iter().find(|triangle| {
                triangle
                    .corners
                    .iter()
                    .any(|corner| corner.position_key() == rim.0[0].position_key())
            })
        };
        let (outlines, holes): (Vec<_>, Vec<_>) =
            rims.iter().partition(|rim| rim.area_vector().dot(cap_normal) > 0.0);
        let faces = outlines.iter().filter_map(|outline| {
            Some(triangulate_cap(outline, &holes, cap_normal, find_adjacent_triangle(outline)?))
        });
        let faces: Vec<_> = faces.flatten().collect();
        half.extend(faces);
        half
    })
}

/// Triangulates the area inside `outline`, excluding those `holes` that lie within it.
fn triangulate_cap(
    outline: &BoundaryLoop,
    holes: &[&BoundaryLoop],
    cap_normal: Vec3,
    adjacent_triangle: &Triangle,
) -> Vec<Triangle> {
    let (tangent, bitangent) = cap_normal.any_orthonormal_pair();
    let project =
        |corner: &Corner| Vec2::new(corner.position.dot(tangent), corner.position.dot(bitangent));
    let polygon: Vec<_> = outline.0.iter().map(project).collect();
    let (mut points, mut hole_starts) = (outline.0.clone(), Vec::new());
    for hole in holes.iter().filter(|hole| {
        hole.radius() < outline.radius() && polygon_contains(&polygon, project(&hole.0[0]))
    }) {
        hole_starts.push(points.len());
        points.extend(&hole.0);
    }
    let mut indices = Vec::new();
    earcut::Earcut::new().earcut(
        points.iter().map(|point| project(point).to_array()),
        &hole_starts,
        &mut indices,
    );

    let mut template_corner = adjacent_triangle.corners[0]
        .lerp(&adjacent_triangle.corners[1], 0.5)
        .lerp(&adjacent_triangle.corners[2], 1.0 / 3.0);
    (template_corner.normal, template_corner.albedo) =
        (cap_normal, template_corner.albedo * INTERIOR_BRIGHTNESS);
    let triangle = |triangle_indices: &[usize; 3]| {
        let corners = triangle_indices
            .map(|index| Corner { position: points[index].position, ..template_corner });
        let mut triangle = Triangle { corners, is_two_sided: false, ..*adjacent_triangle };
        if triangle.area_vector().dot(cap_normal) < 0.0 {
            triangle.corners.swap(1, 2);
        }
        triangle
    };
    indices.as_chunks().0.iter().map(triangle).collect()
}

/// Even-odd point-in-polygon test.
fn polygon_contains(polygon: &[Vec2], point: Vec2) -> bool {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crosses = |&(a, b): &(&Vec2, &Vec2)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    edges.filter(crosses).count() % 2 == 1
}
