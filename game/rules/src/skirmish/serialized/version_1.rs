//! The frozen layout of a skirmish's [checksum](crate::version_1).

use fnv::FnvHasher;

use crate::skirmish::fight::RollMode;
use crate::skirmish::grid::Grid;
use crate::skirmish::{
    EndReason, Hex, Map, Outcome, Parameter, PublicState, Side, Skirmish, Stats, Tile, TimedEffect,
    Unit, UnitId, View,
};
use crate::version_1::{Checksum, checksum_enums, checksum_structs};

checksum_structs! {
    Skirmish { view, roll_mode, undo_stack }
    View { state }
    PublicState { map, units, turn_order, turn, round, flag_points, squad_drinks, outcome }
    Outcome { winner, cause }
    Unit {
        id, side, class, hex, initiative, stats, health, action_points, move_points, charges,
        effects, attacker
    }
    UnitId { 0 }
    Hex { q, r }
    Stats { health, action_points, movement, accuracy, evasion }
    TimedEffect { ability, parameter, by, source, end_round }
    Grid<Tile> { radius, cells }
    Grid<u32> { radius, cells }
}

checksum_enums! {
    RollMode { Rng(rng), Average }
    EndReason { WipeOut, Flag, RoundLimit }
    Side { West, East }
    Parameter { Health, ActionPoints, Movement, Accuracy, Evasion }
    Tile { Plain, Rough, High, Low, PartialCover, FullCover }
}

impl Checksum for Map {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        (self.tile_grid(), self.costs_from_flag()).write_fields(hasher);
    }
}
