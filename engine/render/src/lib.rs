//! Renders a [`Scene`](black_eye_core::scene::Scene) to a window surface or an offscreen texture.

mod adapters;
mod batches;
mod bindings;
mod culling;
mod data_texture;
mod draw_list;
mod error;
mod frame;
mod gpu;
mod layouts;
mod meshes;
mod model_cache;
mod passes;
mod pipeline;
mod quality;
mod readback;
mod recovery;
mod renderer;
mod shaders;
mod targets;
#[cfg(test)]
mod tests;
mod timer;
mod view;

pub use adapters::{AdapterPreference, get_adapter_name, list_adapters};
pub use error::{GpuError, format_error};
pub use gpu::Gpu;
pub use passes::ui::UiFrame;
pub use recovery::{Recovery, RecoveryAction};
pub use renderer::Renderer;
pub use shaders::Shaders;
