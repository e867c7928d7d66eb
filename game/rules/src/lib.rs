//! The rules of The Black Eye, as plain data and functions: no GPU, physics, clock or global RNG.

pub mod battle;
pub mod brawl;
pub mod campaign;
mod content_table;
mod difficulty;
pub mod duel;
mod outcome;
mod rng;
mod rules_data;
pub mod skeleton;
pub mod skirmish;
pub mod store;
#[cfg(test)]
mod test_assets;
pub mod turns;
pub mod version_1;

pub use difficulty::Difficulty;
pub use outcome::Outcome;
pub use rules_data::RulesData;
