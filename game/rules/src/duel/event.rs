//! Duel events.

use serde::{Deserialize, Serialize};

use super::{
    Amounts, AttackId, DefeatKind, FighterId, Hands, Intent, ItemId, Outcome, Stance, Status,
    StatusGain, Strike,
};
use crate::turns::NamedEvent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    /// Decrements every status duration. Followed by each enemy's `IntentDeclared`.
    RoundBegan {
        round: u32,
    },
    /// An enemy takes its stance for the round and shows its intent.
    #[serde(rename = "Poised")]
    #[strum(serialize = "poised")]
    IntentDeclared {
        who: FighterId,
        stance: Stance,
        intent: Intent,
    },
    /// The hero changed stance.
    StanceChanged {
        stance: Stance,
    },
    /// The hero drew an item if `drawn` is `true`, and otherwise sheathed one.
    HandsChanged {
        hands: Hands,
        drawn: bool,
    },
    /// Precedes an attack that differs from the `shown` one.
    Feinted {
        who: FighterId,
        shown: AttackId,
    },
    /// Followed by a `Struck` for `target` and for each other target of a super strike.
    Attacked {
        who: FighterId,
        attack: AttackId,
        target: FighterId,
    },
    /// Applies the damage. The strike's status, Morale gain and defeat follow as separate events.
    Struck(Strike),
    StatusGained(StatusGain),
    /// The status expired, or was `cleared` by a breather or a super strike.
    StatusEnded {
        who: FighterId,
        status: Status,
        cleared: bool,
    },
    MoraleGained {
        who: FighterId,
        amount: u32,
    },
    #[serde(rename = "Breathed")]
    #[strum(serialize = "breathed")]
    BreatherTaken {
        who: FighterId,
    },
    ItemUsed {
        item: ItemId,
        target: Option<FighterId>,
    },
    /// Caused by a breather or an item.
    Restored {
        who: FighterId,
        amounts: Amounts,
    },
    /// Clears the fighter's statuses.
    #[serde(rename = "Fell")]
    #[strum(serialize = "fell")]
    Defeated {
        who: FighterId,
        fall: DefeatKind,
    },
    Ended {
        outcome: Outcome,
    },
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
