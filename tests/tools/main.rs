//! End-to-end tests of `black-eye-tools`, and checks on every model that the art scripts generate.

mod calc;
mod catalog;
mod check;
mod clips;
mod duel;
mod duel_text;
mod import;
mod mod_files;
mod models;
mod raw_mesh;
mod simulate;
mod skins;
mod skirmish;
mod story;
#[expect(dead_code, reason = "the game's tests use all of it")]
#[path = "../support/mod.rs"]
mod support;
mod view;
mod zipped_mods;
