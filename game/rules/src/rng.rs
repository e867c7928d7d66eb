//! Deterministic, serializable random number generator (RNG).

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use serde::{Deserialize, Serialize};

use crate::store::StoreError;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct SeededRng(Pcg64Mcg);

impl SeededRng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// Returns a uniform value in `0.0..1.0`.
    pub(crate) fn next_fraction(&mut self) -> f64 {
        self.0.random()
    }

    /// Returns a seed for another RNG.
    pub(crate) fn next_seed(&mut self) -> u64 {
        self.0.random()
    }

    pub(crate) fn roll_percent(&mut self, percent: f64) -> bool {
        self.next_fraction() * 100.0 < percent
    }

    pub(crate) fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.choose(&mut self.0)
    }

    /// Returns `None` if no item has a positive weight.
    pub(crate) fn choose_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        weight: impl Fn(&T) -> f64,
    ) -> Option<&'a T> {
        items.choose_weighted(&mut self.0, weight).ok()
    }

    pub(crate) fn random_range(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.random_range(range)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}

/// Serializes as hexadecimal, because JSON numbers cannot hold 128 bits.
impl From<SeededRng> for String {
    fn from(rng: SeededRng) -> Self {
        format!("{:032x}", rng.0.state())
    }
}

impl TryFrom<String> for SeededRng {
    type Error = StoreError;

    fn try_from(serialized: String) -> Result<Self, StoreError> {
        let state = u128::from_str_radix(&serialized, 16)
            .map_err(|_| StoreError::BadValue { field: "rng", value: format!("`{serialized}`") })?;
        Ok(Self(Pcg64Mcg::new(state)))
    }
}

/// Hashes the next output as a proxy for the generator's state.
impl Hash for SeededRng {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.clone().next_fraction().to_bits().hash(state);
    }
}
