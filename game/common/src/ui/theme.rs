//! Colors, fonts and drawing primitives shared by all screens.

use egui::{
    Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, Painter, Pos2, Rect, Stroke,
    StrokeKind, Vec2, vec2,
};

pub const WOOD: Color32 = Color32::from_rgb(74, 44, 24);
pub const DARK_WOOD: Color32 = Color32::from_rgb(34, 19, 11);
pub const LIGHT_WOOD: Color32 = Color32::from_rgb(122, 72, 34);
pub const BRASS: Color32 = Color32::from_rgb(222, 172, 74);
pub const DULL_BRASS: Color32 = Color32::from_rgb(150, 110, 48);
pub const PARCHMENT: Color32 = Color32::from_rgb(240, 222, 180);
pub const INK: Color32 = Color32::from_rgb(52, 32, 18);
pub const RED: Color32 = Color32::from_rgb(196, 44, 34);
pub const BLUE: Color32 = Color32::from_rgb(84, 150, 214);
pub const GREEN: Color32 = Color32::from_rgb(74, 140, 70);
pub const AMBER: Color32 = Color32::from_rgb(214, 140, 30);

/// Distance between the screen's edge and the elements anchored to it.
pub const MARGIN: f32 = 18.0;

const BOLD_FONT: &str = "bold";
/// Fallback for glyphs that the other fonts lack.
const SYMBOL_FONT: &str = "symbols";

pub fn install_fonts(context: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    for (family, name, bytes) in [
        (FontFamily::Proportional, "regular", dejavu::serif_condensed::regular()),
        (FontFamily::Monospace, "mono", dejavu::sans_mono::regular()),
        (FontFamily::Name(BOLD_FONT.into()), BOLD_FONT, dejavu::serif_condensed::bold()),
    ] {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
        fonts.families.insert(family, vec![name.to_owned(), SYMBOL_FONT.to_owned()]);
    }
    fonts
        .font_data
        .insert(SYMBOL_FONT.to_owned(), FontData::from_static(dejavu::sans::regular()).into());
    context.set_fonts(fonts);
}

pub fn regular_font(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD_FONT.into()))
}

pub fn measure_text_width(painter: &Painter, text: &str, font: FontId) -> f32 {
    painter.layout_no_wrap(text.to_owned(), font, INK).size().x
}

/// Returns `font`, shrunk by up to half so that `text` fits in `width`.
pub fn fit_font(painter: &Painter, text: &str, font: FontId, width: f32) -> FontId {
    let scale = (width / measure_text_width(painter, text, font.clone())).clamp(0.5, 1.0);
    FontId { size: (font.size * scale).floor(), ..font }
}

/// Draws one line of text on a small background above `bottom_center`.
pub fn draw_tag(painter: &Painter, bottom_center: Pos2, text: &str, fill: Color32) {
    let galley = painter.layout_no_wrap(text.to_owned(), bold_font(14.0), INK);
    let background =
        Align2::CENTER_BOTTOM.anchor_size(bottom_center, galley.size() + vec2(14.0, 6.0));
    painter.rect(background, 4, fill, Stroke::new(1.5, DARK_WOOD), StrokeKind::Outside);
    painter.galley(background.center() - galley.size() / 2.0, galley, INK);
}

/// Draws short text on a colored background. Returns the bounds.
pub fn draw_chip(
    painter: &Painter,
    anchor: Align2,
    position: Pos2,
    text: &str,
    size: f32,
    fill: Color32,
) -> Rect {
    let galley = painter.layout_no_wrap(text.to_owned(), bold_font(size), Color32::WHITE);
    let background = anchor.anchor_size(position, vec2(galley.size().x + 0.7 * size, 1.35 * size));
    painter.rect(background, 4, fill, Stroke::new(1.0, DARK_WOOD), StrokeKind::Inside);
    painter.galley(background.center() - galley.size() / 2.0, galley, Color32::WHITE);
    background
}

/// Draws one line starting at `left`, shrinking the font to fit `width`.
pub fn draw_label(
    painter: &Painter,
    left: Pos2,
    width: f32,
    text: &str,
    font: FontId,
    color: Color32,
) {
    painter.text(left, Align2::LEFT_CENTER, text, fit_font(painter, text, font, width), color);
}

/// Draws text with a dark outline, so that it is readable over any scene.
pub fn draw_outlined_text(
    painter: &Painter,
    position: Pos2,
    anchor: Align2,
    text: &str,
    font: FontId,
    color: Color32,
) {
    let thickness = (font.size / 16.0).max(1.0);
    let edge = DARK_WOOD.gamma_multiply(f32::from(color.a()) / 255.0);
    for direction_index in 0..8 {
        let offset = Vec2::angled(direction_index as f32 * std::f32::consts::FRAC_PI_4) * thickness;
        painter.text(position + offset, anchor, text, font.clone(), edge);
    }
    painter.text(position, anchor, text, font, color);
}

/// Draws a wooden panel with a brass frame and corner rivets.
pub fn draw_panel(painter: &Painter, rect: Rect, fill: Color32) {
    painter.rect_filled(
        rect.translate(vec2(0.0, 3.0)).expand(1.0),
        8,
        Color32::from_black_alpha(90),
    );
    painter.rect_filled(rect, 6, fill);
    // Irrational steps give an irregular grain that is identical in every frame.
    let inner = rect.shrink(4.0);
    for streak in 0..(inner.height() / 3.0) as u32 {
        let scatter = |step: f32| (streak as f32 * step).fract();
        let (start, length) = (scatter(0.618) * 0.7, 0.2 + scatter(0.414) * 0.5);
        let span = inner.left() + inner.width() * start
            ..=inner.left() + inner.width() * (start + length).min(1.0);
        let tint = if streak % 3 == 0 {
            Color32::from_white_alpha(5)
        } else {
            Color32::from_black_alpha(30)
        };
        painter.hline(
            span,
            inner.top() + streak as f32 * 3.0 + 1.0,
            Stroke::new(1.0 + scatter(0.732), tint),
        );
    }
    painter.rect_stroke(rect, 6, Stroke::new(2.0, DULL_BRASS), StrokeKind::Inside);
    let rivets = rect.shrink(8.0);
    for corner in
        [rivets.left_top(), rivets.right_top(), rivets.left_bottom(), rivets.right_bottom()]
    {
        painter.circle(corner, 2.4, BRASS, Stroke::new(0.8, DARK_WOOD));
    }
}

/// Draws a plain background, with a bright border if `is_selected`.
pub fn draw_plate(painter: &Painter, rect: Rect, fill: Color32, is_selected: bool) {
    let edge = if is_selected { Stroke::new(2.5, BRASS) } else { Stroke::new(1.0, DULL_BRASS) };
    painter.rect(rect, 5, fill, edge, StrokeKind::Inside);
}

/// Draws a plate with a centered label.
pub fn draw_button(painter: &Painter, rect: Rect, label: &str, is_selected: bool) {
    draw_plate(painter, rect, if is_selected { LIGHT_WOOD } else { DARK_WOOD }, is_selected);
    let font = fit_font(painter, label, bold_font(17.0), rect.width() - 16.0);
    painter.text(rect.center(), Align2::CENTER_CENTER, label, font, PARCHMENT);
}

pub fn draw_parchment(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect.translate(vec2(0.0, 2.0)), 4, Color32::from_black_alpha(90));
    painter.rect_filled(rect, 3, PARCHMENT);
    for width in [1.5, 4.0, 8.0, 14.0] {
        painter.rect_stroke(
            rect,
            3,
            Stroke::new(width, LIGHT_WOOD.gamma_multiply(0.09)),
            StrokeKind::Inside,
        );
    }
}

/// Draws a brass arrowhead that points down.
pub fn draw_pointer(painter: &Painter, position: Pos2) {
    let corners =
        [vec2(-11.0, -8.0), vec2(11.0, -8.0), vec2(0.0, 11.0)].map(|corner| position + corner);
    painter.add(egui::Shape::convex_polygon(corners.to_vec(), BRASS, Stroke::new(2.0, DARK_WOOD)));
}

/// Fills `fraction` in `color`, and up to `trailing_fraction` in a pale color that shows a recent
/// loss.
pub fn draw_gauge(
    painter: &Painter,
    rect: Rect,
    color: Color32,
    fraction: f32,
    trailing_fraction: f32,
) {
    let filled_rect = |fraction: f32| {
        Rect::from_min_size(rect.min, vec2(rect.width() * fraction.clamp(0.0, 1.0), rect.height()))
    };
    painter.rect_filled(rect, 3, DARK_WOOD);
    painter.rect_filled(filled_rect(trailing_fraction), 3, PARCHMENT);
    painter.rect_filled(filled_rect(fraction), 3, color);
    painter.rect_filled(
        filled_rect(fraction).with_max_y(rect.top() + rect.height() * 0.35),
        3,
        Color32::from_white_alpha(26),
    );
    painter.rect_stroke(rect, 3, Stroke::new(1.5, DULL_BRASS), StrokeKind::Outside);
}
