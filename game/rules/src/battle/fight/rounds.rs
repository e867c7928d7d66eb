//! Turn progression between decisions: extra turns, upkeep, skipped turns and the end of the
//! battle.

use super::Battle;
use crate::battle::{
    Effect, EnemyId, Event, FighterId, FighterKind, Outcome, PerkBonus, Side, TurnSkipReason,
};

impl Battle {
    pub(super) fn finish_action(&mut self, earned_extra_turn: bool) {
        let who = self.state.turn.who;
        if let Some(outcome) = self.determine_outcome() {
            self.end_battle(outcome);
        } else if !earned_extra_turn {
            self.advance_to_next_decision();
        } else if who.side == Side::Party
            && self.state.iter_living(Side::Enemy).all(|enemy| enemy.down)
        {
            self.emit(Event::TeamAttackOffered { who });
        } else {
            self.emit(Event::TurnBegan { who, extra: true });
        }
    }

    /// Advances turns until a fighter can act or the battle ends.
    fn advance_to_next_decision(&mut self) {
        loop {
            self.tick_effects();
            let who = self.begin_next_turn();
            self.apply_burn(who);
            if let Some(outcome) = self.determine_outcome() {
                return self.end_battle(outcome);
            }
            if self.state[who].is_dead() {
                continue;
            }
            self.apply_regeneration(who);
            let Some(reason) = self.roll_skip_reason(who) else { return };
            self.emit(Event::TurnLost { who, reason });
            if reason == TurnSkipReason::Down {
                let steady = match self.state[who].kind {
                    FighterKind::Member(_) => true,
                    FighterKind::Enemy(enemy) => self.database[enemy].boss,
                };
                self.emit(Event::GotUp { who, steady });
            }
        }
    }

    /// Runs once for a turn together with all its extra turns.
    fn tick_effects(&mut self) {
        let target = self.state.turn.who;
        let new_effects = std::mem::take(&mut self.new_self_effects);
        for (effect, turns) in self.state[target].effects.iter() {
            match turns - 1 {
                _ if new_effects.has(effect) => {}
                0 => self.emit(Event::EffectEnded { target, effect }),
                turns => self.emit(Event::EffectTicked { target, effect, turns }),
            }
        }
    }

    fn begin_next_turn(&mut self) -> FighterId {
        let last = self.state.turn.who;
        let who = self
            .state
            .iter_turn_order()
            .find(|&id| id != last)
            .expect("both sides have a living fighter");
        if self.state.round_order[..self.state.find_turn_index()].contains(&who) {
            self.emit(Event::RoundBegan { round: self.state.round + 1 });
        }
        self.emit(Event::TurnBegan { who, extra: false });
        who
    }

    fn apply_burn(&mut self, who: FighterId) {
        let fighter = &self.state[who];
        if fighter.effects.has(Effect::Burn) {
            let amount = fighter.health.percent_of_max(self.database.rules().burn_percent);
            let health = fighter.health.current.saturating_sub(amount);
            self.emit(Event::Burnt { who, amount, health });
            self.handle_health_loss(who);
        }
    }

    /// Restores the health and charge granted by sleep and by an active perk.
    fn apply_regeneration(&mut self, who: FighterId) {
        let fighter = self.state[who];
        let (mut health, mut charge) = match fighter.perk.bonus {
            PerkBonus::Health(amount) if fighter.is_perk_active() => (amount, 0),
            PerkBonus::Charge(amount) if fighter.is_perk_active() => (0, amount),
            _ => (0, 0),
        };
        if fighter.effects.has(Effect::Sleep) {
            let percent = self.database.rules().sleep_percent;
            health += fighter.health.percent_of_max(percent);
            charge += fighter.charge.percent_of_max(percent);
        }
        let health = health.min(fighter.health.missing());
        if health > 0 {
            self.heal(who, health);
        }
        self.change_charge(who, charge.cast_signed());
    }

    fn roll_skip_reason(&mut self, who: FighterId) -> Option<TurnSkipReason> {
        let fighter = &self.state[who];
        if fighter.down {
            return Some(TurnSkipReason::Down);
        }
        let ailment = fighter.effects.find_ailment()?;
        let is_frightened =
            ailment == Effect::Fear && self.rng.roll_percent(self.database.rules().fear_chance);
        (is_frightened || fighter.effects.is_incapacitated())
            .then_some(TurnSkipReason::Ailment(ailment))
    }

    fn determine_outcome(&self) -> Option<Outcome> {
        if !self.state.iter_living(Side::Party).any(|member| member.is_hero()) {
            return Some(Outcome::Lost);
        }
        self.state.iter_living(Side::Enemy).next().is_none().then_some(Outcome::Won)
    }

    pub(super) fn end_battle(&mut self, outcome: Outcome) {
        let possible_loot: Vec<_> =
            self.iter_killed_enemies().filter_map(|enemy| self.database[enemy].loot).collect();
        let chance = self.database.rules().loot_chance;
        self.loot = possible_loot.into_iter().filter(|_| self.rng.roll_percent(chance)).collect();
        self.emit(Event::Ended { outcome });
    }

    pub(in crate::battle) fn iter_killed_enemies(&self) -> impl Iterator<Item = EnemyId> {
        self.state.fighters.iter().filter_map(|fighter| match fighter.kind {
            FighterKind::Enemy(enemy) if fighter.is_dead() => Some(enemy),
            _ => None,
        })
    }
}
