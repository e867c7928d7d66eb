//! A triangle soup, which is the easiest form to cut. Triangles are connected where their corners
//! have the same position.

use glam::{IVec3, Vec2, Vec3};

use super::joints::PerJoint;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    pub albedo: Vec3,
    pub uv: Vec2,
    pub wound_uv: Vec2,
    pub weights: PerJoint<f32>,
}

/// A position quantized to 0.1 mm.
pub(super) type PositionKey = [i32; 3];

impl Corner {
    pub(super) fn position_key(&self) -> PositionKey {
        IVec3::to_array(&(self.position * 1e4).round().as_ivec3())
    }

    pub(super) fn lerp(&self, other: &Self, amount: f32) -> Self {
        let mut weights = self.weights;
        for (weight, other) in weights.0.iter_mut().zip(other.weights.0) {
            *weight += (other - *weight) * amount;
        }
        Self {
            position: self.position.lerp(other.position, amount),
            normal: self.normal.lerp(other.normal, amount).normalize_or(self.normal),
            albedo: self.albedo.lerp(other.albedo, amount),
            uv: self.uv.lerp(other.uv, amount),
            wound_uv: self.wound_uv.lerp(other.wound_uv, amount),
            weights,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Triangle {
    pub corners: [Corner; 3],
    pub material: usize,
    pub is_two_sided: bool,
}

impl Triangle {
    pub(super) fn positions(&self) -> [Vec3; 3] {
        self.corners.each_ref().map(|corner| corner.position)
    }

    pub(super) fn center(&self) -> Vec3 {
        self.positions().into_iter().sum::<Vec3>() / 3.0
    }

    /// Returns the normal, scaled by the triangle's area.
    pub(super) fn area_vector(&self) -> Vec3 {
        let [a, b, c] = self.positions();
        (b - a).cross(c - a) / 2.0
    }

    pub(super) fn edges(&self) -> [[&Corner; 2]; 3] {
        [0, 1, 2].map(|from| [&self.corners[from], &self.corners[(from + 1) % 3]])
    }

    pub(super) fn flipped(mut self) -> Self {
        self.corners.swap(1, 2);
        for corner in self.corners.iter_mut() {
            corner.normal = -corner.normal;
        }
        self
    }

    /// Returns the distance along the line to a back-face intersection, which is where the line
    /// leaves a solid.
    fn find_exit_distance(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        let [a, b, c] = self.positions().map(|position| position - origin);
        let is_within =
            [(a, b), (b, c), (c, a)].iter().all(|(from, to)| from.cross(*to).dot(direction) >= 0.0);
        let facing = self.area_vector().dot(direction);
        (is_within && facing > 0.0).then(|| self.area_vector().dot(a) / facing)
    }
}

/// A mesh node of the imported model.
pub(super) struct Part {
    pub name: String,
    pub triangles: Vec<Triangle>,
}

pub(super) fn iter_corners(triangles: &[Triangle]) -> impl Iterator<Item = &Corner> + Clone {
    triangles.iter().flat_map(|triangle| &triangle.corners)
}

pub(super) fn iter_corners_mut(triangles: &mut [Triangle]) -> impl Iterator<Item = &mut Corner> {
    triangles.iter_mut().flat_map(|triangle| &mut triangle.corners)
}

/// Returns the minimum and maximum of the axis-aligned bounding box.
pub(super) fn compute_bounds<'a>(corners: impl Iterator<Item = &'a Corner>) -> (Vec3, Vec3) {
    corners.fold((Vec3::MAX, Vec3::MIN), |(min_corner, max_corner), corner| {
        (min_corner.min(corner.position), max_corner.max(corner.position))
    })
}

pub(super) fn compute_total_area(triangles: &[Triangle]) -> f32 {
    triangles.iter().map(|triangle| triangle.area_vector().length()).sum()
}

/// Returns the area-weighted centroid.
pub(super) fn compute_centroid(triangles: &[Triangle]) -> Vec3 {
    let weighted_centers =
        triangles.iter().map(|triangle| triangle.center() * triangle.area_vector().length());
    weighted_centers.sum::<Vec3>() / compute_total_area(triangles).max(f32::MIN_POSITIVE)
}

/// Negative if the surface is inside out.
pub(super) fn compute_signed_volume(triangles: &[Triangle]) -> f32 {
    let center = compute_centroid(triangles);
    triangles
        .iter()
        .map(|triangle| triangle.area_vector().dot(triangle.center() - center) / 3.0)
        .sum()
}

/// Returns the farthest point at which the line leaves the surface.
pub(super) fn find_last_exit(
    triangles: &[Triangle],
    origin: Vec3,
    direction: Vec3,
) -> Option<Vec3> {
    let exits =
        triangles.iter().filter_map(|triangle| triangle.find_exit_distance(origin, direction));
    exits.max_by(f32::total_cmp).map(|distance| origin + direction * distance)
}

/// Splits each edge at the fraction that `split` returns. `split` always receives an edge's ends in
/// the same order, so both adjacent triangles get bit-identical results and no crack opens.
pub(super) fn split_edges(
    triangles: &[Triangle],
    split: impl Fn(&Corner, &Corner) -> Option<f32>,
) -> Vec<Triangle> {
    let split_point = |[a, b]: [&Corner; 2]| {
        let [a, b] = if a.position.to_array() < b.position.to_array() { [a, b] } else { [b, a] };
        split(a, b).map(|fraction| a.lerp(b, fraction))
    };
    let mut pieces = Vec::with_capacity(triangles.len());
    for triangle in triangles {
        let (mut corners, mut split_points) = (triangle.corners, triangle.edges().map(split_point));
        // Rotates the corners so that the split edges come first.
        let first = (0..3)
            .find(|&edge| split_points[edge].is_some() && split_points[(edge + 2) % 3].is_none());
        corners.rotate_left(first.unwrap_or(0));
        split_points.rotate_left(first.unwrap_or(0));
        let [a, b, c] = corners;
        let mut add = |list: &[[Corner; 3]]| {
            pieces.extend(list.iter().map(|&corners| Triangle { corners, ..*triangle }))
        };
        match split_points {
            [Some(ab), Some(bc), Some(ca)] => {
                add(&[[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]])
            }
            [Some(ab), Some(bc), None]
                if a.position.distance(bc.position) < c.position.distance(ab.position) =>
            {
                add(&[[ab, b, bc], [a, ab, bc], [a, bc, c]]);
            }
            [Some(ab), Some(bc), None] => add(&[[ab, b, bc], [a, ab, c], [ab, bc, c]]),
            [Some(ab), ..] => add(&[[a, ab, c], [ab, b, c]]),
            [None, ..] => add(&[corners]),
        }
    }
    pieces
}

/// Inserts edges along the contour where `field` is zero. A corner within `snap` of zero counts as
/// on the contour, which avoids slivers.
pub(super) fn split_at_zero(
    triangles: &[Triangle],
    snap: f32,
    field: impl Fn(&Corner) -> f32,
) -> Vec<Triangle> {
    split_edges(triangles, |a, b| {
        let (from, to) = (field(a), field(b));
        (from.min(to) < -snap && from.max(to) > snap).then(|| from / (from - to))
    })
}

/// Repeatedly halves the edges that are too long, while the result has at most `max_triangles`.
pub(super) fn subdivide(
    mut triangles: Vec<Triangle>,
    max_triangles: usize,
    is_too_long: impl Fn(&Corner, &Corner) -> bool,
) -> Vec<Triangle> {
    const MAX_SUBDIVISIONS: usize = 4;

    for _ in 0..MAX_SUBDIVISIONS {
        let subdivided = split_edges(&triangles, |a, b| is_too_long(a, b).then_some(0.5));
        if subdivided.len() > max_triangles || subdivided.len() == triangles.len() {
            break;
        }
        triangles = subdivided;
    }
    triangles
}

/// Hermite interpolation from 0 at `from` to 1 at `to`.
pub(super) fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let fraction = ((value - from) / (to - from)).clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}
