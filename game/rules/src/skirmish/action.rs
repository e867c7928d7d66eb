//! Skirmish actions and the errors that reject them.

use serde::{Deserialize, Serialize};

use super::{AbilityId, Hex};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    /// Moves along the cheapest path, converting action points to movement points as needed.
    Move(Hex),
    Use(AbilityId, TargetHexes),
    /// Reverts this turn's last move or ability, unless it or a later action used the RNG or a
    /// drink.
    Undo,
    /// A living unit's turn never ends automatically, so that its last move can be undone.
    EndTurn,
}

/// The target hexes of an ability, in selection order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Hex>", try_from = "Vec<Hex>")]
pub struct TargetHexes {
    #[serde(rename = "picks")]
    hexes: [Hex; Self::MAX_COUNT],
    count: usize,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::AsRefStr, strum::VariantNames,
)]
pub enum ActionError {
    #[error("the skirmish is over")]
    Over,
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("that hex is off the map")]
    OffTheMap,
    #[error("nobody can stand there")]
    Impassable,
    #[error("somebody stands there")]
    Occupied,
    #[error("the unit cannot get there in this turn")]
    OutOfReach,
    #[error("the unit has no such ability")]
    UnknownAbility,
    #[error("the unit has too few action points")]
    NoActionPoints,
    #[error("the ability has no charges left")]
    NoCharges,
    #[error("the ability takes fewer targets")]
    TooManyPicks,
    #[error("a target may be picked only once")]
    PickedTwice,
    #[error("that is out of range")]
    OutOfRange,
    #[error("that is too close to aim at")]
    TooClose,
    #[error("a ray goes along one of the six directions")]
    NotInLine,
    #[error("the ability needs an enemy")]
    NeedsEnemy,
    #[error("the ability needs an ally")]
    NeedsAlly,
    #[error("something is in the way")]
    WayBlocked,
    #[error("there is nothing to undo")]
    NothingToUndo,
}

impl TargetHexes {
    pub const MAX_COUNT: usize = 4;

    pub fn single(hex: Hex) -> Self {
        Self { hexes: [hex; Self::MAX_COUNT], count: 1 }
    }

    /// Returns `None` unless there are 1 to [`Self::MAX_COUNT`] hexes.
    pub fn from_hexes(hexes: &[Hex]) -> Option<Self> {
        let (&first, rest) = hexes.split_first()?;
        rest.iter().try_fold(Self::single(first), |targets, &hex| targets.with_hex(hex))
    }

    /// Appends `hex`. Returns `None` if already full.
    pub fn with_hex(mut self, hex: Hex) -> Option<Self> {
        *self.hexes.get_mut(self.count)? = hex;
        self.count += 1;
        Some(self)
    }

    pub fn hexes(&self) -> &[Hex] {
        &self.hexes[..self.count]
    }

    pub fn first(&self) -> Hex {
        self.hexes[0]
    }
}
