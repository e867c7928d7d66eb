//! Wounds benchmark: four static patrons with aged wounds and dried floor stains.

use std::f32::consts::TAU;
use std::sync::Arc;

use black_eye_brawl::Content;
use black_eye_core::Transform;
use black_eye_core::anim::Pose;
use black_eye_core::blood::{Stain, StainKind, Stains};
use black_eye_core::body::{BladeType, Contact, SegmentedModel, Wound, WoundKind, Wounds};
use black_eye_core::scene::{Camera, Instance, InstanceId, Scene};
use black_eye_rules::brawl::Segment;
use glam::Vec3;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Benchmark;

const PATRON_COUNT: usize = 4;
/// Distance between patrons, in metres.
const SPACING: f32 = 0.85;
/// Long enough for all blood to dry.
const BLOOD_AGE_SECONDS: f32 = 120.0;
const WOUND_KINDS: [WoundKind; 7] = {
    use WoundKind::*;
    [Fist, Cut(BladeType::Fine), Boot, Stab(BladeType::Broad), Rim, Shot, Bar]
};

pub(super) struct WoundsBenchmark {
    content: Arc<Content>,
    patrons: Vec<(Arc<SegmentedModel>, Pose, Wounds)>,
    stains: Stains,
}

impl WoundsBenchmark {
    /// Adds one floor stain for each wound.
    pub(super) fn new(content: Arc<Content>, wounds: usize, seed: u64) -> Self {
        let create_patron = |index: usize| {
            let x_offset = (index as f32 - (PATRON_COUNT - 1) as f32 / 2.0) * SPACING;
            let transform =
                content.showcase_transform() * Transform::from_translation(Vec3::X * x_offset);
            let (anatomy, pose) = content.create_idle_pose(index, transform);
            (anatomy, pose, Wounds::default())
        };
        let mut patrons = Vec::from_iter((0..PATRON_COUNT).map(create_patron));
        let (mut stains, mut rng) = (content.create_stains(), Pcg32::seed_from_u64(seed));
        for wound_index in 0..wounds {
            let (anatomy, pose, wounds) = &mut patrons[wound_index % PATRON_COUNT];
            let mut random_vector =
                || Vec3::from_array([(); 3].map(|()| rng.random_range(-1.0..1.0)));
            let direction = content.showcase_transform().rotation
                * (Vec3::NEG_Z + 0.6 * random_vector()).normalize();
            let (along, scatter) = (random_vector(), random_vector().with_y(0.0));
            let segment = rng.random_range(0..Segment::ALL.len());
            let point = anatomy.find_entry_point(segment, pose, direction);
            let (contact, kind) =
                (Contact { point, direction, along }, WOUND_KINDS[wound_index % WOUND_KINDS.len()]);
            let wound = Wound::from_hit(anatomy, pose, segment, contact, kind, 0.7);
            wounds.add(wound);
            stains.add(Stain {
                position: point.with_y(0.0) + scatter,
                normal: Vec3::Y,
                along: Vec3::X.rotate_y(rng.random_range(0.0..TAU)),
                radius: rng.random_range(0.01..0.05),
                kind: [StainKind::Drop, StainKind::Spray][wound_index % 2],
                age: 0.0,
            });
        }
        for (.., wounds) in patrons.iter_mut() {
            wounds.advance_age(BLOOD_AGE_SECONDS);
        }
        stains.advance_age(BLOOD_AGE_SECONDS);
        Self { content, patrons, stains }
    }
}

impl Benchmark for WoundsBenchmark {
    fn tick(&mut self) {}

    fn scene(&self) -> Scene {
        let (mut scene, transform) =
            (self.content.build_empty_scene(), self.content.showcase_transform());
        let [eye, target] =
            [Vec3::new(0.0, 1.6, 2.3), Vec3::Y * 0.7].map(|it| transform.transform_point(it));
        (scene.camera, scene.stains) =
            (Camera::looking_at(eye, target, 1.1), Some(self.stains.clone()));
        for (key, (anatomy, pose, wounds)) in self.patrons.iter().enumerate() {
            scene.instances.push(Instance::body(
                InstanceId::new("patron", key),
                anatomy,
                pose.clone(),
                wounds,
            ));
        }
        scene
    }
}
