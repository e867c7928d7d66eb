//! Public skirmish state. Only events change it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::serialized::deserialize_squad_drinks;
use super::{AbilityId, Event, Hex, Map, Side, Stats, TimedEffect, Unit, UnitId};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PublicState {
    pub map: Map,
    /// The western squad, then the eastern one. Includes dead units.
    pub units: Vec<Unit>,
    /// Sorted by initiative. Includes dead units.
    #[serde(rename = "order")]
    pub turn_order: Vec<UnitId>,
    pub turn: UnitId,
    pub round: u32,
    /// In the order of [`Side::BOTH`].
    pub flag_points: [u32; 2],
    /// Each squad's drinks and their remaining counts.
    #[serde(rename = "satchels", deserialize_with = "deserialize_squad_drinks")]
    pub squad_drinks: [Vec<(AbilityId, u32)>; 2],
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub cause: EndReason,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum EndReason {
    WipeOut,
    Flag,
    RoundLimit,
}

impl PublicState {
    pub(super) fn new(map: Map, units: Vec<Unit>, turn_order: Vec<UnitId>) -> Self {
        Self {
            map,
            units,
            turn: turn_order[0],
            turn_order,
            round: 1,
            flag_points: [0; 2],
            squad_drinks: Default::default(),
            outcome: None,
        }
    }

    /// Returns the acting unit.
    pub fn actor(&self) -> &Unit {
        &self[self.turn]
    }

    pub fn iter_living(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.is_alive())
    }

    /// Returns the acting unit's charges of `ability`, or its squad's drink count. `None` if
    /// unlimited.
    pub fn get_uses_left(&self, ability: AbilityId) -> Option<u32> {
        let actor = self.actor();
        let carried = self.squad_drinks[actor.side as usize].iter().find(|(id, _)| *id == ability);
        carried.map(|&(_, count)| count).or_else(|| actor.get_charges(ability))
    }

    /// Yields the living units of `side`.
    pub fn iter_squad(&self, side: Side) -> impl Iterator<Item = &Unit> + Clone {
        self.iter_living().filter(move |unit| unit.side == side)
    }

    pub fn find_unit_at(&self, hex: Hex) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.hex == hex && unit.is_alive())
    }

    /// Returns whether a unit can enter `hex`.
    pub fn is_free(&self, hex: Hex) -> bool {
        self.map.is_passable(hex) && self.find_unit_at(hex).is_none()
    }

    /// Returns whether `side` has a unit on or adjacent to the flag.
    pub fn is_at_flag(&self, side: Side) -> bool {
        self.iter_squad(side).any(|unit| unit.hex.is_at_flag())
    }

    /// Includes the current round.
    pub fn compute_rounds_left(&self, effect: &TimedEffect) -> u32 {
        (effect.end_round + 1).saturating_sub(self.get_next_turn_round(effect.source))
    }

    /// Excludes timed effects that end before the unit's next turn.
    pub(super) fn compute_next_turn_stats(&self, unit: &Unit) -> Stats {
        let next_turn = (self.get_next_turn_round(unit.id), self.find_turn_index(unit.id));
        let is_still_active = |effect: &&TimedEffect| {
            (effect.end_round, self.find_turn_index(effect.source)) > next_turn
        };
        unit.stats.with_effects(unit.effects.iter().filter(is_still_active))
    }

    /// Returns the zero-based index of `unit` in `turn_order`.
    pub(super) fn find_turn_index(&self, unit: UnitId) -> usize {
        self.turn_order.iter().position(|&id| id == unit).expect("every unit is in the order")
    }

    pub(super) fn get_next_turn_round(&self, unit: UnitId) -> u32 {
        self.round + u32::from(self.find_turn_index(unit) <= self.find_turn_index(self.turn))
    }

    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::RoundBegan { round } => self.round = round,
            Event::TurnBegan { who, action_points } => {
                self.turn = who;
                self[who].action_points = action_points;
            }
            Event::TurnEnded { who } => {
                let unit = &mut self[who];
                (unit.action_points, unit.move_points, unit.attacker) = (0, 0, None);
            }
            Event::Moved { who, ref path, action_points, move_points } => {
                self.move_along_path(who, path);
                (self[who].action_points, self[who].move_points) = (action_points, move_points);
            }
            Event::Undone { ref units, .. } => self.units.clone_from(units),
            Event::Used { who, ability, action_points, .. } => {
                self[who].action_points = action_points;
                let unit = &mut self.units[who.0];
                let counters =
                    unit.charges.iter_mut().chain(&mut self.squad_drinks[unit.side as usize]);
                for (_, count) in counters.filter(|(id, _)| *id == ability) {
                    *count -= 1;
                }
            }
            Event::Rushed { who, ref path } | Event::Pushed { target: who, ref path } => {
                self.move_along_path(who, path);
            }
            Event::Hit { who, target, .. } | Event::Missed { who, target, .. } => {
                if self[who].side != self[target].side {
                    self[target].attacker = Some(who);
                }
            }
            Event::Damaged { target, health, .. } | Event::Healed { target, health, .. } => {
                self[target].health = health;
            }
            Event::Changed { target, stats, .. } => self[target].stats = stats,
            Event::EffectGained { target, effect } => {
                self[target].effects.retain(|existing| !effect.replaces(existing));
                self[target].effects.push(effect);
            }
            Event::EffectEnded { target, effect } => {
                self[target].effects.retain(|existing| *existing != effect);
            }
            Event::Died { who } => self[who].effects.clear(),
            Event::FlagPoint { side, points } => self.flag_points[side as usize] = points,
            Event::Ended { outcome } => self.outcome = Some(outcome),
            Event::Strayed { .. } | Event::FlagContested => {}
        }
    }

    fn move_along_path(&mut self, who: UnitId, path: &[Hex]) {
        if let Some(&end) = path.last() {
            self[who].hex = end;
        }
    }
}

impl Index<UnitId> for PublicState {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self.units[id.0]
    }
}

impl IndexMut<UnitId> for PublicState {
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.units[id.0]
    }
}
