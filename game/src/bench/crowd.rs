//! Crowd benchmark: a grid of animated copies of one model, lit by one shadow-casting light.

use std::f32::consts::FRAC_PI_4;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use black_eye_content::Assets;
use black_eye_core::anim::Animator;
use black_eye_core::model::{GltfScene, Model};
use black_eye_core::scene::{
    AmbientLight, Camera, Instance, InstanceId, Layer, Light, Scene, ShadowCone,
};
use black_eye_core::{TICK, Transform};
use glam::Vec3;

use super::Benchmark;

const DEFAULT_MODEL: &str = "models/creatures/wolf.glb";
/// Distance between copies, in metres.
const SPACING: f32 = 2.0;
/// Animation time offset between consecutive copies.
const CLIP_OFFSET_SECONDS: f32 = 0.1;
/// Bounding-box diagonal in metres above which a model is assumed to be in centimetres.
const MAX_MODEL_SIZE: f32 = 30.0;
const DIRECTION_TO_SUN: Vec3 = Vec3::new(1.0, 2.0, 1.0);
/// Light distance as a multiple of the ground's width. Large enough that its rays are nearly
/// parallel.
const SUN_DISTANCE: f32 = 5.0;
const SHADOW_SIZE: u32 = 2048;

pub(super) struct CrowdBenchmark {
    model: Arc<Model>,
    ground: Arc<Model>,
    /// Side length of the ground, in metres.
    width: f32,
    copies: Vec<(Transform, Animator)>,
    /// Elapsed seconds.
    time: f32,
}

impl CrowdBenchmark {
    pub(super) fn load(assets: &Assets, file: Option<&Path>, count: usize) -> Result<Self> {
        let model = match file {
            Some(file) => Arc::new(load_model_in_meters(file)?),
            None => Model::load(assets, DEFAULT_MODEL)?,
        };
        let clip =
            model.clips().first().ok_or_else(|| model.create_error("has no clip to play"))?;
        let grid_size = (count as f32).sqrt().ceil() as usize;
        let create_copy = |index: usize| {
            let cell = Vec3::new((index % grid_size) as f32, 0.0, (index / grid_size) as f32);
            let grid_center = Vec3::new(1.0, 0.0, 1.0) * (grid_size - 1) as f32 / 2.0;
            let animator = Animator::new(model.skeleton(), model.skeleton(), clip);
            (Transform::from_translation((cell - grid_center) * SPACING), animator)
        };
        let (width, copies) = (grid_size as f32 * SPACING, (0..count).map(create_copy).collect());
        Ok(Self {
            ground: Arc::new(Model::create_ground_plane(width, Vec3::splat(0.3))),
            model,
            width,
            copies,
            time: 0.0,
        })
    }

    fn create_sun_light(&self) -> Light {
        let distance = SUN_DISTANCE * self.width;
        Light {
            position: DIRECTION_TO_SUN.normalize() * distance,
            color: Vec3::splat(1.6) * distance * distance,
            range: 10.0 * distance,
            radius: 0.0,
            shadow: Some(ShadowCone { direction: -DIRECTION_TO_SUN, angle: 1.9 / SUN_DISTANCE }),
        }
    }
}

fn load_model_in_meters(file: &Path) -> Result<Model> {
    let model = Model::from(GltfScene::open(file)?);
    let (min_corner, max_corner) = model.compute_bounds();
    Ok(if min_corner.distance(max_corner) > MAX_MODEL_SIZE {
        GltfScene::open_scaled(file, 0.01)?.into()
    } else {
        model
    })
}

impl Benchmark for CrowdBenchmark {
    fn tick(&mut self) {
        self.time += TICK;
        for (index, (_, animator)) in self.copies.iter_mut().enumerate() {
            animator.seek(
                (self.time + index as f32 * CLIP_OFFSET_SECONDS) % animator.clip().duration(),
            );
        }
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene {
            camera: Camera::looking_at(
                Vec3::new(0.0, 0.6, 1.0) * self.width,
                Vec3::ZERO,
                FRAC_PI_4,
            ),
            background: Vec3::new(0.028, 0.029, 0.032),
            ambient: AmbientLight { above: Vec3::splat(0.03), below: Vec3::splat(0.03) },
            lights: vec![self.create_sun_light()],
            min_shadow_map_size: SHADOW_SIZE,
            ..Scene::default()
        };
        scene.instances.push(
            Instance::rigid(InstanceId::singleton("ground"), &self.ground, Transform::IDENTITY)
                .with_layer(Layer::Scenery),
        );
        let create_instance = |(index, (transform, animator)): (_, &(_, Animator))| {
            Instance::skinned(
                InstanceId::new("character", index),
                &self.model,
                animator.compute_pose(*transform),
            )
        };
        scene.instances.extend(self.copies.iter().enumerate().map(create_instance));
        scene
    }
}
