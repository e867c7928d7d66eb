//! A calm patron's idle behavior: moving between spots, ordering, playing and watching fights.

use black_eye_core::anim::Clip;
use black_eye_core::{TICK, Transform};
use black_eye_rules::brawl::{Courage, Drunkenness};
use glam::Vec3;

use super::DEFAULT_FADE_SECONDS;
use super::body::PatronBody;
use super::context::BehaviorContext;
use super::drinking::{DrinkingBehavior, is_near_blackout};
use super::locomotion::Locomotion;
use super::timer::DecisionTimer;
use crate::arena::spots::Spot;
use crate::arena::world::{World, heading_to_direction};
use crate::content::PatronClips;
use crate::content::SpotKind::{self, Bar, Dance, Darts, Dice, Doze, Seat, Serve, Table};
use crate::event::{Event, EventKind, Fighter};

const TALK: SpotKind = SpotKind::Patron;
/// Initial spot kinds by patron index, ordered so that even a small crowd looks varied.
const INITIAL_SPOTS: [SpotKind; 16] = [
    TALK, TALK, Dice, Seat, Serve, Bar, Darts, Dice, Table, Dance, Doze, Dance, Table, TALK, TALK,
    Seat,
];
/// Distances in metres within which a patron watches the player, and turns from a conversation to
/// face the player.
const PLAYER_ATTENTION_RANGES: (f32, f32) = (4.0, 1.7);
/// Limit on overstaying a spot to watch the player, and on the time to reach a spot.
const SPOT_TIMEOUT_SECONDS: f32 = 30.0;
/// Distance in metres from the exit beyond which a patron counts as inside.
pub const ENTRANCE_RADIUS: f32 = 5.5;
/// In metres.
const CONVERSATION_RANGE: f32 = 2.0;

/// Where a patron starts.
#[derive(Clone, Copy)]
pub enum SpawnPoint {
    Door,
    AnySpot,
    /// At the spot nearest to this position, permanently.
    Home(Vec3),
    /// At this transform, in a guard stance.
    BoutStart(Transform),
}

pub(super) fn claim_initial_spot(index: usize, serves: bool, world: &mut World) -> Option<Spot> {
    let preferred_kind = match INITIAL_SPOTS[index % INITIAL_SPOTS.len()] {
        _ if serves => Serve,
        Serve => TALK,
        kind => kind,
    };
    let cost = |spot: &Spot| match spot.kind {
        kind if kind == preferred_kind => Some(0.0),
        Serve => None,
        kind => (!kind.is_hiding_spot()).then_some(1.0),
    };
    world.spots.claim(index, cost)
}

/// Controls a patron whose mood is calm.
pub struct IdleBehavior {
    spawn_point: SpawnPoint,
    /// The face position of a conversation partner.
    pub conversation_target: Option<Vec3>,
}

impl IdleBehavior {
    pub(super) fn new(spawn_point: SpawnPoint) -> Self {
        Self { spawn_point, conversation_target: None }
    }

    pub(super) fn update_idle(&self, has_yielded: bool, context: &mut BehaviorContext) {
        let clips = &context.content.clips;
        if context.locomotion.is_crawling_out(context.body) {
            return;
        }
        if let SpawnPoint::BoutStart(_) = self.spawn_point {
            context.body.face_target(context.agents.get(Fighter::Player).head);
            return context.body.play_stationary_clip(&clips.guard, DEFAULT_FADE_SECONDS);
        }
        if let Some(partner_position) = self.conversation_target {
            return update_conversation(partner_position, context);
        }
        // A newcomer first walks clear of the door, so as not to block it.
        let is_inside = context.body.position().distance(context.content.arena.exit.translation)
            > ENTRANCE_RADIUS;
        let has_home_position = matches!(self.spawn_point, SpawnPoint::Home(_));
        let is_stationary = context.locomotion.is_seated(context.body)
            || (has_home_position && context.body.character.config.serves);
        if context.perception.is_spectating() && !is_stationary && is_inside {
            return update_spectating(has_yielded, context);
        }

        let player = context.agents.get(Fighter::Player);
        let (player_head, player_distance) =
            (player.head, player.feet.distance(context.body.position()));
        let is_watching =
            player_distance < PLAYER_ATTENTION_RANGES.0 && !context.locomotion.has_eyes_closed();
        let should_move = context.timer.decision_cooldown
            < if is_watching && context.locomotion.has_arrived {
                -SPOT_TIMEOUT_SECONDS
            } else {
                0.0
            };
        if context.locomotion.spot.is_none() || (should_move && !has_home_position) {
            choose_next_spot(context);
        }
        let Some(spot) = context.locomotion.spot else {
            return context.body.play_stationary_clip(&clips.idle, DEFAULT_FADE_SECONDS);
        };
        let had_arrived = context.locomotion.has_arrived;
        if !context.locomotion.update_arrival(&spot, context.body) {
            context.move_towards_goal(spot.approach, select_walk_clip(context), None);
            return;
        }
        if !had_arrived {
            context.timer.reset_decision_cooldown(
                clips.idle_activities[&spot.kind].duration_range,
                &mut context.body.rng,
            );
        }

        let feet = context.body.position();
        let neighbor_head = context
            .agents
            .find_nearest(context.body.fighter_id(), |other| {
                other.feet.distance(feet) < CONVERSATION_RANGE
            })
            .map(|other| other.head);
        let is_playing = matches!(spot.kind, Dice | Darts | Doze);
        let noise_position =
            context.perception.is_spectating().then_some(context.perception.last_noise.position);
        context.body.animated.gaze = noise_position
            .or(is_watching.then_some(player_head))
            .or(neighbor_head)
            .filter(|_| !is_playing);
        context.body.turn_towards(
            if spot.kind == TALK && player_distance < PLAYER_ATTENTION_RANGES.1 {
                player_head - feet
            } else {
                spot.forward()
            },
        );
        let is_alone = matches!(spot.kind, TALK | Table) && neighbor_head.is_none();
        let clip = if is_alone {
            &clips.idle
        } else {
            select_activity_clip(clips, spot.kind, context.timer)
        };
        play_activity(clip, spot.kind, context.body, context.world);
    }
}

/// Places the patron at `spot`, already in its idle activity.
pub(super) fn start_at_spot(
    spot: Spot,
    body: &mut PatronBody,
    locomotion: &mut Locomotion,
    drinking: &mut DrinkingBehavior,
    timer: &mut DecisionTimer,
    drunkenness: &Drunkenness,
) {
    locomotion.occupy_spot(spot, body);
    timer.reset_decision_cooldown(
        body.content.clips.idle_activities[&spot.kind].duration_range,
        &mut body.rng,
    );
    if matches!(spot.kind, Table | Seat) || (spot.kind == TALK && drunkenness.is_drunk()) {
        drinking.take_mug(body);
    }
    body.animated.set_initial_clip(select_activity_clip(&body.content.clips, spot.kind, timer));
}

fn select_activity_clip<'m>(
    clips: &'m PatronClips,
    kind: SpotKind,
    timer: &DecisionTimer,
) -> &'m Clip {
    timer.choose_option(&clips.idle_activities[&kind].clips).unwrap_or(&clips.idle)
}

fn update_conversation(partner_position: Vec3, context: &mut BehaviorContext) {
    if context.locomotion.is_seated(context.body) {
        context.body.animated.gaze = Some(partner_position);
    } else {
        context.body.face_target(partner_position);
        context.body.play_stationary_clip(
            &context.content.clips.idle_activities[&TALK].clips[0],
            2.0 * DEFAULT_FADE_SECONDS,
        );
    }
}

/// Brave and drunk patrons approach the fight. Others watch from where they are.
fn update_spectating(has_yielded: bool, context: &mut BehaviorContext) {
    let (clips, fight_position, config) = (
        &context.content.clips,
        context.perception.last_noise.position,
        &context.body.character.config,
    );
    let approaches = (config.temperament.courage == Courage::Brave
        || context.mood_state.drunkenness.is_drunk())
        && !has_yielded;
    let hysteresis =
        if context.body.animated.animator.clip() == select_walk_clip(context) { 0.0 } else { 0.8 };
    if approaches
        && context.body.position().distance(fight_position.with_y(0.0))
            > context.content.ai_config.spectator_distance + hysteresis
    {
        context.move_towards_goal(fight_position.with_y(0.0), select_walk_clip(context), None);
        (context.body.animated.gaze, context.locomotion.has_arrived) =
            (Some(fight_position), false);
        return;
    }
    context.body.face_target(fight_position);
    let cheers = context.agents.iter_touching(context.body.fighter_id()).next().is_none()
        && context.timer.tie_breaker > 0.3
        && !has_yielded;
    context.body.play_stationary_clip(
        if cheers { &clips.cheer } else { &clips.watch },
        2.0 * DEFAULT_FADE_SECONDS,
    );
}

fn select_walk_clip<'a>(context: &BehaviorContext<'a>) -> &'a Clip {
    let clips = &context.content.clips;
    if context.mood_state.drunkenness.is_drunk() { &clips.drunk_walk } else { &clips.walk }
}

fn play_activity(clip: &Clip, kind: SpotKind, body: &mut PatronBody, world: &mut World) {
    body.play_stationary_clip(clip, 2.0 * DEFAULT_FADE_SECONDS);
    let animator = &mut body.animated.animator;
    if animator.has_been_finished_for(0.5) {
        animator.play(clip, DEFAULT_FADE_SECONDS);
    }
    let time = animator.time() % clip.duration();
    let kind = match kind {
        Dice => EventKind::DiceRolled,
        Darts => EventKind::DartThrown,
        Doze => EventKind::Snored,
        _ => return,
    };
    if animator.clip() == clip
        && (time..time + TICK).contains(&clip.marker_time("release").unwrap_or(1.0))
    {
        let hand = body.grip_transform(body.pose()).translation;
        world.events.push(
            Event::new(kind, hand)
                .with_subject(body.fighter_id())
                .with_direction(heading_to_direction(body.heading())),
        );
    }
}

fn choose_next_spot(context: &mut BehaviorContext) {
    /// Upper bound of the random term in a spot's cost.
    const MAX_RANDOM_COST: f32 = 30.0;

    if context.locomotion.has_arrived
        && context.locomotion.spot.is_some_and(|spot| spot.kind == Bar)
    {
        context.drinking.exchange_mug(context.body, &context.mood_state.drunkenness, context.world);
    }
    let serves = context.body.character.config.serves && context.body.copy_index == 0;
    let (mug, would_pass_out, feet) = (
        context.body.held.as_ref(),
        is_near_blackout(context.body, &context.mood_state.drunkenness),
        context.body.position(),
    );
    let is_suitable = |kind: SpotKind| match kind {
        _ if serves => kind == Serve,
        _ if mug.is_some_and(|mug| mug.remaining_uses == 0) => kind == Bar,
        _ if mug.is_some() && would_pass_out => kind == Seat,
        _ if mug.is_some() => matches!(kind, TALK | Table | Seat),
        _ => matches!(kind, TALK | Bar | Dice | Darts | Dance | Doze),
    };
    let rng = &mut context.body.rng;
    let cost = |spot: &Spot| {
        // Talk spots are the most numerous and would otherwise attract most patrons.
        let talk_penalty = if spot.kind == TALK { 5.0 } else { 0.0 };
        let random_cost = rng.sample_range((0.0, MAX_RANDOM_COST));
        is_suitable(spot.kind)
            .then(|| Vec3::distance(spot.approach, feet) * 0.5 + talk_penalty + random_cost)
    };
    if let Some(spot) = context.world.spots.claim(context.body.index, cost) {
        context.locomotion.spot = Some(spot);
        context.locomotion.leave_seat(context.body);
    }
    context.timer.decision_cooldown =
        if context.locomotion.has_arrived { 5.0 } else { SPOT_TIMEOUT_SECONDS };
}
