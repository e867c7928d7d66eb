//! The duel HUD.

mod attack_table;
pub(super) mod cards;
mod stances;

use black_eye_common::ui::theme::{self, MARGIN};
use black_eye_common::ui::{self, PointerResult};
use black_eye_rules::duel::{Action, FighterId, Forecast, Stance, View};
use black_eye_rules::turns::View as _;
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Ui, vec2};

use super::command_menu::Page;
use super::presenter::DuelPresenter;
use super::text_formatter::{TextFormatter, get_display_color};

/// Height of the key hint row.
const FOOTER_HEIGHT: f32 = 16.0;
/// In points from the top. Banners appear below the fighters, in place of the attack table.
const BANNER_TOP: f32 = 480.0;
/// In points from the bottom. Keeps an enemy's label above the attack table and its formula.
const MARKER_BOTTOM_MARGIN: f32 = 270.0;

/// Mouse input on the HUD.
pub(super) enum PointerInput {
    ListItem(PointerResult),
    Target(FighterId),
    Stance(Stance),
}

/// Inputs shared by all HUD drawing functions.
#[derive(Clone, Copy)]
struct DrawContext<'a> {
    ui: &'a Ui,
    painter: &'a Painter,
    presenter: &'a DuelPresenter,
    formatter: TextFormatter<'a>,
}

/// `input_view` is the hero's view while the duel is waiting for player input.
pub(super) fn draw(
    ui: &Ui,
    presenter: &DuelPresenter,
    input_view: Option<&View>,
    interpolation_alpha: f32,
    formatter: TextFormatter,
) -> Option<PointerInput> {
    let (context, screen) =
        (DrawContext { ui, painter: ui.painter(), presenter, formatter }, ui.max_rect());
    let (inset, camera) = (screen.shrink(MARGIN), presenter.sequencer.camera(interpolation_alpha));
    let project = |position| ui::world_to_screen(camera, screen, position);
    let action = input_view.and_then(|view| presenter.command_menu.get_preview_action(view));
    let forecast = input_view.zip(action).and_then(|(view, action)| view.forecast(&action).ok());

    let mut clicked_enemy = None;
    for enemy in presenter.state.iter_standing_enemies() {
        let character = &presenter.sequencer[enemy.id];
        let (Some(feet), Some(head)) =
            (project(character.position()), project(character.head_position()))
        else {
            continue;
        };
        let marker_position = feet.min(screen.max - vec2(0.0, MARKER_BOTTOM_MARGIN));
        draw_marker(context, enemy.id, marker_position, input_view.is_some());
        let body = Rect::from_two_pos(feet, head).expand2(vec2(60.0, 10.0));
        clicked_enemy = clicked_enemy.or(ui
            .interact(body, ui.scope_id().with(enemy.id), Sense::CLICK)
            .clicked()
            .then_some(enemy.id));
    }
    let clicked_card = cards::draw_all(context, inset, forecast.as_ref(), input_view.is_some());
    let pointer_input = input_view.and_then(|view| {
        draw_command_area(
            context,
            inset.with_max_y(inset.bottom() - FOOTER_HEIGHT),
            view,
            action,
            forecast.as_ref(),
        )
    });
    if input_view.is_none() {
        presenter.callouts.draw(context.painter, screen, BANNER_TOP, camera);
    }
    pointer_input.or(clicked_card.or(clicked_enemy).map(PointerInput::Target))
}

/// Draws an enemy's number and stance at its feet.
fn draw_marker(
    context: DrawContext,
    fighter_id: FighterId,
    feet: Pos2,
    is_waiting_for_input: bool,
) {
    let (FighterId::Enemy(index), stance) =
        (fighter_id, context.presenter.state[fighter_id].stance)
    else {
        return;
    };
    let label = format!("{}  {}", index + 1, context.formatter.format_stance(stance));
    let chip = theme::draw_chip(
        context.painter,
        Align2::CENTER_TOP,
        feet + vec2(0.0, 4.0),
        &label,
        15.0,
        get_display_color(stance.color()),
    );
    if is_waiting_for_input
        && fighter_id == context.presenter.command_menu.target
        && context.presenter.state.enemies.len() > 1
    {
        context.painter.rect_stroke(chip, 5, (3.0, theme::BRASS), egui::StrokeKind::Outside);
        theme::draw_outlined_text(
            context.painter,
            chip.left_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            "▶",
            theme::bold_font(20.0),
            Color32::WHITE,
        );
    }
}

fn draw_command_area(
    context: DrawContext,
    area: Rect,
    view: &View,
    action: Option<Action>,
    forecast: Option<&Forecast>,
) -> Option<PointerInput> {
    let (left, right) = area.split_left_right_at_x(area.right() - stances::WIDTH);
    let stance_input = stances::draw(context, right, view, action);
    let list_input = match context.presenter.command_menu.page {
        Page::Attacks => {
            attack_table::draw(context, left.with_max_x(left.right() - 6.0), view, forecast)
        }
        Page::Weapons | Page::Items => draw_page(context, left, view),
    };
    list_input.map(PointerInput::ListItem).or(stance_input.map(PointerInput::Stance))
}

fn draw_page(context: DrawContext, area: Rect, view: &View) -> Option<PointerResult> {
    let command_list = context.presenter.command_menu.list_commands(view);
    let (cursor, described) = (
        context.presenter.command_menu.get_cursor(&command_list),
        Vec::from_iter(
            command_list.iter().map(|command| command.describe(view, context.formatter)),
        ),
    );
    let list_items = Vec::from_iter(described.iter().map(|(label, detail, _)| ui::ListItem {
        label: label.clone(),
        detail: detail.clone(),
        is_enabled: true,
    }));
    let (list_rect, pointer_event) =
        ui::draw_list(context.ui, area.left_bottom(), 380.0, &list_items, cursor);
    ui::draw_notes(
        context.painter,
        Align2::LEFT_BOTTOM,
        list_rect.right_bottom() + vec2(6.0, 0.0),
        area.right() - list_rect.right() - 12.0,
        &described[cursor].2,
    );
    pointer_event
}
