//! Hit reactions: flinching, staggering, falling, lying and getting up.

use std::f32::consts::{FRAC_PI_2, TAU};

use black_eye_core::TICK;
use black_eye_rules::brawl::{Gait, Reaction, Segment};
use glam::Vec3;

use super::activity::Activity;
use super::body::PatronBody;
use super::combat::start_block;
use super::command::PatronCommand;
use super::context::BehaviorContext;
use super::locomotion::Locomotion;
use super::timer::DecisionTimer;
use crate::arena::world::{World, direction_to_heading, heading_to_direction};
use crate::content::SimContent;
use crate::event::{Event, EventKind};

/// Short, so that reactions appear immediate.
const REACTION_FADE_SECONDS: f32 = 0.07;
/// Speed in m/s given to the chest in a fall, so that the body topples instead of folding.
const TOPPLE_SPEED: f32 = 5.0;
/// In metres. A chest below this has landed.
const LANDED_HEIGHT: f32 = 0.4;
/// In m/s. A patron does not get up while sliding faster than this.
const MAX_GET_UP_SPEED: f32 = 0.5;
/// Chest speed in m/s above which a falling body breaks furniture.
const CRUSHING_SPEED: f32 = 2.0;
/// After this long a patron gets up even while sliding, or a crowd could keep it down forever.
const SLIDE_TIMEOUT_SECONDS: f32 = 2.0;
/// Motor strengths while bracing for a fall, while lying conscious, and when knocked out.
const BRACING_MOTOR_STRENGTH: f32 = 0.3;
const LYING_MOTOR_STRENGTH: f32 = 0.04;
const LIMP_MOTOR_STRENGTH: f32 = 0.015;

/// The components that one patron's reaction to a hit changes.
pub(super) struct ReactionContext<'a> {
    pub content: &'a SimContent,
    pub body: &'a mut PatronBody,
    pub locomotion: &'a mut Locomotion,
    pub timer: &'a mut DecisionTimer,
    pub world: &'a mut World,
}

impl ReactionContext<'_> {
    /// Plays `reaction` to a hit along `direction`. `segment` is the struck segment, if any.
    pub(super) fn react_to_hit(
        &mut self,
        reaction: Reaction,
        segment: Option<Segment>,
        direction: Vec3,
    ) {
        let direction =
            direction.with_y(0.0).normalize_or(-heading_to_direction(self.body.heading()));
        match (self.body.activity, reaction) {
            (Activity::Down { .. } | Activity::Gone, _) => {}
            (Activity::GettingUp, Reaction::Flinch) | (Activity::Staggering, Reaction::Flinch) => {}
            (Activity::GettingUp, _) | (_, Reaction::Fall) => self.fall(direction),
            // A sitting, hiding or crawling patron cannot stagger.
            _ if self.body.animated.seat_transition.is_some()
                || self.body.health.gait() == Gait::Crawl =>
            {
                self.body.activity = Activity::Free
            }
            (_, Reaction::Stagger) => self.stagger(direction),
            (_, Reaction::Flinch) => self.flinch(segment),
        }
    }

    /// The patron may block and counter instead, so that jabbing alone does not win.
    fn flinch(&mut self, segment: Option<Segment>) {
        let clips = &self.content.clips;
        if self.body.can_block() && self.body.rng.sample_bool(self.body.character.config.blocks) {
            return start_block(false, 3.0 * REACTION_FADE_SECONDS, self.body, self.timer);
        }
        let clip = match segment {
            Some(Segment::Belly) => &clips.flinch_gut,
            Some(Segment::Head) if self.body.health.is_reeling() => &clips.flinch_head,
            _ => &clips.flinch,
        };
        self.body.animated.animator.play(clip, REACTION_FADE_SECONDS);
        self.body.activity = Activity::Gesturing;
    }

    fn stagger(&mut self, direction: Vec3) {
        let staggers = &self.content.clips.staggers;
        let quarter_turns =
            (direction_to_heading(direction) - self.body.heading()).rem_euclid(TAU) / FRAC_PI_2;
        self.body.animated.animator.play(
            &staggers[quarter_turns.round() as usize % staggers.len()],
            REACTION_FADE_SECONDS,
        );
        self.body.activity = Activity::Staggering;
        self.body.emit_event(EventKind::Staggered, self.world);
    }

    fn fall(&mut self, direction: Vec3) {
        let clips = &self.content.clips;
        let is_forward = direction.dot(heading_to_direction(self.body.heading())) > 0.0;
        self.body.animated.animator.play(
            if is_forward { &clips.brace_front } else { &clips.brace_back },
            2.0 * REACTION_FADE_SECONDS,
        );
        self.locomotion.leave_seat(self.body);
        if self.body.health.is_defeated() {
            self.locomotion.release_spot(self.body, self.world);
        }
        self.body.animated.set_fallen(BRACING_MOTOR_STRENGTH);
        let topple_impulse =
            (direction + Vec3::Y * 0.25) * TOPPLE_SPEED * self.body.character.config.mass * 0.2;
        self.body.apply_impulse(
            Segment::Chest,
            self.body.segment_center(Segment::Chest),
            topple_impulse,
            self.world,
        );
        self.body.activity = Activity::Down {
            remaining_seconds: self.body.rng.sample_range(self.content.ai_config.lying_time),
            has_landed: false,
        };
        self.body.emit_event(EventKind::Felled, self.world);
    }
}

pub(super) fn update_fallen(
    remaining_seconds: f32,
    had_landed: bool,
    context: &mut BehaviorContext,
) {
    let (clips, world) = (&context.content.clips, &mut *context.world);
    let (chest, velocity) = (
        context.body.segment_center(Segment::Chest),
        context.body.segment_velocity(Segment::Chest, world),
    );
    if velocity.length() > CRUSHING_SPEED {
        context.commands.push(PatronCommand::CrushProps { position: chest, velocity });
    }
    let has_landed = had_landed || chest.y < LANDED_HEIGHT;
    if has_landed && !had_landed {
        world.events.push(
            Event::new(EventKind::Landed, chest.with_y(0.1))
                .with_subject(context.body.fighter_id()),
        );
    }
    // A body draped over a table never lands, but must still go limp.
    if has_landed || context.body.animated.animator.has_been_finished_for(0.3) {
        context.body.animated.animator.crossfade_to(&clips.sprawl, 0.5);
        context.body.animated.set_fallen(LYING_MOTOR_STRENGTH);
    }
    if context.body.health.is_defeated() {
        context.body.animated.set_fallen(LIMP_MOTOR_STRENGTH);
    }
    context.body.activity =
        Activity::Down { remaining_seconds: remaining_seconds - TICK, has_landed };

    let is_ready = remaining_seconds
        <= if context.body.segment_velocity(Segment::Belly, world).length() < MAX_GET_UP_SPEED {
            0.0
        } else {
            -SLIDE_TIMEOUT_SECONDS
        };
    if is_ready && !context.body.health.is_defeated() {
        context.body.animated.get_up(clips, context.body.health.gait(), world);
        context.body.activity = Activity::GettingUp;
    }
}
