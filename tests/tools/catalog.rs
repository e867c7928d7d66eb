//! Finds and loads the game's models.

use std::path::{Path, PathBuf};

use black_eye_content::{parse_ron, read_file};
use black_eye_core::model::Model;

use crate::support::project_path;

pub(crate) fn list_files(directory: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(directory).expect("the directory should be readable");
    entries.map(|entry| entry.expect("the entry should be readable").path()).collect()
}

pub(crate) fn list_models(directories: &[&str]) -> Vec<PathBuf> {
    let directories =
        directories.iter().map(|directory| project_path("assets/models").join(directory));
    let files: Vec<_> = directories
        .flat_map(|directory| list_files(&directory))
        .filter(|path| path.is_file())
        .collect();
    assert!(!files.is_empty());
    files
}

pub(crate) fn list_body_models() -> Vec<PathBuf> {
    [list_models(&["people", "creatures"]), vec![project_path("assets/models/arms.glb")]].concat()
}

pub(crate) fn load_model(path: &Path) -> Model {
    Model::from_glb(path, &read_file(path).expect("the file should be readable"))
        .expect("the model should load")
}

pub(crate) fn read_ron<T: serde::de::DeserializeOwned>(path: &str) -> T {
    parse_ron(path.as_ref(), &read_file(&project_path(path)).expect("the file should be readable"))
        .expect("the file should parse")
}

pub(crate) fn is_variant(name: &str) -> bool {
    [".battered", ".stump", ".cap"].iter().any(|suffix| name.ends_with(suffix))
        || name.starts_with("piece.")
}
