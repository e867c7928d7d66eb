//! Idle behavior when no fight starts.

use std::collections::BTreeSet;

use super::*;

#[test]
fn idle_patrons_stay_calm_and_active_for_five_minutes() {
    /// Longer than any walk across the arena.
    const MAX_WALK_SECONDS: u32 = 40;

    let mut fixture = BrawlFixture::with_default_crowd(1);
    let mut clips = BTreeSet::new();
    // For each patron, the positions visited and the seconds spent walking without a stop.
    let mut tracks = vec![(Vec::<Vec3>::new(), 0); fixture.brawl.patrons.len()];
    for _ in 0..300 {
        fixture.advance_seconds(1.0);
        assert_eq!(fixture.brawl.find_invariant_violation(), None);
        for (patron, (visited_positions, walk_seconds)) in
            fixture.brawl.patrons.iter().zip(&mut tracks)
        {
            clips.insert(patron.clip().name().to_owned());
            *walk_seconds = if patron.clip().mean_speed() > 0.0 { *walk_seconds + 1 } else { 0 };
            assert!(
                *walk_seconds < MAX_WALK_SECONDS,
                "the {} is stuck at {}",
                patron.body.character.config.key,
                patron.body.position()
            );
            assert!(
                patron.body.segment_center(Segment::Chest).y > 0.55,
                "the {} has fallen over",
                patron.body.character.config.key
            );
            if visited_positions
                .iter()
                .all(|position| position.distance(patron.body.position()) > 1.0)
            {
                visited_positions.push(patron.body.position());
            }
        }
    }
    use EventKind::{
        DartThrown, DiceRolled, Drink, Felled, NpcAttacking, NpcFleeing, PropBroken, RagdollReset,
        Served, Snored,
    };
    assert_eq!(
        fixture.event_counts_of([NpcAttacking, NpcFleeing, Felled, PropBroken, RagdollReset]),
        [0; 5]
    );
    assert!(
        fixture
            .event_counts_of([Drink, Served, DiceRolled, DartThrown, Snored])
            .iter()
            .all(|&strike_count| strike_count >= 5),
        "{:?}",
        fixture.event_counts
    );
    for clip in ["talk", "order", "serve", "dice", "darts", "dance", "sit", "doze"] {
        assert!(clips.contains(clip), "no patron played the clip `{clip}`");
    }
    for (patron, (visited_positions, _)) in fixture.brawl.patrons.iter().zip(&tracks) {
        assert!(
            visited_positions.len() > 1 || patron.body.health.is_defeated(),
            "the {} never moved",
            patron.body.character.config.key
        );
    }
}

#[test]
fn max_patron_count_spawns_without_overlap_or_fights() {
    let mut fixture =
        BrawlFixture::new(&Setup { patron_count: Setup::MAX_PATRONS, ..Setup::default() }, 1);
    let positions: Vec<_> = fixture
        .brawl
        .patrons
        .iter()
        .map(|patron| patron.body.position())
        .chain([fixture.brawl.player.position])
        .collect();
    for (index, position) in positions.iter().enumerate() {
        assert!(
            positions[..index].iter().all(|other| other.distance(*position) > 0.8),
            "two agents overlap at {position}"
        );
    }
    fixture.advance_seconds(5.0);
    assert!(fixture.brawl.is_peaceful() && fixture.event_count(EventKind::PropBroken) == 0);
}
