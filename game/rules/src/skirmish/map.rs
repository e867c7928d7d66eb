//! The map: tiles, cover and pathfinding.

use std::sync::Arc;

use black_eye_content::list_variants;
use pathfinding::directed::dijkstra::dijkstra_reach;
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::serialized::SerializedMap;
use super::{Hex, Rules};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Tile {
    Plain,
    Rough,
    High,
    Low,
    PartialCover,
    FullCover,
}

/// Clones share the tiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "SerializedMap", try_from = "SerializedMap")]
pub struct Map(Arc<MapData>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct MapData {
    tiles: Grid<Tile>,
    costs_from_flag: Grid<u32>,
}

/// The last step of the cheapest path to a hex.
#[derive(Clone, Copy, Debug)]
pub(super) struct PathStep {
    pub(super) to: Hex,
    /// `None` at the start hex.
    pub(super) from: Option<Hex>,
    /// Total path cost, in movement points.
    pub(super) cost: u32,
}

impl Tile {
    pub const ALL: [Self; 6] = list_variants();

    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn is_passable(self) -> bool {
        !matches!(self, Self::PartialCover | Self::FullCover)
    }
}

impl Map {
    /// The path cost of an unreachable hex.
    pub(super) const UNREACHABLE_COST: u32 = 9999;

    pub(super) fn new(rules: &Rules, tiles: Grid<Tile>) -> Self {
        Self(Arc::new(MapData {
            costs_from_flag: compute_path_costs(rules, &tiles, Hex::FLAG),
            tiles,
        }))
    }

    /// Returns the number of rings around the flag, excluding the impassable rim.
    pub fn rings(&self) -> u32 {
        self.0.tiles.radius() - 1
    }

    /// Yields every hex with its tile, including the rim.
    pub fn iter_tiles(&self) -> impl Iterator<Item = (Hex, Tile)> {
        Hex::FLAG.iter_within(self.0.tiles.radius()).map(|hex| (hex, self.0.tiles[hex]))
    }

    /// Returns `None` outside the rim.
    pub fn get_tile(&self, hex: Hex) -> Option<Tile> {
        self.0.tiles.get(hex).copied()
    }

    pub fn is_passable(&self, hex: Hex) -> bool {
        self.get_tile(hex).is_some_and(Tile::is_passable)
    }

    /// Returns the tile at `hex`, which must be on the map.
    pub(super) fn tile_at(&self, hex: Hex) -> Tile {
        self.0.tiles[hex]
    }

    /// Returns the hex of the strongest cover between two hexes of the map, if any.
    pub fn find_cover(&self, rules: &Rules, from: Hex, to: Hex) -> Option<Hex> {
        let cover_value = |hex: &Hex| rules.terrain(self.0.tiles[*hex]).cover;
        let weaker_hexes = from.line_to(to).map(|[a, b]| std::cmp::min_by_key(a, b, cover_value));
        weaker_hexes.filter(|hex| cover_value(hex) > 0).max_by_key(cover_value)
    }

    /// Yields every hex reachable within `max_cost`, cheapest first (Dijkstra).
    pub(super) fn iter_reachable(
        &self,
        rules: &Rules,
        start: Hex,
        max_cost: u32,
        is_free: impl Fn(Hex) -> bool + Copy,
    ) -> impl Iterator<Item = PathStep> {
        iter_reachable(rules, &self.0.tiles, start, is_free)
            .take_while(move |step| step.cost <= max_cost)
    }

    /// Returns the path cost from `start` to every hex, ignoring units.
    pub(super) fn compute_path_costs(&self, rules: &Rules, start: Hex) -> Grid<u32> {
        compute_path_costs(rules, &self.0.tiles, start)
    }

    pub(super) fn tile_grid(&self) -> &Grid<Tile> {
        &self.0.tiles
    }

    pub(super) fn costs_from_flag(&self) -> &Grid<u32> {
        &self.0.costs_from_flag
    }
}

fn iter_reachable(
    rules: &Rules,
    tiles: &Grid<Tile>,
    start: Hex,
    is_free: impl Fn(Hex) -> bool + Copy,
) -> impl Iterator<Item = PathStep> {
    // The impassable rim keeps every path inside the grid.
    let successors = move |hex: &Hex| {
        let neighbors = hex.neighbors().into_iter();
        let neighbors = neighbors.filter(move |&next| tiles[next].is_passable() && is_free(next));
        neighbors.map(move |next| (next, rules.terrain(tiles[next]).cost))
    };
    dijkstra_reach(&start, successors).map(|it| PathStep {
        to: it.node,
        from: it.parent,
        cost: it.total_cost,
    })
}

fn compute_path_costs(rules: &Rules, tiles: &Grid<Tile>, start: Hex) -> Grid<u32> {
    let mut costs = Grid::filled(tiles.radius(), Map::UNREACHABLE_COST);
    for step in iter_reachable(rules, tiles, start, |_| true) {
        costs[step.to] = step.cost;
    }
    costs
}
