//! Variant tables and names of fieldless enums.

use serde::Serialize;
use strum::VariantArray;

/// Returns every variant of `T` in declaration order, as an array that `map` can transform.
///
/// # Panics
/// If `N` is not the variant count. In a constant, that is a compile error.
pub const fn list_variants<T: VariantArray + Copy, const N: usize>() -> [T; N] {
    *T::VARIANTS.as_array().expect("N must equal the variant count")
}

/// Returns `variant` as RON files spell it, which differs from its `Debug` output if it is renamed.
pub fn format_variant(variant: &impl Serialize) -> String {
    ron::to_string(variant).expect("a fieldless variant is serializable")
}
