//! Trinity duels: the hero alone against a few enemies, in a system built on threes, and the Rat
//! Dungeon that chains them.
//!
//! A [`ContentDatabase`] holds the content, and a [`Hero`] the state that persists between duels. A
//! [`Duel`] takes [`Action`]s and returns [`Event`]s, which are applied to a [`PublicState`] for
//! presentation. Human players and [`AiAgent`]s both choose from a [`View`]. A [`Run`] is one pass
//! through the dungeon, and [`LocalizedMessage`] describes all of these as text.

mod action;
mod ai;
mod balance_report;
mod bars;
mod color;
mod content;
mod equipment;
mod event;
mod fight;
mod fighter;
mod hero;
mod hidden_state;
mod hit;
mod message;
mod public_state;
mod resolver;
mod run;
mod serialized;
mod status;
mod strike;
#[cfg(test)]
mod tests;
mod threats;
mod view;

use std::hash::{BuildHasher, Hash};

pub use action::{Action, ActionError};
pub use ai::AiAgent;
pub use balance_report::{BalanceReport, DungeonReport, OutcomeCounts, UsageCounts, WeaponReport};
pub use bars::{Amounts, Bar, BarKind, Bars, DamageType, PerBar};
pub use color::{Color, Matchup, Stance};
pub use content::{
    Armour, ArmourId, ArmourTraits, Attack, AttackId, Behavior, BehaviorOverride, ChanceOutcome,
    Choice, ContentDatabase, DamageModifiers, Encounter, EncounterId, Enemy, EnemyId, Floor,
    FloorId, GearRequirement, HeroEffect, Implement, Item, ItemId, Move, OwnableId, Rank, Rest,
    RoomEvent, RoomEventId, RoomKind, Rules, Shield, ShieldId, Size, SpecialEffect, StanceStep,
    SuperId, SuperStrike, Trigger, Weapon, WeaponId,
};
pub use equipment::{Equipment, Hand, Hands, OffHand, Slot};
pub use event::Event;
pub use fight::Duel;
pub use fighter::{DefeatKind, Fighter, FighterId, Intent, TacticSlot};
pub use hero::{GearChange, Hero, Skills};
pub use hit::{Factor, Hit, Multiplier};
pub use message::{Argument, LocalizedMessage};
pub use public_state::{Outcome, PublicState};
pub use run::{Map, Offer, Room, RoomId, Run, RunAction, RunEvent, RunPhase};
pub use serialized::Version1Action;
pub use status::{Status, StatusKind, Statuses};
pub use strike::{StatusGain, Strike};
pub use threats::{Threat, Threats};
pub use view::{Forecast, View};

fn hash_state(state: &impl Hash) -> u64 {
    fnv::FnvBuildHasher::default().hash_one(state)
}
