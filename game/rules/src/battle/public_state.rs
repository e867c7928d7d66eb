//! Public battle state. Only events change it, both in the rules and in the presentation.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{Action, Effects, Event, Fighter, FighterId, ItemId, Side};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum Outcome {
    Won,
    Lost,
    Fled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    pub who: FighterId,
    pub extra: bool,
    pub team_attack_offered: bool,
    pub(super) swapped_crystal: bool,
}

/// To present a battle, clone the state of the party's first view and [`apply`](Self::apply) each
/// event as it is played, starting with the opening events.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PublicState {
    /// Party members, then enemies, each in index order. Includes dead fighters.
    pub fighters: Vec<Fighter>,
    /// Starts at 1.
    pub round: u32,
    /// The current turn, or the last one after the battle ends.
    pub turn: Turn,
    pub outcome: Option<Outcome>,
    /// The party's remaining items and their counts.
    #[serde(deserialize_with = "crate::store::skip_missing")]
    pub items: Vec<(ItemId, u32)>,
    /// Turn order within a round.
    #[serde(rename = "order")]
    pub(super) round_order: Vec<FighterId>,
    /// Enemies that have targeted the hero in this round.
    #[serde(rename = "on_the_hero")]
    pub(super) hero_attackers: Vec<FighterId>,
}

impl PublicState {
    pub fn actor(&self) -> &Fighter {
        &self[self.turn.who]
    }

    pub fn iter_side(&self, side: Side) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().filter(move |fighter| fighter.id.side == side)
    }

    pub fn iter_living(&self, side: Side) -> impl Iterator<Item = &Fighter> {
        self.iter_side(side).filter(|fighter| !fighter.is_dead())
    }

    /// Yields each living fighter once, starting with the acting one.
    pub fn iter_turn_order(&self) -> impl Iterator<Item = FighterId> {
        let (past, upcoming) = self.round_order.split_at(self.find_turn_index());
        upcoming.iter().chain(past).copied().filter(|&id| !self[id].is_dead())
    }

    /// Returns the index of the current turn in `round_order`.
    pub(super) fn find_turn_index(&self) -> usize {
        self.round_order
            .iter()
            .position(|&id| id == self.turn.who)
            .expect("every fighter is in the turn order")
    }

    pub(super) fn find_fighter(&self, id: FighterId) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.id == id)
    }

    pub(super) fn index_of(&self, id: FighterId) -> usize {
        self.fighters
            .iter()
            .position(|fighter| fighter.id == id)
            .expect("the fighter ID belongs to this battle")
    }

    fn fighter_mut(&mut self, id: FighterId) -> &mut Fighter {
        let index = self.index_of(id);
        &mut self.fighters[index]
    }

    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::RoundBegan { round } => {
                self.round = round;
                self.hero_attackers.clear();
            }
            Event::TurnBegan { who, extra } => {
                self.turn = Turn { who, extra, team_attack_offered: false, swapped_crystal: false };
                self.fighter_mut(who).guarding = false;
            }
            Event::Acted { who, action, ref targets } => self.record_action(who, action, targets),
            Event::Damaged { target: who, health, .. }
            | Event::Healed { target: who, health, .. }
            | Event::Revived { target: who, health }
            | Event::Burnt { who, health, .. }
            | Event::HealthSpent { who, health, .. } => {
                self.fighter_mut(who).health.current = health
            }
            Event::Revealed { target, element, affinity } => {
                self.fighter_mut(target).affinities[element] = Some(affinity);
            }
            Event::ChargeChanged { who, charge, .. } => {
                self.fighter_mut(who).charge.current = charge
            }
            Event::GaugeChanged { who, gauge, .. } => self.fighter_mut(who).gauge = gauge,
            Event::EffectApplied { target, effect, turns }
            | Event::EffectTicked { target, effect, turns } => {
                self.fighter_mut(target).effects.set(effect, turns);
            }
            Event::EffectEnded { target, effect } => {
                self.fighter_mut(target).effects.set(effect, 0)
            }
            Event::KnockedDown { target } => self.fighter_mut(target).down = true,
            Event::GotUp { who, steady } => {
                let fighter = self.fighter_mut(who);
                (fighter.down, fighter.steady) = (false, steady);
            }
            Event::Died { who } => {
                let fighter = self.fighter_mut(who);
                (fighter.down, fighter.steady, fighter.guarding) = (false, false, false);
                fighter.effects = Effects::default();
            }
            Event::TeamAttackOffered { .. } => self.turn.team_attack_offered = true,
            Event::PhaseChanged { who, phase, affinities } => {
                let boss = self.fighter_mut(who);
                (boss.phase, boss.affinities) = (phase, affinities);
            }
            Event::Ended { outcome } => self.outcome = Some(outcome),
            Event::Began { .. }
            | Event::Missed { .. }
            | Event::EffectDodged { .. }
            | Event::TurnLost { .. }
            | Event::EscapeFailed => {}
        }
    }

    fn record_action(&mut self, who: FighterId, action: Action, targets: &[FighterId]) {
        self.turn.team_attack_offered = false;
        self.fighter_mut(who).steady = false;
        match action {
            Action::Guard => self.fighter_mut(who).guarding = true,
            Action::SwapCrystal(crystal) => {
                self.fighter_mut(who).crystal = Some(crystal);
                self.turn.swapped_crystal = true;
            }
            Action::Item(used, _) => self.items.retain_mut(|(item, count)| {
                *count -= u32::from(*item == used);
                *count > 0
            }),
            _ => {}
        }
        let targets_hero = who.side == Side::Enemy && targets.iter().any(|&id| self[id].is_hero());
        if targets_hero && !self.hero_attackers.contains(&who) {
            self.hero_attackers.push(who);
        }
    }
}

impl Index<FighterId> for PublicState {
    type Output = Fighter;

    fn index(&self, id: FighterId) -> &Fighter {
        &self.fighters[self.index_of(id)]
    }
}
