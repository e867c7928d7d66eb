//! Tests of every body's skin weights, wound atlas and segment borders.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use crate::catalog::{is_variant, list_body_models, load_model};
use crate::raw_mesh::{RawMesh, RawVertex, read_skinned_meshes};

#[test]
fn weights_sum_to_one() {
    for path in list_body_models() {
        assert_weights_sum_to_one(&path);
    }
}

pub(crate) fn assert_weights_sum_to_one(path: &Path) {
    let meshes = read_skinned_meshes(path);
    assert_eq!(
        meshes.len(),
        load_model(path).part_names().count(),
        "{path:?} has a part with no skin"
    );
    for vertex in meshes.values().flat_map(|mesh| &mesh.vertices) {
        assert!((vertex.weights.values().sum::<f32>() - 1.0).abs() < 1e-3, "{path:?}: {vertex:?}");
    }
}

#[test]
fn wound_atlas_has_no_overlapping_texels() {
    for path in list_body_models() {
        assert_atlas_has_no_overlap(&path);
    }
}

pub(crate) fn assert_atlas_has_no_overlap(path: &Path) {
    const ATLAS_SIZE: u32 = 1024;
    let meshes = read_skinned_meshes(path);
    let intact = meshes.iter().filter(|(name, _)| !is_variant(name));
    let texels: Vec<_> = intact.flat_map(|(_, mesh)| mesh.rasterize_uvs(ATLAS_SIZE)).collect();
    // An occasional sliver, too thin for the packer to detect, covers a texel's center.
    let shared = texels.len() - texels.iter().collect::<HashSet<_>>().len();
    assert!(shared * 50_000 <= texels.len(), "{path:?} has {shared} shared texels");
    assert!(texels.iter().all(|&(x, y)| x.max(y) < ATLAS_SIZE), "{path:?} spills over the edge");
    assert!(texels.len() as u32 > ATLAS_SIZE * ATLAS_SIZE / 3, "{path:?} wastes its atlas");
}

/// A position quantized to 0.1 mm.
type PositionKey = [i32; 3];

fn group_by_position(mesh: &RawMesh) -> HashMap<PositionKey, Vec<&RawVertex>> {
    let mut cells: HashMap<_, Vec<_>> = HashMap::new();
    for vertex in &mesh.vertices {
        cells
            .entry((vertex.position * 1e4).round().as_ivec3().to_array())
            .or_default()
            .push(vertex);
    }
    cells
}

/// Counts the positions of `border` where no vertex in `segment_vertices` matches a neighbor's
/// according to `is_equal`.
fn count_mismatches(
    border: &[(&PositionKey, &Vec<&RawVertex>)],
    segment_vertices: &HashMap<PositionKey, Vec<&RawVertex>>,
    is_equal: fn(&RawVertex, &RawVertex) -> bool,
) -> usize {
    let has_match = |cell, neighbor_vertices: &[&RawVertex]| {
        segment_vertices
            .get(cell)
            .into_iter()
            .flatten()
            .any(|vertex| neighbor_vertices.iter().any(|other| is_equal(vertex, other)))
    };
    border.iter().filter(|(cell, neighbor_vertices)| !has_match(*cell, neighbor_vertices)).count()
}

#[test]
fn segments_meet_at_shared_vertices_whether_whole_or_battered() {
    for path in list_body_models() {
        assert_segments_meet(&path);
    }
}

pub(crate) fn assert_segments_meet(path: &Path) {
    let meshes = read_skinned_meshes(path);
    let cells: BTreeMap<_, _> =
        meshes.iter().map(|(name, mesh)| (name.as_str(), group_by_position(mesh))).collect();
    let intact: Vec<_> = cells.iter().filter(|(name, _)| !is_variant(name)).collect();
    for &(name, segment_vertices) in &intact {
        let neighbors = intact.iter().filter(|(other, _)| *other != name);
        let border: Vec<_> = neighbors
            .flat_map(|(_, other)| other.iter())
            .filter(|(cell, _)| segment_vertices.contains_key(*cell))
            .collect();
        // The skeleton creature's bones are separate by design.
        assert!(
            border.len() >= 4 || path.ends_with("skeleton.glb"),
            "{path:?}: {name} is not connected"
        );
        for variant in [Some(segment_vertices), cells.get(format!("{name}.battered").as_str())]
            .into_iter()
            .flatten()
        {
            let gap_count = count_mismatches(&border, variant, |a, b| {
                a.position == b.position && a.weights == b.weights
            });
            assert_eq!(gap_count, 0, "{path:?}: {name} has a gap at its border");
            // Part of a border may follow a hard edge, such as a cuff.
            let crease_count = count_mismatches(&border, variant, |a, b| a.normal == b.normal);
            assert!(
                crease_count * 4 <= border.len(),
                "{path:?}: {name} has mismatched normals at its border"
            );
        }
    }
}
