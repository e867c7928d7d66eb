//! Character presentation for all modes: facial animation, and drawing an injured body.
//!
//! A mode chooses the pose, the [`Expression`] and each segment's [`SegmentDamage`]. This module
//! converts them into joint transforms and scene instances, and uses no RNG.

mod expression;
mod face_animator;
mod face_rig;
mod instances;

pub use expression::Expression;
pub use face_animator::FaceAnimator;
pub use face_rig::FaceRig;
pub use instances::{CharacterInstances, SegmentDamage};
