//! Tests of campaign dungeon visits, and of saving duels.

use black_eye_common::testing::{
    Language, SessionHarness, load_strict_text, serialize_through_json,
};
use black_eye_turn_based::testing::{count_wounds, create_encounter_params};

use super::*;
use crate::resimulate;

fn create_campaign_session(run: Run, room_count: u32, bot: Option<AiLevel>) -> DuelSession {
    DuelSession::for_campaign(
        Content::shipped(),
        run,
        room_count,
        create_encounter_params(&["hero", "priest"], bot),
    )
}

fn create_run() -> Run {
    Run::new(&Content::shipped().database, 1)
}

fn resume(serialized: &SerializedState, bot: Option<AiLevel>) -> Result<DuelSession> {
    DuelSession::resume(Content::shipped(), serialized, bot, &mut Default::default())
}

#[test]
fn campaign_visit_is_won_after_its_rooms_and_next_one_continues() {
    let text = load_strict_text(Language::En);
    let mut harness =
        SessionHarness::new(&text, create_campaign_session(create_run(), 3, Some(AiLevel::Hard)));
    let before = harness.session.collect_injuries();
    assert!(harness.collect_painted_text().contains("3 rooms left tonight"));
    harness.assert_save_load_is_deterministic(
        |serialized| resume(serialized, Some(AiLevel::Hard)),
        |serialized| resimulate(&Content::shipped(), serialized),
    );
    let (run, after) = (harness.session.run().clone(), harness.session.collect_injuries());
    assert_eq!(
        (harness.session.outcome(), run.depth(), run.is_cleared()),
        (Outcome::Won, 3, false)
    );
    assert!(count_wounds(&after, "hero") > 1 && after["priest"] == before["priest"]);
    let heading = harness.session.format_results(&text).map(|results| results.heading);
    assert_eq!(heading.as_deref(), Some("Enough for one night"));

    harness.session = create_campaign_session(run, 1, Some(AiLevel::Hard));
    assert!(harness.collect_painted_text().contains("Last room tonight"));
    harness.play_to_end();
    assert_eq!(harness.session.run().depth(), 4);
}

#[test]
fn random_single_duel_is_unchanged_by_saving() -> Result<()> {
    let (content, text) = (Content::shipped(), load_strict_text(Language::En));
    let session = DuelSession::with_params(
        content.clone(),
        DuelMode::new_arena(&content, 1),
        None,
        Some(AiLevel::Random),
    );
    assert_eq!(resume(&serialize_through_json(&session), None)?.fight_kind(), None);
    SessionHarness::new(&text, session).assert_save_load_is_deterministic(
        |serialized| resume(serialized, Some(AiLevel::Random)),
        |it| resimulate(&content, it),
    );
    Ok(())
}
