//! Every mood transition, triggered through the simulation.

use super::*;
use crate::content::SpotKind;

#[test]
fn calm_to_attacking_when_hit_or_shoved() {
    for player_move in [PlayerMove::Jab, PlayerMove::Shove] {
        let mut fixture = BrawlFixture::facing_patron("barkeep");
        fixture.perform_move(player_move);
        assert_eq!(
            (fixture.mood(0), fixture.event_count(EventKind::NpcAttacking)),
            (ATTACKING_PLAYER, 1),
            "{player_move:?}"
        );
    }
}

#[test]
fn calm_to_attacking_when_nearby_or_held_drink_is_taken() {
    let mut fixture = BrawlFixture::facing_patron("orc").without_props();
    fixture.spawn_prop("mug", ARENA_CENTER + Vec3::new(0.5, 0.0, 0.6));
    fixture.look_at(ARENA_CENTER + Vec3::new(0.5, 0.1, 0.6));
    fixture.perform_move(PlayerMove::Grab);
    assert_eq!(fixture.mood(0), ATTACKING_PLAYER);

    let mut fixture = BrawlFixture::with_default_crowd(1);
    assert!(fixture.first_patron().drinking.is_drinking());
    fixture.brawl.player.position = fixture.first_patron().body.position()
        + heading_to_direction(fixture.first_patron().body.heading());
    fixture.aim_at_segment(Segment::Head);
    fixture.perform_move(PlayerMove::Grab);
    assert_eq!(
        (fixture.mood(0), fixture.brawl.player.held.as_ref().map(|item| item.kind.index)),
        (ATTACKING_PLAYER, Some(get_prop_kind("mug").index))
    );
}

#[test]
fn calm_to_attacking_for_ally_and_to_fleeing_if_timid() {
    let mut fixture = BrawlFixture::with_patrons(&[
        ("orc", 0.0, 0.0),
        ("goblin", 1.5, 1.0),
        ("monk", -1.5, 1.0),
        ("smith", 0.0, 2.0),
    ]);
    fixture.aim_at_segment(Segment::Head);
    fixture.perform_move(PlayerMove::Jab);
    assert_eq!(
        [1, 2, 3].map(|index| fixture.mood(index)),
        [ATTACKING_PLAYER, Mood::Fleeing, Mood::Calm]
    );
}

#[test]
fn calm_to_attacking_when_jostled_only_if_drunk() {
    let moods = [0.0, 0.5].map(|level| {
        let mut fixture = BrawlFixture::facing_patron("sailor");
        fixture.set_drunkenness(0, level);
        fixture.hold_action(WALK, 0.5);
        fixture.mood(0)
    });
    assert_eq!(moods, [Mood::Calm, ATTACKING_PLAYER]);
}

#[test]
fn attacker_becomes_enemy() {
    let mut fixture =
        BrawlFixture::with_patrons(&[("smith", 0.0, 0.0), ("orc", 1.1, 0.0)]).without_props();
    fixture.set_enemy(0, Fighter::Patron(1));
    fixture.wait_until(5, |fixture| fixture.event_count(EventKind::Hit) == 1);
    assert_eq!(fixture.mood(1), Mood::Attacking(Fighter::Patron(0)));
}

#[test]
fn calm_to_fleeing_at_death_or_shot_unless_brave() {
    let create_witnesses = || {
        BrawlFixture::with_patrons(&[
            ("archer", 0.0, 0.0),
            ("barkeep", 1.5, 1.0),
            ("orc", -1.5, 1.0),
        ])
    };
    let mut death = create_witnesses();
    death.apply_hit(0, Segment::Chest, (WoundKind::Stab(BladeType::Fine), 200.0), 0.0);
    let mut knockout = create_witnesses();
    knockout.apply_punch(0, Segment::Chest, 200.0, 0.0);
    let mut shot = create_witnesses().with_held_item("pistol");
    shot.tick(Action { turn: Vec2::Y * 1.3, ..IDLE });
    shot.perform_move(PlayerMove::Jab);
    let moods = [death, shot, knockout].map(|fixture| [fixture.mood(1), fixture.mood(2)]);
    assert_eq!(
        moods,
        [[Mood::Fleeing, ATTACKING_PLAYER], [Mood::Fleeing, Mood::Calm], [Mood::Calm; 2]]
    );
}

#[test]
fn attacking_to_fleeing_at_low_health_or_lost_segment() {
    let mut fixture = BrawlFixture::facing_patron("sailor");
    fixture.apply_punch(0, Segment::Chest, 60.0, 0.0);
    assert_eq!(fixture.mood(0), ATTACKING_PLAYER);
    fixture.apply_punch(0, Segment::Chest, 60.0, 0.0);
    assert_eq!(fixture.mood(0), Mood::Fleeing);

    let mut fixture = BrawlFixture::facing_patron("sailor");
    fixture.ruin_segment(Segment::Hand(Side::Left), WoundKind::Fist);
    assert!(
        fixture.mood(0) == Mood::Fleeing
            && fixture.first_patron().body.health.overall_health() > 0.8
    );
}

#[test]
fn attacking_to_fleeing_with_two_allies_defeated() {
    let mut fixture = BrawlFixture::with_patrons(&[
        ("sailor", 0.0, 2.0),
        ("dwarf", 1.0, 0.0),
        ("smith", -1.0, 0.0),
    ]);
    fixture.apply_punch(1, Segment::Chest, 300.0, 0.0);
    assert_eq!(fixture.mood(0), ATTACKING_PLAYER);
    fixture.apply_punch(2, Segment::Chest, 300.0, 0.0);
    assert_eq!(fixture.mood(0), Mood::Fleeing);
}

#[test]
fn attacking_to_fleeing_when_aimed_at_with_gun() {
    let mut fixture = BrawlFixture::with_patrons(&[("sailor", 0.0, 3.0)]).with_held_item("pistol");
    fixture.tick(Action { turn: Vec2::X, ..IDLE });
    fixture.make_attack_player(0);
    fixture.advance_seconds(0.3);
    assert_eq!(fixture.mood(0), ATTACKING_PLAYER);
    fixture.aim_at_segment(Segment::Head);
    assert_eq!((fixture.mood(0), fixture.event_count(EventKind::Fired)), (Mood::Fleeing, 0));
}

#[test]
fn attacking_to_calm_after_enemy_is_defeated() {
    let mut fixture = BrawlFixture::with_patrons(&[("smith", 0.0, 0.0), ("orc", 2.0, 0.0)]);
    fixture.set_enemy(0, Fighter::Patron(1));
    fixture.apply_punch(1, Segment::Chest, 300.0, 0.0);
    fixture.advance_seconds(2.0);
    assert_eq!(fixture.mood(0), Mood::Attacking(Fighter::Patron(1)));
    fixture.wait_until(10, |fixture| {
        fixture.mood(0) == Mood::Calm && fixture.event_count(EventKind::NpcCalmed) == 1
    });
}

#[test]
fn fleeing_to_attacking_when_cornered_and_otherwise_exits() {
    let run_escape = |blocks_route: bool| {
        let mut fixture = BrawlFixture::with_patrons(&[("sailor", 0.0, -4.5)]);
        fixture.make_flee(0);
        for _ in 0..15 * TICK_RATE {
            if blocks_route && fixture.mood(0) == Mood::Fleeing {
                let (position, exit) = (
                    fixture.first_patron().body.position(),
                    SimContent::built_in().arena.exit.translation,
                );
                fixture.brawl.player.position = position
                    + (fixture.brawl.world.nav_grid.find_next_waypoint(position, exit) - position)
                        .normalize()
                        * 0.7;
            }
            fixture.tick(IDLE);
        }
        fixture.event_counts_of([EventKind::NpcAttacking, EventKind::NpcLeft])
    };
    assert_eq!([false, true].map(run_escape), [[0, 1], [1, 0]]);
}

/// Creates a goblin that has fled into a nearby hiding spot of `kind`.
fn create_hiding_fixture(kind: SpotKind) -> BrawlFixture {
    let activity_spots = &SimContent::built_in().arena.activity_spots;
    let (transform, _) = activity_spots
        .iter()
        .find(|spot| spot.1 == kind)
        .expect("the arena has a spot of this kind");
    let start = BrawlFixture::with_patrons(&[])
        .brawl
        .world
        .nav_grid
        .find_nearest_walkable(transform.transform_point(Vec3::Z * 1.2))
        - ARENA_CENTER;
    let mut fixture = BrawlFixture::with_patrons(&[("goblin", start.x, -start.z)]);
    let patron = &mut fixture.brawl.patrons[0];
    patron.perception.hear_noise(ARENA_CENTER, f32::MAX, &patron.body);
    fixture.make_flee(0);
    fixture.wait_until(5, |fixture| fixture.event_count(EventKind::NpcHid) == 1);
    fixture.advance_seconds(1.5);
    let is_occupied_spot = |spot: &(Transform, SpotKind)| {
        spot.1 == kind && spot.0.translation.distance(fixture.first_patron().body.position()) < 0.4
    };
    assert!(
        activity_spots.iter().any(is_occupied_spot)
            && fixture.first_patron().body.segment_center(Segment::Head).y < 0.7,
        "{kind:?}"
    );
    fixture
}

#[test]
fn fleeing_to_attacking_when_kicked_in_hiding() {
    for kind in [SpotKind::UnderTable, SpotKind::BehindBar] {
        let mut fixture = create_hiding_fixture(kind);
        let head = fixture.first_patron().body.segment_center(Segment::Head);
        fixture.brawl.player.position = fixture.brawl.world.nav_grid.find_nearest_walkable(
            head.with_y(0.0) + heading_to_direction(fixture.first_patron().body.heading()) * 0.9,
        );
        fixture.look_at(head);
        fixture.perform_move(PlayerMove::Kick);
        assert_eq!(fixture.mood(0), ATTACKING_PLAYER, "{kind:?}: {:?}", fixture.event_counts);
        fixture.wait_until(10, |fixture| fixture.event_count(EventKind::WindUp) > 0);
        assert_eq!(fixture.event_count(EventKind::RagdollReset), 0);
    }
}

#[test]
fn fleeing_to_calm_when_hidden_in_quiet() {
    let mut fixture = create_hiding_fixture(SpotKind::UnderTable);
    for _ in 0..10 {
        let patron = &mut fixture.brawl.patrons[0];
        patron.perception.hear_noise(ARENA_CENTER, f32::MAX, &patron.body);
        fixture.advance_seconds(3.0);
    }
    assert!(fixture.first_patron().is_hiding());
    fixture.wait_until(25, |fixture| fixture.mood(0) == Mood::Calm);
    fixture.advance_seconds(4.0);
    assert!(
        fixture.first_patron().body.segment_center(Segment::Head).y > 0.9,
        "the patron is still hiding"
    );
}

#[test]
fn ally_reacts_only_after_noise_turns_it_to_see_attack() {
    let mut fixture = BrawlFixture::with_patrons(&[("orc", 0.0, 2.0), ("goblin", 0.0, -0.3)]);
    fixture.brawl.player.position += Vec3::Z * 2.0;
    fixture.advance_seconds(1.0);
    fixture.apply_punch(0, Segment::Chest, 5.0, 0.0);
    assert_eq!(fixture.mood(1), Mood::Calm);
    fixture.advance_seconds(0.7);
    fixture.brawl.player.position = fixture.first_patron().body.position() + Vec3::X;
    fixture.apply_punch(0, Segment::Chest, 5.0, 0.0);
    assert_eq!(fixture.mood(1), ATTACKING_PLAYER);
}

#[test]
fn patron_searches_last_known_position_then_gives_up() {
    let mut fixture = BrawlFixture::with_patrons(&[("smith", 0.0, 2.0)]);
    fixture.make_attack_player(0);
    let last_seen = fixture.brawl.player.position;
    // Near the exit, out of sight.
    fixture.brawl.player.position = SimContent::built_in().arena.exit.translation - Vec3::X;
    fixture.advance_seconds(5.0);
    assert!(fixture.first_patron().body.position().distance(last_seen) < 1.2);
    fixture.wait_until(15, |fixture| fixture.mood(0) == Mood::Calm);
}

#[test]
fn one_punch_spreads_to_fights_between_patrons() {
    let mut fixture = BrawlFixture::with_default_crowd(1);
    fixture.brawl.player.position = fixture.first_patron().body.position()
        + heading_to_direction(fixture.first_patron().body.heading());
    fixture.aim_at_segment(Segment::Head);
    fixture.perform_move(PlayerMove::Jab);
    let fights_other_patron =
        |patron: &&Patron| patron.enemy().is_some_and(|enemy| enemy != Fighter::Player);
    fixture.wait_until(40, |fixture| {
        fixture.brawl.patrons.iter().filter(fights_other_patron).count() >= 4
    });
}
