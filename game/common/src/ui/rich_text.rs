//! Rich text, in which `_these words_` are bold and `<Jab>` is the key cap bound to that button.

use std::sync::Arc;

use egui::text::{CCursor, LayoutJob};
use egui::{FontId, Galley, Painter, Pos2, TextFormat, Vec2, vec2};

use super::key_caps::KeyCap;
use super::theme::{self, INK};
use crate::services::Services;

/// Line height as a multiple of the font size.
const LINE_HEIGHT_FACTOR: f32 = 1.38;
/// Fraction of the line height that is above the center of the glyphs.
const TEXT_CENTER_FRACTION: f32 = 0.44;
const NO_BREAK_SPACE: &str = "\u{a0}";

pub struct RichText {
    galley: Arc<Galley>,
    /// Each key cap, with the character index of its placeholder spaces and their excess width in
    /// points.
    caps: Vec<(KeyCap, usize, f32)>,
}

impl RichText {
    pub fn lay_out(
        painter: &Painter,
        source: &str,
        size: f32,
        width: f32,
        services: &Services,
    ) -> Self {
        let (mut job, mut caps) = (LayoutJob::default(), Vec::new());
        job.wrap.max_width = width;
        let line_height = Some((size * LINE_HEIGHT_FACTOR).round());
        let format = |font: FontId| TextFormat { line_height, ..TextFormat::simple(font, INK) };
        for (piece_index, piece) in source.split(['<', '>']).enumerate() {
            if let Some(button) =
                (piece_index % 2 == 1).then(|| ron::from_str(piece).ok()).flatten()
            {
                let cap = KeyCap::from_button(button, &services.text, &services.bindings);
                let space_width =
                    theme::measure_text_width(painter, NO_BREAK_SPACE, theme::regular_font(size))
                        .max(1.0);
                let space_count = (cap.measure_width(painter) / space_width).ceil();
                let padding = space_count * space_width - cap.measure_width(painter);
                caps.push((cap, job.text.chars().count(), padding));
                job.append(
                    &NO_BREAK_SPACE.repeat(space_count as usize),
                    0.0,
                    format(theme::regular_font(size)),
                );
                continue;
            }
            for (span, create_font) in
                piece.split('_').zip([theme::regular_font, theme::bold_font].iter().cycle())
            {
                job.append(span, 0.0, format(create_font(size)));
            }
        }
        Self { galley: painter.layout_job(job), caps }
    }

    pub fn size(&self) -> Vec2 {
        self.galley.size()
    }

    /// `corner` is the top left.
    pub fn draw(&self, painter: &Painter, corner: Pos2) {
        painter.galley(corner, self.galley.clone(), INK);
        for (cap, char_index, padding) in &self.caps {
            let cursor = CCursor { prefer_next_row: true, ..CCursor::new(*char_index) };
            let gap = self.galley.pos_from_cursor(cursor).translate(corner.to_vec2());
            cap.draw(painter, gap.min + vec2(padding / 2.0, gap.height() * TEXT_CENTER_FRACTION));
        }
    }
}
