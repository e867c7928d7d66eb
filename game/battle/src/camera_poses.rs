//! Camera poses. The party stands towards −X, and the camera side is +Z.

use black_eye_turn_based::CameraPose;
use glam::Vec3;

pub(super) const WIDE: CameraPose =
    CameraPose::new(Vec3::new(-2.0, 3.6, 10.8), Vec3::new(-0.2, 0.45, 0.0));
/// From behind the party, for target selection.
pub(super) const ENEMIES: CameraPose =
    CameraPose::new(Vec3::new(-4.4, 3.7, 9.4), Vec3::new(-0.2, 0.3, 0.0));
pub(super) const PARTY: CameraPose =
    CameraPose::new(Vec3::new(-3.8, 2.3, 7.4), Vec3::new(-3.2, 0.7, 0.0));
/// Close enough to show facial injuries.
pub(super) const PARTY_SETUP: CameraPose =
    CameraPose::new(Vec3::new(0.05, 1.55, 5.2), Vec3::new(0.05, 1.15, 0.6));

/// Frames all of `positions`, offset towards the side of `from`.
pub(super) fn frame_positions(positions: impl Iterator<Item = Vec3>, from: Vec3) -> CameraPose {
    let (min, max) = positions.fold((Vec3::MAX, Vec3::MIN), |(min, max), position| {
        (min.min(position), max.max(position))
    });
    let target = min.midpoint(max).with_y(0.8);
    let distance = (5.4 + 0.62 * min.distance(max)).min(10.0);
    // Any further right, the camera would look along the formation lines.
    let side = if from.x < target.x { -0.42 } else { -0.1 };
    let eye = target + Vec3::new(side, 0.26, 1.0).normalize() * distance;
    // Scenery is modelled only for a camera within these bounds.
    CameraPose::new(eye.clamp(Vec3::new(-7.0, 0.6, -3.0), Vec3::new(7.0, 7.0, 11.0)), target)
}
