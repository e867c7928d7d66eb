//! The tutorial: lessons during the player's first fights, and advice after a loss.
//!
//! The [`TutorialController`] only reads a session's
//! [`PlayerStats`](black_eye_common::session::PlayerStats), so it cannot affect a fight.
//! [`TutorialConfig`] defines the lessons, and progress is persisted in the data directory.

#[cfg(test)]
mod brawl_tests;
mod card;
mod config;
mod controller;
mod progress;
#[cfg(test)]
mod tests;

pub(crate) use card::draw_advice;
pub(crate) use config::TutorialConfig;
pub(crate) use controller::TutorialController;
