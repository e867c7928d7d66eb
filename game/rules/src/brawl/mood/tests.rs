use super::Courage::{Brave, Steady, Timid};
use super::*;
use crate::brawl::DEFAULT_RULES;

fn create_with_drunkenness(
    courage: Courage,
    anger_threshold: f32,
    drunkenness: f32,
) -> MoodStateMachine<&'static str> {
    MoodStateMachine::new(
        &DEFAULT_RULES.mood,
        Temperament { courage, anger_threshold },
        Drunkenness::new(&DEFAULT_RULES.drink, drunkenness),
    )
}

fn create_calm(courage: Courage) -> MoodStateMachine<&'static str> {
    create_with_drunkenness(courage, 0.6, 0.0)
}

fn create_fleeing() -> MoodStateMachine<&'static str> {
    let mut state = create_calm(Timid);
    state.frighten(FearStimulus::SawFight);
    state
}

fn advance_and_get_mood(
    state: &mut MoodStateMachine<&'static str>,
    seconds: u32,
    threat_state: ThreatState,
) -> Mood<&'static str> {
    for _ in 0..seconds {
        state.update(1.0, threat_state);
    }
    state.mood()
}

fn create_attacking(courage: Courage) -> MoodStateMachine<&'static str> {
    let mut state = create_calm(courage);
    state.provoke(Provocation::Hit, "player");
    state
}

fn flees_after(mut state: MoodStateMachine<&str>, stimuli: &[FearStimulus]) -> bool {
    for &stimulus in stimuli.iter() {
        state.frighten(stimulus);
    }
    state.mood() == Mood::Fleeing
}

#[test]
fn calm_patron_attacks_provoker() {
    use Provocation::{FriendAttacked, Hit, RobbedOfDrink, Shoved};
    for provocation in [Hit, Shoved, RobbedOfDrink, FriendAttacked] {
        let mut state = create_calm(Steady);
        state.provoke(provocation, "dwarf");
        assert_eq!(state.mood(), Mood::Attacking("dwarf"), "{provocation:?}");
    }
}

#[test]
fn jostling_provokes_only_drunk_patron() {
    for (drunk, mood) in [(0.1, Mood::Calm), (0.6, Mood::Attacking("player"))] {
        let mut state = create_with_drunkenness(Steady, 0.6, drunk);
        state.provoke(Provocation::Jostled, "player");
        assert_eq!(state.mood(), mood);
    }
}

#[test]
fn high_anger_threshold_needs_two_attacks_on_friend() {
    let mut state = create_with_drunkenness(Steady, 1.0, 0.0);
    state.provoke(Provocation::FriendAttacked, "player");
    assert_eq!(state.mood(), Mood::Calm);
    state.provoke(Provocation::FriendAttacked, "player");
    assert_eq!(state.mood(), Mood::Attacking("player"));
}

#[test]
fn direct_hit_switches_target_but_attack_on_friend_does_not() {
    let mut state = create_attacking(Steady);
    state.provoke(Provocation::FriendAttacked, "orc");
    assert_eq!(state.mood(), Mood::Attacking("player"));
    state.provoke(Provocation::Hit, "orc");
    assert_eq!(state.mood(), Mood::Attacking("orc"));
}

#[test]
fn only_timid_bystander_flees_from_fight() {
    let fled = [Timid, Steady, Brave]
        .map(|courage| flees_after(create_calm(courage), &[FearStimulus::SawFight]));
    assert_eq!(fled, [true, false, false]);
    assert!(
        !flees_after(create_attacking(Timid), &[FearStimulus::SawFight]),
        "participants are not frightened by their own fight"
    );
}

#[test]
fn only_brave_patron_ignores_death_or_shot() {
    for stimulus in [FearStimulus::SawDeath, FearStimulus::HeardShot] {
        let fled =
            [Timid, Steady, Brave].map(|courage| flees_after(create_calm(courage), &[stimulus]));
        assert_eq!(fled, [true, true, false], "{stimulus:?}");
    }
}

#[test]
fn fighter_flees_at_low_health() {
    let fled_at = |health| {
        [Timid, Steady, Brave]
            .map(|courage| flees_after(create_attacking(courage), &[FearStimulus::Hurt(health)]))
    };
    assert_eq!(fled_at(0.9), [false, false, false]);
    assert_eq!(fled_at(0.5), [true, false, false]);
    assert_eq!(fled_at(0.1), [true, true, false]);
}

#[test]
fn fighter_flees_from_lost_limb_gun_or_two_defeated_friends() {
    assert!(flees_after(create_attacking(Steady), &[FearStimulus::LostSegment]));
    assert!(flees_after(create_attacking(Steady), &[FearStimulus::FacedGun]));
    assert!(!flees_after(create_attacking(Steady), &[FearStimulus::FriendDown]));
    assert!(flees_after(create_attacking(Steady), &[FearStimulus::FriendDown; 2]));
}

#[test]
fn anger_decays_only_after_enemy_is_defeated() {
    let mut state = create_attacking(Steady);
    assert_eq!(
        advance_and_get_mood(&mut state, 600, ThreatState::EnemyActive),
        Mood::Attacking("player")
    );
    assert_eq!(advance_and_get_mood(&mut state, 2, ThreatState::Other), Mood::Attacking("player"));
    assert_eq!(advance_and_get_mood(&mut state, 20, ThreatState::Other), Mood::Calm);
}

#[test]
fn fleeing_patron_attacks_only_when_cornered_or_struck_in_hiding() {
    use Provocation::{Cornered, Hit, StruckInHiding};
    let attacks = [Hit, Cornered, StruckInHiding].map(|provocation| {
        let mut state = create_fleeing();
        state.provoke(provocation, "player");
        state.mood() == Mood::Attacking("player")
    });
    assert_eq!(attacks, [false, true, true]);
}

#[test]
fn cornered_patron_is_temporarily_immune_to_fear() {
    let mut state = create_fleeing();
    state.provoke(Provocation::Cornered, "player");
    assert!(!flees_after(state.clone(), &[FearStimulus::Hurt(0.1)]));
    advance_and_get_mood(&mut state, 30, ThreatState::EnemyActive);
    assert!(flees_after(state, &[FearStimulus::Hurt(0.1)]));
}

#[test]
fn fear_decays_only_while_hidden_in_quiet() {
    let mut state = create_fleeing();
    assert_eq!(advance_and_get_mood(&mut state, 600, ThreatState::Other), Mood::Fleeing);
    assert_eq!(advance_and_get_mood(&mut state, 1, ThreatState::HiddenInQuiet), Mood::Fleeing);
    assert_eq!(advance_and_get_mood(&mut state, 20, ThreatState::HiddenInQuiet), Mood::Calm);
}

#[test]
fn drunkenness_raises_anger_and_lowers_fear() {
    let [sober, drunk] = [0.0, 0.8].map(|level| {
        let mut state = create_with_drunkenness(Steady, 1.0, level);
        state.provoke(Provocation::FriendAttacked, "player");
        (
            state.mood(),
            flees_after(state.clone(), &[FearStimulus::FacedGun]),
            flees_after(state, &[FearStimulus::Hurt(0.2)]),
        )
    });
    assert_eq!(sober, (Mood::Calm, true, true));
    assert_eq!(drunk, (Mood::Attacking("player"), false, false));
}

#[test]
fn only_brave_patron_switches_target_to_killer() {
    let moods = [Steady, Brave].map(|courage| {
        let mut state = create_attacking(courage);
        state.provoke(Provocation::Murder, "orc");
        state.mood()
    });
    assert_eq!(moods, [Mood::Attacking("player"), Mood::Attacking("orc")]);
}
