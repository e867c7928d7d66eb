//! Tests of AI decisions.

use super::fixture::*;
use super::*;

/// Returns the hero's strikes during the first `rounds` rounds.
fn collect_hero_strikes(mut harness: DuelHarness, ai_level: AiLevel, rounds: u32) -> Vec<Strike> {
    let (mut agent, mut strikes) = (AiAgent::new(ai_level, 0), Vec::new());
    while harness.duel.state().round <= rounds && harness.duel.outcome().is_none() {
        strikes.extend(
            harness.apply_action(agent.choose_action(&harness.view())).list_strikes_by(HERO),
        );
    }
    strikes
}

#[test]
fn hard_sets_up_eightfold_hit_and_easy_matches_colors() {
    let list_damage = |ai_level| {
        let strikes = collect_hero_strikes(DuelFixture::new().start_duel(&["dummy"]), ai_level, 3);
        strikes.iter().map(Strike::damage).collect::<Vec<_>>()
    };
    assert_eq!(
        [list_damage(AiLevel::Hard), list_damage(AiLevel::Easy)],
        [[10, 20, 80], [8, 20, 20]]
    );
}

#[test]
fn hard_saves_super_strike_for_eightfold_hit() {
    let strikes = collect_hero_strikes(
        DuelFixture::new().with_ownable("cleave").start_duel(&["dummy"]),
        AiLevel::Hard,
        3,
    );
    assert_eq!(strikes[2].damage(), 160);
}

#[test]
fn ai_avoids_stance_that_doubles_incoming_hit() {
    let choice = AiAgent::new(AiLevel::Hard, 0)
        .choose_action(&DuelFixture::new().start_duel(&["dummy"]).view());
    assert!(matches!(choice, Action::Stance(Dodge | Counter)), "{choice:?}");
}

#[test]
fn ai_heals_at_critical_health_unless_it_can_win() {
    let fixture = DuelFixture::new()
        .with_ownable("potion")
        .with_effect(HeroEffect::Hurt(Amounts { health: 94, ..Amounts::default() }));
    let count_first_round_strikes =
        |enemy| collect_hero_strikes(fixture.start_duel(&[enemy]), AiLevel::Hard, 1).len();
    assert_eq!(["dummy", "thug"].map(count_first_round_strikes), [0, 1]);
}

#[test]
fn ai_selects_weapon_that_enemy_does_not_resist() {
    let mut fixture =
        DuelFixture::with_edits(&[("enemies", "Piercing: -5", "Piercing: -50, Slashing: -50")])
            .with_ownable("staff");
    let thug = fixture.database.find_enemy("thug").expect("it is an enemy");
    for change in
        AiAgent::new(AiLevel::Hard, 0).plan_gear_changes(&fixture.database, &fixture.hero, &[thug])
    {
        fixture.apply_gear_change(change).expect("it is legal");
    }
    assert_eq!(fixture.hero.equipment().main_weapon(), Some(fixture.find_weapon("staff")));
}
