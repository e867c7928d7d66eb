//! Blood decal records: [`Stains`] on static geometry and [`ObjectDecals`] on moving objects.

mod object_decals;
mod stains;

pub use object_decals::ObjectDecal;
pub use object_decals::ObjectDecals;
pub use stains::{Stain, StainKind, Stains};

/// Seconds for blood to go from bright and glossy to dark and matte.
pub const DRYING_SECONDS: f32 = 40.0;

/// Returns 1 for fresh blood, falling to 0 for dry blood. `age` is in seconds.
pub fn compute_wetness(age: f32) -> f32 {
    (1.0 - age / DRYING_SECONDS).clamp(0.0, 1.0)
}
