//! Tests of AI behavior that holds for every plan, and of differences between AI levels.

use super::*;

fn assert_always(fixture: &SkirmishFixture, predicate: impl Fn(&TurnRecord) -> bool) {
    for turn in fixture.play_turns(20) {
        assert!(predicate(&turn), "{}", turn.describe());
    }
}

#[test]
fn every_class_prefers_attacking_from_high_ground() {
    for (class, start, hills) in [
        ("warrior", (-3, 5), [(0, 4), (-1, 6)]),
        ("archer", (-6, 5), [(-4, 4), (-5, 6)]),
        ("wizard", (-5, 5), [(-3, 4), (-4, 6)]),
    ] {
        for hill in hills {
            let fixture = SkirmishFixture::without_flag()
                .with_west_unit(class, start)
                .with_east_unit("archer", (0, 5))
                .with_health(9);
            let fixture = fixture.with_tiles(Tile::High, &[hill]);
            assert_always(&fixture, |turn| turn.uses[0].from == to_hex(hill));
        }
    }
}

#[test]
fn unit_moves_to_cover_or_low_ground_after_shooting() {
    let fixture = SkirmishFixture::without_flag()
        .with_west_unit("archer", (-6, 5))
        .with_east_unit("archer", (0, 5));
    let walled = fixture.clone().with_tiles(Tile::FullCover, &[(-4, 4)]);
    assert_always(&walled, |turn| {
        let cover =
            |from| turn.final_state.map.find_cover(SHIPPED_CONTENT.rules(), from, to_hex((0, 5)));
        cover(turn.uses[0].from).is_none() && cover(turn.end_hex).is_some()
    });
    assert_always(&fixture.with_tiles(Tile::Low, &[(-5, 4)]), |turn| {
        turn.has_targeted(B) && turn.end_hex == to_hex((-5, 4))
    });
}

#[test]
fn wounded_unit_retreats_or_seeks_priest() {
    for class in ["warrior", "archer", "wizard"] {
        let fixture = SkirmishFixture::without_flag()
            .with_west_unit(class, (-1, 5))
            .with_health(5)
            .with_east_unit("warrior", (2, 5));
        assert_always(&fixture.clone().with_west_unit("archer", (-7, 0)), |turn| {
            turn.distance_to(B) > 4
        });
        let turns = fixture.with_west_unit("priest", (-5, 5)).play_turns(20);
        assert!(turns.iter().filter(|turn| turn.distance_to(C) == 1).count() > 10, "{class}");
    }
}

#[test]
fn unit_without_nearby_enemy_moves_to_flag_and_stays() {
    let fixture = SkirmishFixture::new(&SHIPPED_CONTENT)
        .with_west_unit("priest", (-5, 0))
        .with_east_unit("priest", (7, 0));
    assert_always(&fixture, |turn| turn.end_hex.is_at_flag());
    let fixture = SkirmishFixture::new(&SHIPPED_CONTENT)
        .with_west_unit("priest", (-1, 0))
        .with_east_unit("priest", (7, 0));
    assert_always(&fixture, |turn| turn.end_hex == to_hex((-1, 0)));
}

#[test]
fn wounded_unit_contests_flag_before_enemy_last_point() {
    for class in ["warrior", "archer", "wizard", "priest"] {
        let fixture = SkirmishFixture::new(&SHIPPED_CONTENT)
            .with_west_unit(class, (-6, 0))
            .with_health(5)
            .with_east_unit("warrior", (1, 0));
        let fixture = fixture.with_west_unit("archer", (-7, 7)).with_flag_points([0, 2]);
        assert_always(&fixture, |turn| turn.plan == Plan::ContestFlag && turn.end_hex.is_at_flag());
    }
}

#[test]
fn unit_in_chokepoint_unblocks_squad() {
    let fixture = SkirmishFixture::new(&SHIPPED_CONTENT)
        .with_west_unit("priest", (-6, 0))
        .with_west_unit("warrior", (-7, 0))
        .with_east_unit("archer", (7, 0));
    let fixture = fixture.with_tiles(Tile::FullCover, &[(-6, -1), (-7, 1)]);
    assert_always(&fixture, |turn| turn.plan == Plan::Advance && turn.end_hex != to_hex((-6, 0)));
}

#[test]
fn wizard_saves_fireball_for_multiple_targets() {
    let fixture = SkirmishFixture::without_flag()
        .with_west_unit("wizard", (-3, 5))
        .with_east_unit("priest", (1, 5));
    assert_always(&fixture, |turn| turn.has_targeted(B) && !turn.has_used("fireball"));
    assert_always(&fixture.with_east_unit("priest", (2, 4)), |turn| turn.has_used("fireball"));
}

#[test]
fn wizard_accepts_only_profitable_nonlethal_friendly_fire() {
    let create_surrounded_ally = |health, enemies: &[Coords]| {
        let fixture = SkirmishFixture::without_flag()
            .with_west_unit("wizard", (-3, 5))
            .with_west_unit("warrior", (1, 5));
        enemies
            .iter()
            .fold(fixture.with_health(health), |fixture, &at| fixture.with_east_unit("priest", at))
    };
    let crowd = [(2, 5), (1, 4), (0, 6), (2, 4), (1, 6)];
    assert_always(&create_surrounded_ally(30, &crowd[..1]), |turn| !turn.has_targeted(B));
    assert!(
        create_surrounded_ally(30, &crowd)
            .play_turns(20)
            .iter()
            .any(|it| it.has_used("fireball") && it.has_targeted(B))
    );
    assert_always(&create_surrounded_ally(5, &crowd), |turn| !turn.has_targeted(B));
}

#[test]
fn wizard_ends_turn_outside_warrior_reach() {
    let fixture = SkirmishFixture::without_flag()
        .with_west_unit("wizard", (-3, 5))
        .with_east_unit("warrior", (2, 5));
    assert_always(&fixture, |turn| turn.distance_to(B) > 5);
}

#[test]
fn hard_ai_skips_easy_kill_to_protect_ally() {
    let fixture = SkirmishFixture::without_flag()
        .with_west_unit("archer", (-3, 6))
        .modify_last_unit(|unit| unit.charges[0].1 = 0);
    let fixture = fixture.with_east_unit("priest", (0, 7)).with_health(5);
    let fixture = fixture
        .with_east_unit("warrior", (-6, 4))
        .with_health(10)
        .with_west_unit("wizard", (-7, 5))
        .with_health(9);
    let rescues = |ai_level| {
        let turns = (0..10).map(|seed| fixture.play_turn(ai_level, seed));
        turns.filter(|turn| turn.uses[0].targets == [C]).count()
    };
    assert!(rescues(AiLevel::Normal) <= 5);
    assert_eq!(rescues(AiLevel::Hard), 10);
}

#[test]
fn decision_lists_largest_reasons_first() {
    let fixture = SkirmishFixture::without_flag()
        .with_west_unit("archer", (-3, 5))
        .with_east_unit("wizard", (1, 5))
        .with_health(3);
    let turn = fixture.play_turn(AiLevel::Normal, 0);
    assert_eq!(turn.reasons[0].0, Reason::Kill);
    assert!(turn.reasons.is_sorted_by(|(_, a), (_, b)| a.abs() >= b.abs()));
}
