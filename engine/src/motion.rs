//! Distinguishes relative pointer motion from the absolute positions of remote desktops and pens.
//!
//! On Windows, winit 0.30 reports both as `DeviceEvent::MouseMotion` and drops the flag that
//! distinguishes them, so the values themselves must be classified.

use glam::Vec2;

/// Absolute coordinates run from 0 to this value across the screen.
const ABSOLUTE_RANGE: f32 = 65_535.0;
/// Mouse counts that one traversal of the screen is equivalent to.
const COUNTS_PER_SCREEN: Vec2 = Vec2::new(1920.0, 1080.0);
/// A sample with a component this large, and no negative one, is a position and not a mouse delta.
const MIN_ABSOLUTE_COORDINATE: f32 = 2048.0;
/// A longer step between two positions means that the pen was lifted or the cursor was warped.
const MAX_ABSOLUTE_STEP: f32 = ABSOLUTE_RANGE / 4.0;

/// Right and down, in mouse counts.
#[derive(Debug, PartialEq)]
pub(super) enum Motion {
    Relative(Vec2),
    /// Derived from two consecutive absolute positions.
    Absolute(Vec2),
}

/// `D` identifies a device.
pub(super) struct MotionDecoder<D> {
    /// `None` if the previous sample was relative.
    previous_position: Option<(D, Vec2)>,
}

impl<D: PartialEq> MotionDecoder<D> {
    pub(super) fn new() -> Self {
        Self { previous_position: None }
    }

    pub(super) fn decode(&mut self, device: D, sample: Vec2) -> Motion {
        let previous = self.previous_position.take().filter(|(source, _)| *source == device);
        // A device that is known to be absolute stays so near the top left corner.
        let is_absolute = sample.min_element() >= 0.0
            && (previous.is_some() || sample.max_element() >= MIN_ABSOLUTE_COORDINATE);
        if !is_absolute {
            return Motion::Relative(sample);
        }
        self.previous_position = Some((device, sample));
        let step = previous.map(|(_, position)| sample - position);
        let step = step.filter(|step| step.length() <= MAX_ABSOLUTE_STEP).unwrap_or_default();
        Motion::Absolute(step * COUNTS_PER_SCREEN / ABSOLUTE_RANGE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOUSE: u32 = 1;
    const PEN: u32 = 2;

    #[test]
    fn mouse_deltas_are_unchanged() {
        let mut decoder = MotionDecoder::new();
        for delta in [[3.0, 1.0], [900.0, 40.0], [-5000.0, 0.0], [0.0, 2.0]].map(Vec2::from) {
            assert_eq!(decoder.decode(MOUSE, delta), Motion::Relative(delta));
        }
    }

    #[test]
    fn absolute_sweep_into_corner_sums_to_distance_covered() {
        let mut decoder = MotionDecoder::new();
        let mut total = Vec2::ZERO;
        for step_index in (0..=100).rev() {
            let position = Vec2::splat(ABSOLUTE_RANGE / 200.0 * step_index as f32);
            let Motion::Absolute(counts) = decoder.decode(PEN, position) else {
                panic!("{position} was decoded as relative motion");
            };
            total += counts;
        }
        assert!(total.abs_diff_eq(COUNTS_PER_SCREEN / -2.0, 0.1), "{total}");
    }

    #[test]
    fn absolute_jump_produces_no_motion() {
        let mut decoder = MotionDecoder::new();
        for position in [Vec2::splat(5_000.0), Vec2::splat(60_000.0)] {
            assert_eq!(decoder.decode(PEN, position), Motion::Absolute(Vec2::ZERO));
        }
    }

    #[test]
    fn relative_motion_resumes_on_other_device_or_negative_delta() {
        for (device, delta) in [(MOUSE, Vec2::ONE), (PEN, Vec2::NEG_X)] {
            let mut decoder = MotionDecoder::new();
            decoder.decode(PEN, Vec2::splat(30_000.0));
            assert_eq!(decoder.decode(device, delta), Motion::Relative(delta));
        }
    }
}
