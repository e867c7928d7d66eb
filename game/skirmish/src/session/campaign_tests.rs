//! Tests of campaign skirmishes and of saving them.

use black_eye_common::testing::{
    Language, SessionHarness, load_strict_text, serialize_through_json,
};
use black_eye_rules::turns::AiLevel;
use black_eye_turn_based::testing::{count_wounds, create_encounter_params};

use super::*;
use crate::resimulate;

/// The warrior, a hired warrior and the archer, with one `drink`.
fn create_campaign_session(drink: &str, bot: Option<AiLevel>) -> Result<SkirmishSession> {
    let content = Content::shipped();
    let squad = ["warrior", "warrior", "archer"]
        .map(|key| content.find_class(key).expect("the key is in the shipped content"));
    let setup = Setup { rings: 3, seed: 1, mirror: false, squads: [squad.into(), squad.into()] };
    let drinks = [(drink.to_owned(), 1), ("bramble_wine".to_owned(), 0)].into();
    SkirmishSession::for_campaign(
        content.clone(),
        setup,
        drinks,
        create_encounter_params(&["archer", "hero"], bot),
    )
}

fn resume(serialized: &SerializedState, bot: Option<AiLevel>) -> Result<SkirmishSession> {
    SkirmishSession::resume(Content::shipped(), serialized, bot, &mut Default::default())
}

#[test]
fn campaign_skirmish_adds_companion_injuries_across_saves() -> Result<()> {
    let text = load_strict_text(Language::En);
    let mut harness =
        SessionHarness::new(&text, create_campaign_session("abbey_ale", Some(AiLevel::Normal))?);
    let before = harness.session.collect_injuries();
    harness.assert_save_load_is_deterministic(
        |serialized| resume(serialized, Some(AiLevel::Normal)),
        |serialized| resimulate(&Content::shipped(), serialized),
    );
    let after = harness.session.collect_injuries();
    assert!(after.keys().eq(["archer", "hero", "warrior"]) && after["hero"] == before["hero"]);
    assert!(count_wounds(&after, "warrior") + count_wounds(&after, "archer") > 1);
    Ok(())
}

#[test]
fn human_uses_squad_drink_and_save_keeps_count() -> Result<()> {
    let text = load_strict_text(Language::Ru);
    let mut harness = SessionHarness::new(&text, create_campaign_session("bog_cider", None)?);
    while harness.session.active_fight().is_some_and(|fight| fight.turn_input.is_none()) {
        harness.advance_to_next_save();
    }
    harness.click_label("Болотный сидр");
    harness.press(&[Button::Confirm, Button::Skip]);
    let session = resume(&serialize_through_json(&harness.session), None)?;
    assert!(session.drinks_left().into_values().eq([0, 0]));
    let mut lines = session.log().into_iter().flat_map(CombatLog::lines);
    assert!(lines.any(|line| line.ends_with("Болотный сидр")));
    assert!(
        create_campaign_session("sword", None)
            .is_err_and(|it| it.to_string().contains("no drink `sword`"))
    );
    Ok(())
}

#[test]
fn setup_screen_selection_survives_save() -> Result<()> {
    let (content, text) = (Content::shipped(), load_strict_text(Language::En));
    let match_config = MatchConfig::new(
        &content,
        Setup::standard(&content.database, 1),
        [ControllerKind::Person; 2],
    )?;
    let mut harness =
        SessionHarness::new(&text, SkirmishSession::at_setup(content.clone(), match_config));
    assert!(harness.can_pause());
    harness.press(&[Button::Back, Button::Left]);
    let session = resume(&serialize_through_json(&harness.session), None)?;
    assert_eq!((session.fight_kind(), session.setup_screen.match_config.setup.rings), (None, 5));
    Ok(())
}
