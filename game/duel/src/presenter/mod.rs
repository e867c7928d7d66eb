//! The displayed state of a duel, which follows the rules one event at a time, and its menu.

mod reactions;

use std::sync::Arc;

use black_eye_common::controls::Button;
use black_eye_common::session::PlayerStats;
use black_eye_common::settings::Settings;
use black_eye_common::ui::callouts::Callouts;
use black_eye_common::ui::{self, CLICK_SOUND, CURSOR_SOUND, REJECT_SOUND, cycle_value};
use black_eye_core::Localization;
use black_eye_core::audio::{Audio, PlaybackParams};
use black_eye_core::display::Gore;
use black_eye_core::scene::{Scene, WorldOverlayMesh};
use black_eye_rules::duel::{
    Action, Color, DefeatKind, Event, FighterId, FloorId, LocalizedMessage, PublicState, Stance,
    View,
};
use black_eye_rules::turns::View as _;
use black_eye_turn_based::{CharacterView, Motion, Presenter, face_towards};
use glam::{Vec3, Vec4};

use super::command_menu::{Command, CommandMenu, Page};
use super::player_stats::{add_current_stats, record_player_stats};
use super::sequence_builder::{EXIT_POSITION, SequenceBuilder, SequenceStep, WIDE};
use super::text_formatter::{TextFormatter, get_display_color};
use super::{Content, Sequencer};

pub(super) struct DuelPresenter {
    pub content: Arc<Content>,
    /// The state as far as it has been presented.
    pub state: PublicState,
    pub sequencer: Sequencer,
    pub command_menu: CommandMenu,
    pub callouts: Callouts,
    /// Shows the target's tooltip without a mouse.
    pub is_analysing: bool,
    pub player_stats: PlayerStats,
}

impl DuelPresenter {
    /// The hero inherits the wounds of `previous_hero`.
    pub(super) fn new(
        content: Arc<Content>,
        state: PublicState,
        floor: FloorId,
        previous_hero: &CharacterView,
    ) -> Self {
        let positions = Vec::from_iter(content.iter_positions());
        // A save may have more enemies than positions, if the limit has since been lowered.
        let enemy_positions = positions[1..].iter().cycle();
        let characters = state
            .iter_fighters()
            .zip(positions[..1].iter().chain(enemy_positions))
            .map(|(fighter, &position)| {
                let position =
                    if fighter.defeat == Some(DefeatKind::Fled) { EXIT_POSITION } else { position };
                let character = match fighter.enemy {
                    // Turned slightly towards the camera.
                    Some(enemy) => CharacterView::new(
                        &content.presentation_assets,
                        content.get_enemy_appearance(enemy),
                        face_towards(position, positions[0] + Vec3::Z * 0.9),
                        Motion::Idle,
                    ),
                    None => content.create_hero(
                        &fighter.equipment,
                        face_towards(position, positions[1] + Vec3::Z * 0.7),
                        Motion::Idle,
                    ),
                };
                (fighter.id, character)
            });
        let mut sequencer = Sequencer::new(
            content.presentation_assets.clone(),
            Some(content.get_environment(floor)),
            characters.collect(),
            WIDE,
        );
        sequencer[FighterId::Hero].copy_injuries_from(previous_hero);
        let mut presenter = Self {
            content,
            state,
            sequencer,
            command_menu: CommandMenu::default(),
            callouts: Callouts::default(),
            is_analysing: false,
            player_stats: PlayerStats::default(),
        };
        presenter.update_idle_motions();
        presenter
    }

    pub(crate) fn collect_player_stats(&self) -> PlayerStats {
        add_current_stats(&self.player_stats, &self.state, self.command_menu.target)
    }

    /// Returns the action that `button` selects, if any.
    pub(super) fn handle_button(
        &mut self,
        button: Button,
        view: &View,
        audio: &mut Audio,
    ) -> Option<Action> {
        let command_menu = &mut self.command_menu;
        let command_list = command_menu.list_commands(view);
        let command = match button {
            Button::Confirm => command_list[command_menu.get_cursor(&command_list)],
            Button::Ability(number) => {
                let index = usize::from(number)
                    .checked_sub(1)
                    .filter(|&index| index < command_list.len())?;
                command_menu.set_cursor(index);
                command_list[index]
            }
            Button::Analyse => {
                self.is_analysing ^= true;
                audio.play(CURSOR_SOUND, PlaybackParams::DEFAULT);
                return None;
            }
            Button::Cancel | Button::Pause => Command::Open(Page::Attacks),
            Button::Left | Button::Right => Command::Act(Action::Stance(cycle_value(
                &Stance::ALL,
                view.state.hero.stance,
                if button == Button::Left { -1 } else { 1 },
            ))),
            Button::Forward | Button::Back | Button::NextTarget => {
                if button == Button::NextTarget {
                    command_menu.select_next_target(view, false);
                } else {
                    command_menu.set_cursor(ui::step_cursor(
                        command_menu.get_cursor(&command_list),
                        command_list.len(),
                        button == Button::Back,
                    ));
                }
                audio.play(CURSOR_SOUND, PlaybackParams::DEFAULT);
                return None;
            }
            _ => return None,
        };
        let (action, sound) = match command {
            Command::Act(action) if view.forecast(&action).is_err() => (None, REJECT_SOUND),
            Command::Act(action @ Action::Stance(_)) => (Some(action), CURSOR_SOUND),
            Command::Act(action) => {
                command_menu.page = Page::Attacks;
                (Some(action), CLICK_SOUND)
            }
            Command::Open(page) => {
                command_menu.page = page;
                (None, CLICK_SOUND)
            }
        };
        audio.play(sound, PlaybackParams::DEFAULT);
        action
    }

    /// Builds the scene, with each fighter's stance as a shape on the floor.
    pub(super) fn build_scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        let mut scene =
            self.content.build_lit_scene(&self.sequencer, interpolation_alpha, settings);
        for fighter in self
            .state
            .iter_fighters()
            .filter(|fighter| fighter.is_standing() && self.state.outcome.is_none())
        {
            let color = fighter.stance.color();
            // A negative radius points the triangle away from the camera, which is up on screen.
            let (corner_count, radius, width) = match color {
                Color::Strong => (3, -0.8, -0.17),
                Color::Fast => (32, 0.56, 0.08),
                Color::Precise => (4, 0.7, 0.11),
            };
            let outline = |radius| {
                WorldOverlayMesh::compute_polygon(
                    self.sequencer[fighter.id].home.translation.with_y(0.05),
                    corner_count,
                    |_| radius,
                )
            };
            let overlay_color =
                Vec4::from(egui::Rgba::from(get_display_color(color)).to_array()).truncate() * 2.2;
            scene.world_overlay.add_polygon(&outline(radius), overlay_color.extend(0.16));
            scene.world_overlay.add_band(
                &outline(radius - width),
                &outline(radius),
                overlay_color.extend(0.95),
            );
        }
        scene
    }
}

impl Presenter for DuelPresenter {
    type FighterId = FighterId;
    type Event = Event;
    type DisplayedState = PublicState;

    fn get_displayed_state(&self) -> &PublicState {
        &self.state
    }

    fn get_displayed_state_mut(&mut self) -> &mut PublicState {
        &mut self.state
    }

    fn get_sequencer(&self) -> &Sequencer {
        &self.sequencer
    }

    fn get_sequencer_mut(&mut self) -> &mut Sequencer {
        &mut self.sequencer
    }

    fn build_steps(&self, events: Vec<Event>) -> Vec<SequenceStep> {
        SequenceBuilder { content: &self.content, sequencer: &self.sequencer }.build_steps(&events)
    }

    fn update_idle_motions(&mut self) {
        for fighter in self.state.iter_fighters() {
            let (motion, posture) = self.select_pose(fighter);
            let character = &mut self.sequencer[fighter.id];
            character.set_idle_motion(motion);
            character.posture = posture;
            for bars in fighter.bars.iter() {
                character
                    .set_health_fraction(bars.health.current as f32 / bars.health.normal as f32)
            }
        }
    }

    fn present_event(
        &mut self,
        event: &Event,
        text: &Localization,
        gore: Gore,
        audio: &mut Audio,
    ) -> Option<String> {
        record_player_stats(&mut self.player_stats, &self.state, event);
        self.play_reactions(event, gore, audio);
        self.spawn_callouts(event, text);
        let formatter = TextFormatter { text, database: &self.content.database };
        LocalizedMessage::from_event(formatter.database, &self.state, event)
            .map(|message| formatter.format_message(message))
    }

    fn update_overlays(&mut self) {
        self.callouts.tick();
    }
}
