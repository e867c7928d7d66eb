//! A model loaded for viewing: a segmented body if it has segments, and otherwise a plain model.

use std::path::Path;
use std::sync::Arc;

use black_eye_content::FileError;
use black_eye_core::body::{RagdollDefinition, SegmentedModel};
use black_eye_core::model::{GltfScene, Model};
use black_eye_rules::skeleton::{ARM_JOINTS, GRIP_JOINTS};

pub(super) fn load_model(file: &Path) -> Result<Model, FileError> {
    let source = GltfScene::open(file)?;
    for warning in &source.warnings {
        eprintln!("warning: {}: {warning}", file.display());
    }
    Ok(Model::from(source))
}

/// Rescales a model whose units would put it outside the camera's range. An environment is not
/// rescaled.
fn load_with_visible_scale(file: &Path) -> Result<Model, FileError> {
    /// Bounding-box diagonal, in metres.
    const VISIBLE_SIZE_RANGE: std::ops::Range<f32> = 0.05..30.0;

    let model = load_model(file)?;
    let size = model.compute_bounds().0.distance(model.compute_bounds().1);
    let is_environment = !model.parse_markers::<serde::de::IgnoredAny>()?.is_empty()
        && size < 10.0 * VISIBLE_SIZE_RANGE.end
        && model.skeleton().is_empty();
    if VISIBLE_SIZE_RANGE.contains(&size) || !size.is_normal() || is_environment {
        return Ok(model);
    }
    eprintln!("warning: {}: it is {size} m across, so it is shown scaled", file.display());
    Ok(GltfScene::open_scaled(file, 2.0 / size)?.into())
}

pub(super) enum PreviewAsset {
    Body(Arc<SegmentedModel>),
    Plain(Arc<Model>),
}

impl PreviewAsset {
    pub(super) fn load(file: &Path) -> Result<Self, FileError> {
        let model = Arc::new(load_with_visible_scale(file)?);
        if model.compute_bounds().0.cmpgt(model.compute_bounds().1).any() {
            return Err(model.create_error("has no mesh to show"));
        }
        Ok(match RagdollDefinition::infer(&model) {
            Some(ragdoll_definition) => {
                Self::Body(Arc::new(SegmentedModel::new(model, &ragdoll_definition)?))
            }
            None => Self::Plain(model),
        })
    }

    /// Returns whether the model has the game's character skeleton.
    pub(super) fn is_person(&self) -> bool {
        self.model().find_hands(ARM_JOINTS, GRIP_JOINTS).is_ok()
    }

    pub(super) fn model(&self) -> &Arc<Model> {
        match self {
            Self::Body(segmented_model) => segmented_model.model(),
            Self::Plain(model) => model,
        }
    }
}
