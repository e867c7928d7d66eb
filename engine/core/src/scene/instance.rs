use std::sync::Arc;

use super::{Dye, InstanceId};
use crate::Transform;
use crate::anim::Pose;
use crate::blood::ObjectDecals;
use crate::body::{SegmentVariant, SegmentedModel, Wounds};
use crate::model::{Model, PartMask};

/// In draw order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Attached to the camera: drawn in front of everything, and casts no shadow.
    Foreground,
    Moving,
    /// Static geometry, whose shadows are cached across frames.
    Scenery,
}

pub enum Placement {
    Rigid(Transform),
    Skinned(Pose),
}

pub struct WoundedBody {
    pub segmented_model: Arc<SegmentedModel>,
    pub wounds: Wounds,
}

/// One placed copy of a model.
pub struct Instance {
    pub id: InstanceId,
    pub model: Arc<Model>,
    pub placement: Placement,
    pub parts: PartMask,
    pub layer: Layer,
    pub dye: Dye,
    pub wounded_body: Option<WoundedBody>,
    pub decals: ObjectDecals,
}

impl Instance {
    fn new(id: InstanceId, model: &Arc<Model>, placement: Placement) -> Self {
        Self {
            id,
            model: Arc::clone(model),
            placement,
            parts: PartMask::ALL,
            layer: Layer::Moving,
            dye: Dye::default(),
            wounded_body: None,
            decals: ObjectDecals::default(),
        }
    }

    pub fn rigid(id: InstanceId, model: &Arc<Model>, transform: Transform) -> Self {
        Self::new(id, model, Placement::Rigid(transform))
    }

    pub fn skinned(id: InstanceId, model: &Arc<Model>, pose: Pose) -> Self {
        Self::new(id, model, Placement::Skinned(pose))
    }

    /// A body with its wounds. A severed piece is another instance with the same `wounds`, whose
    /// `id` is a [child](InstanceId::with_child_index) of the body's.
    pub fn body(
        id: InstanceId,
        segmented_model: &Arc<SegmentedModel>,
        pose: Pose,
        wounds: &Wounds,
    ) -> Self {
        Self {
            wounded_body: Some(WoundedBody {
                segmented_model: Arc::clone(segmented_model),
                wounds: wounds.clone(),
            }),
            parts: segmented_model.select_parts(|_| SegmentVariant::Whole),
            ..Self::skinned(id, segmented_model.model(), pose)
        }
    }

    pub fn with_parts(self, parts: PartMask) -> Self {
        Self { parts, ..self }
    }

    pub fn with_dye(self, dye: Dye) -> Self {
        Self { dye, ..self }
    }

    /// Scenery that has decals shows them instead of the scene's stains.
    pub fn with_decals(self, decals: &ObjectDecals) -> Self {
        Self { decals: *decals, ..self }
    }

    /// The world transform of a rigid model, of a body's first segment, or else of the root joint.
    pub fn world_transform(&self) -> Transform {
        match &self.placement {
            Placement::Rigid(transform) => *transform,
            Placement::Skinned(pose) => {
                let first_segment = self
                    .wounded_body
                    .as_ref()
                    .and_then(|body| body.segmented_model.segments.first());
                pose.world(first_segment.map_or(Pose::ROOT, |segment| segment.joint))
            }
        }
    }

    /// Returns the id that all pieces of a body share, or `None` if this is not a body.
    pub fn get_body_id(&self) -> Option<InstanceId> {
        self.wounded_body.is_some().then(|| self.id.to_parent())
    }

    pub fn with_layer(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    pub fn layer(&self) -> Layer {
        self.layer
    }

    /// Returns `None` for a rigid instance.
    pub fn pose(&self) -> Option<&Pose> {
        match &self.placement {
            Placement::Rigid(_) => None,
            Placement::Skinned(pose) => Some(pose),
        }
    }

    /// Sets the transform of a rigid instance. Skinned instances are unchanged.
    pub fn with_rigid_transform(mut self, transform: Transform) -> Self {
        if let Placement::Rigid(current) = &mut self.placement {
            *current = transform;
        }
        self
    }

    pub fn asset_path(&self) -> &str {
        self.model.asset_path()
    }
}
