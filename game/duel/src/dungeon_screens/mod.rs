//! The screens between duels: doors, offers, gear and single-duel setup. Each screen is a list of
//! entries.

mod entries;
mod gear;
mod map;
mod slot_labels;

use std::sync::Arc;

use black_eye_common::controls::Button;
use black_eye_common::ui::theme::{self, BRASS, MARGIN};
use black_eye_common::ui::{self, CLICK_SOUND, CURSOR_SOUND, ListItem};
use black_eye_core::Transform;
use black_eye_core::audio::{Audio, PlaybackParams};
use black_eye_rules::duel::{EnemyId, FighterId, RunAction};
use black_eye_turn_based::{CameraPose, CharacterView, Motion};
use egui::{Align2, Ui, vec2};
use glam::{Quat, Vec3};

use super::hud::cards;
use super::text_formatter::TextFormatter;
use super::{Content, DuelMode, Sequencer};
use gear::GearSlot;

const LIST_WIDTH: f32 = 400.0;
const SIDE_WIDTH: f32 = 330.0;
const ROOM_CAMERA: CameraPose = CameraPose {
    eye: Vec3::new(0.0, 1.5, 3.2),
    target: Vec3::new(0.0, 0.85, 0.0),
    vertical_fov: 1.0,
};
const GEAR_CAMERA: CameraPose = CameraPose {
    eye: Vec3::new(0.0, 1.2, 3.1),
    target: Vec3::new(0.0, 0.82, 0.0),
    vertical_fov: 0.8,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Screen {
    /// The doors, an offer, or the setup of a single duel.
    Room,
    Items,
    Gear,
    /// The options for one slot of the gear screen.
    SlotOptions(GearSlot),
    /// Selects the enemy at this index of a single duel.
    EnemySelection(usize),
}

#[derive(Clone, Copy)]
pub(super) enum ScreenCommand {
    Act(RunAction),
    Open(Screen),
    Begin,
    NextFloor,
    SetEnemy(usize, Option<EnemyId>),
}

struct MenuEntry {
    list_item: ListItem,
    notes: Vec<String>,
    command: ScreenCommand,
}

pub(super) struct DungeonScreens {
    content: Arc<Content>,
    pub sequencer: Sequencer,
    /// Open screens with their cursors. The first is always `Room`.
    screen_stack: Vec<(Screen, usize)>,
    /// Messages since the last choice.
    pub recent_messages: Vec<String>,
}

fn create_sequencer(content: &Content, mode: &DuelMode) -> Sequencer {
    let home = Transform::new(Vec3::new(0.15, 0.0, 0.2), Quat::from_rotation_y(-0.2));
    let hero = content.create_hero(mode.hero().equipment(), home, Motion::Rest);
    Sequencer::new(
        content.presentation_assets.clone(),
        Some(content.get_environment(mode.floor())),
        [(FighterId::Hero, hero)].into(),
        ROOM_CAMERA,
    )
}

impl DungeonScreens {
    pub(super) fn new(content: Arc<Content>, mode: &DuelMode) -> Self {
        Self {
            sequencer: create_sequencer(&content, mode),
            content,
            screen_stack: vec![(Screen::Room, 0)],
            recent_messages: Vec::new(),
        }
    }

    pub(super) fn hero(&self) -> &CharacterView {
        &self.sequencer[FighterId::Hero]
    }

    /// Rebuilds the scene after any change to `mode`. The hero keeps existing wounds.
    pub(super) fn rebuild_scene(&mut self, mode: &DuelMode) {
        let mut sequencer = create_sequencer(&self.content, mode);
        sequencer[FighterId::Hero].copy_injuries_from(self.hero());
        sequencer.cut_camera(self.get_camera_pose());
        self.sequencer = sequencer;
    }

    fn current_screen(&self) -> (Screen, usize) {
        self.screen_stack[self.screen_stack.len() - 1]
    }

    fn set_cursor(&mut self, index: usize) {
        if let Some((_, cursor)) = self.screen_stack.last_mut() {
            *cursor = index;
        }
    }

    fn get_camera_pose(&self) -> CameraPose {
        if matches!(self.current_screen().0, Screen::Gear | Screen::SlotOptions(_)) {
            GEAR_CAMERA
        } else {
            ROOM_CAMERA
        }
    }

    pub(super) fn is_in_room(&self) -> bool {
        self.screen_stack.len() == 1
    }

    pub(super) fn tick(&mut self, audio: &mut Audio) {
        self.sequencer.store_previous_state();
        self.sequencer.move_camera(self.get_camera_pose());
        self.sequencer.tick(audio);
    }

    /// Returns the command that `button` issues, if any.
    pub(super) fn handle_button(
        &mut self,
        button: Button,
        mode: &DuelMode,
        formatter: TextFormatter,
        audio: &mut Audio,
    ) -> Option<ScreenCommand> {
        let (screen, cursor) = self.current_screen();
        let entries = entries::build_entries(screen, mode, formatter);
        let cursor = cursor.min(entries.len() - 1);
        let command = match button {
            Button::Confirm => entries[cursor].command,
            Button::Cancel | Button::Pause => {
                ScreenCommand::Open(self.screen_stack[self.screen_stack.len().saturating_sub(2)].0)
            }
            Button::Forward | Button::Left | Button::Back | Button::Right => {
                self.set_cursor(ui::step_cursor(
                    cursor,
                    entries.len(),
                    matches!(button, Button::Back | Button::Right),
                ));
                audio.play(CURSOR_SOUND, PlaybackParams::DEFAULT);
                return None;
            }
            _ => return None,
        };
        audio.play(CLICK_SOUND, PlaybackParams::DEFAULT);
        match (command, screen) {
            (ScreenCommand::Open(next), _) => {
                match self.screen_stack.iter().position(|&(open, _)| open == next) {
                    Some(depth) => self.screen_stack.truncate(depth + 1),
                    None => self.screen_stack.push((next, 0)),
                }
            }
            (_, Screen::SlotOptions(_) | Screen::EnemySelection(_)) => _ = self.screen_stack.pop(),
            (ScreenCommand::Act(_), Screen::Room) => self.set_cursor(0),
            _ => {}
        }
        (!matches!(command, ScreenCommand::Open(_))).then_some(command)
    }

    /// Returns the button that a click maps to.
    pub(super) fn draw(
        &mut self,
        ui: &Ui,
        mode: &DuelMode,
        formatter: TextFormatter,
    ) -> Option<Button> {
        let (painter, inset, (screen, cursor)) =
            (ui.painter(), ui.max_rect().shrink(MARGIN), self.current_screen());
        let entries = entries::build_entries(screen, mode, formatter);
        let (cursor, (heading, mut body_text)) =
            (cursor.min(entries.len() - 1), entries::build_heading(screen, mode, formatter));
        cards::draw_hero(painter, inset.min - vec2(0.0, 8.0), mode.hero().bars(), formatter);
        theme::draw_outlined_text(
            painter,
            inset.center_top() + vec2(0.0, 14.0),
            Align2::CENTER_CENTER,
            &heading,
            theme::bold_font(32.0),
            BRASS,
        );

        let mut map_input = None;
        match (screen, mode) {
            (Screen::Gear | Screen::SlotOptions(_), _) => {
                slot_labels::draw(ui, self, mode.hero().equipment(), formatter)
            }
            (Screen::Room, DuelMode::Dungeon { run, .. }) => {
                let doors = Vec::from_iter(entries.iter().map(|entry| {
                    if let ScreenCommand::Act(RunAction::Enter(room)) = entry.command {
                        Some(room)
                    } else {
                        None
                    }
                }));
                map_input = map::draw(
                    ui,
                    inset.with_min_x(inset.right() - SIDE_WIDTH),
                    run,
                    (&doors, cursor),
                    formatter,
                );
                body_text.splice(..0, self.recent_messages.iter().cloned());
            }
            _ => {}
        }
        let list_items = Vec::from_iter(entries.iter().map(|entry| entry.list_item.clone()));
        let (list_rect, list_input) =
            ui::draw_list(ui, inset.left_bottom(), LIST_WIDTH, &list_items, cursor);
        ui::draw_notes(
            painter,
            Align2::LEFT_BOTTOM,
            list_rect.left_top() - vec2(0.0, 8.0),
            LIST_WIDTH,
            &body_text,
        );
        let width = inset.width()
            - LIST_WIDTH
            - if screen == Screen::Room { SIDE_WIDTH + 16.0 } else { 8.0 };
        ui::draw_notes(
            painter,
            Align2::LEFT_BOTTOM,
            list_rect.right_bottom() + vec2(8.0, 0.0),
            width,
            &entries[cursor].notes,
        );

        let pointer_event = list_input.or(map_input)?;
        self.set_cursor(pointer_event.index);
        pointer_event.press.map(|_| Button::Confirm)
    }
}
