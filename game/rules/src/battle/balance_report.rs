//! Measures balance by simulating battles between two AI agents.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Action, AiAgent, Battle, ContentDatabase, EncounterId, ItemId, Outcome, Party, Side,
    SkillEffect, SkillId, View,
};
use crate::rng::SeededRng;
use crate::turns::{AiLevel, TurnBasedRules, View as _};

/// A battle that exceeds this round count is scored as a draw.
const MAX_ROUNDS: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BalanceReport {
    pub total: OutcomeCounts,
    pub encounters: BTreeMap<EncounterId, OutcomeCounts>,
    /// Excludes sides controlled by the `Random` AI level.
    pub abilities: BTreeMap<(Side, Ability), UsageCounts>,
    /// Number of actions in each category, by side.
    pub categories: BTreeMap<(Side, ActionCategory), u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OutcomeCounts {
    pub games: u32,
    pub wins: u32,
    pub losses: u32,
    /// Escapes, and battles that exceeded `MAX_ROUNDS`.
    pub draws: u32,
    rounds: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ability {
    Skill(SkillId),
    Item(ItemId),
}

/// Number of decisions in which an ability was legal, and in which it was chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UsageCounts {
    pub offered: u32,
    pub chosen: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum ActionCategory {
    Weapon,
    Strike,
    Mend,
    Boost,
    Hinder,
    Fervour,
    Guard,
    Swap,
    Escape,
    TeamAttack,
    Decline,
}

impl BalanceReport {
    /// Cycles through the encounters, each time with a new party of the intended level.
    pub fn run(
        database: &ContentDatabase,
        games: u32,
        seed: u64,
        party: AiLevel,
        enemy: AiLevel,
    ) -> Self {
        let matchups: Vec<_> =
            database.encounters().map(|(id, _)| (id, Party::for_encounter(database, id))).collect();
        let mut rng = SeededRng::new(seed);
        let mut agents =
            [party, enemy].map(|ai_level| (AiAgent::new(ai_level, rng.next_seed()), ai_level));
        let mut report = Self::default();
        for (_, (encounter, party)) in (0..games).zip(matchups.iter().cycle()) {
            let (mut battle, _) = Battle::new(database, party, *encounter, rng.next_seed());
            while battle.outcome().is_none() && battle.state.round <= MAX_ROUNDS {
                let view = battle.view(battle.side_to_act());
                let (agent, ai_level) = &mut agents[view.side as usize];
                let action = agent.choose_action(&view);
                if *ai_level != AiLevel::Random {
                    report.record_choice(&view, action);
                }
                battle.apply_action(action).expect("agents choose legal actions");
            }
            report.total.record_game(&battle);
            report.encounters.entry(*encounter).or_default().record_game(&battle);
        }
        report
    }

    fn record_choice(&mut self, view: &View, action: Action) {
        *self
            .categories
            .entry((view.side, ActionCategory::from_action(action, &view.database)))
            .or_default() += 1;
        for ability in view
            .list_legal_actions()
            .into_iter()
            .filter_map(Ability::from_action)
            .collect::<BTreeSet<_>>()
        {
            let usage = self.abilities.entry((view.side, ability)).or_default();
            usage.offered += 1;
            usage.chosen += u32::from(Ability::from_action(action) == Some(ability));
        }
    }
}

impl OutcomeCounts {
    fn record_game(&mut self, battle: &Battle) {
        self.games += 1;
        self.rounds += u64::from(battle.state.round);
        match battle.outcome() {
            Some(Outcome::Won) => self.wins += 1,
            Some(Outcome::Lost) => self.losses += 1,
            Some(Outcome::Fled) | None => self.draws += 1,
        }
    }

    pub fn mean_rounds(&self) -> f64 {
        self.rounds as f64 / f64::from(self.games.max(1))
    }

    pub fn win_percent(&self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.games.max(1))
    }
}

impl UsageCounts {
    pub fn percent(&self) -> f64 {
        100.0 * f64::from(self.chosen) / f64::from(self.offered.max(1))
    }
}

impl Ability {
    fn from_action(action: Action) -> Option<Self> {
        match action {
            Action::Skill(skill, _) => Some(Self::Skill(skill)),
            Action::Item(item, _) => Some(Self::Item(item)),
            _ => None,
        }
    }

    pub fn key(self, database: &ContentDatabase) -> &str {
        match self {
            Self::Skill(skill) => &database[skill].key,
            Self::Item(item) => &database[item].key,
        }
    }
}

impl ActionCategory {
    fn from_action(action: Action, database: &ContentDatabase) -> Self {
        let skill_effect = match action {
            Action::Skill(skill, _) => database[skill].effect,
            Action::Item(item, _) => database[item].effect,
            Action::Attack(_) => return Self::Weapon,
            Action::Guard => return Self::Guard,
            Action::SwapCrystal(_) => return Self::Swap,
            Action::Escape => return Self::Escape,
            Action::TeamAttack => return Self::TeamAttack,
            Action::Decline => return Self::Decline,
        };
        match skill_effect {
            SkillEffect::Damage { .. } => Self::Strike,
            SkillEffect::Effect(effect) if effect.is_negative() => Self::Hinder,
            SkillEffect::Effect(_) => Self::Boost,
            SkillEffect::GiveFervour { .. } | SkillEffect::TakeFervour { .. } => Self::Fervour,
            _ => Self::Mend,
        }
    }
}
