//! Predicted results of an ability. The skirmish resolves an ability by rolling against its
//! forecast.

use super::View;
use crate::skirmish::{Ability, AbilityId, Hex, HitChance, TargetHexes, Unit, UnitId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The action's cost.
    pub action_points: u32,
    /// The actor's move or rush, starting at its own hex. Empty if it does not move.
    pub path: Vec<Hex>,
    pub covered: Vec<Hex>,
    /// One per unit that may be affected: targets first, then bystanders.
    pub targets: Vec<TargetForecast>,
    pub(in crate::skirmish) shots: Vec<Shot>,
}

/// Possible results for one unit. Chances are percentages.
#[derive(Clone, Debug, PartialEq)]
pub struct TargetForecast {
    pub target: UnitId,
    /// Whether only a stray shot can affect the unit.
    pub is_bystander: bool,
    /// Whether the unit is attacked by its own side.
    pub friendly_fire: bool,
    /// For an attack that is directed at the unit. `None` if the ability cannot miss.
    pub hit_chance: Option<HitChance>,
    /// Chance that the shot aimed at this unit strays to another.
    pub stray_chance: u32,
    /// Chance that the unit is affected at all, including by stray shots.
    pub affect_chance: f64,
    pub kill_chance: f64,
    /// Per hit. Healing is clamped to maximum health.
    pub damage: u32,
    pub healing: u32,
    /// Hex after a hit, if the unit survives and no other unit is moved first.
    pub pushed_to: Option<Hex>,
}

/// An ability's application to one intended target.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::skirmish) struct Shot {
    pub(in crate::skirmish) target: UnitId,
    pub(in crate::skirmish) bystanders: Vec<UnitId>,
    /// In percent, divided evenly among the bystanders.
    pub(in crate::skirmish) stray_chance: u32,
}

impl Forecast {
    pub fn find_target(&self, unit: UnitId) -> Option<&TargetForecast> {
        self.targets.iter().find(|forecast| forecast.target == unit)
    }
}

impl Shot {
    /// Returns the probability, in `0.0..=1.0`, that the shot is directed at `unit`.
    fn compute_target_probability(&self, unit: UnitId) -> f64 {
        let stray_probability = f64::from(self.stray_chance) / 100.0;
        if unit == self.target {
            1.0 - stray_probability
        } else if self.bystanders.contains(&unit) {
            stray_probability / self.bystanders.len() as f64
        } else {
            0.0
        }
    }
}

impl View {
    /// The use must be legal.
    pub(in crate::skirmish) fn forecast_use(
        &self,
        id: AbilityId,
        target_hexes: TargetHexes,
    ) -> Forecast {
        let (actor, ability) = (self.state.actor(), &self.database[id]);
        let mut path = Vec::new();
        if ability.has_rush() {
            path.extend(
                self.iter_rush_path(actor, actor.hex, ability, target_hexes.first()).flatten(),
            );
        }
        let from = path.last().copied().unwrap_or(actor.hex);
        if !path.is_empty() {
            path.insert(0, actor.hex);
        }

        let targets = target_hexes
            .hexes()
            .iter()
            .flat_map(|&target_hex| self.iter_affected_units(from, ability, target_hex));
        let shots: Vec<_> = targets.map(|target| self.create_shot(ability, target)).collect();
        let mut affected: Vec<_> = shots.iter().map(|shot| shot.target).collect();
        for bystander in shots.iter().flat_map(|shot| &shot.bystanders) {
            if !affected.contains(bystander) {
                affected.push(*bystander);
            }
        }
        let forecasts =
            affected.iter().map(|&id| self.forecast_target(from, ability, &shots, &self.state[id]));
        Forecast {
            action_points: ability.cost,
            path,
            covered: self.list_covered_hexes(id, target_hexes),
            targets: forecasts.collect(),
            shots,
        }
    }

    fn create_shot(&self, ability: &Ability, target: &Unit) -> Shot {
        let bystanders: Vec<_> =
            self.iter_bystanders(ability, target).map(|unit| unit.id).collect();
        let stray_chance = self.database.rules().stray_chance * bystanders.len() as u32;
        Shot { target: target.id, bystanders, stray_chance }
    }

    fn forecast_target(
        &self,
        from: Hex,
        ability: &Ability,
        shots: &[Shot],
        unit: &Unit,
    ) -> TargetForecast {
        let actor = self.state.actor();
        let unit_hex = if unit.id == actor.id { from } else { unit.hex };
        let hit_chance = ability.is_attack().then(|| {
            self.get_hit_chance_inputs(ability, actor, from, unit, unit_hex)
                .compute_breakdown(self.database.rules())
        });
        let hit_probability =
            hit_chance.as_ref().map_or(1.0, |hit_chance| f64::from(hit_chance.chance) / 100.0);
        let hit_probabilities: Vec<_> = shots
            .iter()
            .map(|shot| shot.compute_target_probability(unit.id) * hit_probability)
            .collect();
        let change = ability.compute_health_change();
        let damage = change.min(0).unsigned_abs();
        let own_shot = shots.iter().find(|shot| shot.target == unit.id);
        TargetForecast {
            target: unit.id,
            is_bystander: own_shot.is_none(),
            friendly_fire: ability.is_attack() && unit.side == actor.side,
            hit_chance,
            stray_chance: own_shot.map_or(0, |shot| shot.stray_chance),
            affect_chance: 100.0 * compute_at_least_probability(1, &hit_probabilities),
            kill_chance: if damage > 0 {
                100.0
                    * compute_at_least_probability(unit.health.div_ceil(damage), &hit_probabilities)
            } else {
                0.0
            },
            damage,
            healing: unit.compute_health_after(change).saturating_sub(unit.health),
            pushed_to: self.iter_push_path(from, unit_hex, ability.get_push_distance()).last(),
        }
    }
}

/// Returns the probability that at least `count` of the independent events occur.
fn compute_at_least_probability(count: u32, probabilities: &[f64]) -> f64 {
    match (count, probabilities) {
        (0, _) => 1.0,
        (_, []) => 0.0,
        (_, [0.0, rest @ ..]) => compute_at_least_probability(count, rest),
        (_, [first, rest @ ..]) => {
            first * compute_at_least_probability(count - 1, rest)
                + (1.0 - first) * compute_at_least_probability(count, rest)
        }
    }
}
