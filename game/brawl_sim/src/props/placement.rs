//! Finds floor positions for the props that have no marker in the arena.

use black_eye_core::Transform;
use black_eye_core::physics::CharacterController;
use glam::Vec3;

use crate::arena::spots::{EXIT_CLEARANCE, PLAYER_CLEARANCE};
use crate::arena::world::{CHARACTER_CONTROLLER, World};
use crate::content::{PropPiece, SimContent};

/// In metres. Larger footprints are clamped to this, so that a valid position exists.
const MAX_FOOTPRINT_RADIUS: f32 = 0.75;
/// Metres between neighboring footprints.
const MARGIN: f32 = 0.1;
/// Metres between a prop and the floor, so that they do not start in contact.
const DROP_HEIGHT: f32 = 0.005;

/// Each element is a transform and the index of a prop kind.
#[derive(Default)]
pub(super) struct FloorSlots {
    /// Occupied from the start. No two overlap.
    pub initial: Vec<(Transform, usize)>,
    /// The props that did not fit. In goals that restock, each appears once its position is clear.
    pub deferred: Vec<(Transform, usize)>,
}

/// A point of the walkable floor.
#[derive(Clone, Copy)]
struct Candidate {
    position: Vec3,
    /// Metres to the nearest prop or character.
    clearance: f32,
}

/// Gives each of `Arena::unplaced_props` the free position nearest to the player's start.
pub(super) fn assign_floor_slots(content: &SimContent, world: &World) -> FloorSlots {
    let mut slots = FloorSlots::default();
    if content.arena.unplaced_props.is_empty() {
        return slots;
    }
    let empty_floor = list_candidates(content, world);
    let (mut candidates, mut is_floor_full) = (empty_floor.clone(), false);
    for &kind in &content.arena.unplaced_props {
        let piece = &content.props[kind].whole;
        let radius = get_footprint_radius(piece);
        let mut position = find_position(&candidates, radius, world);
        if position.is_none() {
            (candidates, is_floor_full) = (empty_floor.clone(), true);
            position = find_position(&candidates, radius, world);
        }
        let position = position.unwrap_or(content.arena.player_spot.translation);
        add_obstacle(&mut candidates, position, radius + MARGIN);
        let center = position + Vec3::Y * (piece.half_extents.y + DROP_HEIGHT);
        let list = if is_floor_full { &mut slots.deferred } else { &mut slots.initial };
        list.push((Transform::from_translation(center - piece.center), kind));
    }
    slots
}

/// Returns the walkable floor in order of distance from the player's start.
fn list_candidates(content: &SimContent, world: &World) -> Vec<Candidate> {
    let (arena, player) = (&content.arena, content.arena.player_spot.translation);
    let mut candidates: Vec<_> = world
        .nav_grid
        .walkable_positions()
        .filter(|position| position.distance(arena.exit.translation) > EXIT_CLEARANCE)
        .map(|position| Candidate { position, clearance: f32::INFINITY })
        .collect();
    candidates.sort_by(|a, b| a.position.distance(player).total_cmp(&b.position.distance(player)));
    add_obstacle(&mut candidates, player, PLAYER_CLEARANCE);
    for position in world.spots.list_positions() {
        add_obstacle(&mut candidates, position, CHARACTER_CONTROLLER.radius + MARGIN);
    }
    for &(transform, kind) in &arena.props {
        let piece = &content.props[kind].whole;
        add_obstacle(
            &mut candidates,
            transform.transform_point(piece.center),
            get_footprint_radius(piece),
        );
    }
    candidates
}

fn find_position(candidates: &[Candidate], radius: f32, world: &World) -> Option<Vec3> {
    let probe = CharacterController { radius, ..CHARACTER_CONTROLLER };
    let is_free = |it: &&Candidate| {
        it.clearance >= radius
            && probe.can_stand_at(&world.physics, it.position.with_y(DROP_HEIGHT))
    };
    candidates.iter().find(is_free).map(|candidate| candidate.position)
}

fn add_obstacle(candidates: &mut [Candidate], center: Vec3, radius: f32) {
    for Candidate { position, clearance } in candidates {
        *clearance = clearance.min(position.distance(center.with_y(0.0)) - radius);
    }
}

fn get_footprint_radius(piece: &PropPiece) -> f32 {
    piece.half_extents.with_y(0.0).length().min(MAX_FOOTPRINT_RADIUS)
}
