//! Tests of pawns, patterns, behavior overrides and intents.

use super::fixture::*;
use super::*;

#[test]
fn pawn_dies_from_double_hit_regardless_of_modifier() {
    let mut harness = DuelFixture::new().start_duel(&["mouse"]);
    assert_eq!(
        harness.add_status(HERO, Fury).attack_first_enemy("chop").defeat,
        Some(DefeatKind::Dead)
    );
}

#[test]
fn weaker_hit_does_not_kill_pawn_but_applies_status() {
    let mut harness = DuelFixture::new().with_ownable("freeze").start_duel(&["mouse"]);
    harness.apply_action(Action::Stance(Dodge));
    // Neither the larger base damage nor the mouse's vulnerability to ice applies.
    assert_eq!(harness.attack_first_enemy("freeze").defeat, None);
    assert_eq!(harness.add_status(HERO, Stiffness).attack_first_enemy("shove").defeat, None);
    assert_eq!(harness.attack_first_enemy("sweep").morale, 0);
    assert!(harness.fighter(FIRST).statuses.has(Distracted));
    assert_eq!(harness.attack_first_enemy("sweep").defeat, Some(DefeatKind::Dead));
}

#[test]
fn enemy_count_is_limited_by_rules() {
    let can_start = |fixture: &DuelFixture, count| {
        let mouse = fixture.database.find_enemy("mouse").expect("it is an enemy");
        Duel::new(&fixture.database, &fixture.hero, &vec![mouse; count], 0).is_ok()
    };
    assert_eq!(
        [0, 1, 5, 6].map(|count| can_start(&DuelFixture::new(), count)),
        [false, true, true, false]
    );
    assert!(can_start(
        &DuelFixture::with_edits(&[("rules", "most_enemies: 5", "most_enemies: 6")]),
        6
    ));
}

#[test]
fn stance_pattern_loops_from_random_step() {
    let fixture = DuelFixture::new();
    let dummy = fixture.database.find_enemy("dummy").expect("it is an enemy");
    let histories = (0..12).map(|seed| {
        let mut duel =
            Duel::new(&fixture.database, &fixture.hero, &[dummy], seed).expect("one is enough");
        (0..3).for_each(|_| _ = duel.apply_action(Action::Breather));
        format!("{:?}", duel.state()[FIRST].stance_history)
    });
    let expected = [
        "[Block, Dodge, Counter, Block]",
        "[Counter, Block, Dodge, Counter]",
        "[Dodge, Counter, Block, Dodge]",
    ];
    assert!(histories.collect::<std::collections::BTreeSet<_>>().iter().eq(expected));
}

#[test]
fn override_applies_while_trigger_is_met() {
    let with_override = |when: &str| {
        let override_text =
            format!("habits: [(when: {when}, stances: [Mirror], moves: [Breather])]");
        DuelFixture::with_edits(&[("enemies", "habits: []", &override_text)])
            .start_duel(&["dummy", "mouse"])
    };
    let is_triggered = |harness: &DuelHarness| {
        harness.fighter(FIRST).intent == Some(Intent::Shown(Move::Breather))
    };
    let kill_mouse = |harness: &mut DuelHarness| {
        _ = harness.apply_action(Action::Attack(harness.find_attack("shove"), SECOND))
    };
    type Activator<'a> = &'a dyn Fn(&mut DuelHarness);
    let triggers: [(&str, Activator); 4] = [
        ("Below(Health, 99)", &|harness| _ = harness.attack_first_enemy("chop")),
        ("Penalties(1)", &|harness| _ = harness.attack_first_enemy("sweep")),
        ("HeroHas(Fury)", &|harness| _ = harness.attack_first_enemy("kick")),
        ("Alone", &kill_mouse),
    ];
    for (when, activate) in triggers {
        let mut harness = with_override(when);
        assert!(!is_triggered(&harness), "{when}");
        activate(harness.apply_action(Action::Stance(Dodge)));
        assert!(is_triggered(&harness) && harness.fighter(FIRST).stance == Dodge, "{when}");
    }

    let mut harness = with_override("Penalties(1)");
    harness.attack_first_enemy("sweep");
    assert!(harness.pass_round().list_statuses(FIRST).is_empty() && !is_triggered(&harness));
}

#[test]
fn threats_include_statuses_from_earlier_hits() {
    let harness = DuelFixture::new().start_duel(&["thug", "thug"]);
    // Against Counter, the first hack makes the hero Unsteady for the second.
    let damages =
        Stance::ALL.map(|stance| harness.view().predict_threats(stance).sum_shown_damage().health);
    assert_eq!(damages, [16 + 16, 8 + 8, 8 + 16]);

    let lethal_attack = Action::Attack(harness.find_attack("chop"), FIRST);
    let threats =
        harness.view().predict_threats_after(lethal_attack, Counter).expect("it is legal");
    assert_eq!((threats.attacks.len(), threats.attacks[0].who), (1, SECOND));
}

#[test]
fn elite_uses_each_super_strike_once() {
    let fixture = DuelFixture::with_edits(&[("enemies", "hides: 0", r#"moves: [Use("freeze")]"#)]);
    let mut harness = fixture.start_duel(&["boss"]);
    let supers = [(); 3].map(|()| harness.pass_round().list_strikes_by(FIRST)[0].hit.is_super);
    assert_eq!(supers, [true, false, false]);
}

#[test]
fn hidden_attack_is_not_leaked_by_view() {
    let views = ["left", "right"].map(|attack| {
        let hiding = format!(r#"hides: 100, moves: [Use("{attack}")]"#);
        DuelFixture::with_edits(&[("enemies", "hides: 0", &hiding)]).start_duel(&["boss"]).view()
    });
    assert_eq!(views[0].state, views[1].state);
    assert_eq!(views[0].state[FIRST].intent, Some(Intent::Hidden));
    let threats = views[0].predict_threats(Block);
    assert_eq!(threats, views[1].predict_threats(Block));
    assert_eq!((threats.attacks[0].shown, threats.attacks[0].alternatives.len()), (None, 3));
    assert_eq!((threats.sum_shown_damage().health, threats.sum_worst_case_damage().health), (0, 2));
}

#[test]
fn feint_shows_one_attack_and_uses_another() {
    let fixture = DuelFixture::with_edits(&[(
        "enemies",
        "feints: 0",
        r#"feints: 100, moves: [Use("left")]"#,
    )]);
    let mut harness = fixture.start_duel(&["boss"]);
    let threat = harness.view().predict_threats(Block).attacks.remove(0);
    let shown = threat.shown.expect("it shows an attack").attack;
    let actual = harness.pass_round().list_strikes_by(FIRST)[0];
    assert_eq!(
        [shown, actual.attack].map(|it| fixture.database.get_attack_key(it)),
        ["right", "left"]
    );
    assert!(harness.events.contains(&Event::Feinted { who: FIRST, shown }));
    assert!(threat.alternatives.contains(&actual));
}
