//! The replay file format: a signature, a version, an independently readable header, and a body.
//!
//! Three little-endian `u32`s follow the signature: the version, the header length and the body
//! length. The header and the body are [packed](pack), so each has a checksum.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use black_eye_common::report::Report;
use black_eye_common::session::FightKind;
use black_eye_content::Assets;
use black_eye_content::{UnsupportedVersion, VersionedFormat, write_file_atomically};
use black_eye_rules::Outcome;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::recording::{
    MAX_BYTES, MEGABYTE, STEPS_PER_CHUNK, SceneRecording, TICKS_PER_FRAME, pack, unpack,
};
use crate::modes;

const SIGNATURE: &[u8] = b"BLACKEYE REPLAY\n";
const FORMAT: VersionedFormat = VersionedFormat::new("replay", 1..=1);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ReplayHeader {
    pub kind: FightKind,
    pub outcome: Outcome,
    /// End time, in milliseconds since the Unix epoch.
    pub date: i64,
    /// Length of the recording.
    pub ticks: u32,
    /// Set by the player. A named replay is never deleted automatically.
    pub name: Option<String>,
    /// The results heading, in the language that the fight was played in.
    #[serde(rename = "verdict")]
    pub result_text: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ReplayBody {
    #[serde(rename = "film")]
    pub recording: SceneRecording,
    /// Stays packed, because the viewer does not need it.
    #[serde(rename = "transcript")]
    pub action_log: Option<ByteBuf>,
    /// The state hash that resimulation must reach. `ticks` is the number of ticks played.
    pub state_hash: u64,
    pub ticks: u64,
}

#[derive(Debug)]
pub(super) enum ReplayFileError {
    Unreadable(std::io::Error),
    NotAReplay,
    NewerVersion(UnsupportedVersion),
    Corrupt(String),
}

impl std::fmt::Display for ReplayFileError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Unreadable(cause) => write!(formatter, "{cause}"),
            Self::NotAReplay => write!(formatter, "is not a replay"),
            Self::NewerVersion(error) => write!(formatter, "{error}"),
            Self::Corrupt(cause) => write!(formatter, "is damaged: {cause}"),
        }
    }
}

impl std::error::Error for ReplayFileError {}

fn to_corrupt_error(error: impl std::fmt::Display) -> ReplayFileError {
    ReplayFileError::Corrupt(error.to_string())
}

/// Returns the header, and the file positioned at the body. Validates the file size before
/// unpacking anything.
fn open(path: &Path) -> Result<(ReplayHeader, impl Read), ReplayFileError> {
    let mut file = std::fs::File::open(path).map_err(ReplayFileError::Unreadable)?;
    let size = file.metadata().map_err(ReplayFileError::Unreadable)?.len();
    let mut read_bytes = |count: usize| {
        let mut bytes = Vec::new();
        file.by_ref()
            .take(count as u64)
            .read_to_end(&mut bytes)
            .map_err(ReplayFileError::Unreadable)?;
        Ok(bytes)
    };
    let preamble = read_bytes(SIGNATURE.len() + 3 * size_of::<u32>())?;
    let numbers =
        preamble.strip_prefix(SIGNATURE).ok_or(ReplayFileError::NotAReplay)?.as_chunks().0;
    let numbers = Vec::from_iter(numbers.iter().copied().map(u32::from_le_bytes));
    let (header, body) = match numbers[..] {
        [version, ..] if let Err(error) = FORMAT.check_version(version) => {
            return Err(if error.is_newer() {
                ReplayFileError::NewerVersion(error)
            } else {
                to_corrupt_error(error)
            });
        }
        [_, header, body] => (header, body),
        _ => return Err(to_corrupt_error("it is cut short")),
    };
    let expected_size = preamble.len() as u64 + u64::from(header) + u64::from(body);
    if size != expected_size {
        return Err(to_corrupt_error(format!(
            "it has {size} bytes, and should have {expected_size}"
        )));
    }
    if size > MAX_BYTES as u64 {
        return Err(to_corrupt_error(format!("it is larger than {} MB", MAX_BYTES / MEGABYTE)));
    }
    Ok((unpack(&read_bytes(header as usize)?).map_err(to_corrupt_error)?, file))
}

pub(super) fn read_header(path: &Path) -> Result<ReplayHeader, ReplayFileError> {
    Ok(open(path)?.0)
}

/// Returns the header and the packed body.
fn read_parts(path: &Path) -> Result<(ReplayHeader, Vec<u8>), ReplayFileError> {
    let ((header, mut file), mut body) = (open(path)?, Vec::new());
    file.read_to_end(&mut body).map_err(ReplayFileError::Unreadable)?;
    Ok((header, body))
}

pub(super) fn write(path: &Path, header: &ReplayHeader, packed_body: &[u8]) -> Result<()> {
    let header = pack(header)?;
    let numbers =
        [FORMAT.current_version(), header.len().try_into()?, packed_body.len().try_into()?];
    let numbers = numbers.map(u32::to_le_bytes);
    Ok(write_file_atomically(
        path,
        &[SIGNATURE, numbers.as_flattened(), &header, packed_body].concat(),
    )?)
}

pub(super) fn rename(path: &Path, name: String) -> Result<()> {
    let (header, body) = read_parts(path).with_context(|| path.display().to_string())?;
    write(path, &ReplayHeader { name: Some(name), ..header }, &body)
}

pub(crate) struct Replay {
    pub(super) path: PathBuf,
    pub(super) header: ReplayHeader,
    pub(super) body: ReplayBody,
}

impl Replay {
    pub(crate) fn load(path: &Path) -> Result<Self> {
        Self::read(path).with_context(|| path.display().to_string())
    }

    pub(super) fn read(path: &Path) -> Result<Self, ReplayFileError> {
        let (header, body) = read_parts(path)?;
        let body: ReplayBody = unpack(&body).map_err(to_corrupt_error)?;
        let SceneRecording { step_count, chunks, .. } = &body.recording;
        let is_consistent = step_count.div_ceil(STEPS_PER_CHUNK).max(1) as usize == chunks.len()
            && step_count.checked_mul(TICKS_PER_FRAME) == Some(header.ticks);
        if !is_consistent {
            return Err(to_corrupt_error("the recording's length does not match the header"));
        }
        Ok(Self { path: path.to_owned(), header, body })
    }

    /// Returns the length of the recording.
    pub(crate) fn ticks(&self) -> u32 {
        self.header.ticks
    }

    /// Resimulates the fight from its inputs. Fails if the result diverges.
    pub(crate) fn resimulate(&self, assets: &Assets) -> Result<Report> {
        let ReplayBody { action_log, state_hash, ticks, .. } = &self.body;
        let run = || {
            let action_log = unpack(action_log.as_ref().context("the replay has no action log")?)?;
            let report =
                (modes::get_replay_support(self.header.kind).resimulate)(assets, &action_log)?;
            let (expected, actual) = (format!("{state_hash:016x}"), &report.state_hash);
            ensure!(
                expected == *actual,
                "final state hash mismatch: expected {expected}, got {actual}"
            );
            Ok(Report { ticks: *ticks, ..report })
        };
        run().with_context(|| format!("{}: the replay diverges", self.path.display()))
    }
}
