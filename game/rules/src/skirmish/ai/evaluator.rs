//! Scores turns for one goal, in points of health. This file scores the hex on which a turn ends.

use super::Reason;
use super::config::{AiLevelConfig, Weights};
use super::danger::{DangerEstimator, Exposure};
use super::goal::{Goal, MovementRule};
use super::noise::EvaluationNoise;
use super::situation::Situation;
use crate::skirmish::grid::Grid;
use crate::skirmish::{BaseAbility, Hex, Tile, Unit};

pub(super) struct ActionEvaluator<'a> {
    pub(super) situation: Situation<'a>,
    pub(super) goal: Goal,
    pub(super) weights: Weights,
    pub(super) noise: EvaluationNoise,
    pub(super) danger: DangerEstimator<'a>,
    /// Exposure of each unit of the actor's side at its current hex.
    pub(super) exposures: Vec<Exposure>,
    /// Path costs in movement points, ignoring units.
    flag_costs: &'a Grid<u32>,
    anchor_costs: Option<Grid<u32>>,
    /// Range of the actor's longest-range ability for allies.
    support_range: u32,
    /// Value to the squad of the actor standing at the flag.
    flag_value: f32,
}

impl<'a> ActionEvaluator<'a> {
    pub(super) fn new(
        situation: Situation<'a>,
        goal: Goal,
        level_config: &AiLevelConfig,
        noise: EvaluationNoise,
    ) -> Self {
        let Situation { view, actor, config: ai_config } = situation;
        let plan_weights = ai_config.plans.get(&goal.plan).copied().unwrap_or_default();
        let danger = DangerEstimator::new(situation);
        let exposure = |unit: &Unit| match unit.is_alive() && unit.side == actor.side {
            true => danger.estimate_exposure(unit, unit.hex),
            false => Exposure::default(),
        };
        // Ranged goals use straight-line distance, because shots pass over obstacles.
        let uses_path_cost = *goal.distance_range.end() <= 1 && goal.anchor != Hex::FLAG;
        let closest_to_winning = situation.compute_points_needed().into_iter().min().unwrap_or(1);
        Self {
            situation,
            weights: ai_config.weights
                * situation.temperament(actor).weights
                * plan_weights
                * level_config.weights,
            exposures: view.state.units.iter().map(exposure).collect(),
            danger,
            noise,
            flag_costs: view.state.map.costs_from_flag(),
            anchor_costs: uses_path_cost
                .then(|| view.state.map.compute_path_costs(view.database.rules(), goal.anchor)),
            support_range: situation
                .compute_max_range(|ability| ability.base == BaseAbility::Defend),
            flag_value: match situation.is_ally_at_flag() {
                true => 0.0,
                false => ai_config.flag_point / closest_to_winning as f32,
            },
            goal,
        }
    }

    /// Returns the score terms for ending the turn on `hex`.
    pub(super) fn evaluate_position(&self, hex: Hex) -> [(Reason, f32); 7] {
        let Situation { view, actor, config: ai_config } = self.situation;
        let exposure = self.danger.estimate_exposure(actor, hex);
        let risk =
            exposure.expected_damage + self.evaluate_lethality(exposure.expected_damage, actor);
        let is_low = view.state.map.tile_at(hex) == Tile::Low;
        let is_in_support_range = |ally: &&Unit| ally.hex.distance(hex) <= self.support_range;
        let flag_value = if hex.is_at_flag() { self.flag_value } else { 0.0 };
        // Relative to the actor's current hex, so that each term is the turn's gain or loss.
        let progress = |distance_to: &dyn Fn(Hex) -> u32| {
            distance_to(actor.hex) as f32 - distance_to(hex) as f32
        };
        [
            (Reason::Danger, -risk),
            (Reason::MeleeReach, -exposure.melee_attacker_count),
            (Reason::Cover, exposure.cover),
            (Reason::LowGround, f32::from(is_low && exposure.max_damage > 0.0)),
            (
                Reason::Flag,
                flag_value
                    + ai_config.flag_proximity_weight
                        * progress(&|hex| self.compute_flag_distance(hex)),
            ),
            (Reason::Position, progress(&|hex| self.compute_goal_distance(hex))),
            (
                Reason::AllyProximity,
                self.situation.iter_allies().filter(is_in_support_range).count() as f32,
            ),
        ]
    }

    fn compute_flag_distance(&self, hex: Hex) -> u32 {
        if hex.is_at_flag() { 0 } else { self.flag_costs[hex] - 1 }
    }

    fn compute_goal_distance(&self, hex: Hex) -> u32 {
        let Goal { anchor, ref distance_range, movement_rule, .. } = self.goal;
        let distance = hex.distance(anchor);
        let excess_distance = match &self.anchor_costs {
            _ if distance <= *distance_range.end() => 0,
            Some(costs) => costs[hex] - distance_range.end(),
            None if anchor == Hex::FLAG => self.flag_costs[hex] - distance_range.end(),
            None => distance - distance_range.end(),
        };
        let stays_in_place =
            movement_rule == MovementRule::Leave && hex == self.situation.actor.hex;
        excess_distance
            + distance_range.start().saturating_sub(distance)
            + 2 * u32::from(stays_in_place)
    }

    /// Returns the value of a life for lethal `damage`, and proportionally up to half of it
    /// otherwise.
    pub(super) fn evaluate_lethality(&self, damage: f32, unit: &Unit) -> f32 {
        let fraction = damage / unit.health as f32;
        self.situation.config.life_value * if fraction >= 1.0 { 1.0 } else { fraction / 2.0 }
    }
}
