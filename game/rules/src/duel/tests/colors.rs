//! Tests of attack colors against stances, and the resulting statuses.

use super::fixture::*;
use super::*;

#[test]
fn each_color_has_match_bonus_and_penalty_stance() {
    for (attack, stance, damage, gain) in [
        ("kick", Block, 8, None),
        ("kick", Dodge, 4, Some((HERO, Fury))),
        ("kick", Counter, 4, Some((FIRST, Unsteady))),
        ("shove", Block, 4, Some((FIRST, Dazed))),
        ("shove", Dodge, 8, None),
        ("shove", Counter, 4, Some((HERO, Momentum))),
        ("sweep", Block, 4, Some((HERO, Aim))),
        ("sweep", Dodge, 4, Some((FIRST, Distracted))),
        ("sweep", Counter, 8, None),
    ] {
        let mut harness = DuelFixture::new().start_duel(&["dummy"]);
        harness.set_stance(FIRST, stance).attack_first_enemy(attack);
        let statuses =
            [HERO, FIRST].map(|who| harness.list_statuses(who).first().map(|&(it, _)| (who, it)));
        assert_eq!(500 - harness.get_bar_values(FIRST)[1], damage, "{attack} on {stance:?}");
        assert_eq!(statuses.into_iter().flatten().collect::<Vec<_>>(), Vec::from_iter(gain));
    }
}

#[test]
fn each_status_doubles_or_halves_exactly_one_color() {
    // No stance here doubles its attack, so the unmodified damage is 4.
    let measure_damage = |who, status| {
        [("kick", Dodge), ("shove", Counter), ("sweep", Block)].map(|(attack, stance)| {
            DuelFixture::new()
                .start_duel(&["dummy"])
                .add_status(who, status)
                .set_stance(FIRST, stance)
                .attack_first_enemy(attack)
                .damage()
        })
    };
    for (holder, other, status, expected) in [
        (HERO, FIRST, Weakness, [2, 4, 4]),
        (HERO, FIRST, Stiffness, [4, 2, 4]),
        (HERO, FIRST, Pain, [4, 4, 2]),
        (FIRST, HERO, Unsteady, [8, 4, 4]),
        (FIRST, HERO, Dazed, [4, 8, 4]),
        (FIRST, HERO, Distracted, [4, 4, 8]),
        (HERO, FIRST, Fury, [8, 4, 4]),
        (HERO, FIRST, Momentum, [4, 8, 4]),
        (HERO, FIRST, Aim, [4, 4, 8]),
        (FIRST, HERO, Adrenaline, [2, 4, 4]),
        (FIRST, HERO, Nimble, [4, 2, 4]),
        (FIRST, HERO, Alert, [4, 4, 2]),
    ] {
        assert_eq!(measure_damage(holder, status), expected, "{status:?}");
        assert_eq!(measure_damage(other, status), [4; 3], "{status:?} on the other fighter");
    }
}

#[test]
fn bonus_penalty_and_stance_combine_to_eightfold_hit() {
    let mut harness = DuelFixture::new().start_duel(&["dummy"]);
    let hits = [(); 3].map(|()| harness.attack_first_enemy("chop"));
    // A status applies only to hits after the one that granted it.
    assert_eq!(hits.map(|strike| strike.damage()), [10, 20, 80]);
    let factors: Vec<_> = hits[2].hit.iter_factors().collect();
    assert_eq!(factors, [Factor::Match, Factor::Attacker(Fury), Factor::Defender(Unsteady)]);
    assert_eq!(hits[2].hit.compute_multiplier(), Multiplier::EIGHTFOLD);
    assert_eq!(hits[2].hit.color, Strong);
}

#[test]
fn two_halvings_make_quarter_rounded_down() {
    let mut harness = DuelFixture::new().start_duel(&["dummy"]);
    let strike =
        harness.add_status(HERO, Weakness).add_status(FIRST, Adrenaline).attack_first_enemy("chop");
    assert_eq!((strike.hit.compute_multiplier().to_string(), strike.damage()), ("×¼".into(), 2));
}

#[test]
fn modifier_applies_after_multiplier_and_damage_is_not_negative() {
    let thrust = |stance| {
        DuelFixture::new()
            .start_duel(&["thug"])
            .set_stance(FIRST, stance)
            .attack_first_enemy("thrust")
            .damage()
    };
    assert_eq!([thrust(Counter), thrust(Block)], [15, 5]);

    let mut harness = DuelFixture::new().with_wielded("dagger").start_duel(&["thug"]);
    let strike = harness.add_status(HERO, Pain).attack_first_enemy("stab");
    assert_eq!((strike.damage(), strike.morale), (0, 0));
    assert!(
        harness.fighter(HERO).statuses.has(Aim),
        "a hit for 0 damage must still grant its status"
    );
}

#[test]
fn status_duration_excludes_round_it_began_in() {
    let mut harness = DuelFixture::new().start_duel(&["dummy"]);
    harness.attack_first_enemy("chop");
    for rounds_left in [3, 2, 1] {
        assert_eq!(harness.list_statuses(HERO), [(Fury, rounds_left)]);
        harness.pass_round();
    }
    assert_eq!((harness.duel.state().round, harness.list_statuses(HERO)), (5, vec![]));
    assert!(harness.events.contains(&Event::StatusEnded {
        who: HERO,
        status: Fury,
        cleared: false
    }));
}

#[test]
fn reapplied_status_keeps_longer_duration() {
    let mut harness = DuelFixture::new().with_wielded("dagger").start_duel(&["dummy"]);
    harness.attack_first_enemy("kick");
    let short =
        harness.attack_first_enemy("nick").status_gain.map(|gain| (gain.status, gain.rounds));
    assert_eq!((short, harness.list_statuses(HERO)), (Some((Fury, 1)), vec![(Fury, 2)]));
    harness.set_stance(FIRST, Dodge).attack_first_enemy("kick");
    assert_eq!(harness.list_statuses(HERO), [(Fury, 3)]);
}

#[test]
fn training_extends_bonuses_and_penalties() {
    let fixture = DuelFixture::new()
        .with_effect(HeroEffect::BonusRounds(1))
        .with_effect(HeroEffect::PenaltyRounds(2));
    let mut harness = fixture.start_duel(&["dummy"]);
    assert_eq!(
        [(); 2].map(|()| harness.attack_first_enemy("chop").status_gain.map(|it| it.rounds)),
        [Some(4), Some(5)]
    );
}
