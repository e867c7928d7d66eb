//! Property tests over the shipped content and arbitrary legal actions.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::rng::SeededRng;

/// Creates a duel with random gear and enemies.
fn create_random_duel(seed: u64) -> Duel {
    let (mut rng, mut hero) = (SeededRng::new(seed), Hero::new(&SHIPPED_CONTENT));
    let mut ownables: Vec<_> = SHIPPED_CONTENT.items().map(|(id, _)| OwnableId::Item(id)).collect();
    let mut unlocked_hero = hero.clone();
    unlocked_hero.unlock_all(&SHIPPED_CONTENT);
    ownables.extend(unlocked_hero.iter_owned());
    rng.shuffle(&mut ownables);
    let hero_effects = [HeroEffect::TacticSlot; 3]
        .into_iter()
        .chain(ownables.into_iter().take(20).map(HeroEffect::Get));
    for hero_effect in hero_effects {
        hero.apply_effect(&SHIPPED_CONTENT, hero_effect);
    }

    let kinds: Vec<_> = SHIPPED_CONTENT.enemies().map(|(id, _)| id).collect();
    let enemy_ids: Vec<_> = (0..=seed % 5).filter_map(|_| rng.choose(&kinds).copied()).collect();
    Duel::new(&SHIPPED_CONTENT, &hero, &enemy_ids, seed).expect("the enemy count is 1 to 5")
}

/// Calls `check` for each action with the duel before it, the action, its events and the duel after
/// it.
fn play_duel(seed: u64, mut check: impl FnMut(&Duel, Action, &[Event], &Duel)) {
    // Some games use the easy AI, to reach defeats and overrides that random play seldom does.
    let ai_level = if seed.is_multiple_of(3) { AiLevel::Easy } else { AiLevel::Random };
    let (mut duel, mut agent) = (create_random_duel(seed), AiAgent::new(ai_level, seed));
    while duel.outcome().is_none() && duel.state().round < 30 {
        let (before, action) = (duel.clone(), agent.choose_action(&duel.view(())));
        let events = duel.apply_action(action).expect("a legal action is accepted");
        check(&before, action, &events, &duel);
    }
}

/// Includes illegal actions.
fn list_sample_actions(view: &View) -> Vec<Action> {
    let mut attacks = view.list_attacks();
    attacks.extend(SHIPPED_CONTENT.supers().map(|(id, _)| AttackId::Super(id)));
    attacks.extend(
        SHIPPED_CONTENT
            .weapons()
            .take(2)
            .flat_map(|(id, _)| [AttackId::Weapon(id, 2), AttackId::OffHand(id)]),
    );
    attacks.push(AttackId::Secondary(3));
    let mut actions =
        vec![Action::Breather, Action::Sheathe(Hand::Main), Action::Sheathe(Hand::Off)];
    actions.extend(Stance::ALL.map(Action::Stance));
    for target in
        [None, Some(FighterId::Hero), Some(FighterId::Enemy(0)), Some(FighterId::Enemy(4))]
    {
        actions.extend(
            target
                .into_iter()
                .flat_map(|target_id| attacks.iter().map(move |&it| Action::Attack(it, target_id))),
        );
        actions.extend(SHIPPED_CONTENT.items().map(|(id, _)| Action::Item(id, target)));
    }
    for off in [None, Some(OffHand::Shield), Some(OffHand::Weapon(Slot::Boot))] {
        actions.extend(Slot::ALL.map(|slot| Action::Wield(Hands { main: Some(slot), off })));
    }
    actions
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn only_illegal_actions_are_rejected_and_change_nothing(seed: u64) {
        play_duel(seed, |_, _, _, duel| {
            let (view, hash) = (duel.view(()), duel.compute_hash());
            let (legal, mut refusing) = (view.list_legal_actions(), duel.clone());
            for action in list_sample_actions(&view) {
                if legal.contains(&action) {
                    assert!(duel.clone().apply_action(action).is_ok(), "{action:?}");
                } else {
                    let error = refusing.apply_action(action).expect_err("it is not legal");
                    assert_eq!(view.forecast(&action), Err(error));
                }
            }
            assert_eq!(refusing.compute_hash(), hash);
        });
    }

    #[test]
    fn outcome_matches_forecast(seed: u64) {
        play_duel(seed, |before, action, events, _| {
            let forecast = before.view(()).forecast(&action).expect("it is legal");
            assert!(!forecast.events.is_empty() && events.starts_with(&forecast.events));
        });
    }

    #[test]
    fn enemy_strikes_match_threats_until_hidden_move_or_feint(seed: u64) {
        play_duel(seed, |before, action, events, _| {
            let view = before.view(());
            let predicted = view.predict_threats_after(action, view.state.hero.stance).expect("it is legal");
            let happened = Forecast { events: events.to_vec() };
            let mut strikes = happened.iter_strikes().filter(|strike| strike.target == FighterId::Hero);
            for threat in predicted.attacks.iter().filter(|_| !action.is_free()) {
                let hit = strikes.next();
                if threat.shown.is_none() || hit != threat.shown.as_ref() {
                    let breathed = events.contains(&Event::BreatherTaken { who: threat.who });
                    return assert!(breathed || hit.is_some_and(|it| threat.alternatives.contains(it)));
                }
            }
            assert_eq!(strikes.next(), None);
        });
    }

    #[test]
    fn events_reproduce_state(seed: u64) {
        let mut state = create_random_duel(seed).state().clone();
        play_duel(seed, |_, _, events, measure_damage| {
            events.iter().for_each(|event| state.apply(event));
            assert_eq!(&state, measure_damage.state());
            for fighter in state.iter_fighters() {
                let Some(bars) = fighter.bars else { continue };
                assert_eq!(fighter.is_standing(), BarKind::ALL.iter().all(|&kind| bars[kind].current > 0));
                assert!([bars.health, bars.stamina].iter().all(|bar| bar.current <= bar.normal));
            }
        });
    }

    #[test]
    fn run_is_determined_by_seed_and_accepted_actions(seed: u64) {
        let (mut run, mut twin) = (Run::new(&SHIPPED_CONTENT, seed), Run::new(&SHIPPED_CONTENT, seed));
        let mut agent = AiAgent::new(AiLevel::Easy, seed);
        for _ in 0..80 {
            if run.outcome().is_none() {
                let (action, before) = (agent.choose_run_action(&run), run.compute_hash());
                for bad in [RunAction::Take(9), RunAction::Enter(RoomId { row: 99, column: 0 })] {
                    prop_assert!(twin.apply_action(bad).is_err());
                }
                prop_assert_eq!(run.apply_action(action), twin.apply_action(action));
                prop_assert!(run.compute_hash() == twin.compute_hash() && run.compute_hash() != before);
            }
        }
    }
}
