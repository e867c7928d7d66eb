//! Draws the duel HUD or the dungeon screens, and forwards their pointer input to the fight.

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::ui;
use black_eye_common::ui::theme::{self, DARK_WOOD, MARGIN};
use black_eye_core::Localization;
use black_eye_rules::duel::{Action, RunAction};
use egui::{Align2, vec2};

use super::Fight;
use crate::hud::{self, PointerInput};
use crate::text_formatter::TextFormatter;

impl Fight {
    pub(crate) fn draw_ui(
        &mut self,
        ui: &egui::Ui,
        interpolation_alpha: f32,
        services: &mut Services,
    ) {
        let pressed = match self.presenter {
            Some(_) => self.draw_duel(ui, interpolation_alpha, services),
            None => self.dungeon_screens.draw(
                ui,
                self.controller.get_state(),
                TextFormatter { text: &services.text, database: &self.content.database },
            ),
        };
        self.draw_rooms_left(ui, &services.text);
        if let Some(button) = pressed {
            self.handle_button(button, services);
        }
    }

    /// Returns the button that a click maps to.
    fn draw_duel(
        &mut self,
        ui: &egui::Ui,
        interpolation_alpha: f32,
        services: &mut Services,
    ) -> Option<Button> {
        let (formatter, input_view, inset) = (
            TextFormatter { text: &services.text, database: &self.content.database },
            self.get_input_view(),
            ui.max_rect().shrink(MARGIN),
        );
        let presenter = self.presenter.as_mut()?;
        let pointer_input =
            hud::draw(ui, presenter, input_view.as_ref(), interpolation_alpha, formatter);
        // The encounter's introduction stays visible until the hero's first action.
        if let Some(line) = self
            .dungeon_screens
            .recent_messages
            .last()
            .filter(|_| presenter.state.round == 1 && input_view.is_some())
        {
            ui::draw_notes(
                ui.painter(),
                Align2::LEFT_TOP,
                inset.min + vec2(0.0, 140.0),
                240.0,
                std::slice::from_ref(line),
            );
        }
        if self.controller.playback_options.shows_log || input_view.is_none() {
            self.controller.log.draw(
                ui.painter(),
                if self.controller.playback_options.shows_log {
                    inset.min + vec2(0.0, 126.0)
                } else {
                    inset.left_bottom() - vec2(0.0, 80.0)
                },
                self.controller.playback_options.shows_log,
            );
        }
        let duel_keys = [
            (Button::Left, "control-stance-left"),
            (Button::Right, "control-stance-right"),
            (Button::NextTarget, "control-target"),
            (Button::Analyse, "control-analyse"),
        ];
        let keys = [
            &duel_keys.map(|(button, id)| (button, formatter.text.get(id)))[..],
            &self.controller.playback_options.list_key_hints(formatter.text),
        ]
        .concat();
        let key_input =
            ui::draw_key_row(ui, inset.right_bottom(), &keys, formatter.text, &services.bindings);
        match pointer_input.filter(|_| input_view.is_some()) {
            Some(PointerInput::ListItem(pointer_event)) => {
                presenter.command_menu.set_cursor(pointer_event.index);
                return pointer_event.press;
            }
            Some(PointerInput::Target(enemy)) => presenter.command_menu.target = enemy,
            Some(PointerInput::Stance(stance)) => {
                self.apply_action(RunAction::Duel(Action::Stance(stance)), services)
            }
            None => {}
        }
        key_input
    }

    fn draw_rooms_left(&self, ui: &egui::Ui, text: &Localization) {
        let Some(rooms) = self.get_rules_state().rooms_left().filter(|&rooms| rooms > 0) else {
            return;
        };
        let inset = ui.max_rect().shrink(MARGIN);
        let (anchor, position) = match self.presenter {
            Some(_) => (Align2::LEFT_CENTER, inset.left_bottom()),
            None => (Align2::CENTER_TOP, inset.center_top() + vec2(0.0, 40.0)),
        };
        let label = text.format_with_arg("rooms-left", "count", rooms);
        theme::draw_chip(ui.painter(), anchor, position, &label, 15.0, DARK_WOOD);
    }
}
