//! Key caps that display a control: square for the keyboard and mouse, round for a gamepad.

use black_eye_core::Localization;
use black_eye_core::input::{Control, PadButton};
use egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};

use super::theme::{self, BRASS, DARK_WOOD, INK, PARCHMENT};
use crate::controls::{Bindings, Button, Device};

const FONT_SIZE: f32 = 12.0;
const GAP: f32 = 6.0;

/// Returns the localized name of `control`, or else its key code without the prefix.
pub fn format_control_name(control: Control, text: &Localization) -> String {
    let default_name = match control {
        Control::Key(key) => {
            format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").to_owned()
        }
        Control::Mouse(button) => format!("mouse-{button:?}"),
        Control::Pad(button) => format!("pad-{button}"),
        Control::Chord(button) => {
            return [PadButton::Select, button]
                .map(|it| format_control_name(Control::Pad(it), text))
                .join(" + ");
        }
        Control::Stick(stick, direction) => format!("stick-{stick}-{direction}"),
    };
    text.try_get(&format!("key-{}", default_name.to_lowercase())).unwrap_or(default_name)
}

pub(super) struct KeyCap {
    /// Empty if the button is unbound on the device. The cap then has zero width.
    name: String,
    device: Device,
}

impl KeyCap {
    pub(super) const HEIGHT: f32 = 20.0;

    /// `Forward` represents all four movement buttons, and `LookUp` all four look buttons.
    pub(super) fn from_button(button: Button, text: &Localization, bindings: &Bindings) -> Self {
        let direction_group = [Button::MOVEMENT, Button::LOOK]
            .into_iter()
            .find(|direction_group| direction_group[0] == button);
        let buttons = direction_group.map_or_else(|| vec![button], Vec::from);
        let controls =
            Vec::from_iter(buttons.into_iter().filter_map(|it| bindings.find_hint_control(it)));
        let name = match controls[..] {
            [Control::Stick(stick, _), _, _, _]
                if controls
                    .iter()
                    .all(|&it| matches!(it, Control::Stick(same, _) if same == stick)) =>
            {
                text.get(&format!("key-stick-{stick}").to_lowercase())
            }
            _ => Vec::from_iter(controls.iter().map(|&it| format_control_name(it, text))).join(" "),
        };
        Self { name, device: bindings.hint_context.1 }
    }

    pub(super) fn measure_width(&self, painter: &Painter) -> f32 {
        if self.name.is_empty() {
            return 0.0;
        }
        (theme::measure_text_width(painter, &self.name, theme::bold_font(FONT_SIZE)) + 2.0 * GAP)
            .max(Self::HEIGHT)
    }

    pub(super) fn draw(&self, painter: &Painter, left: Pos2) -> Rect {
        let rect =
            Align2::LEFT_CENTER.anchor_size(left, vec2(self.measure_width(painter), Self::HEIGHT));
        let (rounding, fill) = match self.device {
            Device::Keys => (4.0, BRASS),
            Device::Pad => (Self::HEIGHT / 2.0, PARCHMENT),
        };
        if !self.name.is_empty() {
            painter.rect(rect, rounding, fill, Stroke::new(1.0, DARK_WOOD), StrokeKind::Inside);
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                &self.name,
                theme::bold_font(FONT_SIZE),
                INK,
            );
        }
        rect
    }
}

/// Draws the control bound to `button` on the active device.
pub fn draw_key_cap(
    painter: &Painter,
    center: Pos2,
    button: Button,
    text: &Localization,
    bindings: &Bindings,
) {
    draw_row(painter, center, &[KeyCap::from_button(button, text, bindings)]);
}

pub fn draw_key_caps(painter: &Painter, center: Pos2, controls: &[Control], text: &Localization) {
    let cap = |&control| KeyCap {
        name: format_control_name(control, text),
        device: Device::from_control(control),
    };
    draw_row(painter, center, &Vec::from_iter(controls.iter().map(cap)));
}

fn draw_row(painter: &Painter, center: Pos2, caps: &[KeyCap]) {
    let width = caps.iter().map(|cap| cap.measure_width(painter) + GAP).sum::<f32>() - GAP;
    let mut left = center - vec2(width / 2.0, 0.0);
    for cap in caps {
        left.x = cap.draw(painter, left).right() + GAP;
    }
}
