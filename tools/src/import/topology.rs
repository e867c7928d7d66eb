//! Connectivity of a triangle soup: neighbors, connected shells and boundary loops.

use std::collections::{BTreeMap, HashMap, HashSet};

use glam::Vec3;

use super::surface::{Corner, PositionKey, Triangle, compute_signed_volume, compute_total_area};

/// A directed edge, with its triangle on the left.
pub(super) type Edge = [PositionKey; 2];

fn get_triangle_edges(triangle: &Triangle) -> [Edge; 3] {
    triangle.edges().map(|ends| ends.map(Corner::position_key))
}

pub(super) fn collect_edges<'a>(
    triangles: impl IntoIterator<Item = &'a Triangle>,
) -> HashSet<Edge> {
    triangles.into_iter().flat_map(get_triangle_edges).collect()
}

/// Returns, for each triangle, the index of the neighbor across each edge.
pub(super) fn find_neighbors(triangles: &[Triangle]) -> Vec<[Option<usize>; 3]> {
    let edges: Vec<_> = triangles.iter().map(get_triangle_edges).collect();
    let owners = edges
        .iter()
        .enumerate()
        .flat_map(|(index, triangle_edges)| triangle_edges.map(|edge| (edge, index)));
    let owners: HashMap<Edge, usize> = owners.collect();
    edges
        .iter()
        .map(|triangle_edges| triangle_edges.map(|[from, to]| owners.get(&[to, from]).copied()))
        .collect()
}

/// Exporters mark nearly every material as two-sided, which doubles its triangles. Clears the flag
/// on closed shells, and keeps it on open surfaces such as capes and leaves.
pub(super) fn clear_two_sided_on_closed_shells(triangles: &mut [Triangle]) {
    /// A shell counts as closed if its holes are less than this fraction of its area.
    const MAX_OPEN_AREA_FRACTION: f32 = 0.2;

    let neighbors = find_neighbors(triangles);
    let mut is_visited = vec![false; triangles.len()];
    for seed in 0..triangles.len() {
        let (mut members, mut stack) = (Vec::new(), vec![seed]);
        while let Some(next) = stack.pop() {
            if !std::mem::replace(&mut is_visited[next], true) {
                members.push(next);
                stack.extend(neighbors[next].into_iter().flatten());
            }
        }
        let shell: Vec<_> = members.iter().map(|&member| triangles[member]).collect();
        let open_area = shell.iter().map(Triangle::area_vector).sum::<Vec3>().length();
        if open_area < MAX_OPEN_AREA_FRACTION * compute_total_area(&shell)
            && compute_signed_volume(&shell) > 0.0
        {
            for member in members {
                triangles[member].is_two_sided = false;
            }
        }
    }
}

/// The boundary of a hole, counterclockwise when looking into the hole.
pub(super) struct BoundaryLoop(pub Vec<Corner>);

impl BoundaryLoop {
    /// Returns the loops formed by the boundary edges that pass `filter`. Skips a chain that does
    /// not end near its start.
    pub(super) fn find_all(
        triangles: &[&Triangle],
        filter: impl Fn(&Corner, &Corner) -> bool,
    ) -> Vec<Self> {
        /// Fraction of the loop's length.
        const MAX_GAP_FRACTION: f32 = 0.4;

        let all_edges = collect_edges(triangles.iter().copied());
        let mut edges_by_start: BTreeMap<PositionKey, Vec<[&Corner; 2]>> = BTreeMap::new();
        for [a, b] in triangles.iter().flat_map(|triangle| triangle.edges()) {
            if !all_edges.contains(&[b.position_key(), a.position_key()]) && filter(a, b) {
                edges_by_start.entry(b.position_key()).or_default().push([b, a]);
            }
        }
        // Open chains are traced from their free end.
        let ends: HashSet<_> =
            edges_by_start.values().flatten().map(|[_, to]| to.position_key()).collect();
        let mut starts: Vec<_> =
            edges_by_start.values().flatten().map(|[from, _]| from.position_key()).collect();
        starts.sort_by_key(|start| ends.contains(start));

        let mut loops = Vec::new();
        for start in starts {
            let (mut polyline, mut last) = (Vec::new(), None::<&Corner>);
            while let Some([from, to]) =
                edges_by_start.get_mut(&last.map_or(start, Corner::position_key)).and_then(Vec::pop)
            {
                polyline.push(*from);
                last = Some(to).filter(|to| to.position_key() != start);
                if last.is_none() {
                    break;
                }
            }
            polyline.extend(last);
            let length: f32 =
                polyline.windows(2).map(|pair| pair[0].position.distance(pair[1].position)).sum();
            let gap = last.map_or(0.0, |last| last.position.distance(polyline[0].position));
            if polyline.len() >= 3 && gap < MAX_GAP_FRACTION * length {
                loops.push(Self(polyline));
            }
        }
        loops
    }

    pub(super) fn center(&self) -> Vec3 {
        self.0.iter().map(|corner| corner.position).sum::<Vec3>() / self.0.len() as f32
    }

    /// Returns the outward normal of the hole, scaled by its area.
    pub(super) fn area_vector(&self) -> Vec3 {
        let spokes = self.0.iter().map(|corner| corner.position - self.0[0].position);
        spokes.clone().zip(spokes.skip(1)).map(|(from, to)| from.cross(to) / 2.0).sum()
    }

    pub(super) fn radius(&self) -> f32 {
        (self.area_vector().length() / std::f32::consts::PI).sqrt()
    }
}
