//! Cosmetic particles such as sparks and dust. No simulation may depend on them.

use std::f32::consts::TAU;

use black_eye_content::RangeRule;
use glam::{Vec3, Vec4};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use crate::TICK;
use crate::scene::{Scene, Sprite};

/// Default limit on live particles.
const DEFAULT_CAPACITY: usize = 4096;

#[derive(Clone, Copy, Debug, Deserialize)]
enum ParticleShape {
    Puff,
    Drop,
    Shard,
    Star,
}

/// Describes a group of particles that are emitted together. A pair is a random range or, where
/// stated, the values at the start and end of the lifetime.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ParticleBurst {
    shape: ParticleShape,
    count: u32,
    /// Spawn radius around the source, in metres.
    #[serde(rename = "scatter")]
    spawn_radius: f32,
    /// In m/s.
    speed: (f32, f32),
    /// 0 emits in one direction, 1 fills a hemisphere, and higher values approach a sphere.
    spread: f32,
    /// Upward acceleration, in m/s².
    #[serde(rename = "lift")]
    upward_acceleration: f32,
    /// Approximate fraction of speed lost per second.
    drag: f32,
    /// Lifetime in seconds.
    #[serde(rename = "life")]
    lifetime: (f32, f32),
    /// In metres, at the start and end of the lifetime.
    radius: (f32, f32),
    /// Linear and premultiplied, at the start and end of the lifetime. Zero alpha gives additive
    /// blending.
    #[serde(rename = "colour")]
    color: (Vec4, Vec4),
    /// Hidden in replays that are viewed below full gore.
    #[serde(default)]
    is_gory: bool,
}

impl ParticleBurst {
    /// Validation rules for files that contain bursts.
    pub const RANGE_RULES: &[RangeRule] = &[
        ("count", 0.0, DEFAULT_CAPACITY as f64),
        ("life", 0.01, 60.0),
        ("lift", -100.0, 100.0),
        ("drag", 0.0, 60.0),
    ];

    /// Draws one particle in its initial state at `position`, for objects that are simulated
    /// elsewhere.
    pub fn draw_single(&self, scene: &mut Scene, position: Vec3) {
        let (radius, color) = (self.radius.0, self.color.0.to_array());
        scene.sprites.push(Sprite {
            position,
            radius,
            color,
            angle: 0.0,
            shape: self.shape as u32,
            serial: 0,
            is_gory: self.is_gory.into(),
        });
    }
}

struct Particle {
    burst: ParticleBurst,
    serial: u32,
    position: Vec3,
    velocity: Vec3,
    /// Initial angle in radians, and also the rotation over the lifetime.
    angle: f32,
    age: f32,
    lifetime: f32,
}

pub struct ParticleSystem {
    particles: Vec<Particle>,
    /// No particles are emitted beyond this count.
    capacity: usize,
    last_serial: u32,
    rng: Pcg32,
}

impl ParticleSystem {
    pub fn new(seed: u64) -> Self {
        Self::with_capacity(DEFAULT_CAPACITY, seed)
    }

    pub fn with_capacity(capacity: usize, seed: u64) -> Self {
        Self { particles: Vec::new(), capacity, last_serial: 0, rng: Pcg32::seed_from_u64(seed) }
    }

    pub fn emit(&mut self, burst: &ParticleBurst, source: Vec3, direction: Vec3) {
        for _ in 0..(burst.count as usize).min(self.capacity - self.particles.len()) {
            let velocity_direction =
                (direction + self.random_direction() * burst.spread).normalize_or(Vec3::Y);
            self.last_serial = self.last_serial.wrapping_add(1);
            let particle = Particle {
                burst: *burst,
                serial: self.last_serial,
                position: source
                    + self.random_direction() * self.random_range(0.0, burst.spawn_radius),
                velocity: velocity_direction * self.random_range(burst.speed.0, burst.speed.1),
                angle: self.random_range(-TAU, TAU),
                age: 0.0,
                lifetime: self.random_range(burst.lifetime.0, burst.lifetime.1),
            };
            self.particles.push(particle);
        }
    }

    pub fn particle_count(&self) -> usize {
        self.particles.len()
    }

    fn random_range(&mut self, min: f32, max: f32) -> f32 {
        min + (max - min) * self.rng.random::<f32>()
    }

    fn random_direction(&mut self) -> Vec3 {
        let (height, azimuth) = (self.random_range(-1.0, 1.0), self.random_range(0.0, TAU));
        let ring_radius = (1.0 - height * height).sqrt();
        Vec3::new(ring_radius * azimuth.cos(), height, ring_radius * azimuth.sin())
    }

    pub fn tick(&mut self) {
        self.particles.retain_mut(|particle| {
            particle.velocity += (Vec3::Y * particle.burst.upward_acceleration
                - particle.velocity * particle.burst.drag)
                * TICK;
            particle.position += particle.velocity * TICK;
            particle.age += TICK;
            particle.age < particle.lifetime
        });
    }

    /// `interpolation_alpha` is the frame's position between the previous and the latest tick.
    pub fn draw(&self, scene: &mut Scene, interpolation_alpha: f32) {
        scene.sprites.extend(self.particles.iter().map(|particle| {
            let ParticleBurst { shape, radius, color, is_gory, .. } = particle.burst;
            let age_fraction =
                (particle.age + (interpolation_alpha - 1.0) * TICK) / particle.lifetime;
            Sprite {
                position: particle.position
                    + particle.velocity * (interpolation_alpha - 1.0) * TICK,
                radius: radius.0 + (radius.1 - radius.0) * age_fraction,
                color: color.0.lerp(color.1, age_fraction).to_array(),
                angle: particle.angle * (1.0 + age_fraction),
                shape: shape as u32,
                serial: particle.serial,
                is_gory: is_gory.into(),
            }
        }));
    }
}
