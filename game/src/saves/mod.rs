//! Saved games: the file format, slots, autosave rings, and the save and load screen.

mod autosave;
mod directory;
mod file;
mod resume;
mod screen;
mod slots;

pub(crate) use autosave::Lineage;
pub(crate) use directory::SaveDirectory;
pub(crate) use file::{Save, Slot, get_thumbnail_path};
pub(crate) use resume::{LoadedGame, SaveOrigin, get_mod_names, load_game};
pub(crate) use screen::{SavesScreen, format_caption};
pub(crate) use slots::SlotWriter;

#[cfg(test)]
mod tests;
