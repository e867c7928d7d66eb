//! `black-eye-tools view`.

use image::RgbaImage;

use crate::support::desktop::{VirtualDesktop, assert_exits_cleanly, wait_until};
use crate::support::images::{assert_matches_reference, diff_pixels};
use crate::support::project_path;
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};

/// Creates a sandbox with copies of `models`, named without their directories.
fn create_sandbox_with_models(models: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_black-eye-tools"));
    for model in models {
        let source_path = project_path(&format!("assets/models/{model}.glb"));
        let name =
            source_path.file_name().expect("the path should have a file name").to_string_lossy();
        std::fs::copy(&source_path, sandbox.path(&name)).expect("the model should be copied");
    }
    sandbox
}

fn render_view(sandbox: &Sandbox, arguments: &str) -> RgbaImage {
    assert_succeeds(
        sandbox.command(&format!(
            "view --screenshot view.png --size 240x320 --quality low {arguments}"
        )),
    );
    sandbox.read_image("view.png")
}

#[test]
fn clip_renders_as_frame_strip() {
    let strip = render_view(
        &create_sandbox_with_models(&["people/orc", "gear/axe"]),
        "orc.glb --clip slash --frames 4 --sides 30 --hold axe.glb",
    );
    assert_matches_reference("slash", &strip);
}

#[test]
fn each_option_changes_image() {
    let sandbox = create_sandbox_with_models(&["people/hero", "creatures/rat_king", "props/chair"]);
    for (model, options) in [
        (
            "hero.glb",
            &[
                "--battered",
                "--sever forearm.L",
                "--wound head",
                "--wound chest:cleaver-cut",
                "--apart",
                "--clip walk",
            ][..],
        ),
        ("rat_king.glb", &["--wound hips", "--apart", "--clip idle"]),
        ("chair.glb", &["--apart"]),
    ] {
        let baseline = render_view(&sandbox, model);
        for option in options {
            let changed =
                diff_pixels(&baseline, &render_view(&sandbox, &format!("{model} {option}"))).len();
            assert!(changed > 40, "{model} {option} changed {changed} pixels");
        }
    }
}

#[test]
fn wound_bleeds_with_age() {
    let sandbox = create_sandbox_with_models(&["people/orc"]);
    let [fresh, aged] = [0, 3].map(|age| {
        render_view(
            &sandbox,
            &format!("orc.glb --focus segment.chest --wound chest:shot --age {age}"),
        )
    });
    assert!(diff_pixels(&fresh, &aged).len() > 100);
}

#[test]
fn crowd_copies_are_dyed_except_first() {
    let sandbox = create_sandbox_with_models(&["people/dwarf"]);
    let twins = render_view(&sandbox, "dwarf.glb dwarf.glb --clip idle");
    let changed = diff_pixels(&twins, &render_view(&sandbox, "dwarf.glb --crowd 2 --clip idle"));
    assert!(
        changed.len() > 1500 && changed.iter().all(|pixel| pixel.x > 110.0),
        "{}",
        changed.len()
    );
}

/// Returns `glb` with `edit` applied to its JSON.
fn edit_glb_json(glb: &[u8], edit: impl Fn(&mut serde_json::Value)) -> Vec<u8> {
    let mut glb = gltf::Glb::from_slice(glb).expect("the input should be valid GLB");
    let mut json = serde_json::from_slice(&glb.json).expect("the chunk should be JSON");
    edit(&mut json);
    glb.json = json.to_string().into_bytes().into();
    glb.to_vec().expect("the GLB should serialize")
}

#[test]
fn error_names_file_and_cause() {
    let sandbox = create_sandbox_with_models(&["people/orc", "props/mug", "clips"]);
    let orc = std::fs::read(sandbox.path("orc.glb")).expect("the model should be readable");
    sandbox.write("empty.glb", "");
    sandbox.write("text.glb", "version https://git-lfs");
    sandbox.write("header.glb", b"glTF\x02\0\0\0\0\0\0\0");
    sandbox.write("cut.glb", &orc[..orc.len() / 2]);
    let mug = std::fs::read(sandbox.path("mug.glb")).expect("the model should be readable");
    sandbox.write(
        "lost.glb",
        edit_glb_json(&mug, |json| {
            json["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = 9999.into()
        }),
    );
    for (name, key, value) in
        [("floats.glb", "componentType", 5126), ("long.glb", "count", 1 << 20)]
    {
        let edit = |json: &mut serde_json::Value| {
            let indices = json["meshes"][0]["primitives"][0]["indices"]
                .as_u64()
                .expect("the primitive should have indices");
            json["accessors"][indices as usize][key] = value.into();
        };
        sandbox.write(name, edit_glb_json(&mug, edit));
    }
    for (arguments, expected) in [
        ("lost.glb", ["lost.glb", "accessor 9999"]),
        ("floats.glb", ["floats.glb", "wrong type"]),
        ("long.glb", ["long.glb", "past the end"]),
        ("mug.glb --hold mug.glb", ["mug.glb", "no hand"]),
        ("absent.glb", ["absent.glb", "No such file"]),
        ("empty.glb", ["empty.glb", "is empty"]),
        ("text.glb", ["text.glb", "Git LFS"]),
        ("header.glb", ["header.glb", "damaged"]),
        ("cut.glb", ["cut.glb", "cut short"]),
        ("clips.glb", ["clips.glb", "no mesh"]),
        ("orc.glb --clip moonwalk", ["moonwalk", "walk"]),
        ("orc.glb --sever tail", ["tail", "forearm.L"]),
        ("orc.glb --wound head:spoon", ["spoon", "knife-cut"]),
        ("mug.glb --clip walk", ["mug.glb", "no skeleton"]),
        ("orc.glb --frames 64 --size 8000x8000", ["view.png", "too large"]),
    ] {
        assert_fails_with(
            sandbox.command(&format!("view --screenshot view.png {arguments}")),
            &expected,
        );
    }
    assert_fails_with(
        sandbox.command_without_gpu("view orc.glb --screenshot view.png"),
        &["no GPU"],
    );
}

#[test]
fn window_opens_and_closes_on_escape() {
    let (desktop, sandbox) =
        (VirtualDesktop::start(), create_sandbox_with_models(&["creatures/rat"]));
    let mut viewer = desktop.launch(sandbox.command("view rat.glb --clip walk --size 320x180"));
    wait_until("it has a window", || {
        desktop.run_xdotool("search --onlyvisible --name view windowfocus")
    });
    wait_until("it closes", || {
        desktop.run_xdotool("mousemove 160 90 click 1 key Escape") && viewer.has_exited()
    });
    assert_exits_cleanly(viewer);
}
