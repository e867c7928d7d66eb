//! Current state of one squad member.

use serde::{Deserialize, Serialize};

use super::{AbilityId, ClassId, ContentDatabase, Hex, Parameter, Stats};

/// Named after the edge of the map where the squad starts.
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
pub enum Side {
    West,
    East,
}

/// Index into the state's `units`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    pub side: Side,
    pub class: ClassId,
    /// A dead unit keeps its hex but does not block it.
    pub hex: Hex,
    pub initiative: u32,
    /// Excludes timed effects.
    pub stats: Stats,
    pub health: u32,
    /// Points left this turn. Both kinds are 0 outside the unit's turn.
    pub action_points: u32,
    pub move_points: u32,
    /// Remaining uses of each limited ability.
    #[serde(deserialize_with = "crate::store::skip_missing")]
    pub charges: Vec<(AbilityId, u32)>,
    #[serde(deserialize_with = "crate::store::skip_missing")]
    pub effects: Vec<TimedEffect>,
    /// The last enemy to attack it since its last turn ended.
    pub attacker: Option<UnitId>,
}

/// A parameter change that lasts a number of rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TimedEffect {
    pub ability: AbilityId,
    pub parameter: Parameter,
    pub by: i32,
    /// The effect ends in `end_round`, when the turn order reaches `source`, alive or not.
    #[serde(rename = "giver")]
    pub source: UnitId,
    #[serde(rename = "until")]
    pub end_round: u32,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::West, Self::East];

    pub fn opposite(self) -> Self {
        match self {
            Self::West => Self::East,
            Self::East => Self::West,
        }
    }
}

impl Unit {
    pub(super) fn new(
        database: &ContentDatabase,
        id: UnitId,
        side: Side,
        class: ClassId,
        hex: Hex,
    ) -> Self {
        let stats = database[class].stats;
        let abilities = database[class].abilities.iter();
        Self {
            id,
            side,
            class,
            hex,
            initiative: 0,
            stats,
            health: stats.health,
            action_points: 0,
            move_points: 0,
            charges: abilities.filter_map(|&id| Some((id, database[id].charges?))).collect(),
            effects: Vec::new(),
            attacker: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// Returns `None` if unlimited.
    pub fn get_charges(&self, ability: AbilityId) -> Option<u32> {
        self.charges.iter().find(|(id, _)| *id == ability).map(|&(_, count)| count)
    }

    /// Includes timed effects. Excludes tile modifiers.
    pub fn current_stats(&self) -> Stats {
        self.stats.with_effects(&self.effects)
    }

    /// Returns the health after `change`, clamped to the valid range.
    pub(super) fn compute_health_after(&self, change: i32) -> u32 {
        self.health.saturating_add_signed(change).min(self.stats.health)
    }
}

impl TimedEffect {
    /// An ability does not stack with itself.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        (self.ability, self.parameter) == (other.ability, other.parameter)
    }
}
