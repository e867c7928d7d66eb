//! The save file format. Writes are atomic, and reading a corrupt file falls back to its backup.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use black_eye_common::session::SerializedState;
use black_eye_content::{
    FileError, UnsupportedVersion, VersionHeader, VersionedFormat, get_backup_path,
    read_file_with_limit, write_file_atomically,
};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::Lineage;

const FORMAT: VersionedFormat = VersionedFormat::new("save", 1..=2);
const MAX_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slot {
    Auto,
    Quick,
    Named(String),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Save {
    /// The format of `state`.
    pub(super) version: u32,
    pub slot: Slot,
    /// Milliseconds since the Unix epoch.
    pub saved_at: i64,
    /// The mode of the session that produced `state`.
    pub mode: String,
    /// The names of the mods that were loaded, in order.
    pub mods: Vec<String>,
    /// `None` for a quick fight.
    pub campaign: Option<Lineage>,
    /// Unparsed, so that listing many saves is quick.
    pub state: Box<RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Version1Save {
    version: u32,
    slot: Version1Slot,
    saved_at: i64,
    mode: String,
    state: Box<RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Version1Slot {
    Auto(serde::de::IgnoredAny),
    Quick,
    Named(String),
}

impl From<Version1Save> for Save {
    fn from(Version1Save { version, slot, saved_at, mode, state }: Version1Save) -> Self {
        let slot = match slot {
            Version1Slot::Auto(_) => Slot::Auto,
            Version1Slot::Quick => Slot::Quick,
            Version1Slot::Named(name) => Slot::Named(name),
        };
        Self { version, slot, saved_at, mode, mods: Vec::new(), campaign: None, state }
    }
}

#[derive(Debug, thiserror::Error)]
enum ParseError {
    #[error(transparent)]
    UnknownVersion(#[from] UnsupportedVersion),
    #[error("is not a whole save: {0}")]
    Corrupt(serde_json::Error),
}

pub(super) struct SaveFile {
    pub save: Save,
    /// The primary file's error, if `save` was read from the backup.
    pub recovered_error: Option<anyhow::Error>,
}

impl Save {
    pub(crate) fn new(slot: Slot, mode: &str, state: &SerializedState) -> Self {
        let state = to_raw_value(state).expect("a JSON value can be serialized");
        let (saved_at, mode) = (jiff::Timestamp::now().as_millisecond(), mode.to_owned());
        Self {
            version: FORMAT.current_version(),
            slot,
            saved_at,
            mode,
            mods: Vec::new(),
            campaign: None,
            state,
        }
    }

    pub(super) fn read(path: &Path) -> Result<SaveFile> {
        match Self::parse(&read_file_with_limit(path, MAX_BYTES)?) {
            Ok(save) => Ok(SaveFile { save, recovered_error: None }),
            Err(error @ ParseError::UnknownVersion(_)) => bail!("{}: {error}", path.display()),
            Err(error) => {
                let recovered_error =
                    anyhow::Error::from(error).context(path.display().to_string());
                let backup = read_file_with_limit(&get_backup_path(path), MAX_BYTES).ok();
                match backup.and_then(|bytes| Self::parse(&bytes).ok()) {
                    Some(save) => Ok(SaveFile { save, recovered_error: Some(recovered_error) }),
                    None => Err(recovered_error),
                }
            }
        }
    }

    fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        // An editor on Windows may have added a byte order mark.
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let VersionHeader { version } =
            serde_json::from_slice(json).map_err(ParseError::Corrupt)?;
        FORMAT.check_version(version)?;
        match version {
            1 => serde_json::from_slice::<Version1Save>(json).map(Self::from),
            _ => serde_json::from_slice(json),
        }
        .map_err(ParseError::Corrupt)
    }

    /// Replaces the save at `path`, which becomes the backup.
    pub(super) fn replace(&self, path: &Path) -> Result<()> {
        write_file_atomically(&get_backup_path(path), &read_file_with_limit(path, MAX_BYTES)?)?;
        Ok(write_file_atomically(path, &serde_json::to_vec(self)?)?)
    }

    /// Returns `false` and writes nothing if `path` exists, even if another process has only just
    /// created it.
    pub(super) fn create_new(&self, path: &Path) -> Result<bool> {
        let directory = path.parent().context("a save's path has a directory")?;
        let json = serde_json::to_vec(self)?;
        let create = || {
            std::fs::create_dir_all(directory)?;
            let mut file = tempfile::NamedTempFile::new_in(directory)?;
            file.write_all(&json)?;
            file.as_file().sync_all()?;
            match file.persist_noclobber(path) {
                Ok(_) => Ok(true),
                Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
                Err(failure) => Err(failure.error),
            }
        };
        Ok(create().map_err(|error: io::Error| FileError::new(path, error))?)
    }
}

pub(crate) fn get_thumbnail_path(path: &Path) -> PathBuf {
    path.with_extension("png")
}
