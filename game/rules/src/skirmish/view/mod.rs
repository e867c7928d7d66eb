//! One side's view of a skirmish, with action validation and forecasts. Only the RNG is hidden.

mod forecast;
mod movement;
mod targeting;
mod threat;

pub(super) use forecast::Shot;
pub use forecast::{Forecast, TargetForecast};
pub use movement::Route;
pub use threat::Threat;

use super::{AbilityId, Action, ActionError, ContentDatabase, PublicState, Side, TargetHexes};
use crate::turns;

#[derive(Clone, Debug)]
pub struct View {
    pub side: Side,
    pub state: PublicState,
    pub database: ContentDatabase,
    pub can_undo: bool,
}

impl View {
    /// Returns the error with which the skirmish would reject `action` from this side, if any.
    pub fn validate_action(&self, action: Action) -> Result<(), ActionError> {
        self.validate_turn()?;
        match action {
            Action::Move(to) => self.find_route(to).map(drop),
            Action::Use(ability, targets) => self.validate_use(ability, targets),
            Action::Undo if !self.can_undo => Err(ActionError::NothingToUndo),
            Action::Undo | Action::EndTurn => Ok(()),
        }
    }

    /// Returns whether the acting unit can neither move nor pay for an ability.
    pub fn has_no_actions_left(&self) -> bool {
        self.iter_usable_abilities().next().is_none() && self.list_routes().is_empty()
    }

    pub(super) fn validate_turn(&self) -> Result<(), ActionError> {
        if self.state.outcome.is_some() {
            Err(ActionError::Over)
        } else if self.state.actor().side != self.side {
            Err(ActionError::NotYourTurn)
        } else {
            Ok(())
        }
    }

    /// Yields the acting unit's class abilities, then its squad's drinks.
    pub fn iter_abilities(&self) -> impl Iterator<Item = AbilityId> {
        let actor = self.state.actor();
        let drinks = self.state.squad_drinks[actor.side as usize].iter().map(|&(drink, _)| drink);
        self.database[actor.class].abilities.iter().copied().chain(drinks)
    }

    /// Yields the abilities that the acting unit can pay for.
    pub(super) fn iter_usable_abilities(&self) -> impl Iterator<Item = AbilityId> {
        self.iter_abilities().filter(|&ability| self.validate_ability(ability).is_ok())
    }

    /// Lists each set of target hexes once, regardless of order.
    fn list_target_combinations(&self, ability: AbilityId) -> Vec<TargetHexes> {
        let max_targets = self.database[ability].area.max_targets();
        let mut combinations: Vec<TargetHexes> = Vec::new();
        for hex in self.list_target_hexes(ability) {
            let unfilled =
                combinations.iter().filter(|targets| targets.hexes().len() < max_targets);
            let extended: Vec<_> = unfilled.filter_map(|targets| targets.with_hex(hex)).collect();
            combinations.push(TargetHexes::single(hex));
            combinations.extend(extended);
        }
        combinations
    }
}

impl turns::View for View {
    type Action = Action;
    type Forecast = Forecast;
    type ActionError = ActionError;

    fn list_legal_actions(&self) -> Vec<Action> {
        if self.validate_turn().is_err() {
            return Vec::new();
        }
        let moves = self.iter_steps().skip(1).map(|step| Action::Move(step.to));
        let uses = self.iter_usable_abilities().flat_map(|ability| {
            self.list_target_combinations(ability)
                .into_iter()
                .map(move |targets| Action::Use(ability, targets))
        });
        let undo = self.can_undo.then_some(Action::Undo);
        moves.chain(uses).chain(undo).chain([Action::EndTurn]).collect()
    }

    fn forecast(&self, action: &Action) -> Result<Forecast, ActionError> {
        self.validate_action(*action)?;
        Ok(match *action {
            Action::Move(to) => {
                let Route { path, action_points, .. } = self.find_route(to)?;
                Forecast { action_points, path, ..Forecast::default() }
            }
            Action::Use(ability, targets) => self.forecast_use(ability, targets),
            Action::Undo | Action::EndTurn => Forecast::default(),
        })
    }
}
