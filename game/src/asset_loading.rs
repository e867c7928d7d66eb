//! Loads all assets atomically: either all are valid or the load fails.

use black_eye_common::content::{load_sounds, load_text};
use black_eye_common::controls::Bindings;
use black_eye_content::{Assets, LoadErrors};
use black_eye_core::Localization;
use black_eye_core::display::Quality;
use black_eye_render::{GpuError, Renderer, Shaders};

use crate::handbook::HandbookContents;
use crate::modes::{self, ContentHandle};
use crate::tutorial::TutorialConfig;

/// Excludes sounds, which are slow to decode and often not needed.
pub(crate) struct LoadedAssets {
    /// Keeps the validated content in the asset cache, so that the next session reuses it.
    pub content: Vec<ContentHandle>,
    pub text: Localization,
    pub bindings: Bindings,
    pub shaders: Shaders,
}

impl LoadedAssets {
    /// Loads and validates everything, including the content of every mode.
    pub(crate) fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        Self::load_with_content(assets, load_all_content(assets))
    }

    /// Leaves each mode's content to be loaded when that mode starts.
    pub(crate) fn load_without_content(assets: &Assets) -> Result<Self, LoadErrors> {
        Self::load_with_content(assets, Ok(Vec::new()))
    }

    fn load_with_content(
        assets: &Assets,
        content: Result<Vec<ContentHandle>, LoadErrors>,
    ) -> Result<Self, LoadErrors> {
        let mut errors = LoadErrors::default();
        let parts = (
            errors.record(content),
            errors.record(load_text(assets, "en")),
            errors.record(Bindings::load(assets)),
            errors.record(Shaders::load(assets)),
        );
        let (Some(content), Some(text), Some(bindings), Some(shaders)) = parts else {
            // A misspelled file name may be the cause of the other errors.
            errors.add(assets.find_unused_files(".ron"));
            return Err(errors);
        };
        Ok(Self { content, text, bindings, shaders })
    }
}

fn load_all_content(assets: &Assets) -> Result<Vec<ContentHandle>, LoadErrors> {
    let handles = modes::load_all(assets)?;
    LoadErrors::zip_results(HandbookContents::load(assets), TutorialConfig::load(assets))?;
    Ok(handles)
}

/// The result of [`check_assets`].
pub struct CheckResult {
    pub errors: LoadErrors,
    /// Set if no GPU was available, in which case a mod's shaders were compiled but not tested in
    /// pipelines.
    pub missing_gpu: Option<GpuError>,
}

/// Loads everything as the game does. Also reports unused files as errors.
pub fn check_assets(assets: &Assets) -> CheckResult {
    let (mut errors, mut missing_gpu) = (LoadErrors::default(), None);
    errors.record(load_sounds(assets));
    if let Some(LoadedAssets { shaders, .. }) = errors.record(LoadedAssets::load(assets)) {
        errors.add(assets.find_unused_files(""));
        if !shaders.is_built_in()
            && let Some(built_in_shaders) = errors.record(Shaders::load_built_in(assets))
        {
            let rebuild_result = Renderer::offscreen(&built_in_shaders, Some(Quality::Low))
                .map(|mut it| it.rebuild(&shaders));
            missing_gpu = rebuild_result.map(|result| errors.record(result)).err();
        }
    }
    CheckResult { errors, missing_gpu }
}
