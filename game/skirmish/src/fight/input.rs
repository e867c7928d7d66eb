//! Button and mouse input handling for a skirmish.

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::ui::{CLICK_SOUND, CURSOR_SOUND, REJECT_SOUND};
use black_eye_core::audio::PlaybackParams;
use black_eye_rules::skirmish::{AbilityId, Action, ActionError, Hex};
use glam::{Vec2, Vec3};

use super::Fight;

/// Zoom factor of one key press.
const ZOOM_STEP: f32 = 1.3;

impl Fight {
    /// Returns whether the button was consumed.
    pub(crate) fn handle_button(&mut self, button: Button, services: &mut Services) -> bool {
        match button {
            _ if self.controller.playback_options.handle_button(button) => {}
            Button::Danger => self.overlay_toggles.shows_danger ^= true,
            Button::Why => self.overlay_toggles.shows_ai_reasons ^= true,
            Button::TurnLeft => self.presenter.orbit_camera.rotate_by_sixths(-1.0),
            Button::TurnRight => self.presenter.orbit_camera.rotate_by_sixths(1.0),
            Button::ZoomIn | Button::ZoomOut => {
                self.presenter.orbit_camera.zoom(if button == Button::ZoomIn {
                    ZOOM_STEP
                } else {
                    ZOOM_STEP.recip()
                });
                self.presenter.orbit_camera.keep_in_view(
                    self.presenter.battlefield.get_ground_position(self.presenter.cursor),
                );
            }
            Button::Forward => self.step_cursor(Vec2::NEG_Y),
            Button::Back => self.step_cursor(Vec2::Y),
            Button::Left => self.step_cursor(Vec2::NEG_X),
            Button::Right => self.step_cursor(Vec2::X),
            Button::Skip => {
                self.is_skipping = true;
                self.run_skip(services);
            }
            _ => {
                let Some(result) = self.handle_turn_button(button) else { return false };
                services.audio.play(result.unwrap_or(REJECT_SOUND), PlaybackParams::DEFAULT);
            }
        }
        true
    }

    pub(crate) fn set_cursor(&mut self, hex: Hex) {
        self.presenter.cursor = hex;
        for turn_input in self.turn_input.iter_mut() {
            turn_input.update_preview(hex);
        }
    }

    fn focus_cursor(&mut self, hex: Hex) {
        self.set_cursor(hex);
        self.presenter
            .orbit_camera
            .keep_in_view(self.presenter.battlefield.get_ground_position(hex));
    }

    /// `direction` is in screen space: +X right and +Y down.
    fn step_cursor(&mut self, direction: Vec2) {
        let bias = if self.cursor_bias_right { 0.2 } else { -0.2 } * direction.y.abs();
        let direction =
            self.presenter.orbit_camera.screen_to_world_direction(direction + Vec2::X * bias);
        let closeness =
            |step: &Hex| Vec3::new(step.center()[0], 0.0, step.center()[1]).dot(direction);
        let next = Hex::DIRECTIONS
            .into_iter()
            .max_by(|a, b| closeness(a).total_cmp(&closeness(b)))
            .map(|step| self.presenter.cursor + step);
        if let Some(hex) = next.filter(|&hex| self.presenter.battlefield.contains(hex)) {
            self.cursor_bias_right ^= bias != 0.0;
            self.focus_cursor(hex);
        }
    }

    /// Returns the sound to play, or `None` if the button was not consumed.
    fn handle_turn_button(&mut self, button: Button) -> Option<Result<&'static str, ActionError>> {
        let turn_input = self.turn_input.as_mut()?;
        let actions = match button {
            Button::Ability(number) => {
                let ability =
                    *turn_input.list_abilities().get(usize::from(number).checked_sub(1)?)?;
                let is_selected = turn_input.selected_ability == Some(ability);
                return Some(
                    turn_input
                        .view
                        .validate_ability(ability)
                        .map(|()| self.select_ability((!is_selected).then_some(ability))),
                );
            }
            Button::NextAbility => {
                let next = turn_input.find_next_ability();
                return Some(Ok(self.select_ability(next)));
            }
            Button::Cancel | Button::Pause if turn_input.selected_ability.is_some() => {
                return Some(Ok(self.select_ability(None)));
            }
            Button::NextTarget => {
                let target_hexes = turn_input.list_target_hexes();
                let index = target_hexes
                    .iter()
                    .position(|&hex| hex == self.presenter.cursor)
                    .map_or(0, |index| index + 1);
                self.focus_cursor(*target_hexes.get(index).or(target_hexes.first())?);
                return Some(Ok(CURSOR_SOUND));
            }
            Button::Confirm if turn_input.view.has_no_actions_left() => Ok(vec![Action::EndTurn]),
            Button::Confirm => turn_input.confirm(),
            Button::EndTurn => Ok(vec![Action::EndTurn]),
            Button::Undo => {
                turn_input.view.validate_action(Action::Undo).map(|()| vec![Action::Undo])
            }
            _ => return None,
        };
        Some(actions.map(|actions| {
            self.queued_actions = actions.into();
            match self.queued_actions.pop_front() {
                Some(first) => self.apply_action(first),
                None => self.set_cursor(self.presenter.cursor),
            }
            CLICK_SOUND
        }))
    }

    fn select_ability(&mut self, ability: Option<AbilityId>) -> &'static str {
        for turn_input in self.turn_input.iter_mut() {
            turn_input.select_ability(ability);
        }
        self.set_cursor(self.presenter.cursor);
        CURSOR_SOUND
    }
}
