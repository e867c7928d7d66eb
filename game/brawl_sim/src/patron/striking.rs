//! A patron's strike, throw or shot, from wind-up to follow-through.

use black_eye_core::anim::{Pose, smoothstep};
use black_eye_core::physics::GRAVITY;
use black_eye_core::{TICK, Transform};
use black_eye_rules::brawl::{Drunkenness, Segment, Side};
use glam::{FloatExt, Vec3};

use super::UpdateContext;
use super::activity::{Activity, Striking};
use super::animated_body::HandIkTarget;
use super::body::PatronBody;
use super::context::BehaviorContext;
use crate::arena::world::{ColliderOwner, heading_to_direction};
use crate::content::{Material, SimContent, StoppedBy, Strike, StrikeMethod, StrikePosture};
use crate::event::{Event, EventKind, Fighter};
use crate::hit_detection::{Hit, Weapon, WeaponSource, WeaponSweep, fire_gun};
use crate::props::Props;

/// In metres. Larger than the hand's collider, so that the hit is detected before the collider
/// bounces off.
const FIST_RADIUS: f32 = 0.17;
/// A boot or forehead has no IK towards the target, so it needs a larger radius.
const UNSTEERED_RADIUS: f32 = 0.33;
/// From shoulder to wrist, in metres. A shorter arm cannot span the distance between fighters, so
/// its hit radius grows by `SHORT_ARM_RADIUS_FACTOR` times the shortfall.
const MIN_ARM_LENGTH: f32 = 0.48;
const SHORT_ARM_RADIUS_FACTOR: f32 = 1.5;
/// Distance in metres from the head's center at which a strike stops. The player's head is inside a
/// wide capsule, which keeps fists far enough from the camera to be fully visible.
const PLAYER_STOP_DISTANCE: f32 = 0.34;
const PATRON_STOP_DISTANCE: f32 = 0.16;
/// Time before the end of the wind-up at which aim stops tracking, so that the target can step
/// aside.
const AIM_LOCK_SECONDS: f32 = 0.1;
/// In m/s. Contacts of a slower limb are ignored.
const MIN_STRIKE_SPEED: f32 = 2.0;
/// Lateral offset of a missed strike, in metres.
const MISS_OFFSET: f32 = 0.95;
/// Distance in metres below the head at which a fist, and an item, is aimed.
const FIST_AIM_DROP: f32 = 0.1;
const ITEM_AIM_DROP: f32 = 0.25;
/// Patrons throw at this fraction of an item's speed, so that the player can react.
const THROW_SPEED_FRACTION: f32 = 0.75;

impl Striking {
    pub(super) fn begin_strike(
        strike: &Strike,
        enemy: Fighter,
        aim_point: Vec3,
        context: &mut BehaviorContext,
    ) {
        let accuracy_factor = if context.body.health.is_reeling() {
            context.content.ai_config.reeling_accuracy_factor
        } else {
            1.0
        };
        let is_accurate = context
            .body
            .rng
            .sample_bool(context.mood_state.drunkenness.accuracy() * accuracy_factor);
        let aim_error = if is_accurate {
            0.0
        } else {
            MISS_OFFSET * context.body.rng.sample_range((-1.0, 1.0)).signum()
        };
        context.body.animated.animator.play(&strike.clip, 0.12);
        context.body.activity = Activity::Striking(Self {
            strike: strike.id,
            enemy,
            aim_point,
            aim_error,
            is_spent: false,
        });

        context
            .timer
            .reset_decision_cooldown(context.body.character.config.pause, &mut context.body.rng);
        if enemy == Fighter::Player {
            context.timer.decision_cooldown *= context.world.difficulty.pause_factor;
        }
        context.body.emit_event(EventKind::WindUp, context.world);
    }

    pub(super) fn update_strike(mut self, context: &mut BehaviorContext) {
        let (strike, time) =
            (&context.content.strikes[self.strike], context.body.animated.animator.time());
        // The cooldown does not run during a strike.
        context.timer.decision_cooldown += TICK;
        if time < strike.windup_end_time - AIM_LOCK_SECONDS {
            let head = context.agents.get(self.enemy).head;
            let right = (head - context.body.position()).cross(Vec3::Y).normalize_or_zero();
            self.aim_point = head + right * self.aim_error;
            context.body.turn_towards(self.aim_point - context.body.position());
        } else if (time..time + TICK).contains(&strike.windup_end_time)
            && strike.method != StrikeMethod::Shot
        {
            let material = create_weapon(strike, context.body, &context.mood_state.drunkenness)
                .filter(|weapon| !matches!(weapon.source, WeaponSource::Limb(_)))
                .map_or(Material::Flesh, |weapon| weapon.material);
            context.world.events.push(
                Event::new(EventKind::Swing, context.body.segment_center(Segment::Head))
                    .with_subject(context.body.fighter_id())
                    .with_material(material),
            );
        }
        context.body.activity = Activity::Striking(self);
        context.body.animated.gaze = Some(self.aim_point);

        // The clip strikes at a fixed height. IK moves the fist or blade to just short of the
        // actual target.
        let (side, offset, aim_drop) = match (strike.method, &context.body.held) {
            _ if strike.posture != StrikePosture::Standing => return,
            (StrikeMethod::Fist(side), _) => (side, Vec3::ZERO, FIST_AIM_DROP),
            (StrikeMethod::Swing | StrikeMethod::Thrust, Some(item)) => {
                (Side::Right, Vec3::Y * 0.6 * item.kind.length, ITEM_AIM_DROP)
            }
            _ => return,
        };
        let extend_weight =
            f32::inverse_lerp(strike.windup_end_time, strike.contact_time, time + TICK)
                .clamp(0.0, 1.0)
                .powi(3);
        let retract_weight =
            smoothstep(f32::inverse_lerp(strike.contact_time, strike.recovery_time, time + TICK));
        let stop_distance =
            if self.enemy == Fighter::Player { PLAYER_STOP_DISTANCE } else { PATRON_STOP_DISTANCE };
        let target = self.aim_point
            - heading_to_direction(context.body.heading()) * stop_distance
            - Vec3::Y * aim_drop;
        context.body.animated.hand_target = Some(HandIkTarget {
            side,
            offset,
            target,
            weight: extend_weight * (1.0 - retract_weight),
        });
    }

    pub(super) fn detect_strike_hit(
        self,
        content: &SimContent,
        body: &mut PatronBody,
        drunkenness: &Drunkenness,
        context: &mut UpdateContext,
    ) -> Option<Hit> {
        if self.is_spent {
            return None;
        }
        let (strike, time) = (&content.strikes[self.strike], body.animated.animator.time());
        let hit = if strike.method.is_ranged() {
            (time >= strike.contact_time)
                .then(|| self.release_projectile(strike, body, drunkenness, context))?
        } else {
            let active_window = strike.windup_end_time.midpoint(strike.contact_time)
                ..strike.contact_time.midpoint(strike.recovery_time);
            Some(
                build_sweep(strike, body, drunkenness)
                    .filter(|sweep| {
                        active_window.contains(&time) && sweep.speed() > MIN_STRIKE_SPEED
                    })?
                    .find_hit(context.world, |owner| can_hit(owner, strike, body))?,
            )
        };
        body.activity = Activity::Striking(Self { is_spent: true, ..self });
        hit
    }

    fn release_projectile(
        self,
        strike: &Strike,
        body: &mut PatronBody,
        drunkenness: &Drunkenness,
        context: &mut UpdateContext,
    ) -> Option<Hit> {
        let (grip, head, fighter) = (
            body.grip_transform(body.pose()),
            body.segment_center(Segment::Head),
            body.fighter_id(),
        );
        let target = self.aim_point - Vec3::Y * ITEM_AIM_DROP;
        if strike.method == StrikeMethod::Shot {
            return fire_gun(
                body.held.as_mut()?,
                grip,
                fighter,
                (head, (target - head).try_normalize()?),
                context.world,
            );
        }
        let item = body.held.take()?;
        let hand =
            grip * item.kind.grip_transform * Transform::from_translation(item.kind.whole.center);
        let speed = item.kind.config.throw_speed * THROW_SPEED_FRACTION;
        let prop = context.props.release(item, hand, head, context.world);
        let offset = target - prop.center();
        let flight_seconds = (offset.length() / speed).max(TICK);
        let velocity = offset / flight_seconds + Vec3::Y * GRAVITY * flight_seconds / 2.0;
        Props::launch(
            prop,
            fighter,
            strike.mass * compute_total_strength(body, drunkenness),
            velocity,
            context.world,
        );
        None
    }
}

/// Any fighter in the way can be hit. Arms are excluded when standing, or a guard would stop most
/// hits by chance.
fn can_hit(owner: ColliderOwner, strike: &Strike, body: &PatronBody) -> bool {
    match owner {
        ColliderOwner::Player => true,
        ColliderOwner::Patron(index, _) if index == body.index => false,
        ColliderOwner::Patron(_, segment) => {
            segment.is_trunk()
                || segment == Segment::Head
                || strike.posture != StrikePosture::Standing
        }
        ColliderOwner::Scenery | ColliderOwner::Prop(_) => false,
    }
}

fn compute_total_strength(body: &PatronBody, drunkenness: &Drunkenness) -> f32 {
    body.character.config.strength * drunkenness.strength_factor()
}

/// Returns `None` if the required item is no longer held.
pub(super) fn create_weapon(
    strike: &Strike,
    body: &PatronBody,
    drunkenness: &Drunkenness,
) -> Option<Weapon> {
    let (segment, mass) =
        (strike.method.segment(), strike.mass * compute_total_strength(body, drunkenness));
    Some(match strike.method {
        StrikeMethod::Fist(_) | StrikeMethod::Forehead => {
            Weapon::from_limb(segment, mass, StoppedBy::AnyGuard)
        }
        StrikeMethod::Boot => Weapon::from_limb(segment, mass, StoppedBy::Nothing),
        StrikeMethod::Palms => Weapon::from_shove(segment, mass),
        StrikeMethod::Swing => Weapon::from_swing(&body.held.as_ref()?.kind, mass),
        StrikeMethod::Thrust => Weapon::from_thrust(&body.held.as_ref()?.kind, mass),
        StrikeMethod::Throw => Weapon::from_throw(&body.held.as_ref()?.kind, mass),
        StrikeMethod::Shot => Weapon::from_shot(&body.held.as_ref()?.kind, mass),
    })
}

fn build_sweep(
    strike: &Strike,
    body: &PatronBody,
    drunkenness: &Drunkenness,
) -> Option<WeaponSweep> {
    let (segment, weapon) = (strike.method.segment(), create_weapon(strike, body, drunkenness)?);
    let is_steered = strike.posture == StrikePosture::Standing
        && matches!(
            strike.method,
            StrikeMethod::Fist(_) | StrikeMethod::Swing | StrikeMethod::Thrust
        );
    let arm_length =
        body.character.rig.hands.arms[Side::Right as usize].length(body.pose().skeleton());
    let extra_radius = SHORT_ARM_RADIUS_FACTOR * (MIN_ARM_LENGTH - arm_length).max(0.0);
    let radius = extra_radius + if is_steered { FIST_RADIUS } else { UNSTEERED_RADIUS };
    let held = body.held.as_ref().filter(|_| weapon.source == WeaponSource::Held);
    let get_transform = |pose: &Pose| {
        held.map_or_else(
            || {
                Transform::from_translation(
                    body.character.segmented_model.segment_center(segment.index(), pose),
                )
            },
            |_| body.grip_transform(pose),
        )
    };
    Some(WeaponSweep {
        attacker: body.fighter_id(),
        weapon,
        path: (get_transform(&body.animated.poses.previous), get_transform(body.pose())),
        length: held.as_ref().map_or(0.0, |item| item.kind.length),
        radius,
        origin: body.segment_center(Segment::Chest),
        forward: heading_to_direction(body.heading()),
    })
}
