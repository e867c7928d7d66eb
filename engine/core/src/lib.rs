//! The part of the engine that needs no GPU or window. Game modes depend on this crate only.
//!
//! [`anim`], [`body`], [`blood`], [`physics`] and [`navigation`] simulate. A [`scene::Scene`]
//! describes one frame to the renderer, and [`scene_recording`] records and plays back scenes.

pub mod anim;
pub mod audio;
pub mod blood;
pub mod body;
pub mod display;
mod image_io;
pub mod input;
mod localization;
pub mod model;
pub mod navigation;
pub mod particles;
pub mod physics;
pub mod profile;
pub mod scene;
pub mod scene_recording;
mod transform;

pub use image_io::{parse_size, save_image};
pub use localization::Localization;
pub use transform::Transform;

/// Simulation ticks per second.
pub const TICK_RATE: u32 = 60;

/// The fixed timestep, in seconds.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;
