//! The HUD panels at the edges of the screen.

use black_eye_brawl_sim::patron::Patron;
use black_eye_brawl_sim::player::Player;
use black_eye_brawl_sim::state::{Brawl, ObjectiveProgress};
use black_eye_common::ui::theme::{self, AMBER, BRASS, PARCHMENT, RED, WOOD};
use black_eye_core::Localization;
use black_eye_rules::brawl::Goal;
use egui::{Align2, Painter, Rect, vec2};

/// Draws the health gauge, and the drunkenness gauge if it is above zero.
pub(super) fn draw_player_gauges(
    painter: &Painter,
    inset: Rect,
    player: &Player,
    trailing_health: f32,
    text: &Localization,
) {
    /// The height of one gauge with its label.
    const ROW_HEIGHT: f32 = 44.0;

    let drunkenness = player.drunkenness.level();
    let gauges = [
        ("drink", drunkenness, 0.0, AMBER),
        ("health", player.health_fraction(), trailing_health, RED),
    ];
    let visible_gauges = &gauges[usize::from(drunkenness <= 0.0)..];
    let panel = Align2::LEFT_BOTTOM.anchor_size(
        inset.left_bottom(),
        vec2(270.0, 14.0 + ROW_HEIGHT * visible_gauges.len() as f32),
    );
    theme::draw_panel(painter, panel, WOOD);
    for (row, &(label, fraction, trailing, color)) in visible_gauges.iter().enumerate() {
        let top_left = panel.left_top() + vec2(18.0, 7.0 + ROW_HEIGHT * row as f32);
        painter.text(
            top_left,
            Align2::LEFT_TOP,
            text.get(label),
            theme::bold_font(15.0),
            PARCHMENT,
        );
        let gauge =
            Rect::from_min_size(top_left + vec2(0.0, 22.0), vec2(panel.width() - 36.0, 16.0));
        theme::draw_gauge(painter, gauge, color, fraction, trailing);
    }
}

pub(super) fn draw_goal(painter: &Painter, inset: Rect, brawl: &Brawl, text: &Localization) {
    const LINE_HEIGHT: f32 = 21.0;

    let ObjectiveProgress { goal, standing_count, waves: (wave, wave_count), fee } =
        brawl.progress();
    let mut lines = vec![text.get(&format!("task-{goal}"))];
    lines.extend(match goal {
        Goal::LastStanding => Some(text.format_with_arg("patrons-left", "count", standing_count)),
        Goal::Bouncer => Some(text.format_with_arg("troublemakers-left", "count", standing_count)),
        Goal::Waves if standing_count == 0 && wave < wave_count => Some(text.get("wave-coming")),
        Goal::Waves => Some(format!(
            "{} {wave}/{wave_count} · {}",
            text.get("wave"),
            text.format_with_arg("patrons-left", "count", standing_count)
        )),
        Goal::Sandbox | Goal::Bout => None,
    });
    let damages = brawl.bill().total();
    lines.extend(match fee {
        Some(fee) => Some(text.format_with_arg("fee-left", "count", fee.saturating_sub(damages))),
        None => (damages > 0).then(|| text.format_with_arg("damages", "count", damages)),
    });

    let font = |row| if row == 0 { theme::bold_font(16.0) } else { theme::regular_font(15.0) };
    let widths = lines
        .iter()
        .enumerate()
        .map(|(row, line)| theme::measure_text_width(painter, line, font(row)));
    let panel = Rect::from_min_size(
        inset.left_top(),
        vec2(widths.fold(0.0, f32::max) + 40.0, 16.0 + LINE_HEIGHT * lines.len() as f32),
    );
    theme::draw_panel(painter, panel, WOOD);
    for (row, line) in lines.into_iter().enumerate() {
        let position = panel.center_top() + vec2(0.0, 8.0 + LINE_HEIGHT * (row as f32 + 0.5));
        painter.text(
            position,
            Align2::CENTER_CENTER,
            line,
            font(row),
            if row == 0 { BRASS } else { PARCHMENT },
        );
    }
}

pub(super) fn draw_nameplate(painter: &Painter, inset: Rect, patron: &Patron, text: &Localization) {
    let prefix = if patron.body.copy_index == 0 { "name" } else { "stranger" };
    let name = text.get(&format!("{prefix}-{}", patron.body.character.config.key));
    theme::draw_outlined_text(
        painter,
        inset.center_top(),
        Align2::CENTER_TOP,
        &name,
        theme::bold_font(19.0),
        PARCHMENT,
    );
    let gauge = Rect::from_center_size(inset.center_top() + vec2(0.0, 34.0), vec2(200.0, 9.0));
    theme::draw_gauge(
        painter,
        gauge,
        RED,
        if patron.body.health.is_defeated() { 0.0 } else { patron.body.health.overall_health() },
        0.0,
    );
}
