//! Finds the best targets for an ability used from a hex that the actor may still have to move to.

use super::Reason;
use super::evaluator::ActionEvaluator;
use crate::skirmish::{AbilityId, Area, BaseAbility, Hex, Setup, Target, TargetHexes, Unit};

#[derive(Clone, Copy, Debug)]
pub(super) struct AbilityUse {
    pub(super) ability: AbilityId,
    pub(super) targets: TargetHexes,
    pub(super) score: f32,
    /// The actor's hex after the ability.
    pub(super) end_hex: Hex,
}

impl ActionEvaluator<'_> {
    /// Returns `None` if no target has a positive score.
    pub(super) fn find_best_use(&self, id: AbilityId, from: Hex) -> Option<AbilityUse> {
        let ability = &self.situation.view.database[id];
        let mut uses = self.list_beneficial_uses(id, from);
        uses.sort_by(|a, b| b.score.total_cmp(&a.score));
        let (&(mut best), rest) = uses.split_first()?;
        for next in rest.iter().take(ability.area.max_targets() - 1) {
            best.targets = best.targets.with_hex(next.targets.first())?;
            best.score += next.score;
        }
        best.score += self.weights.weighted_sum(self.evaluate_use_cost(&best));
        (best.score > 0.0).then_some(best)
    }

    /// Lists each legal target hex with a positive score as a separate use.
    fn list_beneficial_uses(&self, id: AbilityId, from: Hex) -> Vec<AbilityUse> {
        let (view, actor) = (self.situation.view, self.situation.actor);
        let ability = &view.database[id];
        // A unit's score depends on the target hex only if the ability moves the actor, so it is
        // cached otherwise.
        let mut score_cache = [None; 2 * *Setup::UNIT_COUNT_RANGE.end()];
        let mut uses = Vec::new();
        for target_hex in self.list_candidate_targets(id, from) {
            if view.validate_target(actor, from, ability, target_hex).is_err() {
                continue;
            }
            let rush = ability
                .has_rush()
                .then(|| view.iter_rush_path(actor, from, ability, target_hex).last());
            let end_hex = rush.flatten().flatten().unwrap_or(from);
            let mut score = 0.0;
            for unit in view.iter_affected_units(end_hex, ability, target_hex) {
                let compute_score =
                    || self.weights.weighted_sum(self.evaluate_shot(id, end_hex, unit));
                score += if end_hex == from {
                    *score_cache[unit.id.0].get_or_insert_with(compute_score)
                } else {
                    compute_score()
                };
            }
            if ability.base == BaseAbility::Move {
                // A movement ability scores by its destination, which the turn's score counts
                // again.
                score += self.weights.weighted_sum(self.evaluate_position(end_hex))
                    - self.weights.weighted_sum(self.evaluate_position(from));
            }
            if score > 0.0 {
                uses.push(AbilityUse {
                    ability: id,
                    targets: TargetHexes::single(target_hex),
                    score,
                    end_hex,
                });
            }
        }
        uses
    }

    /// Lists hexes on and around the ability's intended targets. May include illegal ones.
    fn list_candidate_targets(&self, id: AbilityId, from: Hex) -> Vec<Hex> {
        let (view, actor) = (self.situation.view, self.situation.actor);
        let ability = &view.database[id];
        if ability.base == BaseAbility::Move {
            return from.iter_within(ability.range).collect();
        }
        let (spread, max_distance) = match ability.area {
            Area::Hex { .. } => (0, ability.range),
            Area::Circle { size } => (size, ability.range + size),
            Area::Ray { size } | Area::Cone { size } | Area::Arc { size } => (1, size),
        };
        let side = if ability.is_attack() { actor.side.opposite() } else { actor.side };
        let hex_of = |unit: &Unit| if unit.id == actor.id { from } else { unit.hex };
        let unit_hexes = view
            .state
            .iter_squad(side)
            .map(hex_of)
            .filter(|hex| hex.distance(from) <= max_distance);
        if ability.target != Target::Tile {
            return unit_hexes.collect();
        }
        let mut candidates = Vec::new();
        for unit_hex in unit_hexes {
            // A unit beyond the ability's range may still be inside an area directed towards it.
            let excess_distance = unit_hex.distance(from).saturating_sub(ability.range) as usize;
            let in_range_step = unit_hex.line_to(from).nth(excess_distance.wrapping_sub(1));
            let unit_hex = in_range_step
                .filter(|_| ability.area.is_directed())
                .map_or(unit_hex, |[hex, _]| hex);
            candidates.extend(unit_hex.iter_within(spread));
        }
        candidates
    }

    /// Returns the score terms for `target` and its bystanders, weighted by the chance of a stray
    /// shot.
    fn evaluate_shot<'s>(
        &'s self,
        id: AbilityId,
        from: Hex,
        target: &'s Unit,
    ) -> impl Iterator<Item = (Reason, f32)> {
        let view = self.situation.view;
        let stray_probability = view.database.rules().stray_chance as f32 / 100.0;
        let bystanders = || view.iter_bystanders(&view.database[id], target);
        let direct_probability = 1.0 - stray_probability * bystanders().count() as f32;
        let probabilities = bystanders()
            .map(move |unit| (unit, stray_probability))
            .chain([(target, direct_probability)]);
        probabilities.flat_map(move |(unit, probability)| {
            self.evaluate_target(id, from, unit)
                .map(|(reason, value)| (reason, value * probability))
        })
    }

    /// Returns the terms that make up the score of `ability_use`.
    pub(super) fn evaluate_use_terms(
        &self,
        ability_use: &AbilityUse,
    ) -> impl Iterator<Item = (Reason, f32)> {
        let shots = self
            .iter_affected_units(ability_use)
            .flat_map(|unit| self.evaluate_shot(ability_use.ability, ability_use.end_hex, unit));
        shots.chain(self.evaluate_use_cost(ability_use))
    }

    pub(super) fn iter_affected_units(
        &self,
        ability_use: &AbilityUse,
    ) -> impl Iterator<Item = &Unit> {
        let view = self.situation.view;
        let ability = &view.database[ability_use.ability];
        ability_use.targets.hexes().iter().flat_map(move |&target_hex| {
            view.iter_affected_units(ability_use.end_hex, ability, target_hex)
        })
    }
}
