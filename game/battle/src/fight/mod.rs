//! A battle being played: the rules, the pending presentation steps and the controller of each
//! side.

mod saving;

use std::sync::Arc;

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::session::PlayerStats;
use black_eye_common::ui::{CLICK_SOUND, CURSOR_SOUND, PointerResult, REJECT_SOUND};
use black_eye_core::Localization;
use black_eye_core::audio::PlaybackParams;
use black_eye_rules::battle::{Action, AiAgent, Battle, Party, Side, View};
use black_eye_rules::store::Playback;
use black_eye_rules::turns::{TurnBasedRules as _, View as _};
use black_eye_turn_based::Controller;

use super::command_menu::{CommandMenu, ConfirmResult, get_target};
use super::player_stats::add_current_stats;
use super::presenter::BattlePresenter;
use super::text_formatter::TextFormatter;
use super::{Content, camera_poses};
pub use saving::FightState;

pub(super) struct Fight {
    pub controller: Controller<Battle>,
    pub presenter: BattlePresenter,
    /// The party at the start of the battle.
    pub starting_party: Party,
    enemy_agent: AiAgent,
    /// `None` while a human controls the party.
    party_agent: Option<AiAgent>,
    pub command_menu: CommandMenu,
    pub is_rushing: bool,
    pub is_analysing: bool,
}

impl Fight {
    pub(super) fn new(content: Arc<Content>, party: &Party, fight_state: FightState) -> Self {
        let FightState {
            battle,
            playback,
            enemy_agent,
            party_agent,
            event_counts,
            player_stats,
            last_action,
            snapshot,
        } = fight_state;
        let Playback { state, events } = (playback.0).unwrap_or_else(|| Playback {
            state: battle.view(Side::Party).state,
            events: Vec::new(),
        });
        let encounter = battle.encounter();
        let mut controller = Controller::new(&content.database, battle, event_counts);
        let mut presenter = BattlePresenter {
            last_action,
            player_stats,
            ..BattlePresenter::new(content, state, encounter, party)
        };
        controller.start_playback(&mut presenter, snapshot.as_ref(), events);
        Self {
            controller,
            presenter,
            starting_party: party.clone(),
            enemy_agent,
            party_agent,
            command_menu: CommandMenu::default(),
            is_rushing: false,
            is_analysing: false,
        }
    }

    pub(crate) fn get_rules_state(&self) -> &Battle {
        self.controller.get_state()
    }

    pub(crate) fn collect_player_stats(&self) -> PlayerStats {
        add_current_stats(
            &self.presenter.player_stats,
            self.get_input_view().as_ref(),
            self.is_analysing,
        )
    }

    pub(super) fn text_formatter<'a>(&'a self, text: &'a Localization) -> TextFormatter<'a> {
        TextFormatter { text, database: &self.presenter.content.database }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.presenter.sequencer.is_idle() && self.get_rules_state().outcome().is_some()
    }

    /// Returns the party's view while the battle is waiting for player input.
    pub(super) fn get_input_view(&self) -> Option<View> {
        let is_waiting = self.presenter.sequencer.is_idle()
            && self.get_rules_state().outcome().is_none()
            && self.get_rules_state().side_to_act() == Side::Party;
        (is_waiting && self.party_agent.is_none() && !self.is_rushing)
            .then(|| self.get_rules_state().view(Side::Party))
    }

    fn apply_action(&mut self, action: Action) {
        self.controller.submit_action(action, &mut self.presenter);
        self.command_menu.close();
    }

    pub(super) fn tick(&mut self, services: &mut Services) {
        let music = PlaybackParams {
            gain: self.presenter.state.outcome.is_none().into(),
            ..PlaybackParams::DEFAULT
        };
        let Content { database, view_config, .. } = &*self.presenter.content;
        let is_boss = database[self.get_rules_state().encounter()].boss;
        services.audio.request_loop(
            if is_boss { &view_config.boss_music } else { &view_config.music },
            music,
        );
        self.presenter.sequencer.store_previous_state();
        for _ in 0..self.controller.playback_options.speed() {
            self.run_controllers();
            self.controller.advance_playback(
                &mut self.presenter,
                &services.text,
                services.settings.gore,
                &mut services.audio,
            );
        }
        if self.get_input_view().is_some() {
            self.presenter.sequencer.move_camera(
                if self.command_menu.get_targeted_side() == Some(Side::Party) {
                    camera_poses::PARTY
                } else {
                    camera_poses::ENEMIES
                },
            );
        }
    }

    /// Chooses for the enemy, the party's agent, or a party in rush mode.
    fn run_controllers(&mut self) {
        if !self.presenter.sequencer.is_idle() || self.get_rules_state().outcome().is_some() {
            return;
        }
        let view = self.get_rules_state().view(self.get_rules_state().side_to_act());
        let agent = match view.side {
            Side::Party => self.party_agent.as_mut(),
            Side::Enemy => Some(&mut self.enemy_agent),
        };
        let action = match agent {
            Some(acting_agent) => Some(acting_agent.choose_action(&view)),
            None => self.is_rushing.then(|| choose_rush_action(&view)).flatten(),
        };
        if let Some(action) = action {
            self.apply_action(action);
        }
    }

    /// Returns whether the button was consumed.
    pub(super) fn handle_button(&mut self, button: Button, services: &mut Services) -> bool {
        match button {
            _ if self.controller.playback_options.handle_button(button) => {}
            Button::Analyse => self.is_analysing ^= true,
            Button::Cancel | Button::Pause | Button::Confirm if self.is_analysing => {
                self.is_analysing = false
            }
            Button::Skip => {
                self.controller.skip_playback(
                    &mut self.presenter,
                    &services.text,
                    services.settings.gore,
                );
            }
            Button::Rush | Button::Cancel | Button::Pause | Button::Confirm if self.is_rushing => {
                self.is_rushing = false
            }
            Button::Rush => {
                self.is_rushing = true;
                self.command_menu.close();
            }
            Button::Cancel | Button::Pause => return self.command_menu.go_back(),
            _ => {
                return self
                    .get_input_view()
                    .is_some_and(|view| self.handle_menu_button(button, &view, services));
            }
        }
        true
    }

    fn handle_menu_button(&mut self, button: Button, view: &View, services: &mut Services) -> bool {
        let entries = self.command_menu.build_entries(view, self.text_formatter(&services.text));
        let (cursor, entry_count) =
            (self.command_menu.get_cursor(view, &entries), entries.len().max(1));
        let sound = match button {
            Button::Confirm => entries.get(cursor).map_or(REJECT_SOUND, |entry| {
                match self.command_menu.confirm(entry) {
                    ConfirmResult::Rejected => REJECT_SOUND,
                    ConfirmResult::Navigated => CLICK_SOUND,
                    ConfirmResult::Act(action) => {
                        self.apply_action(action);
                        CLICK_SOUND
                    }
                }
            }),
            Button::Assist => view.suggest_action().map_or(REJECT_SOUND, |action| {
                self.command_menu.begin_targeting(action, view);
                CLICK_SOUND
            }),
            Button::Back | Button::Right | Button::Forward | Button::Left => {
                let step = if matches!(button, Button::Back | Button::Right) {
                    1
                } else {
                    entry_count - 1
                };
                self.command_menu.set_cursor((cursor + step) % entry_count, view);
                CURSOR_SOUND
            }
            _ => return false,
        };
        services.audio.play(sound, PlaybackParams::DEFAULT);
        true
    }

    /// Maps pointer input to the same handlers as buttons.
    pub(crate) fn handle_menu_pointer(
        &mut self,
        pointer_event: PointerResult,
        services: &mut Services,
    ) {
        let Some(view) = self.get_input_view() else { return };
        self.command_menu.set_cursor(pointer_event.index, &view);
        if pointer_event.press.is_some() {
            self.handle_menu_button(Button::Confirm, &view, services);
        }
    }
}

/// Takes a team attack if offered, and otherwise attacks the enemy with the least health.
fn choose_rush_action(view: &View) -> Option<Action> {
    let attacks = view
        .list_legal_actions()
        .into_iter()
        .filter(|action| matches!(action, Action::Attack(_) | Action::TeamAttack));
    attacks.min_by_key(|&action| get_target(action).map(|target| view.state[target].health.current))
}
