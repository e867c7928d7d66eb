//! The options that control how the program runs, and which files it reads and writes.

use std::path::PathBuf;

use black_eye_brawl_sim::bot::Skill;
use clap::Args;

#[derive(Args)]
pub(crate) struct PathOptions {
    /// A directory or zip archive laid over the built-in assets; may repeat, the later over the earlier
    #[arg(long = "mod", value_name = "DIR")]
    pub mods: Vec<PathBuf>,
    /// Where the settings and the log are kept [default: the system's data directory for this user]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl PathOptions {
    /// Returns `None` if `--data-dir` is absent and the user has no home directory.
    pub(crate) fn data_directory(&self) -> Option<PathBuf> {
        let system_directory =
            || Some(directories::ProjectDirs::from("", "", "black-eye")?.data_dir().to_owned());
        self.data_dir.clone().or_else(system_directory)
    }
}

#[derive(Args)]
pub(crate) struct RunOptions {
    /// Run with no window or sound, as fast as possible; only screenshots need a GPU
    #[arg(long)]
    pub headless: bool,
    /// Show the card of the first start, if there are no settings yet, even headless or with a script
    #[arg(long)]
    pub welcome: bool,
    /// Give the lessons of the first fights, even headless
    #[arg(long)]
    pub lessons: bool,
    /// Take inputs and screenshots from this file, by tick number
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Stop after this many ticks, 60 to the second
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
}

#[derive(Args)]
pub(crate) struct AutoplayOptions {
    /// Let a bot play, and stop when the fight or the campaign ends
    #[arg(long)]
    autoplay: bool,
    /// How the bot plays
    #[arg(long, default_value = "fighter")]
    pub bot: Skill,
}

impl AutoplayOptions {
    /// Returns the bot's skill if `--autoplay` is given.
    pub(crate) fn get_bot(&self) -> Option<Skill> {
        self.autoplay.then_some(self.bot)
    }
}

#[derive(Args)]
pub(crate) struct ReplayOptions {
    /// Write the run's last fight to this replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Watch this replay. With --headless, run it again from its inputs, and fail if it diverges
    #[arg(long, value_name = "FILE", conflicts_with = "record")]
    pub replay: Option<PathBuf>,
    /// Keep replays in the data directory even with --headless
    #[arg(long)]
    pub keep_replays: bool,
}

#[derive(Args)]
pub(crate) struct OutputOptions {
    /// Save the last frame, interface included
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Save the outcome, a hash of the state and a count of events
    #[arg(long, value_name = "FILE.json")]
    pub report: Option<PathBuf>,
    /// Save all that is heard, even with --headless, for up to an hour
    #[arg(long, value_name = "FILE.wav")]
    pub mix: Option<PathBuf>,
}
