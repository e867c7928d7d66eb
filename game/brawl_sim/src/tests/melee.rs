//! Unarmed combat, blocking and provocation.

use super::*;

#[test]
fn jab_adds_one_bruise_and_provokes_patron() {
    let mut fixture = BrawlFixture::facing_patron("barkeep");
    fixture.perform_move(PlayerMove::Jab);
    let patron = fixture.first_patron();
    let [wound] = patron.damage.wounds.records() else { panic!("{:?}", patron.damage.wounds) };
    assert_eq!(Segment::ALL[wound.segment], Segment::Head);
    assert!(wound.direction.z < -0.5, "the wound is not on the front of the head");
    assert_eq!(patron.mood_state.mood(), ATTACKING_PLAYER);
}

#[test]
fn out_of_range_punch_and_slow_contact_do_no_damage() {
    let mut fixture = BrawlFixture::facing_patron("barkeep");
    fixture.hold_action(Action { walk: Vec2::Y * 0.3, ..BLOCK }, 2.0);
    fixture.brawl.player.position = fixture.first_patron().body.position() + Vec3::Z * 2.0;
    fixture.perform_move(PlayerMove::Hook);
    assert_eq!(fixture.first_patron().body.health.overall_health(), 1.0);
    assert_eq!(fixture.first_patron().mood_state.mood(), Mood::Calm);
}

#[test]
fn hit_stop_freezes_simulation_and_buffers_input() {
    let mut fixture = BrawlFixture::facing_patron("orc");
    fixture.tick(Action { player_move: Some(PlayerMove::Jab), ..IDLE });
    fixture.wait_until(1, |fixture| fixture.event_count(EventKind::Hit) == 1);
    let head = fixture.first_patron().body.segment_center(Segment::Head);
    fixture.tick(Action { player_move: Some(PlayerMove::Hook), ..IDLE });
    fixture.tick(IDLE);
    fixture.tick(IDLE);
    assert_eq!(fixture.first_patron().body.segment_center(Segment::Head), head);
    fixture.tick(IDLE);
    assert_ne!(fixture.first_patron().body.segment_center(Segment::Head), head);
    fixture.advance_seconds(0.5);
    assert_eq!(fixture.event_count(EventKind::Swing), 2);
}

#[test]
fn repeated_hits_batter_head() {
    let mut fixture = BrawlFixture::facing_patron("sailor");
    fixture.apply_punch(0, Segment::Head, 25.0, 0.0);
    assert!(!fixture.first_patron().body.health.is_battered(Segment::Head));
    fixture.apply_punch(0, Segment::Head, 25.0, 0.0);
    assert!(fixture.first_patron().body.health.is_battered(Segment::Head));
    assert_eq!(fixture.event_count(EventKind::SegmentBattered), 1);
}

#[test]
fn block_reduces_damage_and_parry_prevents_it() {
    let measure_loss = |defend: fn(&mut BrawlFixture)| {
        let mut fixture = BrawlFixture::facing_patron("smith");
        fixture.make_attack_player(0);
        fixture.wait_until(5, |fixture| fixture.is_hit_due_within(0.5));
        defend(&mut fixture);
        (1.0 - fixture.brawl.player.health_fraction(), fixture.event_count(EventKind::Staggered))
    };
    let (unguarded_loss, _) = measure_loss(|fixture| fixture.advance_seconds(0.8));
    let blocked = measure_loss(|fixture| fixture.hold_action(BLOCK, 0.8));
    let parried = measure_loss(|fixture| {
        fixture.wait_until(1, |fixture| fixture.is_hit_due_within(0.15));
        fixture.hold_action(BLOCK, 0.4);
    });
    assert!(unguarded_loss > 0.02);
    assert!((blocked.0 - unguarded_loss * 0.2).abs() < 2e-3 && blocked.1 == 0, "{blocked:?}");
    assert_eq!(parried, (0.0, 1));
}

#[test]
fn guard_does_not_block_from_behind() {
    let mut fixture = BrawlFixture::facing_patron("smith");
    fixture.tick(Action { turn: Vec2::X * std::f32::consts::PI, ..BLOCK });
    fixture.make_attack_player(0);
    fixture.hold_action(BLOCK, 2.5);
    assert!(
        fixture.event_count(EventKind::PlayerHit) > 0
            && fixture.event_count(EventKind::Blocked) == 0
    );
}

#[test]
fn hit_interrupts_windup() {
    let mut fixture = BrawlFixture::facing_patron("smith");
    fixture.make_attack_player(0);
    fixture.wait_until(5, |fixture| fixture.is_hit_due_within(0.45));
    fixture.look_at(fixture.first_patron().body.segment_center(Segment::Head));
    fixture.perform_move(PlayerMove::Jab);
    fixture.advance_seconds(0.3);
    assert_eq!(fixture.event_counts_of([EventKind::Interrupted, EventKind::PlayerHit]), [1, 0]);
}

#[test]
fn repeated_move_gets_slower() {
    let mut fixture = BrawlFixture::with_patrons(&[]);
    let mut measure_ticks = |player_move| {
        let start = fixture.brawl.tick_count;
        fixture.perform_move(player_move);
        fixture.brawl.tick_count - start
    };
    let [first, _, _, fourth] = [PlayerMove::Jab; 4].map(&mut measure_ticks);
    let [_, _, _, _, mixed] = [
        PlayerMove::Hook,
        PlayerMove::Kick,
        PlayerMove::Hook,
        PlayerMove::Uppercut,
        PlayerMove::Jab,
    ]
    .map(&mut measure_ticks);
    assert!(fourth * 2 > first * 3 && mixed < fourth, "{first}, {fourth}, {mixed}");
    fixture.advance_seconds(2.0);
    let start = fixture.brawl.tick_count;
    fixture.perform_move(PlayerMove::Jab);
    assert_eq!(fixture.brawl.tick_count - start, first);
}

#[test]
fn holding_guard_does_not_shorten_recovery() {
    let [unguarded, guarded] = [IDLE, BLOCK].map(|action| {
        let mut fixture = BrawlFixture::with_patrons(&[]);
        fixture.hold_action(Action { player_move: Some(PlayerMove::Jab), ..action }, 10.0);
        fixture.event_count(EventKind::Swing)
    });
    assert!(unguarded > 5 && guarded == unguarded, "{unguarded} and {guarded}");
}

#[test]
fn shove_provokes_without_wound() {
    let mut fixture = BrawlFixture::facing_patron("barkeep");
    fixture.perform_move(PlayerMove::Shove);
    let patron = fixture.first_patron();
    assert!(patron.body.is_staggering() && patron.damage.wounds.records().is_empty());
    assert_eq!(patron.mood_state.mood(), ATTACKING_PLAYER);
}

/// Returns the wound kind and force of the hit that `attack` deals to an unhurt smith.
fn measure_hit(attack: impl FnOnce(&mut BrawlFixture)) -> (WoundKind, f32) {
    let mut fixture = BrawlFixture::facing_patron("smith");
    attack(&mut fixture);
    fixture.wait_until(2, |fixture| fixture.event_count(EventKind::Hit) == 1);
    let hit = fixture
        .brawl
        .events()
        .iter()
        .find(|event| event.kind == EventKind::Hit)
        .expect("the hit landed in this tick");
    (fixture.first_patron().damage.wounds.records()[0].kind, hit.force)
}

fn press_move(player_move: PlayerMove) -> impl FnOnce(&mut BrawlFixture) {
    move |fixture| fixture.tick(Action { player_move: Some(player_move), ..IDLE })
}

#[test]
fn unarmed_moves_differ_in_force_and_wound_kind() {
    let [jab, hook, uppercut, kick] =
        [PlayerMove::Jab, PlayerMove::Hook, PlayerMove::Uppercut, PlayerMove::Kick]
            .map(|player_move| measure_hit(press_move(player_move)));
    let charged = measure_hit(|fixture| {
        fixture.tick(Action { player_move: Some(PlayerMove::Hook), charge: true, ..IDLE });
        fixture.hold_action(Action { charge: true, ..IDLE }, 1.5);
        assert_eq!(fixture.event_counts_of([EventKind::Charged, EventKind::Hit]), [1, 0]);
    });
    assert_eq!([jab.0, uppercut.0, kick.0], [WoundKind::Fist, WoundKind::Fist, WoundKind::Boot]);
    assert!(
        2.0 * jab.1 < hook.1 && hook.1 < uppercut.1 && charged.1 > 1.9 * hook.1,
        "{jab:?} {hook:?} {uppercut:?} {charged:?}"
    );
}

#[test]
fn hit_force_scales_with_item_mass_and_relative_speed() {
    let hit_with = |id| {
        measure_hit(|fixture| {
            fixture.brawl.player.held = Some(Item::new(get_prop_kind(id)));
            press_move(PlayerMove::Hook)(fixture);
        })
    };
    assert!(
        hit_with("stool_leg").1 < hit_with("cudgel").1
            && hit_with("cudgel").1 < hit_with("chair").1
    );

    let thrust_at = |speed: f32| {
        measure_hit(|fixture| {
            fixture.brawl.player.held = Some(Item::new(get_prop_kind("cudgel")));
            press_move(PlayerMove::Jab)(fixture);
            fixture.advance_seconds(0.12);
            fixture.brawl.player.velocity = Vec3::NEG_Z * speed;
        })
        .1
    };
    assert!(thrust_at(-3.0) < 0.9 * thrust_at(1.0));
}

#[test]
fn late_dodge_avoids_damage_and_has_cooldown() {
    let mut fixture = BrawlFixture::facing_patron("smith");
    fixture.make_attack_player(0);
    fixture.wait_until(5, |fixture| fixture.is_hit_due_within(0.08));
    // Dodges towards the attacker, so that invulnerability and not distance prevents the hit.
    fixture.tick(Action { dodge: true, ..WALK });
    fixture.hold_action(Action { dodge: true, ..IDLE }, 0.5);
    assert_eq!(
        fixture.event_counts_of([EventKind::Dodge, EventKind::Dodged, EventKind::PlayerHit]),
        [1, 1, 0]
    );
}

/// Performs each of `player_moves` on the first patron's head, repositioning the player before
/// each.
fn attack_repeatedly(fixture: &mut BrawlFixture, player_moves: &[PlayerMove]) {
    for &player_move in player_moves {
        fixture.brawl.player.position = fixture.first_patron().body.position()
            + heading_to_direction(fixture.first_patron().body.heading());
        fixture.aim_at_segment(Segment::Head);
        fixture.perform_move(player_move);
    }
}

#[test]
fn patron_blocks_and_counters_repeated_jab() {
    // The orc almost never blocks at random.
    let mut fixture = BrawlFixture::facing_seeded_patron("orc", 1).without_props();
    attack_repeatedly(&mut fixture, &[PlayerMove::Jab; 2]);
    assert_eq!(fixture.event_count(EventKind::Hit), 2);
    attack_repeatedly(&mut fixture, &[PlayerMove::Jab]);
    assert_eq!(fixture.event_counts_of([EventKind::Hit, EventKind::Blocked]), [2, 1]);
    assert_eq!(
        fixture.first_patron().body.strike_definition().map(|strike| strike.clip.name()),
        Some("counter")
    );
    attack_repeatedly(&mut fixture, &[PlayerMove::Jab; 3]);
    assert!(
        fixture.event_count(EventKind::PlayerHit) > 0 && fixture.event_count(EventKind::Hit) == 2,
        "{:?}",
        fixture.event_counts
    );
}

#[test]
fn guard_blocks_jab_but_not_kick() {
    let [jab, kick] = [PlayerMove::Jab, PlayerMove::Kick].map(|player_move| {
        let mut fixture = BrawlFixture::facing_patron("smith");
        fixture.make_attack_player(0);
        fixture.mutate_brawl(|brawl| {
            brawl.patrons[0].evade_attack(StoppedBy::AnyGuard, &mut brawl.world)
        });
        fixture.perform_move(player_move);
        fixture.event_counts_of([EventKind::Blocked, EventKind::Hit])
    });
    assert_eq!([jab, kick], [[1, 0], [0, 1]]);
}

#[test]
fn at_most_two_patrons_attack_at_once_and_defeat_idle_player() {
    let attackers = [
        ("smith", 0.0, 0.0),
        ("dwarf", 1.5, 0.0),
        ("sailor", -1.5, 0.0),
        ("smith", 1.0, 1.5),
        ("dwarf", -1.0, 1.5),
    ];
    let mut fixture = BrawlFixture::with_patrons(&attackers);
    let mut max_simultaneous = 0;
    while fixture.brawl.outcome() == Outcome::Unfinished {
        assert!(fixture.brawl.tick_count < 90 * TICK_RATE, "{:?}", fixture.event_counts);
        // Otherwise stray hits would make them fight each other.
        for index in 0..attackers.len() {
            fixture.make_attack_player(index);
        }
        fixture.tick(IDLE);
        let active_strikes =
            fixture.brawl.patrons.iter().filter_map(|patron| patron.body.active_strike());
        max_simultaneous = max_simultaneous.max(
            active_strikes.filter(|active_strike| active_strike.enemy == Fighter::Player).count(),
        );
    }
    assert_eq!(
        (max_simultaneous, fixture.brawl.outcome(), fixture.event_count(EventKind::Lost)),
        (2, Outcome::Lost, 1)
    );
}

#[test]
fn kick_is_unblockable_but_can_be_parried() {
    let [blocked, parried] = [0.5, 0.15].map(|seconds| {
        let mut fixture = BrawlFixture::facing_patron("warrior");
        fixture.make_attack_player(0);
        fixture.wait_until(60, |fixture| {
            fixture.is_hit_due_within(seconds) && fixture.first_patron().clip().name() == "kick"
        });
        assert!(fixture.first_patron().is_strike_unblockable());
        fixture.aim_at_segment(Segment::Head);
        fixture.event_counts = EventCounter::default();
        fixture.hold_action(BLOCK, 0.7);
        fixture.event_counts_of([EventKind::PlayerHit, EventKind::Blocked, EventKind::Parried])
    });
    assert_eq!([blocked, parried], [[1, 0, 0], [0, 0, 1]]);
}

#[test]
fn hitting_defeated_patron_gives_no_hit_event_or_healing() {
    let mut fixture = BrawlFixture::facing_patron("smith");
    fixture.apply_punch(0, Segment::Chest, 200.0, 0.0);
    fixture.advance_seconds(3.0);
    fixture.brawl.player.health = 10.0;
    fixture.brawl.player.position =
        fixture.first_patron().body.segment_center(Segment::Chest).with_y(0.0) + Vec3::X * 1.1;
    fixture.aim_at_segment(Segment::Chest);
    fixture.perform_move(PlayerMove::Kick);
    fixture.apply_hit(0, Segment::Chest, (WoundKind::Shot, 50.0), 0.0);
    assert_eq!(
        fixture.event_counts_of([EventKind::Bruise, EventKind::Hit, EventKind::Killed]),
        [2, 1, 1]
    );
    assert_eq!(fixture.brawl.player.health, 10.0);
}
