//! The room graph of one run.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::duel::{ContentDatabase, EncounterId, FloorId, RoomEventId, RoomKind};
use crate::rng::SeededRng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoomId {
    /// Zero-based from the top, continuing across floors.
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    pub id: RoomId,
    pub floor: FloorId,
    pub kind: RoomKind,
    /// Connected rooms of the next row, left to right. Doors never cross.
    pub doors: Vec<RoomId>,
    pub visited: bool,
    /// The encounter of a fight room. Visible to the player before entering.
    pub encounter: Option<EncounterId>,
    pub(in crate::duel) room_event: Option<RoomEventId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    pub(in crate::duel) rows: Vec<Vec<Room>>,
}

impl Room {
    pub const MAX_PER_ROW: usize = 4;
}

impl Map {
    pub(super) fn generate(database: &ContentDatabase, rng: &mut SeededRng) -> Self {
        let mut rows: Vec<Vec<Room>> = Vec::new();
        let (mut used_encounters, mut used_events) = (Vec::new(), Vec::new());
        for (floor, definition) in database.floors() {
            for mut kinds in definition.rows.iter().cloned() {
                rng.shuffle(&mut kinds);
                let rooms = kinds.into_iter().enumerate().map(|(column, kind)| {
                    let candidates = database
                        .encounters()
                        .filter(|(_, it)| (it.floor, it.room) == (floor, kind));
                    let events =
                        definition.events.iter().copied().filter(|_| kind == RoomKind::Event);
                    Room {
                        id: RoomId { row: rows.len(), column },
                        floor,
                        kind,
                        doors: Vec::new(),
                        visited: false,
                        encounter: pick_least_used(
                            candidates.map(|(id, _)| id).collect(),
                            &mut used_encounters,
                            rng,
                        ),
                        room_event: pick_least_used(events.collect(), &mut used_events, rng),
                    }
                });
                let rooms: Vec<_> = rooms.collect();
                if let Some(above) = rows.last_mut() {
                    connect_rows(above, &rooms, rng);
                }
                rows.push(rooms);
            }
        }
        Self { rows }
    }

    /// Yields the rows of all floors, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Room]> {
        self.rows.iter().map(Vec::as_slice)
    }

    pub fn iter_floor_rows(&self, floor: FloorId) -> impl Iterator<Item = &[Room]> {
        self.rows().filter(move |row| row[0].floor == floor)
    }

    /// Lists the rooms reachable from `from`, or the first row for `None`.
    pub(super) fn list_doors(&self, from: Option<RoomId>) -> Vec<RoomId> {
        let first = || self.rows[0].iter().map(|room| room.id).collect();
        from.map_or_else(first, |room| self[room].doors.clone())
    }

    pub(super) fn mark_visited(&mut self, id: RoomId) {
        self.rows[id.row][id.column].visited = true;
    }
}

impl Index<RoomId> for Map {
    type Output = Room;

    fn index(&self, id: RoomId) -> &Room {
        &self.rows[id.row][id.column]
    }
}

/// Picks a random candidate among those least frequent in `used`, which delays repeats.
fn pick_least_used<T: Copy + PartialEq>(
    mut candidates: Vec<T>,
    used: &mut Vec<T>,
    rng: &mut SeededRng,
) -> Option<T> {
    rng.shuffle(&mut candidates);
    let use_count = |candidate: &T| used.iter().filter(|&other| other == candidate).count();
    let picked = candidates.into_iter().min_by_key(use_count)?;
    used.push(picked);
    Some(picked)
}

/// Advances through both rows from the left, one row per step, and adds a door at each step. So no
/// doors cross, and every room has an entrance and an exit.
fn connect_rows(above: &mut [Room], below: &[Room], rng: &mut SeededRng) {
    let mut steps = [vec![(1, 0); above.len() - 1], vec![(0, 1); below.len() - 1]].concat();
    rng.shuffle(&mut steps);
    let (mut from, mut to) = (0, 0);
    for (above_step, below_step) in std::iter::once((0, 0)).chain(steps) {
        (from, to) = (from + above_step, to + below_step);
        above[from].doors.push(below[to].id);
    }
}
