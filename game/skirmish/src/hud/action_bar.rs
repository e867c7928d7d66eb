//! The bottom bar: the acting unit, its abilities and the key hints.

use black_eye_common::controls::{Bindings, Button};
use black_eye_common::ui::theme::{self, BRASS, PARCHMENT, WOOD};
use black_eye_common::ui::{self, ActionTile};
use black_eye_rules::skirmish::AbilityId;
use egui::{Align2, Rect, Sense, Ui, pos2, vec2};

use super::{DrawContext, turn_order};
use crate::turn_input::{ActionPreview, TurnInput};

pub(super) const HEIGHT: f32 = 58.0;
/// Height of the key hint row below the bar.
pub(super) const FOOTER_HEIGHT: f32 = 18.0;
const CARD_WIDTH: f32 = 200.0;
const MAX_SLOT_WIDTH: f32 = 150.0;
const TURN_BUTTON_WIDTH: f32 = 124.0;
const GAP: f32 = 5.0;

/// Returns the clicked button.
pub(super) fn draw(
    ui: &Ui,
    context: DrawContext,
    inset: Rect,
    bindings: &Bindings,
) -> Option<Button> {
    let (fight, text) = (context.fight, context.formatter.text);
    let bar = Rect::from_x_y_ranges(
        inset.x_range(),
        inset.bottom() - FOOTER_HEIGHT - HEIGHT..=inset.bottom() - FOOTER_HEIGHT,
    );
    draw_card(context, bar.with_max_x(bar.left() + CARD_WIDTH));
    let bar_input = fight.turn_input.as_ref().and_then(|turn_input| {
        draw_action_buttons(
            ui,
            context,
            bar.with_min_x(bar.left() + CARD_WIDTH + GAP),
            turn_input,
            bindings,
        )
    });
    let keys = [
        (Button::NextTarget, "control-target"),
        (Button::Danger, "control-danger"),
        (Button::Why, "control-why"),
        (Button::TurnLeft, "control-turn-left"),
        (Button::TurnRight, "control-turn-right"),
        (Button::ZoomIn, "control-zoom-in"),
        (Button::ZoomOut, "control-zoom-out"),
    ];
    let keys = [
        &keys.map(|(button, id)| (button, text.get(id)))[..],
        &fight.controller.playback_options.list_key_hints(text),
    ]
    .concat();
    ui::draw_key_row(ui, inset.right_bottom(), &keys, text, bindings).or(bar_input)
}

fn draw_card(context: DrawContext, card: Rect) {
    let (painter, state) = (context.painter, &context.presenter.state);
    let unit = state.actor();
    theme::draw_panel(painter, card, WOOD);
    turn_order::draw_badge(context, card.left_center() + vec2(32.0, 0.0), 16.0, unit);
    painter.text(
        card.left_top() + vec2(60.0, 18.0),
        Align2::LEFT_CENTER,
        context.formatter.format_class(unit.class),
        theme::bold_font(16.0),
        PARCHMENT,
    );
    let spent = unit.stats.action_points.saturating_sub(unit.action_points);
    let mut points = "◆".repeat(unit.action_points as usize) + &"◇".repeat(spent as usize);
    if unit.move_points > 0 {
        points += &format!(
            " +{}",
            context.formatter.text.format_with_arg("skirmish-steps", "count", unit.move_points)
        );
    }
    painter.text(
        card.left_top() + vec2(60.0, 40.0),
        Align2::LEFT_CENTER,
        points,
        theme::regular_font(17.0),
        BRASS,
    );
}

fn draw_action_buttons(
    ui: &Ui,
    context: DrawContext,
    area: Rect,
    turn_input: &TurnInput,
    bindings: &Bindings,
) -> Option<Button> {
    let (view, formatter, text) = (&turn_input.view, context.formatter, context.formatter.text);
    let class_ability_count = view.database[view.state.actor().class].abilities.len();
    let width = ((area.width() - 2.0 * (TURN_BUTTON_WIDTH + GAP)) / class_ability_count as f32)
        .min(MAX_SLOT_WIDTH);
    let drink_count = view.iter_abilities().count() - class_ability_count;
    // Drink buttons stack above the unit's card.
    let slot_rect = |index: usize| match index.checked_sub(class_ability_count) {
        None => Rect::from_min_size(
            area.min + vec2(width * index as f32, 0.0),
            vec2(width - GAP, HEIGHT),
        ),
        Some(drink) => Rect::from_min_size(
            area.min - vec2(CARD_WIDTH + GAP, (drink_count - drink) as f32 * (HEIGHT + GAP)),
            vec2(CARD_WIDTH, HEIGHT),
        ),
    };
    let (mut clicked, mut described) = (None, turn_input.selected_ability);
    let mut draw_button = |rect: Rect, tile: ActionTile| {
        let response = ui.interact(rect, ui.scope_id().with(tile.button), Sense::CLICK);
        tile.draw(context.painter, rect, text, bindings);
        clicked = clicked.or(response.clicked().then_some(tile.button));
        response.hovered()
    };
    for (ability, number) in view.iter_abilities().zip(1..) {
        let rect = slot_rect(usize::from(number - 1));
        let charges = view
            .state
            .get_uses_left(ability)
            .map_or_else(String::new, |count| format!("  ×{count}"));
        let tile = ActionTile {
            button: Button::Ability(number),
            label: formatter.format_ability(ability),
            detail: format!(
                "{}  {}{charges}",
                context.presenter.content.get_ability_visuals(ability).icon,
                "◆".repeat(view.database[ability].cost as usize)
            ),
            is_enabled: view.validate_ability(ability).is_ok(),
            is_selected: turn_input.selected_ability == Some(ability),
        };
        if draw_button(rect, tile) {
            described = Some(ability);
        }
    }
    for (index, button, id, is_enabled, is_selected) in [
        (1.0, Button::Undo, "control-undo", view.can_undo, false),
        (0.0, Button::EndTurn, "control-end-turn", true, view.has_no_actions_left()),
    ] {
        let rect = Align2::RIGHT_TOP.anchor_size(
            area.right_top() - vec2(index * (TURN_BUTTON_WIDTH + GAP), 0.0),
            vec2(TURN_BUTTON_WIDTH, HEIGHT),
        );
        draw_button(
            rect,
            ActionTile {
                button,
                label: text.get(id),
                detail: String::new(),
                is_enabled,
                is_selected,
            },
        );
    }
    theme::draw_tag(
        context.painter,
        pos2(context.screen.center().x, area.top() - GAP),
        &format_hint(context, turn_input, described),
        PARCHMENT,
    );
    clicked
}

/// Describes the ability, the result of a click, or why a click would do nothing.
fn format_hint(
    context: DrawContext,
    turn_input: &TurnInput,
    described: Option<AbilityId>,
) -> String {
    let (formatter, text) = (context.formatter, context.formatter.text);
    match (described, &turn_input.preview) {
        _ if turn_input.selected_targets.is_some() => text.get("advice-more-picks"),
        (Some(ability), _) => formatter.describe_ability(ability),
        _ if turn_input.view.has_no_actions_left() => text.get("advice-spent"),
        (None, Ok(ActionPreview { ability_use: Some(ability_use), route, .. })) => text
            .format_with_arg(
                if route.is_some() { "advice-approach" } else { "advice-attack" },
                "ability",
                formatter.format_ability(ability_use.ability),
            ),
        (None, Ok(ActionPreview { route: Some(route), .. }))
            if route.action_points < turn_input.view.state.actor().action_points =>
        {
            text.get("advice-walk")
        }
        (None, Ok(ActionPreview { route: Some(_), .. })) => text.get("advice-far-walk"),
        (None, _) if turn_input.routes.is_empty() => text.get("advice-stuck"),
        (None, _) => text.get("advice"),
    }
}
