//! The map of one floor: its rooms from top to bottom, and the doors between them.

use black_eye_common::ui::PointerResult;
use black_eye_common::ui::theme::{self, BRASS, INK, LIGHT_WOOD, PARCHMENT, RED};
use black_eye_rules::duel::{LocalizedMessage, Room, RoomId, RoomKind, Run};
use egui::{Align2, Color32, Pos2, Rect, Sense, Ui, vec2};

use crate::text_formatter::TextFormatter;

const RADIUS: f32 = 19.0;

pub(super) fn get_room_icon(kind: RoomKind) -> &'static str {
    match kind {
        RoomKind::Lesson | RoomKind::Fight => "⚔",
        RoomKind::Elite => "☠",
        RoomKind::Loot => "⛁",
        RoomKind::Trainer => "✎",
        RoomKind::Event => "?",
        RoomKind::ShortRest => "☕",
        RoomKind::LongRest => "☾",
    }
}

/// `doors` holds the destination of each list entry. Draws the floor that contains them.
pub(super) fn draw(
    ui: &Ui,
    panel: Rect,
    run: &Run,
    (doors, cursor): (&[Option<RoomId>], usize),
    formatter: TextFormatter,
) -> Option<PointerResult> {
    let (painter, map) = (ui.painter(), run.map());
    let floor = doors.iter().flatten().map(|&door| &map[door]).chain(run.room()).next()?.floor;
    let rows = Vec::from_iter(map.iter_floor_rows(floor));
    let inner = panel.with_min_y(panel.top() + 50.0).shrink(12.0);
    let get_room_center = |room: &Room| {
        let row = room.id.row - rows[0][0].id.row;
        inner.lerp_inside(vec2(
            (room.id.column as f32 + 0.5) / rows[row].len() as f32,
            (row as f32 + 0.4) / rows.len() as f32,
        ))
    };
    theme::draw_parchment(painter, panel);
    let title = format!(
        "{} · {} / {}",
        formatter.format_message(LocalizedMessage::from_floor(formatter.database, floor)),
        floor.index() + 1,
        formatter.database.floors().len()
    );
    painter.text(
        Pos2::new(panel.center().x, panel.top() + 30.0),
        Align2::CENTER_CENTER,
        title,
        theme::bold_font(20.0),
        INK,
    );

    let rooms = || rows.iter().copied().flatten();
    for room in rooms() {
        for next in room.doors.iter().map(|&door| &map[door]).filter(|next| next.floor == floor) {
            let stroke = if room.visited && next.visited { (4.0, RED) } else { (1.5, LIGHT_WOOD) };
            painter.line_segment([get_room_center(room), get_room_center(next)], stroke);
        }
    }
    let mut pointer_event = None;
    for room in rooms() {
        let (entry, position) =
            (doors.iter().position(|&door| door == Some(room.id)), get_room_center(room));
        let (fill, text_color) = match entry {
            Some(_) => (BRASS, INK),
            None if room.visited => (INK, PARCHMENT),
            None => (PARCHMENT, LIGHT_WOOD),
        };
        let is_selected = entry == Some(cursor);
        painter.circle(
            position,
            if is_selected { 1.2 * RADIUS } else { RADIUS },
            fill,
            (if is_selected { 4.0 } else { 1.5 }, INK),
        );
        painter.text(
            position,
            Align2::CENTER_CENTER,
            get_room_icon(room.kind),
            theme::bold_font(23.0),
            text_color,
        );
        let (name, font) = (formatter.format_key("room", room.kind), theme::regular_font(12.0));
        let label_rect = Align2::CENTER_TOP.anchor_size(
            position + vec2(0.0, 1.25 * RADIUS),
            vec2(theme::measure_text_width(painter, &name, font.clone()), 14.0),
        );
        painter.rect_filled(label_rect, 2, PARCHMENT);
        painter.text(label_rect.center(), Align2::CENTER_CENTER, name, font, INK);
        if run.room().is_some_and(|current| current.id == room.id) {
            theme::draw_outlined_text(
                painter,
                position - vec2(RADIUS + 4.0, 0.0),
                Align2::RIGHT_CENTER,
                "▶",
                theme::bold_font(18.0),
                Color32::WHITE,
            );
        }
        if let Some(index) = entry {
            let response = ui.interact(
                Rect::from_center_size(position, vec2(3.0, 3.0) * RADIUS),
                ui.scope_id().with(room.id),
                Sense::CLICK,
            );
            pointer_event = pointer_event.or(PointerResult::from_response(ui, response, index));
        }
    }
    pointer_event
}
