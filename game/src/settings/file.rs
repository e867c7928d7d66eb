//! Versioned files in the data directory, and the formats of the settings and bindings files.

use std::path::{Path, PathBuf};

use black_eye_common::controls::BindingOverrides;
use black_eye_common::settings::Settings;
use black_eye_content::{
    FileError, LoadErrors, VersionedFormat, get_backup_path, write_file_atomically,
};
use black_eye_core::parse_size;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::setting::SETTING_GROUPS;

pub(crate) trait FileFormat: Default + Serialize + DeserializeOwned {
    const NAME: &str;
    const FORMAT: VersionedFormat;

    /// Returns a validation error that parsing does not detect, if any.
    fn find_error(&self) -> Option<String> {
        None
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SettingsFile {
    pub version: u32,
    /// `None` until the player selects a language.
    #[serde(default)]
    pub language: Option<String>,
    pub settings: Settings,
}

impl FileFormat for SettingsFile {
    const NAME: &str = "settings.ron";
    const FORMAT: VersionedFormat = VersionedFormat::new("settings file", 1..=3);

    fn find_error(&self) -> Option<String> {
        let range_error = SETTING_GROUPS.iter().flat_map(|(_, group)| *group).find_map(|setting| {
            let (value, range) = setting.as_slider(self.settings)?;
            let (min, max) = (range.min, range.max);
            let is_out_of_range = !(min..=max).contains(&value);
            is_out_of_range.then(|| format!("{setting} must be {min} to {max}, not {value}"))
        });
        let size = self.settings.size;
        range_error.or_else(|| {
            parse_size(&format!("{}x{}", size.x, size.y)).err().map(|it| format!("size: {it}"))
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BindingsFile {
    pub version: u32,
    pub changes: BindingOverrides,
}

impl FileFormat for BindingsFile {
    const NAME: &str = "bindings.ron";
    const FORMAT: VersionedFormat = VersionedFormat::new("bindings file", 1..=1);
}

/// A file error to show to the player.
pub(crate) struct FileNotice {
    /// Fluent id of a message that takes `cause` as an argument.
    pub message_id: &'static str,
    pub cause: String,
}

pub(crate) struct VersionedFile<F> {
    /// `None` if there is no data directory, or if saving would overwrite a file that failed to
    /// load.
    path: Option<PathBuf>,
    pub contents: F,
    /// The backup holds the file as it was before this run's first change.
    is_backed_up: bool,
    pub notice: Option<FileNotice>,
}

impl<F: FileFormat> VersionedFile<F> {
    /// If the file cannot be read, it is left unchanged and its backup is used.
    pub(crate) fn open(directory: Option<&Path>) -> Self {
        let path = directory.map(|directory| directory.join(F::NAME));
        let mut file = Self { path, contents: F::default(), is_backed_up: false, notice: None };
        let Some(path) = file.path.clone().filter(|path| path.exists()) else { return file };
        match read_versioned(&path) {
            Ok(contents) => file.contents = contents,
            Err(error) => {
                let backup = read_versioned(&get_backup_path(&path)).ok();
                let (message_id, fallback_name) = match backup {
                    Some(_) => ("preferences-backup", "its backup"),
                    None => ("preferences-unread", "the defaults"),
                };
                log::warn!("{error}; playing with {fallback_name}, and leaving the file as it is");
                file.notice = Some(FileNotice { message_id, cause: error.to_string() });
                (file.path, file.contents) = (None, backup.unwrap_or_default());
            }
        }
        file
    }

    pub(super) fn is_missing(&self) -> bool {
        self.path.as_ref().is_some_and(|path| !path.exists())
    }

    /// Stores and writes the result of `contents`, which receives the current version number.
    pub(crate) fn save(&mut self, contents: impl FnOnce(u32) -> F) {
        self.contents = contents(F::FORMAT.current_version());
        if let Err(error) = self.write() {
            log::warn!("{error}; the change was not saved");
            self.notice = Some(FileNotice { message_id: "saved-failed", cause: error.to_string() });
        }
    }

    fn write(&mut self) -> Result<(), FileError> {
        let Some(path) = &self.path else { return Ok(()) };
        if !self.is_backed_up
            && let Ok(previous_bytes) = std::fs::read(path)
        {
            write_file_atomically(&get_backup_path(path), &previous_bytes)?;
            self.is_backed_up = true;
        }
        let text = ron::ser::to_string_pretty(&self.contents, PrettyConfig::new().depth_limit(3))
            .map_err(|message| FileError::new(path, message))?;
        write_file_atomically(path, format!("{text}\n").as_bytes())
    }
}

fn read_versioned<F: FileFormat>(path: &Path) -> Result<F, LoadErrors> {
    let contents: F = F::FORMAT.read_ron(path)?;
    contents.find_error().map_or(Ok(contents), |message| Err(FileError::new(path, message).into()))
}
