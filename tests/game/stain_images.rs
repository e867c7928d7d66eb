//! Image tests of blood stains on the taproom.

use std::sync::Arc;

use black_eye_core::Transform;
use black_eye_core::blood::{Stain, StainKind, Stains};
use black_eye_core::display::Quality;
use black_eye_core::model::Model;
use black_eye_core::scene::{Camera, Instance, InstanceId, Layer, Light};
use glam::{Vec2, Vec3};
use image::RgbaImage;

use crate::render_harness::{
    RenderHarness, SIZE, compute_centroid, find_channel_maxima, load_model,
};
use crate::support::images::{assert_matches_reference, diff_pixels, diff_pixels_with_threshold};

/// On the bare floor.
const FLOOR_POOL: Stain = Stain {
    position: Vec3::new(-2.0, 0.0, -1.6),
    normal: Vec3::Y,
    along: Vec3::NEG_Y,
    radius: 0.25,
    kind: StainKind::Pool,
    age: 0.0,
};
const BAR_FRONT_SPRAY: Stain = Stain {
    position: Vec3::new(-0.3, 0.7, -3.81),
    normal: Vec3::Z,
    along: Vec3::NEG_Z,
    kind: StainKind::Spray,
    radius: 0.2,
    ..FLOOR_POOL
};

struct StainFixture {
    model: Arc<Model>,
    harness: RenderHarness,
    stains_fade: bool,
    lamp: Option<Light>,
}

impl StainFixture {
    fn new() -> Self {
        let mut fixture = Self {
            model: load_model("taproom"),
            harness: RenderHarness::new(),
            stains_fade: false,
            lamp: None,
        };
        fixture.look_at(FLOOR_POOL.position, Vec3::new(0.0, 1.3, 0.01));
        fixture
    }

    fn look_at(&mut self, target: Vec3, offset: Vec3) {
        self.harness.camera = Camera::looking_at(target + offset, target, 0.9);
    }

    fn create_stains(&self, records: &[Stain]) -> Stains {
        let mut stains = Stains::new(self.model.compute_bounds());
        for &stain in records.iter() {
            stains.add(stain);
        }
        stains
    }

    fn render(&mut self, stains: &Stains) -> RgbaImage {
        let mut scene = self.harness.create_scene();
        (scene.stains, scene.stains_fade) = (Some(stains.clone()), self.stains_fade);
        scene.lights.extend(self.lamp);
        scene.instances.push(
            Instance::rigid(InstanceId::singleton("environment"), &self.model, Transform::IDENTITY)
                .with_layer(Layer::Scenery),
        );
        self.harness.capture(&scene)
    }

    /// Returns the pixels that `stains` change.
    fn find_stained_pixels(&mut self, stains: &Stains) -> Vec<Vec2> {
        let stained = self.render(stains);
        diff_pixels(&stained, &self.render(&self.create_stains(&[])))
    }

    fn find_pixels_stained_by(&mut self, records: &[Stain]) -> Vec<Vec2> {
        self.find_stained_pixels(&self.create_stains(records))
    }
}

#[test]
fn stain_is_permanent_unless_fading_is_enabled() {
    let mut fixture = StainFixture::new();
    let mut stains = fixture.create_stains(&[FLOOR_POOL]);
    let fresh = fixture.find_stained_pixels(&stains).len();
    fixture.stains_fade = true;
    stains.advance_age(15.0);
    assert!(fresh > 6000 && fixture.find_stained_pixels(&stains).len() > fresh * 9 / 10);
    stains.advance_age(60.0);
    assert_eq!(fixture.find_stained_pixels(&stains), []);
    fixture.stains_fade = false;
    stains.advance_age(36_000.0);
    assert!(fixture.find_stained_pixels(&stains).len() > fresh * 9 / 10);
}

#[test]
fn pool_is_glossy_then_dries_dark_without_repaint() {
    let mut fixture = StainFixture::new();
    // A highlight this small needs per-pixel lighting.
    fixture.harness = RenderHarness {
        camera: fixture.harness.camera,
        ..RenderHarness::with_quality(Quality::Medium)
    };
    let mut stains = fixture.create_stains(&[FLOOR_POOL]);
    let position = FLOOR_POOL.position + Vec3::Y * 1.5;
    fixture.lamp =
        Some(Light { position, color: Vec3::ONE, range: 9.0, radius: 0.0, shadow: None });
    let wet = fixture.render(&stains);
    stains.advance_age(50.0);
    let dry = fixture.render(&stains);
    assert_eq!(fixture.harness.count_pass_runs("stain paint"), 0);

    let [center, off_center] = [0.0, 30.0].map(|x| [SIZE.as_vec2() / 2.0 + Vec2::X * x]);
    let [wet_highlight, dry_highlight] =
        [&wet, &dry].map(|image| find_channel_maxima(image, &center)[1]);
    assert!(
        wet_highlight > 120 && dry_highlight < 60,
        "the lamp's reflection went from {wet_highlight} to {dry_highlight}"
    );
    let [bright, dark] = [&wet, &dry].map(|image| find_channel_maxima(image, &off_center)[0]);
    assert!(bright > dark + 25, "red went from {bright} to {dark}");
}

#[test]
fn table_and_floor_below_have_separate_stains() {
    let mut fixture = StainFixture::new();
    let floor = Stain { position: Vec3::new(-3.0, 0.0, 1.25), ..FLOOR_POOL };
    let table = Stain { position: floor.position + Vec3::Y * 0.92, ..floor };
    for (own, other) in [(floor, table), (table, floor)] {
        fixture.look_at(own.position, Vec3::new(0.0, 0.4, 0.3));
        let alone = fixture.find_pixels_stained_by(&[own]);
        assert!(alone.len() > 5000, "{} pixels", alone.len());
        assert_eq!(fixture.find_pixels_stained_by(&[other]), []);
        assert_eq!(fixture.find_pixels_stained_by(&[own, other]), alone);
    }
}

#[test]
fn stain_above_floor_does_not_mark_floor() {
    // Close enough to share the floor's atlas tile.
    let hovering = Stain { position: FLOOR_POOL.position + Vec3::Y * 0.18, ..FLOOR_POOL };
    assert_eq!(StainFixture::new().find_pixels_stained_by(&[hovering]), []);
}

#[test]
fn stain_runs_down_bar_front_only() {
    let mut fixture = StainFixture::new();
    let front = BAR_FRONT_SPRAY.position;
    fixture.look_at(front, Vec3::Z * 1.3);
    let pixels = fixture.find_pixels_stained_by(&[BAR_FRONT_SPRAY]);
    let y_offset = compute_centroid(&pixels).y - SIZE.y as f32 / 2.0;
    assert!(
        pixels.len() > 1000 && y_offset > 3.0,
        "{} pixels, {y_offset} below the middle",
        pixels.len()
    );
    for offset in [Vec3::Z, Vec3::NEG_Z] {
        fixture.look_at(front.with_z(-5.05), offset * 0.3);
        assert_eq!(fixture.find_pixels_stained_by(&[BAR_FRONT_SPRAY]), []);
    }
}

#[test]
fn spray_is_oriented_along_its_direction() {
    let mut fixture = StainFixture::new();
    for direction in [Vec2::X, Vec2::NEG_Y] {
        let along = Vec3::new(direction.x, -0.4, direction.y);
        let pixels = fixture.find_pixels_stained_by(&[Stain {
            kind: StainKind::Spray,
            along,
            radius: 0.18,
            ..FLOOR_POOL
        }]);
        let offset = compute_centroid(&pixels) - SIZE.as_vec2() / 2.0;
        assert!(
            offset.dot(direction) > 10.0 && offset.normalize().dot(direction) > 0.9,
            "{offset} for {direction}"
        );
    }
}

#[test]
fn stain_shapes_match_reference() {
    let mut fixture = StainFixture::new();
    let mut records = Vec::new();
    for (row, kind) in [(-0.4, StainKind::Drop), (0.0, StainKind::Spray), (0.4, StainKind::Pool)] {
        // A stain's variant cycles with each millimetre of its position.
        let radius = if kind == StainKind::Drop { 0.07 } else { 0.12 };
        let along = Vec3::new(1.0, -0.7, 0.0);
        let variants = [-0.451, -0.051, 0.349].map(|x| Stain {
            position: FLOOR_POOL.position + Vec3::new(x, 0.0, row),
            along,
            kind,
            radius,
            ..FLOOR_POOL
        });
        records.extend(variants);
    }
    assert_matches_reference("stain-shapes", &fixture.render(&fixture.create_stains(&records)));
}

#[test]
fn incremental_painting_equals_repaint_and_restart_clears_stains() {
    let (mut incremental, mut fresh) = (StainFixture::new(), StainFixture::new());
    let mut stains = incremental.create_stains(&[]);
    for step in 0..6 {
        let along = Vec3::new(1.0, -1.0, step as f32 - 3.0);
        let position = FLOOR_POOL.position + along.with_y(0.0) * 0.1;
        stains.add(Stain { position, along, kind: StainKind::Spray, radius: 0.12, ..FLOOR_POOL });
        stains.add(Stain { radius: 0.08, ..FLOOR_POOL });
        stains.advance_age(8.0);
        incremental.render(&stains);
    }
    assert_eq!(
        diff_pixels_with_threshold(2, &incremental.render(&stains), &fresh.render(&stains)),
        []
    );

    // The record count and the clock do not decrease, so only the stains' contents reveal the
    // restart.
    let elsewhere = |x| Stain { position: Vec3::X * x, kind: StainKind::Drop, ..FLOOR_POOL };
    let mut restarted =
        incremental.create_stains(&[1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6].map(elsewhere));
    restarted.advance_age(48.0);
    assert_eq!(incremental.find_stained_pixels(&restarted), []);
}

#[test]
fn stain_is_unchanged_when_atlas_grows() {
    let mut fixture = StainFixture::new();
    let alone = fixture.render(&fixture.create_stains(&[FLOOR_POOL]));
    // These are in mid-air, so they use atlas tiles but are not visible.
    let hidden_stains = Vec::from_iter((0..400).map(|index| {
        let position = 0.4 * Vec3::new((index % 20 - 10) as f32, 5.0, (index / 20 - 10) as f32);
        Stain { position, kind: StainKind::Drop, radius: 0.08, ..FLOOR_POOL }
    }));
    for records in
        [[&[FLOOR_POOL], &hidden_stains[..]].concat(), [&hidden_stains[..], &[FLOOR_POOL]].concat()]
    {
        let stains = fixture.create_stains(&records);
        assert!(stains.records().len() > 392, "too few to fill the first atlas");
        assert_eq!(diff_pixels_with_threshold(2, &fixture.render(&stains), &alone), []);
    }
}
