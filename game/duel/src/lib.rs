//! Session and presentation of trinity duels and the Rat Dungeon.

mod action_log;
mod command_menu;
mod content;
mod dungeon_screens;
mod fight;
mod hud;
mod mode;
mod player_stats;
mod presenter;
mod reference;
mod sequence_builder;
mod session;
mod text_formatter;

use black_eye_rules::duel::{Event, FighterId};

pub use action_log::resimulate;
pub use content::Content;
pub use fight::FightStatistics;
pub use mode::DuelMode;
pub use reference::Reference;
pub use session::DuelSession;

type Sequencer = black_eye_turn_based::Sequencer<FighterId, Event>;
