//! Side panels: the tile and unit under the cursor, the hit chance breakdown and the AI's reasons.

use black_eye_common::ui::{ResultsTable, format_signed};
use black_eye_rules::skirmish::{Decision, Parameter, TargetForecast, Unit, UnitId};
use egui::{Align2, Rect, vec2};

use super::{DrawContext, action_bar};

pub(super) const WIDTH: f32 = 250.0;
const GAP: f32 = 6.0;

pub(super) fn draw(context: DrawContext, inset: Rect) {
    let fight = context.fight;
    let bottom_offset = vec2(0.0, action_bar::FOOTER_HEIGHT + action_bar::HEIGHT + GAP);
    if fight.overlay_toggles.shows_ai_reasons {
        let table = fight.last_decision.as_ref().map_or_else(
            || ResultsTable {
                title: context.formatter.text.get("why-nothing"),
                ..ResultsTable::default()
            },
            |(unit_id, decision)| build_decision_table(context, *unit_id, decision),
        );
        table.draw_small(
            context.painter,
            Align2::LEFT_BOTTOM,
            inset.left_bottom() - bottom_offset,
            WIDTH + 30.0,
        );
    }
    let Some(turn_input) = &fight.turn_input else { return };
    let unit = fight.presenter.state.find_unit_at(fight.presenter.cursor);
    let forecast = turn_input
        .preview
        .as_ref()
        .ok()
        .and_then(|preview| Some(&preview.ability_use.as_ref()?.forecast));
    let target_forecast = forecast.and_then(|forecast| {
        unit.and_then(|unit| forecast.find_target(unit.id)).or(forecast.targets.first())
    });
    let detail_table = target_forecast
        .and_then(|target_forecast| build_hit_chance_table(context, target_forecast))
        .or_else(|| Some(build_unit_table(context, unit?)));
    let mut corner = inset.right_bottom() - bottom_offset;
    for table in build_tile_table(context).into_iter().chain(detail_table) {
        corner.y =
            table.draw_small(context.painter, Align2::RIGHT_BOTTOM, corner, WIDTH).top() - GAP;
    }
}

fn build_tile_table(context: DrawContext) -> Option<ResultsTable> {
    let (fight, text) = (context.fight, context.formatter.text);
    let (turn_input, tile) =
        (fight.turn_input.as_ref()?, fight.presenter.state.map.get_tile(fight.presenter.cursor)?);
    let threat_count = turn_input
        .threats
        .iter()
        .filter(|(_, threat)| threat.attack.contains(&fight.presenter.cursor))
        .count();
    let is_available = fight
        .presenter
        .state
        .find_unit_at(fight.presenter.cursor)
        .is_none_or(|unit| unit.side == turn_input.view.side);
    let totals = [
        (fight.presenter.cursor.is_at_flag() && tile.is_passable())
            .then(|| (text.get("tile-flag"), "⚑".to_owned())),
        (threat_count > 0 && is_available)
            .then(|| (text.get("tile-threats"), threat_count.to_string())),
        turn_input
            .preview
            .as_ref()
            .err()
            .filter(|_| tile.is_passable() || turn_input.selected_ability.is_some())
            .map(|error| {
                (text.get(&format!("skirmish-refusal-{}", error.as_ref())), "✖".to_owned())
            }),
    ];
    Some(ResultsTable {
        title: context.formatter.format_tile(tile),
        rows: context.formatter.describe_terrain(tile),
        totals: totals.into_iter().flatten().collect(),
    })
}

fn build_unit_table(context: DrawContext, unit: &Unit) -> ResultsTable {
    let (formatter, state, stats) =
        (context.formatter, &context.presenter.state, unit.current_stats());
    let rows = [
        (Parameter::Health, format!("{} / {}", unit.health, stats.health)),
        (Parameter::Movement, stats.movement.to_string()),
        (Parameter::Accuracy, stats.accuracy.to_string()),
        (Parameter::Evasion, stats.evasion.to_string()),
    ];
    let effects = unit.effects.iter().map(|effect| {
        let label = format!(
            "{} {}",
            context.presenter.content.get_ability_visuals(effect.ability).icon,
            formatter.format_change(effect.parameter, effect.by)
        );
        (
            label,
            formatter.text.format_with_arg(
                "skirmish-rounds",
                "count",
                state.compute_rounds_left(effect),
            ),
        )
    });
    ResultsTable {
        title: formatter.format_unit(state, unit.id),
        rows: rows.map(|(parameter, value)| (formatter.format_parameter(parameter), value)).into(),
        totals: effects.collect(),
    }
}

fn build_hit_chance_table(
    context: DrawContext,
    target_forecast: &TargetForecast,
) -> Option<ResultsTable> {
    let (formatter, text, hit_chance) =
        (context.formatter, context.formatter.text, target_forecast.hit_chance.as_ref()?);
    let totals = [
        Some((text.get("odds-hit"), format!("{}%", hit_chance.chance))),
        (target_forecast.stray_chance > 0)
            .then(|| (text.get("odds-stray"), format!("{}%", target_forecast.stray_chance))),
        Some((text.get("odds-harm"), target_forecast.damage.to_string())),
        Some((text.get("odds-kill"), format!("{:.0}%", target_forecast.kill_chance))),
    ];
    Some(ResultsTable {
        title: formatter.format_unit(&context.presenter.state, target_forecast.target),
        rows: hit_chance
            .terms
            .iter()
            .map(|&(term, value)| (formatter.format_term(term), format_signed(value)))
            .collect(),
        totals: totals.into_iter().flatten().collect(),
    })
}

fn build_decision_table(
    context: DrawContext,
    unit_id: UnitId,
    decision: &Decision,
) -> ResultsTable {
    let text = context.formatter.text;
    let reasons = decision.reasons.iter().map(|(reason, score)| {
        (text.get(&format!("reason-{}", reason.key())), format!("{score:+.1}").replace('-', "−"))
    });
    ResultsTable {
        title: context.formatter.format_unit(&context.presenter.state, unit_id),
        rows: reasons.collect(),
        totals: vec![(text.get(&format!("plan-{}", decision.plan.key())), String::new())],
    }
}
