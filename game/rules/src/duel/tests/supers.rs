//! Tests of super strikes and tactic slots.

use super::fixture::*;
use super::*;

#[test]
fn super_strike_uses_multipliers_but_grants_no_status() {
    let cleave = |stance| {
        let mut harness = DuelFixture::new().with_ownable("cleave").start_duel(&["dummy"]);
        let damage = harness
            .add_status(HERO, Fury)
            .set_stance(FIRST, stance)
            .attack_first_enemy("cleave")
            .damage();
        (damage, harness.list_statuses(HERO).len() + harness.list_statuses(FIRST).len())
    };
    assert_eq!([Block, Dodge, Counter].map(cleave), [(80, 1), (40, 1), (40, 1)]);
}

#[test]
fn cleave_also_damages_next_standing_enemy() {
    let mut harness =
        DuelFixture::new().with_ownable("cleave").start_duel(&["dummy", "mouse", "dummy", "dummy"]);
    harness
        .apply_action(Action::Attack(harness.find_attack("shove"), SECOND))
        .attack_first_enemy("cleave");
    let targets: Vec<_> =
        harness.list_strikes_by(HERO).iter().map(|strike| strike.target).collect();
    assert_eq!(targets, [FIRST, FighterId::Enemy(2)]);
}

#[test]
fn fireball_uses_each_targets_stance_statuses_and_modifier() {
    let fixture = DuelFixture::new().with_wielded("staff").with_ownable("fireball");
    let mut harness = fixture.start_duel(&["dummy", "dummy", "thug"]);
    harness.add_status(SECOND, Adrenaline).attack_first_enemy("fireball");
    let damages: Vec<_> =
        harness.list_strikes_by(HERO).iter().map(|strike| strike.bar_damage.health).collect();
    assert_eq!(damages, [24, 12, 48 + 5]);
}

#[test]
fn freeze_inflicts_stiffness_for_99_rounds_in_any_stance() {
    for stance in Stance::ALL {
        let mut harness = DuelFixture::new()
            .with_ownable("freeze")
            .with_effect(HeroEffect::PenaltyRounds(1))
            .start_duel(&["dummy"]);
        harness.set_stance(FIRST, stance).attack_first_enemy("freeze");
        assert_eq!(harness.list_statuses(FIRST), [(Stiffness, 99)]);
    }
}

#[test]
fn specials_remove_enemy_bonuses_or_own_penalties() {
    let mut harness = DuelFixture::new()
        .with_ownable("lid")
        .with_ownable("bash")
        .with_ownable("roar")
        .start_duel(&["dummy"]);
    harness
        .add_status(FIRST, Fury)
        .add_status(FIRST, Pain)
        .add_status(HERO, Pain)
        .add_status(HERO, Aim)
        .attack_first_enemy("bash");
    assert_eq!(harness.list_statuses(FIRST), [(Pain, 9)]);
    assert_eq!(
        harness.apply_action(Action::Sheathe(Hand::Main)).attack_first_enemy("roar").hit.base,
        2 * 4
    );
    assert_eq!(harness.list_statuses(HERO), [(Aim, 8)]);
}

#[test]
fn special_effect_can_give_attacker_status() {
    let mut fixture = DuelFixture::new().with_ownable("dagger").with_ownable("flurry");
    let hands = Hands { off: Some(OffHand::Weapon(Slot::Boot)), ..fixture.hero.equipment().hands };
    fixture.apply_gear_change(GearChange::Hands(hands)).expect("it is for the off hand");
    let mut harness = fixture.start_duel(&["dummy"]);
    harness.attack_first_enemy("flurry");
    assert_eq!(harness.list_statuses(HERO), [(Nimble, 2)]);
}

#[test]
fn super_strike_must_be_learned_and_slotted() {
    let mut fixture = DuelFixture::new();
    let cleave = fixture.database.find_super("cleave");
    assert_eq!(
        fixture.apply_gear_change(GearChange::Tactic(0, cleave)),
        Err(ActionError::NotLearned)
    );

    let mut fixture = fixture.with_ownable("cleave");
    assert_eq!(
        fixture.apply_gear_change(GearChange::Tactic(2, cleave)),
        Err(ActionError::NoTacticSlot)
    );
    fixture.apply_gear_change(GearChange::Tactic(0, None)).expect("the hero has that slot");
    let mut harness = fixture.start_duel(&["dummy"]);
    assert_eq!(
        harness.get_action_error(Action::Attack(harness.find_attack("cleave"), FIRST)),
        Some(ActionError::NotInTactics)
    );
}

#[test]
fn super_strike_requires_wielded_gear() {
    for (strike, weapon) in [
        ("cleave", "dagger"),
        ("fireball", "sword"),
        ("bash", "sword"),
        ("roar", "sword"),
        ("flurry", "dagger"),
    ] {
        let mut harness = DuelFixture::new()
            .with_ownable("staff")
            .with_ownable("lid")
            .with_wielded(weapon)
            .with_ownable(strike)
            .start_duel(&["dummy"]);
        let error = harness.get_action_error(Action::Attack(harness.find_attack(strike), FIRST));
        assert_eq!(error, Some(ActionError::WrongGear), "{strike}");
    }
}

#[test]
fn each_slot_has_one_use_per_duel() {
    let mut fixture = DuelFixture::new().with_ownable("cleave");
    fixture
        .apply_gear_change(GearChange::Tactic(1, fixture.database.find_super("cleave")))
        .expect("the hero has learned it");
    let mut harness = fixture.start_duel(&["dummy"]);
    let cleave = Action::Attack(harness.find_attack("cleave"), FIRST);
    assert_eq!(
        [(); 3].map(|()| harness.get_action_error(cleave)),
        [None, None, Some(ActionError::Spent)]
    );
}

#[test]
fn tactic_slots_grow_up_to_limit() {
    let once = DuelFixture::new().with_effect(HeroEffect::TacticSlot);
    assert_eq!(once.hero.tactics().len(), 3);
    assert_eq!(once.with_effect(HeroEffect::TacticSlot).hero.tactics().len(), 3);
}
