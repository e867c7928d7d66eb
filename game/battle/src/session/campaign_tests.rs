//! Tests of campaign battles and of saving them.

use black_eye_common::testing::{
    Language, SessionHarness, load_strict_text, serialize_through_json,
};
use black_eye_turn_based::testing::{count_wounds, create_encounter_params};

use super::*;
use crate::resimulate;

/// The hero and the warrior in the first encounter. The wizard is also injured, but is not in the
/// party.
fn create_campaign_session(bot: Option<AiLevel>) -> BattleSession {
    let (content, database) = (Content::shipped(), &Content::shipped().database);
    let mut party = Party::with_hero_only(database);
    party.enlist(
        database,
        database.find_member("warrior").expect("the key is in the shipped content"),
    );
    let encounter = content.find_encounter(None).expect("an encounter exists");
    BattleSession::for_campaign(
        content.clone(),
        party,
        encounter,
        create_encounter_params(&["warrior", "wizard"], bot),
    )
}

fn resume(serialized: &SerializedState, bot: Option<AiLevel>) -> Result<BattleSession> {
    BattleSession::resume(Content::shipped(), serialized, bot, &mut Default::default())
}

#[test]
fn campaign_battle_rewards_once_and_adds_injuries_across_saves() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::new(&text, create_campaign_session(Some(AiLevel::Hard)));
    let before = harness.session.collect_injuries();
    harness.assert_save_load_is_deterministic(
        |serialized| resume(serialized, Some(AiLevel::Hard)),
        |serialized| resimulate(&Content::shipped(), serialized),
    );
    let (session, after) = (&harness.session, harness.session.collect_injuries());
    assert_eq!(session.outcome(), Outcome::Won);
    assert_eq!(Some(session.party().money), session.rewards.as_ref().map(|it| it.money));
    assert_eq!(after["wizard"], before["wizard"]);
    assert!(count_wounds(&after, "warrior") + count_wounds(&after, "hero") > 1);
}

#[test]
fn campaign_party_setup_lists_only_enlisted_and_survives_save() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::new(&text, create_campaign_session(None));
    let shows_text = |painted: &std::collections::BTreeSet<String>, id: &str| {
        painted.iter().any(|line| line.contains(&text.get(id)))
    };
    assert!(
        !shows_text(&harness.collect_painted_text(), "camp-Difficulty")
            && harness.session.fight_kind().is_none()
    );
    assert!(harness.can_pause());
    harness.press(&[Button::Back, Button::Left]);
    assert!(shows_text(&harness.collect_painted_text(), "name-warrior"));
    harness.press(&[Button::Back, Button::Confirm]);
    harness.session = resume(&serialize_through_json(&harness.session), None).expect("valid save");
    assert_eq!(harness.session.party().line_up().len(), 1);
    harness.press(&[Button::Confirm]);
    assert_eq!(harness.session.fight_kind(), Some(FightKind::Battle));
    assert_eq!(count_wounds(&harness.session.collect_injuries(), "warrior"), 1);
}
