//! The options that override the stored settings for one run.

use black_eye_common::settings::Settings;
use black_eye_core::display::{Gore, Quality};
use black_eye_core::parse_size;
use black_eye_rules::Difficulty;
use clap::builder::{EnumValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use glam::UVec2;

#[derive(Clone, Copy, ValueEnum)]
enum DifficultyName {
    Easy,
    Normal,
    Hard,
}

impl From<DifficultyName> for Difficulty {
    fn from(name: DifficultyName) -> Self {
        match name {
            DifficultyName::Easy => Self::Easy,
            DifficultyName::Normal => Self::Normal,
            DifficultyName::Hard => Self::Hard,
        }
    }
}

#[derive(Args)]
pub(crate) struct SettingsOverrides {
    /// How dangerous the enemy is [default: as in the settings]
    #[arg(long)]
    #[arg(value_parser = EnumValueParser::<DifficultyName>::new().map(Difficulty::from))]
    pub difficulty: Option<Difficulty>,
    /// full, bruises or off [default: as in the settings]
    #[arg(long)]
    gore: Option<Gore>,
    /// The language of all text: en, ru, or one that a mod adds [default: as in the settings, or the system's]
    #[arg(long, value_name = "CODE")]
    pub lang: Option<String>,
    /// low, medium or high [default: as in the settings]
    #[arg(long)]
    quality: Option<Quality>,
    /// The size of the window and of screenshots [default: as in the settings; 1280x720 if headless]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<UVec2>,
}

impl SettingsOverrides {
    /// Returns `stored` with the command-line overrides applied.
    pub(super) fn apply(&self, stored: Settings, is_headless: bool) -> Settings {
        let default_size = if is_headless { Settings::default() } else { stored }.size;
        Settings {
            difficulty: self.difficulty.unwrap_or(stored.difficulty),
            gore: self.gore.unwrap_or(stored.gore),
            size: self.size.unwrap_or(default_size),
            quality: self.quality.or(stored.quality),
            ..stored
        }
    }
}
