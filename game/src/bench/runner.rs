//! Adapts a benchmark to the engine's `Game` trait, and stops after a fixed number of frames.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use black_eye_common::settings::Settings;
use black_eye_common::ui;
use black_eye_content::FileError;
use black_eye_core::display::DisplayConfig;
use black_eye_core::input::Input;
use black_eye_core::profile::{FrameProfile, Trace};
use black_eye_core::scene::Scene;
use black_eye_engine::{Game, ResourceGeneration};
use black_eye_render::Shaders;

use super::Benchmark;
use super::results::{BenchmarkResults, FrameSamples};
use crate::cli::{Options, SceneName};

/// Frames drawn before timing starts.
const WARM_UP_FRAMES: u32 = 30;

pub(super) struct BenchmarkRunner<'a> {
    benchmark: Box<dyn Benchmark>,
    options: &'a Options,
    title: String,
    shaders: &'a Shaders,
    shader_error: Option<FileError>,
    start_time: Instant,
    first_frame_ms: f64,
    frame_count: u32,
    samples: FrameSamples,
    trace: Option<Trace>,
    screenshot: Option<PathBuf>,
    is_closed: bool,
}

impl<'a> BenchmarkRunner<'a> {
    pub(super) fn new(
        benchmark: Box<dyn Benchmark>,
        options: &'a Options,
        (title, shaders): (String, &'a Shaders),
        start_time: Instant,
    ) -> Self {
        Self {
            benchmark,
            options,
            title,
            shaders,
            shader_error: None,
            start_time,
            first_frame_ms: 0.0,
            frame_count: 0,
            samples: FrameSamples::default(),
            trace: options.bench.trace.is_some().then(|| Trace::new(start_time)),
            screenshot: options.output.screenshot.clone(),
            is_closed: false,
        }
    }

    pub(super) fn finish(self, scene: SceneName) -> Result<BenchmarkResults> {
        self.shader_error.map_or(Ok(()), Err)?;
        ensure!(!self.is_closed, "the benchmark was interrupted before the last frame");
        if let Some((trace, path)) = self.trace.zip(self.options.bench.trace.as_ref()) {
            trace.write(path)?;
        }
        Ok(self.samples.summarize(scene, self.first_frame_ms))
    }
}

impl Game for BenchmarkRunner<'_> {
    fn title(&self) -> String {
        self.title.clone()
    }

    /// Ignores the stored settings, so that runs are comparable.
    fn display(&self) -> DisplayConfig {
        DisplayConfig {
            vsync: false,
            ..self.options.apply_overrides(Settings::default()).display()
        }
    }

    fn configure_ui(&self, context: &egui::Context) {
        ui::install_fonts(context);
    }

    fn handle_input(&mut self, input: Input) {
        self.is_closed |= matches!(input, Input::Close);
    }

    fn tick(&mut self) {
        self.benchmark.tick();
    }

    fn build_scene(&self, _: f32) -> Scene {
        self.benchmark.scene()
    }

    fn draw_ui(&mut self, ui: &mut egui::Ui, _: f32) {
        self.benchmark.draw_ui(ui);
    }

    fn on_frame_drawn(&mut self, profile: FrameProfile) {
        self.frame_count += 1;
        if self.frame_count == 1 {
            self.first_frame_ms = self.start_time.elapsed().as_secs_f64() * 1000.0;
        }
        for trace in self.trace.iter_mut() {
            trace.add_frame(&profile);
        }
        if self.frame_count > WARM_UP_FRAMES {
            self.samples.add(profile);
        }
    }

    fn is_in_lockstep(&self) -> bool {
        true
    }

    fn requests_pointer_grab(&self) -> bool {
        false
    }

    fn next_screenshot(&mut self) -> Option<PathBuf> {
        let is_over = self.is_finished();
        self.screenshot.take_if(|_| is_over)
    }

    fn is_finished(&self) -> bool {
        self.is_closed || self.frame_count >= WARM_UP_FRAMES + self.options.bench.frames
    }

    fn resource_generation(&self) -> Option<ResourceGeneration> {
        Some(ResourceGeneration {
            number: (!self.shaders.is_built_in()).into(),
            shaders: self.shaders.clone(),
        })
    }

    fn on_shader_error(&mut self, error: FileError) {
        (self.shader_error, self.is_closed) = (Some(error), true);
    }
}
