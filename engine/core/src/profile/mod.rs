//! Frame profiling: CPU spans, GPU pass timings, and trace export.

mod spans;
mod trace;

use std::time::{Duration, Instant};

pub use spans::{Span, take_spans};
pub use trace::Trace;

#[derive(Clone, Debug)]
pub struct PassTime {
    pub label: String,
    /// The frame's submission time plus the duration of the preceding passes.
    pub start: Instant,
    /// `None` if the GPU has no timestamp queries.
    pub milliseconds: Option<f64>,
}

/// Totals over all passes of a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RenderStats {
    pub draw_call_count: u32,
    pub triangle_count: u32,
    /// Bytes in all of the renderer's textures, excluding the swap chain.
    pub texture_memory: u64,
}

#[derive(Clone, Debug, Default)]
pub struct FrameProfile {
    /// Time since the end of the previous frame.
    pub duration: Duration,
    pub spans: Vec<Span>,
    /// From the latest frame that the GPU has finished, which may lag by a frame or two.
    pub passes: Vec<PassTime>,
    pub render_stats: RenderStats,
    pub adapter: String,
}

impl FrameProfile {
    /// Returns the total duration of the spans named `name`.
    pub fn cpu_milliseconds(&self, name: &str) -> f64 {
        let spans = self.spans.iter().filter(|span| span.name == name);
        spans.map(|span| span.duration.as_secs_f64() * 1000.0).sum()
    }

    /// Returns the total duration of the passes labelled `label`, or `None` without timestamp
    /// queries.
    pub fn gpu_milliseconds(&self, label: &str) -> Option<f64> {
        self.passes.iter().filter(|pass| pass.label == label).map(|pass| pass.milliseconds).sum()
    }
}
