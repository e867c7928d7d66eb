use black_eye_core::navigation::NavGrid;
use black_eye_core::physics::{CharacterController, Physics, SceneryKind};
use black_eye_rules::brawl::Segment;
use glam::{Quat, Vec3};

use super::bill::DamageBill;
use super::blood::BloodSimulation;
use super::random::RandomStream;
use super::spots::SpotRegistry;
use crate::content::{DifficultyModifiers, SimContent};
use crate::event::Event;
use crate::setup::Setup;

/// The capsule of every character. A single size lets all of them share one navigation grid.
pub const CHARACTER_CONTROLLER: CharacterController =
    CharacterController { radius: 0.3, height: 1.75 };

/// In metres. An object outside this range has been pushed out of the arena.
pub const VALID_HEIGHT_RANGE: std::ops::Range<f32> = -0.5..10.0;

/// Unique, and never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PropId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColliderOwner {
    Scenery,
    Player,
    Patron(usize, Segment),
    Prop(PropId),
}

/// The state that all parts of the simulation share.
pub struct World {
    pub physics: Physics<ColliderOwner>,
    pub nav_grid: NavGrid,
    pub spots: SpotRegistry,
    pub blood: BloodSimulation,
    pub bill: DamageBill,
    pub difficulty: DifficultyModifiers,
    /// For everything except the patrons, each of whom has a stream forked from this one.
    pub rng: RandomStream,
    /// Physics steps so far. Does not advance during a hit-stop.
    pub step_count: u32,
    /// The events of the current tick.
    pub events: Vec<Event>,
}

impl World {
    pub(crate) fn new(content: &SimContent, setup: &Setup, patron_count: usize, seed: u64) -> Self {
        let arena = &content.arena;
        let mut physics = Physics::default();
        for &(transform, half_extents) in &arena.colliders {
            let kind = classify_scenery(transform.translation.y + half_extents.y);
            physics.add_static_box(transform, half_extents, kind, ColliderOwner::Scenery);
        }
        physics.step();
        let nav_grid = build_nav_grid(content, &physics);
        Self {
            spots: SpotRegistry::new(arena, &nav_grid, patron_count),
            blood: BloodSimulation::new(arena.model.compute_bounds(), seed),
            bill: DamageBill::default(),
            difficulty: content.ai_config.difficulties[&setup.difficulty],
            rng: RandomStream::new(seed),
            step_count: 0,
            events: Vec::new(),
            physics,
            nav_grid,
        }
    }

    /// Returns `true` once every `period` steps. Different values of `phase` spread work across
    /// steps.
    pub fn is_periodic_step(&self, period: u32, phase: usize) -> bool {
        (self.step_count + phase as u32).is_multiple_of(period)
    }

    pub fn has_line_of_sight(&self, from: Vec3, to: Vec3) -> bool {
        self.physics.cast_ray(from, to, |owner| owner == ColliderOwner::Scenery).is_none()
    }
}

/// `top_height` is in metres above the floor. Anything no taller than a person is furniture.
fn classify_scenery(top_height: f32) -> SceneryKind {
    match top_height {
        ..0.01 => SceneryKind::Ground,
        0.01..1.9 => SceneryKind::Obstacle,
        _ => SceneryKind::Wall,
    }
}

/// Paths avoid dynamic furniture at its initial position. Once it has moved, characters push
/// through it.
fn build_nav_grid(content: &SimContent, physics: &Physics<ColliderOwner>) -> NavGrid {
    let arena = &content.arena;
    // Slightly wider than a character, so that paths do not scrape along furniture.
    let probe =
        CharacterController { radius: CHARACTER_CONTROLLER.radius + 0.08, ..CHARACTER_CONTROLLER };
    let is_in_furniture = |point: Vec3| {
        arena.props.iter().any(|&(transform, kind)| {
            let kind = &content.props[kind];
            kind.is_furniture()
                && transform.translation.distance(point)
                    < kind.whole.half_extents.x + CHARACTER_CONTROLLER.radius
        })
    };
    let (min_corner, max_corner) = arena.model.compute_bounds();
    NavGrid::build(min_corner, max_corner, arena.player_spot.translation, |point| {
        probe.can_stand_at(physics, point) && !is_in_furniture(point)
    })
}

/// Returns the heading of `direction`: radians about +Y, from +Z.
pub fn direction_to_heading(direction: Vec3) -> f32 {
    direction.x.atan2(direction.z)
}

pub fn heading_to_direction(heading: f32) -> Vec3 {
    Quat::from_rotation_y(heading) * Vec3::Z
}

/// Returns the shortest signed angle from one heading to another. Positive is to the left.
pub fn angle_between_headings(from: f32, to: f32) -> f32 {
    use std::f32::consts::{PI, TAU};
    (to - from + PI).rem_euclid(TAU) - PI
}
