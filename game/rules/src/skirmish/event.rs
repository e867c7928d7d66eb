//! Skirmish events. Each holds the resulting values, so the presentation needs no rules logic.

use serde::{Deserialize, Serialize};

use super::{
    AbilityId, Hex, Outcome, Parameter, Side, Stats, TargetHexes, TimedEffect, Unit, UnitId,
};
use crate::turns::NamedEvent;

/// Every `path` starts with the hex that the unit leaves. Chances are percentages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    RoundBegan {
        round: u32,
    },
    TurnBegan {
        who: UnitId,
        action_points: u32,
    },
    TurnEnded {
        who: UnitId,
    },
    Moved {
        who: UnitId,
        path: Vec<Hex>,
        action_points: u32,
        move_points: u32,
    },
    /// Restores every unit to its state in `units`.
    Undone {
        who: UnitId,
        units: Vec<Unit>,
    },
    /// Followed by the result events for each target.
    Used {
        who: UnitId,
        ability: AbilityId,
        #[serde(rename = "aim")]
        targets: TargetHexes,
        covered: Vec<Hex>,
        action_points: u32,
    },
    /// The user moved along `path` by `Effect::Rush`.
    Rushed {
        who: UnitId,
        path: Vec<Hex>,
    },
    /// The shot aimed at `from` is redirected to `to`.
    Strayed {
        who: UnitId,
        from: UnitId,
        to: UnitId,
    },
    Hit {
        who: UnitId,
        target: UnitId,
        chance: u32,
    },
    Missed {
        who: UnitId,
        target: UnitId,
        chance: u32,
    },
    /// `amount` may exceed the health that remained.
    #[serde(rename = "Harmed")]
    #[strum(serialize = "harmed")]
    Damaged {
        target: UnitId,
        ability: AbilityId,
        amount: u32,
        health: u32,
    },
    Healed {
        target: UnitId,
        ability: AbilityId,
        amount: u32,
        health: u32,
    },
    /// A permanent stat change.
    Changed {
        target: UnitId,
        parameter: Parameter,
        by: i32,
        stats: Stats,
    },
    /// Replaces an effect from the same ability on the same parameter.
    EffectGained {
        target: UnitId,
        effect: TimedEffect,
    },
    EffectEnded {
        target: UnitId,
        effect: TimedEffect,
    },
    Pushed {
        target: UnitId,
        path: Vec<Hex>,
    },
    Died {
        who: UnitId,
    },
    FlagPoint {
        side: Side,
        points: u32,
    },
    /// Both squads were at the flag when the round ended.
    FlagContested,
    Ended {
        outcome: Outcome,
    },
}

impl Event {
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

impl NamedEvent for Event {
    fn get_name(&self) -> &'static str {
        self.name()
    }
}
