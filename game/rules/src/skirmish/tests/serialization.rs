//! Tests of skirmish serialization.

use super::*;
use crate::store::{self, Omissions, Playback};
use crate::test_assets::{read_corrupted_copies, read_without_key, reverse_entries, round_trip};

fn create_skirmish(seed: u64) -> Skirmish {
    let setup = Setup { rings: 4, ..Setup::standard(&SHIPPED_CONTENT, seed) };
    let (mut skirmish, _) = Skirmish::new(&SHIPPED_CONTENT, &setup).expect("it is valid");
    let ale = SHIPPED_CONTENT.find_ability("abbey_ale").expect("the key is in the shipped content");
    skirmish.set_drinks(Side::West, &[(ale, 9)].into());
    skirmish
}

fn play_actions(mut skirmish: Skirmish, agent: &mut AiAgent, action_count: usize) -> Skirmish {
    for _ in 0..action_count {
        if skirmish.outcome().is_none() {
            skirmish
                .apply_action(agent.choose_action(skirmish.current_view()).action)
                .expect("it is legal");
        }
    }
    skirmish
}

fn serialize_skirmish_in_progress() -> serde_json::Value {
    store::write(
        &*SHIPPED_CONTENT,
        &play_actions(create_skirmish(1), &mut AiAgent::new(AiLevel::Normal, 1), 30),
    )
}

#[test]
fn stored_skirmish_and_agent_continue_identically() {
    let (mut original, mut original_agent) = (create_skirmish(2), AiAgent::new(AiLevel::Normal, 2));
    let (mut copy, mut copy_agent) = (original.clone(), original_agent.clone());
    for _ in 0..400 {
        original = play_actions(original, &mut original_agent, 1);
        copy_agent = round_trip(&*SHIPPED_CONTENT, &copy_agent);
        copy = round_trip(&*SHIPPED_CONTENT, &play_actions(copy, &mut copy_agent, 1));
        assert_eq!(copy.compute_hash(), original.compute_hash());
        assert_eq!(copy.current_view().can_undo, original.current_view().can_undo);
    }
    assert!(original.outcome().is_some());
}

#[test]
fn playback_of_every_action_round_trips() {
    for (seed, ai_level) in
        (1..).zip([AiLevel::Random, AiLevel::Random, AiLevel::Easy, AiLevel::Normal])
    {
        let (mut skirmish, mut agent) = (create_skirmish(seed), AiAgent::new(ai_level, seed));
        for _ in 0..500 {
            if skirmish.outcome().is_some() {
                break;
            }
            let state = skirmish.state().clone();
            let events = skirmish
                .apply_action(agent.choose_action(skirmish.current_view()).action)
                .expect("it is legal");
            assert_eq!(
                round_trip(&*SHIPPED_CONTENT, &skirmish).compute_hash(),
                skirmish.compute_hash()
            );
            let playback = Playback { state, events };
            assert_eq!(round_trip(&*SHIPPED_CONTENT, &playback), playback);
        }
    }
}

#[test]
fn side_past_lowered_point_target_wins_at_round_end() {
    let mut serialized = serialize_skirmish_in_progress();
    serialized["board"]["flag_points"] = serde_json::json!([2, 0]);
    let files = edit_file(read_shipped_files(), "rules", "points_to_win: 3", "points_to_win: 1");
    let database = load_content(&files).expect("it is valid");
    let skirmish =
        store::read(&database, &serialized, &mut Omissions::default()).expect("it loads");
    let outcome = play_actions(skirmish, &mut AiAgent::new(AiLevel::Hard, 1), 60).outcome();
    assert_eq!(outcome, Some(Outcome { winner: Some(Side::West), cause: EndReason::Flag }));
}

#[test]
fn stored_skirmish_is_independent_of_content_order() {
    let mut files = read_shipped_files();
    for name in ["skirmish/abilities.ron", "skirmish/classes.ron"] {
        reverse_entries(files.get_mut(name).expect("it is content"));
    }
    let (reordered, serialized) =
        (load_content(&files).expect("it is valid"), serialize_skirmish_in_progress());
    let skirmish: Skirmish =
        store::read(&reordered, &serialized, &mut Omissions::default()).expect("it loads");
    assert_eq!(store::write(&reordered, &skirmish), serialized);
}

#[test]
fn skirmish_survives_a_missing_drink_but_not_a_missing_class() {
    let serialized = serialize_skirmish_in_progress();
    let skirmish: Skirmish =
        read_without_key(&*SHIPPED_CONTENT, &serialized, "abbey_ale").0.expect("it loads");
    assert_eq!(skirmish.state().squad_drinks, [[], []]);
    assert_eq!(
        store::write(&*SHIPPED_CONTENT, &skirmish)["board"]["units"],
        serialized["board"]["units"]
    );
    assert!(read_without_key::<Skirmish>(&*SHIPPED_CONTENT, &serialized, "wizard").0.is_err());
}

#[test]
fn corrupted_skirmish_is_rejected_or_playable() {
    for skirmish in read_corrupted_copies(&*SHIPPED_CONTENT, &serialize_skirmish_in_progress()) {
        play_actions(skirmish, &mut AiAgent::new(AiLevel::Easy, 1), 30);
    }
}
