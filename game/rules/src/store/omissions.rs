//! Deserializers that leave out the parts of stored state whose content no longer exists.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::StoreError;
use super::context::with_context;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MissingKey {
    /// The kind of content, such as `enemy`.
    pub kind: String,
    pub key: String,
}

impl fmt::Display for MissingKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} `{}`", self.kind, self.key)
    }
}

/// What was left out while stored state was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Omissions {
    pub missing_keys: BTreeSet<MissingKey>,
    /// Whether a fight in progress could not be resumed.
    pub is_fight_omitted: bool,
}

impl Omissions {
    pub fn add_missing_key(&mut self, kind: &str, key: &str) {
        self.missing_keys.insert(MissingKey { kind: kind.to_owned(), key: key.to_owned() });
    }

    /// Fails with the first missing key, if there is one.
    pub fn require_none(self) -> Result<(), StoreError> {
        self.missing_keys.into_iter().next().map_or(Ok(()), |key| Err(StoreError::MissingKey(key)))
    }

    pub fn merge(&mut self, other: Self) {
        self.missing_keys.extend(other.missing_keys);
        self.is_fight_omitted |= other.is_fight_omitted;
    }
}

/// Returns `None` if `serialized` needs a missing key. Any other error propagates.
fn read_if_present<T: DeserializeOwned, E: Error>(serialized: Value) -> Result<Option<T>, E> {
    match T::deserialize(serialized) {
        Ok(value) => Ok(Some(value)),
        Err(_) if with_context(|context| context.unhandled_key.take()).is_some() => Ok(None),
        Err(error) => Err(E::custom(error)),
    }
}

/// An `Option` that is also `None` when the stored value needs a missing key.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(transparent)]
pub struct IfPresent<T>(pub Option<T>);

impl<'de, T: DeserializeOwned> Deserialize<'de> for IfPresent<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        default_if_missing(deserializer).map(Self)
    }
}

/// For `deserialize_with`. Gives the default if the stored value needs a missing key.
pub fn default_if_missing<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Ok(read_if_present(Value::deserialize(deserializer)?)?.unwrap_or_default())
}

/// As [`default_if_missing`], for a fight in progress. Sets [`Omissions::is_fight_omitted`].
pub fn omit_fight_if_missing<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    let fight: Option<Option<T>> = read_if_present(Value::deserialize(deserializer)?)?;
    with_context(|context| context.omissions.is_fight_omitted |= fight.is_none());
    Ok(fight.flatten())
}

/// For `deserialize_with` on a sequence. Leaves out the elements that need a missing key.
pub fn skip_missing<'de, D: Deserializer<'de>, C>(deserializer: D) -> Result<C, D::Error>
where
    C: IntoIterator<Item: DeserializeOwned> + FromIterator<C::Item>,
{
    let elements = Vec::<Value>::deserialize(deserializer)?;
    elements.into_iter().filter_map(|element| read_if_present(element).transpose()).collect()
}

/// For `deserialize_with` on a map. Leaves out the entries that need a missing key.
pub fn skip_missing_entries<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: DeserializeOwned + Ord,
    V: DeserializeOwned,
{
    let entries = BTreeMap::<String, Value>::deserialize(deserializer)?.into_iter();
    let pairs = entries.map(|(key, value)| Value::Array(vec![key.into(), value]));
    pairs.filter_map(|pair| read_if_present::<(K, V), _>(pair).transpose()).collect()
}
