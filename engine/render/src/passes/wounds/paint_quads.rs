//! Splits wound decals into the quads that `wound_paint.wgsl` draws: one per nearby triangle.

use black_eye_core::body::SegmentedModel;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::decals::{DecalKind, WoundDecal};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct PaintQuad {
    positions: [Vec3; 3],
    normals: [Vec3; 3],
    uvs: [Vec2; 3],
    decal_index: u32,
}

pub(super) const QUAD_LAYOUT: Option<wgpu::VertexBufferLayout> = Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<PaintQuad>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3, 4 => Float32x3,
        5 => Float32x3, 6 => Float32x2, 7 => Float32x2, 8 => Float32x2, 9 => Uint32,
    ],
});

/// Returns the quads for the `decals` of one `kind`. They cover only a decal's own segment and
/// adjacent ones, which keeps a wound off a limb that merely touches it.
pub(super) fn build_quads(
    decals: &[WoundDecal],
    kind: DecalKind,
    segmented_model: &SegmentedModel,
) -> Vec<PaintQuad> {
    let mut quads = Vec::new();
    for (index, decal) in (0..).zip(decals).filter(|(_, decal)| decal.kind() == kind) {
        let triangles = segmented_model.find_triangles_near(
            decal.segment as usize,
            decal.position,
            decal.max_radius,
        );
        quads.extend(triangles.filter(|corners| decal.may_affect(corners)).map(|corners| {
            PaintQuad {
                positions: corners.map(|corner| corner.position),
                normals: corners.map(|corner| corner.normal),
                uvs: corners.map(|corner| corner.atlas_uv),
                decal_index: index,
            }
        }));
    }
    quads
}
