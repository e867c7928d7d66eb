//! Records drawn scenes, so that they can be replayed without simulation.
//!
//! Recording: [`ModelTable::record_frame`] turns a scene into a [`RecordedFrame`], and
//! [`ChunkEncoder`] turns frames into bytes. Playback: [`ChunkDecoder`] restores the frames, and
//! [`SceneDecoder`] interpolates two of them into a scene.
//!
//! A frame holds only integers and references models through the [`ModelTable`], so a recording
//! survives any change of game rules and most changes of models. Each row layout is a file format:
//! append new values at the end, where older recordings read as zeros.

mod blood;
mod chunk;
mod environment;
mod frame;
mod instances;
mod matching;
mod model_table;
mod scene_decoder;
#[cfg(test)]
mod tests;

pub use chunk::{ChunkDecoder, ChunkEncoder};
pub use frame::RecordedFrame;
pub use model_table::{ModelRegistry, ModelTable};
pub use scene_decoder::SceneDecoder;
