//! Systems that evaluate the goal, and spawn the patrons and props that it needs.

mod spawning;
mod update;

pub(crate) use update::{spawn_patron, update_objective};
