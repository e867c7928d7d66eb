//! Area shapes of abilities. Neither units nor cover block them.

use serde::Deserialize;

use super::Hex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Area {
    /// Only the target hex. Up to `picks` distinct hexes may be targeted.
    Hex { picks: u32 },
    /// Every hex within `size` steps of the target.
    Circle { size: u32 },
    /// `size` hexes from the user, along one of the six directions.
    Ray { size: u32 },
    /// The hexes 1 to `size` steps from the user whose centers lie within 30° of the target
    /// direction.
    Cone { size: u32 },
    /// The far edge of a cone.
    Arc { size: u32 },
}

impl Area {
    pub(super) const ONE_HEX: Self = Self::Hex { picks: 1 };

    /// Returns the maximum number of target hexes in one use.
    pub fn max_targets(self) -> usize {
        if let Self::Hex { picks } = self { picks as usize } else { 1 }
    }

    /// Returns whether the area extends from the user, so that the target gives only its direction.
    pub fn is_directed(self) -> bool {
        matches!(self, Self::Ray { .. } | Self::Cone { .. } | Self::Arc { .. })
    }

    /// Returns whether the shape can be directed from `user` towards `target`.
    pub fn can_aim(self, user: Hex, target: Hex) -> bool {
        match self {
            Self::Hex { .. } | Self::Circle { .. } => true,
            Self::Ray { .. } => target != user && is_along(target - user, target - user),
            Self::Cone { .. } | Self::Arc { .. } => target != user,
        }
    }

    /// Yields the covered hexes in sorted order, ignoring the map bounds.
    pub fn iter_hexes(self, user: Hex, target: Hex) -> impl Iterator<Item = Hex> {
        let center = if self.is_directed() { user } else { target };
        center.iter_within(self.size()).filter(move |&hex| self.covers(user, target, hex))
    }

    pub(super) fn covers(self, user: Hex, target: Hex, hex: Hex) -> bool {
        let in_cone = || (hex - user).is_within_30_degrees(target - user);
        match self {
            Self::Hex { .. } => hex == target,
            Self::Circle { size } => hex.distance(target) <= size,
            Self::Ray { size } => {
                (1..=size).contains(&hex.distance(user)) && is_along(hex - user, target - user)
            }
            Self::Cone { size } => hex.distance(user) <= size && in_cone(),
            Self::Arc { size } => hex.distance(user) == size && in_cone(),
        }
    }

    pub(super) fn size(self) -> u32 {
        match self {
            Self::Hex { .. } => 0,
            Self::Circle { size } | Self::Ray { size } | Self::Cone { size } => size,
            Self::Arc { size } => size,
        }
    }
}

/// Returns whether `offset` lies along the hex direction nearest to `heading`.
fn is_along(offset: Hex, heading: Hex) -> bool {
    let is_straight = offset.q == 0 || offset.r == 0 || offset.q == -offset.r;
    is_straight && offset == heading.nearest_direction() * Hex::FLAG.distance(offset).cast_signed()
}
