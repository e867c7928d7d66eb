//! The render mesh of one segment in bind pose, for ray and proximity queries.

use glam::Vec3;
use rapier3d::parry::partitioning::BvhNode;
use rapier3d::parry::query::{Ray, RayCullingMode};
use rapier3d::parry::shape::TriMesh;

use crate::model::{Model, Vertex};

/// A material with less `bruising` than this hides a bruise.
const MIN_VISIBLE_BRUISING: f32 = 0.35;

/// A point on the skin or on clothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct SurfacePoint {
    pub position: Vec3,
    pub normal: Vec3,
    pub shows_bruises: bool,
    /// Hides bruises, but is not hard like a helmet or a tooth.
    pub is_hair: bool,
}

#[derive(Debug)]
pub(super) struct SegmentSurface {
    mesh: TriMesh,
    /// Each triangle's vertex indices in the model.
    triangle_indices: Vec<[u32; 3]>,
    face_centers: Vec<SurfacePoint>,
}

impl SegmentSurface {
    /// `None` if the part has no triangles.
    pub(super) fn new(model: &Model, part: usize) -> Option<Self> {
        let face = |[a, b, c]: [&Vertex; 3]| SurfacePoint {
            position: (a.position + b.position + c.position) / 3.0,
            normal: (a.normal + b.normal + c.normal).normalize_or(a.normal),
            shows_bruises: a.bruising() >= MIN_VISIBLE_BRUISING,
            is_hair: a.bruising() > 0.0 && a.bruising() < MIN_VISIBLE_BRUISING,
        };
        let triangle_indices: Vec<_> = model.part_triangles(part).collect();
        let vertices = triangle_indices
            .iter()
            .map(|triangle| triangle.map(|corner| &model.vertices[corner as usize]));
        let points = vertices.clone().flatten().map(|vertex| vertex.position).collect();
        let indices = (0..triangle_indices.len() as u32)
            .map(|face| [0, 1, 2].map(|corner| 3 * face + corner));
        let face_centers = vertices.map(face).collect();
        Some(Self {
            mesh: TriMesh::new(points, indices.collect()).ok()?,
            triangle_indices,
            face_centers,
        })
    }

    /// Returns the vertex indices of the triangles whose bounding boxes are within `radius` of
    /// `point`.
    pub(super) fn find_triangles_near(
        &self,
        point: Vec3,
        radius: f32,
    ) -> impl Iterator<Item = [u32; 3]> {
        let is_near =
            move |node: &BvhNode| point.clamp(node.mins(), node.maxs()).distance(point) < radius;
        self.mesh.bvh().leaves(is_near).map(|face| self.triangle_indices[face as usize])
    }

    /// Returns the first front face along `direction` on the line through `point`, within
    /// `max_distance` metres of it.
    pub(super) fn cast_ray(
        &self,
        point: Vec3,
        direction: Vec3,
        max_distance: f32,
    ) -> Option<SurfacePoint> {
        let ray = Ray::new(point - direction * max_distance, direction);
        let culling_mode = RayCullingMode::IgnoreBackfaces;
        let hit = self.mesh.cast_local_ray_with_culling(&ray, 2.0 * max_distance, culling_mode)?;
        let face = self.face_centers.get(hit.subshape as usize)?;
        Some(SurfacePoint { position: ray.point_at(hit.time_of_impact), ..*face })
    }

    /// Returns the nearest face center within `max_distance` metres that faces against `direction`
    /// and shows bruises.
    pub(super) fn find_nearest_exposed(
        &self,
        point: Vec3,
        direction: Vec3,
        max_distance: f32,
    ) -> Option<Vec3> {
        let exposed = self
            .face_centers
            .iter()
            .filter(|face| face.shows_bruises && face.normal.dot(direction) < -0.5);
        exposed
            .map(|face| face.position)
            .filter(|position| position.distance(point) < max_distance)
            .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
    }
}
