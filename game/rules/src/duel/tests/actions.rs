//! Tests of the hero's actions.

use super::fixture::*;
use super::*;

#[test]
fn hero_acts_first_then_each_enemy_once() {
    let mut harness = DuelFixture::new().start_duel(&["dummy", "mouse"]);
    harness.attack_first_enemy("chop");
    let characters = harness.events.iter().filter_map(|event| match event {
        Event::Attacked { who, .. } => Some(*who),
        _ => None,
    });
    assert_eq!(characters.collect::<Vec<_>>(), [HERO, FIRST, SECOND]);
    assert_eq!(harness.duel.state().round, 2);
}

#[test]
fn defeated_enemy_does_not_attack() {
    let mut harness = DuelFixture::new().start_duel(&["thug", "mouse"]);
    harness.attack_first_enemy("chop");
    assert_eq!([FIRST, SECOND].map(|who| harness.list_strikes_by(who).len()), [0, 1]);
    assert_eq!(
        harness.get_action_error(Action::Attack(harness.find_attack("chop"), FIRST)),
        Some(ActionError::BadTarget)
    );
}

#[test]
fn breather_clears_penalties_keeps_bonuses_and_restores_stamina() {
    let fixture = DuelFixture::new().with_effect(HeroEffect::Hurt(Amounts {
        health: 50,
        stamina: 50,
        morale: 0,
    }));
    let mut harness = fixture.start_duel(&["dummy"]);
    harness.add_status(HERO, Pain).add_status(HERO, Unsteady).add_status(HERO, Aim).pass_round();
    assert_eq!(harness.list_statuses(HERO), [(Aim, 9)]);
    // The following swat hits the hero's Block, with Unsteady already cleared.
    assert_eq!(harness.get_bar_values(HERO)[..2], [50 - 8, 50 + 15 - 8]);
}

#[test]
fn stance_change_and_sheathing_are_free_but_drawing_ends_round() {
    let mut harness = DuelFixture::new().start_duel(&["dummy"]);
    let wielded = harness.fighter(HERO).equipment.hands;
    assert_eq!(
        harness.get_action_error(Action::Wield(Hands::default())),
        Some(ActionError::NothingDrawn)
    );
    harness
        .apply_action(Action::Stance(Counter))
        .apply_action(Action::Stance(Dodge))
        .apply_action(Action::Sheathe(Hand::Main));
    assert_eq!(
        (harness.duel.state().round, harness.list_attack_keys()),
        (1, vec!["kick", "shove", "sweep"])
    );

    harness.apply_action(Action::Wield(wielded));
    assert_eq!(harness.list_strikes_by(FIRST)[0].hit.stance, Dodge);
    assert_eq!((harness.duel.state().round, harness.list_attack_keys().len()), (2, 5));
}

#[test]
fn item_ends_round_and_is_consumed() {
    let fixture = DuelFixture::new().with_ownable("potion").with_ownable("soap");
    let fixture =
        fixture.with_effect(HeroEffect::Hurt(Amounts { health: 20, ..Amounts::default() }));
    let [potion, soap] =
        ["potion", "soap"].map(|key| fixture.database.find_item(key).expect("the item exists"));
    let mut harness = fixture.start_duel(&["dummy"]);

    assert_eq!(harness.apply_action(Action::Item(potion, None)).get_bar_values(HERO)[0], 100 - 8);
    assert_eq!(harness.get_action_error(Action::Item(potion, None)), Some(ActionError::NoItem));
    assert_eq!(harness.get_action_error(Action::Item(soap, None)), Some(ActionError::BadTarget));
    harness.apply_action(Action::Item(soap, Some(FIRST)));
    assert_eq!(
        [harness.list_statuses(HERO), harness.list_statuses(FIRST)],
        [[(Fury, 2)], [(Unsteady, 4)]]
    );
}

#[test]
fn secondary_attacks_use_unarmed_skill_regardless_of_weapon() {
    let strike = DuelFixture::new()
        .with_effect(HeroEffect::Unarmed(3))
        .start_duel(&["dummy"])
        .attack_first_enemy("kick");
    assert_eq!(
        (strike.hit.base, strike.damage_type, strike.weapon),
        (7, DamageType::Crushing, None)
    );
}

#[test]
fn off_hand_dagger_adds_one_attack_with_own_stats() {
    let mut fixture =
        DuelFixture::new().with_ownable("dagger").with_effect(HeroEffect::Unarmed(20));
    let hands = Hands { off: Some(OffHand::Weapon(Slot::Boot)), ..fixture.hero.equipment().hands };
    fixture.apply_gear_change(GearChange::Hands(hands)).expect("it is for the off hand");
    let mut harness = fixture.start_duel(&["dummy"]);
    assert_eq!(harness.list_attack_keys(), ["chop", "thrust", "jab", "kick", "shove", "sweep"]);

    let Strike { hit, damage_type, weapon, .. } =
        harness.set_stance(FIRST, Block).attack_first_enemy("jab");
    assert_eq!(
        (hit.base, damage_type, weapon),
        (6, DamageType::Piercing, Some(fixture.find_weapon("dagger")))
    );
    assert_eq!(harness.list_statuses(FIRST), [(Weakness, 5)]);
}

#[test]
fn sheathed_weapon_provides_no_attack() {
    let fixture = DuelFixture::new().with_ownable("dagger");
    let stab = Action::Attack(AttackId::Weapon(fixture.find_weapon("dagger"), 0), FIRST);
    assert_eq!(
        fixture.start_duel(&["dummy"]).get_action_error(stab),
        Some(ActionError::NoSuchAttack)
    );
}
