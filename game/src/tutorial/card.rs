//! Draws the card that shows a tutorial lesson or advice.

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::ui::theme::{self, BRASS, GREEN, MARGIN, PARCHMENT, WOOD};
use black_eye_common::ui::{RichText, draw_key_row};
use egui::{Align2, Painter, Rect, Stroke, Ui, pos2, vec2};

use super::config::CardPlacement;

const BORDER_WIDTH: f32 = 9.0;
const PADDING: egui::Vec2 = vec2(11.0, 7.0);
const HEADING_HEIGHT: f32 = 31.0;
const KEY_ROW_HEIGHT: f32 = 26.0;
/// At this width or more, the skip key fits in the heading.
const WIDE_LAYOUT_MIN_WIDTH: f32 = 500.0;
/// In the free space to the right of the results.
const ADVICE_PLACEMENT: CardPlacement = CardPlacement { across: 1.0, down: 0.5, width: 250.0 };

pub(super) struct LessonCard {
    /// Fluent id of the lesson's text.
    pub message_id: String,
    /// The 1-based lesson number, and the lesson count.
    pub progress: (usize, usize),
    pub is_done: bool,
    pub placement: CardPlacement,
}

impl LessonCard {
    /// Returns whether the skip key was clicked.
    pub(super) fn draw(&self, ui: &Ui, services: &Services) -> bool {
        let (painter, text, (number, count)) = (ui.painter(), &services.text, self.progress);
        let is_wide = self.placement.width >= WIDE_LAYOUT_MIN_WIDTH;
        let footer_height = if is_wide { 0.0 } else { KEY_ROW_HEIGHT };
        let panel =
            draw_card(ui, self.placement, &text.get(&self.message_id), footer_height, services);
        let right = panel.right_top() + vec2(-2.0 * BORDER_WIDTH, HEADING_HEIGHT / 2.0 + 1.0);
        let (progress, font) = (format!("{number}/{count}"), theme::bold_font(15.0));
        let progress = painter.text(right, Align2::RIGHT_CENTER, progress, font, PARCHMENT);
        let check_mark_position = progress.left_center() - vec2(26.0, 0.0);
        if self.is_done {
            draw_check_mark(painter, check_mark_position);
        }
        let keys_end = match is_wide {
            true => check_mark_position - vec2(34.0, 0.0),
            false => pos2(right.x - 2.0, panel.bottom() - (KEY_ROW_HEIGHT + BORDER_WIDTH) / 2.0),
        };
        let keys = [(Button::SkipLesson, text.get("lesson-skip"))];
        draw_key_row(ui, keys_end, &keys, text, &services.bindings).is_some()
    }
}

pub(crate) fn draw_advice(ui: &Ui, advice: &str, services: &Services) {
    draw_card(ui, ADVICE_PLACEMENT, advice, 0.0, services);
}

/// Returns the card's bounds, which include `footer_height` below the text.
fn draw_card(
    ui: &Ui,
    placement: CardPlacement,
    markup: &str,
    footer_height: f32,
    services: &Services,
) -> Rect {
    let (painter, screen, CardPlacement { across: x_fraction, down: y_fraction, width }) =
        (ui.painter(), ui.max_rect().shrink(MARGIN), placement);
    let layout = RichText::lay_out(
        painter,
        markup,
        16.0,
        width - 2.0 * (BORDER_WIDTH + PADDING.x),
        services,
    );
    let text_area_size = vec2(width - 2.0 * BORDER_WIDTH, layout.size().y + 2.0 * PADDING.y);
    let size = vec2(width, HEADING_HEIGHT + text_area_size.y + BORDER_WIDTH + footer_height);
    let corner = (screen.min + vec2(x_fraction, y_fraction) * (screen.size() - size)).round();
    let (panel, text_origin) =
        (Rect::from_min_size(corner, size), corner + vec2(BORDER_WIDTH, HEADING_HEIGHT));
    theme::draw_panel(painter, panel, WOOD);
    theme::draw_parchment(painter, Rect::from_min_size(text_origin, text_area_size));
    layout.draw(painter, text_origin + PADDING);
    let left = corner + vec2(2.0 * BORDER_WIDTH, HEADING_HEIGHT / 2.0 + 1.0);
    let name = services.text.get("name-barkeep");
    theme::draw_label(painter, left, width / 2.0, &name, theme::bold_font(16.0), BRASS);
    panel
}

fn draw_check_mark(painter: &Painter, center: egui::Pos2) {
    painter.circle(center, 18.0, GREEN, Stroke::new(2.0, BRASS));
    painter.text(center, Align2::CENTER_CENTER, "✔", theme::bold_font(24.0), PARCHMENT);
}
