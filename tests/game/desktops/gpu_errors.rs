//! Adapter selection, and recovery from GPU failures that a script injects.

use super::count_in_log;
use crate::support::desktop::{VirtualDesktop, wait_until};
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};
use crate::{create_sandbox, log_contains};

const BATTLE: &str = "battle --seed 1 --size 320x180 --lang en --data-dir . --script script.ron";

/// A frame runs at most 15 ticks, so this many span several frames.
const RECOVERY_TICKS: u32 = 90;

fn run_battle(sandbox: &Sandbox, steps: &str) {
    sandbox.write_script(steps);
    let desktop = VirtualDesktop::start();
    assert_succeeds(desktop.attach(sandbox.command(&format!("{BATTLE} --ticks {RECOVERY_TICKS}"))));
}

#[test]
fn transient_surface_error_is_retried_on_same_device() {
    let sandbox = create_sandbox();
    run_battle(&sandbox, "(1, Drill(SurfaceError))");
    assert_eq!(count_in_log(&sandbox, "recreating the surface"), 1);
    assert_eq!(count_in_log(&sandbox, "drawing with"), 1);
}

#[test]
fn persistent_surface_error_exhausts_adapters_and_saves() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let steps = (1..2400).map(|tick| format!("({tick}, Drill(SurfaceError)),"));
    sandbox.write_script(&String::from_iter(steps));
    let command = desktop.attach(sandbox.command(&format!("{BATTLE} --ticks 2400")));
    assert_fails_with(command, &["cannot present to the window", "has been saved"]);
}

#[test]
fn out_of_memory_lowers_and_stores_render_scale() {
    let sandbox = create_sandbox();
    sandbox.write("settings.ron", "(version: 3, settings: (render_scale: 1.5))");
    run_battle(&sandbox, "(1, Drill(OutOfGpuMemory))");
    let serialized = std::fs::read_to_string(sandbox.path("settings.ron")).expect("it exists");
    assert!(serialized.contains("render_scale: 1.0"), "{serialized}");
}

#[test]
fn thumbnail_interrupted_by_device_loss_is_saved_after_restart() {
    let sandbox = create_sandbox();
    run_battle(&sandbox, "(1, Tap(QuickSave)), (1, Drill(LostGpu))");
    assert!(log_contains(&sandbox, "a thumbnail was not saved"));
    let mut entries = std::fs::read_dir(sandbox.path("saves")).expect("it exists").flatten();
    assert!(entries.any(|entry| image::open(entry.path()).is_ok()));
}

#[test]
fn adapter_name_variable_warns_only_if_nothing_matches() {
    for (pattern, expected_warning_count) in [("VULKAN", 0), ("Voodoo", 1)] {
        let sandbox = create_sandbox();
        let mut command =
            sandbox.command("--headless --size 64x64 --screenshot a.png --data-dir .");
        command.env("WGPU_ADAPTER_NAME", pattern);
        assert_succeeds(command);
        assert_eq!(count_in_log(&sandbox, "WGPU_ADAPTER_NAME"), expected_warning_count);
    }
}

#[test]
fn adapter_selected_in_settings_restarts_device_and_is_stored() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    // From the title screen to the last row of the second tab.
    let keys = "ArrowUp ArrowUp Enter KeyE ArrowUp ArrowUp ArrowRight".split(' ');
    sandbox.write_script(&String::from_iter(keys.map(|key| format!("(1, Hit(Key({key}))),"))));
    let flags = "--patrons 1 --size 320x180 --data-dir . --script script.ron";
    let _game = desktop.launch(sandbox.command(flags));
    wait_until("the adapter is stored", || {
        let serialized = std::fs::read_to_string(sandbox.path("settings.ron"));
        serialized.is_ok_and(|serialized| serialized.contains("(Vulkan)"))
    });
    assert_eq!(count_in_log(&sandbox, "drawing with"), 2);
}
