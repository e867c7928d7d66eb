//! Item counts by ID. An item with a count of 0 is never listed.

use std::collections::BTreeMap;

use serde::Deserializer;
use serde::de::DeserializeOwned;

use super::skip_missing_entries;

const MAX_ITEM_COUNT: u32 = 9999;

pub(crate) fn set_count<Id: Ord>(counts: &mut BTreeMap<Id, u32>, item: Id, count: u32) {
    match count {
        0 => counts.remove(&item),
        _ => counts.insert(item, count.min(MAX_ITEM_COUNT)),
    };
}

/// For `deserialize_with`. Omits the items that the database lacks.
pub(crate) fn deserialize_item_counts<'de, D: Deserializer<'de>, Id: DeserializeOwned + Ord>(
    deserializer: D,
) -> Result<BTreeMap<Id, u32>, D::Error> {
    let mut counts = BTreeMap::new();
    for (item, count) in skip_missing_entries(deserializer)? {
        set_count(&mut counts, item, count);
    }
    Ok(counts)
}
