//! Systems that detect the player's attacks and resolve every hit.

pub(crate) mod hit_resolution;
mod patron_damage;
pub(crate) mod player_interaction;
