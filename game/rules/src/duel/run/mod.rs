//! One run of the Rat Dungeon.

mod map;
mod messages;
mod offer;
mod serialized;

pub use map::{Map, Room, RoomId};
pub use messages::{RunAction, RunEvent};
pub use offer::Offer;

use serde::{Deserialize, Serialize};

use self::serialized::SerializedRun;
use super::hero::consume_item;
use super::{
    ActionError, ContentDatabase, Duel, EncounterId, Hero, HeroEffect, ItemId, Outcome, Rest,
};
use crate::rng::SeededRng;
use crate::store::set_count;
use crate::turns::{TurnBasedRules, View as _};

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
#[serde(into = "SerializedRun", try_from = "SerializedRun")]
pub struct Run {
    #[serde(rename = "library")]
    database: ContentDatabase,
    pub(super) map: Map,
    pub(super) hero: Hero,
    pub(super) room: Option<RoomId>,
    #[serde(rename = "stage")]
    pub(super) phase: RunPhase,
    #[serde(rename = "dice")]
    pub(super) rng: SeededRng,
    pub(super) seed: u64,
    /// Seed of the latest duel, so that a deserialized run can restart it.
    pub(super) duel_seed: u64,
}

/// The kind of input that the run is waiting for.
#[derive(Clone, Debug, Hash)]
pub enum RunPhase {
    Doors(Vec<RoomId>),
    Duel(Box<Duel>),
    Offer(Offer),
    Finished(Outcome),
}

impl Run {
    pub fn new(database: &ContentDatabase, seed: u64) -> Self {
        let mut rng = SeededRng::new(seed);
        let map = Map::generate(database, &mut rng);
        let (hero, phase) = (Hero::new(database), RunPhase::Doors(map.list_doors(None)));
        Self { database: database.clone(), map, hero, room: None, phase, rng, seed, duel_seed: 0 }
    }

    /// Returns the run's initial seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn database(&self) -> &ContentDatabase {
        &self.database
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// During a duel, returns the hero as of its start.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// Returns `None` before the first room.
    pub fn room(&self) -> Option<&Room> {
        self.room.map(|id| &self.map[id])
    }

    pub fn phase(&self) -> &RunPhase {
        &self.phase
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let RunPhase::Duel(duel) = &self.phase { Some(duel) } else { None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let RunPhase::Finished(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// Returns the number of completed rooms: enemies defeated and offer taken or declined.
    pub fn depth(&self) -> u32 {
        let is_done = matches!(self.phase, RunPhase::Doors(_) | RunPhase::Finished(Outcome::Won));
        self.room.map_or(0, |room| room.row as u32 + u32::from(is_done))
    }

    /// Returns the number of rooms on any path through the map.
    pub fn max_depth(&self) -> u32 {
        self.map.rows.len() as u32
    }

    /// Returns whether the last room is completed.
    pub fn is_cleared(&self) -> bool {
        self.outcome() == Some(Outcome::Won)
    }

    /// Fills every bar. Call between rooms.
    pub fn take_long_rest(&mut self, database: &ContentDatabase) {
        self.hero.apply_effect(database, HeroEffect::Rest(Rest::Long));
    }

    /// Applies an effect that comes from outside the dungeon.
    pub fn grant_effect(&mut self, hero_effect: HeroEffect) {
        self.hero.apply_effect(&self.database, hero_effect);
    }

    /// Reseeds the RNG for the remaining rooms. Keeps the map.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = SeededRng::new(seed);
    }

    pub fn item_count(&self, item: ItemId) -> u32 {
        self.hero.items.get(&item).copied().unwrap_or(0)
    }

    /// Call between rooms: a duel in progress keeps its own counts.
    pub fn set_item_count(&mut self, item: ItemId, count: u32) {
        set_count(&mut self.hero.items, item, count);
    }

    /// Within one build, runs that would continue identically have equal hashes.
    pub fn compute_hash(&self) -> u64 {
        super::hash_state(self)
    }

    /// Lists the actions that advance the run: all legal ones except `Gear` and `Use`.
    pub fn list_progress_actions(&self) -> Vec<RunAction> {
        match &self.phase {
            RunPhase::Doors(rooms) => rooms.iter().copied().map(RunAction::Enter).collect(),
            RunPhase::Duel(duel) => {
                duel.view(()).list_legal_actions().into_iter().map(RunAction::Duel).collect()
            }
            RunPhase::Offer(offer) => {
                (0..offer.choices.len()).map(RunAction::Take).chain([RunAction::Leave]).collect()
            }
            RunPhase::Finished(_) => Vec::new(),
        }
    }

    /// Applies `action`. A rejected action changes nothing, including the RNG.
    pub fn apply_action(&mut self, action: RunAction) -> Result<Vec<RunEvent>, ActionError> {
        match (&mut self.phase, action) {
            (RunPhase::Finished(_), _) => Err(ActionError::Over),
            (RunPhase::Duel(duel), RunAction::Duel(action)) => {
                let mut events: Vec<_> =
                    duel.apply_action(action)?.into_iter().map(RunEvent::Duel).collect();
                events.extend(self.finish_duel_if_ended());
                Ok(events)
            }
            (RunPhase::Duel(_), _) => Err(ActionError::InAFight),
            (_, RunAction::Duel(_)) => Err(ActionError::NoFight),
            (_, RunAction::Gear(change)) => self
                .hero
                .apply_gear_change(&self.database, change)
                .map(|()| vec![RunEvent::GearChanged(change)]),
            (_, RunAction::Use(item)) => self.use_item(item),
            (RunPhase::Doors(rooms), RunAction::Enter(room)) if rooms.contains(&room) => {
                Ok(self.enter_room(room))
            }
            (_, RunAction::Enter(_)) => Err(ActionError::NoDoor),
            (RunPhase::Offer(offer), RunAction::Take(index)) if index < offer.choices.len() => {
                let offer = offer.clone();
                Ok(self.take_choice(&offer, index).into_iter().chain(self.leave_room()).collect())
            }
            (RunPhase::Offer(_), RunAction::Leave) => {
                Ok([RunEvent::Left].into_iter().chain(self.leave_room()).collect())
            }
            (_, RunAction::Take(_) | RunAction::Leave) => Err(ActionError::NotOffered),
        }
    }

    fn enter_room(&mut self, id: RoomId) -> Vec<RunEvent> {
        let Room { floor, kind, encounter, .. } = self.map[id];
        let descends = self.room().is_none_or(|room| room.floor != floor);
        self.room = Some(id);
        self.map.mark_visited(id);
        self.phase = match encounter {
            Some(encounter) => {
                self.duel_seed = self.rng.next_seed();
                self.start_duel(encounter)
            }
            None => self.offer(id),
        };
        let events = [
            descends.then_some(RunEvent::Descended { floor }),
            Some(RunEvent::Entered { room: id, kind }),
            encounter.map(|encounter| RunEvent::DuelBegan { encounter }),
        ];
        events.into_iter().flatten().collect()
    }

    fn start_duel(&self, encounter: EncounterId) -> RunPhase {
        let Self { database, hero, duel_seed, .. } = self;
        RunPhase::Duel(Box::new(Duel::from_encounter(database, hero, encounter, *duel_seed)))
    }

    fn offer(&mut self, room: RoomId) -> RunPhase {
        RunPhase::Offer(Offer::generate(&self.database, &self.map[room], &self.hero, &mut self.rng))
    }

    /// If the duel has ended, copies its bars, items and equipment back to the hero and advances
    /// the phase.
    fn finish_duel_if_ended(&mut self) -> Option<RunEvent> {
        let (RunPhase::Duel(duel), Some(room)) = (&self.phase, self.room) else { return None };
        let (outcome, state) = (duel.outcome()?, duel.state());
        self.hero.bars = state.hero.bars?;
        self.hero.equipment = state.hero.equipment;
        self.hero.items.clone_from(&state.items);
        if outcome == Outcome::Lost || self.map[room].doors.is_empty() {
            return Some(self.end_run(outcome));
        }
        self.phase = self.offer(room);
        None
    }

    fn take_choice(&mut self, offer: &Offer, index: usize) -> Vec<RunEvent> {
        let choice = &offer.choices[index];
        let failed = choice
            .chance_outcome
            .as_ref()
            .filter(|chance_outcome| !self.rng.roll_percent(chance_outcome.chance.into()));
        let hero_effects =
            failed.map_or(&choice.effects, |chance_outcome| &chance_outcome.otherwise);
        for &hero_effect in hero_effects.iter() {
            self.hero.apply_effect(&self.database, hero_effect);
        }
        let succeeded = failed.is_none();
        let choice_event = offer.room_event.map(|room_event| RunEvent::Chose {
            room_event,
            choice: index,
            succeeded,
        });
        choice_event
            .into_iter()
            .chain(hero_effects.iter().copied().map(RunEvent::Received))
            .collect()
    }

    fn use_item(&mut self, item: ItemId) -> Result<Vec<RunEvent>, ActionError> {
        let restores = self.database[item].restores;
        let restored = self.hero.bars.clamp_restoration(restores);
        if !self.hero.items.contains_key(&item) {
            return Err(ActionError::NoItem);
        } else if restores.is_zero() {
            return Err(ActionError::NoFight);
        } else if restored.is_zero() {
            return Err(ActionError::NoChange);
        }
        consume_item(&mut self.hero.items, item);
        self.hero.bars.restore(restored);
        Ok(vec![RunEvent::Used(item), RunEvent::Received(HeroEffect::Restore(restored))])
    }

    fn leave_room(&mut self) -> Option<RunEvent> {
        let doors = self.map.list_doors(self.room);
        if doors.is_empty() {
            return Some(self.end_run(Outcome::Won));
        }
        self.phase = RunPhase::Doors(doors);
        None
    }

    fn end_run(&mut self, outcome: Outcome) -> RunEvent {
        self.phase = RunPhase::Finished(outcome);
        RunEvent::Ended { outcome }
    }
}
