//! The virtual file system: built-in assets with mods overlaid, and RON parsing and validation.

mod archive;
mod assets;
mod cache;
mod diagnostics;
mod document;
mod error;
mod file;
mod ignored;
mod mod_file;
mod mods;
mod overlay;
mod pattern;
mod sources;
mod syntax_tree;
#[cfg(test)]
mod tests;
mod validator;
mod variants;
mod version;

pub use assets::Assets;
pub use diagnostics::describe_unknown_name;
pub use document::{MergedDocument, parse_ron};
pub use error::{FileError, LoadErrors, line_at};
pub use file::{
    File, get_backup_path, read_file, read_file_with_limit, write_file, write_file_atomically,
};
pub use ignored::is_ignored_name;
pub use mods::{MOD_FORMAT, Mod, Stamps};
pub use pattern::PatternTracker;
pub use validator::{RangeRule, Validator};
pub use variants::{format_variant, list_variants};
pub use version::{UnsupportedVersion, VersionHeader, VersionedFormat};
