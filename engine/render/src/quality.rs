use black_eye_core::display::Quality;

/// The renderer's parameters for each [`Quality`].
pub(crate) trait QualityPreset: Copy {
    fn select<T>(self, low: T, medium: T, high: T) -> T;

    fn msaa_sample_count(self) -> u32 {
        self.select(1, 4, 4)
    }

    fn shadow_map_size(self) -> u32 {
        self.select(768, 1024, 2048)
    }

    /// Whether lighting is per vertex with hard shadows, instead of per pixel.
    fn uses_vertex_lighting(self) -> bool {
        self.select(true, false, false)
    }

    fn wound_map_size(self) -> u32 {
        self.select(512, 512, 1024)
    }

    /// Wound maps that may be fully repainted in one frame.
    fn max_wound_repaints(self) -> usize {
        self.select(1, 2, 4)
    }

    /// Texels per side of a stain tile, which covers 40 cm.
    fn stain_tile_size(self) -> u32 {
        self.select(26, 36, 56)
    }

    /// Targets in the bloom chain, each half the size of the previous one.
    fn bloom_level_count(self) -> u32 {
        self.select(0, 4, 5)
    }

    /// Screen-space error allowed for a coarser LOD.
    fn lod_tolerance_pixels(self) -> f32 {
        self.select(2.0, 1.0, 0.6)
    }

    fn anisotropy(self) -> u16 {
        self.select(1, 1, 8)
    }
}

impl QualityPreset for Quality {
    fn select<T>(self, low: T, medium: T, high: T) -> T {
        match self {
            Self::Low => low,
            Self::Medium => medium,
            Self::High => high,
        }
    }
}
