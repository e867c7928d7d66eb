//! Applies the game's colors and font to the viewer's egui widgets.

use egui::{Color32, FontData, FontDefinitions, FontFamily, Stroke, Theme};

const WOOD: Color32 = Color32::from_rgb(58, 34, 19);
const DARK_WOOD: Color32 = Color32::from_rgb(34, 19, 11);
const LIGHT_WOOD: Color32 = Color32::from_rgb(122, 72, 34);
const BRASS: Color32 = Color32::from_rgb(150, 110, 48);
const PARCHMENT: Color32 = Color32::from_rgb(240, 222, 180);

pub(super) fn apply_theme(context: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    fonts
        .font_data
        .insert("serif".into(), FontData::from_static(dejavu::serif_condensed::regular()).into());
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["serif".into()]);
    }
    context.set_fonts(fonts);

    context.set_theme(Theme::Dark);
    context.global_style_mut(|style| {
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(PARCHMENT);
        visuals.window_fill = WOOD;
        visuals.window_stroke = Stroke::new(2.0, BRASS);
        visuals.extreme_bg_color = DARK_WOOD;
        visuals.selection.bg_fill = BRASS;
        visuals.selection.stroke.color = PARCHMENT;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = BRASS;
        for (state, fill) in [
            (&mut widgets.inactive, DARK_WOOD),
            (&mut widgets.open, DARK_WOOD),
            (&mut widgets.hovered, LIGHT_WOOD),
            (&mut widgets.active, LIGHT_WOOD),
        ] {
            (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color) = (fill, fill, PARCHMENT);
        }
    });
}
