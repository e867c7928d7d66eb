//! First-person camera effects: head bob, hit kick, damage vignette and collapse.

use std::f32::consts::PI;

use black_eye_brawl_sim::event::{EventKind, Fighter};
use black_eye_brawl_sim::player::{FALLEN_EYE_HEIGHT, Player};
use black_eye_brawl_sim::state::Brawl;
use black_eye_common::settings::Settings;
use black_eye_core::anim::{smoothing_factor, smoothstep};
use black_eye_core::scene::{Camera, ColorGrading};
use black_eye_core::{TICK, Transform};
use glam::{FloatExt, Quat, Vec2, Vec3};

use super::spring::Spring;

/// In metres.
const BOB_HEIGHT: f32 = 0.016;
/// Camera kick in radians per point of force, for hits taken, blocked and dealt.
const KICK_TAKEN: f32 = 0.009;
const KICK_BLOCKED: f32 = 0.003;
const KICK_DEALT: f32 = 0.0011;
const COLLAPSE_SECONDS: f32 = 0.8;
/// In radians: shot recoil, lean per m/s of sideways speed, and roll at full drunkenness.
const RECOIL_ANGLE: f32 = 0.11;
const LEAN_PER_SPEED: f32 = 0.008;
const DRUNKEN_ROLL: f32 = 0.11;
const DRINK_COLOR: Vec3 = Vec3::new(0.3, 0.14, 0.02);
const PAIN_COLOR: Vec3 = Vec3::new(0.42, 0.0, 0.0);
/// The health fraction below which the image loses saturation.
const DESATURATION_HEALTH: f32 = 0.35;

#[derive(Default)]
pub(super) struct FirstPersonCamera {
    /// Radians about the view axes.
    kick_spring: Spring,
    /// Each from 0 to 1.
    pain: f32,
    collapse: f32,
    previous_collapse: f32,
    /// Radians about the view direction.
    roll: f32,
    /// In seconds.
    time: f32,
}

impl FirstPersonCamera {
    pub(super) fn tick(&mut self, brawl: &Brawl) {
        let to_view = brawl.player.eye_transform().rotation.inverse();
        for event in brawl.events() {
            let is_player = event.subject == Some(Fighter::Player);
            let kick_per_force = match event.kind {
                EventKind::PlayerHit => {
                    self.pain = (self.pain + 0.2 + event.force * 0.02).min(0.7);
                    KICK_TAKEN
                }
                EventKind::Fired if is_player => {
                    self.kick_spring.apply_impulse(Vec3::X * RECOIL_ANGLE);
                    continue;
                }
                EventKind::Blocked | EventKind::Parried if is_player => KICK_BLOCKED,
                EventKind::Hit | EventKind::Blocked if event.is_by_player() => KICK_DEALT,
                _ => continue,
            };
            // A push tilts the camera in its direction, and a sideways push also yaws it.
            let push = to_view * event.direction;
            self.kick_spring.apply_impulse(
                Vec3::new(push.z, -push.x, -push.x)
                    * event.force.min(brawl.content.player.max_hit_force)
                    * kick_per_force,
            );
        }
        self.kick_spring.tick();
        self.pain *= 1.0 - smoothing_factor(0.2);
        self.previous_collapse = self.collapse;
        let player = &brawl.player;
        let collapse_direction = if player.is_down() { 1.0 } else { -1.0 };
        self.collapse =
            (self.collapse + collapse_direction * TICK / COLLAPSE_SECONDS).clamp(0.0, 1.0);
        self.time += TICK;
        let drunken_roll = DRUNKEN_ROLL * player.drunkenness.level() * (self.time * 0.83).sin();
        self.roll = self.roll.lerp(
            drunken_roll - LEAN_PER_SPEED * (to_view * player.velocity).x,
            smoothing_factor(0.08),
        );
    }

    pub(super) fn compute_camera(
        &self,
        player: &Player,
        interpolation_alpha: f32,
        view_offset: Vec2,
        settings: Settings,
    ) -> Camera {
        let Settings { field_of_view, camera_shake: shake, camera_sway: sway, .. } = settings;
        let mut eye = player.eye_transform_after_turn(if player.is_down() {
            Vec2::ZERO
        } else {
            view_offset
        });
        eye.translation +=
            (player.previous_position - player.position) * (1.0 - interpolation_alpha);
        eye.translation.y += sway
            * BOB_HEIGHT
            * (player.interpolate_stride_phase(interpolation_alpha) * PI).sin().abs();
        eye.rotation *= Quat::from_scaled_axis(
            shake * self.kick_spring.interpolate(interpolation_alpha) + sway * self.roll * Vec3::Z,
        );

        let looking_up = Quat::from_rotation_y(player.heading + PI)
            * Quat::from_rotation_x(0.6)
            * Quat::from_rotation_z(0.45);
        let fallen = Transform::new(eye.translation.with_y(FALLEN_EYE_HEIGHT), looking_up);
        Camera {
            transform: eye.lerp(
                fallen,
                smoothstep(self.previous_collapse.lerp(self.collapse, interpolation_alpha).powi(2)),
            ),
            field_of_view: field_of_view.to_radians(),
        }
    }

    pub(super) fn compute_color_grading(&self, player: &Player) -> ColorGrading {
        let low_health_weight = (1.0 - player.health_fraction() / DESATURATION_HEALTH).max(0.0);
        let drunkenness = player.drunkenness.level();
        let blackness = if player.is_defeated() { 0.0 } else { self.collapse };
        let vignettes = [
            (PAIN_COLOR, self.pain.max(0.2 * low_health_weight)),
            (DRINK_COLOR, 0.35 * drunkenness),
            (Vec3::ZERO, blackness),
        ];
        let (vignette_color, vignette_strength) =
            vignettes.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        ColorGrading {
            saturation: (1.0 + 0.3 * drunkenness).lerp(0.45, low_health_weight.max(blackness)),
            vignette_color,
            vignette_strength,
        }
    }
}
