//! Property tests over arbitrary actions and maps.

use std::collections::BTreeSet;

use super::*;
use crate::rng::SeededRng;

/// Plays random games, and calls `check` with each action and the skirmish before it.
fn for_each_random_action(mut check: impl FnMut(&Skirmish, Action, &mut SeededRng)) {
    for (seed, database) in (0..12).zip([&*FIXTURE_CONTENT, &*SHIPPED_CONTENT].into_iter().cycle())
    {
        let mut rng = SeededRng::new(seed);
        let classes: Vec<_> = database.classes().map(|(id, _)| id).collect();
        let squads = [(); 2].map(|()| {
            (0..rng.random_range(1..=8)).filter_map(|_| rng.choose(&classes).copied()).collect()
        });
        let setup = Setup { rings: rng.random_range(3..=4), seed, mirror: false, squads };
        let (mut skirmish, _) = Skirmish::new(database, &setup).expect("the setup is valid");
        for _ in 0..150 {
            // Samples the kind first, because moves and empty target tiles would otherwise
            // dominate.
            let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
            for action in skirmish.current_view().list_legal_actions() {
                let ability = if let Action::Use(id, _) = action { Some(id) } else { None };
                kinds.entry((ability, matches!(action, Action::Move(_)))).or_default().push(action);
            }
            let kinds: Vec<_> = kinds.into_values().collect();
            let Some(&action) = rng.choose(&kinds).and_then(|kind| rng.choose(kind)) else { break };
            check(&skirmish, action, &mut rng);
            skirmish.apply_action(action).expect("a legal action is accepted");
        }
    }
}

fn apply_to_copy(before: &Skirmish, action: Action) -> (Skirmish, Vec<Event>) {
    let mut skirmish = before.clone();
    let events = skirmish.apply_action(action).expect("it is legal");
    (skirmish, events)
}

#[test]
fn only_illegal_actions_are_rejected_and_change_nothing() {
    for_each_random_action(|skirmish, _, rng| {
        let (view, legal) = (skirmish.current_view(), skirmish.current_view().list_legal_actions());
        let hexes: Vec<_> = view.state.actor().hex.iter_within(3).collect();
        let abilities: Vec<_> = view.database.abilities().map(|(id, _)| id).collect();
        let hex = *rng.choose(&hexes).expect("there are hexes");
        let ability = *rng.choose(&abilities).expect("there are abilities");
        for action in
            [Action::Move(hex), Action::Use(ability, TargetHexes::single(hex)), Action::Undo]
        {
            let mut copy = skirmish.clone();
            let error = copy.apply_action(action).err();
            assert_eq!(error, view.forecast(&action).err());
            assert_eq!(error.is_none(), legal.contains(&action), "{action:?}");
            assert_eq!(error.is_some(), copy.compute_hash() == skirmish.compute_hash());
        }
    });
}

#[test]
fn undo_restores_state_exactly_unless_rng_was_used() {
    for_each_random_action(|before, action, _| {
        if let Action::Move(_) | Action::Use(..) = action {
            let (mut skirmish, events) = apply_to_copy(before, action);
            let is_irreversible =
                events.iter().any(|event| ["hit", "missed", "ended"].contains(&event.name()));
            assert_eq!(skirmish.apply_action(Action::Undo).is_err(), is_irreversible);
            assert!(is_irreversible || skirmish.compute_hash() == before.compute_hash());
        }
    });
}

#[test]
fn events_reproduce_state_and_units_never_share_hex() {
    let mut names = BTreeSet::new();
    for_each_random_action(|before, action, _| {
        let (skirmish, events) = apply_to_copy(before, action);
        let mut state = before.state().clone();
        for event in events.iter() {
            state.apply(event);
        }
        assert_eq!(&state, skirmish.state());
        let mut occupied = BTreeSet::new();
        assert!(
            state.iter_living().all(|it| state.map.is_passable(it.hex) && occupied.insert(it.hex))
        );
        names.extend(events.iter().map(Event::name));
    });
    assert_eq!(names.len(), 20, "some event kind never occurred: {names:?}");
}

#[test]
fn outcome_matches_forecast() {
    for_each_random_action(|before, action, _| {
        let forecast = before.current_view().forecast(&action).expect("it is legal");
        let find_target_forecast = |unit| forecast.find_target(unit).expect("it was forecast");
        let (actor, (_, events)) = (before.state().actor(), apply_to_copy(before, action));
        let action_events =
            events.iter().take_while(|event| !matches!(event, Event::TurnEnded { .. }));
        let mut affected = BTreeSet::new();
        for event in action_events {
            match *event {
                Event::Moved { ref path, action_points, .. } => {
                    assert_eq!(actor.action_points - action_points, forecast.action_points);
                    assert_eq!(*path, forecast.path);
                    assert!(path.windows(2).all(|step| step[0].distance(step[1]) == 1));
                }
                Event::Used { ref covered, .. } => assert_eq!(*covered, forecast.covered),
                Event::Rushed { ref path, .. } => assert_eq!(*path, forecast.path),
                Event::Strayed { from, .. } => assert!(find_target_forecast(from).stray_chance > 0),
                Event::Hit { target, chance, .. } | Event::Missed { target, chance, .. } => {
                    let odds =
                        find_target_forecast(target).hit_chance.as_ref().expect("it is an attack");
                    assert_eq!(odds.chance, chance);
                    assert_eq!(odds.terms.iter().map(|term| term.1).sum::<i32>(), chance as i32);
                }
                Event::Damaged { target, amount, .. } => {
                    assert_eq!(find_target_forecast(target).damage, amount);
                    affected.insert(target);
                }
                Event::Healed { target, amount, .. } => {
                    assert_eq!(find_target_forecast(target).healing, amount);
                    affected.insert(target);
                }
                Event::Pushed { target, ref path } => {
                    assert_eq!(find_target_forecast(target).pushed_to, path.last().copied());
                }
                Event::Died { who } => assert!(find_target_forecast(who).kill_chance > 0.0),
                _ => {}
            }
        }
        for certain in forecast.targets.iter().filter(|it| it.affect_chance == 100.0) {
            assert_eq!(affected.contains(&certain.target), certain.damage + certain.healing > 0);
        }
    });
}

#[test]
fn every_ai_level_plays_legally_to_end_on_any_map() {
    for (database, ai_level, rings, unit_count) in [
        (&*FIXTURE_CONTENT, AiLevel::Easy, 3, 8),
        (&*FIXTURE_CONTENT, AiLevel::Normal, 5, 3),
        (&*FIXTURE_CONTENT, AiLevel::Hard, 3, 2),
        (&*SHIPPED_CONTENT, AiLevel::Normal, 12, 8),
        (&*SHIPPED_CONTENT, AiLevel::Hard, 3, 1),
    ] {
        let classes: Vec<_> = database.classes().map(|(id, _)| id).collect();
        let squad: Vec<_> = classes.into_iter().cycle().take(unit_count).collect();
        let setup = Setup { rings, seed: 1, mirror: false, squads: [squad.clone(), squad] };
        let report =
            BalanceReport::run(database, &setup, 2, [ai_level; 2]).expect("the setup is valid");
        assert_eq!(report.wins + report.losses, 2, "{ai_level:?} on {rings} rings");
    }
}
