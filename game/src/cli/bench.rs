use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SceneName {
    /// A full brawl, everyone fighting, at one tick a frame
    Tavern,
    /// The same brawl with nothing drawn
    Tick,
    /// A still, close view of four wounded patrons and a stained floor
    Wounds,
    /// Fountains of every kind of particle
    Particles,
    /// Animated copies of one model on a plain, under one sun
    Crowd,
}

#[derive(Args)]
#[command(next_help_heading = "Benchmarks")]
pub(crate) struct Bench {
    /// What `bench` measures
    #[arg(required_if_eq("mode", "bench"))]
    pub scene: Option<SceneName>,
    /// Patrons, wounds, live particles or copies [default: 16, 100, 10000 or 100]
    #[arg(long, value_name = "N", requires = "scene")]
    count: Option<usize>,
    /// How many frames or ticks are timed, after 30 of warm-up
    #[arg(long, value_name = "N", default_value_t = 300, requires = "scene")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub frames: u32,
    /// The glTF file that the crowd is made of [default: the game's wolf]
    #[arg(long, value_name = "FILE", requires = "scene")]
    pub model: Option<PathBuf>,
    /// Print the figures as JSON
    #[arg(long, requires = "scene")]
    pub json: bool,
    /// Write every frame's spans and passes to a file that Perfetto opens
    #[arg(long, value_name = "FILE", requires = "scene")]
    pub trace: Option<PathBuf>,
}

impl Bench {
    pub(crate) fn resolve_count(&self, scene: SceneName) -> Result<usize> {
        let (unit, default_count, range) = match scene {
            SceneName::Tavern | SceneName::Tick => ("patrons", 16, 1..=160),
            SceneName::Wounds => ("wounds", 100, 0..=1_000_000),
            SceneName::Particles => ("particles", 10_000, 0..=1_000_000),
            SceneName::Crowd => ("copies", 100, 1..=10_000),
        };
        let (count, min, max) = (self.count.unwrap_or(default_count), range.start(), range.end());
        ensure!(range.contains(&count), "--count {count}: this scene takes {min} to {max} {unit}");
        ensure!(
            self.model.is_none() || scene == SceneName::Crowd,
            "--model is only for the scene `crowd`"
        );
        Ok(count)
    }
}
