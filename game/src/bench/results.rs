//! Summarizes frame profiles into benchmark statistics.

use std::collections::BTreeMap;

use black_eye_core::profile::{FrameProfile, RenderStats};
use serde::Serialize;

use crate::cli::SceneName;

/// Durations in milliseconds by span or pass name, one for each frame in which it ran.
type Series = BTreeMap<String, Vec<f32>>;

#[derive(Default)]
pub(super) struct FrameSamples {
    adapter: String,
    frame_times_ms: Vec<f32>,
    cpu: Series,
    gpu: Series,
    lacks_timestamps: bool,
    render_stats: Vec<RenderStats>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Percentiles {
    p50: f32,
    p99: f32,
    max: f32,
}

impl Percentiles {
    fn from_samples(samples: &[f32]) -> Self {
        let mut sorted = samples.to_vec();
        sorted.sort_by(f32::total_cmp);
        let percentile = |percent: usize| {
            let index = (sorted.len() * percent / 100).min(sorted.len().saturating_sub(1));
            sorted.get(index).map_or(0.0, |ms| (ms * 1000.0).round() / 1000.0)
        };
        Self { p50: percentile(50), p99: percentile(99), max: percentile(100) }
    }
}

#[derive(Serialize)]
pub(super) struct BenchmarkResults {
    scene: SceneName,
    adapter: String,
    frames: usize,
    first_frame_ms: u64,
    draw_calls: u32,
    triangles: u32,
    texture_mib: u64,
    frame_ms: Percentiles,
    tick_ms: Percentiles,
    physics_ms: Percentiles,
    cpu_ms: BTreeMap<String, f32>,
    /// `None` if the GPU does not support timestamp queries.
    gpu_pass_ms: Option<BTreeMap<String, f32>>,
}

impl FrameSamples {
    pub(super) fn add(&mut self, frame: FrameProfile) {
        let mut totals = BTreeMap::new();
        for span in &frame.spans {
            totals.insert(span.name, frame.cpu_milliseconds(span.name));
        }
        append_samples(&mut self.cpu, totals);
        let mut totals = BTreeMap::new();
        for pass in &frame.passes {
            totals.extend(frame.gpu_milliseconds(&pass.label).map(|ms| (&*pass.label, ms)));
            self.lacks_timestamps |= pass.milliseconds.is_none();
        }
        append_samples(&mut self.gpu, totals);
        self.frame_times_ms.push(frame.duration.as_secs_f32() * 1000.0);
        self.render_stats.push(frame.render_stats);
        self.adapter = frame.adapter;
    }

    pub(super) fn summarize(self, scene: SceneName, first_frame_ms: f64) -> BenchmarkResults {
        let medians = |series: &Series| {
            series
                .iter()
                .map(|(name, ms)| (name.clone(), Percentiles::from_samples(ms).p50))
                .collect()
        };
        let get_percentiles =
            |name| self.cpu.get(name).map(|ms| Percentiles::from_samples(ms)).unwrap_or_default();
        let median = |get_field: fn(&RenderStats) -> u32| {
            let mut counts = Vec::from_iter(self.render_stats.iter().map(get_field));
            counts.sort_unstable();
            counts.get(counts.len() / 2).copied().unwrap_or(0)
        };
        BenchmarkResults {
            scene,
            frames: self.frame_times_ms.len(),
            first_frame_ms: first_frame_ms as u64,
            draw_calls: median(|stats| stats.draw_call_count),
            triangles: median(|stats| stats.triangle_count),
            texture_mib: self.render_stats.last().map_or(0, |stats| stats.texture_memory >> 20),
            frame_ms: Percentiles::from_samples(&self.frame_times_ms),
            tick_ms: get_percentiles("tick"),
            physics_ms: get_percentiles("physics"),
            cpu_ms: medians(&self.cpu),
            gpu_pass_ms: (!self.lacks_timestamps).then(|| medians(&self.gpu)),
            adapter: self.adapter,
        }
    }
}

fn append_samples(series: &mut Series, totals: BTreeMap<&str, f64>) {
    for (name, milliseconds) in totals {
        series.entry(name.to_owned()).or_default().push(milliseconds as f32);
    }
}

impl BenchmarkResults {
    pub(super) fn format_table(&self) -> String {
        let Self { adapter, frames, first_frame_ms, draw_calls, triangles, texture_mib, .. } = self;
        let mut lines =
            vec![format!("{frames} frames timed; the first came after {first_frame_ms} ms")];
        if !adapter.is_empty() {
            lines.push(format!("drawn by {adapter}"));
            lines.push(format!(
                "{draw_calls} draw calls, {triangles} triangles, {texture_mib} MiB of textures"
            ));
        }
        lines.push(format!("\n{:<20}{:>9}{:>9}{:>9}", "ms", "p50", "p99", "max"));
        let percentiles =
            [("frame", self.frame_ms), ("tick", self.tick_ms), ("physics", self.physics_ms)];
        for (name, Percentiles { p50, p99, max }) in
            percentiles.into_iter().filter(|it| it.1.max > 0.0)
        {
            lines.push(format!("{name:<20}{p50:>9.2}{p99:>9.2}{max:>9.2}"));
        }
        for (title, medians) in [("CPU", Some(&self.cpu_ms)), ("GPU", self.gpu_pass_ms.as_ref())] {
            match medians {
                None => lines.push(format!("\n{title}: this adapter has no timestamp queries")),
                Some(medians) if medians.is_empty() => {}
                Some(medians) => {
                    lines.push(format!("\n{title}"));
                    lines.extend(medians.iter().map(|(name, ms)| format!("{name:<20}{ms:>9.2}")));
                }
            }
        }
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use black_eye_core::profile::PassTime;
    use serde_json::json;

    use super::*;

    fn create_results(pass_time: Option<f64>) -> BenchmarkResults {
        let mut samples = FrameSamples::default();
        for ms in (1..=200).rev() {
            let pass = PassTime {
                label: "shadows".into(),
                start: Instant::now(),
                milliseconds: pass_time,
            };
            let (duration, passes) = (Duration::from_millis(ms), vec![pass.clone(), pass]);
            samples.add(FrameProfile { duration, passes, ..Default::default() });
        }
        samples.summarize(SceneName::Crowd, 0.0)
    }

    #[test]
    fn percentiles_are_computed_and_repeated_passes_summed() {
        let json = json!(create_results(Some(1.5)));
        assert_eq!(json["frame_ms"], json!({"p50": 101.0, "p99": 199.0, "max": 200.0}));
        assert_eq!(json["gpu_pass_ms"], json!({"shadows": 3.0}));
    }

    #[test]
    fn missing_gpu_timestamps_are_reported() {
        assert_eq!(json!(create_results(None))["gpu_pass_ms"], json!(null));
        assert!(
            create_results(None)
                .format_table()
                .ends_with("GPU: this adapter has no timestamp queries")
        );
    }
}
