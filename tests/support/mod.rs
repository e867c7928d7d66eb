//! Support code shared by the game's and the tools' integration tests.

pub(crate) mod desktop;
pub(crate) mod images;
pub(crate) mod run;

use std::path::{Path, PathBuf};

/// Resolves `path` relative to the repository root.
pub(crate) fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}
