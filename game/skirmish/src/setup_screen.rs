//! The setup screen, drawn over a preview of the selected map and squads.

use std::sync::Arc;

use black_eye_common::controls::Button;
use black_eye_common::settings::Settings;
use black_eye_common::ui::theme::{self, BRASS, MARGIN};
use black_eye_common::ui::{self, CLICK_SOUND, CURSOR_SOUND, ListItem, REJECT_SOUND, cycle_value};
use black_eye_core::audio::{Audio, PlaybackParams};
use black_eye_core::scene::Scene;
use black_eye_rules::skirmish::{ClassId, Side};
use clap::ValueEnum;
use egui::{Align2, Rect, Ui, vec2};

use super::battlefield::Battlefield;
use super::orbit_camera::OrbitCamera;
use super::text_formatter::TextFormatter;
use super::{Content, ControllerKind, MatchConfig, Sequencer};

const WIDTH: f32 = 360.0;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Begin,
    Rings,
    Seed,
    Mirror,
    Controller(Side),
    Count(Side, ClassId),
}

pub(super) struct SkirmishSetupScreen {
    content: Arc<Content>,
    pub match_config: MatchConfig,
    rows: Vec<Row>,
    cursor: usize,
    battlefield: Battlefield,
    sequencer: Sequencer,
}

fn create_preview(content: &Arc<Content>, match_config: &MatchConfig) -> (Battlefield, Sequencer) {
    let (skirmish, _) = match_config.create_skirmish(&content.database);
    let battlefield = Battlefield::new(content.clone(), skirmish.state().map.clone());
    let sequencer = battlefield.create_sequencer(
        skirmish.state(),
        OrbitCamera::overview(battlefield.radius()).to_pose(),
        None,
    );
    (battlefield, sequencer)
}

impl SkirmishSetupScreen {
    pub(super) fn new(content: Arc<Content>, match_config: MatchConfig) -> Self {
        let squad = |side| {
            [Row::Controller(side)]
                .into_iter()
                .chain(content.database.classes().map(move |(class, _)| Row::Count(side, class)))
        };
        let rows = [Row::Begin, Row::Rings, Row::Seed, Row::Mirror]
            .into_iter()
            .chain(Side::BOTH.into_iter().flat_map(squad));
        let (battlefield, sequencer) = create_preview(&content, &match_config);
        Self { rows: rows.collect(), content, match_config, cursor: 0, battlefield, sequencer }
    }

    pub(super) fn tick(&mut self, audio: &mut Audio) {
        self.sequencer.store_previous_state();
        self.sequencer.tick(audio);
    }

    pub(super) fn build_scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        let mut scene = self.sequencer.build_scene(interpolation_alpha, settings);
        self.battlefield.draw(&mut scene);
        scene
    }

    /// Returns whether to start the skirmish.
    pub(super) fn handle_button(&mut self, button: Button, audio: &mut Audio) -> bool {
        let sound = match (button, self.rows[self.cursor]) {
            (Button::Confirm, Row::Begin) => return true,
            (Button::Back | Button::Forward, _) => {
                self.cursor = ui::step_cursor(self.cursor, self.rows.len(), button == Button::Back);
                CURSOR_SOUND
            }
            (Button::Confirm | Button::Right | Button::Left, row) => {
                let match_config =
                    self.adjust_row(row, if button == Button::Left { -1 } else { 1 });
                match_config.setup.validate(&self.content.database).map_or(REJECT_SOUND, |()| {
                    ((self.battlefield, self.sequencer), self.match_config) =
                        (create_preview(&self.content, &match_config), match_config);
                    CLICK_SOUND
                })
            }
            _ => return false,
        };
        audio.play(sound, PlaybackParams::DEFAULT);
        false
    }

    fn adjust_row(&self, row: Row, step: i8) -> MatchConfig {
        let MatchConfig { mut setup, mut controllers, drinks } = self.match_config.clone();
        match row {
            Row::Begin => {}
            Row::Rings => setup.rings = setup.rings.saturating_add_signed(step.into()),
            Row::Seed => setup.seed = setup.seed.saturating_add_signed(step.into()),
            Row::Mirror => setup.mirror ^= true,
            Row::Controller(side) => {
                controllers[side as usize] = cycle_value(
                    ControllerKind::value_variants(),
                    controllers[side as usize],
                    step.into(),
                )
            }
            Row::Count(side, class) => {
                let squad = &mut setup.squads[side as usize];
                if step > 0 {
                    squad.push(class);
                    squad.sort();
                } else if let Some(index) = squad.iter().position(|&member| member == class) {
                    squad.remove(index);
                }
            }
        }
        MatchConfig { setup, controllers, drinks }
    }

    fn create_list_item(&self, row: Row, formatter: TextFormatter) -> ListItem {
        let (MatchConfig { setup, controllers, .. }, text) = (&self.match_config, formatter.text);
        let (label, value) = match row {
            Row::Begin => return ListItem::submenu(text.get("muster-begin")),
            Row::Rings => (text.get("muster-rings"), setup.rings.to_string()),
            Row::Seed => (text.get("muster-seed"), setup.seed.to_string()),
            Row::Mirror => (
                text.get("muster-mirror"),
                text.get(if setup.mirror { "camp-yes" } else { "camp-no" }),
            ),
            Row::Controller(side) => (
                formatter.format_side(side),
                text.get(&format!("captain-{}", controllers[side as usize])),
            ),
            Row::Count(side, class) => {
                let count =
                    setup.squads[side as usize].iter().filter(|&&member| member == class).count();
                (
                    format!(
                        "     {} {}",
                        self.content.get_class_visuals(class).icon,
                        formatter.format_class(class)
                    ),
                    count.to_string(),
                )
            }
        };
        ListItem::selector(label, &value)
    }

    fn format_note(&self, formatter: TextFormatter) -> String {
        match self.rows[self.cursor] {
            Row::Begin => formatter.text.format_with_arg(
                "muster-begin-note",
                "count",
                self.content.database.rules().points_to_win,
            ),
            Row::Rings | Row::Seed => formatter.text.get("muster-map-note"),
            Row::Mirror => formatter.text.get("muster-mirror-note"),
            Row::Controller(_) => formatter.text.get("muster-captain-note"),
            Row::Count(_, class) => {
                let class = &self.content.database[class];
                let abilities = Vec::from_iter(
                    class.abilities.iter().map(|&ability| formatter.format_ability(ability)),
                );
                format!("{} ♥ · {}", class.stats.health, abilities.join(", "))
            }
        }
    }

    /// Returns whether to start the skirmish.
    pub(super) fn draw(&mut self, ui: &Ui, formatter: TextFormatter, audio: &mut Audio) -> bool {
        let (painter, inset) = (ui.painter(), ui.max_rect().shrink(MARGIN));
        let list_items =
            Vec::from_iter(self.rows.iter().map(|&row| self.create_list_item(row, formatter)));
        let (list_rect, pointer_event) =
            ui::draw_list(ui, inset.left_bottom(), WIDTH, &list_items, self.cursor);
        let note = Rect::from_min_size(list_rect.left_top() - vec2(0.0, 96.0), vec2(WIDTH, 88.0));
        ui::draw_note(painter, note, &self.format_note(formatter));
        theme::draw_outlined_text(
            painter,
            note.center_top() - vec2(0.0, 16.0),
            Align2::CENTER_BOTTOM,
            &formatter.text.get("muster"),
            theme::bold_font(32.0),
            BRASS,
        );
        pointer_event.is_some_and(|pointer_event| {
            self.cursor = pointer_event.index;
            pointer_event.press.is_some_and(|button| self.handle_button(button, audio))
        })
    }
}
