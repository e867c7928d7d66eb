//! The skirmish HUD and its mouse handling.

mod action_bar;
mod inspector;
mod plates;
mod turn_order;

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::ui;
use black_eye_common::ui::theme::MARGIN;
use black_eye_core::scene::Camera;
use black_eye_rules::skirmish::{Hex, Side};
use egui::{Color32, Painter, PointerButton, Pos2, Rect, Response, Sense, Ui, vec2};
use glam::{Vec2, Vec3};

use super::fight::Fight;
use super::presenter::SkirmishPresenter;
use super::text_formatter::TextFormatter;

/// Inputs shared by all HUD drawing functions.
#[derive(Clone, Copy)]
struct DrawContext<'a> {
    painter: &'a Painter,
    screen: Rect,
    camera: Camera,
    fight: &'a Fight,
    presenter: &'a SkirmishPresenter,
    formatter: TextFormatter<'a>,
}

fn get_side_color(side: Side) -> Color32 {
    if side == Side::West {
        Color32::from_rgb(44, 108, 200)
    } else {
        Color32::from_rgb(190, 40, 30)
    }
}

impl DrawContext<'_> {
    fn project(&self, position: Vec3) -> Option<Pos2> {
        ui::world_to_screen(self.camera, self.screen, position)
    }

    /// Returns the hex of the unit under `pointer`, or else the ground hex under it.
    fn pick_hex(&self, pointer: Pos2) -> Option<Hex> {
        /// Half-width of a body on screen, as a fraction of its height.
        const HALF_WIDTH: f32 = 0.22;

        let presenter = self.presenter;
        let others = presenter.state.iter_living().filter(|unit| unit.id != presenter.state.turn);
        let hits = others.filter_map(|unit| {
            let body = Rect::from_two_pos(
                self.project(presenter.sequencer[unit.id].position())?,
                self.project(presenter.sequencer[unit.id].head_position())?,
            );
            body.expand2(vec2(HALF_WIDTH * body.height(), 0.0))
                .contains(pointer)
                .then_some((unit.hex, body.bottom()))
        });
        hits.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(hex, _)| hex).or_else(|| {
            let (point, size) = (pointer - self.screen.min, self.screen.size());
            let ray =
                self.camera.screen_to_ray(Vec2::new(point.x, point.y), Vec2::new(size.x, size.y));
            presenter.battlefield.raycast(self.camera.transform.translation, ray)
        })
    }
}

/// Draws the HUD, and maps mouse input to the same handlers as buttons.
pub(super) fn draw(ui: &Ui, fight: &mut Fight, interpolation_alpha: f32, services: &mut Services) {
    // Registered first, so that all other widgets take priority.
    let ground =
        ui.interact(ui.max_rect(), ui.scope_id().with("ground"), Sense::CLICK | Sense::DRAG);
    let formatter = TextFormatter { text: &services.text, content: &fight.presenter.content };
    let context = DrawContext {
        painter: ui.painter(),
        screen: ui.max_rect(),
        camera: fight.presenter.sequencer.camera(interpolation_alpha),
        fight,
        presenter: &fight.presenter,
        formatter,
    };
    let inset = context.screen.shrink(MARGIN);
    plates::draw_all(context);
    let hovered_in_turn_order = turn_order::draw(ui, context, inset);
    fight.controller.log.draw(
        context.painter,
        inset.min - vec2(10.0, 10.0),
        fight.controller.playback_options.shows_log,
    );
    inspector::draw(context, inset);
    let pressed = action_bar::draw(ui, context, inset, &services.bindings);
    fight.presenter.callouts.draw(
        context.painter,
        context.screen,
        turn_order::HEIGHT,
        context.camera,
    );

    // A stationary pointer must not override the keyboard cursor.
    let is_active = ground.clicked() || ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    let pointer =
        ground.interact_pointer_pos().or(ground.hover_pos()).filter(|_| !ground.dragged());
    let hovered_hex = pointer.and_then(|pointer| context.pick_hex(pointer));
    if let Some(hex) = hovered_in_turn_order
        .or(hovered_hex)
        .filter(|&hex| is_active && hex != fight.presenter.cursor)
    {
        fight.set_cursor(hex);
    }
    move_camera(ui, &ground, fight);
    if let Some(button) =
        pressed.or((ground.clicked() && hovered_hex.is_some()).then_some(Button::Confirm))
    {
        fight.handle_button(button, services);
    }
}

fn move_camera(ui: &Ui, ground: &Response, fight: &mut Fight) {
    /// Scroll distance, in points, that halves the camera distance.
    const SCROLL_PER_HALVING: f32 = 240.0;
    /// Rotation for a drag of one screen height.
    const RADIANS_PER_DRAG: f32 = -3.0;

    let drag = ground.drag_delta() / ground.rect.height();
    if ground.dragged_by(PointerButton::Primary) {
        fight.presenter.orbit_camera.pan(Vec2::new(drag.x, drag.y));
    } else {
        fight.presenter.orbit_camera.rotate(RADIANS_PER_DRAG * drag.x);
    }
    fight
        .presenter
        .orbit_camera
        .zoom((ui.input(|input| input.smooth_scroll_delta.y) / SCROLL_PER_HALVING).exp2());
}
