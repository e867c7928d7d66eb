//! Tests of slots, hands, shields and armour.

use super::fixture::*;
use super::*;

#[test]
fn weapon_size_determines_valid_slots() {
    for (key, fitting_slot_count) in [("staff", 1), ("sword", 3), ("dagger", 5)] {
        let mut fixture = DuelFixture::new().with_ownable(key);
        let weapon = Some(fixture.find_weapon(key));
        let slots = [Slot::Back, Slot::RightHip, Slot::LeftHip, Slot::Bracer, Slot::Boot];
        for (index, slot) in slots.into_iter().enumerate() {
            let expected =
                if index < fitting_slot_count { Ok(()) } else { Err(ActionError::TooBig) };
            assert_eq!(
                fixture.apply_gear_change(GearChange::Weapon(slot, weapon)),
                expected,
                "{key} in {slot:?}"
            );
        }
    }
}

#[test]
fn replaced_weapon_is_unwielded_and_moved_to_pack() {
    let mut fixture = DuelFixture::new().with_ownable("dagger");
    let (sword, dagger) = (fixture.find_weapon("sword"), fixture.find_weapon("dagger"));
    fixture.apply_gear_change(GearChange::Weapon(Slot::Back, Some(sword))).expect("it fits");
    assert_eq!(
        fixture.hero.equipment().hands.main,
        Some(Slot::Back),
        "it stays in hand as it moves"
    );

    fixture.apply_gear_change(GearChange::Weapon(Slot::Back, Some(dagger))).expect("it fits");
    assert_eq!(
        Slot::ALL.map(|it| fixture.hero.equipment().weapon(it)),
        [Some(dagger), None, None, None, None]
    );
    assert_eq!(fixture.hero.iter_unequipped().collect::<Vec<_>>(), [OwnableId::Weapon(sword)]);
    assert_eq!(fixture.hero.equipment().hands, Hands::default());
}

#[test]
fn unowned_gear_cannot_be_equipped() {
    let mut fixture = DuelFixture::new();
    for change in [
        GearChange::Weapon(Slot::Back, fixture.database.find_weapon("staff")),
        GearChange::Shield(fixture.database.find_shield("lid")),
        GearChange::Armour(fixture.database.find_armour("tin")),
    ] {
        assert_eq!(fixture.apply_gear_change(change), Err(ActionError::NotOwned));
    }
    assert_eq!(fixture.hero, DuelFixture::new().hero);
}

#[test]
fn invalid_grips_are_rejected() {
    let mut fixture =
        DuelFixture::new().with_ownable("staff").with_ownable("dagger").with_ownable("lid");
    let [staff, sword, dagger] = [Slot::Back, Slot::LeftHip, Slot::Boot];
    for (main, off, expected) in [
        (staff, OffHand::Shield, Err(ActionError::TwoHanded)),
        (staff, OffHand::Weapon(dagger), Err(ActionError::TwoHanded)),
        (dagger, OffHand::Weapon(dagger), Err(ActionError::OneWeapon)),
        (dagger, OffHand::Weapon(sword), Err(ActionError::NotForOffHand)),
        (Slot::Bracer, OffHand::Shield, Err(ActionError::EmptySlot)),
        (sword, OffHand::Weapon(dagger), Ok(())),
        (sword, OffHand::Shield, Ok(())),
    ] {
        let hands = Hands { main: Some(main), off: Some(off) };
        assert_eq!(fixture.apply_gear_change(GearChange::Hands(hands)), expected, "{hands:?}");
    }
    fixture.apply_gear_change(GearChange::Shield(None)).expect("it can come off");
    assert_eq!(fixture.hero.equipment().hands, Hands { main: Some(sword), off: None });
}

#[test]
fn shield_reduces_damage_only_when_wielded_and_blocking() {
    let swat = |actions: &[Action]| {
        let mut harness = DuelFixture::new().with_ownable("lid").start_duel(&["dummy"]);
        actions.iter().for_each(|&action| _ = harness.apply_action(action));
        harness.pass_round().list_strikes_by(FIRST)[0].damage()
    };
    assert_eq!(swat(&[]), 8 - 3);
    assert_eq!(swat(&[Action::Stance(Dodge)]), 4);
    assert_eq!(swat(&[Action::Sheathe(Hand::Off)]), 8);
}

#[test]
fn armour_modifies_damage_by_type() {
    let measure_damage_taken = |damage_type: &str| {
        let fixture =
            DuelFixture::with_edits(&[("enemies", "Slashing", damage_type)]).with_ownable("tin");
        fixture.start_duel(&["dummy"]).pass_round().list_strikes_by(FIRST)[0].damage()
    };
    assert_eq!(["Slashing", "Ice", "Fire"].map(measure_damage_taken), [3, 13, 8]);
}

#[test]
fn opening_status_lasts_only_first_rounds() {
    let mut harness = DuelFixture::new().with_ownable("tin").start_duel(&["dummy"]);
    let shoves =
        [(); 3].map(|()| harness.set_stance(FIRST, Block).attack_first_enemy("shove").damage());
    assert_eq!(shoves, [2, 4, 8], "halved for two rounds, and doubled by Dazed from the second");
}
