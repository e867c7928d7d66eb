//! An offscreen renderer, a camera and test bodies, shared by the wound and blood tests.

use std::sync::Arc;

use black_eye_content::{parse_ron, read_file};
use black_eye_core::TICK_RATE;
use black_eye_core::anim::Pose;
use black_eye_core::body::{
    Contact, RagdollDefinition, SegmentVariant, SegmentedModel, Wound, WoundKind, Wounds,
};
use black_eye_core::display::{Gore, Quality};
use black_eye_core::model::{Model, PartMask};
use black_eye_core::scene::{AmbientLight, Camera, Instance, InstanceId, Scene};
use black_eye_render::{Renderer, Shaders, UiFrame};
use black_eye_rules::brawl::Segment;
use glam::{UVec2, Vec2, Vec3};
use image::RgbaImage;

use crate::plates::Plate;
use crate::support::images::diff_pixels_with_threshold;
use crate::support::project_path;

pub(crate) const SIZE: UVec2 = UVec2::splat(256);

pub(crate) fn load_model(name: &str) -> Arc<Model> {
    let path = project_path(&format!("assets/models/{name}.glb"));
    Arc::new(
        Model::from_glb(&path, &read_file(&path).expect("the definition should be readable"))
            .expect("the model should load"),
    )
}

pub(crate) fn load_character(name: &str) -> Arc<SegmentedModel> {
    let path = project_path("assets/bodies/humanoid.ron");
    let definition: RagdollDefinition =
        parse_ron(&path, &read_file(&path).expect("the definition should be readable"))
            .expect("the definition should parse");
    Arc::new(
        SegmentedModel::new(load_model(&format!("people/{name}")), &definition)
            .expect("the model should match the definition"),
    )
}

pub(crate) fn wounds_from(wound: Wound) -> Wounds {
    let mut wounds = Wounds::default();
    wounds.add(wound);
    wounds
}

/// Creates a fully darkened bruise from a hard punch along `direction`, on the side of `segment`
/// that faces the punch.
pub(crate) fn create_bruise(
    body: &SegmentedModel,
    pose: &Pose,
    segment: Segment,
    direction: Vec3,
) -> Wound {
    let point = body.find_entry_point(segment.index(), pose, direction);
    Wound {
        age: 60.0,
        ..Wound::from_hit(
            body,
            pose,
            segment.index(),
            Contact { point, direction, along: Vec3::ZERO },
            WoundKind::Fist,
            0.8,
        )
    }
}

/// At the center of the chest plate.
pub(crate) const PLATE_BRUISE: Wound = Wound {
    segment: 0,
    position: Vec3::ZERO,
    direction: Vec3::NEG_Z,
    along: Vec3::ZERO,
    kind: WoundKind::Fist,
    force: 0.8,
    age: 60.0,
};
/// Covers at most half the atlas's width, so that several plates fit.
pub(crate) const CHEST_PLATE: Plate = Plate {
    segment: "chest",
    x: [-0.1, 0.1],
    z: 0.0,
    uv_island: (Vec2::splat(0.05), Vec2::new(0.3, 0.0)),
};

pub(crate) struct RenderHarness {
    pub renderer: Renderer,
    pub camera: Camera,
    pub gore: Gore,
    /// `None` draws the whole body.
    pub visible_parts: Option<PartMask>,
}

impl RenderHarness {
    pub(crate) fn new() -> Self {
        Self::with_quality(Quality::Low)
    }

    pub(crate) fn with_quality(quality: Quality) -> Self {
        let renderer = Renderer::offscreen(&Shaders::from_repository(), Some(quality))
            .expect("a GPU should be available");
        Self {
            renderer,
            camera: Camera::looking_at(Vec3::Z * 0.5, Vec3::ZERO, 0.4),
            gore: Gore::Full,
            visible_parts: None,
        }
    }

    pub(crate) fn isolate_part(&mut self, body: &SegmentedModel, part: &str) {
        self.visible_parts = Some(PartMask::from_part(
            body.model().find_part(part).expect("the model should have the part"),
        ));
    }

    /// Creates an empty, evenly lit scene.
    pub(crate) fn create_scene(&self) -> Scene {
        let mut scene = Scene::default();
        (scene.camera, scene.gore) = (self.camera, self.gore);
        scene.ambient = AmbientLight { above: Vec3::splat(0.8), below: Vec3::splat(0.5) };
        scene
    }

    pub(crate) fn capture(&mut self, scene: &Scene) -> RgbaImage {
        self.renderer.capture(scene, UiFrame::default(), SIZE).expect("the scene should render")
    }

    /// Returns how many times the last frame ran the pass `label`.
    pub(crate) fn count_pass_runs(&mut self, label: &str) -> usize {
        self.renderer.poll_pass_times().iter().filter(|pass| pass.label == label).count()
    }

    pub(crate) fn render_body(
        &mut self,
        body: &Arc<SegmentedModel>,
        pose: &Pose,
        wounds: &Wounds,
    ) -> RgbaImage {
        let mut scene = self.create_scene();
        let instance = Instance::body(InstanceId::singleton("body"), body, pose.clone(), wounds);
        scene.instances.push(instance.with_parts(
            self.visible_parts.unwrap_or(body.select_parts(|_| SegmentVariant::Whole)),
        ));
        self.capture(&scene)
    }

    /// Returns the pixels that `wound` changes, even slightly.
    pub(crate) fn find_wound_pixels(
        &mut self,
        body: &Arc<SegmentedModel>,
        pose: &Pose,
        wound: Wound,
    ) -> Vec<Vec2> {
        let clean = self.render_body(body, pose, &Wounds::default());
        assert!(clean.pixels().filter(|pixel| pixel[0] > 40).count() > 1000, "nothing is in view");
        diff_pixels_with_threshold(2, &clean, &self.render_body(body, pose, &wounds_from(wound)))
    }
}

pub(crate) fn bind_pose(body: &SegmentedModel) -> Pose {
    Pose::bind(body.model().skeleton())
}

/// Simulates `wounds` for `seconds` in a fixed pose, and returns the positions of the drops that
/// fell.
pub(crate) fn simulate_bleeding(
    wounds: &mut Wounds,
    body: &SegmentedModel,
    pose: &Pose,
    seconds: u32,
) -> Vec<Vec3> {
    let mut drops = Vec::new();
    for _ in 0..seconds * TICK_RATE {
        wounds.tick(body, |_| pose, |drop| drops.push(drop));
    }
    drops
}

pub(crate) fn compute_centroid(pixels: &[Vec2]) -> Vec2 {
    pixels.iter().sum::<Vec2>() / pixels.len() as f32
}

/// Returns the pixels that have the color of wet or dry blood, or of a cut.
pub(crate) fn find_blood_pixels(image: &RgbaImage) -> Vec<Vec2> {
    let is_blood = |[red, green, blue, _]: [u8; 4]| green < 40 && blue < 40 && red / 2 > green;
    let pixels = image.enumerate_pixels().filter(|(_, _, pixel)| is_blood(pixel.0));
    pixels.map(|(x, y, _)| Vec2::new(x as f32, y as f32) + 0.5).collect()
}

/// Returns the maximum of each channel over `pixels`.
pub(crate) fn find_channel_maxima(image: &RgbaImage, pixels: &[Vec2]) -> [u8; 3] {
    let colors = pixels.iter().map(|pixel| image.get_pixel(pixel.x as u32, pixel.y as u32));
    [0, 1, 2].map(|channel| colors.clone().map(|color| color[channel]).max().unwrap_or(0))
}
