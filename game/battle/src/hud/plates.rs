//! World-anchored labels: enemy status plates and target forecasts.

use black_eye_common::ui::theme::{self, BRASS, INK, PARCHMENT, RED};
use black_eye_rules::battle::{Affinity, Change, Fighter, TargetForecast};
use egui::{Align2, Rect, vec2};

use super::{DrawContext, cards};
use crate::text_formatter::get_element_icon;

const WIDTH: f32 = 84.0;

/// Draws the plate at the enemy's feet, where it covers no faces.
pub(super) fn draw(context: DrawContext, enemy: &Fighter) {
    let (painter, Some(feet)) = (context.painter, context.project_fighter(enemy.id, 0.0)) else {
        return;
    };
    let health = Rect::from_center_size(feet + vec2(0.0, 16.0), vec2(WIDTH, 12.0));
    theme::draw_gauge(painter, health, RED, enemy.health.fraction() as f32, 0.0);
    theme::draw_outlined_text(
        painter,
        health.center(),
        Align2::CENTER_CENTER,
        &enemy.health.current.to_string(),
        theme::bold_font(11.0),
        PARCHMENT,
    );
    cards::draw_fervour(
        painter,
        Rect::from_min_size(health.left_bottom() + vec2(0.0, 4.0), vec2(WIDTH, 5.0)),
        enemy,
    );
    cards::draw_status_chips(context, health.left_bottom() + vec2(0.0, 21.0), enemy, false);
    let weaknesses =
        enemy.affinities.iter().filter(|&(_, affinity)| affinity == Some(Affinity::Weak));
    let icons: String = weaknesses.map(|(element, _)| get_element_icon(element)).collect();
    theme::draw_outlined_text(
        painter,
        health.right_center() + vec2(5.0, 0.0),
        Align2::LEFT_CENTER,
        &icons,
        theme::bold_font(18.0),
        BRASS,
    );
}

/// Draws the predicted change and its chance above the target.
pub(super) fn draw_forecast(context: DrawContext, forecast: &TargetForecast) {
    let (painter, formatter, Some(head)) =
        (context.painter, context.formatter, context.project_fighter(forecast.target, 1.08))
    else {
        return;
    };
    let (amount_text, remark) = match forecast.change {
        Change::Damage(damage) => {
            let amount_text = format!(
                "{} {}{}",
                get_element_icon(damage.element),
                damage.amount,
                if damage.affinity.is_none() { "?" } else { "" }
            );
            let remark = match damage.affinity {
                Some(affinity @ (Affinity::Weak | Affinity::Resistant)) => {
                    Some(formatter.format_key("affinity", affinity))
                }
                _ => (damage.critical_chance > 0.0).then(|| {
                    formatter.text.format_with_arg(
                        "critical-chance",
                        "percent",
                        damage.critical_chance.round(),
                    )
                }),
            };
            (amount_text, remark)
        }
        Change::Heal(amount) | Change::Revive(amount) => (format!("+{amount} ♥"), None),
        Change::Recharge(amount) => (format!("+{amount} ◆"), None),
        Change::Cure => (formatter.text.get("deed-cure"), None),
        Change::Effect(effect) => (formatter.format_key("effect", effect), None),
        Change::Fervour(points) => (format!("{points:+} {}", formatter.text.get("fervour")), None),
    };
    let lines: Vec<_> =
        [format!("{amount_text} · {:.0}%", forecast.chance())].into_iter().chain(remark).collect();
    let font = |row| if row == 0 { theme::bold_font(16.0) } else { theme::regular_font(13.0) };
    let width = lines
        .iter()
        .enumerate()
        .map(|(row, line)| theme::measure_text_width(painter, line, font(row)))
        .fold(0.0, f32::max);
    let tag = Align2::CENTER_BOTTOM
        .anchor_size(head - vec2(0.0, 16.0), vec2(width + 18.0, 10.0 + 17.0 * lines.len() as f32));
    theme::draw_pointer(painter, head - vec2(0.0, 8.0));
    theme::draw_parchment(painter, tag);
    for (row, line) in lines.into_iter().enumerate() {
        painter.text(
            tag.center_top() + vec2(0.0, 13.0 + 17.0 * row as f32),
            Align2::CENTER_CENTER,
            line,
            font(row),
            INK,
        );
    }
}
