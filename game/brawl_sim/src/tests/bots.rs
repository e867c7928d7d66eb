//! Complete fights. `tools/trials` runs many more.

use super::*;
use crate::bot::{Bot, Skill};

fn run_to_outcome(setup: &Setup, skill: Skill, seed: u64) -> Outcome {
    let (mut fixture, mut bot) = (BrawlFixture::new(setup, seed), Bot::new(skill));
    while fixture.brawl.outcome() == Outcome::Unfinished {
        assert!(
            fixture.brawl.tick_count < 400 * TICK_RATE,
            "seed {seed} is stuck: {:?}",
            fixture.event_counts
        );
        fixture.tick(bot.choose_action(&fixture.brawl));
        assert_eq!(fixture.brawl.find_invariant_violation(), None, "seed {seed}");
    }
    fixture.brawl.outcome()
}

#[test]
fn jabber_bot_loses_and_fighter_bot_wins() {
    let count_wins = |skill| {
        (0..5)
            .filter(|&seed| run_to_outcome(&Setup::default(), skill, seed) == Outcome::Won)
            .count()
    };
    let [jabber, fighter] = [Skill::Jabber, Skill::Fighter].map(count_wins);
    assert!(jabber == 0 && fighter >= 4, "wins of 5: jabber {jabber}, fighter {fighter}");
}

#[test]
fn bot_can_win_bouncer_and_waves_goals() {
    for goal in [Goal::Bouncer, Goal::Waves] {
        let setup = Setup { goal, patron_count: 9, ..Setup::default() };
        assert!(
            (0..3).any(|seed| run_to_outcome(&setup, Skill::Fighter, seed) == Outcome::Won),
            "{goal:?}"
        );
    }
}
