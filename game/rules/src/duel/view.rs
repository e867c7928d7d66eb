//! The hero's view of a duel, with action validation and forecasts.

use super::resolver::ActionResolver;
use super::{
    Action, ActionError, AttackId, ContentDatabase, Event, FighterId, Hand, PublicState, Stance,
    Strike,
};
use crate::turns;

/// Each enemy's past stances are in its [`stance_history`](super::Fighter::stance_history).
#[derive(Clone, Debug)]
pub struct View {
    pub state: PublicState,
    pub database: ContentDatabase,
}

/// The exact events of the hero's action, before the enemies respond.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub events: Vec<Event>,
}

impl Forecast {
    /// Yields one strike per target, starting with the selected one.
    pub fn iter_strikes(&self) -> impl Iterator<Item = &Strike> {
        self.events
            .iter()
            .filter_map(|it| if let Event::Struck(strike) = it { Some(strike) } else { None })
    }
}

impl View {
    /// Lists the hero's attacks, including super strikes that are exhausted or lack their gear.
    /// Their forecast returns the error.
    pub fn list_attacks(&self) -> Vec<AttackId> {
        self.state.hero.list_attacks(&self.database)
    }

    /// Resolves the hero's `action` on a copy of the state.
    pub(super) fn simulate_action(
        &self,
        action: Action,
    ) -> Result<ActionResolver<'_>, ActionError> {
        self.validate_action(action)?;
        let mut resolver = ActionResolver::new(&self.database, &self.state);
        resolver.resolve_hero_action(action);
        Ok(resolver)
    }

    fn validate_action(&self, action: Action) -> Result<(), ActionError> {
        let (hero, hands) = (&self.state.hero, self.state.hero.equipment.hands);
        require(self.state.outcome.is_none(), ActionError::Over)?;
        match action {
            Action::Attack(attack, target) => {
                self.validate_attack(attack)?;
                self.validate_target(target)
            }
            Action::Breather => Ok(()),
            Action::Wield(new_hands) => {
                hero.equipment.validate_grip(&self.database, new_hands)?;
                require(new_hands != hands, ActionError::NoChange)?;
                require(new_hands.requires_draw(hands), ActionError::NothingDrawn)
            }
            Action::Item(item, target) => {
                require(self.state.items.contains_key(&item), ActionError::NoItem)?;
                require(
                    self.database[item].is_thrown() == target.is_some(),
                    ActionError::BadTarget,
                )?;
                target.map_or(Ok(()), |target| self.validate_target(target))
            }
            Action::Stance(stance) => require(stance != hero.stance, ActionError::NoChange),
            Action::Sheathe(hand) => require(hands.without(hand) != hands, ActionError::NoChange),
        }
    }

    pub(super) fn validate_attack(&self, attack: AttackId) -> Result<(), ActionError> {
        let (hero, listed) = (&self.state.hero, self.list_attacks().contains(&attack));
        let AttackId::Super(strike) = attack else {
            return require(listed, ActionError::NoSuchAttack);
        };
        require(listed, ActionError::NotInTactics)?;
        require(!hero.is_exhausted(attack), ActionError::Spent)?;
        require(
            hero.equipment.meets_requirement(&self.database, self.database[strike].requirement),
            ActionError::WrongGear,
        )
    }

    fn validate_target(&self, target: FighterId) -> Result<(), ActionError> {
        require(
            self.state.iter_standing_enemies().any(|enemy| enemy.id == target),
            ActionError::BadTarget,
        )
    }
}

impl turns::View for View {
    type Action = Action;
    type Forecast = Forecast;
    type ActionError = ActionError;

    fn list_legal_actions(&self) -> Vec<Action> {
        let targets = self.state.iter_standing_enemies().map(|enemy| enemy.id);
        let mut actions = Vec::new();
        for attack in self.list_attacks() {
            actions.extend(targets.clone().map(|target| Action::Attack(attack, target)));
        }
        actions.push(Action::Breather);
        actions.extend(
            self.state.hero.equipment.list_grips(&self.database).into_iter().map(Action::Wield),
        );
        for &item in self.state.items.keys() {
            actions.extend(
                targets
                    .clone()
                    .map(Some)
                    .chain([None])
                    .map(|item_target| Action::Item(item, item_target)),
            );
        }
        actions.extend(Stance::ALL.map(Action::Stance));
        actions.extend([Hand::Main, Hand::Off].map(Action::Sheathe));
        actions.retain(|&action| self.validate_action(action).is_ok());
        actions
    }

    fn forecast(&self, action: &Action) -> Result<Forecast, ActionError> {
        Ok(Forecast { events: self.simulate_action(*action)?.events })
    }
}

fn require(condition: bool, error: ActionError) -> Result<(), ActionError> {
    if condition { Ok(()) } else { Err(error) }
}
