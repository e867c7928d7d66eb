//! Dungeon floors and room events.

use black_eye_content::Validator;
use serde::{Deserialize, Serialize};

use super::hero_effects::{OwnableKey, OwnableTables};
use super::{HeroEffect, OwnableId, RoomEventId};
use crate::content_table::UnparsedTable;
use crate::duel::Room;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum RoomKind {
    /// A tutorial fight: every enemy pattern starts at its first step.
    Lesson,
    Fight,
    Elite,
    Loot,
    Trainer,
    Event,
    ShortRest,
    LongRest,
}

impl RoomKind {
    pub fn is_fight(self) -> bool {
        matches!(self, Self::Lesson | Self::Fight | Self::Elite)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floor<T = OwnableId, H = RoomEventId> {
    pub key: String,
    /// The hero visits one room per row. Each run shuffles the rooms within a row.
    pub rows: Vec<Vec<RoomKind>>,
    /// Reward pools: after a fight; in a loot room or after an elite; and from a trainer.
    #[serde(rename = "spoils")]
    pub fight_rewards: Vec<HeroEffect<T>>,
    pub loot: Vec<HeroEffect<T>>,
    #[serde(rename = "lessons")]
    pub trainer_rewards: Vec<HeroEffect<T>>,
    pub events: Vec<H>,
    /// Typical gains since the middle of the previous floor. Used to build the hero for single
    /// duels.
    #[serde(rename = "typical")]
    pub typical_gains: Vec<HeroEffect<T>>,
}

/// An event with a choice.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomEvent<T = OwnableId> {
    pub key: String,
    pub choices: Vec<Choice<T>>,
}

/// One option offered to the hero in a room.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice<T = OwnableId> {
    #[serde(rename = "gifts")]
    pub effects: Vec<HeroEffect<T>>,
    #[serde(rename = "gamble")]
    pub chance_outcome: Option<ChanceOutcome<T>>,
}

/// A choice applies its effects with `chance` percent, and `otherwise` if the roll fails.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChanceOutcome<T = OwnableId> {
    pub chance: u32,
    pub otherwise: Vec<HeroEffect<T>>,
}

impl Floor<OwnableKey, String> {
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        ownables: &OwnableTables,
        room_events: &UnparsedTable<RoomEventId>,
    ) -> Floor {
        let Self { key, rows, .. } = self;
        let has_valid_size = |row: &Vec<_>| (1..=Room::MAX_PER_ROW).contains(&row.len());
        let message = format!("`rows` needs rows of 1 to {} rooms", Room::MAX_PER_ROW);
        validator.require(!rows.is_empty() && rows.iter().all(has_valid_size), "rows", &message);
        let has_event_room = rows.iter().flatten().any(|&kind| kind == RoomKind::Event);
        let has_events = !has_event_room || !self.events.is_empty();
        validator.require(has_events, "events", "an `Event` room needs some `events`");
        let [fight_rewards, loot, trainer_rewards, typical_gains] =
            [self.fight_rewards, self.loot, self.trainer_rewards, self.typical_gains]
                .map(|hero_effects| ownables.resolve_keys(validator, hero_effects));
        let events = room_events.resolve_all(validator, &self.events);
        Floor { key, rows, fight_rewards, loot, trainer_rewards, events, typical_gains }
    }
}

impl RoomEvent<OwnableKey> {
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        ownables: &OwnableTables,
    ) -> RoomEvent {
        validator.require(!self.choices.is_empty(), "choices", "an event needs some `choices`");
        let choices =
            self.choices.into_iter().map(|Choice { effects: hero_effects, chance_outcome }| {
                Choice {
                    effects: ownables.resolve_keys(validator, hero_effects),
                    chance_outcome: chance_outcome.map(|ChanceOutcome { chance, otherwise }| {
                        validator.check_range("chance", chance, 1..=99);
                        ChanceOutcome {
                            chance,
                            otherwise: ownables.resolve_keys(validator, otherwise),
                        }
                    }),
                }
            });
        RoomEvent { choices: choices.collect(), key: self.key }
    }
}
