//! Lamps that are defined in data and positioned by a model's markers.

use std::collections::BTreeMap;

use black_eye_content::FileError;
use glam::Vec3;
use serde::Deserialize;

use super::{AmbientLight, Light, ShadowCone};
use crate::Transform;
use crate::model::Model;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lighting {
    pub ambient: AmbientLight,
    /// Keyed by kind.
    lamps: BTreeMap<String, Lamp>,
}

/// The parameters of a [`Light`], and its flicker amplitude as a fraction of `color`.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct LightConfig {
    #[serde(rename = "colour")]
    color: Vec3,
    range: f32,
    radius: f32,
    flicker: f32,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lamp {
    #[serde(skip)]
    pub transform: Transform,
    #[serde(rename = "glow")]
    light: Option<LightConfig>,
    /// Angle in degrees of a shadow cone that points at the environment's origin.
    #[serde(rename = "shadow")]
    shadow_cone_degrees: Option<f32>,
    /// Game-defined names of the lamp's particle burst and sound.
    pub burst: Option<String>,
    pub sound: Option<String>,
}

#[derive(Deserialize)]
struct LampExtras {
    light: Option<String>,
}

impl Lighting {
    /// Returns a lamp for each marker of `model` whose extras are `{"light": KIND}`.
    pub fn collect_lamps(&self, model: &Model) -> Result<Vec<Lamp>, FileError> {
        let markers = model.parse_markers::<LampExtras>()?.into_iter();
        let lamp = |(transform, kind): (Transform, String)| {
            let lamp = self
                .lamps
                .get(&kind)
                .ok_or_else(|| model.create_error(format!("has an unknown lamp `{kind}`")))?;
            Ok(Lamp { transform, ..lamp.clone() })
        };
        markers
            .filter_map(|marker| Some((marker.transform, marker.extras.light?)))
            .map(lamp)
            .collect()
    }
}

impl Lamp {
    /// Returns the light at `time` seconds, if the lamp emits any.
    pub fn evaluate_light(&self, time: f32) -> Option<Light> {
        let (LightConfig { color, range, radius, flicker }, position) =
            (self.light?, self.transform.translation);
        // Three incommensurate sines approximate a flame. The position offsets the phase of each
        // lamp.
        let time = time + 7.0 * position.element_sum();
        let noise =
            0.5 * (time * 5.3).sin() + 0.3 * (time * 11.9).sin() + 0.2 * (time * 19.1).sin();
        let cone = |degrees: f32| ShadowCone { direction: -position, angle: degrees.to_radians() };
        Some(Light {
            position,
            color: color * (1.0 + flicker * noise),
            range,
            radius,
            shadow: self.shadow_cone_degrees.map(cone),
        })
    }
}
