//! The command line. Each group of options is flattened into [`Options`].

mod bench;
mod fight_options;
mod overrides;
mod run_options;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

use anyhow::Result;
use black_eye_brawl::Content;
use black_eye_brawl_sim::setup::Setup;
use black_eye_common::settings::Settings;
use clap::{Parser, ValueEnum};

use bench::Bench;
use overrides::SettingsOverrides;
use run_options::{AutoplayOptions, OutputOptions, PathOptions, ReplayOptions, RunOptions};

pub(crate) use bench::SceneName;
pub(crate) use fight_options::FightOptions;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Mode {
    /// A new game of the story: five nights, and all four kinds of fight
    Campaign,
    /// A first-person bar fight
    Brawl,
    /// A turn-based fight between your party and an enemy group
    Battle,
    /// Two squads fight over a flag, on a map of hexes
    Skirmish,
    /// A run of the Rat Dungeon, alone against whatever lives there
    Duel,
    /// Check a bot's endless brawl for faults: 30 minutes with 64 patrons, and no window
    Soak,
    /// Time one of five scenes
    Bench,
}

/// A tavern, and a lot of fighting.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Options {
    /// Go straight into play, instead of to the title screen
    pub mode: Option<Mode>,
    /// Go on from this saved game
    #[arg(long, value_name = "FILE", conflicts_with = "mode")]
    pub load: Option<PathBuf>,
    /// The same seed and inputs give the same game [default: from the clock]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub fights: FightOptions,
    #[command(flatten)]
    pub overrides: SettingsOverrides,
    #[command(flatten)]
    pub paths: PathOptions,
    #[command(flatten)]
    pub run: RunOptions,
    #[command(flatten)]
    pub autoplay: AutoplayOptions,
    #[command(flatten)]
    pub replays: ReplayOptions,
    #[command(flatten)]
    pub output: OutputOptions,
    #[command(flatten)]
    pub bench: Bench,
}

impl Options {
    /// Returns `--seed`, or else a clock-based seed that is constant for this process.
    pub(crate) fn initial_seed(&self) -> u64 {
        // At most 6 digits, so that it is easy to read and share.
        static CLOCK_SEED: LazyLock<u32> =
            LazyLock::new(|| UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_micros()));
        self.seed.unwrap_or_else(|| u64::from(*CLOCK_SEED))
    }

    pub(crate) fn starts_at_title(&self) -> bool {
        self.mode.is_none() && self.load.is_none() && self.autoplay.get_bot().is_none()
    }

    pub(crate) fn is_tutorial_enabled(&self) -> bool {
        self.run.lessons || !self.run.headless
    }

    pub(crate) fn is_welcome_enabled(&self) -> bool {
        self.run.welcome
            || !self.run.headless && self.run.script.is_none() && self.replays.replay.is_none()
    }

    /// Returns the brawl setup of a soak test or a benchmark, which ignore the stored settings.
    pub(crate) fn create_brawl_setup(&self, content: &Content) -> Result<Setup> {
        self.fights.brawl.check_crowd(content)?;
        Ok(self.fights.brawl.build_setup(self.overrides.difficulty.unwrap_or_default()))
    }

    /// Returns `stored_settings` with the command line's overrides applied.
    pub(crate) fn apply_overrides(&self, stored_settings: Settings) -> Settings {
        self.overrides.apply(stored_settings, self.run.headless)
    }
}
