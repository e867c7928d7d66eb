//! Checks that cross-references between assets resolve.

use black_eye_content::Mod;
use black_eye_core::body::RagdollDefinition;
use black_eye_rules::brawl::{Segment, Side};

use super::*;

#[test]
fn ragdoll_definition_matches_segment_order() {
    let definition: RagdollDefinition = Assets::from_repository()
        .load_ron("bodies/humanoid.ron")
        .expect("the ragdoll definition loads");
    let with_side = |name, side| format!("{name}.{}", if side == Side::Left { "L" } else { "R" });
    let names = Segment::ALL.map(|segment| match segment {
        Segment::Belly => "belly".to_owned(),
        Segment::Chest => "chest".to_owned(),
        Segment::Head => "head".to_owned(),
        Segment::UpperArm(side) => with_side("upper_arm", side),
        Segment::Forearm(side) => with_side("forearm", side),
        Segment::Hand(side) => with_side("hand", side),
        Segment::Thigh(side) => with_side("thigh", side),
        Segment::Shin(side) => with_side("shin", side),
        Segment::Foot(side) => with_side("foot", side),
    });
    assert_eq!(definition.segment_names().collect::<Vec<_>>(), names);
}

#[test]
fn example_mod_mace_replaces_one_cudgel() -> Result<(), LoadErrors> {
    let mods = [Mod::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../../mods/example").as_ref())?];
    let counts = |content: &SimContent| {
        let placed = content.arena.props.iter().map(|&(_, kind)| &content.props[kind].id);
        ["mace", "cudgel"].map(|id| placed.clone().filter(|&placed| placed == id).count())
    };
    assert_eq!(counts(SimContent::built_in()), [0, 2]);
    assert_eq!(counts(&SimContent::load(&Assets::from_repository().with_mods(mods))?), [1, 1]);
    Ok(())
}

#[test]
fn windup_durations_are_in_readable_range() {
    for strike in SimContent::built_in()
        .strikes
        .definitions
        .iter()
        .filter(|strike| strike.method != StrikeMethod::Shot)
    {
        assert!(
            (0.39..=0.61).contains(&strike.windup_end_time),
            "{} winds up in {} s",
            strike.clip.name(),
            strike.windup_end_time
        );
    }
}
