//! Formats and adjusts the options on the brawl setup page.

use black_eye_brawl::Content;
use black_eye_brawl_sim::setup::Setup;
use black_eye_common::ui::cycle_value;
use black_eye_core::Localization;
use black_eye_rules::Difficulty;
use black_eye_rules::brawl::Goal;
use strum::VariantArray;

use super::BrawlOption;

const GOALS: [Goal; 4] = [Goal::LastStanding, Goal::Bouncer, Goal::Waves, Goal::Sandbox];
const CROWD_SIZES: [usize; 10] = [1, 2, 4, 8, 12, 16, 24, 32, 48, Setup::MAX_PATRONS];

pub(crate) fn adjust_option(
    option: BrawlOption,
    step: isize,
    setup: &mut Setup,
    content: &Content,
) {
    match option {
        BrawlOption::Goal => setup.goal = cycle_value(&GOALS, setup.goal, step),
        BrawlOption::Patrons => {
            let nearest =
                CROWD_SIZES.into_iter().min_by_key(|size| size.abs_diff(setup.patron_count));
            setup.patron_count = cycle_value(&CROWD_SIZES, nearest.unwrap_or_default(), step);
        }
        BrawlOption::Crowd => {
            setup.crowd =
                cycle_value(&Vec::from_iter(content.sim.crowd_names()), &setup.crowd, step)
                    .to_owned()
        }
        BrawlOption::Difficulty => {
            setup.difficulty = cycle_value(Difficulty::VARIANTS, setup.difficulty, step)
        }
    }
}

pub(crate) fn format_option(option: BrawlOption, setup: &Setup, text: &Localization) -> String {
    text.get(&match option {
        BrawlOption::Goal => format!("goal-{}", setup.goal),
        BrawlOption::Patrons => return setup.patron_count.to_string(),
        BrawlOption::Crowd => format!("crowd-{}", setup.crowd),
        BrawlOption::Difficulty => format!("difficulty-{}", setup.difficulty),
    })
}
