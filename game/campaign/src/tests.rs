use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use black_eye_brawl_sim::bot::Skill;
use black_eye_common::controls::Button::{self, Back, Cancel, Confirm, Log};
use black_eye_common::face_wounds::has_bruised_face;
use black_eye_common::session::{
    FightKind, SerializedState, Session, SessionPersistence, SessionPresentation, SessionStatus,
};
use black_eye_common::testing::{
    Language, SessionHarness, assert_has_no_missing_text, load_strict_text,
};
use black_eye_common::ui::MenuPage;
use black_eye_content::Assets;
use black_eye_core::{Localization, TICK_RATE};
use black_eye_rules::Outcome;
use black_eye_rules::campaign::{Action, EncounterResult, Ending, Phase};
use serde_json::json;

use super::CampaignSession;
use super::command::HubMenu;
use super::content::Content;
use super::hub::DialogueStep;

type CampaignHarness = SessionHarness<CampaignSession>;

fn built_in_content() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        Content::load(&Assets::from_repository()).expect("the content should load").into()
    });
    CONTENT.clone()
}

/// Creates a campaign in the hub on `night`, with all available companions, 2000 coins and every
/// drink.
fn create_wealthy_campaign(text: &Rc<Localization>, night: usize) -> CampaignHarness {
    let (mut session, story) =
        (CampaignSession::new(built_in_content(), 1), &built_in_content().story);
    let progress = &mut session.progress;
    let opening = Action::CompleteJob(story.opening.clone(), EncounterResult::default());
    progress.apply_action(&opening).expect("the opening job should be available");
    let campaign = &mut progress.campaign;
    (campaign.night, campaign.purse, campaign.stats.jobs_won) = (night, 2000, 1);
    campaign.suppliers = story.drinks.keys().cloned().collect();
    campaign.drinks = story.drinks.keys().map(|key| (key.clone(), 2)).collect();
    for companion in story.companions.iter().skip(1).filter(|it| it.arrival_night <= night) {
        progress
            .apply_action(&Action::Recruit(companion.key.clone()))
            .expect("the recruit condition should be met");
    }
    session.hub.dialogue_queue.clear();
    save_and_reload(text, &session, None)
}

fn save_and_reload(
    text: &Rc<Localization>,
    session: &CampaignSession,
    bot: Option<Skill>,
) -> CampaignHarness {
    let json = session.serialize_state().expect("a campaign should always serialize").to_string();
    let serialized: SerializedState =
        serde_json::from_str(&json).expect("the state should be JSON");
    SessionHarness::new(
        text,
        CampaignSession::resume(built_in_content(), &serialized, bot, &mut Default::default())
            .expect("the autosave should load"),
    )
}

fn tick(harness: &mut CampaignHarness) {
    harness.session.tick(false, &mut harness.services);
}

fn tick_until(harness: &mut CampaignHarness, is_done: impl Fn(&CampaignSession) -> bool) {
    for _ in 0..600 * TICK_RATE {
        if is_done(&harness.session) {
            return;
        }
        tick(harness);
    }
    panic!("timed out after 600 seconds of game time");
}

/// Opens the slate and chooses the entry at `index`.
fn choose_from_slate(harness: &mut CampaignHarness, index: usize) {
    let buttons: Vec<Button> = [vec![Log], vec![Back; index], vec![Confirm]].concat();
    harness.press(&buttons);
}

fn with_bot(harness: CampaignHarness, skill: Skill) -> CampaignHarness {
    SessionHarness::new(&harness.services.text, harness.session.with_bot(Some(skill)))
}

#[test]
fn scenes_jobs_and_endings_are_localized() {
    let campaign = built_in_content();
    let (story, scenes) = (&campaign.story, &campaign.hub_config.scenes);
    let nights = story
        .nights
        .iter()
        .flat_map(|it| ["", "_paid", "_short"].map(|suffix| format!("{}{suffix}", it.key)));
    let jobs = story.nights.iter().flat_map(|night| &night.jobs).map(|key| format!("{key}_won"));
    for scene in nights.chain(jobs).chain(Ending::ALL.map(|ending| ending.key().to_owned())) {
        assert!(scenes.contains_key(&scene), "there is no scene `{scene}`");
    }
    for text in [Language::En, Language::Ru].map(load_strict_text) {
        for (scene, speakers) in scenes {
            let lines =
                (1..).take_while(|line| text.try_get(&format!("say-{scene}-{line}")).is_some());
            assert_eq!(lines.count(), speakers.len(), "{scene}");
        }
        let regulars = campaign.hub_config.residents.iter().map(|regular| &regular.key);
        let ids = (regulars.flat_map(|key| {
            [format!("chat-{key}-1"), format!("bruised-{key}"), format!("name-{key}")]
        }))
        .chain(story.nights.iter().map(|night| format!("night-{}", night.key)))
        .chain(Ending::ALL.map(|ending| format!("ending-{}-note", ending.key())));
        assert_eq!(Vec::from_iter(ids.filter(|id| text.try_get(id).is_none())), [""; 0]);
    }
}

#[test]
fn commands_are_localized_on_every_night() {
    for text in [Language::En, Language::Ru].map(load_strict_text) {
        let (mut harness, mut lines) = (create_wealthy_campaign(&text, 1), BTreeSet::new());
        let progress = &mut harness.session.progress;
        for (night, company) in (1..=5).zip([1, 3, 3, 1, 0]) {
            progress.campaign.night = night;
            progress.campaign.companions.truncate(company);
            let people = Vec::from_iter(
                progress
                    .content
                    .hub_config
                    .residents
                    .iter()
                    .map(|it| HubMenu::Character(it.key.clone())),
            )
            .into_iter();
            for command in people
                .chain([HubMenu::JobList, HubMenu::Closing])
                .flat_map(|it| it.list_commands(progress))
            {
                lines.extend(
                    command
                        .format_notes(progress, &text)
                        .into_iter()
                        .chain([command.format_list_item(progress, &text).label]),
                );
            }
        }
        harness.press(&[Log]);
        lines.extend(harness.collect_painted_text());
        assert_has_no_missing_text(&lines, 80);
    }
}

#[test]
fn each_night_offers_all_fight_kinds() {
    let story = &built_in_content().story;
    for night in &story.nights {
        let kinds = night
            .jobs
            .iter()
            .filter_map(|key| story.find_job(key))
            .map(|job| super::content::get_fight_kind(&job.task));
        assert!(
            kinds.eq([FightKind::Brawl, FightKind::Battle, FightKind::Skirmish, FightKind::Duel]),
            "{}",
            night.key
        );
    }
}

#[test]
fn new_game_autosaves_and_reaches_fight_in_five_presses() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::new(&text, CampaignSession::new(built_in_content(), 1));
    for _ in 0..5 {
        tick(&mut harness);
        assert_eq!(harness.session.fight_kind(), None);
        harness.press(&[Confirm]);
    }
    tick(&mut harness);
    assert_eq!(harness.session.fight_kind(), Some(FightKind::Brawl));
    let autosave = harness.session.take_autosave().expect("an autosave should exist");
    let mut reloaded = SessionHarness::new(
        &text,
        CampaignSession::resume(built_in_content(), &autosave, None, &mut Default::default())
            .expect("the autosave should load"),
    );
    tick(&mut reloaded);
    assert_eq!(reloaded.session.state_hash(), harness.session.state_hash());
}

#[test]
fn retry_discards_defeat_and_giving_up_keeps_injuries() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::new(&text, CampaignSession::new(built_in_content(), 1));
    harness.session.hub.dialogue_queue.clear();
    let lose = |harness: &mut CampaignHarness| {
        tick_until(harness, |it| it.results_page() == Some(MenuPage::Defeat))
    };
    lose(&mut harness);
    harness.session.restart(0);
    assert_eq!(
        (harness.session.results_page(), harness.session.progress.injuries.len()),
        (None, 0)
    );
    lose(&mut harness);
    harness.session.continue_after_win(0);
    tick(&mut harness);
    let progress = &harness.session.progress;
    assert!(
        has_bruised_face(&progress.injuries["hero"]) && progress.campaign.has_joined("warrior")
    );
    assert!(
        matches!(harness.session.hub.dialogue_queue.front(), Some(DialogueStep::Line { id, .. }) if id == "say-warrior_bout_lost-1")
    );
}

#[test]
fn save_and_load_during_turn_based_job_is_deterministic() {
    let text = load_strict_text(Language::En);
    for index in 1..=3 {
        let mut harness = with_bot(create_wealthy_campaign(&text, 1), Skill::Fighter);
        choose_from_slate(&mut harness, index);
        for _ in 0..15 * TICK_RATE {
            tick(&mut harness);
        }
        assert!(harness.session.fight_kind().is_some());
        let mut reloaded = save_and_reload(&text, &harness.session, Some(Skill::Fighter));
        let [first, second] = [&mut harness, &mut reloaded].map(|harness| {
            tick_until(harness, |it| it.progress.campaign.stats.jobs_won > 1);
            let mut state =
                harness.session.serialize_state().expect("the campaign should serialize");
            // A hit's exact position and time depend on the animation, so they are excluded.
            let company = state["progress"]["marks"]
                .as_object_mut()
                .expect("the injuries should be a JSON object");
            for wounds in company.values_mut().filter_map(|it| it["wounds"].as_array_mut()) {
                for it in wounds.iter_mut() {
                    *it = json!([it["segment"], it["kind"], it["force"]]);
                }
            }
            state
        });
        assert_eq!(first, second);
    }
}

#[test]
fn hot_reload_refuses_content_that_lacks_part_of_the_campaign() {
    let text = load_strict_text(Language::En);
    let mut harness = create_wealthy_campaign(&text, 1);
    assert!(harness.session.recreate_with_content(built_in_content()).is_ok());
    harness.session.progress.campaign.drinks.insert("mead".to_owned(), 1);
    let message = harness
        .session
        .recreate_with_content(built_in_content())
        .err()
        .map(|error| error.to_string());
    assert_eq!(message.as_deref(), Some("there is no drink `mead`"));
}

#[test]
fn fight_rewards_carry_over_between_modes() {
    let text = load_strict_text(Language::En);
    let mut harness = create_wealthy_campaign(&text, 1);
    let campaign = &mut harness.session.progress.campaign;
    (campaign.suppliers, campaign.drinks) = Default::default();
    let mut harness = with_bot(harness, Skill::Fighter);
    tick_until(&mut harness, |it| it.progress.campaign.night == 2);
    let progress = &harness.session.progress;
    assert_eq!(progress.party.crystals().len(), 2);
    assert!(
        progress.list_trophies().contains(&"cudgel") && progress.campaign.drinks["abbey_ale"] >= 2
    );
    assert_eq!(progress.run.depth(), 4);
    assert!(progress.stains.iter().all(|stain| stain.age > 3600.0));
}

#[test]
fn companions_join_wave_brawl_and_breakages_reduce_takings() {
    let text = load_strict_text(Language::En);
    let mut harness = with_bot(create_wealthy_campaign(&text, 2), Skill::Fighter);
    choose_from_slate(&mut harness, 0);
    tick_until(&mut harness, |it| it.fight_kind().is_none());
    let progress = &harness.session.progress;
    assert!(
        progress.campaign.won_jobs.contains("stag_night")
            && harness.session.event_counts()["wave_began"] == 2
    );
    assert!(progress.campaign.companions.iter().all(|key| progress.injuries.contains_key(key)));
    assert_eq!(
        progress.compute_statement().breakages > 0,
        harness.session.event_counts().contains_key("prop_broken")
    );
}

#[test]
fn closing_needs_confirmation_and_last_night_starts_showdown() {
    let text = load_strict_text(Language::En);
    let mut harness = create_wealthy_campaign(&text, 5);
    let surplus = harness.session.progress.compute_statement().compute_surplus();
    choose_from_slate(&mut harness, 4);
    harness.press(&[Cancel]);
    assert_eq!(harness.session.progress.campaign.phase, Phase::Open);
    choose_from_slate(&mut harness, 4);
    harness.press(&[Confirm]);
    tick(&mut harness);
    harness.press(&[Cancel]);
    tick(&mut harness);
    assert_eq!(
        (harness.session.fight_kind(), harness.session.outcome()),
        (Some(FightKind::Brawl), Outcome::Unfinished)
    );
    assert_eq!(harness.session.progress.campaign.purse, surplus);
}
