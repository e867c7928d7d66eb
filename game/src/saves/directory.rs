//! The directory of saves.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use black_eye_content::get_backup_path;

use super::Save;
use super::file::{SaveFile, get_thumbnail_path};

const EXTENSION: &str = "json";

pub(crate) struct SaveEntry {
    pub path: PathBuf,
    pub(super) file: Result<SaveFile>,
}

impl SaveEntry {
    pub(crate) fn get_save(&self) -> Option<&Save> {
        self.file.as_ref().ok().map(|file| &file.save)
    }
}

#[derive(Clone)]
pub(crate) struct SaveDirectory {
    /// `None` where there is no home directory.
    path: Option<PathBuf>,
}

impl SaveDirectory {
    pub(crate) fn new(data_directory: Option<&Path>) -> Self {
        Self { path: data_directory.map(|directory| directory.join("saves")) }
    }

    pub(super) fn get_file_path(&self, stem: &str) -> Result<PathBuf> {
        let directory =
            self.path.as_ref().context("there is no directory for saves; pass --data-dir")?;
        Ok(directory.join(stem).with_extension(EXTENSION))
    }

    /// The saves whose file names start with `prefix`. Hidden files, such as those in which macOS
    /// keeps metadata, are not saves.
    pub(super) fn iter_paths(&self, prefix: &str) -> impl Iterator<Item = PathBuf> {
        let entries = self.path.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let has_prefix = move |name: &str| name.starts_with(prefix) && !name.starts_with('.');
        entries
            .filter(move |entry| has_prefix(&entry.file_name().to_string_lossy()))
            .map(|entry| entry.path())
            .filter(|path| path.extension() == Some(EXTENSION.as_ref()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.iter_paths("").next().is_none()
    }

    pub(crate) fn contains(&self, path: &Path) -> bool {
        let canonical_path = path.canonicalize().ok();
        self.iter_paths("").any(|own_path| own_path.canonicalize().ok() == canonical_path)
    }

    /// The saves whose file names start with `prefix`: the newest first, and the unreadable last.
    pub(crate) fn read_entries(&self, prefix: &str) -> Vec<SaveEntry> {
        let paths = self.iter_paths(prefix);
        let mut entries =
            Vec::from_iter(paths.map(|path| SaveEntry { file: Save::read(&path), path }));
        entries.sort_by_cached_key(|entry| {
            Reverse((entry.get_save().map(|save| save.saved_at), entry.path.clone()))
        });
        entries
    }

    /// Returns the newest readable save, and an unreadable one that was written after it, if any.
    pub(crate) fn find_latest(&self) -> Option<(PathBuf, Option<PathBuf>)> {
        let get_modified_time = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
        let mut entries = self.read_entries("").into_iter();
        let latest = entries.next()?.path;
        let skipped = entries.find(|entry| {
            entry.file.is_err() && get_modified_time(&entry.path) >= get_modified_time(&latest)
        });
        Some((latest, skipped.map(|entry| entry.path)))
    }
}

/// Deletes the save at `path`, with its backup and its thumbnail.
pub(super) fn delete_save(path: &Path) -> Result<()> {
    for file in [path.to_owned(), get_backup_path(path), get_thumbnail_path(path)] {
        if file.exists() {
            std::fs::remove_file(&file).with_context(|| file.display().to_string())?;
        }
    }
    Ok(())
}
