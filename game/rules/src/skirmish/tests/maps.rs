//! Tests of map generation, deployment and turn order.

use std::collections::BTreeSet;

use super::*;

fn create_setup(rings: u32, seed: u64, unit_count: usize) -> Setup {
    let classes: Vec<_> = FIXTURE_CONTENT.classes().map(|(id, _)| id).collect();
    let squad: Vec<_> = classes.into_iter().cycle().take(unit_count).collect();
    Setup { rings, seed, mirror: false, squads: [squad.clone(), squad] }
}

fn create_initial_state(database: &ContentDatabase, setup: &Setup) -> PublicState {
    Skirmish::new(database, setup).expect("the setup is valid").0.state().clone()
}

/// Uses its own flood fill, independent of the pathfinding under test.
fn assert_all_can_reach_flag(state: &PublicState) {
    let (mut seen, mut open) = (BTreeSet::from([Hex::FLAG]), vec![Hex::FLAG]);
    while let Some(hex) = open.pop() {
        let neighbors = hex.neighbors().into_iter();
        open.extend(neighbors.filter(|&next| state.map.is_passable(next) && seen.insert(next)));
    }
    assert!(state.units.iter().all(|unit| seen.remove(&unit.hex)), "{state:?}");
}

#[test]
fn maps_of_every_size_have_tile_percentages_and_paths_to_flag() {
    for rings in Setup::RING_COUNT_RANGE {
        let mut counts = [0_u32; 6];
        for seed in 0..u64::from(4000 / (rings * rings)) {
            let state = create_initial_state(
                &FIXTURE_CONTENT,
                &create_setup(rings, seed, 1 + seed as usize % 8),
            );
            assert_all_can_reach_flag(&state);
            for (hex, tile) in state.map.iter_tiles() {
                match hex.distance(Hex::FLAG) {
                    0 => assert_eq!(tile, Tile::Plain),
                    ring if ring <= rings => counts[tile as usize] += 1,
                    ring => assert!(ring == rings + 1 && !tile.is_passable()),
                }
            }
        }
        let total = f64::from(counts.iter().sum::<u32>());
        for (count, expected_percent) in
            counts.into_iter().zip([40.0, 10.0, 15.0, 15.0, 10.0, 10.0])
        {
            let percent = 100.0 * f64::from(count) / total;
            assert!((percent - expected_percent).abs() < 1.5, "{rings} rings: {counts:?}");
        }
    }
}

#[test]
fn squads_start_on_passable_tiles_nearest_opposite_edges() {
    for seed in 0..30 {
        let state = create_initial_state(&FIXTURE_CONTENT, &create_setup(6, seed, 4));
        for (side, start) in [(Side::West, to_hex((-6, 0))), (Side::East, to_hex((6, 0)))] {
            let max_distance = state.iter_squad(side).map(|unit| unit.hex.distance(start)).max();
            let mut nearer = start.iter_within(max_distance.expect("there is a squad") - 1);
            assert!(nearer.all(|hex| !state.is_free(hex)), "seed {seed}");
        }
    }
}

#[test]
fn path_is_cleared_through_all_wall_map() {
    let mut files = read_fixture_files();
    for expected_percent in ["40", "10", "15", "15"] {
        files = edit_file(files, "rules", &format!("share: {expected_percent}"), "share: 0");
    }
    let walls = load_content(&edit_file(files, "rules", "share: 10", "share: 90"))
        .expect("the setup is valid");
    for (rings, unit_count) in [(3, 8), (3, 1), (7, 5), (12, 8)] {
        assert_all_can_reach_flag(&create_initial_state(
            &walls,
            &create_setup(rings, 0, unit_count),
        ));
    }
}

#[test]
fn map_is_determined_by_seed() {
    let map = |seed| create_initial_state(&FIXTURE_CONTENT, &create_setup(6, seed, 4)).map;
    assert_eq!(map(1), map(1));
    assert_ne!(map(1), map(2));
}

#[test]
fn mirrored_map_is_symmetric() {
    for seed in 0..20 {
        let PublicState { map, units, .. } = create_initial_state(
            &FIXTURE_CONTENT,
            &Setup { mirror: true, ..create_setup(5, seed, 4) },
        );
        assert!(map.iter_tiles().all(|(hex, tile)| map.get_tile(-hex) == Some(tile)));
        assert!((0..4).all(|place| units[place].hex == -units[place + 4].hex));
    }
}

#[test]
fn out_of_range_setup_is_rejected() {
    let get_error = |setup| Skirmish::new(&FIXTURE_CONTENT, &setup).err();
    assert_eq!(get_error(create_setup(2, 0, 4)), Some(SetupError::Rings(2)));
    assert_eq!(get_error(create_setup(13, 0, 4)), Some(SetupError::Rings(13)));
    assert_eq!(get_error(create_setup(6, 0, 0)), Some(SetupError::Squad(Side::West, 0)));
    assert_eq!(get_error(create_setup(6, 0, 9)), Some(SetupError::Squad(Side::West, 9)));
    assert_eq!(get_error(Setup::standard(&SHIPPED_CONTENT, 0)), Some(SetupError::UnknownClass));
}

#[test]
fn initiative_is_within_class_range_and_ties_are_fair() {
    let (mut rolls, mut ties_won) = (BTreeSet::new(), [0; 2]);
    for seed in 0..400 {
        let state = create_initial_state(&FIXTURE_CONTENT, &create_setup(3, seed, 2));
        rolls.extend(state.units.iter().map(|unit| (unit.class.index(), unit.initiative)));
        for pair in state.turn_order.windows(2) {
            let (first, second) = (&state[pair[0]], &state[pair[1]]);
            assert!(first.initiative >= second.initiative);
            let is_tie = first.initiative == second.initiative && first.side != second.side;
            ties_won[first.side as usize] += u32::from(is_tie);
        }
    }
    let ranges = (4..=6).map(|roll| (0, roll)).chain((1..=5).map(|roll| (1, roll)));
    assert_eq!(rolls, ranges.collect());
    assert!(ties_won[0].abs_diff(ties_won[1]) < ties_won[0] / 3, "{ties_won:?}");
}

#[test]
fn turn_order_is_stable_across_rounds() {
    let (mut skirmish, _) =
        Skirmish::new(&FIXTURE_CONTENT, &create_setup(6, 1, 3)).expect("the setup is valid");
    for expected in skirmish.state().turn_order.repeat(3) {
        assert_eq!(skirmish.state().turn, expected);
        skirmish.end_turns(1);
    }
    assert_eq!(skirmish.state().round, 4);
}

#[test]
fn point_near_corner_maps_to_its_hex() {
    for hex in Hex::FLAG.iter_within(4) {
        let [x, y] = hex.center();
        for corner in [30.0_f32, 90.0, 150.0, 210.0, 270.0, 330.0].map(f32::to_radians) {
            assert_eq!(Hex::from_point([x + 0.95 * corner.cos(), y + 0.95 * corner.sin()]), hex);
        }
    }
}
