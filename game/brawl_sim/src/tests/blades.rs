//! Cuts, stabs and shots, and the resulting blood.

use black_eye_core::blood::StainKind;
use black_eye_core::body::Wound;

use super::*;

fn get_only_wound(fixture: &BrawlFixture) -> Wound {
    let [wound] = fixture.first_patron().damage.wounds.records() else {
        panic!("{:?}", fixture.event_counts)
    };
    *wound
}

/// Creates a smith, with the player's knife aimed at her chest.
fn create_knife_fixture() -> BrawlFixture {
    let mut fixture = BrawlFixture::facing_patron("smith").with_held_item("knife");
    fixture.aim_at_segment(Segment::Chest);
    fixture
}

#[test]
fn fast_slash_cuts_along_stroke_direction() {
    // The patron faces +Z, as in the bind pose, so a horizontal cut lies along X.
    let [slash, chop] = [PlayerMove::Hook, PlayerMove::Uppercut].map(|player_move| {
        let mut fixture = create_knife_fixture();
        fixture.perform_move(player_move);
        assert_eq!(get_only_wound(&fixture).kind, WoundKind::Cut(BladeType::Fine));
        get_only_wound(&fixture).along.abs()
    });
    assert!(slash.x > 0.8 && chop.y > 0.8, "slash axis {slash}, chop axis {chop}");
}

#[test]
fn slow_slash_has_no_effect() {
    let mut fixture = create_knife_fixture();
    // Repeated swings build up the repeat penalty.
    fixture.tick(Action { turn: Vec2::X * 3.0, ..IDLE });
    for _ in 0..4 {
        fixture.perform_move(PlayerMove::Hook);
    }
    fixture.aim_at_segment(Segment::Chest);
    fixture.perform_move(PlayerMove::Hook);
    assert_eq!(
        fixture.event_counts_of([EventKind::Glanced, EventKind::Hit, EventKind::RoomBlood]),
        [1, 0, 0]
    );
    assert_eq!(
        (
            fixture.first_patron().damage.wounds.records(),
            fixture.first_patron().body.health.overall_health(),
            fixture.mood(0)
        ),
        (&[][..], 1.0, Mood::Calm)
    );
}

#[test]
fn stab_wound_follows_blade_roll() {
    let [straight, turned] = [0.0, 1.0].map(|sidestep| {
        let mut fixture = create_knife_fixture();
        fixture.tick(Action {
            walk: Vec2::X * sidestep,
            player_move: Some(PlayerMove::Jab),
            ..IDLE
        });
        fixture.advance_seconds(0.5);
        assert_eq!(get_only_wound(&fixture).kind, WoundKind::Stab(BladeType::Fine));
        get_only_wound(&fixture).along.abs()
    });
    assert!(straight.y > 0.75 && turned.x > 0.75, "{straight} and {turned}");
}

#[test]
fn each_weapon_leaves_its_wound_kind() {
    use WoundKind::{Bar, Cut, Rim};
    for (id, expected) in [
        ("cleaver", Cut(BladeType::Broad)),
        ("bottle_neck", Cut(BladeType::Jagged)),
        ("mug", Rim),
        ("cudgel", Bar),
        ("stool", Bar),
    ] {
        let mut fixture = BrawlFixture::facing_patron("smith").with_held_item(id);
        fixture.perform_move(PlayerMove::Hook);
        assert_eq!(get_only_wound(&fixture).kind, expected, "{id}");
    }
}

#[test]
fn cut_produces_stains_and_weapon_decals_but_jab_does_not() {
    let mut fixture = create_knife_fixture();
    fixture.perform_move(PlayerMove::Hook);
    fixture.brawl.player.position += Vec3::Z * 3.0;
    fixture.advance_seconds(1.0);
    let count_stains = |fixture: &BrawlFixture| fixture.brawl.blood().stains.records().len();
    let initial_stain_count = count_stains(&fixture);
    fixture.advance_seconds(6.0);
    assert!(
        initial_stain_count > 3 && count_stains(&fixture) > initial_stain_count,
        "{initial_stain_count}, then {}",
        count_stains(&fixture)
    );
    assert!(fixture.brawl.player.held.as_ref().is_some_and(|knife| !knife.decals.is_empty()));

    let mut fixture = BrawlFixture::facing_patron("smith");
    fixture.perform_move(PlayerMove::Jab);
    fixture.advance_seconds(1.0);
    assert_eq!(count_stains(&fixture), 0);
}

#[test]
fn blood_pools_under_dead_patron() {
    let mut fixture = BrawlFixture::facing_patron("smith");
    fixture.apply_hit(0, Segment::Chest, (WoundKind::Stab(BladeType::Fine), 200.0), 0.0);
    fixture.advance_seconds(8.0);
    let chest = fixture.first_patron().body.segment_center(Segment::Chest);
    let mut pools =
        fixture.brawl.blood().stains.records().filter(|stain| stain.kind == StainKind::Pool);
    assert!(pools.any(|pool| pool.radius > 0.25 && pool.position.distance(chest) < 0.6));
}

#[test]
fn hitting_battered_face_adds_decals_to_patron_fists() {
    let mut fixture =
        BrawlFixture::with_patrons(&[("smith", 0.0, 0.0), ("orc", 1.1, 0.0)]).without_props();
    fixture.brawl.player.position += Vec3::Z * 3.0;
    fixture.brawl.patrons[1].body.health.apply_hit(
        Segment::Head,
        70.0,
        black_eye_rules::brawl::DamageType::Blunt,
    );
    fixture.set_enemy(0, Fighter::Patron(1));
    fixture.wait_until(30, |fixture| !fixture.first_patron().damage.decals.is_empty());
}

#[test]
fn pistol_has_three_shots_and_slow_reload() {
    let mut fixture = BrawlFixture::with_patrons(&[("orc", 0.0, 2.0)]).with_held_item("pistol");
    fixture.aim_at_segment(Segment::Belly);
    fixture.perform_move(PlayerMove::Jab);
    assert_eq!(
        (get_only_wound(&fixture).kind, fixture.event_count(EventKind::Gunshot)),
        (WoundKind::Shot, 1)
    );

    fixture.mutate_brawl(|brawl| brawl.patrons[0].leave(&mut brawl.world));
    let start = fixture.brawl.tick_count;
    fixture.perform_move(PlayerMove::Jab);
    assert!(fixture.brawl.tick_count - start > 5 * TICK_RATE / 2);
    assert_eq!(fixture.event_counts_of([EventKind::Reload, EventKind::Fired]), [1, 1]);
    for _ in 0..5 {
        fixture.perform_move(PlayerMove::Jab);
    }
    assert_eq!(
        fixture.event_counts_of([EventKind::Reload, EventKind::Fired, EventKind::DryFired]),
        [2, 3, 2]
    );
}

#[test]
fn blood_adds_decals_to_dynamic_furniture() {
    let mut fixture = BrawlFixture::with_patrons(&[]).without_props();
    fixture.spawn_prop("table", ARENA_CENTER - Vec3::Z);
    fixture.brawl.world.blood.emit_drop(ARENA_CENTER + Vec3::new(0.0, 1.5, -1.0), Vec3::ZERO);
    fixture.advance_seconds(1.0);
    assert!(
        !fixture.brawl.props.as_slice()[0].item.decals.is_empty()
            && fixture.brawl.blood().stains.is_empty()
    );
}
