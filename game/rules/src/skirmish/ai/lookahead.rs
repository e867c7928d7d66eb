//! Lookahead: simulates a turn and every unit's response with the real rules, using expected values
//! instead of the RNG.

use super::Reason;
use super::config::AiLevelConfig;
use super::evaluator::ActionEvaluator;
use super::noise::EvaluationNoise;
use super::search::{TurnPlan, select_largest_terms};
use super::situation::Situation;
use crate::skirmish::fight::RollMode;
use crate::skirmish::{Action, PublicState, Side, Skirmish};
use crate::turns::TurnBasedRules;

/// In points of health. Exceeds the score of any position short of victory.
const VICTORY_SCORE: f32 = 200.0;

impl Situation<'_> {
    /// Returns the plan with the highest sum of its own score and its rollout score. `turn_plans`
    /// must not be empty.
    pub(super) fn select_by_lookahead(
        self,
        turn_plans: Vec<TurnPlan>,
        level_config: &AiLevelConfig,
    ) -> TurnPlan {
        let weight = self.config.weights.get(Reason::Lookahead);
        let rollout_scores: Vec<_> =
            turn_plans.iter().map(|it| weight * self.evaluate_rollout(it, level_config)).collect();
        let mean = rollout_scores.iter().sum::<f32>() / rollout_scores.len() as f32;
        let scored_plans = turn_plans.into_iter().zip(rollout_scores);
        let (mut best, rollout_score) = scored_plans
            .max_by(|(a, after_a), (b, after_b)| {
                (a.score + after_a).total_cmp(&(b.score + after_b))
            })
            .expect("there is at least one turn plan");
        best.reasons = select_largest_terms(
            best.reasons.into_iter().chain([(Reason::Lookahead, rollout_score - mean)]),
        );
        best
    }

    /// Scores the position for the actor's side one round after `turn_plan`.
    fn evaluate_rollout(self, turn_plan: &TurnPlan, level_config: &AiLevelConfig) -> f32 {
        let (state, database) = (&self.view.state, &self.view.database);
        let mut skirmish = Skirmish::from_state(database, state.clone(), RollMode::Average);
        let horizon = (state.round + 1, state.find_turn_index(state.turn));
        apply_actions(&mut skirmish, &turn_plan.actions);
        while let current = skirmish.state()
            && current.outcome.is_none()
            && (current.round, current.find_turn_index(current.turn)) < horizon
        {
            let response = predict_turn(Situation::new(skirmish.current_view()), level_config);
            apply_actions(&mut skirmish, &response.actions);
        }
        let side = self.actor.side;
        self.evaluate_side(skirmish.state(), side)
            - self.evaluate_side(skirmish.state(), side.opposite())
    }

    fn evaluate_side(self, state: &PublicState, side: Side) -> f32 {
        let squad_score: f32 =
            state.iter_squad(side).map(|unit| self.config.life_value + unit.health as f32).sum();
        let points_to_win = self.view.database.rules().points_to_win;
        // Each flag point scores more than the previous one.
        let points = (0..state.flag_points[side as usize].min(points_to_win))
            .map(|point| (points_to_win - point) as f32);
        let flag_score: f32 = points.map(|needed| self.config.flag_point / needed).sum();
        let has_won = state.outcome.is_some_and(|outcome| outcome.winner == Some(side));
        squad_score + flag_score + if has_won { VICTORY_SCORE } else { 0.0 }
    }
}

/// Predicts a unit's turn from the plan that its temperament weights highest.
fn predict_turn(situation: Situation, level_config: &AiLevelConfig) -> TurnPlan {
    let goals = situation.list_weighted_goals().into_iter();
    let (goal, _) = goals.max_by(|(_, a), (_, b)| a.total_cmp(b)).expect("there is a goal");
    ActionEvaluator::new(situation, goal, level_config, EvaluationNoise::default())
        .find_best_turn_plans(1)
        .swap_remove(0)
}

/// Skips actions that have become illegal, such as a second attack on a dead unit.
fn apply_actions(skirmish: &mut Skirmish, actions: &[Action]) {
    let unit_id = skirmish.state().turn;
    for &action in actions {
        if skirmish.state().turn == unit_id {
            skirmish.apply_action(action).ok();
        }
    }
}
