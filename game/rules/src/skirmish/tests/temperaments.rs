//! For each class, in a position where all its plans apply: how often it selects each plan, and how
//! it executes it.

use super::*;

const TRIAL_COUNT: u64 = 100;

/// A plan, and a predicate that checks its execution.
type ExpectedPlan<'a> = (Plan, &'a dyn Fn(&TurnRecord) -> bool);

/// Asserts that each plan is selected more often than the next.
fn assert_plans(fixture: &SkirmishFixture, plans: &[ExpectedPlan]) {
    let turns = fixture.play_turns(TRIAL_COUNT);
    let mut counts = Vec::new();
    for (plan, is_executed) in plans {
        let plan_turns = turns.iter().filter(|turn| turn.plan == *plan);
        counts.push(plan_turns.inspect(|it| assert!(is_executed(it), "{}", it.describe())).count());
    }
    assert!(counts.is_sorted_by(|a, b| a > b) && !counts.contains(&0), "{counts:?}");
}

/// The warrior stands between an enemy archer, warrior and priest, with an allied archer behind.
fn create_warrior_fixture() -> SkirmishFixture {
    let enemies = SkirmishFixture::without_flag()
        .with_west_unit("warrior", (-2, 5))
        .with_east_unit("archer", (1, 5));
    enemies
        .with_east_unit("warrior", (-7, 4))
        .with_east_unit("priest", (-2, 2))
        .with_west_unit("archer", (-3, 4))
}

#[test]
fn warrior_prefers_pin_then_shield_then_hunt_healer() {
    let is_between = |end: Hex| end.distance(to_hex((-5, 4))) <= 1;
    assert_plans(
        &create_warrior_fixture(),
        &[
            (Plan::Pin, &|turn| {
                turn.has_targeted(B) && (turn.distance_to(B) == 1 || turn.has_used("charge"))
            }),
            (Plan::Shield, &|turn| is_between(turn.end_hex)),
            (Plan::HuntHealer, &|turn| turn.has_targeted(D)),
        ],
    );
}

#[test]
fn warrior_rarely_guards_attacked_priest() {
    let fixture = SkirmishFixture::without_flag()
        .with_west_unit("warrior", (-2, 5))
        .with_east_unit("archer", (1, 5))
        .with_east_unit("warrior", (-5, 5));
    let fixture = fixture.with_west_unit("priest", (-6, 5));
    assert_plans(
        &fixture,
        &[(Plan::Pin, &|it| it.has_targeted(B)), (Plan::GuardHealer, &|it| it.has_targeted(C))],
    );
}

#[test]
fn attacked_warrior_prefers_stand_ground_to_seek_healer() {
    let fixture = SkirmishFixture::without_flag()
        .with_west_unit("warrior", (0, 5))
        .with_health(8)
        .with_east_unit("warrior", (1, 5));
    assert_plans(
        &fixture.with_west_unit("priest", (-5, 5)),
        &[
            (Plan::StandGround, &|turn| turn.end_hex == to_hex((0, 5)) && turn.has_targeted(B)),
            (Plan::SeekHealer, &|turn| turn.distance_to(C) == 1),
        ],
    );
}

/// The position has a wounded enemy, an enemy attacking an ally, a high tile and a low tile.
fn create_shooter_fixture(class: &str) -> SkirmishFixture {
    let fixture = SkirmishFixture::without_flag()
        .with_west_unit(class, (-5, 7))
        .with_east_unit("priest", (1, 4))
        .with_health(9);
    let fixture = fixture.with_east_unit("priest", (-4, 1)).with_west_unit("warrior", (-4, 0));
    fixture.with_tiles(Tile::High, &[(-2, 6)]).with_tiles(Tile::Low, &[(-3, 4)])
}

#[test]
fn archer_prefers_snipe_then_drive_off_then_dig_in() {
    assert_plans(
        &create_shooter_fixture("archer"),
        &[
            (Plan::Snipe, &|turn| turn.uses[0].from == to_hex((-2, 6)) && turn.has_targeted(B)),
            (Plan::DriveOff, &|turn| turn.has_targeted(C)),
            (Plan::DigIn, &|turn| turn.end_hex == to_hex((-3, 4)) && turn.has_targeted(B)),
        ],
    );
}

#[test]
fn attacked_archer_prefers_reposition_to_melee() {
    assert_plans(
        &SkirmishFixture::without_flag()
            .with_west_unit("archer", (0, 5))
            .with_east_unit("warrior", (1, 5)),
        &[
            (Plan::Reposition, &|turn| turn.distance_to(B) > 2),
            (Plan::StandGround, &|turn| turn.distance_to(B) == 1 && turn.has_targeted(B)),
        ],
    );
}

#[test]
fn wizard_has_archer_plans_but_prefers_low_ground() {
    let hits = |unit| move |turn: &TurnRecord| turn.has_targeted(unit);
    assert_plans(
        &create_shooter_fixture("wizard"),
        &[
            (Plan::Snipe, &hits(B)),
            (Plan::DriveOff, &hits(C)),
            (Plan::DigIn, &|it| it.end_hex == to_hex((-3, 4))),
        ],
    );
    let [wizard, archer] = ["wizard", "archer"].map(|class| {
        let turns = create_shooter_fixture(class).play_turns(TRIAL_COUNT);
        turns.iter().filter(|turn| turn.end_hex == to_hex((-3, 4))).count()
    });
    assert!(wizard > archer, "{wizard} against {archer}");
}

#[test]
fn priest_prefers_hold_middle_then_break_formation_then_lure() {
    let fixture = SkirmishFixture::without_flag()
        .with_west_unit("priest", (-4, 6))
        .modify_last_unit(|unit| unit.charges[0].1 = 0);
    let fixture =
        fixture.with_west_unit("warrior", (-1, 3)).with_west_unit("archer", (-7, 3)).with_health(5);
    assert_plans(
        &fixture.with_east_unit("warrior", (2, 5)),
        &[
            (Plan::HoldMiddle, &|turn| turn.distance_to(B) <= 3 && turn.distance_to(C) <= 3),
            (Plan::BreakFormation, &|turn| turn.distance_to(C) == 1),
            (Plan::Lure, &|turn| turn.distance_to(D) <= 3 && turn.distance_to(B) > 3),
        ],
    );
}

#[test]
fn priest_with_charges_heals_and_never_lures() {
    let fixture = SkirmishFixture::without_flag()
        .with_west_unit("priest", (-4, 4))
        .with_west_unit("warrior", (-1, 3))
        .with_health(10);
    for turn in
        fixture.with_west_unit("archer", (-6, 3)).with_east_unit("warrior", (2, 5)).play_turns(30)
    {
        assert!(turn.plan != Plan::Lure && turn.final_state[B].health > 10, "{}", turn.describe());
    }
}

#[test]
fn attacked_priest_prefers_regroup() {
    assert_plans(
        &SkirmishFixture::without_flag()
            .with_west_unit("priest", (0, 5))
            .with_east_unit("warrior", (1, 5))
            .with_west_unit("warrior", (-4, 5)),
        &[
            (Plan::Regroup, &|turn| turn.distance_to(C) == 1),
            (Plan::StandGround, &|turn| turn.has_targeted(B)),
        ],
    );
}
