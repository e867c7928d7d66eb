//! The party battle: a menu-driven, turn-based fight between the player's party and an enemy group.
//!
//! A [`ContentDatabase`] holds the content, and a [`Party`] the state that persists between
//! battles. A [`Battle`] takes [`Action`]s and returns [`Event`]s, which are applied to a
//! [`PublicState`] for presentation. Human players and [`AiAgent`]s both choose from a [`View`].

mod action;
mod ai;
mod balance_report;
mod content;
mod effect;
mod element;
mod event;
mod fight;
mod fighter;
mod forecast;
mod formulas;
mod party;
mod public_state;
mod rewards;
mod serialized;
#[cfg(test)]
mod tests;
mod view;

pub use action::{Action, ActionError};
pub use ai::AiAgent;
pub use balance_report::{Ability, ActionCategory, BalanceReport, OutcomeCounts, UsageCounts};
pub use content::{
    Armour, ContentDatabase, Cost, Crystal, CrystalId, Encounter, EncounterId, Enemy, EnemyId,
    GaugeDirection, Gear, GearId, GearKind, Item, ItemId, Member, MemberId, Perk, PerkBonus, Phase,
    Rules, Skill, SkillEffect, SkillId, Stat, Stats, Targeting, Weapon,
};
pub use effect::{Effect, Effects};
pub use element::{Affinities, Affinity, Element};
pub use event::{Event, TurnSkipReason};
pub use fight::Battle;
pub use fighter::{Bar, Fighter, FighterId, FighterKind, MAX_GAUGE, Side};
pub use forecast::{Change, Damage, Forecast, TargetForecast};
pub use formulas::{Attacker, Defender, Hit};
pub use party::{Bestiary, Party, PartyError, Recruit};
pub use public_state::{Outcome, PublicState, Turn};
pub use rewards::Rewards;
pub use view::{SkillOption, View};
