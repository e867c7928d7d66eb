//! Tests of the shipped content, and of adding content.

use super::fixture::*;
use super::*;
use crate::test_assets::DRINKS;

#[test]
fn content_counts_match_specification() {
    let database = &*SHIPPED_CONTENT;
    let (weapons, shields) = (database.weapons().len(), database.shields().len());
    let counts = [
        weapons,
        shields,
        database.armours().len(),
        database.supers().len(),
        database.items().len(),
    ];
    assert_eq!(counts, [14, 2, 6, 10, 12]);
    let count_of_rank = |rank| database.enemies().filter(|(_, enemy)| enemy.rank == rank).count();
    assert_eq!([Rank::Pawn, Rank::Regular, Rank::Elite].map(count_of_rank), [4, 7, 4]);
}

#[test]
fn every_weapon_and_shield_has_its_model() {
    let weapons = SHIPPED_CONTENT.weapons().map(|(_, it)| &it.key);
    for key in weapons.chain(SHIPPED_CONTENT.shields().map(|(_, it)| &it.key)) {
        assert!(get_asset_path(&format!("models/gear/{key}.glb")).exists(), "{key}");
    }
}

#[test]
fn every_ownable_is_obtainable_and_every_enemy_appears() {
    let mut hero = Hero::new(&SHIPPED_CONTENT);
    for (_, floor) in SHIPPED_CONTENT.floors() {
        let event_effects = floor
            .events
            .iter()
            .flat_map(|&it| &SHIPPED_CONTENT[it].choices)
            .flat_map(|it| &it.effects);
        let hero_effects = floor
            .fight_rewards
            .iter()
            .chain(&floor.loot)
            .chain(&floor.trainer_rewards)
            .chain(event_effects);
        for &hero_effect in hero_effects {
            hero.apply_effect(&SHIPPED_CONTENT, hero_effect);
        }
    }
    let mut unlocked_hero = hero.clone();
    unlocked_hero.unlock_all(&SHIPPED_CONTENT);
    assert_eq!(hero, unlocked_hero);
    let unobtainable = SHIPPED_CONTENT.items().filter(|(id, _)| !hero.items.contains_key(id));
    assert!(unobtainable.map(|(_, item)| &item.key).eq(DRINKS));
    for (id, enemy) in SHIPPED_CONTENT.enemies() {
        assert!(
            SHIPPED_CONTENT.encounters().any(|(_, it)| it.enemies.contains(&id)),
            "{}",
            enemy.key
        );
    }
}

#[test]
fn encounter_has_at_most_two_regulars_and_can_damage_plate() {
    let knight = DuelFixture::from_database(SHIPPED_CONTENT.clone()).with_ownable("plate").hero;
    for (id, encounter) in SHIPPED_CONTENT.encounters() {
        let state = Duel::from_encounter(&SHIPPED_CONTENT, &knight, id, 0).state;
        let can_damage = |enemy: &Fighter| {
            let powers = enemy
                .list_attacks(&SHIPPED_CONTENT)
                .into_iter()
                .map(|it| enemy.compute_attack_power(&SHIPPED_CONTENT, it));
            powers.into_iter().any(|it| {
                it.base.cast_signed()
                    + state.hero.get_damage_modifier(&SHIPPED_CONTENT, it.damage_type)
                    > 0
            })
        };
        assert!(state.enemies.iter().any(can_damage), "{}", encounter.key);
        assert!(
            state.enemies.iter().filter(|it| it.bars.is_some()).count() <= 2,
            "{}",
            encounter.key
        );
    }
}

#[test]
fn greatsword_wide_swing_is_strong_with_unsteady_and_momentum() {
    let fixture = DuelFixture::from_database(SHIPPED_CONTENT.clone()).with_wielded("greatsword");
    assert_eq!(fixture.start_duel(&["boar"]).list_attack_keys()[..2], ["short_blow", "wide_swing"]);
    let gain = |stance| {
        fixture
            .start_duel(&["boar"])
            .set_stance(FIRST, stance)
            .attack_first_enemy("wide_swing")
            .status_gain
            .map(|it| it.status)
    };
    assert_eq!(Stance::ALL.map(gain), [None, Some(Momentum), Some(Unsteady)]);
}

#[test]
fn plate_and_unarmoured_have_specified_traits() {
    let [unarmoured, knight] = [
        DuelFixture::from_database(SHIPPED_CONTENT.clone()),
        DuelFixture::from_database(SHIPPED_CONTENT.clone()).with_ownable("plate"),
    ]
    .map(|fixture| {
        let harness = fixture.start_duel(&["rat"]);
        (
            DamageType::ALL
                .map(|it| harness.fighter(HERO).get_damage_modifier(&SHIPPED_CONTENT, it)),
            harness.list_statuses(HERO),
        )
    });
    assert_eq!(unarmoured, ([0; 7], vec![(Momentum, 5)]));
    assert_eq!(knight, ([-5, -5, -5, 0, 5, 5, 0], vec![(Stiffness, 5)]));
}

#[test]
fn weapon_super_strike_and_elite_can_be_added_in_data() {
    let mut files = read_shipped_files();
    let weapon = r#"(key: "eel", size: Normal, harm: 30, damage: Electric, attacks: [
        (key: "slap", colour: Fast, penalty: Dazed, bonus: Aim, rounds: 2),
        (key: "coil", colour: Strong, penalty: Pain, bonus: Nimble, rounds: 2)])"#;
    let strike = r#"(key: "discharge", colour: Fast, times: 3, needs: Weapon(Electric),
        special: Inflict(Weakness, 7))"#;
    let elite = r#"(key: "mime", rank: Elite, bars: (health: 400, stamina: 400, morale: 400),
        harm: 2, damage: Psychic, supers: ["discharge"],
        attacks: [(key: "wall", colour: Strong, penalty: Pain, bonus: Aim, rounds: 1),
            (key: "rope", colour: Precise, penalty: Pain, bonus: Aim, rounds: 1)],
        behaviour: (stances: [Mirror], moves: [Use("wall")],
            habits: [(when: Below(Health, 50), stances: [Counter], moves: [Use("discharge")])]))"#;
    for (name, entry) in [("weapons", weapon), ("supers", strike), ("enemies", elite)] {
        edit_file(&mut files, name, "\n]", &format!("\n{entry}]"));
    }
    let fixture = DuelFixture::from_database(load_content(&files).expect("the content is valid"))
        .with_wielded("eel")
        .with_ownable("discharge");
    let mut harness = fixture.start_duel(&["mime"]);

    harness.apply_action(Action::Stance(Dodge)).pass_round();
    assert_eq!(
        harness.fighter(FIRST).stance_history,
        [Block, Dodge],
        "the enemy must mirror the hero's stance"
    );
    // Three times the eel's damage, doubled by the stance and by the unarmoured Momentum.
    assert_eq!(harness.attack_first_enemy("discharge").damage(), 360);
    assert_eq!(
        (harness.fighter(FIRST).stance, harness.fighter(FIRST).statuses.rounds(Weakness)),
        (Counter, 7)
    );
    assert_eq!(
        harness.pass_round().list_statuses(HERO)[0],
        (Weakness, 7),
        "the damaged enemy must use its super strike"
    );
}
