//! Test helpers that check that a turn-based session can be saved at any tick and resimulated.

use anyhow::Result;
use black_eye_rules::Outcome;

use super::SessionHarness;
use crate::controls::Button;
use crate::report::Report;
use crate::session::{EventCounts, SerializedState, Session};

/// Prime, so that the saves fall in every phase of a turn.
const TICKS_BETWEEN_SAVES: usize = 317;
const MAX_SAVES: usize = 400;

/// Serializes the session and parses it again, as saving to a file does.
pub fn serialize_through_json(session: &impl Session) -> SerializedState {
    serde_json::from_str(
        &session.serialize_state().expect("the session should serialize").to_string(),
    )
    .expect("the state should be JSON")
}

fn capture_state(session: &impl Session) -> (Outcome, u64, EventCounts, Vec<String>) {
    let log = session.log().into_iter().flat_map(|log| log.lines().map(str::to_owned));
    (session.outcome(), session.state_hash(), session.event_counts(), log.collect())
}

impl<S: Session> SessionHarness<S> {
    /// The app pauses only if the session does not consume the button.
    pub fn can_pause(&mut self) -> bool {
        !self.session.press(Button::Pause, &mut self.services)
    }

    /// Advances a bot-played session. Returns whether it has finished.
    pub fn advance_to_next_save(&mut self) -> bool {
        (0..TICKS_BETWEEN_SAVES).any(|_| {
            self.session.tick(false, &mut self.services);
            self.session.results_page().is_some()
        })
    }

    #[track_caller]
    pub fn play_to_end(&mut self) {
        assert!((0..MAX_SAVES).any(|_| self.advance_to_next_save()), "the session did not finish");
    }

    /// Plays a bot's session twice: uninterrupted, and with repeated saves and loads. Leaves the
    /// session at the end of the second run.
    #[track_caller]
    pub fn assert_save_load_is_deterministic(
        &mut self,
        resume: impl Fn(&SerializedState) -> Result<S>,
        resimulate: impl Fn(&SerializedState) -> Result<Report>,
    ) {
        let start = serialize_through_json(&self.session);
        self.play_to_end();
        let final_state = capture_state(&self.session);
        let mut action_log =
            self.session.action_log().expect("the session should have an action log");
        action_log["turns"][2]["hash"] = 0.into();
        let message =
            resimulate(&action_log).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(message.starts_with("state hash mismatch after action 3"), "{message}");
        assert!(resimulate(&SerializedState::Null).is_err() && resume(&action_log).is_err());

        self.session = resume(&start).expect("the session should resume");
        let save_count = (1..MAX_SAVES).find(|_| {
            let is_over = self.advance_to_next_save();
            assert!(self.can_pause());
            let before = capture_state(&self.session);
            if let Some(action_log) = self.session.action_log() {
                let Report { outcome, state_hash, events, .. } =
                    resimulate(&action_log).expect("the action log should resimulate");
                assert_eq!(
                    (outcome, state_hash, &events),
                    (before.0, format!("{:016x}", before.1), &before.2)
                );
            }
            self.session =
                resume(&serialize_through_json(&self.session)).expect("the session should resume");
            assert_eq!(capture_state(&self.session), before);
            is_over
        });
        assert!(save_count > Some(3) && self.session.results_page().is_some(), "{save_count:?}");
        assert_eq!(capture_state(&self.session), final_state);
    }
}
