//! Flat, unlit shapes in the world, such as a path drawn on the ground.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};

/// Mirrors `OverlayVertex` in `passes/world_overlay.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct OverlayVertex {
    pub position: Vec3,
    pub color: [f32; 4],
}

/// Later shapes are drawn over earlier ones. Colors are linear, with straight alpha.
#[derive(Default)]
pub struct WorldOverlayMesh(pub Vec<OverlayVertex>);

impl WorldOverlayMesh {
    /// Returns the corners of a horizontal polygon, the first towards +Z. `radius` maps a corner
    /// index to its radius.
    pub fn compute_polygon(
        center: Vec3,
        corner_count: u8,
        radius: impl Fn(u8) -> f32,
    ) -> Vec<Vec3> {
        let corner = |index: u8| {
            let (sin, cos) =
                (std::f32::consts::TAU * f32::from(index) / f32::from(corner_count)).sin_cos();
            center + Vec3::new(sin, 0.0, cos) * radius(index)
        };
        (0..corner_count).map(corner).collect()
    }

    /// Adds a triangle fan. `outline` must be convex, or star-shaped from its first corner.
    pub fn add_polygon(&mut self, outline: &[Vec3], color: Vec4) {
        let color = (color.truncate() * color.w).extend(color.w).to_array();
        let triangles = outline.windows(2).skip(1).flat_map(|edge| [outline[0], edge[0], edge[1]]);
        self.0.extend(triangles.map(|position| OverlayVertex { position, color }));
    }

    /// A strip that faces upwards, `width` metres across.
    pub fn add_line(&mut self, from: Vec3, to: Vec3, width: f32, color: Vec4) {
        let side = (to - from).cross(Vec3::Y).normalize_or_zero() * width / 2.0;
        self.add_polygon(&[from - side, from + side, to + side, to - side], color);
    }

    /// The band between two outlines that have the same number of corners.
    pub fn add_band(&mut self, inner: &[Vec3], outer: &[Vec3], color: Vec4) {
        let pairs = inner.iter().zip(outer);
        for ((&a, &b), (&d, &c)) in pairs.clone().zip(pairs.cycle().skip(1)) {
            self.add_polygon(&[a, b, c, d], color);
        }
    }
}
