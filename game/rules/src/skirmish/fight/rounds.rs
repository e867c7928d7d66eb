//! Turn and round progression, and end conditions.

use super::Skirmish;
use crate::skirmish::{EndReason, Event, Outcome, Parameter, Side, UnitId};

impl Skirmish {
    pub(super) fn end_turn(&mut self) {
        self.undo_stack.clear();
        let who = self.state().turn;
        self.emit(Event::TurnEnded { who });
        let mut turn_index = self.state().find_turn_index(who);
        loop {
            turn_index = (turn_index + 1) % self.state().turn_order.len();
            if turn_index == 0 && self.end_round() {
                return;
            }
            let next = self.state().turn_order[turn_index];
            self.end_effects_from(next);
            if self.state()[next].is_alive() {
                return self.begin_turn(next);
            }
        }
    }

    pub(super) fn begin_turn(&mut self, who: UnitId) {
        let action_points = self.state()[who].current_stats().action_points;
        self.emit(Event::TurnBegan { who, action_points });
        for effect in self.state()[who].effects.clone() {
            if effect.parameter == Parameter::Health && self.state()[who].is_alive() {
                self.change_health(who, effect.ability, effect.by);
            }
        }
        self.handle_deaths();
    }

    /// Ends the skirmish if a squad is eliminated, or else the turn if the acting unit is dead.
    pub(super) fn handle_deaths(&mut self) {
        match Side::BOTH.map(|side| self.state().iter_squad(side).next().map(|_| side)) {
            [Some(_), Some(_)] if self.state().actor().is_alive() => {}
            [Some(_), Some(_)] => self.end_turn(),
            [west, east] => self.finish(west.or(east), EndReason::WipeOut),
        }
    }

    fn end_effects_from(&mut self, source: UnitId) {
        let state = self.state();
        let active_effects =
            state.units.iter().flat_map(|unit| unit.effects.iter().map(|&it| (unit.id, it)));
        let ended: Vec<_> = active_effects
            .filter(|(_, effect)| effect.source == source && effect.end_round <= state.round)
            .collect();
        for (target, effect) in ended {
            self.emit(Event::EffectEnded { target, effect });
        }
    }

    /// Returns whether the skirmish ended.
    fn end_round(&mut self) -> bool {
        match Side::BOTH.map(|side| self.state().is_at_flag(side).then_some(side)) {
            [Some(_), Some(_)] => self.emit(Event::FlagContested),
            [Some(side), None] | [None, Some(side)] => {
                let points = self.state().flag_points[side as usize] + 1;
                self.emit(Event::FlagPoint { side, points });
            }
            [None, None] => {}
        }
        let (state, rules) = (self.state(), self.view.database.rules());
        let has_won = |side: &Side| state.flag_points[*side as usize] >= rules.points_to_win;
        if let Some(winner) = Side::BOTH.into_iter().find(has_won) {
            self.finish(Some(winner), EndReason::Flag);
        } else if state.round >= rules.last_round {
            self.finish(None, EndReason::RoundLimit);
        } else {
            self.emit(Event::RoundBegan { round: state.round + 1 });
        }
        self.outcome().is_some()
    }

    fn finish(&mut self, winner: Option<Side>, cause: EndReason) {
        self.undo_stack.clear();
        self.emit(Event::Ended { outcome: Outcome { winner, cause } });
    }
}
