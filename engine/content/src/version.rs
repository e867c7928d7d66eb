//! Version checks for stored files.

use std::ops::RangeInclusive;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::file::MAX_TEXT_BYTES;
use crate::{FileError, LoadErrors, parse_ron, read_file_with_limit};

/// A file format, with the versions of it that this build reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VersionedFormat {
    /// What error messages call a file of this format.
    name: &'static str,
    versions: RangeInclusive<u32>,
}

/// Deserialize this before the rest of a file, so that a newer file is rejected for its version
/// and not for an unknown field.
#[derive(Deserialize)]
pub struct VersionHeader {
    pub version: u32,
}

/// A file has a version that this build does not read. The caller adds the file's path.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("is a version {version} {}, and this game reads {}", format.name, format.describe_versions())]
pub struct UnsupportedVersion {
    pub version: u32,
    format: VersionedFormat,
}

impl UnsupportedVersion {
    pub fn is_newer(&self) -> bool {
        self.version > self.format.current_version()
    }
}

impl VersionedFormat {
    pub const fn new(name: &'static str, versions: RangeInclusive<u32>) -> Self {
        Self { name, versions }
    }

    /// The version that this build writes.
    pub const fn current_version(&self) -> u32 {
        *self.versions.end()
    }

    pub fn check_version(&self, version: u32) -> Result<(), UnsupportedVersion> {
        if self.versions.contains(&version) {
            Ok(())
        } else {
            Err(UnsupportedVersion { version, format: self.clone() })
        }
    }

    /// Checks the `version` field of the RON text in `bytes`, then deserializes it. `T` must require
    /// that field. `path` names the file in errors.
    pub fn parse_ron<T: DeserializeOwned>(
        &self,
        path: &Path,
        bytes: &[u8],
    ) -> Result<T, LoadErrors> {
        // If the header is invalid, deserializing `T` gives the more specific error.
        if let Ok(VersionHeader { version }) = parse_ron(path, bytes) {
            self.check_version(version).map_err(|error| FileError::new(path, error))?;
        }
        parse_ron(path, bytes)
    }

    /// As [`Self::parse_ron`], for the file at `path`.
    pub fn read_ron<T: DeserializeOwned>(&self, path: &Path) -> Result<T, LoadErrors> {
        self.parse_ron(path, &read_file_with_limit(path, MAX_TEXT_BYTES)?)
    }

    fn describe_versions(&self) -> String {
        match self.versions.clone().into_inner() {
            (oldest, newest) if oldest == newest => format!("version {newest}"),
            (oldest, newest) => format!("versions {oldest} to {newest}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: VersionedFormat = VersionedFormat::new("save", 2..=3);

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Contents {
        version: u32,
    }

    fn parse_version(text: &str) -> Result<u32, String> {
        let result = FORMAT.parse_ron::<Contents>("a.ron".as_ref(), text.as_bytes());
        result.map(|contents| contents.version).map_err(|errors| errors.to_string())
    }

    #[test]
    fn supported_versions_are_parsed() {
        assert_eq!(["(version: 2)", "(version: 3)"].map(parse_version), [Ok(2), Ok(3)]);
    }

    #[test]
    fn unsupported_version_is_reported_instead_of_an_unknown_field() {
        for version in [1, 4] {
            let expected =
                format!("a.ron: is a version {version} save, and this game reads versions 2 to 3");
            assert_eq!(parse_version(&format!("(extra: 1, version: {version})")), Err(expected));
        }
    }

    #[test]
    fn misspelled_version_field_gets_a_suggestion() {
        let expected = "a.ron:1: unknown field `verison`; did you mean `version`?";
        assert_eq!(parse_version("(verison: 2)"), Err(expected.to_owned()));
    }
}
