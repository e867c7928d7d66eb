//! Foot IK: locks planted feet in place while the body blends, turns or is pushed.

use std::f32::consts::PI;

use glam::{FloatExt, Vec3};

use super::{Animator, Limb, Pose, smoothing_factor, smoothstep};
use crate::{TICK, Transform};

/// A toe within this many metres of its bind height is in contact with the floor.
const CONTACT_HEIGHT: f32 = 0.012;
/// Distance from the animated position at which a planted foot steps, as a fraction of leg length.
const STEP_THRESHOLD: f32 = 0.16;
/// Range of leg extension, as fractions of leg length, over which IK fades in. With the ankle near
/// the hip, a small correction would spin the knee.
const IK_FADE_RANGE: (f32, f32) = (0.25, 0.6);
const STEP_SECONDS: f32 = 0.2;
const STEP_HEIGHT: f32 = 0.07;
/// Half-life in seconds of a lifted foot's offset from the animated path.
const REJOIN_HALF_LIFE: f32 = 0.04;

#[derive(Clone, Copy, Debug)]
enum FootState {
    /// Follows the clip at `offset`.
    Swinging {
        offset: Vec3,
    },
    Planted {
        toe: Vec3,
    },
    /// A procedural step that catches up with the body.
    Stepping {
        from: Vec3,
        progress: f32,
    },
}

#[derive(Debug)]
struct Foot {
    leg: Limb,
    toe: usize,
    state: FootState,
    ankle: Transform,
}

#[derive(Debug)]
pub struct FootIk([Foot; 2]);

impl FootIk {
    /// `legs` pairs each leg with its toe joint index.
    pub fn new(legs: [(Limb, usize); 2]) -> Self {
        let state = FootState::Swinging { offset: Vec3::ZERO };
        Self(legs.map(|(leg, toe)| Foot { leg, toe, state, ankle: Transform::IDENTITY }))
    }

    /// Unlocks both feet, for example after a fall.
    pub fn reset(&mut self) {
        for foot in &mut self.0 {
            foot.state = FootState::Swinging { offset: Vec3::ZERO };
        }
    }

    /// Updates the foot targets. Returns whether a foot landed on this tick.
    pub fn tick(&mut self, animator: &Animator, pose: &Pose) -> bool {
        let mut has_landed = false;
        for side in 0..2 {
            let other_is_stepping = matches!(self.0[1 - side].state, FootState::Stepping { .. });
            let foot = &mut self.0[side];
            has_landed |=
                foot.tick(pose, animator.compute_joint_lift(foot.toe).max(0.0), other_is_stepping);
        }
        has_landed
    }

    /// Solves the legs of `pose` for the targets computed by [`Self::tick`].
    pub fn apply(&self, pose: &mut Pose) {
        for foot in &self.0 {
            let (hip, ankle) = (pose.position(foot.leg.base), pose.position(foot.leg.end));
            let extension = hip.distance(ankle).min(hip.distance(foot.ankle.translation))
                / foot.leg.length(pose.skeleton());
            let ik_weight =
                smoothstep(f32::inverse_lerp(IK_FADE_RANGE.0, IK_FADE_RANGE.1, extension));
            foot.leg.solve_ik(pose, ankle.lerp(foot.ankle.translation, ik_weight));
            pose.set_world_rotation(foot.leg.end, foot.ankle.rotation);
        }
    }
}

impl Foot {
    fn tick(&mut self, pose: &Pose, lift: f32, other_is_stepping: bool) -> bool {
        let animated_toe = pose.position(self.toe);
        let on_floor = lift < CONTACT_HEIGHT;
        let offset_to = |toe: Vec3| (toe - animated_toe).with_y(0.0);
        // Stepping while the other foot is airborne is a hop, so it requires a fully stretched leg.
        let threshold_scale = if other_is_stepping { 2.0 } else { 1.0 };
        let step_threshold = self.leg.length(pose.skeleton()) * STEP_THRESHOLD * threshold_scale;

        let was_planted = matches!(self.state, FootState::Planted { .. });
        self.state = match self.state {
            FootState::Swinging { offset } if on_floor => {
                FootState::Planted { toe: animated_toe + offset }
            }
            FootState::Swinging { offset } => {
                FootState::Swinging { offset: offset * (1.0 - smoothing_factor(REJOIN_HALF_LIFE)) }
            }
            FootState::Planted { toe } if !on_floor => {
                FootState::Swinging { offset: offset_to(toe) }
            }
            FootState::Planted { toe } if offset_to(toe).length() > step_threshold => {
                FootState::Stepping { from: toe, progress: TICK / STEP_SECONDS }
            }
            FootState::Planted { toe } => FootState::Planted { toe },
            FootState::Stepping { progress, .. } if progress > 1.0 - 1.5 * TICK / STEP_SECONDS => {
                FootState::Planted { toe: animated_toe }
            }
            FootState::Stepping { from, progress } => {
                FootState::Stepping { from, progress: progress + TICK / STEP_SECONDS }
            }
        };

        self.ankle = pose.world(self.leg.end);
        self.ankle.translation.y +=
            pose.skeleton().bind_position(self.toe).y + lift - animated_toe.y;
        self.ankle.translation += match self.state {
            FootState::Swinging { offset } => offset,
            FootState::Planted { toe } => offset_to(toe),
            FootState::Stepping { from, progress } => {
                offset_to(from) * (1.0 - smoothstep(progress))
                    + Vec3::Y * STEP_HEIGHT * (progress * PI).sin()
            }
        };
        !was_planted && matches!(self.state, FootState::Planted { .. })
    }
}
