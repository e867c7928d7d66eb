//! Activity and hiding spots, and which patron has claimed each.

use black_eye_core::Transform;
use black_eye_core::navigation::NavGrid;
use glam::{Quat, Vec3};

use super::world::direction_to_heading;
use crate::content::{Arena, SpotKind};

/// There are always this many more spots than patrons, so that patrons can move between them.
const SPARE_SPOT_COUNT: usize = 8;
/// Minimum distances in metres of generated spots from the player's start and from the exit.
pub const PLAYER_CLEARANCE: f32 = 1.2;
pub const EXIT_CLEARANCE: f32 = 4.5;

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub kind: SpotKind,
    pub transform: Transform,
    /// The walkable position from which a patron sits down or crawls under.
    pub approach: Vec3,
}

impl Spot {
    pub fn forward(&self) -> Vec3 {
        self.transform.rotation * Vec3::Z
    }

    pub fn is_off_nav_grid(kind: SpotKind) -> bool {
        kind.is_seat() || kind == SpotKind::UnderTable
    }
}

/// Each spot with the index of its occupant.
pub struct SpotRegistry(Vec<(Spot, Option<usize>)>);

impl SpotRegistry {
    pub(crate) fn new(arena: &Arena, nav_grid: &NavGrid, patron_count: usize) -> Self {
        let create_spot = |&(location, kind): &(Transform, SpotKind)| {
            let approach = if Spot::is_off_nav_grid(kind) {
                nav_grid.find_nearest_walkable(location.transform_point(Vec3::Z * 0.6).with_y(0.0))
            } else {
                location.translation
            };
            Spot { kind, transform: location, approach }
        };
        let mut spots: Vec<_> = arena.activity_spots.iter().map(create_spot).collect();
        let is_public = |spot: &&Spot| !spot.kind.is_hiding_spot() && spot.kind != SpotKind::Serve;
        for _ in spots.iter().filter(is_public).count()..patron_count + SPARE_SPOT_COUNT {
            spots.extend(create_standing_spot(arena, nav_grid, &spots));
        }
        Self(spots.into_iter().map(|spot| (spot, None)).collect())
    }

    /// Gives a patron the free spot with the lowest `cost`, and releases its previous one. `cost`
    /// returns `None` for an unsuitable spot. If all are unsuitable, nothing changes.
    pub fn claim(
        &mut self,
        patron_index: usize,
        mut cost: impl FnMut(&Spot) -> Option<f32>,
    ) -> Option<Spot> {
        let free = self.0.iter().enumerate().filter(|(_, (_, occupant))| occupant.is_none());
        let candidates = free.filter_map(|(index, (spot, _))| Some((index, cost(spot)?)));
        let (index, _) = candidates.min_by(|a, b| a.1.total_cmp(&b.1))?;
        self.release(patron_index);
        self.0[index].1 = Some(patron_index);
        Some(self.0[index].0)
    }

    /// Returns the floor position of every spot, occupied or not.
    pub fn list_positions(&self) -> impl Iterator<Item = Vec3> {
        self.0.iter().map(|(spot, _)| spot.approach)
    }

    pub(crate) fn release(&mut self, patron_index: usize) {
        for (_, occupant) in &mut self.0 {
            occupant.take_if(|occupant| *occupant == patron_index);
        }
    }
}

/// Creates a spot in the largest remaining gap, facing the center of the arena.
fn create_standing_spot(arena: &Arena, nav_grid: &NavGrid, spots: &[Spot]) -> Option<Spot> {
    let clearance = |location: Vec3| {
        let distances = spots.iter().map(|spot| spot.approach.distance(location));
        distances
            .fold(location.distance(arena.player_spot.translation) - PLAYER_CLEARANCE, f32::min)
    };
    let candidates = nav_grid
        .walkable_positions()
        .filter(|location| location.distance(arena.exit.translation) > EXIT_CLEARANCE);
    let (approach, _) = candidates
        .map(|location| (location, clearance(location)))
        .max_by(|a, b| a.1.total_cmp(&b.1))?;
    let location = Transform::new(approach, Quat::from_rotation_y(direction_to_heading(-approach)));
    Some(Spot { kind: SpotKind::Patron, transform: location, approach })
}
