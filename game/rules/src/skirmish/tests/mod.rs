//! Rule tests use fixture content with round numbers, independent of game tuning. AI and balance
//! tests use the shipped content, and property tests use both.

mod abilities;
mod balance;
mod chances;
mod content;
mod drinks;
mod fixture;
mod maps;
mod moves;
mod properties;
mod serialization;
mod tactics;
mod temperaments;
mod victory;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use black_eye_content::LoadErrors;

use self::fixture::*;
use super::*;
use crate::RulesData;
use crate::test_assets::load_database;
use crate::turns::{AiLevel, TurnBasedRules, View as _};

/// Content file text by path.
type ContentFiles = BTreeMap<&'static str, String>;

static SHIPPED_CONTENT: LazyLock<ContentDatabase> =
    LazyLock::new(|| load_content(&read_shipped_files()).expect("the fixture content is valid"));
static FIXTURE_CONTENT: LazyLock<ContentDatabase> =
    LazyLock::new(|| load_content(&read_fixture_files()).expect("the fixture content is valid"));

fn read_shipped_files() -> ContentFiles {
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let read = |file| std::fs::read_to_string(assets.join(file)).expect("the asset can be read");
    ContentDatabase::FILES.iter().map(|&file| (file, read(file))).collect()
}

/// Uses the shipped `rules.ron` and `tactics.ron`.
fn read_fixture_files() -> ContentFiles {
    let mut files = read_shipped_files();
    files.insert("skirmish/abilities.ron", include_str!("fixture/abilities.ron").into());
    files.insert("skirmish/classes.ron", include_str!("fixture/classes.ron").into());
    files
}

/// Returns `files` with the first `from` in file `name` replaced by `to`.
fn edit_file(mut files: ContentFiles, name: &str, from: &str, to: &str) -> ContentFiles {
    let text = files.get_mut(format!("skirmish/{name}.ron").as_str()).expect("it is content");
    assert!(text.contains(from), "no `{from}` in {name}");
    *text = text.replacen(from, to, 1);
    files
}

fn load_content(files: &ContentFiles) -> Result<ContentDatabase, LoadErrors> {
    load_database(files)
}
