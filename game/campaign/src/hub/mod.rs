//! The hub: the taproom between fights, with movement, dialogue and menus.

mod dialogue;
mod hud;
mod interactables;

use std::collections::{BTreeMap, VecDeque};

use black_eye_brawl::Taproom;
use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::settings::Settings;
use black_eye_common::ui::{self, Toasts};
use black_eye_core::TICK;
use black_eye_core::audio::PlaybackParams;
use black_eye_core::scene::Scene;

use super::command::{HubCommand, HubMenu};
use super::content::get_fight_kind;
use super::progress::Progress;

pub(super) use dialogue::DialogueStep;
pub(super) use interactables::Interactable;

/// An open menu.
pub(super) struct Panel {
    pub menu: HubMenu,
    pub cursor: usize,
    /// Message id of the line shown with the menu.
    remark_id: Option<String>,
}

pub(super) struct Hub {
    pub taproom: Taproom,
    /// The current and pending dialogue steps. They take priority over `panel`.
    pub dialogue_queue: VecDeque<DialogueStep>,
    /// Seconds since the current dialogue step, or else the panel, opened.
    shown_seconds: f32,
    pub panel: Option<Panel>,
    toasts: Toasts,
    /// Number of conversations with each resident.
    talk_counts: BTreeMap<String, usize>,
}

impl Hub {
    pub(super) fn new(progress: &Progress) -> Self {
        Self {
            taproom: Self::create_taproom(progress),
            dialogue_queue: VecDeque::new(),
            shown_seconds: 0.0,
            panel: None,
            toasts: Toasts::default(),
            talk_counts: BTreeMap::new(),
        }
    }

    fn create_taproom(progress: &Progress) -> Taproom {
        let seed = progress.seed.wrapping_add(progress.campaign.night as u64);
        Taproom::new(
            progress.content.brawl.clone(),
            progress.create_campaign_context(|_| true),
            seed,
        )
    }

    /// Returns whether the player can move.
    pub(super) fn can_walk(&self) -> bool {
        self.dialogue_queue.is_empty() && self.panel.is_none()
    }

    pub(super) fn tick(&mut self, progress: &Progress, services: &mut Services) {
        if self.shown_seconds == 0.0 {
            self.start_current_step(progress, services);
        }
        self.shown_seconds += TICK;
        if self
            .dialogue_queue
            .front()
            .is_some_and(|step| self.shown_seconds > step.duration_seconds())
        {
            self.advance_dialogue();
        }
        self.toasts.tick();
        self.taproom.tick(services);
    }

    fn advance_dialogue(&mut self) {
        self.dialogue_queue.pop_front();
        self.shown_seconds = 0.0;
    }

    fn set_panel(&mut self, panel: Option<Panel>) {
        (self.panel, self.shown_seconds) = (panel, 0.0);
        self.taproom.release_all_buttons();
    }

    fn open_menu(&mut self, menu: HubMenu, cursor: usize) {
        self.set_panel(Some(Panel { menu, cursor, remark_id: None }));
    }

    /// Returns the chosen command, if the campaign must execute it.
    pub(super) fn press(
        &mut self,
        button: Button,
        progress: &Progress,
        services: &mut Services,
    ) -> Option<HubCommand> {
        if !self.dialogue_queue.is_empty() {
            // Each step must start before it is skipped, because some steps change the taproom.
            match button {
                Button::Confirm if self.shown_seconds > 0.0 => self.advance_dialogue(),
                Button::Cancel if self.shown_seconds > 0.0 => self.skip_dialogue(),
                _ => {}
            }
            return None;
        }
        let Some(panel) = &mut self.panel else {
            match button {
                Button::Log => self.open_job_list(0, services),
                Button::Confirm => {
                    self.interact(self.find_targeted_interactable(progress)?, progress, services)
                }
                _ => self.taproom.press(button),
            }
            return None;
        };
        let commands = panel.menu.list_commands(progress);
        match button {
            Button::Confirm => {
                let command = commands[panel.cursor.min(commands.len() - 1)].clone();
                return self.choose_command(command, progress, services);
            }
            Button::Forward | Button::Back => {
                panel.cursor =
                    ui::step_cursor(panel.cursor, commands.len(), button == Button::Back);
                services.audio.play(ui::CURSOR_SOUND, PlaybackParams::DEFAULT);
            }
            Button::Cancel | Button::Pause | Button::Log => self.set_panel(None),
            _ => {}
        }
        None
    }

    fn open_job_list(&mut self, cursor: usize, services: &mut Services) {
        services.audio.play("chalk", PlaybackParams::DEFAULT);
        self.open_menu(HubMenu::JobList, cursor);
    }

    fn interact(
        &mut self,
        interactable: Interactable,
        progress: &Progress,
        services: &mut Services,
    ) {
        match interactable {
            Interactable::Station(kind) => {
                let mut jobs = progress.campaign.posted_jobs(&progress.content.story);
                self.open_job_list(
                    jobs.position(|job| get_fight_kind(&job.task) == kind).unwrap_or(0),
                    services,
                );
            }
            Interactable::Character(key) => {
                let remark_id = self.choose_remark(&key, progress, &services.text);
                self.set_panel(Some(Panel { menu: HubMenu::Character(key), cursor: 0, remark_id }));
            }
        }
    }

    fn choose_command(
        &mut self,
        command: HubCommand,
        progress: &Progress,
        services: &mut Services,
    ) -> Option<HubCommand> {
        let is_rejected = command.find_error(progress).is_some();
        services.audio.play(
            if is_rejected { ui::REJECT_SOUND } else { ui::CLICK_SOUND },
            PlaybackParams::DEFAULT,
        );
        match command {
            _ if is_rejected => return None,
            // The menu stays open for further purchases.
            HubCommand::Buy(_) => {}
            HubCommand::OpenClosingMenu => self.open_menu(HubMenu::Closing, 0),
            _ => self.set_panel(None),
        }
        if command == HubCommand::DrinkAle {
            self.taproom.give_player_mug();
        }
        Some(command)
    }

    pub(super) fn scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        self.taproom.build_scene(interpolation_alpha, settings)
    }
}
