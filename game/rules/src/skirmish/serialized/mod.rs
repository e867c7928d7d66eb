//! Serialized forms of a setup, a map and a skirmish in progress.

mod public_state;
mod version_1;

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};

use super::fight::RollMode;
use super::grid::Grid;
use super::{
    AbilityId, ClassId, ContentDatabase, Hex, Map, PublicState, Setup, Side, Skirmish, TargetHexes,
    Tile, Unit,
};
use crate::rng::SeededRng;
use crate::store::{self, EventSourced, StoreError, require, require_in_range};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SerializedSetup {
    rings: u32,
    seed: u64,
    mirror: bool,
    #[serde(deserialize_with = "store::skip_missing")]
    west: Vec<ClassId>,
    #[serde(deserialize_with = "store::skip_missing")]
    east: Vec<ClassId>,
}

impl From<Setup> for SerializedSetup {
    fn from(Setup { rings, seed, mirror, squads: [west, east] }: Setup) -> Self {
        Self { rings, seed, mirror, west, east }
    }
}

impl TryFrom<SerializedSetup> for Setup {
    type Error = StoreError;

    /// A squad whose classes are all missing becomes the standard squad.
    fn try_from(serialized: SerializedSetup) -> Result<Self, StoreError> {
        let (SerializedSetup { rings, seed, mirror, west, east }, database) =
            (serialized, store::get_database());
        let mut setup = Self { rings, mirror, ..Self::standard(&database, seed) };
        for (squad, serialized_squad) in setup.squads.iter_mut().zip([west, east]) {
            if !serialized_squad.is_empty() {
                *squad = serialized_squad;
            }
        }
        setup.validate(&database).map_err(|error| StoreError::Malformed(error.to_string()))?;
        Ok(setup)
    }
}

/// `q` and `r`, in a type small enough that their sums cannot overflow `i32`.
#[derive(Serialize, Deserialize)]
pub(super) struct SerializedHex(i16, i16);

impl From<Hex> for SerializedHex {
    fn from(hex: Hex) -> Self {
        Self(hex.q as i16, hex.r as i16)
    }
}

impl From<SerializedHex> for Hex {
    fn from(SerializedHex(q, r): SerializedHex) -> Self {
        Self::new(q.into(), r.into())
    }
}

impl From<TargetHexes> for Vec<Hex> {
    fn from(targets: TargetHexes) -> Self {
        targets.hexes().to_vec()
    }
}

impl TryFrom<Vec<Hex>> for TargetHexes {
    type Error = StoreError;

    fn try_from(hexes: Vec<Hex>) -> Result<Self, StoreError> {
        let value = format!("{} hexes", hexes.len());
        Self::from_hexes(&hexes).ok_or(StoreError::BadValue { field: "aim", value })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SerializedMap {
    rings: u32,
    /// The hexes inside the rim that are not plain.
    tiles: BTreeMap<Tile, Vec<Hex>>,
}

impl From<Map> for SerializedMap {
    fn from(map: Map) -> Self {
        let mut tiles = BTreeMap::<_, Vec<_>>::new();
        for hex in Hex::FLAG.iter_within(map.rings()).filter(|&hex| map.tile_at(hex) != Tile::Plain)
        {
            tiles.entry(map.tile_at(hex)).or_default().push(hex);
        }
        Self { rings: map.rings(), tiles }
    }
}

impl TryFrom<SerializedMap> for Map {
    type Error = StoreError;

    fn try_from(SerializedMap { rings, tiles }: SerializedMap) -> Result<Self, StoreError> {
        require_in_range("rings", rings, Setup::RING_COUNT_RANGE)?;
        let mut grid = Grid::filled(rings + 1, Tile::FullCover);
        for hex in Hex::FLAG.iter_within(rings) {
            grid[hex] = Tile::Plain;
        }
        for (tile, hexes) in tiles {
            for hex in hexes {
                let is_terrain = (1..=rings).contains(&hex.distance(Hex::FLAG));
                require(is_terrain, "tiles", format!("at {}, {}", hex.q, hex.r))?;
                grid[hex] = tile;
            }
        }
        Ok(Self::new(store::get_database::<ContentDatabase>().rules(), grid))
    }
}

/// For `deserialize_with`. Omits drinks that the database lacks.
pub(super) fn deserialize_squad_drinks<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<[Vec<(AbilityId, u32)>; 2], D::Error> {
    #[derive(Deserialize)]
    struct SquadDrinks(#[serde(deserialize_with = "store::skip_missing")] Vec<(AbilityId, u32)>);

    Ok(<[SquadDrinks; 2]>::deserialize(deserializer)?.map(|drinks| drinks.0))
}

/// Units keep the stats and charges that they have.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SerializedSkirmish {
    #[serde(rename = "board")]
    state: PublicState,
    rng: SeededRng,
    undo_stack: Vec<Vec<Unit>>,
}

impl From<Skirmish> for SerializedSkirmish {
    fn from(skirmish: Skirmish) -> Self {
        let RollMode::Rng(rng) = skirmish.roll_mode else {
            unreachable!("only the AI's private lookahead has no RNG");
        };
        Self { state: skirmish.view.state, rng, undo_stack: skirmish.undo_stack }
    }
}

impl TryFrom<SerializedSkirmish> for Skirmish {
    type Error = StoreError;

    fn try_from(serialized: SerializedSkirmish) -> Result<Self, StoreError> {
        let SerializedSkirmish { mut state, rng, undo_stack } = serialized;
        let database = store::get_database();
        state.revalidate(&database)?;
        for units in undo_stack.iter().chain([&state.units]) {
            let mut snapshot = PublicState { units: units.clone(), ..state.clone() };
            snapshot.revalidate(&database)?;
            require(snapshot.has_same_fighters(&state), "undo_stack", "of other units")?;
            let can_continue = snapshot.actor().is_alive()
                && Side::BOTH.iter().all(|&side| snapshot.iter_squad(side).next().is_some());
            require(can_continue || state.outcome.is_some(), "outcome", "null if nobody can act")?;
        }
        let mut skirmish = Self::from_state(&database, state, RollMode::Rng(rng));
        skirmish.view.can_undo = !undo_stack.is_empty();
        skirmish.undo_stack = undo_stack;
        Ok(skirmish)
    }
}
