//! An AI decision and its explanation.

use black_eye_content::list_variants;
use serde::{Deserialize, Serialize};

use crate::skirmish::Action;

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub action: Action,
    pub plan: Plan,
    /// The largest terms in the score of the action's turn, largest first, in points of health.
    pub reasons: Vec<(Reason, f32)>,
}

/// A unit's intent for its turn.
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
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Plan {
    /// Move next to an enemy shooter, which cannot shoot adjacent units.
    Pin,
    /// Stand between a friendly shooter and an enemy fighter.
    Shield,
    /// Attack the enemy healer.
    HuntHealer,
    /// Attack whoever attacks the squad's own healer.
    GuardHealer,
    /// Fight the attacker in melee.
    StandGround,
    /// Take high ground, and shoot the most vulnerable enemy.
    Snipe,
    /// Shoot whoever is attacking an ally.
    DriveOff,
    /// Keep to a low tile, and shoot the best target in reach.
    DigIn,
    /// Get away from an attacker.
    Reposition,
    /// Keep between the lines, within reach of several allies.
    HoldMiddle,
    /// Leave the middle for an ally in need.
    BreakFormation,
    /// With no healing left, draw enemies away from allies.
    Lure,
    /// Retreat to the allies.
    Regroup,
    /// Go to the healer.
    SeekHealer,
    /// While wounded, stay out of enemy reach.
    FallBack,
    /// Stand by the flag, for a point.
    TakeFlag,
    /// Stand by the flag, to deny the enemy a point.
    ContestFlag,
    /// Fallback when no other plan applies: approach the flag and the enemy.
    Advance,
    /// The random AI level, which has no plan.
    #[serde(rename = "Whim")]
    #[strum(serialize = "whim")]
    Random,
}

impl Plan {
    pub const ALL: [Self; 19] = list_variants();

    /// Returns the snake-case name in message ids and reports.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// One term in the score of a turn.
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
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// Expected damage to enemies.
    #[serde(rename = "Harm")]
    #[strum(serialize = "harm")]
    Damage,
    /// Chance of killing an enemy.
    Kill,
    /// Damage to the plan's target enemy.
    #[serde(rename = "Quarry")]
    #[strum(serialize = "quarry")]
    TargetDamage,
    /// Expected damage to allies.
    FriendlyFire,
    Healing,
    /// Effects that help allies, including the unit itself.
    Boost,
    /// Effects that hinder enemies.
    Hindrance,
    /// Cost of spending a charge, highest for a single target.
    #[serde(rename = "Thrift")]
    #[strum(serialize = "thrift")]
    ChargeCost,
    /// Damage that enemies could deal at the turn's final hex.
    Danger,
    /// Ending within reach of an enemy fighter.
    MeleeReach,
    HighGround,
    LowGround,
    /// Ending with cover toward the enemy.
    Cover,
    /// Ending at or near the flag, or clearing it of enemies.
    Flag,
    /// Ending near the plan's target position.
    Position,
    /// Ending within reach of allies.
    #[serde(rename = "Company")]
    #[strum(serialize = "company")]
    AllyProximity,
    /// Result of simulating the following turns.
    #[serde(rename = "Foresight")]
    #[strum(serialize = "foresight")]
    Lookahead,
}

impl Reason {
    pub const ALL: [Self; 17] = list_variants();

    /// Returns the snake-case name in message ids and reports.
    pub fn key(self) -> &'static str {
        self.into()
    }
}
