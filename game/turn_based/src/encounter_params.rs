use black_eye_core::body::InjuriesByCharacter;
use black_eye_rules::Difficulty;
use black_eye_rules::turns::AiLevel;
use serde::{Deserialize, Serialize};

/// Parameters with which the campaign starts a turn-based fight.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncounterParams {
    /// The characters' injuries at the start.
    #[serde(rename = "marks")]
    pub injuries: InjuriesByCharacter,
    pub difficulty: Difficulty,
    /// AI level that replaces the human player. Not saved: whoever loads a save plays it.
    #[serde(skip_serializing)]
    pub bot: Option<AiLevel>,
    /// Seeds any RNG that the fight's initial state does not include.
    pub seed: u64,
}
