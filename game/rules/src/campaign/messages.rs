//! Campaign actions, events and errors.

use std::collections::BTreeMap;

use black_eye_content::list_variants;
use serde::{Deserialize, Serialize};

use super::{NightlyStatement, Prize, RevenuePenalties};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Applies the result of a fight to the job with this key.
    CompleteJob(String, EncounterResult),
    /// Recruits the companion with this key by meeting their `RecruitCondition`.
    Recruit(String),
    /// Buys one bottle of the drink with this key.
    Buy(String),
    Hire(Service),
    /// Ends the night: adds the takings and pays the collector.
    EndNight(RevenuePenalties),
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum Service {
    Mop,
    Healer,
}

/// The result of a fight, as the campaign rules need it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EncounterResult {
    pub is_won: bool,
    /// Coins looted from defeated enemies.
    pub loot: u32,
    pub breakages: u32,
    pub remaining_drinks: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The job's key, and whether it was won.
    JobCompleted(String, bool),
    Earned(u32),
    Received(Prize),
    Joined(String),
    Bought(String),
    Hired(Service),
    StatementIssued(NightlyStatement),
    /// The night with this 1-based number starts. All characters have rested.
    NightStarted(usize),
    ShowdownStarted,
    Ended(Ending),
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    /// Debt paid, showdown won.
    FreeHouse,
    /// Debt paid, showdown lost.
    PaidInTeeth,
    /// Debt unpaid, showdown won.
    OnTheSlate,
    Evicted,
}

impl Ending {
    pub const ALL: [Self; 4] = list_variants();

    pub(super) fn from_outcome(is_paid: bool, is_showdown_won: bool) -> Self {
        match (is_paid, is_showdown_won) {
            (true, true) => Self::FreeHouse,
            (true, false) => Self::PaidInTeeth,
            (false, true) => Self::OnTheSlate,
            (false, false) => Self::Evicted,
        }
    }

    pub fn is_paid(self) -> bool {
        matches!(self, Self::FreeHouse | Self::PaidInTeeth)
    }

    pub fn key(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    #[error("the action is not available now")]
    Unavailable,
    #[error("the action has already been done")]
    AlreadyDone,
    #[error("the action requires {0} coins")]
    NotEnoughCoins(u32),
    #[error("the action requires {0} companions")]
    NotEnoughCompanions(usize),
    #[error("the action requires {0} jobs won")]
    NotEnoughJobsWon(u32),
    #[error("the action requires a supplier's drink")]
    NoDrink,
}
