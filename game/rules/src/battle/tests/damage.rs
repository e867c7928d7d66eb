//! Tests of damage, healing and their forecasts.

use super::fixture::*;
use super::*;

#[test]
fn physical_skill_uses_strength_and_others_use_magic() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    let attacks = [
        Action::Attack(ENEMY),
        fixture.skill_action("punch", ENEMY),
        fixture.skill_action("fire", ENEMY),
    ];
    assert_eq!(
        attacks.map(|expected_damage| fixture.measure_damage(expected_damage)),
        [10, 20, 20]
    );
    fixture.fighter_mut(HERO).stats.strength *= 4;
    assert_eq!(
        attacks.map(|expected_damage| fixture.measure_damage(expected_damage)),
        [20, 40, 20]
    );
    fixture.fighter_mut(HERO).stats.magic *= 4;
    assert_eq!(
        attacks.map(|expected_damage| fixture.measure_damage(expected_damage)),
        [20, 40, 40]
    );
}

#[test]
fn armour_reduces_damage_to_minimum_of_one() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(ENEMY).stats.armour = 48;
    assert_eq!(fixture.measure_damage(Action::Attack(ENEMY)), 5);
    fixture.fighter_mut(ENEMY).stats.armour = 9999;
    assert_eq!(fixture.measure_damage(Action::Attack(ENEMY)), 1);
}

#[test]
fn affinities_scale_damage() {
    let mut fixture = BattleFixture::with_enemies(&["straw"]);
    fixture.advance_to_turn_of(FRIEND);
    assert_eq!(
        ["fire", "ice"].map(|key| fixture.measure_damage(fixture.skill_action(key, ENEMY))),
        [30, 4]
    );
}

#[test]
fn guard_halves_damage_until_next_turn() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.advance_to_turn_of(ENEMY);
    fixture.fighter_mut(HERO).gauge = 50;
    assert_eq!(fixture.measure_damage(Action::Attack(HERO)), 5);
    fixture.advance_to_turn_of(HERO);
    assert!(!fixture[HERO].guarding && fixture[FRIEND].guarding);
}

#[test]
fn healing_scales_with_magic_and_is_clamped() {
    for (magic, from, to) in [(8, 10, 30), (32, 10, 50), (32, 90, 100)] {
        let mut fixture = BattleFixture::with_enemies(&["dummy"]);
        (fixture.fighter_mut(HERO).stats.magic, fixture.fighter_mut(FRIEND).health.current) =
            (magic, from);
        fixture.cast_skill("heal", FRIEND);
        assert_eq!(fixture[FRIEND].health.current, to);
    }
}

#[test]
fn dead_fighter_can_be_revived_but_not_healed() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(FRIEND).health.current = 0;
    assert_eq!(
        fixture.get_action_error(fixture.skill_action("heal", FRIEND)),
        Some(ActionError::BadTarget)
    );
    fixture.cast_skill("revive", FRIEND);
    assert_eq!((fixture[FRIEND].health.current, fixture.current_turn()), (50, (FRIEND, false)));
}

fn forecast_damage(fixture: &BattleFixture, action: Action) -> (Option<Affinity>, u32) {
    match fixture.view().forecast(&action).expect("it is legal").targets[0].change {
        Change::Damage(damage) => (damage.affinity, damage.amount),
        other => panic!("expected damage, got {other:?}"),
    }
}

#[test]
fn weakness_is_hidden_until_hit_then_revealed_for_enemy_kind() {
    let mut fixture = BattleFixture::with_enemies(&["straw", "straw"]);
    let fire = fixture.skill_action("fire", OTHER_ENEMY);
    assert_eq!(
        (forecast_damage(&fixture, fire), fixture.view().suggest_action()),
        ((None, 20), None)
    );
    fixture.cast_skill("fire", ENEMY);
    fixture.fighter_mut(HERO).gauge = 50;
    assert_eq!(forecast_damage(&fixture, fire), (Some(Affinity::Weak), 30));
    assert_eq!(fixture.view().suggest_action(), Some(fire));
    assert_eq!(fixture.view().state[ENEMY].affinities[Element::Ice], None);
}

#[test]
fn view_shows_only_own_weaknesses() {
    let fixture = BattleFixture::with_enemies(&["straw"]);
    let known = |side| fixture.battle.view(side).state[FRIEND].affinities[Element::Ice];
    assert_eq!([known(Side::Party), known(Side::Enemy)], [Some(Affinity::Weak), None]);
}

#[test]
fn boss_phase_change_replaces_and_hides_affinities() {
    let mut fixture = BattleFixture::with_enemies(&["boss", "dummy"]);
    fixture.fighter_mut(ENEMY).health.current = 530;
    fixture.fighter_mut(ENEMY).effects.set(Effect::Shock, 3);
    assert_eq!(count_events(&fixture.cast_skill("fire", ENEMY), "phase_changed"), 0);
    assert_eq!(count_events(&fixture.cast_skill("fire", ENEMY), "phase_changed"), 1);
    assert_eq!((fixture[ENEMY].phase, fixture[ENEMY].effects), (1, Effects::default()));
    let fire = fixture.skill_action("fire", ENEMY);
    assert_eq!((forecast_damage(&fixture, fire), fixture.measure_damage(fire)), ((None, 20), 4));
    fixture.advance_to_turn_of(ENEMY);
    fixture.cast_skill("blaze", None);
}
