//! Tests of party management between battles.

use super::fixture::*;
use super::*;

fn create_first_party() -> Party {
    Party::for_encounter(
        &SHIPPED_CONTENT,
        SHIPPED_CONTENT.encounters().next().expect("there is one").0,
    )
}

fn find_member(key: &str) -> MemberId {
    SHIPPED_CONTENT.find_member(key).expect("the member exists")
}

#[test]
fn line_up_has_at_most_four_members_including_hero() {
    let mut party = create_first_party();
    assert_eq!(party.toggle_member(find_member("wizard")), Err(PartyError::Full));
    assert_eq!(party.toggle_member(find_member("hero")), Err(PartyError::HeroMustGo));
    for key in ["warrior", "archer", "priest", "wizard"] {
        assert_eq!(party.toggle_member(find_member(key)), Ok(()));
    }
    assert_eq!(party.line_up(), ["hero", "wizard"].map(find_member));
    assert_eq!(party.move_member(find_member("hero"), 2), Err(PartyError::NoSuchPlace));
    assert_eq!(party.move_member(find_member("archer"), 0), Err(PartyError::NotGoing));
}

#[test]
fn prepare_for_upgrades_party_and_never_downgrades() {
    let encounters = Vec::from_iter(SHIPPED_CONTENT.encounters().map(|(id, _)| id));
    let (first, last) = (encounters[0], encounters[encounters.len() - 1]);
    let (mut party, expected) =
        (create_first_party(), Party::for_encounter(&SHIPPED_CONTENT, last));
    let (hero, old_weapon) = (find_member("hero"), party[find_member("hero")].weapon);
    party.money = 7;
    party.prepare_for(&SHIPPED_CONTENT, last);
    assert_eq!((party.members(), party.crystals()), (expected.members(), expected.crystals()));
    assert!(party.items().eq(expected.items()));
    assert_eq!((party.money, party.line_up()), (7, create_first_party().line_up()));

    assert_eq!(party.equip(&SHIPPED_CONTENT, hero, old_weapon), Ok(()));
    let prepared = party.clone();
    party.prepare_for(&SHIPPED_CONTENT, first);
    party.prepare_for(&SHIPPED_CONTENT, last);
    assert_eq!(party, prepared);
}

#[test]
fn battle_uses_selected_order_and_crystal() {
    let mut fixture = BattleFixture::with_enemies(&["dummy"]);
    let blue = fixture.database.find_crystal("blue").expect("the fixture defines the key");
    assert_eq!(fixture.party.move_member(fixture.database.hero(), 1), Ok(()));
    assert_eq!(fixture.party.select_crystal(blue), Ok(()));
    fixture.restart();
    let state = fixture.view().state;
    assert!(state.iter_turn_order().map(|id| state[id].crystal).eq([None, Some(blue), None]));
    assert_eq!(
        fixture.party.list_learned_skills(&fixture.database, fixture.database.hero()).len(),
        1
    );
}

#[test]
fn member_equips_only_owned_compatible_gear() {
    let gear = |key| SHIPPED_CONTENT.find_gear(key).expect("it is gear");
    let (hero, mut party) = (SHIPPED_CONTENT.hero(), create_first_party());
    assert_eq!(party.equip(&SHIPPED_CONTENT, hero, gear("barrel")), Err(PartyError::NotOwned));
    assert_eq!(party.equip(&SHIPPED_CONTENT, hero, gear("crozier")), Err(PartyError::Unsuited));
    let (last_crystal, _) = SHIPPED_CONTENT.crystals().last().expect("there is one");
    assert_eq!(party.select_crystal(last_crystal), Err(PartyError::NotOwned));
    assert_eq!(party, create_first_party());

    let (last, _) = SHIPPED_CONTENT.encounters().last().expect("there is one");
    let mut party = Party::for_encounter(&SHIPPED_CONTENT, last);
    let equipped_stats = party.compute_stats(&SHIPPED_CONTENT, hero);
    for key in ["stool_leg", "stained_shirt"] {
        assert_eq!(party.equip(&SHIPPED_CONTENT, hero, gear(key)), Ok(()));
    }
    let basic_stats = party.compute_stats(&SHIPPED_CONTENT, hero);
    assert!(basic_stats.power < equipped_stats.power && basic_stats.armour < equipped_stats.armour);
    assert!(basic_stats.agility > equipped_stats.agility);
}

#[test]
fn victory_grants_rewards_and_updates_bestiary() {
    let mut fixture = BattleFixture::with_enemies(&["straw"; 3]);
    for index in 0..3 {
        fixture.fighter_mut(FighterId { index, ..ENEMY }).health.current = 1;
    }
    fixture.apply_action(fixture.item_action("beer", None));
    fixture.advance_to_turn_of(HERO);
    fixture.cast_skill("blaze", None);
    let rewards = fixture.party.collect_rewards(&fixture.battle);
    assert_eq!((rewards.money, rewards.experience, rewards.team_attack_bonus), (30, 60, false));
    assert!(rewards.level_ups.iter().map(|&(_, level)| level).eq([2, 2]));
    assert_eq!((fixture.party.money, fixture.party[fixture.database.hero()].experience), (30, 20));
    assert!(fixture.party.items().map(|(_, count)| count).eq([1 + 3, 2 - 1]));

    fixture.restart();
    assert_eq!(
        (fixture[HERO].health, fixture[HERO].stats.strength),
        (Bar { current: 105, max: 105 }, 17)
    );
    assert_eq!(fixture.view().suggest_action(), Some(fixture.skill_action("blaze", None)));
}

#[test]
fn escape_rewards_kills_and_defeat_rewards_nothing() {
    let mut fixture = BattleFixture::with_enemies(&["dummy", "dummy"]);
    fixture.fighter_mut(OTHER_ENEMY).health.current = 0;
    let mut defeat_fixture = fixture.clone();
    fixture.fighter_mut(HERO).stats.agility = 200;
    fixture.apply_action(Action::Escape);
    assert_eq!(fixture.party.collect_rewards(&fixture.battle).money, 10);

    defeat_fixture.fighter_mut(HERO).health.current = 1;
    defeat_fixture.advance_to_turn_of(ENEMY);
    defeat_fixture.apply_action(Action::Attack(HERO));
    assert_eq!(defeat_fixture.party.collect_rewards(&defeat_fixture.battle), Rewards::default());
}
