//! Props and the arena's collision.

use black_eye_core::physics::CharacterController;

use super::*;
use crate::arena::world::CHARACTER_CONTROLLER;

impl BrawlFixture {
    fn count_intact_props(&self, id: &str) -> usize {
        self.brawl
            .props
            .as_slice()
            .iter()
            .filter(|prop| prop.is_whole() && prop.item.kind.id == id)
            .count()
    }

    fn held_item_id(&self) -> Option<&str> {
        self.brawl.player.held.as_ref().map(|item| item.kind.id.as_str())
    }
}

#[test]
fn walls_and_furniture_block_player() {
    let mut fixture = BrawlFixture::with_patrons(&[]);
    for _ in 0..40 {
        fixture.tick(Action { turn: Vec2::X * 2.4, ..WALK });
        fixture.hold_action(WALK, 3.0);
        let position = fixture.brawl.player.position;
        let probe = CharacterController {
            radius: CHARACTER_CONTROLLER.radius - 0.03,
            ..CHARACTER_CONTROLLER
        };
        assert!(
            probe.can_stand_at(&fixture.brawl.world.physics, position),
            "the player overlaps scenery at {position}"
        );
        assert_eq!(fixture.brawl.find_invariant_violation(), None);
    }
    assert!(fixture.event_count(EventKind::Step) > 40);
}

#[test]
fn every_prop_can_be_reached_and_picked_up() {
    let mut fixture = BrawlFixture::with_patrons(&[]);
    // Each iteration takes one prop.
    for _ in 0..fixture.brawl.props.as_slice().len() {
        let prop = &fixture.brawl.props.as_slice()[0];
        let (position, id) = (prop.center(), prop.id);
        fixture.brawl.player.position =
            fixture.brawl.world.nav_grid.find_nearest_walkable(position.with_y(0.0));
        fixture.look_at(position);
        fixture.perform_move(PlayerMove::Grab);
        assert!(fixture.brawl.player.held.take().is_some(), "{id:?} at {position} is out of reach");
    }
    assert!(
        fixture.brawl.props.as_slice().is_empty() && fixture.event_count(EventKind::PropTaken) > 50
    );
}

#[test]
fn every_prop_kind_hits_when_swung_thrust_or_thrown() {
    for (kind, player_move) in SimContent::built_in().props.iter().flat_map(|kind| {
        [PlayerMove::Hook, PlayerMove::Jab, PlayerMove::Grab].map(|player_move| (kind, player_move))
    }) {
        let mut fixture =
            BrawlFixture::facing_patron("smith").without_props().with_held_item(&kind.id);
        if player_move == PlayerMove::Grab {
            fixture.brawl.player.position += Vec3::Z * 2.0;
        }
        fixture.aim_at_segment(Segment::Chest);
        fixture.perform_move(player_move);
        fixture.advance_seconds(0.3);
        assert_eq!(fixture.event_count(EventKind::Hit), 1, "{player_move:?} with the {}", kind.id);
    }
}

#[test]
fn thrown_prop_breaks_into_moving_fragments_and_is_billed() {
    for id in ["bottle", "mug", "plate", "stool", "chair", "table"] {
        let mut fixture = BrawlFixture::with_patrons(&[]).without_props().with_held_item(id);
        fixture.look_at(ARENA_CENTER + Vec3::NEG_Z * 0.2);
        fixture.tick(Action { player_move: Some(PlayerMove::Grab), ..IDLE });
        fixture.wait_until(2, |fixture| fixture.event_count(EventKind::PropBroken) == 1);
        let mean_position = |fixture: &BrawlFixture| {
            fixture.brawl.props.as_slice().iter().map(|prop| prop.center()).sum::<Vec3>()
                / fixture.brawl.props.as_slice().len() as f32
        };
        let start = mean_position(&fixture);
        fixture.advance_seconds(1.0);
        assert!(
            fixture.brawl.props.as_slice().len() >= 5 && mean_position(&fixture).z < start.z - 0.15,
            "the {id} went from {start} to {}",
            mean_position(&fixture)
        );
        assert_eq!(
            fixture.brawl.bill().lines(),
            [(BillItem::Breakage(get_prop_kind(id).index), 1, get_prop_kind(id).config.price)]
        );
    }
}

#[test]
fn broken_bottle_leaves_neck_that_stabs() {
    let mut fixture = BrawlFixture::facing_patron("orc").without_props().with_held_item("bottle");
    fixture.perform_move(PlayerMove::Hook);
    assert_eq!(
        (fixture.event_count(EventKind::Bruise), fixture.held_item_id()),
        (1, Some("bottle_neck"))
    );
    fixture.brawl.player.position = fixture.first_patron().body.position() + Vec3::Z;
    fixture.aim_at_segment(Segment::Chest);
    fixture.perform_move(PlayerMove::Jab);
    assert_eq!(fixture.event_count(EventKind::Stab), 1);

    let mut fixture = BrawlFixture::with_patrons(&[]).without_props().with_held_item("wine");
    fixture.look_at(ARENA_CENTER);
    fixture.perform_move(PlayerMove::Grab);
    fixture.advance_seconds(1.0);
    assert_eq!(fixture.count_intact_props("bottle_neck"), 1);
}

#[test]
fn bottle_can_be_broken_on_bar() {
    let activity_spots = &SimContent::built_in().arena.activity_spots;
    let (bar, _) = activity_spots
        .iter()
        .find(|spot| spot.1 == crate::content::SpotKind::Bar)
        .expect("there is a bar");
    let mut fixture = BrawlFixture::with_patrons(&[]).without_props().with_held_item("bottle");
    fixture.brawl.player.position = bar.translation;
    fixture.look_at(bar.transform_point(Vec3::new(0.0, 1.05, 0.8)));
    fixture.perform_move(PlayerMove::Uppercut);
    assert_eq!(fixture.held_item_id(), Some("bottle_neck"));
}

#[test]
fn stool_breaks_into_club_on_second_hit() {
    let mut fixture = BrawlFixture::with_patrons(&[("orc", 0.0, 0.0), ("orc", 1.2, -1.0)])
        .without_props()
        .with_held_item("stool");
    let held_items = [0, 1].map(|index| {
        fixture.look_at(fixture.patron(index).body.segment_center(Segment::Chest));
        fixture.perform_move(PlayerMove::Uppercut);
        fixture.held_item_id().map(str::to_owned)
    });
    assert_eq!(held_items, ["stool", "stool_leg"].map(|id| Some(id.to_owned())));
}

#[test]
fn falling_patron_breaks_table() {
    let mut fixture = BrawlFixture::facing_patron("smith").without_props();
    fixture.spawn_prop("table", ARENA_CENTER + Vec3::NEG_Z * 1.1);
    fixture.apply_punch(0, Segment::Head, 60.0, 0.0);
    fixture.advance_seconds(2.0);
    assert_eq!(
        (fixture.count_intact_props("table"), fixture.event_count(EventKind::PropBroken)),
        (0, 1)
    );
}

#[test]
fn debris_is_limited_and_weapons_are_kept() {
    let mut fixture = BrawlFixture::with_patrons(&[]);
    let initial_count = fixture.brawl.props.as_slice().len();
    fixture.look_at(ARENA_CENTER);
    for _ in 0..60 {
        fixture = fixture.with_held_item("bottle");
        fixture.perform_move(PlayerMove::Grab);
    }
    assert!(
        fixture.event_count(EventKind::PropBroken) >= 55
            && fixture.brawl.props.as_slice().len() < initial_count + 135
    );
    assert_eq!(
        [
            fixture.count_intact_props("pistol"),
            fixture.count_intact_props("knife"),
            fixture.count_intact_props("table")
        ],
        [1, 3, 2]
    );
}
