//! A turn-based fight's starting state and actions, from which the same build can resimulate it.

use anyhow::{Context, Result, ensure};
use black_eye_common::report::Report;
use black_eye_common::session::{EventCounts, SerializedState, count_event};
use black_eye_rules::Outcome;
use black_eye_rules::store::{self, Omissions};
use black_eye_rules::turns::{NamedEvent, Resimulated};
use serde::{Deserialize, Serialize};

pub const OTHER_VERSION_MESSAGE: &str = "it was recorded by another version of the game";

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ActionLog {
    /// The state when the fight began or was resumed from a save.
    start: SerializedState,
    /// Counts of the events that led to `start`.
    start_counts: EventCounts,
    #[serde(rename = "turns")]
    actions: Vec<LoggedAction>,
    /// Names of the latest events, which had not been presented when the recording ended.
    pending_events: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LoggedAction {
    action: SerializedState,
    /// Hash of the state after the action.
    hash: u64,
}

impl ActionLog {
    /// `start_counts` covers the events that led to `start`.
    pub(crate) fn new<State: Resimulated>(
        database: &State::Database,
        start: &State,
        start_counts: EventCounts,
    ) -> Self {
        let start = store::write(database, start);
        Self { start, start_counts, actions: Vec::new(), pending_events: Vec::new() }
    }

    /// Counts further `events` that led to the starting state.
    pub(crate) fn count_start_events(&mut self, events: &[impl NamedEvent]) {
        for event in events {
            count_event(&mut self.start_counts, event.get_name());
        }
    }

    /// `state` is the result of `action`.
    pub(crate) fn record_action<State: Resimulated>(
        &mut self,
        database: &State::Database,
        action: &State::Action,
        state: &State,
    ) {
        self.actions.push(LoggedAction {
            action: store::write(database, action),
            hash: state.compute_state_hash(),
        });
    }

    pub(crate) fn serialize_with_pending_events(
        &self,
        pending_events: impl Iterator<Item = &'static str>,
    ) -> Option<SerializedState> {
        let pending_events = pending_events.map(str::to_owned).collect();
        serde_json::to_value(Self { pending_events, ..self.clone() }).ok()
    }
}

/// Executes every action of the `serialized` action log. Fails at the first desync, which is a
/// state hash that differs from the recorded one.
///
/// The report has the key `mode`, and leaves out the events that had not been displayed.
pub fn resimulate_action_log<State: Resimulated>(
    mode: &'static str,
    database: &State::Database,
    serialized: &SerializedState,
    get_outcome: impl FnOnce(&State) -> Outcome,
) -> Result<Report> {
    let ActionLog { start, start_counts: mut counts, actions, pending_events } =
        ActionLog::deserialize(serialized).context(OTHER_VERSION_MESSAGE)?;
    let omissions = &mut Omissions::default();
    let mut state: State = store::read(database, &start, omissions)?;
    for (action_number, LoggedAction { action, hash: expected_hash }) in (1..).zip(actions) {
        let events = store::read(database, &action, omissions)
            .map_err(anyhow::Error::from)
            .and_then(|action| Ok(state.execute_action(action)?))
            .with_context(|| format!("action {action_number}, {action}, is not legal"))?;
        for event in events {
            count_event(&mut counts, event.get_name());
        }
        let actual_hash = state.compute_state_hash();
        ensure!(
            actual_hash == expected_hash,
            "state hash mismatch after action {action_number}: \
                 expected {expected_hash:016x}, got {actual_hash:016x}"
        );
    }
    for name in &pending_events {
        counts.entry(name.clone()).and_modify(|count| *count = count.saturating_sub(1));
    }
    counts.retain(|_, count| *count > 0);
    let outcome = if pending_events.is_empty() { get_outcome(&state) } else { Outcome::Unfinished };
    Ok(Report::without_ticks(mode, outcome, state.compute_state_hash(), counts))
}
