//! AI for the hero. It knows the view and each enemy type's patterns, and infers an enemy's
//! position in its pattern from the stances seen so far.

mod defence;
mod exploration;
mod loadout;
mod planner;

use std::collections::VecDeque;

use black_eye_content::Validator;
use serde::{Deserialize, Serialize};

use super::{Action, ContentDatabase, EnemyId, GearChange, Hero, Matchup, Run, RunAction, View};
use crate::rng::SeededRng;
use crate::turns::{AiLevel, TurnBasedRules, View as _};

pub(super) use loadout::equip_weapon;

/// `Easy` only matches colors. `Normal` and `Hard` plan attacks, at different search depths, and
/// choose gear.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AiAgent {
    #[serde(rename = "strength")]
    level: AiLevel,
    rng: SeededRng,
    /// Planned actions not yet taken: gear changes, then entering a room.
    #[serde(rename = "agenda", deserialize_with = "crate::store::default_if_missing")]
    queued_actions: VecDeque<RunAction>,
}

/// AI parameters. The fields are documented in `assets/duel/rules.ron`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AiConfig {
    #[serde(rename = "normal_foresight")]
    normal_search_depth: usize,
    #[serde(rename = "hard_foresight")]
    hard_search_depth: usize,
    typical_multiplier: f32,
    #[serde(rename = "held_status")]
    status_value: f32,
    #[serde(rename = "spent_super")]
    super_strike_cost: f32,
    #[serde(rename = "spent_item")]
    item_cost: f32,
    #[serde(rename = "blunted_round")]
    halved_damage_cost: f32,
    #[serde(rename = "rounds_to_spare")]
    safety_margin_rounds: f32,
    #[serde(rename = "worths", default)]
    exploration_weights: exploration::ExplorationWeights,
}

impl AiConfig {
    pub(super) fn validate(&self, validator: &mut Validator) {
        validator.check_range("normal_foresight", self.normal_search_depth, 1..=6);
        validator.check_range("hard_foresight", self.hard_search_depth, 1..=6);
        validator.check_range("typical_multiplier", self.typical_multiplier, 0.25..=8.0);
        validator.check_range("held_status", self.status_value, 0.0..=10.0);
        validator.check_range("spent_super", self.super_strike_cost, 0.0..=10.0);
        validator.check_range("spent_item", self.item_cost, 0.0..=10.0);
        validator.check_range("blunted_round", self.halved_damage_cost, 0.0..=10.0);
        validator.check_range("rounds_to_spare", self.safety_margin_rounds, 0.0..=10.0);
    }
}

impl AiAgent {
    pub fn new(ai_level: AiLevel, seed: u64) -> Self {
        // Inverts the seed so that this RNG does not repeat the sequence of a duel with the same
        // seed.
        Self { level: ai_level, rng: SeededRng::new(!seed), queued_actions: VecDeque::new() }
    }

    pub fn level(&self) -> AiLevel {
        self.level
    }

    /// Returns a stance change, if one is needed, before the round's main action.
    ///
    /// # Panics
    ///
    /// Panics if the duel is finished.
    pub fn choose_action(&mut self, view: &View) -> Action {
        if self.level == AiLevel::Random {
            return *self.rng.choose(&view.list_legal_actions()).expect("the duel is not over");
        }
        let stance = defence::find_best_stance(view);
        if stance != view.state.hero.stance {
            return Action::Stance(stance);
        }
        let offence = match self.get_search_depth(&view.database) {
            Some(rounds) => planner::find_best_action(view, rounds),
            None => find_color_match_attack(view),
        };
        defence::find_recovery_action(view, offence).unwrap_or(offence)
    }

    /// # Panics
    ///
    /// Panics if the run is finished.
    pub fn choose_run_action(&mut self, run: &Run) -> RunAction {
        if let Some(duel) = run.duel() {
            return RunAction::Duel(self.choose_action(&duel.view(())));
        }
        if self.level == AiLevel::Random {
            return *self.rng.choose(&run.list_progress_actions()).expect("the run is not over");
        }
        // Another controller may have acted since the queue was filled.
        if self.queued_actions.front().is_none_or(|&next| run.clone().apply_action(next).is_err()) {
            let next = exploration::choose_next_action(run);
            let changes = exploration::get_room_enemies(run, next)
                .map(|enemies| self.plan_gear_changes(run.database(), run.hero(), enemies));
            self.queued_actions =
                changes.into_iter().flatten().map(RunAction::Gear).chain([next]).collect();
        }
        self.queued_actions.pop_front().expect("the queue was just filled")
    }

    /// Returns the gear changes to make before fighting `enemies`.
    pub fn plan_gear_changes(
        &self,
        database: &ContentDatabase,
        hero: &Hero,
        enemies: &[EnemyId],
    ) -> Vec<GearChange> {
        let find_changes = |rounds| loadout::find_best_loadout(database, hero, enemies, rounds);
        self.get_search_depth(database).map(find_changes).unwrap_or_default()
    }

    /// Returns the search depth in rounds, or `None` for levels that do not plan.
    fn get_search_depth(&self, database: &ContentDatabase) -> Option<usize> {
        match self.level {
            AiLevel::Random | AiLevel::Easy => None,
            AiLevel::Normal => Some(database.rules().ai_config.normal_search_depth),
            AiLevel::Hard => Some(database.rules().ai_config.hard_search_depth),
        }
    }
}

/// Returns the best attack: prefers a color match, then the most enemies defeated, then the most
/// damage.
fn find_color_match_attack(view: &View) -> Action {
    let scored_actions = view.list_legal_actions().into_iter().filter_map(|action| {
        let forecast = view.forecast(&action).ok()?;
        let matches = forecast.iter_strikes().next()?.hit.matchup() == Matchup::Match;
        let defeat_count = forecast.iter_strikes().filter(|strike| strike.defeat.is_some()).count();
        Some((
            action,
            (matches, defeat_count, forecast.iter_strikes().map(|it| it.damage()).sum::<u32>()),
        ))
    });
    scored_actions.max_by_key(|&(_, score)| score).map_or(Action::Breather, |(action, _)| action)
}

/// Returns the first option with the lowest cost.
fn find_min_cost<T>(options: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    options.into_iter().min_by(|(_, a), (_, b)| a.total_cmp(b))
}
