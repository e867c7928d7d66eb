//! Session and presentation of the hex skirmish.

mod action_log;
mod battlefield;
mod content;
mod fight;
mod hud;
mod match_config;
mod orbit_camera;
mod overlay;
mod player_stats;
mod presenter;
mod reference;
mod sequence_builder;
mod session;
mod setup_screen;
mod side_controller;
mod statistics;
mod text_formatter;
mod turn_input;

use black_eye_rules::skirmish::{Event, UnitId};

pub use action_log::resimulate;
pub use content::Content;
pub use fight::FightState;
pub use match_config::MatchConfig;
pub use reference::Reference;
pub use session::SkirmishSession;
pub use side_controller::ControllerKind;
pub use statistics::SavedStatistics;

type Sequencer = black_eye_turn_based::Sequencer<UnitId, Event>;
