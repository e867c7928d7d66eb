//! A party battle in a version 1 save.

use anyhow::Result;
use black_eye_battle::{FightState, record_player_stats};
use black_eye_common::session::{SerializedState, count_event};
use black_eye_rules::Difficulty;
use black_eye_rules::battle::{Action, ContentDatabase, Event};
use black_eye_rules::store::{self, Omissions};
use black_eye_rules::turns::{AiLevel, TurnBasedRules as _};
use black_eye_rules::version_1::Checksum;
use serde::Deserialize;
use serde_json::json;

use super::Migration;
use super::action_log::{Progress, Replayer, Snapshot};

#[derive(Deserialize)]
struct Version1Session {
    difficulty: Difficulty,
    bot: Option<AiLevel>,
    #[serde(rename = "errand_marks")]
    encounter_injuries: SerializedState,
    progress: Progress<Start>,
}

#[derive(Clone, Deserialize)]
struct Start {
    party: SerializedState,
    encounter: SerializedState,
    seed: u64,
}

/// The playback collects every event of the battle.
impl Replayer for FightState {
    type Database = ContentDatabase;
    type Action = Action;

    fn compute_checksum(&self) -> u64 {
        self.battle.compute_checksum()
    }

    fn apply_action(&mut self, action: Action) -> Result<()> {
        let view = self.battle.view(self.battle.side_to_act());
        if let Some(agent) = self.get_acting_agent() {
            agent.choose_action(&view);
        }
        let events = self.battle.apply_action(action)?;
        if let Some(playback) = &mut self.playback.0 {
            playback.events.extend(events);
        }
        Ok(())
    }
}

impl Migration<'_> {
    pub(super) fn convert_battle(&mut self, state: &SerializedState) -> Result<SerializedState> {
        let Version1Session { difficulty, bot, encounter_injuries, progress } =
            Deserialize::deserialize(state)?;
        let (start, fight) = match progress {
            Progress::Preparing(start) => (start, None),
            Progress::Fighting(snapshot) => {
                (snapshot.action_log.start.clone(), self.replay_battle(snapshot, difficulty, bot)?)
            }
        };
        Ok(json!({
            "party": start.party,
            "encounter": start.encounter,
            "difficulty": difficulty,
            "seed": start.seed,
            "errand_marks": encounter_injuries,
            "earlier_counts": {},
            "fight": fight,
        }))
    }

    fn replay_battle(
        &mut self,
        Snapshot { action_log, stage }: Snapshot<Start>,
        difficulty: Difficulty,
        bot: Option<AiLevel>,
    ) -> Result<Option<SerializedState>> {
        let start = &action_log.start;
        let begin = |database: &ContentDatabase, omissions: &mut Omissions| {
            let party = store::read(database, &start.party, omissions)?;
            let encounter = store::read(database, &start.encounter, omissions)?;
            let mut state = FightState::new(database, &party, encounter, difficulty, start.seed);
            state.set_party_bot(bot, start.seed);
            Ok(state)
        };
        let Some((database, mut state)) = self.replay(&action_log, begin) else { return Ok(None) };
        if let Some(playback) = &mut state.playback.0 {
            action_log.fast_forward(playback, |public_state, event| {
                count_event(&mut state.event_counts, event.name());
                record_player_stats(&mut state.player_stats, &database, public_state, event);
                if let Event::Acted { who, action, .. } = *event {
                    state.last_action = Some((who, action));
                }
            })?;
        }
        state.snapshot = Some(stage);
        Ok(Some(store::write(&database, &state)))
    }
}
