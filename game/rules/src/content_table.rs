//! Content tables. Entries are referenced by key in files, and by ID once loaded.

use std::collections::BTreeMap;

use black_eye_content::{Assets, LoadErrors, Validator, describe_unknown_name};
use serde::Deserialize;
use serde::de::DeserializeOwned;

const MAX_ENTRIES: usize = 4096;

/// Defines the ID type for a kind of entry, and its accessors on the `ContentDatabase` in scope.
macro_rules! define_content_id {
    ($id:ident, $entry:ident, $entries:ident, $find_by_key:ident) => {
        #[doc = concat!("Identifies one [`", stringify!($entry), "`] in the database that issued it.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(u16);

        impl $id {
            /// Returns the entry's zero-based index in its file.
            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl serde::Serialize for $id {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$crate::store::get_database::<ContentDatabase>()[*self].key)
            }
        }

        impl<'de> serde::Deserialize<'de> for $id {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let key = String::deserialize(deserializer)?;
                let id = $crate::store::get_database::<ContentDatabase>().$find_by_key(&key);
                id.ok_or_else(|| $crate::store::report_missing_key(stringify!($entry), &key))
                    .map_err(serde::de::Error::custom)
            }
        }

        $crate::version_1::checksum_structs!($id { 0 });

        impl std::ops::Index<$id> for ContentDatabase {
            type Output = $entry;

            fn index(&self, id: $id) -> &$entry {
                &self.0.$entries[id.index()]
            }
        }

        impl ContentDatabase {
            /// Yields the entries in file order.
            pub fn $entries(&self) -> impl ExactSizeIterator<Item = ($id, &$entry)> {
                (0..u16::MAX).map($id).zip(&self.0.$entries)
            }

            pub fn $find_by_key(&self, key: &str) -> Option<$id> {
                self.$entries().find(|(_, entry)| entry.key == key).map(|(id, _)| id)
            }
        }
    };
}
pub(crate) use define_content_id;

/// Opens the RON file at `path` in the syntax of the rules' content.
pub(crate) fn open_file<'t>(assets: &'t Assets, path: &str) -> Result<Validator<'t>, LoadErrors> {
    assets.load_validator(path).map(Validator::unwrap_variant_newtypes)
}

/// Parses and validates a file that holds a single value instead of a list.
pub(crate) fn load_single_value<T: DeserializeOwned>(
    file: Result<Validator, LoadErrors>,
    validate: impl FnOnce(&T, &mut Validator),
    errors: &mut LoadErrors,
) -> Option<T> {
    let file = errors.record(file)?;
    let value = errors.record(file.deserialize())?;
    file.run_check(errors, |validator| validate(&value, validator));
    Some(value)
}

/// A file of entries whose keys are indexed but whose other fields are not yet parsed.
pub(crate) struct UnparsedTable<'t, Id> {
    kind: &'static str,
    make_id: fn(u16) -> Id,
    pub(crate) file: Validator<'t>,
    pub(crate) entries: Vec<Validator<'t>>,
    indices: BTreeMap<String, u16>,
}

#[derive(Deserialize)]
struct KeyedEntry {
    key: String,
}

impl<'t, Id> UnparsedTable<'t, Id> {
    pub(crate) fn new(
        kind: &'static str,
        make_id: fn(u16) -> Id,
        file: Result<Validator<'t>, LoadErrors>,
        errors: &mut LoadErrors,
    ) -> Self {
        let mut table = Self {
            kind,
            make_id,
            file: Validator::default(),
            entries: Vec::new(),
            indices: BTreeMap::new(),
        };
        let Some(file) = errors.record(file) else { return table };
        let Some(entries) = errors.record(file.split_entries()) else { return table };
        if !(1..=MAX_ENTRIES).contains(&entries.len()) {
            let message = format!("there must be 1 to {MAX_ENTRIES} entries");
            file.run_check(errors, |validator| validator.add_error_at_token("key", message));
            return table;
        }
        for (index, entry) in (0..).zip(&entries) {
            if let Some(KeyedEntry { key }) = errors.record(entry.deserialize())
                && table.indices.insert(key.clone(), index).is_some()
            {
                let message = format!("there is another {kind} `{key}`");
                entry.run_check(errors, |validator| validator.add_error_at_token("key", message));
            }
        }
        Self { file, entries, ..table }
    }

    pub(crate) fn parse_entries<Raw: DeserializeOwned, Entry>(
        &self,
        errors: &mut LoadErrors,
        resolve: impl Fn(Raw, &mut Validator) -> Entry,
    ) -> Vec<Entry> {
        let entries = self.entries.iter().filter_map(|entry| {
            let raw = errors.record(entry.deserialize())?;
            Some(entry.run_check(errors, |validator| resolve(raw, validator)))
        });
        entries.collect()
    }

    /// Reports an unknown key and returns a placeholder ID for it, so that validation can continue.
    pub(crate) fn resolve_key(&self, validator: &mut Validator, key: &str) -> Id {
        let index = self.indices.get(key).copied().unwrap_or_else(|| {
            validator.add_error_at_token(
                key,
                describe_unknown_name(self.kind, key, self.indices.keys().map(String::as_str)),
            );
            0
        });
        (self.make_id)(index)
    }

    pub(crate) fn resolve_all(&self, validator: &mut Validator, keys: &[String]) -> Vec<Id> {
        keys.iter().map(|key| self.resolve_key(validator, key)).collect()
    }
}
