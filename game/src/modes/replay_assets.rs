//! The content that the replay viewer needs to show one kind of fight.

use std::sync::Arc;

use black_eye_content::{Assets, LoadErrors};
use black_eye_core::scene_recording::ModelRegistry;
use black_eye_turn_based::PresentationAssets;
use glam::Vec3;

pub(crate) struct ReplayAssets {
    /// Registers every model that a fight can display.
    pub model_registry: ModelRegistry,
    pub presentation_assets: Arc<PresentationAssets>,
    pub free_camera: FreeCameraConfig,
    /// Whether the recording has no body for the player, so that the viewer must supply one.
    pub is_first_person: bool,
    /// The brawl's cues define which sounds count as gore, in every mode.
    brawl_content: Arc<black_eye_brawl::Content>,
}

#[derive(Clone, Copy)]
pub(crate) struct FreeCameraConfig {
    /// The initial position, in metres from the recorded camera.
    pub offset: Vec3,
    /// The minimum and maximum corners of the box that the camera stays in.
    pub bounds: (Vec3, Vec3),
    /// Metres per second.
    pub speed: f32,
}

impl ReplayAssets {
    /// Loads the assets that all modes' replays use. Each mode then adds its own.
    pub(super) fn load_shared(assets: &Assets) -> Result<Self, LoadErrors> {
        const OUTDOOR_BOUNDS: (Vec3, Vec3) =
            (Vec3::new(-50.0, 0.4, -50.0), Vec3::new(50.0, 60.0, 50.0));

        let presentation_assets = assets.load_shared(PresentationAssets::load)?;
        let mut model_registry = ModelRegistry::default();
        presentation_assets.register_models(&mut model_registry);
        Ok(Self {
            model_registry,
            presentation_assets,
            free_camera: FreeCameraConfig {
                offset: Vec3::ZERO,
                bounds: OUTDOOR_BOUNDS,
                speed: 4.0,
            },
            is_first_person: false,
            brawl_content: super::brawl::load_content(assets)?,
        })
    }

    pub(crate) fn is_gory_sound(&self, name: &str) -> bool {
        self.brawl_content.is_gory_sound(name)
    }
}
