//! Collider wireframes for the debug view.

use glam::Vec3;
use rapier3d::prelude::*;

use super::Physics;

const CAPSULE_SUBDIVISIONS: u32 = 8;

/// In world space.
#[derive(Clone, Copy, Debug)]
pub struct DebugLine {
    pub ends: [Vec3; 2],
    /// `None` for static colliders.
    pub is_awake: Option<bool>,
}

impl<T> Physics<T> {
    pub fn collect_debug_lines(&self) -> Vec<DebugLine> {
        let mut lines = Vec::new();
        for (_, collider) in self.world.colliders.iter_enabled() {
            let (points, pairs) = match collider.shape().as_typed_shape() {
                TypedShape::Cuboid(cuboid) => cuboid.to_outline(),
                TypedShape::Capsule(capsule) => capsule.to_outline(CAPSULE_SUBDIVISIONS),
                TypedShape::ConvexPolyhedron(hull) => {
                    (hull.points().to_vec(), hull.edges().iter().map(|it| it.vertices).collect())
                }
                _ => continue,
            };
            let is_awake = collider.parent().map(|body| !self.world.bodies[body].is_sleeping());
            let to_world = |point: u32| *collider.position() * points[point as usize];
            lines.extend(pairs.iter().map(|pair| DebugLine { ends: pair.map(to_world), is_awake }));
        }
        lines
    }
}
