use std::collections::BTreeMap;

use super::*;

/// A two-night story with round numbers.
const STORY: &str = r#"(
    purse: 10, interest: 25, delivery: 2,
    takings: (base: 30, for_each_supplier: 15, lost_for_each_bruised_face: 2,
        stains_to_a_coin: 10, most_lost_to_stains: 20),
    services: { Mop: 10, Healer: 15 },
    drinks: { "ale": 6 },
    companions: [
        (key: "warrior", arrives: 1, wants: Bout, bout: "bout"),
        (key: "archer", arrives: 1, wants: Coins(20), bout: "none"),
        (key: "priest", arrives: 1, wants: JobsWon(1), bout: "none"),
        (key: "wizard", arrives: 2, wants: Drink, bout: "none"),
    ],
    nights: [(key: "one", due: 100, jobs: ["rats", "abbey"]), (key: "two", due: 50, jobs: ["more"])],
    opening: "bout", showdown: "last",
    jobs: [
        (key: "bout", task: Cellar(rooms: 1)),
        (key: "last", task: Cellar(rooms: 1)),
        (key: "rats", task: Cellar(rooms: 1), pay: 40),
        (key: "more", task: Cellar(rooms: 1), pay: 200),
        (key: "abbey", task: Cellar(rooms: 1), pay: 30, needs: 2, prizes: [Supplier("ale")]),
    ],
)"#;

struct CampaignFixture {
    story: Story,
    campaign: Campaign,
}

impl CampaignFixture {
    fn after_opening() -> Self {
        let story = ron::from_str(STORY).expect("STORY should parse");
        let mut fixture = Self { campaign: Campaign::new(&story), story };
        fixture.complete_job("bout", true).expect("the opening job should be available");
        fixture
    }

    fn apply_action(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let before = self.campaign.clone();
        let result = self.campaign.apply_action(&self.story, &action);
        assert!(result.is_ok() || self.campaign == before, "a rejected action changed the state");
        result
    }

    fn complete_job(&mut self, job: &str, is_won: bool) -> Result<Vec<Event>, ActionError> {
        let remaining_drinks = self.campaign.drinks.clone();
        self.apply_action(Action::CompleteJob(
            job.into(),
            EncounterResult { is_won, remaining_drinks, ..EncounterResult::default() },
        ))
    }

    fn recruit(&mut self, key: &str) -> Result<Vec<Event>, ActionError> {
        self.apply_action(Action::Recruit(key.into()))
    }

    fn end_night(&mut self, penalties: RevenuePenalties) -> NightlyStatement {
        match self.apply_action(Action::EndNight(penalties)).as_deref() {
            Ok([Event::StatementIssued(statement), _]) => *statement,
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn opening_is_mandatory_and_recruits_companion_even_if_lost() {
    let mut fixture = CampaignFixture::after_opening();
    fixture.campaign = Campaign::new(&fixture.story);
    assert_eq!(fixture.complete_job("rats", true), Err(ActionError::Unavailable));
    assert_eq!(fixture.apply_action(Action::Hire(Service::Mop)), Err(ActionError::Unavailable));
    let events = [Event::JobCompleted("bout".into(), false), Event::Joined("warrior".into())];
    assert_eq!(fixture.complete_job("bout", false), Ok(events.into()));
    assert_eq!(
        fixture.complete_job("bout", true),
        Ok(vec![Event::JobCompleted("bout".into(), true)])
    );
    assert_eq!((fixture.campaign.stats.jobs_won, fixture.campaign.companions.len()), (0, 1));
}

#[test]
fn job_pays_once_and_stays_open_until_won() {
    let mut fixture = CampaignFixture::after_opening();
    assert!(fixture.complete_job("rats", false).is_ok());
    let encounter_result = EncounterResult { is_won: true, loot: 7, ..EncounterResult::default() };
    assert!(fixture.apply_action(Action::CompleteJob("rats".into(), encounter_result)).is_ok());
    assert_eq!(fixture.campaign.purse, 57);
    assert_eq!(fixture.complete_job("rats", true), Err(ActionError::AlreadyDone));
    assert_eq!(fixture.complete_job("more", true), Err(ActionError::Unavailable));
    assert_eq!(fixture.complete_job("abbey", true), Err(ActionError::NotEnoughCompanions(2)));
}

#[test]
fn companions_are_recruited_by_their_conditions() {
    let mut fixture = CampaignFixture::after_opening();
    assert_eq!(fixture.recruit("archer"), Err(ActionError::NotEnoughCoins(20)));
    assert_eq!(fixture.recruit("priest"), Err(ActionError::NotEnoughJobsWon(1)));
    assert_eq!(fixture.recruit("wizard"), Err(ActionError::Unavailable));
    assert!(fixture.complete_job("rats", true).is_ok());
    assert!(fixture.recruit("archer").is_ok() && fixture.recruit("priest").is_ok());
    assert_eq!(
        (fixture.campaign.purse, fixture.recruit("archer")),
        (30, Err(ActionError::AlreadyDone))
    );
    fixture.end_night(RevenuePenalties::default());
    assert_eq!(fixture.recruit("wizard"), Err(ActionError::NoDrink));
    fixture.campaign.drinks.insert("ale".into(), 1);
    assert!(fixture.recruit("wizard").is_ok() && fixture.campaign.drinks.is_empty());
    assert_eq!(fixture.campaign.companions, ["warrior", "archer", "priest", "wizard"]);
}

#[test]
fn supplier_sells_delivers_and_increases_takings() {
    let mut fixture = CampaignFixture::after_opening();
    assert_eq!(fixture.apply_action(Action::Buy("ale".into())), Err(ActionError::Unavailable));
    assert!(fixture.complete_job("rats", true).is_ok() && fixture.recruit("priest").is_ok());
    assert!(
        fixture.complete_job("abbey", true).is_ok()
            && fixture.apply_action(Action::Buy("ale".into())).is_ok()
    );
    let statement = fixture.end_night(RevenuePenalties::default());
    assert_eq!((statement.purse, statement.takings, statement.compute_surplus()), (74, 45, 19));
    assert_eq!(fixture.campaign.drinks, BTreeMap::from([("ale".into(), 5)]));
}

#[test]
fn losses_reduce_takings_and_shortfall_accrues_interest() {
    let mut fixture = CampaignFixture::after_opening();
    let encounter_result =
        EncounterResult { is_won: true, breakages: 11, ..EncounterResult::default() };
    assert!(fixture.apply_action(Action::CompleteJob("rats".into(), encounter_result)).is_ok());
    let first = fixture.end_night(RevenuePenalties { stain_count: 59, bruised_face_count: 2 });
    assert_eq!((first.stain_penalty, first.bruise_penalty, first.compute_balance()), (5, 4, 60));
    assert_eq!(
        (first.compute_amount_paid(), first.compute_shortfall(), first.interest),
        (60, 40, 10)
    );
    let second = fixture.end_night(RevenuePenalties { stain_count: 9000, bruised_face_count: 50 });
    assert_eq!(
        (second.compute_amount_owed(), second.breakages, second.compute_balance()),
        (100, 0, 0)
    );
    assert_eq!((second.interest, fixture.campaign.stats.nights_short), (0, 2));
}

#[test]
fn breakages_exceeding_purse_add_to_debt() {
    let mut fixture = CampaignFixture::after_opening();
    let encounter_result = EncounterResult { breakages: 100, ..EncounterResult::default() };
    assert!(fixture.apply_action(Action::CompleteJob("rats".into(), encounter_result)).is_ok());
    let statement = fixture.end_night(RevenuePenalties::default());
    assert_eq!(
        (statement.compute_amount_paid(), statement.compute_shortfall(), fixture.campaign.arrears),
        (0, 160, 200)
    );
}

#[test]
fn ending_depends_on_debt_and_showdown() {
    let endings = [(true, true), (true, false), (false, true), (false, false)].map(
        |(is_job_won, is_showdown_won)| {
            let mut fixture = CampaignFixture::after_opening();
            fixture.end_night(RevenuePenalties::default());
            assert!(fixture.complete_job("more", is_job_won).is_ok());
            fixture.end_night(RevenuePenalties::default());
            assert_eq!(
                fixture.apply_action(Action::EndNight(RevenuePenalties::default())),
                Err(ActionError::Unavailable)
            );
            assert!(fixture.complete_job("last", is_showdown_won).is_ok());
            fixture.campaign.phase
        },
    );
    assert_eq!(endings, Ending::ALL.map(Phase::Over));
}

#[test]
fn extreme_saved_values_do_not_overflow() {
    let mut fixture = CampaignFixture::after_opening();
    let campaign = &mut fixture.campaign;
    (campaign.arrears, campaign.breakages, campaign.night) = (u32::MAX, u32::MAX, 0);
    fixture.end_night(RevenuePenalties::default());
    assert_eq!(fixture.campaign.arrears, u32::MAX);
}
