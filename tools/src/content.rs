//! Loads the built-in content with any mods applied.

use std::path::PathBuf;

use anyhow::Result;
use black_eye::open_built_in_assets;
use black_eye_common::content::load_text;
use black_eye_content::Assets;
use black_eye_core::Localization;
use black_eye_rules::RulesData;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// A directory or zip archive laid over the built-in assets; may repeat, the later over the earlier.
    #[arg(long = "mod", value_name = "DIR")]
    mods: Vec<PathBuf>,
}

impl Options {
    pub(crate) fn open(&self) -> Result<Content> {
        let assets = open_built_in_assets()?.load_mods(&self.mods)?;
        // Only the game and `check` load enough to determine which models and sounds are unused.
        for unused_file in assets.find_unused_files(".ron").iter() {
            eprintln!("warning: {unused_file}");
        }
        Ok(Content(assets))
    }
}

pub(crate) struct Content(Assets);

impl Content {
    /// `language` is a code such as `en`.
    pub(crate) fn load_text(&self, language: &str) -> Result<Localization> {
        Ok(load_text(&self.0, language)?)
    }

    pub(crate) fn load_database<Database: RulesData>(&self) -> Result<Database> {
        Ok(Database::from_assets(&self.0)?)
    }
}
