//! The profiler overlay: a frame-time graph with CPU and GPU timings.

use std::collections::VecDeque;

use black_eye_common::ui::theme::{self, AMBER, GREEN, INK, MARGIN, RED};
use black_eye_core::profile::FrameProfile;
use black_eye_core::{Localization, TICK};
use egui::{Align2, FontId, Painter, Rect, Stroke, Ui, pos2, vec2};

/// Frames in the graph. The displayed values are means over the latest `AVERAGED_FRAME_COUNT`.
const GRAPH_FRAME_COUNT: usize = 130;
const AVERAGED_FRAME_COUNT: usize = 30;
const WIDTH: f32 = 260.0;
const GRAPH_HEIGHT: f32 = 60.0;
const LINE_HEIGHT: f32 = 15.0;
const PADDING: f32 = 12.0;

#[derive(Default)]
pub(crate) struct ProfilerOverlay {
    pub is_shown: bool,
    /// Newest first.
    frames: VecDeque<FrameProfile>,
}

struct StatLine {
    name: String,
    value: String,
    /// 0 for a heading.
    indent: u8,
}

impl StatLine {
    fn new(indent: u8, name: impl Into<String>, value: impl ToString) -> Self {
        Self { name: name.into(), value: value.to_string(), indent }
    }
}

impl ProfilerOverlay {
    pub(crate) fn record_frame(&mut self, frame: FrameProfile) {
        self.frames.truncate(GRAPH_FRAME_COUNT - 1);
        self.frames.push_front(frame);
    }

    fn recent_frames(&self) -> impl ExactSizeIterator<Item = &FrameProfile> {
        self.frames.iter().take(AVERAGED_FRAME_COUNT)
    }

    fn format_mean(&self, milliseconds: impl Fn(&FrameProfile) -> f64) -> String {
        format!(
            "{:.2}",
            self.recent_frames().map(milliseconds).sum::<f64>() / self.recent_frames().len() as f64
        )
    }

    fn format_lines(&self, text: &Localization) -> Vec<StatLine> {
        let Some(latest) = self.frames.front() else {
            return vec![StatLine::new(0, text.get("timings-none"), "")];
        };
        let duration = |frame: &FrameProfile| frame.duration.as_secs_f64() * 1000.0;
        let worst = self.frames.iter().map(duration).fold(0.0, f64::max);
        let mut lines = vec![
            StatLine::new(0, text.get("timings-frame"), self.format_mean(duration)),
            StatLine::new(1, text.get("timings-worst"), format!("{worst:.2}")),
            StatLine::new(0, text.get("timings-cpu"), ""),
        ];
        let spans =
            self.recent_frames().map(|frame| frame.spans.iter().map(|it| (it.name, it.depth)));
        for (name, depth) in merge_ordered(spans) {
            lines.push(StatLine::new(
                1 + depth,
                name,
                self.format_mean(|frame| frame.cpu_milliseconds(name)),
            ));
        }
        lines.push(StatLine::new(0, text.get("timings-title"), ""));
        if latest.passes.iter().any(|pass| pass.milliseconds.is_none()) {
            lines.push(StatLine::new(1, text.get("timings-unsupported"), ""));
        } else {
            for label in merge_ordered(
                self.recent_frames().map(|it| it.passes.iter().map(|pass| &pass.label)),
            ) {
                let mean = self.format_mean(|frame| frame.gpu_milliseconds(label).unwrap_or(0.0));
                lines.push(StatLine::new(1, label, mean));
            }
        }
        lines.extend([
            StatLine::new(0, text.get("timings-draws"), latest.render_stats.draw_call_count),
            StatLine::new(0, text.get("timings-triangles"), latest.render_stats.triangle_count),
            StatLine::new(
                0,
                text.get("timings-textures"),
                latest.render_stats.texture_memory >> 20,
            ),
        ]);
        lines
    }

    pub(crate) fn draw(&self, ui: &Ui, text: &Localization) {
        if !self.is_shown {
            return;
        }
        let (painter, lines) = (ui.painter(), self.format_lines(text));
        let size = vec2(WIDTH, GRAPH_HEIGHT + LINE_HEIGHT * (lines.len() as f32 + 0.5));
        let corner = ui.max_rect().shrink(MARGIN + PADDING).right_top();
        let panel = Align2::RIGHT_TOP.anchor_size(corner, size);
        theme::draw_parchment(painter, panel.expand(PADDING));
        self.draw_graph(painter, panel.with_max_y(panel.top() + GRAPH_HEIGHT));
        for (row, StatLine { name, value, indent }) in lines.into_iter().enumerate() {
            let y = panel.top() + GRAPH_HEIGHT + LINE_HEIGHT * (row + 1) as f32;
            let font = if indent == 0 { theme::bold_font(12.0) } else { theme::regular_font(12.0) };
            let left = pos2(panel.left() + 10.0 * f32::from(indent), y);
            painter.text(left, Align2::LEFT_CENTER, name, font, INK);
            let right = pos2(panel.right(), y);
            painter.text(right, Align2::RIGHT_CENTER, value, FontId::monospace(12.0), INK);
        }
    }

    /// The newest frame is on the right. The horizontal lines mark 60 and 30 FPS.
    fn draw_graph(&self, painter: &Painter, graph: Rect) {
        let durations = self.frames.iter().map(|frame| frame.duration.as_secs_f32());
        let max_seconds = durations.clone().fold(2.5 * TICK, f32::max);
        let top = |seconds: f32| graph.bottom() - graph.height() * seconds / max_seconds;
        let bar_width = graph.width() / GRAPH_FRAME_COUNT as f32;
        painter.rect_filled(graph, 0, INK.gamma_multiply(0.12));
        for (age, seconds) in durations.enumerate() {
            let right = graph.right() - age as f32 * bar_width;
            let bar =
                Rect::from_x_y_ranges(right - bar_width..=right, top(seconds)..=graph.bottom());
            let color = [GREEN, AMBER, RED][((seconds / TICK / 1.05) as usize).min(2)];
            painter.rect_filled(bar, 0, color);
        }
        for seconds in [TICK, 2.0 * TICK] {
            painter.hline(graph.x_range(), top(seconds), Stroke::new(1.0, INK));
        }
    }
}

/// Merges the frames' item lists without duplicates. An item missing from some frames is inserted
/// after its predecessor.
fn merge_ordered<T: PartialEq>(frames: impl Iterator<Item = impl Iterator<Item = T>>) -> Vec<T> {
    let mut merged = Vec::new();
    for frame in frames {
        let mut insert_index = 0;
        for item in frame {
            let existing_index = merged.iter().position(|it| *it == item);
            if existing_index.is_none() {
                merged.insert(insert_index, item);
            }
            insert_index = existing_index.unwrap_or(insert_index) + 1;
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use black_eye_common::testing::{Language, load_strict_text};
    use black_eye_core::profile::{PassTime, Span};

    use super::*;

    fn format_overlay(pass_time: Option<f64>) -> Vec<String> {
        let (start, mut overlay) = (Instant::now(), ProfilerOverlay::default());
        let span = |name, depth| Span {
            name,
            start,
            duration: Duration::from_millis(4),
            depth,
            thread: std::thread::current().id(),
        };
        let tick_spans = vec![span("tick", 0), span("physics", 1), span("render", 0)];
        for (ms, spans) in [(10, tick_spans), (6, vec![span("render", 0)])] {
            let passes = vec![PassTime { label: "opaque".into(), start, milliseconds: pass_time }];
            let duration = Duration::from_millis(ms);
            overlay.record_frame(FrameProfile { duration, spans, passes, ..Default::default() });
        }
        let lines = overlay.format_lines(&load_strict_text(Language::En)).into_iter();
        lines.map(|line| format!("{} {} {}", line.indent, line.name, line.value)).collect()
    }

    #[test]
    fn values_are_averaged_over_frames_with_and_without_ticks() {
        let lines = format_overlay(Some(1.5));
        assert_eq!(lines[..2], ["0 Frame, ms 8.00", "1 worst on the graph 10.00"]);
        assert_eq!(lines[3..6], ["1 tick 2.00", "2 physics 2.00", "1 render 4.00"]);
        assert_eq!(lines[7], "1 opaque 1.50");
    }

    #[test]
    fn missing_gpu_timestamps_are_reported() {
        assert_eq!(format_overlay(None)[7..9], ["1 this GPU has no timestamps ", "0 Draw calls 0"]);
    }
}
