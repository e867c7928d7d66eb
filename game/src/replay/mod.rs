//! Recording, storing and viewing replays.
//!
//! A replay has two parts. Its recording holds the scenes and sounds, which any later build can
//! play back. Its action log holds the initial state and inputs, which the same build can
//! resimulate.

mod active_recording;
mod file;
mod formatting;
mod list;
mod recorder;
mod recording;
mod store;
#[cfg(test)]
pub(crate) mod tamper;
#[cfg(test)]
mod tests;
mod viewer;
mod writer;

pub(crate) use file::Replay;
pub(crate) use list::ReplayList;
pub(crate) use recorder::ReplayRecorder;
pub(crate) use store::ReplayStore;
pub(crate) use viewer::{MODE, ReplayViewer};
