//! Session and presentation of the party battle.
//!
//! The rules resolve each action immediately. Its events become steps that the sequencer plays over
//! time, and the presented state changes only as those steps are reached.

mod action_log;
mod camera_poses;
mod command_menu;
mod content;
mod fight;
mod hud;
mod player_stats;
mod presenter;
mod reference;
mod results;
mod sequence_builder;
mod session;
mod setup_screen;
mod text_formatter;

use black_eye_rules::battle::{Event, FighterId};

pub use action_log::resimulate;
pub use content::Content;
pub use fight::FightState;
pub use player_stats::record_player_stats;
pub use reference::Reference;
pub use session::BattleSession;

type Sequencer = black_eye_turn_based::Sequencer<FighterId, Event>;
