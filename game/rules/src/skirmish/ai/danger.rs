//! Estimates the damage that enemies could deal in their next turns. For speed, it uses
//! straight-line distance and assumes that enemies attack from their current tiles.

use super::config::Role;
use super::situation::Situation;
use crate::skirmish::{Ability, Hex, Unit, View};

pub(super) struct DangerEstimator<'a> {
    view: &'a View,
    enemies: Vec<EnemyThreat<'a>>,
}

struct EnemyThreat<'a> {
    unit: &'a Unit,
    /// Maximum distance from which a fighter can move in and strike. 0 for other roles.
    melee_reach: usize,
    /// Indexed by distance, up to the maximum reach: the strongest attack, and its damage if every
    /// use hits.
    attacks_by_distance: Vec<Option<(&'a Ability, u32)>>,
}

/// The danger to a unit on one hex.
#[derive(Clone, Copy, Default)]
pub(super) struct Exposure {
    /// Damage if every attack hits.
    pub(super) max_damage: f32,
    pub(super) expected_damage: f32,
    /// Number of enemy fighters that could strike the unit.
    pub(super) melee_attacker_count: f32,
    /// Mean evasion from cover against the enemies that could shoot at the unit, in `0.0..=1.0`.
    pub(super) cover: f32,
}

impl<'a> DangerEstimator<'a> {
    pub(super) fn new(situation: Situation<'a>) -> Self {
        let view = situation.view;
        let enemies = situation.iter_enemies().map(|unit| EnemyThreat {
            unit,
            melee_reach: match situation.has_role(unit, Role::Fighter) {
                true => view.state.compute_next_turn_stats(unit).movement as usize + 1,
                false => 0,
            },
            attacks_by_distance: list_attacks_by_distance(view, unit),
        });
        Self { view, enemies: enemies.collect() }
    }

    pub(super) fn estimate_exposure(&self, unit: &Unit, hex: Hex) -> Exposure {
        let rules = self.view.database.rules();
        let (mut exposure, mut shooter_count) = (Exposure::default(), 0.0_f32);
        for enemy in &self.enemies {
            let distance = enemy.unit.hex.distance(hex) as usize;
            let Some(&Some((ability, damage))) = enemy.attacks_by_distance.get(distance) else {
                continue;
            };
            let hit_inputs =
                self.view.get_hit_chance_inputs(ability, enemy.unit, enemy.unit.hex, unit, hex);
            exposure.max_damage += damage as f32;
            exposure.expected_damage += (damage * hit_inputs.compute_chance(rules)) as f32 / 100.0;
            exposure.melee_attacker_count += f32::from(distance <= enemy.melee_reach);
            shooter_count += f32::from(hit_inputs.ranged);
            exposure.cover += hit_inputs.cover.map_or(0, |tile| rules.terrain(tile).cover) as f32;
        }
        exposure.cover /= 100.0 * shooter_count.max(1.0);
        exposure
    }
}

/// Returns the maximum damage that `unit` deals to one target in a turn, without moving or missing.
pub(super) fn compute_max_turn_damage(view: &View, unit: &Unit) -> f32 {
    let damages =
        view.iter_attacks(unit).map(|it| compute_total_damage(it, unit.stats.action_points));
    damages.max().unwrap_or(0) as f32
}

fn list_attacks_by_distance<'a>(view: &'a View, unit: &Unit) -> Vec<Option<(&'a Ability, u32)>> {
    let (stats, walk) =
        (view.state.compute_next_turn_stats(unit), &view.database[view.database.walk_ability()]);
    let mut best_attack: Vec<Option<(&Ability, u32)>> = Vec::new();
    for ability in view.iter_attacks(unit) {
        let range = if ability.area.is_directed() { ability.area.size() } else { ability.range };
        let spare_points = stats.action_points.saturating_sub(ability.cost);
        let max_distance = range + view.compute_move_points(spare_points, stats.movement);
        best_attack.resize(best_attack.len().max(max_distance as usize + 1), None);
        for (distance, best_attack) in (0..=max_distance).zip(&mut best_attack) {
            let steps = distance.abs_diff(distance.min(range).max(ability.min_range()));
            let movement_cost = steps.div_ceil(stats.movement.max(1)) * walk.cost;
            let damage =
                compute_total_damage(ability, stats.action_points.saturating_sub(movement_cost));
            if damage > best_attack.map_or(0, |(_, max_damage)| max_damage) {
                *best_attack = Some((ability, damage));
            }
        }
    }
    best_attack
}

fn compute_total_damage(ability: &Ability, action_points: u32) -> u32 {
    action_points / ability.cost * ability.compute_health_change().min(0).unsigned_abs()
}
