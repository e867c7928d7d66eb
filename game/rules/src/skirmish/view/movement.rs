//! Paths for moves, rushes and pushes.

use super::View;
use crate::skirmish::map::PathStep;
use crate::skirmish::{Ability, ActionError, Event, Hex, Target, Unit};

/// The acting unit's cheapest path to a hex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub to: Hex,
    /// From the unit's own hex to `to`.
    pub path: Vec<Hex>,
    /// In movement points.
    pub cost: u32,
    /// Action points spent. 0 if the remaining movement points suffice.
    pub action_points: u32,
    /// Movement points left afterwards.
    pub move_points: u32,
}

impl View {
    /// Lists a route to every hex that the acting unit can still reach this turn, cheapest first.
    pub fn list_routes(&self) -> Vec<Route> {
        let steps: Vec<_> = self.iter_steps().collect();
        (2..=steps.len()).map(|count| self.build_route(&steps[..count])).collect()
    }

    pub fn find_route(&self, to: Hex) -> Result<Route, ActionError> {
        if !self.state.map.get_tile(to).ok_or(ActionError::OffTheMap)?.is_passable() {
            return Err(ActionError::Impassable);
        }
        if self.state.find_unit_at(to).is_some() {
            return Err(ActionError::Occupied);
        }
        let mut steps = Vec::new();
        let found = self.iter_steps().inspect(|&step| steps.push(step)).any(|step| step.to == to);
        if found { Ok(self.build_route(&steps)) } else { Err(ActionError::OutOfReach) }
    }

    /// Returns this side's view after the acting unit moves to `to`.
    pub fn with_move(&self, to: Hex) -> Result<Self, ActionError> {
        self.validate_turn()?;
        let mut after = Self { can_undo: true, ..self.clone() };
        after.state.apply(&self.create_move_event(to)?);
        Ok(after)
    }

    pub(in crate::skirmish) fn create_move_event(&self, to: Hex) -> Result<Event, ActionError> {
        let (actor, Route { path, action_points, move_points, .. }) =
            (self.state.actor(), self.find_route(to)?);
        let action_points = actor.action_points - action_points;
        Ok(Event::Moved { who: actor.id, path, action_points, move_points })
    }

    /// Yields the acting unit's reachable hexes, starting with its own.
    pub(in crate::skirmish) fn iter_steps(&self) -> impl Iterator<Item = PathStep> {
        let actor = self.state.actor();
        let extra_move_points =
            self.compute_move_points(actor.action_points, actor.current_stats().movement);
        self.iter_steps_from(actor, actor.hex, actor.move_points + extra_move_points)
    }

    /// Treats `unit` as standing on `start`.
    pub(in crate::skirmish) fn iter_steps_from(
        &self,
        unit: &Unit,
        start: Hex,
        move_points: u32,
    ) -> impl Iterator<Item = PathStep> {
        let is_free = |hex| hex == unit.hex || self.state.find_unit_at(hex).is_none();
        self.state.map.iter_reachable(self.database.rules(), start, move_points, is_free)
    }

    /// Returns the movement points that `action_points` buy.
    pub(in crate::skirmish) fn compute_move_points(
        &self,
        action_points: u32,
        movement: u32,
    ) -> u32 {
        action_points / self.database[self.database.walk_ability()].cost * movement
    }

    /// Returns the action points that a path of `cost` takes from the acting unit, and its
    /// remaining movement points.
    pub(in crate::skirmish) fn compute_move_cost(&self, cost: u32) -> (u32, u32) {
        let actor = self.state.actor();
        let movement = actor.current_stats().movement;
        let move_count = cost.saturating_sub(actor.move_points).div_ceil(movement.max(1));
        (
            move_count * self.database[self.database.walk_ability()].cost,
            actor.move_points + move_count * movement - cost,
        )
    }

    fn build_route(&self, steps: &[PathStep]) -> Route {
        let last = steps.last().expect("a path has a first step");
        let find_parent =
            |step: &&PathStep| steps.iter().find(|earlier| Some(earlier.to) == step.from);
        let mut path: Vec<_> =
            std::iter::successors(Some(last), find_parent).map(|path_step| path_step.to).collect();
        path.reverse();
        let (action_points, move_points) = self.compute_move_cost(last.cost);
        Route { to: last.to, path, cost: last.cost, action_points, move_points }
    }

    /// Yields the hexes that a rush from `from` enters. A blocked step is `None`.
    pub(in crate::skirmish) fn iter_rush_path(
        &self,
        user: &Unit,
        from: Hex,
        ability: &Ability,
        target: Hex,
    ) -> impl Iterator<Item = Option<Hex>> {
        let final_step = (ability.target == Target::Tile).then_some([target; 2]);
        let is_open = move |hex: &Hex| *hex == user.hex || self.state.is_free(*hex);
        from.line_to(target).chain(final_step).map(move |sides| sides.into_iter().find(is_open))
    }

    /// Yields the hexes that a unit enters when pushed away from `from`.
    pub(in crate::skirmish) fn iter_push_path(
        &self,
        from: Hex,
        target: Hex,
        steps: u32,
    ) -> impl Iterator<Item = Hex> {
        let steps = if from == target { 0 } else { steps.cast_signed() };
        let line = (1..=steps).map(move |step| target + (target - from).nearest_direction() * step);
        line.take_while(|&hex| self.state.is_free(hex))
    }
}
