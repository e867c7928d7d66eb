//! The mapping between controls and buttons in one input context.

use black_eye_core::input::Control;

use super::{Button, Device};

/// Invariant: each control maps to at most one button.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keymap(Vec<(Button, Vec<Control>)>);

impl Keymap {
    /// If several entries list a control, the first gets it.
    pub(super) fn from_entries<'e>(
        entries: impl Iterator<Item = &'e (Button, Vec<Control>)>,
    ) -> Self {
        let mut keymap = Self::default();
        for (button, controls) in entries {
            keymap.bind_if_free(*button, controls.iter().copied());
        }
        keymap
    }

    /// Gives each button that is unbound on a device its controls from `other`, where those are
    /// free.
    pub(super) fn with_fallback(mut self, other: &Self) -> Self {
        for button in other.buttons() {
            for device in Device::ALL {
                if self.controls_on(button, device).next().is_none() {
                    self.bind_if_free(button, other.controls_on(button, device));
                }
            }
        }
        self
    }

    fn bind_if_free(&mut self, button: Button, controls: impl Iterator<Item = Control>) {
        let mut new_controls = self.controls(button).to_vec();
        for control in controls {
            if self.find_button(control).is_none() && !new_controls.contains(&control) {
                new_controls.push(control);
            }
        }
        self.set(button, new_controls);
    }

    /// Binds `controls` to `button`, removing them from all other buttons.
    pub(super) fn set(&mut self, button: Button, controls: Vec<Control>) {
        for (_, bound_controls) in self.0.iter_mut() {
            bound_controls.retain(|control| !controls.contains(control))
        }
        match self.0.iter_mut().find(|(it, _)| *it == button) {
            Some((_, bound_controls)) => *bound_controls = controls,
            None => self.0.push((button, controls)),
        }
    }

    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        self.0.iter().map(|&(button, _)| button)
    }

    pub fn find_button(&self, control: Control) -> Option<Button> {
        self.0.iter().find(|(_, controls)| controls.contains(&control)).map(|&(button, _)| button)
    }

    pub(super) fn controls(&self, button: Button) -> &[Control] {
        self.0.iter().find(|(it, _)| *it == button).map_or(&[], |(_, controls)| controls)
    }

    pub fn controls_on(&self, button: Button, device: Device) -> impl Iterator<Item = Control> {
        self.controls(button)
            .iter()
            .copied()
            .filter(move |&control| Device::from_control(control) == device)
    }
}
