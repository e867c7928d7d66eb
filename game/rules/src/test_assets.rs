//! Test helpers for shipped assets and corrupted saves.

use std::any::Any;
use std::collections::BTreeMap;
use std::path::PathBuf;

use black_eye_content::{Assets, LoadErrors};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::RulesData;
use crate::store::{self, Omissions};

/// Keys of the suppliers' drinks, which are items in every mode.
pub(crate) const DRINKS: [&str; 4] = ["abbey_ale", "fire_brandy", "bramble_wine", "bog_cider"];

pub(crate) fn get_asset_path(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../assets").join(path)
}

/// Loads a content database from `files`, which maps asset paths to RON text.
pub(crate) fn load_database<Database: RulesData>(
    files: &BTreeMap<impl ToString, String>,
) -> Result<Database, LoadErrors> {
    let files = files.iter().map(|(path, text)| (path.to_string(), text.clone().into_bytes()));
    Database::from_assets(&Assets::from_memory(files))
}

pub(crate) fn read_asset(path: &str) -> String {
    std::fs::read_to_string(get_asset_path(path)).expect("the asset can be read")
}

/// Serializes and deserializes `value`, and asserts that nothing was omitted.
#[track_caller]
pub(crate) fn round_trip<T: Serialize + DeserializeOwned>(
    database: &(impl Clone + Any),
    value: &T,
) -> T {
    let mut omissions = Omissions::default();
    let result = store::read(database, &store::write(database, value), &mut omissions);
    assert_eq!(omissions, Omissions::default());
    result.expect("the serialized value deserializes")
}

/// Deserializes `serialized` after replacing `key` with `missing`.
#[track_caller]
pub(crate) fn read_without_key<T: DeserializeOwned>(
    database: &(impl Clone + Any),
    serialized: &Value,
    key: &str,
) -> (Result<T, store::StoreError>, Omissions) {
    let json = serialized.to_string().replace(&format!("\"{key}\""), "\"missing\"");
    let mut omissions = Omissions::default();
    let result = store::read(
        database,
        &json.parse().expect("the edited text is valid JSON"),
        &mut omissions,
    );
    let missing_keys = Vec::from_iter(omissions.missing_keys.iter().map(|it| it.key.as_str()));
    assert!(!missing_keys.is_empty() && missing_keys.iter().all(|it| *it == "missing"), "{key}");
    (result, omissions)
}

/// Returns the corrupted copies of `serialized` that pass validation.
pub(crate) fn read_corrupted_copies<T: DeserializeOwned>(
    database: &(impl Clone + Any),
    serialized: &Value,
) -> Vec<T> {
    let copies = generate_corrupted_copies(serialized);
    let read = |copy| store::read(database, copy, &mut Omissions::default()).ok();
    let accepted = Vec::from_iter(copies.iter().filter_map(read));
    assert!((1..copies.len()).contains(&accepted.len()));
    accepted
}

/// Reverses the order of the entries in a content file.
pub(crate) fn reverse_entries(text: &mut String) {
    let entries: Vec<&ron::value::RawValue> =
        ron::from_str(text).expect("the content file is a RON list");
    *text = format!("[{}]", Vec::from_iter(entries.iter().rev().map(|it| it.get_ron())).join(","));
}

/// Returns every copy of `value` with one number, string or list replaced by an invalid one.
fn generate_corrupted_copies(value: &Value) -> Vec<Value> {
    let nested: Vec<_> = match value {
        Value::Object(fields) => Vec::from_iter(fields.iter().flat_map(|(key, field)| {
            generate_corrupted_copies(field).into_iter().map(|corrupted| {
                let mut copy = value.clone();
                copy[key.as_str()] = corrupted;
                copy
            })
        })),
        Value::Array(entries) => {
            Vec::from_iter(entries.iter().enumerate().take(2).flat_map(|(index, it)| {
                generate_corrupted_copies(it).into_iter().map(move |corrupted| {
                    let mut copy = value.clone();
                    copy[index] = corrupted;
                    copy
                })
            }))
        }
        _ => Vec::new(),
    };
    let replacements = match value {
        Value::Number(_) => vec![json!(0), json!(255), json!(u32::MAX)],
        Value::Array(_) => vec![json!([])],
        _ => vec![json!(null)],
    };
    [replacements, nested].concat()
}
