//! Tests of each wound kind's shape and orientation.

use black_eye_core::Transform;
use black_eye_core::anim::Pose;
use black_eye_core::body::{BladeType, Contact, Wound, WoundKind};
use black_eye_core::scene::Camera;
use black_eye_rules::brawl::Segment;
use glam::{Quat, Vec2, Vec3};
use image::{RgbaImage, imageops};

use crate::plates::create_plate_body;
use crate::render_harness::{
    CHEST_PLATE, PLATE_BRUISE, RenderHarness, SIZE, bind_pose, compute_centroid, find_blood_pixels,
    load_character, wounds_from,
};
use crate::support::images::{assert_matches_reference, diff_pixels};

const EDGES: [BladeType; 3] = [BladeType::Fine, BladeType::Broad, BladeType::Jagged];

fn iter_wound_kinds() -> impl Iterator<Item = WoundKind> {
    let blunt = [WoundKind::Fist, WoundKind::Boot, WoundKind::Rim, WoundKind::Bar];
    let bladed = [EDGES.map(WoundKind::Cut), EDGES.map(WoundKind::Stab)].concat();
    blunt.into_iter().chain(bladed).chain([WoundKind::Shot])
}

/// Returns the direction (Y up) in which `pixels` spread most, and the standard deviation along it.
fn compute_principal_axis(pixels: &[Vec2]) -> (Vec2, f32) {
    let center = compute_centroid(pixels);
    let spread = |axis: Vec2| {
        let squares =
            pixels.iter().map(|&pixel| (pixel - center).dot(axis * Vec2::new(1.0, -1.0)).powi(2));
        (axis, (squares.sum::<f32>() / pixels.len() as f32).sqrt())
    };
    let axes = (0..90).map(|step| Vec2::from_angle((2.0 * step as f32).to_radians()));
    axes.map(spread).max_by(|a, b| a.1.total_cmp(&b.1)).expect("the axes should not be empty")
}

#[test]
fn wound_kinds_have_three_distinct_variants() {
    /// Side length of each shape in the reference image, in pixels.
    const THUMBNAIL_SIZE: u32 = 72;

    let (body, mut harness) = (create_plate_body(&[CHEST_PLATE]), RenderHarness::new());
    let mut shapes: Vec<(WoundKind, RgbaImage)> = Vec::new();
    for kind in iter_wound_kinds() {
        // A wound's variant cycles with each millimetre of its position. The fourth repeats the
        // first with different noise, which measures the effect of noise alone.
        let [variants @ .., repeated_variant] = [0.0, 0.001, 0.002, 0.003].map(|x| {
            let position = Vec3::X * x;
            harness.camera = Camera::looking_at(position + Vec3::Z * 0.5, position, 0.38);
            let age = if kind.is_open() { 0.0 } else { 60.0 };
            let wound = Wound { kind, position, along: Vec3::X, force: 0.3, age, ..PLATE_BRUISE };
            harness.render_body(&body, &bind_pose(&body), &wounds_from(wound))
        });
        let noise_pixel_count = diff_pixels(&variants[0], &repeated_variant).len();
        for variant in variants {
            for (other_kind, other) in &shapes {
                let min_difference =
                    if *other_kind == kind { noise_pixel_count.max(300) } else { 300 };
                let changed = diff_pixels(other, &variant).len();
                assert!(
                    changed > min_difference,
                    "{kind:?} is {changed} pixels from {other_kind:?}, not {min_difference}"
                );
            }
            shapes.push((kind, variant));
        }
    }
    let mut sheet = RgbaImage::new(11 * THUMBNAIL_SIZE, 3 * THUMBNAIL_SIZE);
    for (index, (_, shape)) in (0..).zip(&shapes) {
        let [x, y] = [index / 3, index % 3].map(|cell| cell * i64::from(THUMBNAIL_SIZE));
        imageops::replace(
            &mut sheet,
            &imageops::thumbnail(shape, THUMBNAIL_SIZE, THUMBNAIL_SIZE),
            x,
            y,
        );
    }
    assert_matches_reference("wound-shapes", &sheet);
}

/// Returns the blood pixels of a wound on the orc's chest. The orc is rotated so that world axes
/// differ from bind-pose axes. `along` is in camera space.
fn render_wound_on_rotated_orc(
    harness: &mut RenderHarness,
    kind: WoundKind,
    along: Vec2,
    force: f32,
) -> Vec<Vec2> {
    let body = load_character("orc");
    let mut pose = bind_pose(&body);
    let rotation = Quat::from_rotation_y(std::f32::consts::PI) * Quat::from_rotation_z(1.0);
    *pose.local_mut(Pose::ROOT) = Transform::new(Vec3::ZERO, rotation) * pose.local(Pose::ROOT);
    let point = body.find_entry_point(Segment::Chest.index(), &pose, Vec3::Z);
    harness.camera = Camera::looking_at(point - Vec3::Z, point, 0.35);
    let along = harness.camera.transform.rotation * along.extend(0.0);
    // A slash travels almost parallel to the surface.
    let direction = if let WoundKind::Cut(_) = kind { along + 0.1 * Vec3::Z } else { Vec3::Z };
    let contact = Contact { point, direction, along };
    let wound = Wound::from_hit(&body, &pose, Segment::Chest.index(), contact, kind, force);
    find_blood_pixels(&harness.render_body(&body, &pose, &wounds_from(wound)))
}

#[test]
fn cut_follows_stroke_and_lengthens_with_force() {
    let (mut harness, kind) = (RenderHarness::new(), WoundKind::Cut(BladeType::Fine));
    for stroke in [Vec2::X, Vec2::from_angle(1.0), Vec2::from_angle(2.2)] {
        let [(_, light), (axis, hard)] = [0.0, 1.0].map(|force| {
            compute_principal_axis(&render_wound_on_rotated_orc(&mut harness, kind, stroke, force))
        });
        assert!(axis.dot(stroke).abs() > 0.96, "a stroke along {stroke} cut along {axis}");
        assert!(hard > 1.7 * light, "{light} and {hard} pixels");
    }
}

#[test]
fn stab_is_oriented_along_blade() {
    let (mut harness, kind) = (RenderHarness::new(), WoundKind::Stab(BladeType::Broad));
    for width in [Vec2::X, Vec2::from_angle(0.9), Vec2::from_angle(1.9)] {
        let (axis, _) =
            compute_principal_axis(&render_wound_on_rotated_orc(&mut harness, kind, width, 1.0));
        assert!(
            axis.dot(width).abs() > 0.95,
            "a blade held along {width} left a slit along {axis}"
        );
    }
}

#[test]
fn open_wound_is_visible_on_beard_and_clothing() {
    let (body, mut harness) = (load_character("dwarf"), RenderHarness::new());
    let pose = bind_pose(&body);
    // The dwarf's beard hangs in front of the chest.
    for (segment, offset, direction) in [
        (Segment::Head, Vec3::NEG_Y * 0.16, Vec3::NEG_Z),
        (Segment::Chest, Vec3::ZERO, Vec3::NEG_Z),
        (Segment::Chest, Vec3::ZERO, Vec3::Z),
    ] {
        let point = body.find_entry_point(segment.index(), &pose, direction) + offset;
        harness.camera = Camera::looking_at(point - direction, point, 0.3);
        let contact = Contact { point, direction, along: Vec3::X };
        let stab = WoundKind::Stab(BladeType::Broad);
        let wound = Wound::from_hit(&body, &pose, segment.index(), contact, stab, 1.0);
        let [clean, stabbed] = [Default::default(), wounds_from(wound)]
            .map(|wounds| harness.render_body(&body, &pose, &wounds));
        let changed = diff_pixels(&clean, &stabbed);
        let center_offset = compute_centroid(&changed).distance(SIZE.as_vec2() / 2.0);
        assert!(
            changed.len() > 2500 && center_offset < 20.0,
            "{} pixels, {center_offset} off",
            changed.len()
        );
    }
}
