//! Resolves actions on a public state. Uses no RNG, so a forecast is the same resolution on a copy.

use super::{
    Action, Amounts, AttackId, ContentDatabase, Event, FighterId, Hands, ItemId, Move, Outcome,
    PublicState, SpecialEffect, Status, StatusGain, Strike,
};

#[derive(Clone)]
pub(super) struct ActionResolver<'l> {
    database: &'l ContentDatabase,
    pub(super) state: PublicState,
    pub(super) events: Vec<Event>,
}

impl<'l> ActionResolver<'l> {
    pub(super) fn new(database: &'l ContentDatabase, state: &PublicState) -> Self {
        Self { database, state: state.clone(), events: Vec::new() }
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.state.apply(&event);
        self.events.push(event);
    }

    /// `action` must be legal.
    pub(super) fn resolve_hero_action(&mut self, action: Action) {
        match action {
            Action::Attack(attack, target) => self.resolve_attack(FighterId::Hero, attack, target),
            Action::Breather => self.take_breather(FighterId::Hero),
            Action::Wield(hands) => self.change_hands(hands, true),
            Action::Item(item, target) => self.use_item(item, target),
            Action::Stance(stance) => self.emit(Event::StanceChanged { stance }),
            Action::Sheathe(hand) => {
                self.change_hands(self.state.hero.equipment.hands.without(hand), false);
            }
        }
    }

    pub(super) fn can_act(&self, who: FighterId) -> bool {
        self.state.outcome.is_none() && self.state[who].is_standing()
    }

    pub(super) fn resolve_enemy_move(&mut self, who: FighterId, enemy_move: Move) {
        match enemy_move {
            Move::Use(attack) => self.resolve_attack(who, attack, FighterId::Hero),
            Move::Breather => self.take_breather(who),
        }
    }

    pub(super) fn begin_round(&mut self) {
        let expiring = self.state.iter_fighters().flat_map(|fighter| {
            let who = fighter.id;
            fighter.statuses.iter_expiring().map(move |status| (who, status))
        });
        for (who, status) in expiring.collect::<Vec<_>>() {
            self.emit(Event::StatusEnded { who, status, cleared: false });
        }
        self.emit(Event::RoundBegan { round: self.state.round + 1 });
    }

    fn change_hands(&mut self, hands: Hands, drawn: bool) {
        self.emit(Event::HandsChanged { hands, drawn });
    }

    fn resolve_attack(&mut self, who: FighterId, attack: AttackId, target: FighterId) {
        self.emit(Event::Attacked { who, attack, target });
        let special =
            if let AttackId::Super(id) = attack { Some(self.database[id].special) } else { None };
        for target in self.list_targets(target, special) {
            self.apply_strike(Strike::new(
                self.database,
                &self.state[who],
                attack,
                &self.state[target],
            ));
        }
        match special {
            Some(SpecialEffect::Strip) => {
                self.clear_statuses(target, self.state[target].statuses.iter_bonuses())
            }
            Some(SpecialEffect::ShakeOff) => {
                self.clear_statuses(who, self.state[who].statuses.iter_penalties())
            }
            _ => {}
        }
        if !self.state.hero.is_standing() {
            self.emit(Event::Ended { outcome: Outcome::Lost });
        } else if self.state.iter_standing_enemies().next().is_none() {
            self.emit(Event::Ended { outcome: Outcome::Won });
        }
    }

    /// Returns `target`, then the following standing enemies that `special` reaches, wrapping
    /// around.
    fn list_targets(&self, target: FighterId, special: Option<SpecialEffect>) -> Vec<FighterId> {
        let FighterId::Enemy(index) = target else { return vec![target] };
        let max_targets = match special {
            Some(SpecialEffect::AllEnemies) => usize::MAX,
            Some(SpecialEffect::SecondEnemy) => 2,
            _ => 1,
        };
        let (before, after) = self.state.enemies.split_at(index);
        let standing = after.iter().chain(before).filter(|enemy| enemy.is_standing());
        standing.map(|enemy| enemy.id).take(max_targets).collect()
    }

    fn apply_strike(&mut self, strike: Strike) {
        self.emit(Event::Struck(strike));
        if let Some(gain) = strike.status_gain {
            self.emit(Event::StatusGained(gain));
        }
        if strike.morale > 0 {
            self.emit(Event::MoraleGained { who: strike.attacker, amount: strike.morale });
        }
        if let Some(defeat_kind) = strike.defeat {
            self.emit(Event::Defeated { who: strike.target, fall: defeat_kind });
        }
    }

    fn take_breather(&mut self, who: FighterId) {
        self.emit(Event::BreatherTaken { who });
        self.clear_statuses(who, self.state[who].statuses.iter_penalties());
        let stamina = self.database.rules().breather_stamina;
        self.restore(who, Amounts { stamina, ..Amounts::default() });
    }

    fn use_item(&mut self, id: ItemId, target: Option<FighterId>) {
        let item = &self.database[id];
        self.emit(Event::ItemUsed { item: id, target });
        self.restore(FighterId::Hero, item.restores);
        for (who, statuses) in [(Some(FighterId::Hero), &item.gives), (target, &item.inflicts)] {
            for (who, &(status, rounds)) in who.into_iter().cycle().zip(statuses) {
                self.emit(Event::StatusGained(StatusGain { who, status, rounds }));
            }
        }
    }

    fn restore(&mut self, who: FighterId, offered: Amounts) {
        let amounts =
            self.state[who].bars.map(|bars| bars.clamp_restoration(offered)).unwrap_or_default();
        if !amounts.is_zero() {
            self.emit(Event::Restored { who, amounts });
        }
    }

    fn clear_statuses(&mut self, who: FighterId, statuses: impl Iterator<Item = Status>) {
        for status in statuses {
            self.emit(Event::StatusEnded { who, status, cleared: true });
        }
    }
}
