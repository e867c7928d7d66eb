//! Detects mod edits by polling file sizes and modification times. Polling behaves the same on
//! every OS and with every editor's save method, and mods have few files.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use black_eye_content::{Assets, LoadErrors};

const POLL_INTERVAL: Duration = Duration::from_millis(150);

/// The mods' file stamps at one poll, or the errors from reading them.
type PollResult = Result<ModSnapshot, LoadErrors>;

/// The file stamps of each mod.
#[derive(Clone, PartialEq)]
pub(super) struct ModSnapshot(Vec<black_eye_content::Stamps>);

impl ModSnapshot {
    pub(super) fn from_mods(assets: &Assets) -> Self {
        Self(assets.collect_stamps())
    }

    /// Returns the paths of files that were added, removed or modified.
    pub(super) fn find_changes_since<'s>(&'s self, earlier: &'s Self) -> BTreeSet<&'s str> {
        let pairs = self.0.iter().zip(&earlier.0);
        let changed = pairs.flat_map(|(current, previous)| current.symmetric_difference(previous));
        changed.map(|(path, _)| path.as_str()).collect()
    }
}

pub(super) struct ModWatcher {
    built_in_assets: Assets,
    directories: Vec<PathBuf>,
    last_poll_time: Instant,
    last_result: PollResult,
    last_reported_result: PollResult,
}

impl ModWatcher {
    pub(super) fn new(assets: &Assets, directories: &[PathBuf]) -> Self {
        let current = ModSnapshot::from_mods(assets);
        let (last_result, last_reported_result) = (Ok(current.clone()), Ok(current));
        Self {
            built_in_assets: assets.without_mods(),
            directories: directories.to_vec(),
            last_poll_time: Instant::now(),
            last_result,
            last_reported_result,
        }
    }

    /// Returns the mods once they have changed and two consecutive polls agree (debounce), so that
    /// no file is read while it is being written.
    pub(super) fn poll_changes(&mut self) -> Option<Result<Assets, LoadErrors>> {
        if self.last_poll_time.elapsed() < POLL_INTERVAL {
            return None;
        }
        self.last_poll_time = Instant::now();
        let assets = self.built_in_assets.load_mods(&self.directories);
        let poll_result = assets.as_ref().map(ModSnapshot::from_mods).map_err(LoadErrors::clone);
        let is_stable = std::mem::replace(&mut self.last_result, poll_result) == self.last_result;
        (is_stable && self.last_result != self.last_reported_result).then(|| {
            self.last_reported_result = self.last_result.clone();
            assets
        })
    }
}
