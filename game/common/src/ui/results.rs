//! The two tables shown at the end of a fight, such as the score and the bill.

use egui::{Align2, Painter, Pos2, Rect, Stroke, pos2, vec2};

use super::theme::{self, INK};

const PADDING: egui::Vec2 = vec2(22.0, 12.0);
const ROW_HEIGHT: f32 = 23.0;

/// Each row is a label and a formatted value.
#[derive(Debug, Default, PartialEq)]
pub struct ResultsTable {
    pub title: String,
    pub rows: Vec<(String, String)>,
    /// Rows below the separator.
    pub totals: Vec<(String, String)>,
}

pub struct Results {
    pub heading: String,
    pub note: String,
    pub tables: [ResultsTable; 2],
}

impl Results {
    pub fn height(&self) -> f32 {
        self.tables.iter().map(ResultsTable::height).fold(0.0, f32::max)
    }

    pub fn draw(&self, painter: &Painter, area: Rect) {
        /// Horizontal distance between the tables.
        const GAP: f32 = 14.0;

        let (left, right) = area.split_left_right_at_fraction(0.45);
        self.tables[0].draw(painter, left.with_max_x(left.right() - GAP));
        self.tables[1].draw(painter, right);
    }
}

impl ResultsTable {
    pub fn height(&self) -> f32 {
        (1 + self.rows.len() + self.totals.len()) as f32 * ROW_HEIGHT + 2.0 * PADDING.y
    }

    pub fn draw(&self, painter: &Painter, bounds: Rect) {
        self.draw_scaled(painter, bounds, 1.0);
    }

    /// Draws at a reduced scale, for use during a fight. Returns the bounds.
    pub fn draw_small(
        &self,
        painter: &Painter,
        anchor: Align2,
        position: Pos2,
        width: f32,
    ) -> Rect {
        const SCALE: f32 = 0.8125;

        let bounds = anchor.anchor_size(position, vec2(width, SCALE * self.height()));
        self.draw_scaled(painter, bounds, SCALE);
        bounds
    }

    fn draw_scaled(&self, painter: &Painter, bounds: Rect, scale: f32) {
        let Self { title, rows, totals } = self;
        let (inner, row_height, size) =
            (bounds.shrink2(PADDING * scale), ROW_HEIGHT * scale, 16.0 * scale);
        theme::draw_parchment(painter, bounds);
        painter.text(
            inner.center_top(),
            Align2::CENTER_TOP,
            title,
            theme::bold_font(size + 1.0),
            INK,
        );
        let separator_y = inner.bottom() - totals.len() as f32 * row_height;
        if !totals.is_empty() {
            painter.hline(inner.x_range(), separator_y, Stroke::new(1.0, INK));
        }
        for (rows, top, font) in [
            (rows, inner.top() + row_height, theme::regular_font(size)),
            (totals, separator_y + 2.0, theme::bold_font(size)),
        ] {
            for (index, (label, value)) in rows.iter().enumerate() {
                let center_y = top + (index as f32 + 0.5) * row_height;
                let value = painter.text(
                    pos2(inner.right(), center_y),
                    Align2::RIGHT_CENTER,
                    value,
                    theme::bold_font(size),
                    INK,
                );
                let font = theme::fit_font(
                    painter,
                    label,
                    font.clone(),
                    value.left() - inner.left() - 4.0,
                );
                painter.text(pos2(inner.left(), center_y), Align2::LEFT_CENTER, label, font, INK);
            }
        }
    }
}
