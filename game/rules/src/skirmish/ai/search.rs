//! Searches for the best complete turns for one goal: move, use abilities, then move with the
//! remaining points.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ability_use::AbilityUse;
use super::evaluator::ActionEvaluator;
use super::goal::MovementRule;
use super::situation::Situation;
use super::{Plan, Reason};
use crate::skirmish::grid::Grid;
use crate::skirmish::{Action, BaseAbility, Hex};

const MAX_REASONS: usize = 4;
/// In points of health. Smaller terms are not reported.
const MIN_REASON_SCORE: f32 = 0.05;

/// The remaining actions of a turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct TurnPlan {
    pub(super) plan: Plan,
    /// Ends with `EndTurn`.
    pub(super) actions: Vec<Action>,
    /// Used only during planning.
    #[serde(skip)]
    pub(super) score: f32,
    pub(super) reasons: Vec<(Reason, f32)>,
}

/// A turn up to and including its last ability use.
struct PartialTurnPlan {
    use_hex: Hex,
    uses: Vec<AbilityUse>,
    score: f32,
    /// Movement points that remain or can still be bought.
    move_points: u32,
}

impl ActionEvaluator<'_> {
    /// Returns 1 to `count` turns that end on different hexes, best first.
    pub(super) fn find_best_turn_plans(&self, count: usize) -> Vec<TurnPlan> {
        let (view, actor) = (self.situation.view, self.situation.actor);
        let stays = self.goal.movement_rule == MovementRule::Stay;
        let steps: Vec<_> = view.iter_steps().take(if stays { 1 } else { usize::MAX }).collect();
        let mut score_cache = Grid::filled(view.state.map.rings(), None);
        let mut position_score = |hex| {
            *score_cache[hex]
                .get_or_insert_with(|| self.weights.weighted_sum(self.evaluate_position(hex)))
        };
        let step_cost = self.situation.config.step_cost;

        let mut turns = Vec::new();
        let mut best_position_score = f32::MIN;
        for step in &steps {
            best_position_score = best_position_score.max(position_score(step.to));
            turns.push((position_score(step.to) - step_cost * step.cost as f32, None, step.to));
        }
        keep_best(&mut turns, count);

        let partial_plans = self.list_partial_plans(steps.iter().map(|step| (step.to, step.cost)));
        for partial_plan in &partial_plans {
            let from = partial_plan
                .uses
                .last()
                .map_or(partial_plan.use_hex, |ability_use| ability_use.end_hex);
            let threshold = turns.get(count - 1).map_or(f32::MIN, |&(score, ..)| score);
            if partial_plan.score + best_position_score.max(position_score(from)) > threshold {
                let next_steps = view.iter_steps_from(actor, from, partial_plan.move_points);
                turns.extend(next_steps.map(|step| {
                    let score =
                        partial_plan.score + position_score(step.to) - step_cost * step.cost as f32;
                    (score, Some(partial_plan), step.to)
                }));
                keep_best(&mut turns, count);
            }
        }
        turns
            .into_iter()
            .map(|(score, partial_plan, end)| self.build_turn_plan(score, partial_plan, end))
            .collect()
    }

    /// `use_hexes` pairs each hex with its cost in movement points. The result is sorted best
    /// first.
    fn list_partial_plans(
        &self,
        use_hexes: impl Iterator<Item = (Hex, u32)>,
    ) -> Vec<PartialTurnPlan> {
        let (view, actor) = (self.situation.view, self.situation.actor);
        let ready: Vec<_> = view.iter_usable_abilities().collect();
        let mut partial_plans = Vec::new();
        for (use_hex, cost) in use_hexes {
            let budget = actor.action_points - view.compute_move_cost(cost).0;
            let affordable = ready.iter().filter(|&&id| view.database[id].cost <= budget);
            let choices: Vec<_> =
                affordable.filter_map(|&id| self.find_best_use(id, use_hex)).collect();
            for &first in &choices {
                let (mut uses, mut points_left, mut next) = (Vec::new(), budget, Some(first));
                while let Some(ability_use) = next {
                    points_left -= view.database[ability_use.ability].cost;
                    uses.push(ability_use);
                    partial_plans.push(self.create_partial_plan(
                        use_hex,
                        cost,
                        uses.clone(),
                        points_left,
                    ));
                    next = self
                        .find_follow_up(&choices, &uses, points_left)
                        .filter(|_| ability_use.end_hex == use_hex);
                }
            }
        }
        partial_plans.sort_by(|a, b| b.score.total_cmp(&a.score));
        partial_plans
    }

    fn create_partial_plan(
        &self,
        use_hex: Hex,
        cost: u32,
        uses: Vec<AbilityUse>,
        action_points: u32,
    ) -> PartialTurnPlan {
        let Situation { view, actor, config: ai_config } = self.situation;
        // A movement ability's score is that of its destination, which is counted at the turn's
        // end.
        let scored_uses = uses
            .iter()
            .filter(|ability_use| view.database[ability_use.ability].base != BaseAbility::Move);
        let score = scored_uses.map(|ability_use| ability_use.score).sum::<f32>()
            - ai_config.step_cost * cost as f32;
        // A self-only ability was scored for the current hex, so the unit must not move afterwards.
        let stays = self.goal.movement_rule == MovementRule::Stay
            || uses.iter().any(|ability_use| view.database[ability_use.ability].range == 0);
        let extra_move_points =
            view.compute_move_points(action_points, actor.current_stats().movement);
        let move_points =
            if stays { 0 } else { view.compute_move_cost(cost).1 + extra_move_points };
        PartialTurnPlan { use_hex, uses, score, move_points }
    }

    /// Returns the best of `choices` to follow `previous_uses`.
    fn find_follow_up(
        &self,
        choices: &[AbilityUse],
        previous_uses: &[AbilityUse],
        action_points: u32,
    ) -> Option<AbilityUse> {
        let view = self.situation.view;
        let possible = choices.iter().filter_map(|choice| {
            let ability = &view.database[choice.ability];
            let use_count = previous_uses
                .iter()
                .filter(|ability_use| ability_use.ability == choice.ability)
                .count() as u32;
            let max_uses = if ability.is_attack() {
                view.state.get_uses_left(choice.ability)
            } else {
                Some(1)
            };
            let has_attacked = previous_uses
                .iter()
                .any(|ability_use| view.database[ability_use.ability].is_attack());
            let factor = if has_attacked && ability.is_attack() {
                self.situation.config.repeat_attack_factor
            } else {
                1.0
            };
            (ability.cost <= action_points && max_uses.is_none_or(|max_uses| use_count < max_uses))
                .then_some(AbilityUse { score: choice.score * factor, ..*choice })
        });
        possible.max_by(|a, b| a.score.total_cmp(&b.score))
    }

    fn build_turn_plan(
        &self,
        score: f32,
        partial_plan: Option<&PartialTurnPlan>,
        end: Hex,
    ) -> TurnPlan {
        let mut current_hex = self.situation.actor.hex;
        let (use_hex, uses) =
            partial_plan.map_or((current_hex, &[][..]), |it| (it.use_hex, &it.uses));
        let mut actions = Vec::new();
        actions.extend((use_hex != current_hex).then_some(Action::Move(use_hex)));
        actions.extend(
            uses.iter().map(|ability_use| Action::Use(ability_use.ability, ability_use.targets)),
        );
        current_hex = uses.last().map_or(use_hex, |ability_use| ability_use.end_hex);
        actions.extend((end != current_hex).then_some(Action::Move(end)));
        actions.push(Action::EndTurn);

        let mut sums = BTreeMap::new();
        for (reason, value) in uses
            .iter()
            .flat_map(|it| self.evaluate_use_terms(it))
            .chain(self.evaluate_position(end))
        {
            *sums.entry(reason).or_default() += self.weights.get(reason) * value;
        }
        TurnPlan { plan: self.goal.plan, actions, score, reasons: select_largest_terms(sums) }
    }
}

/// Keeps the best turn for each of the `count` best final hexes.
fn keep_best<T>(turns: &mut Vec<(f32, T, Hex)>, count: usize) {
    turns.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut ends = Vec::new();
    turns.retain(|&(.., end)| {
        let is_kept = ends.len() < count && !ends.contains(&end);
        ends.extend(is_kept.then_some(end));
        is_kept
    });
}

/// Returns the terms worth displaying, largest first.
pub(super) fn select_largest_terms(
    terms: impl IntoIterator<Item = (Reason, f32)>,
) -> Vec<(Reason, f32)> {
    let mut terms: Vec<_> =
        terms.into_iter().filter(|(_, it)| it.abs() >= MIN_REASON_SCORE).collect();
    terms.sort_by(|(_, a), (_, b)| b.abs().total_cmp(&a.abs()));
    terms.truncate(MAX_REASONS);
    terms
}
