//! Makes a content database available to `Serialize` and `Deserialize` impls, which take no context
//! argument.

use std::any::Any;
use std::cell::RefCell;

use heck::ToSnakeCase;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{MissingKey, Omissions, StoreError};

/// Exists for the duration of one [`read`] or [`write`] call.
pub(super) struct Context {
    database: Box<dyn Any>,
    pub omissions: Omissions,
    /// The cause of the deserialization error that is propagating, if it is a missing key.
    pub unhandled_key: Option<MissingKey>,
}

thread_local! {
    static CONTEXT: RefCell<Option<Context>> = const { RefCell::new(None) };
}

fn run_in_context<T>(database: &(impl Clone + Any), run: impl FnOnce() -> T) -> (T, Context) {
    let database = Box::new(database.clone());
    let context = Context { database, omissions: Omissions::default(), unhandled_key: None };
    let outer_context = CONTEXT.replace(Some(context));
    let result = run();
    (result, CONTEXT.replace(outer_context).expect("the context was set above"))
}

/// # Panics
///
/// Panics outside [`read`] and [`write`].
pub(super) fn with_context<T>(access: impl FnOnce(&mut Context) -> T) -> T {
    CONTEXT.with_borrow_mut(|context| {
        access(context.as_mut().expect("ids are serialized only by store::read and store::write"))
    })
}

/// Returns the database of the enclosing [`read`] or [`write`] call.
///
/// # Panics
///
/// Panics if there is no such call, or its database is of another type.
pub fn get_database<Database: Clone + Any>() -> Database {
    with_context(|context| context.database.downcast_ref().cloned())
        .expect("the value belongs to the database that was passed in")
}

/// Records that the database has no `kind` with this `key`. Returns the error to propagate.
pub(crate) fn report_missing_key(kind: &str, key: &str) -> StoreError {
    let missing_key = MissingKey { kind: kind.to_snake_case(), key: key.to_owned() };
    with_context(|context| {
        context.omissions.missing_keys.insert(missing_key.clone());
        context.unhandled_key = Some(missing_key.clone());
    });
    StoreError::MissingKey(missing_key)
}

/// Serializes `value`, whose IDs belong to `database`.
pub fn write(database: &(impl Clone + Any), value: &impl Serialize) -> Value {
    let (result, _) = run_in_context(database, || serde_json::to_value(value));
    result.expect("serialized maps have only string keys")
}

/// Deserializes and validates `serialized`. Adds whatever `database` lacks to `omissions`.
pub fn read<T: DeserializeOwned>(
    database: &(impl Clone + Any),
    serialized: &Value,
    omissions: &mut Omissions,
) -> Result<T, StoreError> {
    let (result, context) = run_in_context(database, || T::deserialize(serialized));
    omissions.merge(context.omissions);
    result.map_err(|error| match context.unhandled_key {
        Some(missing_key) => StoreError::MissingKey(missing_key),
        None => StoreError::Malformed(error.to_string()),
    })
}
