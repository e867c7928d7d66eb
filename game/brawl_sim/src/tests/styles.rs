//! Patrons' fighting styles.

use std::collections::BTreeSet;

use super::*;

fn collect_distinct_strikes(mut fixture: BrawlFixture) -> Vec<&'static str> {
    fixture.make_attack_player(0);
    BTreeSet::from_iter(fixture.collect_strike_names(16)).into_iter().collect()
}

#[test]
fn boxer_and_brawler_use_their_own_strikes() {
    assert_eq!(
        collect_distinct_strikes(BrawlFixture::facing_patron("smith")),
        ["hook", "jab", "uppercut"]
    );
    assert_eq!(
        collect_distinct_strikes(BrawlFixture::facing_patron("warrior")),
        ["haymaker", "headbutt", "kick", "shove"]
    );
}

#[test]
fn grabber_fetches_and_uses_weapon() {
    let mut fixture = BrawlFixture::with_patrons(&[("orc", 0.0, 1.5)]).without_props();
    fixture.spawn_prop("cudgel", ARENA_CENTER + Vec3::new(2.0, 0.2, -2.0));
    assert_eq!(collect_distinct_strikes(fixture), ["overhead", "slash", "thrust"]);
}

#[test]
fn thrower_fetches_and_throws_props() {
    let mut fixture = BrawlFixture::with_patrons(&[("goblin", 0.0, 2.0)]).without_props();
    for index in 0..20 {
        fixture.spawn_prop(
            "plate",
            ARENA_CENTER
                + Vec3::new((index % 5) as f32 * 0.5 - 1.0, 0.0, -2.4 - (index / 5) as f32 * 0.4),
        );
    }
    fixture.make_attack_player(0);
    let throws = BTreeSet::from_iter(fixture.collect_strike_names(10));
    assert!(
        throws.len() >= 3 && throws.is_subset(&["throw", "lob", "pelt", "hurl"].into()),
        "{throws:?}"
    );
    assert!(fixture.event_count(EventKind::PlayerHit) >= 7, "{:?}", fixture.event_counts);
}

#[test]
fn grabber_fetches_pistol_only_when_hurt() {
    let shots = [0.0, 90.0].map(|force| {
        let mut fixture = BrawlFixture::with_patrons(&[("orc", 0.0, 2.0)]).without_props();
        fixture.spawn_prop("pistol", ARENA_CENTER + Vec3::new(1.5, 0.2, -2.5));
        fixture.brawl.patrons[0].body.health.apply_hit(
            Segment::Chest,
            force,
            black_eye_rules::brawl::DamageType::Blunt,
        );
        fixture.make_attack_player(0);
        fixture.collect_strike_names(4);
        fixture.event_counts_of([EventKind::Fired, EventKind::Reload])
    });
    assert_eq!(shots, [[0, 0], [3, 2]]);
}

#[test]
fn every_character_hits_stationary_player_armed_or_unarmed() {
    for (id, weapon) in all_character_keys().map(|id| (id, None)).chain([
        ("rogue", Some("knife")),
        ("orc", Some("cleaver")),
        ("barkeep", Some("cudgel")),
    ]) {
        let mut fixture = BrawlFixture::facing_seeded_patron(id, 1).without_props();
        fixture.make_attack_player(0);
        fixture.brawl.patrons[0].body.held = weapon.map(|id| Item::new(get_prop_kind(id)));
        let strikes = fixture.collect_strike_names(8);
        assert!(
            fixture.event_count(EventKind::PlayerHit) + fixture.event_count(EventKind::Shoved) >= 6,
            "{id} {strikes:?}: {:?}",
            fixture.event_counts
        );
    }
}

#[test]
fn attacker_finds_path_around_bar() {
    let activity_spots = &SimContent::built_in().arena.activity_spots;
    let (serve_transform, _) = activity_spots
        .iter()
        .find(|spot| spot.1 == crate::content::SpotKind::Serve)
        .expect("there is a bar");
    let start = serve_transform.translation - ARENA_CENTER;
    let mut fixture = BrawlFixture::with_patrons(&[("smith", start.x, -start.z)]);
    fixture.make_attack_player(0);
    fixture.wait_until(15, |fixture| fixture.event_count(EventKind::PlayerHit) > 0);
}
