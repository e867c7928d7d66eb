//! The contents of `assets/` and `shaders/`. Only the programs depend on this crate, so editing
//! those files recompiles no engine, rules or game mode crate.

use include_dir::{Dir, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets");
static SHADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../shaders");

/// Each embedded directory, with the prefix of its files' asset paths.
pub static DIRECTORIES: [(&Dir, &str); 2] = [(&ASSETS, ""), (&SHADERS, "shaders/")];
