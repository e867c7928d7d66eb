//! Scenario tests use fixture content with round numbers, independent of game tuning. Property and
//! balance tests use the shipped content.

mod ai;
mod balance;
mod chances;
mod content;
mod damage;
mod effects;
mod fervour;
mod fixture;
mod knockdowns;
mod load_errors;
mod party;
mod properties;
mod serialization;
mod turns;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use black_eye_content::LoadErrors;

use super::*;
use crate::RulesData;
use crate::test_assets::{get_asset_path, load_database, read_asset};
use crate::turns::{AiLevel, TurnBasedRules, View as _};

/// Content file text by path.
type ContentFiles = BTreeMap<String, String>;

static SHIPPED_CONTENT: LazyLock<ContentDatabase> =
    LazyLock::new(|| load_content(&read_shipped_files()).expect("the shipped content is valid"));

fn read_shipped_files() -> ContentFiles {
    ContentDatabase::FILES.iter().map(|&path| (path.to_owned(), read_asset(path))).collect()
}

fn load_content(files: &ContentFiles) -> Result<ContentDatabase, LoadErrors> {
    load_database(files)
}
