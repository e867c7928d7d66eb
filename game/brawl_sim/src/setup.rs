//! The initial parameters of a brawl.

use std::collections::BTreeMap;

use black_eye_core::blood::Stain;
use black_eye_core::body::InjuriesByCharacter;
use black_eye_rules::Difficulty;
use black_eye_rules::brawl::Goal;
use glam::Vec3;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub goal: Goal,
    #[serde(rename = "patrons")]
    pub patron_count: usize,
    /// A key of `crowds` in `cast.ron`.
    pub crowd: String,
    pub difficulty: Difficulty,
    /// `None` for a quick brawl.
    #[serde(rename = "occasion", default)]
    pub campaign_context: Option<CampaignContext>,
    /// Patrons never calm down or flee.
    #[serde(default)]
    pub is_riot: bool,
}

/// What the campaign adds to a brawl: essential characters and persistent state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CampaignContext {
    /// Named characters who are spawned in addition to `Setup::patron_count`.
    #[serde(rename = "house")]
    pub residents: Vec<Resident>,
    /// Character keys of patrons who are added after the crowd.
    pub leaders: Vec<String>,
    #[serde(rename = "marks")]
    pub injuries: InjuriesByCharacter,
    pub stains: Vec<Stain>,
    /// The count of each prop on the player's belt.
    pub belt: BTreeMap<String, u32>,
    /// The player's, from 0 to 1.
    #[serde(rename = "drink")]
    pub drunkenness: f32,
    /// Overrides the fight music.
    pub music: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resident {
    pub key: String,
    /// The resident stays at the spot nearest to this. `None` lets it roam.
    #[serde(rename = "post")]
    pub home_position: Option<Vec3>,
    /// Whether the resident fights on the player's side. Otherwise it never fights, even if
    /// attacked.
    pub fights: bool,
}

impl Setup {
    pub const MAX_PATRONS: usize = 64;

    pub fn residents(&self) -> &[Resident] {
        self.campaign_context.as_ref().map_or(&[], |context| &context.residents)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            goal: Goal::LastStanding,
            patron_count: 16,
            crowd: "regulars".into(),
            difficulty: Difficulty::Normal,
            campaign_context: None,
            is_riot: false,
        }
    }
}
