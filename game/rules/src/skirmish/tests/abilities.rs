//! Tests of targeting, areas and effects.

use super::*;

fn create_master_fixture() -> SkirmishFixture {
    SkirmishFixture::new(&FIXTURE_CONTENT).with_west_unit("master", (0, 0))
}

#[test]
fn targeting_rules_are_enforced() {
    let fixture = create_master_fixture()
        .with_east_unit("novice", (1, 0))
        .with_east_unit("novice", (2, 0))
        .with_west_unit("novice", (0, 1));
    let skirmish = fixture.with_east_unit("novice", (6, 0)).start();
    for (key, target, error) in [
        ("sword", (1, 0), None),
        ("sword", (2, 0), Some(ActionError::OutOfRange)),
        ("sword", (0, 1), Some(ActionError::NeedsEnemy)),
        ("sword", (-1, 0), Some(ActionError::NeedsEnemy)),
        ("bow", (1, 0), Some(ActionError::TooClose)),
        ("bow", (2, 0), None),
        ("bow", (6, 0), Some(ActionError::OutOfRange)),
        ("bomb", (i32::MIN, 0), Some(ActionError::OffTheMap)),
        ("spear", (1, 1), Some(ActionError::NotInLine)),
        ("mend", (0, 0), None),
        ("mend", (1, 0), Some(ActionError::NeedsAlly)),
        ("drill", (0, 0), Some(ActionError::NeedsAlly)),
        ("drill", (0, 1), None),
        ("move", (-1, 0), Some(ActionError::UnknownAbility)),
    ] {
        assert_eq!(skirmish.get_action_error(key, &[target]), error, "{key} at {target:?}");
    }
}

#[test]
fn ability_costs_action_points_and_charges_do_not_refill() {
    let mut skirmish = create_master_fixture().with_east_unit("master", (4, 0)).start();
    skirmish.use_ability("bomb", &[(4, 0)]);
    assert_eq!(skirmish.get_action_error("volley", &[(4, 0)]), Some(ActionError::NoActionPoints));
    skirmish.end_turns(2);
    assert_eq!(skirmish.get_action_error("bomb", &[(4, 0)]), Some(ActionError::NoCharges));
}

#[test]
fn volley_accepts_limited_distinct_targets() {
    let fixture = create_master_fixture()
        .with_east_unit("novice", (3, 0))
        .with_east_unit("novice", (0, 3))
        .with_east_unit("novice", (-3, 0));
    let mut skirmish = fixture.start();
    assert_eq!(skirmish.get_action_error("volley", &[(3, 0)]), None);
    assert_eq!(
        skirmish.get_action_error("volley", &[(3, 0), (3, 0)]),
        Some(ActionError::PickedTwice)
    );
    assert_eq!(
        skirmish.get_action_error("volley", &[(3, 0), (0, 3), (-3, 0)]),
        Some(ActionError::TooManyPicks)
    );
    skirmish.use_ability("volley", &[(3, 0), (-3, 0)]);
    assert_eq!(skirmish.list_health(), [30, 10, 20, 10]);
}

#[test]
fn bomb_damages_every_unit_in_circle_including_user() {
    let fixture = create_master_fixture()
        .with_east_unit("novice", (4, 0))
        .with_west_unit("novice", (2, 1))
        .with_east_unit("novice", (5, 0));
    let mut skirmish = fixture.start();
    let forecast = skirmish.forecast_ability("bomb", &[(2, 0)]);
    let friendly_fire_flags: Vec<_> =
        forecast.targets.iter().map(|it| (it.target, it.friendly_fire)).collect();
    assert_eq!(
        (friendly_fire_flags, forecast.covered.len()),
        (vec![(A, true), (B, false), (C, true)], 19)
    );
    skirmish.use_ability("bomb", &[(2, 0)]);
    assert_eq!(skirmish.list_health(), [20, 10, 10, 20]);
}

#[test]
fn ray_starts_next_to_user_and_passes_through_units_and_walls() {
    let fixture = create_master_fixture()
        .with_east_unit("novice", (1, 0))
        .with_west_unit("novice", (2, 0))
        .with_east_unit("novice", (4, 0));
    let mut skirmish =
        fixture.with_east_unit("novice", (5, 0)).with_tiles(Tile::FullCover, &[(3, 0)]).start();
    skirmish.use_ability("spear", &[(2, 0)]);
    assert_eq!(skirmish.list_health(), [30, 10, 20, 10, 20]);
}

#[test]
fn sweep_between_two_neighbors_hits_both() {
    let fixture = create_master_fixture()
        .with_east_unit("novice", (1, 0))
        .with_east_unit("novice", (0, 1))
        .with_east_unit("novice", (1, 1));
    let mut skirmish = fixture.start();
    skirmish.use_ability("sweep", &[(1, 1)]);
    assert_eq!(skirmish.list_health(), [30, 10, 10, 20]);
    skirmish.use_ability("sweep", &[(1, 0)]);
    assert_eq!(skirmish.list_health(), [30, 0, 10, 20]);
}

#[test]
fn chill_slows_cone_including_edge_for_one_turn() {
    let fixture = create_master_fixture()
        .with_east_unit("novice", (1, 1))
        .with_east_unit("novice", (3, 0))
        .with_east_unit("novice", (1, 2));
    let mut skirmish = fixture.start();
    let movements = |it: &Skirmish| [B, C, D].map(|unit| it.state()[unit].current_stats().movement);
    skirmish.use_ability("chill", &[(2, 0)]);
    skirmish.end_turns(3);
    assert_eq!(movements(&skirmish), [1, 1, 3]);
    assert_eq!(skirmish.state().compute_rounds_left(&skirmish.state()[B].effects[0]), 1);
    skirmish.end_turns(1);
    assert_eq!(movements(&skirmish), [3, 3, 3]);
}

#[test]
fn effect_expires_on_time_after_source_dies() {
    let fixture = create_master_fixture()
        .with_health(10)
        .with_east_unit("master", (2, 0))
        .with_west_unit("novice", (-5, 0));
    let mut skirmish = fixture.start();
    skirmish.use_ability("chill", &[(2, 0)]);
    skirmish.end_turns(1);
    skirmish.use_ability("bow", &[(0, 0)]);
    skirmish.end_turns(2);
    assert_eq!((skirmish.state().turn, skirmish.state()[B].effects.len()), (B, 0));
}

#[test]
fn charge_rushes_to_target_and_pushes_until_blocked() {
    let fixture = create_master_fixture().with_east_unit("master", (3, 0));
    for (fixture, push_destination) in [
        (fixture.clone(), Some((5, 0))),
        (fixture.clone().with_tiles(Tile::PartialCover, &[(5, 0)]), Some((4, 0))),
        (fixture.with_east_unit("novice", (4, 0)), None),
    ] {
        let mut skirmish = fixture.start();
        assert_eq!(
            skirmish.forecast_ability("charge", &[(3, 0)]).targets[0].pushed_to,
            push_destination.map(to_hex)
        );
        skirmish.use_ability("charge", &[(3, 0)]);
        assert_eq!(
            [A, B].map(|id| skirmish.state()[id].hex),
            [(2, 0), push_destination.unwrap_or((3, 0))].map(to_hex)
        );
    }
}

#[test]
fn charge_needs_clear_line_and_does_not_push_on_miss() {
    let fixture = create_master_fixture()
        .modify_last_unit(|unit| unit.stats.accuracy = 0)
        .with_east_unit("master", (3, 0));
    let blocked = fixture.clone().with_west_unit("novice", (1, 0)).start();
    assert_eq!(blocked.get_action_error("charge", &[(3, 0)]), Some(ActionError::WayBlocked));
    let events = fixture.start().use_ability("charge", &[(3, 0)]);
    assert_eq!(events.iter().map(Event::name).collect::<Vec<_>>(), ["used", "rushed", "missed"]);
}

#[test]
fn dash_ends_on_target_tile() {
    let mut skirmish = create_master_fixture().with_east_unit("novice", (0, 3)).start();
    assert_eq!(skirmish.get_action_error("dash", &[(0, 3)]), Some(ActionError::WayBlocked));
    skirmish.use_ability("dash", &[(5, 0)]);
    assert_eq!(skirmish.state()[A].hex, to_hex((5, 0)));
}

#[test]
fn healing_cannot_miss_and_is_clamped() {
    let mut skirmish = create_master_fixture()
        .with_east_unit("novice", (5, 0))
        .with_west_unit("novice", (1, 0))
        .with_health(16)
        .start();
    let forecast = &skirmish.forecast_ability("mend", &[(1, 0)]).targets[0];
    assert_eq!((forecast.healing, &forecast.hit_chance), (4, &None));
    skirmish.use_ability("mend", &[(1, 0)]);
    assert_eq!(skirmish.state()[C].health, 20);
}

#[test]
fn permanent_change_persists_and_timed_change_expires() {
    let mut skirmish = create_master_fixture()
        .with_west_unit("novice", (2, 0))
        .with_east_unit("novice", (5, 0))
        .start();
    let get_drilled_stats =
        |it: &Skirmish| (it.state()[B].stats.accuracy, it.state()[B].action_points);
    skirmish.use_ability("drill", &[(2, 0)]);
    skirmish.end_turns(1);
    assert_eq!(get_drilled_stats(&skirmish), (75, 3));
    skirmish.end_turns(3);
    assert_eq!(get_drilled_stats(&skirmish), (75, 2));
}

#[test]
fn poison_damages_at_turn_start_and_lethal_tick_skips_turn() {
    let mut skirmish = create_master_fixture()
        .with_east_unit("novice", (1, 0))
        .with_east_unit("novice", (5, 0))
        .start();
    skirmish.use_ability("poison", &[(1, 0)]);
    skirmish.end_turns(1);
    assert_eq!(skirmish.state()[B].health, 10);
    assert!(skirmish.end_turns(3).contains(&Event::Died { who: B }));
    assert_eq!(skirmish.state().turn, C);
}
