//! Party status cards at the bottom of the screen, and the gauges that enemy plates also use.

use black_eye_common::ui::theme::{
    self, AMBER, BLUE, BRASS, DARK_WOOD, GREEN, LIGHT_WOOD, PARCHMENT, RED, WOOD,
};
use black_eye_rules::battle::{Bar, Effect, Fighter, MAX_GAUGE, Party, Side};
use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};

use super::DrawContext;

pub(super) const HEIGHT: f32 = 104.0;
const WIDTH: f32 = 226.0;
const GAP: f32 = 8.0;

pub(super) fn draw_all(context: DrawContext, inset: Rect) {
    let state = &context.presenter.state;
    for member in state.iter_side(Side::Party) {
        let right = inset.right() - (Party::MAX_SIZE - 1 - member.id.index) as f32 * (WIDTH + GAP);
        let card =
            Align2::RIGHT_BOTTOM.anchor_size(pos2(right, inset.bottom()), vec2(WIDTH, HEIGHT));
        draw_card(context, card, member, state.turn.who == member.id && state.outcome.is_none());
    }
}

fn draw_card(context: DrawContext, card: Rect, member: &Fighter, is_acting: bool) {
    let (painter, inner) = (context.painter, card.shrink2(vec2(14.0, 7.0)));
    theme::draw_panel(painter, card, if is_acting { LIGHT_WOOD } else { WOOD });
    if is_acting {
        painter.rect_stroke(card, 6, Stroke::new(3.0, BRASS), StrokeKind::Middle);
    }
    let name = context.formatter.format_kind(member.kind);
    painter.text(
        inner.left_top(),
        Align2::LEFT_TOP,
        if is_acting { format!("▶ {name}") } else { name },
        theme::bold_font(15.0),
        PARCHMENT,
    );
    let row = |top: f32, height: f32| {
        Rect::from_min_size(inner.min + vec2(0.0, top), vec2(inner.width(), height))
    };
    draw_bar(painter, row(21.0, 15.0), "♥", member.health, RED);
    draw_bar(painter, row(40.0, 13.0), "◆", member.charge, BLUE.gamma_multiply(0.8));
    draw_fervour(painter, row(59.0, 8.0), member);
    draw_status_chips(context, inner.left_bottom() - vec2(0.0, 9.0), member, true);
    if member.is_dead() {
        painter.rect_filled(card, 6, Color32::from_black_alpha(130));
    }
}

fn draw_bar(painter: &Painter, rect: Rect, icon: &str, bar: Bar, color: Color32) {
    theme::draw_gauge(painter, rect, color, bar.fraction() as f32, 0.0);
    theme::draw_outlined_text(
        painter,
        rect.left_center() + vec2(4.0, 0.0),
        Align2::LEFT_CENTER,
        &format!("{icon} {} / {}", bar.current, bar.max),
        theme::bold_font(12.0),
        PARCHMENT,
    );
}

/// Draws a marker on a track, with the perk's active range highlighted.
pub(super) fn draw_fervour(painter: &Painter, track: Rect, fighter: &Fighter) {
    let to_x = |points: u32| track.left() + track.width() * points as f32 / MAX_GAUGE as f32;
    let range = fighter.perk.gauge_range();
    painter.rect_filled(track.shrink2(vec2(0.0, track.height() / 4.0)), 2, DARK_WOOD);
    let perk_rect =
        Rect::from_x_y_ranges(to_x(*range.start())..=to_x(*range.end()), track.y_range());
    painter.rect_filled(
        perk_rect,
        2,
        if fighter.is_perk_active() { AMBER } else { AMBER.gamma_multiply(0.45) },
    );
    painter.circle(
        pos2(to_x(fighter.gauge), track.center().y),
        track.height() * 0.62,
        PARCHMENT,
        Stroke::new(1.5, DARK_WOOD),
    );
}

fn get_effect_icon(effect: Effect) -> &'static str {
    match effect {
        Effect::AttackUp => "⚔▲",
        Effect::DefenceUp => "♜▲",
        Effect::AgilityUp => "➹▲",
        Effect::AttackDown => "⚔▼",
        Effect::DefenceDown => "♜▼",
        Effect::EvasionDown => "➹▼",
        Effect::Sleep => "Zz",
        Effect::Fear => "!!",
        Effect::Confusion => "?!",
        Effect::Burn => "♨",
        Effect::Shock => "⚡",
        Effect::Freeze => "❄",
    }
}

/// Draws a row of chips from `left`: each effect with its remaining turns, then other states.
pub(super) fn draw_status_chips(
    context: DrawContext,
    mut left: Pos2,
    fighter: &Fighter,
    shows_perk: bool,
) {
    let formatter = context.formatter;
    let states = [
        (fighter.down, "battle-down", RED),
        (fighter.guarding, "command-guard", BLUE),
        (shows_perk && fighter.is_perk_active() && !fighter.is_dead(), "perk-on", AMBER),
    ];
    let states = states
        .into_iter()
        .filter(|state| state.0)
        .map(|(_, id, color)| (formatter.text.get(id), color));
    let effects = fighter.effects.iter().map(|(effect, turns)| {
        (
            format!("{} {turns}", get_effect_icon(effect)),
            if effect.is_negative() { RED } else { GREEN },
        )
    });
    for (label, color) in effects.chain(states) {
        let chip = theme::draw_chip(
            context.painter,
            Align2::LEFT_CENTER,
            left,
            &label,
            12.0,
            color.gamma_multiply(0.75).to_opaque(),
        );
        left.x = chip.right() + 3.0;
    }
}
