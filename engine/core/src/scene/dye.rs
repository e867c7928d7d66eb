use glam::Vec3;

/// Per-instance recoloring of the materials that a model marks as dyed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dye {
    /// Hue rotation in radians, for the main garment and for the others.
    hues: [f32; 2],
    /// Hair brightness change in stops (powers of two).
    hair_stops: f32,
}

impl Dye {
    /// Returns the dye for instance `index`. Index 0 leaves the colors unchanged.
    pub fn from_index(index: usize) -> Self {
        // A low-discrepancy sequence, so that consecutive indices differ strongly.
        let spread = |step: f32| (index as f32 * step + 0.5).fract() - 0.5;
        let full_turn = std::f32::consts::TAU;
        Self {
            hues: [spread(0.382) * full_turn, spread(0.707) * full_turn],
            hair_stops: spread(0.577) * 3.5,
        }
    }

    pub(crate) fn to_vec3(self) -> Vec3 {
        Vec3::new(self.hues[0], self.hues[1], self.hair_stops)
    }

    pub(crate) fn from_vec3(values: Vec3) -> Self {
        Self { hues: [values.x, values.y], hair_stops: values.z }
    }

    /// As `opaque.wgsl` reads it.
    pub fn to_shader_value(self) -> Vec3 {
        Vec3::new(self.hues[0], self.hues[1], self.hair_stops.exp2())
    }
}
