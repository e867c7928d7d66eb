//! Tests of run serialization, and of continuing a run across sessions.

use super::*;
use crate::store::{self, Omissions, Playback};
use crate::test_assets::{read_corrupted_copies, read_without_key, reverse_entries, round_trip};

/// Round-trips the action through serialization.
fn advance_run(run: &mut Run, agent: &mut AiAgent) {
    let action = agent.choose_run_action(run);
    assert_eq!(round_trip(&*SHIPPED_CONTENT, &action), action);
    run.apply_action(action).expect("it is legal");
}

fn create_run_at_depth_three() -> Run {
    let (mut run, mut agent) = (Run::new(&SHIPPED_CONTENT, 1), AiAgent::new(AiLevel::Normal, 1));
    while run.depth() < 3 {
        advance_run(&mut run, &mut agent);
    }
    run
}

/// Returns a run in the second round of a duel, after the third room.
fn create_run_in_duel() -> Run {
    let (mut run, mut agent) = (create_run_at_depth_three(), AiAgent::new(AiLevel::Normal, 1));
    for _ in 0..200 {
        if run.duel().is_some_and(|duel| duel.state().round == 2) {
            return run;
        }
        advance_run(&mut run, &mut agent);
    }
    panic!("no duel reached its second round");
}

#[test]
fn stored_run_round_trips_after_every_action() {
    let (mut run, mut agent) = (Run::new(&SHIPPED_CONTENT, 2), AiAgent::new(AiLevel::Normal, 1));
    for _ in 0..2000 {
        if run.outcome().is_none() {
            advance_run(&mut run, &mut agent);
            assert_eq!(round_trip(&*SHIPPED_CONTENT, &run).compute_hash(), run.compute_hash());
        }
    }
    assert!(run.depth() > 8 && run.is_cleared() == (run.depth() == run.max_depth()));
}

#[test]
fn playback_of_every_action_round_trips() {
    for ((encounter, definition), seed) in SHIPPED_CONTENT.encounters().zip(1..) {
        let hero = Hero::typical_for_floor(&SHIPPED_CONTENT, definition.floor);
        let mut duel = Duel::from_encounter(&SHIPPED_CONTENT, &hero, encounter, seed);
        let mut agent = AiAgent::new(AiLevel::Random, seed);
        for _ in 0..300 {
            if duel.outcome().is_some() {
                break;
            }
            let state = duel.state().clone();
            let events =
                duel.apply_action(agent.choose_action(&duel.view(()))).expect("it is legal");
            assert_eq!(round_trip(&*SHIPPED_CONTENT, &duel).compute_hash(), duel.compute_hash());
            let playback = Playback { state, events };
            assert_eq!(round_trip(&*SHIPPED_CONTENT, &playback), playback);
        }
    }
}

#[test]
fn stored_duel_is_independent_of_content_order() {
    let mut files = read_shipped_files();
    for name in ["duel/weapons.ron", "duel/enemies.ron", "duel/items.ron", "duel/supers.ron"] {
        reverse_entries(files.get_mut(name).expect("it is content"));
    }
    let reordered = load_content(&files).expect("it is valid");
    let (serialized, omissions) =
        (store::write(&*SHIPPED_CONTENT, &create_run_in_duel()), &mut Omissions::default());
    let run: Run = store::read(&reordered, &serialized, omissions).expect("every key exists");
    assert_eq!(store::write(&reordered, &run)["duel"], serialized["duel"]);
}

#[test]
fn attack_is_stored_by_key() {
    let (weapon, definition) = SHIPPED_CONTENT.weapons().next().expect("there are weapons");
    let expected = serde_json::json!({"Weapon": [definition.key, definition.attacks[1].key]});
    assert_eq!(store::write(&*SHIPPED_CONTENT, &AttackId::Weapon(weapon, 1)), expected);
}

#[test]
fn duel_continues_without_a_missing_weapon() {
    let original = create_run_in_duel();
    let weapon = original.hero().equipment().main_weapon().expect("the hero wields a weapon");
    let serialized = store::write(&*SHIPPED_CONTENT, &original);
    let run: Run = read_without_key(&*SHIPPED_CONTENT, &serialized, &SHIPPED_CONTENT[weapon].key)
        .0
        .expect("it loads");
    let [before, after] =
        [&original, &run].map(|run| run.duel().expect("the duel continues").state());
    assert_eq!(
        (after.round, &after.enemies, after.hero.equipment.main_weapon()),
        (2, &before.enemies, None)
    );
}

#[test]
fn missing_enemy_restarts_only_the_current_duel() {
    let original = create_run_in_duel();
    let enemy = original.duel().and_then(|duel| duel.state().enemies[0].enemy).expect("it has one");
    let serialized = store::write(&*SHIPPED_CONTENT, &original);
    let (run, omissions) =
        read_without_key::<Run>(&*SHIPPED_CONTENT, &serialized, &SHIPPED_CONTENT[enemy].key);
    let run = run.expect("it loads");
    assert!(omissions.is_fight_omitted);
    assert_eq!((run.depth(), run.hero()), (original.depth(), original.hero()));
    assert_eq!(run.duel().map(|duel| duel.state().round), Some(1));
}

#[test]
fn missing_floor_keeps_the_map() {
    let original = create_run_at_depth_three();
    let (_, last_floor) = SHIPPED_CONTENT.floors().last().expect("there are floors");
    let serialized = store::write(&*SHIPPED_CONTENT, &original);
    let run: Run =
        read_without_key(&*SHIPPED_CONTENT, &serialized, &last_floor.key).0.expect("it loads");
    assert_eq!((run.depth(), run.max_depth()), (original.depth(), original.max_depth()));
}

#[test]
fn rest_restock_and_reseed_keep_map() {
    let (mut run, ale) = (
        create_run_at_depth_three(),
        SHIPPED_CONTENT.find_item("abbey_ale").expect("the key is in the shipped content"),
    );
    let map = run.map().clone();
    assert!(run.hero().bars().health.current < run.hero().bars().health.normal);
    run.take_long_rest(&SHIPPED_CONTENT);
    assert_eq!(run.hero().bars().health.current, run.hero().bars().health.normal);
    run.set_item_count(ale, 2);
    assert_eq!(run.item_count(ale), 2);
    run.set_item_count(ale, 0);
    assert!(run.hero().iter_items().all(|(item, _)| item != ale));
    let before = run.compute_hash();
    run.reseed(9);
    assert!(run.compute_hash() != before && *run.map() == map);
}

#[test]
fn corrupted_run_is_rejected_or_playable() {
    for mut run in read_corrupted_copies::<Run>(
        &*SHIPPED_CONTENT,
        &store::write(&*SHIPPED_CONTENT, &create_run_in_duel()),
    ) {
        let mut agent = AiAgent::new(AiLevel::Normal, 1);
        for _ in 0..20 {
            if run.outcome().is_none() {
                advance_run(&mut run, &mut agent);
            }
        }
    }
}
