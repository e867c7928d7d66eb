//! Developer tools: the frame profiler overlay and debug views.

mod overlay;
mod views;

pub(crate) use overlay::ProfilerOverlay;
pub(crate) use views::DebugViewMode;
