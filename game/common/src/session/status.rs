use black_eye_rules::Outcome;

use super::{EventCounts, FightKind, PlayerStats, Session};

/// The read-only state of a session, for reports, the tutorial and the replay recorder.
pub trait SessionStatus {
    /// The mode name in reports.
    fn mode(&self) -> &'static str;
    fn outcome(&self) -> Outcome;
    fn state_hash(&self) -> u64;
    /// Totals over all of the session's fights.
    fn event_counts(&self) -> EventCounts;
    /// The kind of the current fight. `None` on a setup screen or behind the title screen.
    fn fight_kind(&self) -> Option<FightKind> {
        None
    }
    /// The nested session that runs the current fight, if this session delegates to one.
    fn child_session(&self) -> Option<&dyn Session> {
        None
    }
    /// The player's stats in the current fight, available through its results page. `None` for a
    /// bot or a replay.
    fn player_stats(&self) -> Option<PlayerStats> {
        None
    }
}
