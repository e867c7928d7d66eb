//! Resimulation of a recorded dungeon run or single duel.

use anyhow::Result;
use black_eye_common::report::Report;
use black_eye_common::session::SerializedState;
use black_eye_rules::{Outcome, duel as rules};
use black_eye_turn_based::resimulate_action_log;

use super::{Content, DuelMode};

pub(super) fn to_session_outcome(outcome: Option<rules::Outcome>) -> Outcome {
    match outcome {
        None => Outcome::Unfinished,
        Some(rules::Outcome::Won) => Outcome::Won,
        Some(rules::Outcome::Lost) => Outcome::Lost,
    }
}

pub fn resimulate(content: &Content, serialized: &SerializedState) -> Result<Report> {
    resimulate_action_log("duel", &content.database, serialized, |mode: &DuelMode| {
        to_session_outcome(mode.outcome())
    })
}
