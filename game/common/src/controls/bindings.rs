//! Input bindings: the defaults plus the player's overrides.

use std::collections::BTreeMap;

use black_eye_content::{Assets, LoadErrors};
use black_eye_core::input::{Control, KeyCode, MouseButton, PadButton};
use glam::Vec2;

use super::defaults::DefaultBindings;
use super::keymap::Keymap;
use super::{Button, Device, InputContext};
use crate::settings::Settings;

/// The full control list of each button that differs from its default.
pub type BindingOverrides = BTreeMap<InputContext, Vec<(Button, Vec<Control>)>>;

/// The result of binding a control to a button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RebindResult {
    Assigned,
    /// The control was taken from this button, which has others.
    TakenFrom(Button),
    /// The control was this button's only one, so the button received this control in exchange.
    Swapped(Button, Control),
    /// Rejected: the control is this button's only one, and there is none to exchange.
    RequiredBy(Button),
    /// Rejected: the control is reserved, so that the menus always remain usable.
    Reserved,
}

#[derive(Clone)]
pub struct Bindings {
    defaults: DefaultBindings,
    overrides: BindingOverrides,
    keymaps: [Keymap; InputContext::ALL.len()],
    /// The input context and device whose controls the on-screen hints show.
    pub hint_context: (InputContext, Device),
}

impl Bindings {
    pub fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let defaults = DefaultBindings::load(assets)?;
        let (keymaps, hint_context) =
            (defaults.keymaps.clone(), (InputContext::Menus, Device::Keys));
        Ok(Self { defaults, overrides: BindingOverrides::new(), keymaps, hint_context })
    }

    pub fn keymap(&self, input_context: InputContext) -> &Keymap {
        &self.keymaps[input_context as usize]
    }

    /// Returns the control to display for `button`, if it has one on the active device.
    pub(crate) fn find_hint_control(&self, button: Button) -> Option<Control> {
        let (input_context, device) = self.hint_context;
        let mut keymaps = [self.keymap(input_context)].into_iter().chain(&self.keymaps);
        keymaps
            .find(|keymap| keymap.buttons().any(|it| it == button))?
            .controls_on(button, device)
            .next()
    }

    /// Converts mouse counts (right, down) to radians (right, up).
    pub fn compute_mouse_rotation(&self, mouse_delta: Vec2, settings: Settings) -> Vec2 {
        let pitch = if settings.invert_mouse { mouse_delta.y } else { -mouse_delta.y };
        Vec2::new(mouse_delta.x, pitch)
            * self.defaults.mouse_speed.to_radians()
            * settings.mouse_speed
    }

    /// Converts stick deflection to radians per second (right, up).
    pub fn compute_stick_rotation_rate(&self, deflection: Vec2, settings: Settings) -> Vec2 {
        /// Pitch is slower than yaw, because the scene extends mostly horizontally.
        const PITCH_SPEED_FACTOR: f32 = 0.6;

        let pitch =
            PITCH_SPEED_FACTOR * if settings.invert_stick { -deflection.y } else { deflection.y };
        // A quadratic response curve leaves most of the stick's range for fine aim.
        let speed =
            deflection.length() * self.defaults.stick_speed.to_radians() * settings.stick_speed;
        Vec2::new(deflection.x, pitch) * speed
    }

    pub fn overrides(&self) -> &BindingOverrides {
        &self.overrides
    }

    /// Replaces all overrides. Overrides cannot move a reserved control.
    pub fn set_overrides(&mut self, overrides: BindingOverrides) {
        self.keymaps = self.defaults.keymaps.clone();
        for (&input_context, entries) in &overrides {
            let (keymap, default_keymap) = (
                &mut self.keymaps[input_context as usize],
                &self.defaults.keymaps[input_context as usize],
            );
            for (button, controls) in entries {
                let is_movable = |control: &Control| !is_reserved(input_context, *control);
                let mut new_controls = Vec::from_iter(controls.iter().copied().filter(|control| {
                    is_movable(control) || default_keymap.find_button(*control) == Some(*button)
                }));
                let reserved_controls = default_keymap
                    .controls(*button)
                    .iter()
                    .filter(|it| !is_movable(it) && !controls.contains(it));
                new_controls.extend(reserved_controls);
                keymap.set(*button, new_controls);
            }
        }
        self.overrides = overrides;
    }

    pub fn reset(&mut self, input_context: InputContext) {
        let mut overrides = std::mem::take(&mut self.overrides);
        overrides.remove(&input_context);
        self.set_overrides(overrides);
    }

    /// Makes `control` the primary control of `button` on its device, replacing the previous one.
    /// Never leaves a button unbound on a device where it was bound.
    pub fn rebind(
        &mut self,
        input_context: InputContext,
        button: Button,
        control: Control,
    ) -> RebindResult {
        let (mut keymap, device) =
            (self.keymap(input_context).clone(), Device::from_control(control));
        let owner = keymap.find_button(control);
        if is_reserved(input_context, control) && owner != Some(button) {
            return RebindResult::Reserved;
        }
        let first = keymap.controls_on(button, device).next();
        let displaced =
            first.filter(|&first| owner != Some(button) && !is_reserved(input_context, first));
        let result = match (owner.filter(|&owner| owner != button), displaced) {
            (None, _) => RebindResult::Assigned,
            (Some(other), _) if keymap.controls_on(other, device).count() > 1 => {
                RebindResult::TakenFrom(other)
            }
            (Some(other), Some(displaced)) => RebindResult::Swapped(other, displaced),
            (Some(other), None) => return RebindResult::RequiredBy(other),
        };
        let kept =
            keymap.controls(button).iter().filter(|&&it| it != control && Some(it) != displaced);
        keymap.set(button, sort_by_device([control].iter().chain(kept)));
        if let RebindResult::Swapped(other, replacement) = result {
            keymap.set(other, sort_by_device([replacement].iter().chain(keymap.controls(other))));
        }

        let default_keymap = &self.defaults.keymaps[input_context as usize];
        let differs = |&it: &Button| {
            sort_by_device(keymap.controls(it).iter())
                != sort_by_device(default_keymap.controls(it).iter())
        };
        let entries = keymap.buttons().filter(differs).map(|it| (it, keymap.controls(it).to_vec()));
        self.overrides.insert(input_context, entries.collect());
        self.overrides.retain(|_, entries| !entries.is_empty());
        self.keymaps[input_context as usize] = keymap;
        result
    }
}

/// Normalizes the order: only the order within each device is significant.
fn sort_by_device<'c>(controls: impl Iterator<Item = &'c Control>) -> Vec<Control> {
    let mut controls = Vec::from_iter(controls.copied());
    controls.sort_by_key(|&control| Device::from_control(control));
    controls
}

fn is_reserved(input_context: InputContext, control: Control) -> bool {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape};
    match control {
        Control::Key(Escape) | Control::Pad(PadButton::Start) => true,
        Control::Key(ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Enter) => {
            input_context == InputContext::Menus
        }
        Control::Mouse(MouseButton::Left) => {
            !matches!(input_context, InputContext::Hub | InputContext::Brawl)
        }
        _ => false,
    }
}
