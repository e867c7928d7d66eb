//! Tests of hit chance: tiles, cover, defending and stray shots.

use super::*;

/// A novice's 70 accuracy, minus 5 for the bow, against 10 evasion.
const BASE_HIT_CHANCE: u32 = 55;

fn create_shooting_fixture() -> SkirmishFixture {
    SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_west_unit("novice", (0, 0))
        .with_east_unit("novice", (4, 0))
}

fn get_hit_chance(skirmish: &Skirmish, key: &str, target: Coords) -> HitChance {
    skirmish.forecast_ability(key, &[target]).targets[0]
        .hit_chance
        .clone()
        .expect("it is an attack")
}

fn get_bow_chance(fixture: &SkirmishFixture, target: Coords) -> u32 {
    get_hit_chance(&fixture.start(), "bow", target).chance
}

#[test]
fn high_ground_raises_accuracy_and_exposure_and_low_ground_lowers_them() {
    assert_eq!(get_bow_chance(&create_shooting_fixture(), (4, 0)), BASE_HIT_CHANCE);
    for (tile, under_shooter, under_target) in
        [(Tile::High, 75, 65), (Tile::Low, 35, 45), (Tile::Rough, 55, 55)]
    {
        assert_eq!(
            get_bow_chance(&create_shooting_fixture().with_tiles(tile, &[(0, 0)]), (4, 0)),
            under_shooter
        );
        assert_eq!(
            get_bow_chance(&create_shooting_fixture().with_tiles(tile, &[(4, 0)]), (4, 0)),
            under_target
        );
    }
}

#[test]
fn only_strongest_cover_on_line_applies() {
    let beside = create_shooting_fixture().with_tiles(Tile::FullCover, &[(3, 1), (5, 0), (-1, 0)]);
    assert_eq!(get_bow_chance(&beside, (4, 0)), BASE_HIT_CHANCE);
    let rocks = beside.with_tiles(Tile::PartialCover, &[(1, 0), (3, 0)]);
    assert_eq!(get_bow_chance(&rocks, (4, 0)), BASE_HIT_CHANCE - 20);
    assert_eq!(
        get_bow_chance(&rocks.with_tiles(Tile::FullCover, &[(2, 0)]), (4, 0)),
        BASE_HIT_CHANCE - 40
    );
}

#[test]
fn line_along_edge_uses_weaker_cover() {
    for diagonal in [(1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2), (2, -1)] {
        let flanks = Hex::DIRECTIONS.into_iter().filter(|it| it.distance(to_hex(diagonal)) == 1);
        let flanks: Vec<_> = flanks.map(|hex| (hex.q, hex.r)).collect();
        for [first, second] in [[flanks[0], flanks[1]], [flanks[1], flanks[0]]] {
            let wall = create_shooting_fixture()
                .with_east_unit("novice", diagonal)
                .with_tiles(Tile::FullCover, &[first]);
            assert_eq!(get_bow_chance(&wall, diagonal), BASE_HIT_CHANCE);
            assert_eq!(
                get_bow_chance(&wall.with_tiles(Tile::PartialCover, &[second]), diagonal),
                BASE_HIT_CHANCE - 20
            );
        }
    }
}

#[test]
fn only_sum_is_clamped_and_cover_never_blocks_shot() {
    let dug_in = create_shooting_fixture()
        .with_tiles(Tile::FullCover, &[(3, 0)])
        .with_tiles(Tile::Low, &[(0, 0), (4, 0)]);
    let terms = vec![
        (HitChanceTerm::Accuracy, 70),
        (HitChanceTerm::Ability, -5),
        (HitChanceTerm::AttackerTile(Tile::Low), -20),
        (HitChanceTerm::Evasion, -10),
        (HitChanceTerm::TargetTile(Tile::Low), -10),
        (HitChanceTerm::Cover(Tile::FullCover), -40),
        (HitChanceTerm::Limit, 20),
    ];
    assert_eq!(get_hit_chance(&dug_in.start(), "bow", (4, 0)), HitChance { chance: 5, terms });

    let master = SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_west_unit("master", (0, 0))
        .with_east_unit("novice", (4, 0));
    assert_eq!(get_bow_chance(&master.with_tiles(Tile::FullCover, &[(3, 0)]), (4, 0)), 100);
}

#[test]
fn defend_does_not_stack_and_expires_on_next_turn() {
    let mut skirmish = create_shooting_fixture().start();
    skirmish.use_ability("defend", &[(0, 0)]);
    skirmish.use_ability("defend", &[(0, 0)]);
    skirmish.end_turns(1);
    assert_eq!(get_hit_chance(&skirmish, "bow", (0, 0)).chance, BASE_HIT_CHANCE - 20);
    skirmish.end_turns(1);
    assert_eq!(skirmish.state()[A].effects, []);
}

#[test]
fn cover_is_traced_from_user_for_each_unit_in_area() {
    let fixture = SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_west_unit("master", (0, 0))
        .modify_last_unit(|unit| unit.stats.accuracy = 70);
    let fixture = fixture.with_east_unit("novice", (4, 0)).with_east_unit("novice", (3, 2));
    let fixture =
        fixture.with_tiles(Tile::FullCover, &[(1, 0)]).with_tiles(Tile::PartialCover, &[(4, 1)]);
    let fixture = fixture.with_east_unit("novice", (2, 3));
    let forecast = fixture.start().forecast_ability("bomb", &[(3, 1)]);
    let chances = forecast.targets.iter().flat_map(|it| &it.hit_chance).map(|odds| odds.chance);
    assert_eq!(chances.collect::<Vec<_>>(), [20, 20, 60]);

    let outcomes = (0..60).map(|seed| {
        let mut skirmish = fixture.start_with_seed(seed);
        skirmish.use_ability("bomb", &[(3, 1)]);
        [B, C].map(|unit| skirmish.state()[unit].health)
    });
    assert_eq!(outcomes.collect::<std::collections::BTreeSet<_>>().len(), 4);
}

#[test]
fn stray_shot_rolls_separately_against_any_neighbor() {
    let fixture = create_shooting_fixture()
        .with_west_unit("novice", (4, 1))
        .with_east_unit("novice", (5, 0))
        .with_tiles(Tile::High, &[(5, 0)]);
    let forecast = fixture.start().forecast_ability("volley", &[(4, 0)]);
    let [target, friend, _] = &forecast.targets[..] else { panic!("{forecast:?}") };
    assert_eq!((target.stray_chance, target.is_bystander), (10, false));
    assert!(friend.is_bystander && friend.friendly_fire);

    let mut rolls = BTreeMap::new();
    for seed in 0..2000 {
        for event in fixture.start_with_seed(seed).use_ability("volley", &[(4, 0)]) {
            if let Event::Hit { target, chance, .. } | Event::Missed { target, chance, .. } = event
            {
                *rolls.entry((target, chance)).or_insert(0) += 1;
            }
        }
    }
    assert_eq!(rolls.values().sum::<u32>(), 2000);
    for strayed in [(C, 60), (D, 70)] {
        assert!((75..=125).contains(&rolls[&strayed]), "{rolls:?}");
    }
}

#[test]
fn kill_chance_includes_two_shots_on_one_target() {
    let skirmish = create_shooting_fixture().with_east_unit("novice", (5, 0)).start();
    let forecast = skirmish.forecast_ability("volley", &[(4, 0), (5, 0)]);
    let both_hit = 100.0 * (0.95 * 0.6) * (0.05 * 0.6);
    assert!(forecast.targets.iter().all(|it| (it.kill_chance - both_hit).abs() < 1e-9));
}

#[test]
fn kill_rate_matches_forecast() {
    let fixture = create_shooting_fixture().with_health(10).with_tiles(Tile::High, &[(0, 0)]);
    assert_eq!(fixture.start().forecast_ability("bow", &[(4, 0)]).targets[0].kill_chance, 75.0);
    let kills = (0..1000).filter(|&seed| {
        fixture
            .start_with_seed(seed)
            .use_ability("bow", &[(4, 0)])
            .contains(&Event::Died { who: B })
    });
    assert!((710..=790).contains(&kills.count()));
}
