//! Tests of the benchmarks' counters and output files. They do not assert on timings.

use serde_json::Value;

use crate::create_sandbox;
use crate::support::images::{assert_matches_reference, diff_pixels};
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};

fn run_benchmark(sandbox: &Sandbox, arguments: &str) -> Value {
    let flags = format!("bench {arguments} --headless --quality low --size 320x180 --json");
    let output = sandbox.command(&flags).output().expect("the program should start");
    let errors = String::from_utf8_lossy(&output.stderr);
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{arguments}: {errors}"))
}

#[test]
fn every_scene_writes_results_and_trace() {
    for scene in ["tavern", "tick", "wounds", "particles", "crowd"] {
        let sandbox = create_sandbox();
        let results =
            run_benchmark(&sandbox, &format!("{scene} --count 4 --frames 3 --trace trace.json"));
        assert_eq!((&results["scene"], &results["frames"]), (&scene.into(), &3.into()));
        let is_drawn = scene != "tick";
        for (key, is_positive) in [
            ("/first_frame_ms", true),
            ("/frame_ms/p50", true),
            ("/frame_ms/p99", true),
            ("/physics_ms/p50", ["tavern", "tick"].contains(&scene)),
            ("/draw_calls", is_drawn),
            ("/triangles", is_drawn),
            ("/gpu_pass_ms/opaque", is_drawn),
        ] {
            let value = results.pointer(key).and_then(Value::as_f64);
            assert_eq!(value > Some(0.0), is_positive, "{key} in {results}");
        }

        let trace = std::fs::read(sandbox.path("trace.json")).expect("the trace should be written");
        let trace: Value = serde_json::from_slice(&trace).expect("the trace should be JSON");
        let events = trace["traceEvents"].as_array().expect("the trace should have events");
        let count = |name| events.iter().filter(|it| it["name"] == name && it["ph"] == "X").count();
        // The first frame is drawn before any tick.
        let expected = if is_drawn { (32, true) } else { (33, false) };
        assert_eq!((count("tick"), count("opaque") > 0), expected, "{scene}");
    }
}

#[test]
fn quadrupling_patrons_adds_at_most_half_the_draw_calls() {
    let [few, many] = [16, 64].map(|count| {
        run_benchmark(&create_sandbox(), &format!("tavern --count {count} --frames 30"))["draw_calls"].as_f64()
    });
    assert!(few.zip(many).is_some_and(|(few, many)| many <= 1.5 * few), "{few:?} {many:?}");
}

#[test]
fn dry_wounds_add_no_triangles_or_passes() {
    let [few, many] = [10, 10_000].map(|count| {
        let results =
            run_benchmark(&create_sandbox(), &format!("wounds --count {count} --frames 3"));
        let passes = results["gpu_pass_ms"].as_object().expect("the passes should be timed");
        (results["triangles"].clone(), Vec::from_iter(passes.keys().cloned()))
    });
    assert_eq!(few, many);
}

/// A driver that recompiles a shader on every draw leaks about 2 MiB per frame.
#[test]
#[cfg(target_os = "linux")]
fn drawing_wounds_and_stains_does_not_leak_memory() {
    for quality in ["low", "medium"] {
        let [short_run, long_run] = [1, 100].map(|frames| {
            let flags = format!("--frames {frames} --quality {quality} --headless --size 96x64");
            let sandbox = create_sandbox();
            let mut command = sandbox.command(&format!("bench wounds {flags}"));
            let mut child = command
                .stdout(std::process::Stdio::null())
                .spawn()
                .expect("the program should start");
            let peak = crate::support::run::measure_peak_memory_mib(&child);
            assert!(child.wait().expect("the program should exit").success());
            peak
        });
        assert!(long_run < short_run + 40, "on {quality}, {short_run} MiB grew to {long_run}");
    }
}

/// Mesa caches every shader that it compiles, so cache growth reveals a compilation.
#[test]
fn first_wounds_and_stains_compile_no_shaders() {
    let sandbox = create_sandbox();
    let [before_blood, after_blood] = [1, 300].map(|frames| {
        let flags = format!("--frames {frames} --quality low --headless --size 96x64 --json");
        let mut command = sandbox.command(&format!("bench tavern {flags}"));
        let output = command.env("MESA_SHADER_CACHE_DIR", sandbox.path("shaders")).output();
        let results = String::from_utf8(output.expect("the program should start").stdout)
            .expect("the output should be UTF-8");
        let files = walkdir::WalkDir::new(sandbox.path("shaders")).into_iter().flatten();
        let bytes: u64 = files.filter_map(|it| Some(it.metadata().ok()?.len())).sum();
        assert!(bytes > 0 || !results.contains("llvmpipe"), "the shader cache is empty");
        (results.contains("wound paint") && results.contains("stain paint"), bytes)
    });
    assert_eq!((before_blood.0, after_blood), (false, (true, before_blood.1)));
}

#[test]
fn crowd_scene_matches_reference() {
    let sandbox = create_sandbox();
    run_benchmark(&sandbox, "crowd --count 9 --frames 1 --screenshot a.png");
    assert_matches_reference("crowd", &sandbox.read_image("a.png"));
}

#[test]
fn invalid_arguments_are_reported() {
    for (arguments, expected) in [
        ("bench chess", "chess"),
        ("bench tavern --count 161", "1 to 160 patrons"),
        ("bench tick --frames 0", "--frames"),
        ("bench tick --model a.glb", "--model"),
        ("bench crowd --model absent.glb", "absent.glb"),
        ("brawl tavern", "only `bench`"),
    ] {
        assert_fails_with(
            create_sandbox().command(&format!("{arguments} --headless")),
            &[expected],
        );
    }
}

#[test]
fn debug_views_are_distinct_and_cycle_back_to_none() {
    let sandbox = create_sandbox();
    let views = (0..7).map(|view| {
        let tick = 80 + 2 * view;
        format!(r#"({tick}, Screenshot("{view}.png")), ({}, Tap(DebugView)),"#, tick + 1)
    });
    sandbox.write_script(&format!(
        "(0, Turn(right: 30, up: -9)), (1, Press(Forward)), (36, Release(Forward)), (60, Tap(Jab)),
        (79, Tap(Pause)), {}",
        String::from_iter(views)
    ));
    assert_succeeds(
        sandbox.command("brawl --seed 1 --headless --size 640x360 --script script.ron"),
    );
    let images = Vec::from_iter((0..7).map(|view| sandbox.read_image(&format!("{view}.png"))));
    for (view, image) in images.iter().enumerate().take(6) {
        let is_new = images[..view].iter().all(|other| diff_pixels(image, other).len() > 300);
        assert!(is_new, "view {view} looks the same as an earlier view");
    }
    assert!(diff_pixels(&images[0], &images[6]).is_empty());
}
