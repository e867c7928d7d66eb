//! Serialization of state for saves and replays.
//!
//! A content ID is written as its entry's key, so serialized state does not depend on content
//! order. [`write`] and [`read`] supply the database that resolves the keys. A key that the
//! database lacks is recorded in [`Omissions`], and fails the read unless the field opts into
//! omitting it.

mod context;
mod item_counts;
mod omissions;
mod playback;

use std::fmt::Display;
use std::ops::RangeInclusive;

use black_eye_content::{LoadErrors, Validator};

pub(crate) use context::report_missing_key;
pub use context::{get_database, read, write};
pub(crate) use item_counts::{deserialize_item_counts, set_count};
pub use omissions::{
    IfPresent, MissingKey, Omissions, default_if_missing, omit_fight_if_missing, skip_missing,
    skip_missing_entries,
};
pub use playback::{EventSourced, Playback};

/// An upper bound for stored counters such as the round, which leaves room to increment them.
pub(crate) const MAX_COUNTER: u32 = 1_000_000;

/// Why stored state cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Malformed(String),
    #[error("there is no {0}")]
    MissingKey(MissingKey),
    #[error("`{field}` cannot be {value}")]
    BadValue { field: &'static str, value: String },
}

/// Fails with a message of the form "`field` cannot be `value`" unless `condition` is true.
pub(crate) fn require(
    condition: bool,
    field: &'static str,
    value: impl ToString,
) -> Result<(), StoreError> {
    if condition { Ok(()) } else { Err(StoreError::BadValue { field, value: value.to_string() }) }
}

pub(crate) fn require_in_range<T: PartialOrd + Display>(
    field: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), StoreError> {
    require(range.contains(&value), field, value)
}

/// Applies a content validator to a stored value. Fails with the first error that `check` reports.
pub(crate) fn require_valid_content(check: impl FnOnce(&mut Validator)) -> Result<(), StoreError> {
    let mut errors = LoadErrors::default();
    Validator::default().run_check(&mut errors, check);
    errors.iter().next().map_or(Ok(()), |error| Err(StoreError::Malformed(error.message.clone())))
}
