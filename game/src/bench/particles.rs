//! Particle benchmark: one emitter for each of the brawl's particle effects, on a dark background.

use black_eye_brawl::Content;
use black_eye_core::TICK_RATE;
use black_eye_core::particles::{ParticleBurst, ParticleSystem};
use black_eye_core::scene::{Camera, Scene};
use glam::Vec3;

use super::Benchmark;

/// Distance between emitters, in metres.
const SPACING: f32 = 1.4;
const EMITTERS_PER_ROW: usize = 6;

pub(super) struct ParticlesBenchmark {
    bursts: Vec<ParticleBurst>,
    /// Index in `bursts` of the next one to emit.
    next_burst_index: usize,
    particles: ParticleSystem,
    target_particle_count: usize,
}

impl ParticlesBenchmark {
    pub(super) fn new(content: &Content, target_particle_count: usize, seed: u64) -> Self {
        let particles = ParticleSystem::with_capacity(target_particle_count, seed);
        let mut benchmark = Self {
            bursts: content.bursts().copied().collect(),
            next_burst_index: 0,
            particles,
            target_particle_count,
        };
        // Pre-simulates, because all particles spawn at once and their ages take time to spread
        // out.
        for _ in 0..2 * TICK_RATE {
            benchmark.tick();
        }
        benchmark
    }
}

impl Benchmark for ParticlesBenchmark {
    fn tick(&mut self) {
        self.particles.tick();
        // The loop is bounded, because a mod's bursts may all be empty and never reach the target
        // count.
        for _ in 0..self.target_particle_count * self.bursts.len().min(1) {
            if self.particles.particle_count() == self.target_particle_count {
                break;
            }
            let (column, row) = (
                (self.next_burst_index % EMITTERS_PER_ROW) as f32,
                (self.next_burst_index / EMITTERS_PER_ROW) as f32,
            );
            let source =
                Vec3::new(column - (EMITTERS_PER_ROW - 1) as f32 / 2.0, row, 0.0) * SPACING;
            self.particles.emit(&self.bursts[self.next_burst_index], source, Vec3::Y);
            self.next_burst_index = (self.next_burst_index + 1) % self.bursts.len();
        }
    }

    fn scene(&self) -> Scene {
        let center =
            Vec3::Y * (self.bursts.len().div_ceil(EMITTERS_PER_ROW) as f32 - 0.5) * SPACING / 2.0;
        let mut scene = Scene {
            camera: Camera::looking_at(center + Vec3::Z * EMITTERS_PER_ROW as f32, center, 0.9),
            background: Vec3::splat(0.02),
            ..Scene::default()
        };
        self.particles.draw(&mut scene, 1.0);
        scene
    }
}
