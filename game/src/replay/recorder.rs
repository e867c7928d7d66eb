//! Observes a session and records a replay of each fight in it.

use std::path::PathBuf;

use anyhow::{Context, Result};
use black_eye_common::services::Services;
use black_eye_common::session::Session;
use black_eye_core::Localization;

use super::active_recording::{ActiveRecording, get_fight_session};
use super::store::ReplayStore;
use super::writer::{PendingWrite, WriteResults};

#[derive(Default)]
pub(crate) struct ReplayRecorder {
    output_path: Option<PathBuf>,
    store: Option<ReplayStore>,
    active_recording: Option<ActiveRecording>,
    pending_write: Option<PendingWrite>,
    /// Write results of the latest replay, if any.
    last_results: Option<WriteResults>,
}

impl ReplayRecorder {
    /// Each fight overwrites the previous one in `output_path`. Records nothing if both
    /// destinations are
    /// `None`.
    pub(crate) fn new(output_path: Option<PathBuf>, store: Option<ReplayStore>) -> Self {
        Self { output_path, store, ..Self::default() }
    }

    /// Call after each session tick.
    pub(crate) fn record_tick(&mut self, session: &dyn Session, services: &mut Services) {
        if self.output_path.is_none() && self.store.is_none() {
            return;
        }
        if self.pending_write.as_ref().is_some_and(PendingWrite::is_finished) {
            self.wait_for_write();
        }
        let (sounds, has_results_page) =
            (services.audio.take_requests(), get_fight_session(session).results_page().is_some());
        if self.active_recording.as_ref().is_some_and(|recording| !recording.is_same_fight(session))
        {
            self.finish(session, &services.text);
        }
        if self.active_recording.is_none() && !has_results_page {
            self.active_recording = session.fight_kind().map(ActiveRecording::new);
        }
        if let Some(recording) = &mut self.active_recording {
            recording.tick(session, sounds, services);
        }
        // A brawl keeps running behind its results page. The output file must end in the same state
        // as the run's report, so it keeps recording.
        if has_results_page && self.output_path.is_none() {
            self.finish(session, &services.text);
        }
    }

    /// Starts writing the current recording. Does not wait for the write.
    pub(crate) fn finish(&mut self, session: &dyn Session, text: &Localization) {
        let Some(recording) = self.active_recording.take() else { return };
        // Prevents concurrent writes to the same destination.
        self.wait_for_write();
        self.pending_write =
            recording.finish(session, text, self.output_path.clone(), self.store.clone());
    }

    /// Blocks until the pending write ends. Returns `false` if the latest write to the store
    /// failed.
    pub(crate) fn wait_for_write(&mut self) -> bool {
        if let Some(results) = self.pending_write.take().map(PendingWrite::wait) {
            if let Err(error) = &results.store {
                log::warn!("the replay was not kept: {error:#}");
            }
            self.last_results = Some(results);
        }
        self.last_results.as_ref().is_none_or(|results| results.store.is_ok())
    }

    /// Call at exit. Fails only if the explicitly requested output file was not written.
    pub(crate) fn close(&mut self) -> Result<()> {
        self.wait_for_write();
        let Some(path) = &self.output_path else { return Ok(()) };
        let no_fight_message = || format!("{}: there was no fight to record", path.display());
        self.last_results.take().with_context(no_fight_message)?.file
    }
}
