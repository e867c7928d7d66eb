//! Fuzz tests: a mutated file is loaded or rejected, and never causes a panic.

use black_eye_core::model::{GltfScene, Model};
use glam::{Quat, Vec3};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::builder::{F32, GltfBuilder, U16, create_compressed_triangle};
use super::create_sandbox;
use super::mannequin::{MIXAMO, NAMELESS, create_mannequin};

/// Together, the samples cover every part of the reader.
fn create_samples() -> [GltfBuilder; 4] {
    let mut animated =
        GltfBuilder::cuboid(Vec3::ZERO, Vec3::ONE).with("meshes/0/weights", json!([0.5]));
    animated.add_clip(0, "rotation", "CUBICSPLINE", &[Quat::IDENTITY; 6]);
    animated.add_clip(0, "translation", "STEP", &[Vec3::ZERO, Vec3::Y]);
    let (indices, values) =
        (animated.add_buffer_view(&[1_u16]), animated.add_buffer_view(&[Vec3::Y]));
    let target = animated.add_item("accessors", json!({"count": 36, "type": "VEC3", "componentType": F32, "sparse": {
        "count": 1, "indices": {"bufferView": indices, "componentType": U16}, "values": {"bufferView": values},
    }}));
    animated.primitive_mut()["targets"] = json!([{"POSITION": target}]);
    [
        animated,
        create_compressed_triangle(),
        create_mannequin(MIXAMO, 1),
        create_mannequin(NAMELESS, 1),
    ]
}

/// Changes one randomly chosen value in `json`.
fn mutate_json(json: &mut Value, rng: &mut Pcg32) {
    let mut children: Vec<_> = match json {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && rng.random_bool(0.95) {
        let child = rng.random_range(0..children.len());
        return mutate_json(children.swap_remove(child), rng);
    }
    let edge_cases = json!([
        0,
        -1,
        1e-30,
        1e9,
        1e30,
        5121,
        65536,
        u32::MAX,
        u64::MAX,
        null,
        [],
        {},
        "MAT3",
        "scale"
    ]);
    let edge_cases = edge_cases
        .as_array()
        .and_then(|edge_cases| edge_cases.choose(rng))
        .expect("the edge cases should not be empty");
    *json = if json.is_number() && rng.random() {
        rng.random_range(0..12).into()
    } else {
        edge_cases.clone()
    };
}

fn create_mutant(samples: &[GltfBuilder], seed: u64) -> Vec<u8> {
    let rng = &mut Pcg32::seed_from_u64(seed);
    let mut builder = samples.choose(rng).expect("the samples should not be empty").clone();
    let kind = rng.random_range(0..4);
    if kind < 2 {
        let lists = builder.json.as_object_mut().expect("the root should be an object");
        let chosen = rng.random_range(0..lists.len());
        mutate_json(lists.values_mut().nth(chosen).expect("the index should be in range"), rng);
        return builder.to_glb();
    }
    let mut scramble = |bytes: &mut [u8]| {
        for _ in 0..3 {
            bytes[rng.random_range(0..bytes.len())] = rng.random();
        }
    };
    scramble(&mut builder.bytes);
    let mut glb = builder.to_glb();
    if kind == 3 {
        scramble(&mut glb);
    }
    glb
}

/// `tools/fuzz` sets these variables.
fn read_env_count(variable: &str, default: u64) -> u64 {
    std::env::var(variable)
        .map_or(default, |it| it.parse().expect("the variable should be an integer"))
}

#[test]
fn no_mutant_panics_the_reader() {
    let samples = create_samples();
    let is_read = |&seed: &u64| {
        let bytes = create_mutant(&samples, seed);
        let read = || GltfScene::from_bytes("mutant.glb".as_ref(), &bytes).map(Model::from).is_ok();
        std::panic::catch_unwind(read).unwrap_or_else(|_| panic!("seed {seed}"))
    };
    let (case_count, first_seed) =
        (20_000 * read_env_count("FUZZ_TIMES", 1), read_env_count("FIRST_SEED", 0));
    let read = (first_seed..first_seed + case_count).filter(is_read).count() as u64;
    assert!(
        (case_count / 10..case_count / 10 * 9).contains(&read),
        "{read} mutants loaded, so the mutations are too weak or too strong"
    );
}

#[test]
fn no_mutant_panics_importer_or_produces_invalid_model() {
    let samples = create_samples();
    let case_count = 100 * read_env_count("FUZZ_TIMES", 1) as usize;
    let mutants =
        (read_env_count("FIRST_SEED", 0)..).map(|seed| (seed, create_mutant(&samples, seed)));
    for (seed, bytes) in mutants
        .filter(|(_, bytes)| GltfScene::from_bytes("".as_ref(), bytes).is_ok())
        .take(case_count)
    {
        let sandbox = create_sandbox();
        sandbox.write("mutant.glb", bytes);
        let pieces = if seed % 4 == 0 { "--pieces 4" } else { "" };
        let output = sandbox
            .command(&format!("import mutant.glb --out out {pieces}"))
            .output()
            .expect("the program should start");
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(matches!(output.status.code(), Some(0 | 1)), "seed {seed}: {errors}");
        let written = ["people", "props"]
            .map(|directory| sandbox.path(&format!("out/models/{directory}/mutant.glb")));
        assert_eq!(
            written.iter().any(|path| GltfScene::open(path).is_ok()),
            output.status.success(),
            "seed {seed}: {errors}"
        );
    }
}
