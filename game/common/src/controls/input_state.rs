//! Tracks held controls and stick deflection across ticks.

use black_eye_core::TICK_RATE;
use black_eye_core::input::{Control, Input, Stick, StickDirection};
use glam::Vec2;

use super::keymap::Keymap;
use super::{Button, InputContext};

/// Inner and outer dead zones: deflection below the first reads as 0, and above the second as 1.
const DEAD_ZONES: (f32, f32) = (0.15, 0.95);
/// Deflections at which a stick direction counts as pressed and as released (hysteresis).
const DIGITAL_THRESHOLDS: (f32, f32) = (0.6, 0.35);
/// Initial delay and interval of auto-repeat.
const REPEAT_TICKS: (u32, u32) = (TICK_RATE * 2 / 5, TICK_RATE / 8);
/// Initial strength of a look key, and the ticks until full strength. Makes a tap give fine aim.
const KEY_LOOK_RAMP: (f32, u32) = (0.4, TICK_RATE / 3);

const DIRECTION_AXES: [(StickDirection, Vec2); 4] = [
    (StickDirection::Up, Vec2::Y),
    (StickDirection::Down, Vec2::NEG_Y),
    (StickDirection::Left, Vec2::NEG_X),
    (StickDirection::Right, Vec2::X),
];

struct HeldControl {
    control: Control,
    /// The button that the control mapped to when pressed. The release must go to the same one.
    button: Button,
    input_context: InputContext,
    held_ticks: u32,
}

#[derive(Default)]
pub struct InputState {
    held: Vec<HeldControl>,
    /// Deflection (right, up) of each stick, after dead zones.
    stick_deflections: [Vec2; 2],
    stick_directions: [Option<(StickDirection, Vec2)>; 2],
}

impl InputState {
    /// Stores the deflection, and returns the stick's digital press and release events. At most one
    /// direction is pressed at a time.
    pub fn update_stick(&mut self, stick: Stick, raw: Vec2) -> Vec<Input> {
        let magnitude =
            ((raw.length() - DEAD_ZONES.0) / (DEAD_ZONES.1 - DEAD_ZONES.0)).clamp(0.0, 1.0);
        self.stick_deflections[stick as usize] = raw.normalize_or_zero() * magnitude;

        let (active_direction, mut inputs) =
            (&mut self.stick_directions[stick as usize], Vec::new());
        if let Some((direction, _)) =
            active_direction.take_if(|(_, axis)| raw.dot(*axis) < DIGITAL_THRESHOLDS.1)
        {
            inputs.push(Input::Released(Control::Stick(stick, direction)));
        }
        let nearest =
            DIRECTION_AXES.into_iter().max_by(|a, b| raw.dot(a.1).total_cmp(&raw.dot(b.1)));
        if let (None, Some((direction, axis))) = (*active_direction, nearest)
            && raw.dot(axis) > DIGITAL_THRESHOLDS.0
        {
            *active_direction = nearest;
            inputs.push(Input::Pressed(Control::Stick(stick, direction)));
        }
        inputs
    }

    pub fn record_press(&mut self, control: Control, button: Button, input_context: InputContext) {
        self.held.push(HeldControl { control, button, input_context, held_ticks: 0 });
    }

    pub fn release(&mut self, control: Control) -> Option<Button> {
        let index = self.held.iter().position(|held| held.control == control)?;
        Some(self.held.remove(index).button)
    }

    /// Clears and returns the held buttons. Stick deflection is unchanged.
    pub fn release_all(&mut self) -> Vec<Button> {
        self.held.drain(..).map(|held| held.button).collect()
    }

    /// Returns the button to auto-repeat on this tick. Only the most recently pressed one repeats.
    pub fn tick(&mut self, input_context: InputContext) -> Option<Button> {
        for held in self.held.iter_mut() {
            held.held_ticks += 1;
        }
        let last = self
            .held
            .last()
            .filter(|held| held.button.is_repeatable() && held.input_context == input_context)?;
        last.held_ticks
            .checked_sub(REPEAT_TICKS.0)?
            .is_multiple_of(REPEAT_TICKS.1)
            .then_some(last.button)
    }

    /// Returns (right - left, up - down) from the sticks bound to `buttons`.
    pub fn read_stick_axes(&self, keymap: &Keymap, buttons: [Button; 4]) -> Vec2 {
        let get_amount = |button| {
            let amounts = keymap.controls(button).iter().filter_map(|&control| {
                let Control::Stick(stick, direction) = control else { return None };
                let (_, axis) = DIRECTION_AXES.into_iter().find(|&(it, _)| it == direction)?;
                Some(self.stick_deflections[stick as usize].dot(axis))
            });
            amounts.fold(0.0, f32::max)
        };
        combine_axes(buttons.map(get_amount))
    }

    /// Like [`Self::read_stick_axes`], for held keys.
    pub fn read_key_axes(&self, buttons: [Button; 4]) -> Vec2 {
        let get_amount = |button| {
            let held = self.held.iter().filter(|held| held.button == button);
            let ramp =
                |held: &HeldControl| (held.held_ticks as f32 / KEY_LOOK_RAMP.1 as f32).min(1.0);
            held.map(|held| KEY_LOOK_RAMP.0 + (1.0 - KEY_LOOK_RAMP.0) * ramp(held))
                .fold(0.0, f32::max)
        };
        combine_axes(buttons.map(get_amount))
    }
}

fn combine_axes([up, left, down, right]: [f32; 4]) -> Vec2 {
    Vec2::new(right - left, up - down).clamp_length_max(1.0)
}
