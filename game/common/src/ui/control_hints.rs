//! On-screen control hints.

use black_eye_core::Localization;
use egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::key_caps::KeyCap;
use super::theme::{self, BRASS, DARK_WOOD, MARGIN, PARCHMENT};
use crate::controls::{Bindings, Button};

/// The kind of item that the player holds, which changes the labels of some buttons.
#[derive(Clone, Copy)]
pub enum HeldItemKind {
    Empty,
    Armed,
    Firearm,
}

/// Returns a row of attacks and a row of other actions. Each label is the suffix of a Fluent id.
fn list_control_hints(held_item: HeldItemKind) -> [[(&'static str, Button); 5]; 2] {
    let [jab, hook, uppercut, grab] = match held_item {
        HeldItemKind::Empty => ["jab", "hook", "uppercut", "take"],
        HeldItemKind::Armed => ["thrust", "swing", "chop", "throw"],
        HeldItemKind::Firearm => ["fire", "swing", "chop", "throw"],
    };
    [
        [
            (jab, Button::Jab),
            (hook, Button::Hook),
            (uppercut, Button::Uppercut),
            ("kick", Button::Kick),
            ("shove", Button::Shove),
        ],
        [
            ("walk", Button::Forward),
            ("block", Button::Block),
            ("dodge", Button::Dodge),
            (grab, Button::Grab),
            ("pause", Button::Pause),
        ],
    ]
}

const GAP: f32 = 6.0;

/// Draws the brawl's controls panel in the bottom right corner.
pub fn draw_controls(ui: &Ui, held_item: HeldItemKind, text: &Localization, bindings: &Bindings) {
    /// Between adjacent controls.
    const SPACING: egui::Vec2 = vec2(14.0, 24.0);

    let (painter, font) = (ui.painter(), theme::regular_font(14.0));
    let rows = list_control_hints(held_item).map(|row| {
        row.map(|(label, button)| {
            (KeyCap::from_button(button, text, bindings), text.get(&format!("control-{label}")))
        })
    });
    let width = |(cap, label): &(KeyCap, String)| {
        cap.measure_width(painter)
            + GAP
            + theme::measure_text_width(painter, label, font.clone())
            + SPACING.x
    };
    let columns: [f32; 5] =
        std::array::from_fn(|column| width(&rows[0][column]).max(width(&rows[1][column])));
    let size = vec2(columns.iter().sum::<f32>() + SPACING.x + GAP, 58.0);
    let panel = Align2::RIGHT_BOTTOM.anchor_size(ui.max_rect().shrink(MARGIN).right_bottom(), size);
    theme::draw_panel(painter, panel, theme::WOOD);

    for (row, row_offset) in rows.iter().zip([-0.5, 0.5]) {
        let mut left = panel.left_center() + vec2(SPACING.x + GAP / 2.0, row_offset * SPACING.y);
        for ((cap, label), width) in row.iter().zip(columns) {
            let cap = cap.draw(painter, left);
            painter.text(
                cap.right_center() + vec2(GAP, 0.0),
                Align2::LEFT_CENTER,
                label,
                font.clone(),
                PARCHMENT,
            );
            left.x += width;
        }
    }
}

/// Draws a key cap and its action's label, centered on `center`.
pub fn draw_prompt(
    painter: &Painter,
    center: Pos2,
    button: Button,
    label: &str,
    text: &Localization,
    bindings: &Bindings,
) {
    let (cap, font) = (KeyCap::from_button(button, text, bindings), theme::bold_font(17.0));
    let width =
        cap.measure_width(painter) + GAP + theme::measure_text_width(painter, label, font.clone());
    let cap = cap.draw(painter, pos2(center.x - width / 2.0, center.y));
    theme::draw_outlined_text(
        painter,
        cap.right_center() + vec2(GAP, 0.0),
        Align2::LEFT_CENTER,
        label,
        font,
        PARCHMENT,
    );
}

/// Draws a right-aligned row of key hints that ends at `right`. Returns the clicked one.
pub fn draw_key_row(
    ui: &Ui,
    mut right: Pos2,
    keys: &[(Button, String)],
    text: &Localization,
    bindings: &Bindings,
) -> Option<Button> {
    let mut clicked = None;
    for (button, label) in keys.iter().rev() {
        let (painter, cap, font) =
            (ui.painter(), KeyCap::from_button(*button, text, bindings), theme::bold_font(14.0));
        let width = cap.measure_width(painter)
            + GAP
            + theme::measure_text_width(painter, label, font.clone());
        let rect = Align2::RIGHT_CENTER.anchor_size(right, vec2(width, KeyCap::HEIGHT));
        painter.rect_filled(rect.expand2(vec2(GAP, 2.0)), 6, DARK_WOOD.gamma_multiply(0.6));
        cap.draw(painter, rect.left_center());
        theme::draw_outlined_text(painter, right, Align2::RIGHT_CENTER, label, font, PARCHMENT);
        if ui.interact(rect, ui.scope_id().with(("key", button)), egui::Sense::CLICK).clicked() {
            clicked = Some(*button);
        }
        right.x = rect.left() - 3.0 * GAP;
    }
    clicked
}

/// A large button that shows its bound control.
pub struct ActionTile {
    pub button: Button,
    pub label: String,
    /// Drawn next to the key cap.
    pub detail: String,
    pub is_enabled: bool,
    pub is_selected: bool,
}

impl ActionTile {
    pub fn draw(&self, painter: &Painter, rect: Rect, text: &Localization, bindings: &Bindings) {
        theme::draw_panel(
            painter,
            rect,
            if self.is_selected { theme::LIGHT_WOOD } else { theme::WOOD },
        );
        let inner = rect.shrink2(vec2(14.0, 18.0));
        let font = theme::fit_font(painter, &self.label, theme::bold_font(15.0), inner.width());
        painter.text(inner.left_top(), Align2::LEFT_CENTER, &self.label, font, PARCHMENT);
        // A gamepad has no number keys, so it cycles through the abilities instead.
        let is_unnumbered = matches!(self.button, Button::Ability(_))
            && bindings.find_hint_control(self.button).is_none();
        let button = if is_unnumbered { Button::NextAbility } else { self.button };
        KeyCap::from_button(button, text, bindings).draw(painter, inner.left_bottom());
        painter.text(
            inner.right_bottom(),
            Align2::RIGHT_CENTER,
            &self.detail,
            theme::regular_font(16.0),
            BRASS,
        );
        if self.is_selected {
            painter.rect_stroke(rect, 6, Stroke::new(3.0, BRASS), StrokeKind::Middle);
        } else if !self.is_enabled {
            painter.rect_filled(rect, 6, egui::Color32::from_black_alpha(140));
        }
    }
}
