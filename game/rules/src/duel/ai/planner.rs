//! Depth-limited search for the fastest way to defeat each enemy.
//!
//! Costs are in rounds. The search ignores the enemies' actions and is repeated every round.

use super::{AiConfig, find_min_cost};
use crate::duel::{
    Action, AttackId, BarKind, ContentDatabase, Fighter, FighterId, Stance, StanceStep, StatusKind,
    Strike, View,
};
use crate::turns::View as _;

/// Cost per round of delaying a super strike. It only breaks ties, which would otherwise delay the
/// strike forever.
const DELAY_COST: f32 = 0.01;

/// Returns the first action against the enemy with the lowest ratio of rounds to defeat to base
/// damage.
pub(super) fn find_best_action(view: &View, search_depth: usize) -> Action {
    let plans = view.state.iter_standing_enemies().filter_map(|enemy| {
        let mut planner = Planner::new(view, enemy, search_depth);
        let first_actions =
            planner.actions.clone().into_iter().enumerate().map(|(index, action)| {
                (
                    action,
                    planner.evaluate_action(index, 0, f32::MAX)
                        - planner.estimate_splash_savings(view, action),
                )
            });
        let (action, rounds) = find_min_cost(first_actions)?;
        Some((action, rounds / view.database[enemy.enemy?].base_damage as f32))
    });
    find_min_cost(plans).map_or(Action::Breather, |(action, _)| action)
}

pub(super) fn estimate_rounds_to_defeat(view: &View, enemy: &Fighter, search_depth: usize) -> f32 {
    Planner::new(view, enemy, search_depth).search(0, f32::MAX)
}

struct Planner<'v> {
    database: &'v ContentDatabase,
    config: &'v AiConfig,
    /// The search mutates `hero` and `enemy`, and restores them when backtracking.
    hero: Fighter,
    enemy: Fighter,
    /// The enemy's predicted stances, starting with this round.
    stances: Vec<Stance>,
    actions: Vec<Action>,
    /// Remaining uses of each entry of `actions`.
    remaining_uses: Vec<u32>,
    /// The highest bar that the hero's first attack damages, and its typical damage per round.
    damage_rate: (BarKind, f32),
}

impl<'v> Planner<'v> {
    fn new(view: &'v View, enemy: &Fighter, search_depth: usize) -> Self {
        let (database, hero) = (&view.database, &view.state.hero);
        let ai_config = &database.rules().ai_config;
        let attacks = view.list_attacks();
        let power = hero.compute_attack_power(database, attacks[0]);
        let modifier = enemy.get_damage_modifier(database, power.damage_type) as f32;
        let damage = (power.base as f32 * ai_config.typical_multiplier + modifier).max(1.0);

        let ready = attacks.into_iter().filter(|&attack| view.validate_attack(attack).is_ok());
        let attacks = ready.map(|attack| {
            let remaining_uses =
                if let AttackId::Super(it) = attack { hero.count_uses_left(it) } else { u32::MAX };
            (Action::Attack(attack, enemy.id), remaining_uses)
        });
        let items = view.state.items.iter().filter_map(|(&id, &count)| {
            let item = &database[id];
            let target = item.is_thrown().then_some(enemy.id);
            (item.is_thrown() || !item.gives.is_empty())
                .then_some((Action::Item(id, target), count))
        });
        let breather = hero.statuses.iter_penalties().next().map(|_| (Action::Breather, 1));
        let (actions, remaining_uses) = attacks.chain(items).chain(breather).unzip();
        let stances = predict_stances(view, enemy, search_depth);
        let (hero, enemy, damage_rate) =
            (hero.clone(), enemy.clone(), (power.damage_type.primary_bar(), damage));
        Self {
            database,
            config: ai_config,
            hero,
            enemy,
            stances,
            actions,
            remaining_uses,
            damage_rate,
        }
    }

    /// Returns the lowest cost from `round` onwards, or `limit` if none is lower.
    fn search(&mut self, round: usize, limit: f32) -> f32 {
        if round == self.stances.len() {
            return self.estimate_remaining_rounds();
        }
        let mut best = limit;
        for index in 0..self.actions.len() {
            // Every action costs at least 1 round.
            if best > 1.0 && self.remaining_uses[index] > 0 {
                best = best.min(self.evaluate_action(index, round, best));
            }
        }
        best
    }

    fn evaluate_action(&mut self, index: usize, round: usize, limit: f32) -> f32 {
        let before = (self.hero.statuses, self.enemy.statuses, self.enemy.bars);
        let action = self.actions[index];
        let delay = DELAY_COST * round as f32;
        let cost = match action {
            Action::Attack(AttackId::Super(_), _) => 1.0 + self.config.super_strike_cost + delay,
            Action::Item(..) => 1.0 + self.config.item_cost,
            _ => 1.0,
        };
        self.enemy.stance = self.stances[round];
        let mut remaining_cost = 0.0;
        if !self.simulate_action(action) {
            self.hero.statuses.begin_round();
            self.enemy.statuses.begin_round();
            self.remaining_uses[index] -= 1;
            remaining_cost = self.search(round + 1, limit - cost);
            self.remaining_uses[index] += 1;
        }
        (self.hero.statuses, self.enemy.statuses, self.enemy.bars) = before;
        cost + remaining_cost
    }

    fn simulate_action(&mut self, action: Action) -> bool {
        let Self { hero, enemy, database, .. } = self;
        match action {
            Action::Attack(attack, _) => {
                let strike = Strike::new(database, hero, attack, enemy);
                for bars in enemy.bars.iter_mut() {
                    bars.apply_damage(strike.bar_damage);
                }
                if let Some(gain) = strike.status_gain {
                    let fighter = if gain.who == FighterId::Hero { hero } else { enemy };
                    fighter.statuses.add(gain.status, gain.rounds);
                }
                return strike.defeat.is_some();
            }
            Action::Item(item, _) => {
                for (fighter, statuses) in
                    [(hero, &database[item].gives), (enemy, &database[item].inflicts)]
                {
                    for &(status, rounds) in statuses.iter() {
                        fighter.statuses.add(status, rounds);
                    }
                }
            }
            _ => hero.statuses.iter_penalties().for_each(|status| hero.statuses.remove(status)),
        }
        false
    }

    /// Heuristic cost beyond the search depth.
    fn estimate_remaining_rounds(&self) -> f32 {
        let (highest, damage) = self.damage_rate;
        let affected_bars = &BarKind::ALL[highest as usize..];
        let remaining_points =
            self.enemy.bars.and_then(|bars| affected_bars.iter().map(|&it| bars[it].current).min());
        let setup_count = self.hero.statuses.count_of_kind(StatusKind::DealsDouble)
            + self.enemy.statuses.count_of_kind(StatusKind::TakesDouble);
        let rounds = remaining_points.unwrap_or(0) as f32 / damage;
        1.0 + rounds / (1.0 + self.config.status_value * setup_count as f32)
    }

    /// Estimates the rounds that a super strike saves by hitting additional enemies.
    fn estimate_splash_savings(&self, view: &View, action: Action) -> f32 {
        let saved = |strike: &Strike| match strike.defeat {
            Some(_) => 1.0,
            None => strike.damage() as f32 / self.damage_rate.1,
        };
        let Action::Attack(AttackId::Super(_), _) = action else { return 0.0 };
        view.forecast(&action).map_or(0.0, |it| it.iter_strikes().skip(1).map(saved).sum())
    }
}

/// Predicts stances from the pattern step that matches the longest suffix of the enemy's stance
/// history.
fn predict_stances(view: &View, enemy: &Fighter, rounds: usize) -> Vec<Stance> {
    let pattern = enemy.get_behavior(&view.database).get_active_stances(&view.state, enemy);
    let agreement = |&step: &usize| {
        let previous_steps = pattern[..=step].iter().rev().chain(pattern.iter().rev().cycle());
        let agrees = |&(stance_step, &seen): &(&StanceStep, &Stance)| {
            stance_step.resolve_stance(seen) == seen
        };
        previous_steps.zip(enemy.stance_history.iter().rev()).take_while(agrees).count()
    };
    let step = (0..pattern.len()).rev().max_by_key(agreement).unwrap_or(0);
    let upcoming =
        pattern.iter().cycle().skip(step + 1).map(|it| it.resolve_stance(view.state.hero.stance));
    [enemy.stance].into_iter().chain(upcoming).take(rounds).collect()
}
