//! The campaign: the taproom hub and the fights started from it.
//!
//! All persistent state is in [`Progress`](progress::Progress). A fight does not modify it until
//! the result is applied, so a retry only restarts the fight.

mod bot;
mod command;
mod content;
mod encounter;
mod hub;
mod progress;
mod results_tables;
mod session;

pub use content::Content;
pub use session::{CampaignSession, MODE, format_save_caption};

#[cfg(test)]
mod tests;
