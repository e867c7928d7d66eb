//! The attack table: each attack's forecast against the selected enemy, and the conditions for a ×8
//! hit.

use black_eye_common::ui::PointerResult;
use black_eye_common::ui::callouts::STRONG_HIT_COLOR;
use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, LIGHT_WOOD, PARCHMENT, WOOD};
use black_eye_rules::duel::{
    Action, AttackId, Color, Forecast, LocalizedMessage, Multiplier, OwnableId, Stance, Status,
    StatusKind, Strike, View,
};
use black_eye_rules::turns::View as _;
use egui::{Align2, Color32, Rect, Sense, StrokeKind, vec2};

use super::DrawContext;
use crate::command_menu::Command;
use crate::text_formatter::get_display_color;

const PADDING: egui::Vec2 = vec2(14.0, 6.0);
/// Total height of the rows, and the minimum and maximum height of one, in points.
const ROWS_HEIGHT: f32 = 168.0;
const ROW_HEIGHT_RANGE: (f32, f32) = (19.0, 24.0);

/// Draws at the bottom of `area`.
pub(super) fn draw(
    context: DrawContext,
    area: Rect,
    view: &View,
    forecast: Option<&Forecast>,
) -> Option<PointerResult> {
    let (painter, command_menu) = (context.painter, &context.presenter.command_menu);
    let (command_list, attack_count) =
        (command_menu.list_commands(view), view.list_attacks().len());
    let (cursor, height) = (
        command_menu.get_cursor(&command_list),
        (ROWS_HEIGHT / (attack_count + 1) as f32).clamp(ROW_HEIGHT_RANGE.0, ROW_HEIGHT_RANGE.1),
    );
    let panel =
        area.with_min_y(area.bottom() - (attack_count + 1) as f32 * height - 2.0 * PADDING.y);
    let inner = panel.shrink2(PADDING);
    theme::draw_panel(painter, panel, WOOD);

    let mut pointer_event = None;
    for (index, &command) in command_list.iter().enumerate() {
        // All commands other than attacks share the last row.
        let (column, column_count) = index
            .checked_sub(attack_count)
            .map_or((0, 1), |column| (column, command_list.len() - attack_count));
        let size = vec2(inner.width() / column_count as f32, height);
        let cell = Rect::from_min_size(
            inner.min + vec2(column as f32 * size.x, index.min(attack_count) as f32 * height),
            size,
        );
        if index == cursor {
            painter.rect(cell, 4, LIGHT_WOOD, (2.0, BRASS), StrokeKind::Inside);
        }
        if index < 9 {
            painter.text(
                cell.left_center() + vec2(12.0, 0.0),
                Align2::CENTER_CENTER,
                (index + 1).to_string(),
                theme::bold_font(13.0),
                BRASS,
            );
        }
        let (label, detail, _) = command.describe(view, context.formatter);
        match command {
            Command::Act(action @ Action::Attack(attack, _)) => draw_attack(
                context,
                cell,
                &label,
                attack,
                view.forecast(&action).map_err(LocalizedMessage::from_error),
            ),
            _ => theme::draw_label(
                painter,
                cell.left_center() + vec2(26.0, 0.0),
                cell.width() - 30.0,
                format!("{label} {detail}").trim_end(),
                theme::bold_font(15.0),
                PARCHMENT,
            ),
        }
        pointer_event = pointer_event.or(PointerResult::from_response(
            context.ui,
            context.ui.interact(cell, context.ui.scope_id().with(("command", index)), Sense::CLICK),
            index,
        ));
    }

    let strike = forecast.and_then(|forecast| forecast.iter_strikes().next());
    let strip = Rect::from_min_size(panel.left_top() - vec2(0.0, 27.0), vec2(panel.width(), 24.0));
    if let Some(strike) = strike {
        draw_combo_checklist(context, strip, view, strike.hit.color);
    }
    if let Some(hint) = format_hint(context, view, command_list[cursor], strike) {
        let font = theme::fit_font(painter, &hint, theme::bold_font(15.0), strip.width());
        theme::draw_outlined_text(
            painter,
            strip.left_top() + vec2(4.0, -3.0),
            Align2::LEFT_BOTTOM,
            &hint,
            font,
            PARCHMENT,
        );
    }
    pointer_event
}

fn draw_attack(
    context: DrawContext,
    row: Rect,
    name: &str,
    attack: AttackId,
    forecast: Result<Forecast, LocalizedMessage>,
) {
    let (painter, formatter, color) =
        (context.painter, context.formatter, context.formatter.database.get_attack_color(attack));
    let point_at_x = |x: f32| row.left_center() + vec2(x, 0.0);
    let name =
        if matches!(attack, AttackId::Super(_)) { format!("★ {name}") } else { name.to_owned() };
    let dim = PARCHMENT.gamma_multiply(0.55);
    theme::draw_chip(
        painter,
        Align2::LEFT_CENTER,
        point_at_x(24.0),
        &formatter.format_color(color),
        13.0,
        if forecast.is_ok() { get_display_color(color) } else { DARK_WOOD },
    );
    theme::draw_label(
        painter,
        point_at_x(122.0),
        132.0,
        &name,
        theme::bold_font(15.0),
        if forecast.is_ok() { PARCHMENT } else { dim },
    );
    let forecast = match forecast {
        Ok(forecast) => forecast,
        Err(error_message) => {
            return theme::draw_label(
                painter,
                point_at_x(260.0),
                row.width() - 264.0,
                &formatter.format_message(error_message),
                theme::regular_font(14.0),
                dim,
            );
        }
    };
    let Some(strike) = forecast.iter_strikes().next() else { return };
    let multiplier = strike.hit.compute_multiplier();
    if multiplier == Multiplier::EIGHTFOLD {
        let glow = 0.5 + 0.5 * (6.0 * context.presenter.sequencer.elapsed_seconds(1.0)).sin();
        theme::draw_chip(
            painter,
            Align2::CENTER_CENTER,
            point_at_x(274.0),
            "×8",
            17.0,
            STRONG_HIT_COLOR.lerp_to_gamma(theme::RED, glow),
        );
    } else {
        painter.text(
            point_at_x(274.0),
            Align2::CENTER_CENTER,
            multiplier.to_string(),
            theme::bold_font(16.0),
            if multiplier > Multiplier::ONE { BRASS } else { dim },
        );
    }
    theme::draw_label(
        painter,
        point_at_x(298.0),
        250.0,
        &formatter.format_factors(strike),
        theme::regular_font(13.0),
        PARCHMENT,
    );
    let extra_targets = Some(forecast.iter_strikes().count() - 1)
        .filter(|&extra_targets| extra_targets > 0)
        .map(|extra_targets| format!(" +{extra_targets}"));
    theme::draw_label(
        painter,
        point_at_x(554.0),
        104.0,
        &(formatter.format_damage(strike) + &extra_targets.unwrap_or_default()),
        theme::bold_font(15.0),
        Color32::WHITE,
    );
    if let Some(gain) = strike.status_gain {
        theme::draw_label(
            painter,
            point_at_x(662.0),
            row.width() - 666.0,
            &formatter.format_status_gain(gain),
            theme::bold_font(14.0),
            get_display_color(gain.status.color()).lerp_to_gamma(Color32::WHITE, 0.62),
        );
    }
}

/// Returns the three conditions for an eightfold hit of `color`, and whether each is met.
fn list_combo_conditions(context: DrawContext, view: &View, color: Color) -> [(String, bool); 3] {
    let (formatter, target) =
        (context.formatter, &view.state[context.presenter.command_menu.target]);
    let [bonus, penalty] = [StatusKind::DealsDouble, StatusKind::TakesDouble]
        .map(|kind| Status::from_kind(kind, color));
    let stance =
        Stance::ALL.into_iter().find(|stance| stance.color() == color).unwrap_or(target.stance);
    [
        (
            formatter.text.format_with_arg(
                "recipe-bonus",
                "what",
                formatter.format_key("status", bonus),
            ),
            view.state.hero.statuses.has(bonus),
        ),
        (
            formatter.text.format_with_arg(
                "recipe-penalty",
                "what",
                formatter.format_key("status", penalty),
            ),
            target.statuses.has(penalty),
        ),
        (
            formatter.text.format_with_arg(
                "recipe-stance",
                "what",
                formatter.format_key("stance", stance),
            ),
            target.stance == stance,
        ),
    ]
}

/// `color` is that of the attack under the cursor.
fn draw_combo_checklist(context: DrawContext, strip: Rect, view: &View, color: Color) {
    let heading = context.formatter.text.format_with_arg(
        "recipe",
        "colour",
        context.formatter.format_color(color),
    );
    let mut last = theme::draw_chip(
        context.painter,
        Align2::LEFT_CENTER,
        strip.left_center(),
        &heading,
        16.0,
        LIGHT_WOOD,
    );
    for (condition, is_met) in list_combo_conditions(context, view, color) {
        let (icon, fill) =
            if is_met { ("✔", get_display_color(color)) } else { ("☐", DARK_WOOD) };
        last = theme::draw_chip(
            context.painter,
            Align2::LEFT_CENTER,
            last.right_center() + vec2(4.0, 0.0),
            &format!("{icon} {condition}"),
            15.0,
            fill,
        );
    }
}

/// Returns a one-line hint for the command under the cursor.
fn format_hint(
    context: DrawContext,
    view: &View,
    command: Command,
    strike: Option<&Strike>,
) -> Option<String> {
    let formatter = context.formatter;
    match (command, strike.and_then(|strike| strike.status_gain)) {
        (Command::Act(Action::Attack(AttackId::Super(id), _)), _) => Some(
            Vec::from_iter(
                LocalizedMessage::describe_ownable(formatter.database, OwnableId::Super(id))
                    .into_iter()
                    .map(|fact| formatter.format_message(fact)),
            )
            .join(". "),
        ),
        (_, Some(gain)) => Some(formatter.describe_status(gain.status)),
        _ => command.describe(view, formatter).2.pop(),
    }
}
