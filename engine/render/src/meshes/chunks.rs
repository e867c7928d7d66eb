//! Splits a model into chunks, the unit of culling and LOD selection.

use std::collections::BTreeMap;
use std::ops::Range;

use black_eye_core::model::{Lod, Model, Simplifier, Submesh};
use pathfinding::undirected::connected_components::separate_components;

use crate::culling::Aabb;

/// Side of the grid cells that an environment is split into, in metres.
const CELL_SIZE: f32 = 2.0;

pub(crate) struct Chunk {
    pub part: usize,
    pub texture: usize,
    /// In model space.
    pub bounds: Aabb,
    /// The index range of each LOD.
    pub lod_ranges: [Range<u32>; Lod::ALL.len()],
    /// The index range of each shadow LOD.
    pub shadow_lod_ranges: [Range<u32>; Lod::ALL.len()],
}

/// Returns chunks sorted by texture, then part. Indices are appended LOD by LOD, so that adjacent
/// chunks at one LOD are contiguous.
pub(super) fn split_into_chunks(model: &Model, indices: &mut Vec<u32>) -> Vec<Chunk> {
    let (simplifier, is_chunked) = (Simplifier::new(model), model.is_chunked());
    let mut submeshes = Vec::from_iter(&model.submeshes);
    submeshes.sort_by_key(|submesh| submesh.texture);
    let (mut chunks, mut lods) = (Vec::new(), Vec::new());
    for submesh @ &Submesh { part, texture, .. } in submeshes {
        let whole = || vec![submesh.triangles.clone()];
        for triangles in if is_chunked {
            group_by_cell(model, submesh, &simplifier.position_remap)
        } else {
            whole()
        } {
            let bounds = compute_bounds(model, &triangles);
            chunks.push(Chunk {
                part,
                texture,
                bounds,
                lod_ranges: Default::default(),
                shadow_lod_ranges: Default::default(),
            });
            lods.push([
                simplifier.generate_lods(&triangles),
                simplifier.generate_shadow_lods(&triangles),
            ]);
        }
    }
    let mut add = |lod_indices: &[u32]| {
        indices.extend(lod_indices);
        (indices.len() - lod_indices.len()) as u32..indices.len() as u32
    };
    for level in 0..Lod::ALL.len() {
        for (chunk, [lods, _]) in chunks.iter_mut().zip(&lods) {
            chunk.lod_ranges[level] = add(&lods[level]);
        }
        for (chunk, [_, shadow_lods]) in chunks.iter_mut().zip(&lods) {
            chunk.shadow_lod_ranges[level] = add(&shadow_lods[level]);
        }
    }
    chunks
}

fn compute_bounds(model: &Model, triangles: &[[u32; 3]]) -> Aabb {
    Aabb::from_points(
        triangles.as_flattened().iter().map(|&it| model.vertices[it as usize].position),
    )
}

/// Connected triangles stay in one chunk, so that two LODs never share an edge.
fn group_by_cell(model: &Model, submesh: &Submesh, position_remap: &[u32]) -> Vec<Vec<[u32; 3]>> {
    let corners = |vertex_indices: &[u32; 3]| {
        vertex_indices.map(|index| position_remap[index as usize]).to_vec()
    };
    let (_, component_ids) =
        separate_components(&Vec::from_iter(submesh.triangles.iter().map(corners)));
    let mut components = BTreeMap::<_, Vec<_>>::new();
    for (&triangle, component_id) in submesh.triangles.iter().zip(component_ids) {
        components.entry(component_id).or_default().push(triangle);
    }
    let mut cells = BTreeMap::<_, Vec<_>>::new();
    for component in components.into_values() {
        let bounds = compute_bounds(model, &component);
        // A long object such as a beam would enlarge the bounds of the small objects in its cell.
        let is_long = bounds.size().max_element() > CELL_SIZE;
        let cell = (bounds.center() / CELL_SIZE).floor().as_ivec3().to_array();
        cells.entry((is_long, cell)).or_default().extend(component);
    }
    cells.into_values().collect()
}
