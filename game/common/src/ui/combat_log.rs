//! The combat log.

use std::collections::VecDeque;

use egui::{Align2, Painter, Pos2, Rect, vec2};

use super::theme::{self, PARCHMENT, WOOD};

/// Lines that are retained, and shown while the log is expanded.
const EXPANDED_LINE_COUNT: usize = 16;
const COLLAPSED_LINE_COUNT: usize = 3;
const LINE_HEIGHT: f32 = 19.0;
const PADDING: egui::Vec2 = vec2(16.0, 10.0);

#[derive(Default)]
pub struct CombatLog(VecDeque<String>);

impl CombatLog {
    pub fn append(&mut self, lines: impl IntoIterator<Item = String>) {
        self.0.extend(lines);
        self.0.drain(..self.0.len().saturating_sub(EXPANDED_LINE_COUNT));
    }

    /// Returns the retained lines, oldest first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// `corner` is the top left.
    pub fn draw(&self, painter: &Painter, corner: Pos2, is_expanded: bool) {
        let font = theme::regular_font(15.0);
        let lines = self.0.range(
            self.0.len().saturating_sub(if is_expanded {
                EXPANDED_LINE_COUNT
            } else {
                COLLAPSED_LINE_COUNT
            })..,
        );
        if is_expanded {
            let width = lines
                .clone()
                .map(|line| theme::measure_text_width(painter, line, font.clone()))
                .fold(300.0, f32::max);
            theme::draw_panel(
                painter,
                Rect::from_min_size(
                    corner,
                    vec2(width, lines.len() as f32 * LINE_HEIGHT) + 2.0 * PADDING,
                ),
                WOOD,
            );
        }
        for (row, line) in lines.enumerate() {
            theme::draw_outlined_text(
                painter,
                corner + PADDING + vec2(0.0, row as f32 * LINE_HEIGHT),
                Align2::LEFT_TOP,
                line,
                font.clone(),
                PARCHMENT,
            );
        }
    }
}
