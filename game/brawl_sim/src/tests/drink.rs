//! Drink and food, for patrons and for the player.

use black_eye_rules::brawl::DefeatCause;

use super::*;

fn with_player_drunkenness(level: f32, mut fixture: BrawlFixture) -> BrawlFixture {
    fixture.brawl.player.drunkenness = Drunkenness::new(&SimContent::built_in().rules.drink, level);
    fixture
}

#[test]
fn heavy_drinker_passes_out_while_seated() {
    let mut fixture = BrawlFixture::new(&Setup { patron_count: 4, ..Setup::default() }, 1);
    fixture.wait_until(120, |fixture| fixture.event_count(EventKind::PassedOut) == 1);
    fixture.advance_seconds(3.0);
    let drinker = fixture.patron(3);
    assert_eq!(
        (
            drinker.body.health.defeat_cause(),
            drinker.body.is_upright(),
            drinker.body.held.is_some()
        ),
        (Some(DefeatCause::PassedOut), true, false)
    );
    assert_eq!(fixture.brawl.progress().standing_count, 3);
}

#[test]
fn drunk_patron_sways_misses_and_takes_less_damage() {
    let [sober, drunk] = [0.0, 0.9].map(|level| {
        let mut fixture = BrawlFixture::facing_patron("smith");
        fixture.set_drunkenness(0, level);
        let head_positions: Vec<_> = (0..40)
            .map(|_| {
                fixture.advance_seconds(0.2);
                fixture.first_patron().body.segment_center(Segment::Head).x
            })
            .collect();
        let sway = head_positions.iter().fold(f32::MIN, |a, &b| a.max(b))
            - head_positions.iter().fold(f32::MAX, |a, &b| a.min(b));
        fixture.apply_punch(0, Segment::Chest, 15.0, 0.0);
        for _ in 0..4 {
            fixture.set_drunkenness(0, level);
            fixture.collect_strike_names(8);
        }
        (
            sway,
            fixture.event_count(EventKind::PlayerHit),
            1.0 - fixture.first_patron().body.health.overall_health(),
        )
    });
    assert!(
        drunk.0 > 1.3 * sober.0 && drunk.1 + 3 < sober.1 && drunk.2 < 0.75 * sober.2,
        "{sober:?} and {drunk:?}"
    );
}

#[test]
fn drunk_player_deals_more_and_takes_less_damage() {
    let [sober, drunk] = [0.0, 0.8].map(|level| {
        let mut attack_fixture =
            with_player_drunkenness(level, BrawlFixture::facing_patron("smith"));
        attack_fixture.perform_move(PlayerMove::Jab);
        let mut defence_fixture =
            with_player_drunkenness(level, BrawlFixture::facing_patron("smith"));
        defence_fixture.make_attack_player(0);
        defence_fixture.wait_until(5, |fixture| fixture.event_count(EventKind::PlayerHit) == 1);
        (
            1.0 - attack_fixture.first_patron().body.health.overall_health(),
            1.0 - defence_fixture.brawl.player.health_fraction(),
        )
    });
    assert!(drunk.0 > 1.2 * sober.0 && drunk.1 < 0.8 * sober.1, "{sober:?} and {drunk:?}");
}

#[test]
fn drunk_view_sways_without_input_lag() {
    let get_forward =
        |fixture: &BrawlFixture| fixture.brawl.player.eye_transform().rotation * Vec3::NEG_Z;
    let [sober, drunk] = [0.0, 0.8].map(|level| {
        let mut fixture = with_player_drunkenness(level, BrawlFixture::with_patrons(&[]));
        let start = get_forward(&fixture);
        fixture.advance_seconds(1.0);
        let swayed = get_forward(&fixture);
        fixture.tick(Action { turn: Vec2::X, player_move: Some(PlayerMove::Jab), ..IDLE });
        assert!(
            (get_forward(&fixture).angle_between(swayed) - 1.0).abs() < 0.02
                && fixture.brawl.player.combat.active_move.is_some()
        );
        start.distance(swayed)
    });
    assert!(sober == 0.0 && drunk > 0.03, "{sober} and {drunk}");
}

#[test]
fn drunk_player_has_aim_spread() {
    let [sober, drunk] = [0.0, 0.9].map(|level| {
        let mut fixture = with_player_drunkenness(level, BrawlFixture::with_patrons(&[]));
        let aim_error = |_| {
            fixture.brawl.player.held = Some(Item::new(get_prop_kind("pistol")));
            let fired_count = fixture.event_count(EventKind::Fired);
            fixture.tick(Action { player_move: Some(PlayerMove::Jab), ..IDLE });
            fixture.wait_until(1, |fixture| fixture.event_count(EventKind::Fired) > fired_count);
            let shot = fixture
                .brawl
                .events()
                .iter()
                .find(|event| event.kind == EventKind::Fired)
                .expect("the shot was fired in this tick");
            let aim_error = shot
                .direction
                .distance(fixture.brawl.player.eye_transform().rotation * Vec3::NEG_Z);
            fixture.advance_seconds(1.0);
            aim_error
        };
        (0..4).map(aim_error).sum::<f32>() / 4.0
    });
    assert!(sober < 1e-4 && drunk > 0.03, "{sober} and {drunk}");
}

#[test]
fn bottle_of_spirits_causes_temporary_blackout() {
    let mut fixture = BrawlFixture::with_patrons(&[("monk", 0.0, 3.0)]).with_held_item("spirits");
    for _ in 0..3 {
        fixture.perform_move(PlayerMove::Use);
    }
    assert!(fixture.brawl.player.drunkenness.level() > 0.8 && !fixture.brawl.player.is_down());
    fixture.perform_move(PlayerMove::Use);
    let position = fixture.brawl.player.position;
    fixture.hold_action(WALK, 3.0);
    assert_eq!(
        (
            fixture.event_count(EventKind::Blackout),
            fixture.brawl.player.position,
            fixture.brawl.player.held.is_some()
        ),
        (1, position, false)
    );
    fixture.wait_until(10, |fixture| !fixture.brawl.player.is_down());
    assert_eq!(fixture.brawl.outcome(), Outcome::Unfinished);
}

#[test]
fn food_heals_and_is_consumed() {
    let mut fixture = BrawlFixture::with_patrons(&[]).with_held_item("loaf");
    fixture.brawl.player.health = 20.0;
    fixture.perform_move(PlayerMove::Use);
    assert_eq!((fixture.brawl.player.health, fixture.brawl.player.held.is_some()), (70.0, false));
}
