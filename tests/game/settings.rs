//! End-to-end tests of the settings and bindings files, through the menus.

use std::process::Output;

use crate::support::desktop::{VirtualDesktop, assert_exits_cleanly, wait_until};
use crate::support::project_path;
use crate::support::run::{Sandbox, assert_succeeds};
use crate::{create_sandbox, log_contains, read_report};

/// From the title screen, opens the settings and changes the gore setting by one step.
const CHANGE_GORE_KEYS: &str =
    "ArrowUp ArrowUp Enter ArrowDown ArrowDown ArrowDown ArrowDown ArrowRight";

fn type_keys(sandbox: &Sandbox, flags: &str, keys: &str) -> String {
    let steps = keys.split(' ').map(|key| format!("(1, Hit(Key({key}))),"));
    sandbox.write("script.ron", format!("(version: 1, steps: [{}])", String::from_iter(steps)));
    let flags = format!("{flags} --headless --patrons 1 --data-dir . --script script.ron");
    let Output { status, stderr, .. } =
        sandbox.command(&flags).output().expect("the program should start");
    assert!(status.success());
    String::from_utf8_lossy(&stderr).into_owned()
}

fn read_or_empty(sandbox: &Sandbox, name: &str) -> String {
    std::fs::read_to_string(sandbox.path(name)).unwrap_or_default()
}

/// Returns the warnings, and the resulting contents of the settings file.
fn change_gore(sandbox: &Sandbox) -> (String, String) {
    (type_keys(sandbox, "", CHANGE_GORE_KEYS), read_or_empty(sandbox, "settings.ron"))
}

fn read_sample(name: &str) -> String {
    std::fs::read_to_string(project_path(&format!("tests/settings/{name}")))
        .expect("the sample should be readable")
}

#[test]
fn change_persists_across_runs() {
    let sandbox = create_sandbox();
    assert!(change_gore(&sandbox).1.contains("gore: bruises"));
    assert!(change_gore(&sandbox).1.contains("gore: off"));
}

#[test]
fn samples_of_all_versions_load_completely() {
    for name in ["version-1.ron", "version-2.ron", "version-3.ron"] {
        let (sandbox, sample) = (create_sandbox(), read_sample(name));
        sandbox.write("settings.ron", &sample);
        let (warnings, stored_text) = change_gore(&sandbox);
        assert_eq!(warnings, "");
        let expected = sample.replace("gore: bruises", "gore: off");
        for line in expected.lines().filter(|line| !line.contains("version")) {
            assert!(stored_text.contains(line), "no `{line}` in {stored_text}");
        }
    }
}

#[test]
fn bindings_sample_rebinds_kick() {
    let sandbox = create_sandbox();
    sandbox.write("bindings.ron", read_sample("bindings-version-1.ron"));
    for (key, swings) in [("KeyC", false), ("KeyV", true)] {
        assert_eq!(type_keys(&sandbox, "brawl --seed 1 --ticks 60 --report report.json", key), "");
        assert_eq!(read_report(&sandbox)["events"]["swing"].is_u64(), swings, "{key}");
    }
}

#[test]
fn corrupt_or_newer_file_is_reported_and_preserved() {
    /// Opens the controls tab, and binds the first button to P.
    const REBIND_KEYS: &str = "KeyQ ArrowDown ArrowDown Enter KeyP";

    for (name, contents, expected_message) in [
        ("settings.ron", "(version: 1, settings: (gore: buckets))", "buckets"),
        ("settings.ron", "(version: 1, sett", "settings.ron:1:"),
        ("settings.ron", "(version: 2, settings: (render_scale: NaN))", "0.5 to 2"),
        ("settings.ron", "(version: 2, settings: (size: (0, 0)))", "size"),
        ("settings.ron", "(version: 4, settings: (smell: on))", "version 4"),
        ("bindings.ron", "(version: 1, changes: {Brawl: [(Kiss, [])]})", "Kiss"),
    ] {
        let sandbox = create_sandbox();
        sandbox.write(name, contents);
        let warnings = type_keys(&sandbox, "", &format!("{CHANGE_GORE_KEYS} {REBIND_KEYS}"));
        assert!(warnings.contains(name) && warnings.contains(expected_message), "{warnings}");
        assert_eq!(read_or_empty(&sandbox, name), contents);
        let other = read_or_empty(
            &sandbox,
            if name == "settings.ron" { "bindings.ron" } else { "settings.ron" },
        );
        assert!(other.contains("KeyP") || other.contains("bruises"), "{other}");
    }
}

#[test]
fn lower_render_scale_blurs_same_image() {
    let [sharp, soft] = [1.0, 0.5].map(|scale| {
        let sandbox = create_sandbox();
        sandbox.write("settings.ron", format!("(version: 2, settings: (render_scale: {scale:?}))"));
        let flags =
            "brawl --seed 1 --patrons 1 --size 320x180 --headless --data-dir . --screenshot a.png";
        assert_succeeds(sandbox.command(flags));
        let red_values =
            Vec::from_iter(sandbox.read_image("a.png").pixels().map(|pixel| f32::from(pixel[0])));
        let edge_strength: f32 =
            red_values.array_windows().map(|[left, right]| (left - right).abs()).sum();
        (red_values.iter().sum::<f32>(), edge_strength)
    });
    assert!((soft.0 / sharp.0 - 1.0).abs() < 0.03 && soft.1 < 0.85 * sharp.1, "{soft:?} {sharp:?}");
}

#[test]
fn first_start_uses_system_language_and_shows_welcome_screen() {
    let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
    let mut command = sandbox.command("--patrons 1 --size 320x180 --data-dir .");
    command.env("LANGUAGE", "ru_RU");
    let game = desktop.launch(command);
    // There is no window manager to focus the window.
    wait_until("the window is up", || {
        desktop.run_xdotool("search --onlyvisible --class black-eye windowfocus")
    });
    wait_until("the card is put away", || {
        desktop.run_xdotool("key Escape") && sandbox.path("settings.ron").exists()
    });
    assert!(read_or_empty(&sandbox, "settings.ron").contains("language: None"));
    assert!(log_contains(&sandbox, "language ru"));
    assert!(desktop.run_xdotool("key F11"));
    wait_until("it fills the screen", || log_contains(&sandbox, "full screen on"));
    assert!(desktop.run_xdotool("key Up key Return"));
    assert_exits_cleanly(game);
    assert!(read_or_empty(&sandbox, "settings.ron").contains("full_screen: true"));
}
