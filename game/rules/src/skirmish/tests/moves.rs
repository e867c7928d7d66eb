//! Tests of movement and undo.

use super::*;

fn create_movement_fixture() -> SkirmishFixture {
    SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_west_unit("master", (-3, 0))
        .with_east_unit("novice", (0, 5))
}

fn get_points(skirmish: &Skirmish) -> (u32, u32) {
    (skirmish.state()[A].action_points, skirmish.state()[A].move_points)
}

#[test]
fn action_point_buys_move_points_for_whole_turn() {
    let mut skirmish = create_movement_fixture().start();
    skirmish.move_to((-3, 1));
    assert_eq!(get_points(&skirmish), (1, 2));
    skirmish.use_ability("defend", &[(-3, 1)]);
    skirmish.move_to((-5, 1));
    assert_eq!(get_points(&skirmish), (0, 0));
    assert!(skirmish.current_view().has_no_actions_left());
    assert_eq!(skirmish.apply_action(Action::Move(to_hex((-3, 0)))), Err(ActionError::OutOfReach));
}

#[test]
fn long_move_costs_both_action_points_which_refill_next_turn() {
    let mut skirmish = create_movement_fixture().start();
    for route in skirmish.current_view().list_routes() {
        assert_eq!(route.action_points, if route.cost <= 3 { 1 } else { 2 });
    }
    skirmish.move_to((1, 0));
    assert_eq!(get_points(&skirmish), (0, 2));
    skirmish.end_turns(2);
    assert_eq!(get_points(&skirmish), (2, 0));
}

#[test]
fn rough_ground_costs_two() {
    let skirmish = create_movement_fixture().with_tiles(Tile::Rough, &[(-2, 0), (-1, 0)]).start();
    let cost = |to| skirmish.current_view().find_route(to_hex(to)).map(|route| route.cost);
    assert_eq!([cost((-2, 0)), cost((0, 0))], [Ok(2), Ok(4)]);
}

#[test]
fn path_avoids_walls_allies_and_enemies() {
    let fixture = create_movement_fixture()
        .with_west_unit("novice", (-2, 0))
        .with_east_unit("novice", (-3, 1));
    let skirmish = fixture.with_tiles(Tile::PartialCover, &[(-1, -1)]).start();
    let route = |to| skirmish.current_view().find_route(to_hex(to));
    let around = [(-3, 0), (-4, 1), (-4, 2), (-3, 2), (-2, 1)].map(to_hex);
    assert_eq!(route((-2, 1)).map(|route| route.path), Ok(around.into()));
    assert_eq!(route((-2, 0)), Err(ActionError::Occupied));
    assert_eq!(route((-1, -1)), Err(ActionError::Impassable));
    assert_eq!(route((i32::MAX, i32::MAX)), Err(ActionError::OffTheMap));
}

#[test]
fn dead_units_do_not_block_or_take_turns() {
    let fixture = SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_west_unit("master", (3, 0))
        .with_east_unit("novice", (4, 0))
        .with_health(5);
    let mut skirmish = fixture.with_east_unit("novice", (0, 5)).start();
    skirmish.use_ability("sword", &[(4, 0)]);
    skirmish.move_to((4, 0));
    skirmish.end_turns(1);
    assert_eq!(skirmish.state().turn, C);
}

#[test]
fn deterministic_actions_can_be_undone_in_order() {
    let mut skirmish = create_movement_fixture().start();
    let start = skirmish.compute_hash();
    skirmish.move_to((-2, 0));
    skirmish.use_ability("defend", &[(-2, 0)]);
    skirmish.apply_action(Action::Undo).expect("defending does not use the RNG");
    assert_eq!((skirmish.state()[A].hex, get_points(&skirmish)), (to_hex((-2, 0)), (1, 2)));
    skirmish.apply_action(Action::Undo).expect("moving does not use the RNG");
    assert_eq!(skirmish.compute_hash(), start);
    assert_eq!(skirmish.apply_action(Action::Undo), Err(ActionError::NothingToUndo));
}

#[test]
fn random_roll_or_turn_end_clears_undo_stack() {
    let mut skirmish = create_movement_fixture().with_east_unit("novice", (2, 0)).start();
    skirmish.move_to((-2, 0));
    skirmish.use_ability("bow", &[(2, 0)]);
    assert_eq!(skirmish.apply_action(Action::Undo), Err(ActionError::NothingToUndo));
    skirmish.move_to((-2, 1));
    skirmish.end_turns(1);
    assert_eq!(skirmish.apply_action(Action::Undo), Err(ActionError::NothingToUndo));
}

#[test]
fn view_after_move_lists_targets_from_destination() {
    let view = create_movement_fixture().start().view(Side::West);
    let bow = FIXTURE_CONTENT.find_ability("bow").expect("there is a bow");
    let targets_from =
        |to| view.with_move(to_hex(to)).expect("it is in reach").list_target_hexes(bow);
    assert_eq!(targets_from((-3, 1)), []);
    assert_eq!(targets_from((-1, 1)), [to_hex((0, 5))]);
    assert_eq!(targets_from((0, 2)), [], "no action point is left");
}

#[test]
fn waiting_side_has_no_legal_actions() {
    let view = create_movement_fixture().start().view(Side::East);
    assert_eq!(view.list_legal_actions(), []);
    assert_eq!(view.validate_action(Action::EndTurn), Err(ActionError::NotYourTurn));
}

#[test]
fn threat_range_covers_moves_and_shots_and_respects_slow_duration() {
    let mut skirmish = SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_west_unit("master", (-6, 0))
        .with_east_unit("novice", (-4, 0))
        .start();
    let extents = |skirmish: &Skirmish| {
        let Threat { reach, attack } = skirmish.current_view().compute_threat(B);
        [reach, attack].map(|hexes| hexes.iter().map(|it| it.distance(to_hex((-4, 0)))).max())
    };
    assert_eq!(extents(&skirmish), [Some(6), Some(8)]);
    skirmish.use_ability("chill", &[(-4, 0)]);
    assert_eq!(extents(&skirmish), [Some(2), Some(6)]);
    skirmish.end_turns(1);
    assert_eq!(extents(&skirmish), [Some(6), Some(8)]);
}
