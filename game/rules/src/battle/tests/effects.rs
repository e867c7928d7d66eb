//! Tests of boosts, curses and ailments.

use super::fixture::*;
use super::*;

fn create_fixture_with_enemy_effect(effect: Effect) -> BattleFixture {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(ENEMY).effects.set(effect, 3);
    fixture
}

#[test]
fn effects_change_the_damage_dealt_and_taken() {
    for (target, effect, damage) in [
        (HERO, Effect::AttackUp, 28),
        (HERO, Effect::AttackDown, 14),
        (ENEMY, Effect::DefenceUp, 14),
        (ENEMY, Effect::DefenceDown, 28),
        (ENEMY, Effect::Sleep, 25),
        (ENEMY, Effect::Freeze, 18),
    ] {
        let mut fixture = BattleFixture::with_enemies(&["dummy"]);
        fixture.fighter_mut(target).effects.set(effect, 3);
        assert_eq!(
            fixture.measure_damage(fixture.skill_action("fire", ENEMY)),
            damage,
            "{effect:?}"
        );
    }
}

#[test]
fn self_boost_lasts_three_turns_after_casting_turn() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.cast_skill("rally", None);
    fixture.advance_to_turn_of(HERO);
    for turns in [3, 2, 1, 0] {
        assert_eq!(fixture[HERO].effects.turns_left(Effect::AttackUp), turns);
        assert_eq!(fixture[FRIEND].effects.turns_left(Effect::AttackUp), turns.saturating_sub(1));
        fixture.advance_round();
    }
}

#[test]
fn recasting_resets_effect_duration() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(HERO).effects.set(Effect::AttackUp, 1);
    fixture.cast_skill("rally", None);
    assert_eq!(fixture[HERO].effects.turns_left(Effect::AttackUp), 3);
}

#[test]
fn extra_turn_does_not_tick_effects_or_burn() {
    let mut fixture = BattleFixture::with_enemies(&["straw", "dummy"]);
    fixture.fighter_mut(HERO).effects.set(Effect::Burn, 3);
    fixture.cast_skill("fire", ENEMY);
    fixture.apply_action(Action::Guard);
    assert_eq!(
        (fixture[HERO].effects.turns_left(Effect::Burn), fixture[HERO].health.current),
        (2, 100)
    );
}

#[test]
fn sleep_shock_and_freeze_each_skip_three_turns() {
    for ailment in [Effect::Sleep, Effect::Shock, Effect::Freeze] {
        let events = create_fixture_with_enemy_effect(ailment).advance_to_turn_of(ENEMY);
        let skip_event = Event::TurnLost { who: ENEMY, reason: TurnSkipReason::Ailment(ailment) };
        assert_eq!(events.iter().filter(|&event| *event == skip_event).count(), 3);
    }
}

#[test]
fn new_ailment_replaces_old_ailment_but_not_curse() {
    let mut fixture = create_fixture_with_enemy_effect(Effect::Burn);
    fixture.fighter_mut(ENEMY).effects.set(Effect::AttackDown, 2);
    fixture.cast_skill("lull", ENEMY);
    assert!(fixture[ENEMY].effects.iter().eq([(Effect::AttackDown, 2), (Effect::Sleep, 3)]));
}

#[test]
fn sleep_restores_five_percent_of_each_bar() {
    let mut fixture = create_fixture_with_enemy_effect(Effect::Sleep);
    (fixture.fighter_mut(ENEMY).health.current, fixture.fighter_mut(ENEMY).charge.current) =
        (100, 0);
    fixture.advance_round();
    assert_eq!((fixture[ENEMY].health.current, fixture[ENEMY].charge.current), (150, 5));
}

#[test]
fn burn_deals_five_percent_rounded_down_with_minimum_of_one() {
    for (max, expected_health) in [(119, 114), (10, 9)] {
        let mut fixture = create_fixture_with_enemy_effect(Effect::Burn);
        fixture.fighter_mut(ENEMY).health = Bar { current: max, max };
        fixture.advance_to_turn_of(ENEMY);
        assert_eq!(fixture[ENEMY].health.current, expected_health);
    }
}

#[test]
fn burn_can_end_battle() {
    let mut fixture = create_fixture_with_enemy_effect(Effect::Burn);
    fixture.fighter_mut(ENEMY).health.current = 50;
    fixture.advance_to_turn_of(ENEMY);
    assert_eq!(fixture.battle.outcome(), Some(Outcome::Won));
}

#[test]
fn confusion_blocks_skills_but_not_attacks() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(HERO).effects.set(Effect::Confusion, 3);
    assert_eq!(
        fixture.get_action_error(fixture.skill_action("punch", ENEMY)),
        Some(ActionError::Confused)
    );
    assert_eq!(fixture.get_action_error(Action::Attack(ENEMY)), None);
}

#[test]
fn shock_makes_weapon_hits_critical_but_not_skills() {
    let mut fixture = create_fixture_with_enemy_effect(Effect::Shock);
    assert_eq!(
        [
            fixture.measure_damage(Action::Attack(ENEMY)),
            fixture.measure_damage(fixture.skill_action("punch", ENEMY))
        ],
        [20, 20]
    );
    assert!(
        fixture.apply_action(Action::Attack(ENEMY)).contains(&Event::KnockedDown { target: ENEMY })
    );
}

#[test]
fn cure_removes_only_negative_effects() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    for effect in [Effect::Freeze, Effect::DefenceDown, Effect::AgilityUp] {
        fixture.fighter_mut(FRIEND).effects.set(effect, 3);
    }
    fixture.cast_skill("cure", FRIEND);
    assert!(fixture[FRIEND].effects.iter().eq([(Effect::AgilityUp, 3)]));
}
