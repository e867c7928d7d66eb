//! A skirmish in progress: public state, RNG and undo stack.

mod resolve;
mod rounds;

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::serialized::SerializedSkirmish;
use super::{
    AbilityId, Action, ActionError, ContentDatabase, Event, Outcome, PublicState, Setup,
    SetupError, Side, Unit, View,
};
use crate::rng::SeededRng;
use crate::turns::{Resimulated, TurnBasedRules};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "SerializedSkirmish", try_from = "SerializedSkirmish")]
pub struct Skirmish {
    /// View of the acting side, which contains the whole state.
    pub(super) view: View,
    #[serde(rename = "luck")]
    pub(super) roll_mode: RollMode,
    /// Snapshots of the units before each undoable action.
    #[serde(rename = "earlier")]
    pub(super) undo_stack: Vec<Vec<Unit>>,
    /// Events emitted so far by the action being resolved.
    events: Vec<Event>,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum RollMode {
    Rng(SeededRng),
    /// For lookahead. No shot strays. An attack's damage is scaled by its hit chance, and its other
    /// effects apply if that chance is at least 50%.
    Average,
}

impl Skirmish {
    /// Also returns the opening events. They are already applied to the state, and reapplying them
    /// changes nothing.
    pub fn new(
        database: &ContentDatabase,
        setup: &Setup,
    ) -> Result<(Self, Vec<Event>), SetupError> {
        setup.validate(database)?;
        let mut rng = SeededRng::new(setup.seed);
        let state = setup.create_initial_state(database, &mut rng);
        let mut skirmish = Self::from_state(database, state, RollMode::Rng(rng));
        skirmish.emit(Event::RoundBegan { round: 1 });
        skirmish.begin_turn(skirmish.state().turn);
        let events = std::mem::take(&mut skirmish.events);
        Ok((skirmish, events))
    }

    /// Sets a squad's drinks. Call before the first action. Ignores abilities that are not drinks.
    pub fn set_drinks(&mut self, side: Side, drinks: &BTreeMap<AbilityId, u32>) {
        let View { state, database, .. } = &mut self.view;
        let drinks = drinks.iter().map(|(&drink, &count)| (drink, count));
        state.squad_drinks[side as usize] =
            drinks.filter(|&(drink, count)| database[drink].drink && count > 0).collect();
    }

    /// Continues a skirmish from `state`.
    pub(super) fn from_state(
        database: &ContentDatabase,
        state: PublicState,
        roll_mode: RollMode,
    ) -> Self {
        let side = state.actor().side;
        let view = View { side, state, database: database.clone(), can_undo: false };
        Self { view, roll_mode, undo_stack: Vec::new(), events: Vec::new() }
    }

    pub fn state(&self) -> &PublicState {
        &self.view.state
    }

    /// Returns the view of the acting side.
    pub(super) fn current_view(&self) -> &View {
        &self.view
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state().outcome
    }

    /// After the skirmish ends, returns the side that acted last.
    pub fn side_to_act(&self) -> Side {
        self.view.side
    }

    /// Within one build, skirmishes that would continue identically have equal hashes.
    pub fn compute_hash(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        self.hash(&mut hasher);
        hasher.finish()
    }

    fn emit(&mut self, event: Event) {
        self.view.state.apply(&event);
        self.events.push(event);
    }

    fn push_undo_state(&mut self) {
        self.undo_stack.push(self.view.state.units.clone());
    }
}

impl Hash for Skirmish {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.state(), &self.roll_mode, &self.undo_stack).hash(hasher);
    }
}

impl Resimulated for Skirmish {
    type Database = ContentDatabase;
    type Action = Action;
    type Event = Event;
    type ActionError = ActionError;

    fn compute_state_hash(&self) -> u64 {
        self.compute_hash()
    }

    fn execute_action(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        self.apply_action(action)
    }
}

impl TurnBasedRules for Skirmish {
    type Side = Side;
    type Event = Event;
    type View = View;

    fn apply_action(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        self.view.validate_turn()?;
        match action {
            Action::Move(to) => {
                let move_event = self.view.create_move_event(to)?;
                self.push_undo_state();
                self.emit(move_event);
            }
            Action::Use(ability, targets) => {
                self.view.validate_action(action)?;
                self.push_undo_state();
                if self.view.database[ability].drink {
                    // Using a drink cannot be undone.
                    self.undo_stack.clear();
                }
                self.resolve_ability(ability, targets);
            }
            Action::Undo => {
                let units = self.undo_stack.pop().ok_or(ActionError::NothingToUndo)?;
                self.emit(Event::Undone { who: self.state().turn, units });
            }
            Action::EndTurn => self.end_turn(),
        }
        self.view.side = self.state().actor().side;
        self.view.can_undo = !self.undo_stack.is_empty();
        Ok(std::mem::take(&mut self.events))
    }

    fn view(&self, side: Side) -> View {
        View { side, ..self.view.clone() }
    }
}
