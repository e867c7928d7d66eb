//! The gore setting, in rendered images of a brawl.

use std::sync::Arc;

use black_eye_brawl::{BrawlView, Content};
use black_eye_brawl_sim::bot::Bot;
use black_eye_brawl_sim::patron::Patron;
use black_eye_brawl_sim::setup::Setup;
use black_eye_brawl_sim::state::Brawl;
use black_eye_common::settings::Settings;
use black_eye_content::Assets;
use black_eye_core::TICK_RATE;
use black_eye_core::audio::Audio;
use black_eye_core::display::{Gore, Quality};
use black_eye_core::scene::{Camera, Scene};
use black_eye_render::{Renderer, Shaders, UiFrame};
use black_eye_rules::brawl::Segment;
use glam::{UVec2, Vec3};
use image::RgbaImage;

/// Counts the pixels whose red or green channel differs by more than 20.
fn count_differing_pixels(first: &RgbaImage, second: &RgbaImage) -> usize {
    first
        .pixels()
        .zip(second.pixels())
        .filter(|(a, b)| a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) > 20)
        .count()
}

fn capture_scene(renderer: &mut Renderer, scene: &Scene) -> RgbaImage {
    renderer.capture(scene, UiFrame::default(), UVec2::splat(160)).expect("the scene should render")
}

#[test]
fn each_gore_level_renders_differently() {
    let content =
        Arc::new(Content::load(&Assets::from_repository()).expect("the content should load"));
    let mut brawl = Brawl::new(Arc::clone(&content.sim), &Setup::default(), 1);
    let (mut show, mut bot) = (BrawlView::new(content, &brawl, 1), Bot::default());
    let is_visibly_injured = |patron: &Patron| {
        patron.body.health.is_battered(Segment::Head)
            && patron.damage.wounds.records().iter().any(|wound| wound.kind.is_open())
    };
    let victim = (0..120 * TICK_RATE)
        .find_map(|_| {
            brawl.tick(&bot.choose_action(&brawl));
            show.tick(&brawl, Gore::Full, &mut Audio::silent());
            brawl
                .patrons
                .iter()
                .position(|patron| is_visibly_injured(patron) && patron.body.is_upright())
        })
        .expect("a standing patron has a battered head and an open wound within 120 s");
    let patron = &brawl.patrons[victim];
    let (head, forward) = (
        patron.body.segment_center(Segment::Head),
        patron.body.pose().world(patron.body.character.rig.head).rotation * Vec3::Z,
    );
    let camera = Camera::looking_at(head + forward * 0.7, head, 0.9);

    let mut renderer = Renderer::offscreen(&Shaders::from_repository(), Some(Quality::Low))
        .expect("a GPU should be available");
    let [full, bruises, off] = [Gore::Full, Gore::Bruises, Gore::Off].map(|gore| {
        capture_scene(
            &mut renderer,
            &show.build_scene(&brawl, camera, 1.0, Settings { gore, ..Settings::default() }),
        )
    });
    let differences =
        [count_differing_pixels(&full, &bruises), count_differing_pixels(&bruises, &off)];
    assert!(differences.iter().all(|&pixels| pixels > 60), "{differences:?}");
}
