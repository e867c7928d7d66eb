//! Props from mods, when the arena has too few markers for them.

use black_eye_content::{Assets, Mod, write_file};

use super::*;

/// Starts a brawl with `prop_count` added props, all of which ask for a marker of `replaced_id`.
fn start_with_props(prop_count: usize, replaced_id: &str, patron_count: usize) -> BrawlFixture {
    let mass = get_prop_kind(replaced_id).config.mass;
    let entries = String::from_iter((0..prop_count).map(|index| {
        format!(
            r#""added_{index:03}": (model: "props/{replaced_id}", mass: {mass}, material: Clay, throw_speed: 9,
                mark: Bar, breaks: (jolt: 3.2, blows: 1), instead_of: ["{replaced_id}"]),"#
        )
    }));
    let directory = tempfile::tempdir().expect("a temporary directory is created");
    write_file(&directory.path().join("brawl/props.ron"), format!("{{{entries}}}").as_bytes())
        .expect("the mod is written");
    let mods = [Mod::open(directory.path()).expect("the mod opens")];
    let content =
        SimContent::load(&Assets::from_repository().with_mods(mods)).expect("the content loads");
    let setup = Setup { goal: Goal::Sandbox, patron_count, ..Setup::default() };
    BrawlFixture {
        brawl: Brawl::new(Arc::new(content), &setup, 1),
        event_counts: EventCounter::default(),
    }
}

/// Returns the id and center of each added prop in the arena.
fn list_added_props(fixture: &BrawlFixture) -> Vec<(PropId, Vec3)> {
    let props = fixture.brawl.props.as_slice().iter();
    let added = props.filter(|prop| prop.is_whole() && prop.item.kind.id.starts_with("added_"));
    added.map(|prop| (prop.id, prop.center())).collect()
}

#[test]
fn props_without_marker_rest_within_reach() {
    for (prop_count, replaced_id) in [(60, "plate"), (30, "stool")] {
        let mut fixture = start_with_props(prop_count, replaced_id, 0);
        let initial = list_added_props(&fixture);
        fixture.advance_seconds(3.0);
        let settled = list_added_props(&fixture);
        assert_eq!((initial.len(), settled.len()), (prop_count, prop_count), "{replaced_id}");
        for (&(_, start), &(id, end)) in initial.iter().zip(&settled) {
            assert!(start.distance(end) < 0.05, "{replaced_id} {id:?} moved from {start} to {end}");
            assert!(
                fixture.brawl.is_reachable(end),
                "{replaced_id} {id:?} at {end} is out of reach"
            );
        }
    }
}

#[test]
fn props_without_marker_do_not_overlap_full_crowd() {
    let mut fixture = start_with_props(20, "plate", Setup::MAX_PATRONS);
    fixture.advance_seconds(0.5);
    assert_eq!(
        (list_added_props(&fixture).len(), fixture.brawl.find_invariant_violation()),
        (20, None)
    );
}

#[test]
fn props_beyond_floor_capacity_appear_by_restocking() {
    let mut fixture = start_with_props(60, "table", 0);
    let initial = list_added_props(&fixture);
    assert!(initial.len() < 60, "the floor holds all {} tables", initial.len());

    // The props are held, so they still count as stock.
    let Brawl { props, world, .. } = &mut fixture.brawl;
    let held = Vec::from_iter(initial.iter().filter_map(|&(id, _)| props.pick_up(id, world)));
    let restockable =
        props.find_restock_slots(&held).filter(|(_, item)| item.kind.id.starts_with("added_"));
    assert_eq!(restockable.count(), 60 - initial.len());
}
