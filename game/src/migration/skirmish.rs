//! A skirmish in a version 1 save.

use anyhow::Result;
use black_eye_common::session::{SerializedState, count_event};
use black_eye_rules::skirmish::{Action, ContentDatabase};
use black_eye_rules::store::{self, Omissions};
use black_eye_rules::turns::TurnBasedRules as _;
use black_eye_rules::version_1::Checksum;
use black_eye_skirmish::{FightState, SavedStatistics};
use black_eye_turn_based::EncounterParams;
use serde::Deserialize;
use serde_json::json;

use super::Migration;
use super::action_log::{Progress, Replayer, Snapshot};

#[derive(Deserialize)]
struct Version1Session {
    #[serde(rename = "errand")]
    encounter: Option<EncounterParams>,
    progress: Progress<SerializedState>,
    #[serde(rename = "pending")]
    queued_actions: SerializedState,
}

/// The playback collects every event of the skirmish.
impl Replayer for FightState {
    type Database = ContentDatabase;
    type Action = Action;

    fn compute_checksum(&self) -> u64 {
        self.skirmish.compute_checksum()
    }

    fn apply_action(&mut self, action: Action) -> Result<()> {
        let side = self.skirmish.side_to_act();
        if let (Some(agent), None) = (&mut self.agents[side as usize], self.skirmish.outcome()) {
            agent.choose_action(&self.skirmish.view(side));
        }
        let events = self.skirmish.apply_action(action)?;
        if let Some(playback) = &mut self.playback.0 {
            playback.events.extend(events);
        }
        Ok(())
    }
}

impl Migration<'_> {
    pub(super) fn convert_skirmish(&mut self, state: &SerializedState) -> Result<SerializedState> {
        let Version1Session { encounter, progress, queued_actions } =
            Deserialize::deserialize(state)?;
        let (choices, mut fight) = match progress {
            Progress::Preparing(choices) => (choices, None),
            Progress::Fighting(snapshot) => (
                snapshot.action_log.start.clone(),
                self.replay_skirmish(snapshot, encounter.as_ref())?,
            ),
        };
        if let Some(fight) = &mut fight {
            fight["queued_actions"] = queued_actions;
        }
        Ok(json!({"errand": encounter, "choices": choices, "earlier_counts": {}, "fight": fight}))
    }

    fn replay_skirmish(
        &mut self,
        Snapshot { action_log, stage }: Snapshot<SerializedState>,
        encounter: Option<&EncounterParams>,
    ) -> Result<Option<SerializedState>> {
        let begin = |database: &ContentDatabase, omissions: &mut Omissions| {
            Ok(FightState::new(
                database,
                &store::read(database, &action_log.start, omissions)?,
                encounter,
            ))
        };
        let Some((database, mut state)) = self.replay(&action_log, begin) else { return Ok(None) };
        let (mut counts, mut statistics) = state.statistics.into_parts();
        if let Some(playback) = &mut state.playback.0 {
            action_log.fast_forward(playback, |public_state, event| {
                let is_by_human = state.agents[public_state.actor().side as usize].is_none();
                count_event(&mut counts, event.name());
                statistics.record_event(&database, public_state, event, is_by_human);
            })?;
        }
        state.statistics = SavedStatistics::from_parts(counts, statistics);
        state.snapshot = Some(stage);
        Ok(Some(store::write(&database, &state)))
    }
}
