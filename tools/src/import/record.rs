//! The record that an import leaves in its output directory. A later import uses it to detect
//! edited files and a different source model.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use black_eye_content::{VersionedFormat, read_file, read_file_with_limit};
use serde::{Deserialize, Serialize};

use super::mod_files::ModFiles;

/// Relative to the output directory. The game ignores everything under `source/`.
pub(super) const RECORD_PATH: &str = "source/import.json";
const FORMAT: VersionedFormat = VersionedFormat::new("import record", 1..=1);
const MAX_RECORD_SIZE: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct ImportRecord {
    format: u32,
    pub source: SourceIdentity,
    /// The checksum of each file as the importer generated it, by relative path.
    pub files: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SourceIdentity {
    pub file_name: String,
    /// Checksum of the canonical path. The path itself would disclose the author's directories.
    path_checksum: String,
    contents_checksum: String,
}

impl SourceIdentity {
    pub(super) fn read(source_path: &Path) -> Result<Self> {
        Ok(Self {
            file_name: source_path.file_name().unwrap_or_default().display().to_string(),
            contents_checksum: compute_checksum(&read_file(source_path)?),
            path_checksum: compute_checksum(
                source_path.canonicalize()?.as_os_str().as_encoded_bytes(),
            ),
        })
    }

    /// A model may have been exported again to the same path, or moved unchanged. The file name
    /// alone proves nothing: many downloads are called `scene.gltf`.
    pub(super) fn is_same_model(&self, other: &Self) -> bool {
        self.path_checksum == other.path_checksum
            || self.contents_checksum == other.contents_checksum
    }
}

impl ImportRecord {
    pub(super) fn new(source: SourceIdentity, generated: &ModFiles) -> Self {
        let files =
            generated.iter().map(|(path, bytes)| (path.to_owned(), compute_checksum(bytes)));
        Self { format: FORMAT.current_version(), source, files: files.collect() }
    }

    /// Returns `None` if `output_directory` has no record.
    pub(super) fn read(output_directory: &Path) -> Result<Option<Self>> {
        let path = output_directory.join(RECORD_PATH);
        if !path.exists() {
            return Ok(None);
        }
        let record: Self = serde_json::from_slice(&read_file_with_limit(&path, MAX_RECORD_SIZE)?)
            .with_context(|| {
            format!("`{RECORD_PATH}` cannot be parsed; delete it and import again")
        })?;
        FORMAT.check_version(record.format).map_err(|error| anyhow!("`{RECORD_PATH}` {error}"))?;
        // A forced import deletes recorded files, so none may lie outside the directory.
        let is_contained = |path: &str| {
            Path::new(path).components().all(|it| matches!(it, std::path::Component::Normal(_)))
        };
        ensure!(
            record.files.keys().all(|path| is_contained(path)),
            "`{RECORD_PATH}` lists a file outside the directory; delete it and import again"
        );
        Ok(Some(record))
    }

    pub(super) fn to_json(&self) -> Result<Vec<u8>> {
        Ok((serde_json::to_string_pretty(self)? + "\n").into())
    }

    /// Whether `contents` are what the recorded import generated for `path`.
    pub(super) fn has_contents(&self, path: &str, contents: &[u8]) -> bool {
        self.files.get(path) == Some(&compute_checksum(contents))
    }
}

/// FNV-1a, as 16 hexadecimal digits. It is the same on every platform and in every version.
pub(super) fn compute_checksum(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}
