//! The title screen's inn sign, which hangs on chains above the menu panel.

use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, DULL_BRASS, PARCHMENT, WOOD};
use black_eye_core::Localization;
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rangef, Rect, Shape, Stroke, pos2, vec2};

use super::emblems::Emblem;

const HEIGHT: f32 = 132.0;
/// Between the sign and the menu panel.
const MENU_GAP: f32 = 20.0;
const EMBLEM_RADIUS: f32 = 52.0;
const INDENT: f32 = 22.0;
const LEFT_MARGIN: f32 = 40.0;

/// Draws the sign and returns the bounds of a menu panel of `size`, placed at the left so that the
/// room stays visible.
pub(super) fn draw_title_sign(
    painter: &Painter,
    screen: Rect,
    size: egui::Vec2,
    text: &Localization,
) -> Rect {
    let top = screen.center().y - (HEIGHT + MENU_GAP + size.y) / 2.0;
    let sign = Rect::from_min_size(pos2(screen.left() + LEFT_MARGIN, top), vec2(size.x, HEIGHT));
    let menu_panel = Rect::from_min_size(sign.left_bottom() + vec2(0.0, MENU_GAP), size);
    draw_gradient(painter, screen.with_max_x(sign.right() + 4.0 * LEFT_MARGIN));
    for x in [sign.left() + 60.0, sign.right() - 60.0] {
        draw_chain(painter, x, Rangef::new(screen.top(), menu_panel.top()));
    }

    theme::draw_panel(painter, sign, WOOD);
    let center = sign.left_center() + vec2(INDENT + EMBLEM_RADIUS, 0.0);
    Emblem::BlackEye.draw(painter, center, EMBLEM_RADIUS);
    let text_area = sign.with_min_x(center.x + EMBLEM_RADIUS).shrink2(vec2(INDENT - 6.0, 0.0));
    for (id, font, y_offset, color) in [
        ("title", theme::bold_font(58.0), 14.0, BRASS),
        ("tagline", theme::regular_font(16.0), -34.0, PARCHMENT),
    ] {
        let (line, position) = (text.get(id), text_area.center() - vec2(0.0, y_offset));
        let font = theme::fit_font(painter, &line, font, text_area.width());
        theme::draw_outlined_text(painter, position, Align2::CENTER_CENTER, &line, font, color);
    }
    menu_panel
}

/// Fades from dark on the left to transparent on the right.
fn draw_gradient(painter: &Painter, rect: Rect) {
    let (mut mesh, dark) = (Mesh::default(), Color32::from_black_alpha(170));
    for y in [rect.top(), rect.bottom()] {
        mesh.colored_vertex(pos2(rect.left(), y), dark);
        mesh.colored_vertex(pos2(rect.right(), y), Color32::TRANSPARENT);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 3, 2);
    painter.add(mesh);
}

fn draw_chain(painter: &Painter, x: f32, span: Rangef) {
    /// Distance between consecutive front-facing links.
    const LINK_SPACING: f32 = 22.0;

    for link in 0..=(span.span() / LINK_SPACING) as u16 {
        let center = Pos2::new(x, span.max - 9.0 - f32::from(link) * LINK_SPACING);
        for (width, color) in [(5.0, DARK_WOOD), (2.6, DULL_BRASS)] {
            let stroke = Stroke::new(width, color);
            painter.add(Shape::ellipse_stroke(center, vec2(3.5, 6.5), stroke));
            painter.vline(x, center.y - LINK_SPACING + 5.0..=center.y - 5.0, stroke);
        }
    }
}
