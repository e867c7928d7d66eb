//! One side's view of a battle, with action validation and forecasts.

use super::{
    Action, ActionError, Affinity, Change, ContentDatabase, Cost, CrystalId, Effect, Fighter,
    FighterId, Forecast, PublicState, Side, SkillEffect, SkillId, Stat, TargetForecast, Targeting,
};
use crate::turns::{self, View as _};

#[derive(Clone, Debug)]
pub struct View {
    pub side: Side,
    /// Contains all affinities of this side, and only the revealed ones of the other.
    pub state: PublicState,
    /// All of the hero's crystals, including the equipped one.
    pub crystals: Vec<CrystalId>,
    pub can_escape: bool,
    pub(super) database: ContentDatabase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkillOption {
    pub skill: SkillId,
    pub cost: Cost,
    pub usable: Result<(), ActionError>,
}

impl View {
    /// Lists the acting fighter's skills. Empty on the other side's turn.
    pub fn list_skill_options(&self) -> Vec<SkillOption> {
        let to_option = |skill: SkillId| {
            let entry = &self.database[skill];
            let has_target =
                self.iter_target_options(entry.effect, entry.targeting).next().is_some();
            let usable =
                self.validate_skill(skill).and(require(has_target, ActionError::BadTarget));
            SkillOption { skill, cost: entry.cost, usable }
        };
        let actor = self.state.actor();
        actor
            .iter_skills(&self.database)
            .filter(|_| actor.id.side == self.side)
            .map(to_option)
            .collect()
    }

    /// Returns the skill that hits known weaknesses of the most standing enemies. The lowest cost
    /// breaks ties.
    pub fn suggest_action(&self) -> Option<Action> {
        let knocks_down = |forecast: &&TargetForecast| {
            matches!(forecast.change, Change::Damage(hit) if hit.affinity == Some(Affinity::Weak))
                && !self.state[forecast.target].down
        };
        let ranked = self.list_legal_actions().into_iter().filter_map(|action| {
            let Action::Skill(skill, _) = action else { return None };
            let knockdown_count =
                self.forecast(&action).ok()?.targets.iter().filter(knocks_down).count();
            let rank = (std::cmp::Reverse(knockdown_count), self.database[skill].cost);
            (knockdown_count > 0).then_some((rank, action))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, action)| action)
    }

    /// Returns the error with which the battle would reject `action`, if any.
    pub fn validate_action(&self, action: Action) -> Result<(), ActionError> {
        let (actor, turn) = (self.state.actor(), self.state.turn);
        require(self.state.outcome.is_none(), ActionError::Over)?;
        require(actor.id.side == self.side, ActionError::OutOfTurn)?;
        let answers_offer = matches!(action, Action::TeamAttack | Action::Decline);
        require(answers_offer || !turn.team_attack_offered, ActionError::OfferPending)?;
        match action {
            Action::Attack(target) => {
                let target = self.state.find_fighter(target).ok_or(ActionError::BadTarget)?;
                require(target.id.side != self.side && !target.is_dead(), ActionError::BadTarget)
            }
            Action::Skill(skill, target_id) => {
                let known = actor.iter_skills(&self.database).any(|known| known == skill);
                require(known, ActionError::UnknownSkill)?;
                self.validate_skill(skill)?;
                self.validate_target(
                    self.database[skill].effect,
                    self.database[skill].targeting,
                    target_id,
                )
            }
            Action::Item(item, target_id) => {
                require(self.side == Side::Party, ActionError::PartyOnly)?;
                require(
                    self.state.items.iter().any(|&(held, _)| held == item),
                    ActionError::NoItem,
                )?;
                self.validate_target(
                    self.database[item].effect,
                    self.database[item].targeting,
                    target_id,
                )
            }
            Action::Guard => require(self.side == Side::Party, ActionError::PartyOnly),
            Action::SwapCrystal(crystal) => {
                require(actor.is_hero(), ActionError::HeroOnly)?;
                let is_spare = self.crystals.contains(&crystal) && actor.crystal != Some(crystal);
                require(is_spare, ActionError::NoCrystal)?;
                require(!turn.swapped_crystal, ActionError::AlreadySwapped)
            }
            Action::Escape => {
                require(actor.is_hero(), ActionError::HeroOnly)?;
                require(self.can_escape, ActionError::NoEscape)
            }
            Action::TeamAttack | Action::Decline => {
                require(turn.team_attack_offered, ActionError::NoOffer)
            }
        }
    }

    fn validate_skill(&self, skill: SkillId) -> Result<(), ActionError> {
        let actor = self.state.actor();
        require(!actor.effects.has(Effect::Confusion), ActionError::Confused)?;
        match self.database[skill].cost {
            Cost::Free => Ok(()),
            Cost::Charge(cost) => require(cost <= actor.charge.current, ActionError::LowCharge),
            Cost::Health(cost) => require(cost < actor.health.current, ActionError::LowHealth),
        }
    }

    fn validate_target(
        &self,
        skill_effect: SkillEffect,
        targeting: Targeting,
        target_id: Option<FighterId>,
    ) -> Result<(), ActionError> {
        require(
            self.iter_target_options(skill_effect, targeting).any(|valid| valid == target_id),
            ActionError::BadTarget,
        )
    }

    /// Yields each valid target argument: one per candidate if `targeting` needs a target,
    /// otherwise a single `None`.
    fn iter_target_options(
        &self,
        skill_effect: SkillEffect,
        targeting: Targeting,
    ) -> impl Iterator<Item = Option<FighterId>> {
        let option_count = if targeting.needs_target() { usize::MAX } else { 1 };
        self.iter_affected(skill_effect, targeting)
            .take(option_count)
            .map(move |target| targeting.needs_target().then_some(target.id))
    }

    fn iter_affected(
        &self,
        skill_effect: SkillEffect,
        targeting: Targeting,
    ) -> impl Iterator<Item = &Fighter> {
        let user = self.state.turn.who;
        let side = if targeting.is_hostile() { user.side.opposite() } else { user.side };
        self.state.iter_side(side).filter(move |target| match skill_effect {
            SkillEffect::Revive { .. } => target.is_dead(),
            SkillEffect::GiveFervour { .. } | SkillEffect::TakeFervour { .. }
                if target.id == user =>
            {
                false
            }
            _ => !target.is_dead() && (targeting != Targeting::User || target.id == user),
        })
    }

    /// `action` must be legal.
    pub(super) fn forecast_targets(&self, action: Action) -> Vec<TargetForecast> {
        let (rules, user) = (self.database.rules(), self.state.actor());
        let forecast_effect = |skill_effect, targeting, target_id: Option<FighterId>| -> Vec<_> {
            self.iter_affected(skill_effect, targeting)
                .filter(|target| target_id.is_none_or(|target_id| target_id == target.id))
                .map(|target| TargetForecast::from_skill_effect(rules, skill_effect, user, target))
                .collect()
        };
        match action {
            Action::Attack(target) => {
                vec![TargetForecast::from_weapon(rules, user, &self.state[target])]
            }
            Action::Skill(id, target_id) => {
                forecast_effect(self.database[id].effect, self.database[id].targeting, target_id)
            }
            Action::Item(id, target_id) => {
                let item = &self.database[id];
                let hangover =
                    item.hangover.map(|it| TargetForecast::guaranteed(user, Change::Effect(it)));
                forecast_effect(item.effect, item.targeting, target_id)
                    .into_iter()
                    .chain(hangover)
                    .collect()
            }
            Action::TeamAttack => {
                let power = self.state.iter_living(Side::Party).map(|ally| ally.stats.power).sum();
                let enemies = self.state.iter_living(Side::Enemy);
                enemies
                    .map(|target| TargetForecast::from_team_attack(rules, power, target))
                    .collect()
            }
            Action::Guard | Action::SwapCrystal(_) | Action::Escape | Action::Decline => Vec::new(),
        }
    }

    pub(super) fn compute_escape_chance(&self) -> f64 {
        let party = self.state.iter_living(Side::Party);
        self.database.rules().compute_escape_chance(
            party.map(|ally| (ally.get_effective_stat(Stat::Agility), ally.effects)),
        )
    }
}

impl turns::View for View {
    type Action = Action;
    type Forecast = Forecast;
    type ActionError = ActionError;

    fn list_legal_actions(&self) -> Vec<Action> {
        let actor = self.state.actor();
        if self.state.outcome.is_some() || actor.id.side != self.side {
            return Vec::new();
        }
        if self.state.turn.team_attack_offered {
            return vec![Action::TeamAttack, Action::Decline];
        }
        let mut actions = Vec::with_capacity(64);
        actions.extend(
            self.state.iter_living(self.side.opposite()).map(|enemy| Action::Attack(enemy.id)),
        );
        for id in actor.iter_skills(&self.database).filter(|&id| self.validate_skill(id).is_ok()) {
            let skill = &self.database[id];
            actions.extend(
                self.iter_target_options(skill.effect, skill.targeting)
                    .map(|target_id| Action::Skill(id, target_id)),
            );
        }
        if self.side == Side::Party {
            for &(id, _) in &self.state.items {
                let item = &self.database[id];
                actions.extend(
                    self.iter_target_options(item.effect, item.targeting)
                        .map(|target_id| Action::Item(id, target_id)),
                );
            }
            let swaps = self.crystals.iter().copied().map(Action::SwapCrystal);
            let others = swaps.chain([Action::Guard, Action::Escape]);
            actions.extend(others.filter(|&action| self.validate_action(action).is_ok()));
        }
        actions
    }

    fn forecast(&self, action: &Action) -> Result<Forecast, ActionError> {
        self.validate_action(*action)?;
        let escape_chance = (*action == Action::Escape).then(|| self.compute_escape_chance());
        Ok(Forecast { targets: self.forecast_targets(*action), escape_chance })
    }
}

fn require(condition: bool, error: ActionError) -> Result<(), ActionError> {
    if condition { Ok(()) } else { Err(error) }
}
