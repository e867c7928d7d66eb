//! Runs a [`Game`] in a window or headless.

mod display;
mod error;
mod event_loop;
mod fixed_timestep;
mod frame_profiler;
mod game;
mod gamepads;
mod graphics;
mod headless;
mod input;
mod motion;
mod offscreen;
mod pointer;
mod renderer_sync;
mod shutdown;
mod surface;
mod window;
mod window_context;

pub use error::RunError;
pub use game::{Game, GraphicsEvent, InjectedGpuFailure, ResourceGeneration, WindowIdentity};
pub use headless::run_headless;
pub use window::run_in_window;
