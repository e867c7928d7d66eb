//! Skeletal animation: skeletons, poses, clips, blending and inverse kinematics.

mod animator;
mod clip;
mod foot_ik;
mod hand_ik;
mod limb;
mod pose;
mod pose_history;
mod skeleton;

pub use animator::Animator;
pub use clip::Clip;
pub use clip::{JointTracks, Track};
pub use foot_ik::FootIk;
pub use hand_ik::HandIk;
pub use limb::Limb;
pub use pose::Pose;
pub use pose_history::PoseHistory;
pub use skeleton::Skeleton;

/// Applies smoothstep easing to `progress`, clamped to `0.0..=1.0`.
pub fn smoothstep(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// Returns the per-tick lerp factor for exponential smoothing with a half-life of `half_life`
/// seconds.
pub fn smoothing_factor(half_life: f32) -> f32 {
    1.0 - 0.5_f32.powf(crate::TICK / half_life)
}
