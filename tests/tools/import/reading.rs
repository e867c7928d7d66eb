//! Tests that the reader implements each glTF feature as specified.

use std::f32::consts::FRAC_PI_2;

use black_eye_core::Transform;
use black_eye_core::anim::Animator;
use black_eye_core::model::{GltfScene, Lod, Model, PartMask, Primitive, Wrap};
use glam::{Quat, Vec2, Vec3};
use serde_json::json;

use super::builder::*;
use super::mannequin::{HEIGHT, MIXAMO, create_mannequin};
use super::{create_sandbox, has_warning, run_import};

fn list_triangles(primitive: &Primitive) -> Vec<[Vec3; 3]> {
    let corners = |triangle_indices: &[u32; 3]| {
        triangle_indices.map(|index| primitive.vertices[index as usize].position)
    };
    primitive.triangles.iter().map(corners).collect()
}

fn list_face_normals(primitive: &Primitive) -> Vec<Vec3> {
    list_triangles(primitive).iter().map(|[a, b, c]| (b - a).cross(c - a).normalize()).collect()
}

#[test]
fn positions_may_be_interleaved_sparse_quantized_or_compressed() {
    let interleaved = GltfBuilder::from_positions(
        TRIANGLE_CORNERS.map(|corner| [Vec3::NEG_ONE, corner]).as_flattened(),
    )
    .with("bufferViews/0/byteStride", json!(24))
    .with("accessors/0/byteOffset", json!(12))
    .with("accessors/0/count", json!(3));

    let mut sparse = GltfBuilder::new().with("meshes/0/primitives/0/attributes/POSITION", json!(0));
    let (indices, values) =
        (sparse.add_buffer_view(&[1_u16, 2]), sparse.add_buffer_view(&TRIANGLE_CORNERS[1..]));
    sparse.add_item("accessors", json!({"count": 3, "type": "VEC3", "componentType": F32, "sparse": {
        "count": 2, "indices": {"bufferView": indices, "componentType": U16}, "values": {"bufferView": values},
    }}));

    let mut normalized = GltfBuilder::new();
    normalized.add_attribute(
        "POSITION",
        &[[-128_i8, 0, 0, 0], [0, 0, 0, 0], [-127, 127, 0, 0]],
        "VEC3",
        I8,
    );
    let normalized = normalized
        .with("accessors/0/normalized", json!(true))
        .with("bufferViews/0/byteStride", json!(4))
        .with("nodes/0/translation", json!([1, 0, 0]))
        .with("extensionsRequired", json!(["KHR_mesh_quantization"]));

    let mut integer = GltfBuilder::new().with("nodes/0/scale", json!([0.25, 0.25, 0.25]));
    integer.add_attribute("POSITION", &[[0_i16, 0, 0], [4, 0, 0], [0, 4, 0]], "VEC3", I16);

    for builder in [interleaved, sparse, normalized, integer, create_compressed_triangle()] {
        assert_eq!(
            list_triangles(&builder.read_primitive()),
            [TRIANGLE_CORNERS],
            "{}",
            builder.json
        );
    }
}

#[test]
fn strips_and_fans_keep_their_winding_and_lines_are_dropped() {
    let (a, b, c, d) = (Vec3::ZERO, Vec3::X, Vec3::X + Vec3::Y, Vec3::Y);
    for (mode, corners) in [(5, [a, b, d, c]), (6, [a, b, c, d])] {
        let square =
            GltfBuilder::from_positions(&corners).with("meshes/0/primitives/0/mode", json!(mode));
        assert_eq!(list_face_normals(&square.read_primitive()), [Vec3::Z; 2]);
        assert_eq!(square.read_source().counts.triangles, 2);
    }
    let lines = GltfBuilder::triangle().with("meshes/0/primitives/0/mode", json!(3)).read_source();
    assert!(lines.meshes[0].primitives.is_empty() && lines.warnings[0].contains("lines"));
}

#[test]
fn mirrored_node_winding_matches_flat_normals() {
    let mirrored =
        GltfBuilder::triangle().with("nodes/0/scale", json!([-1, 1, 1])).read_primitive();
    assert_eq!(list_face_normals(&mirrored), [Vec3::Z]);
    assert!(
        mirrored.vertices.iter().all(|vertex| vertex.normal == Vec3::Z && vertex.position.x <= 0.0)
    );
}

#[test]
fn two_sided_material_gets_back_faces() {
    let sheet = GltfBuilder::triangle().with("materials", json!([{"doubleSided": true}]));
    let model = Model::from(sheet.with("meshes/0/primitives/0/material", json!(0)).read_source());
    assert_eq!(model.count_triangles(PartMask::ALL, Lod::Full), 2);
}

#[test]
fn morph_weights_come_from_node_or_mesh() {
    let mut builder = GltfBuilder::triangle().with("meshes/0/weights", json!([0.5]));
    builder.primitive_mut()["targets"] =
        json!([{"POSITION": builder.add_accessor(&[Vec3::Z; 3], "VEC3", F32)}]);
    assert_eq!(builder.read_primitive().vertices[0].position.z, 0.5);
    assert_eq!(
        builder.with("nodes/0/weights", json!([2])).read_primitive().vertices[0].position.z,
        2.0
    );
}

#[test]
fn texture_uses_own_uv_set_transform_and_sampler() {
    let mut builder =
        GltfBuilder::triangle().with_texture(json!({"uri": to_data_uri(&create_png(4, 2))}));
    builder.add_attribute("TEXCOORD_0", &[Vec2::ZERO; 3], "VEC2", F32);
    builder.add_attribute("TEXCOORD_1", &[Vec2::X; 3], "VEC2", F32);
    let transform =
        json!({"offset": [0.5, 0], "rotation": FRAC_PI_2, "scale": [2, 1], "texCoord": 1});
    let builder = builder
        .with(
            "materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform",
            transform,
        )
        .with("samplers", json!([{"wrapS": 33071, "magFilter": 9728}]))
        .with("textures/0/sampler", json!(0));
    assert!(builder.read_primitive().vertices[0].uv.abs_diff_eq(Vec2::new(0.5, -2.0), 1e-5));
    let texture = &builder.read_source().textures[0];
    assert_eq!(
        (texture.image.width(), texture.wrap, texture.is_pixelated),
        (4, [Wrap::ClampToEdge, Wrap::Repeat], true)
    );
}

#[test]
fn largest_four_weights_are_kept_and_normalized() {
    let mut builder = GltfBuilder::triangle();
    for (set, (joints, weights)) in
        [([0_u8, 1, 2, 3], [10_u8, 60, 5, 60]), ([4, 5, 99, 99], [60, 60, 0, 0])]
            .into_iter()
            .enumerate()
    {
        builder.add_attribute(&format!("JOINTS_{set}"), &[joints; 3], "VEC4", U8);
        let weights = builder.add_attribute(&format!("WEIGHTS_{set}"), &[weights; 3], "VEC4", U8);
        builder.json["accessors"][weights]["normalized"] = true.into();
    }
    // Joint N translates its vertices by N metres.
    let joints: Vec<_> =
        (0..6).map(|z| builder.add_item("nodes", json!({"translation": [0, 0, z]}))).collect();
    builder.add_item("skins", json!({"joints": joints}));
    let builder = builder.with("nodes/0/skin", json!(0)).with("nodes/0/children", json!(joints));
    let vertex = builder.read_primitive().vertices[0];
    assert_eq!((vertex.weights, vertex.position.z), ([16384; 4], (1.0 + 3.0 + 4.0 + 5.0) / 4.0));
    assert!(builder.read_source().warnings[0].contains("four weights"));
}

#[test]
fn scaled_rig_has_correct_bounds() {
    let small = create_mannequin(MIXAMO, 1).with("nodes/1/scale", json!([0.01, 0.01, 0.01]));
    let (min_corner, max_corner) = Model::from(small.read_source()).compute_bounds();
    assert!(((max_corner - min_corner).y - HEIGHT / 100.0).abs() < 1e-5);
}

/// Returns the position of the triangle's +X corner, 0.5 s into the first clip.
fn sample_corner_at_half_second(builder: &GltfBuilder) -> Vec3 {
    let model = Model::from(builder.read_source());
    let mut animator = Animator::new(model.skeleton(), model.skeleton(), &model.clips()[0]);
    animator.advance(0.5);
    let joint = model.find_joint("thing").expect("an animated node should be a joint");
    let corner = model.part_positions(0).max_by(|a, b| a.x.abs().total_cmp(&b.x.abs()));
    animator
        .compute_pose(Transform::IDENTITY)
        .skinning_transform(joint)
        .transform_point(corner.expect("the mesh should have vertices"))
}

#[test]
fn clips_may_be_linear_stepped_or_cubic() {
    let (zero, up) = (Vec3::ZERO, Vec3::Y);
    for (interpolation, keys, height) in [
        ("LINEAR", &[zero, up][..], 0.5),
        ("STEP", &[zero, up], 0.0),
        ("CUBICSPLINE", &[zero, zero, 2.0 * up, zero, up, zero], 0.75),
    ] {
        let mut builder = GltfBuilder::triangle();
        builder.add_clip(0, "translation", interpolation, keys);
        assert_eq!(sample_corner_at_half_second(&builder).y, height, "{interpolation}");
    }
}

#[test]
fn rotation_under_mirrored_parent_is_mirrored() {
    let mut builder = GltfBuilder::triangle().with("scenes/0/nodes", json!([1]));
    builder.add_item("nodes", json!({"scale": [-1, 1, 1], "children": [0]}));
    builder.add_clip(0, "rotation", "LINEAR", &[Quat::from_rotation_z(FRAC_PI_2); 2]);
    assert!(sample_corner_at_half_second(&builder).abs_diff_eq(Vec3::Y, 1e-5));
}

#[test]
fn uri_may_be_data_escaped_raw_or_in_subdirectory() {
    let (sandbox, builder) = (create_sandbox(), GltfBuilder::triangle());
    sandbox.write("дом/a b/100%.bin", &builder.bytes);
    for uri in
        [&to_data_uri(&builder.bytes), "a%20b/100%25.bin", "a b/100%.bin", ".\\a b\\100%.bin"]
    {
        sandbox.write("дом/model.gltf", ["\u{feff}".as_bytes(), &builder.to_gltf(uri)].concat());
        let source =
            GltfScene::open(&sandbox.path("дом/model.gltf")).expect("the model should load");
        assert_eq!(list_triangles(&source.meshes[0].primitives[0]), [TRIANGLE_CORNERS], "{uri}");
    }
}

#[test]
fn report_counts_whole_file_and_lists_dropped_features() {
    let mut builder = create_mannequin(MIXAMO, 1);
    let triangles = builder.read_primitive().triangles.len();
    builder.add_clip(2, "scale", "LINEAR", &[Vec3::ONE, Vec3::ZERO]);
    builder
        .add_item("meshes", json!({"primitives": [{"attributes": {"POSITION": 0}, "indices": 5}]}));
    builder.add_item("scenes", json!({"nodes": []}));
    let builder = builder
        .with("materials/0/alphaMode", json!("BLEND"))
        .with("materials/0/normalTexture", json!({"index": 0}))
        .with("extensionsUsed", json!(["KHR_materials_sheen"]));
    let sandbox = create_sandbox();
    sandbox.write("model.glb", builder.to_glb());
    let mut report = run_import(&sandbox, "model.glb");
    for expected in
        ["scale", "2 scenes", "transparency", "normal map", "KHR_materials_sheen", "own clips"]
    {
        assert!(has_warning(&report, expected), "{expected}: {report}");
    }
    report["warnings"].take();
    let counts = json!({"triangles": 2 * triangles, "skins": 1, "joints": 24, "animations": 1, "materials": 1, "warnings": null});
    assert_eq!(report, counts);
}
