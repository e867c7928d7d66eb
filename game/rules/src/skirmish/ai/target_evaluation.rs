//! Scores an ability use for each unit that it affects.

use super::Reason;
use super::ability_use::AbilityUse;
use super::danger::compute_max_turn_damage;
use super::evaluator::ActionEvaluator;
use super::situation::Situation;
use crate::skirmish::{Ability, AbilityId, Effect, Hex, Parameter, Tile, Unit};

/// Duration beyond which an effect gains no more value, in rounds.
const HORIZON_ROUNDS: u32 = 3;
/// Minimum value of keeping a drink, in points of health.
const MIN_DRINK_VALUE: i32 = 4;

impl ActionEvaluator<'_> {
    /// Returns the score terms of `ability_use` that are independent of its effect on targets.
    pub(super) fn evaluate_use_cost(&self, ability_use: &AbilityUse) -> [(Reason, f32); 2] {
        let Situation { view, actor, .. } = self.situation;
        let ability = &view.database[ability_use.ability];
        let is_high = view.state.map.tile_at(ability_use.end_hex) == Tile::High;
        // The more enemies a charge hits, the less likely a better opportunity is.
        let enemy_count = self
            .iter_affected_units(ability_use)
            .filter(|unit| unit.side != actor.side)
            .count()
            .max(1);
        let charge_value = ability.compute_health_change().abs().max(if ability.drink {
            MIN_DRINK_VALUE
        } else {
            1
        });
        let spent = if ability.drink || ability.charges.is_some() { charge_value } else { 0 };
        [
            (Reason::HighGround, f32::from(is_high && ability.is_attack())),
            (Reason::ChargeCost, -spent as f32 / enemy_count as f32),
        ]
    }

    /// Returns the score terms for using ability `id` on `unit` from hex `from`.
    pub(super) fn evaluate_target(
        &self,
        id: AbilityId,
        from: Hex,
        unit: &Unit,
    ) -> [(Reason, f32); 9] {
        let Situation { view, actor, config: ai_config } = self.situation;
        let ability = &view.database[id];
        let target_hex = if unit.id == actor.id { from } else { unit.hex };
        let chance = match ability.is_attack() {
            true => view
                .get_hit_chance_inputs(ability, actor, from, unit, target_hex)
                .compute_chance(view.database.rules()),
            false => 100,
        };
        let factor = self.noise.get_factor(id, unit.id) * chance as f32 / 100.0;
        let [ally_factor, enemy_factor] =
            if unit.side == actor.side { [factor, 0.0] } else { [0.0, factor] };
        let target_factor = if self.goal.target_enemy == Some(unit.id) { factor } else { 0.0 };

        let health = unit.compute_health_after(ability.compute_health_change());
        let gain = health as f32 - unit.health as f32;
        let (damage, healing) = ((-gain).max(0.0), gain.max(0.0));
        let (lethality, benefit) = (
            self.evaluate_lethality(damage, unit),
            self.evaluate_lasting_effects(id, unit, target_hex),
        );
        let kill_factor = if health == 0 { ai_config.friendly_kill_factor } else { 1.0 };
        let urgency = 2.0 - unit.health as f32 / unit.stats.health as f32;
        // Pushing the goal's target away stops pinning it.
        let is_pinned = *self.goal.distance_range.end() == 1 && health > 0;
        let push_distance = if is_pinned {
            view.iter_push_path(from, target_hex, ability.get_push_distance()).count()
        } else {
            0
        };
        [
            (Reason::FriendlyFire, ally_factor * -(damage + kill_factor * lethality)),
            (Reason::Healing, ally_factor * healing * urgency),
            (Reason::Boost, ally_factor * benefit),
            (Reason::Damage, enemy_factor * -gain),
            (Reason::Kill, enemy_factor * lethality),
            (Reason::Hindrance, enemy_factor * -benefit),
            (Reason::Flag, enemy_factor * self.evaluate_flag_clearing(ability, from, unit)),
            (Reason::TargetDamage, target_factor * damage),
            (Reason::Position, target_factor * -(push_distance as f32)),
        ]
    }

    /// Scores killing the enemy's only unit at the flag, or pushing it off too late in the round
    /// for it to return.
    fn evaluate_flag_clearing(&self, ability: &Ability, from: Hex, unit: &Unit) -> f32 {
        let Situation { view, config: ai_config, .. } = self.situation;
        let mut holders = self.situation.iter_enemies().filter(|enemy| enemy.hex.is_at_flag());
        if !unit.hex.is_at_flag() || holders.nth(1).is_some() {
            return 0.0;
        }
        let is_pushed_off = view
            .iter_push_path(from, unit.hex, ability.get_push_distance())
            .any(|hex| !hex.is_at_flag())
            && view.state.get_next_turn_round(unit.id) > view.state.round;
        let is_removed =
            is_pushed_off || unit.compute_health_after(ability.compute_health_change()) == 0;
        if is_removed {
            ai_config.flag_point / self.situation.compute_points_needed()[0] as f32
        } else {
            0.0
        }
    }

    /// Returns the value of an ability's lasting effects to `unit`.
    fn evaluate_lasting_effects(&self, id: AbilityId, unit: &Unit, target_hex: Hex) -> f32 {
        let view = self.situation.view;
        let existing = unit.effects.iter().filter(|effect| effect.ability == id);
        let existing =
            existing.map(|effect| view.state.compute_rounds_left(effect)).max().unwrap_or(0);
        let scores = view.database[id].effects.iter().map(|effect| match *effect {
            Effect::Change { parameter: Parameter::Health, rounds: None, .. } => 0.0,
            Effect::Change { parameter, by: amount, rounds } => {
                let rounds =
                    rounds.unwrap_or(HORIZON_ROUNDS).saturating_sub(existing).min(HORIZON_ROUNDS);
                amount as f32
                    * rounds as f32
                    * self.evaluate_parameter_point(parameter, unit, target_hex)
            }
            Effect::Push { .. } | Effect::Rush => 0.0,
        });
        scores.sum()
    }

    /// Returns the value of one point of `parameter` for one round.
    fn evaluate_parameter_point(&self, parameter: Parameter, unit: &Unit, target_hex: Hex) -> f32 {
        let Situation { view, actor, config: ai_config } = self.situation;
        let incoming_damage = || match unit.side == actor.side {
            true if target_hex == unit.hex => self.exposures[unit.id.0].max_damage,
            true => self.danger.estimate_exposure(unit, target_hex).max_damage,
            false => compute_max_turn_damage(view, actor),
        };
        match parameter {
            Parameter::Health => 1.0,
            Parameter::ActionPoints => {
                compute_max_turn_damage(view, unit) / unit.stats.action_points.max(1) as f32
            }
            Parameter::Movement => ai_config.movement_point,
            // A unit outside enemy reach most likely has no target in its own reach.
            Parameter::Accuracy => {
                f32::from(incoming_damage() > 0.0) * compute_max_turn_damage(view, unit) / 100.0
            }
            Parameter::Evasion => incoming_damage() / 100.0,
        }
    }
}
