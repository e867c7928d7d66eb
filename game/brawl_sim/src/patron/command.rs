//! Changes to the physics world that a patron requests while deciding.

use black_eye_core::Transform;
use glam::Vec3;

use crate::arena::world::PropId;
use crate::item::Item;

/// Queued in the decide phase, and executed in the apply phase of the same tick.
pub(super) enum PatronCommand {
    /// Spawns `item` as a prop at `transform`, or at `chest` if a wall lies between the two.
    DropItem {
        item: Box<Item>,
        transform: Transform,
        chest: Vec3,
    },
    /// Has no effect if a patron with a lower index takes the prop in the same tick.
    TakeProp(PropId),
    /// Breaks the furniture beneath a body that is at `position` and moves at `velocity`.
    CrushProps {
        position: Vec3,
        velocity: Vec3,
    },
    Fall,
    LeaveArena,
}
