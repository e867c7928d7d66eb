//! The checksum that a version 1 save holds for the state after each action.
//!
//! A migration uses it to verify that resimulating the actions reproduces the recorded states.
//! The byte layout is frozen: FNV-1a over little-endian fields in the listed order, with 64-bit
//! lengths and variant indices. Fields and variants that are added later must not be listed.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;

use fnv::FnvHasher;

use crate::rng::SeededRng;

pub trait Checksum {
    fn write_fields(&self, hasher: &mut FnvHasher);

    fn compute_checksum(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        self.write_fields(&mut hasher);
        hasher.finish()
    }
}

macro_rules! checksum_integers {
    ($($integer:ty),+) => {$(
        impl Checksum for $integer {
            fn write_fields(&self, hasher: &mut FnvHasher) {
                hasher.write(&self.to_le_bytes());
            }
        }
    )+};
}

checksum_integers!(u8, u16, u32, u64, i32);

/// Implements [`Checksum`] for structs, from the fields that they had in version 1.
macro_rules! checksum_structs {
    ($($name:ty { $($field:tt),+ })+) => {$(
        impl $crate::version_1::Checksum for $name {
            fn write_fields(&self, hasher: &mut fnv::FnvHasher) {
                $($crate::version_1::Checksum::write_fields(&self.$field, hasher);)+
            }
        }
    )+};
}

/// Implements [`Checksum`] for enums, from the variants that they had in version 1.
macro_rules! checksum_enums {
    ($($name:ty { $($variant:ident $(($($field:ident),+))?),+ })+) => {$(
        impl $crate::version_1::Checksum for $name {
            fn write_fields(&self, hasher: &mut fnv::FnvHasher) {
                let matches = [$(matches!(self, Self::$variant { .. })),+];
                let index = matches.iter().take_while(|&&is_match| !is_match).count();
                $crate::version_1::Checksum::write_fields(&index, hasher);
                $($(if let Self::$variant($($field),+) = self {
                    $($crate::version_1::Checksum::write_fields($field, hasher);)+
                })?)+
            }
        }
    )+};
}

pub(crate) use {checksum_enums, checksum_structs};

pub(crate) fn write_sequence<T: Checksum>(
    elements: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    hasher: &mut FnvHasher,
) {
    let elements = elements.into_iter();
    elements.len().write_fields(hasher);
    for element in elements {
        element.write_fields(hasher);
    }
}

impl Checksum for usize {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        (*self as u64).write_fields(hasher);
    }
}

impl Checksum for bool {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        u8::from(*self).write_fields(hasher);
    }
}

/// Uses the next random number as a proxy for the generator's state.
impl Checksum for SeededRng {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        self.clone().next_fraction().to_bits().write_fields(hasher);
    }
}

impl<T: Checksum> Checksum for &T {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        T::write_fields(self, hasher);
    }
}

impl<T: Checksum> Checksum for Box<T> {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        T::write_fields(self, hasher);
    }
}

impl<T: Checksum> Checksum for Option<T> {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        write_sequence(self, hasher);
    }
}

impl<A: Checksum, B: Checksum> Checksum for (A, B) {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        self.0.write_fields(hasher);
        self.1.write_fields(hasher);
    }
}

impl<T: Checksum, const LENGTH: usize> Checksum for [T; LENGTH] {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        write_sequence(self, hasher);
    }
}

impl<T: Checksum> Checksum for Vec<T> {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        write_sequence(self, hasher);
    }
}

impl<T: Checksum> Checksum for BTreeSet<T> {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        write_sequence(self, hasher);
    }
}

impl<K: Checksum, V: Checksum> Checksum for BTreeMap<K, V> {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        write_sequence(self, hasher);
    }
}
