//! The part of a fight that the rules have resolved but the presentation has not finished playing.

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{StoreError, get_database, require};

/// A fight's public state, which changes only by events.
pub trait EventSourced: Clone + Serialize + DeserializeOwned {
    type Database: Clone + Any;
    type Event: Clone + Serialize + DeserializeOwned;

    /// Checks the invariants that hold between any two events, and updates whatever is derived from
    /// `database`.
    fn revalidate(&mut self, database: &Self::Database) -> Result<(), StoreError>;

    /// Applies an `event` that the rules produced or that [`Self::try_apply`] has accepted.
    fn apply_event(&mut self, event: &Self::Event);

    /// Applies `event`, unless it refers to something that this state does not have.
    fn try_apply(&mut self, event: &Self::Event) -> Result<(), StoreError>;

    /// Returns whether `self` and `other` have the same fighters, with the same IDs.
    fn has_same_fighters(&self, other: &Self) -> bool;
}

/// The state as currently presented, and the events still to be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", try_from = "UncheckedPlayback<State>")]
pub struct Playback<State: EventSourced> {
    #[serde(rename = "board")]
    pub state: State,
    pub events: Vec<State::Event>,
}

#[derive(Deserialize)]
#[serde(bound = "")]
struct UncheckedPlayback<State: EventSourced> {
    #[serde(rename = "board")]
    state: State,
    events: Vec<State::Event>,
}

impl<State: EventSourced> TryFrom<UncheckedPlayback<State>> for Playback<State> {
    type Error = StoreError;

    fn try_from(unchecked: UncheckedPlayback<State>) -> Result<Self, StoreError> {
        let (UncheckedPlayback { mut state, events }, database) = (unchecked, get_database());
        state.revalidate(&database)?;
        let mut later_state = state.clone();
        for event in &events {
            later_state.try_apply(event)?;
            later_state.revalidate(&database)?;
        }
        require(state.has_same_fighters(&later_state), "events", "about other fighters")?;
        Ok(Self { state, events })
    }
}

impl<State: EventSourced> Playback<State> {
    /// Fails unless this playback belongs to the fight whose state is `rules_state`.
    pub fn require_same_fighters(&self, rules_state: &State) -> Result<(), StoreError> {
        require(self.state.has_same_fighters(rules_state), "playback", "of another fight")
    }
}
