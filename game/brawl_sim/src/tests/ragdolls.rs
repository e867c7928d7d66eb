//! Ragdolls, foot IK and getting up, for every character model.

use std::f32::consts::{FRAC_PI_2, PI};

use black_eye_rules::brawl::Gait;

use super::*;

fn get_toe_positions(patron: &Patron) -> [Vec3; 2] {
    patron.body.character.rig.legs.map(|(_, toe)| patron.body.pose().position(toe))
}

#[test]
fn each_segment_yields_to_impulse_and_recovers() {
    for segment in [Segment::Head, Segment::Chest, Segment::Belly, Segment::Forearm(Side::Left)] {
        let [mut pushed, mut untouched] = ["sailor"; 2].map(BrawlFixture::facing_patron);
        let point = pushed.first_patron().body.segment_center(segment);
        pushed.brawl.patrons[0].body.apply_impulse(
            segment,
            point,
            Vec3::NEG_Z * 40.0,
            &mut pushed.brawl.world,
        );
        let displacements: Vec<_> = (0..90)
            .map(|_| {
                pushed.tick(Action::default());
                untouched.tick(Action::default());
                pushed
                    .first_patron()
                    .body
                    .segment_center(segment)
                    .distance(untouched.first_patron().body.segment_center(segment))
            })
            .collect();
        let max_displacement = displacements.iter().copied().fold(0.0, f32::max);
        assert!(max_displacement > 0.015, "{segment:?} moved only {max_displacement} m");
        assert!(
            displacements[89] < max_displacement / 5.0,
            "{segment:?} is still {} m off",
            displacements[89]
        );
    }
}

#[test]
fn calm_patron_breathes_and_looks_at_player() {
    let mut fixture = BrawlFixture::facing_patron("orc");
    let before = fixture.first_patron().body.segment_center(Segment::Head);
    fixture.brawl.player.position = ARENA_CENTER + Vec3::new(1.6, 0.0, 1.6);
    fixture.advance_seconds(1.5);
    let patron = fixture.first_patron();
    let to_player = (fixture.brawl.player.position - patron.body.position()).normalize();
    let face = patron.body.pose().world(patron.body.character.rig.head).rotation * Vec3::Z;
    assert!(face.dot(to_player) > heading_to_direction(patron.body.heading()).dot(to_player) + 0.1);
    assert!(before.distance(patron.body.segment_center(Segment::Head)) > 0.005);
}

/// Covers 30 s of walking, running, turning, punching and staggering.
#[test]
fn planted_feet_do_not_slide() {
    let (mut fixture, mut bot) = (BrawlFixture::with_default_crowd(3), crate::bot::Bot::default());
    let (mut planted_ticks, mut sliding_ticks) = (0, 0);
    for _ in 0..30 * TICK_RATE {
        let before: Vec<_> = fixture.brawl.patrons.iter().map(get_toe_positions).collect();
        fixture.tick(bot.choose_action(&fixture.brawl));
        for (patron, before) in fixture.brawl.patrons.iter().zip(before).filter(|(patron, _)| {
            patron.body.is_upright()
                && patron.body.health.gait() == Gait::Walk
                && !patron.is_hiding()
        }) {
            let bind_height =
                patron.body.pose().skeleton().bind_position(patron.body.character.rig.legs[0].1).y;
            for (from, to) in before.into_iter().zip(get_toe_positions(patron)) {
                if from.y.max(to.y) < bind_height + 0.004 {
                    planted_ticks += 1;
                    sliding_ticks += u32::from((to - from).with_y(0.0).length() > 0.003);
                }
            }
        }
    }
    assert!(planted_ticks > 10_000);
    assert!(sliding_ticks * 50 < planted_ticks, "{sliding_ticks} of {planted_ticks} slid");
}

#[test]
fn stagger_moves_patron_away_from_hit_without_falling() {
    for angle in [0.0, FRAC_PI_2, -FRAC_PI_2] {
        let mut fixture = BrawlFixture::facing_patron("sailor");
        fixture.apply_punch(0, Segment::Head, 25.0, angle);
        fixture.advance_seconds(0.9);
        assert!(
            (fixture.first_patron().body.position() - ARENA_CENTER)
                .dot(-heading_to_direction(angle))
                > 0.6,
            "from {angle}"
        );
        assert_eq!(
            [EventKind::Staggered, EventKind::Felled].map(|kind| fixture.event_count(kind)),
            [1, 0]
        );
    }
}

#[test]
fn every_character_falls_and_gets_up_without_pose_jumps() {
    for (id, angle) in all_character_keys().flat_map(|id| [(id, 0.0), (id, PI)]) {
        let mut fixture = BrawlFixture::facing_patron(id);
        fixture.brawl.player.position = ARENA_CENTER + Vec3::new(1.5, 0.0, 1.5);
        let standing_height = fixture.first_patron().body.segment_center(Segment::Head).y;
        let toughness = fixture.first_patron().body.character.config.toughness;
        fixture.apply_punch(0, Segment::Head, 40.0 * toughness.sqrt(), angle);
        fixture.advance_seconds(1.4);
        assert!(
            fixture.first_patron().body.segment_center(Segment::Head).y < 0.55,
            "{id} is not lying down"
        );

        for _ in 0..8 * TICK_RATE {
            let before =
                Segment::ALL.map(|segment| fixture.first_patron().body.segment_center(segment));
            fixture.tick(Action::default());
            for (segment, before) in Segment::ALL.into_iter().zip(before) {
                let current = fixture.first_patron().body.segment_center(segment);
                assert!(
                    current.distance(before) < 0.15,
                    "{id}'s {segment:?} jumped {} m in one tick",
                    current.distance(before)
                );
                assert!(current.y > -0.05, "{id}'s {segment:?} is under the floor");
            }
            if fixture.event_count(EventKind::GotUp) > 0 {
                break;
            }
        }
        assert_eq!(fixture.event_count(EventKind::GotUp), 1, "{id} stayed down");
        assert!(
            fixture.first_patron().body.segment_center(Segment::Head).y > standing_height - 0.25,
            "{id} is not standing"
        );
    }
}

#[test]
fn knocked_out_ragdoll_comes_to_rest() {
    let mut fixture = BrawlFixture::facing_patron("barkeep");
    fixture.apply_punch(0, Segment::Chest, 200.0, 0.0);
    fixture.advance_seconds(8.0);
    let head = fixture.first_patron().body.segment_center(Segment::Head);
    fixture.advance_seconds(4.0);
    assert!(
        head.y < 0.55
            && head.distance(fixture.first_patron().body.segment_center(Segment::Head)) < 0.005
    );
    assert_eq!(fixture.brawl.outcome(), Outcome::Won);
}
