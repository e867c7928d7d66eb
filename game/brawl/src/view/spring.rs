use black_eye_core::TICK;
use glam::Vec3;

/// In rad/s. With `DAMPING_RATIO`, gives one quick swing and a slight overshoot.
const ANGULAR_FREQUENCY: f32 = 17.0;
const DAMPING_RATIO: f32 = 0.6;

/// A damped spring that rests at zero.
#[derive(Default)]
pub(super) struct Spring {
    previous: Vec3,
    value: Vec3,
    velocity: Vec3,
}

impl Spring {
    /// Adds the velocity that produces a displacement of about `peak`.
    pub(super) fn apply_impulse(&mut self, peak: Vec3) {
        self.velocity += peak * ANGULAR_FREQUENCY * 2.4;
    }

    pub(super) fn tick(&mut self) {
        self.previous = self.value;
        self.velocity -= (self.value * ANGULAR_FREQUENCY + self.velocity * 2.0 * DAMPING_RATIO)
            * ANGULAR_FREQUENCY
            * TICK;
        self.value += self.velocity * TICK;
    }

    pub(super) fn interpolate(&self, interpolation_alpha: f32) -> Vec3 {
        self.previous.lerp(self.value, interpolation_alpha)
    }
}
