//! Tests of keyboard-only and gamepad-only play.

use black_eye_common::session::FightKind;
use black_eye_core::input::Control::{self, Key, Pad};
use black_eye_core::input::{Input, KeyCode, PadButton, Stick};
use black_eye_engine::Game;
use black_eye_rules::Outcome;
use glam::{Vec2, Vec3};

use super::{AppDriver, AppHarness, project_path};

/// The controls that the tests use on one device.
struct DeviceControls {
    up: Control,
    down: Control,
    right: Control,
    confirm: Control,
    skip: Control,
    /// Input sequences that are repeated during a brawl and during a skirmish.
    brawl_inputs: &'static [Control],
    skirmish_inputs: &'static [Control],
    /// Starts turning the view.
    look: Input,
}

const KEYBOARD: DeviceControls = DeviceControls {
    up: Key(KeyCode::ArrowUp),
    down: Key(KeyCode::ArrowDown),
    right: Key(KeyCode::ArrowRight),
    confirm: Key(KeyCode::Enter),
    skip: Key(KeyCode::KeyX),
    brawl_inputs: &[Key(KeyCode::KeyZ)],
    skirmish_inputs: &[
        Key(KeyCode::KeyC),
        Key(KeyCode::Tab),
        Key(KeyCode::Enter),
        Key(KeyCode::KeyX),
        Key(KeyCode::KeyT),
    ],
    look: Input::Pressed(Key(KeyCode::ArrowLeft)),
};

const GAMEPAD: DeviceControls = DeviceControls {
    up: Pad(PadButton::Up),
    down: Pad(PadButton::Down),
    right: Pad(PadButton::Right),
    confirm: Pad(PadButton::South),
    skip: Pad(PadButton::RightTrigger),
    brawl_inputs: &[Pad(PadButton::RightTrigger)],
    skirmish_inputs: &[
        Pad(PadButton::West),
        Pad(PadButton::RightBumper),
        Pad(PadButton::South),
        Pad(PadButton::RightTrigger),
        Pad(PadButton::North),
    ],
    look: Input::StickMoved(Stick::Right, Vec2::NEG_X),
};

impl AppDriver {
    /// Repeats `inputs` until the results page opens, and returns the count of `event`.
    #[track_caller]
    fn play_to_results(
        &mut self,
        kind: FightKind,
        inputs: &[Control],
        delay_ticks: u32,
        event: &str,
    ) -> u32 {
        assert_eq!(self.app.sessions.current.fight_kind(), Some(kind));
        for &control in inputs.iter().cycle().take(4000) {
            self.tap_controls(&[control]);
            self.advance_ticks(delay_ticks);
            self.run_frame(Vec::new());
            if self.app.screens.menu.is_some() {
                break;
            }
        }
        let report = self.app.build_report();
        assert!(
            self.app.screens.menu.is_some() && report.outcome != Outcome::Unfinished,
            "{kind:?} did not finish"
        );
        report.events.get(event).copied().unwrap_or(0)
    }

    fn current_view_direction(&self) -> Vec3 {
        self.get_view_direction(1.0)
    }

    fn get_view_direction(&self, interpolation_alpha: f32) -> Vec3 {
        self.app.build_scene(interpolation_alpha).camera.transform.rotation * Vec3::NEG_Z
    }
}

fn play_all_fight_kinds(controls: DeviceControls, language: &str) {
    let DeviceControls { up, down, right, confirm, skip, .. } = controls;
    let harness = AppHarness::new();
    let start = |menu_index: usize, flags: &str| {
        let mut driver = harness.launch(&format!("--lang {language} {flags}"));
        driver.tap_controls(&[&[up; 4][..], &vec![right; menu_index], &[confirm]].concat());
        driver.run_frame(Vec::new());
        driver
    };

    let mut driver = start(0, "--patrons 4 --difficulty hard");
    // With the waves goal, enemies approach the player.
    driver.tap_controls(&[right, right, down, down, down, down, confirm]);
    driver.app.handle_input(controls.look);
    assert!(driver.play_to_results(FightKind::Brawl, controls.brawl_inputs, 30, "hit") > 0);

    let mut driver = start(1, "");
    driver.tap_controls(&[confirm]);
    assert!(driver.play_to_results(FightKind::Battle, &[confirm, skip], 0, "died") > 0);

    let mut driver = start(2, "--rings 3 --west-squad archer --east-squad warrior");
    driver.tap_controls(&[confirm]);
    assert!(driver.play_to_results(FightKind::Skirmish, controls.skirmish_inputs, 0, "used") > 0);

    let mut driver = start(4, "");
    driver.tap_controls(&[confirm]);
    assert!(driver.play_to_results(FightKind::Duel, &[confirm, skip], 0, "struck") > 0);
}

#[test]
fn keyboard_alone_completes_every_fight_kind() {
    play_all_fight_kinds(KEYBOARD, "en");
}

#[test]
fn gamepad_alone_completes_every_fight_kind() {
    play_all_fight_kinds(GAMEPAD, "ru");
}

#[test]
fn every_fight_kind_is_two_clicks_from_title() {
    let harness = AppHarness::new();
    for (kind, labels) in [
        (FightKind::Brawl, ["menu-setup", "menu-Brawl"]),
        (FightKind::Battle, ["menu-Battle", "camp-SetOut"]),
        (FightKind::Skirmish, ["menu-Skirmish", "muster-begin"]),
        (FightKind::Duel, ["menu-Duel", "arena-begin"]),
    ] {
        let mut driver = harness.launch("--patrons 1");
        for id in labels.iter() {
            driver.click_labels(&[&harness.text.get(id)]);
        }
        assert_eq!(driver.app.sessions.current.fight_kind(), Some(kind));
    }
}

#[test]
fn walk_speed_follows_stick_deflection_with_dead_zone() {
    let harness = AppHarness::new();
    let [still, slow, fast] = [0.1, 0.55, 1.0].map(|deflection| {
        let mut driver = harness.launch("brawl --patrons 1");
        let get_position = |driver: &AppDriver| {
            driver.app.build_scene(1.0).camera.transform.translation.with_y(0.0)
        };
        let start = get_position(&driver);
        driver.app.handle_input(Input::StickMoved(Stick::Left, Vec2::Y * deflection));
        driver.advance_ticks(40);
        get_position(&driver).distance(start)
    });
    assert!(still < 0.01 && (0.4..0.6).contains(&(slow / fast)), "{still} {slow} {fast}");
}

#[test]
fn look_inversion_applies_per_device() {
    let harness = AppHarness::new();
    for (input, is_mouse) in [
        (Input::MouseMotion(Vec2::NEG_Y * 100.0), true),
        (Input::StickMoved(Stick::Right, Vec2::Y), false),
        (Input::Pressed(Key(KeyCode::ArrowUp)), false),
    ] {
        for invert_mouse in [false, true] {
            let mut driver = harness.launch("brawl --patrons 1");
            let settings = &mut driver.app.services.settings;
            (settings.invert_mouse, settings.invert_stick) = (invert_mouse, !invert_mouse);
            let before = driver.current_view_direction().y;
            driver.app.handle_input(input);
            driver.advance_ticks(15);
            let pitch_delta = (driver.current_view_direction().y - before)
                * if invert_mouse == is_mouse { -1.0 } else { 1.0 };
            assert!(pitch_delta > 0.05, "{input:?} gave {pitch_delta}");
        }
    }
}

#[test]
fn hints_follow_active_device_and_disconnect_pauses_brawl() {
    let harness = AppHarness::new();
    let mut driver = harness.launch("brawl --patrons 1");
    driver.app.handle_input(Input::GamepadDisconnected);
    assert!(
        driver.shows_text("W A S D") && !driver.shows_text("RT") && !driver.app.screens.is_paused()
    );
    driver.tap_controls(&[Pad(PadButton::LeftTrigger)]);
    assert!(
        driver.shows_text("Left stick") && driver.shows_text("RT") && !driver.shows_text("W A S D")
    );
    driver.app.handle_input(Input::GamepadDisconnected);
    assert!(driver.app.screens.is_paused());
}

#[test]
fn stick_look_is_interpolated_between_ticks() {
    let harness = AppHarness::new();
    let replay = project_path("tests/replays/version-1.replay");
    std::fs::copy(replay, harness.data_path("a.replay")).expect("the sample exists");
    let replay_flags = format!("--replay {} --mix a.wav", harness.data_path("a.replay").display());
    for flags in ["brawl --patrons 1", "campaign", &replay_flags] {
        let mut driver = harness.launch(flags);
        // The campaign opens with dialogue.
        for _ in 0..100 {
            if driver.app.input_context().is_first_person() {
                break;
            }
            driver.tap_controls(&[KEYBOARD.confirm]);
        }
        driver.app.handle_input(Input::StickMoved(Stick::Right, Vec2::new(0.8, 0.6)));
        driver.advance_ticks(3);
        let previous = driver.current_view_direction();
        driver.advance_ticks(1);
        let step = previous.distance(driver.current_view_direction());
        assert!(step > 0.01, "{flags}: the view turned by {step}");
        for interpolation_alpha in [0.0, 0.25, 0.5] {
            let fraction = previous.distance(driver.get_view_direction(interpolation_alpha)) / step;
            assert!(
                (fraction - interpolation_alpha).abs() < 0.05,
                "{flags}: {fraction} at blend {interpolation_alpha}"
            );
        }
    }
}

#[test]
fn stick_held_against_pitch_limit_keeps_view_still() {
    let harness = AppHarness::new();
    let mut driver = harness.launch("brawl --patrons 1");
    driver.app.handle_input(Input::StickMoved(Stick::Right, Vec2::Y));
    driver.advance_ticks(120);
    let distance = driver.get_view_direction(0.0).distance(driver.current_view_direction());
    assert!(distance < 1e-3, "the view moves by {distance} within a tick");
}

#[test]
fn mouse_look_is_not_interpolated() {
    let harness = AppHarness::new();
    let mut driver = harness.launch("brawl --patrons 1");
    driver.app.handle_input(Input::MouseMotion(Vec2::X * 100.0));
    let expected = driver.get_view_direction(0.0);
    driver.advance_ticks(1);
    assert!(driver.get_view_direction(0.0).distance(expected) < 1e-3);
}
