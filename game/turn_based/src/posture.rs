use black_eye_core::Transform;
use glam::{FloatExt, Quat, Vec3};
use serde::Deserialize;

/// A whole-body offset applied on top of the animation clip.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Posture {
    /// Forward lean, in degrees.
    lean: f32,
    /// Downward offset and sideways amplitude, in metres.
    sink: f32,
    sway: f32,
}

impl Posture {
    pub(super) fn lerp(self, other: Self, factor: f32) -> Self {
        Self {
            lean: self.lean.lerp(other.lean, factor),
            sink: self.sink.lerp(other.sink, factor),
            sway: self.sway.lerp(other.sway, factor),
        }
    }

    /// `time` is in seconds. Swaying also hops from foot to foot.
    pub(super) fn to_transform(self, time: f32) -> Transform {
        let (side, hop) = (time * 6.0).sin_cos();
        Transform::new(
            Vec3::new(side * self.sway, 0.35 * hop.abs() * self.sway - self.sink, 0.0),
            Quat::from_rotation_x(self.lean.to_radians()),
        )
    }
}
