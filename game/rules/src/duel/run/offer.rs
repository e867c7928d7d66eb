//! The choices that a room offers.

use super::Room;
use crate::duel::{Choice, ContentDatabase, Hero, HeroEffect, Rest, RoomEventId, RoomKind};
use crate::rng::SeededRng;

/// The hero takes one of the choices, or leaves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    /// In a fight room, the offer is the victory reward.
    pub room: RoomKind,
    pub room_event: Option<RoomEventId>,
    pub choices: Vec<Choice>,
}

impl Offer {
    pub(super) fn generate(
        database: &ContentDatabase,
        room: &Room,
        hero: &Hero,
        rng: &mut SeededRng,
    ) -> Self {
        let floor = &database[room.floor];
        let pool = match room.kind {
            RoomKind::Lesson | RoomKind::Fight => &floor.fight_rewards[..],
            RoomKind::Elite | RoomKind::Loot => &floor.loot,
            RoomKind::Trainer => &floor.trainer_rewards,
            RoomKind::ShortRest => &[HeroEffect::Rest(Rest::Short)],
            RoomKind::LongRest => &[HeroEffect::Rest(Rest::Long)],
            RoomKind::Event => &[],
        };
        let mut hero_effects: Vec<_> =
            pool.iter().filter(|&&hero_effect| hero.can_receive(database, hero_effect)).collect();
        rng.shuffle(&mut hero_effects);
        hero_effects.truncate(database.rules().choice_count);
        let pool_choices = hero_effects
            .into_iter()
            .map(|&hero_effect| Choice { effects: vec![hero_effect], chance_outcome: None });
        let event_choices =
            room.room_event.into_iter().flat_map(|it| database[it].choices.iter().cloned());
        Self {
            room: room.kind,
            room_event: room.room_event,
            choices: pool_choices.chain(event_choices).collect(),
        }
    }
}
