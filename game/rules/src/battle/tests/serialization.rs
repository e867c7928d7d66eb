//! Tests of party growth over a campaign, and of party and battle serialization.

use serde_json::json;

use super::*;
use crate::store::{self, Omissions, Playback};
use crate::test_assets::{
    DRINKS, read_corrupted_copies, read_without_key, reverse_entries, round_trip,
};

fn find_encounter(key: &str) -> EncounterId {
    SHIPPED_CONTENT.find_encounter(key).expect("the key is in the shipped content")
}

fn create_party(companions: &[&str], encounter: EncounterId) -> Party {
    let mut party = Party::with_hero_only(&SHIPPED_CONTENT);
    for key in companions {
        party.enlist(
            &SHIPPED_CONTENT,
            SHIPPED_CONTENT.find_member(key).expect("the key is in the shipped content"),
        );
    }
    party.train_for(&SHIPPED_CONTENT, encounter);
    party
}

/// Round-trips every action through serialization.
fn play_battle(party: &Party, encounter: EncounterId, ai_level: AiLevel, seed: u64) -> Battle {
    let (mut battle, _) = Battle::new(&SHIPPED_CONTENT, party, encounter, seed);
    let mut agents = [AiAgent::new(ai_level, !seed), AiAgent::new(AiLevel::Normal, seed)];
    while battle.outcome().is_none() {
        let side = battle.side_to_act();
        let action = agents[side as usize].choose_action(&battle.view(side));
        assert_eq!(round_trip(&*SHIPPED_CONTENT, &action), action);
        battle.apply_action(action).expect("it is legal");
    }
    battle
}

fn create_experienced_party() -> Party {
    let mut party = create_party(&["priest", "warrior"], find_encounter("toll_bridge"));
    party.set_item_count(
        SHIPPED_CONTENT.find_item("bog_cider").expect("the key is in the shipped content"),
        2,
    );
    let battle = play_battle(&party, find_encounter("toad_crossing"), AiLevel::Hard, 1);
    party.collect_rewards(&battle);
    assert!(party.money > 0 && *party.bestiary() != Bestiary::default());
    party
}

#[test]
fn companions_enlist_once_at_hero_level_and_fill_line_up() {
    let [warrior, archer, wizard, priest] = ["warrior", "archer", "wizard", "priest"]
        .map(|key| SHIPPED_CONTENT.find_member(key).expect("the key is in the shipped content"));
    let mut party = create_party(&[], find_encounter("shore_leave"));
    assert_eq!((party.members().len(), party.crystals().len()), (1, 1));
    assert_eq!(party.toggle_member(archer), Err(PartyError::NotEnlisted));
    for member in [priest, priest, wizard, warrior, archer] {
        party.enlist(&SHIPPED_CONTENT, member);
    }
    assert_eq!(party.line_up(), [SHIPPED_CONTENT.hero(), priest, wizard, warrior]);
    assert_eq!(
        party.members(),
        Party::for_encounter(&SHIPPED_CONTENT, find_encounter("shore_leave")).members()
    );
    for drink in DRINKS {
        assert_eq!(
            party.item_count(
                SHIPPED_CONTENT.find_item(drink).expect("the key is in the shipped content")
            ),
            0
        );
    }
}

#[test]
fn small_party_meets_fewer_enemies_including_boss() {
    let toll = find_encounter("toll_bridge");
    let count_enemies = |party: &Party| {
        let (battle, _) = Battle::new(&SHIPPED_CONTENT, party, toll, 1);
        let is_boss = |enemy: &Fighter| matches!(enemy.kind, FighterKind::Enemy(id) if SHIPPED_CONTENT[id].boss);
        assert!(battle.state.iter_side(Side::Enemy).any(is_boss));
        battle.state.iter_side(Side::Enemy).count()
    };
    let companions = ["warrior", "archer", "wizard"];
    assert_eq!(
        [0, 1, 2, 3].map(|count| count_enemies(&create_party(&companions[..count], toll))),
        [1, 2, 2, 3]
    );

    let mut reduced_party = create_party(&companions, toll);
    for &member in &reduced_party.line_up().to_vec()[1..] {
        assert_eq!(reduced_party.toggle_member(member), Ok(()));
    }
    assert_eq!(count_enemies(&reduced_party), 3);
}

#[test]
fn bog_cider_hits_every_enemy_and_confuses_user() {
    let (first, cider) = (
        find_encounter("ditch_dwellers"),
        SHIPPED_CONTENT.find_item("bog_cider").expect("the key is in the shipped content"),
    );
    let mut party = create_party(&[], first);
    party.set_item_count(cider, 1);
    let mut battles = (0..).map(|seed| Battle::new(&SHIPPED_CONTENT, &party, first, seed).0);
    let mut battle = battles
        .find(|it| it.side_to_act() == Side::Party)
        .expect("some seed lets the party act first");
    let (drink, hero) = (Action::Item(cider, None), battle.state.turn.who);
    let forecast = battle.view(Side::Party).forecast(&drink).expect("the hero has the item");
    assert_eq!(forecast.targets.len(), battle.state.fighters.len());
    battle.apply_action(drink).expect("the hero has the item");
    assert!(battle.state[hero].effects.has(Effect::Confusion));
    assert!(battle.state.items.iter().all(|&(item, _)| item != cider));
}

/// Returns the battle after `action_count` random actions, or its end.
fn play_randomly(mut battle: Battle, action_count: usize) -> Battle {
    let mut agent = AiAgent::new(AiLevel::Random, 1);
    for _ in 0..action_count {
        if battle.outcome().is_none() {
            battle
                .apply_action(agent.choose_action(&battle.view(battle.side_to_act())))
                .expect("it is legal");
        }
    }
    battle
}

fn serialize_battle_in_progress() -> serde_json::Value {
    let battle = play_randomly(
        Battle::new(
            &SHIPPED_CONTENT,
            &create_experienced_party(),
            find_encounter("toll_bridge"),
            1,
        )
        .0,
        6,
    );
    assert_eq!(battle.outcome(), None);
    store::write(&*SHIPPED_CONTENT, &battle)
}

#[test]
fn stored_party_and_battle_round_trip_after_every_action() {
    let party = create_experienced_party();
    assert_eq!(round_trip(&*SHIPPED_CONTENT, &party), party);
    let ai_levels = [AiLevel::Random, AiLevel::Hard];
    for ((encounter, _), ai_level) in
        SHIPPED_CONTENT.encounters().flat_map(|it| ai_levels.map(|ai_level| (it, ai_level)))
    {
        let party = Party::for_encounter(&SHIPPED_CONTENT, encounter);
        let (mut battle, _) = Battle::new(&SHIPPED_CONTENT, &party, encounter, 1);
        let mut agent = AiAgent::new(ai_level, 1);
        for _ in 0..500 {
            if battle.outcome().is_some() {
                break;
            }
            let state = battle.view(Side::Party).state;
            let events = battle
                .apply_action(agent.choose_action(&battle.view(battle.side_to_act())))
                .expect("it is legal");
            assert_eq!(
                round_trip(&*SHIPPED_CONTENT, &battle).compute_hash(),
                battle.compute_hash()
            );
            let playback = Playback { state, events };
            assert_eq!(round_trip(&*SHIPPED_CONTENT, &playback), playback);
        }
    }
}

#[test]
fn stored_battle_is_independent_of_content_order() {
    let mut files = read_shipped_files();
    for name in ["items", "skills", "enemies", "encounters", "crystals", "members"] {
        reverse_entries(files.get_mut(&format!("battle/{name}.ron")).expect("it is content"));
    }
    let reordered = load_content(&files).expect("it is valid");
    assert_ne!(reordered.find_item("pork_pie"), SHIPPED_CONTENT.find_item("pork_pie"));
    let (serialized, omissions) = (serialize_battle_in_progress(), &mut Omissions::default());
    let battle: Battle = store::read(&reordered, &serialized, omissions).expect("every key exists");
    assert_eq!(store::write(&reordered, &battle)["board"], serialized["board"]);
}

#[test]
fn party_omits_each_kind_of_missing_key_and_keeps_the_rest() {
    let (party, hero) = (create_experienced_party(), SHIPPED_CONTENT.hero());
    let serialized = store::write(&*SHIPPED_CONTENT, &party);
    let read_without = |key: &str| {
        read_without_key::<Party>(&*SHIPPED_CONTENT, &serialized, key).0.expect("it loads")
    };
    let enemy_key = serialized["bestiary"][0]["enemy"].as_str().expect("an enemy is known");
    let (weapon_key, crystal_key) =
        (&SHIPPED_CONTENT[party[hero].weapon].key, &SHIPPED_CONTENT[party.crystals()[0]].key);

    assert_eq!(read_without("priest").line_up().len(), party.line_up().len() - 1);
    assert_eq!(read_without("pork_pie").items().count(), party.items().count() - 1);
    assert_eq!(read_without(enemy_key).bestiary().0.len(), party.bestiary().0.len() - 1);
    assert_eq!(read_without(crystal_key).crystals().len(), 1);
    let unarmed = read_without(weapon_key);
    assert_eq!((unarmed.money, unarmed[hero].level), (party.money, party[hero].level));
}

#[test]
fn battle_survives_a_missing_item_but_not_a_missing_fighter() {
    let serialized = serialize_battle_in_progress();
    let battle: Battle =
        read_without_key(&*SHIPPED_CONTENT, &serialized, "pork_pie").0.expect("it loads");
    assert_eq!(
        store::write(&*SHIPPED_CONTENT, &battle)["board"]["fighters"],
        serialized["board"]["fighters"]
    );
    let (result, _) = read_without_key::<Battle>(&*SHIPPED_CONTENT, &serialized, "warrior");
    assert_eq!(
        result.err().map(|error| error.to_string()).as_deref(),
        Some("there is no member `missing`")
    );
}

#[test]
fn corrupted_party_is_rejected_or_playable() {
    let serialized = store::write(&*SHIPPED_CONTENT, &create_experienced_party());
    let mut leaderless = serialized.clone();
    leaderless["line_up"] = json!([]);
    let error =
        store::read::<Party>(&*SHIPPED_CONTENT, &leaderless, &mut Omissions::default()).err();
    assert_eq!(
        error.map(|it| it.to_string()).as_deref(),
        Some("`line_up` cannot be without the hero")
    );
    for mut party in read_corrupted_copies::<Party>(&*SHIPPED_CONTENT, &serialized) {
        let battle = play_battle(&party, find_encounter("ditch_dwellers"), AiLevel::Random, 1);
        party.collect_rewards(&battle);
    }
}

#[test]
fn corrupted_battle_is_rejected_or_playable() {
    for battle in read_corrupted_copies(&*SHIPPED_CONTENT, &serialize_battle_in_progress()) {
        play_randomly(battle, 40);
    }
}
