//! Tests that each invalid input is rejected with one message that names the file and the cause,
//! and that no output is left.

use glam::Vec3;
use serde_json::json;

use super::builder::*;
use super::mannequin::{MIXAMO, create_mannequin};
use super::{create_sandbox, run_import};
use crate::catalog::list_files;
use crate::support::run::{Sandbox, assert_fails_with};

#[track_caller]
fn assert_rejected(sandbox: &Sandbox, file: &str, expected_message: &str) {
    assert_fails_with(
        sandbox.command(&format!("import {file} --out out")),
        &[file, expected_message],
    );
    assert!(!sandbox.path("out").exists());
}

fn assert_all_rejected(files: impl IntoIterator<Item = (Vec<u8>, &'static str)>) {
    let sandbox = create_sandbox();
    for (bytes, expected_message) in files {
        sandbox.write("bad.glb", bytes);
        assert_rejected(&sandbox, "bad.glb", expected_message);
    }
}

#[test]
fn incomplete_or_non_gltf_file_is_rejected() {
    let (glb, gltf) = (GltfBuilder::triangle().to_glb(), GltfBuilder::triangle().to_gltf("a.bin"));
    let utf16 = "\u{feff}{\"asset\": {\"version\": \"2.0\"}}".encode_utf16();
    assert_all_rejected([
        (Vec::new(), "is empty"),
        (b"Kaydara FBX Binary".into(), "not a glTF file"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n".into(), "Git LFS"),
        (utf16.flat_map(u16::to_le_bytes).collect(), "as UTF-8, not UTF-16"),
        (glb[..6].into(), "cut short"),
        (glb[..glb.len() - 1].into(), "cut short"),
        (gltf[..gltf.len() / 2].into(), "cut short"),
    ]);
    assert_rejected(&create_sandbox(), "absent.glb", "cannot be read");
}

#[test]
fn malformed_gltf_is_rejected() {
    let edits = [
        ("asset/version", json!("1.0"), "glTF 2.0"),
        ("asset/extras", json!({"black_eye_format": 2}), "newer version"),
        (
            "extensionsRequired",
            json!(["KHR_draco_mesh_compression"]),
            "KHR_draco_mesh_compression, which is not supported; export it again with compression off",
        ),
        ("extensionsRequired", json!(["ACME_magic"]), "ACME_magic"),
        ("nodes/0/children", json!([0]), "cycle"),
        ("nodes", json!([{"children": [1]}, {"children": [2]}, {"children": [1]}]), "cycle"),
        ("nodes/0/mesh", json!(7), "nodes[0].mesh"),
        ("nodes/0/scale", json!([1e38, 1, 1]), "not finite"),
        ("scenes/0/nodes", json!([]), "no triangles"),
        ("accessors/0/count", json!(6), "past the end"),
        ("accessors/0/type", json!("VEC2"), "wrong type"),
        ("bufferViews/0/byteOffset", json!(u64::MAX), "past the end"),
    ];
    assert_all_rejected(edits.map(|(path, value, expected_message)| {
        (GltfBuilder::triangle().with(path, value).to_glb(), expected_message)
    }));

    let mut indexed = GltfBuilder::triangle();
    indexed.primitive_mut()["indices"] = indexed.add_accessor(&[0_u8, 1, 3], "SCALAR", U8).into();
    let mut animated = GltfBuilder::triangle();
    animated.add_clip(9, "translation", "LINEAR", &[Vec3::ZERO]);
    let count_path = "bufferViews/1/extensions/EXT_meshopt_compression/count";
    let builders = [
        (indexed, "index past its last vertex"),
        (animated, "moves a node"),
        (GltfBuilder::from_positions(&[Vec3::NAN; 3]), "not finite"),
        (
            create_mannequin(MIXAMO, 1).with("skins/0/joints", json!([2, 3])),
            "joint that its skin lacks",
        ),
        (create_compressed_triangle().with(count_path, json!(4)), "badly compressed"),
        (
            GltfBuilder::triangle()
                .with_texture(json!({"uri": to_data_uri(&create_png(8, 8)[..50])})),
            "not a whole PNG",
        ),
    ];
    assert_all_rejected(
        builders.map(|(builder, expected_message)| (builder.to_glb(), expected_message)),
    );
}

#[test]
fn file_exceeding_limit_is_rejected() {
    let create_node_chain = |depth: usize| {
        let mut nodes: Vec<_> = (1..depth).map(|child| json!({"children": [child]})).collect();
        nodes.push(json!({"mesh": 0}));
        GltfBuilder::triangle().with("nodes", nodes.into())
    };
    let instanced = GltfBuilder::triangle()
        .with("accessors/0/count", json!(3_000_000))
        .with("nodes", json!(vec![json!({"mesh": 0}); 6]))
        .with("scenes/0/nodes", json!([0, 1, 2, 3, 4, 5]));
    let count_path = "bufferViews/0/extensions/EXT_meshopt_compression/count";
    let builders = [
        (GltfBuilder::triangle().with("accessors/0/count", json!(15_000_003)), "5000001 triangles"),
        (instanced, "6000000 triangles"),
        (
            GltfBuilder::triangle()
                .with("accessors/0/count", json!(3_000_000))
                .with("meshes/0/primitives/0/targets", json!(vec![json!({}); 200])),
            "morph targets",
        ),
        (create_node_chain(257), "256 deep"),
        (GltfBuilder::triangle().with("skins", json!([{"joints": vec![0; 1025]}])), "1025 joints"),
        (
            GltfBuilder::triangle().with_texture(json!({"uri": to_data_uri(&create_png(8193, 1))})),
            "8192 a side",
        ),
        (create_compressed_triangle().with(count_path, json!(1_u64 << 40)), "512 MB"),
    ];
    assert_all_rejected(
        builders.map(|(builder, expected_message)| (builder.to_glb(), expected_message)),
    );
    assert_eq!(create_node_chain(256).read_source().meshes.len(), 1);

    let sandbox = create_sandbox();
    let huge =
        std::fs::File::create(sandbox.path("huge.glb")).expect("the directory should be created");
    huge.set_len((512 << 20) + 1).expect("the file should be resized");
    assert_rejected(&sandbox, "huge.glb", "512 MB");
}

#[test]
fn only_complete_buffers_in_model_directory_are_read() {
    let (sandbox, builder) = (create_sandbox(), GltfBuilder::triangle());
    sandbox.write("outside.bin", &builder.bytes);
    sandbox.write("pack/short.bin", &builder.bytes[1..]);
    sandbox.write("pack/pointer.bin", "version https://git-lfs.github.com/spec/v1\n");
    let absolute = sandbox.path("outside.bin").display().to_string();
    let mut uris = vec![
        ("absent.bin", "`absent.bin`, which is missing"),
        ("short.bin", "`short.bin` has 35 of its 36 bytes"),
        ("pointer.bin", "`pointer.bin`, which is a Git LFS pointer"),
        ("../outside.bin", "outside the model's directory"),
        ("%2E%2E/outside.bin", "outside the model's directory"),
        (&absolute, "outside the model's directory"),
        ("scheme://outside.bin", "is an address"),
        ("data:;base64,*", "damaged data URI"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&absolute, sandbox.path("pack/link.bin"))
            .expect("the symlink should be created");
        uris.push(("link.bin", "outside the model's directory"));
    }
    for (uri, expected_message) in uris {
        sandbox.write("pack/model.gltf", builder.to_gltf(uri));
        assert_rejected(&sandbox, "pack/model.gltf", expected_message);
    }
}

#[test]
fn import_replaces_own_files_and_failure_changes_nothing() {
    let sandbox = create_sandbox();
    let read_model = || {
        std::fs::read(sandbox.path("out/models/props/crate.glb"))
            .expect("the model should be readable")
    };
    sandbox.write("crate.glb", GltfBuilder::cuboid(Vec3::ZERO, Vec3::ONE).to_glb());
    std::fs::create_dir(sandbox.path("out")).expect("the directory should be created");
    run_import(&sandbox, "crate.glb");
    let first = read_model();
    run_import(&sandbox, "crate.glb --size 0.5");
    let second = read_model();
    assert_ne!(first, second);

    assert_fails_with(
        sandbox.command("import crate.glb --out out --without lid"),
        &["crate.glb", "`lid`", "`thing`"],
    );
    assert_fails_with(
        sandbox.command("import crate.glb --out crate.glb"),
        &["crate.glb", "not a directory"],
    );
    assert_eq!(read_model(), second);
    assert_eq!(list_files(&sandbox.path("")).len(), 2, "unexpected files remain");
}
