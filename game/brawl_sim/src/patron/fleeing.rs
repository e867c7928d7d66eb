//! A frightened patron runs for the door or for cover, and turns to fight if cornered.

use black_eye_core::TICK;
use black_eye_rules::brawl::Mood;
use glam::Vec3;

use super::DEFAULT_FADE_SECONDS;
use super::body::PatronBody;
use super::context::BehaviorContext;
use super::locomotion::Locomotion;
use super::perception::Perception;
use crate::agent_index::AgentSnapshot;
use crate::arena::spots::Spot;
use crate::arena::world::World;
use crate::content::SpotKind;
use crate::event::{EventKind, Fighter};

/// Distance in metres from the exit at which a patron has left.
const EXIT_RADIUS: f32 = 0.7;
/// Minimum distance in metres between a hiding spot and the last noise.
const MIN_HIDING_DISTANCE: f32 = 2.5;
/// An agent blocks the route within this distance in metres and this cosine of the travel
/// direction.
const BLOCKING_RANGE_AND_COSINE: (f32, f32) = (1.25, 0.55);
/// How long the route must be blocked before the patron turns to fight.
const CORNERED_SECONDS: f32 = 0.9;

/// The reason why a patron stops fleeing.
pub(super) enum FleeResult {
    ReachedExit,
    /// `enemy`, who stands at `position`, blocks the route.
    Cornered {
        enemy: Fighter,
        position: Vec3,
    },
}

/// Controls a patron whose mood is fleeing.
#[derive(Default)]
pub struct FleeBehavior {
    /// Has hidden and not fought since.
    pub(super) has_yielded: bool,
    /// How long the escape route has been blocked.
    blocked_seconds: f32,
}

impl FleeBehavior {
    /// Claims a hiding spot if one is much nearer than the exit.
    pub(super) fn choose_hiding_spot(
        &mut self,
        body: &mut PatronBody,
        perception: &Perception,
        locomotion: &mut Locomotion,
        world: &mut World,
    ) {
        let (position, noise_position) =
            (body.position(), perception.last_noise.position.with_y(0.0));
        let max_distance = position.distance(body.content.arena.exit.translation)
            * body.rng.sample_range((0.2, 0.9));
        let cost = |spot: &Spot| {
            let fits = spot.kind == SpotKind::BehindBar
                || (spot.kind == SpotKind::UnderTable && body.character.fits_under_tables);
            let distance = spot.approach.distance(position);
            (fits
                && distance < max_distance
                && spot.approach.distance(noise_position) > MIN_HIDING_DISTANCE)
                .then_some(distance)
        };
        (locomotion.spot, self.blocked_seconds) = (world.spots.claim(body.index, cost), 0.0);
    }

    /// In modes without elimination, makes a patron that hid count as standing again once it stops
    /// fleeing.
    pub fn rejoin_fight(&mut self, mood: Mood<Fighter>) {
        self.has_yielded &= mood == Mood::Fleeing;
    }

    pub(super) fn update_fleeing(&mut self, context: &mut BehaviorContext) -> Option<FleeResult> {
        let (clips, exit) = (&context.content.clips, context.content.arena.exit.translation);
        if let Some(spot) = context
            .locomotion
            .spot
            .filter(|spot| context.locomotion.update_arrival(spot, context.body))
        {
            self.hide(&spot, context);
            return None;
        }
        if context.body.position().distance(exit) < EXIT_RADIUS {
            return Some(FleeResult::ReachedExit);
        }
        let direction = context.move_towards_goal(
            context.locomotion.spot.map_or(exit, |spot| spot.approach),
            &clips.flee,
            None,
        );
        self.update_cornered_timer(direction, context)
    }

    fn hide(&mut self, spot: &Spot, context: &mut BehaviorContext) {
        if !std::mem::replace(&mut self.has_yielded, true) {
            context.body.emit_event(EventKind::NpcHid, context.world);
        }
        context.body.turn_towards(spot.forward());
        context.body.animated.animator.crossfade_to(
            &context.content.clips.idle_activities[&spot.kind].clips[0],
            2.0 * DEFAULT_FADE_SECONDS,
        );
    }

    /// The player blocks the route just by standing in it. A patron does so only if it is attacking
    /// this one.
    fn update_cornered_timer(
        &mut self,
        direction: Vec3,
        context: &mut BehaviorContext,
    ) -> Option<FleeResult> {
        let is_blocking = |(other, offset): &(&AgentSnapshot, Vec3)| {
            let is_hostile =
                other.fighter == Fighter::Player || other.enemy == Some(context.body.fighter_id());
            is_hostile
                && offset.length() < BLOCKING_RANGE_AND_COSINE.0
                && offset.normalize_or_zero().dot(direction) > BLOCKING_RANGE_AND_COSINE.1
        };
        match context
            .agents
            .iter_others(context.body.fighter_id())
            .find(is_blocking)
            .map(|(other, _)| (other.fighter, other.feet))
        {
            Some((enemy, position)) if self.blocked_seconds > CORNERED_SECONDS => {
                return Some(FleeResult::Cornered { enemy, position });
            }
            Some(_) => self.blocked_seconds += TICK,
            None => self.blocked_seconds = (self.blocked_seconds - TICK / 2.0).max(0.0),
        }
        None
    }
}
