//! The first-person bar brawl, as a game mode.
//!
//! [`BrawlSession`] passes input to the simulation in `black-eye-brawl-sim`. [`BrawlView`] converts
//! its events and state into a scene and sounds.

mod action_log;
mod content;
mod debug_source;
mod handbook_tables;
mod hud;
mod input_accumulator;
mod player_stats;
mod score;
mod session;
mod taproom;
mod view;

pub use action_log::resimulate;
pub use content::Content;
pub use handbook_tables::HandbookTable;
pub use player_stats::PlayerStatsTracker;
pub use session::{BrawlSession, InputSource};
pub use taproom::Taproom;
pub use view::BrawlView;
