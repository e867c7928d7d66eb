//! A kinematic character controller for a level floor.

use glam::Vec3;
use rapier3d::control::{CharacterLength, KinematicCharacterController};
use rapier3d::prelude::*;

use super::{BodyHandle, CHARACTER, DYNAMIC, Physics, RAGDOLL, SCENERY, create_interaction_groups};
use crate::TICK;

/// An upright capsule, positioned by its lowest point.
#[derive(Clone, Copy, Debug)]
pub struct CharacterController {
    pub radius: f32,
    pub height: f32,
}

impl CharacterController {
    fn capsule_above(self, height: f32) -> Capsule {
        Capsule::new(
            Vec3::Y * (height + self.radius),
            Vec3::Y * (self.height - self.radius),
            self.radius,
        )
    }

    /// The shape that collides with scenery. With a higher base it would climb onto benches.
    fn collision_shape(self) -> Capsule {
        self.capsule_above(0.0)
    }

    fn scenery_filter() -> QueryFilter<'static> {
        QueryFilter::new().groups(create_interaction_groups(Group::ALL, SCENERY))
    }

    /// Returns the position after moving from `position` by `displacement`, sliding along scenery.
    pub fn move_and_slide<T: Copy>(
        self,
        physics: &Physics<T>,
        position: Vec3,
        displacement: Vec3,
    ) -> Vec3 {
        let controller = KinematicCharacterController {
            offset: CharacterLength::Absolute(0.01),
            snap_to_ground: None,
            ..Default::default()
        };
        let scenery = physics.world.query_pipeline_with_filter(Self::scenery_filter());
        let movement = controller.move_shape(
            TICK,
            &scenery,
            &self.collision_shape(),
            &Pose::from_translation(position),
            displacement,
            |_| (),
        );
        position + movement.translation.with_y(0.0)
    }

    /// Returns whether the capsule at `position` is clear of scenery.
    pub fn can_stand_at<T: Copy>(self, physics: &Physics<T>, position: Vec3) -> bool {
        physics
            .world
            .intersect_shape(
                Pose::from_translation(position),
                &self.collision_shape(),
                Self::scenery_filter(),
            )
            .next()
            .is_none()
    }

    /// Adds a kinematic body for a character without a ragdoll. Queries hit it, and it pushes
    /// dynamic bodies. The collider starts `ground_clearance` metres above `position`.
    pub fn insert_collider<T: Copy>(
        self,
        physics: &mut Physics<T>,
        position: Vec3,
        ground_clearance: f32,
        tag: T,
    ) -> BodyHandle {
        let collider = ColliderBuilder::new(SharedShape::new(self.capsule_above(ground_clearance)))
            .friction(0.0)
            .collision_groups(create_interaction_groups(CHARACTER, DYNAMIC | RAGDOLL))
            .user_data(physics.register_tag(tag));
        BodyHandle(
            physics
                .world
                .insert(
                    RigidBodyBuilder::kinematic_position_based().translation(position),
                    collider,
                )
                .0,
        )
    }

    /// Moves a body from [`Self::insert_collider`] during the next step.
    pub fn move_body<T: Copy>(physics: &mut Physics<T>, body: BodyHandle, position: Vec3) {
        physics.world.bodies[body.0].set_next_kinematic_translation(position);
    }
}
