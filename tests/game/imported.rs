//! Tests an imported fighter in the brawl.

use crate::support::project_path;
use crate::support::run::{Sandbox, assert_succeeds};
use crate::{create_sandbox, read_report};

/// Returns the count of each event.
fn run_brawl(sandbox: &Sandbox, arguments: &str) -> serde_json::Value {
    let mut command = sandbox
        .command("brawl --headless --seed 1 --crowd dummy --data-dir . --report report.json --mod");
    command.arg(project_path("tests/imports/version-1")).args(arguments.split_whitespace());
    assert_succeeds(command);
    read_report(sandbox)["events"].take()
}

#[test]
fn imported_fighter_walks_fights_and_takes_damage() {
    let events = run_brawl(&create_sandbox(), "--autoplay --patrons 10 --ticks 6000");
    for event in
        ["step", "player_hit", "bruise", "segment_battered", "segment_removed", "felled", "got_up"]
    {
        assert!(events[event].as_u64() > Some(0), "no {event} in {events}");
    }
}

#[test]
fn imported_fighter_with_short_arms_lands_hits() {
    let sample = std::fs::read(project_path("tests/imports/version-1/models/people/dummy.glb"));
    let sample = sample.expect("the sample should be readable");
    let mut glb = gltf::Glb::from_slice(&sample).expect("the sample should be valid GLB");
    let mut json: serde_json::Value =
        serde_json::from_slice(&glb.json).expect("the sample should contain JSON");
    let nodes = json["nodes"].as_array_mut().expect("the sample should have nodes");
    for arm in nodes
        .iter_mut()
        .filter(|node| node["name"].as_str().is_some_and(|name| name.starts_with("upper_arm")))
    {
        arm["scale"] = serde_json::json!([0.3, 0.3, 0.3]);
    }
    glb.json = json.to_string().into_bytes().into();
    let sandbox = create_sandbox();
    sandbox
        .write("stubby/models/people/dummy.glb", glb.to_vec().expect("the GLB should serialize"));
    sandbox.write(
        "provoke.ron",
        "(version: 1, steps: [(0, Turn(right: 30, up: -9)), (1, Press(Forward)),
            (40, Release(Forward)), (60, Tap(Jab)), (85, Tap(Hook))])",
    );
    let events = run_brawl(&sandbox, "--mod stubby --script provoke.ron --patrons 1 --ticks 1500");
    let count = |event: &str| events[event].as_u64().unwrap_or(0);
    assert!(count("wind_up") > 4 && 2 * count("player_hit") > count("wind_up"), "{events}");
}
