//! The effects of ruined and severed segments.

use black_eye_rules::brawl::{DamageType, DefeatCause};

use super::*;

const CUT: WoundKind = WoundKind::Cut(BladeType::Broad);
const RIGHT_HAND: Segment = CombatState::RIGHT_HAND;

#[test]
fn severed_hand_falls_keeps_wounds_and_stays_behind() {
    let mut fixture = BrawlFixture::facing_patron("sailor");
    fixture.ruin_segment(RIGHT_HAND, CUT);
    assert_eq!(fixture.event_count(EventKind::SegmentRemoved), 1);
    fixture.wait_until(20, |fixture| {
        fixture.first_patron().body.is_gone() || fixture.first_patron().is_hiding()
    });

    let (hand, forearm) = (
        fixture.first_patron().body.segment_center(RIGHT_HAND),
        fixture.first_patron().body.segment_center(Segment::Forearm(Side::Right)),
    );
    assert!(
        (0.0..0.2).contains(&hand.y)
            && hand.distance(ARENA_CENTER) < 3.5
            && hand.distance(forearm) > 2.0,
        "{hand}"
    );
    let (severed_root, pose) = fixture
        .first_patron()
        .body
        .interpolate_severed_poses(1.0)
        .next()
        .expect("there is a piece");
    let wrist = fixture.first_patron().body.character.rig.hands.arms[Side::Right as usize].end;
    let wounds: Vec<_> = fixture
        .first_patron()
        .damage
        .wounds
        .records()
        .iter()
        .filter(|wound| wound.segment == severed_root.index())
        .collect();
    assert!(severed_root == RIGHT_HAND && !wounds.is_empty());
    assert!(wounds.iter().all(|wound| {
        pose.skinning_transform(wrist).transform_point(wound.position).distance(hand) < 0.15
    }));
}

#[test]
fn charged_cleaver_decapitates_and_kills() {
    let mut fixture = BrawlFixture::facing_patron("goblin").with_held_item("cleaver");
    fixture.tick(Action { player_move: Some(PlayerMove::Hook), charge: true, ..IDLE });
    fixture.hold_action(Action { charge: true, ..IDLE }, 1.2);
    fixture.advance_seconds(4.0);
    assert_eq!(
        (
            fixture.first_patron().body.health.find_severed_root(Segment::Head),
            fixture.event_count(EventKind::Killed)
        ),
        (Some(Segment::Head), 1)
    );
    assert!(
        fixture
            .first_patron()
            .body
            .segment_center(Segment::Head)
            .distance(fixture.first_patron().body.segment_center(Segment::Chest))
            > 0.6
    );
    assert_eq!(fixture.brawl.find_invariant_violation(), None);
}

#[test]
fn fists_knock_out_without_severing() {
    let mut fixture = BrawlFixture::facing_patron("smith");
    fixture.ruin_segment(Segment::Head, WoundKind::Fist);
    assert_eq!(
        (
            fixture.first_patron().body.health.defeat_cause(),
            fixture.event_count(EventKind::SegmentRemoved)
        ),
        (Some(DefeatCause::KnockedOut), 0)
    );
}

#[test]
fn ruined_arm_drops_weapon_and_cannot_strike() {
    let mut fixture = BrawlFixture::facing_patron("orc").without_props();
    fixture.make_attack_player(0);
    fixture.brawl.patrons[0].body.held = Some(Item::new(get_prop_kind("cudgel")));
    fixture.advance_seconds(0.2);
    // Applied without a reaction, because a fall would also drop the weapon.
    fixture.brawl.patrons[0].body.health.apply_hit(
        Segment::Forearm(Side::Right),
        100.0,
        DamageType::Blunt,
    );
    fixture.advance_seconds(0.5);
    assert!(fixture.first_patron().body.held.is_none() && fixture.first_patron().body.is_upright());
    assert_eq!(
        Vec::from_iter(fixture.brawl.props.as_slice().iter().map(|prop| &prop.item.kind.id)),
        ["cudgel"]
    );
    assert!(
        fixture.first_patron().body.segment_center(RIGHT_HAND).y
            < fixture.first_patron().body.segment_center(Segment::Hand(Side::Left)).y - 0.3
    );
    let strikes = fixture.collect_strike_names(8);
    assert!(strikes.iter().all(|strike| ["jab", "kick"].contains(strike)), "{strikes:?}");
}

#[test]
fn one_ruined_leg_limps_and_two_crawl() {
    let [unhurt, limping, crawling] = [0, 1, 2].map(|ruined_leg_count| {
        let mut fixture = BrawlFixture::with_patrons(&[("sailor", 0.0, 0.0)]);
        fixture.brawl.player.position += Vec3::X * 3.0;
        for side in &Side::BOTH[..ruined_leg_count] {
            fixture.ruin_segment(Segment::Foot(*side), WoundKind::Boot);
        }
        if ruined_leg_count > 0 {
            fixture.wait_until(10, |fixture| fixture.event_count(EventKind::GotUp) == 1);
        }
        fixture.make_flee(0);
        fixture.advance_seconds(0.6);
        let start = fixture.first_patron().body.position();
        fixture.advance_seconds(1.0);
        (
            fixture.first_patron().body.position().distance(start),
            fixture.first_patron().body.segment_center(Segment::Chest).y,
        )
    });
    assert!(
        limping.0 > 0.2 && limping.0 < unhurt.0 / 2.0 && limping.1 > 0.9,
        "{unhurt:?}, {limping:?}"
    );
    assert!(crawling.0 > 0.1 && crawling.1 < 0.75, "{crawling:?}");
}

#[test]
fn battered_head_reduces_accuracy() {
    let [unhurt_hits, reeling_hits] = [0.0, 60.0].map(|force| {
        let mut fixture = BrawlFixture::facing_patron("smith");
        fixture.brawl.patrons[0].body.health.apply_hit(Segment::Head, force, DamageType::Blunt);
        fixture.make_attack_player(0);
        fixture.collect_strike_names(60);
        fixture.event_count(EventKind::PlayerHit)
    });
    assert!(unhurt_hits >= 54 && reeling_hits <= 45, "{unhurt_hits} and {reeling_hits}");
}
