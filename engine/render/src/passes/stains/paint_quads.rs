//! Splits a stain into the quads that `stain_paint.wgsl` draws: one per overlapped tile.

use black_eye_core::blood::{Stain, StainKind};
use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use super::tiles::{CELL_SIZE, TileAllocator, get_facings};

/// Distance in metres beyond its edge that a stain is painted. Must match the shaders.
const MARGIN: f32 = 0.04;
/// Distance in metres from its plane within which a stain is visible. Must match the shaders.
const DEPTH_TOLERANCE: f32 = 0.15;
/// Distance in metres that blood may run down a wall. Must match the shaders.
const MAX_DRIP_LENGTH: f32 = 0.3;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct PaintQuad {
    position: Vec3,
    radius: f32,
    normal: Vec3,
    /// Seconds after the atlas's epoch.
    wetted_at: f32,
    /// The flight direction projected onto the surface. Zero for a perpendicular impact.
    slant: Vec3,
    /// `min` and `max` bound the whole stain.
    min: Vec3,
    max: Vec3,
    cell_center: Vec3,
    kind: u32,
    seed: u32,
    facing: u32,
    tile: u32,
}

pub(super) const QUAD_LAYOUT: Option<wgpu::VertexBufferLayout> = Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<PaintQuad>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        0 => Float32x4, 1 => Float32x4, 2 => Float32x3, 3 => Float32x3, 4 => Float32x3,
        5 => Float32x3, 6 => Uint32x4,
    ],
});

/// Appends the quads of `stain` to `quads`, allocating tiles as needed.
pub(super) fn append_quads(
    stain: &Stain,
    wetted_at: f32,
    tiles: &mut TileAllocator,
    quads: &mut Vec<PaintQuad>,
) {
    let slant = stain.along.normalize_or_zero().reject_from_normalized(stain.normal);
    let (min, max) = compute_bounds(stain, slant);
    for facing in get_facings(stain.normal) {
        for cell in tiles.cells_within(min, max) {
            let Some(tile) = tiles.get_or_allocate_tile(cell, facing) else { continue };
            quads.push(PaintQuad {
                position: stain.position,
                radius: stain.radius,
                normal: stain.normal,
                wetted_at,
                slant,
                min,
                max,
                cell_center: cell.as_vec3() * CELL_SIZE,
                kind: stain.kind as u32,
                // Derived from the position in millimetres, so that repainting is deterministic.
                seed: (stain.position.abs().element_sum() * 1000.0).round() as u32,
                facing,
                tile,
            });
        }
    }
}

/// Returns the `(min, max)` bounds of the shapes in `decals/stains.wgsl`.
fn compute_bounds(stain: &Stain, slant: Vec3) -> (Vec3, Vec3) {
    let (center, radius_scale) = match stain.kind {
        StainKind::Drop => (stain.position, 2.4),
        StainKind::Spray => (stain.position + slant * stain.radius, 2.2),
        StainKind::Pool => (stain.position, 1.3),
    };
    // The extent of a unit disc along each axis.
    let disc = (1.0 - stain.normal * stain.normal).max(Vec3::ZERO).map(f32::sqrt);
    let half_extents =
        disc * (radius_scale * stain.radius + MARGIN) + stain.normal.abs() * DEPTH_TOLERANCE;
    let drip_extent = Vec3::Y * disc.y * MAX_DRIP_LENGTH;
    (center - half_extents - drip_extent, center + half_extents)
}
