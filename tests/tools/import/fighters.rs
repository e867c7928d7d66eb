//! Tests that an imported humanoid meets the same requirements as the built-in characters.

use std::f32::consts::{FRAC_PI_2, PI};
use std::path::PathBuf;

use black_eye_core::model::{GltfScene, Model};
use glam::{Quat, Vec3};
use serde_json::json;

use super::builder::GltfBuilder;
use super::mannequin::*;
use super::{create_sandbox, has_warning, run_import};
use crate::catalog::load_model;
use crate::support::project_path;
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};
use crate::{models, skins};

/// Returns the path of the imported model.
#[track_caller]
fn import_fighter(sandbox: &Sandbox, builder: &GltfBuilder, arguments: &str) -> PathBuf {
    sandbox.write("dummy.glb", builder.to_glb());
    run_import(sandbox, &format!("dummy.glb --as fighter {arguments}"));
    sandbox.path("out/models/people/dummy.glb")
}

fn get_bind_position(model: &Model, joint: &str) -> Vec3 {
    model
        .skeleton()
        .bind_position(model.find_joint(joint).expect("the model should have the joint"))
}

fn read_bones_file(sandbox: &Sandbox) -> String {
    std::fs::read_to_string(sandbox.path("out/source/bones.ron")).expect("the model should load")
}

/// Asserts that the limbs point as the clips expect, that the mesh follows them, and that the model
/// faces +Z.
#[track_caller]
fn assert_in_bind_pose(model: &Model) {
    let clips = load_model(&project_path("assets/models/clips.glb"));
    for side in ["L", "R"] {
        for ends in
            [["upper_arm", "forearm"], ["forearm", "hand"], ["thigh", "shin"], ["shin", "foot"]]
        {
            let [from, to] = ends.map(|bone| format!("{bone}.{side}"));
            let get_direction = |model| {
                (get_bind_position(model, &to) - get_bind_position(model, &from)).normalize()
            };
            assert!(get_direction(model).dot(get_direction(&clips)) > 0.9999, "{from}");
            let (min_corner, max_corner) = model.compute_part_bounds(
                model
                    .find_part(&format!("segment.{from}"))
                    .expect("the model should have the segment"),
            );
            let center = get_bind_position(model, &from).midpoint(get_bind_position(model, &to));
            assert!(min_corner.midpoint(max_corner).distance(center) < 0.05, "{from}");
        }
    }
    let (min_corner, max_corner) = model.compute_part_bounds(
        model.find_part("segment.foot.L").expect("the model should have a foot"),
    );
    assert!(
        min_corner.y.abs() < 1e-4 && min_corner.x > 0.0 && (min_corner + max_corner).z > 0.03,
        "{min_corner} {max_corner}"
    );
}

#[test]
fn bones_are_mapped_by_name_or_by_shape() {
    let sandbox = create_sandbox();
    for naming_scheme @ (names, sides) in [MIXAMO, RIGIFY, KAYKIT, QUATERNIUS, NAMELESS] {
        sandbox.write("dummy.glb", create_mannequin(naming_scheme, 1).to_glb());
        let output = sandbox
            .command("import dummy.glb --out out")
            .output()
            .expect("the program should start");
        let stdout = String::from_utf8_lossy(&output.stdout);
        assert!(
            stdout.contains(if naming_scheme == NAMELESS { "by shape" } else { "by name" }),
            "{stdout}"
        );
        assert!(stdout.ends_with("black-eye brawl --mod out --crowd dummy\n"), "{stdout}");
        let game_bones =
            ["head", "upper_arm.R", "forearm.R", "hand.R", "thigh.R", "shin.R", "foot.R"];
        for (bone, name) in game_bones.into_iter().zip(&names[3..]) {
            let line = format!("{bone:?}: {:?}", name.replace('*', sides[1]));
            assert!(
                read_bones_file(&sandbox).contains(&line),
                "no {line} in {}",
                read_bones_file(&sandbox)
            );
        }
    }
}

#[test]
fn orientation_and_scale_are_normalized() {
    let sandbox = create_sandbox();
    for (names, (property, value), arguments, height) in [
        (MIXAMO, ("scale", json!([1, 1, 1])), "", HEIGHT),
        (MIXAMO, ("scale", json!([100, 100, 100])), "", 1.7),
        (MIXAMO, ("scale", json!([-1, 1, 1])), "--size 2", 2.0),
        (MIXAMO, ("rotation", json!(Quat::from_rotation_x(FRAC_PI_2))), "", HEIGHT),
        (NAMELESS, ("rotation", json!(Quat::from_rotation_y(PI))), "", HEIGHT),
        (NAMELESS, ("rotation", json!(Quat::from_rotation_y(FRAC_PI_2))), "", HEIGHT),
    ] {
        let builder = create_mannequin(names, 1).with(&format!("nodes/1/{property}"), value);
        let model = load_model(&import_fighter(&sandbox, &builder, arguments));
        assert_in_bind_pose(&model);
        let top = model
            .compute_part_bounds(
                model.find_part("segment.head").expect("the model should have a head"),
            )
            .1
            .y;
        assert!((top - height).abs() < 0.02, "{top}");
    }
}

#[test]
fn imported_fighter_passes_built_in_character_checks() {
    let sandbox = create_sandbox();
    // The finer mesh is simplified, first in batches and then as a whole.
    for subdivisions in [1, 24] {
        let path = import_fighter(&sandbox, &create_mannequin(MIXAMO, subdivisions), "");
        skins::assert_weights_sum_to_one(&path);
        skins::assert_atlas_has_no_overlap(&path);
        skins::assert_segments_meet(&path);
        models::assert_has_damage_variants(&path);
        let model = load_model(&path);
        assert!(
            model.count_triangles(
                models::get_intact_parts(&model),
                black_eye_core::model::Lod::Full
            ) <= 11_000
        );
        assert_succeeds(sandbox.command("check out"));
    }
}

#[test]
fn fingers_close_into_fist() {
    let sandbox = create_sandbox();
    let model = load_model(&import_fighter(&sandbox, &create_mannequin(MIXAMO, 1), ""));
    let (wrist, hand) = (
        get_bind_position(&model, "hand.L"),
        model.find_part("segment.hand.L").expect("the model should have a hand"),
    );
    // The open hand is 20 cm long.
    assert!(model.part_positions(hand).all(|point| point.distance(wrist) < 0.14));
}

#[test]
fn texture_is_kept_and_wound_is_localized() {
    let sandbox = create_sandbox();
    import_fighter(&sandbox, &create_mannequin(MIXAMO, 2), "");
    let [clean, wounded] = ["", "--wound thigh.L:cleaver-cut --age 0"].map(|wound| {
        let view =
            "view out/models/people/dummy.glb --screenshot view.png --size 240x320 --quality low";
        assert_succeeds(sandbox.command(&format!("{view} {wound}")));
        sandbox.read_image("view.png")
    });
    let count = |channel: usize| {
        clean
            .pixels()
            .filter(|pixel| pixel[channel] / 2 > pixel[3 - channel] && pixel[channel] > 90)
            .count()
    };
    assert!(count(1) > 3000 && count(2) == 0, "{} green and {} blue", count(1), count(2));
    let changed = crate::support::images::diff_pixels(&clean, &wounded);
    assert!(
        changed.len() > 10 && changed.iter().all(|pixel| pixel.x > 115.0 && pixel.y > 150.0),
        "{changed:?}"
    );
}

#[test]
fn cuts_are_capped_and_battered_variant_is_tinted() {
    let sandbox = create_sandbox();
    let source = GltfScene::open(&import_fighter(&sandbox, &create_mannequin(MIXAMO, 2), ""))
        .expect("the model should load");
    let primitives = |name: &str| {
        let mesh = source.meshes.iter().find(|mesh| mesh.name == format!("segment.{name}"));
        mesh.expect("the model should have the part").primitives.iter()
    };
    // The area vectors of a closed surface sum to zero.
    let measure_open_area = |names: &[&str]| {
        let areas = names.iter().flat_map(|name| primitives(name)).flat_map(|primitive| {
            let corners = primitive.triangles.iter().map(|triangle_indices| {
                triangle_indices.map(|index| primitive.vertices[index as usize].position)
            });
            corners.map(|[a, b, c]| (b - a).cross(c - a) / 2.0)
        });
        areas.sum::<Vec3>().length()
    };
    for (open, cap) in
        [(&["forearm.L", "hand.L"][..], "forearm.L.cap"), (&["upper_arm.L"], "forearm.L.stump")]
    {
        assert!(
            measure_open_area(&[open, &[cap]].concat()) < measure_open_area(open) / 5.0,
            "{cap}"
        );
    }
    let find_min_green = |name| {
        primitives(name)
            .flat_map(|primitive| &primitive.vertices)
            .map(|vertex| vertex.albedo.y)
            .fold(1.0, f32::min)
    };
    assert!(find_min_green("head") > 0.99 && find_min_green("head.battered") < 0.2);
}

#[test]
fn corrections_map_or_synthesize_joints() {
    let sandbox = create_sandbox();
    sandbox
        .write("fix.ron", r#"{"head": "n2", "forearm.L": None, "hand.L": None, "shin.R": None}"#);
    let model =
        load_model(&import_fighter(&sandbox, &create_mannequin(NAMELESS, 2), "--bones fix.ron"));
    assert_in_bind_pose(&model);
    assert!((get_bind_position(&model, "head").y - 1.45).abs() < 0.02);
    let written = read_bones_file(&sandbox);
    assert!(written.contains(r#""hand.L": None"#));
    run_import(&sandbox, "dummy.glb --bones out/source/bones.ron");
    assert_eq!(read_bones_file(&sandbox), written);

    for (text, expected) in [
        ("{\n\"haed\": \"n2\"}", ["fix.ron:2", "`head`"]),
        (r#"{"head": "n22"}"#, ["fix.ron:1", "`n2`"]),
        (r#"{"thigh.L": None}"#, ["dummy.glb", "`thigh.L`"]),
        (r#"{"head": "p9"}"#, ["dummy.glb", "not set as a person's"]),
    ] {
        sandbox.write("fix.ron", text);
        assert_fails_with(sandbox.command("import dummy.glb --out out --bones fix.ron"), &expected);
    }
}

#[test]
fn held_meshes_are_dropped_and_worn_meshes_are_kept() {
    let (sandbox, mut builder) = (create_sandbox(), create_mannequin(MIXAMO, 1));
    for (name, joint) in [("sword", 8), ("hat", 5)] {
        let node =
            builder.add_item("nodes", json!({"name": name, "mesh": 0, "scale": [0.2, 0.2, 0.2]}));
        builder.json["nodes"][joint]["children"]
            .as_array_mut()
            .expect("the children should be an array")
            .push(node.into());
    }
    sandbox.write("dummy.glb", builder.to_glb());
    let report = run_import(&sandbox, "dummy.glb");
    assert!(has_warning(&report, "`sword`") && !has_warning(&report, "`hat`"), "{report}");
    assert!(
        load_model(&sandbox.path("out/models/people/dummy.glb")).compute_bounds().1.y
            > HEIGHT + 0.1
    );
}

#[test]
fn format_1_fighter_loads() {
    let sample = project_path("tests/imports/version-1");
    assert_in_bind_pose(&load_model(&sample.join("models/people/dummy.glb")));
    let sandbox = create_sandbox();
    let mut check = sandbox.command("check");
    check.arg(sample);
    assert_succeeds(check);
}
