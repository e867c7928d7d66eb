//! Battle events. Each holds the resulting values, so the presentation needs no rules logic.

use serde::{Deserialize, Serialize};

use super::{Action, Affinities, Affinity, Effect, Element, FighterId, Outcome, Side};
use crate::turns::NamedEvent;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Began {
        first: Side,
    },
    RoundBegan {
        round: u32,
    },
    /// Clears the fighter's guard.
    TurnBegan {
        who: FighterId,
        extra: bool,
    },
    /// Followed by the result events for each target.
    Acted {
        who: FighterId,
        action: Action,
        targets: Vec<FighterId>,
    },
    /// If `evaded` is `false`, the accuracy roll failed.
    Missed {
        target: FighterId,
        evaded: bool,
    },
    /// `amount` may exceed the health that remained.
    Damaged {
        target: FighterId,
        amount: u32,
        health: u32,
        element: Element,
        affinity: Affinity,
        critical: bool,
    },
    /// Reveals an affinity to the target's opponents. Emitted for every fighter of the same kind.
    Revealed {
        target: FighterId,
        element: Element,
        affinity: Affinity,
    },
    Burnt {
        who: FighterId,
        amount: u32,
        health: u32,
    },
    /// Health paid as a skill cost.
    HealthSpent {
        who: FighterId,
        amount: u32,
        health: u32,
    },
    Healed {
        target: FighterId,
        amount: u32,
        health: u32,
    },
    Revived {
        target: FighterId,
        health: u32,
    },
    ChargeChanged {
        who: FighterId,
        by: i32,
        charge: u32,
    },
    GaugeChanged {
        who: FighterId,
        by: i32,
        gauge: u32,
    },
    EffectApplied {
        target: FighterId,
        effect: Effect,
        turns: u8,
    },
    EffectDodged {
        target: FighterId,
        effect: Effect,
    },
    EffectTicked {
        target: FighterId,
        effect: Effect,
        turns: u8,
    },
    /// The effect expired, was cured, or was replaced by another ailment.
    EffectEnded {
        target: FighterId,
        effect: Effect,
    },
    TurnLost {
        who: FighterId,
        reason: TurnSkipReason,
    },
    KnockedDown {
        target: FighterId,
    },
    /// A `steady` fighter cannot be knocked down again before acting.
    GotUp {
        who: FighterId,
        steady: bool,
    },
    /// Clears the fighter's effects.
    Died {
        who: FighterId,
    },
    TeamAttackOffered {
        who: FighterId,
    },
    /// `affinities` holds what the party knows about the new phase.
    PhaseChanged {
        who: FighterId,
        phase: usize,
        affinities: Affinities,
    },
    EscapeFailed,
    Ended {
        outcome: Outcome,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnSkipReason {
    Down,
    Ailment(Effect),
}

impl Event {
    /// Returns the event's name in reports.
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

impl NamedEvent for Event {
    fn get_name(&self) -> &'static str {
        self.name()
    }
}
