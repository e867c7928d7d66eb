//! Tests of the fervour gauge and perks.

use super::fixture::*;
use super::*;

#[test]
fn attacks_raise_gauge_and_support_lowers_it_once_per_action() {
    let fixture = BattleFixture::with_enemies(&["dummy", "dummy"]);
    for (action, gauge) in [
        (Action::Attack(ENEMY), 60),
        (fixture.skill_action("blaze", None), 60),
        (fixture.item_action("beer", None), 60),
        (Action::Guard, 40),
        (fixture.skill_action("heal", FRIEND), 40),
        (fixture.skill_action("rally", None), 40),
        (fixture.skill_action("lull", ENEMY), 40),
        (fixture.item_action("pie", FRIEND), 40),
        (fixture.swap_action("blue"), 50),
        (Action::Escape, 50),
    ] {
        let mut fixture = fixture.clone();
        fixture.apply_action(action);
        assert_eq!([fixture[HERO].gauge, fixture[FRIEND].gauge], [gauge, 50], "{action:?}");
    }
}

#[test]
fn miss_raises_gauge_like_hit() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(ENEMY).stats.agility = 200;
    assert!(
        fixture
            .apply_action(Action::Attack(ENEMY))
            .contains(&Event::Missed { target: ENEMY, evaded: true })
    );
    assert_eq!((fixture[HERO].gauge, fixture[ENEMY].health.current), (60, 1000));
}

#[test]
fn high_gauge_increases_damage_dealt_and_taken() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.fighter_mut(HERO).stats.magic = 400;
    let bands = [(0, 20, 90, 86), (21, 40, 95, 95), (41, 60, 100, 100), (61, 80, 105, 105)];
    for (low, high, dealt, taken) in bands.into_iter().chain([(81, 100, 115, 111)]) {
        for (gauges, damage) in
            [low, high].into_iter().flat_map(|gauge| [((gauge, 50), dealt), ((50, gauge), taken)])
        {
            (fixture.fighter_mut(HERO).gauge, fixture.fighter_mut(ENEMY).gauge) = gauges;
            assert_eq!(
                fixture.measure_damage(fixture.skill_action("fire", ENEMY)),
                damage,
                "{gauges:?}"
            );
        }
    }
}

#[test]
fn perk_is_active_only_in_its_gauge_range() {
    for (gauge, expected_damage, health) in [(60, 10, 50), (61, 21, 54)] {
        let mut fixture = BattleFixture::with_enemies(&["dummy"]);
        (fixture.fighter_mut(HERO).gauge, fixture.fighter_mut(FRIEND).gauge) = (gauge, gauge);
        fixture.fighter_mut(FRIEND).health.current = 50;
        assert_eq!(fixture.measure_damage(Action::Attack(ENEMY)), expected_damage);
        fixture.advance_to_turn_of(FRIEND);
        assert_eq!(fixture[FRIEND].health.current, health);
    }
}

#[test]
fn fervour_transfer_is_free_and_clamped_by_both_gauges() {
    for (skill, before, after) in [
        ("give", (50, 50), (20, 80)),
        ("give", (10, 50), (0, 60)),
        ("give", (50, 95), (45, 100)),
        ("take", (50, 50), (80, 20)),
        ("take", (50, 5), (55, 0)),
        ("take", (90, 50), (100, 40)),
    ] {
        let mut fixture = BattleFixture::with_enemies(&["dummy"]);
        (fixture.fighter_mut(HERO).gauge, fixture.fighter_mut(FRIEND).gauge) = before;
        fixture.cast_skill(skill, FRIEND);
        assert_eq!((fixture[HERO].gauge, fixture[FRIEND].gauge), after);
        assert_eq!((fixture[HERO].health.current, fixture[HERO].charge.current), (100, 100));
    }
}
