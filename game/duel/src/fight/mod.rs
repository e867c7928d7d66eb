//! A dungeon run or a single duel in progress: the rules, the screen on display, and the AI agent.

mod drawing;
mod statistics;

use std::sync::Arc;

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::session::{EventCounts, count_event};
use black_eye_common::settings::Settings;
use black_eye_common::ui::{REJECT_SOUND, cycle_value};
use black_eye_core::Localization;
use black_eye_core::audio::PlaybackParams;
use black_eye_core::body::Injuries;
use black_eye_core::scene::Scene;
use black_eye_rules::duel::{
    AiAgent, Event, FighterId, LocalizedMessage, Rank, RunAction, RunEvent, View,
};
use black_eye_rules::turns::TurnBasedRules as _;
use black_eye_turn_based::{Controller, Presenter};

use super::command_menu::Page as CommandPage;
use super::dungeon_screens::{DungeonScreens, ScreenCommand};
use super::mode::Arena;
use super::presenter::DuelPresenter;
use super::text_formatter::TextFormatter;
use super::{Content, DuelMode, Sequencer};
pub use statistics::FightStatistics;

/// Time that the bot waits on each screen between duels, so that a viewer can follow it.
const BOT_PAUSE_TICKS: u32 = 50;

pub(crate) struct Fight {
    pub content: Arc<Content>,
    pub controller: Controller<DuelMode>,
    pub dungeon_screens: DungeonScreens,
    /// Kept until its last event has been presented, or indefinitely if it ended the session.
    pub presenter: Option<DuelPresenter>,
    pub agent: Option<AiAgent>,
    pub statistics: FightStatistics,
}

impl Fight {
    /// `event_counts` covers the events that led to `mode`. The hero starts with `hero_injuries`.
    pub(crate) fn new(
        content: Arc<Content>,
        mode: DuelMode,
        event_counts: EventCounts,
        agent: Option<AiAgent>,
        hero_injuries: Option<&Injuries>,
    ) -> Self {
        let mut fight = Self {
            dungeon_screens: DungeonScreens::new(content.clone(), &mode),
            controller: Controller::new(&content.database, mode, event_counts),
            content,
            presenter: None,
            agent,
            statistics: FightStatistics::default(),
        };
        if let Some(injuries) = hero_injuries {
            fight.dungeon_screens.sequencer[FighterId::Hero].apply_injuries(injuries);
        }
        fight.rebuild_scene();
        fight
    }

    pub(crate) fn get_rules_state(&self) -> &DuelMode {
        self.controller.get_state()
    }

    /// Returns the sequencer currently on screen.
    pub(crate) fn active_sequencer(&self) -> &Sequencer {
        self.presenter
            .as_ref()
            .map_or(&self.dungeon_screens.sequencer, |presenter| &presenter.sequencer)
    }

    pub(crate) fn text_formatter<'a>(&'a self, text: &'a Localization) -> TextFormatter<'a> {
        TextFormatter { text, database: &self.content.database }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.presenter.as_ref().is_none_or(|presenter| presenter.sequencer.is_idle())
    }

    /// Returns the hero's view while a duel is waiting for player input.
    fn get_input_view(&self) -> Option<View> {
        self.get_rules_state()
            .duel()
            .filter(|_| self.is_idle() && self.agent.is_none())
            .map(|duel| duel.view(()))
    }

    pub(crate) fn apply_action(&mut self, action: RunAction, services: &mut Services) {
        let formatter = TextFormatter { text: &services.text, database: &self.content.database };
        let Ok(events) = self.controller.execute_action(action) else {
            return services.audio.play(REJECT_SOUND, PlaybackParams::DEFAULT);
        };
        log::info!("{action:?}");
        if !matches!(action, RunAction::Gear(_)) {
            self.dungeon_screens.recent_messages.clear();
        }
        let mut duel_events = Vec::new();
        for event in events {
            if let RunEvent::Duel(event) = event {
                duel_events.push(event);
                continue;
            }
            count_event(&mut self.controller.event_counts, event.name());
            let log_line = LocalizedMessage::from_run_event(formatter.database, None, &event)
                .map(|message| formatter.format_message(message));
            self.dungeon_screens.recent_messages.extend(log_line.clone());
            self.controller.log.append(log_line.filter(|_| self.presenter.is_none()));
        }
        match &mut self.presenter {
            Some(presenter) => {
                presenter.queue_events(duel_events);
                if let Some(duel) = self.controller.get_state().duel() {
                    presenter.command_menu.select_next_target(&duel.view(()), true);
                }
                // Presents a free action immediately, so that the next button press is not lost.
                self.advance_playback(services);
            }
            None => self.rebuild_scene(),
        }
    }

    /// Call after a change outside a duel, which may have started one.
    pub(crate) fn rebuild_scene(&mut self) {
        self.dungeon_screens.rebuild_scene(self.controller.get_state());
        self.presenter = self.get_rules_state().duel().map(|duel| {
            DuelPresenter::new(
                self.content.clone(),
                duel.state().clone(),
                self.get_rules_state().floor(),
                self.dungeon_screens.hero(),
            )
        });
    }

    fn execute_command(&mut self, command: ScreenCommand, services: &mut Services) {
        match command {
            ScreenCommand::Act(action) => self.apply_action(action, services),
            ScreenCommand::Begin => self.begin_single_duel(),
            ScreenCommand::NextFloor => {
                let floors = Vec::from_iter(self.content.database.floors().map(|(id, _)| id));
                self.edit_arena(|arena| arena.set_floor(cycle_value(&floors, arena.floor, 1)));
            }
            ScreenCommand::SetEnemy(index, enemy) => {
                self.edit_arena(|arena| arena.set_enemy(index, enemy))
            }
            ScreenCommand::Open(_) => self.rebuild_scene(),
        }
    }

    /// Advances the presentation by one tick.
    fn advance_playback(&mut self, services: &mut Services) {
        let Services { text, settings, audio, .. } = services;
        let Some(presenter) = &mut self.presenter else { return self.dungeon_screens.tick(audio) };
        let displayed_events =
            self.controller.advance_playback(presenter, text, settings.gore, audio);
        self.record_displayed_events(&displayed_events);
    }

    fn skip_playback(&mut self, services: &Services) {
        let Some(presenter) = &mut self.presenter else { return };
        let displayed_events =
            self.controller.skip_playback(presenter, &services.text, services.settings.gore);
        self.record_displayed_events(&displayed_events);
    }

    /// Adds `events` to the totals, and leaves the duel if its last step has been displayed.
    fn record_displayed_events(&mut self, events: &[Event]) {
        for event in events {
            self.statistics.record_event(event);
        }
        self.close_finished_duel();
    }

    /// Drops the presenter if it has finished playing and the session continues.
    pub(crate) fn close_finished_duel(&mut self) {
        let is_between_duels =
            self.get_rules_state().duel().is_none() && self.get_rules_state().outcome().is_none();
        if let Some(presenter) = self
            .presenter
            .as_ref()
            .filter(|presenter| is_between_duels && presenter.sequencer.is_idle())
        {
            self.dungeon_screens.sequencer[FighterId::Hero]
                .copy_injuries_from(&presenter.sequencer[FighterId::Hero]);
            self.rebuild_scene();
        }
    }

    fn run_controllers(&mut self, services: &mut Services) {
        let has_paused = self.presenter.is_some()
            || self.dungeon_screens.sequencer.tick_count >= BOT_PAUSE_TICKS;
        let is_due = has_paused && self.is_idle() && self.get_rules_state().outcome().is_none();
        if let Some(agent) = self.agent.as_mut().filter(|_| is_due) {
            let command = self
                .controller
                .get_state()
                .choose_action(agent)
                .map_or(ScreenCommand::Begin, ScreenCommand::Act);
            self.execute_command(command, services);
        }
    }

    /// Starts the action log here, because a single duel's setup is not recorded.
    pub(crate) fn begin_single_duel(&mut self) {
        self.edit_arena(Arena::start_duel);
    }

    /// Applies `edit` to the setup of a single duel. Does nothing in the dungeon.
    fn edit_arena(&mut self, edit: impl FnOnce(&mut Arena)) {
        if let DuelMode::Arena(arena) = self.get_rules_state() {
            let mut arena = arena.clone();
            edit(&mut arena);
            self.controller.replace_state(DuelMode::Arena(arena));
            self.rebuild_scene();
        }
    }

    pub(crate) fn handle_button(&mut self, button: Button, services: &mut Services) -> bool {
        let formatter = TextFormatter { text: &services.text, database: &self.content.database };
        let input_view = self.get_input_view();
        let can_go_back =
            self.presenter.as_ref().map_or(!self.dungeon_screens.is_in_room(), |presenter| {
                presenter.command_menu.page != CommandPage::Attacks
            });
        match (&mut self.presenter, input_view) {
            _ if button == Button::Pause && !can_go_back => return false,
            _ if self.controller.playback_options.handle_button(button) => {}
            _ if button == Button::Skip => self.skip_playback(services),
            (Some(presenter), Some(view)) => {
                if let Some(action) = presenter.handle_button(button, &view, &mut services.audio) {
                    self.apply_action(RunAction::Duel(action), services);
                }
            }
            (None, _) if self.agent.is_none() => {
                if let Some(command) = self.dungeon_screens.handle_button(
                    button,
                    self.controller.get_state(),
                    formatter,
                    &mut services.audio,
                ) {
                    self.execute_command(command, services);
                }
            }
            _ => {}
        }
        true
    }

    pub(crate) fn tick(&mut self, services: &mut Services) {
        let is_fighting =
            self.presenter.as_ref().is_some_and(|presenter| presenter.state.outcome.is_none());
        let Content { database, view_config, .. } = &*self.content;
        let mut enemies = self
            .presenter
            .iter()
            .flat_map(|presenter| &presenter.state.enemies)
            .flat_map(|it| it.enemy);
        let has_elite = enemies.any(|enemy| database[enemy].rank == Rank::Elite);
        services.audio.request_loop(
            if has_elite { &view_config.boss_music } else { &view_config.music },
            PlaybackParams { gain: is_fighting.into(), ..PlaybackParams::DEFAULT },
        );
        let dungeon_screen_gain = if self.presenter.is_none() { 0.25 } else { 0.0 };
        services.audio.request_loop(
            &self.content.view_config.dungeon_screen_music,
            PlaybackParams { gain: dungeon_screen_gain, ..PlaybackParams::DEFAULT },
        );
        for presenter in self.presenter.iter_mut() {
            presenter.sequencer.store_previous_state();
        }
        let speed = if self.presenter.is_some() || self.agent.is_some() {
            self.controller.playback_options.speed()
        } else {
            1
        };
        for _ in 0..speed {
            self.run_controllers(services);
            self.advance_playback(services);
        }
    }

    pub(crate) fn build_scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        self.presenter.as_ref().map_or_else(
            || {
                self.content.build_lit_scene(
                    &self.dungeon_screens.sequencer,
                    interpolation_alpha,
                    settings,
                )
            },
            |presenter| presenter.build_scene(interpolation_alpha, settings),
        )
    }
}
