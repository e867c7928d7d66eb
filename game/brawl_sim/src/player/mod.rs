//! The player character: movement, view, dodging, drunkenness and falling.

mod combat;

use std::f32::consts::PI;
use std::sync::Arc;

use black_eye_core::anim::smoothing_factor;
use black_eye_core::physics::{BodyHandle, CharacterController};
use black_eye_core::{TICK, Transform};
use black_eye_rules::brawl::{DefenceOutcome, Drunkenness, Segment};
use glam::{Quat, Vec2, Vec3};

use crate::action::Action;
use crate::arena::world::{
    CHARACTER_CONTROLLER, ColliderOwner, World, angle_between_headings, direction_to_heading,
    heading_to_direction,
};
use crate::content::{PlayerConfig, PropKind, SimContent};
use crate::event::{Event, EventKind, Fighter};
use crate::item::Item;

/// In metres. Dynamic bodies lower than this, such as a fallen ragdoll or debris, are not pushed.
const KNEE_HEIGHT: f32 = 0.4;

pub use combat::StartedAction;
pub use combat::{ActiveMove, CombatState};

/// In radians. Less than vertical, where the view would flip.
const MAX_PITCH: f32 = 1.4;
/// Velocity smoothing half-lives in seconds, when walking and during a dodge.
const SPEED_HALF_LIFE: f32 = 0.06;
const DODGE_HALF_LIFE: f32 = 0.13;
/// In metres.
const STRIDE_LENGTH: f32 = 1.15;
/// In metres.
pub const FALLEN_EYE_HEIGHT: f32 = 0.3;

pub struct Player {
    config: Arc<PlayerConfig>,
    body: BodyHandle,
    pub position: Vec3,
    pub previous_position: Vec3,
    pub velocity: Vec3,
    pub heading: f32,
    /// In radians, positive upwards.
    pub pitch: f32,
    /// Strides taken, including the fraction.
    stride_phase: f32,
    pub health: f32,
    pub drunkenness: Drunkenness,
    /// View offset from drunkenness, in radians, right and up.
    sway: Vec2,
    seconds_since_dodge: f32,
    blackout_timer: f32,
    defeated_seconds: f32,
    pub combat: CombatState,
    pub held: Option<Item>,
    /// Drinks. The last is used first.
    pub belt: Vec<Arc<PropKind>>,
    /// The hand or foot that drew blood in the last tick, and the amount from 0 to 1.
    pub last_blood_contact: Option<(Segment, f32)>,
    /// A dodge that was requested during a hit-stop.
    is_dodge_buffered: bool,
}

impl Player {
    pub(crate) fn new(content: &SimContent, world: &mut World) -> Self {
        let spot = content.arena.player_spot;
        Self {
            config: Arc::clone(&content.player),
            body: CHARACTER_CONTROLLER.insert_collider(
                &mut world.physics,
                spot.translation,
                KNEE_HEIGHT,
                ColliderOwner::Player,
            ),
            position: spot.translation,
            previous_position: spot.translation,
            velocity: Vec3::ZERO,
            heading: direction_to_heading(spot.rotation * Vec3::Z),
            pitch: -0.08,
            stride_phase: 0.0,
            health: content.player.health,
            drunkenness: Drunkenness::new(&content.rules.drink, 0.0),
            sway: Vec2::ZERO,
            seconds_since_dodge: content.player.dodge.cooldown_seconds,
            blackout_timer: 0.0,
            defeated_seconds: 0.0,
            combat: CombatState::new(content),
            held: None,
            belt: Vec::new(),
            last_blood_contact: None,
            is_dodge_buffered: false,
        }
    }

    /// From 0 to 1.
    pub fn health_fraction(&self) -> f32 {
        self.health / self.config.health
    }

    pub fn is_defeated(&self) -> bool {
        self.health <= 0.0
    }

    /// Defeated or in a blackout.
    pub fn is_down(&self) -> bool {
        self.is_defeated() || self.blackout_timer > 0.0
    }

    pub fn is_invulnerable(&self) -> bool {
        self.seconds_since_dodge < self.config.dodge.invulnerable_seconds
    }

    pub(crate) fn can_dodge(&self) -> bool {
        self.seconds_since_dodge >= self.config.dodge.cooldown_seconds
    }

    /// Returns the outcome that a frontal hit would have now.
    pub fn resolve_defence(&self) -> DefenceOutcome {
        self.combat.resolve_defence()
    }

    pub fn heal(&mut self, points: f32) {
        if !self.is_defeated() {
            self.health = (self.health + points).min(self.config.health);
        }
    }

    pub fn apply_damage(&mut self, points: f32, knockback: Vec3, outcome: DefenceOutcome) {
        self.health = (self.health - points * self.drunkenness.pain_factor()).max(0.0);
        self.velocity += knockback;
        if outcome == DefenceOutcome::Unguarded {
            self.combat.interrupt();
        }
    }

    pub fn record_blood_contact(&mut self, limb: Segment, amount: f32) {
        self.last_blood_contact = (amount > 0.0).then_some((limb, amount));
    }

    pub fn black_out(&mut self, world: &mut World) {
        self.blackout_timer = self.config.blackout_seconds;
        self.emit_event(EventKind::Blackout, world);
    }

    /// Restores full health once the player has been defeated for long enough.
    pub fn revive_if_ready(&mut self) {
        if self.defeated_seconds > self.config.blackout_seconds {
            (self.health, self.defeated_seconds) = (self.config.health, 0.0);
        }
    }

    pub(crate) fn emit_event(&self, kind: EventKind, world: &mut World) {
        world
            .events
            .push(Event::new(kind, self.eye_transform().translation).with_subject(Fighter::Player));
    }

    /// Returns the stride phase between the previous and the latest tick.
    pub fn interpolate_stride_phase(&self, interpolation_alpha: f32) -> f32 {
        self.stride_phase
            - (1.0 - interpolation_alpha) * self.position.distance(self.previous_position)
                / STRIDE_LENGTH
    }

    pub fn head_position(&self) -> Vec3 {
        self.position
            + Vec3::Y * if self.is_down() { FALLEN_EYE_HEIGHT } else { self.config.eye_height }
    }

    /// Looks along its own −Z.
    pub fn eye_transform(&self) -> Transform {
        self.eye_transform_after_turn(Vec2::ZERO)
    }

    /// Returns the eye transform after an additional `turn`.
    pub fn eye_transform_after_turn(&self, turn: Vec2) -> Transform {
        let (heading, pitch) = self.compute_view_angles(turn + self.sway);
        let rotation = Quat::from_rotation_y(heading + PI) * Quat::from_rotation_x(pitch);
        Transform::new(self.position + Vec3::Y * self.config.eye_height, rotation)
    }

    /// The right hand's grip, in world space.
    pub(crate) fn grip_transform(&self) -> Transform {
        self.eye_transform() * self.compute_limb_pose(CombatState::RIGHT_HAND, 0.0).grip_transform()
    }

    /// Returns the turn in radians, right and up, that puts `point` under the crosshair.
    pub(crate) fn compute_turn_to(&self, point: Vec3) -> Vec2 {
        let offset = point - self.eye_transform().translation;
        let pitch = offset.y.atan2(offset.with_y(0.0).length());
        Vec2::new(
            -angle_between_headings(self.heading, direction_to_heading(offset)),
            pitch - self.pitch,
        ) - self.sway
    }

    fn compute_view_angles(&self, turn: Vec2) -> (f32, f32) {
        (
            (self.heading - turn.x).rem_euclid(2.0 * PI),
            (self.pitch + turn.y).clamp(-MAX_PITCH, MAX_PITCH),
        )
    }

    /// Applies the part of `action` that takes effect even during a hit-stop.
    pub fn apply_input(&mut self, action: &Action) {
        (self.previous_position, self.last_blood_contact) = (self.position, None);
        (self.heading, self.pitch) = self.compute_view_angles(action.turn);
        self.is_dodge_buffered |= action.dodge;
        self.combat.buffer_input(action);
    }

    /// Advances drunkenness, the blackout timer and blood drying by one step.
    pub fn update_status_effects(&mut self, world: &World) {
        self.drunkenness.sober_up(TICK);
        self.blackout_timer -= TICK;
        if self.is_defeated() {
            self.defeated_seconds += TICK;
        }
        if let Some(item) = &mut self.held {
            item.decals.advance_age(TICK);
        }
        // Two incommensurate sines. The amplitude is smoothed, so that a drink causes no jump.
        let time = world.step_count as f32 * TICK;
        let sway_offset = Vec2::new((time * 1.1).sin(), 0.6 * (time * 1.73).sin());
        self.sway = self.sway.lerp(
            sway_offset * self.config.sway * self.drunkenness.level(),
            smoothing_factor(0.15),
        );
    }

    /// `separation` is this tick's displacement from overlapping agents.
    pub fn update_movement(&mut self, action: &Action, separation: Vec3, world: &mut World) {
        let forward = heading_to_direction(self.heading);
        let to_world = |input: Vec2| forward.cross(Vec3::Y) * input.x + forward * input.y;
        self.seconds_since_dodge += TICK;
        if std::mem::take(&mut self.is_dodge_buffered) && self.can_dodge() {
            self.seconds_since_dodge = 0.0;
            self.velocity =
                to_world(action.walk.normalize_or(Vec2::NEG_Y)) * self.config.dodge.speed;
            self.emit_event(EventKind::Dodge, world);
        }
        let speed =
            if self.combat.is_busy() { self.config.guarded_speed } else { self.config.speed };
        let half_life = if self.is_invulnerable() { DODGE_HALF_LIFE } else { SPEED_HALF_LIFE };
        self.velocity = self
            .velocity
            .lerp(to_world(action.walk.clamp_length_max(1.0)) * speed, smoothing_factor(half_life));
        self.position = CHARACTER_CONTROLLER.move_and_slide(
            &world.physics,
            self.position,
            self.velocity * TICK + separation,
        );
        CharacterController::move_body(&mut world.physics, self.body, self.position);

        let stride_phase =
            self.stride_phase + self.position.distance(self.previous_position) / STRIDE_LENGTH;
        if stride_phase.floor() > self.stride_phase.floor() {
            world
                .events
                .push(Event::new(EventKind::Step, self.position).with_subject(Fighter::Player));
        }
        self.stride_phase = stride_phase;
    }
}
