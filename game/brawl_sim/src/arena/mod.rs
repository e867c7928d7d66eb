//! The physics world and the shared state that the player, the patrons and the props act on.

pub mod bill;
pub mod blood;
pub mod random;
pub mod spots;
pub mod world;
