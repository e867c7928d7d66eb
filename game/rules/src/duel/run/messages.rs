//! Actions and events of a run.

use serde::{Deserialize, Serialize};

use super::RoomId;
use crate::duel::{
    Action, EncounterId, Event, FloorId, GearChange, HeroEffect, ItemId, Outcome, RoomEventId,
    RoomKind,
};
use crate::turns::NamedEvent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RunAction {
    Enter(RoomId),
    /// Takes the offer's choice at this index.
    Take(usize),
    /// Declines the offer.
    Leave,
    /// Legal at any time outside a duel.
    Gear(GearChange),
    /// Uses a restorative item outside a duel. Any statuses that it grants are discarded.
    Use(ItemId),
    Duel(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEvent {
    /// Precedes the first room of each floor.
    Descended {
        floor: FloorId,
    },
    Entered {
        room: RoomId,
        kind: RoomKind,
    },
    /// Always the last event of its action, so [`Run::duel`](super::Run::duel) still has the
    /// initial state.
    DuelBegan {
        encounter: EncounterId,
    },
    Duel(Event),
    /// A room event choice. `succeeded` is `false` only if its chance roll failed.
    Chose {
        room_event: RoomEventId,
        choice: usize,
        succeeded: bool,
    },
    Received(HeroEffect),
    Left,
    GearChanged(GearChange),
    Used(ItemId),
    Ended {
        outcome: Outcome,
    },
}

impl RunEvent {
    /// Returns the event's name in reports.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Descended { .. } => "descended",
            Self::Entered { .. } => "room_entered",
            Self::DuelBegan { .. } => "duel_began",
            Self::Duel(event) => event.name(),
            Self::Chose { .. } => "chose",
            Self::Received(_) => "received",
            Self::Left => "left",
            Self::GearChanged(_) => "gear_changed",
            Self::Used(_) => "item_used",
            Self::Ended { .. } => "run_ended",
        }
    }
}

impl NamedEvent for RunEvent {
    fn get_name(&self) -> &'static str {
        self.name()
    }
}
