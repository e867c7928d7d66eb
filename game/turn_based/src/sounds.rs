//! Ambience and hit sounds of turn-based fights.

use std::collections::BTreeMap;

use black_eye_core::audio::{Audio, PlaybackParams};
use black_eye_core::body::WoundKind;
use glam::Vec3;
use serde::Deserialize;

/// Damage, as a fraction of maximum health, at which a hit sound reaches full volume.
const FULL_VOLUME_HEALTH_FRACTION: f32 = 0.3;

/// Part of `theatre.ron`, which documents the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SoundConfig {
    #[serde(rename = "places")]
    pub ambiences: BTreeMap<String, String>,
    #[serde(rename = "elsewhere")]
    pub default_ambience: Option<String>,
    #[serde(rename = "blows")]
    hits: Vec<HitSound>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HitSound {
    wounds: Vec<WoundKind>,
    sound: String,
}

/// Pans the sound by `position`, with no attenuation at any camera distance.
pub(super) fn create_positional_params(position: Vec3) -> PlaybackParams {
    /// In metres.
    const MAX_CAMERA_DISTANCE: f32 = 200.0;

    PlaybackParams { min_distance: MAX_CAMERA_DISTANCE, ..PlaybackParams::at(position) }
}

impl SoundConfig {
    /// Plays the impact for a wound of `kind` that took `health_fraction` of the victim's health.
    pub(crate) fn play_impact(
        &self,
        kind: WoundKind,
        health_fraction: f32,
        position: Vec3,
        audio: &mut Audio,
    ) {
        if let Some(hit_sound) = self.hits.iter().find(|hit_sound| hit_sound.wounds.contains(&kind))
        {
            let gain = (health_fraction / FULL_VOLUME_HEALTH_FRACTION).sqrt().min(1.0);
            audio.play(
                &hit_sound.sound,
                PlaybackParams { gain, ..create_positional_params(position) },
            );
        }
    }
}
