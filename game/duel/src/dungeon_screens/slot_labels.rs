//! The gear screen's slot labels, each with a leader line to its socket on the hero.

use black_eye_common::ui;
use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, LIGHT_WOOD, PARCHMENT};
use black_eye_rules::duel::{Equipment, OwnableId, Slot};
use egui::{Align2, Pos2, Ui};

use super::gear::GearSlot;
use super::{DungeonScreens, Screen};
use crate::text_formatter::TextFormatter;

/// Top to bottom, so that no leader lines cross.
const LABEL_ORDER: [Slot; 5] =
    [Slot::Back, Slot::Bracer, Slot::LeftHip, Slot::RightHip, Slot::Boot];

pub(super) fn draw(
    ui: &Ui,
    dungeon_screens: &DungeonScreens,
    equipment: &Equipment,
    formatter: TextFormatter,
) {
    let (painter, screen) = (ui.painter(), ui.max_rect());
    let selected = match dungeon_screens.current_screen() {
        (Screen::SlotOptions(GearSlot::Slot(slot)), _) => Some(slot),
        // The slot entries follow the hands entry.
        (Screen::Gear, cursor) => {
            cursor.checked_sub(1).and_then(|position| Slot::ALL.get(position).copied())
        }
        _ => None,
    };
    for (row, slot) in LABEL_ORDER.into_iter().enumerate() {
        let socket = dungeon_screens
            .content
            .view_config
            .sockets
            .get(&slot)
            .and_then(|socket| dungeon_screens.hero().get_socket_position(socket));
        let Some(anchor) = socket.and_then(|position| {
            ui::world_to_screen(dungeon_screens.sequencer.camera(1.0), screen, position)
        }) else {
            continue;
        };
        let name = equipment.weapon(slot).map_or_else(
            || formatter.text.get("place-empty"),
            |weapon| formatter.format_ownable(OwnableId::Weapon(weapon)),
        );
        let (left, is_selected) = (
            Pos2::new(screen.center().x + 240.0, screen.center().y - 170.0 + 76.0 * row as f32),
            selected == Some(slot),
        );
        let stroke = (
            if is_selected { 3.0 } else { 1.5 },
            if is_selected { BRASS } else { PARCHMENT.gamma_multiply(0.6) },
        );
        painter.line_segment([anchor, left], stroke);
        painter.circle_stroke(anchor, 8.0, stroke);
        theme::draw_chip(
            painter,
            Align2::LEFT_CENTER,
            left,
            &format!("{}: {name}", formatter.format_key("slot", slot)),
            18.0,
            if is_selected { LIGHT_WOOD } else { DARK_WOOD },
        );
    }
}
