//! Tests of rooms, offers and the map.

use std::collections::BTreeSet;

use super::fixture::*;
use super::*;

/// Returns a fixture run in which the hero has taken two hits from the thug and defeated it.
fn create_run_after_first_fight(seed: u64) -> Run {
    let mut run = Run::new(&DuelFixture::new().database, seed);
    run.apply_action(run.list_progress_actions()[0]).expect("the first action enters a room");
    run.apply_action(RunAction::Duel(Action::Breather)).expect("a duel is in progress");
    while run.duel().is_some() {
        run.apply_action(run.list_progress_actions()[0]).expect("the first action is an attack");
    }
    run
}

fn enter_room_of_kind(run: &mut Run, kind: RoomKind) {
    let is_matching_door =
        |it: &RunAction| matches!(*it, RunAction::Enter(id) if run.map()[id].kind == kind);
    let door = run
        .list_progress_actions()
        .into_iter()
        .find(is_matching_door)
        .expect("there is such a door");
    run.apply_action(door).expect("the room is reachable");
}

fn list_offered_effects(run: &Run) -> Vec<HeroEffect> {
    let RunPhase::Offer(offer) = run.phase() else { return Vec::new() };
    offer.choices.iter().flat_map(|choice| choice.effects.clone()).collect()
}

#[test]
fn bars_carry_over_from_room_to_room() {
    let mut run = create_run_after_first_fight(0);
    assert_eq!([run.hero().bars().health.current, run.hero().bars().stamina.current], [68, 68]);
    run.apply_action(RunAction::Leave).expect("a reward is offered");
    enter_room_of_kind(&mut run, RoomKind::ShortRest);
    run.apply_action(RunAction::Take(0)).expect("a rest is offered");
    enter_room_of_kind(&mut run, RoomKind::Elite);
    let bars = run.duel().and_then(|duel| duel.state().hero.bars).expect("a duel is in progress");
    assert_eq!([bars.health.current, bars.stamina.current], [68, 100]);
}

#[test]
fn rewards_exclude_owned_gear_and_potion_works_between_duels() {
    let mut run = create_run_after_first_fight(0);
    let potion = run.database().find_item("potion").expect("it is an item");
    assert_eq!(list_offered_effects(&run), [HeroEffect::Get(OwnableId::Item(potion))]);
    assert_eq!(run.apply_action(RunAction::Use(potion)), Err(ActionError::NoItem));
    run.apply_action(RunAction::Take(0)).expect("it is on offer");
    run.apply_action(RunAction::Use(potion)).expect("the hero is damaged");
    assert_eq!((run.hero().bars().health.current, run.hero().iter_items().count()), (98, 0));
}

#[test]
fn trainer_offers_several_rewards_and_grants_one() {
    let mut run = create_run_after_first_fight(0);
    run.apply_action(RunAction::Leave).expect("a reward is offered");
    enter_room_of_kind(&mut run, RoomKind::Trainer);
    let (lessons, mut expected_hero) = (list_offered_effects(&run), run.hero().clone());
    assert_eq!(run.apply_action(RunAction::Take(2)), Err(ActionError::NotOffered));
    assert_eq!(run.apply_action(RunAction::Take(1)), Ok(vec![RunEvent::Received(lessons[1])]));
    expected_hero.apply_effect(run.database(), lessons[1]);
    assert_eq!(run.hero(), &expected_hero);
    assert_eq!(run.apply_action(RunAction::Take(0)), Err(ActionError::NotOffered));
}

#[test]
fn chance_outcome_has_both_results_and_never_kills() {
    let results = (0..12).map(|seed| {
        let mut run = create_run_after_first_fight(seed);
        run.apply_action(RunAction::Leave).expect("a reward is offered");
        enter_room_of_kind(&mut run, RoomKind::Event);
        let events = run.apply_action(RunAction::Take(0)).expect("it is a choice");
        let succeeded = matches!(events[0], RunEvent::Chose { succeeded: true, .. });
        (succeeded, run.hero().skills().unarmed, run.hero().bars().health.current)
    });
    assert_eq!(results.collect::<BTreeSet<_>>(), [(false, 4, 1), (true, 7, 68)].into());
}

#[test]
fn each_action_is_legal_only_in_its_phase() {
    let mut run = Run::new(&DuelFixture::new().database, 0);
    let sheathe_all = RunAction::Gear(GearChange::Hands(Hands::default()));
    assert_eq!(run.apply_action(RunAction::Duel(Action::Breather)), Err(ActionError::NoFight));
    assert_eq!(
        run.apply_action(RunAction::Enter(RoomId { row: 2, column: 0 })),
        Err(ActionError::NoDoor)
    );
    assert_eq!(run.apply_action(RunAction::Leave), Err(ActionError::NotOffered));
    assert!(run.apply_action(sheathe_all).is_ok());
    enter_room_of_kind(&mut run, RoomKind::Lesson);
    assert_eq!(run.apply_action(sheathe_all), Err(ActionError::InAFight));

    while run.outcome().is_none() {
        run.apply_action(RunAction::Duel(Action::Breather)).expect("a duel is in progress");
    }
    assert_eq!(
        (run.outcome(), run.apply_action(sheathe_all)),
        (Some(Outcome::Lost), Err(ActionError::Over))
    );
}

#[test]
fn every_map_has_three_branching_floors_that_lead_to_rat_king() {
    let maps: Vec<_> = (0..20).map(|seed| Run::new(&SHIPPED_CONTENT, seed).map().clone()).collect();
    assert!(maps.windows(2).all(|pair| pair[0] != pair[1]));
    for map in &maps {
        let rows: Vec<_> = map.rows().collect();
        for pair in rows.windows(2) {
            // Read left to right, the doors reach every room of the next row in order.
            let mut doors: Vec<_> = pair[0].iter().flat_map(|room| room.doors.clone()).collect();
            doors.dedup();
            assert!(doors.into_iter().eq(pair[1].iter().map(|room| room.id)));
            assert!(pair[0].iter().all(|room| !room.doors.is_empty()));
        }
        let has_branch =
            |floor| map.iter_floor_rows(floor).flatten().any(|room| room.doors.len() > 1);
        assert_eq!(SHIPPED_CONTENT.floors().filter(|&(floor, _)| has_branch(floor)).count(), 3);
        let last: Vec<_> = rows[rows.len() - 1].iter().map(|room| room.encounter).collect();
        assert_eq!(last, [SHIPPED_CONTENT.find_encounter("rat_king")]);
    }
}

#[test]
fn three_chops_in_first_fight_deal_eightfold_hit_in_any_stance() {
    for (seed, stance) in (0..12).zip(Stance::ALL.into_iter().cycle()) {
        let mut run = Run::new(&SHIPPED_CONTENT, seed);
        enter_room_of_kind(&mut run, RoomKind::Lesson);
        _ = run.apply_action(RunAction::Duel(Action::Stance(stance)));
        let chop = run.list_progress_actions()[0];
        let events = [(); 3].map(|()| run.apply_action(chop).expect("the rat still stands"));
        let RunEvent::Duel(Event::Struck(last)) = events[2][1] else { panic!("{events:?}") };
        assert_eq!(
            (last.hit.compute_multiplier(), last.defeat),
            (Multiplier::EIGHTFOLD, Some(DefeatKind::Dead))
        );
    }
}
