//! Combat AI of an attacking patron: approaching, choosing a strike, waiting for an attack slot,
//! and blocking.

use black_eye_core::anim::Clip;
use black_eye_rules::brawl::{AttackPatternMemory, Gait, Segment, Side};
use glam::Vec3;

use super::DEFAULT_FADE_SECONDS;
use super::activity::{Activity, Striking};
use super::body::PatronBody;
use super::context::BehaviorContext;
use super::fetching::FetchBehavior;
use super::timer::DecisionTimer;
use crate::action::PlayerMove;
use crate::agent_index::AgentSnapshot;
use crate::arena::world::World;
use crate::content::{PatronClips, StoppedBy, Strike, StrikeMethod, StrikePosture};
use crate::event::{EventKind, Fighter};

/// Distance in metres from the enemy's center at which a strike should make contact.
const CONTACT_OFFSET: f32 = 0.24;
/// In metres. A limb animated further than this lags behind, and the strike would fall short.
const MAX_REACH: f32 = 1.0;
/// In metres. Any closer, agents push each other apart.
const MIN_ATTACK_DISTANCE: f32 = 0.9;
/// Minimum item length for a thrust, in metres.
const MIN_THRUST_LENGTH: f32 = 0.2;

/// Controls a patron whose mood is attacking, and defends against the player's strikes.
pub struct CombatBehavior {
    pub attack_memory: AttackPatternMemory<PlayerMove>,
    pub(super) fetching: FetchBehavior,
    /// Whether the next strike is a counterattack after a block.
    is_countering: bool,
}

impl CombatBehavior {
    pub(super) fn new(attack_memory: AttackPatternMemory<PlayerMove>) -> Self {
        Self { attack_memory, fetching: FetchBehavior::default(), is_countering: false }
    }

    pub(super) fn update_combat(&mut self, enemy: Fighter, context: &mut BehaviorContext) {
        let (clips, target) = (&context.content.clips, context.agents.get(enemy));
        let (enemy_position, head, is_upright) = (target.feet, target.head, target.is_upright);
        if context.locomotion.is_crawling_out(context.body) {
            return;
        }
        if !target.is_in_fight {
            return context.body.play_stationary_clip(&clips.victory, DEFAULT_FADE_SECONDS);
        }
        if self.fetching.try_fetch_weapon(
            context.body.position().distance(context.perception.enemy.position),
            context,
        ) {
            return;
        }
        if !context.perception.sees_enemy() {
            return search_for_enemy(context);
        }
        if context.body.held.as_ref().is_some_and(|item| item.can_be_reloaded()) {
            context.body.animated.animator.play(&clips.reload, DEFAULT_FADE_SECONDS);
            context.body.activity = Activity::Reloading;
            return context.body.emit_event(EventKind::Reload, context.world);
        }
        let strike = self.choose_strike(is_upright, context);
        self.engage_enemy(enemy, enemy_position, head, strike, context);
    }

    fn engage_enemy(
        &mut self,
        enemy: Fighter,
        enemy_position: Vec3,
        head: Vec3,
        strike: Option<&Strike>,
        context: &mut BehaviorContext,
    ) {
        let (clips, ai_config) = (&context.content.clips, &context.content.ai_config);
        let has_attack_slot = |strike: &&Strike| {
            strike.method.is_ranged()
                || context.agents.count_closer_attackers(context.body.fighter_id(), enemy)
                    < ai_config.max_attackers
        };
        let strike = strike.filter(has_attack_slot);
        let (min_distance, max_distance) = match strike {
            None => (ai_config.waiting_distance - 0.25, ai_config.waiting_distance),
            Some(strike) if strike.method.is_ranged() => {
                (ai_config.waiting_distance, ai_config.throwing_distance)
            }
            Some(strike) => (
                compute_strike_range(strike, context.body) - 0.25,
                compute_strike_range(strike, context.body),
            ),
        };
        let distance = context.body.position().distance(enemy_position);

        // Hysteresis: once approaching, the patron goes slightly past the threshold, to avoid
        // oscillating.
        let is_approaching = context.body.animated.animator.clip().mean_speed() > 0.0
            && context.body.animated.animator.clip() != &clips.retreat;
        let is_due = context.timer.decision_cooldown <= 0.0 && strike.is_some();
        if distance > max_distance + if is_approaching || is_due { 0.0 } else { 0.15 } {
            let locomotion_clip =
                if distance > ai_config.charging_distance { &clips.run } else { &clips.advance };
            context.move_towards_goal(enemy_position, locomotion_clip, Some(enemy));
            context.body.animated.gaze = Some(head);
            return;
        }
        if context.body.face_target(head) && context.timer.decision_cooldown <= 0.0 {
            match strike {
                None => return self.jostle_or_taunt(context),
                Some(strike)
                    if context.agents.try_claim_attack_slot(
                        context.body.fighter_id(),
                        enemy,
                        ai_config.max_attackers,
                    ) =>
                {
                    return self.begin_strike(strike, enemy, head, context);
                }
                Some(_) => {}
            }
        }
        let is_retreating = context.body.animated.animator.clip() == &clips.retreat;
        let can_strafe =
            context.body.health.gait() == Gait::Walk && !context.body.health.is_reeling();
        let footwork_clip =
            match context.timer.choose_option(&[Some(Side::Left), None, None, Some(Side::Right)]) {
                _ if context.body.health.gait() == Gait::Walk
                    && distance < min_distance + if is_retreating { 0.15 } else { 0.0 } =>
                {
                    &clips.retreat
                }
                Some(&Some(side)) if can_strafe && context.body.held.is_none() => {
                    &clips.strafes[side as usize]
                }
                _ => select_guard_clip(clips, context.body),
            };
        context.body.play_stationary_clip(footwork_clip, DEFAULT_FADE_SECONDS);
    }

    fn choose_strike<'a>(
        &self,
        is_enemy_upright: bool,
        context: &BehaviorContext<'a>,
    ) -> Option<&'a Strike> {
        let strikes = &context.content.strikes;
        let counter_strike = [strikes.counter_strike];
        let strike_lists = [
            &counter_strike[..usize::from(self.is_countering)],
            &strikes.styles[&context.body.character.config.style].strikes,
            &strikes.fallback_strikes,
        ];
        strike_lists.into_iter().find_map(|strike_list| {
            let available = strike_list
                .iter()
                .map(|&id| &strikes[id])
                .filter(|strike| can_perform_strike(strike, is_enemy_upright, context.body));
            available.clone().nth((context.timer.tie_breaker * available.count() as f32) as usize)
        })
    }

    /// While waiting for an attack slot, strikes an adjacent patron of another faction, or else
    /// taunts.
    fn jostle_or_taunt(&mut self, context: &mut BehaviorContext) {
        let jostle_strike = &context.content.strikes[context.content.strikes.jostle_strike];
        let own_faction = context.agents.get(context.body.fighter_id()).faction;
        let is_jostle_target = |other: &AgentSnapshot| {
            let is_other_faction = other.faction.is_some() && other.faction != own_faction;
            is_other_faction
                && other.is_in_fight
                && other.feet.distance(context.body.position())
                    < compute_strike_range(jostle_strike, context.body) + 0.3
        };
        match context
            .agents
            .find_nearest(context.body.fighter_id(), is_jostle_target)
            .filter(|_| can_perform_strike(jostle_strike, true, context.body))
        {
            Some(other) => self.begin_strike(jostle_strike, other.fighter, other.head, context),
            None => taunt(context),
        }
    }

    fn begin_strike(
        &mut self,
        strike: &Strike,
        enemy: Fighter,
        aim_point: Vec3,
        context: &mut BehaviorContext,
    ) {
        self.is_countering = false;
        Striking::begin_strike(strike, enemy, aim_point, context);
    }

    pub fn is_engaging(&self, body: &PatronBody) -> bool {
        !self.fetching.has_target() && body.health.gait() != Gait::Crawl
    }

    /// Returns whether the patron anticipates `player_move`: from a repeated pattern, or by chance
    /// if alert and the move is not a jab.
    pub fn anticipates_attack(
        &mut self,
        player_move: PlayerMove,
        body: &mut PatronBody,
        has_enemy: bool,
    ) -> bool {
        let is_alert =
            matches!(body.activity, Activity::Free) && has_enemy && !body.health.is_reeling();
        self.attack_memory.anticipate(player_move)
            || (is_alert
                && player_move != PlayerMove::Jab
                && body.rng.sample_bool(body.character.config.blocks))
    }

    /// Returns whether the guard blocks a frontal hit. If so, schedules a counterattack.
    pub fn try_block(&mut self, stopped_by: StoppedBy, body: &mut PatronBody) -> bool {
        const COUNTER_DELAY_SECONDS: f32 = 0.05;

        let Activity::Blocking { remaining_seconds, is_anticipated } = &mut body.activity else {
            return false;
        };
        let is_blocked = stopped_by == StoppedBy::AnyGuard
            || (stopped_by == StoppedBy::ReadyGuard && *is_anticipated);
        if is_blocked {
            (*remaining_seconds, self.is_countering) = (COUNTER_DELAY_SECONDS, true);
        }
        is_blocked
    }
}

/// Moves to the enemy's last known position, then turns to look around.
fn search_for_enemy(context: &mut BehaviorContext) {
    let last_known_position = context.perception.enemy.position;
    if context.body.position().distance(last_known_position) > 1.0 {
        context.move_towards_goal(
            last_known_position,
            &context.content.clips.advance,
            context.get_enemy(),
        );
    } else {
        context.body.animated.heading += if context.timer.tie_breaker < 0.5 { 0.04 } else { -0.04 };
        context.body.play_stationary_clip(
            select_guard_clip(&context.content.clips, context.body),
            DEFAULT_FADE_SECONDS,
        );
    }
}

fn taunt(context: &mut BehaviorContext) {
    const TAUNT_INTERVAL_RANGE: (f32, f32) = (2.5, 5.0);

    if context.body.health.gait() != Gait::Crawl {
        context.body.animated.animator.play(&context.content.clips.taunt, DEFAULT_FADE_SECONDS);
        context.body.activity = Activity::Gesturing;
    }
    context.timer.reset_decision_cooldown(TAUNT_INTERVAL_RANGE, &mut context.body.rng);
}

fn select_guard_clip<'m>(clips: &'m PatronClips, body: &PatronBody) -> &'m Clip {
    match &body.held {
        Some(item) if item.is_loaded => &clips.aim,
        Some(_) => &clips.armed_guard,
        None if body.health.is_reeling() => &clips.reel,
        None => &clips.guard,
    }
}

/// Returns the distance to the enemy, in metres, at which `strike` lands.
fn compute_strike_range(strike: &Strike, body: &PatronBody) -> f32 {
    let weapon_length = body
        .held
        .as_ref()
        .filter(|_| matches!(strike.method, StrikeMethod::Swing | StrikeMethod::Thrust))
        .map_or(0.0, |item| item.kind.length);
    (body.character.get_reach(strike).min(MAX_REACH) + CONTACT_OFFSET + 0.4 * weapon_length)
        .max(MIN_ATTACK_DISTANCE)
}

fn can_perform_strike(strike: &Strike, is_enemy_upright: bool, body: &PatronBody) -> bool {
    let gait = body.health.gait();
    let posture = match gait {
        Gait::Crawl => StrikePosture::Crawling,
        _ if is_enemy_upright => StrikePosture::Standing,
        _ => StrikePosture::OverFallen,
    };
    let is_free = |side| {
        body.health.can_use(Segment::Hand(side)) && (side == Side::Left || body.held.is_none())
    };
    // A firearm is used as a club only when it has no shots left.
    let club = body
        .held
        .as_ref()
        .filter(|item| !item.kind.is_firearm() || item.remaining_uses == 0)
        .map(|item| &item.kind);
    strike.posture == posture
        && match strike.method {
            StrikeMethod::Fist(side) => is_free(side),
            StrikeMethod::Palms => Side::BOTH.into_iter().all(is_free),
            StrikeMethod::Boot => gait == Gait::Walk,
            // A short character's headbutt cannot reach far enough.
            StrikeMethod::Forehead => {
                body.character.get_reach(strike) + CONTACT_OFFSET > MIN_ATTACK_DISTANCE
            }
            StrikeMethod::Swing => club.is_some(),
            StrikeMethod::Thrust => {
                club.is_some_and(|kind| kind.length > MIN_THRUST_LENGTH && !kind.is_furniture())
            }
            StrikeMethod::Throw => body.held.is_some(),
            StrikeMethod::Shot => body.held.as_ref().is_some_and(|item| item.is_loaded),
        }
}

pub(super) fn start_block(
    is_anticipated: bool,
    fade_seconds: f32,
    body: &mut PatronBody,
    timer: &mut DecisionTimer,
) {
    body.animated.animator.crossfade_to(&body.content.clips.block, fade_seconds);
    body.activity =
        Activity::Blocking { remaining_seconds: body.content.ai_config.block_time, is_anticipated };
    timer.decision_cooldown = 0.0;
}

/// Blocks or dodges an anticipated player attack, if the current activity allows.
pub(super) fn evade_attack(
    stopped_by: StoppedBy,
    body: &mut PatronBody,
    timer: &mut DecisionTimer,
    world: &mut World,
) {
    let is_free = matches!(
        body.activity,
        Activity::Free | Activity::Gesturing | Activity::Blocking { .. } | Activity::Striking(_)
    );
    if !is_free {
        return;
    }
    if stopped_by != StoppedBy::Nothing && body.can_block() {
        start_block(true, 0.06, body, timer);
    } else if body.health.gait() == Gait::Walk {
        body.animated.animator.play(&body.content.clips.dodge, 0.08);
        (body.activity, timer.decision_cooldown) = (Activity::Gesturing, 0.0);
        body.emit_event(EventKind::Dodge, world);
    }
}
