//! The battle HUD.

mod analysis;
mod cards;
mod plates;

use black_eye_common::controls::{Bindings, Button};
use black_eye_common::services::Services;
use black_eye_common::ui::theme::{self, BRASS, MARGIN, PARCHMENT, WOOD};
use black_eye_common::ui::{self, PointerResult};
use black_eye_rules::battle::{FighterId, Forecast, Side, View};
use black_eye_rules::turns::View as _;
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Ui, vec2};

use super::command_menu::get_target;
use super::fight::Fight;
use super::presenter::BattlePresenter;
use super::text_formatter::TextFormatter;

const MENU_WIDTH: f32 = 300.0;
/// Combined height of the party cards and the key hints above them.
const FOOTER_HEIGHT: f32 = cards::HEIGHT + 34.0;

/// Inputs shared by all HUD drawing functions.
#[derive(Clone, Copy)]
struct DrawContext<'a> {
    painter: &'a Painter,
    screen: Rect,
    fight: &'a Fight,
    presenter: &'a BattlePresenter,
    interpolation_alpha: f32,
    formatter: TextFormatter<'a>,
}

impl DrawContext<'_> {
    /// Returns the screen position of the point at `height_fraction` of a fighter's height.
    fn project_fighter(&self, fighter_id: FighterId, height_fraction: f32) -> Option<Pos2> {
        let sequencer = &self.presenter.sequencer;
        ui::world_to_screen(
            sequencer.camera(self.interpolation_alpha),
            self.screen,
            sequencer[fighter_id]
                .position()
                .lerp(sequencer[fighter_id].head_position(), height_fraction),
        )
    }
}

/// Draws the HUD, and passes pointer input to `fight`.
pub(crate) fn draw(ui: &Ui, fight: &mut Fight, interpolation_alpha: f32, services: &mut Services) {
    let Fight { controller, presenter, .. } = &*fight;
    let formatter = fight.text_formatter(&services.text);
    let context = DrawContext {
        painter: ui.painter(),
        screen: ui.max_rect(),
        fight,
        presenter,
        interpolation_alpha,
        formatter,
    };
    let (inset, input_view) = (context.screen.shrink(MARGIN), fight.get_input_view());
    if presenter.state.outcome.is_none() {
        for enemy in presenter.state.iter_living(Side::Enemy) {
            plates::draw(context, enemy);
        }
    }
    cards::draw_all(context, inset);
    draw_turn_order(context, inset);
    controller.log.draw(context.painter, inset.min, controller.playback_options.shows_log);
    let menu_input = input_view.as_ref().and_then(|view| draw_menu(ui, context, view));
    let key_input = draw_key_hints(ui, context, &services.bindings);
    presenter.callouts.draw(
        context.painter,
        context.screen,
        0.0,
        presenter.sequencer.camera(interpolation_alpha),
    );
    if fight.is_analysing {
        analysis::draw(context);
    }
    if let Some(button) = key_input {
        fight.handle_button(button, services);
    } else if let Some(pointer_event) = menu_input {
        fight.handle_menu_pointer(pointer_event, services);
    }
}

fn draw_turn_order(context: DrawContext, inset: Rect) {
    const LINE_HEIGHT: f32 = 19.0;

    let (state, painter) = (&context.presenter.state, context.painter);
    let order = Vec::from_iter(state.iter_turn_order());
    let panel = Align2::RIGHT_TOP
        .anchor_size(inset.right_top(), vec2(196.0, (order.len() + 1) as f32 * LINE_HEIGHT + 20.0));
    theme::draw_panel(painter, panel, WOOD);
    painter.text(
        panel.center_top() + vec2(0.0, 8.0),
        Align2::CENTER_TOP,
        context.formatter.text.format_with_arg("round", "round", state.round),
        theme::bold_font(15.0),
        BRASS,
    );
    for (row, &fighter_id) in order.iter().enumerate() {
        let (icon, color) = if fighter_id.side == Side::Party {
            ("●", PARCHMENT)
        } else {
            ("✖", Color32::from_rgb(255, 160, 140))
        };
        let (icon, font) = if row == 0 {
            ("▶", theme::bold_font(14.0))
        } else {
            (icon, theme::regular_font(14.0))
        };
        let line = format!("{icon} {}", context.formatter.format_fighter(state, fighter_id));
        painter.text(
            panel.min + vec2(14.0, 10.0 + (row + 1) as f32 * LINE_HEIGHT),
            Align2::LEFT_TOP,
            line,
            font,
            color,
        );
    }
}

/// Draws the menu, the selected entry's description, and its forecast on each target.
fn draw_menu(ui: &Ui, context: DrawContext, view: &View) -> Option<PointerResult> {
    let command_menu = &context.fight.command_menu;
    let entries = command_menu.build_entries(view, context.formatter);
    let cursor = command_menu.get_cursor(view, &entries);
    let list_items = Vec::from_iter(entries.iter().map(|entry| entry.list_item.clone()));
    let (list, pointer_event) = ui::draw_list(
        ui,
        context.screen.shrink(MARGIN).left_bottom(),
        MENU_WIDTH,
        &list_items,
        cursor,
    );

    let entry = entries.get(cursor)?;
    let Forecast { targets, escape_chance } = command_menu
        .get_preview_action(entry)
        .and_then(|action| view.forecast(&action).ok())
        .unwrap_or(Forecast { targets: Vec::new(), escape_chance: None });
    let chance = escape_chance.map_or_else(String::new, |chance| {
        format!(" {}", context.formatter.text.format_with_arg("chance", "percent", chance.round()))
    });
    ui::draw_note(
        context.painter,
        Align2::LEFT_BOTTOM.anchor_size(list.left_top() - vec2(0.0, 6.0), vec2(MENU_WIDTH, 86.0)),
        &(entry.note.clone() + &chance),
    );
    for forecast in targets.iter() {
        plates::draw_forecast(context, forecast);
    }

    // During target selection, the fighters themselves are clickable.
    let field_input =
        entries.iter().enumerate().filter(|_| command_menu.get_targeted_side().is_some()).find_map(
            |(index, entry)| {
                let fighter_id = get_target(command_menu.get_preview_action(entry)?)?;
                let body = Rect::from_two_pos(
                    context.project_fighter(fighter_id, 0.0)?,
                    context.project_fighter(fighter_id, 1.1)?,
                )
                .expand2(vec2(42.0, 0.0));
                PointerResult::from_response(
                    ui,
                    ui.interact(body, ui.scope_id().with(fighter_id), Sense::CLICK),
                    index,
                )
            },
        );
    pointer_event.or(field_input)
}

fn draw_key_hints(ui: &Ui, context: DrawContext, bindings: &Bindings) -> Option<Button> {
    let (fight, text) = (context.fight, context.formatter.text);
    let keys = [
        (Button::Cancel, text.get("control-back")),
        (Button::Analyse, text.get("control-analyse")),
        (Button::Assist, text.get("control-assist")),
        (Button::Rush, text.get(if fight.is_rushing { "control-stop" } else { "control-rush" })),
    ];
    ui::draw_key_row(
        ui,
        context.screen.shrink(MARGIN).right_bottom() - vec2(0.0, FOOTER_HEIGHT - 14.0),
        &[&keys[..], &fight.controller.playback_options.list_key_hints(text)].concat(),
        text,
        bindings,
    )
}
