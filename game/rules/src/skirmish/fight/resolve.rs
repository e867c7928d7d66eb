//! Resolves an ability by rolling against its forecast.

use super::{RollMode, Skirmish};
use crate::rng::SeededRng;
use crate::skirmish::view::Shot;
use crate::skirmish::{AbilityId, Effect, Event, Parameter, TargetHexes, UnitId};

impl Skirmish {
    pub(super) fn resolve_ability(&mut self, ability: AbilityId, targets: TargetHexes) {
        let (who, mut forecast) = (self.state().turn, self.view.forecast_use(ability, targets));
        let action_points = self.state()[who].action_points - forecast.action_points;
        let covered = std::mem::take(&mut forecast.covered);
        self.emit(Event::Used { who, ability, targets, covered, action_points });
        if !forecast.path.is_empty() {
            self.emit(Event::Rushed { who, path: std::mem::take(&mut forecast.path) });
        }
        for shot in &forecast.shots {
            let target = self.roll_stray(shot);
            // Shots are simultaneous, so a target may already be dead.
            if self.state()[target].is_alive() {
                let hit_chance = forecast
                    .find_target(target)
                    .and_then(|target_forecast| target_forecast.hit_chance.as_ref());
                let percent =
                    hit_chance.map_or(100, |hit_chance| self.roll_hit(target, hit_chance.chance));
                self.apply_ability_effects(ability, target, percent);
            }
        }
        self.handle_deaths();
    }

    /// Returns the shot's actual target.
    fn roll_stray(&mut self, shot: &Shot) -> UnitId {
        if shot.stray_chance > 0
            && let Some(rng) = self.begin_random_roll()
            && rng.roll_percent(shot.stray_chance.into())
            && let Some(&to) = rng.choose(&shot.bystanders)
        {
            self.emit(Event::Strayed { who: self.state().turn, from: shot.target, to });
            return to;
        }
        shot.target
    }

    /// Returns the percentage of the attack that applies: 0 or 100 when using the RNG.
    fn roll_hit(&mut self, target: UnitId, chance: u32) -> u32 {
        let who = self.state().turn;
        let percent = self
            .begin_random_roll()
            .map_or(chance, |rng| 100 * u32::from(rng.roll_percent(chance.into())));
        self.emit(match percent {
            0 => Event::Missed { who, target, chance },
            _ => Event::Hit { who, target, chance },
        });
        percent
    }

    /// Returns the RNG, if any, and clears the undo stack: nothing before a roll can be undone.
    fn begin_random_roll(&mut self) -> Option<&mut SeededRng> {
        self.undo_stack.clear();
        match &mut self.roll_mode {
            RollMode::Rng(rng) => Some(rng),
            RollMode::Average => None,
        }
    }

    fn apply_ability_effects(&mut self, ability: AbilityId, target: UnitId, percent: u32) {
        let database = self.view.database.clone();
        let change = database[ability].compute_health_change() as f32 * percent as f32 / 100.0;
        self.change_health(target, ability, change.round() as i32);
        if percent < 50 || !self.state()[target].is_alive() {
            return;
        }
        for &effect in &database[ability].effects {
            if let Effect::Change { parameter, by: amount, rounds: None } = effect
                && parameter != Parameter::Health
            {
                let stats = self.state()[target].stats.with_change(parameter, amount);
                self.emit(Event::Changed { target, parameter, by: amount, stats });
            }
        }
        for effect in database.iter_timed_effects(ability, self.state().turn, self.state().round) {
            self.emit(Event::EffectGained { target, effect });
        }
        let (from, target_hex) = (self.state().actor().hex, self.state()[target].hex);
        let mut path: Vec<_> = self
            .view
            .iter_push_path(from, target_hex, database[ability].get_push_distance())
            .collect();
        if !path.is_empty() {
            path.insert(0, target_hex);
            self.emit(Event::Pushed { target, path });
        }
    }

    pub(super) fn change_health(&mut self, target: UnitId, ability: AbilityId, amount: i32) {
        let unit = &self.state()[target];
        let health = unit.compute_health_after(amount);
        if health > unit.health {
            self.emit(Event::Healed { target, ability, amount: health - unit.health, health });
        } else if health < unit.health {
            self.emit(Event::Damaged { target, ability, amount: amount.unsigned_abs(), health });
            if health == 0 {
                self.emit(Event::Died { who: target });
            }
        }
    }
}
