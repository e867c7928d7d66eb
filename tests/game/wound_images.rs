//! Image tests of where and when wounds are painted.

use black_eye_core::Transform;
use black_eye_core::anim::Animator;
use black_eye_core::body::{SegmentVariant, Wound};
use black_eye_core::scene::Camera;
use black_eye_rules::brawl::{Segment, Side};
use glam::{Vec2, Vec3};

use crate::plates::{Plate, create_plate_body};
use crate::render_harness::{
    CHEST_PLATE, PLATE_BRUISE, RenderHarness, SIZE, bind_pose, compute_centroid, create_bruise,
    load_character, load_model, wounds_from,
};
use crate::support::images::{assert_matches_reference, diff_pixels, diff_pixels_with_threshold};

#[test]
fn bruise_stays_on_skin_across_poses() {
    let (body, clips, mut harness) =
        (load_character("barkeep"), load_model("clips"), RenderHarness::new());
    let head = body.model().find_joint("head").expect("the model should have a head joint");
    let wound = create_bruise(&body, &bind_pose(&body), Segment::Head, Vec3::new(-0.5, 0.0, -0.87));
    let mut lying = Animator::new(
        body.model().skeleton(),
        clips.skeleton(),
        clips.find_clip("get_up_back").expect("the clip should exist"),
    );
    lying.advance(0.5);

    let [standing, lying] =
        [bind_pose(&body), lying.compute_pose(Transform::from_translation(Vec3::X))].map(|pose| {
            // The camera is attached to the head joint, so the bruise must not move in the image.
            let local_camera =
                Camera::looking_at(wound.position - wound.direction, wound.position, 0.4);
            harness.camera = Camera {
                transform: pose.skinning_transform(head) * local_camera.transform,
                ..local_camera
            };
            harness.find_wound_pixels(&body, &pose, wound)
        });
    for pixels in [&standing, &lying] {
        let center = compute_centroid(pixels);
        assert!(
            pixels.len() > 2000 && center.distance(SIZE.as_vec2() / 2.0) < 16.0,
            "{} pixels round {center}",
            pixels.len()
        );
    }
    let moved_count = lying.iter().filter(|pixel| !standing.contains(pixel)).count();
    assert!(moved_count * 20 < standing.len(), "{moved_count} of {} pixels moved", standing.len());
}

#[test]
fn bruise_is_continuous_across_uv_seam() {
    // The right half is far away in the atlas and rotated, so that its edge crosses texels.
    let left = Plate {
        x: [-0.1, 0.0],
        uv_island: (Vec2::splat(0.0507), Vec2::new(0.15, 0.0)),
        ..CHEST_PLATE
    };
    let right = Plate {
        x: [0.0, 0.1],
        uv_island: (Vec2::new(0.7, 0.45), Vec2::from_angle(0.6) * 0.15),
        ..CHEST_PLATE
    };
    let (seamless, seamed, mut harness) = (
        create_plate_body(&[CHEST_PLATE]),
        create_plate_body(&[left, right]),
        RenderHarness::new(),
    );

    let pixels = harness.find_wound_pixels(&seamed, &bind_pose(&seamed), PLATE_BRUISE);
    let left_count = pixels.iter().filter(|pixel| pixel.x < SIZE.x as f32 / 2.0).count();
    assert!(left_count > 3000 && pixels.len() - left_count > 3000);
    let [seamless, seamed] = [seamless, seamed]
        .map(|body| harness.render_body(&body, &bind_pose(&body), &wounds_from(PLATE_BRUISE)));
    assert_eq!(diff_pixels_with_threshold(8, &seamless, &seamed), []);
}

#[test]
fn forearm_touching_bruise_is_not_marked() {
    let (body, mut harness) = (load_character("barkeep"), RenderHarness::new());
    let mut pose = bind_pose(&body);
    let hit_position = create_bruise(&body, &pose, Segment::Chest, Vec3::NEG_Z).position;
    let arm = body
        .model()
        .find_limb(["upper_arm.L", "forearm.L", "hand.L"])
        .expect("the model should have an arm");
    arm.solve_ik(&mut pose, hit_position + Vec3::new(-0.06, 0.0, 0.05));
    arm.set_pole_direction(&mut pose, Vec3::new(1.0, -0.3, 1.0));
    assert!(
        body.segment_center(Segment::Forearm(Side::Left).index(), &pose).distance(hit_position)
            < 0.16
    );
    let wound = create_bruise(&body, &pose, Segment::Chest, Vec3::NEG_Z);

    harness.camera = Camera::looking_at(hit_position + Vec3::Z, hit_position, 0.6);
    harness.isolate_part(&body, "segment.chest");
    assert!(harness.find_wound_pixels(&body, &pose, wound).len() > 1000);
    harness.isolate_part(&body, "segment.forearm.L");
    for side in [1.0, -1.0] {
        harness.camera = Camera::looking_at(hit_position + Vec3::Z * side, hit_position, 0.6);
        assert_eq!(harness.find_wound_pixels(&body, &pose, wound), []);
    }
}

#[test]
fn bruise_does_not_mark_adjacent_limb_or_far_side() {
    let in_front = Plate {
        segment: "forearm",
        z: 0.005,
        uv_island: (Vec2::new(0.5, 0.05), Vec2::X * 0.3),
        ..CHEST_PLATE
    };
    let back = Plate {
        x: [0.1, -0.1],
        z: -0.02,
        uv_island: (Vec2::new(0.05, 0.5), Vec2::X * 0.3),
        ..CHEST_PLATE
    };
    let deep = Plate { z: -0.15, uv_island: (Vec2::new(0.5, 0.5), Vec2::X * 0.3), ..CHEST_PLATE };
    let (body, mut harness) =
        (create_plate_body(&[CHEST_PLATE, in_front, back, deep]), RenderHarness::new());
    let pose = bind_pose(&body);
    assert_eq!(harness.find_wound_pixels(&body, &pose, PLATE_BRUISE), [], "the forearm is marked");

    harness.isolate_part(&body, "segment.chest");
    assert!(harness.find_wound_pixels(&body, &pose, PLATE_BRUISE).len() > 6000);
    harness.camera = Camera::looking_at(Vec3::NEG_Z * 0.5, Vec3::ZERO, 0.4);
    assert_eq!(harness.find_wound_pixels(&body, &pose, PLATE_BRUISE), [], "the back is marked");
    harness.camera = Camera::looking_at(Vec3::NEG_Z * 0.03, Vec3::NEG_Z, 1.2);
    assert_eq!(
        harness.find_wound_pixels(&body, &pose, PLATE_BRUISE),
        [],
        "what lies deep behind it is marked"
    );
}

#[test]
fn bruise_grows_with_force_and_darkens_with_age() {
    let (body, mut harness) = (create_plate_body(&[CHEST_PLATE]), RenderHarness::new());
    let pose = bind_pose(&body);
    let [light, heavy] = [0.2, 1.0].map(|force| {
        harness.find_wound_pixels(&body, &pose, Wound { force, ..PLATE_BRUISE }).len()
    });
    assert!(heavy > 2 * light, "{light} and {heavy} pixels");
    let [fresh, old] = [0.0, 60.0].map(|age| {
        harness
            .render_body(&body, &pose, &wounds_from(Wound { age, ..PLATE_BRUISE }))
            .get_pixel(128, 128)[0]
    });
    assert!(old + 30 < fresh, "red went from {fresh} to {old}");
}

#[test]
fn bruise_persists_on_battered_variant() {
    let (body, mut harness) = (load_character("barkeep"), RenderHarness::new());
    let pose = bind_pose(&body);
    let wound = create_bruise(&body, &pose, Segment::Head, Vec3::new(-0.5, 0.0, -0.87));
    let head = body.segment_center(Segment::Head.index(), &pose);
    harness.camera = Camera::looking_at(head + Vec3::new(0.3, 0.0, 1.0), head, 0.5);
    let whole = harness.render_body(&body, &pose, &wounds_from(wound));
    assert_matches_reference("bruised-face", &whole);

    harness.visible_parts = Some(body.select_parts(|segment| {
        if segment == Segment::Head.index() {
            SegmentVariant::Battered
        } else {
            SegmentVariant::Whole
        }
    }));
    assert!(
        diff_pixels(&whole, &harness.render_body(&body, &pose, &wounds_from(wound))).len() > 1500
    );
    assert!(harness.find_wound_pixels(&body, &pose, wound).len() > 1000);
}

#[test]
fn wound_map_repaints_only_on_change_and_passes_are_timed() {
    let (body, mut harness) = (create_plate_body(&[CHEST_PLATE]), RenderHarness::new());
    let mut list_passes = |wound| {
        harness.render_body(&body, &bind_pose(&body), &wounds_from(wound));
        let times = harness.renderer.poll_pass_times();
        assert!(
            times.iter().all(|pass| pass.milliseconds.is_some_and(|time| time >= 0.0)),
            "{times:?}"
        );
        times.iter().map(|pass| pass.label.clone()).collect::<Vec<_>>()
    };
    let repaint_passes = ["wound paint", "opaque", "particles", "tone map"];
    assert_eq!(list_passes(PLATE_BRUISE), repaint_passes);
    assert_eq!(list_passes(Wound { age: 99.0, ..PLATE_BRUISE }), repaint_passes[1..]);
    assert_eq!(list_passes(Wound { force: 0.1, ..PLATE_BRUISE }), repaint_passes);
}
