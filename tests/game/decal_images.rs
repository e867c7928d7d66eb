//! Image tests of blood decals on moving objects, and of the gore setting.

use black_eye_core::Transform;
use black_eye_core::blood::{ObjectDecals, Stain, StainKind, Stains};
use black_eye_core::body::{BladeType, Wound, WoundKind};
use black_eye_core::display::{Gore, Quality};
use black_eye_core::scene::{Camera, Instance, InstanceId, Layer};
use glam::{Quat, Vec3};

use crate::plates::create_plate_body;
use crate::render_harness::{
    CHEST_PLATE, PLATE_BRUISE, RenderHarness, SIZE, bind_pose, compute_centroid, find_blood_pixels,
    find_channel_maxima, simulate_bleeding, wounds_from,
};
use crate::support::images::diff_pixels;

fn create_decals(hit_count: usize, position: Vec3) -> ObjectDecals {
    let mut decals = ObjectDecals::default();
    for _ in 0..hit_count {
        decals.add(position, 0.2);
    }
    decals
}

#[test]
fn decal_grows_with_each_hit_and_dries() {
    let (body, mut harness) = (create_plate_body(&[CHEST_PLATE]), RenderHarness::new());
    let mut render = |decals: &ObjectDecals| {
        let mut scene = harness.create_scene();
        scene.instances.push(
            Instance::skinned(InstanceId::singleton("body"), body.model(), bind_pose(&body))
                .with_decals(decals),
        );
        harness.capture(&scene)
    };
    let [none, once, often] = [0, 1, 6]
        .map(|hit_count| find_blood_pixels(&render(&create_decals(hit_count, Vec3::ZERO))).len());
    assert!(none == 0 && once > 3000 && often > 2 * once, "{none}, {once} and {often} pixels");

    let mut decals = create_decals(6, Vec3::ZERO);
    let wet = render(&decals);
    decals.advance_age(40.0);
    let [wet, dry] = [&wet, &render(&decals)]
        .map(|image| find_channel_maxima(image, &find_blood_pixels(&wet))[0]);
    assert!(dry + 40 < wet, "red went from {wet} to {dry}");
}

#[test]
fn decal_follows_its_instance_only() {
    let (body, mut harness) = (create_plate_body(&[CHEST_PLATE]), RenderHarness::new());
    harness.camera = Camera::looking_at(Vec3::Z, Vec3::ZERO, 0.5);
    let upside_down = Transform::new(Vec3::X * 0.12, Quat::from_rotation_z(std::f32::consts::PI));
    let mut scene = harness.create_scene();
    scene.instances.extend([
        Instance::rigid(
            InstanceId::singleton("plate"),
            body.model(),
            Transform::from_translation(Vec3::NEG_X * 0.12),
        )
        .with_decals(&create_decals(1, Vec3::Y)),
        Instance::rigid(InstanceId::singleton("inverted plate"), body.model(), upside_down)
            .with_decals(&create_decals(1, Vec3::Y * 0.05)),
    ]);
    let expected = harness.camera.world_to_screen(Vec3::new(0.12, -0.05, 0.0), SIZE.as_vec2());
    let actual = compute_centroid(&find_blood_pixels(&harness.capture(&scene)));
    assert!(
        expected.is_some_and(|expected| expected.distance(actual) < 10.0),
        "{actual}, not {expected:?}"
    );
}

#[test]
fn gore_setting_selects_visible_effects() {
    let (body, mut harness) = (create_plate_body(&[CHEST_PLATE]), RenderHarness::new());
    let pose = bind_pose(&body);
    let cut =
        Wound { kind: WoundKind::Cut(BladeType::Broad), along: Vec3::X, age: 0.0, ..PLATE_BRUISE };
    let (mut cut, mut bruise) =
        (wounds_from(cut), wounds_from(Wound { kind: WoundKind::Bar, ..cut }));
    for wounds in [&mut cut, &mut bruise] {
        simulate_bleeding(wounds, &body, &pose, 3);
    }
    let mut stains = Stains::new((Vec3::NEG_ONE, Vec3::ONE));
    let (position, along) = (Vec3::ZERO, Vec3::NEG_Z);
    stains.add(Stain {
        position,
        normal: Vec3::Z,
        along,
        radius: 0.05,
        kind: StainKind::Drop,
        age: 0.0,
    });
    let clean = harness.render_body(&body, &pose, &Default::default());
    let bruised = harness.render_body(&body, &pose, &bruise);

    let mut render_all = |gore| {
        harness.gore = gore;
        let plate =
            || Instance::rigid(InstanceId::singleton("plate"), body.model(), Transform::IDENTITY);
        let wounded = Instance::body(InstanceId::singleton("body"), &body, pose.clone(), &cut);
        [
            wounded,
            plate().with_layer(Layer::Scenery),
            plate().with_decals(&create_decals(1, Vec3::ZERO)),
        ]
        .map(|instance| {
            let mut scene = harness.create_scene();
            (scene.stains, scene.instances) = (Some(stains.clone()), vec![instance]);
            harness.capture(&scene)
        })
    };
    assert!(render_all(Gore::Full).iter().all(|image| find_blood_pixels(image).len() > 3000));
    for (gore, body) in [(Gore::Bruises, &bruised), (Gore::Off, &clean)] {
        for (image, expected) in render_all(gore).iter().zip([body, &clean, &clean]) {
            assert_eq!(diff_pixels(image, expected), [], "{gore:?}");
        }
    }
}

/// Far from the origin, neighboring pixels share one `f32` position, so its derivative is zero.
#[test]
fn zero_position_derivative_does_not_corrupt_shading() {
    let (body, mut harness) =
        (create_plate_body(&[CHEST_PLATE]), RenderHarness::with_quality(Quality::High));
    let position = Vec3::new(4096.0, 4096.0, 0.0);
    harness.camera = Camera::looking_at(position + Vec3::Z * 0.5, position, 0.05);
    let mut render = |instance| {
        let mut scene = harness.create_scene();
        scene.instances.push(instance);
        harness.capture(&scene)
    };
    let create_plate = || {
        Instance::rigid(
            InstanceId::singleton("plate"),
            body.model(),
            Transform::from_translation(position),
        )
    };
    let expected = render(create_plate());
    assert!(expected[(SIZE.x / 2, SIZE.y / 2)][0] > 100, "the plate is not in view");
    // The decal is out of view, and only selects the shader that draws blood.
    let actual = render(create_plate().with_decals(&create_decals(1, Vec3::Y)));
    assert_eq!(diff_pixels(&expected, &actual).len(), 0);
}
