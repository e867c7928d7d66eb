//! The current session, and the state that carries over from one session to the next.

use black_eye_common::report::Report;
use black_eye_common::session::{self, EventCounts};

use crate::modes::{BoxedSession, SessionConfig};

pub(super) struct SessionManager {
    pub current: BoxedSession,
    pub config: SessionConfig,
    /// RNG seed for the next fight.
    pub seed: u64,
    /// Event counts accumulated from previous sessions.
    event_counts: EventCounts,
}

impl SessionManager {
    pub(super) fn new(current: BoxedSession, config: SessionConfig, next_seed: u64) -> Self {
        Self { current, config, seed: next_seed, event_counts: EventCounts::new() }
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    /// Drops the current session, and with it any content that `session` does not share.
    pub(super) fn replace(&mut self, session: BoxedSession) {
        self.event_counts = self.total_event_counts();
        self.current = session;
    }

    pub(super) fn build_report(&self, tick_count: u64) -> Report {
        Report {
            mode: self.current.mode(),
            ticks: tick_count,
            outcome: self.current.outcome(),
            state_hash: format!("{:016x}", self.current.state_hash()),
            events: self.total_event_counts(),
        }
    }

    fn total_event_counts(&self) -> EventCounts {
        session::merge_counts(self.event_counts.clone(), self.current.event_counts())
    }
}
