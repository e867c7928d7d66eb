//! Bounding boxes, frustum culling and LOD selection for cameras and lights.

use black_eye_core::Transform;
use black_eye_core::model::Lod;
use glam::{Mat3, Mat4, Vec3, Vec4};

/// An axis-aligned bounding box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Aabb {
    pub min: Vec3,
    pub max: Vec3,
}

impl Aabb {
    pub(super) const EMPTY: Self = Self { min: Vec3::MAX, max: Vec3::MIN };

    pub(super) fn with_sphere(self, center: Vec3, radius: f32) -> Self {
        Self { min: self.min.min(center - radius), max: self.max.max(center + radius) }
    }

    pub(super) fn from_points(points: impl Iterator<Item = Vec3>) -> Self {
        points.fold(Self::EMPTY, |bounds, point| bounds.with_sphere(point, 0.0))
    }

    pub(super) fn center(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    pub(super) fn size(self) -> Vec3 {
        self.max - self.min
    }

    pub(super) fn transformed(self, transform: Transform) -> Self {
        let half_extents = Mat3::from_quat(transform.rotation).abs() * self.size() / 2.0;
        let center = transform.transform_point(self.center());
        Self { min: center - half_extents, max: center + half_extents }
    }

    /// Returns the signed distance of the corner furthest in front of `plane`, scaled by the length
    /// of the plane's normal.
    fn max_plane_distance(self, plane: Vec4) -> f32 {
        plane.dot(Vec3::select(plane.truncate().cmpgt(Vec3::ZERO), self.max, self.min).extend(1.0))
    }
}

/// The eye position and frustum of a pass.
#[derive(Clone, Copy)]
pub(crate) struct CullingView {
    eye: Vec3,
    /// The four side planes and the far plane, facing inwards.
    planes: [Vec4; 5],
    /// Angle in radians that the LOD error may subtend.
    lod_tolerance: f32,
}

impl CullingView {
    pub(super) fn new(eye: Vec3, clip_from_world: Mat4, lod_tolerance: f32) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| clip_from_world.row(row));
        Self { eye, planes: [w + x, w - x, w + y, w - y, w - z], lod_tolerance }
    }

    pub(super) fn is_visible(&self, bounds: Aabb) -> bool {
        !self.planes.iter().any(|&plane| bounds.max_plane_distance(plane) < 0.0)
    }

    /// A shadow is invisible if its caster is outside a frustum plane and further from it than the
    /// light.
    pub(super) fn is_shadow_potentially_visible(&self, caster: Aabb, light: Vec3) -> bool {
        let culls_shadow = |&plane: &Vec4| {
            caster.max_plane_distance(plane) < plane.dot(light.extend(1.0)).min(0.0)
        };
        !self.planes.iter().any(culls_shadow)
    }

    /// Returns the distance to the nearest point of `bounds`, in metres.
    pub(super) fn distance_to(&self, bounds: Aabb) -> f32 {
        self.eye.distance(self.eye.max(bounds.min).min(bounds.max))
    }

    pub(super) fn select_lod(&self, bounds: Aabb) -> Lod {
        /// In metres. Most geometry lies behind the near face of its bounding box.
        const DISTANCE_BIAS: f32 = 0.4;

        Lod::for_max_error((self.distance_to(bounds) + DISTANCE_BIAS) * self.lod_tolerance)
    }
}

#[cfg(test)]
mod tests {
    use black_eye_core::scene::Camera;

    use super::*;

    /// Looks along −Z with a 90° field of view.
    fn create_view() -> CullingView {
        let camera = Camera { field_of_view: std::f32::consts::FRAC_PI_2, ..Camera::default() };
        CullingView::new(Vec3::ZERO, camera.clip_from_world(1.0), 0.002)
    }

    fn create_sphere_bounds(x: f32, z: f32) -> Aabb {
        Aabb::EMPTY.with_sphere(Vec3::new(x, 0.0, z), 0.5)
    }

    #[test]
    fn frustum_culls_only_fully_outside_bounds() {
        let bounds = [
            create_sphere_bounds(0.0, -5.0),
            create_sphere_bounds(5.9, -5.0),
            create_sphere_bounds(0.0, 0.0),
            create_sphere_bounds(6.1, -5.0),
            create_sphere_bounds(0.0, 2.0),
        ];
        assert_eq!(bounds.map(|it| create_view().is_visible(it)), [true, true, true, false, false]);
    }

    #[test]
    fn offscreen_caster_is_kept_only_if_shadow_falls_towards_view() {
        let is_visible_from = |light| {
            create_view().is_shadow_potentially_visible(create_sphere_bounds(8.0, -5.0), light)
        };
        assert!(
            is_visible_from(Vec3::new(12.0, 1.0, -5.0))
                && !is_visible_from(Vec3::new(0.0, 1.0, -5.0))
        );
    }

    #[test]
    fn lod_decreases_with_distance() {
        let lods =
            [-1.0, -6.0, -60.0].map(|z| create_view().select_lod(create_sphere_bounds(0.0, z)));
        assert_eq!(lods, [Lod::Full, Lod::Coarse, Lod::Remote]);
    }
}
