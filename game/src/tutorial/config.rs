//! Schema of `lessons.ron`. That file documents the fields.

use std::collections::BTreeMap;

use black_eye_common::session::{FightKind, PlayerStat, PlayerStats};
use black_eye_content::{Assets, LoadErrors};
use black_eye_core::Localization;
use serde::Deserialize;

const LESSONS_PATH: &str = "lessons.ron";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TutorialConfig {
    brawl: Course,
    battle: Course,
    skirmish: Course,
    duel: Course,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Course {
    pub card: CardPlacement,
    pub lessons: Vec<Lesson>,
    pub advice: Vec<Advice>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CardPlacement {
    pub across: f32,
    pub down: f32,
    pub width: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lesson {
    pub key: String,
    when: Option<PlayerStat>,
    until: BTreeMap<PlayerStat, u32>,
    #[serde(rename = "patience")]
    skip_threshold: Option<(PlayerStat, u32)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Advice {
    key: String,
    #[serde(default)]
    pub at_least: BTreeMap<PlayerStat, u32>,
    #[serde(default)]
    pub at_most: BTreeMap<PlayerStat, u32>,
}

impl TutorialConfig {
    pub(crate) fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let limits = [
            ("across down", 0.0, 1.0),
            ("width", 200.0, 1000.0),
            ("until.* patience", 1.0, 10_000.0),
        ];
        assets.load_validator(LESSONS_PATH)?.check_ranges(&limits).parse()
    }

    pub(super) fn course(&self, kind: FightKind) -> &Course {
        match kind {
            FightKind::Brawl => &self.brawl,
            FightKind::Battle => &self.battle,
            FightKind::Skirmish => &self.skirmish,
            FightKind::Duel => &self.duel,
        }
    }

    /// Formats the first advice that matches the stats of a lost fight.
    pub(crate) fn format_advice(
        &self,
        kind: FightKind,
        player_stats: &PlayerStats,
        text: &Localization,
    ) -> Option<String> {
        let advice = self.course(kind).advice.iter().find(|advice| advice.matches(player_stats))?;
        let referenced_stats = advice.at_least.keys().chain(advice.at_most.keys());
        let counts =
            Vec::from_iter(referenced_stats.map(|&it| (it.to_string(), player_stats.count(it))));
        let arguments = counts.iter().map(|(name, count)| (name.as_str(), (*count).into()));
        Some(text.format_with_args(&format!("advice-{kind}-{}", advice.key), arguments))
    }
}

impl Lesson {
    pub(super) fn can_begin(&self, player_stats: &PlayerStats) -> bool {
        self.when.is_none_or(|state| player_stats.count(state) > 0)
    }

    pub(super) fn is_done(&self, stats_since_start: &PlayerStats) -> bool {
        self.until.iter().all(|(&stat, &count)| stats_since_start.count(stat) >= count)
    }

    pub(super) fn has_expired(&self, stats_since_start: &PlayerStats) -> bool {
        self.skip_threshold.is_some_and(|(stat, count)| stats_since_start.count(stat) >= count)
    }
}

impl Advice {
    fn matches(&self, player_stats: &PlayerStats) -> bool {
        self.at_least.iter().all(|(&stat, &min)| player_stats.count(stat) >= min)
            && self.at_most.iter().all(|(&stat, &max)| player_stats.count(stat) <= max)
    }
}

#[cfg(test)]
impl TutorialConfig {
    /// Loads the built-in config, modified so that a lesson passes only by completion.
    pub(crate) fn without_skip_thresholds() -> Self {
        let mut config = Self::load(&Assets::from_repository()).expect("the lessons should load");
        let courses =
            [&mut config.brawl, &mut config.battle, &mut config.skirmish, &mut config.duel];
        for it in courses.into_iter().flat_map(|it| &mut it.lessons) {
            it.skip_threshold = None;
        }
        config
    }
}
