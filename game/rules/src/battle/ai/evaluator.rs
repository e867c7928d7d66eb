//! Scores an action from its forecast, in points of damage dealt or prevented.

use super::AiConfig;
use crate::battle::{
    Action, Affinities, Affinity, Change, ContentDatabase, Cost, Damage, Effect, Effects, Event,
    Fighter, PublicState, Rules, Side, SkillEffect, Stat, TargetForecast, Targeting, View,
};
use crate::turns::View as _;

pub(super) struct ActionEvaluator<'v> {
    view: &'v View,
    state: &'v PublicState,
    rules: &'v Rules,
    config: &'v AiConfig,
    /// Value of one turn of each fighter, in the order of `PublicState::fighters`.
    turn_values: Vec<f64>,
}

impl<'v> ActionEvaluator<'v> {
    pub(super) fn new(view: &'v View) -> Self {
        let (state, rules) = (&view.state, view.database.rules());
        let turn_values = state
            .fighters
            .iter()
            .map(|fighter| compute_best_damage(&view.database, state, fighter))
            .collect();
        Self { view, state, rules, config: &rules.ai_config, turn_values }
    }

    pub(super) fn evaluate_action(&self, action: Action) -> f64 {
        let actor = self.state.actor();
        match action {
            Action::Escape => f64::NEG_INFINITY,
            Action::Decline => self.get_turn_value(actor),
            Action::Guard => {
                let damage_prevented =
                    self.estimate_incoming_damage(actor) * (1.0 - 1.0 / self.rules.guard_factor);
                damage_prevented * self.evaluate_health_point(actor)
            }
            Action::SwapCrystal(_) => self.evaluate_best_skill_after(action),
            Action::Attack(_) | Action::Skill(..) | Action::Item(..) | Action::TeamAttack => {
                let forecasts = self.view.forecast_targets(action);
                let changes = forecasts
                    .iter()
                    .map(|forecast| forecast.chance() / 100.0 * self.evaluate_change(forecast));
                changes.sum::<f64>() + self.evaluate_follow_up(&forecasts)
                    - self.evaluate_cost(action)
            }
        }
    }

    /// A crystal swap does not consume the turn, so it scores as the best skill that it unlocks.
    fn evaluate_best_skill_after(&self, action: Action) -> f64 {
        let mut view = self.view.clone();
        view.state.apply(&Event::Acted { who: self.state.turn.who, action, targets: Vec::new() });
        let evaluator = ActionEvaluator {
            view: &view,
            state: &view.state,
            turn_values: self.turn_values.clone(),
            ..*self
        };
        let skills = view
            .list_legal_actions()
            .into_iter()
            .filter(|action| matches!(action, Action::Skill(..)));
        skills.map(|skill| evaluator.evaluate_action(skill)).fold(0.0, f64::max)
    }

    /// Scores the resources that `action` consumes. A point costs more as its bar empties.
    fn evaluate_cost(&self, action: Action) -> f64 {
        let actor = self.state.actor();
        match action {
            Action::Skill(skill, _) => match self.view.database[skill].cost {
                Cost::Free => 0.0,
                Cost::Charge(points) => {
                    f64::from(points) * self.config.charge_price * (2.0 - actor.charge.fraction())
                }
                Cost::Health(points) => {
                    f64::from(points)
                        * (self.config.health_price + self.evaluate_health_point(actor))
                }
            },
            Action::Item(..) => self.config.item_price * self.get_turn_value(actor),
            _ => 0.0,
        }
    }

    fn evaluate_change(&self, forecast: &TargetForecast) -> f64 {
        let (actor, target) = (self.state.actor(), &self.state[forecast.target]);
        match forecast.change {
            Change::Damage(damage) => self.evaluate_damage(damage, target),
            Change::Heal(amount) => f64::from(amount) * self.evaluate_health_point(target),
            Change::Revive(_) => self.config.life_value * self.get_turn_value(target),
            Change::Recharge(amount) => {
                f64::from(amount) * (1.0 - target.charge.fraction()).powi(2)
            }
            Change::Cure => {
                let negative_effects =
                    target.effects.iter().filter(|(effect, _)| effect.is_negative());
                negative_effects
                    .map(|(negative_effect, turns)| {
                        self.evaluate_effect(negative_effect, target)
                            * self.estimate_remaining_turns(turns)
                    })
                    .sum()
            }
            Change::Effect(effect) => {
                let existing_effect =
                    if effect.is_ailment() { target.effects.find_ailment() } else { Some(effect) };
                let turns_left = existing_effect
                    .map_or(0, |existing_effect| target.effects.turns_left(existing_effect));
                let added_turns = self.estimate_remaining_turns(self.rules.effect_turns)
                    - self.estimate_remaining_turns(turns_left);
                let is_hangover = effect.is_negative() && target.id == actor.id;
                self.evaluate_effect(effect, target)
                    * if is_hangover { -added_turns } else { added_turns }
            }
            Change::Fervour(points) => {
                self.evaluate_fervour(target, points) + self.evaluate_fervour(actor, -points)
            }
        }
    }

    fn evaluate_damage(&self, damage: Damage, target: &Fighter) -> f64 {
        let score_hit = |amount: u32| {
            let focus = 1.0 + self.config.low_health_weight * (1.0 - target.health.fraction());
            let kill_weight =
                if amount < target.health.current { 0.0 } else { self.config.life_value };
            f64::from(amount.min(target.health.current)) * focus
                + kill_weight * self.get_turn_value(target)
        };
        let critical = damage.critical_chance / 100.0;
        let expected_score = score_hit(damage.amount) * (1.0 - critical)
            + score_hit(damage.critical_amount) * critical;
        expected_score * self.get_importance(target)
            + self.estimate_knockdown_chance(damage, target) * self.get_turn_value(target)
    }

    /// Returns the probability, in `0.0..=1.0`, that a hit knocks `target` down.
    fn estimate_knockdown_chance(&self, damage: Damage, target: &Fighter) -> f64 {
        let weakness_found =
            || target.affinities.iter().any(|(_, affinity)| affinity == Some(Affinity::Weak));
        let weakness_chance = match damage.affinity {
            _ if !target.can_be_knocked_down() => return 0.0,
            Some(Affinity::Weak) => 1.0,
            None if !weakness_found() => self.config.unknown_weakness_chance,
            _ => 0.0,
        };
        weakness_chance + (1.0 - weakness_chance) * damage.critical_chance / 100.0
    }

    /// Scores the possible extra turn, and the team attack if every enemy is knocked down.
    fn evaluate_follow_up(&self, forecasts: &[TargetForecast]) -> f64 {
        let knockdown_chance =
            |enemy: &Fighter| match forecasts.iter().find(|forecast| forecast.target == enemy.id) {
                Some(forecast @ &TargetForecast { change: Change::Damage(damage), .. }) => {
                    forecast.chance() / 100.0 * self.estimate_knockdown_chance(damage, enemy)
                }
                _ => 0.0,
            };
        let enemies = || self.state.iter_living(self.view.side.opposite());
        let any_down_chance =
            1.0 - enemies().map(|enemy| 1.0 - knockdown_chance(enemy)).product::<f64>();
        let all_down_chance: f64 =
            enemies().filter(|enemy| !enemy.down).map(knockdown_chance).product();
        let extra_turn = any_down_chance * self.get_turn_value(self.state.actor());
        if self.view.side == Side::Enemy || any_down_chance * all_down_chance == 0.0 {
            return extra_turn;
        }
        let team_attack = self.view.forecast_targets(Action::TeamAttack);
        extra_turn
            + all_down_chance
                * team_attack.iter().map(|forecast| self.evaluate_change(forecast)).sum::<f64>()
    }

    /// Scores one turn of `effect` for the fighter that applies it.
    fn evaluate_effect(&self, effect: Effect, target: &Fighter) -> f64 {
        let (turn_value, incoming_damage) =
            (self.get_turn_value(target), self.estimate_incoming_damage(target));
        let gain = self.rules.effect_factor - 1.0;
        let loss = gain / self.rules.effect_factor;
        let evasion = self
            .rules
            .compute_evasion_chance(target.get_effective_stat(Stat::Agility), Effects::default());
        let evasion_odds = evasion / (100.0 - evasion).max(1.0);
        match effect {
            Effect::AttackUp => turn_value * gain,
            Effect::AttackDown => turn_value * loss,
            Effect::DefenceUp => {
                incoming_damage * loss * (1.0 + self.evaluate_health_point(target))
            }
            Effect::DefenceDown => incoming_damage * gain,
            // An evaded hit also prevents a knockdown, which saves a turn.
            Effect::AgilityUp => (incoming_damage + turn_value) * evasion_odds * gain,
            Effect::EvasionDown => (incoming_damage + turn_value) * evasion_odds * loss,
            Effect::Sleep => {
                let regained = f64::from(target.health.percent_of_max(self.rules.sleep_percent));
                (turn_value + incoming_damage * (self.rules.asleep_factor - 1.0) - regained)
                    .max(0.0)
            }
            Effect::Freeze => turn_value + incoming_damage * (self.rules.frozen_factor - 1.0),
            Effect::Shock => turn_value + incoming_damage * (1.0 - self.config.skill_fraction),
            Effect::Fear => turn_value * self.rules.fear_chance / 100.0,
            Effect::Confusion => turn_value * self.config.skill_fraction,
            Effect::Burn => f64::from(target.health.percent_of_max(self.rules.burn_percent)),
        }
    }

    fn evaluate_fervour(&self, fighter: &Fighter, points: i32) -> f64 {
        let value_at = |gauge| {
            let perk = if fighter.perk.gauge_range().contains(&gauge) {
                self.config.perk_value
            } else {
                0.0
            };
            self.get_turn_value(fighter) * (perk + self.rules.find_gauge_band(gauge).attack)
        };
        let gain = value_at(fighter.gauge.saturating_add_signed(points)) - value_at(fighter.gauge);
        gain * self.estimate_remaining_turns(self.rules.effect_turns)
    }

    /// Caps `turns` at the expected number of rounds until the other side is defeated.
    fn estimate_remaining_turns(&self, turns: u8) -> f64 {
        let side = self.view.side;
        let health: u32 =
            self.state.iter_living(side.opposite()).map(|enemy| enemy.health.current).sum();
        f64::from(turns).min(f64::from(health) / self.estimate_round_damage(side))
    }

    /// Returns the value of one health point to `fighter`: 0 at full health.
    fn evaluate_health_point(&self, fighter: &Fighter) -> f64 {
        self.config.healing
            * (1.0 - fighter.health.fraction()).powi(2)
            * self.get_importance(fighter)
    }

    fn get_importance(&self, fighter: &Fighter) -> f64 {
        if fighter.is_hero() { self.config.hero_weight } else { 1.0 }
    }

    /// Returns the opposing side's damage per round, divided among the living fighters of this
    /// side.
    fn estimate_incoming_damage(&self, fighter: &Fighter) -> f64 {
        let side = fighter.id.side;
        self.estimate_round_damage(side.opposite()) / self.state.iter_living(side).count() as f64
    }

    fn estimate_round_damage(&self, side: Side) -> f64 {
        self.state.iter_living(side).map(|fighter| self.get_turn_value(fighter)).sum()
    }

    fn get_turn_value(&self, fighter: &Fighter) -> f64 {
        self.turn_values[self.state.index_of(fighter.id)]
    }
}

/// Returns the highest damage of the weapon or an affordable skill, against normal affinities.
fn compute_best_damage(database: &ContentDatabase, state: &PublicState, fighter: &Fighter) -> f64 {
    let (rules, mut enemies) = (database.rules(), state.iter_living(fighter.id.side.opposite()));
    let enemy = enemies.next().expect("the battle is not over");
    let neutral_target = Fighter { affinities: Affinities::default(), guarding: false, ..*enemy };
    let enemy_count = 1 + enemies.count() as u32;
    let amount = |forecast: TargetForecast| match forecast.change {
        Change::Damage(damage) => damage.amount,
        _ => 0,
    };
    let skills = (fighter.iter_skills(database).map(|skill| &database[skill]))
        .filter(|skill| matches!(skill.effect, SkillEffect::Damage { .. }))
        .filter(|skill| !matches!(skill.cost, Cost::Charge(cost) if cost > fighter.charge.current))
        .map(|skill| {
            let targets = if skill.targeting == Targeting::AllEnemies { enemy_count } else { 1 };
            amount(TargetForecast::from_skill_effect(rules, skill.effect, fighter, &neutral_target))
                .saturating_mul(targets)
        });
    skills
        .fold(amount(TargetForecast::from_weapon(rules, fighter, &neutral_target)), u32::max)
        .into()
}
