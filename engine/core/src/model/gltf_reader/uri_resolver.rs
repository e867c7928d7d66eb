//! Resolves a model's URIs: data URIs, or files in the model's directory.

use std::io::Read;
use std::path::{Component, Path, PathBuf};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;

use super::limits::MAX_BYTES;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

const OUTSIDE_DIRECTORY: &str = "is outside the model's directory; copy it there, or export a .glb";

pub(super) struct UriResolver {
    /// `None` for a model that has to be self-contained.
    directory: Option<PathBuf>,
    /// Remainder of the size limit on all of a model's files together.
    remaining_bytes: usize,
}

impl UriResolver {
    pub(super) fn embedded_only() -> Self {
        Self { directory: None, remaining_bytes: 0 }
    }

    pub(super) fn relative_to(model: &Path) -> Self {
        let directory = Path::new(".").join(model).parent().map(Path::to_owned);
        Self { directory, remaining_bytes: MAX_BYTES }
    }

    pub(super) fn read_file(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        let describe_error = |error| format!("cannot be read: {error}");
        let metadata = path.metadata().map_err(describe_error)?;
        if !metadata.is_file() {
            return Err("is not a file".into());
        }
        let length = usize::try_from(metadata.len()).unwrap_or(usize::MAX);
        self.remaining_bytes = self.remaining_bytes.checked_sub(length).ok_or_else(|| {
            format!("is too large: a model and its files may have {} MB", MAX_BYTES >> 20)
        })?;
        let mut bytes = Vec::with_capacity(length);
        let file = std::fs::File::open(path).map_err(describe_error)?;
        file.take(metadata.len()).read_to_end(&mut bytes).map_err(describe_error)?;
        if bytes.starts_with(b"version https://git-lfs") {
            return Err("is a Git LFS pointer, not the file itself; run `git lfs pull`".into());
        }
        Ok(bytes)
    }

    pub(super) fn read_uri(&mut self, uri: &str) -> Result<Vec<u8>, String> {
        if let Some(data) = uri.strip_prefix("data:") {
            let (kind, text) = data.split_once(',').ok_or("has a data URI with no data")?;
            if !kind.ends_with(";base64") {
                return Ok(percent_decode_str(text).collect());
            }
            return BASE64.decode(text).map_err(|error| format!("has a damaged data URI: {error}"));
        }
        let bytes = self.resolve_path(uri).and_then(|path| self.read_file(&path));
        bytes.map_err(|error| format!("needs `{uri}`, which {error}"))
    }

    fn resolve_path(&self, uri: &str) -> Result<PathBuf, String> {
        let directory = self.directory.as_ref().ok_or("is another file; import the model first")?;
        if uri.contains("://") {
            return Err("is an address; only files in the model's directory are read".into());
        }
        // Exporters on Windows write backslashes, and some escape nothing, not even a `%`.
        let candidates = [percent_decode_str(uri).decode_utf8_lossy(), uri.into()];
        let [unescaped, raw] = candidates.map(|name| PathBuf::from(name.replace('\\', "/")));
        let is_relative_component =
            |component| matches!(component, Component::Normal(_) | Component::CurDir);
        if !unescaped.components().all(is_relative_component) {
            return Err(OUTSIDE_DIRECTORY.into());
        }
        let canonical = directory
            .join(unescaped)
            .canonicalize()
            .or_else(|_| directory.join(raw).canonicalize());
        let path = canonical.map_err(|_| "is missing")?;
        // A symlink may also point outside the directory.
        let is_inside = directory.canonicalize().is_ok_and(|directory| path.starts_with(directory));
        if is_inside { Ok(path) } else { Err(OUTSIDE_DIRECTORY.into()) }
    }
}
