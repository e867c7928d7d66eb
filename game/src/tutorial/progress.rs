//! Persistent tutorial progress.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use black_eye_common::session::FightKind;
use black_eye_content::VersionedFormat;
use serde::{Deserialize, Serialize};

use crate::settings::{FileFormat, VersionedFile};

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    version: u32,
    /// Keys of the lessons that were completed, skipped or expired.
    passed: BTreeMap<FightKind, BTreeSet<String>>,
}

impl FileFormat for ProgressFile {
    const NAME: &str = "lessons.ron";
    const FORMAT: VersionedFormat = VersionedFormat::new("lesson progress file", 1..=1);
}

pub(super) struct TutorialProgress(VersionedFile<ProgressFile>);

impl TutorialProgress {
    pub(super) fn open(directory: Option<&Path>) -> Self {
        Self(VersionedFile::open(directory))
    }

    pub(super) fn has_passed(&self, kind: FightKind, key: &str) -> bool {
        self.0.contents.passed.get(&kind).is_some_and(|keys| keys.contains(key))
    }

    pub(super) fn mark_passed(&mut self, kind: FightKind, keys: impl IntoIterator<Item = String>) {
        let mut passed = std::mem::take(&mut self.0.contents.passed);
        passed.entry(kind).or_default().extend(keys);
        self.0.save(|version| ProgressFile { version, passed });
    }

    pub(super) fn reset(&mut self) {
        if !self.0.contents.passed.is_empty() {
            self.0.save(|version| ProgressFile { version, ..ProgressFile::default() });
        }
    }
}
