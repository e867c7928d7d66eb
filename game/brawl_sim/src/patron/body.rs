//! The physical state of a patron, which the behaviors control.

use std::sync::Arc;

use black_eye_core::anim::{Clip, HandIk, Pose};
use black_eye_core::{TICK, Transform};
use black_eye_rules::brawl::{BodyHealth, Gait, Mood, Segment, Side};
use glam::Vec3;

use super::activity::{Activity, Striking};
use super::animated_body::AnimatedBody;
use crate::arena::random::RandomStream;
use crate::arena::world::{World, angle_between_headings, direction_to_heading};
use crate::content::{CharacterDefinition, SimContent, Strike};
use crate::event::{Event, EventKind, Fighter};
use crate::item::Item;

/// In radians. A patron strikes only when facing its target within this angle.
const FACING_TOLERANCE: f32 = 0.5;

pub struct PatronBody {
    pub(super) content: Arc<SimContent>,
    pub(super) index: usize,
    pub character: Arc<CharacterDefinition>,
    /// The number of earlier patrons with the same character.
    pub copy_index: usize,
    pub health: BodyHealth,
    /// In the right hand.
    pub held: Option<Item>,
    pub activity: Activity,
    pub(super) animated: AnimatedBody,
    /// The source of all of this patron's random choices, so that they are independent of other
    /// patrons' choices.
    pub rng: RandomStream,
}

impl PatronBody {
    /// Creates the body at `transform`, without a ragdoll.
    pub(super) fn new(
        content: &Arc<SimContent>,
        index: usize,
        character: &Arc<CharacterDefinition>,
        copy_index: usize,
        transform: Transform,
        mut rng: RandomStream,
    ) -> Self {
        Self {
            content: Arc::clone(content),
            index,
            character: Arc::clone(character),
            copy_index,
            health: BodyHealth::new(&content.rules.damage, character.config.toughness),
            held: None,
            activity: Activity::Free,
            animated: AnimatedBody::new(
                character,
                &content.clips,
                transform,
                rng.sample_range((0.0, 60.0)),
            ),
            rng,
        }
    }

    pub fn fighter_id(&self) -> Fighter {
        Fighter::Patron(self.index)
    }

    pub fn position(&self) -> Vec3 {
        self.animated.position.with_y(0.0)
    }

    pub fn heading(&self) -> f32 {
        self.animated.heading
    }

    pub fn pose(&self) -> &Pose {
        &self.animated.poses.current
    }

    /// Returns the pose between the previous and the latest tick.
    pub fn interpolate_pose(&self, interpolation_alpha: f32) -> Pose {
        self.animated.poses.interpolate(interpolation_alpha)
    }

    /// Returns each severed piece's root segment and interpolated pose.
    pub fn interpolate_severed_poses(
        &self,
        interpolation_alpha: f32,
    ) -> impl Iterator<Item = (Segment, Pose)> {
        self.animated.severed_pieces.iter().map(move |(severed_root, poses)| {
            (*severed_root, poses.interpolate(interpolation_alpha))
        })
    }

    pub fn segment_center(&self, segment: Segment) -> Vec3 {
        self.character
            .segmented_model
            .segment_center(segment.index(), &self.animated.poses_for_segment(segment).current)
    }

    pub fn segment_velocity(&self, segment: Segment, world: &World) -> Vec3 {
        self.animated.velocity(segment, world)
    }

    /// Returns the right hand's grip transform in `pose`.
    pub fn grip_transform(&self, pose: &Pose) -> Transform {
        self.character.rig.hands.grip_transform(pose, HandIk::RIGHT)
    }

    /// The point that the patron is looking at.
    pub fn gaze(&self) -> Option<Vec3> {
        self.animated.gaze
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.activity, Activity::Gone)
    }

    pub fn is_in_fight(&self) -> bool {
        !self.is_gone() && !self.health.is_defeated()
    }

    pub fn is_upright(&self) -> bool {
        !matches!(self.activity, Activity::Down { .. } | Activity::Gone)
    }

    pub(crate) fn is_blocking(&self) -> bool {
        matches!(self.activity, Activity::Blocking { .. })
    }

    pub fn is_staggering(&self) -> bool {
        matches!(self.activity, Activity::Staggering)
    }

    pub fn active_strike(&self) -> Option<Striking> {
        match self.activity {
            Activity::Striking(striking) => Some(striking),
            _ => None,
        }
    }

    /// Returns the definition of the strike in progress.
    pub fn strike_definition(&self) -> Option<&Strike> {
        self.active_strike().map(|striking| &self.content.strikes[striking.strike])
    }

    pub fn is_winding_up(&self) -> bool {
        self.strike_definition()
            .is_some_and(|strike| self.animated.animator.time() < strike.contact_time)
    }

    /// Returns the seconds until contact or release, if a pending strike targets `victim`.
    pub fn seconds_until_hit_on(&self, victim: Fighter) -> Option<f32> {
        let active_strike = self
            .active_strike()
            .filter(|active_strike| active_strike.enemy == victim && !active_strike.is_spent)?;
        Some(
            self.content.strikes[active_strike.strike].contact_time - self.animated.animator.time(),
        )
        .filter(|&time| time > 0.0)
    }

    /// Returns the largest separation of any ragdoll joint, in metres.
    pub(crate) fn max_joint_separation(&self, world: &World) -> f32 {
        if self.is_gone() { 0.0 } else { self.animated.max_joint_separation(world) }
    }

    pub(super) fn can_block(&self) -> bool {
        self.health.gait() != Gait::Crawl
            && Side::BOTH.into_iter().any(|side| self.health.can_use(Segment::Hand(side)))
    }

    /// Returns the target of `mood`, or `None` if the patron is out of the fight.
    pub(super) fn get_enemy(&self, mood: Mood<Fighter>) -> Option<Fighter> {
        match mood {
            Mood::Attacking(enemy) if self.is_in_fight() => Some(enemy),
            _ => None,
        }
    }

    pub(crate) fn emit_event(&self, kind: EventKind, world: &mut World) {
        world.events.push(
            Event::new(kind, self.segment_center(Segment::Head)).with_subject(self.fighter_id()),
        );
    }

    pub(super) fn reset_stuck_ragdoll(&mut self, world: &mut World) {
        if !self.is_gone() && self.animated.reset_stuck_ragdoll(world) {
            self.emit_event(EventKind::RagdollReset, world);
        }
    }

    pub(super) fn read_ragdoll_pose(&mut self, world: &World) {
        self.animated.read_severed_poses(world);
        if !self.is_gone() {
            self.animated.read_ragdoll_pose(world);
        }
    }

    pub(crate) fn store_previous_state(&mut self) {
        self.animated.store_previous_state();
    }

    /// Applies the physical part of a hit. `impulse` is in N·s.
    pub(crate) fn apply_impulse(
        &mut self,
        segment: Segment,
        point: Vec3,
        impulse: Vec3,
        world: &mut World,
    ) {
        self.animated.apply_impulse(segment, point, impulse, world);
    }

    /// Turns towards `direction` for one tick. Returns whether the patron approximately faces it.
    pub(super) fn turn_towards(&mut self, direction: Vec3) -> bool {
        let remaining_angle =
            angle_between_headings(self.animated.heading, direction_to_heading(direction));
        let turn_factor = if self.health.gait() == Gait::Crawl { 0.3 } else { 1.0 };
        let max_turn = self.content.ai_config.turn_speed * turn_factor * TICK;
        // Proportional to the remaining angle, so that the turn eases out.
        self.animated.heading += (remaining_angle * 0.2).clamp(-max_turn, max_turn);
        remaining_angle.abs() < FACING_TOLERANCE
    }

    pub(super) fn face_target(&mut self, head: Vec3) -> bool {
        self.animated.gaze = Some(head);
        self.turn_towards(head - self.position())
    }

    /// Plays an in-place `clip`, or the crawling guard if the patron cannot stand.
    pub(super) fn play_stationary_clip(&mut self, clip: &Clip, fade_seconds: f32) {
        let is_crawling = self.health.gait() == Gait::Crawl;
        self.animated.animator.crossfade_to(
            if is_crawling { &self.content.clips.crawl_guard } else { clip },
            fade_seconds,
        );
    }
}
