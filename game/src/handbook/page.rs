//! Lays out and draws handbook blocks from top to bottom.

use std::f32::consts::FRAC_PI_3;

use black_eye_common::handbook::{Block, Cell, Entry, HexDiagram};
use black_eye_common::services::Services;
use black_eye_common::ui::RichText;
use black_eye_common::ui::theme::{self, AMBER, INK};
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

/// `HEADING_COLOR` is for headings, and `FADED_INK` for notes.
pub(super) const HEADING_COLOR: Color32 = Color32::from_rgb(140, 36, 24);
const FADED_INK: Color32 = Color32::from_rgb(116, 84, 54);
const ROW_HEIGHT: f32 = 32.0;
const GAP: f32 = 10.0;
/// Distance between hex centers in a diagram.
const HEX_SPACING: f32 = 23.0;

pub(super) struct PageWriter<'a> {
    pub painter: &'a Painter,
    pub services: &'a Services,
    /// The top-left corner of the next line.
    pub cursor: Pos2,
    pub width: f32,
}

impl PageWriter<'_> {
    pub(super) fn draw_block(&mut self, block: &Block) {
        match block {
            Block::Paragraph(markup) => self.draw_rich_text(markup, 18.0),
            Block::Entry(entry) => self.draw_entry(entry),
            Block::Table(rows) => self.draw_table(rows),
            Block::Diagrams(diagrams) => self.draw_diagrams(diagrams),
        }
        self.cursor.y += GAP;
    }

    fn draw_rich_text(&mut self, markup: &str, size: f32) {
        let layout = RichText::lay_out(self.painter, markup, size, self.width, self.services);
        layout.draw(self.painter, self.cursor);
        self.cursor.y += layout.size().y;
    }

    fn draw_rule(&self, opacity: f32) {
        let span = self.cursor.x..=self.cursor.x + self.width;
        self.painter.hline(span, self.cursor.y, (1.0, INK.gamma_multiply(opacity)));
    }

    fn draw_entry(&mut self, entry: &Entry) {
        self.draw_rule(0.25);
        let (painter, left) = (self.painter, self.cursor + vec2(0.0, ROW_HEIGHT / 2.0 + 2.0));
        let right = left + vec2(self.width, 0.0);
        let detail =
            painter.text(right, Align2::RIGHT_CENTER, &entry.detail, theme::bold_font(15.0), INK);
        let max_width = detail.left() - left.x - GAP;
        theme::draw_label(
            painter,
            left,
            max_width,
            &entry.name,
            theme::bold_font(17.0),
            HEADING_COLOR,
        );
        self.cursor.y += ROW_HEIGHT;
        for fact in entry.facts.iter() {
            self.draw_rich_text(fact, 15.0);
        }
        if let Some(note) = &entry.note {
            let layout =
                painter.layout(note.clone(), theme::regular_font(14.0), FADED_INK, self.width);
            let height = layout.size().y;
            painter.galley(self.cursor, layout, FADED_INK);
            self.cursor.y += height;
        }
    }

    /// Column widths are proportional to their widest cell, and scaled to fill the page.
    fn draw_table(&mut self, rows: &[Vec<Cell>]) {
        const FONT_SIZE: f32 = 15.0;

        let painter = self.painter;
        let measure_column = |column: usize| {
            let cells = rows.iter().filter_map(|row| row.get(column));
            let widths = cells.map(|cell| {
                theme::measure_text_width(painter, &cell.text, theme::bold_font(FONT_SIZE))
            });
            widths.fold(0.0, f32::max) + 2.0 * GAP
        };
        let widths = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).map(measure_column));
        let scale = self.width / widths.iter().sum::<f32>();
        let size = FONT_SIZE * scale.min(1.0);
        for (row_index, row) in rows.iter().enumerate() {
            let mut left = self.cursor + vec2(0.0, ROW_HEIGHT / 2.0);
            for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
                let (anchor, position) = match column {
                    0 => (Align2::LEFT_CENTER, left),
                    _ => (Align2::CENTER_CENTER, left + vec2(width * scale / 2.0, 0.0)),
                };
                let font =
                    if row_index.min(column) == 0 { theme::bold_font } else { theme::regular_font };
                match cell.tint {
                    Some(tint) => {
                        theme::draw_chip(painter, anchor, position, &cell.text, size, tint)
                    }
                    None => painter.text(position, anchor, &cell.text, font(size), INK),
                };
                left.x += width * scale;
            }
            self.cursor.y += ROW_HEIGHT;
            self.draw_rule(if row_index == 0 { 0.8 } else { 0.2 });
        }
        self.cursor.y += GAP / 2.0;
    }

    fn draw_diagrams(&mut self, diagrams: &[HexDiagram]) {
        let centers = diagrams.iter().flat_map(|diagram| &diagram.hexes).map(|hex| hex.0.to_pos2());
        let height = (Rect::from_points(&Vec::from_iter(centers)).height() + 1.4) * HEX_SPACING;
        let column_width = self.width / diagrams.len() as f32;
        for (column, diagram) in diagrams.iter().enumerate() {
            let diagram_center =
                self.cursor + vec2((column as f32 + 0.5) * column_width, height / 2.0);
            for &(center, is_shaded, symbol) in &diagram.hexes {
                self.draw_hex(diagram_center + center * HEX_SPACING, is_shaded, symbol);
            }
            let font = theme::fit_font(
                self.painter,
                &diagram.caption,
                theme::bold_font(14.0),
                column_width,
            );
            let caption_position = pos2(diagram_center.x, self.cursor.y + height);
            self.painter.text(caption_position, Align2::CENTER_TOP, &diagram.caption, font, INK);
        }
        self.cursor.y += height + 2.0 * GAP;
    }

    fn draw_hex(&self, center: Pos2, is_shaded: bool, symbol: &str) {
        let radius = HEX_SPACING / 3_f32.sqrt() - 1.0;
        let corner = |corner_index: u8| {
            center + Vec2::angled((f32::from(corner_index) + 0.5) * FRAC_PI_3) * radius
        };
        let (fill, edge) = match is_shaded {
            true => (AMBER, Stroke::new(1.5, INK)),
            false => (Color32::TRANSPARENT, Stroke::new(1.0, INK.gamma_multiply(0.3))),
        };
        self.painter.add(Shape::convex_polygon((0..6).map(corner).collect(), fill, edge));
        self.painter.text(center, Align2::CENTER_CENTER, symbol, theme::bold_font(14.0), INK);
    }
}
