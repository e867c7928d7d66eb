//! Which of the developer overlays are shown.

use crate::debug::{DebugViewMode, ProfilerOverlay};

#[derive(Default)]
pub(super) struct DebugTools {
    pub profiler_overlay: ProfilerOverlay,
    pub debug_view: Option<DebugViewMode>,
}

impl DebugTools {
    pub(super) fn toggle_timings(&mut self) {
        self.profiler_overlay.is_shown ^= true;
    }

    pub(super) fn cycle_debug_view(&mut self) {
        self.debug_view = DebugViewMode::cycle_next(self.debug_view);
    }
}
