//! Tests of knockdowns, extra turns and the team attack.

use super::fixture::*;
use super::*;

#[test]
fn weakness_hit_grants_extra_turn_and_skips_target_turn() {
    let mut fixture = BattleFixture::with_enemies(&["straw", "dummy"]);
    fixture.cast_skill("fire", ENEMY);
    assert_eq!((fixture[ENEMY].down, fixture.current_turn()), (true, (HERO, true)));
    let events = fixture.advance_round();
    assert!(events.contains(&Event::TurnLost { who: ENEMY, reason: TurnSkipReason::Down }));
    assert!(!fixture[ENEMY].down);
}

#[test]
fn downed_enemy_grants_no_second_extra_turn() {
    let mut fixture = BattleFixture::with_enemies(&["straw", "dummy"]);
    fixture.cast_skill("fire", ENEMY);
    assert_eq!(count_events(&fixture.cast_skill("fire", ENEMY), "knocked_down"), 0);
    assert_eq!(fixture.current_turn(), (FRIEND, false));
}

#[test]
fn double_knockdown_grants_one_extra_turn() {
    let mut fixture = BattleFixture::with_enemies(&["straw", "straw", "dummy"]);
    assert_eq!(count_events(&fixture.cast_skill("blaze", None), "knocked_down"), 2);
    fixture.apply_action(Action::Guard);
    assert_eq!(fixture.current_turn(), (FRIEND, false));
}

#[test]
fn lethal_weakness_hit_grants_extra_turn() {
    let mut fixture = BattleFixture::with_enemies(&["straw", "dummy"]);
    fixture.fighter_mut(ENEMY).health.current = 1;
    fixture.cast_skill("fire", ENEMY);
    assert_eq!(fixture.current_turn(), (HERO, true));
}

#[test]
fn party_member_cannot_be_knocked_down_twice_in_a_row() {
    let mut fixture = BattleFixture::with_enemies(&["straw"]);
    fixture.fighter_mut(FRIEND).health = Bar { current: 900, max: 900 };
    for knocks_down in [true, false, true] {
        fixture.advance_to_turn_of(ENEMY);
        fixture.cast_skill("ice", FRIEND);
        assert_eq!(
            (fixture[FRIEND].down, fixture.current_turn() == (ENEMY, true)),
            (knocks_down, knocks_down)
        );
        fixture.advance_to_turn_of(HERO);
    }
}

#[test]
fn only_boss_is_steady_after_getting_up() {
    for (enemy, expected_knockdowns) in [("boss", [1, 0, 1]), ("straw", [1, 1, 1])] {
        let mut fixture = BattleFixture::with_enemies(&[enemy, "dummy"]);
        let rounds = [(); 3].map(|()| {
            let knockdowns = count_events(&fixture.cast_skill("fire", ENEMY), "knocked_down");
            fixture.advance_round();
            knockdowns
        });
        assert_eq!(rounds, expected_knockdowns, "{enemy}");
    }
}

fn create_fixture_with_enemies_down() -> BattleFixture {
    let mut fixture = BattleFixture::with_enemies(&["straw", "straw"]);
    assert_eq!(count_events(&fixture.cast_skill("fire", ENEMY), "team_attack_offered"), 0);
    assert_eq!(fixture.get_action_error(Action::TeamAttack), Some(ActionError::NoOffer));
    assert_eq!(count_events(&fixture.cast_skill("fire", OTHER_ENEMY), "team_attack_offered"), 1);
    fixture
}

#[test]
fn team_attack_hits_all_enemies_and_consumes_extra_turn() {
    let mut fixture = create_fixture_with_enemies_down();
    assert_eq!(fixture.get_action_error(Action::Guard), Some(ActionError::OfferPending));
    fixture.apply_action(Action::TeamAttack);
    for enemy in [ENEMY, OTHER_ENEMY] {
        assert_eq!(
            (fixture[enemy].health.current, fixture[enemy].down),
            (1000 - 30 - 400 / 4, true)
        );
        assert_eq!(fixture[enemy].affinities[Element::Physical], None);
    }
    assert_eq!(fixture.current_turn(), (FRIEND, false));
}

#[test]
fn dead_members_add_no_team_attack_damage() {
    let mut fixture = create_fixture_with_enemies_down();
    fixture.fighter_mut(FRIEND).health.current = 0;
    assert_eq!(fixture.measure_damage(Action::TeamAttack), 200 / 4);
}

#[test]
fn declining_the_team_attack_keeps_the_extra_turn() {
    let mut fixture = create_fixture_with_enemies_down();
    fixture.apply_action(Action::Decline);
    assert_eq!(
        (fixture.current_turn(), fixture.get_action_error(Action::Guard)),
        ((HERO, true), None)
    );
}

#[test]
fn team_attacks_raise_the_rewards_once() {
    let mut fixture = create_fixture_with_enemies_down();
    fixture.apply_action(Action::TeamAttack);
    fixture.advance_to_turn_of(HERO);
    fixture.cast_skill("blaze", None);
    (fixture.fighter_mut(ENEMY).health.current, fixture.fighter_mut(OTHER_ENEMY).health.current) =
        (1, 1);
    fixture.apply_action(Action::TeamAttack);
    let rewards = fixture.party.collect_rewards(&fixture.battle);
    assert_eq!((rewards.money, rewards.experience, rewards.team_attack_bonus), (26, 52, true));
}
