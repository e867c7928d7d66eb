//! Tests of blood trails, drops, drying, and wounds on severed segments.

use std::f32::consts::FRAC_PI_2;

use black_eye_core::anim::Pose;
use black_eye_core::body::{
    BladeType, Contact, SegmentVariant, SegmentedModel, Wound, WoundKind, Wounds,
};
use black_eye_core::scene::{Camera, Instance, InstanceId};
use black_eye_core::{TICK_RATE, Transform};
use black_eye_rules::brawl::{Segment, Side};
use glam::{Quat, Vec3};

use crate::plates::create_plate_body;
use crate::render_harness::{
    CHEST_PLATE, PLATE_BRUISE, RenderHarness, bind_pose, compute_centroid, find_blood_pixels,
    find_channel_maxima, load_character, simulate_bleeding, wounds_from,
};
use crate::support::images::{assert_matches_reference, diff_pixels, diff_pixels_with_threshold};

const STAB: WoundKind = WoundKind::Stab(BladeType::Fine);
const PLATE_CUT: Wound = Wound {
    kind: WoundKind::Cut(BladeType::Broad),
    along: Vec3::X,
    force: 0.3,
    age: 0.0,
    ..PLATE_BRUISE
};

fn create_transformed_pose(body: &SegmentedModel, transform: Transform) -> Pose {
    let mut pose = bind_pose(body);
    *pose.local_mut(Pose::ROOT) = transform * pose.local(Pose::ROOT);
    pose
}

/// Returns a full-force wound along `direction`, and its position in the world.
fn create_wound(
    body: &SegmentedModel,
    pose: &Pose,
    segment: Segment,
    kind: WoundKind,
    direction: Vec3,
) -> (Wound, Vec3) {
    let point = body.find_entry_point(segment.index(), pose, direction);
    let contact = Contact { point, direction, along: Vec3::new(1.0, 0.4, 0.0) };
    (Wound::from_hit(body, pose, segment.index(), contact, kind, 1.0), point)
}

#[test]
fn blood_flows_down_and_drips_in_any_orientation() {
    let (body, mut harness) = (load_character("orc"), RenderHarness::new());
    for roll in [0.0, FRAC_PI_2] {
        let pose =
            create_transformed_pose(&body, Transform::new(Vec3::Y, Quat::from_rotation_z(roll)));
        let (wound, point) = create_wound(&body, &pose, Segment::Chest, STAB, Vec3::NEG_Z);
        harness.camera = Camera::looking_at(point + Vec3::Z, point, 0.6);
        let mut wounds = wounds_from(wound);
        let fresh = harness.render_body(&body, &pose, &wounds);
        let drops = simulate_bleeding(&mut wounds, &body, &pose, 8);
        let changed_pixels = diff_pixels(&fresh, &harness.render_body(&body, &pose, &wounds));

        let displacement =
            compute_centroid(&changed_pixels) - compute_centroid(&find_blood_pixels(&fresh));
        assert!(
            displacement.y > 20.0 && displacement.x.abs() < 0.5 * displacement.y,
            "rolled {roll}, it ran {displacement}"
        );
        assert!((2..=8).contains(&drops.len()), "{drops:?}");
        let is_below = |drop: &Vec3| drop.y < point.y - 0.03 && drop.distance(point) < 0.4;
        assert!(drops.iter().all(is_below), "{drops:?} fell from {point}");
        assert_eq!(
            simulate_bleeding(&mut wounds, &body, &pose, 20),
            [],
            "the bleeding did not stop"
        );
    }
}

#[test]
fn blood_drips_from_edge_and_bruise_does_not_bleed() {
    let body = create_plate_body(&[CHEST_PLATE]);
    let pose = bind_pose(&body);
    let low_wound = Wound { position: Vec3::NEG_Y * 0.07, ..PLATE_CUT };
    let drops = simulate_bleeding(&mut wounds_from(low_wound), &body, &pose, 8);
    assert!(
        !drops.is_empty() && drops.iter().all(|drop| (-0.1..-0.085).contains(&drop.y)),
        "{drops:?}"
    );
    assert_eq!(
        simulate_bleeding(
            &mut wounds_from(Wound { kind: WoundKind::Bar, ..low_wound }),
            &body,
            &pose,
            8
        ),
        []
    );
}

#[test]
fn incremental_wound_map_equals_full_repaint() {
    let (body, mut incremental_renderer, mut fresh_renderer) =
        (load_character("rogue"), RenderHarness::new(), RenderHarness::new());
    let pose = bind_pose(&body);
    let (cut, point) =
        create_wound(&body, &pose, Segment::Chest, WoundKind::Cut(BladeType::Broad), Vec3::NEG_Z);
    incremental_renderer.camera = Camera::looking_at(point + Vec3::Z, point - Vec3::Y * 0.08, 0.5);
    fresh_renderer.camera = incremental_renderer.camera;

    let mut wounds = wounds_from(cut);
    incremental_renderer.render_body(&body, &pose, &wounds);
    wounds.add(create_wound(&body, &pose, Segment::Belly, WoundKind::Shot, Vec3::NEG_Z).0);
    for _ in 0..3 {
        simulate_bleeding(&mut wounds, &body, &pose, 1);
        incremental_renderer.render_body(&body, &pose, &wounds);
        assert_eq!(
            ["wound paint", "wound touch-up"]
                .map(|pass| incremental_renderer.count_pass_runs(pass)),
            [0, 1]
        );
    }
    let [observed, repainted] = [incremental_renderer, fresh_renderer]
        .map(|mut harness| harness.render_body(&body, &pose, &wounds));
    assert_eq!(diff_pixels_with_threshold(0, &observed, &repainted), []);
    assert_matches_reference("bleeding", &repainted);
}

#[test]
fn fresh_blood_is_glossy_and_dry_blood_is_dark() {
    let (body, mut harness) = (create_plate_body(&[CHEST_PLATE]), RenderHarness::new());
    let pose = bind_pose(&body);
    let mut wounds = wounds_from(PLATE_CUT);
    simulate_bleeding(&mut wounds, &body, &pose, 3);
    let wet = harness.render_body(&body, &pose, &wounds);
    wounds.advance_age(40.0);
    let dry = harness.render_body(&body, &pose, &wounds);

    let blood = find_blood_pixels(&dry);
    let [wet, dry] = [wet, dry].map(|image| find_channel_maxima(&image, &blood));
    assert!(blood.len() > 3000 && dry[0] + 50 < wet[0], "{wet:?} dried to {dry:?}");
    assert!(wet[2] > 120, "no specular highlight: {wet:?}");
}

#[test]
fn drying_is_batched_and_bruises_need_no_repaint() {
    let (body, mut harness) = (create_plate_body(&[CHEST_PLATE]), RenderHarness::new());
    let (mut wounds, mut repaints) = (Wounds::default(), 0);
    for second in 0..50 {
        if second < 6 {
            let kind = if second % 2 == 0 { STAB } else { WoundKind::Fist };
            wounds.add(Wound { kind, ..PLATE_CUT });
        }
        harness.render_body(&body, &bind_pose(&body), &wounds);
        repaints += harness.count_pass_runs("wound paint");
        wounds.advance_age(1.0);
    }
    assert!((8..=10).contains(&repaints), "{repaints}");
    let [observed, repainted] = [harness, RenderHarness::new()]
        .map(|mut harness| harness.render_body(&body, &bind_pose(&body), &wounds));
    assert_eq!(diff_pixels_with_threshold(0, &observed, &repainted), []);
}

#[test]
fn drying_repaints_are_limited_to_one_body_per_frame() {
    let (body, mut harness) = (create_plate_body(&[CHEST_PLATE]), RenderHarness::new());
    let repaints = [0.0, 20.0, 20.0, 20.0, 20.0].map(|age| {
        let wounds = wounds_from(Wound { age, ..PLATE_CUT });
        let mut scene = harness.create_scene();
        scene.instances.extend((0..3).map(|key| {
            Instance::body(InstanceId::new("body", key), &body, bind_pose(&body), &wounds)
        }));
        harness.capture(&scene);
        harness.count_pass_runs("wound paint")
    });
    assert_eq!(repaints, [3, 1, 1, 1, 0]);
}

#[test]
fn severed_hand_keeps_its_wounds_and_bleeding() {
    let (body, mut harness) = (load_character("orc"), RenderHarness::new());
    let hand = Segment::Hand(Side::Left);
    let (standing, thrown) = (
        bind_pose(&body),
        create_transformed_pose(&body, Transform::from_translation(Vec3::X * 3.0)),
    );
    let mut wounds = wounds_from(create_wound(&body, &standing, hand, STAB, Vec3::NEG_Y).0);
    let mut drops = Vec::new();
    for _ in 0..8 * TICK_RATE {
        let get_pose = |segment| if segment == hand.index() { &thrown } else { &standing };
        wounds.tick(&body, get_pose, |drop| drops.push(drop));
    }
    let piece = body.segment_center(hand.index(), &thrown);
    assert!(!drops.is_empty() && drops.iter().all(|drop| drop.distance(piece) < 0.3), "{drops:?}");

    let variant = |segment| {
        if segment == hand.index() { SegmentVariant::Severed } else { SegmentVariant::Whole }
    };
    let [piece_pixel_count, body_pixel_count] = [&thrown, &standing].map(|observed| {
        let center = body.segment_center(hand.index(), observed);
        harness.camera = Camera::looking_at(center + Vec3::new(0.0, 1.0, 0.3), center, 0.5);
        let [clean, wounded] = [&Wounds::default(), &wounds].map(|wounds| {
            let mut scene = harness.create_scene();
            scene.instances.extend([
                Instance::body(InstanceId::singleton("body"), &body, standing.clone(), wounds)
                    .with_parts(body.select_parts(variant)),
                Instance::body(
                    InstanceId::singleton("body").with_child_index(0),
                    &body,
                    thrown.clone(),
                    wounds,
                )
                .with_parts(body.select_severed_parts(hand.index(), variant)),
            ]);
            harness.capture(&scene)
        });
        assert_eq!(harness.count_pass_runs("wound paint"), 1);
        diff_pixels(&clean, &wounded).len()
    });
    assert!(
        piece_pixel_count > 400 && body_pixel_count == 0,
        "{piece_pixel_count} and {body_pixel_count} pixels"
    );
}
