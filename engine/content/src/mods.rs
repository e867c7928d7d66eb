//! A mod: a directory or zip archive that overlays the built-in assets.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use serde::Deserialize;
use walkdir::WalkDir;

use super::archive::list_archive;
use super::file::check_file_count;
use super::ignored::{get_original_name, is_ignored_name};
use super::mod_file::{Location, ModFile, Stamp};
use super::{FileError, LoadErrors, VersionedFormat, parse_ron};

const MANIFEST: &str = "mod.ron";
/// Holds the author's working files, in the root of a mod.
const SOURCE_DIRECTORY: &str = "source";
/// The format of a mod that has no manifest, and so far the only one.
pub const MOD_FORMAT: VersionedFormat = VersionedFormat::new("mod", 1..=1);

/// Unknown fields are ignored, so that a newer mod is rejected for its format and not for those
/// fields.
#[derive(Deserialize)]
struct Manifest {
    format: u32,
}

/// The asset path and stamp of each file of a mod. Any edit changes them.
pub type Stamps = BTreeSet<(String, Stamp)>;

/// Keyed by the path within the directory or archive, with `/` between the components.
pub(super) type ModFiles = BTreeMap<String, ModFile>;

/// The files that a mod had when it was opened. Each is read on first use.
pub struct Mod {
    files: ModFiles,
    /// The deepest directory that contains every file of an archive, with a trailing `/`.
    /// Empty if there is none, or if the mod is not an archive.
    common_directory: String,
}

impl Mod {
    /// `path` is a directory or a zip archive.
    pub fn open(path: &Path) -> Result<Self, LoadErrors> {
        let to_error = |error| FileError::new(path, error);
        let (mut files, common_directory) = if path.is_dir() {
            (list_directory(path).map_err(to_error)?, String::new())
        } else if path.is_file() {
            let files = list_archive_files(path).map_err(to_error)?;
            let common_directory = find_common_directory(&files).to_owned();
            (files, common_directory)
        } else {
            return Err(FileError::new(path, "there is no such directory or zip archive").into());
        };
        if let Some(manifest) = files.remove(&format!("{common_directory}{MANIFEST}")) {
            check_format(&manifest)?;
        }
        let source_prefix = format!("{common_directory}{SOURCE_DIRECTORY}/");
        let duplicates =
            BTreeSet::from_iter(files.keys().filter(|it| is_duplicate(&files, it)).cloned());
        files.retain(|path, _| !path.starts_with(&source_prefix) && !duplicates.contains(path));
        Ok(Self { files, common_directory })
    }

    /// Returns the files keyed by asset path. `top_level_names` are those of the built-in assets.
    pub(super) fn into_asset_files(self, top_level_names: &BTreeSet<&str>) -> ModFiles {
        let root_length = self.find_root(top_level_names).len();
        self.files.into_iter().map(|(path, file)| (path[root_length..].to_owned(), file)).collect()
    }

    /// Returns the prefix that converts an asset path into a key of `files`. A mod may have been
    /// zipped with its enclosing directories: its root is the deepest one that holds any of
    /// `top_level_names`.
    fn find_root(&self, top_level_names: &BTreeSet<&str>) -> &str {
        let separators = self.common_directory.rmatch_indices('/');
        let mut prefixes = separators.map(|(index, _)| &self.common_directory[..=index]);
        let is_root = |prefix: &&str| {
            top_level_names
                .iter()
                .any(|name| contains_path(&self.files, &format!("{prefix}{name}")))
        };
        prefixes.find(is_root).unwrap_or_default()
    }
}

fn list_archive_files(archive_path: &Path) -> io::Result<ModFiles> {
    let files = list_archive(archive_path)?.into_iter().map(|(path, entry)| {
        let stamp = Stamp::Archive { size: entry.size, crc32: entry.crc32 };
        let file = ModFile::new(&archive_path.join(&path), Location::Archive(entry), stamp);
        (path, file)
    });
    Ok(files.collect())
}

fn check_format(manifest: &ModFile) -> Result<(), LoadErrors> {
    let Manifest { format } = parse_ron(manifest.name.as_ref(), manifest.read()?.bytes)?;
    Ok(MOD_FORMAT.check_version(format).map_err(|error| FileError::new(&manifest.name, error))?)
}

/// Lists the files under `directory`, except those with ignored names and the source directory.
pub(super) fn list_directory(directory: &Path) -> io::Result<ModFiles> {
    let source_directory = directory.join(SOURCE_DIRECTORY);
    let is_ignored = |path: &Path| {
        path == source_directory
            || path.file_name().is_some_and(|name| is_ignored_name(&name.to_string_lossy()))
    };
    let entries = WalkDir::new(directory)
        .min_depth(1)
        .follow_links(true)
        .into_iter()
        .filter_entry(|entry| !is_ignored(entry.path()))
        // A dangling symlink, such as an Emacs lock file, is an error that bypasses `filter_entry`.
        .filter(|entry| !matches!(entry, Err(error) if error.depth() > 0 && error.path().is_some_and(is_ignored)));
    let mut files = ModFiles::new();
    for (index, entry) in entries.enumerate() {
        let entry = entry?;
        check_file_count(index + 1)?;
        if entry.file_type().is_file() {
            let (path, metadata) = (entry.path(), entry.metadata()?);
            let components = path.strip_prefix(directory).unwrap_or(path).iter();
            let key = Vec::from_iter(components.map(|it| it.to_string_lossy())).join("/");
            let stamp = Stamp::Disk { size: metadata.len(), modified: metadata.modified().ok() };
            files.insert(key, ModFile::new(path, Location::Disk(path.to_owned()), stamp));
        }
    }
    Ok(files)
}

fn find_common_directory(files: &ModFiles) -> &str {
    // The keys are sorted, so a prefix of the first and the last is a prefix of all.
    let Some((first, last)) = files.keys().next().zip(files.keys().next_back()) else { return "" };
    let mut prefixes = first.rmatch_indices('/').map(|(index, _)| &first[..=index]);
    prefixes.find(|prefix| last.starts_with(prefix)).unwrap_or_default()
}

/// Whether `path` is a file of `files`, or a directory that contains one.
fn contains_path(files: &ModFiles, path: &str) -> bool {
    let prefix = format!("{path}/");
    files.contains_key(path)
        || files.range(prefix.clone()..).next().is_some_and(|(key, _)| key.starts_with(&prefix))
}

/// Whether `path`, or a directory above it, is a file manager's duplicate of one beside it.
fn is_duplicate(files: &ModFiles, path: &str) -> bool {
    let mut parent = String::new();
    path.split('/').any(|name| {
        let original_path = get_original_name(name).map(|original| format!("{parent}{original}"));
        parent.extend([name, "/"]);
        original_path.is_some_and(|original| contains_path(files, &original))
    })
}
