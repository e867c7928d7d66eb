//! The interface between the application and every kind of fight.

mod input;
mod persistence;
mod player_stats;
mod presentation;
mod status;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::services::Services;
pub use input::SessionInput;
pub use persistence::SessionPersistence;
pub use player_stats::{PlayerStat, PlayerStats};
pub use presentation::SessionPresentation;
pub use status::SessionStatus;

/// Serialized state, with content referenced by key.
pub type SerializedState = serde_json::Value;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum FightKind {
    Brawl,
    Battle,
    Skirmish,
    Duel,
}

pub fn get_fight_symbol(kind: FightKind) -> &'static str {
    match kind {
        FightKind::Brawl => "✸",
        FightKind::Battle => "⚔",
        FightKind::Skirmish => "⚑",
        FightKind::Duel => "☠",
    }
}

/// Occurrence count of each event, by its public name.
pub type EventCounts = BTreeMap<String, u32>;

pub fn merge_counts(mut counts: EventCounts, other_counts: EventCounts) -> EventCounts {
    for (name, amount) in other_counts {
        add_count(&mut counts, name, amount);
    }
    counts
}

pub fn count_event(counts: &mut EventCounts, event: &str) {
    add_count(counts, event.to_owned(), 1);
}

/// Saturates, because a loaded count can be any value.
fn add_count(counts: &mut EventCounts, name: String, amount: u32) {
    let count = counts.entry(name).or_default();
    *count = count.saturating_add(amount);
}

/// A running game mode. This trait covers its lifecycle, and each supertrait one other
/// responsibility.
pub trait Session: SessionStatus + SessionInput + SessionPresentation + SessionPersistence {
    /// `is_covered` is `true` while a menu is open over the session.
    fn tick(&mut self, is_covered: bool, services: &mut Services);
    /// Called when the player exits to the title screen or quits.
    fn on_exit(&mut self, _services: &mut Services) {}
    fn can_restart(&self) -> bool {
        true
    }
    /// Restarts the same fight with `seed`.
    fn restart(&mut self, seed: u64);
    /// Continues to whatever follows a win.
    fn continue_after_win(&mut self, seed: u64) {
        self.restart(seed);
    }
}
