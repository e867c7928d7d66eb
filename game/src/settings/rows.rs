//! The row widgets of the settings screens.

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, LIGHT_WOOD, PARCHMENT};
use black_eye_common::ui::{CURSOR_SOUND, PointerResult};
use black_eye_core::audio::PlaybackParams;
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::setting::Setting;

pub(super) const ROW_HEIGHT: f32 = 44.0;
pub(super) const GAP: f32 = 7.0;
const INDENT: f32 = 18.0;
/// Width of a selector's value, including its arrows.
const VALUE_WIDTH: f32 = 330.0;
/// Drivers give adapters long names.
const ADAPTER_VALUE_WIDTH: f32 = 580.0;
const ARROW_WIDTH: f32 = 34.0;
const NUMBER_WIDTH: f32 = 62.0;

pub(super) fn draw_centered_text(
    painter: &Painter,
    rect: Rect,
    label_text: &str,
    size: f32,
    color: Color32,
) {
    let font = theme::fit_font(painter, label_text, theme::bold_font(size), rect.width() - 12.0);
    painter.text(rect.center(), Align2::CENTER_CENTER, label_text, font, color);
}

/// A selectable row. `index` is its cursor position.
#[derive(Clone, Copy)]
pub(super) struct SettingsRow {
    pub rect: Rect,
    pub index: usize,
    pub is_selected: bool,
}

impl SettingsRow {
    fn draw(self, ui: &Ui) -> Option<PointerResult> {
        let fill = if self.is_selected { LIGHT_WOOD } else { DARK_WOOD };
        theme::draw_plate(ui.painter(), self.rect, fill, self.is_selected);
        let id = ui.scope_id().with(("plank", self.index));
        PointerResult::from_response(ui, ui.interact(self.rect, id, Sense::CLICK), self.index)
    }

    pub(super) fn draw_button(self, ui: &Ui, label: &str) -> Option<PointerResult> {
        let pointer_result = self.draw(ui);
        draw_centered_text(ui.painter(), self.rect, label, 19.0, PARCHMENT);
        pointer_result
    }

    /// Returns the area between the arrows.
    fn value_rect(self, width: f32) -> Rect {
        self.rect.with_min_x(self.rect.right() - width).shrink2(vec2(ARROW_WIDTH + 6.0, 0.0))
    }

    /// A click maps to `Left` or `Right`.
    pub(super) fn draw_selector(
        self,
        ui: &Ui,
        label: &str,
        value_text: &str,
    ) -> Option<PointerResult> {
        self.draw_selector_with_width(ui, label, value_text, VALUE_WIDTH)
    }

    fn draw_selector_with_width(
        self,
        ui: &Ui,
        label: &str,
        value_text: &str,
        value_width: f32,
    ) -> Option<PointerResult> {
        let (pointer_result, painter, value) =
            (self.draw(ui), ui.painter(), self.value_rect(value_width));
        let left = self.rect.left_center() + vec2(INDENT, 0.0);
        let max_width = value.left() - ARROW_WIDTH - left.x;
        theme::draw_label(painter, left, max_width, label, theme::bold_font(18.0), PARCHMENT);
        draw_centered_text(painter, value, value_text, 18.0, PARCHMENT);
        for (edge, side, arrow) in
            [(value.left_center(), -0.5, "◀"), (value.right_center(), 0.5, "▶")]
        {
            let position = edge + vec2(side * ARROW_WIDTH, 0.0);
            painter.text(position, Align2::CENTER_CENTER, arrow, theme::bold_font(16.0), BRASS);
        }
        let back = value.left() - ARROW_WIDTH..value.left() + ARROW_WIDTH;
        let is_back = ui.input(|it| it.pointer.latest_pos()).is_some_and(|it| back.contains(&it.x));
        let button = if is_back { Button::Left } else { Button::Right };
        pointer_result.map(|it| PointerResult { press: it.press.map(|_| button), ..it })
    }

    /// A numeric setting is drawn as a draggable slider.
    pub(super) fn draw_setting(
        self,
        ui: &Ui,
        setting: Setting,
        services: &mut Services,
    ) -> Option<PointerResult> {
        let (text, settings) = (&services.text, services.settings);
        let (label, value_text) =
            (text.get(&format!("setting-{setting}")), setting.format_value(settings, text));
        let Some((number, range)) = setting.as_slider(settings) else {
            let width = if setting == Setting::Adapter { ADAPTER_VALUE_WIDTH } else { VALUE_WIDTH };
            return self.draw_selector_with_width(ui, &label, &value_text, width);
        };
        let pointer_result = self.draw_selector(ui, &label, "");
        let value = self.value_rect(VALUE_WIDTH);
        let (slider, number_rect) = value.split_left_right_at_x(value.right() - NUMBER_WIDTH);
        draw_centered_text(ui.painter(), number_rect, &value_text, 18.0, PARCHMENT);
        let track = Rect::from_center_size(slider.center(), vec2(slider.width() - 20.0, 8.0));
        draw_slider(ui.painter(), track, (number - range.min) / (range.max - range.min));

        let id = ui.scope_id().with(("rail", self.index));
        let response = ui.interact(slider, id, Sense::CLICK | Sense::DRAG);
        // The UI scale applies on release, because changing it would move the slider during the
        // drag.
        let should_apply =
            setting != Setting::UiScale || response.clicked() || response.drag_stopped();
        if let Some(Pos2 { x, .. }) = response.interact_pointer_pos().filter(|_| should_apply) {
            setting.set_fraction((x - track.left()) / track.width(), &mut services.settings);
            if services.settings != settings {
                services.audio.play(CURSOR_SOUND, PlaybackParams::DEFAULT);
            }
        }
        pointer_result.or(PointerResult::from_response(ui, response, self.index)
            .map(|it| PointerResult { press: None, ..it }))
    }
}

fn draw_slider(painter: &Painter, track: Rect, fraction: f32) {
    theme::draw_gauge(painter, track, theme::AMBER, fraction, 0.0);
    let knob = pos2(track.left() + fraction * track.width(), track.center().y);
    painter.circle(knob, 9.0, BRASS, Stroke::new(1.5, DARK_WOOD));
}

/// Returns the step by which `button` adjusts a value.
pub(super) fn get_adjustment_step(button: Button) -> Option<isize> {
    match button {
        Button::Left => Some(-1),
        Button::Right | Button::Confirm => Some(1),
        _ => None,
    }
}
