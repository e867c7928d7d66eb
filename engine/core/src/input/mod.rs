//! Input events, independent of the windowing and gamepad libraries.

mod key_code;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use key_code::KeyCode;

/// A digital input. Keys are physical key codes, so any keyboard layout works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(PadButton),
    /// Pressed while [`PadButton::Select`] is held.
    Chord(PadButton),
    /// A stick deflected in one direction. The game derives these from [`Input::StickMoved`].
    Stick(Stick, StickDirection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MouseButton {
    Left,
    Right,
    Middle,
    Back,
    Forward,
    Other(u16),
}

/// A gamepad button, named by position. The last four are the D-pad.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantNames,
)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftThumb,
    RightThumb,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantNames,
)]
pub enum Stick {
    Left,
    Right,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantNames,
)]
pub enum StickDirection {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Pressed(Control),
    Released(Control),
    /// Raw mouse counts, right and down.
    MouseMotion(Vec2),
    /// Stick position, right and up, each from −1 to 1.
    StickMoved(Stick, Vec2),
    /// A gamepad disconnected. No release events are sent for its held buttons.
    GamepadDisconnected,
    FocusLost,
    /// The window's close button, Cmd+Q or a termination signal. Sent at most once in a run. The
    /// game is responsible for exiting.
    Close,
}
