//! A unit's threat range for its next turn, assuming that no other unit moves first.

use std::collections::BTreeSet;

use super::View;
use crate::skirmish::{Ability, Hex, Unit, UnitId};

/// Both lists are sorted, and hold only passable hexes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Threat {
    /// Hexes that the unit could move to.
    pub reach: Vec<Hex>,
    /// Hexes that the unit could attack, after moving while keeping enough action points.
    pub attack: Vec<Hex>,
}

impl View {
    pub fn compute_threat(&self, unit: UnitId) -> Threat {
        let unit = &self.state[unit];
        if !unit.is_alive() {
            return Threat::default();
        }
        let stats = self.state.compute_next_turn_stats(unit);
        let to_move_points =
            |action_points| self.compute_move_points(action_points, stats.movement);
        let steps: Vec<_> =
            self.iter_steps_from(unit, unit.hex, to_move_points(stats.action_points)).collect();

        let mut attack = BTreeSet::new();
        for ability in self.iter_attacks(unit) {
            let Some(spare_points) = stats.action_points.checked_sub(ability.cost) else {
                continue;
            };
            for from in steps
                .iter()
                .take_while(|step| step.cost <= to_move_points(spare_points))
                .map(|path_step| path_step.to)
            {
                let target_hexes = from.iter_within(ability.range).filter(|&target_hex| {
                    self.state.map.get_tile(target_hex).is_some()
                        && self.validate_range_and_path(unit, from, ability, target_hex).is_ok()
                });
                attack.extend(
                    target_hexes.flat_map(|target_hex| ability.area.iter_hexes(from, target_hex)),
                );
            }
        }
        attack.retain(|&hex| self.state.map.is_passable(hex) && hex != unit.hex);
        let mut reach: Vec<_> = steps.iter().skip(1).map(|step| step.to).collect();
        reach.sort();
        Threat { reach, attack: attack.into_iter().collect() }
    }

    /// Yields the abilities of `unit` that have charges left or are unlimited.
    pub(in crate::skirmish) fn iter_charged_abilities(
        &self,
        unit: &Unit,
    ) -> impl Iterator<Item = &Ability> {
        let known = self.database[unit.class].abilities.iter();
        known.filter(|&&id| unit.get_charges(id) != Some(0)).map(|&id| &self.database[id])
    }

    pub(in crate::skirmish) fn iter_attacks(&self, unit: &Unit) -> impl Iterator<Item = &Ability> {
        self.iter_charged_abilities(unit).filter(|ability| ability.is_attack())
    }
}
