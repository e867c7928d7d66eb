//! Exposes the arena, characters and particles to scenes that run no brawl.

use std::sync::Arc;

use black_eye_brawl_sim::setup::Setup;
use black_eye_core::Transform;
use black_eye_core::anim::{Animator, Pose};
use black_eye_core::blood::Stains;
use black_eye_core::body::SegmentedModel;
use black_eye_core::particles::ParticleBurst;
use black_eye_core::scene::{Instance, InstanceId, Layer, Scene};
use glam::{Quat, Vec3};

use super::Content;

impl Content {
    pub fn build_empty_scene(&self) -> Scene {
        let (mut scene, arena) = (Scene::default(), &self.sim.arena);
        scene.ambient = self.decor.ambient;
        scene.lights =
            self.decor.lamps.iter().filter_map(|lamp| lamp.evaluate_light(0.0)).collect();
        scene.instances.push(
            Instance::rigid(
                InstanceId::singleton("environment"),
                &arena.model,
                Transform::IDENTITY,
            )
            .with_layer(Layer::Scenery),
        );
        scene
    }

    pub fn create_stains(&self) -> Stains {
        Stains::new(self.sim.arena.model.compute_bounds())
    }

    /// Returns a transform 2.5 m ahead of the player's start, facing it.
    pub fn showcase_transform(&self) -> Transform {
        self.sim.arena.player_spot
            * Transform::new(Vec3::Z * 2.5, Quat::from_rotation_y(std::f32::consts::PI))
    }

    /// Returns member `index` of the default crowd in the idle pose.
    pub fn create_idle_pose(
        &self,
        index: usize,
        transform: Transform,
    ) -> (Arc<SegmentedModel>, Pose) {
        let setup = Setup { patron_count: index + 1, ..Setup::default() };
        let segmented_model = &self.sim.characters.build_roster(&setup)[index].0.segmented_model;
        let animator = Animator::new(
            segmented_model.model().skeleton(),
            &self.sim.clips.skeleton,
            &self.sim.clips.idle,
        );
        (Arc::clone(segmented_model), animator.compute_pose(transform))
    }

    pub fn bursts(&self) -> impl Iterator<Item = &ParticleBurst> {
        self.effects.bursts.values()
    }
}
