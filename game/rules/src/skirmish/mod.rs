//! The hex skirmish: two squads fight over a flag on a generated map.
//!
//! A [`ContentDatabase`] holds the content, and a [`Setup`] the options for one game. A
//! [`Skirmish`] takes [`Action`]s and returns [`Event`]s, which are applied to a [`PublicState`]
//! for presentation. Human players and [`AiAgent`]s both choose from a [`View`].

mod action;
mod ai;
mod area;
mod balance_report;
mod content;
mod event;
mod fight;
mod grid;
mod hex;
mod hit_chance;
mod map;
mod public_state;
mod serialized;
mod setup;
#[cfg(test)]
mod tests;
mod unit;
mod view;

pub use action::{Action, ActionError, TargetHexes};
pub use ai::{AiAgent, Decision, Plan, Reason};
pub use area::Area;
pub use balance_report::BalanceReport;
pub use content::{
    Ability, AbilityId, BaseAbility, Class, ClassId, ContentDatabase, Effect, Parameter, Rules,
    Stats, Target, Terrain,
};
pub use event::Event;
pub use fight::Skirmish;
pub use hex::Hex;
pub use hit_chance::{CombatantInputs, HitChance, HitChanceInputs, HitChanceTerm};
pub use map::{Map, Tile};
pub use public_state::{EndReason, Outcome, PublicState};
pub use setup::{Setup, SetupError};
pub use unit::{Side, TimedEffect, Unit, UnitId};
pub use view::{Forecast, Route, TargetForecast, Threat, View};
