use std::sync::Arc;

use glam::{Quat, Vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::Transform;
use crate::display::Gore;
use crate::model::Model;
use crate::scene::{Instance, InstanceId, Light, Scene};

/// The camera rotates by more than half a turn. Of two identical lights, one is static and the
/// other passes it.
fn create_scene(time: f32) -> Scene {
    let create_light =
        |position| Light { position, color: Vec3::ONE, range: 5.0, radius: 0.1, shadow: None };
    let mut scene = Scene::default();
    scene.camera.transform = Transform::new(Vec3::X * time, Quat::from_rotation_y(0.5 * time));
    scene.lights = vec![create_light(Vec3::new(0.4 * time, 0.125, 0.0)), create_light(Vec3::X)];
    scene
}

fn encode_chunk(frame_count: u8) -> Vec<u8> {
    let (mut model_table, mut encoder) = (ModelTable::default(), ChunkEncoder::default());
    for time in 0..frame_count {
        encoder.push(model_table.record_frame(&create_scene(time.into())));
    }
    encoder.finish_chunk()
}

#[test]
fn interpolated_scene_matches_unrecorded_midpoint() {
    let mut chunk_decoder = ChunkDecoder::new(encode_chunk(12));
    chunk_decoder.decode_to(usize::MAX);
    assert_eq!(chunk_decoder.frames().len(), 12);
    let scene_decoder = SceneDecoder::new(&ModelTable::default(), &ModelRegistry::default());
    for (time, pair) in (0_u8..).zip(chunk_decoder.frames().windows(2)) {
        let actual = scene_decoder.build_scene([&pair[0], &pair[1]], 0.5, Gore::Full);
        let expected = create_scene(f32::from(time) + 0.5);
        let [camera, expected_camera] = [&actual, &expected].map(|scene| scene.camera.transform);
        assert!(camera.translation.distance(expected_camera.translation) < 1e-3);
        assert!(camera.rotation.dot(expected_camera.rotation).abs() > 0.99999, "at {time}");
        assert!(
            actual.lights[0].position.distance(expected.lights[0].position) < 2e-3,
            "at {time}"
        );
        assert_eq!(actual.lights[1].position, Vec3::X);
    }
}

#[test]
fn static_scene_compresses_to_few_bytes_per_frame() {
    let (mut model_table, mut encoder) = (ModelTable::default(), ChunkEncoder::default());
    for _ in 0..100 {
        encoder.push(model_table.record_frame(&create_scene(1.0)));
    }
    // One byte for the object count and two for a long run of zeros.
    let extra_bytes = encoder.finish_chunk().len() - encode_chunk(1).len();
    assert!(extra_bytes <= 3 * 100, "{extra_bytes} bytes");
}

#[test]
fn corrupted_chunk_decodes_without_panic() {
    let (valid_bytes, mut rng) = (encode_chunk(6), Pcg32::seed_from_u64(1));
    let mut scene_decoder = SceneDecoder::new(&ModelTable::default(), &ModelRegistry::default());
    let mut truncated_count = 0;
    for _ in 0..2000 {
        let mut bytes = valid_bytes.clone();
        for _ in 0..3 {
            bytes[rng.random_range(0..valid_bytes.len())] = rng.random();
        }
        let mut chunk_decoder = ChunkDecoder::new(bytes);
        chunk_decoder.decode_to(5);
        truncated_count += usize::from(chunk_decoder.frames().len() < 6);
        for pair in chunk_decoder.frames().windows(2) {
            scene_decoder.load_blood(&pair[1]);
            let camera = scene_decoder.build_scene([&pair[0], &pair[1]], 0.3, Gore::Full).camera;
            assert!(camera.transform.to_matrix().is_finite());
        }
    }
    assert!((1..2000).contains(&truncated_count), "{truncated_count}");
}

#[test]
fn decoded_instance_keeps_id_when_earlier_instance_is_removed() {
    let model = Arc::new(Model::create_ground_plane(1.0, Vec3::ONE));
    let create_instance = |index: usize| {
        let transform = Transform::from_translation(Vec3::X * index as f32);
        Instance::rigid(InstanceId::new("tile", index), &model, transform)
    };
    let (mut model_table, mut encoder) = (ModelTable::default(), ChunkEncoder::default());
    for indices in [[0, 1], [1, 5]] {
        let instances = indices.map(create_instance).into();
        encoder.push(model_table.record_frame(&Scene { instances, ..Scene::default() }));
    }
    let mut chunk_decoder = ChunkDecoder::new(encoder.finish_chunk());
    chunk_decoder.decode_to(1);
    let mut registry = ModelRegistry::default();
    registry.add_models([&model]);
    let scene_decoder = SceneDecoder::new(&model_table, &registry);

    let [first_ids, second_ids] = [0, 1].map(|frame_index| {
        let scene =
            scene_decoder.build_scene([&chunk_decoder.frames()[frame_index]; 2], 1.0, Gore::Full);
        Vec::from_iter(scene.instances.iter().map(|instance| instance.id))
    });
    assert_ne!(first_ids[0], first_ids[1]);
    assert_eq!(second_ids[0], first_ids[1]);
    assert!(!first_ids.contains(&second_ids[1]));
}
