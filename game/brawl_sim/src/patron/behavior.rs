//! Selects the code that controls a patron, by activity and mood.

use black_eye_core::TICK;
use black_eye_rules::brawl::{Gait, Mood};

use super::activity::Activity;
use super::body::PatronBody;
use super::combat::CombatBehavior;
use super::context::BehaviorContext;
use super::fleeing::{FleeBehavior, FleeResult};
use super::idle::IdleBehavior;
use super::{fetching, hit_reactions};
use crate::arena::world::World;
use crate::event::EventKind;

/// The behaviors of which a patron's mood selects one.
pub(super) struct MoodBehaviors<'a> {
    pub idle: &'a IdleBehavior,
    pub combat: &'a mut CombatBehavior,
    pub fleeing: &'a mut FleeBehavior,
}

impl MoodBehaviors<'_> {
    /// Advances the current activity by one tick. Returns a result if the patron stops fleeing.
    pub(super) fn update_activity(self, context: &mut BehaviorContext) -> Option<FleeResult> {
        /// An activity ends this long before its clip does, so that the cross-fade has motion to
        /// blend.
        const CLIP_OVERLAP_SECONDS: f32 = 0.12;

        let is_clip_ending =
            context.body.animated.animator.remaining_seconds() < CLIP_OVERLAP_SECONDS;
        match context.body.activity {
            Activity::Free => match context.mood_state.mood() {
                Mood::Calm => self.idle.update_idle(self.fleeing.has_yielded, context),
                Mood::Attacking(enemy) => self.combat.update_combat(enemy, context),
                Mood::Fleeing => return self.fleeing.update_fleeing(context),
            },
            Activity::Down { remaining_seconds, has_landed } => {
                hit_reactions::update_fallen(remaining_seconds, has_landed, context)
            }
            Activity::Blocking { remaining_seconds, is_anticipated } if remaining_seconds > 0.0 => {
                context.body.activity = Activity::Blocking {
                    remaining_seconds: remaining_seconds - TICK,
                    is_anticipated,
                };
                context.face_enemy();
            }
            Activity::Blocking { .. } => context.body.activity = Activity::Free,
            Activity::Slumped | Activity::Gone => {}
            // A crawling patron gets up into a looping clip, which never ends.
            Activity::GettingUp
                if context.body.health.gait() == Gait::Crawl
                    && context.body.animated.animator.time() > 1.0 =>
            {
                finish_activity(context.body, context.world)
            }
            _ if is_clip_ending => finish_activity(context.body, context.world),
            Activity::Striking(striking) => striking.update_strike(context),
            Activity::PickingUp(prop) => fetching::update_pickup(prop, context),
            Activity::Gesturing | Activity::Reloading => context.face_enemy(),
            Activity::Staggering | Activity::GettingUp => {}
        }
        None
    }
}

fn finish_activity(body: &mut PatronBody, world: &mut World) {
    match (std::mem::replace(&mut body.activity, Activity::Free), &mut body.held) {
        (Activity::GettingUp, _) => body.emit_event(EventKind::GotUp, world),
        (Activity::Reloading, Some(gun)) => gun.is_loaded = true,
        _ => {}
    }
}
