//! A patron's animated body. Each tick, clips and IK produce a target pose and the ragdoll is
//! driven towards it. The simulated result is the pose used for rendering and hit detection.

use std::sync::Arc;

use black_eye_core::anim::{
    Animator, Clip, FootIk, HandIk, Pose, PoseHistory, smoothing_factor, smoothstep,
};
use black_eye_core::physics::{Ragdoll, RagdollMode};
use black_eye_core::{TICK, Transform};
use black_eye_rules::brawl::{BodyHealth, Gait, Segment, Side};
use glam::{FloatExt, Quat, Vec3};

use super::drinking::DrinkAnimator;
use super::procedural_motion::ProceduralMotion;
use super::seat_transition::SeatTransition;
use crate::arena::world::{
    CHARACTER_CONTROLLER, ColliderOwner, VALID_HEIGHT_RANGE, World, direction_to_heading,
};
use crate::content::{CharacterDefinition, PatronClips};

/// Motor strength just after a hit. It recovers with a half-life of `MOTOR_RECOVERY_HALF_LIFE`
/// seconds.
const STUNNED_MOTOR_STRENGTH: f32 = 0.2;
const MOTOR_RECOVERY_HALF_LIFE: f32 = 0.22;
/// Blend time from the fallen pose to the get-up clip.
const GET_UP_BLEND_SECONDS: f32 = 0.6;
/// Half-life in seconds of a hand's IK offset once it has no target.
const HAND_IK_HALF_LIFE: f32 = 0.06;
/// In metres. Hips further than this from their animated position are stuck on something.
const MAX_HIP_ERROR: f32 = 0.8;
/// In metres. With the root higher than this, as on a tall seat, foot IK is off.
const MAX_GROUNDED_HEIGHT: f32 = 0.03;

/// An IK target for one hand, valid for one tick.
pub(super) struct HandIkTarget {
    pub side: Side,
    /// The effector position, in grip space.
    pub offset: Vec3,
    pub target: Vec3,
    /// From 0 to 1.
    pub weight: f32,
}

/// The patron state that affects its animation.
pub(super) struct BodyInputs<'a> {
    pub health: &'a BodyHealth,
    pub drink_animator: Option<&'a mut DrinkAnimator>,
    pub is_calm: bool,
    pub is_holding: bool,
    /// From drunkenness and head injury: 0 for none, about 1 for severe.
    pub unsteadiness: f32,
    /// The displacement from overlapping agents in this step.
    pub separation: Vec3,
}

/// The output of the pose phase, besides the target pose.
pub(super) struct PoseResult {
    pub ragdoll_mode: RagdollMode,
    pub has_stepped: bool,
}

enum BalanceState {
    Standing,
    Down,
    Rising { from: Pose, progress: f32 },
}

pub(super) struct AnimatedBody {
    character: Arc<CharacterDefinition>,
    /// The root position. At floor level unless seated.
    pub position: Vec3,
    pub heading: f32,
    pub animator: Animator,
    pub gaze: Option<Vec3>,
    pub hand_target: Option<HandIkTarget>,

    pub seat_transition: Option<SeatTransition>,
    pub poses: PoseHistory,
    /// Each with its root segment.
    pub severed_pieces: Vec<(Segment, PoseHistory)>,
    /// Each hand's IK offset from its animated position.
    hand_offsets: [Vec3; 2],
    procedural_motion: ProceduralMotion,
    foot_ik: FootIk,
    balance: BalanceState,
    motor_strength: f32,
    /// `None` before [`Self::create_ragdoll`] and after [`Self::remove`].
    ragdoll: Option<Ragdoll>,
}

impl AnimatedBody {
    /// `start_time` offsets the clips, in seconds, so that patrons do not animate in sync.
    pub(super) fn new(
        character: &Arc<CharacterDefinition>,
        clips: &PatronClips,
        root_transform: Transform,
        start_time: f32,
    ) -> Self {
        let mut animator = Animator::new(
            character.segmented_model.model().skeleton(),
            &clips.skeleton,
            &clips.idle,
        );
        animator.advance(start_time);
        Self {
            character: Arc::clone(character),
            position: root_transform.translation,
            heading: direction_to_heading(root_transform.rotation * Vec3::Z),
            poses: PoseHistory::new(animator.compute_pose(root_transform)),
            severed_pieces: Vec::new(),
            animator,
            gaze: None,
            hand_target: None,

            seat_transition: None,
            hand_offsets: [Vec3::ZERO; 2],
            procedural_motion: ProceduralMotion::new(start_time),
            foot_ik: FootIk::new(character.rig.legs),
            balance: BalanceState::Standing,
            motor_strength: 1.0,
            ragdoll: None,
        }
    }

    pub(super) fn set_initial_clip(&mut self, clip: &Clip) {
        self.animator.crossfade_to(clip, 0.0);
    }

    /// Creates the ragdoll in the current animated pose.
    pub(super) fn create_ragdoll(
        &mut self,
        index: usize,
        drink_animator: Option<&mut DrinkAnimator>,
        world: &mut World,
    ) {
        let CharacterDefinition { segmented_model, rig, config, .. } = &*self.character;
        let mut pose = self.animator.compute_pose(self.root_transform());
        if let Some(drink_animator) = drink_animator {
            drink_animator.apply(&mut pose, &self.animator, rig);
        }
        let tag = |segment| ColliderOwner::Patron(index, Segment::ALL[segment]);
        self.ragdoll =
            Some(Ragdoll::new(&mut world.physics, segmented_model, &pose, config.mass, tag));
        self.poses = PoseHistory::new(pose);
    }

    fn root_transform(&self) -> Transform {
        Transform::new(self.position, Quat::from_rotation_y(self.heading))
    }

    /// Returns the poses of the body or severed piece that contains `segment`.
    pub(super) fn poses_for_segment(&self, segment: Segment) -> &PoseHistory {
        let piece = segment.self_and_ancestors().find_map(|ancestor| {
            self.severed_pieces.iter().find(|(severed_root, _)| *severed_root == ancestor)
        });
        piece.map_or(&self.poses, |(_, poses)| poses)
    }

    pub(super) fn store_previous_state(&mut self) {
        for poses in self.severed_pieces.iter_mut().map(|(_, poses)| poses).chain([&mut self.poses])
        {
            poses.store_previous_state();
        }
    }

    /// Advances the animation by one tick, and stores the pose that the ragdoll is to reach.
    pub(super) fn compute_target_pose(
        &mut self,
        mut inputs: BodyInputs,
        world: &World,
    ) -> PoseResult {
        let root_motion = self.root_transform().rotation * self.animator.advance(TICK);
        let mode =
            match (&self.balance, self.seat_transition.as_mut().and_then(SeatTransition::tick)) {
                (BalanceState::Down, _) => RagdollMode::Fallen,
                (_, Some(seat_position)) => {
                    self.position = seat_position;
                    RagdollMode::IgnoringFurniture
                }
                (balance, None) => {
                    self.seat_transition = None;
                    self.position = CHARACTER_CONTROLLER.move_and_slide(
                        &world.physics,
                        self.position.with_y(0.0),
                        root_motion + inputs.separation,
                    );
                    match balance {
                        // The patron may have fallen under a table, and must not lift it while
                        // rising.
                        BalanceState::Rising { .. } => RagdollMode::IgnoringFurniture,
                        _ if inputs.is_calm => RagdollMode::IgnoringProps,
                        _ => RagdollMode::Upright,
                    }
                }
            };

        let mut target = self.animator.compute_pose(self.root_transform());
        let mut has_stepped = false;
        if mode != RagdollMode::Fallen {
            self.motor_strength =
                self.motor_strength.lerp(1.0, smoothing_factor(MOTOR_RECOVERY_HALF_LIFE));
            has_stepped = self.apply_standing_adjustments(&mut target, inputs.unsteadiness);
            self.apply_arm_ik(&mut target, &mut inputs);
            self.blend_get_up(&mut target);
        }
        self.hand_target = None;
        self.poses.current = target;
        PoseResult { ragdoll_mode: mode, has_stepped }
    }

    /// Sets the ragdoll's motors to reach the target pose in the next physics step.
    pub(super) fn pre_physics_update(&mut self, mode: RagdollMode, world: &mut World) {
        if let Some(ragdoll) = &mut self.ragdoll {
            ragdoll.drive(
                &mut world.physics,
                &self.character.segmented_model,
                &self.poses.current,
                mode,
                self.motor_strength,
            );
        }
    }

    fn is_grounded(&self) -> bool {
        self.position.y < MAX_GROUNDED_HEIGHT
    }

    /// Applies foot IK, sway and gaze to `target`. Returns whether a foot landed.
    fn apply_standing_adjustments(&mut self, target: &mut Pose, unsteadiness: f32) -> bool {
        let has_stepped = self.foot_ik.tick(&self.animator, target);
        self.procedural_motion.apply(target, &self.character.rig, self.gaze, unsteadiness);
        if self.is_grounded() {
            self.foot_ik.apply(target);
        }
        has_stepped
    }

    fn apply_arm_ik(&mut self, target: &mut Pose, inputs: &mut BodyInputs) {
        let rig = &self.character.rig;
        rig.hands.correct_retargeting(&self.animator, target);
        if let Some(drink_animator) = &mut inputs.drink_animator {
            drink_animator.apply(target, &self.animator, rig);
        }
        if inputs.is_holding {
            rig.hands.close_fist(target, HandIk::RIGHT);
        }
        for (side, hand_offset) in self.hand_offsets.iter_mut().enumerate() {
            *hand_offset = match self
                .hand_target
                .as_ref()
                .filter(|hand_target| hand_target.side as usize == side)
            {
                Some(hand_target) => {
                    (hand_target.target
                        - rig
                            .hands
                            .grip_transform(target, side)
                            .transform_point(hand_target.offset))
                        * hand_target.weight
                }
                None => *hand_offset * (1.0 - smoothing_factor(HAND_IK_HALF_LIFE)),
            };
            if hand_offset.length() > 1e-3 {
                rig.hands.set_wrist_position(
                    target,
                    side,
                    target.position(rig.hands.arms[side].end) + *hand_offset,
                );
            }
        }
        for side in
            Side::BOTH.into_iter().filter(|&side| !inputs.health.can_use(Segment::Hand(side)))
        {
            // An unusable arm hangs from the shoulder, slightly clear of the body.
            let (arm, chest_position) = (rig.hands.arms[side as usize], target.position(rig.chest));
            let shoulder = target.position(arm.base);
            let hanging = (Vec3::NEG_Y + (shoulder - chest_position).with_y(0.0) * 1.2).normalize();
            let wrist = shoulder + hanging * arm.length(target.skeleton()) * 0.96;
            arm.solve_ik(target, wrist.with_y(wrist.y.max(0.1)));
        }
    }

    fn blend_get_up(&mut self, target: &mut Pose) {
        if let BalanceState::Rising { from, progress } = &mut self.balance {
            *progress += TICK / GET_UP_BLEND_SECONDS;
            target.blend(from, 1.0 - smoothstep(*progress));
            if *progress >= 1.0 {
                self.balance = BalanceState::Standing;
            }
        }
    }

    /// Resets the ragdoll to the animated pose if it is stuck or out of bounds. Returns whether it
    /// was reset.
    pub(super) fn reset_stuck_ragdoll(&mut self, world: &mut World) -> bool {
        let rotation = self.root_transform().rotation;
        let (Some(ragdoll), pose) = (&mut self.ragdoll, &mut self.poses.current) else {
            return false;
        };
        let CharacterDefinition { segmented_model, rig, .. } = &*self.character;
        let hips = world.physics.transform(ragdoll.body(Segment::Belly.index())).translation;
        let is_valid = match self.balance {
            BalanceState::Down => VALID_HEIGHT_RANGE.contains(&hips.y),
            _ => hips.distance(pose.position(rig.hips)) < MAX_HIP_ERROR,
        };
        if is_valid {
            return false;
        }
        if matches!(self.balance, BalanceState::Down) {
            *pose = self.animator.compute_pose(Transform::new(
                world.nav_grid.find_nearest_walkable(self.position),
                rotation,
            ));
        }
        ragdoll.reset(&mut world.physics, segmented_model, pose);
        true
    }

    /// Reads the pose from the ragdoll, after the physics step.
    pub(super) fn read_ragdoll_pose(&mut self, world: &World) {
        let is_grounded = self.is_grounded();
        let (Some(ragdoll), pose) = (&self.ragdoll, &mut self.poses.current) else { return };
        ragdoll.read_pose(&world.physics, &self.character.segmented_model, None, pose);
        match self.balance {
            BalanceState::Standing if is_grounded => self.foot_ik.apply(pose),
            BalanceState::Standing => {}
            BalanceState::Down => {
                let hips = world.physics.transform(ragdoll.body(Segment::Belly.index()));
                self.position = hips.translation.with_y(0.0);
            }
            BalanceState::Rising { progress, .. } => {
                let mut planted = pose.clone();
                self.foot_ik.apply(&mut planted);
                pose.blend(&planted, smoothstep(progress));
            }
        }
    }

    pub(super) fn read_severed_poses(&mut self, world: &World) {
        let Some(ragdoll) = &self.ragdoll else { return };
        for (severed_root, poses) in &mut self.severed_pieces {
            ragdoll.read_pose(
                &world.physics,
                &self.character.segmented_model,
                Some(severed_root.index()),
                &mut poses.current,
            );
        }
    }

    pub(super) fn apply_impulse(
        &mut self,
        segment: Segment,
        point: Vec3,
        impulse: Vec3,
        world: &mut World,
    ) {
        let Some(ragdoll) = &self.ragdoll else { return };
        world.physics.apply_impulse(ragdoll.body(segment.index()), point, impulse);
        self.motor_strength = self.motor_strength.min(STUNNED_MOTOR_STRENGTH);
    }

    /// The severed piece is launched at `velocity`.
    pub(super) fn sever(&mut self, severed_root: Segment, velocity: Vec3, world: &mut World) {
        /// Angular speed in rad/s per m/s of launch speed.
        const TUMBLE_PER_SPEED: f32 = 3.0;

        let (Some(ragdoll), segmented_model) = (&mut self.ragdoll, &self.character.segmented_model)
        else {
            return;
        };
        ragdoll.sever(&mut world.physics, segmented_model, severed_root.index());
        world.physics.set_velocity(
            ragdoll.body(severed_root.index()),
            velocity,
            Vec3::Y.cross(velocity) * TUMBLE_PER_SPEED,
        );
        let mut pose = Pose::bind(self.poses.current.skeleton());
        ragdoll.read_pose(&world.physics, segmented_model, Some(severed_root.index()), &mut pose);
        self.severed_pieces.push((severed_root, PoseHistory::new(pose)));
    }

    pub(super) fn velocity(&self, segment: Segment, world: &World) -> Vec3 {
        self.ragdoll
            .as_ref()
            .map_or(Vec3::ZERO, |ragdoll| world.physics.velocity(ragdoll.body(segment.index())))
    }

    pub(super) fn is_asleep(&self, world: &World) -> bool {
        self.ragdoll.as_ref().is_none_or(|ragdoll| ragdoll.is_asleep(&world.physics))
    }

    pub(super) fn max_joint_separation(&self, world: &World) -> f32 {
        self.ragdoll.as_ref().map_or(0.0, |ragdoll| ragdoll.max_joint_separation(&world.physics))
    }

    /// Disables balance and sets `motor_strength`.
    pub(super) fn set_fallen(&mut self, motor_strength: f32) {
        (self.balance, self.seat_transition, self.motor_strength) =
            (BalanceState::Down, None, motor_strength);
        self.foot_ik.reset();
    }

    /// Aligns the matching get-up clip with the fallen body and starts blending into it.
    pub(super) fn get_up(&mut self, clips: &PatronClips, gait: Gait, world: &World) {
        let hips = self.poses.current.world(self.character.rig.hips);
        let (hips_forward, hips_up) = (hips.rotation * Vec3::Z, hips.rotation * Vec3::Y);
        // When sitting or kneeling, the spine is a poor indicator of heading, so the belly
        // direction is added.
        let (clip, forward) = if hips_forward.y > 0.0 {
            (&clips.get_up_back, hips_forward - hips_up)
        } else {
            (&clips.get_up_front, hips_forward + hips_up)
        };
        self.heading = direction_to_heading(if gait == Gait::Crawl { hips_up } else { forward });
        self.position = world.nav_grid.find_nearest_walkable(self.position);
        self.animator.play(if gait == Gait::Crawl { &clips.crawl_guard } else { clip }, 0.0);

        // Rebases both poses on the new root, because frames interpolate between them.
        let root_transform = self.root_transform();
        for pose in [&mut self.poses.current, &mut self.poses.previous] {
            let hips = pose.world(self.character.rig.hips);
            *pose.local_mut(Pose::ROOT) = root_transform;
            pose.set_world(self.character.rig.hips, hips);
        }
        self.balance = BalanceState::Rising { from: self.poses.current.clone(), progress: 0.0 };
    }

    /// Disables the body's ragdoll. Severed pieces stay in the world.
    pub(super) fn disable_ragdoll(&self, world: &mut World) {
        if let Some(ragdoll) = &self.ragdoll {
            ragdoll.disable(&mut world.physics);
        }
    }

    pub(super) fn remove(&mut self, world: &mut World) {
        if let Some(ragdoll) = self.ragdoll.take() {
            ragdoll.remove(&mut world.physics);
        }
    }
}

#[cfg(test)]
impl AnimatedBody {
    pub(super) fn body_handles(&self) -> impl Iterator<Item = black_eye_core::physics::BodyHandle> {
        self.ragdoll.iter().flat_map(|ragdoll| Segment::ALL.map(|it| ragdoll.body(it.index())))
    }
}
