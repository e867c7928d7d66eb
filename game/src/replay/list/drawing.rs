//! Draws the replay list and handles its mouse input.

use black_eye_common::session::get_fight_symbol;
use black_eye_common::ui::PointerResult;
use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, INK, LIGHT_WOOD, PARCHMENT, WOOD};
use black_eye_core::Localization;
use egui::{Align2, Color32, Painter, Rect, Sense, Ui, pos2, vec2};

use super::{ReplayList, ReplayListCommand};
use crate::replay::formatting::format_duration;
use crate::replay::store::{MAX_UNNAMED_REPLAYS, ReplayEntry};

const PADDING: f32 = 26.0;
const GAP: f32 = 9.0;
const HEADING_HEIGHT: f32 = 92.0;
const ROWS_PER_PAGE: usize = 10;
const ROW_SPACING: f32 = 38.0;
const NOTE_HEIGHT: f32 = 58.0;
const BUTTON_HEIGHT: f32 = 42.0;

impl ReplayList {
    /// Returns the clicked command.
    pub(super) fn draw_list(&mut self, ui: &Ui, text: &Localization) -> Option<ReplayListCommand> {
        let rows_height = ROWS_PER_PAGE as f32 * ROW_SPACING;
        let height =
            HEADING_HEIGHT + rows_height + NOTE_HEIGHT + 2.0 * GAP + BUTTON_HEIGHT + PADDING;
        let (painter, note) =
            (ui.painter(), text.format_with_arg("replay-keeping", "count", MAX_UNNAMED_REPLAYS));
        let inner = draw_dialog_frame(ui, vec2(880.0, height), &text.get("menu-Replays"), &note);
        let rows = inner.with_max_y(inner.top() + rows_height);
        let row_command = self.draw_rows(ui, rows, text);
        self.draw_page_selector(ui, rows);

        let note_rect = Rect::from_min_size(
            rows.left_bottom() + vec2(0.0, GAP / 2.0),
            vec2(rows.width(), NOTE_HEIGHT),
        );
        theme::draw_parchment(painter, note_rect);
        let label_text = painter.layout(
            self.format_note(text),
            theme::regular_font(16.0),
            INK,
            note_rect.width() - 32.0,
        );
        let position = note_rect.left_center() + vec2(16.0, -label_text.size().y / 2.0);
        painter.with_clip_rect(note_rect).galley(position, label_text, INK);
        self.draw_command_buttons(ui, inner, text).or(row_command)
    }

    fn format_note(&self, text: &Localization) -> String {
        match (self.error_id, self.entries.get(self.cursor).map(|entry| &entry.header)) {
            (Some(error_id), _) => text.get(error_id),
            (_, None) => text.get("replay-none-note"),
            (_, Some(Err(error))) => text.get(&format!("replay-{}-note", error.message_key())),
            (_, Some(Ok(header))) => {
                header.result_text.clone().unwrap_or_else(|| header.format_outcome(text))
            }
        }
    }

    /// The first click selects a row, and a second click opens it.
    fn draw_rows(&mut self, ui: &Ui, area: Rect, text: &Localization) -> Option<ReplayListCommand> {
        let Some(last_index) = self.entries.len().checked_sub(1) else {
            let (label_text, font) = (text.get("replay-none"), theme::bold_font(20.0));
            ui.painter().text(area.center(), Align2::CENTER_CENTER, label_text, font, PARCHMENT);
            return None;
        };
        self.scroll_remainder -= ui.input(|input| input.smooth_scroll_delta.y);
        let rows = (self.scroll_remainder / ROW_SPACING) as isize;
        if rows != 0 {
            self.scroll_remainder %= ROW_SPACING;
            self.select(self.cursor.saturating_add_signed(rows).min(last_index));
        }
        let mut clicked = None;
        let page = self
            .entries
            .iter()
            .enumerate()
            .skip(self.cursor / ROWS_PER_PAGE * ROWS_PER_PAGE)
            .take(ROWS_PER_PAGE);
        for (index, entry) in page {
            let corner = area.min + vec2(0.0, (index % ROWS_PER_PAGE) as f32 * ROW_SPACING);
            let rect = Rect::from_min_size(corner, vec2(area.width(), ROW_SPACING - 4.0));
            let response = ui.interact(rect, ui.scope_id().with(("replay", index)), Sense::CLICK);
            let is_selected = index == self.cursor;
            let fill = if is_selected || response.hovered() { LIGHT_WOOD } else { DARK_WOOD };
            theme::draw_plate(ui.painter(), rect, fill, is_selected);
            draw_entry(ui.painter(), rect, entry, text);
            clicked = clicked.or(response.clicked().then_some(index));
        }
        let index = clicked?;
        let is_already_selected = index == self.cursor && self.entries[index].header.is_ok();
        self.select(index);
        is_already_selected.then_some(ReplayListCommand::Watch)
    }

    /// Draws the page indicator. Clicking it goes to the next page.
    fn draw_page_selector(&mut self, ui: &Ui, rows: Rect) {
        let (page, page_count) =
            (self.cursor / ROWS_PER_PAGE, self.entries.len().div_ceil(ROWS_PER_PAGE));
        if page_count > 1 {
            let (position, label_text) =
                (rows.right_top() - vec2(0.0, 56.0), format!("{} / {page_count} ▸", page + 1));
            let chip = theme::draw_chip(
                ui.painter(),
                Align2::RIGHT_CENTER,
                position,
                &label_text,
                18.0,
                LIGHT_WOOD,
            );
            if ui.interact(chip, ui.scope_id().with("page"), Sense::CLICK).clicked() {
                self.select((page + 1) % page_count * ROWS_PER_PAGE);
            }
        }
    }

    /// Asks for confirmation before deleting the selected replay.
    pub(super) fn draw_delete_confirmation(
        &mut self,
        ui: &Ui,
        text: &Localization,
    ) -> Option<ReplayListCommand> {
        let note = text.format_with_arg(
            "replay-deleting-note",
            "name",
            self.entries[self.cursor].format_title(text),
        );
        let size = vec2(620.0, HEADING_HEIGHT + GAP + BUTTON_HEIGHT + PADDING);
        self.draw_command_buttons(
            ui,
            draw_dialog_frame(ui, size, &text.get("replay-deleting"), &note),
            text,
        )
    }

    /// Draws the buttons along the bottom of `area`.
    fn draw_command_buttons(
        &mut self,
        ui: &Ui,
        area: Rect,
        text: &Localization,
    ) -> Option<ReplayListCommand> {
        let (painter, commands, mut clicked) = (ui.painter(), self.available_commands(), None);
        let spacing = (area.width() + GAP) / commands.len() as f32;
        for (index, &command) in commands.iter().enumerate() {
            let corner = area.left_bottom() + vec2(index as f32 * spacing, -BUTTON_HEIGHT);
            let rect = Rect::from_min_size(corner, vec2(spacing - GAP, BUTTON_HEIGHT));
            let response = ui.interact(rect, ui.scope_id().with(command), Sense::CLICK);
            if let Some(pointer_result) = PointerResult::from_response(ui, response, index) {
                (self.command_index, clicked) = (index, pointer_result.press.map(|_| command));
            }
            let is_selected = index == self.command_index;
            theme::draw_plate(
                painter,
                rect,
                if is_selected { LIGHT_WOOD } else { DARK_WOOD },
                is_selected,
            );
            let label = text.get(&format!("replay-{command}"));
            let font =
                theme::fit_font(painter, &label, theme::bold_font(20.0), rect.width() - 16.0);
            painter.text(rect.center(), Align2::CENTER_CENTER, label, font, PARCHMENT);
        }
        clicked
    }
}

/// Draws a centered panel and returns the content area below its heading.
fn draw_dialog_frame(ui: &Ui, size: egui::Vec2, heading: &str, note: &str) -> Rect {
    let (painter, panel) = (ui.painter(), Rect::from_center_size(ui.max_rect().center(), size));
    painter.rect_filled(ui.max_rect(), 0, Color32::from_black_alpha(90));
    theme::draw_panel(painter, panel, WOOD);
    let (top, inner) = (panel.center_top(), panel.shrink(PADDING));
    theme::draw_outlined_text(
        painter,
        top + vec2(0.0, 36.0),
        Align2::CENTER_CENTER,
        heading,
        theme::bold_font(32.0),
        BRASS,
    );
    let font = theme::fit_font(painter, note, theme::regular_font(17.0), inner.width());
    painter.text(top + vec2(0.0, 70.0), Align2::CENTER_CENTER, note, font, PARCHMENT);
    inner.with_min_y(panel.top() + HEADING_HEIGHT)
}

fn draw_entry(painter: &Painter, row: Rect, entry: &ReplayEntry, text: &Localization) {
    let position_at = |x_offset: f32| pos2(row.left() + x_offset, row.center().y);
    let (font, mut title) = (theme::regular_font(17.0), entry.format_title(text));
    let (symbol, color) = match &entry.header {
        Ok(header) => {
            theme::draw_label(
                painter,
                position_at(400.0),
                140.0,
                &header.format_outcome(text),
                font.clone(),
                PARCHMENT,
            );
            for (x_offset, label_text) in [
                (600.0, format_duration(header.ticks)),
                (row.width() - 14.0, header.format_date(text)),
            ] {
                painter.text(
                    position_at(x_offset),
                    Align2::RIGHT_CENTER,
                    label_text,
                    font.clone(),
                    PARCHMENT,
                );
            }
            title += if header.name.is_some() { " ★" } else { "" };
            (get_fight_symbol(header.kind), PARCHMENT)
        }
        Err(error) => {
            theme::draw_label(
                painter,
                position_at(400.0),
                400.0,
                &text.get(&format!("replay-{}", error.message_key())),
                font,
                BRASS,
            );
            ("⚠", PARCHMENT.gamma_multiply(0.6))
        }
    };
    painter.text(
        position_at(24.0),
        Align2::CENTER_CENTER,
        symbol,
        theme::regular_font(22.0),
        BRASS,
    );
    let painter = painter.with_clip_rect(row.with_max_x(position_at(392.0).x));
    theme::draw_label(&painter, position_at(48.0), 336.0, &title, theme::bold_font(18.0), color);
}
