//! A headless test harness that drives a session through its buttons and UI.

mod message_ids;
mod save_load;

use std::collections::BTreeSet;
use std::rc::Rc;

use black_eye_content::Assets;
use black_eye_core::Localization;
use black_eye_core::audio::Audio;
use egui::{Pos2, Rect, Shape, vec2};

use crate::content::load_text;
use crate::controls::{Bindings, Button};
use crate::services::Services;
use crate::session::Session;

pub use message_ids::assert_variant_messages;
pub use save_load::serialize_through_json;

pub const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1280.0, 720.0));

/// The built-in languages.
#[derive(Clone, Copy, Debug)]
pub enum Language {
    En,
    Ru,
}

impl AsRef<str> for Language {
    fn as_ref(&self) -> &str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }
}

/// Loads a localization that panics on a missing message or argument.
pub fn load_strict_text(language: Language) -> Rc<Localization> {
    let text = load_text(&Assets::from_repository(), language).expect("the language should load");
    Rc::new(text.with_error_handler(|message| panic!("{message}")))
}

/// Anything that [`SessionHarness`] can drive: it handles buttons and draws a UI.
pub trait Interactive {
    fn handle_button(&mut self, button: Button, services: &mut Services);
    fn draw_frame(&mut self, ui: &egui::Ui, services: &mut Services);
}

impl<S: Session> Interactive for S {
    fn handle_button(&mut self, button: Button, services: &mut Services) {
        self.press(button, services);
    }

    fn draw_frame(&mut self, ui: &egui::Ui, services: &mut Services) {
        self.draw_ui(ui, 1.0, false, services);
    }
}

pub struct SessionHarness<S> {
    pub session: S,
    pub services: Services,
    context: egui::Context,
}

impl<S: Interactive> SessionHarness<S> {
    pub fn new(text: &Rc<Localization>, session: S) -> Self {
        let (bindings, context) = (
            Bindings::load(&Assets::from_repository()).expect("the controls should load"),
            egui::Context::default(),
        );
        crate::ui::install_fonts(&context);
        Self {
            session,
            services: Services {
                text: text.clone(),
                bindings,
                audio: Audio::silent(),
                settings: Default::default(),
                is_deterministic: true,
            },
            context,
        }
    }

    pub fn press(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.session.handle_button(button, &mut self.services);
        }
    }

    /// Runs one UI frame and returns each painted string with its bounds.
    pub fn run_frame(&mut self, events: Vec<egui::Event>) -> Vec<(String, Rect)> {
        let input = egui::RawInput { screen_rect: Some(SCREEN), events, ..Default::default() };
        let mut output =
            self.context.run_ui(input, |ui| self.session.draw_frame(ui, &mut self.services));
        output.textures_delta.clear();
        let text_shapes = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect())),
            _ => None,
        });
        text_shapes.collect()
    }

    pub fn collect_painted_text(&mut self) -> BTreeSet<String> {
        self.run_frame(Vec::new()).into_iter().map(|(text, _)| text).collect()
    }

    pub fn find_label_bounds(&mut self, label: &str) -> Option<Rect> {
        self.run_frame(Vec::new()).into_iter().rfind(|(text, _)| text == label).map(|it| it.1)
    }

    pub fn hover(&mut self, position: Pos2) {
        for position in [position + vec2(1.0, 0.0), position] {
            self.run_frame(vec![egui::Event::PointerMoved(position)]);
        }
    }

    pub fn click(&mut self, pos: Pos2) {
        self.hover(pos);
        for pressed in [true, false] {
            self.run_frame(vec![egui::Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: Default::default(),
            }]);
        }
    }

    #[track_caller]
    pub fn click_label(&mut self, label: &str) {
        let painted = self.run_frame(Vec::new());
        let found = painted.iter().rfind(|(text, _)| text == label);
        self.click(found.unwrap_or_else(|| panic!("no `{label}` in {painted:?}")).1.center());
    }
}

/// Asserts that `lines` has at least `min_line_count` entries, and that none contains a raw message
/// id, which is how missing text is displayed.
#[track_caller]
pub fn assert_has_no_missing_text(lines: &BTreeSet<String>, min_line_count: usize) {
    let is_message_id = |word: &&str| {
        word.split_once('-').is_some_and(|(kind, suffix)| {
            kind.len() > 3
                && kind.bytes().all(|byte| byte.is_ascii_lowercase())
                && suffix.contains(['_', '-']) | suffix.starts_with(char::is_uppercase)
        })
    };
    let missing =
        Vec::from_iter(lines.iter().flat_map(|line| line.split_whitespace()).filter(is_message_id));
    assert!(lines.len() >= min_line_count && missing.is_empty(), "of {}: {missing:?}", lines.len());
}

/// `play` starts an action, presses the given buttons, and returns the ticks until its animation
/// ended, with the harness.
#[track_caller]
pub fn assert_speed_does_not_affect_state<S: Session>(
    play: impl Fn(&[Button]) -> (usize, SessionHarness<S>),
) {
    let [normal, fast, skipped] = [&[][..], &[Button::Speed; 2], &[Button::Skip]].map(|buttons| {
        let (ticks, harness) = play(buttons);
        (ticks, (harness.session.state_hash(), harness.session.event_counts()))
    });
    let ticks = [normal.0, fast.0, skipped.0];
    assert!(normal.0 > 60 && fast.0 <= normal.0 / 4 + 1 && skipped.0 == 0, "{ticks:?}");
    assert_eq!([&fast.1, &skipped.1], [&normal.1; 2]);
}
