use super::DamageType::{Blunt, Cut, Shot, Stab};
use super::Segment::{Belly, Chest, Foot, Forearm, Hand, Head, Shin, Thigh, UpperArm};
use super::Side::{Left, Right};
use super::*;
use crate::brawl::DEFAULT_RULES;

fn create_body() -> BodyHealth {
    BodyHealth::new(&DEFAULT_RULES.damage, 1.0)
}

/// Applies light hits until `segment` is ruined. Returns the result of the last hit.
fn hit_until_ruined(
    body: &mut BodyHealth,
    segment: Segment,
    damage_type: DamageType,
) -> DamageResult {
    let mut results = (0..100).map(|_| body.apply_hit(segment, 10.0, damage_type));
    results.find(|result| result.became_ruined).expect("100 hits ruin any segment")
}

#[test]
fn reaction_escalates_with_force() {
    let reaction = |force| create_body().apply_hit(Head, force, Blunt).reaction;
    assert_eq!(
        [10.0, 25.0, 45.0].map(reaction),
        [Reaction::Flinch, Reaction::Stagger, Reaction::Fall]
    );
}

#[test]
fn daze_accumulates_only_from_quick_hits() {
    let second_hook_after = |seconds| {
        let mut body = create_body();
        body.apply_hit(Head, 25.0, Blunt);
        body.recover(seconds);
        body.apply_hit(Head, 25.0, Blunt).reaction
    };
    assert_eq!(second_hook_after(0.7), Reaction::Fall);
    assert_eq!(second_hook_after(3.0), Reaction::Stagger);
}

#[test]
fn battered_is_reported_once_and_battered_head_causes_reeling() {
    let mut body = create_body();
    assert!(!body.apply_hit(Head, 10.0, Blunt).became_battered && !body.is_reeling());
    assert!(body.apply_hit(Head, 40.0, Blunt).became_battered && body.is_reeling());
    assert!(!body.apply_hit(Head, 10.0, Blunt).became_battered);
    assert!(!body.is_battered(Chest));
}

#[test]
fn health_loss_scales_with_segment_weight_and_toughness() {
    let loss = |segment, toughness| {
        let mut body = BodyHealth::new(&DEFAULT_RULES.damage, toughness);
        body.apply_hit(segment, 20.0, Blunt);
        1.0 - body.overall_health()
    };
    assert!(loss(Head, 1.0) > 2.0 * loss(Hand(Left), 1.0));
    assert!((loss(Head, 1.0) - 2.0 * loss(Head, 2.0)).abs() < 1e-6);
}

#[test]
fn blade_shot_or_heavy_hit_severs_ruined_segment() {
    let severs = |damage_type| {
        hit_until_ruined(&mut create_body(), Forearm(Left), damage_type).became_severed
    };
    assert_eq!([Blunt, Cut, Stab, Shot].map(severs), [false, true, true, true]);
    assert!(create_body().apply_hit(Forearm(Left), 90.0, Blunt).became_severed);
    assert!(!hit_until_ruined(&mut create_body(), Belly, Cut).became_severed);
}

#[test]
fn severing_detaches_descendants() {
    let mut body = create_body();
    hit_until_ruined(&mut body, Forearm(Right), Cut);
    let severed_roots = [UpperArm(Right), Forearm(Right), Hand(Right), Hand(Left)]
        .map(|segment| body.find_severed_root(segment));
    assert_eq!(severed_roots, [None, Some(Forearm(Right)), Some(Forearm(Right)), None]);
    assert!(!body.apply_hit(Hand(Right), 90.0, Cut).became_severed, "the hand is already detached");
    assert!(!body.is_defeated());
}

#[test]
fn ruined_limbs_disable_hands_and_change_gait() {
    let mut body = create_body();
    hit_until_ruined(&mut body, UpperArm(Left), Blunt);
    assert_eq!([Hand(Left), Hand(Right)].map(|hand| body.can_use(hand)), [false, true]);
    assert_eq!(body.gait(), Gait::Walk);
    assert_eq!(hit_until_ruined(&mut body, Shin(Right), Blunt).reaction, Reaction::Fall);
    assert_eq!(body.gait(), Gait::Limp(Right));
    hit_until_ruined(&mut body, Foot(Left), Blunt);
    assert_eq!(body.gait(), Gait::Crawl);
}

#[test]
fn ruined_vital_segment_knocks_out_if_blunt_and_kills_otherwise() {
    for vital in [Head, Chest] {
        let mut beaten = create_body();
        assert_eq!(
            hit_until_ruined(&mut beaten, vital, Blunt).defeat_cause,
            Some(DefeatCause::KnockedOut)
        );
        assert!(
            beaten.overall_health() > 0.0,
            "the test requires defeat before overall health reaches zero"
        );
        for damage_type in [Cut, Stab, Shot] {
            assert_eq!(
                hit_until_ruined(&mut create_body(), vital, damage_type).defeat_cause,
                Some(DefeatCause::Dead)
            );
        }
    }
    assert_eq!(create_body().apply_hit(Head, 500.0, Blunt).defeat_cause, Some(DefeatCause::Dead));
}

#[test]
fn zero_overall_health_defeats_with_vital_segments_intact() {
    let mut body = create_body();
    for segment in [Belly, Thigh(Left), Thigh(Right), UpperArm(Left)] {
        assert!(!body.is_defeated());
        hit_until_ruined(&mut body, segment, Blunt);
    }
    assert_eq!((body.overall_health(), body.defeat_cause()), (0.0, Some(DefeatCause::KnockedOut)));
}

#[test]
fn defeat_cause_is_reported_once_and_only_escalates() {
    let mut body = create_body();
    hit_until_ruined(&mut body, Chest, Blunt);
    assert_eq!(body.apply_hit(Foot(Left), 10.0, Cut).defeat_cause, None);
    let defeat_causes = [Blunt, Stab, Blunt]
        .map(|damage_type| body.apply_hit(Chest, 10.0, damage_type).defeat_cause);
    body.pass_out();
    assert_eq!(
        (defeat_causes, body.defeat_cause()),
        ([None, Some(DefeatCause::Dead), None], Some(DefeatCause::Dead))
    );
}

#[test]
fn essential_character_is_never_maimed_or_killed() {
    let mut body = create_body();
    body.mark_essential();
    for segment in Segment::ALL {
        assert!(!body.apply_hit(segment, 500.0, Cut).became_severed && body.is_battered(segment));
    }
    assert_eq!(body.defeat_cause(), Some(DefeatCause::KnockedOut));
}
