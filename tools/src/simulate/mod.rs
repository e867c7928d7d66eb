//! Simulates many fights without graphics, and prints balance statistics.

mod battle;
mod duel;
mod skirmish;

use std::fmt::Display;
use std::io::{self, StdoutLock, Write};
use std::time::Instant;

use anyhow::{Context, Result};
use black_eye_rules::turns::AiLevel;
use heck::ToSnakeCase;
use serde_json::Value;

use crate::content;

#[derive(clap::Args)]
pub(crate) struct Options {
    fight: Fight,
    /// They go through every encounter in turn, at its intended level. Skirmishes, 200 by default,
    /// each have a new map.
    #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(default_value_if("fight", "skirmish", "200"))]
    games: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Who plays the party or the hero: random, easy, normal or hard. In a duel, easy only matches
    /// colours.
    #[arg(long, default_value = "hard")]
    player: AiLevel,
    /// Who plays the enemy: random, easy, normal or hard. In a duel, enemies follow their data.
    #[arg(long, default_value = "normal")]
    enemy: AiLevel,
    /// Print one JSON object instead of tables.
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: content::Options,
    #[command(flatten)]
    field: skirmish::SkirmishOptions,
    #[command(flatten)]
    study: duel::DuelOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Fight {
    /// The party battle.
    Battle,
    /// The hex skirmish.
    Skirmish,
    /// Trinity duels.
    Duel,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    match options.fight {
        Fight::Battle => battle::run(options),
        Fight::Skirmish => skirmish::run(options),
        Fight::Duel => duel::run(options),
    }
}

impl Options {
    /// Calls `play`, and prints the games per second to standard error.
    fn run_timed<T>(&self, unit_name: &str, play: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = play();
        eprintln!(
            "{:.0} {unit_name} a second",
            f64::from(self.games) / start.elapsed().as_secs_f64()
        );
        result
    }

    fn print_report(
        &self,
        report: impl FnOnce() -> Value,
        tables: impl FnOnce(&mut StdoutLock<'_>) -> io::Result<()>,
    ) -> Result<()> {
        let mut stdout = io::stdout().lock();
        let write_result =
            if self.json { writeln!(stdout, "{}", report()) } else { tables(&mut stdout) };
        write_result.context("standard output")
    }
}

fn format_variant_name(variant: impl Display) -> String {
    variant.to_string().to_snake_case()
}
