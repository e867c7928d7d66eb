use glam::FloatExt;
use serde::Deserialize;

/// The offsets of a face's joints from the bind pose. The default has no offsets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expression {
    /// Upward translation of the brows, in metres.
    pub brow_lift: f32,
    /// In degrees. A positive angle lowers the inner ends of the brows.
    pub brow_slant: f32,
    /// In degrees. A positive angle closes the eyelids.
    pub lids: f32,
    /// In degrees. A positive angle opens the mouth.
    pub jaw: f32,
}

impl Expression {
    pub(crate) fn lerp(self, other: Self, factor: f32) -> Self {
        Self {
            brow_lift: self.brow_lift.lerp(other.brow_lift, factor),
            brow_slant: self.brow_slant.lerp(other.brow_slant, factor),
            lids: self.lids.lerp(other.lids, factor),
            jaw: self.jaw.lerp(other.jaw, factor),
        }
    }
}
