//! A dungeon run or a single duel in a version 1 save.

use anyhow::Result;
use black_eye_common::session::{EventCounts, SerializedState, count_event};
use black_eye_duel::{DuelMode, FightStatistics};
use black_eye_rules::duel::{
    AiAgent, ContentDatabase, Event, PublicState, RunEvent, Version1Action,
};
use black_eye_rules::store::{self, Omissions, Playback};
use black_eye_rules::turns::AiLevel;
use black_eye_turn_based::EncounterParams;
use serde::Deserialize;
use serde_json::json;

use super::Migration;
use super::action_log::{Replayer, Snapshot, Version1ActionLog};

#[derive(Deserialize)]
struct Version1Session {
    #[serde(rename = "errand")]
    encounter: Option<EncounterParams>,
    bot: Option<AiLevel>,
    /// The latest state, except that a duel in progress is at its start.
    #[serde(rename = "venue")]
    duel_mode: SerializedState,
    snapshot: Snapshot<SerializedState>,
    #[serde(rename = "news")]
    notifications: SerializedState,
}

struct DuelReplayer {
    duel_mode: DuelMode,
    agent: Option<AiAgent>,
    /// Playback of the last action, if it was in a duel.
    playback: Option<Playback<PublicState>>,
    /// `event_counts` and `stats` exclude the events in `playback`.
    event_counts: EventCounts,
    stats: FightStatistics,
}

impl DuelReplayer {
    fn record_event(&mut self, event: &Event) {
        count_event(&mut self.event_counts, event.name());
        self.stats.record_event(event);
    }
}

impl Replayer for DuelReplayer {
    type Database = ContentDatabase;
    type Action = Version1Action;

    fn compute_checksum(&self) -> u64 {
        self.duel_mode.compute_version_1_checksum()
    }

    fn apply_action(&mut self, action: Version1Action) -> Result<()> {
        if let (Some(agent), None) = (&mut self.agent, self.duel_mode.outcome()) {
            self.duel_mode.choose_action(agent);
        }
        for event in self.playback.take().into_iter().flat_map(|playback| playback.events) {
            self.record_event(&event);
        }
        let (public_state, mut events) =
            (self.duel_mode.duel().map(|duel| duel.state().clone()), Vec::new());
        for event in self.duel_mode.apply_action(action.into())? {
            match event {
                RunEvent::Duel(event) => events.push(event),
                _ => count_event(&mut self.event_counts, event.name()),
            }
        }
        self.playback = public_state.map(|public_state| Playback { state: public_state, events });
        Ok(())
    }
}

impl Migration<'_> {
    pub(super) fn convert_duel(&mut self, state: &SerializedState) -> Result<SerializedState> {
        let session = Version1Session::deserialize(state)?;
        let mut converted = json!({
            "errand": session.encounter,
            "venue": session.duel_mode,
            "playback": null,
            "agent": null,
            "counts": {},
            "tally": FightStatistics::default(),
            "player_stats": {},
            "stage": session.snapshot.stage,
            "news": session.notifications,
        });
        if let Some((database, mut replayer)) = self.replay_duels(&session) {
            if let Some(mut playback) = replayer.playback.take() {
                let action_log = &session.snapshot.action_log;
                action_log.fast_forward(&mut playback, |_, event| replayer.record_event(event))?;
                converted["playback"] = store::write(&database, &playback);
            }
            converted["venue"] = store::write(&database, &replayer.duel_mode);
            converted["agent"] = store::write(&database, &replayer.agent);
            converted["counts"] = json!(replayer.event_counts);
            converted["tally"] = json!(replayer.stats);
        }
        Ok(converted)
    }

    /// Replays the whole run if it can be verified, and otherwise only the duel in progress.
    fn replay_duels(
        &mut self,
        session: &Version1Session,
    ) -> Option<(ContentDatabase, DuelReplayer)> {
        let begin_at = |start| {
            move |database: &ContentDatabase, omissions: &mut Omissions| {
                let duel_mode: DuelMode = store::read(database, start, omissions)?;
                let seed =
                    session.encounter.as_ref().map_or(duel_mode.seed(), |encounter| encounter.seed);
                let agent = session.bot.map(|ai_level| AiAgent::new(ai_level, seed));
                let (event_counts, stats) = Default::default();
                Ok(DuelReplayer { duel_mode, agent, playback: None, event_counts, stats })
            }
        };
        let (action_log, duel_mode) = (&session.snapshot.action_log, &session.duel_mode);
        let has_begun = duel_mode.pointer("/Arena/has_begun").and_then(SerializedState::as_bool);
        if has_begun == Some(false) {
            return None;
        }
        let is_in_duel = has_begun.is_some() || duel_mode["Dungeon"]["run"]["stage"] == "Duel";
        self.replay_exactly(action_log, &begin_at(&action_log.start)).or_else(|| {
            is_in_duel.then(|| self.replay(&get_last_duel(action_log), begin_at(duel_mode)))?
        })
    }
}

/// Returns the part of `action_log` after the last room was entered.
fn get_last_duel(action_log: &Version1ActionLog<SerializedState>) -> Version1ActionLog<()> {
    let entry_index =
        action_log.actions.iter().rposition(|record| record.action.get("Enter").is_some());
    Version1ActionLog {
        start: (),
        checksum: entry_index
            .map_or(action_log.checksum, |index| action_log.actions[index].checksum),
        actions: action_log.actions[entry_index.map_or(0, |index| index + 1)..].to_vec(),
        pending_event_count: action_log.pending_event_count,
    }
}
