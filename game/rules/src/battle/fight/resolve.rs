//! Resolves one legal action: its cost, random rolls and effect on each target.

use super::Battle;
use crate::battle::{
    Action, Affinity, Change, Cost, Damage, Effect, Element, Event, FighterId, FighterKind,
    GaugeDirection, MAX_GAUGE, Outcome, TargetForecast, View,
};

impl Battle {
    /// `revealed_view` is the actor's view with the opponents' affinities revealed.
    pub(super) fn resolve_action(&mut self, action: Action, revealed_view: &View) {
        let who = self.state.turn.who;
        let forecasts = revealed_view.forecast_targets(action);
        let targets = forecasts.iter().map(|forecast| forecast.target).collect();
        self.emit(Event::Acted { who, action, targets });
        match action {
            Action::SwapCrystal(_) => return,
            Action::Decline => return self.emit(Event::TurnBegan { who, extra: true }),
            Action::Escape if self.rng.roll_percent(revealed_view.compute_escape_chance()) => {
                return self.end_battle(Outcome::Fled);
            }
            Action::Escape => self.emit(Event::EscapeFailed),
            Action::TeamAttack => self.team_attack_used = true,
            Action::Skill(skill, _) => self.pay_cost(who, self.database[skill].cost),
            Action::Attack(_) | Action::Item(..) | Action::Guard => {}
        }
        let mut earned_extra_turn = false;
        for forecast in forecasts {
            earned_extra_turn |= self.resolve_target(forecast, action);
        }
        self.apply_gauge_step(who, action);
        self.finish_action(earned_extra_turn);
    }

    fn pay_cost(&mut self, who: FighterId, cost: Cost) {
        match cost {
            Cost::Free => {}
            Cost::Charge(amount) => self.change_charge(who, -amount.cast_signed()),
            Cost::Health(amount) => {
                let health = self.state[who].health.current - amount;
                self.emit(Event::HealthSpent { who, amount, health });
            }
        }
    }

    /// Returns whether the actor earned an extra turn.
    fn resolve_target(&mut self, forecast: TargetForecast, action: Action) -> bool {
        let TargetForecast { target, change, accuracy, evasion } = forecast;
        let passed_accuracy = self.rng.roll_percent(accuracy);
        if !passed_accuracy || self.rng.roll_percent(evasion) {
            self.emit(match change {
                Change::Effect(effect) => Event::EffectDodged { target, effect },
                _ => Event::Missed { target, evaded: passed_accuracy },
            });
            return false;
        }
        match change {
            Change::Damage(damage) => return self.apply_damage(target, damage, action),
            Change::Heal(amount) => self.heal(target, amount),
            Change::Revive(health) => self.emit(Event::Revived { target, health }),
            Change::Recharge(amount) => self.change_charge(target, amount.cast_signed()),
            Change::Cure => self.cure(target),
            Change::Effect(effect) => self.apply_effect(target, effect),
            Change::Fervour(points) => {
                self.change_gauge(self.state.turn.who, -points);
                self.change_gauge(target, points);
            }
        }
        false
    }

    /// Returns whether the actor earned an extra turn.
    fn apply_damage(&mut self, target: FighterId, damage: Damage, action: Action) -> bool {
        let critical = self.rng.roll_percent(damage.critical_chance);
        let amount = if critical { damage.critical_amount } else { damage.amount };
        let (element, affinity) = (
            damage.element,
            damage.affinity.expect("all affinities are revealed during resolution"),
        );
        let health = self.state[target].health.current.saturating_sub(amount);
        let knocks_down =
            (critical || affinity == Affinity::Weak) && self.state[target].can_be_knocked_down();
        self.emit(Event::Damaged { target, amount, health, element, affinity, critical });
        // The team attack ignores affinities, so it reveals none.
        if action != Action::TeamAttack {
            self.reveal_affinity(target, element, affinity);
        }
        if knocks_down && health > 0 {
            self.emit(Event::KnockedDown { target });
        }
        self.handle_health_loss(target);
        knocks_down
    }

    fn reveal_affinity(&mut self, target: FighterId, element: Element, affinity: Affinity) {
        let target = self.state[target];
        if target.affinities[element].is_some() {
            return;
        }
        if let FighterKind::Enemy(enemy) = target.kind {
            self.bestiary.record_affinity(enemy, target.phase, element, affinity);
        }
        let reveal_events: Vec<_> = (self.state.iter_side(target.id.side))
            .filter(|other| (other.kind, other.phase) == (target.kind, target.phase))
            .map(|other| Event::Revealed { target: other.id, element, affinity })
            .collect();
        for event in reveal_events {
            self.emit(event);
        }
    }

    /// Emits a death or a boss phase change if the lost health causes one.
    pub(super) fn handle_health_loss(&mut self, who: FighterId) {
        let fighter = self.state[who];
        if fighter.is_dead() {
            return self.emit(Event::Died { who });
        }
        let FighterKind::Enemy(enemy) = fighter.kind else { return };
        let phase = self.database[enemy].compute_phase(fighter.health);
        if phase > fighter.phase {
            let affinities = self.bestiary.get_known_affinities(enemy, phase);
            self.emit(Event::PhaseChanged { who, phase, affinities });
            self.cure(who);
        }
    }

    pub(super) fn heal(&mut self, target: FighterId, amount: u32) {
        let health = self.state[target].health.current + amount;
        self.emit(Event::Healed { target, amount, health });
    }

    fn cure(&mut self, target: FighterId) {
        for (effect, _) in self.state[target].effects.iter() {
            if effect.is_negative() {
                self.emit(Event::EffectEnded { target, effect });
            }
        }
    }

    fn apply_effect(&mut self, target: FighterId, effect: Effect) {
        if let Some(previous) = self.state[target].effects.find_ailment()
            && effect.is_ailment()
            && previous != effect
        {
            self.emit(Event::EffectEnded { target, effect: previous });
        }
        let turns = self.database.rules().effect_turns;
        if target == self.state.turn.who {
            self.new_self_effects.set(effect, turns);
        }
        self.emit(Event::EffectApplied { target, effect, turns });
    }

    /// Moves the actor's gauge in the direction that `action` defines.
    fn apply_gauge_step(&mut self, who: FighterId, action: Action) {
        let direction = match action {
            Action::Attack(_) => GaugeDirection::Rousing,
            Action::Guard => GaugeDirection::Calming,
            Action::Skill(skill, _) => self.database[skill].effect.gauge_direction(),
            Action::Item(item, _) => self.database[item].gauge_direction,
            _ => GaugeDirection::Neutral,
        };
        let step = self.database.rules().gauge_step.cast_signed();
        match direction {
            GaugeDirection::Rousing => self.change_gauge(who, step),
            GaugeDirection::Calming => self.change_gauge(who, -step),
            GaugeDirection::Neutral => {}
        }
    }

    fn change_gauge(&mut self, who: FighterId, by: i32) {
        if let Some((by, gauge)) = clamp_change(self.state[who].gauge, by, MAX_GAUGE) {
            self.emit(Event::GaugeChanged { who, by, gauge });
        }
    }

    pub(super) fn change_charge(&mut self, who: FighterId, by: i32) {
        let bar = self.state[who].charge;
        if let Some((by, charge)) = clamp_change(bar.current, by, bar.max) {
            self.emit(Event::ChargeChanged { who, by, charge });
        }
    }
}

/// Clamps `from + by` to `0..=max`. Returns the actual delta and the new value, or `None` if
/// unchanged.
fn clamp_change(from: u32, by: i32, max: u32) -> Option<(i32, u32)> {
    let to = from.saturating_add_signed(by).min(max);
    (to != from).then(|| (to.cast_signed() - from.cast_signed(), to))
}
