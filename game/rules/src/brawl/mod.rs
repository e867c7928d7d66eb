//! The rules of the bar brawl. The simulation reports what was hit, seen and heard, and these rules
//! compute the consequences.

mod attack_memory;
mod bill;
mod damage;
mod defence;
mod drink;
mod goal;
mod hit;
mod mood;
mod segment;

use std::sync::Arc;

use serde::Deserialize;

pub use attack_memory::AttackPatternMemory;
pub use bill::{Bill, Prices};
pub use damage::{BodyHealth, DamageResult, DamageRules, DefeatCause, Gait, Reaction};
pub use defence::{Defence, DefenceOutcome, DefenceRules};
pub use drink::{DrinkRules, Drunkenness, Liquor};
pub use goal::{Goal, GoalRules, NpcCounts, ObjectiveResult, ObjectiveState};
pub use hit::{DamageType, HitRules};
pub use mood::{
    Courage, FearStimulus, Mood, MoodRules, MoodStateMachine, Provocation, Temperament, ThreatState,
};
pub use segment::{Segment, Side};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    #[serde(rename = "blows")]
    pub hits: HitRules,
    #[serde(rename = "harm")]
    pub damage: Arc<DamageRules>,
    pub defence: Arc<DefenceRules>,
    #[serde(rename = "mind")]
    pub mood: Arc<MoodRules>,
    pub drink: Arc<DrinkRules>,
    pub goals: Arc<GoalRules>,
    pub prices: Prices,
}

/// The built-in rules.
#[cfg(test)]
static DEFAULT_RULES: std::sync::LazyLock<Rules> = std::sync::LazyLock::new(|| {
    black_eye_content::Assets::from_repository()
        .load_ron("brawl/rules.ron")
        .expect("the built-in rules parse")
});
