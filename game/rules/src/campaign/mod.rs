//! Campaign rules: nights, debt, jobs and companions.
//!
//! A [`Campaign`] applies an [`Action`] and returns [`Event`]s. Fights run elsewhere and are
//! reported as an [`EncounterResult`]. The state references content by key only, so it is directly
//! serializable.

mod messages;
mod state;
mod statement;
mod story;

pub use messages::{Action, ActionError, EncounterResult, Ending, Event, Service};
pub use state::{Campaign, CampaignStats, Phase};
pub use statement::{NightlyStatement, RevenuePenalties};
pub use story::{Companion, Job, Night, Prize, RecruitCondition, Story, Task};

#[cfg(test)]
mod tests;
