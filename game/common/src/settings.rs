//! The values of the player's preferences.

use black_eye_core::audio::Volumes;
use black_eye_core::display::{AdapterName, DisplayConfig, Gore, Quality};
use black_eye_rules::Difficulty;
use glam::UVec2;
use serde::{Deserialize, Serialize};
/// Only `difficulty` affects the simulation. A field that is missing from the file has its default.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub difficulty: Difficulty,
    /// Whether the tutorial is enabled.
    pub lessons: bool,
    pub gore: Gore,
    pub stains_fade: bool,

    pub full_screen: bool,
    pub size: UVec2,
    pub vsync: bool,
    /// `None` selects one by power preference.
    pub adapter: Option<AdapterName>,
    /// `None` selects a level that suits the GPU.
    pub quality: Option<Quality>,
    pub render_scale: f32,
    #[serde(rename = "interface_scale")]
    pub ui_scale: f32,

    /// Vertical field of view in first person, in degrees.
    pub field_of_view: f32,
    /// Fractions of the default shake from hits, and of the default bob and roll from walking and
    /// drunkenness.
    pub camera_shake: f32,
    pub camera_sway: f32,
    /// Multipliers for the speeds in `controls.ron`.
    pub mouse_speed: f32,
    pub stick_speed: f32,
    pub invert_mouse: bool,
    pub invert_stick: bool,

    /// Each volume is perceived loudness, from 0 to 1.
    pub master_volume: f32,
    pub music_volume: f32,
    pub effects_volume: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::default(),
            lessons: true,
            gore: Gore::default(),
            stains_fade: false,
            full_screen: false,
            size: UVec2::new(1280, 720),
            vsync: true,
            adapter: None,
            quality: None,
            render_scale: 1.0,
            ui_scale: 1.0,
            field_of_view: 70.0,
            camera_shake: 1.0,
            camera_sway: 1.0,
            mouse_speed: 1.0,
            stick_speed: 1.0,
            invert_mouse: false,
            invert_stick: false,
            master_volume: 1.0,
            music_volume: 1.0,
            effects_volume: 1.0,
        }
    }
}

impl Settings {
    pub fn display(self) -> DisplayConfig {
        let Self { size, full_screen, vsync, adapter, quality, render_scale, ui_scale, .. } = self;
        DisplayConfig { size, full_screen, vsync, adapter, quality, render_scale, ui_scale }
    }

    pub fn with_display(self, display: DisplayConfig) -> Self {
        let DisplayConfig { size, full_screen, vsync, adapter, quality, render_scale, ui_scale } =
            display;
        Self { size, full_screen, vsync, adapter, quality, render_scale, ui_scale, ..self }
    }

    /// Squares each volume, because half the loudness is about a quarter of the amplitude.
    pub fn to_volumes(self) -> Volumes {
        Volumes {
            master: self.master_volume.powi(2),
            music: self.music_volume.powi(2),
            effects: self.effects_volume.powi(2),
        }
    }
}
