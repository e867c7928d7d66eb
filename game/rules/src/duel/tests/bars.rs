//! Tests of Health, Stamina and Morale.

use super::fixture::*;
use super::*;

#[test]
fn damage_applies_to_primary_bar_and_those_below() {
    let measure_damage = |fixture: DuelFixture, attack| {
        let mut harness = fixture.start_duel(&["dummy"]);
        let damage = harness.attack_first_enemy(attack).bar_damage;
        [damage.health, damage.stamina, damage.morale]
    };
    assert_eq!(measure_damage(DuelFixture::new(), "chop"), [10, 10, 10]);
    assert_eq!(measure_damage(DuelFixture::new(), "kick"), [0, 4, 4]);
    assert_eq!(measure_damage(DuelFixture::new().with_wielded("staff"), "scold"), [0, 0, 8]);
}

#[test]
fn highest_emptied_bar_determines_defeat_kind() {
    let get_defeat = |fixture: DuelFixture, attack, fury: bool| {
        let mut harness = fixture.start_duel(&["thug"]);
        if fury {
            harness.add_status(HERO, Fury);
        }
        harness.attack_first_enemy(attack);
        assert_eq!(harness.duel.outcome(), Some(Outcome::Won));
        harness.fighter(FIRST).defeat
    };
    // The thug has 40 Health, 30 Stamina and 20 Morale.
    assert_eq!(get_defeat(DuelFixture::new(), "chop", true), Some(DefeatKind::Dead));
    assert_eq!(
        get_defeat(DuelFixture::new().with_effect(HeroEffect::Unarmed(99)), "kick", false),
        Some(DefeatKind::Unconscious)
    );
    assert_eq!(get_defeat(DuelFixture::new(), "chop", false), Some(DefeatKind::Surrendered));
    let fleeing_fixture = DuelFixture::with_edits(&[("enemies", "surrenders: true,", "")]);
    assert_eq!(get_defeat(fleeing_fixture, "chop", false), Some(DefeatKind::Fled));
}

#[test]
fn hero_loses_when_any_bar_empties() {
    for (bar, expected_defeat) in [
        ("health", DefeatKind::Dead),
        ("stamina", DefeatKind::Unconscious),
        ("morale", DefeatKind::Fled),
    ] {
        let fixture =
            DuelFixture::with_edits(&[("hero", &format!("{bar}: 100"), &format!("{bar}: 16"))]);
        let mut harness = fixture.start_duel(&["thug", "thug"]);
        harness.pass_round();
        assert_eq!(
            (harness.fighter(HERO).defeat, harness.duel.outcome()),
            (Some(expected_defeat), Some(Outcome::Lost))
        );
        assert!(harness.list_strikes_by(SECOND).is_empty(), "a defeated hero must not be attacked");
        assert_eq!(harness.get_action_error(Action::Breather), Some(ActionError::Over));
    }
}

#[test]
fn dealing_damage_raises_morale_by_half_beyond_normal() {
    let mut harness = DuelFixture::new().with_wielded("dagger").start_duel(&["dummy"]);
    harness.set_stance(HERO, Dodge).add_status(HERO, Adrenaline).attack_first_enemy("stab");
    // The hero deals 7 and takes 2. The dummy gains Morale by the same rule.
    assert_eq!(harness.get_bar_values(HERO), [98, 98, 100 + 3 - 2]);
    assert_eq!(harness.get_bar_values(FIRST), [493, 493, 493 + 1]);
}

#[test]
fn minimum_damage_and_pawn_kill_each_give_one_morale() {
    let mut harness = DuelFixture::new().start_duel(&["dummy"]);
    let strike =
        harness.add_status(HERO, Weakness).add_status(FIRST, Adrenaline).attack_first_enemy("kick");
    assert_eq!((strike.damage(), strike.morale), (1, 1));

    let mut harness = DuelFixture::new().start_duel(&["mouse"]);
    harness.attack_first_enemy("shove");
    assert_eq!(harness.get_bar_values(HERO), [100, 100, 101]);
}

#[test]
fn short_rest_restores_all_but_health_and_long_rest_all() {
    let get_bars_after = |rest| {
        let damaged = DuelFixture::new().with_effect(HeroEffect::Hurt(Amounts {
            health: 30,
            stamina: 40,
            morale: 0,
        }));
        let boosted =
            damaged.with_effect(HeroEffect::Restore(Amounts { morale: 50, ..Amounts::default() }));
        assert_eq!(boosted.hero.bars().morale.current, 150);
        boosted.with_effect(HeroEffect::Rest(rest)).start_duel(&["dummy"]).get_bar_values(HERO)
    };
    assert_eq!(
        [get_bars_after(Rest::Short), get_bars_after(Rest::Long)],
        [[70, 100, 100], [100, 100, 100]]
    );
}

#[test]
fn extending_bar_raises_current_value() {
    let damaged = DuelFixture::new()
        .with_effect(HeroEffect::Hurt(Amounts { health: 30, ..Amounts::default() }));
    let extended = damaged.with_effect(HeroEffect::ExtendBar(BarKind::Health, 20));
    assert_eq!(extended.hero.bars().health, Bar { current: 90, normal: 120 });
}
