//! Rule parameters for the map, hit chances and victory.

use black_eye_content::Validator;
use serde::Deserialize;

use super::MAX_STEPS;
use crate::skirmish::{Setup, Tile};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// Default map size. The setup may override it.
    pub rings: u32,
    /// Regenerations of a map that cuts a unit off from the flag, before a path is cleared instead.
    #[serde(rename = "most_redraws")]
    pub max_regenerations: u32,
    /// In the order of [`Tile::ALL`].
    pub tiles: Vec<Terrain>,
    /// In percent.
    #[serde(rename = "least_chance")]
    pub min_hit_chance: u32,
    /// In percent, for each unit next to the target.
    pub stray_chance: u32,
    pub points_to_win: u32,
    /// The skirmish is a draw when this round ends.
    pub last_round: u32,
}

/// Properties of one tile type.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub tile: Tile,
    /// Percentage of randomly generated tiles that have this type.
    #[serde(rename = "share")]
    pub percent: u32,
    /// Movement points to enter the tile, if it is passable.
    #[serde(default)]
    pub cost: u32,
    /// Added to the stats of the unit on the tile.
    #[serde(default)]
    pub accuracy: i32,
    #[serde(default)]
    pub evasion: i32,
    /// Evasion against ranged attacks across it.
    #[serde(default)]
    pub cover: i32,
}

impl Rules {
    pub fn terrain(&self, tile: Tile) -> &Terrain {
        &self.tiles[tile as usize]
    }

    pub(super) fn validate(&self, validator: &mut Validator) {
        validator.check_range("rings", self.rings, Setup::RING_COUNT_RANGE);
        validator.check_range("most_redraws", self.max_regenerations, 0..=100);
        validator.check_range("least_chance", self.min_hit_chance, 0..=100);
        // Six units may stand next to a target.
        validator.check_range("stray_chance", self.stray_chance, 0..=100 / 6);
        validator.check_range("points_to_win", self.points_to_win, 1..=99);
        validator.check_range("last_round", self.last_round, 1..=999);

        let is_in_order = self.tiles.iter().map(|terrain| terrain.tile).eq(Tile::ALL);
        validator.require(
            is_in_order,
            "tiles",
            &format!("`tiles` must be {:?}, in that order", Tile::ALL),
        );
        let total_percent: u64 = self.tiles.iter().map(|terrain| u64::from(terrain.percent)).sum();
        validator.require(
            total_percent == 100,
            "tiles",
            &format!("the shares add up to {total_percent}, not 100"),
        );
        for terrain in &self.tiles {
            validator.check_range(
                "cost",
                terrain.cost,
                terrain.tile.is_passable().into()..=MAX_STEPS,
            );
            validator.check_range("accuracy", terrain.accuracy, -100..=100);
            validator.check_range("evasion", terrain.evasion, -100..=100);
            validator.check_range("cover", terrain.cover, 0..=100);
        }
    }
}
