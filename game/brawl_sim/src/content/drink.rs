use std::sync::Arc;

use black_eye_content::FileError;
use black_eye_core::anim::Clip;
use black_eye_core::model::Model;
use glam::Vec3;

use super::PropKind;
use super::clips::get_marker_time;

/// The clip and mug that patrons drink with.
pub struct DrinkAnimation {
    pub clip: Clip,
    /// The mug is at the lips from `sip_time` to `swallow_time`, in seconds into the clip.
    pub sip_time: f32,
    pub swallow_time: f32,
    pub mug_kind_index: usize,
    /// The point of the rim that touches the lips, in grip space.
    pub rim_offset: Vec3,
}

impl DrinkAnimation {
    pub(super) fn load(clip_model: &Model, props: &[Arc<PropKind>]) -> Result<Self, FileError> {
        let mug = PropKind::find(props, "mug")?;
        let (min, max) = mug.model.compute_part_bounds(mug.model.find_part("whole")?);
        let clip = clip_model.find_clip("drink")?;
        Ok(Self {
            sip_time: get_marker_time(clip_model, clip, "sip")?,
            swallow_time: get_marker_time(clip_model, clip, "swallow")?,
            clip: clip.clone(),
            mug_kind_index: mug.index,
            rim_offset: mug.grip_transform.transform_point(Vec3::new(0.0, max.y * 0.9, -min.z)),
        })
    }
}
