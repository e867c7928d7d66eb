//! Selects the active tutorial lesson and detects its completion.

use std::path::Path;
use std::rc::Rc;

use black_eye_common::services::Services;
use black_eye_common::session::{FightKind, PlayerStats};
use black_eye_core::TICK_RATE;
use black_eye_core::audio::PlaybackParams;

use super::TutorialConfig;
use super::card::LessonCard;
use super::config::Lesson;
use super::progress::TutorialProgress;

const DONE_SOUND: &str = "lesson";
/// Ticks for which a completed lesson stays on screen with a check mark.
const COMPLETED_DISPLAY_TICKS: u32 = TICK_RATE * 5 / 4;

pub(crate) struct TutorialController {
    config: Rc<TutorialConfig>,
    progress: TutorialProgress,
    /// The current fight, and its player stats at the last tick.
    fight: Option<(FightKind, PlayerStats)>,
    /// The lesson's index in the course, and the stats accumulated since it began.
    active_lesson: Option<(usize, PlayerStats)>,
    /// A just-completed lesson's index and remaining display ticks. The next lesson is already
    /// active.
    completed_lesson: Option<(usize, u32)>,
}

impl TutorialController {
    pub(crate) fn new(tutorial_config: Rc<TutorialConfig>, data_directory: Option<&Path>) -> Self {
        let progress = TutorialProgress::open(data_directory);
        Self {
            config: tutorial_config,
            progress,
            fight: None,
            active_lesson: None,
            completed_lesson: None,
        }
    }

    /// Switches to `config` after a hot reload. Keeps only the record of passed lessons.
    pub(crate) fn with_config(self, config: Rc<TutorialConfig>) -> Self {
        Self {
            config,
            progress: self.progress,
            fight: None,
            active_lesson: None,
            completed_lesson: None,
        }
    }

    fn lessons(&self, kind: FightKind) -> &[Lesson] {
        &self.config.course(kind).lessons
    }

    /// `fight` must be `Some` only for an unfinished fight that a human is playing.
    pub(crate) fn tick(
        &mut self,
        fight: Option<(FightKind, PlayerStats)>,
        services: &mut Services,
    ) {
        if !services.settings.lessons {
            self.progress.reset();
        }
        let fight = fight.filter(|_| services.settings.lessons);
        match (self.fight.take(), &fight) {
            (Some((previous_kind, previous_stats)), Some((kind, current_stats)))
                if previous_kind == *kind =>
            {
                self.completed_lesson = self
                    .completed_lesson
                    .and_then(|(it, remaining_ticks)| Some((it, remaining_ticks.checked_sub(1)?)));
                self.update_active_lesson(*kind, &previous_stats, current_stats, services);
                self.select_lesson(*kind, current_stats);
            }
            _ => (self.active_lesson, self.completed_lesson) = (None, None),
        }
        self.fight = fight;
    }

    fn update_active_lesson(
        &mut self,
        kind: FightKind,
        previous_stats: &PlayerStats,
        current_stats: &PlayerStats,
        services: &mut Services,
    ) {
        let lessons = &self.config.course(kind).lessons;
        let Some((index, stats_since_start)) = &mut self.active_lesson else { return };
        stats_since_start.add_delta(previous_stats, current_stats);
        let lesson = &lessons[*index];
        if lesson.is_done(stats_since_start) {
            log::info!("lesson {kind} {} done", lesson.key);
            services.audio.play(DONE_SOUND, PlaybackParams::DEFAULT);
            self.completed_lesson = Some((*index, COMPLETED_DISPLAY_TICKS));
        } else if lesson.has_expired(stats_since_start) {
            log::info!("lesson {kind} {} lapsed", lesson.key);
        } else {
            return;
        }
        self.progress.mark_passed(kind, [lesson.key.clone()]);
        self.active_lesson = None;
    }

    /// The active lesson is replaced only by an earlier one whose start condition has become true.
    fn select_lesson(&mut self, kind: FightKind, current_stats: &PlayerStats) {
        let is_due =
            |it: &Lesson| !self.progress.has_passed(kind, &it.key) && it.can_begin(current_stats);
        if let Some(first_due_index) = self.lessons(kind).iter().position(is_due)
            && self.active_lesson.as_ref().is_none_or(|&(index, _)| first_due_index < index)
        {
            self.active_lesson = Some((first_due_index, PlayerStats::default()));
        }
    }

    /// Marks all lessons of the current fight kind as passed, if a card is shown.
    pub(crate) fn skip(&mut self) {
        let Some((kind, _)) = self.build_card().and(self.fight.as_ref()) else { return };
        let keys = self.config.course(*kind).lessons.iter().map(|lesson| lesson.key.clone());
        self.progress.mark_passed(*kind, keys);
        (self.active_lesson, self.completed_lesson) = (None, None);
    }

    pub(super) fn build_card(&self) -> Option<LessonCard> {
        let (kind, is_done) = (self.fight.as_ref()?.0, self.completed_lesson.is_some());
        let index =
            self.completed_lesson.map(|it| it.0).or(self.active_lesson.as_ref().map(|it| it.0))?;
        let lessons = self.lessons(kind);
        let passed_count =
            lessons.iter().filter(|it| self.progress.has_passed(kind, &it.key)).count();
        Some(LessonCard {
            message_id: format!("lesson-{kind}-{}", lessons[index].key),
            progress: (passed_count + usize::from(!is_done), lessons.len()),
            is_done,
            placement: self.config.course(kind).card,
        })
    }

    pub(crate) fn draw(&mut self, ui: &egui::Ui, services: &Services) {
        if self.build_card().is_some_and(|card| card.draw(ui, services)) {
            self.skip();
        }
    }
}

#[cfg(test)]
impl TutorialController {
    /// Returns the key of the active lesson.
    pub(crate) fn active_lesson_key(&self) -> Option<&str> {
        Some(&self.lessons(self.fight.as_ref()?.0)[self.active_lesson.as_ref()?.0].key)
    }

    pub(crate) fn remaining_lessons(&self, kind: FightKind) -> Vec<&str> {
        let keys = self.lessons(kind).iter().map(|lesson| lesson.key.as_str());
        keys.filter(|key| !self.progress.has_passed(kind, key)).collect()
    }
}
