//! The screens that change the player's preferences, and the files that store them.

mod file;
mod rebinding;
mod rows;
mod screen;
mod setting;
mod store;
mod welcome;

pub(crate) use file::{FileFormat, VersionedFile};
pub(crate) use screen::SettingsScreen;
pub(crate) use store::SettingsStore;
pub(crate) use welcome::WelcomeScreen;
