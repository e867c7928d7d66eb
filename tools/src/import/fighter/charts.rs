//! Splits a surface into UV charts: patches with similar normals, each projected onto a plane.

use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};

use crate::import::surface::Triangle;
use crate::import::topology::find_neighbors;

/// Cosine of the maximum angle between a triangle's normal and its chart's.
const MIN_NORMAL_DOT: f32 = 0.45;
/// Overlap in metres below which two triangles count as only touching.
const OVERLAP_TOLERANCE: f32 = 1e-5;

pub(super) struct Chart {
    /// Each triangle's index and projected corners, in metres from the chart's minimum corner.
    pub triangles: Vec<(usize, [Vec2; 3])>,
    /// Invariant: `size.y <= size.x`.
    pub size: Vec2,
}

/// Every triangle is in exactly one chart, and overlaps no other triangle there.
pub(super) fn create_charts(triangles: &[Triangle]) -> Vec<Chart> {
    let neighbors = find_neighbors(triangles);
    let normals: Vec<_> =
        triangles.iter().map(|triangle| triangle.area_vector().normalize_or(Vec3::Y)).collect();
    let mut seeds: Vec<_> = (0..triangles.len()).collect();
    seeds.sort_by_cached_key(|&seed| {
        std::cmp::Reverse(triangles[seed].area_vector().length().to_bits())
    });

    let (mut charts, mut is_taken) = (Vec::new(), vec![false; triangles.len()]);
    for seed in seeds {
        let (tangent, bitangent) = normals[seed].any_orthonormal_pair();
        let (mut projected_triangles, mut boxes) = (Vec::new(), Vec::<(Vec2, Vec2)>::new());
        let mut queue = VecDeque::from([seed]);
        while let Some(next) = queue.pop_front() {
            if is_taken[next] || normals[next].dot(normals[seed]) < MIN_NORMAL_DOT {
                continue;
            }
            let projected = triangles[next]
                .positions()
                .map(|point| Vec2::new(point.dot(tangent), point.dot(bitangent)));
            let (min_corner, max_corner) = compute_bounds(projected.into_iter());
            // A surface can overlap itself in projection, like a spiral staircase, even if all its
            // normals are similar.
            let overlaps = |(other, (_, corners)): (&(Vec2, Vec2), &(usize, [Vec2; 3]))| {
                min_corner.cmplt(other.1).all()
                    && max_corner.cmpgt(other.0).all()
                    && !has_separating_edge(projected, *corners)
                    && !has_separating_edge(*corners, projected)
            };
            if !boxes.iter().zip(&projected_triangles).any(overlaps) {
                is_taken[next] = true;
                projected_triangles.push((next, projected));
                boxes.push((min_corner, max_corner));
                queue.extend(neighbors[next].into_iter().flatten());
            }
        }
        if !projected_triangles.is_empty() {
            charts.push(Chart::with_minimal_bounds(projected_triangles));
        }
    }
    charts
}

/// Separating axis test: returns whether an edge of the first triangle has all of `other` outside
/// it.
fn has_separating_edge([a, b, c]: [Vec2; 3], other: [Vec2; 3]) -> bool {
    [(a, b), (b, c), (c, a)].into_iter().any(|(from, to)| {
        let edge_direction = (to - from).normalize_or_zero();
        other.iter().all(|&point| edge_direction.perp_dot(point - from) < OVERLAP_TOLERANCE)
    })
}

fn compute_bounds(points: impl Iterator<Item = Vec2>) -> (Vec2, Vec2) {
    points.fold((Vec2::MAX, Vec2::MIN), |(min_corner, max_corner), point| {
        (min_corner.min(point), max_corner.max(point))
    })
}

impl Chart {
    /// Rotates the triangles to minimize their bounding box.
    fn with_minimal_bounds(mut triangles: Vec<(usize, [Vec2; 3])>) -> Self {
        const ROTATION_STEPS: u8 = 24;

        let evaluate_rotation = |step: u8| {
            let rotation =
                Vec2::from_angle(FRAC_PI_2 * f32::from(step) / f32::from(ROTATION_STEPS));
            let (min_corner, max_corner) = compute_bounds(
                triangles
                    .iter()
                    .flat_map(|(_, projected)| *projected)
                    .map(|point| rotation.rotate(point)),
            );
            (rotation, min_corner, max_corner - min_corner)
        };
        let smaller = |a: (Vec2, Vec2, Vec2), b: (Vec2, Vec2, Vec2)| {
            if b.2.element_product() < a.2.element_product() { b } else { a }
        };
        let (rotation, min_corner, size) =
            (1..ROTATION_STEPS).map(evaluate_rotation).fold(evaluate_rotation(0), smaller);
        let to_landscape =
            |point: Vec2| if size.y > size.x { Vec2::new(point.y, point.x) } else { point };
        for point in triangles.iter_mut().flat_map(|(_, projected)| projected) {
            *point = to_landscape(rotation.rotate(*point) - min_corner);
        }
        Self { triangles, size: to_landscape(size) }
    }
}
