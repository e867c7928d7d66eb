//! Seeded random numbers for the simulation.

use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// An RNG with a single owner: the world, or one patron.
pub struct RandomStream(Pcg32);

impl RandomStream {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Returns an independent stream that is seeded from this one.
    pub fn fork_stream(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// Returns a uniformly distributed value from `min` to `max`.
    pub fn sample_range(&mut self, (min, max): (f32, f32)) -> f32 {
        min + (max - min) * self.0.random::<f32>()
    }

    /// Returns `true` with the given `probability`.
    pub fn sample_bool(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    /// Returns the next value without advancing the stream, for use in a state hash.
    pub fn peek_next(&self) -> u32 {
        self.0.clone().next_u32()
    }
}
