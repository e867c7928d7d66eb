//! Creates the initial state from a setup: the map, then the squads, then initiative.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::serialized::SerializedSetup;
use super::{ClassId, ContentDatabase, Hex, Map, PublicState, Rules, Side, Tile, Unit, UnitId};
use crate::rng::SeededRng;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "SerializedSetup", try_from = "SerializedSetup")]
pub struct Setup {
    /// Number of rings of random tiles around the flag.
    pub rings: u32,
    pub seed: u64,
    /// Makes the map point-symmetric about the flag.
    pub mirror: bool,
    /// In the order of [`Side::BOTH`].
    pub squads: [Vec<ClassId>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(
        "a map has {least} to {most} rings, not {0}",
        least = Setup::RING_COUNT_RANGE.start(),
        most = Setup::RING_COUNT_RANGE.end()
    )]
    Rings(u32),
    #[error(
        "a squad has {least} to {most} units, not {1}",
        least = Setup::UNIT_COUNT_RANGE.start(),
        most = Setup::UNIT_COUNT_RANGE.end()
    )]
    Squad(Side, usize),
    #[error("a squad has a class from other content")]
    UnknownClass,
}

impl Setup {
    pub const RING_COUNT_RANGE: RangeInclusive<u32> = 3..=12;
    pub const UNIT_COUNT_RANGE: RangeInclusive<usize> = 1..=8;

    /// Uses the default ring count, and one unit of each class on each side.
    pub fn standard(database: &ContentDatabase, seed: u64) -> Self {
        let squad: Vec<_> =
            database.classes().map(|(id, _)| id).take(*Self::UNIT_COUNT_RANGE.end()).collect();
        Self { rings: database.rules().rings, seed, mirror: false, squads: [squad.clone(), squad] }
    }

    pub fn validate(&self, database: &ContentDatabase) -> Result<(), SetupError> {
        if !Self::RING_COUNT_RANGE.contains(&self.rings) {
            return Err(SetupError::Rings(self.rings));
        }
        for (side, squad) in Side::BOTH.into_iter().zip(&self.squads) {
            if !Self::UNIT_COUNT_RANGE.contains(&squad.len()) {
                return Err(SetupError::Squad(side, squad.len()));
            }
            if squad.iter().any(|class| class.index() >= database.classes().len()) {
                return Err(SetupError::UnknownClass);
            }
        }
        Ok(())
    }

    pub(super) fn create_initial_state(
        &self,
        database: &ContentDatabase,
        rng: &mut SeededRng,
    ) -> PublicState {
        let (map, start_hexes) = self.generate_battlefield(database.rules(), rng);
        let members = Side::BOTH.into_iter().zip(&self.squads);
        let members = members.flat_map(|(side, squad)| squad.iter().map(move |&id| (side, id)));
        let units: Vec<_> = (members.zip(start_hexes).enumerate())
            .map(|(index, ((side, class), hex))| {
                let (min, max) = database[class].initiative;
                let initiative = rng.random_range(min..=max);
                Unit { initiative, ..Unit::new(database, UnitId(index), side, class, hex) }
            })
            .collect();

        let mut order: Vec<_> = units.iter().map(|unit| unit.id).collect();
        // The sort is stable, so the shuffle breaks ties.
        rng.shuffle(&mut order);
        order.sort_by_key(|id| Reverse(units[id.0].initiative));
        PublicState::new(map, units, order)
    }

    /// Returns the map and each unit's starting hex.
    fn generate_battlefield(&self, rules: &Rules, rng: &mut SeededRng) -> (Map, Vec<Hex>) {
        let mut attempt_count = 0;
        loop {
            let mut tiles = self.generate_tiles(rules, rng);
            attempt_count += 1;
            if attempt_count > rules.max_regenerations {
                self.clear_path(&mut tiles);
            }
            let map = Map::new(rules, tiles);
            if let Some(start_hexes) = self.find_start_hexes(&map) {
                return (map, start_hexes);
            }
        }
    }

    fn generate_tiles(&self, rules: &Rules, rng: &mut SeededRng) -> Grid<Tile> {
        let mut tiles = Grid::filled(self.rings + 1, Tile::FullCover);
        tiles[Hex::FLAG] = Tile::Plain;
        for ring in 1..=self.rings {
            for hex in Hex::FLAG.iter_within(ring).filter(|hex| hex.distance(Hex::FLAG) == ring) {
                let sampled = rng.choose_weighted(&rules.tiles, |terrain| terrain.percent.into());
                let sampled = sampled.expect("the tile percentages sum to 100").tile;
                tiles[hex] = if self.mirror && -hex < hex { tiles[-hex] } else { sampled };
            }
        }
        tiles
    }

    /// Clears the line between the starting points, and space at both ends, so that
    /// `find_start_hexes` cannot fail.
    fn clear_path(&self, tiles: &mut Grid<Tile>) {
        let squad_size = self.squads[0].len().max(self.squads[1].len());
        let path = (1..=self.rings.cast_signed()).map(|q| Hex::new(-q, 0));
        for hex in self
            .list_deployment_hexes()
            .into_iter()
            .take(squad_size)
            .chain(path)
            .flat_map(|hex| [hex, -hex])
        {
            if !tiles[hex].is_passable() {
                tiles[hex] = Tile::Plain;
            }
        }
    }

    /// Returns `None` if a unit would have no hex, or no path to the flag.
    fn find_start_hexes(&self, map: &Map) -> Option<Vec<Hex>> {
        let deployment_hexes = self.list_deployment_hexes();
        let mut start_hexes = Vec::new();
        for (squad, facing) in self.squads.iter().zip([1, -1]) {
            let free = deployment_hexes
                .iter()
                .map(|&hex| hex * facing)
                .filter(|&hex| map.is_passable(hex));
            start_hexes.extend_from_slice(free.collect::<Vec<_>>().get(..squad.len())?);
        }
        start_hexes
            .iter()
            .all(|&start_hex| map.costs_from_flag()[start_hex] < Map::UNREACHABLE_COST)
            .then_some(start_hexes)
    }

    /// Lists the western half of the map, nearest to its starting point first.
    fn list_deployment_hexes(&self) -> Vec<Hex> {
        let start = Hex::new(-self.rings.cast_signed(), 0);
        let mut half: Vec<_> =
            Hex::FLAG.iter_within(self.rings).filter(|hex| 2 * hex.q + hex.r < 0).collect();
        half.sort_by_key(|hex| (hex.distance(start), Reverse(hex.distance(Hex::FLAG))));
        half
    }
}
