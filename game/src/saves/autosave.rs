//! A campaign's autosaves: one ring buffer of files for each branch of its history.
//!
//! An autosave is always a new file. Only a branch's newest autosave extends it; continuing from
//! any other save starts a new branch. Pruning therefore deletes only ancestors of the new
//! autosave.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::directory::delete_save;
use super::{Save, SaveDirectory};

/// Maximum number of autosaves per branch.
pub(super) const RING_SIZE: u32 = 10;

/// A position in the history of one campaign.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lineage {
    /// The campaign's id. It is random, and independent of the seed.
    pub id: Uuid,
    /// The branch's id. It is random, so that concurrent processes need no coordination.
    pub branch: u32,
    /// Sequence number of the latest autosave up to this position, counted from 1 along the branch.
    sequence: u32,
}

impl Lineage {
    pub(crate) fn start_campaign() -> Self {
        Self::start_branch(Uuid::new_v4())
    }

    pub(super) fn start_branch(id: Uuid) -> Self {
        Self { id, branch: Uuid::new_v4().as_fields().0, sequence: 0 }
    }

    fn format_file_prefix(&self) -> String {
        format!("auto-{:08x}-{:08x}-", self.id.as_fields().0, self.branch)
    }

    /// The autosaves of this branch, with their sequence numbers.
    fn list_files(&self, directory: &SaveDirectory) -> Vec<(u32, PathBuf)> {
        let prefix = self.format_file_prefix();
        let parse_sequence =
            |path: &Path| path.file_stem()?.to_str()?.strip_prefix(&prefix)?.parse().ok();
        directory
            .iter_paths(&prefix)
            .filter_map(|path| Some((parse_sequence(&path)?, path)))
            .collect()
    }

    /// Writes `save` as the next autosave, and advances to it. Returns its path.
    pub(crate) fn write_autosave(
        &mut self,
        directory: &SaveDirectory,
        mut save: Save,
    ) -> Result<PathBuf> {
        let mut parent = *self;
        loop {
            let files = parent.list_files(directory);
            let is_newest = files.iter().all(|&(sequence, _)| sequence <= parent.sequence);
            if let Some(sequence) = parent.sequence.checked_add(1).filter(|_| is_newest) {
                let path = directory
                    .get_file_path(&format!("{}{sequence}", parent.format_file_prefix()))?;
                let child = *save.campaign.insert(Self { sequence, ..parent });
                if save.create_new(&path)? {
                    *self = child;
                    prune_ring(files, sequence);
                    return Ok(path);
                }
            }
            parent = Self::start_branch(self.id);
        }
    }
}

/// Deletes the autosaves that no longer fit in the ring. Keeps unreadable files.
fn prune_ring(files: Vec<(u32, PathBuf)>, newest_sequence: u32) {
    for (sequence, path) in files {
        if newest_sequence - sequence >= RING_SIZE && Save::read(&path).is_ok() {
            delete_save(&path).unwrap_or_else(|error| log::warn!("{error:#}"));
        }
    }
}
