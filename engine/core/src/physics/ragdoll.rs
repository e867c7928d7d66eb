//! An active ragdoll: one rigid body per segment, driven towards an animated pose.
//!
//! Each joint has a motor. Balance is not simulated: an extra motor attaches the root segment to
//! its animated transform, and gravity is disabled while it does.

use glam::{Quat, Vec3};
use rapier3d::prelude::*;

use super::joint_motor::{JointMotor, set_balance_motors, to_shortest_arc};
use super::{
    BodyHandle, CHARACTER, DYNAMIC, OBSTACLE, PROJECTILE, Physics, RAGDOLL, RAGDOLL_SHIFT, SCENERY,
    create_interaction_groups, to_pose,
};
use crate::body::{CollisionRole, Segment, SegmentedModel};
use crate::{TICK, Transform, anim};

/// Motor strength in a severed piece.
const SEVERED_MOTOR_STRENGTH: f32 = 0.01;
/// Joint separation in metres above which a limb counts as snagged, for example on a post. All
/// segments but the trunk then pass through obstacles for `UNSNAG_STEP_COUNT` steps.
const SNAG_SEPARATION: f32 = 0.04;
const UNSNAG_STEP_COUNT: u32 = 20;
/// In m/s. A faster animation is a discontinuity, and following it would separate a joint.
const MAX_FEEDFORWARD_SPEED: f32 = 9.5;

/// Whether a ragdoll is supported, and what it collides with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RagdollMode {
    Upright,
    /// Upright, without colliding with resting dynamic bodies.
    IgnoringProps,
    /// Like `IgnoringProps`, and also passing through furniture, which sitting clips do not account
    /// for.
    IgnoringFurniture,
    Fallen,
}

struct Link {
    body: BodyHandle,
    collider: ColliderHandle,
    /// Connects to the parent segment, or to the anchor for the root. `None` once severed.
    joint: Option<ImpulseJointHandle>,
    /// The root segment of the severed piece that contains this link.
    severed_root: Option<usize>,
    motor: JointMotor,
    target: AnimationTarget,
    /// Whether it was supported in the last step.
    is_supported: bool,
}

/// The animated transform and velocity of a segment.
struct AnimationTarget {
    transform: Transform,
    velocity: Vec3,
    angular_velocity: Vec3,
}

impl AnimationTarget {
    fn at_rest(transform: Transform) -> Self {
        Self { transform, velocity: Vec3::ZERO, angular_velocity: Vec3::ZERO }
    }

    /// Moves the target to `transform` and applies `fraction` of its acceleration to `body`. Motors
    /// react only to error, so without feedforward a fist would lag its punch by 0.1 s.
    fn apply_feedforward(&mut self, body: &mut RigidBody, transform: Transform, fraction: f32) {
        let center = body.local_center_of_mass();
        let velocity =
            ((transform.transform_point(center) - self.transform.transform_point(center)) / TICK)
                .clamp_length_max(MAX_FEEDFORWARD_SPEED);
        let angular_velocity =
            to_shortest_arc(transform.rotation * self.transform.rotation.inverse())
                .to_scaled_axis()
                / TICK;
        body.set_linvel(body.linvel() + (velocity - self.velocity) * fraction, true);
        body.set_angvel(
            body.angvel() + (angular_velocity - self.angular_velocity) * fraction,
            true,
        );
        *self = Self { transform, velocity, angular_velocity };
    }
}

pub struct Ragdoll {
    links: Vec<Link>,
    /// A kinematic body without a collider that follows the animated hips.
    anchor: RigidBodyHandle,
    /// In kilograms.
    mass: f32,
    /// Remaining steps during which the limbs pass through scenery.
    remaining_unsnag_steps: u32,
}

impl Ragdoll {
    /// Creates a ragdoll standing in `pose`. Call [`Self::drive`] before the next step. `tag` maps
    /// a segment index to its collider tag.
    pub fn new<T: Copy>(
        physics: &mut Physics<T>,
        segmented_model: &SegmentedModel,
        pose: &anim::Pose,
        mass: f32,
        tag: impl Fn(usize) -> T,
    ) -> Self {
        let hips = to_pose(pose.world(segmented_model.segments[0].joint));
        let anchor =
            physics.world.insert_body(RigidBodyBuilder::kinematic_position_based().pose(hips));
        // ID 0 is reserved for colliders outside any ragdoll.
        let ragdoll_id = (u128::from(anchor.into_raw_parts().0) + 1) << RAGDOLL_SHIFT;
        let total_mass_fraction: f32 =
            segmented_model.segments.iter().map(|segment| segment.definition.mass_fraction).sum();

        let mut links: Vec<Link> = Vec::new();
        for (index, segment) in segmented_model.segments.iter().enumerate() {
            let [from, to] =
                segment.shape.ends.map(|end| end - pose.skeleton().bind_position(segment.joint));
            let shape = ColliderBuilder::capsule_from_endpoints(from, to, segment.shape.radius)
                .mass(mass * segment.definition.mass_fraction / total_mass_fraction)
                .friction(0.9)
                .collision_groups(compute_collision_groups(segment, RagdollMode::Upright, false))
                .active_hooks(ActiveHooks::FILTER_CONTACT_PAIRS)
                .user_data(ragdoll_id | physics.register_tag(tag(index)));
            let body = RigidBodyBuilder::dynamic()
                .pose(to_pose(pose.world(segment.joint)))
                .gravity_scale(0.0)
                .angular_damping(0.8);
            let (body, collider) = physics.world.insert(body, shape);

            let target = compute_relative_transform(segmented_model, segment, pose);
            let (motor, joint) = JointMotor::new(segment, pose.skeleton(), target);
            let parent = segment.parent.map_or(anchor, |parent| links[parent].body.0);
            let joint = Some(physics.world.insert_impulse_joint(parent, body, joint));
            let animation_target = AnimationTarget::at_rest(pose.world(segment.joint));
            links.push(Link {
                body: BodyHandle(body),
                collider,
                joint,
                severed_root: None,
                motor,
                target: animation_target,
                is_supported: true,
            });
        }
        Self { links, anchor, mass, remaining_unsnag_steps: 0 }
    }

    pub fn remove<T: Copy>(self, physics: &mut Physics<T>) {
        for link in self.links {
            physics.remove(link.body);
        }
        physics.remove(BodyHandle(self.anchor));
    }

    /// Permanently disables the attached segments. Severed pieces stay in the world.
    pub fn disable<T: Copy>(&self, physics: &mut Physics<T>) {
        for link in self.links.iter().filter(|link| link.severed_root.is_none()) {
            physics.world.bodies[link.body.0].set_enabled(false);
        }
    }

    pub fn body(&self, segment: usize) -> BodyHandle {
        self.links[segment].body
    }

    /// Detaches `root_segment` and its descendants.
    pub fn sever<T: Copy>(
        &mut self,
        physics: &mut Physics<T>,
        segmented_model: &SegmentedModel,
        root_segment: usize,
    ) {
        if let Some(joint) = self.links[root_segment].joint.take() {
            physics.world.impulse_joints.remove(joint, true);
        }
        self.links[root_segment].severed_root = Some(root_segment);
        for (index, segment) in segmented_model.segments.iter().enumerate().skip(root_segment) {
            if let (Some(parent), Some(_)) = (segment.parent, self.links[index].joint) {
                self.links[index].severed_root = self.links[parent].severed_root;
            }
        }
    }

    /// Sets the motors to reach `pose` in the next step. `motor_strength` is from 0 to 1.
    pub fn drive<T: Copy>(
        &mut self,
        physics: &mut Physics<T>,
        segmented_model: &SegmentedModel,
        pose: &anim::Pose,
        mode: RagdollMode,
        motor_strength: f32,
    ) {
        let is_snagged = self.max_joint_separation(physics) > SNAG_SEPARATION;
        self.remaining_unsnag_steps = if is_snagged {
            UNSNAG_STEP_COUNT
        } else {
            self.remaining_unsnag_steps.saturating_sub(1)
        };
        let world = &mut physics.world;
        if mode != RagdollMode::Fallen {
            let hips = to_pose(pose.world(segmented_model.segments[0].joint));
            let anchor = &mut world.bodies[self.anchor];
            if !self.links[0].is_supported {
                // The anchor is still where the body was before it fell.
                anchor.set_position(hips, true);
            }
            anchor.set_next_kinematic_position(hips);
        }
        for (link, segment) in self.links.iter_mut().zip(&segmented_model.segments) {
            let (mode, motor_strength) = if link.severed_root.is_some() {
                (RagdollMode::Fallen, SEVERED_MOTOR_STRENGTH)
            } else {
                (mode, motor_strength)
            };
            let (transform, is_supported) =
                (pose.world(segment.joint), mode != RagdollMode::Fallen);
            let body = &mut world.bodies[link.body.0];
            let is_unsnagging = self.remaining_unsnag_steps > 0
                && link.severed_root.is_none()
                && segment.definition.role != CollisionRole::Trunk;
            let groups = compute_collision_groups(segment, mode, is_unsnagging);
            if world.colliders[link.collider].collision_groups() != groups {
                world.colliders[link.collider].set_collision_groups(groups);
            }
            if is_supported != std::mem::replace(&mut link.is_supported, is_supported) {
                link.target = AnimationTarget::at_rest(transform);
                body.set_gravity_scale(if is_supported { 0.0 } else { 1.0 }, true);
            }
            if is_supported {
                link.target.apply_feedforward(body, transform, motor_strength);
            }
            // Fallen bodies are not woken, so that they can sleep.
            let joint =
                link.joint.and_then(|joint| world.impulse_joints.get_mut(joint, is_supported));
            let Some(joint) = joint else { continue };
            let stiffness = segment.definition.stiffness * self.mass;
            if segment.parent.is_some() {
                let target = compute_relative_transform(segmented_model, segment, pose);
                link.motor.set_target(
                    &mut joint.data,
                    segment.definition.limits,
                    target,
                    stiffness * motor_strength,
                );
            } else {
                set_balance_motors(&mut joint.data, stiffness, self.mass, is_supported.into());
            }
        }
    }

    /// Teleports the attached segments to `pose` at rest, ignoring collisions.
    pub fn reset<T: Copy>(
        &mut self,
        physics: &mut Physics<T>,
        segmented_model: &SegmentedModel,
        pose: &anim::Pose,
    ) {
        let attached = self
            .links
            .iter_mut()
            .zip(&segmented_model.segments)
            .filter(|(link, _)| link.severed_root.is_none());
        for (link, segment) in attached {
            link.target = AnimationTarget::at_rest(pose.world(segment.joint));
            physics.world.bodies[link.body.0].set_position(to_pose(link.target.transform), true);
            physics.set_velocity(link.body, Vec3::ZERO, Vec3::ZERO);
        }
        physics.world.bodies[self.anchor]
            .set_position(to_pose(self.links[0].target.transform), true);
    }

    pub fn is_asleep<T: Copy>(&self, physics: &Physics<T>) -> bool {
        self.links.iter().all(|link| physics.world.bodies[link.body.0].is_sleeping())
    }

    /// Returns the largest separation of any joint, in metres.
    pub fn max_joint_separation<T: Copy>(&self, physics: &Physics<T>) -> f32 {
        let world = &physics.world;
        let joints =
            self.links.iter().skip(1).filter_map(|link| world.impulse_joints.get(link.joint?));
        let separation = |joint: &ImpulseJoint| {
            let anchor_position = |body: RigidBodyHandle, frame: Pose| {
                *world.bodies[body].position() * frame.translation
            };
            anchor_position(joint.body1(), joint.data.local_frame1)
                .distance(anchor_position(joint.body2(), joint.data.local_frame2))
        };
        joints.map(separation).fold(0.0, f32::max)
    }

    /// Writes the simulated transforms to `pose`, preserving bone lengths. With `severed_root`,
    /// reads that severed piece instead, and `pose` should start as the bind pose.
    pub fn read_pose<T: Copy>(
        &self,
        physics: &Physics<T>,
        segmented_model: &SegmentedModel,
        severed_root: Option<usize>,
        pose: &mut anim::Pose,
    ) {
        for (index, (link, segment)) in self.links.iter().zip(&segmented_model.segments).enumerate()
        {
            let transform = physics.transform(link.body);
            if link.severed_root != severed_root {
                // Vertices at a cut are also weighted to the joint beyond it, which must not deform
                // them.
                pose.local_mut(segment.joint).rotation = Quat::IDENTITY;
            } else if severed_root == Some(index) {
                *pose.local_mut(anim::Pose::ROOT) = transform
                    * Transform::from_translation(-pose.skeleton().bind_position(segment.joint));
            } else if segment.parent.is_some() {
                pose.set_world_rotation(segment.joint, transform.rotation);
            } else {
                pose.set_world(segment.joint, transform);
            }
        }
    }
}

fn compute_relative_transform(
    segmented_model: &SegmentedModel,
    segment: &Segment,
    pose: &anim::Pose,
) -> Transform {
    segment.parent.map_or(Transform::IDENTITY, |parent| {
        pose.world(segmented_model.segments[parent].joint).inverse() * pose.world(segment.joint)
    })
}

fn compute_collision_groups(
    segment: &Segment,
    mode: RagdollMode,
    is_unsnagging: bool,
) -> InteractionGroups {
    let groups = match segment.definition.role {
        // A kinematic character would push a fallen body through a wall.
        _ if mode == RagdollMode::Fallen => Group::ALL - CHARACTER,
        // Standing legs follow the animation, and would only snag on floors and characters.
        CollisionRole::Leg => DYNAMIC | PROJECTILE,
        // Clips do not account for tables: a hand would snag under one or knock things off it.
        CollisionRole::Arm => Group::ALL - (DYNAMIC | PROJECTILE | SCENERY),
        CollisionRole::Trunk | CollisionRole::Offshoot => Group::ALL,
    };
    let ignored_groups = match mode {
        RagdollMode::Upright | RagdollMode::Fallen => Group::NONE,
        RagdollMode::IgnoringProps => DYNAMIC,
        RagdollMode::IgnoringFurniture => DYNAMIC | OBSTACLE,
    };
    create_interaction_groups(
        RAGDOLL,
        groups - ignored_groups - if is_unsnagging { SCENERY | RAGDOLL } else { Group::NONE },
    )
}
