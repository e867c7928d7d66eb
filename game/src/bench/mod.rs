//! `black-eye bench`: deterministic scenes, measured through the game's renderer.

mod brawl_scene;
mod crowd;
mod particles;
mod results;
mod runner;
mod wounds;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use black_eye_brawl::Content;
use black_eye_common::content::load_text;
use black_eye_content::Assets;
use black_eye_core::profile::{FrameProfile, take_spans};
use black_eye_core::scene::Scene;
use black_eye_engine::{Game, run_headless, run_in_window};
use black_eye_render::Shaders;
use tracing::trace_span;

use crate::cli::{Options, SceneName};
use runner::BenchmarkRunner;

/// A scene to measure.
trait Benchmark {
    fn tick(&mut self);
    fn scene(&self) -> Scene;
    fn draw_ui(&mut self, _ui: &egui::Ui) {}
}

pub(crate) fn run(scene: SceneName, options: &Options, assets: &Assets) -> Result<()> {
    let (start_time, bench) = (Instant::now(), &options.bench);
    let (count, seed) = (bench.resolve_count(scene)?, options.seed.unwrap_or(0));
    let (text, shaders) = (Rc::new(load_text(assets, "en")?), Shaders::load(assets)?);
    let benchmark: Box<dyn Benchmark> = if scene == SceneName::Crowd {
        Box::new(crowd::CrowdBenchmark::load(assets, bench.model.as_deref(), count)?)
    } else {
        let content = Arc::new(Content::load(assets)?);
        match scene {
            SceneName::Wounds => Box::new(wounds::WoundsBenchmark::new(content, count, seed)),
            SceneName::Particles => {
                Box::new(particles::ParticlesBenchmark::new(&content, count, seed))
            }
            _ => Box::new(brawl_scene::BrawlBenchmark::new(
                &content,
                assets,
                text.clone(),
                options,
                count,
            )?),
        }
    };

    let mut runner =
        BenchmarkRunner::new(benchmark, options, (text.get("title"), &shaders), start_time);
    match scene {
        SceneName::Tick => run_without_rendering(&mut runner),
        _ if options.run.headless => run_headless(&mut runner, &Shaders::load_built_in(assets)?)?,
        _ => run_in_window(&mut runner, &Shaders::load_built_in(assets)?)?,
    }
    let results = runner.finish(scene)?;
    println!(
        "{}",
        if bench.json { serde_json::to_string(&results)? } else { results.format_table() }
    );
    Ok(())
}

fn run_without_rendering(runner: &mut BenchmarkRunner) {
    take_spans();
    while !runner.is_finished() {
        let start = Instant::now();
        trace_span!("tick").in_scope(|| runner.tick());
        let (duration, spans) = (start.elapsed(), take_spans());
        runner.on_frame_drawn(FrameProfile { duration, spans, ..Default::default() });
    }
}
