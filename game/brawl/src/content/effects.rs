//! Loads `effects.ron`, which documents the fields.

use std::collections::BTreeMap;

use black_eye_brawl_sim::content::Material;
use black_eye_brawl_sim::event::EventKind;
use black_eye_common::character::Expression;
use black_eye_content::{Assets, LoadErrors};
use black_eye_core::particles::ParticleBurst;
use glam::Vec3;
use serde::Deserialize;

pub(super) const FILE: &str = "brawl/effects.ron";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EffectsConfig {
    pub cues: BTreeMap<EventKind, Vec<Cue>>,
    pub calm_loops: Vec<String>,
    pub fight_loop: String,
    pub title_loop: String,
    pub gasp: Option<String>,
    pub blood_drop: ParticleBurst,
    pub flash: Flash,
    pub bursts: BTreeMap<String, ParticleBurst>,
    pub faces: ExpressionTable,
}

impl EffectsConfig {
    pub(super) fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let file_rules =
            [("faces.*.*", -90.0, 90.0), ("range seconds", 0.01, 100.0), ("*", 0.0, 1000.0)];
        // A blood drop lives until it lands, so its lifetime may be zero.
        let blood_drop_rules = [("blood_drop.life", 0.0, 60.0)];
        let validator = assets.load_validator(FILE)?;
        let bursts = validator.select_strings("bursts.KEY");
        validator
            .check_ranges(&[&blood_drop_rules, ParticleBurst::RANGE_RULES, &file_rules].concat())
            .check_names("Burst", "burst", bursts)
            .check_names("Voice", "cry", assets.list_names("sounds/man_", ".1.ogg"))
            .check_sounds("Sound Tune calm_loops fight_loop title_loop gasp")
            .parse()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flash {
    #[serde(rename = "colour")]
    pub color: Vec3,
    pub range: f32,
    pub seconds: f32,
}

#[derive(Deserialize)]
pub enum Cue {
    Sound(String),
    Tune(String),
    Voice(String),
    Burst(String),
    Light(Vec<Cue>),
    Heavy(Vec<Cue>),
    Of(Material, Vec<Cue>),
    Sharp(Vec<Cue>),
    Head(Vec<Cue>),
    Gory(Vec<Cue>),
    Flash,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExpressionTable {
    pub calm: Expression,
    pub drunk: Expression,
    pub drinking: Expression,
    pub asleep: Expression,
    pub angry: Expression,
    pub striking: Expression,
    pub afraid: Expression,
    pub hurt: Expression,
    pub out: Expression,
}
