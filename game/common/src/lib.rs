//! Code shared by all game modes: the [`session`] traits through which the application drives a
//! mode,
//! the [`services`] that it provides in return, and the settings, controls and UI widgets.
//!
//! This crate depends on no game mode.

pub mod character;
pub mod content;
pub mod controls;
pub mod debug;
pub mod face_wounds;
pub mod handbook;
pub mod lighting;
pub mod report;
pub mod services;
pub mod session;
pub mod settings;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod ui;
