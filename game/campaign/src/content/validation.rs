//! Checks that every job of the story can start and can end.

use black_eye_content::{Assets, LoadErrors, Validator};
use black_eye_rules::brawl::Goal;
use black_eye_rules::campaign::{RecruitCondition, Story, Task};
use black_eye_rules::{RulesData, skirmish};

use super::STORY_PATH;

const MAX_SQUAD_SIZE: usize = *skirmish::Setup::UNIT_COUNT_RANGE.end();

/// The keys in `story` must already have been checked.
pub(super) fn check_story(assets: &Assets, story: &Story) -> Result<(), LoadErrors> {
    let mut validator = assets.load_validator(STORY_PATH)?;
    check_tasks(story, &mut validator);
    check_forced_jobs(story, &mut validator);
    check_required_companions(story, &mut validator);
    if story.jobs.iter().any(|job| is_skirmish(&job.task)) {
        check_skirmish_inputs(
            story,
            &skirmish::ContentDatabase::from_assets(assets)?,
            &mut validator,
        );
    }
    validator.finish()
}

fn is_skirmish(task: &Task) -> bool {
    matches!(task, Task::Hills { .. })
}

fn check_tasks(story: &Story, validator: &mut Validator) {
    for job in &story.jobs {
        let error = match &job.task {
            Task::Taproom { goal: Goal::Sandbox, .. } => {
                "a sandbox never ends; choose another goal"
            }
            Task::Taproom { patrons: 0, leaders, .. } if leaders.is_empty() => {
                "it needs `patrons` or `leaders` to fight"
            }
            Task::Hills { .. } if job.min_companions == 0 => "a squad `needs` at least 1 companion",
            Task::Hills { enemies, .. } if enemies.len() > MAX_SQUAD_SIZE => {
                &format!("a squad has at most {MAX_SQUAD_SIZE} `enemies`")
            }
            _ => continue,
        };
        validator.add_error_at_path(&["jobs", &job.key], error);
    }
}

/// The opening and the showdown start regardless of `needs`. A skirmish is fought by the companions
/// alone, so it cannot start with none.
fn check_forced_jobs(story: &Story, validator: &mut Validator) {
    let needs_squad = |key: &str| story.find_job(key).is_some_and(|job| is_skirmish(&job.task));
    let Story { opening, showdown, .. } = story;
    if needs_squad(opening) {
        let error = format!(
            "the opening job `{opening}` can never start: a `Hills` task needs companions, and none \
             has joined yet"
        );
        validator.add_error_at_path(&["opening"], error);
    }
    if needs_squad(showdown) && story.find_opening_companion().is_none() {
        let error = format!(
            "the showdown job `{showdown}` cannot start if no companion has joined; make `opening` \
             the bout of a companion with `wants: Bout`, or choose a task other than `Hills`"
        );
        validator.add_error_at_path(&["showdown"], error);
    }
}

/// A job's `needs` must be attainable on the last night on which it is offered.
fn check_required_companions(story: &Story, validator: &mut Validator) {
    for job in &story.jobs {
        let is_bout = story.companions.iter().any(|it| it.bout == job.key);
        let last_index =
            story.nights.iter().rposition(|night| is_bout || night.jobs.contains(&job.key));
        let Some(night) = last_index.map(|index| index + 1) else { continue };
        if job.key == story.opening || job.key == story.showdown {
            continue;
        }
        // A companion who joins through this job cannot be counted towards starting it.
        let available_count = story
            .list_available_companions(night)
            .filter(|it| it.recruit_condition != RecruitCondition::Bout || it.bout != job.key)
            .count();
        if job.min_companions > available_count {
            let error = format!(
                "the job `{}` can never start: it `needs` {} companions, and at most \
                 {available_count} can have joined by night {night}",
                job.key, job.min_companions
            );
            validator.add_error_at_path(&["jobs", &job.key, "needs"], error);
        }
    }
}

/// A skirmish takes the whole company and every drink in stock.
fn check_skirmish_inputs(
    story: &Story,
    database: &skirmish::ContentDatabase,
    validator: &mut Validator,
) {
    if let Some(extra) = story.list_available_companions(story.nights.len()).nth(MAX_SQUAD_SIZE) {
        let error =
            format!("a `Hills` job cannot start with more than {MAX_SQUAD_SIZE} `companions`");
        validator.add_error_at_path(&["companions", &extra.key], error);
    }
    for key in story.drinks.keys() {
        if !database.abilities().any(|(_, ability)| ability.drink && ability.key == *key) {
            let error = format!(
                "a `Hills` job cannot start with the drink `{key}` in stock; add it to \
                 skirmish/abilities.ron with `drink: true`"
            );
            validator.add_error_at_path(&["drinks", key], error);
        }
    }
}
