//! The quick slot and the named slots, which only an explicit save overwrites.
//!
//! A slot's file is never overwritten if it is unreadable, or belongs to another running game
//! process. The save is then written to a new file for the same slot.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::directory::SaveEntry;
use super::{Save, SaveDirectory, Slot};

const QUICK_PREFIX: &str = "quick";

pub(crate) struct SlotWriter {
    directory: SaveDirectory,
    /// Milliseconds since the Unix epoch.
    started_at: i64,
    own_files: BTreeMap<PathBuf, OwnFile>,
}

/// A file that this process has written.
struct OwnFile {
    saved_at: i64,
    /// Holds a shared lock, by which other processes see that the file's writer is still running.
    lock: Option<File>,
}

impl SlotWriter {
    pub(crate) fn new(directory: SaveDirectory) -> Self {
        let started_at = jiff::Timestamp::now().as_millisecond();
        Self { directory, started_at, own_files: BTreeMap::new() }
    }

    /// Returns the path that `save` was written to.
    pub(crate) fn write(&mut self, save: &Save) -> Result<PathBuf> {
        let entries = self.read_entries(&save.slot);
        let path = match entries.into_iter().find(|entry| self.can_overwrite(entry, &save.slot)) {
            Some(SaveEntry { path, .. }) => {
                // Windows may refuse to replace a file that is open.
                self.own_files.entry(path.clone()).and_modify(|file| file.lock = None);
                save.replace(&path)?;
                path
            }
            None => self.create_file(save)?,
        };
        // Where locks are unavailable, as on some network drives, the save's timestamp still
        // detects most conflicts.
        let lock = File::open(&path).ok().filter(|file| file.try_lock_shared().is_ok());
        self.own_files.insert(path.clone(), OwnFile { saved_at: save.saved_at, lock });
        Ok(path)
    }

    /// This process's own quick save, or else the newest, or else an unreadable one.
    pub(crate) fn find_quick_save(&self) -> Option<PathBuf> {
        let entries = self.read_entries(&Slot::Quick).into_iter();
        entries.map(|entry| entry.path).next()
    }

    /// The files that may hold `slot`: those of this process first, and then the newest.
    fn read_entries(&self, slot: &Slot) -> Vec<SaveEntry> {
        let mut entries =
            self.directory.read_entries(if *slot == Slot::Quick { QUICK_PREFIX } else { "" });
        entries.sort_by_key(|entry| !self.is_own(entry));
        entries
    }

    fn is_own(&self, entry: &SaveEntry) -> bool {
        let own_file = self.own_files.get(&entry.path);
        own_file.zip(entry.get_save()).is_some_and(|(file, save)| file.saved_at == save.saved_at)
    }

    fn can_overwrite(&self, entry: &SaveEntry, slot: &Slot) -> bool {
        let Ok(file) = &entry.file else { return false };
        let lifetime = self.started_at + 1..=jiff::Timestamp::now().as_millisecond();
        let is_foreign = || lifetime.contains(&file.save.saved_at) || is_locked(&entry.path);
        file.save.slot == *slot
            && file.recovered_error.is_none()
            && (self.is_own(entry) || !is_foreign())
    }

    /// The file name does not contain the slot's name, so that any text is a valid slot name on any
    /// OS.
    fn create_file(&self, save: &Save) -> Result<PathBuf> {
        let mut number = 1;
        loop {
            let path = self.directory.get_file_path(&match (&save.slot, number) {
                (Slot::Quick, 1) => QUICK_PREFIX.to_owned(),
                (Slot::Quick, _) => format!("{QUICK_PREFIX}-{number}"),
                _ => format!("slot-{number}"),
            })?;
            if !path.exists() && save.create_new(&path)? {
                return Ok(path);
            }
            number += 1;
        }
    }
}

fn is_locked(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}
