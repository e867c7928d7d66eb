//! The hero's three stance tabs, each with the predicted damage in that stance.

use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, INK, PARCHMENT, WOOD};
use black_eye_rules::duel::{
    Action, FighterId, LocalizedMessage, Stance, Strike, Threat, Threats, View,
};
use egui::{Align2, Color32, Rect, Sense, StrokeKind, vec2};

use super::DrawContext;
use crate::text_formatter::{get_bar_icon, get_display_color};

pub(super) const WIDTH: f32 = 392.0;
const TAB_HEIGHT: f32 = 74.0;

/// Draws at the bottom of `area`. Predicts the attacks that follow `action`. Returns the clicked
/// stance.
pub(super) fn draw(
    context: DrawContext,
    area: Rect,
    view: &View,
    action: Option<Action>,
) -> Option<Stance> {
    let get_threats = |stance| {
        action
            .and_then(|action| view.predict_threats_after(action, stance).ok())
            .unwrap_or_else(|| view.predict_threats(stance))
    };
    let (mut detailed, mut clicked) = (view.state.hero.stance, None);
    let size = vec2(area.width() / 3.0, TAB_HEIGHT);
    for (column, stance) in Stance::ALL.into_iter().enumerate() {
        let tab = Align2::LEFT_BOTTOM
            .anchor_size(area.left_bottom() + vec2(column as f32 * size.x, 0.0), size)
            .shrink2(vec2(1.5, 0.0));
        draw_tab(context, tab, stance, &get_threats(stance));
        let response = context.ui.interact(tab, context.ui.scope_id().with(stance), Sense::CLICK);
        detailed = if response.hovered() { stance } else { detailed };
        clicked =
            clicked.or((response.clicked() && stance != view.state.hero.stance).then_some(stance));
    }
    let descriptions = Vec::from_iter(
        get_threats(detailed).attacks.iter().map(|threat| format_threat(context, threat)),
    );
    let lines = if descriptions.is_empty() {
        context.formatter.text.get("no-threats")
    } else {
        descriptions.join("\n")
    };
    let galley = context.painter.layout(
        lines,
        theme::regular_font(if descriptions.len() > 2 { 12.0 } else { 14.0 }),
        INK,
        area.width() - 20.0,
    );
    let panel = Align2::LEFT_BOTTOM.anchor_size(
        area.left_bottom() - vec2(0.0, TAB_HEIGHT + 5.0),
        vec2(area.width(), galley.size().y + 32.0),
    );
    theme::draw_parchment(context.painter, panel);
    let heading = context.formatter.text.format_with_arg(
        "threats",
        "stance",
        context.formatter.format_stance(detailed),
    );
    context.painter.text(
        panel.min + vec2(10.0, 6.0),
        Align2::LEFT_TOP,
        heading,
        theme::bold_font(14.0),
        INK,
    );
    context.painter.galley(panel.min + vec2(10.0, 24.0), galley, INK);
    clicked
}

fn draw_tab(context: DrawContext, tab: Rect, stance: Stance, threats: &Threats) {
    let (painter, formatter, is_current) =
        (context.painter, context.formatter, stance == context.presenter.state.hero.stance);
    theme::draw_panel(painter, tab, if is_current { theme::LIGHT_WOOD } else { WOOD });
    theme::draw_chip(
        painter,
        Align2::CENTER_TOP,
        tab.center_top() + vec2(0.0, 7.0),
        &formatter.format_stance(stance),
        14.0,
        if is_current { get_display_color(stance.color()) } else { DARK_WOOD },
    );
    let (shown, worst) = (threats.sum_shown_damage(), threats.sum_worst_case_damage());
    let bars: String = worst.iter().map(|(bar, _)| get_bar_icon(bar)).collect();
    // Every damage type reaches Morale, so its Morale component is the total.
    let damage_text = match (shown.morale, worst.morale) {
        (_, 0) => formatter.text.get("blow-harmless"),
        (min, max) if min == max => format!("−{max} {bars}"),
        (0, max) => format!("0…−{max} {bars}"),
        (min, max) => format!("−{min}…{max} {bars}"),
    };
    let gains =
        Vec::from_iter(threats.attacks.iter().filter_map(|threat| threat.shown?.status_gain));
    let gains = match gains[..] {
        [gain_entry] => formatter.format_status_gain(gain_entry),
        _ => Vec::from_iter(gains.iter().map(|gain| {
            format!(
                "{}{}",
                gain.status.color().glyph(),
                if gain.status.is_penalty() { "↓" } else { "↑" }
            )
        }))
        .join(" "),
    };
    for (y_offset, line, font, color) in [
        (3.0, damage_text, theme::bold_font(17.0), Color32::WHITE),
        (21.0, gains, theme::regular_font(13.0), PARCHMENT),
    ] {
        let font = theme::fit_font(painter, &line, font, tab.width() - 14.0);
        painter.text(tab.center() + vec2(0.0, y_offset), Align2::CENTER_CENTER, line, font, color);
    }
    if is_current {
        painter.rect_stroke(tab, 6, (3.0, BRASS), StrokeKind::Middle);
    }
}

fn format_threat(context: DrawContext, threat: &Threat) -> String {
    let formatter = context.formatter;
    let shown = threat.shown.as_ref().map(|strike| {
        let factors = Some(formatter.format_factors(strike))
            .filter(|factors| !factors.is_empty())
            .map(|factors| format!(" ({factors})"));
        let gain =
            strike.status_gain.map(|gain| format!(", {}", formatter.format_status_gain(gain)));
        format!(
            "{} {} {}{}{}",
            strike.hit.color.glyph(),
            formatter
                .format_message(LocalizedMessage::from_attack(formatter.database, strike.attack)),
            formatter.format_damage(strike),
            factors.unwrap_or_default(),
            gain.unwrap_or_default()
        )
    });
    let worst = threat.alternatives.iter().map(Strike::damage).max();
    let uncertainty_text = worst.map(|damage| {
        formatter.text.format_with_arg(
            if shown.is_some() { "threat-feint" } else { "threat-hidden" },
            "harm",
            damage,
        )
    });
    let number = if let FighterId::Enemy(index) = threat.who { index + 1 } else { 0 };
    format!("{number}. {}", Vec::from_iter(shown.into_iter().chain(uncertainty_text)).join("; "))
}
