use black_eye_core::TICK;

/// Limit on the time simulated per frame. After a longer stall the game slows down instead of
/// catching up.
const MAX_FRAME_SECONDS: f32 = 0.25;

/// Fixed timestep accumulator: converts frame durations to whole ticks.
#[derive(Default)]
pub(super) struct FixedTimestep {
    /// Unsimulated time in seconds, less than one tick.
    accumulator: f32,
}

impl FixedTimestep {
    /// Returns the number of ticks to run for a frame that took `seconds`.
    pub(super) fn advance(&mut self, seconds: f32) -> u32 {
        self.accumulator += seconds.min(MAX_FRAME_SECONDS);
        let tick_count = (self.accumulator / TICK).floor();
        self.accumulator -= tick_count * TICK;
        tick_count as u32
    }

    pub(super) fn interpolation_alpha(&self) -> f32 {
        (self.accumulator / TICK).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tick_rate_is_independent_of_refresh_rate() {
        for refresh_rate in [24, 60, 144, 240] {
            let mut timestep = FixedTimestep::default();
            let tick_count: u32 =
                (0..refresh_rate * 10).map(|_| timestep.advance(1.0 / refresh_rate as f32)).sum();
            assert!((599..=600).contains(&tick_count), "{tick_count} ticks at {refresh_rate} Hz");
        }
    }

    #[test]
    fn long_stall_is_clamped() {
        let mut timestep = FixedTimestep::default();
        assert!(timestep.advance(3600.0) <= 15);
        assert!(timestep.advance(0.0) <= 1);
    }
}
