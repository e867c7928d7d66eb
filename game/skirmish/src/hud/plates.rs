//! World-anchored labels: unit status plates and forecasts.

use black_eye_common::ui::theme::{self, DARK_WOOD, GREEN, PARCHMENT, RED};
use black_eye_rules::skirmish::{TargetForecast, Unit};
use egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, vec2};

use super::{DrawContext, get_side_color};
use crate::turn_input::ActionPreview;

const BAR_SIZE: egui::Vec2 = vec2(38.0, 11.0);

pub(super) fn draw_all(context: DrawContext) {
    let fight = context.fight;
    let preview = fight.turn_input.as_ref().and_then(|turn_input| turn_input.preview.as_ref().ok());
    let find_forecast = |unit: &Unit| preview?.ability_use.as_ref()?.forecast.find_target(unit.id);
    // At the unit's feet, where it cannot be mistaken for that of a unit behind.
    for unit in
        fight.presenter.state.iter_living().filter(|_| fight.presenter.state.outcome.is_none())
    {
        let feet = fight.presenter.sequencer[unit.id].position();
        if let Some(position) = context.project(feet.with_y(feet.y.max(0.0))) {
            draw_plate(context, unit, position + vec2(0.0, 15.0), find_forecast(unit));
        }
    }
    for unit in fight.presenter.state.iter_living() {
        let Some(head) = context.project(fight.presenter.sequencer[unit.id].head_position()) else {
            continue;
        };
        let tag = find_forecast(unit)
            .map(format_forecast_tag)
            .or_else(|| format_opportunity_tag(context, preview?, unit));
        match tag {
            Some((line, color)) => {
                theme::draw_tag(context.painter, head - vec2(0.0, 4.0), &line, color)
            }
            None if unit.id == fight.presenter.state.turn && fight.turn_input.is_some() => {
                theme::draw_pointer(context.painter, head - vec2(0.0, 16.0))
            }
            None => {}
        }
    }
    if let Some(route) = preview.and_then(|preview| preview.route.as_ref())
        && let Some(end) =
            context.project(fight.presenter.battlefield.get_ground_position(route.to))
    {
        let cost = format!(
            "{} {}",
            context.formatter.text.format_with_arg("skirmish-steps", "count", route.cost),
            "◆".repeat(route.action_points as usize)
        );
        theme::draw_outlined_text(
            context.painter,
            end + vec2(0.0, 20.0),
            Align2::CENTER_CENTER,
            &cost,
            theme::bold_font(14.0),
            PARCHMENT,
        );
    }
}

/// Draws the health that a hit would remove in a pale color.
fn draw_plate(context: DrawContext, unit: &Unit, center: Pos2, forecast: Option<&TargetForecast>) {
    let (painter, content) = (context.painter, &context.presenter.content);
    let bar = Rect::from_center_size(center + vec2(8.0, 0.0), BAR_SIZE);
    let to_fraction = |health: u32| health as f32 / unit.stats.health as f32;
    let damage =
        forecast.filter(|forecast| !forecast.is_bystander).map_or(0, |forecast| forecast.damage);
    theme::draw_gauge(
        painter,
        bar,
        get_side_color(unit.side),
        to_fraction(unit.health.saturating_sub(damage)),
        to_fraction(unit.health),
    );
    theme::draw_outlined_text(
        painter,
        bar.center(),
        Align2::CENTER_CENTER,
        &unit.health.to_string(),
        theme::bold_font(11.0),
        Color32::WHITE,
    );
    super::turn_order::draw_badge(context, bar.left_center() - vec2(8.0, 0.0), 9.0, unit);

    let mut effects = unit.effects.clone();
    effects.dedup_by_key(|effect| effect.ability);
    for (index, effect) in effects.iter().enumerate() {
        let chip = Rect::from_center_size(
            bar.right_center() + vec2(11.0 + 16.0 * index as f32, 0.0),
            vec2(15.0, 15.0),
        );
        painter.rect(
            chip,
            3,
            if effect.by < 0 { RED } else { GREEN },
            Stroke::new(1.0, DARK_WOOD),
            StrokeKind::Inside,
        );
        painter.text(
            chip.center(),
            Align2::CENTER_CENTER,
            &content.get_ability_visuals(effect.ability).icon,
            theme::regular_font(12.0),
            Color32::WHITE,
        );
    }
}

fn format_forecast_tag(forecast: &TargetForecast) -> (String, Color32) {
    let parts = [
        forecast.friendly_fire.then(|| "⚠".to_owned()),
        forecast.hit_chance.is_some().then(|| format!("{:.0}%", forecast.affect_chance)),
        (forecast.damage > 0 && !forecast.is_bystander).then(|| format!("−{}", forecast.damage)),
        forecast.hit_chance.is_none().then(|| {
            if forecast.healing > 0 {
                format!("+{} ♥", forecast.healing)
            } else {
                "✓".to_owned()
            }
        }),
        (forecast.kill_chance > 0.0).then(|| "☠".to_owned()),
    ];
    let color = if forecast.friendly_fire { Color32::from_rgb(255, 150, 120) } else { PARCHMENT };
    (Vec::from_iter(parts.into_iter().flatten()).join(" "), color)
}

/// For an enemy that could be attacked from the end of the move. Dimmed if the attack must wait
/// until the next turn.
fn format_opportunity_tag(
    context: DrawContext,
    preview: &ActionPreview,
    unit: &Unit,
) -> Option<(String, Color32)> {
    let ability_use = preview
        .attack_opportunities
        .iter()
        .find(|ability_use| ability_use.targets.first() == unit.hex)?;
    let chance = ability_use.forecast.find_target(unit.id)?.affect_chance;
    let has_action_points = preview.route.as_ref()?.action_points
        + ability_use.forecast.action_points
        <= context.presenter.state.actor().action_points;
    let line = format!(
        "{} {chance:.0}%",
        context.presenter.content.get_ability_visuals(ability_use.ability).icon
    );
    Some(if has_action_points {
        (line, PARCHMENT)
    } else {
        (format!("({line})"), Color32::from_rgb(176, 168, 156))
    })
}
