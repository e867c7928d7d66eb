//! The list of actions in a version 1 save, and the search for the rules that reproduce it.

use std::any::Any;

use anyhow::{Result, ensure};
use black_eye_common::session::SerializedState;
use black_eye_rules::RulesData;
use black_eye_rules::store::{self, EventSourced, Omissions, Playback};
use black_eye_turn_based::PresentationSnapshot;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Migration;
use super::rule_sets::iter_databases;

#[derive(Deserialize)]
pub(super) enum Progress<Start> {
    Preparing(Start),
    Fighting(Snapshot<Start>),
}

#[derive(Deserialize)]
pub(super) struct Snapshot<Start> {
    #[serde(rename = "transcript")]
    pub action_log: Version1ActionLog<Start>,
    #[serde(flatten)]
    pub stage: PresentationSnapshot,
}

#[derive(Deserialize)]
pub(super) struct Version1ActionLog<Start> {
    pub start: Start,
    /// Checksum of the state before the first action.
    #[serde(rename = "hash")]
    pub checksum: u64,
    #[serde(rename = "turns")]
    pub actions: Vec<ActionRecord>,
    /// How many of the last action's events had not been shown.
    #[serde(rename = "unshown")]
    pub pending_event_count: usize,
}

#[derive(Clone, Deserialize)]
pub(super) struct ActionRecord {
    pub action: SerializedState,
    /// Checksum of the state after the action.
    #[serde(rename = "hash")]
    pub checksum: u64,
}

/// The state of one kind of fight while its action log is replayed.
pub(super) trait Replayer: Sized {
    type Database: RulesData + Clone + Any;
    type Action: DeserializeOwned;

    fn compute_checksum(&self) -> u64;

    /// Runs the AI's choice first, as the original game did, which restores its RNG state and
    /// plans.
    fn apply_action(&mut self, action: Self::Action) -> Result<()>;
}

impl Migration<'_> {
    /// Replays `action_log` from the state that `begin` creates, with the rules that reproduce its
    /// checksums. Falls back to any rules in which all the actions are legal. If there are none,
    /// returns `None` and records the fight as omitted.
    pub(super) fn replay<Start, R: Replayer>(
        &mut self,
        action_log: &Version1ActionLog<Start>,
        begin: impl Fn(&R::Database, &mut Omissions) -> Result<R>,
    ) -> Option<(R::Database, R)> {
        if let Some(exact) = self.replay_exactly(action_log, &begin) {
            return Some(exact);
        }
        let mut likeliest_omissions = None;
        for database in iter_databases(self.mod_paths) {
            let mut omissions = Omissions::default();
            if let Ok(replayer) = action_log.run(&database, &begin, false, &mut omissions) {
                self.omissions.merge(omissions);
                self.is_approximate = true;
                return Some((database, replayer));
            }
            likeliest_omissions.get_or_insert(omissions);
        }
        self.omissions
            .merge(Omissions { is_fight_omitted: true, ..likeliest_omissions.unwrap_or_default() });
        None
    }

    /// Like [`Self::replay`], but requires every checksum to match, and records no omissions.
    pub(super) fn replay_exactly<Start, R: Replayer>(
        &self,
        action_log: &Version1ActionLog<Start>,
        begin: &impl Fn(&R::Database, &mut Omissions) -> Result<R>,
    ) -> Option<(R::Database, R)> {
        iter_databases(self.mod_paths).find_map(|database| {
            let replayer =
                action_log.run(&database, begin, true, &mut Omissions::default()).ok()?;
            Some((database, replayer))
        })
    }
}

impl<Start> Version1ActionLog<Start> {
    fn run<R: Replayer>(
        &self,
        database: &R::Database,
        begin: impl Fn(&R::Database, &mut Omissions) -> Result<R>,
        verifies_checksums: bool,
        omissions: &mut Omissions,
    ) -> Result<R> {
        let verify = |replayer: &R, expected: u64| {
            ensure!(
                !verifies_checksums || replayer.compute_checksum() == expected,
                "checksum mismatch"
            );
            Ok(())
        };
        let mut replayer = begin(database, omissions)?;
        verify(&replayer, self.checksum)?;
        for record in &self.actions {
            replayer.apply_action(store::read(database, &record.action, omissions)?)?;
            verify(&replayer, record.checksum)?;
        }
        Ok(replayer)
    }

    /// Applies the already shown events to the public state in `playback`, and leaves the rest
    /// pending. `on_shown` receives each event with the resulting state.
    pub(super) fn fast_forward<Board: EventSourced>(
        &self,
        playback: &mut Playback<Board>,
        mut on_shown: impl FnMut(&Board, &Board::Event),
    ) -> Result<()> {
        let shown_count = playback.events.len().saturating_sub(self.pending_event_count);
        for event in playback.events.drain(..shown_count) {
            playback.state.try_apply(&event)?;
            on_shown(&playback.state, &event);
        }
        Ok(())
    }
}
