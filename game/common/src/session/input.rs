use glam::Vec2;

use crate::controls::{Button, InputContext};
use crate::services::Services;

/// The player input that a session receives while no menu covers it.
pub trait SessionInput {
    fn input_context(&self) -> InputContext;
    /// Whether the mouse is captured for aiming instead of moving a cursor.
    fn requests_pointer_grab(&self) -> bool {
        false
    }
    /// Returns whether the session consumed the button.
    fn press(&mut self, button: Button, services: &mut Services) -> bool;
    fn release(&mut self, _button: Button) {}
    /// Rotates the view immediately by `radians` (right, up).
    fn turn(&mut self, _radians: Vec2) {}
    /// Sets the next tick's rotation from a stick or a held key. Frames interpolate it over that
    /// tick.
    fn turn_over_tick(&mut self, _radians: Vec2) {}
    /// Sets the movement stick's deflection (right, forward), each from −1 to 1.
    fn set_move_axis(&mut self, _stick: Vec2) {}
    /// Called when a menu opens or closes, because the menu may have consumed button releases.
    fn release_all_buttons(&mut self) {}
}
