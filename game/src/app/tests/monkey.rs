//! Monkey testing: seeded random input through every screen and fight. `tools/fuzz` runs it for an
//! hour of game time.

use std::collections::BTreeSet;

use black_eye_common::testing::SCREEN;
use black_eye_common::ui::MenuPage;
use black_eye_core::TICK_RATE;
use black_eye_core::input::{Control, Input, KeyCode, MouseButton, PadButton, Stick};
use black_eye_engine::Game;
use egui::{Event, PointerButton, Pos2};
use glam::Vec2;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{AppDriver, AppHarness, project_path, read_env_count};

/// Ticks between checks that a menu is reachable.
const EXIT_CHECK_INTERVAL_TICKS: u64 = 10 * TICK_RATE as u64;
const TICKS_PER_RUN: u64 = 3 * EXIT_CHECK_INTERVAL_TICKS;

/// Keys are repeated to weight the selection towards those that make progress.
const KEYS: &[KeyCode] = {
    use KeyCode::*;
    &[
        Enter, Enter, Enter, Enter, Enter, Enter, Enter, Enter, Space, ArrowUp, ArrowUp, ArrowDown,
        ArrowDown, ArrowDown, ArrowLeft, ArrowRight, ArrowRight, KeyW, KeyW, KeyA, KeyS, KeyD,
        KeyQ, KeyE, KeyR, KeyT, KeyY, KeyF, KeyZ, KeyX, KeyX, KeyX, KeyC, KeyK, KeyL, KeyH, Tab,
        Backspace, ShiftLeft, Digit1, Digit2, Digit3, Digit5, Digit9, Minus, Equal, Comma, Period,
        Delete, Escape, F3, F4, F5, F9, F11,
    ]
};
const PAD_BUTTONS: &[PadButton] = {
    use PadButton::*;
    &[
        South,
        South,
        South,
        East,
        West,
        North,
        LeftBumper,
        RightBumper,
        LeftTrigger,
        RightTrigger,
        LeftThumb,
        RightThumb,
        Select,
        Start,
        Up,
        Down,
        Left,
        Right,
    ]
};

pub(super) struct MonkeyTester {
    rng: Pcg32,
    held: Vec<Control>,
    /// Names of the visited screens, menus and fights.
    visited: BTreeSet<String>,
}

impl MonkeyTester {
    pub(super) fn new(seed: u64) -> Self {
        Self { rng: Pcg32::seed_from_u64(seed), held: Vec::new(), visited: BTreeSet::new() }
    }

    fn choose_random<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.rng).expect("choices should not be empty")
    }

    fn random_vector(&mut self) -> Vec2 {
        Vec2::new(self.rng.random_range(-1.0..=1.0), self.rng.random_range(-1.0..=1.0))
    }

    fn random_position(&mut self) -> Pos2 {
        let offset = self.random_vector() * 0.55;
        SCREEN.center() + SCREEN.size() * egui::vec2(offset.x, offset.y)
    }

    fn random_control(&mut self) -> Control {
        match self.rng.random_range(0..20) {
            0..14 => Control::Key(self.choose_random(KEYS)),
            14..18 => Control::Pad(self.choose_random(PAD_BUTTONS)),
            18 => Control::Chord(self.choose_random(PAD_BUTTONS)),
            _ => Control::Mouse(self.choose_random(&[MouseButton::Left, MouseButton::Right])),
        }
    }

    fn drag_randomly(&mut self, driver: &mut AppDriver) {
        let button = self.choose_random(&[PointerButton::Primary, PointerButton::Secondary]);
        for pressed in [true, false] {
            let (pos, modifiers) = (self.random_position(), Default::default());
            driver.run_frame(vec![Event::PointerMoved(pos)]);
            driver.run_frame(vec![Event::PointerButton { pos, button, pressed, modifiers }]);
        }
    }

    /// Sends one random input and returns the strings that were on screen before it.
    fn send_random_input(&mut self, driver: &mut AppDriver) -> Vec<String> {
        let painted = driver.run_frame(Vec::new());
        assert_eq!(driver.app.build_scene(self.rng.random()).find_duplicate_id(), None);
        self.visited.insert(driver.describe_location());
        match self.rng.random_range(0..100) {
            0..60 => driver.tap_controls(&[self.random_control()]),
            60..64 => {
                let control = self.random_control();
                self.held.push(control);
                driver.app.handle_input(Input::Pressed(control));
            }
            64..68 => {
                self.held.drain(..).for_each(|it| driver.app.handle_input(Input::Released(it)))
            }
            68..82 => {
                painted.choose(&mut self.rng).iter().for_each(|it| driver.click_at(it.1.center()))
            }
            82..88 => driver.click_at(self.random_position()),
            88..90 => self.drag_randomly(driver),
            90..94 => driver.app.handle_input(Input::MouseMotion(self.random_vector() * 600.0)),
            94..97 => {
                let deflection = self.random_vector() * self.choose_random(&[0.0, 0.0, 1.0]);
                driver.app.handle_input(Input::StickMoved(
                    self.choose_random(&[Stick::Left, Stick::Right]),
                    deflection,
                ));
            }
            97..99 => drop(
                driver
                    .run_frame(vec![Event::Text(self.choose_random(&["ж", "/", "{ $x }"]).into())]),
            ),
            _ => driver
                .app
                .handle_input(self.choose_random(&[Input::FocusLost, Input::GamepadDisconnected])),
        }
        driver.advance_ticks(self.rng.random_range(0..8));
        painted.into_iter().map(|(label_text, _)| label_text).collect()
    }

    /// Sends random input for `ticks` ticks, ignoring quit requests. Returns whether the UI or the
    /// state hash changed.
    pub(super) fn run_for_ticks(&mut self, driver: &mut AppDriver, ticks: u64) -> bool {
        let (end_tick, hash) =
            (driver.app.run_state.tick_count + ticks, driver.app.sessions.current.state_hash());
        let (initial_text, mut has_changed) = (self.send_random_input(driver), false);
        while driver.app.run_state.tick_count < end_tick {
            has_changed |= self.send_random_input(driver) != initial_text;
        }
        has_changed || driver.app.sessions.current.state_hash() != hash
    }
}

impl AppDriver {
    fn describe_location(&self) -> String {
        match (
            &self.app.screens.screen,
            &self.app.screens.menu,
            self.app.sessions.current.fight_kind(),
        ) {
            (Some(screen), ..) => screen.name().to_owned(),
            (_, Some(menu), _) => format!("{:?}", menu.root()),
            (.., Some(kind)) => format!("{} {kind:?}", self.app.sessions.current.mode()),
            _ => self.app.sessions.current.mode().to_owned(),
        }
    }

    /// Returns whether Escape alone reaches a menu. Every menu leads to the title screen or quits.
    fn can_escape_to_menu(&mut self) -> bool {
        let is_in_menu = (0..40).any(|_| {
            let is_in_menu = self.app.screens.menu.is_some() && self.app.screens.screen.is_none();
            self.type_keys(&[if is_in_menu { KeyCode::F12 } else { KeyCode::Escape }]);
            is_in_menu
        });
        if self.app.screens.is_paused() {
            self.app.open_menu(None::<MenuPage>);
        }
        is_in_menu
    }
}

#[test]
fn random_input_causes_no_panic_or_dead_end() {
    let load_flags =
        |name| format!("--load {}", project_path("tests/saves/version-1").join(name).display());
    let mut start_flags =
        Vec::from(["taproom.json", "road.json", "hills.json", "cellar.json"].map(load_flags));
    start_flags.extend(
        [
            "--patrons 2 --welcome",
            "campaign",
            "brawl --patrons 5 --goal waves --difficulty hard",
            "battle",
            "skirmish --rings 3 --west-squad archer,warrior --east-squad warrior",
            "duel",
            "duel --enemies wolf,rat",
            "--patrons 2",
        ]
        .map(str::to_owned),
    );
    let run_count = read_env_count("MONKEY_MINUTES", 6) * 60 * u64::from(TICK_RATE) / TICKS_PER_RUN;
    let (first_seed, mut visited) = (read_env_count("FIRST_SEED", 0), BTreeSet::new());
    let mut harness = AppHarness::new();
    for seed in first_seed..first_seed + run_count {
        // The runs of one round share a data directory, so that they load each other's saves,
        // replays and bindings.
        let (round, start) = (seed as usize / start_flags.len(), seed as usize % start_flags.len());
        if start == 0 {
            harness.data_directory =
                tempfile::TempDir::new().expect("the temporary directory should be created");
        }
        let (start, language) = (&start_flags[start], ["en", "ru"][round % 2]);
        let flags = format!("{start} --seed {seed} --lang {language} --lessons --keep-replays");
        eprintln!("monkey {seed}: {flags}");
        let (mut driver, mut monkey) = (harness.launch(&flags), MonkeyTester::new(seed));
        for _ in 0..TICKS_PER_RUN / EXIT_CHECK_INTERVAL_TICKS {
            let has_changed = monkey.run_for_ticks(&mut driver, EXIT_CHECK_INTERVAL_TICKS);
            assert!(has_changed, "nothing changes in {}", driver.describe_location());
            assert!(
                driver.can_escape_to_menu(),
                "Escape does not leave {}",
                driver.describe_location()
            );
        }
        driver.app.quit();
        driver.app.stop_recording().expect("the last replay should be written");
        visited.extend(monkey.visited);
    }
    eprintln!("the monkey visited {visited:?}");
    for kind in ["Brawl", "Battle", "Skirmish", "Duel", "Title", "Paused"] {
        assert!(visited.iter().any(|it| it.ends_with(kind)), "no {kind} in {visited:?}");
    }
}
