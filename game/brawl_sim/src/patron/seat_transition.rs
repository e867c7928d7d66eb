//! Moves a patron onto a seat or under a table, off the navigation grid, and back.

use black_eye_core::TICK;
use black_eye_core::anim::smoothstep;
use glam::Vec3;

/// Mean speed in m/s.
const SPEED: f32 = 1.3;
const MIN_SECONDS: f32 = 0.5;

pub(super) struct SeatTransition {
    floor_position: Vec3,
    seat_position: Vec3,
    /// From 0 at `floor_position` to 1 at `seat_position`.
    progress: f32,
    is_leaving: bool,
}

impl SeatTransition {
    pub(super) fn new(floor_position: Vec3, seat_position: Vec3) -> Self {
        Self { floor_position, seat_position, progress: 0.0, is_leaving: false }
    }

    pub(super) fn new_seated(floor_position: Vec3, seat_position: Vec3) -> Self {
        Self { progress: 1.0, ..Self::new(floor_position, seat_position) }
    }

    pub(super) fn leave(&mut self) {
        self.is_leaving = true;
    }

    pub(super) fn is_seated(&self) -> bool {
        self.progress >= 1.0
    }

    /// Advances by one tick and returns the root position, or `None` once back on the floor.
    pub(super) fn tick(&mut self) -> Option<Vec3> {
        let step =
            TICK / (self.floor_position.distance(self.seat_position) / SPEED).max(MIN_SECONDS);
        self.progress = (self.progress + if self.is_leaving { -step } else { step }).min(1.0);
        (self.progress >= 0.0)
            .then(|| self.floor_position.lerp(self.seat_position, smoothstep(self.progress)))
    }
}
