//! The difficulty level, which each game mode maps to its own modifiers or AI level.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    strum::Display,
    strum::VariantNames,
)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}
