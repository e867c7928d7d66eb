//! Queries about the position from the acting unit's perspective.

use super::config::{AiConfig, Role, Temperament};
use crate::skirmish::{Ability, Hex, Unit, View};

#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) view: &'a View,
    pub(super) actor: &'a Unit,
    pub(super) config: &'a AiConfig,
}

impl<'a> Situation<'a> {
    pub(super) fn new(view: &'a View) -> Self {
        Self { view, actor: view.state.actor(), config: view.database.ai_config() }
    }

    /// Excludes the actor.
    pub(super) fn iter_allies(self) -> impl Iterator<Item = &'a Unit> + Clone {
        self.view.state.iter_squad(self.actor.side).filter(move |unit| unit.id != self.actor.id)
    }

    pub(super) fn iter_enemies(self) -> impl Iterator<Item = &'a Unit> + Clone {
        self.view.state.iter_squad(self.actor.side.opposite())
    }

    pub(super) fn find_nearest(self, units: impl Iterator<Item = &'a Unit>) -> Option<&'a Unit> {
        units.min_by_key(|unit| (unit.hex.distance(self.actor.hex), unit.health))
    }

    /// Returns the distance from `hex` to the nearest enemy, in steps.
    pub(super) fn compute_enemy_distance(self, hex: Hex) -> u32 {
        self.iter_enemies().map(|enemy| enemy.hex.distance(hex)).min().unwrap_or(0)
    }

    pub(super) fn temperament(self, unit: &Unit) -> &'a Temperament {
        &self.view.database[unit.class].temperament
    }

    pub(super) fn has_role(self, unit: &Unit, role: Role) -> bool {
        self.temperament(unit).role == role
    }

    pub(super) fn is_wounded(self, unit: &Unit) -> bool {
        100 * unit.health <= self.config.wounded_percent * unit.stats.health
    }

    /// Returns the weakest enemy adjacent to `unit`, or else its most recent attacker.
    pub(super) fn find_attacker(self, unit: &Unit) -> Option<&'a Unit> {
        let state = &self.view.state;
        let adjacent =
            state.iter_squad(unit.side.opposite()).filter(|it| it.hex.distance(unit.hex) == 1);
        let last_attacker =
            unit.attacker.map(|id| &state[id]).filter(|attacker| attacker.is_alive());
        adjacent.min_by_key(|enemy| enemy.health).or(last_attacker)
    }

    /// Returns the most health that `unit` can restore in one use, or `None` if it cannot heal.
    pub(super) fn compute_max_healing(self, unit: &Unit) -> Option<u32> {
        let changes = self.view.iter_charged_abilities(unit).map(Ability::compute_health_change);
        changes.filter(|&change| change > 0).max().map(i32::cast_unsigned)
    }

    /// Returns the longest range among the actor's abilities that pass `filter`.
    pub(super) fn compute_max_range(self, filter: impl Fn(&Ability) -> bool) -> u32 {
        let abilities = self.view.iter_charged_abilities(self.actor);
        abilities.filter(|it| filter(it)).map(|ability| ability.range).max().unwrap_or(1)
    }

    /// Returns whether an ally other than the actor is at the flag.
    pub(super) fn is_ally_at_flag(self) -> bool {
        self.iter_allies().any(|ally| ally.hex.is_at_flag())
    }

    /// Returns whether an ally's only path to the flag passes through the actor's hex.
    pub(super) fn is_blocking_ally(self) -> bool {
        let (map, actor_hex) = (&self.view.state.map, self.actor.hex);
        let is_passable = actor_hex.neighbors().map(|hex| map.is_passable(hex));
        // A hex with a single contiguous opening can be bypassed, so no search is needed.
        let opening_count =
            (0..6).filter(|&side| is_passable[side] && !is_passable[(side + 1) % 6]).count();
        if opening_count < 2 || actor_hex.is_at_flag() {
            return false;
        }
        let steps = map.iter_reachable(self.view.database.rules(), Hex::FLAG, u32::MAX, |hex| {
            hex != actor_hex
        });
        let mut reached_allies =
            steps.filter(|step| self.iter_allies().any(|ally| ally.hex == step.to));
        self.iter_allies().any(|_| reached_allies.next().is_none())
    }

    /// Returns the flag points still needed to win: the actor's side first, then the enemy.
    pub(super) fn compute_points_needed(self) -> [u32; 2] {
        let (points, points_to_win) =
            (self.view.state.flag_points, self.view.database.rules().points_to_win);
        // The target may have been lowered since a save. It is then reached at the end of the
        // round.
        let get_remainder = |side| points_to_win.saturating_sub(points[side as usize]).max(1);
        [self.actor.side, self.actor.side.opposite()].map(get_remainder)
    }
}
