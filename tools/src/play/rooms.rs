//! The screens between fights: doors, offers and the map.

use black_eye_rules::duel::{LocalizedMessage, Offer, Room, RoomId, Run};

use super::gear::describe_effect;
use super::output::{TextOutput, create_terminal_message};

pub(super) fn print_doors(output: &mut TextOutput, run: &Run, doors: &[RoomId]) {
    let database = run.database();
    output.write_heading(&create_terminal_message("doors"));
    output.write_line(output.format_bars(run.hero().bars()));
    output.write_menu(doors.iter().map(|&id| {
        let (room, kind) =
            (&run.map()[id], LocalizedMessage::from_variant("room", run.map()[id].kind));
        vec![room.encounter.map_or(kind.clone(), |encounter| {
            let enemies = database[encounter]
                .enemies
                .iter()
                .map(|&it| LocalizedMessage::from_enemy(database, it));
            create_terminal_message("guarded")
                .with_message("kind", kind)
                .with_list("enemies", enemies)
        })]
    }));
    output.write_message(&create_terminal_message("doors-hint"));
}

pub(super) fn print_offer(output: &mut TextOutput, run: &Run, offer: &Offer) {
    let database = run.database();
    match offer.room_event {
        Some(room_event) => {
            output.write_heading(&LocalizedMessage::from_room_event(database, room_event));
            output.write_message(
                &LocalizedMessage::from_room_event(database, room_event).into_note(),
            );
        }
        None if offer.room.is_fight() => output.write_heading(&create_terminal_message("spoils")),
        None => output.write_heading(&LocalizedMessage::from_variant("room", offer.room)),
    }
    output.write_line(output.format_bars(run.hero().bars()));
    output.write_menu(offer.choices.iter().enumerate().map(
        |(index, choice)| {
            match offer.room_event {
                Some(room_event) => {
                    let mut lines = vec![
                        LocalizedMessage::from_choice(database, room_event, index),
                        LocalizedMessage::from_choice_effects(database, choice),
                    ];
                    lines.extend(
                        choice
                            .effects
                            .iter()
                            .flat_map(|&effect| describe_effect(database, effect).split_off(1)),
                    );
                    lines
                }
                None => choice
                    .effects
                    .iter()
                    .flat_map(|&effect| describe_effect(database, effect))
                    .collect(),
            }
        },
    ));
    output.write_message(&create_terminal_message("offer-hint"));
}

/// Prints the floor that the next door leads to, one row per line.
pub(super) fn print_map(output: &mut TextOutput, run: &Run) {
    let (map, current_room) = (run.map(), run.room());
    let next = current_room.and_then(|room| room.doors.first()).map(|&id| &map[id]);
    let Some(floor) = next.or(current_room).or(map.rows().flatten().next()).map(|it| it.floor)
    else {
        return;
    };
    let letter = |id: RoomId| ('a'..).nth(id.column).unwrap_or('?');
    let cell = |room: &Room| {
        let marker = match room.visited {
            true if Some(room) == current_room => '@',
            true => '*',
            false => ' ',
        };
        let doors: String = room.doors.iter().map(|&door| letter(door)).collect();
        let kind = output.localize(&LocalizedMessage::from_variant("room", room.kind));
        format!(
            "{marker}{} {kind}{}{doors}",
            letter(room.id),
            if doors.is_empty() { "" } else { " → " }
        )
    };
    let rows = map
        .iter_floor_rows(floor)
        .map(|row| std::array::from_fn(|column| row.get(column).map(cell).unwrap_or_default()));
    let rows: Vec<[String; Room::MAX_PER_ROW]> = rows.collect();
    output.write_heading(&LocalizedMessage::from_floor(run.database(), floor));
    output.write_table(&rows);
    output.write_message(&create_terminal_message("map-hint"));
}
