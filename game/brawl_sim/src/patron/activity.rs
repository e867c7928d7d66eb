//! The state machine of what a patron is doing.

use glam::Vec3;

use crate::arena::world::PropId;
use crate::content::StrikeId;
use crate::event::Fighter;

/// Times are in seconds.
#[derive(Clone, Copy)]
pub enum Activity {
    /// Acting on its mood.
    Free,
    Striking(Striking),
    Blocking {
        remaining_seconds: f32,
        /// Whether the block was raised in anticipation of an attack.
        is_anticipated: bool,
    },
    PickingUp(PropId),
    Reloading,
    /// Playing a one-shot clip, such as a flinch or a taunt.
    Gesturing,
    Staggering,
    Down {
        remaining_seconds: f32,
        has_landed: bool,
    },
    GettingUp,
    /// Passed out in a seat.
    Slumped,
    /// Has left through the door.
    Gone,
}

#[derive(Clone, Copy)]
pub struct Striking {
    pub(super) strike: StrikeId,
    pub enemy: Fighter,
    /// The enemy's estimated head position when the aim was locked.
    pub(super) aim_point: Vec3,
    /// In metres, to the right.
    pub(super) aim_error: f32,
    pub(super) is_spent: bool,
}

impl Activity {
    /// The name of the [`Activity`] variant, for the debug view.
    pub fn variant_name(self) -> &'static str {
        match self {
            Self::Free => "Free",
            Self::Striking(_) => "Striking",
            Self::Blocking { .. } => "Blocking",
            Self::PickingUp(_) => "PickingUp",
            Self::Reloading => "Reloading",
            Self::Gesturing => "Gesturing",
            Self::Staggering => "Staggering",
            Self::Down { .. } => "Down",
            Self::GettingUp => "GettingUp",
            Self::Slumped => "Slumped",
            Self::Gone => "Gone",
        }
    }
}
