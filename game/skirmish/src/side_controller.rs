//! Side controllers. The AI runs on a worker thread, so that the window never blocks.

use std::thread::JoinHandle;

use black_eye_rules::Difficulty;
use black_eye_rules::skirmish::{AiAgent, Decision, Side, View};
use black_eye_rules::turns::AiLevel;
use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::Display,
    strum::VariantNames,
)]
pub enum ControllerKind {
    Person,
    Easy,
    Normal,
    Hard,
    /// Only as the campaign's bot.
    #[value(skip)]
    Random,
}

pub(super) enum SideController {
    Human,
    Idle(Box<AiAgent>),
    /// Holds a copy of the agent from before the search, for a save made during it.
    Thinking(Box<AiAgent>, JoinHandle<(Box<AiAgent>, Decision)>),
}

impl From<Difficulty> for ControllerKind {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Normal => Self::Normal,
            Difficulty::Hard => Self::Hard,
        }
    }
}

impl ControllerKind {
    pub(super) fn from_ai_level(ai_level: Option<AiLevel>) -> Self {
        match ai_level {
            None => Self::Person,
            Some(AiLevel::Random) => Self::Random,
            Some(AiLevel::Easy) => Self::Easy,
            Some(AiLevel::Normal) => Self::Normal,
            Some(AiLevel::Hard) => Self::Hard,
        }
    }

    pub(super) fn create_agent(self, seed: u64) -> Option<AiAgent> {
        let ai_level = match self {
            Self::Person => return None,
            Self::Random => AiLevel::Random,
            Self::Easy => AiLevel::Easy,
            Self::Normal => AiLevel::Normal,
            Self::Hard => AiLevel::Hard,
        };
        Some(AiAgent::new(ai_level, seed))
    }

    /// Returns the side from whose perspective results are reported: that of the only human, or
    /// else the western.
    pub(super) fn get_home_side([west, east]: [Self; 2]) -> Side {
        if west != Self::Person && east == Self::Person { Side::East } else { Side::West }
    }
}

impl SideController {
    pub(super) fn new(agent: Option<AiAgent>) -> Self {
        agent.map_or(Self::Human, |agent| Self::Idle(Box::new(agent)))
    }

    pub(super) fn is_human(&self) -> bool {
        matches!(self, Self::Human)
    }

    pub(super) fn clone_agent(&self) -> Option<AiAgent> {
        match self {
            Self::Human => None,
            Self::Idle(agent) | Self::Thinking(agent, _) => Some(AiAgent::clone(agent)),
        }
    }

    /// Starts the AI's search if it is idle.
    pub(super) fn request_decision(&mut self, view: View) {
        *self = match std::mem::replace(self, Self::Human) {
            Self::Idle(mut agent) => Self::Thinking(
                agent.clone(),
                std::thread::spawn(move || {
                    let decision = agent.choose_action(&view);
                    (agent, decision)
                }),
            ),
            other => other,
        };
    }

    /// Returns the AI's decision if it is ready. Blocks until then if `is_deterministic` is `true`.
    pub(super) fn poll_decision(&mut self, is_deterministic: bool) -> Option<Decision> {
        let (controller, decision) = match std::mem::replace(self, Self::Human) {
            Self::Thinking(_, thread) if is_deterministic || thread.is_finished() => {
                let (agent, decision) =
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                (Self::Idle(agent), Some(decision))
            }
            other => (other, None),
        };
        *self = controller;
        decision
    }
}
