//! Maps keyboard, mouse and gamepad input to logical buttons.

mod bindings;
mod defaults;
mod input_state;
mod keymap;

use black_eye_content::list_variants;
use black_eye_core::input::Control;
use serde::{Deserialize, Serialize};

pub use bindings::{BindingOverrides, Bindings, RebindResult};
pub use input_state::InputState;

pub const CONTROLS_PATH: &str = "controls.ron";

/// A logical input. Scripts use these names, and the settings list them in this order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum Button {
    Forward,
    Back,
    Left,
    Right,
    /// The four look buttons reach a session as view rotation, like mouse motion, and not as
    /// presses.
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
    Confirm,
    Cancel,
    Jab,
    Hook,
    Uppercut,
    Kick,
    Block,
    Dodge,
    Shove,
    Grab,
    Use,
    Analyse,
    Assist,
    Rush,
    NextAbility,
    NextTarget,
    EndTurn,
    Undo,
    Danger,
    Why,
    TurnLeft,
    TurnRight,
    ZoomIn,
    ZoomOut,
    Speed,
    Skip,
    Log,
    /// The 1-based position of the ability on screen.
    Ability(u8),
    Rewind,
    #[serde(rename = "Wind")]
    #[strum(serialize = "Wind")]
    FastForward,
    Slower,
    Faster,
    FreeCamera,
    HideControls,
    PreviousTab,
    NextTab,
    Pause,
    QuickSave,
    QuickLoad,
    SkipLesson,
    FullScreen,
    Timings,
    DebugView,
}

impl Button {
    /// Up, left, down and right.
    pub const MOVEMENT: [Self; 4] = [Self::Forward, Self::Left, Self::Back, Self::Right];
    pub const LOOK: [Self; 4] = [Self::LookUp, Self::LookLeft, Self::LookDown, Self::LookRight];

    /// Returns whether the button auto-repeats while held in a cursor-based context.
    fn is_repeatable(self) -> bool {
        Self::MOVEMENT.contains(&self) || matches!(self, Self::ZoomIn | Self::ZoomOut)
    }
}

/// Selects the keymap, because a control has different meanings on different screens.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum InputContext {
    Menus,
    /// The taproom between fights.
    Hub,
    Brawl,
    Battle,
    #[serde(rename = "Field")]
    #[strum(serialize = "Field")]
    Skirmish,
    Duel,
    Replay,
}

impl InputContext {
    /// In declaration order.
    pub const ALL: [Self; 7] = list_variants();

    /// Returns whether the sticks control movement and view instead of a cursor.
    pub fn is_first_person(self) -> bool {
        matches!(self, Self::Hub | Self::Brawl | Self::Replay)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantNames,
)]
pub enum Device {
    /// Keyboard and mouse.
    Keys,
    Pad,
}

impl Device {
    pub const ALL: [Self; 2] = [Self::Keys, Self::Pad];

    pub fn from_control(control: Control) -> Self {
        match control {
            Control::Key(_) | Control::Mouse(_) => Self::Keys,
            Control::Pad(_) | Control::Chord(_) | Control::Stick(..) => Self::Pad,
        }
    }
}

#[cfg(test)]
mod tests;
