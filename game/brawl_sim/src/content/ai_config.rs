//! Loads `tactics.ron`, which documents the fields.

use std::collections::BTreeMap;

use black_eye_content::{Assets, FileError, LoadErrors};
use black_eye_core::anim::Clip;
use black_eye_core::model::Model;
use black_eye_rules::Difficulty;
use serde::Deserialize;
use strum::VariantArray;

use super::SpotKind;
use super::strikes::{FetchPreference, StrikeMethod, StrikePosture, Style};

pub(super) const FILE: &str = "brawl/tactics.ron";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AiConfig {
    pub(super) strikes: BTreeMap<String, StrikeEntry>,
    pub(super) styles: BTreeMap<Style, StyleEntry>,
    #[serde(rename = "last_resorts")]
    pub(super) fallback_strikes: Vec<String>,
    #[serde(rename = "answer")]
    pub(super) counter_strike: String,
    #[serde(rename = "elbow")]
    pub(super) jostle_strike: String,
    pub difficulties: BTreeMap<Difficulty, DifficultyModifiers>,
    #[serde(rename = "attackers_at_once")]
    pub max_attackers: usize,
    pub waiting_distance: f32,
    pub charging_distance: f32,
    pub throwing_distance: f32,
    pub fetching_distance: f32,
    #[serde(rename = "murderous_below")]
    pub lethal_weapon_health_threshold: f32,
    #[serde(rename = "ringside")]
    pub spectator_distance: f32,
    #[serde(rename = "lift")]
    pub max_item_mass_per_strength: f32,
    #[serde(rename = "first_strike_after")]
    pub first_strike_delay: f32,
    pub block_time: f32,
    pub parry_daze: f32,
    pub shove_daze: f32,
    #[serde(rename = "reeling_aim")]
    pub reeling_accuracy_factor: f32,
    pub lying_time: (f32, f32),
    pub turn_speed: f32,
    #[serde(rename = "senses")]
    pub perception: PerceptionConfig,
    pub drink_reach: f32,
    #[serde(rename = "thirst")]
    pub drink_interval_range: (f32, f32),
    #[serde(rename = "business")]
    pub(super) idle_activities: BTreeMap<SpotKind, IdleActivityEntry>,
    pub seat_height: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StrikeEntry {
    #[serde(rename = "with")]
    pub method: StrikeMethod,
    pub mass: f32,
    #[serde(rename = "from", default)]
    pub posture: StrikePosture,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StyleEntry {
    pub strikes: Vec<String>,
    #[serde(rename = "lessons")]
    pub repeat_threshold: usize,
    #[serde(rename = "fetches")]
    pub fetch_preference: Option<FetchPreference>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DifficultyModifiers {
    #[serde(rename = "harm")]
    pub damage_factor: f32,
    #[serde(rename = "pause")]
    pub pause_factor: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PerceptionConfig {
    #[serde(rename = "sight")]
    pub sight_range: f32,
    #[serde(rename = "hearing")]
    pub hearing_range: f32,
    #[serde(rename = "memory")]
    pub memory_seconds: f32,
    #[serde(rename = "quiet")]
    pub quiet_seconds: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct IdleActivityEntry {
    pub clips: Vec<String>,
    #[serde(rename = "stay")]
    pub duration_range: (f32, f32),
}

impl AiConfig {
    pub(super) fn load(assets: &Assets, clip_model: &Model) -> Result<Self, LoadErrors> {
        let validator = assets.load_validator(FILE)?;
        let strikes = validator.select_strings(".strikes.KEY");
        let ai_config: Self = validator
            .check_ranges(&[
                ("lessons", 1.0, 4.0),
                ("attackers_at_once", 1.0, 64.0),
                ("murderous_below reeling_aim seat_height", 0.0, 1.0),
                ("*", 0.0, 1000.0),
            ])
            .check_names(".strikes.KEY clips", "clip", clip_model.clips().iter().map(Clip::name))
            .check_names("styles.*.strikes last_resorts answer elbow", "strike", strikes)
            .check_non_empty("clips strikes last_resorts")
            .parse()?;
        require_keys(FILE, &ai_config.difficulties, Difficulty::VARIANTS)?;
        require_keys(FILE, &ai_config.styles, &Style::ALL)?;
        require_keys(FILE, &ai_config.idle_activities, &SpotKind::ACTIVITY_SPOTS)?;
        Ok(ai_config)
    }
}

/// Checks that `table` has all of `keys`, so that indexing by them cannot panic.
pub(super) fn require_keys<K: Ord + std::fmt::Display, V>(
    file: &str,
    table: &BTreeMap<K, V>,
    keys: &[K],
) -> Result<(), FileError> {
    let missing = keys.iter().find(|key| !table.contains_key(key));
    missing.map_or(Ok(()), |key| Err(FileError::new(file, format!("has no entry for {key}"))))
}
