//! Resimulation of a recorded skirmish.

use anyhow::{Context, Result};
use black_eye_common::report::Report;
use black_eye_common::session::SerializedState;
use black_eye_rules::Outcome;
use black_eye_rules::skirmish::{self as rules, Side, Skirmish};
use black_eye_turn_based::{OTHER_VERSION_MESSAGE, resimulate_action_log};
use serde::{Deserialize, Serialize};

use super::Content;

/// The action log, with the side whose outcome is reported.
#[derive(Serialize, Deserialize)]
pub(super) struct Recording {
    pub home_side: Side,
    #[serde(flatten)]
    pub action_log: SerializedState,
}

/// From the perspective of `home_side`.
pub(super) fn to_session_outcome(outcome: Option<rules::Outcome>, home_side: Side) -> Outcome {
    match outcome.map(|outcome| outcome.winner) {
        None => Outcome::Unfinished,
        Some(Some(winner)) if winner == home_side => Outcome::Won,
        Some(Some(_)) => Outcome::Lost,
        Some(None) => Outcome::Fled,
    }
}

pub fn resimulate(content: &Content, serialized: &SerializedState) -> Result<Report> {
    let Recording { home_side, action_log } =
        Recording::deserialize(serialized).context(OTHER_VERSION_MESSAGE)?;
    resimulate_action_log("skirmish", &content.database, &action_log, |skirmish: &Skirmish| {
        to_session_outcome(skirmish.outcome(), home_side)
    })
}
