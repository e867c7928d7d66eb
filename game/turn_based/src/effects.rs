//! Visual effects of a turn-based fight: particles, light flashes, projectiles and blood stains.

use std::sync::Arc;

use black_eye_core::audio::Audio;
use black_eye_core::blood::{Stain, StainKind, Stains};
use black_eye_core::particles::ParticleSystem;
use black_eye_core::scene::{Instance, InstanceId, Light, Scene};
use black_eye_core::{TICK, Transform};
use glam::{Quat, Vec3};
use serde::Deserialize;

use super::presentation_assets::{Cue, EffectDefinition, PresentationAssets};
use super::sounds::create_positional_params;

/// Durations of a projectile's flight and of an effect's light flash.
pub const FLIGHT_SECONDS: f32 = 0.22;
const FLASH_SECONDS: f32 = 0.3;

#[derive(Clone, Debug, Deserialize)]
pub enum ProjectileKind {
    Arrow,
    Potion,
    /// Has no model: only a trail of the named burst.
    Spell(String),
}

impl ProjectileKind {
    fn trail_burst(&self) -> Option<&String> {
        if let Self::Spell(burst) = self { Some(burst) } else { None }
    }
}

struct Projectile {
    kind: ProjectileKind,
    from: Vec3,
    to: Vec3,
    /// In seconds.
    age: f32,
    id: InstanceId,
}

impl Projectile {
    fn compute_position(&self, age: f32) -> Vec3 {
        let progress = (age / FLIGHT_SECONDS).max(0.0);
        let arc_height = if matches!(self.kind, ProjectileKind::Potion) { 2.5 } else { 0.0 };
        self.from.lerp(self.to, progress) + Vec3::Y * arc_height * progress * (1.0 - progress)
    }
}

pub struct Effects {
    presentation_assets: Arc<PresentationAssets>,
    particles: ParticleSystem,
    pub(super) stains: Stains,
    projectiles: Vec<Projectile>,
    launch_count: usize,
    /// The light and its age in seconds.
    flash: Option<(Light, f32)>,
    /// Bursts emitted every tick: name, position and remaining seconds.
    emitters: Vec<(String, Vec3, f32)>,
}

impl Effects {
    /// Stains are drawn within `bounds`, the minimum and maximum corners of the ground.
    pub(super) fn new(presentation_assets: Arc<PresentationAssets>, bounds: (Vec3, Vec3)) -> Self {
        Self {
            presentation_assets,
            particles: ParticleSystem::new(0),
            stains: Stains::new(bounds),
            projectiles: Vec::new(),
            launch_count: 0,
            flash: None,
            emitters: Vec::new(),
        }
    }

    pub fn play_cue(&mut self, cue: Cue, position: Vec3, audio: &mut Audio) {
        let Some(EffectDefinition { sound, bursts, light }) =
            self.presentation_assets.cues.get(&cue)
        else {
            return;
        };
        audio.play(sound, create_positional_params(position));
        for burst in bursts.iter().filter_map(|name| self.presentation_assets.bursts.get(name)) {
            self.particles.emit(burst, position, Vec3::Y);
        }
        let create_flash = |color| Light {
            position: position + Vec3::new(0.0, 0.5, 0.8),
            color,
            range: 9.0,
            radius: 1.2,
            shadow: None,
        };
        self.flash = light.map(|color| (create_flash(color), 0.0)).or(self.flash);
    }

    pub fn emit_burst(&mut self, burst: &str, position: Vec3) {
        if let Some(burst) = self.presentation_assets.bursts.get(burst) {
            self.particles.emit(burst, position, Vec3::Y);
        }
    }

    pub(super) fn add_emitter(&mut self, burst: String, position: Vec3, seconds: f32) {
        self.emitters.push((burst, position, seconds));
    }

    pub(super) fn launch_projectile(&mut self, kind: ProjectileKind, from: Vec3, to: Vec3) {
        self.launch_count += 1;
        let id = InstanceId::new("missile", self.launch_count);
        self.projectiles.push(Projectile { kind, from, to, age: 0.0, id });
    }

    /// Assumes level ground. `radius` is in metres.
    pub(super) fn add_stain(&mut self, kind: StainKind, position: Vec3, along: Vec3, radius: f32) {
        self.stains.add(Stain { position, normal: Vec3::Y, along, radius, kind, age: 0.0 });
    }

    pub(super) fn tick(&mut self) {
        /// Enough that a spell's trail has no gaps.
        const TRAIL_BURSTS_PER_TICK: u8 = 3;

        let mut emit = |burst: &String, position| {
            self.presentation_assets
                .bursts
                .get(burst)
                .into_iter()
                .for_each(|burst| self.particles.emit(burst, position, Vec3::Y));
        };
        self.projectiles.retain_mut(|projectile| {
            if let Some(burst) = projectile.kind.trail_burst() {
                for burst_index in 0..TRAIL_BURSTS_PER_TICK {
                    emit(
                        burst,
                        projectile.compute_position(
                            projectile.age
                                + TICK * f32::from(burst_index) / f32::from(TRAIL_BURSTS_PER_TICK),
                        ),
                    )
                }
            }
            projectile.age += TICK;
            projectile.age < FLIGHT_SECONDS
        });
        self.emitters.retain_mut(|(burst, position, seconds)| {
            emit(burst, *position);
            *seconds -= TICK;
            *seconds > 0.0
        });
        self.flash.take_if(|(_, age)| {
            *age += TICK;
            *age > FLASH_SECONDS
        });
        self.stains.advance_age(TICK);
        self.particles.tick();
    }

    pub(super) fn draw(&self, scene: &mut Scene, interpolation_alpha: f32) {
        let lag = (1.0 - interpolation_alpha) * TICK;
        scene.lights.extend(self.flash.map(|(light, age)| Light {
            color: light.color * (1.0 - (age - lag) / FLASH_SECONDS).min(1.0),
            ..light
        }));
        scene.instances.extend(self.projectiles.iter().filter_map(|projectile| {
            let model = match projectile.kind {
                ProjectileKind::Arrow => &self.presentation_assets.arrow,
                ProjectileKind::Potion => &self.presentation_assets.potion,
                ProjectileKind::Spell(_) => return None,
            };
            let heading = Quat::from_rotation_arc(
                Vec3::Z,
                (projectile.to - projectile.from).normalize_or(Vec3::Z),
            );
            Some(Instance::rigid(
                projectile.id,
                model,
                Transform::new(projectile.compute_position(projectile.age - lag), heading),
            ))
        }));
        scene.add_preload_models([
            &self.presentation_assets.arrow,
            &self.presentation_assets.potion,
        ]);
        scene.stains = Some(self.stains.clone());
        self.particles.draw(scene, interpolation_alpha);
    }
}
