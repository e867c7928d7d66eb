//! Rigid body physics at a fixed timestep, built on rapier.

mod character_controller;
mod debug_lines;
mod joint_motor;
mod ragdoll;

use glam::Vec3;
use rapier3d::prelude::*;
use tracing::trace_span;

use crate::{TICK, Transform};

pub use character_controller::CharacterController;
pub use debug_lines::DebugLine;
pub use ragdoll::{Ragdoll, RagdollMode};

/// Downward acceleration, in m/s².
pub const GRAVITY: f32 = 9.81;

/// In rad/s: a sixth of a turn per step.
const MAX_ANGULAR_SPEED: f32 = 60.0;

const GROUND: Group = Group::GROUP_1;
const OBSTACLE: Group = Group::GROUP_2;
const WALL: Group = Group::GROUP_3;
const SCENERY: Group = OBSTACLE.union(WALL);
const DYNAMIC: Group = Group::GROUP_4;
/// Dynamic bodies that have been thrown or hit.
const PROJECTILE: Group = Group::GROUP_5;
const RAGDOLL: Group = Group::GROUP_6;
const CHARACTER: Group = Group::GROUP_7;

fn create_interaction_groups(memberships: Group, filter: Group) -> InteractionGroups {
    InteractionGroups::new(memberships, filter, InteractionTestMode::And)
}

fn to_pose(transform: Transform) -> Pose {
    Pose::from_parts(transform.translation, transform.rotation)
}

/// Decides which characters a static collider blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneryKind {
    /// Supports ragdolls and dynamic bodies. A [`CharacterController`] ignores it.
    Ground,
    /// Blocks everything except a ragdoll in [`RagdollMode::IgnoringFurniture`].
    Obstacle,
    /// Blocks every character.
    Wall,
}

/// A rigid body in a [`Physics`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyHandle(RigidBodyHandle);

/// The result of a query: the hit collider's `tag` and the contact `point`.
#[derive(Clone, Copy, Debug)]
pub struct QueryHit<T> {
    pub tag: T,
    pub point: Vec3,
}

/// A physics world in which every collider has a game-defined tag of type `T`.
pub struct Physics<T> {
    world: PhysicsWorld,
    tags: Vec<T>,
    /// Indices in `tags` whose colliders have been removed.
    free_tag_indices: Vec<usize>,
}

/// A collider's user data holds its tag index below this bit and its ragdoll ID above.
const RAGDOLL_SHIFT: u32 = 64;

fn get_tag_index(collider: &Collider) -> usize {
    collider.user_data as u64 as usize
}

/// Disables collisions between segments of one ragdoll, whose shapes overlap in many valid poses.
struct SelfCollisionFilter;

impl PhysicsHooks for SelfCollisionFilter {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let ragdoll =
            |collider: ColliderHandle| pair.colliders[collider].user_data >> RAGDOLL_SHIFT;
        (ragdoll(pair.collider1) != ragdoll(pair.collider2)).then_some(SolverFlags::default())
    }
}

impl<T: Copy> Default for Physics<T> {
    fn default() -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vec3::NEG_Y * GRAVITY;
        world.integration_parameters.dt = TICK;
        // A chain of joint motors needs more than the default 4 iterations to converge.
        world.integration_parameters.num_solver_iterations = 6;
        // In m/s. Prevents tunneling through a wall in one step.
        world.integration_parameters.normalized_max_linear_velocity = 18.0;
        // With contact recycling, a resting mug jitters and drifts off its table.
        world.integration_parameters.contact_recycling = false;
        Self { world, tags: Vec::new(), free_tag_indices: Vec::new() }
    }
}

impl<T: Copy> Physics<T> {
    fn register_tag(&mut self, tag: T) -> u128 {
        let index = self.free_tag_indices.pop().unwrap_or_else(|| {
            self.tags.push(tag);
            self.tags.len() - 1
        });
        self.tags[index] = tag;
        index as u128
    }

    fn get_tag(&self, collider: &Collider) -> T {
        self.tags[get_tag_index(collider)]
    }

    pub fn step(&mut self) {
        trace_span!("physics").in_scope(|| self.world.step_with_events(&SelfCollisionFilter, &()));
        // Rapier disables a body whose state becomes non-finite, at its last valid position.
        for body in self.world.quarantine().bodies().to_vec() {
            self.world.bodies[body].set_enabled(true);
        }
    }

    /// Adds a static box collider. Queries find it after the next step.
    pub fn add_static_box(
        &mut self,
        transform: Transform,
        half_extents: Vec3,
        kind: SceneryKind,
        tag: T,
    ) {
        let group = match kind {
            SceneryKind::Ground => GROUND,
            SceneryKind::Obstacle => OBSTACLE,
            SceneryKind::Wall => WALL,
        };
        let collider = ColliderBuilder::cuboid(half_extents.x, half_extents.y, half_extents.z)
            .position(to_pose(transform))
            .friction(0.8)
            .collision_groups(create_interaction_groups(group, Group::ALL))
            .user_data(self.register_tag(tag));
        self.world.insert_collider(collider, None);
    }

    /// Adds a dynamic body. `mass` is in kilograms.
    pub fn add_dynamic_body(
        &mut self,
        transform: Transform,
        hull: &ConvexHull,
        mass: f32,
        tag: T,
    ) -> BodyHandle {
        let body = RigidBodyBuilder::dynamic()
            .pose(to_pose(transform))
            // Without damping, a bottle would roll forever.
            .angular_damping(1.2)
            .ccd_enabled(true);
        let collider = ColliderBuilder::new(hull.0.clone())
            .mass(mass)
            .friction(0.7)
            .restitution(0.25)
            .collision_groups(create_interaction_groups(DYNAMIC, Group::ALL))
            .user_data(self.register_tag(tag));
        BodyHandle(self.world.insert(body, collider).0)
    }

    pub fn remove(&mut self, body: BodyHandle) {
        let colliders = self.world.bodies[body.0].colliders().iter();
        self.free_tag_indices
            .extend(colliders.map(|&handle| get_tag_index(&self.world.colliders[handle])));
        self.world.remove_body(body.0);
    }

    pub fn transform(&self, body: BodyHandle) -> Transform {
        let pose = self.world.bodies[body.0].position();
        Transform::new(pose.translation, pose.rotation)
    }

    pub fn velocity(&self, body: BodyHandle) -> Vec3 {
        self.world.bodies[body.0].linvel()
    }

    fn mark_as_projectile(&mut self, body: BodyHandle) {
        for &collider in self.world.bodies[body.0].colliders() {
            let collider = &mut self.world.colliders[collider];
            if collider.collision_groups().memberships == DYNAMIC {
                collider.set_collision_groups(create_interaction_groups(
                    DYNAMIC | PROJECTILE,
                    Group::ALL,
                ));
            }
        }
    }

    /// Sets both velocities, clamped to their limits. `angular_velocity` is in rad/s.
    pub fn set_velocity(&mut self, body: BodyHandle, velocity: Vec3, angular_velocity: Vec3) {
        self.mark_as_projectile(body);
        let max_speed = self.world.integration_parameters.normalized_max_linear_velocity;
        let body = &mut self.world.bodies[body.0];
        body.set_linvel(velocity.clamp_length_max(max_speed), true);
        body.set_angvel(angular_velocity.clamp_length_max(MAX_ANGULAR_SPEED), true);
    }

    /// `impulse` is in N·s.
    pub fn apply_impulse(&mut self, body: BodyHandle, point: Vec3, impulse: Vec3) {
        /// In m/s. A larger change would pull a light segment out of its joint.
        const MAX_VELOCITY_CHANGE: f32 = 8.0;

        self.mark_as_projectile(body);
        let body = &mut self.world.bodies[body.0];
        body.apply_impulse_at_point(
            impulse.clamp_length_max(body.mass() * MAX_VELOCITY_CHANGE),
            point,
            true,
        );
    }

    /// Casts a ray from `from` to `to`. Returns the nearest hit on a collider whose tag passes
    /// `filter`, and the surface normal.
    pub fn cast_ray(
        &self,
        from: Vec3,
        to: Vec3,
        filter: impl Fn(T) -> bool,
    ) -> Option<(QueryHit<T>, Vec3)> {
        let predicate = |_, collider: &Collider| filter(self.get_tag(collider));
        let ray = Ray::new(from, to - from);
        let query_filter = QueryFilter::new().predicate(&predicate);
        let (collider, hit) = self.world.cast_ray_and_get_normal(&ray, 1.0, true, query_filter)?;
        let tag = self.get_tag(&self.world.colliders[collider]);
        Some((QueryHit { tag, point: ray.point_at(hit.time_of_impact) }, hit.normal))
    }

    /// Returns the contact that applied the largest impulse to `body` in the last step.
    pub fn find_strongest_contact(&self, body: BodyHandle) -> Option<QueryHit<T>> {
        let own_collider = *self.world.bodies[body.0].colliders().first()?;
        let pairs = self
            .world
            .contact_pairs_with(own_collider)
            .filter(|pair| pair.has_any_active_contact());
        let pair = pairs
            .max_by(|a, b| a.total_impulse_magnitude().total_cmp(&b.total_impulse_magnitude()))?;
        let other = &self.world.colliders
            [if pair.collider1 == own_collider { pair.collider2 } else { pair.collider1 }];
        let center = self.world.bodies[body.0].center_of_mass();
        let point = other.shape().project_point(other.position(), center, false).point;
        Some(QueryHit { tag: self.get_tag(other), point })
    }

    /// Casts a sphere of `radius` metres from `from` to `to`. Returns the nearest hit on a collider
    /// whose tag passes `filter`.
    pub fn cast_sphere(
        &self,
        from: Vec3,
        to: Vec3,
        radius: f32,
        filter: impl Fn(T) -> bool,
    ) -> Option<QueryHit<T>> {
        let predicate = |_, collider: &Collider| filter(self.get_tag(collider));
        let swept_bounds = Aabb::new(from.min(to) - radius, from.max(to) + radius);
        let candidates = self
            .world
            .intersect_aabb_conservative(swept_bounds, QueryFilter::new().predicate(&predicate));
        let hits = candidates.filter_map(|(_, collider)| {
            Some((march_sphere(collider, from, to, radius)?, collider))
        });
        let ((_, point), collider) = hits.min_by(|a, b| a.0.0.total_cmp(&b.0.0))?;
        Some(QueryHit { tag: self.get_tag(collider), point })
    }
}

/// Sphere traces against `collider`. Returns the distance to the hit in metres, and the contact
/// point. Replaces rapier's shape cast, which occasionally misses a capsule head-on.
fn march_sphere(collider: &Collider, from: Vec3, to: Vec3, radius: f32) -> Option<(f32, Vec3)> {
    /// In metres. Also the minimum step, so that a grazing cast terminates.
    const CONTACT_TOLERANCE: f32 = 0.004;

    let (direction, length) = (to - from).normalize_and_length();
    let mut distance = 0.0_f32;
    loop {
        let center = from + direction * distance;
        let nearest = collider.shape().project_point(collider.position(), center, false);
        let gap = nearest.point.distance(center) - radius;
        if nearest.is_inside || gap < CONTACT_TOLERANCE {
            return Some((distance, nearest.point));
        }
        distance += gap;
        if distance.is_nan() || distance > length {
            return None;
        }
    }
}

/// A convex collision shape. Clones share the data.
#[derive(Clone)]
pub struct ConvexHull(SharedShape);

impl ConvexHull {
    /// `None` when the points enclose no volume.
    pub fn from_points(points: impl Iterator<Item = Vec3>) -> Option<Self> {
        SharedShape::convex_hull(&points.collect::<Vec<_>>()).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sphere_cast_hits_capsule_only_within_combined_radius() {
        let mut physics = Physics::default();
        CharacterController { radius: 0.3, height: 1.8 }.insert_collider(
            &mut physics,
            Vec3::ZERO,
            0.4,
            (),
        );
        physics.step();
        for extra_distance in 1..200 {
            let is_hit = |lateral_offset: f32| {
                let from = Vec3::new(lateral_offset, 1.5, 3.0);
                physics
                    .cast_sphere(
                        from,
                        from + Vec3::new(0.0, -0.2, -1.0) * (3.0 + extra_distance as f32 * 0.1),
                        0.1,
                        |()| true,
                    )
                    .is_some()
            };
            assert_eq!(
                [0.0, 0.04, 0.38, 0.42].map(is_hit),
                [true, true, true, false],
                "{extra_distance}"
            );
        }
    }

    #[test]
    fn removed_bodies_free_their_tag_slots() {
        let mut physics = Physics::default();
        let hull = ConvexHull::from_points([Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::Z].into_iter())
            .expect("the points enclose a volume");
        let mut last = physics.add_dynamic_body(Transform::IDENTITY, &hull, 1.0, 0);
        for tag in 1..100 {
            physics.remove(last);
            last = physics.add_dynamic_body(Transform::IDENTITY, &hull, 1.0, tag);
        }
        physics.step();
        let hit_tag = physics
            .cast_ray(Vec3::splat(2.0), Vec3::ZERO, |_| true)
            .map(|(query_hit, _)| query_hit.tag);
        assert_eq!((hit_tag, physics.tags.len()), (Some(99), 1));
    }
}
