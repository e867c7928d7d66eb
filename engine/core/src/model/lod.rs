//! Levels of detail (LOD). A coarser level is only another index list over the same vertices, so it
//! keeps their skin weights and wound atlas coordinates.

use std::mem::offset_of;
use std::ops::Range;

use meshopt::{SimplifyOptions, SimplifyVertex, VertexDataAdapter};

use super::{Model, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lod {
    Full,
    Fine,
    Reduced,
    Coarse,
    Rough,
    Distant,
    Remote,
}

impl Lod {
    pub const ALL: [Self; 7] = {
        use Lod::*;
        [Full, Fine, Reduced, Coarse, Rough, Distant, Remote]
    };

    /// Maximum displacement of the surface or of a color boundary, in metres.
    fn max_error(self) -> f32 {
        [0.0, 0.0025, 0.005, 0.01, 0.02, 0.04, 0.08][self as usize]
    }

    /// Returns the coarsest level whose error is at most `max_error` metres.
    pub fn for_max_error(max_error: f32) -> Self {
        Self::ALL.into_iter().rfind(|lod| lod.max_error() <= max_error).unwrap_or(Self::Full)
    }
}

/// The vertex attributes that simplification preserves: normal, color, emission, texture UV and
/// atlas UV.
type Attributes = [f32; 11];
const COLOR_RANGE: Range<usize> = 3..7;
const UV_RANGE: Range<usize> = 7..9;
const ATLAS_UV_RANGE: Range<usize> = 9..11;
/// The difference in each attribute above which a discontinuity counts as an edge.
const EDGE_THRESHOLDS: Attributes = [1.0, 1.0, 1.0, 0.1, 0.1, 0.1, 0.1, 0.002, 0.002, 0.002, 0.002];
/// The error weight of each attribute, per metre of surface.
const ATTRIBUTE_WEIGHTS: Attributes = [0.12, 0.12, 0.12, 0.5, 0.5, 0.5, 0.5, 0.2, 0.2, 0.5, 0.5];

impl Model {
    /// Returns whether the model is an environment, too large to cull or simplify as a unit.
    pub fn is_chunked(&self) -> bool {
        /// In metres.
        const MAX_UNCHUNKED_SIZE: f32 = 6.0;

        let (min, max) = self.compute_bounds();
        self.skeleton().is_empty() && (max - min).max_element() > MAX_UNCHUNKED_SIZE
    }
}

pub struct Simplifier<'m> {
    model: &'m Model,
    /// For each vertex, the first identical vertex. `position_remap` holds the first vertex at the
    /// same position.
    vertex_remap: Vec<u32>,
    pub position_remap: Vec<u32>,
    attributes: Vec<Attributes>,
    /// For each vertex, whether it lies on a seam between submeshes, which must stay closed.
    seam_flags: Vec<bool>,
    /// Vertex locks for the near, far and most distant LODs.
    locks: [Vec<SimplifyVertex>; 3],
}

/// One index list per LOD, optimized for the vertex cache.
pub(super) type LodIndices = [Vec<u32>; Lod::ALL.len()];

/// A two-sided sheet has no thickness and would collapse without `PreserveFolds`.
const OPTIONS: SimplifyOptions = SimplifyOptions::PreserveFolds
    .union(SimplifyOptions::Prune)
    .union(SimplifyOptions::Sparse)
    .union(SimplifyOptions::ErrorAbsolute);

impl<'m> Simplifier<'m> {
    /// `model` must have at least one vertex.
    pub fn new(model: &'m Model) -> Self {
        let (unique_count, unique_indices) = meshopt::generate_vertex_remap(&model.vertices, None);
        let mut first_indices = vec![None; unique_count];
        let to_first_index = |(index, &unique_index): (u32, &u32)| {
            *first_indices[unique_index as usize].get_or_insert(index)
        };
        let vertex_remap = (0..).zip(&unique_indices).map(to_first_index).collect();
        let position_remap = meshopt::generate_position_remap(&create_position_adapter(model));
        let attributes = Vec::from_iter(model.vertices.iter().map(extract_attributes));
        let seam_flags = find_seams(model, &position_remap);
        // Scenery textures tile, so UV errors are barely visible.
        let texture = if model.is_chunked() { 0..0 } else { UV_RANGE };
        let protected_ranges: [&[_]; 3] = [
            &[COLOR_RANGE, texture.clone(), ATLAS_UV_RANGE],
            &[COLOR_RANGE, texture],
            &[COLOR_RANGE],
        ];
        let locks = protected_ranges
            .map(|ranges| compute_locks(&attributes, &position_remap, &seam_flags, ranges));
        Self { model, vertex_remap, position_remap, attributes, seam_flags, locks }
    }

    pub fn generate_lods(&self, triangles: &[[u32; 3]]) -> LodIndices {
        let full = weld_indices(triangles, &self.vertex_remap);
        let mut options = OPTIONS | SimplifyOptions::Permissive;
        // Evenly sized triangles deform better under skinning.
        options.set(SimplifyOptions::RegularizeLight, !self.model.skeleton().is_empty());
        Lod::ALL.map(|lod| {
            let locks = match lod {
                Lod::Full => return optimize_vertex_cache(full.clone()),
                Lod::Fine | Lod::Reduced => &self.locks[0],
                Lod::Coarse | Lod::Rough | Lod::Distant => &self.locks[1],
                Lod::Remote => &self.locks[2],
            };
            optimize_vertex_cache(meshopt::simplify_with_attributes_and_locks(
                &full,
                &create_position_adapter(self.model),
                self.attributes.as_flattened(),
                &ATTRIBUTE_WEIGHTS,
                size_of::<Attributes>(),
                locks,
                0,
                lod.max_error(),
                options,
                None,
            ))
        })
    }

    /// Generates position-only LODs for shadows. Each is simplified from the previous one, for
    /// speed.
    pub fn generate_shadow_lods(&self, triangles: &[[u32; 3]]) -> LodIndices {
        let mut indices = weld_indices(triangles, &self.position_remap);
        Lod::ALL.map(|lod| {
            if lod != Lod::Full && !indices.is_empty() {
                let (positions, error) = (create_position_adapter(self.model), lod.max_error());
                indices = meshopt::simplify_with_locks(
                    &indices,
                    &positions,
                    &self.seam_flags,
                    0,
                    error,
                    OPTIONS,
                    None,
                );
            }
            optimize_vertex_cache(indices.clone())
        })
    }
}

fn weld_indices(triangles: &[[u32; 3]], first_indices: &[u32]) -> Vec<u32> {
    triangles.as_flattened().iter().map(|&index| first_indices[index as usize]).collect()
}

fn create_position_adapter(model: &Model) -> VertexDataAdapter<'_> {
    let bytes = bytemuck::cast_slice(&model.vertices);
    VertexDataAdapter::new(bytes, size_of::<Vertex>(), offset_of!(Vertex, position))
        .expect("the position offset is within the vertex stride")
}

fn extract_attributes(vertex: &Vertex) -> Attributes {
    let Vertex { normal, uv, atlas_uv, .. } = *vertex;
    // Approximately perceptual scale.
    let (color, emission) =
        (vertex.albedo.abs().map(f32::sqrt), vertex.emission.max_element().min(1.0));
    [
        normal.x, normal.y, normal.z, color.x, color.y, color.z, emission, uv.x, uv.y, atlas_uv.x,
        atlas_uv.y,
    ]
}

/// Without locks, meshoptimizer would collapse a vertex across a sharp color boundary at no cost.
fn compute_locks(
    attributes: &[Attributes],
    position_remap: &[u32],
    seam_flags: &[bool],
    ranges: &[Range<usize>],
) -> Vec<SimplifyVertex> {
    let mut locks = vec![SimplifyVertex::None; position_remap.len()];
    for ((vertex_attributes, &position_index), &is_seam) in
        attributes.iter().zip(position_remap).zip(seam_flags)
    {
        let first = &attributes[position_index as usize];
        let is_edge = ranges
            .iter()
            .cloned()
            .flatten()
            .any(|it| (vertex_attributes[it] - first[it]).abs() > EDGE_THRESHOLDS[it]);
        let lock = &mut locks[position_index as usize];
        *lock |= if is_edge { SimplifyVertex::Protect } else { SimplifyVertex::None };
        lock.set(SimplifyVertex::Lock, is_seam);
    }
    position_remap.iter().map(|&position_index| locks[position_index as usize]).collect()
}

fn find_seams(model: &Model, position_remap: &[u32]) -> Vec<bool> {
    // A prop's pieces replace the whole prop, as `head.battered` replaces `head`.
    let are_shown_together = |first: usize, second: usize| {
        let is_variant = model.parts[second].name.starts_with(&model.parts[first].name);
        first == second || !(model.skeleton().is_empty() || is_variant)
    };
    let (mut owners, mut is_seam) =
        (vec![None; position_remap.len()], vec![false; position_remap.len()]);
    for (submesh_index, submesh) in model.submeshes.iter().enumerate() {
        for &index in submesh.triangles.as_flattened() {
            let position_index = position_remap[index as usize] as usize;
            let owner = *owners[position_index].get_or_insert(submesh_index);
            is_seam[position_index] |= owner != submesh_index
                && are_shown_together(model.submeshes[owner].part, submesh.part);
        }
    }
    position_remap.iter().map(|&position_index| is_seam[position_index as usize]).collect()
}

/// meshoptimizer's cost grows with the highest index, so indices are rebased to the lowest.
fn optimize_vertex_cache(mut indices: Vec<u32>) -> Vec<u32> {
    if let Some((&min, &max)) = indices.iter().min().zip(indices.iter().max()) {
        for index in &mut indices {
            *index -= min;
        }
        meshopt::optimize_vertex_cache_in_place(&mut indices, (max - min) as usize + 1);
        for index in &mut indices {
            *index += min;
        }
    }
    indices
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;

    #[test]
    fn simplification_preserves_flat_color_pattern() {
        const SECTORS: u32 = 48;

        let (mut model, mut triangles) = (Model::create_ground_plane(1.0, Vec3::ONE), Vec::new());
        let template = std::mem::take(&mut model.vertices)[0];
        for (band, albedo) in (1_u8..).zip([Vec3::X, Vec3::ONE, Vec3::Z, Vec3::ONE]) {
            let first = model.vertices.len() as u32;
            for sector in 0..SECTORS {
                let spoke =
                    Vec3::X.rotate_y(std::f32::consts::TAU * sector as f32 / SECTORS as f32);
                let ends = [band, band + 1].map(|radius| spoke * 0.4 * f32::from(radius));
                model.vertices.extend(ends.map(|position| Vertex { position, albedo, ..template }));
                let [a, b, c, d] = [0, 1, 2, 3].map(|it| first + (2 * sector + it) % (2 * SECTORS));
                triangles.extend([[a, b, d], [a, d, c]]);
            }
        }
        model.submeshes[0].triangles.clone_from(&triangles);
        let blue_area = |indices: &[u32]| {
            let corners = indices.as_chunks().0.iter();
            let corners =
                corners.map(|triangle: &[u32; 3]| triangle.map(|it| model.vertices[it as usize]));
            let blue = corners.filter(|triangle| triangle.iter().all(|it| it.albedo == Vec3::Z));
            blue.map(|[a, b, c]| (b.position - a.position).cross(c.position - a.position).y)
                .sum::<f32>()
        };
        let lods = Simplifier::new(&model).generate_lods(&triangles);
        let [full, rough] = [Lod::Full, Lod::Rough].map(|it| &lods[it as usize]);
        assert!(rough.len() < full.len());
        assert!((blue_area(rough) / blue_area(full) - 1.0).abs() < 0.05);
    }
}
