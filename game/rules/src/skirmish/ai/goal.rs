//! Determines which plans apply to the acting unit, and the goal of each.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Plan;
use super::config::Role;
use super::situation::Situation;
use crate::skirmish::{Ability, Hex, Tile, Unit, UnitId};

/// A plan with concrete parameters for the current position.
#[derive(Clone, Debug)]
pub(super) struct Goal {
    pub(super) plan: Plan,
    /// The enemy that the plan targets.
    pub(super) target_enemy: Option<UnitId>,
    /// The turn should end within `distance_range` steps of `anchor`.
    pub(super) anchor: Hex,
    pub(super) distance_range: RangeInclusive<u32>,
    pub(super) movement_rule: MovementRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MovementRule {
    Free,
    Stay,
    Leave,
}

/// A goal's target enemy, anchor and distance range.
struct GoalParams(Option<UnitId>, Hex, RangeInclusive<u32>);

impl<'a> Situation<'a> {
    /// Lists the actor's candidate goals with their selection weights. Never empty.
    pub(super) fn list_weighted_goals(self) -> Vec<(Goal, f64)> {
        let to_goals = |plans: &BTreeMap<Plan, f64>| -> Vec<_> {
            plans
                .iter()
                .filter_map(|(&plan, &weight)| Some((self.create_goal(plan)?, weight)))
                .collect()
        };
        let temperament = self.temperament(self.actor);
        let forced_plan = self.find_forced_plan().map(|plan| BTreeMap::from([(plan, 1.0)]));
        let plan_tables = [
            forced_plan.as_ref(),
            self.find_attacker(self.actor).map(|_| &temperament.attacked),
            self.is_wounded(self.actor).then_some(&temperament.wounded),
            Some(&temperament.plans),
        ];
        let first = plan_tables.into_iter().flatten().map(to_goals).find(|goals| !goals.is_empty());
        first.unwrap_or_else(|| vec![(self.create_advance_goal(), 1.0)])
    }

    /// Overrides the temperament when the next flag point would end the skirmish, or when the actor
    /// blocks an ally.
    fn find_forced_plan(self) -> Option<Plan> {
        match self.compute_points_needed() {
            [_, 1] => Some(Plan::ContestFlag),
            [1, _] => Some(Plan::TakeFlag),
            _ => self.is_blocking_ally().then_some(Plan::Advance),
        }
    }

    pub(super) fn create_advance_goal(self) -> Goal {
        let (target_enemy, anchor, distance_range) = (None, Hex::FLAG, 0..=1);
        Goal {
            plan: Plan::Advance,
            target_enemy,
            anchor,
            distance_range,
            movement_rule: MovementRule::Free,
        }
    }

    /// Returns `None` if `plan` does not apply.
    pub(super) fn create_goal(self, plan: Plan) -> Option<Goal> {
        let GoalParams(target_enemy, anchor, distance_range) = self.find_goal_params(plan)?;
        let movement_rule = match plan {
            Plan::StandGround if anchor.distance(self.actor.hex) == 1 => MovementRule::Stay,
            Plan::Reposition => MovementRule::Leave,
            _ => MovementRule::Free,
        };
        Some(Goal { plan, target_enemy, anchor, distance_range, movement_rule })
    }

    fn find_goal_params(self, plan: Plan) -> Option<GoalParams> {
        let find_enemy =
            |role| self.find_nearest(self.iter_enemies().filter(|unit| self.has_role(unit, role)));
        let healers = self.iter_allies().filter(|unit| self.has_role(unit, Role::Healer));
        let at_flag = GoalParams(None, Hex::FLAG, 0..=1);
        let enemy_at_flag = self.view.state.is_at_flag(self.actor.side.opposite());
        match plan {
            Plan::Pin => find_enemy(Role::Shooter).map(plan_engage),
            Plan::Shield => self.plan_shield(),
            Plan::HuntHealer => find_enemy(Role::Healer).map(plan_engage),
            Plan::GuardHealer => {
                self.find_nearest(self.iter_attackers_of(healers)).map(plan_engage)
            }
            Plan::StandGround => self.plan_stand_ground(),
            Plan::Snipe => self
                .find_most_vulnerable_enemy()
                .map(|target_enemy| self.plan_ranged_attack(target_enemy)),
            Plan::DriveOff => self
                .find_nearest(self.iter_attackers_of(self.iter_allies()))
                .map(|it| self.plan_ranged_attack(it)),
            Plan::DigIn => self.plan_dig_in(),
            Plan::Reposition => {
                self.find_attacker(self.actor).map(|it| self.plan_keep_distance(it))
            }
            Plan::HoldMiddle => self.plan_hold_middle(),
            Plan::BreakFormation => {
                let in_need = self.iter_allies().filter(|ally| self.is_wounded(ally));
                in_need.min_by_key(|ally| ally.health).map(plan_join_ally)
            }
            Plan::Lure => self
                .plan_lure(find_enemy(Role::Fighter).or(self.find_nearest(self.iter_enemies()))?),
            Plan::Regroup => self
                .iter_allies()
                .max_by_key(|it| self.compute_enemy_distance(it.hex))
                .map(plan_join_ally),
            Plan::SeekHealer => {
                let missing_health = self.actor.stats.health - self.actor.health;
                let is_fully_used = |healer: &&Unit| {
                    self.compute_max_healing(healer).is_some_and(|gain| gain <= missing_health)
                };
                self.find_nearest(healers.filter(is_fully_used)).map(plan_join_ally)
            }
            Plan::FallBack => {
                // Falls back only if there is a healthy ally to retreat behind.
                self.iter_allies().find(|ally| !self.is_wounded(ally))?;
                self.find_nearest(self.iter_enemies())
                    .map(|find_enemy| self.plan_keep_distance(find_enemy))
            }
            Plan::TakeFlag => (!self.is_ally_at_flag() && !enemy_at_flag).then_some(at_flag),
            Plan::ContestFlag => {
                let is_threatened = enemy_at_flag || self.compute_points_needed()[1] == 1;
                (!self.is_ally_at_flag() && is_threatened).then_some(at_flag)
            }
            Plan::Advance => Some(at_flag),
            Plan::Random => None,
        }
    }

    fn iter_attackers_of(
        self,
        units: impl Iterator<Item = &'a Unit>,
    ) -> impl Iterator<Item = &'a Unit> {
        units.filter_map(move |unit| self.find_attacker(unit))
    }

    fn plan_ranged_attack(self, target_enemy: &Unit) -> GoalParams {
        GoalParams(
            Some(target_enemy.id),
            target_enemy.hex,
            2..=self.compute_max_range(Ability::is_attack).max(2),
        )
    }

    /// Stays beyond one move of `enemy`, but within the actor's own ability range.
    fn plan_keep_distance(self, enemy: &Unit) -> GoalParams {
        let min_distance = enemy.stats.movement + 1;
        GoalParams(
            None,
            enemy.hex,
            min_distance..=self.compute_max_range(|_| true).max(min_distance + 1),
        )
    }

    /// Targets the midpoint of the closest pair of enemy fighter and allied shooter.
    fn plan_shield(self) -> Option<GoalParams> {
        let fighters = self.iter_enemies().filter(|unit| self.has_role(unit, Role::Fighter));
        let shooters = self.iter_allies().filter(|unit| self.has_role(unit, Role::Shooter));
        let pairs =
            shooters.flat_map(|shooter| fighters.clone().map(move |enemy| (shooter, enemy)));
        let (shooter, enemy) =
            pairs.min_by_key(|(shooter, enemy)| shooter.hex.distance(enemy.hex))?;
        let mut line = iter_line_from_midpoint(shooter.hex, enemy.hex).flatten();
        Some(match line.find(|&hex| self.view.state.map.is_passable(hex)) {
            Some(position) => GoalParams(Some(enemy.id), position, 0..=0),
            None => plan_engage(enemy),
        })
    }

    /// Only a fighter pursues an attacker that is not adjacent.
    fn plan_stand_ground(self) -> Option<GoalParams> {
        let enemy = self.find_attacker(self.actor)?;
        let is_adjacent = enemy.hex.distance(self.actor.hex) == 1;
        (is_adjacent || self.has_role(self.actor, Role::Fighter)).then(|| plan_engage(enemy))
    }

    /// Returns the enemy with the least evasion-adjusted health, preferring those in reach.
    fn find_most_vulnerable_enemy(self) -> Option<&'a Unit> {
        let max_distance =
            self.compute_max_range(Ability::is_attack) + self.actor.current_stats().movement;
        self.iter_enemies().min_by_key(|enemy| {
            let tile = self.view.database.rules().terrain(self.view.state.map.tile_at(enemy.hex));
            let evasion = enemy.current_stats().evasion + tile.evasion;
            let toughness = 100 * enemy.health.cast_signed() / (100 - evasion).max(1);
            (enemy.hex.distance(self.actor.hex).saturating_sub(max_distance), toughness)
        })
    }

    /// Requires a low tile within one move from which an enemy is in range.
    fn plan_dig_in(self) -> Option<GoalParams> {
        let (map, range) = (&self.view.state.map, self.compute_max_range(Ability::is_attack));
        let reachable = self.view.iter_steps_from(
            self.actor,
            self.actor.hex,
            self.actor.current_stats().movement,
        );
        let low_hex = reachable.map(|step| step.to).find(|&hex| {
            map.tile_at(hex) == Tile::Low && (2..=range).contains(&self.compute_enemy_distance(hex))
        });
        low_hex.map(|hex| GoalParams(None, hex, 0..=0))
    }

    /// Targets the midpoint between the allies nearest to and furthest from the enemy.
    fn plan_hold_middle(self) -> Option<GoalParams> {
        let front =
            self.iter_allies().min_by_key(|ally| self.compute_enemy_distance(ally.hex))?.hex;
        let back = self.iter_allies().max_by_key(|ally| self.compute_enemy_distance(ally.hex))?.hex;
        let middle = iter_line_from_midpoint(back, front).next().map_or(back, |[hex, _]| hex);
        Some(GoalParams(None, middle, 0..=1))
    }

    fn plan_lure(self, enemy: &Unit) -> Option<GoalParams> {
        let is_useful =
            self.compute_max_healing(self.actor).is_none() && self.iter_allies().next().is_some();
        is_useful.then_some(GoalParams(None, enemy.hex, 2..=3))
    }
}

/// Yields the line from `from` to `to`, starting at its midpoint.
fn iter_line_from_midpoint(from: Hex, to: Hex) -> impl Iterator<Item = [Hex; 2]> {
    from.line_to(to).skip((from.distance(to) / 2).saturating_sub(1) as usize)
}

fn plan_engage(enemy: &Unit) -> GoalParams {
    GoalParams(Some(enemy.id), enemy.hex, 1..=1)
}

fn plan_join_ally(ally: &Unit) -> GoalParams {
    GoalParams(None, ally.hex, 1..=1)
}
