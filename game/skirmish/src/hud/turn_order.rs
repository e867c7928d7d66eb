//! The top bar: turn order and score.

use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, PARCHMENT, WOOD};
use black_eye_rules::skirmish::{Hex, Side, Unit};
use egui::{Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};

use super::{DrawContext, get_side_color};

pub(super) const HEIGHT: f32 = 62.0;
const SLOT_WIDTH: f32 = 38.0;

/// Draws the icon of the unit's class on its side's shape and color.
pub(super) fn draw_badge(context: DrawContext, center: Pos2, radius: f32, unit: &Unit) {
    let (painter, fill) = (context.painter, get_side_color(unit.side));
    if unit.side == Side::East {
        for phase in [0.0, 0.5] {
            let corners = (0..4).map(|corner| {
                center
                    + egui::Vec2::angled((phase + corner as f32) * std::f32::consts::FRAC_PI_2)
                        * radius
                        * 1.25
            });
            painter.add(Shape::convex_polygon(corners.collect(), fill, Stroke::NONE));
        }
    } else {
        painter.circle(center, radius, fill, Stroke::new(1.0, DARK_WOOD));
    }
    painter.text(
        center,
        Align2::CENTER_CENTER,
        &context.presenter.content.get_class_visuals(unit.class).icon,
        theme::regular_font((1.6 * radius).round()),
        Color32::WHITE,
    );
}

/// Returns the hex of the hovered unit.
pub(super) fn draw(ui: &Ui, context: DrawContext, inset: Rect) -> Option<Hex> {
    draw_score(context, inset);
    let (state, painter) = (&context.presenter.state, context.painter);
    let living = Vec::from_iter(
        state.turn_order.iter().map(|&id| &state[id]).filter(|unit| unit.is_alive()),
    );
    let strip = Align2::CENTER_TOP.anchor_size(
        inset.center_top() - vec2(0.0, 8.0),
        vec2(living.len() as f32 * SLOT_WIDTH + 28.0, HEIGHT - 8.0),
    );
    theme::draw_panel(painter, strip, WOOD);
    let mut hovered_hex = None;
    for (index, unit) in living.into_iter().enumerate() {
        let center = strip.left_center() + vec2(14.0 + (index as f32 + 0.5) * SLOT_WIDTH, -5.0);
        let slot = Rect::from_center_size(center + vec2(0.0, 5.0), vec2(SLOT_WIDTH, 46.0));
        if unit.id == state.turn {
            painter.rect_filled(slot, 5, BRASS);
            theme::draw_pointer(painter, slot.center_bottom() + vec2(0.0, 7.0));
        } else if unit.hex == context.presenter.cursor {
            painter.rect_filled(slot, 5, theme::LIGHT_WOOD);
        }
        draw_badge(context, center, 13.0, unit);
        let fraction = unit.health as f32 / unit.stats.health as f32;
        theme::draw_gauge(
            painter,
            Rect::from_center_size(center + vec2(0.0, 21.0), vec2(28.0, 4.0)),
            PARCHMENT,
            fraction,
            0.0,
        );
        if ui.interact(slot, ui.scope_id().with(unit.id), Sense::CLICK).hovered() {
            hovered_hex = Some(unit.hex);
        }
    }
    hovered_hex
}

fn draw_score(context: DrawContext, inset: Rect) {
    let (state, painter, formatter) =
        (&context.presenter.state, context.painter, context.formatter);
    let panel = Align2::RIGHT_TOP
        .anchor_size(inset.right_top() - vec2(0.0, 8.0), vec2(super::inspector::WIDTH, 80.0));
    theme::draw_panel(painter, panel, WOOD);
    painter.text(
        panel.center_top() + vec2(0.0, 7.0),
        Align2::CENTER_TOP,
        formatter.text.format_with_arg("round", "round", state.round),
        theme::bold_font(15.0),
        BRASS,
    );
    for side in Side::BOTH {
        let (points, row) =
            (state.flag_points[side as usize], vec2(0.0, 38.0 + 22.0 * side as usize as f32));
        let points_needed =
            context.presenter.content.database.rules().points_to_win.saturating_sub(points);
        let flags = "⚑".repeat(points as usize) + &"○".repeat(points_needed as usize);
        let color = get_side_color(side).lerp_to_gamma(Color32::WHITE, 0.5);
        painter.text(
            panel.left_top() + row + vec2(18.0, 0.0),
            Align2::LEFT_CENTER,
            formatter.format_side(side),
            theme::bold_font(15.0),
            color,
        );
        painter.text(
            panel.right_top() + row - vec2(18.0, 0.0),
            Align2::RIGHT_CENTER,
            flags,
            theme::regular_font(20.0),
            BRASS,
        );
    }
}
