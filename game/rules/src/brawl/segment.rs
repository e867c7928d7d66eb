use serde::Deserialize;

use Side::{Left, Right};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Left, Right];
}

/// A body part with its own health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Segment {
    Belly,
    Chest,
    Head,
    UpperArm(Side),
    Forearm(Side),
    Hand(Side),
    Thigh(Side),
    Shin(Side),
    Foot(Side),
}

impl Segment {
    pub const ALL: [Self; 15] = [
        Self::Belly,
        Self::Chest,
        Self::Head,
        Self::UpperArm(Left),
        Self::UpperArm(Right),
        Self::Forearm(Left),
        Self::Forearm(Right),
        Self::Hand(Left),
        Self::Hand(Right),
        Self::Thigh(Left),
        Self::Thigh(Right),
        Self::Shin(Left),
        Self::Shin(Right),
        Self::Foot(Left),
        Self::Foot(Right),
    ];

    /// Iterates over this segment and its ancestors, ending at the belly.
    pub fn self_and_ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |segment| match *segment {
            Self::Belly => None,
            Self::Chest | Self::Thigh(_) => Some(Self::Belly),
            Self::Head | Self::UpperArm(_) => Some(Self::Chest),
            Self::Forearm(side) => Some(Self::UpperArm(side)),
            Self::Hand(side) => Some(Self::Forearm(side)),
            Self::Shin(side) => Some(Self::Thigh(side)),
            Self::Foot(side) => Some(Self::Shin(side)),
        })
    }

    pub fn is_trunk(self) -> bool {
        matches!(self, Self::Belly | Self::Chest)
    }

    /// The index in [`Self::ALL`].
    pub const fn index(self) -> usize {
        match self {
            Self::Belly => 0,
            Self::Chest => 1,
            Self::Head => 2,
            Self::UpperArm(side) => 3 + side as usize,
            Self::Forearm(side) => 5 + side as usize,
            Self::Hand(side) => 7 + side as usize,
            Self::Thigh(side) => 9 + side as usize,
            Self::Shin(side) => 11 + side as usize,
            Self::Foot(side) => 13 + side as usize,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn index_matches_position_in_all() {
        assert_eq!(Segment::ALL.map(Segment::index), std::array::from_fn(|index| index));
    }
}
