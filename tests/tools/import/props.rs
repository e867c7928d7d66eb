//! Tests of importing non-humanoid models as props.

use black_eye_core::model::{GltfScene, Mesh};
use glam::Vec3;
use serde_json::json;

use super::builder::GltfBuilder;
use super::mannequin::{NAMELESS, create_mannequin};
use super::{create_sandbox, has_warning, run_import};
use crate::catalog::load_model;
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};

fn read_props_file(sandbox: &Sandbox) -> String {
    std::fs::read_to_string(sandbox.path("out/brawl/props.ron")).expect("the model should load")
}

/// Returns cubic metres. Valid only for a closed surface.
fn compute_volume(mesh: &Mesh) -> f32 {
    let tetrahedra = mesh.primitives.iter().flat_map(|primitive| {
        let corners = primitive.triangles.iter().map(|triangle_indices| {
            triangle_indices.map(|index| primitive.vertices[index as usize].position)
        });
        corners.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0)
    });
    tetrahedra.sum()
}

#[test]
fn prop_is_based_at_origin_with_mass_and_material() {
    let sandbox = create_sandbox();
    sandbox.write(
        "glass_jar.glb",
        GltfBuilder::cuboid(Vec3::splat(50.0), Vec3::new(10.0, 20.0, 10.0)).to_glb(),
    );
    run_import(&sandbox, "glass_jar.glb --size 0.2");
    let (min_corner, max_corner) =
        load_model(&sandbox.path("out/models/props/glass_jar.glb")).compute_bounds();
    assert!(
        min_corner.abs_diff_eq(Vec3::new(-0.05, 0.0, -0.05), 1e-5)
            && (max_corner.y - 0.2).abs() < 1e-5
    );
    // 0.1 m² of glass, 3 mm thick.
    assert!(
        read_props_file(&sandbox).contains("mass: 0.75, material: Glass"),
        "{}",
        read_props_file(&sandbox)
    );
    assert_succeeds(sandbox.command("check out"));
    run_import(&sandbox, "glass_jar.glb --mass 7 --material clay");
    assert!(read_props_file(&sandbox).contains("mass: 7.00, material: Clay"));
}

#[test]
fn hollow_prop_pieces_are_closed_and_preserve_volume() {
    let mut hollow = GltfBuilder::cuboid(Vec3::ZERO, Vec3::ONE);
    // A cuboid of negative size has inverted faces.
    let inside = GltfBuilder::cuboid(Vec3::splat(0.75), Vec3::splat(-0.5)).bytes;
    hollow = GltfBuilder::from_positions(&bytemuck::pod_collect_to_vec(
        &[hollow.bytes, inside].concat(),
    ));
    let sandbox = create_sandbox();
    sandbox.write("safe.glb", hollow.to_glb());
    run_import(&sandbox, "safe.glb --pieces 6");
    let source =
        GltfScene::open(&sandbox.path("out/models/props/safe.glb")).expect("the model should load");
    let volumes: Vec<_> = source.meshes[1..].iter().map(compute_volume).collect();
    assert!(volumes.len() == 6 && volumes.iter().all(|&volume| volume > 0.03), "{volumes:?}");
    assert!((volumes.iter().sum::<f32>() - 0.875).abs() < 0.005, "{volumes:?}");
    assert_succeeds(sandbox.command("check out"));
}

#[test]
fn flat_prop_with_any_name_loads_and_replaces_nothing() {
    for (file, key) in [("3{x}.glb", "imported_3_x"), ("Mug.glb", "imported_mug")] {
        let sandbox = create_sandbox();
        sandbox.write(file, GltfBuilder::triangle().to_glb());
        run_import(&sandbox, &format!("{file} --pieces 3"));
        assert!(sandbox.path(&format!("out/models/props/{key}.glb")).exists(), "{file}");
        assert_succeeds(sandbox.command("check out"));
    }
}

#[test]
fn quadruped_rig_becomes_prop_with_warning() {
    let sandbox = create_sandbox();
    let bent = json!(glam::Quat::from_rotation_x(-1.5));
    let quadruped = create_mannequin(NAMELESS, 1)
        .with("nodes/9/rotation", bent.clone())
        .with("nodes/19/rotation", bent);
    sandbox.write("beast.glb", quadruped.to_glb());
    assert!(has_warning(&run_import(&sandbox, "beast.glb"), "made a prop"));
    assert_fails_with(
        sandbox.command("import beast.glb --out out --as fighter"),
        &["beast.glb", "cannot be a fighter"],
    );
}

#[test]
fn view_shows_source_of_any_size() {
    let sandbox = create_sandbox();
    let [small, large] = [1.0, 5000.0].map(|size| {
        let block = GltfBuilder::cuboid(Vec3::ZERO, Vec3::splat(size));
        sandbox.write("block.bin", &block.bytes);
        sandbox.write("block.gltf", block.to_gltf("block.bin"));
        assert_succeeds(
            sandbox.command("view block.gltf --screenshot view.png --size 64x64 --quality low"),
        );
        sandbox.read_image("view.png").get_pixel(32, 32)[0]
    });
    assert!(small > 150 && small.abs_diff(large) < 8, "{small} {large}");
}
