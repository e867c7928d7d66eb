//! Known failure modes of physics engines.

use black_eye_core::physics::SceneryKind;

use super::*;
use crate::arena::world::CHARACTER_CONTROLLER;

#[test]
fn ragdoll_recovers_from_extreme_or_nan_velocity() {
    let speeds = [1e6, 1e30, f32::INFINITY, f32::NAN];
    let directions = [Vec3::X, Vec3::Y, Vec3::NEG_Y, Vec3::new(-0.6, 0.5, -0.6)];
    for (speed, direction) in
        speeds.into_iter().flat_map(|speed| directions.map(|direction| (speed, direction)))
    {
        for (is_knocked_out, segment_count) in
            [(false, 1), (false, usize::MAX), (true, 1), (true, usize::MAX)]
        {
            let mut fixture = BrawlFixture::facing_patron("smith").without_props();
            if is_knocked_out {
                fixture.hit_until_knocked_out(0);
            }
            for body in fixture.first_patron().body_handles().into_iter().take(segment_count) {
                fixture.brawl.world.physics.set_velocity(
                    body,
                    direction * speed,
                    direction * speed,
                );
            }
            fixture.advance_seconds(4.0);
            let case = format!(
                "{segment_count} segments at {speed} along {direction}, out: {is_knocked_out}"
            );
            assert_eq!(fixture.brawl.find_invariant_violation(), None, "{case}");
            assert!(fixture.brawl.max_joint_separation() < 0.02, "{case}");
            let head_height = fixture.first_patron().body.segment_center(Segment::Head).y;
            assert_eq!(head_height < 1.2, is_knocked_out, "{case}: the head is at {head_height} m");
        }
    }
}

#[test]
fn out_of_bounds_ragdoll_is_reset() {
    let mut fixture = BrawlFixture::with_patrons(&[("smith", 60.0, 0.0)]);
    fixture.hit_until_knocked_out(0);
    fixture.advance_seconds(4.0);
    assert_eq!(
        (fixture.brawl.find_invariant_violation(), fixture.event_count(EventKind::RagdollReset)),
        (None, 1)
    );
}

#[test]
fn fast_projectile_does_not_tunnel_through_pane_or_moving_patron() {
    for (id, offset_index) in
        ["bottle", "knife"].into_iter().flat_map(|id| (0..8).map(move |n| (id, n)))
    {
        // One step covers 30 cm at this speed, and the start offsets span one step.
        let start = ARENA_CENTER + Vec3::new(0.0, 1.3, 1.0 + 0.04 * offset_index as f32);
        let throw = |fixture: &mut BrawlFixture| {
            let Brawl { props, world, .. } = &mut fixture.brawl;
            let prop = props.spawn(
                Item::new(get_prop_kind(id)),
                Transform::from_translation(start),
                world,
            );
            Props::launch(prop, Fighter::Player, 1.0, Vec3::NEG_Z * 18.0, world);
        };

        let mut fixture = BrawlFixture::with_patrons(&[]).without_props();
        fixture.brawl.player.position += Vec3::X;
        let (pane, half_extents) =
            (Transform::from_translation(ARENA_CENTER + Vec3::Y), Vec3::new(0.9, 1.5, 0.002));
        fixture.brawl.world.physics.add_static_box(
            pane,
            half_extents,
            SceneryKind::Wall,
            ColliderOwner::Scenery,
        );
        fixture.advance_seconds(0.1);
        throw(&mut fixture);
        fixture.advance_seconds(0.15);
        let mut intact_props = fixture.brawl.props.as_slice().iter().filter(|it| it.is_whole());
        assert!(
            intact_props.all(|it| it.center().z > ARENA_CENTER.z - 0.1),
            "a {id} tunneled through the pane at offset {offset_index}"
        );
        assert!(fixture.event_counts_of([EventKind::PropBroken, EventKind::PropKnocked]) != [0, 0]);

        let mut fixture = BrawlFixture::with_patrons(&[("smith", 0.0, 1.0)]).without_props();
        fixture.brawl.player.position = ARENA_CENTER + Vec3::Z * 2.2;
        fixture.make_attack_player(0);
        fixture.wait_until(3, |fixture| {
            fixture.first_patron().body.position().z > ARENA_CENTER.z - 0.5
        });
        throw(&mut fixture);
        fixture.advance_seconds(0.3);
        assert_eq!(
            fixture.event_count(EventKind::Hit),
            1,
            "a {id} missed the patron at offset {offset_index}"
        );
    }
}

#[test]
fn character_slides_along_wall_and_out_of_corner() {
    for degrees in [15.0_f32, 45.0, 70.0] {
        let mut physics = black_eye_core::physics::Physics::default();
        // Two collinear boxes, like a wall, and a third across their far end.
        for (x, z, half_extents) in
            [(-1.0, -0.1, (1.0, 0.1)), (1.0, -0.1, (1.0, 0.1)), (2.1, 2.0, (0.1, 2.2))]
        {
            let half_extents = Vec3::new(half_extents.0, 1.5, half_extents.1);
            physics.add_static_box(
                Transform::from_translation(Vec3::new(x, 1.5, z)),
                half_extents,
                SceneryKind::Wall,
                (),
            );
        }
        physics.step();
        let walk = |position, step, step_count| {
            (0..step_count).fold(position, |current, _| {
                CHARACTER_CONTROLLER.move_and_slide(&physics, current, step)
            })
        };
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let (start, step) = (Vec3::new(-1.0, 0.0, 0.32), Vec3::new(cosine, 0.0, -sine) * 0.05);

        let slide_distance = walk(start, step, 40).x - start.x;
        assert!(
            (slide_distance / (40.0 * step.x) - 1.0).abs() < 0.05,
            "{slide_distance} m at {degrees}°"
        );
        let corner = walk(start, step, 400);
        assert!(corner.distance(Vec3::new(1.69, 0.0, 0.31)) < 0.03, "{corner} at {degrees}°");
        let exit_distance = walk(corner, step.with_z(-step.z), 40).z - corner.z;
        assert!(
            (exit_distance / (-40.0 * step.z) - 1.0).abs() < 0.05,
            "{exit_distance} m at {degrees}°"
        );
    }
}
