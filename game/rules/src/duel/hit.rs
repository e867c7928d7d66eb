//! Damage formula for one hit, shared by duels, forecasts, the AI and the calculator.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Color, Matchup, Stance, Status, StatusKind, Statuses};

/// A power of two, from ×¼ to ×8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Multiplier {
    doublings: i8,
}

impl Multiplier {
    pub const HALF: Self = Self { doublings: -1 };
    pub const ONE: Self = Self { doublings: 0 };
    pub const DOUBLE: Self = Self { doublings: 1 };
    /// A bonus, a penalty and the stance, all of the attack's color.
    pub const EIGHTFOLD: Self = Self { doublings: 3 };

    pub fn value(self) -> f32 {
        2_f32.powi(self.doublings.into())
    }

    pub fn kills_pawn(self) -> bool {
        self >= Self::DOUBLE
    }

    /// Multiplies `base`, rounding down.
    fn apply(self, base: u32) -> i64 {
        let (base, shift) = (i64::from(base), self.doublings.unsigned_abs());
        if self.doublings < 0 { base >> shift } else { base << shift }
    }
}

/// Formats as `×¼`, `×½`, `×1`, `×2`, `×4` or `×8`.
impl fmt::Display for Multiplier {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.doublings {
            -2 => formatter.pad("×¼"),
            -1 => formatter.pad("×½"),
            _ => formatter.pad(&format!("×{}", self.value())),
        }
    }
}

/// A condition that doubles or halves a hit's damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Factor {
    /// The stance has the attack's color.
    Match,
    Attacker(Status),
    Defender(Status),
}

impl Factor {
    pub fn multiplier(self) -> Multiplier {
        match self {
            Self::Match => Multiplier::DOUBLE,
            Self::Attacker(status) | Self::Defender(status) => match status.kind() {
                StatusKind::DealsDouble | StatusKind::TakesDouble => Multiplier::DOUBLE,
                StatusKind::DealsHalf | StatusKind::TakesHalf => Multiplier::HALF,
            },
        }
    }
}

/// All inputs of the damage formula for one attack on one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hit {
    #[serde(rename = "colour")]
    pub color: Color,
    pub stance: Stance,
    /// Includes a super strike's multiplier.
    pub base: u32,
    pub is_super: bool,
    /// The target's modifier for the damage type.
    pub modifier: i32,
    /// Value of the target's wielded shield. Applies only in the `Block` stance.
    pub shield: u32,
    pub attacker: Statuses,
    pub defender: Statuses,
}

impl Hit {
    pub fn matchup(&self) -> Matchup {
        self.color.get_matchup(self.stance)
    }

    /// Returns which of the attack's statuses applies, if any: [`Matchup::Bonus`] or `Penalty`.
    pub fn get_status_outcome(&self) -> Option<Matchup> {
        Some(self.matchup()).filter(|&matchup| matchup != Matchup::Match && !self.is_super)
    }

    pub fn iter_factors(&self) -> impl Iterator<Item = Factor> + use<> {
        let find_active = |statuses: &Statuses, status_kind| {
            Some(Status::from_kind(status_kind, self.color)).filter(|&status| statuses.has(status))
        };
        let factors = [
            (self.matchup() == Matchup::Match).then_some(Factor::Match),
            find_active(&self.attacker, StatusKind::DealsDouble).map(Factor::Attacker),
            find_active(&self.defender, StatusKind::TakesDouble).map(Factor::Defender),
            find_active(&self.attacker, StatusKind::DealsHalf).map(Factor::Attacker),
            find_active(&self.defender, StatusKind::TakesHalf).map(Factor::Defender),
        ];
        factors.into_iter().flatten()
    }

    pub fn compute_multiplier(&self) -> Multiplier {
        Multiplier {
            doublings: self.iter_factors().map(|factor| factor.multiplier().doublings).sum(),
        }
    }

    /// Returns the damage that the shield subtracts.
    pub fn get_blocked_damage(&self) -> u32 {
        if self.stance == Stance::Block { self.shield } else { 0 }
    }

    /// Returns the damage to a target that has bars.
    pub fn compute_damage(&self) -> u32 {
        let damage = self.compute_multiplier().apply(self.base) + i64::from(self.modifier)
            - i64::from(self.get_blocked_damage());
        u32::try_from(damage.max(0)).unwrap_or(u32::MAX)
    }
}
