//! The result of a fight or a campaign, from the player's side.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Unfinished,
    Won,
    Lost,
    Fled,
}
