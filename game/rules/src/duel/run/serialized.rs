//! Serialized form of a run.

use serde::{Deserialize, Serialize};

use super::{Map, Offer, Room, RoomId, Run, RunPhase};
use crate::duel::{
    Choice, ContentDatabase, Duel, EncounterId, FloorId, Hero, HeroEffect, Outcome, RoomEventId,
    RoomKind,
};
use crate::rng::SeededRng;
use crate::store::{self, IfPresent, StoreError, require};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SerializedRun {
    rows: Vec<SerializedRow>,
    hero: Hero,
    room: Option<RoomId>,
    #[serde(rename = "stage")]
    phase: SerializedPhase,
    /// If absent, the room's duel restarts from `duel_seed`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "store::omit_fight_if_missing")]
    duel: Option<Box<Duel>>,
    #[serde(rename = "dice")]
    rng: SeededRng,
    seed: u64,
    duel_seed: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SerializedRow {
    floor: IfPresent<FloorId>,
    rooms: Vec<SerializedRoom>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SerializedRoom {
    kind: RoomKind,
    /// Columns of the next row.
    doors: Vec<usize>,
    visited: bool,
    encounter: IfPresent<EncounterId>,
    event: IfPresent<RoomEventId>,
}

#[derive(Serialize, Deserialize)]
enum SerializedPhase {
    Doors,
    Duel,
    /// A room event's choices are not stored: they come from the content.
    Offer(#[serde(deserialize_with = "store::skip_missing")] Vec<HeroEffect>),
    Over(Outcome),
}

impl From<Run> for SerializedRun {
    fn from(run: Run) -> Self {
        let (phase, duel) = match run.phase {
            RunPhase::Doors(_) => (SerializedPhase::Doors, None),
            RunPhase::Duel(duel) => (SerializedPhase::Duel, Some(duel)),
            RunPhase::Offer(Offer { room_event, choices, .. }) => {
                let choices = choices.into_iter().filter(|_| room_event.is_none());
                (SerializedPhase::Offer(choices.flat_map(|choice| choice.effects).collect()), None)
            }
            RunPhase::Finished(outcome) => (SerializedPhase::Over(outcome), None),
        };
        let rows = run.map.rows().map(SerializedRow::new).collect();
        let Run { hero, room, rng, seed, duel_seed, .. } = run;
        Self { rows, hero, room, phase, duel, rng, seed, duel_seed }
    }
}

impl TryFrom<SerializedRun> for Run {
    type Error = StoreError;

    fn try_from(serialized: SerializedRun) -> Result<Self, StoreError> {
        let SerializedRun { rows, hero, room, phase, duel, rng, seed, duel_seed } = serialized;
        let database = store::get_database();
        let map = restore_map(&database, &rows)?;
        if let Some(RoomId { row, column }) = room {
            let exists = map.rows.get(row).is_some_and(|rooms| column < rooms.len());
            require(exists, "room", format!("{column} of row {row}"))?;
        }
        let doors = RunPhase::Doors(map.list_doors(room));
        let mut run = Self { database, phase: doors, map, hero, room, rng, seed, duel_seed };
        run.phase = run.restore_phase(phase, duel)?;
        Ok(run)
    }
}

impl Run {
    fn restore_phase(
        &mut self,
        phase: SerializedPhase,
        duel: Option<Box<Duel>>,
    ) -> Result<RunPhase, StoreError> {
        let doors = self.map.list_doors(self.room);
        match (phase, self.room()) {
            (SerializedPhase::Doors, _) if !doors.is_empty() => Ok(RunPhase::Doors(doors)),
            (SerializedPhase::Duel, Some(&Room { id, kind, encounter, .. })) if kind.is_fight() => {
                Ok(match (duel, encounter) {
                    (Some(duel), _) => {
                        require(duel.outcome().is_none(), "duel", "over")?;
                        RunPhase::Duel(duel)
                    }
                    (None, Some(encounter)) => self.start_duel(encounter),
                    (None, None) => self.offer(id),
                })
            }
            (SerializedPhase::Offer(hero_effects), Some(&Room { kind, room_event, .. })) => {
                let mut choices =
                    room_event.map_or_else(Vec::new, |id| self.database[id].choices.clone());
                for hero_effect in hero_effects.into_iter().filter(|_| room_event.is_none()) {
                    store::require_valid_content(|validator| hero_effect.validate(validator))?;
                    choices.push(Choice { effects: vec![hero_effect], chance_outcome: None });
                }
                Ok(RunPhase::Offer(Offer { room: kind, room_event, choices }))
            }
            (SerializedPhase::Over(outcome), Some(_)) => Ok(RunPhase::Finished(outcome)),
            _ => Err(StoreError::BadValue { field: "stage", value: "that, in this room".into() }),
        }
    }
}

/// A row whose floor is missing joins the floor above it.
fn restore_map(database: &ContentDatabase, rows: &[SerializedRow]) -> Result<Map, StoreError> {
    require(!rows.is_empty(), "rows", "empty")?;
    let (mut floor, _) = database.floors().next().expect("the database has at least one floor");
    let mut map = Map { rows: Vec::new() };
    for (index, row) in rows.iter().enumerate() {
        floor = row.floor.0.unwrap_or(floor);
        let next_row_width = rows.get(index + 1).map_or(0, |next_row| next_row.rooms.len());
        map.rows.push(row.restore_rooms(database, floor, index, next_row_width)?);
    }
    Ok(map)
}

impl SerializedRow {
    fn new(rooms: &[Room]) -> Self {
        let serialized_rooms = rooms.iter().map(|room| SerializedRoom {
            kind: room.kind,
            doors: room.doors.iter().map(|door| door.column).collect(),
            visited: room.visited,
            encounter: IfPresent(room.encounter),
            event: IfPresent(room.room_event),
        });
        Self { floor: IfPresent(Some(rooms[0].floor)), rooms: serialized_rooms.collect() }
    }

    /// A room whose encounter is missing gets the floor's first encounter for that kind of room.
    fn restore_rooms(
        &self,
        database: &ContentDatabase,
        floor: FloorId,
        row: usize,
        next_row_width: usize,
    ) -> Result<Vec<Room>, StoreError> {
        let width = self.rooms.len();
        require((1..=Room::MAX_PER_ROW).contains(&width), "rooms", format!("{width} in a row"))?;
        let rooms = self.rooms.iter().enumerate().map(|(column, room)| {
            let has_valid_doors = room.doors.iter().all(|&door| door < next_row_width)
                && room.doors.is_empty() == (next_row_width == 0);
            require(has_valid_doors, "doors", format!("{:?} in row {row}", room.doors))?;
            let mut substitutes = (database.encounters())
                .filter(|(_, encounter)| (encounter.floor, encounter.room) == (floor, room.kind));
            Ok(Room {
                id: RoomId { row, column },
                floor,
                kind: room.kind,
                doors: room.doors.iter().map(|&column| RoomId { row: row + 1, column }).collect(),
                visited: room.visited,
                encounter: room.encounter.0.or_else(|| substitutes.next().map(|(id, _)| id)),
                room_event: room.event.0,
            })
        });
        rooms.collect()
    }
}
