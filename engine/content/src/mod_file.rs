//! One file of a mod or of the built-in assets, which is read on first use.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use super::archive::ArchiveEntry;
use super::file::{MAX_MEDIA_BYTES, MAX_TEXT_BYTES, check_size, read_file_with_limit};
use super::{File, FileError};

/// Changes when a file is edited.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stamp {
    Disk { size: u64, modified: Option<SystemTime> },
    Archive { size: u64, crc32: u32 },
    Memory,
}

pub(super) enum Location {
    Disk(PathBuf),
    Archive(ArchiveEntry),
    Memory(Cow<'static, [u8]>),
}

pub(super) struct ModFile {
    /// The path that error messages show.
    pub name: String,
    pub stamp: Stamp,
    location: Location,
    bytes: OnceLock<Result<Vec<u8>, FileError>>,
    is_used: AtomicBool,
}

impl ModFile {
    pub(super) fn new(display_path: &Path, location: Location, stamp: Stamp) -> Self {
        let name = display_path.display().to_string();
        Self { name, stamp, location, bytes: OnceLock::new(), is_used: false.into() }
    }

    /// Retains the contents, so later calls return the same even if the file is edited.
    pub(super) fn read(&self) -> Result<File<'_>, FileError> {
        let bytes = match &self.location {
            Location::Memory(bytes) => self.check_size(bytes)?,
            Location::Disk(_) | Location::Archive(_) => {
                let result = self.bytes.get_or_init(|| self.read_uncached().map(Cow::into_owned));
                result.as_ref().map_err(Clone::clone)?
            }
        };
        Ok(File { name: &self.name, bytes })
    }

    pub(super) fn read_uncached(&self) -> Result<Cow<'_, [u8]>, FileError> {
        Ok(match &self.location {
            Location::Disk(path) => read_file_with_limit(path, self.max_size())?.into(),
            Location::Archive(entry) => entry
                .read(self.max_size())
                .map_err(|error| FileError::new(&self.name, error))?
                .into(),
            Location::Memory(bytes) => self.check_size(bytes)?.into(),
        })
    }

    fn check_size<'b>(&self, bytes: &'b [u8]) -> Result<&'b [u8], FileError> {
        check_size(bytes.len() as u64, self.max_size())
            .map(|()| bytes)
            .map_err(|error| FileError::new(&self.name, error))
    }

    fn max_size(&self) -> u64 {
        let is_media = self.name.ends_with(".glb") || self.name.ends_with(".ogg");
        if is_media { MAX_MEDIA_BYTES } else { MAX_TEXT_BYTES }
    }

    /// Records that the content references this file.
    pub(super) fn mark_used(&self) {
        self.is_used.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_used(&self) -> bool {
        self.is_used.load(Ordering::Relaxed)
    }
}
