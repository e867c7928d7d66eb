//! The record of one wound: where and how a hit landed.

use glam::{FloatExt, Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::{SegmentedModel, surface_hit};
use crate::anim::Pose;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BladeType {
    /// A knife.
    Fine,
    /// A cleaver.
    Broad,
    /// Broken glass.
    Jagged,
}

/// The shape of a wound decal. Each has three variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WoundKind {
    /// An irregular bruise with knuckle marks.
    Fist,
    /// The print of a sole, a heel or a toecap.
    Boot,
    /// A ring, as from the base of a mug or bottle.
    Rim,
    /// A stripe, as from the leg of a stool.
    Bar,
    Cut(BladeType),
    Stab(BladeType),
    /// A hole surrounded by a powder burn.
    Shot,
}

impl WoundKind {
    /// Whether it breaks the skin, and so bleeds.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Cut(_) | Self::Stab(_) | Self::Shot)
    }
}

/// A weapon's contact with a body, in world space.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub point: Vec3,
    /// The direction of the hit.
    pub direction: Vec3,
    /// The stroke direction of a cut, the edge-to-spine axis of a stab, or the length axis of a
    /// bar. May be zero for other kinds.
    pub along: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wound {
    pub segment: usize,
    /// On the skin, in bind pose.
    pub position: Vec3,
    /// Into the body, in bind pose.
    pub direction: Vec3,
    /// The decal's long axis, in bind pose. If zero, it is derived from `position`.
    pub along: Vec3,
    pub kind: WoundKind,
    /// From 0 for the lightest hit to 1 for the hardest.
    pub force: f32,
    /// In seconds.
    pub age: f32,
}

impl Wound {
    /// Creates the wound for a hit on the capsule of `segment`. `force` is from 0 to 1. An open
    /// wound moves to the head if a beard occludes it.
    pub fn from_hit(
        segmented_model: &SegmentedModel,
        pose: &Pose,
        segment: usize,
        contact: Contact,
        kind: WoundKind,
        force: f32,
    ) -> Self {
        let surface_hit::SurfaceHit { segment, position, direction } = match kind {
            WoundKind::Cut(_) => {
                surface_hit::project_slash(segmented_model, pose, segment, contact)
            }
            WoundKind::Stab(_) | WoundKind::Shot => {
                surface_hit::project_puncture(segmented_model, pose, segment, contact)
            }
            _ => surface_hit::project_blunt_hit(segmented_model, pose, segment, contact),
        };
        let along = segmented_model.segments[segment].bind_to_world(pose).rotation.inverse()
            * contact.along;
        Self { segment, position, direction, along, kind, force: force.clamp(0.0, 1.0), age: 0.0 }
    }

    /// Half-length in metres.
    pub fn radius(&self) -> f32 {
        let (min, max) = match self.kind {
            WoundKind::Fist | WoundKind::Rim => (0.045, 0.09),
            WoundKind::Boot | WoundKind::Bar => (0.06, 0.12),
            WoundKind::Cut(BladeType::Broad) => (0.06, 0.14),
            WoundKind::Cut(_) => (0.045, 0.12),
            WoundKind::Stab(BladeType::Fine) => (0.026, 0.042),
            WoundKind::Stab(_) | WoundKind::Shot => (0.038, 0.06),
        };
        min.lerp(max, self.force)
    }

    /// Seed for the variant and noise. Derived from the position in millimetres, so repainting is
    /// deterministic.
    pub fn seed(&self) -> u32 {
        (self.position.abs().element_sum() * 1000.0).round() as u32
    }

    /// Returns the decal's long axis: a unit vector perpendicular to `direction`.
    pub fn long_axis(&self) -> Vec3 {
        /// Maximum angle from horizontal, in radians, when `along` is zero.
        const MAX_TILT: f32 = 0.8;

        self.along.reject_from_normalized(self.direction).try_normalize().unwrap_or_else(|| {
            let horizontal = self.direction.cross(Vec3::Y).normalize_or(Vec3::X);
            Quat::from_axis_angle(self.direction, MAX_TILT * (self.seed() as f32).sin())
                * horizontal
        })
    }

    /// Merges `other` into this wound. The result is stronger than either and has the greater age.
    pub(super) fn merge(&mut self, other: &Self) {
        self.force = (self.force.max(other.force) + 0.25 * self.force.min(other.force)).min(1.0);
        self.age = self.age.max(other.age);
    }
}
