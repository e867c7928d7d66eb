//! The four goals, and the bill.

use black_eye_rules::Difficulty;

use super::*;

fn create_with_goal(goal: Goal, patron_count: usize) -> BrawlFixture {
    BrawlFixture::new(&Setup { goal, patron_count, ..Setup::default() }, 1)
}

impl BrawlFixture {
    fn knock_out(&mut self, indices: std::ops::Range<usize>) {
        for index in indices {
            self.apply_punch(index, Segment::Chest, 500.0, 0.0);
        }
        self.advance_seconds(0.2);
    }
}

#[test]
fn last_standing_counts_defeated_hidden_and_departed_patrons() {
    let mut fixture = create_with_goal(Goal::LastStanding, 12);
    fixture.knock_out(0..1);
    for index in 1..12 {
        fixture.make_flee(index);
    }
    fixture.brawl.player.position = ARENA_CENTER + Vec3::X * 3.0;
    fixture.wait_until(30, |fixture| fixture.brawl.outcome() == Outcome::Won);
    assert!(
        fixture
            .event_counts_of([EventKind::NpcHid, EventKind::NpcLeft])
            .iter()
            .all(|&strike_count| strike_count > 0),
        "{:?}",
        fixture.event_counts
    );
}

#[test]
fn troublemakers_attack_others_and_bouncer_wins_by_defeating_them() {
    let mut fixture = create_with_goal(Goal::Bouncer, 8);
    fixture.wait_until(10, |fixture| {
        (0..2).all(|index| matches!(fixture.patron(index).enemy(), Some(Fighter::Patron(2..))))
    });
    fixture.knock_out(0..2);
    assert_eq!(
        (
            fixture.brawl.outcome(),
            fixture.brawl.bill().lines().iter().any(|line| line.0 == BillItem::Bystander)
        ),
        (Outcome::Won, false)
    );
}

#[test]
fn bouncer_pays_once_per_bystander_and_is_sacked_above_fee() {
    let mut fixture = create_with_goal(Goal::Bouncer, 8);
    for index in [5, 5, 6] {
        fixture.apply_punch(index, Segment::Chest, 2.0, 0.0);
    }
    assert_eq!(fixture.brawl.bill().lines(), [(BillItem::Bystander, 2, 20)]);
    fixture.apply_hit(7, Segment::Chest, (WoundKind::Shot, 500.0), 0.0);
    fixture.advance_seconds(0.2);
    assert_eq!(
        (fixture.brawl.outcome(), fixture.brawl.is_player_defeated()),
        (Outcome::Lost, false)
    );
}

#[test]
fn waves_arrive_in_sequence_and_attack_player() {
    let mut fixture = create_with_goal(Goal::Waves, 5);
    fixture.brawl.player.position = ARENA_CENTER;
    for wave in [0..2, 2..5] {
        assert_eq!(fixture.brawl.patrons.len(), wave.start);
        let is_attacking_inside = |fixture: &BrawlFixture, index: usize| {
            fixture.brawl.patrons.get(index).is_some_and(|patron| {
                patron.enemy().is_some() && !fixture.brawl.is_near_exit(patron.body.position())
            })
        };
        fixture.wait_until(20, |fixture| {
            wave.clone().all(|index| is_attacking_inside(fixture, index))
        });
        assert_eq!(fixture.brawl.outcome(), Outcome::Unfinished);
        fixture.knock_out(wave);
    }
    assert_eq!(
        (fixture.brawl.outcome(), fixture.event_count(EventKind::WaveBegan)),
        (Outcome::Won, 2)
    );
}

#[test]
fn sandbox_uses_crowd_respawns_and_cannot_be_lost() {
    let mut fixture = BrawlFixture::new(
        &Setup {
            goal: Goal::Sandbox,
            patron_count: 3,
            crowd: "goblins".into(),
            ..Setup::default()
        },
        1,
    );
    assert!(
        fixture.brawl.patrons.iter().all(|patron| patron.body.character.config.key == "goblin")
    );
    fixture.knock_out(0..3);
    fixture.brawl.player.health = 0.0;
    // Faces away, because patrons are not despawned in view.
    fixture.brawl.player.heading = 0.0;
    fixture.wait_until(60, |fixture| fixture.brawl.progress().standing_count == 3);
    assert_eq!(
        (fixture.brawl.outcome(), fixture.brawl.player.health_fraction()),
        (Outcome::Unfinished, 1.0)
    );
}

#[test]
fn walking_out_of_exit_ends_brawl() {
    let mut fixture = create_with_goal(Goal::Sandbox, 1);
    let exit = SimContent::built_in().arena.exit.translation;
    for _ in 0..6 * TICK_RATE {
        let waypoint = fixture.brawl.find_next_waypoint(exit).with_y(1.5);
        fixture.tick(Action { turn: fixture.brawl.player.compute_turn_to(waypoint), ..WALK });
    }
    assert_eq!(fixture.brawl.outcome(), Outcome::Fled);
}

#[test]
fn damage_increases_with_difficulty() {
    let [easy, normal, hard] =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            let mut fixture = BrawlFixture::new(
                &Setup {
                    patron_count: 1,
                    crowd: "bruisers".into(),
                    difficulty,
                    ..Setup::default()
                },
                1,
            );
            fixture.make_attack_player(0);
            fixture.wait_until(20, |fixture| fixture.event_count(EventKind::PlayerHit) == 1);
            fixture.brawl.player.health_fraction()
        });
    assert!(easy > normal && normal > hard, "{easy}, {normal}, {hard}");
}

#[test]
fn wave_members_ignore_friendly_fire() {
    let mut fixture = create_with_goal(Goal::Waves, 2);
    fixture.brawl.player.position = ARENA_CENTER;
    fixture.wait_until(20, |fixture| fixture.brawl.patrons.len() == 2);
    let weapon = Weapon::from_limb(CombatState::RIGHT_HAND, 2.0, StoppedBy::Nothing);
    let contact = QueryHit {
        tag: ColliderOwner::Patron(0, Segment::Chest),
        point: fixture.first_patron().body.segment_center(Segment::Chest),
    };
    let hit = Hit {
        attacker: Fighter::Patron(1),
        weapon,
        contact,
        velocity: Vec3::X * 9.0,
        direction: Vec3::X,
        along: Vec3::Y,
    };
    fixture.mutate_brawl(|brawl| hit_resolution::resolve_hit(brawl, &hit));
    assert_eq!((fixture.event_count(EventKind::Hit), fixture.mood(0)), (1, ATTACKING_PLAYER));
}
