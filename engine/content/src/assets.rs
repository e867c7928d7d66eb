//! Looks up asset paths in the built-in files and in the mods.

use std::any::Any;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::cache::AssetCache;
use crate::mod_file::ModFile;
use crate::mods::ModFiles;
use crate::{
    File, FileError, LoadErrors, MergedDocument, Mod, PatternTracker, Stamps, describe_unknown_name,
};

/// The built-in assets with any mods applied. Clones are cheap, and share one asset cache.
#[derive(Clone)]
pub struct Assets {
    built_in: Arc<ModFiles>,
    /// Later mods override earlier ones.
    mods: Arc<[ModFiles]>,
    cache: Arc<AssetCache>,
    pattern_tracker: Option<Arc<PatternTracker>>,
}

impl Assets {
    pub(crate) fn new(built_in: Arc<ModFiles>) -> Self {
        Self { built_in, mods: Arc::default(), cache: Arc::default(), pattern_tracker: None }
    }

    /// Returns the same built-in assets with only `mods` applied, and an empty cache.
    pub fn with_mods(&self, mods: impl IntoIterator<Item = Mod>) -> Self {
        let top_level_names =
            BTreeSet::from_iter(self.built_in.keys().filter_map(|path| path.split('/').next()));
        let mods = mods.into_iter().map(|it| it.into_asset_files(&top_level_names)).collect();
        Self { mods, ..self.without_mods() }
    }

    /// As [`Self::with_mods`], for the directories or zip archives at `mod_paths`.
    pub fn load_mods(&self, mod_paths: &[PathBuf]) -> Result<Self, LoadErrors> {
        let mods: Vec<_> =
            LoadErrors::collect_results(mod_paths.iter().map(|path| Mod::open(path)))?;
        Ok(self.with_mods(mods))
    }

    /// Returns only the built-in assets, with an empty cache.
    pub fn without_mods(&self) -> Self {
        Self { pattern_tracker: self.pattern_tracker.clone(), ..Self::new(self.built_in.clone()) }
    }

    /// Makes every validator of these assets report its unmatched patterns to `tracker`.
    pub fn with_pattern_tracker(self, tracker: Arc<PatternTracker>) -> Self {
        Self { pattern_tracker: Some(tracker), ..self }
    }

    pub(crate) fn pattern_tracker(&self) -> Option<&PatternTracker> {
        self.pattern_tracker.as_deref()
    }

    pub fn has_mods(&self) -> bool {
        !self.mods.is_empty()
    }

    /// Whether any mod has a file at `path`.
    pub fn is_modded(&self, path: &str) -> bool {
        self.find_in_mods(path).next().is_some()
    }

    pub fn load_document(&self, path: &str) -> Result<MergedDocument<'_>, LoadErrors> {
        let overlays: Vec<_> =
            LoadErrors::collect_results(self.find_in_mods(path).map(ModFile::read))?;
        MergedDocument::new(self.find_built_in(path)?.read()?, overlays)
    }

    pub fn load_ron<T: DeserializeOwned>(&self, path: &str) -> Result<T, LoadErrors> {
        Ok(self.load_document(path)?.parse()?)
    }

    /// Returns the `T` for `path` if any handle to it is alive. Otherwise passes the topmost file at
    /// `path` to `parse`, without retaining its bytes. Marks every mod's version of it as used.
    pub fn load_cached<T: Any + Send + Sync>(
        &self,
        path: &str,
        parse: impl FnOnce(File) -> Result<T, FileError>,
    ) -> Result<Arc<T>, FileError> {
        self.cache.get_or_load(path, || {
            self.find_in_mods(path).for_each(ModFile::mark_used);
            let file = self.find_topmost(path)?;
            parse(File { name: &file.name, bytes: &file.read_uncached()? })
        })
    }

    /// Returns the existing `T` while any handle to it is alive, or else the result of `load`.
    /// For content that is built from several files, of which there is one value per type.
    pub fn load_shared<T: Any + Send + Sync>(
        &self,
        load: impl FnOnce(&Self) -> Result<T, LoadErrors>,
    ) -> Result<Arc<T>, LoadErrors> {
        self.cache.get_or_load("", || load(self))
    }

    /// Returns the text between `prefix` and `suffix` of each asset path that has both.
    pub fn list_names(&self, prefix: &str, suffix: &str) -> BTreeSet<&str> {
        let paths = self.built_in_paths().chain(self.mod_files().map(|(path, _)| path));
        paths.filter_map(|path| path.strip_prefix(prefix)?.strip_suffix(suffix)).collect()
    }

    /// Returns an error for each mod file ending in `suffix` that was never used. Call after
    /// loading all content.
    pub fn find_unused_files<'m>(&'m self, suffix: &str) -> LoadErrors {
        let mut used_paths = BTreeSet::from_iter(self.built_in_paths());
        used_paths
            .extend(self.mod_files().filter(|(_, file)| file.is_used()).map(|(path, _)| path));
        // Additional variants of a used sound count as used.
        let get_sound_name = |path: &'m str| path.strip_suffix(".ogg")?.split('.').next();
        let sounds = BTreeSet::from_iter(used_paths.iter().copied().filter_map(get_sound_name));
        let is_used = |path| {
            used_paths.contains(path) || get_sound_name(path).is_some_and(|it| sounds.contains(it))
        };
        let unused_files =
            self.mod_files().filter(|&(path, _)| path.ends_with(suffix) && !is_used(path));
        let format_message = |path| {
            format!("nothing reads this: {}", describe_unknown_name("file", path, &used_paths))
        };
        unused_files.map(|(path, file)| FileError::new(&file.name, format_message(path))).collect()
    }

    /// Returns the stamps of each mod's files, in the order of the mods.
    pub fn collect_stamps(&self) -> Vec<Stamps> {
        let to_stamp = |(path, file): (&String, &ModFile)| (path.clone(), file.stamp);
        self.mods.iter().map(|files| files.iter().map(to_stamp).collect()).collect()
    }

    /// Marks the mod files whose paths have `prefix` and `suffix` as used.
    pub fn mark_used(&self, prefix: &str, suffix: &str) {
        let matching_files =
            self.mod_files().filter(|(it, _)| it.starts_with(prefix) && it.ends_with(suffix));
        for (_, file) in matching_files {
            file.mark_used();
        }
    }

    /// Reads the files whose paths have `prefix` and `suffix`, grouped by layer: built-in first,
    /// then each mod.
    pub fn read_layers(
        &self,
        prefix: &str,
        suffix: &str,
    ) -> Result<Vec<Vec<File<'_>>>, LoadErrors> {
        let matches_path = |path: &str| path.starts_with(prefix) && path.ends_with(suffix);
        LoadErrors::collect_results(std::iter::once(&*self.built_in).chain(self.mods.iter()).map(
            |files| {
                LoadErrors::collect_results(
                    files
                        .iter()
                        .filter(|(path, _)| matches_path(path))
                        .map(|(_, file)| file.read()),
                )
            },
        ))
    }

    pub fn read_topmost(&self, path: &str) -> Result<File<'_>, FileError> {
        self.find_topmost(path)?.read()
    }

    fn find_topmost(&self, path: &str) -> Result<&ModFile, FileError> {
        self.find_in_mods(path).last().map_or_else(|| self.find_built_in(path), Ok)
    }

    fn find_built_in(&self, path: &str) -> Result<&ModFile, FileError> {
        self.built_in.get(path).ok_or_else(|| {
            FileError::new(path, describe_unknown_name("file", path, self.list_names("", "")))
        })
    }

    fn built_in_paths(&self) -> impl Iterator<Item = &str> {
        self.built_in.keys().map(String::as_str)
    }

    fn find_in_mods(&self, path: &str) -> impl Iterator<Item = &ModFile> {
        self.mods.iter().filter_map(move |files| files.get(path))
    }

    fn mod_files(&self) -> impl Iterator<Item = (&str, &ModFile)> {
        self.mods.iter().flatten().map(|(path, file)| (path.as_str(), file))
    }
}
