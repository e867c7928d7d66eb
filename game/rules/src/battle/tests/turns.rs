//! Tests of turn order, action validation and battle outcomes.

use super::fixture::*;
use super::*;

#[test]
fn round_order_is_party_then_enemies() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    assert!(fixture.view().state.iter_turn_order().eq([HERO, FRIEND, ENEMY]));
    fixture.apply_action(Action::Guard);
    assert!(fixture.view().state.iter_turn_order().eq([FRIEND, ENEMY, HERO]));
    assert!(fixture.advance_to_turn_of(HERO).contains(&Event::RoundBegan { round: 2 }));
}

#[test]
fn enemy_order_is_stable_across_rounds() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"; 4]);
    let [first, second] = [(); 2].map(|()| {
        let events = fixture.advance_round().into_iter();
        events.filter(|event| event.name() == "turn_began").collect::<Vec<_>>()
    });
    assert_eq!((first.len(), &first), (6, &second));
}

#[test]
fn skill_requires_and_consumes_charge() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(HERO).charge.current = 5;
    assert_eq!(
        fixture.get_action_error(fixture.skill_action("blaze", None)),
        Some(ActionError::LowCharge)
    );
    assert!(
        fixture
            .view()
            .list_skill_options()
            .iter()
            .any(|offer| offer.usable == Err(ActionError::LowCharge))
    );
    fixture.cast_skill("fire", ENEMY);
    assert_eq!(fixture[HERO].charge.current, 0);
}

#[test]
fn skill_cannot_consume_last_health_point() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(HERO).health.current = 10;
    assert_eq!(
        fixture.get_action_error(fixture.skill_action("punch", ENEMY)),
        Some(ActionError::LowHealth)
    );
    fixture.fighter_mut(HERO).health.current = 11;
    fixture.cast_skill("punch", ENEMY);
    assert_eq!(fixture[HERO].health.current, 1);
}

#[test]
fn wrong_side_dead_and_missing_targets_are_rejected() {
    let mut fixture = BattleFixture::with_enemies(&["dummy", "dummy"]);
    fixture.fighter_mut(OTHER_ENEMY).health.current = 0;
    for action in [
        Action::Attack(FRIEND),
        Action::Attack(OTHER_ENEMY),
        Action::Attack(FighterId { index: 9, ..ENEMY }),
        fixture.skill_action("fire", None),
        fixture.skill_action("blaze", ENEMY),
        fixture.skill_action("heal", ENEMY),
        fixture.skill_action("revive", FRIEND),
        fixture.skill_action("give", HERO),
    ] {
        assert_eq!(fixture.get_action_error(action), Some(ActionError::BadTarget), "{action:?}");
    }
}

#[test]
fn item_is_consumed() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(FRIEND).health.current = 50;
    fixture.apply_action(fixture.item_action("pie", FRIEND));
    assert_eq!(fixture[FRIEND].health.current, 80);
    assert_eq!(
        fixture.get_action_error(fixture.item_action("pie", FRIEND)),
        Some(ActionError::NoItem)
    );
}

#[test]
fn party_only_and_hero_only_actions_are_enforced() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.advance_to_turn_of(FRIEND);
    assert_eq!(fixture.get_action_error(Action::Escape), Some(ActionError::HeroOnly));
    assert_eq!(fixture.get_action_error(fixture.swap_action("blue")), Some(ActionError::HeroOnly));
    fixture.advance_to_turn_of(ENEMY);
    assert_eq!(fixture.view().list_legal_actions(), [Action::Attack(HERO), Action::Attack(FRIEND)]);
    assert_eq!(fixture.get_action_error(Action::Guard), Some(ActionError::PartyOnly));
    assert_eq!(
        fixture.get_action_error(fixture.item_action("beer", None)),
        Some(ActionError::PartyOnly)
    );
    assert_eq!(fixture.battle.view(Side::Party).list_legal_actions(), []);
}

#[test]
fn crystal_swap_is_free_changes_skills_and_works_once_per_turn() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    assert_eq!(
        fixture.get_action_error(fixture.skill_action("ice", ENEMY)),
        Some(ActionError::UnknownSkill)
    );
    fixture.apply_action(fixture.swap_action("blue"));
    assert_eq!(
        fixture.get_action_error(fixture.skill_action("fire", ENEMY)),
        Some(ActionError::UnknownSkill)
    );
    assert_eq!(
        fixture.get_action_error(fixture.swap_action("red")),
        Some(ActionError::AlreadySwapped)
    );
    fixture.cast_skill("ice", ENEMY);
    fixture.advance_to_turn_of(HERO);
    fixture.apply_action(fixture.swap_action("red"));
}

#[test]
fn hero_with_one_crystal_cannot_swap() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.party.crystals.truncate(1);
    fixture.restart();
    for crystal in ["red", "blue"] {
        assert_eq!(
            fixture.get_action_error(fixture.swap_action(crystal)),
            Some(ActionError::NoCrystal)
        );
    }
}

#[test]
fn failed_escape_ends_turn_and_boss_forbids_escape() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    assert!(fixture.apply_action(Action::Escape).contains(&Event::EscapeFailed));
    assert_eq!(fixture.current_turn(), (FRIEND, false));
    assert_eq!(
        BattleFixture::with_enemies(&["boss"]).get_action_error(Action::Escape),
        Some(ActionError::NoEscape)
    );
}

#[test]
fn killing_last_enemy_wins_and_blocks_actions() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(ENEMY).health.current = 10;
    assert_eq!(
        fixture.apply_action(Action::Attack(ENEMY)).last(),
        Some(&Event::Ended { outcome: Outcome::Won })
    );
    assert_eq!(fixture.get_action_error(Action::Guard), Some(ActionError::Over));
}

#[test]
fn only_hero_death_loses_battle() {
    for (victim, outcome) in [(FRIEND, None), (HERO, Some(Outcome::Lost))] {
        let mut fixture = BattleFixture::with_enemies(&["dummy"]);
        fixture.fighter_mut(victim).health.current = 1;
        fixture.advance_to_turn_of(ENEMY);
        assert!(
            fixture.apply_action(Action::Attack(victim)).contains(&Event::Died { who: victim })
        );
        assert_eq!(fixture.battle.outcome(), outcome);
    }
}
