//! End-to-end tests of `black-eye`, and image tests of the renderer. They require a Vulkan driver,
//! `Xvfb` and `xdotool`, and fail without them.

mod battle;
mod bench;
mod bleeding;
mod campaign;
mod decal_images;
mod desktops;
mod duel;
mod errors;
mod files;
mod gore;
mod hot_reload;
mod imported;
mod lessons;
mod mods;
mod plates;
mod playing;
mod render_harness;
mod replays;
mod saves;
mod settings;
mod skirmish;
mod sound;
mod stain_images;
#[path = "../support/mod.rs"]
mod support;
mod window;
mod wound_images;
mod wound_shapes;

use support::run::Sandbox;

fn create_sandbox() -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_black-eye"))
}

fn log_contains(sandbox: &Sandbox, substring: &str) -> bool {
    std::fs::read_to_string(sandbox.path("log.txt")).is_ok_and(|log| log.contains(substring))
}

fn read_report(sandbox: &Sandbox) -> serde_json::Value {
    let json = std::fs::read(sandbox.path("report.json")).expect("the report should exist");
    serde_json::from_slice(&json).expect("the report should be JSON")
}
