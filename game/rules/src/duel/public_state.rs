//! Public duel state. Only events change it, both in the rules and in the presentation.

use std::collections::BTreeMap;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::hero::consume_item;
use super::{Amounts, AttackId, Event, Fighter, FighterId, ItemId, StatusGain, Statuses};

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
}

/// To present a duel, clone its initial state and [`apply`](Self::apply) each event as it is
/// played.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PublicState {
    pub hero: Fighter,
    /// In acting order. Includes defeated enemies.
    pub enemies: Vec<Fighter>,
    /// Starts at 1.
    pub round: u32,
    /// The hero's remaining items and their counts.
    #[serde(deserialize_with = "crate::store::deserialize_item_counts")]
    pub items: BTreeMap<ItemId, u32>,
    pub outcome: Option<Outcome>,
}

impl PublicState {
    /// Yields the hero, then the enemies.
    pub fn iter_fighters(&self) -> impl Iterator<Item = &Fighter> + Clone {
        std::iter::once(&self.hero).chain(&self.enemies)
    }

    pub fn iter_standing_enemies(&self) -> impl Iterator<Item = &Fighter> + Clone {
        self.enemies.iter().filter(|enemy| enemy.is_standing())
    }

    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::RoundBegan { round } => {
                self.round = round;
                self.hero.statuses.begin_round();
                for enemy in self.enemies.iter_mut() {
                    enemy.statuses.begin_round();
                }
            }
            Event::IntentDeclared { who, stance, intent } => {
                let enemy = self.fighter_mut(who);
                (enemy.stance, enemy.intent) = (stance, Some(intent));
                enemy.stance_history.push(stance);
            }
            Event::StanceChanged { stance } => self.hero.stance = stance,
            Event::HandsChanged { hands, .. } => self.hero.equipment.hands = hands,
            Event::Attacked { who, attack, .. } => {
                let Fighter { intent, tactics, .. } = self.fighter_mut(who);
                *intent = None;
                let mut ready = tactics.iter_mut().filter(|tactic| tactic.uses_left > 0);
                if let Some(used_tactic) = ready.find(|it| AttackId::Super(it.strike) == attack) {
                    used_tactic.uses_left -= 1;
                }
            }
            Event::Struck(strike) => {
                self.fighter_mut(strike.target)
                    .bars
                    .iter_mut()
                    .for_each(|bars| bars.apply_damage(strike.bar_damage));
            }
            Event::StatusGained(StatusGain { who, status, rounds }) => {
                self.fighter_mut(who).statuses.add(status, rounds);
            }
            Event::StatusEnded { who, status, .. } => self.fighter_mut(who).statuses.remove(status),
            Event::MoraleGained { who, amount } => {
                self.restore(who, Amounts { morale: amount, ..Amounts::default() });
            }
            Event::BreatherTaken { who } => self.fighter_mut(who).intent = None,
            Event::ItemUsed { item, .. } => consume_item(&mut self.items, item),
            Event::Restored { who, amounts } => self.restore(who, amounts),
            Event::Defeated { who, fall: defeat_kind } => {
                let defeated = self.fighter_mut(who);
                (defeated.defeat, defeated.intent) = (Some(defeat_kind), None);
                defeated.statuses = Statuses::default();
            }
            Event::Ended { outcome } => self.outcome = Some(outcome),
            Event::Feinted { .. } => {}
        }
    }

    fn restore(&mut self, who: FighterId, amounts: Amounts) {
        for bars in self.fighter_mut(who).bars.iter_mut() {
            bars.restore(amounts);
        }
    }

    fn fighter_mut(&mut self, id: FighterId) -> &mut Fighter {
        match id {
            FighterId::Hero => &mut self.hero,
            FighterId::Enemy(index) => &mut self.enemies[index],
        }
    }
}

impl Index<FighterId> for PublicState {
    type Output = Fighter;

    fn index(&self, id: FighterId) -> &Fighter {
        match id {
            FighterId::Hero => &self.hero,
            FighterId::Enemy(place) => &self.enemies[place],
        }
    }
}
