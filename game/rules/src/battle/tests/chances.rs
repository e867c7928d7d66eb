//! Statistical tests of each chance, over many seeded battles with the shipped rules.

use super::fixture::*;
use super::*;

const TRIAL_COUNT: usize = 4000;

/// Asserts that `predicate` holds in `percent` of trials, within four standard deviations: exactly
/// for 0 and 100.
#[track_caller]
fn assert_chance(
    percent: f64,
    fixtures: impl Iterator<Item = BattleFixture>,
    predicate: impl Fn(&mut BattleFixture) -> bool,
) {
    let success_count = fixtures
        .take(TRIAL_COUNT)
        .map(|mut fixture| predicate(&mut fixture))
        .filter(|&succeeded| succeeded)
        .count();
    let actual_percent = 100.0 * success_count as f64 / TRIAL_COUNT as f64;
    let margin = 4.0 * (percent * (100.0 - percent) / TRIAL_COUNT as f64).sqrt();
    assert!(
        (actual_percent - percent).abs() <= margin,
        "expected {percent}%, got {actual_percent}%"
    );
}

fn generate_fixtures(formations: &[&[&str]]) -> impl Iterator<Item = BattleFixture> + use<> {
    let database =
        load_content(&create_fixture_files(formations)).expect("the fixture content is valid");
    (0..).map(move |seed| BattleFixture::new(&database, seed))
}

fn generate_hero_turn_fixtures() -> impl Iterator<Item = BattleFixture> {
    generate_fixtures(&[&["dummy"]]).filter(|fixture| fixture.current_turn().0 == HERO)
}

fn has_event(events: Vec<Event>, name: &str) -> bool {
    count_events(&events, name) > 0
}

#[test]
fn party_acts_first_in_75_percent_of_battles() {
    assert_chance(75.0, generate_fixtures(&[&["dummy"]]), |fixture| {
        fixture.current_turn().0 == HERO
    });
}

#[test]
fn formation_and_enemy_order_are_uniformly_random() {
    assert_chance(50.0, generate_fixtures(&[&["dummy"], &["dummy"; 2]]), |fixture| {
        fixture.battle.state.find_fighter(OTHER_ENEMY).is_some()
    });
    assert_chance(25.0, generate_fixtures(&[&["dummy"; 4]]), |fixture| {
        fixture.battle.state.iter_turn_order().find(|id| id.side == Side::Enemy) == Some(ENEMY)
    });
}

#[test]
fn luck_causes_weapon_criticals_that_double_damage_and_knock_down() {
    assert_chance(30.0, generate_hero_turn_fixtures(), |fixture| {
        fixture.fighter_mut(HERO).stats.luck = 60;
        assert_eq!(fixture.measure_damage(fixture.skill_action("punch", ENEMY)), 20);
        fixture.apply_action(Action::Attack(ENEMY));
        assert_eq!(fixture[ENEMY].health.current, if fixture[ENEMY].down { 980 } else { 990 });
        fixture[ENEMY].down
    });
}

#[test]
fn weapon_rolls_accuracy_and_evasion_but_skill_only_evasion() {
    let skill = BattleFixture::with_enemies(&["dummy"]).skill_action("fire", ENEMY);
    for (action, percent) in [(Action::Attack(ENEMY), 60.0), (skill, 75.0)] {
        assert_chance(percent, generate_hero_turn_fixtures(), |fixture| {
            (fixture.fighter_mut(HERO).stats.accuracy, fixture.fighter_mut(ENEMY).stats.agility) =
                (80, 50);
            assert_eq!(
                fixture.view().forecast(&action).map(|it| it.targets[0].chance()),
                Ok(percent)
            );
            has_event(fixture.apply_action(action), "damaged")
        });
    }
}

#[test]
fn effects_change_evasion_and_incapacitation_removes_it() {
    for (effect, percent) in [
        (Effect::AgilityUp, 49.0),
        (Effect::EvasionDown, 25.0),
        (Effect::Fear, 35.0),
        (Effect::Sleep, 0.0),
        (Effect::Shock, 0.0),
        (Effect::Freeze, 0.0),
    ] {
        assert_chance(percent, generate_hero_turn_fixtures(), |fixture| {
            fixture.fighter_mut(ENEMY).stats.agility = 70;
            fixture.fighter_mut(ENEMY).effects.set(effect, 3);
            has_event(fixture.cast_skill("fire", ENEMY), "missed")
        });
    }
    assert_chance(0.0, generate_hero_turn_fixtures(), |fixture| {
        (fixture.fighter_mut(ENEMY).stats.agility, fixture.fighter_mut(ENEMY).down) = (70, true);
        has_event(fixture.cast_skill("fire", ENEMY), "missed")
    });
}

#[test]
fn effect_dodge_chance_ignores_agility_and_knockdown() {
    for (down, agility) in [(true, 0), (false, 150)] {
        assert_chance(65.0, generate_hero_turn_fixtures(), |fixture| {
            (fixture.fighter_mut(ENEMY).down, fixture.fighter_mut(ENEMY).stats.agility) =
                (down, agility);
            has_event(fixture.cast_skill("lull", ENEMY), "effect_dodged")
        });
    }
    assert_chance(0.0, generate_hero_turn_fixtures(), |fixture| {
        has_event(fixture.cast_skill("rally", None), "effect_dodged")
    });
}

#[test]
fn fear_skips_60_percent_of_turns() {
    assert_chance(60.0, generate_hero_turn_fixtures(), |fixture| {
        fixture.fighter_mut(FRIEND).effects.set(Effect::Fear, 3);
        has_event(fixture.apply_action(Action::Guard), "turn_lost")
    });
}

#[test]
fn escape_chance_is_mean_agility_of_living_members() {
    for (friend_health, percent) in [(1, 45.0), (0, 70.0)] {
        assert_chance(percent, generate_hero_turn_fixtures(), |fixture| {
            (fixture.fighter_mut(HERO).stats.agility, fixture.fighter_mut(FRIEND).stats.agility) =
                (50, 20);
            fixture.fighter_mut(HERO).effects.set(Effect::AgilityUp, 3);
            fixture.fighter_mut(FRIEND).health.current = friend_health;
            fixture.apply_action(Action::Escape).contains(&Event::Ended { outcome: Outcome::Fled })
        });
    }
}

#[test]
fn loot_drops_in_40_percent_of_kills() {
    assert_chance(40.0, generate_hero_turn_fixtures(), |fixture| {
        fixture.fighter_mut(ENEMY).health.current = 1;
        fixture.apply_action(Action::Attack(ENEMY));
        !fixture.party.collect_rewards(&fixture.battle).items.is_empty()
    });
}
