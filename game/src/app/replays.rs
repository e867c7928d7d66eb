//! The replay recorder, and the state of the list of replays.

use std::path::PathBuf;

use black_eye_common::report::Report;

use crate::cli::Options;
use crate::replay::{ReplayList, ReplayRecorder, ReplayStore};

pub(super) struct ReplayState {
    /// `None` if there is no data directory.
    store: Option<ReplayStore>,
    pub recorder: ReplayRecorder,
    /// The file that the replay list selects when it opens.
    pub last_watched: Option<PathBuf>,
    /// Report from resimulating the `--replay` file.
    pub resimulation_report: Option<Report>,
}

impl ReplayState {
    pub(super) fn new(options: &Options) -> Self {
        let store = options.paths.data_directory().as_deref().map(ReplayStore::in_data_directory);
        let auto_save_store =
            store.clone().filter(|_| !options.run.headless || options.replays.keep_replays);
        let recorder = ReplayRecorder::new(options.replays.record.clone(), auto_save_store);
        Self { store, recorder, last_watched: None, resimulation_report: None }
    }

    /// Waits for pending writes, so that the list includes them.
    pub(super) fn create_screen(&mut self) -> ReplayList {
        let can_save = self.recorder.wait_for_write();
        ReplayList::new(self.store.as_ref(), self.last_watched.take().as_deref(), can_save)
    }
}
