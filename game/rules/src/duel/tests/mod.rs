//! Scenario tests use fixture content with round numbers, independent of game tuning. Property and
//! balance tests use the shipped content.

mod actions;
mod ai;
mod balance;
mod bars;
mod colors;
mod content;
mod dungeon;
mod enemies;
mod fixture;
mod gear;
mod load_errors;
mod messages;
mod properties;
mod serialization;
mod supers;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use black_eye_content::LoadErrors;

use super::*;
use crate::RulesData;
use crate::test_assets::{get_asset_path, load_database, read_asset};
use crate::turns::{AiLevel, TurnBasedRules, View as _};

/// Content file text by path.
type ContentFiles = BTreeMap<&'static str, String>;

static SHIPPED_CONTENT: LazyLock<ContentDatabase> =
    LazyLock::new(|| load_content(&read_shipped_files()).expect("the shipped content is valid"));

fn read_shipped_files() -> ContentFiles {
    ContentDatabase::FILES.iter().map(|&path| (path, read_asset(path))).collect()
}

fn load_content(files: &ContentFiles) -> Result<ContentDatabase, LoadErrors> {
    load_database(files)
}

/// Replaces the first `from` with `to` in `duel/NAME.ron`.
#[track_caller]
fn edit_file(files: &mut ContentFiles, name: &str, from: &str, to: &str) {
    let text = files.get_mut(&*format!("duel/{name}.ron")).expect("it is a content file");
    assert!(text.contains(from), "no `{from}` in {name}");
    *text = text.replacen(from, to, 1);
}
