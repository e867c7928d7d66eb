//! Draws the controls tab: one line per button, and one column per device.

use black_eye_common::controls::{Button, Device};
use black_eye_common::services::Services;
use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, DULL_BRASS, LIGHT_WOOD, PARCHMENT};
use black_eye_common::ui::{self, PointerResult};
use egui::{Rect, Sense, Ui, vec2};

use super::RebindingTab;
use crate::settings::rows::{self, GAP, SettingsRow};

const ROW_HEIGHT: f32 = 36.0;
const LINE_HEIGHT: f32 = 28.0;
const VISIBLE_LINE_COUNT: usize = 11;
/// Horizontal extent of each [`Device`]'s cell, as fractions of the line's width.
const COLUMNS: [(f32, f32); 2] = [(0.36, 0.72), (0.725, 1.0)];
const SCROLL_BAR_WIDTH: f32 = 14.0;

fn get_cell_rect(line: Rect, device: Device) -> Rect {
    let (left, right) = COLUMNS[device as usize];
    Rect::from_two_pos(line.lerp_inside(vec2(left, 0.0)), line.lerp_inside(vec2(right, 1.0)))
}

impl RebindingTab {
    pub(in crate::settings) fn draw(
        &mut self,
        ui: &Ui,
        page: Rect,
        cursor: Option<usize>,
        services: &Services,
    ) -> Option<PointerResult> {
        let (text, buttons) = (&services.text, self.list_buttons(&services.bindings));
        let create_row =
            |rect, index| SettingsRow { rect, index, is_selected: cursor == Some(index) };
        let context_name = text.get(&format!("layout-{}", self.input_context));
        let mut pointer_result = create_row(page.with_max_y(page.top() + ROW_HEIGHT), 0)
            .draw_selector(ui, &text.get("rebind-layout"), &context_name);
        let reset = create_row(page.with_min_y(page.bottom() - ROW_HEIGHT), buttons.len() + 1);
        pointer_result = pointer_result.or(reset.draw_button(ui, &text.get("rebind-reset")));

        let line = |line_index: usize| {
            let corner = page.min + vec2(0.0, ROW_HEIGHT + line_index as f32 * LINE_HEIGHT);
            Rect::from_min_size(corner, vec2(page.width() - SCROLL_BAR_WIDTH - GAP, LINE_HEIGHT))
        };
        for device in Device::ALL {
            rows::draw_centered_text(
                ui.painter(),
                get_cell_rect(line(0), device),
                &text.get(&format!("device-{device}")),
                15.0,
                BRASS,
            );
        }
        let bar = line(1)
            .union(line(VISIBLE_LINE_COUNT))
            .with_max_x(page.right())
            .with_min_x(page.right() - SCROLL_BAR_WIDTH);
        self.update_scroll(ui, bar, buttons.len(), cursor);
        for (line_index, &button) in
            buttons.iter().enumerate().skip(self.first_visible_index).take(VISIBLE_LINE_COUNT)
        {
            let row = create_row(
                line(1 + line_index - self.first_visible_index).shrink2(vec2(0.0, 1.0)),
                line_index + 1,
            );
            pointer_result = pointer_result.or(self.draw_line(ui, row, button, services));
        }
        pointer_result
    }

    /// Scrolls by the cursor, the wheel or the scroll bar, and draws the scroll bar.
    fn update_scroll(&mut self, ui: &Ui, bar: Rect, button_count: usize, cursor: Option<usize>) {
        if std::mem::replace(&mut self.last_scrolled_to_row, cursor) != cursor
            && let Some(button_index) = cursor.and_then(|index| index.checked_sub(1))
        {
            self.first_visible_index = self
                .first_visible_index
                .clamp((button_index + 1).saturating_sub(VISIBLE_LINE_COUNT), button_index);
        }
        self.scroll_remainder -= ui.input(|input| input.smooth_scroll_delta.y);
        self.first_visible_index = self
            .first_visible_index
            .saturating_add_signed((self.scroll_remainder / LINE_HEIGHT) as isize);
        self.scroll_remainder %= LINE_HEIGHT;
        let response = ui.interact(bar, ui.scope_id().with("bar"), Sense::CLICK | Sense::DRAG);
        if let Some(pointer) = response.interact_pointer_pos() {
            let center_index = (pointer.y - bar.top()) / bar.height() * button_count as f32;
            self.first_visible_index =
                (center_index as usize).saturating_sub(VISIBLE_LINE_COUNT / 2);
        }
        self.first_visible_index =
            self.first_visible_index.min(button_count.saturating_sub(VISIBLE_LINE_COUNT));
        if button_count > VISIBLE_LINE_COUNT {
            let at = |x_fraction, button_index: usize| {
                bar.lerp_inside(vec2(x_fraction, button_index as f32 / button_count as f32))
            };
            ui.painter().rect_filled(bar, 5, DARK_WOOD);
            let thumb = Rect::from_two_pos(
                at(0.0, self.first_visible_index),
                at(1.0, self.first_visible_index + VISIBLE_LINE_COUNT),
            );
            ui.painter().rect_filled(thumb.shrink(2.0), 4, DULL_BRASS);
        }
    }

    fn draw_line(
        &mut self,
        ui: &Ui,
        row: SettingsRow,
        button: Button,
        services: &Services,
    ) -> Option<PointerResult> {
        let (painter, text, line, mut pointer_result) =
            (ui.painter(), &services.text, row.rect, None);
        painter.rect_filled(
            line,
            4,
            DARK_WOOD.gamma_multiply(if row.is_selected { 1.0 } else { 0.55 }),
        );
        let (label, max_width) =
            (self.format_label(button, text), COLUMNS[0].0 * line.width() - 24.0);
        let color = if row.is_selected { BRASS } else { PARCHMENT };
        theme::draw_label(
            painter,
            line.left_center() + vec2(18.0, 0.0),
            max_width,
            &label,
            theme::bold_font(16.0),
            color,
        );
        for device in Device::ALL {
            let cell = get_cell_rect(line, device);
            if row.is_selected && device == self.device {
                theme::draw_plate(painter, cell, LIGHT_WOOD, true);
            }
            let controls = Vec::from_iter(
                services.bindings.keymap(self.input_context).controls_on(button, device),
            );
            if controls.is_empty() {
                rows::draw_centered_text(painter, cell, "—", 15.0, DULL_BRASS);
            }
            ui::draw_key_caps(painter, cell.center(), &controls, text);
            let id = ui.scope_id().with(("cell", row.index, device as usize));
            if let Some(found) =
                PointerResult::from_response(ui, ui.interact(cell, id, Sense::CLICK), row.index)
            {
                (self.device, pointer_result) = (device, Some(found));
            }
        }
        pointer_result
    }
}
