//! The brawl's lessons, played against the real simulation.

use std::sync::Arc;

use black_eye_brawl::{BrawlSession, Content, InputSource, PlayerStatsTracker};
use black_eye_brawl_sim::action::{Action, PlayerMove};
use black_eye_brawl_sim::bot::{Bot, Skill};
use black_eye_brawl_sim::setup::Setup;
use black_eye_brawl_sim::state::Brawl;
use black_eye_common::session::{FightKind, SessionStatus};
use black_eye_common::testing::{Language, SessionHarness, load_strict_text};
use black_eye_content::Assets;
use black_eye_core::TICK_RATE;
use black_eye_rules::brawl::Goal;

use super::{TutorialConfig, TutorialController};

#[test]
fn following_instructions_completes_every_lesson() {
    let (tutorial_config, text) =
        (TutorialConfig::without_skip_thresholds(), load_strict_text(Language::En));
    let content = Arc::new(Content::load(&Assets::from_repository()).expect("the content loads"));
    let setup = Setup { goal: Goal::Sandbox, patron_count: 3, ..Setup::default() };
    let (mut brawl, mut tracker) =
        (Brawl::new(content.sim.clone(), &setup, 1), PlayerStatsTracker::default());
    let mut harness = SessionHarness::new(
        &text,
        BrawlSession::new(content, setup, InputSource::Bot(Skill::Jabber), 1),
    );
    assert_eq!(harness.session.player_stats(), None, "a bot reports no player stats");

    let mut tutorial = TutorialController::new(tutorial_config.into(), None);
    let [mut jabber, mut fighter] = [Skill::Jabber, Skill::Fighter].map(Bot::new);
    for _ in 0..180 * TICK_RATE {
        let jab = jabber.choose_action(&brawl);
        let is_charged =
            brawl.player.combat.active_move.as_ref().is_some_and(|it| it.charge == 1.0);
        let with_move =
            |player_move| Action { player_move: jab.player_move.and(Some(player_move)), ..jab };
        let action = match tutorial.active_lesson_key() {
            Some("heavy") => Action { charge: !is_charged, ..with_move(PlayerMove::Hook) },
            Some("guard") => Action { block: true, player_move: None, ..jab },
            Some("kick") => with_move(PlayerMove::Kick),
            Some("throw") if brawl.player.held.is_some() => {
                Action { player_move: Some(PlayerMove::Grab), ..jab }
            }
            Some("throw" | "drink") => fighter.choose_action(&brawl),
            Some("dodge") => Action { dodge: true, ..jab },
            None if tutorial.remaining_lessons(FightKind::Brawl).is_empty() => return,
            _ => jab,
        };
        brawl.tick(&action);
        tracker.tick(&brawl, &action);
        tutorial.tick(Some((FightKind::Brawl, tracker.stats(&brawl))), &mut harness.services);
    }
    panic!("lessons not completed: {:?}", tutorial.remaining_lessons(FightKind::Brawl));
}
