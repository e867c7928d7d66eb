//! Tests of AI decisions.

use super::fixture::*;
use super::*;

fn choose_best_action(fixture: &BattleFixture) -> Action {
    AiAgent::new(AiLevel::Hard, 0).choose_action(&fixture.view())
}

#[test]
fn enemy_targets_weakness_only_after_it_is_revealed() {
    let mut fixture = BattleFixture::with_enemies(&["straw"]);
    fixture.advance_to_turn_of(ENEMY);
    assert_eq!(choose_best_action(&fixture), fixture.skill_action("ice", HERO));
    fixture.fighter_mut(FRIEND).affinities[Element::Ice] = Some(Affinity::Weak);
    assert_eq!(choose_best_action(&fixture), fixture.skill_action("ice", FRIEND));
}

#[test]
fn enemy_targets_low_health_fighter() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    fixture.advance_to_turn_of(ENEMY);
    fixture.fighter_mut(FRIEND).health.current = 3;
    assert_eq!(choose_best_action(&fixture), Action::Attack(FRIEND));
}

#[test]
fn medic_boosts_healthy_allies_and_heals_damaged_ones() {
    let mut fixture = BattleFixture::with_enemies(&["medic", "medic"]);
    fixture.advance_to_turn_of(ENEMY);
    assert_eq!(choose_best_action(&fixture), fixture.skill_action("rally", None));
    fixture.fighter_mut(OTHER_ENEMY).health.current = 15;
    assert_eq!(choose_best_action(&fixture), fixture.skill_action("heal", OTHER_ENEMY));
}

#[test]
fn hero_swaps_to_most_useful_crystal() {
    let mut fixture = BattleFixture::with_enemies(&["straw"]);
    fixture.fighter_mut(ENEMY).affinities[Element::Fire] = Some(Affinity::Weak);
    fixture.apply_action(fixture.swap_action("blue"));
    fixture.advance_round();
    assert_eq!(choose_best_action(&fixture), fixture.swap_action("red"));
}

#[test]
fn ai_level_limits_hero_attackers_per_round() {
    for (ai_level, expected_count) in [(AiLevel::Easy, 1), (AiLevel::Normal, 2), (AiLevel::Hard, 5)]
    {
        let (mut fixture, mut agent) =
            (BattleFixture::with_enemies(&["dummy"; 5]), AiAgent::new(ai_level, 0));
        // No evaluation noise can make the friend a better target than the hero.
        fixture.fighter_mut(FRIEND).stats.armour = 9999;
        fixture.fighter_mut(FRIEND).affinities[Element::Physical] = Some(Affinity::Normal);
        for _round in 0..2 {
            (
                fixture.fighter_mut(HERO).health.current,
                fixture.fighter_mut(FRIEND).health.current,
            ) = (40, 100);
            fixture.apply_action(Action::Guard);
            fixture.apply_action(Action::Guard);
            let actions = [(); 5].map(|()| {
                let action = agent.choose_action(&fixture.view());
                fixture.apply_action(action);
                action
            });
            let hero_attacks = actions.iter().filter(|&&action| action == Action::Attack(HERO));
            assert_eq!(hero_attacks.count(), expected_count, "{ai_level:?}");
        }
    }
}
