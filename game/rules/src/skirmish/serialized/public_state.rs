//! Validation of a deserialized state and of the events that follow it.

use crate::skirmish::content::{MAX_ACTION_POINTS, MAX_AMOUNT, MAX_STEPS};
use crate::skirmish::{ContentDatabase, Event, Hex, PublicState, Setup, Side, Unit, UnitId};
use crate::store::{EventSourced, MAX_COUNTER, StoreError, require, require_in_range};

/// Limit for accuracy and evasion, which permanent changes move in either direction.
const MAX_MODIFIER: i32 = 100_000;
/// One more than the highest `points_to_win`. A side can reach it if the target is lowered after a
/// save.
const MAX_FLAG_POINTS: u32 = 100;

impl EventSourced for PublicState {
    type Database = ContentDatabase;
    type Event = Event;

    fn revalidate(&mut self, _: &ContentDatabase) -> Result<(), StoreError> {
        for side in Side::BOTH {
            let count = self.units.iter().filter(|unit| unit.side == side).count();
            require(
                Setup::UNIT_COUNT_RANGE.contains(&count),
                "units",
                format!("{count} on a side"),
            )?;
        }
        let ids = Vec::from_iter((0..self.units.len()).map(UnitId));
        require(self.units.iter().map(|unit| &unit.id).eq(&ids), "units", "out of order")?;
        let mut order = self.turn_order.clone();
        order.sort();
        require(order == ids, "order", "other than each unit once")?;
        require(self.has_unit(self.turn), "turn", "of an absent unit")?;
        require_in_range("round", self.round, 1..=MAX_COUNTER)?;
        for points in self.flag_points {
            require_in_range("flag_points", points, 0..=MAX_FLAG_POINTS)?;
        }
        self.units.iter().try_for_each(|unit| self.validate_unit(unit))
    }

    fn apply_event(&mut self, event: &Event) {
        self.apply(event);
    }

    fn try_apply(&mut self, event: &Event) -> Result<(), StoreError> {
        let has_units = event.list_units().into_iter().all(|id| self.has_unit(id));
        require(has_units, "events", "about an absent unit")?;
        let is_on_map = |hexes: &[Hex]| hexes.iter().all(|&hex| self.map.get_tile(hex).is_some());
        let is_valid = match event {
            Event::Moved { path, .. } | Event::Rushed { path, .. } | Event::Pushed { path, .. } => {
                !path.is_empty() && is_on_map(path)
            }
            Event::Used { who, ability, targets, .. } => {
                let unit = &self[*who];
                let mut counters =
                    unit.charges.iter().chain(&self.squad_drinks[unit.side as usize]);
                is_on_map(targets.hexes()) && !counters.any(|counter| *counter == (*ability, 0))
            }
            _ => true,
        };
        require(is_valid, "events", format!("an impossible `{}`", event.name()))?;
        self.apply(event);
        Ok(())
    }

    fn has_same_fighters(&self, other: &Self) -> bool {
        let get_identity = |unit: &Unit| (unit.side, unit.class);
        self.map == other.map
            && self.units.iter().map(get_identity).eq(other.units.iter().map(get_identity))
    }
}

impl PublicState {
    fn has_unit(&self, id: UnitId) -> bool {
        id.0 < self.units.len()
    }

    fn validate_unit(&self, unit: &Unit) -> Result<(), StoreError> {
        let Unit { hex, stats, .. } = *unit;
        require(self.map.is_passable(hex), "hex", format!("{}, {}", hex.q, hex.r))?;
        require_in_range("health", stats.health, 1..=MAX_AMOUNT.cast_unsigned())?;
        require_in_range("health", unit.health, 0..=stats.health)?;
        for points in [stats.action_points, unit.action_points] {
            require_in_range("action_points", points, 0..=MAX_ACTION_POINTS)?;
        }
        require_in_range("movement", stats.movement, 0..=MAX_STEPS)?;
        require_in_range("move_points", unit.move_points, 0..=MAX_STEPS * MAX_ACTION_POINTS)?;
        require_in_range("accuracy", stats.accuracy, -MAX_MODIFIER..=MAX_MODIFIER)?;
        require_in_range("evasion", stats.evasion, -MAX_MODIFIER..=MAX_MODIFIER)?;
        require(unit.attacker.is_none_or(|id| self.has_unit(id)), "attacker", "an absent unit")?;
        for effect in &unit.effects {
            require(self.has_unit(effect.source), "giver", "an absent unit")?;
            require_in_range("by", effect.by, -MAX_AMOUNT..=MAX_AMOUNT)?;
            require_in_range("until", effect.end_round, 0..=MAX_COUNTER)?;
        }
        Ok(())
    }
}

impl Event {
    fn list_units(&self) -> Vec<UnitId> {
        match *self {
            Self::TurnBegan { who, .. }
            | Self::TurnEnded { who }
            | Self::Moved { who, .. }
            | Self::Undone { who, .. }
            | Self::Used { who, .. }
            | Self::Rushed { who, .. }
            | Self::Damaged { target: who, .. }
            | Self::Healed { target: who, .. }
            | Self::Changed { target: who, .. }
            | Self::Pushed { target: who, .. }
            | Self::Died { who } => vec![who],
            Self::Hit { who, target, .. } | Self::Missed { who, target, .. } => vec![who, target],
            Self::EffectGained { target, effect } | Self::EffectEnded { target, effect } => {
                vec![target, effect.source]
            }
            Self::Strayed { who, from, to } => vec![who, from, to],
            Self::RoundBegan { .. }
            | Self::FlagPoint { .. }
            | Self::FlagContested
            | Self::Ended { .. } => Vec::new(),
        }
    }
}
