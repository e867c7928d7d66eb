//! Merges a source's meshes into one triangle list, and simplifies it if it exceeds the budget.
//! This is the only step whose cost grows with the source's size.

use anyhow::{Result, ensure};
use black_eye_core::model::{GltfScene, Vertex};
use glam::Vec3;
use meshopt::{SimplifyOptions, SimplifyVertex, VertexDataAdapter};

use super::joints::Joint;
use super::report::ImportReport;
use super::surface::{Corner, Triangle};

/// `owners` holds the game joint for each source joint, and is empty for a prop.
pub(super) fn collect_triangles(
    source: &GltfScene,
    owners: &[Joint],
    max_triangles: usize,
    report: &mut ImportReport,
) -> Result<Vec<Triangle>> {
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for primitive in source.meshes.iter().flat_map(|mesh| &mesh.primitives) {
        let base = vertices.len() as u32;
        indices.extend(primitive.triangles.as_flattened().iter().map(|index| base + index));
        vertices.extend(primitive.vertices.iter().map(|vertex| (vertex, primitive.material)));
    }
    let source_triangle_count = indices.len() / 3;
    if source_triangle_count > max_triangles {
        report.print_progress("simplifying");
        indices = simplify(&vertices, indices, 3 * max_triangles)?;
        report.add_result(format!(
            "simplified it from {source_triangle_count} to {} triangles",
            indices.len() / 3
        ));
    }
    let triangle = |triangle_indices: &[u32; 3]| {
        let material = vertices[triangle_indices[0] as usize].1;
        Triangle {
            corners: triangle_indices.map(|index| to_corner(vertices[index as usize].0, owners)),
            material,
            is_two_sided: source.materials[material].is_two_sided,
        }
    };
    let has_area = |triangle: &Triangle| triangle.area_vector() != Vec3::ZERO;
    let triangles: Vec<_> = indices.as_chunks().0.iter().map(triangle).filter(has_area).collect();
    ensure!(!triangles.is_empty(), "has no triangles to import");
    Ok(triangles)
}

fn to_corner(vertex: &Vertex, owners: &[Joint]) -> Corner {
    let &Vertex { position, normal, albedo, uv, .. } = vertex;
    let mut corner = Corner { position, normal, albedo, uv, ..Corner::default() };
    for (joint, weight) in vertex.joints.into_iter().zip(vertex.weights) {
        if let Some(&owner) = owners.get(usize::from(joint)) {
            corner.weights[owner] += f32::from(weight) / f32::from(u16::MAX);
        }
    }
    corner
}

/// Each vertex is paired with its material index.
fn simplify(
    vertices: &[(&Vertex, usize)],
    mut indices: Vec<u32>,
    max_indices: usize,
) -> Result<Vec<u32>> {
    /// Error weights of the normal and color components, relative to position.
    const ATTRIBUTE_WEIGHTS: [f32; 6] = [0.1, 0.1, 0.1, 0.3, 0.3, 0.3];
    const UNLIMITED_ERROR: f32 = f32::MAX;
    /// Indices per batch in the pre-simplification pass.
    const BATCH_INDEX_COUNT: usize = 3 * 20_000;

    let positions: Vec<_> = vertices.iter().map(|(vertex, _)| vertex.position).collect();
    let positions = VertexDataAdapter::new(bytemuck::cast_slice(&positions), size_of::<Vec3>(), 0)?;
    let attributes: Vec<_> =
        vertices.iter().map(|(vertex, _)| [vertex.normal, vertex.albedo]).collect();
    let flag = |(&(vertex, material), duplicate): (&(&Vertex, usize), u32)| {
        let (duplicate, duplicate_material) = vertices[duplicate as usize];
        let is_on_seam = (vertex.uv, material) != (duplicate.uv, duplicate_material);
        if is_on_seam { SimplifyVertex::Protect } else { SimplifyVertex::None }
    };
    let seams: Vec<_> =
        vertices.iter().zip(meshopt::generate_position_remap(&positions)).map(flag).collect();
    let reduce = |indices: &[u32],
                  flags: &[SimplifyVertex],
                  max_indices: usize,
                  options: SimplifyOptions| {
        let options = options | SimplifyOptions::Permissive | SimplifyOptions::RegularizeLight;
        let (attributes, stride) =
            (bytemuck::cast_slice(&attributes), size_of_val(&ATTRIBUTE_WEIGHTS));
        meshopt::simplify_with_attributes_and_locks(
            indices,
            &positions,
            attributes,
            &ATTRIBUTE_WEIGHTS,
            stride,
            flags,
            max_indices,
            UNLIMITED_ERROR,
            options,
            None,
        )
    };
    // Simplifies in batches first, because a large mesh exceeds the CPU cache and doubles the cost
    // per triangle.
    let mut previous_index_count = usize::MAX;
    while (4 * BATCH_INDEX_COUNT..previous_index_count / 2).contains(&indices.len()) {
        previous_index_count = indices.len();
        let batch_options = SimplifyOptions::Sparse | SimplifyOptions::LockBorder;
        let simplify_batch = |batch: &[u32]| reduce(batch, &seams, batch.len() / 8, batch_options);
        indices = indices.chunks(BATCH_INDEX_COUNT).flat_map(simplify_batch).collect();
    }
    // Preserves UV seams if possible. Otherwise drops them, and as a last resort the topology too.
    for flags in [seams, vec![SimplifyVertex::None; vertices.len()]] {
        indices = reduce(&indices, &flags, max_indices, SimplifyOptions::Sparse);
        if indices.len() <= max_indices {
            return Ok(indices);
        }
    }
    Ok(meshopt::simplify_sloppy(&indices, &positions, max_indices, 1.0, None))
}
