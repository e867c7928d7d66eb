//! Toast notifications at the top of the screen.

use black_eye_core::TICK;
use egui::{Align2, Ui, vec2};

use super::theme::{self, INK, MARGIN};

/// Base duration, and additional duration per character.
const DISPLAY_SECONDS: (f32, f32) = (2.5, 0.05);
const MAX_WIDTH: f32 = 540.0;
const MAX_TOAST_COUNT: usize = 5;

/// Each message with its remaining seconds.
#[derive(Default)]
pub struct Toasts(Vec<(String, f32)>);

impl Toasts {
    pub fn post(&mut self, message: String) {
        self.0.retain(|(shown, _)| *shown != message);
        let seconds = DISPLAY_SECONDS.0 + DISPLAY_SECONDS.1 * message.chars().count() as f32;
        self.0.push((message, seconds));
        self.0.drain(..self.0.len().saturating_sub(MAX_TOAST_COUNT));
    }

    pub fn tick(&mut self) {
        for (_, remaining_seconds) in self.0.iter_mut() {
            *remaining_seconds -= TICK;
        }
        self.0.retain(|&(_, remaining_seconds)| remaining_seconds > 0.0);
    }

    /// The first toast is `top_offset` points below the margin.
    pub fn draw(&self, ui: &Ui, anchor: Align2, top_offset: f32) {
        let mut position =
            anchor.pos_in_rect(&ui.max_rect().shrink(MARGIN)) + vec2(0.0, top_offset);
        for (message, remaining_seconds) in &self.0 {
            let mut painter = ui.painter().clone();
            painter.set_opacity((remaining_seconds * 3.0).min(1.0));
            let galley = painter.layout(message.clone(), theme::bold_font(17.0), INK, MAX_WIDTH);
            let background = anchor.anchor_size(position, galley.size() + vec2(32.0, 16.0));
            theme::draw_parchment(&painter, background);
            painter.galley(background.center() - galley.size() / 2.0, galley, INK);
            position.y = background.bottom() + 6.0;
        }
    }
}
