//! The interface of every turn-based mode: actions in, events out, and views without hidden
//! information.

use std::any::Any;
use std::error::Error;
use std::fmt::Debug;
use std::str::FromStr;

use black_eye_content::describe_unknown_name;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A fight in progress. It owns its RNG, so the same start and actions deterministically give the
/// same events.
pub trait TurnBasedRules {
    type Side;
    type Event;
    type View: View;

    /// Applies `action`: the only way to change the state. A rejected action changes nothing,
    /// including the RNG.
    fn apply_action(
        &mut self,
        action: <Self::View as View>::Action,
    ) -> Result<Vec<Self::Event>, <Self::View as View>::ActionError>;

    fn view(&self, side: Self::Side) -> Self::View;
}

/// What one side knows. The UI and the AI get nothing else.
pub trait View {
    type Action;
    type Forecast;
    type ActionError;

    /// Lists every action that would be accepted now. Empty on the other side's turn.
    fn list_legal_actions(&self) -> Vec<Self::Action>;

    /// Predicts the results of `action` from this side's knowledge.
    fn forecast(&self, action: &Self::Action) -> Result<Self::Forecast, Self::ActionError>;
}

/// An event with a stable name, under which reports and action logs count it.
pub trait NamedEvent: Debug {
    fn get_name(&self) -> &'static str;
}

/// A rules state that can be recorded as its start and its actions, and resimulated from them.
pub trait Resimulated: Serialize + DeserializeOwned {
    type Database: Clone + Any;
    type Action: Copy + Debug + Serialize + DeserializeOwned;
    type Event: NamedEvent;
    type ActionError: Error + Send + Sync + 'static;

    fn compute_state_hash(&self) -> u64;

    /// Checks and executes `action`. A rejected action leaves the state unchanged.
    fn execute_action(
        &mut self,
        action: Self::Action,
    ) -> Result<Vec<Self::Event>, Self::ActionError>;
}

/// AI difficulty level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AiLevel {
    /// Chooses uniformly among the legal actions.
    Random,
    Easy,
    Normal,
    Hard,
}

impl FromStr for AiLevel {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let levels = [
            ("random", Self::Random),
            ("easy", Self::Easy),
            ("normal", Self::Normal),
            ("hard", Self::Hard),
        ];
        let found =
            levels.into_iter().find(|&(known, _)| known == name).map(|(_, ai_level)| ai_level);
        found.ok_or_else(|| {
            describe_unknown_name("strength", name, levels.into_iter().map(|(known, _)| known))
        })
    }
}
