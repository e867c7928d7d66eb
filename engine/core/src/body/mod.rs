//! Segmented bodies: which parts of a model make up a creature, and the wounds on them.

mod blood_trail;
mod injuries;
mod ragdoll_definition;
mod segmented_model;
mod surface;
mod surface_hit;
mod wound;
mod wounds;

pub use blood_trail::{BloodTrail, TrailPoint};
pub use injuries::{Injuries, InjuriesByCharacter};
pub use ragdoll_definition::RagdollDefinition;
pub use ragdoll_definition::{CollisionRole, JointLimits};
pub use segmented_model::Segment;
pub use segmented_model::{SegmentVariant, SegmentedModel};
pub use wound::{BladeType, Contact, Wound, WoundKind};
pub use wounds::Wounds;
