//! The directory of automatically saved replays.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::file::{self, Replay, ReplayFileError, ReplayHeader};
use super::formatting;

/// Named replays do not count towards this limit.
pub(super) const MAX_UNNAMED_REPLAYS: usize = 20;
const EXTENSION: &str = "replay";

#[derive(Clone)]
pub(crate) struct ReplayStore(PathBuf);

pub(super) struct ReplayEntry {
    pub path: PathBuf,
    pub header: Result<ReplayHeader, ReplayFileError>,
}

impl ReplayStore {
    pub(crate) fn in_data_directory(data_directory: &Path) -> Self {
        Self(data_directory.join("replays"))
    }

    /// Returns the entries newest first, with unreadable files last.
    pub(super) fn read_entries(&self) -> Vec<ReplayEntry> {
        let paths = std::fs::read_dir(&self.0).into_iter().flatten().flatten().map(|it| it.path());
        let mut entries: Vec<_> = paths
            .filter(|path| path.is_file() && path.extension().is_some_and(|it| it == EXTENSION))
            .map(|path| ReplayEntry { header: file::read_header(&path), path })
            .collect();
        entries.sort_by_cached_key(|entry| {
            Reverse((entry.header.as_ref().ok().map(|header| header.date), entry.path.clone()))
        });
        entries
    }

    /// Writes a replay and prunes the oldest. Never deletes a named or unreadable file, nor the new
    /// one, even if the system clock was set back.
    pub(super) fn add(&self, header: &ReplayHeader, packed_body: &[u8]) -> Result<()> {
        let is_unnamed =
            |entry: &ReplayEntry| entry.header.as_ref().is_ok_and(|it| it.name.is_none());
        let existing_entries = self.read_entries();
        file::write(&self.find_unused_path(header), header, packed_body)?;
        for ReplayEntry { path, .. } in
            existing_entries.into_iter().filter(is_unnamed).skip(MAX_UNNAMED_REPLAYS - 1)
        {
            if Replay::read(&path).is_ok() {
                std::fs::remove_file(&path).with_context(|| path.display().to_string())?;
            }
        }
        Ok(())
    }

    fn find_unused_path(&self, header: &ReplayHeader) -> PathBuf {
        let date = formatting::to_local_time(header.date).strftime("%Y-%m-%d_%H-%M-%S");
        let stem = format!("{date}_{}", header.kind).to_lowercase();
        let mut path = self.0.join(format!("{stem}.{EXTENSION}"));
        for suffix in 2_u32.. {
            if !path.exists() {
                break;
            }
            path = self.0.join(format!("{stem}_{suffix}.{EXTENSION}"));
        }
        path
    }
}
