//! Merges all connected gamepads into one input source.

use black_eye_core::input::{Control, Input, PadButton, Stick};
use gilrs::ev::filter::{Filter, Jitter, axis_dpad_to_button};
use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};
use glam::Vec2;

/// Press and release thresholds of an analog trigger.
const TRIGGER_THRESHOLDS: (f32, f32) = (0.45, 0.3);

pub(super) struct Gamepads {
    /// `None` if the system cannot enumerate gamepads.
    gilrs: Option<Gilrs>,
    state: GamepadState,
}

impl Gamepads {
    pub(super) fn open() -> Self {
        // `read_event` applies the filters and updates the state.
        let builder = GilrsBuilder::new()
            .with_force_feedback(false)
            .with_default_filters(false)
            .set_update_state(false);
        let gilrs =
            match builder.set_axis_to_btn(TRIGGER_THRESHOLDS.0, TRIGGER_THRESHOLDS.1).build() {
                Ok(gilrs) => Some(gilrs),
                Err(error) => {
                    log::info!("playing without gamepads: {error}");
                    None
                }
            };
        Self { gilrs, state: GamepadState::default() }
    }

    /// Returns the inputs since the last call.
    pub(super) fn poll(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        while let Some(gilrs::Event { event, .. }) = self.gilrs.as_mut().and_then(read_event) {
            inputs.extend(match event {
                EventType::ButtonPressed(button, _) => {
                    map_button(button).map(|button| self.state.press(button)).unwrap_or_default()
                }
                EventType::ButtonReleased(button, _) => {
                    map_button(button).map(|button| self.state.release(button)).unwrap_or_default()
                }
                EventType::AxisChanged(axis, value, _) => {
                    Vec::from_iter(self.state.set_axis(axis, value))
                }
                EventType::Disconnected => {
                    self.state = GamepadState::default();
                    vec![Input::GamepadDisconnected]
                }
                _ => Vec::new(),
            });
        }
        inputs
    }
}

/// Applies gilrs's default filters except its dead zone, which would add to the game's own.
fn read_event(gilrs: &mut Gilrs) -> Option<gilrs::Event> {
    let event = gilrs
        .next_event()
        .filter_ev(&axis_dpad_to_button, gilrs)
        .filter_ev(&Jitter::new(), gilrs)?;
    gilrs.update(&event);
    Some(event)
}

fn map_button(button: gilrs::Button) -> Option<PadButton> {
    use gilrs::Button as Raw;
    Some(match button {
        Raw::South => PadButton::South,
        Raw::East => PadButton::East,
        Raw::West => PadButton::West,
        Raw::North => PadButton::North,
        Raw::LeftTrigger => PadButton::LeftBumper,
        Raw::RightTrigger => PadButton::RightBumper,
        Raw::LeftTrigger2 => PadButton::LeftTrigger,
        Raw::RightTrigger2 => PadButton::RightTrigger,
        Raw::LeftThumb => PadButton::LeftThumb,
        Raw::RightThumb => PadButton::RightThumb,
        Raw::Select => PadButton::Select,
        Raw::Start => PadButton::Start,
        Raw::DPadUp => PadButton::Up,
        Raw::DPadDown => PadButton::Down,
        Raw::DPadLeft => PadButton::Left,
        Raw::DPadRight => PadButton::Right,
        Raw::C | Raw::Z | Raw::Mode | Raw::Unknown => return None,
    })
}

/// Select is a modifier. It acts as a button only if it is released without having been used in a
/// chord.
#[derive(Default)]
struct GamepadState {
    modifier: ModifierState,
    /// A chord ends when its own button is released, even if Select is released first.
    held_chords: Vec<PadButton>,
    sticks: [Vec2; 2],
}

#[derive(Clone, Copy, Default, PartialEq)]
enum ModifierState {
    #[default]
    Up,
    Down,
    Used,
}

impl GamepadState {
    fn press(&mut self, button: PadButton) -> Vec<Input> {
        if button == PadButton::Select {
            self.modifier = ModifierState::Down;
            return Vec::new();
        }
        if self.modifier == ModifierState::Up {
            return vec![Input::Pressed(Control::Pad(button))];
        }
        self.modifier = ModifierState::Used;
        self.held_chords.push(button);
        vec![Input::Pressed(Control::Chord(button))]
    }

    fn release(&mut self, button: PadButton) -> Vec<Input> {
        let unmodified = Control::Pad(button);
        if button == PadButton::Select {
            let was_alone = std::mem::take(&mut self.modifier) == ModifierState::Down;
            return if was_alone {
                vec![Input::Pressed(unmodified), Input::Released(unmodified)]
            } else {
                Vec::new()
            };
        }
        let was_chord = self.held_chords.contains(&button);
        self.held_chords.retain(|&held| held != button);
        vec![Input::Released(if was_chord { Control::Chord(button) } else { unmodified })]
    }

    fn set_axis(&mut self, axis: Axis, value: f32) -> Option<Input> {
        let (stick, component) = match axis {
            Axis::LeftStickX => (Stick::Left, 0),
            Axis::LeftStickY => (Stick::Left, 1),
            Axis::RightStickX => (Stick::Right, 0),
            Axis::RightStickY => (Stick::Right, 1),
            _ => return None,
        };
        let position = &mut self.sticks[stick as usize];
        position[component] = value;
        Some(Input::StickMoved(stick, *position))
    }
}

#[cfg(test)]
mod tests {
    use super::Control::{Chord, Pad};
    use super::Input::{Pressed, Released};
    use super::PadButton::{Select, South, Up};
    use super::*;

    #[test]
    fn select_acts_as_button_alone_and_as_modifier_in_chord() {
        let mut pad = GamepadState::default();
        let alone = [pad.press(Select), pad.release(Select)].concat();
        assert_eq!(alone, [Pressed(Pad(Select)), Released(Pad(Select))]);
        let chord = [pad.press(Select), pad.press(Up), pad.release(Select), pad.release(Up)];
        assert_eq!(chord.concat(), [Pressed(Chord(Up)), Released(Chord(Up))]);
        let before = [pad.press(South), pad.press(Select), pad.release(South)];
        assert_eq!(before.concat(), [Pressed(Pad(South)), Released(Pad(South))]);
    }

    #[test]
    fn stick_event_reports_both_axes() {
        let mut pad = GamepadState::default();
        pad.set_axis(Axis::LeftStickX, 0.5);
        pad.set_axis(Axis::RightStickX, 1.0);
        let expected = Input::StickMoved(Stick::Left, Vec2::new(0.5, -0.25));
        assert_eq!(pad.set_axis(Axis::LeftStickY, -0.25), Some(expected));
    }
}
