//! Converts input events to one [`Action`] per tick.

use black_eye_brawl_sim::action::{Action, PlayerMove};
use black_eye_common::controls::Button;
use black_eye_core::Transform;
use glam::{Vec2, Vec3};

/// Accumulates input between ticks.
#[derive(Default)]
pub(crate) struct InputAccumulator {
    /// A button appears once for each of its controls that is held.
    held: Vec<Button>,
    /// Presses since the last tick. A tap that begins and ends within one slow frame must still
    /// count.
    pressed: Vec<Button>,
    /// Radians, right and up.
    pub mouse_turn: Vec2,
    /// Radians, right and up, from a stick or a held key, for the next tick.
    pub stick_turn: Vec2,
    /// The `stick_turn` of the last tick, and the eye's pitch before that tick.
    previous_stick_turn: Vec2,
    previous_pitch: f32,
    /// Right and forward.
    pub move_axis: Vec2,
}

impl InputAccumulator {
    pub(crate) fn press(&mut self, button: Button) {
        self.held.push(button);
        self.pressed.push(button);
    }

    pub(crate) fn release(&mut self, button: Button) {
        if let Some(index) = self.held.iter().position(|&held| held == button) {
            self.held.remove(index);
        }
    }

    /// Returns the radians, right and up, by which a frame at `interpolation_alpha` looks away from
    /// `eye`. Mouse motion that no tick has consumed is applied at once, and the last tick's stick
    /// turn is interpolated.
    pub(crate) fn get_view_offset(&self, eye: Transform, interpolation_alpha: f32) -> Vec2 {
        let requested = self.previous_stick_turn;
        // At the pitch limit, the eye has turned by less than was requested.
        let pitch_change = get_pitch(eye) - self.previous_pitch;
        let applied =
            requested.with_y(pitch_change.max(requested.y.min(0.0)).min(requested.y.max(0.0)));
        self.mouse_turn - applied * (1.0 - interpolation_alpha)
    }

    /// `eye` is the player's, before the tick.
    pub(crate) fn take_action(&mut self, eye: Transform) -> Action {
        let is_down = |button| self.held.contains(&button) || self.pressed.contains(&button);
        let axis = |positive, negative| f32::from(is_down(positive)) - f32::from(is_down(negative));
        let to_move = |button: &Button| match button {
            Button::Jab => Some(PlayerMove::Jab),
            Button::Hook => Some(PlayerMove::Hook),
            Button::Uppercut => Some(PlayerMove::Uppercut),
            Button::Kick => Some(PlayerMove::Kick),
            Button::Use => Some(PlayerMove::Use),
            Button::Shove => Some(PlayerMove::Shove),
            Button::Grab => Some(PlayerMove::Grab),
            _ => None,
        };
        let keys =
            Vec2::new(axis(Button::Right, Button::Left), axis(Button::Forward, Button::Back));
        let action = Action {
            walk: if self.move_axis == Vec2::ZERO { keys } else { self.move_axis },
            turn: self.mouse_turn + self.stick_turn,
            block: is_down(Button::Block),
            charge: self.held.contains(&Button::Hook),
            dodge: self.pressed.contains(&Button::Dodge),
            player_move: self.pressed.iter().rev().find_map(to_move),
        };
        self.pressed.clear();
        self.mouse_turn = Vec2::ZERO;
        self.previous_stick_turn = std::mem::take(&mut self.stick_turn);
        self.previous_pitch = get_pitch(eye);
        action
    }
}

fn get_pitch(eye: Transform) -> f32 {
    (eye.rotation * Vec3::NEG_Z).y.asin()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tap_between_ticks_counts_once() {
        let mut input = InputAccumulator::default();
        for button in [Button::Jab, Button::Block] {
            input.press(button);
            input.release(button);
        }
        assert_eq!(
            input.take_action(Transform::IDENTITY),
            Action { block: true, player_move: Some(PlayerMove::Jab), ..Action::default() }
        );
        assert_eq!(input.take_action(Transform::IDENTITY), Action::default());
    }

    #[test]
    fn button_stays_held_until_all_its_controls_are_released() {
        let mut input = InputAccumulator::default();
        input.press(Button::Forward);
        input.press(Button::Forward);
        input.take_action(Transform::IDENTITY);
        input.release(Button::Forward);
        assert_eq!(input.take_action(Transform::IDENTITY).walk, Vec2::Y);
        input.release(Button::Forward);
        assert_eq!(input.take_action(Transform::IDENTITY).walk, Vec2::ZERO);
    }
}
