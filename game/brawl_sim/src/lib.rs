//! The brawl's simulation. It uses a fixed timestep, needs no GPU, and is deterministic for a given
//! setup, seed and action sequence.
//!
//! The modules form layers, each of which imports only earlier ones:
//!
//! 1. data: [`setup`], [`action`], [`content`], [`event`];
//! 2. entities: [`arena`], [`item`], `hit_detection`, [`props`], [`player`], `agent_index`,
//!    [`patron`];
//! 3. [`state`], which holds all entities in a [`Brawl`](state::Brawl);
//! 4. systems that update it: `perception`, `combat`, [`campaign_state`], `objective`;
//! 5. `simulation`, which runs the systems, and [`bot`], which generates player input.

pub mod action;
mod agent_index;
pub mod arena;
pub mod bot;
pub mod campaign_state;
mod combat;
pub mod content;
pub mod event;
mod hit_detection;
mod invariants;
pub mod item;
mod objective;
pub mod patron;
mod perception;
pub mod player;
pub mod props;
pub mod setup;
mod simulation;
pub mod state;

#[cfg(test)]
mod tests;
