//! Resimulation of a recorded battle.

use anyhow::Result;
use black_eye_common::report::Report;
use black_eye_common::session::SerializedState;
use black_eye_rules::Outcome;
use black_eye_rules::battle::{self as rules, Battle};
use black_eye_turn_based::resimulate_action_log;

use super::Content;

pub(super) fn to_session_outcome(outcome: Option<rules::Outcome>) -> Outcome {
    match outcome {
        None => Outcome::Unfinished,
        Some(rules::Outcome::Won) => Outcome::Won,
        Some(rules::Outcome::Lost) => Outcome::Lost,
        Some(rules::Outcome::Fled) => Outcome::Fled,
    }
}

pub fn resimulate(content: &Content, serialized: &SerializedState) -> Result<Report> {
    resimulate_action_log("battle", &content.database, serialized, |battle: &Battle| {
        to_session_outcome(battle.outcome())
    })
}
