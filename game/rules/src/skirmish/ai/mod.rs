//! Skirmish AI. Controls either side using only that side's view.
//!
//! A unit's temperament samples one of the applicable plans. The plan becomes a goal for the
//! current position, and adjusts the weights used to score whole turns. The best turn is then
//! executed action by action, and replanned if a random outcome changes unit positions.

mod ability_use;
mod config;
mod danger;
mod decision;
mod evaluator;
mod goal;
mod lookahead;
mod noise;
mod search;
mod situation;
mod target_evaluation;

use std::collections::BTreeMap;

pub(super) use config::{AiConfig, Temperament};
pub use decision::{Decision, Plan, Reason};

use serde::{Deserialize, Serialize};

use self::config::AiLevelConfig;
use self::evaluator::ActionEvaluator;
use self::goal::Goal;
use self::noise::EvaluationNoise;
use self::search::TurnPlan;
use self::situation::Situation;
use super::{Action, Hex, UnitId, View};
use crate::rng::SeededRng;
use crate::turns::{AiLevel, View as _};

/// Keeps plans between calls, so one agent should make all decisions for its side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AiAgent {
    #[serde(rename = "strength")]
    level: AiLevel,
    rng: SeededRng,
    /// Each unit's most recent plan.
    #[serde(rename = "plans")]
    last_plans: BTreeMap<UnitId, Plan>,
    #[serde(rename = "intent", deserialize_with = "crate::store::default_if_missing")]
    pending_turn: Option<PendingTurn>,
}

/// The remainder of the current turn, and the position for which it was planned.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct PendingTurn {
    #[serde(rename = "script")]
    turn_plan: TurnPlan,
    turn: (u32, UnitId),
    #[serde(rename = "others")]
    other_unit_hexes: Vec<Hex>,
}

impl AiAgent {
    pub fn new(ai_level: AiLevel, seed: u64) -> Self {
        // Inverts the seed so that this RNG does not repeat the sequence of a skirmish with the
        // same seed.
        Self {
            level: ai_level,
            rng: SeededRng::new(!seed),
            last_plans: BTreeMap::new(),
            pending_turn: None,
        }
    }

    pub fn level(&self) -> AiLevel {
        self.level
    }

    /// Never chooses `Undo`.
    ///
    /// # Panics
    ///
    /// Panics if it is not the turn of the view's side.
    pub fn choose_action(&mut self, view: &View) -> Decision {
        view.validate_turn().expect("it is this side's turn");
        let situation = Situation::new(view);
        let level_config = match self.level {
            AiLevel::Random => return self.choose_at_random(view),
            AiLevel::Easy => &situation.config.easy,
            AiLevel::Normal => &situation.config.normal,
            AiLevel::Hard => &situation.config.hard,
        };
        let turn = (view.state.round, view.state.turn);
        let other_unit_hexes: Vec<_> =
            situation.iter_allies().chain(situation.iter_enemies()).map(|it| it.hex).collect();
        let is_legal = |&action: &Action| view.validate_action(action).is_ok();
        let mut turn_plan =
            match self.pending_turn.take().filter(|pending_turn| pending_turn.turn == turn) {
                Some(it)
                    if it.other_unit_hexes == other_unit_hexes
                        && it.turn_plan.actions.first().is_some_and(is_legal) =>
                {
                    it.turn_plan
                }
                Some(stale) => {
                    let goal = situation
                        .create_goal(stale.turn_plan.plan)
                        .unwrap_or_else(|| situation.create_advance_goal());
                    self.find_best_turn_plans(situation, goal, level_config, 1).swap_remove(0)
                }
                None => self.plan_turn(situation, level_config),
            };
        let (action, plan, reasons) =
            (turn_plan.actions.remove(0), turn_plan.plan, turn_plan.reasons.clone());
        self.last_plans.insert(view.state.turn, plan);
        self.pending_turn = (action != Action::EndTurn).then_some(PendingTurn {
            turn_plan,
            turn,
            other_unit_hexes,
        });
        Decision { action, plan, reasons }
    }

    fn choose_at_random(&mut self, view: &View) -> Decision {
        let mut actions = view.list_legal_actions();
        actions.retain(|&action| action != Action::Undo);
        let action = *self.rng.choose(&actions).expect("a turn can always be ended");
        Decision { action, plan: Plan::Random, reasons: Vec::new() }
    }

    fn plan_turn(&mut self, situation: Situation, level_config: &AiLevelConfig) -> TurnPlan {
        let goals = situation.list_weighted_goals();
        let sampled_goal = self.sample_goal(situation, &goals);
        if level_config.rollout_count <= 1 {
            return self
                .find_best_turn_plans(situation, sampled_goal, level_config, 1)
                .swap_remove(0);
        }
        // The best turn of each other plan competes, with a penalty, against several turns of the
        // sampled plan.
        let other_goals =
            goals.into_iter().map(|(goal, _)| goal).filter(|it| it.plan != sampled_goal.plan);
        let mut turn_plans = Vec::new();
        for other_goal in other_goals.take(level_config.rollout_count / 2) {
            let best =
                self.find_best_turn_plans(situation, other_goal, level_config, 1).swap_remove(0);
            turn_plans.push(TurnPlan { score: -situation.config.plan_switch_penalty, ..best });
        }
        let sampled_plans = self.find_best_turn_plans(
            situation,
            sampled_goal,
            level_config,
            level_config.rollout_count - turn_plans.len(),
        );
        let best_score = sampled_plans[0].score;
        turn_plans.extend(
            sampled_plans
                .into_iter()
                .map(|turn_plan| TurnPlan { score: turn_plan.score - best_score, ..turn_plan }),
        );
        situation.select_by_lookahead(turn_plans, level_config)
    }

    /// Tends to keep the unit's previous plan, which prevents oscillation.
    fn sample_goal(&mut self, situation: Situation, goals: &[(Goal, f64)]) -> Goal {
        let last = self.last_plans.get(&situation.actor.id);
        let retained = goals.iter().find(|(goal, _)| Some(&goal.plan) == last);
        let retained =
            retained.filter(|_| self.rng.roll_percent(situation.config.plan_retention_chance));
        let sampled_goal =
            retained.or_else(|| self.rng.choose_weighted(goals, |&(_, weight)| weight));
        sampled_goal.expect("there is a goal").0.clone()
    }

    fn find_best_turn_plans(
        &mut self,
        situation: Situation,
        goal: Goal,
        level_config: &AiLevelConfig,
        count: usize,
    ) -> Vec<TurnPlan> {
        let noise = EvaluationNoise::sample(situation.view, level_config.noise, &mut self.rng);
        ActionEvaluator::new(situation, goal, level_config, noise).find_best_turn_plans(count)
    }
}
