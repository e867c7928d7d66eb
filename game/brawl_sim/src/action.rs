use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The player's input for one tick. Humans, scripts and the bot all use it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Action {
    /// Right and forward, each from −1 to 1.
    pub walk: Vec2,
    /// Radians, right and up.
    pub turn: Vec2,
    pub block: bool,
    /// Holds a hook or a swing to charge it.
    pub charge: bool,
    pub dodge: bool,
    #[serde(rename = "deed")]
    pub player_move: Option<PlayerMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PlayerMove {
    /// With an item: a thrust or a shot.
    Jab,
    /// With an item: a swing.
    Hook,
    /// With an item: a chop.
    Uppercut,
    Kick,
    Shove,
    /// With an item: a throw.
    Grab,
    /// Drinks, eats or reloads. With an empty hand, drinks from the belt.
    Use,
}
