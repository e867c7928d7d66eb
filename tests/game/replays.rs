//! End-to-end tests of recording, resimulating and viewing replays.

use image::RgbaImage;

use crate::support::images::{assert_matches_reference, diff_pixels};
use crate::support::project_path;
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};
use crate::{create_sandbox, read_report};

const BRAWL: &str = "brawl --patrons 4 --autoplay --seed 1 --headless";

/// Returns the last frame of the viewer on `a.replay`, with its controls hidden.
fn render_replay(sandbox: &Sandbox, steps: &str, flags: &str) -> RgbaImage {
    sandbox.write("script.ron", format!("(version: 1, steps: [(0, Tap(HideControls)), {steps}])"));
    let viewer =
        "--replay a.replay --headless --script script.ron --size 480x270 --screenshot a.png";
    assert_succeeds(sandbox.command(&format!("{viewer} {flags}")));
    sandbox.read_image("a.png")
}

fn create_sandbox_with_sample() -> (Sandbox, Vec<u8>) {
    let bytes = std::fs::read(project_path("tests/replays/version-1.replay"))
        .expect("the sample should be readable");
    let sandbox = create_sandbox();
    sandbox.write("a.replay", &bytes);
    (sandbox, bytes)
}

/// Asserts that the replay resimulates to the same report without a GPU, and that its recording
/// shows motion.
fn assert_replay_round_trips(fight: &str) {
    let sandbox = create_sandbox();
    let report = |flags: &str| {
        let flags = format!("{flags} --headless --report report.json --data-dir .");
        assert_succeeds(sandbox.command_without_gpu(&flags));
        // Excludes `ticks`, because the replay omits those before the fight began.
        let mut report = read_report(&sandbox);
        assert!(report["ticks"].take().as_u64() > Some(100));
        report
    };
    let recorded = report(&format!("{fight} --autoplay --seed 1 --record a.replay"));
    assert_ne!(recorded["outcome"], "unfinished");
    assert_eq!(report("--replay a.replay"), recorded);
    assert!(!sandbox.path("replays").exists());

    let [early, late] = [30, 400]
        .map(|ticks| render_replay(&sandbox, "", &format!("--ticks {ticks} --data-dir .")));
    assert!(diff_pixels(&early, &late).len() > 200);
    assert!(!crate::log_contains(&sandbox, "to show any more"));
}

#[test]
fn brawl_replay_round_trips() {
    assert_replay_round_trips("brawl --patrons 2");
}

#[test]
fn battle_replay_round_trips() {
    assert_replay_round_trips("battle");
}

#[test]
fn skirmish_replay_round_trips() {
    assert_replay_round_trips("skirmish --rings 4 --west easy --east easy");
}

#[test]
fn duel_replay_round_trips() {
    assert_replay_round_trips("duel --enemies rat,rat");
}

#[test]
fn changed_config_diverges_but_renders_identically() {
    let sandbox = create_sandbox();
    assert_succeeds(sandbox.command(&format!("{BRAWL} --ticks 300 --record a.replay")));
    sandbox.write("tall/brawl/player.ron", "(eye_height: 1.9)");
    let resimulation = sandbox.command("--replay a.replay --headless --mod tall");
    assert_fails_with(resimulation, &["a.replay", "diverges", "tick 60"]);
    let [baseline, modded] =
        ["", "--mod tall"].map(|it| render_replay(&sandbox, "", &format!("--ticks 300 {it}")));
    assert!(baseline == modded);
}

#[test]
fn seeking_renders_same_image_as_playback() {
    let (sandbox, _) = create_sandbox_with_sample();
    let played = render_replay(&sandbox, "", "--ticks 330");
    let steps = "(10, Tap(Wind)), (15, Tap(Wind)), (20, Tap(Rewind))";
    assert!(render_replay(&sandbox, steps, "--ticks 30") == played);
    assert!(diff_pixels(&played, &render_replay(&sandbox, "", "--ticks 30")).len() > 1000);
}

#[test]
fn version_1_replay_plays_with_viewer_gore_setting() {
    let (sandbox, _) = create_sandbox_with_sample();
    let [full, off] = ["full", "off"]
        .map(|gore| render_replay(&sandbox, "", &format!("--ticks 660 --gore {gore}")));
    assert_matches_reference("replay-version-1", &full);
    assert!(diff_pixels(&full, &off).len() > 50);
}

#[test]
fn invalid_replay_file_is_rejected() {
    let (sandbox, valid_bytes) = create_sandbox_with_sample();
    let corrupt_at = |index: usize| {
        let mut bytes = valid_bytes.clone();
        bytes[index] ^= 2;
        bytes
    };
    for (bytes, expected_message) in [
        (Vec::new(), "is not a replay"),
        (b"a letter from the collector".repeat(9), "is not a replay"),
        (valid_bytes[..22].to_vec(), "cut short"),
        (valid_bytes[..valid_bytes.len() / 2].to_vec(), "should have"),
        (corrupt_at(valid_bytes.len() / 2), "is damaged"),
        (corrupt_at(16), "version 3 replay"),
    ] {
        sandbox.write("bad.replay", bytes);
        assert_fails_with(
            sandbox.command("--replay bad.replay --headless"),
            &["bad.replay", expected_message],
        );
    }
    assert_fails_with(sandbox.command("--replay gone.replay --headless"), &["gone.replay"]);
    let invalid_path_flags = format!("{BRAWL} --ticks 9 --record bad.replay/b.replay");
    assert_fails_with(sandbox.command(&invalid_path_flags), &["b.replay"]);
    assert_fails_with(sandbox.command("--headless --record b.replay"), &["b.replay", "no fight"]);
}

#[test]
fn viewer_returns_to_list_with_saved_replay() {
    let (sandbox, _) = create_sandbox_with_sample();
    assert_succeeds(
        sandbox.command(
            "duel --enemies rat --autoplay --seed 1 --headless --keep-replays --data-dir .",
        ),
    );
    sandbox.write("script.ron", "(version: 1, steps: [(5, Tap(Pause)), (9, Tap(Confirm)), (10, Tap(Faster)), (10, Tap(Faster))])");
    // The sample diverges, so the report comes from the viewer.
    sandbox.write("tall/brawl/player.ron", "(eye_height: 1.9)");
    let flags = "--replay a.replay --mod tall --headless --script script.ron --ticks 2000";
    assert_succeeds(sandbox.command(&format!("{flags} --data-dir . --report report.json")));
    let report = read_report(&sandbox);
    assert_eq!([&report["mode"], &report["outcome"]], ["replay", "won"]);
}
