//! Cards along the top: the hero's bars and statuses, and each enemy's with its stance history and
//! intent.

use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, LIGHT_WOOD, PARCHMENT, WOOD};
use black_eye_rules::duel::{
    Amounts, BarKind, Bars, Color, Fighter, FighterId, Forecast, Intent, LocalizedMessage, Move,
};
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, StrokeKind, vec2};

use super::DrawContext;
use crate::text_formatter::{TextFormatter, get_bar_icon, get_display_color};

const HERO_SIZE: egui::Vec2 = vec2(224.0, 88.0);
const ENEMY_HEIGHT: f32 = 128.0;
const MAX_CARD_WIDTH: f32 = 250.0;
const GAP: f32 = 5.0;
const PADDING: egui::Vec2 = vec2(14.0, 7.0);

/// Returns the enemy whose card was clicked.
pub(super) fn draw_all(
    context: DrawContext,
    inset: Rect,
    forecast: Option<&Forecast>,
    is_waiting_for_input: bool,
) -> Option<FighterId> {
    let (state, corner) = (&context.presenter.state, inset.min - vec2(0.0, 8.0));
    let hero =
        state.hero.bars.map(|bars| draw_hero(context.painter, corner, &bars, context.formatter));
    if let Some(card) = hero {
        draw_statuses(context, card, &state.hero);
    }

    let step = ((inset.width() - HERO_SIZE.x) / state.enemies.len() as f32).min(MAX_CARD_WIDTH);
    let mut clicked = None;
    for (index, enemy) in state.enemies.iter().enumerate() {
        let left = inset.right() - step * (state.enemies.len() - index) as f32 + GAP;
        let card = Rect::from_min_size(Pos2::new(left, corner.y), vec2(step - GAP, ENEMY_HEIGHT));
        let predicted_damage = forecast
            .and_then(|forecast| forecast.iter_strikes().find(|strike| strike.target == enemy.id))
            .map(|strike| strike.bar_damage);
        draw_enemy(
            context,
            card,
            index,
            enemy,
            predicted_damage.unwrap_or_default(),
            is_waiting_for_input && enemy.id == context.presenter.command_menu.target,
        );
        draw_statuses(context, card, enemy);
        let response =
            context.ui.interact(card, context.ui.scope_id().with(("card", index)), Sense::CLICK);
        let is_analysed = is_waiting_for_input
            && context.presenter.is_analysing
            && enemy.id == context.presenter.command_menu.target;
        if let Some(kind) = enemy.enemy.filter(|_| response.hovered() || is_analysed) {
            let statuses = [enemy, &state.hero].into_iter().flat_map(|it| it.statuses.iter());
            let mut notes = context.formatter.describe_enemy(kind);
            notes.extend(
                statuses
                    .filter(|_| is_analysed)
                    .map(|(it, _)| context.formatter.describe_status(it)),
            );
            black_eye_common::ui::draw_notes(
                context.painter,
                Align2::RIGHT_TOP,
                card.right_bottom() + vec2(0.0, 44.0),
                340.0,
                &notes,
            );
        }
        clicked = clicked.or((response.clicked() && enemy.is_standing()).then_some(enemy.id));
    }
    clicked
}

/// Draws the card from its top-left `corner`. Returns its rectangle.
pub(crate) fn draw_hero(
    painter: &Painter,
    corner: Pos2,
    bars: &Bars,
    formatter: TextFormatter,
) -> Rect {
    let card = Rect::from_min_size(corner, HERO_SIZE);
    let inner = card.shrink2(PADDING);
    theme::draw_panel(painter, card, WOOD);
    painter.text(
        inner.min,
        Align2::LEFT_TOP,
        formatter.format_message(LocalizedMessage::new("hero")),
        theme::bold_font(15.0),
        PARCHMENT,
    );
    draw_bars(painter, inner, bars, Amounts::default(), formatter);
    card
}

/// Draws the part that `predicted_damage` would remove in a pale color.
fn draw_bars(
    painter: &Painter,
    inner: Rect,
    bars: &Bars,
    predicted_damage: Amounts,
    formatter: TextFormatter,
) {
    for (row, (kind, color)) in BarKind::ALL.into_iter().zip(Color::ALL).enumerate() {
        let (rect, bar) = (
            Rect::from_min_size(
                inner.min + vec2(0.0, 21.0 + 17.0 * row as f32),
                vec2(inner.width(), 13.0),
            ),
            bars[kind],
        );
        let to_fraction = |points: u32| points as f32 / bar.normal.max(bar.current) as f32;
        theme::draw_gauge(
            painter,
            rect,
            get_display_color(color),
            to_fraction(bar.current.saturating_sub(predicted_damage[kind])),
            to_fraction(bar.current),
        );
        let draw_text = |position, anchor, label: String| {
            theme::draw_outlined_text(
                painter,
                position,
                anchor,
                &label,
                theme::bold_font(11.0),
                Color32::WHITE,
            )
        };
        draw_text(
            rect.left_center() + vec2(4.0, 0.0),
            Align2::LEFT_CENTER,
            format!("{} {}", get_bar_icon(kind), formatter.format_key("bar", kind)),
        );
        draw_text(
            rect.right_center() - vec2(4.0, 0.0),
            Align2::RIGHT_CENTER,
            format!("{} / {}", bar.current, bar.normal),
        );
    }
}

fn draw_enemy(
    context: DrawContext,
    card: Rect,
    index: usize,
    enemy: &Fighter,
    predicted_damage: Amounts,
    is_target: bool,
) {
    let (painter, formatter, inner) = (context.painter, context.formatter, card.shrink2(PADDING));
    theme::draw_panel(painter, card, if is_target { LIGHT_WOOD } else { WOOD });
    let name = enemy
        .enemy
        .map(|id| formatter.format_message(LocalizedMessage::from_enemy(formatter.database, id)))
        .unwrap_or_default();
    theme::draw_label(
        painter,
        inner.min + vec2(0.0, 9.0),
        inner.width(),
        &format!("{}  {name}", index + 1),
        theme::bold_font(15.0),
        PARCHMENT,
    );
    match &enemy.bars {
        Some(bars) => draw_bars(painter, inner, bars, predicted_damage, formatter),
        None => painter.galley(
            inner.min + vec2(0.0, 24.0),
            painter.layout(
                formatter.text.get("pawn-hint"),
                theme::regular_font(13.0),
                PARCHMENT,
                inner.width(),
            ),
            PARCHMENT,
        ),
    }
    if let Some(defeat_kind) = enemy.defeat {
        painter.rect_filled(card, 6, Color32::from_black_alpha(150));
        return theme::draw_outlined_text(
            painter,
            inner.center_bottom() - vec2(0.0, 20.0),
            Align2::CENTER_CENTER,
            &formatter.format_key("fall", defeat_kind),
            theme::bold_font(18.0),
            PARCHMENT,
        );
    }
    draw_history(context, inner.with_min_y(inner.bottom() - 60.0), enemy);
    let (intent, fill) = match enemy.intent {
        Some(Intent::Shown(Move::Use(attack))) => {
            let (color, may_feint) = (
                formatter.database.get_attack_color(attack),
                enemy.enemy.is_some_and(|id| formatter.database[id].behavior.feint_chance > 0),
            );
            (
                format!(
                    "{} {}{}",
                    color.glyph(),
                    formatter
                        .format_message(LocalizedMessage::from_attack(formatter.database, attack)),
                    if may_feint { "?" } else { "" }
                ),
                get_display_color(color),
            )
        }
        Some(Intent::Shown(Move::Breather)) => (formatter.text.get("command-breather"), DARK_WOOD),
        Some(Intent::Hidden) => (formatter.text.get("intent-hidden"), DARK_WOOD),
        None => ("…".to_owned(), DARK_WOOD),
    };
    let bottom_left = inner.left_bottom() - vec2(0.0, 10.0);
    let label = painter.text(
        bottom_left,
        Align2::LEFT_CENTER,
        formatter.text.get("intent"),
        theme::regular_font(13.0),
        PARCHMENT,
    );
    let size = theme::fit_font(
        painter,
        &intent,
        theme::bold_font(13.0),
        inner.right() - label.right() - 12.0,
    )
    .size;
    theme::draw_chip(
        painter,
        Align2::LEFT_CENTER,
        label.right_center() + vec2(4.0, 0.0),
        &intent,
        size,
        fill,
    );
    if is_target {
        painter.rect_stroke(card, 6, (3.0, BRASS), StrokeKind::Middle);
    }
}

/// Draws the current stance on the right, after as many earlier stances as fit, so that the pattern
/// is visible.
fn draw_history(context: DrawContext, row: Rect, enemy: &Fighter) {
    const ICON_SPACING: f32 = 14.0;

    let current_chip = theme::draw_chip(
        context.painter,
        Align2::RIGHT_CENTER,
        row.right_center(),
        &context.formatter.format_stance(enemy.stance),
        13.0,
        get_display_color(enemy.stance.color()),
    );
    let capacity = ((current_chip.left() - row.left()) / ICON_SPACING) as usize;
    for (age, stance) in enemy.stance_history.iter().rev().skip(1).take(capacity).enumerate() {
        let (position, color) = (
            current_chip.left_center() - vec2(ICON_SPACING * (age as f32 + 0.6), 0.0),
            get_display_color(stance.color()).lerp_to_gamma(Color32::WHITE, 0.4),
        );
        theme::draw_outlined_text(
            context.painter,
            position,
            Align2::CENTER_CENTER,
            stance.color().glyph(),
            theme::regular_font(14.0),
            color,
        );
    }
}

/// Draws a chip per status under `card`, with its rounds. An arrow distinguishes bonuses from
/// penalties.
fn draw_statuses(context: DrawContext, card: Rect, fighter: &Fighter) {
    let mut corner = card.left_bottom() + vec2(0.0, 4.0);
    for (status, rounds) in fighter.statuses.iter() {
        let label = format!(
            "{} {} {rounds}",
            context.formatter.format_status(status),
            if status.is_penalty() { "↓" } else { "↑" }
        );
        if corner.x > card.left()
            && corner.x + theme::measure_text_width(context.painter, &label, theme::bold_font(13.0))
                > card.right()
        {
            corner = Pos2::new(card.left(), corner.y + 20.0);
        }
        let chip = theme::draw_chip(
            context.painter,
            Align2::LEFT_TOP,
            corner,
            &label,
            13.0,
            get_display_color(status.color()),
        );
        if context.ui.rect_contains_pointer(chip) {
            theme::draw_tag(
                context.painter,
                Pos2::new(context.ui.max_rect().center().x, 220.0),
                &context.formatter.describe_status(status),
                PARCHMENT,
            );
        }
        corner.x = chip.right() + 3.0;
    }
}
