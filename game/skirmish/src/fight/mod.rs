//! A skirmish being played: the rules, the presentation and the controller of each side.

use std::collections::VecDeque;
use std::sync::Arc;

use black_eye_common::services::Services;
use black_eye_common::session::PlayerStats;
use black_eye_core::audio::{Audio, PlaybackParams};
use black_eye_core::body::InjuriesByCharacter;
use black_eye_rules::skirmish::{Action, Decision, Skirmish, UnitId};
use black_eye_rules::store::Playback;
use black_eye_rules::turns::TurnBasedRules as _;
use black_eye_turn_based::Controller;

use super::Content;
use super::player_stats::add_current_stats;
use super::presenter::SkirmishPresenter;
use super::side_controller::SideController;
use super::turn_input::TurnInput;

mod input;
mod saving;

pub use saving::FightState;

/// Overlays that the player has enabled. They persist across fights.
#[derive(Clone, Copy, Default)]
pub(super) struct OverlayToggles {
    pub shows_danger: bool,
    pub shows_ai_reasons: bool,
}

pub(super) struct Fight {
    pub controller: Controller<Skirmish>,
    pub presenter: SkirmishPresenter,
    side_controllers: [SideController; 2],
    /// `Some` while waiting for human input.
    pub turn_input: Option<TurnInput>,
    /// The remaining actions of one click.
    queued_actions: VecDeque<Action>,
    is_skipping: bool,
    /// Hexes do not form columns, so vertical cursor movement alternates between a left and a right
    /// bias.
    cursor_bias_right: bool,
    /// The AI's latest decision, and the unit that it was for.
    pub last_decision: Option<(UnitId, Decision)>,
    pub overlay_toggles: OverlayToggles,
}

impl Fight {
    /// `campaign_injuries` are the companions' injuries at the start of a campaign encounter.
    pub(super) fn new(
        content: Arc<Content>,
        fight_state: FightState,
        campaign_injuries: Option<&InjuriesByCharacter>,
    ) -> Self {
        let FightState { skirmish, playback, agents, queued_actions, statistics, snapshot } =
            fight_state;
        let Playback { state, events } = playback
            .0
            .unwrap_or_else(|| Playback { state: skirmish.state().clone(), events: Vec::new() });
        let (event_counts, statistics) = statistics.into_parts();
        let side_controllers = agents.map(SideController::new);
        let is_human_side = side_controllers.each_ref().map(SideController::is_human);
        let mut controller = Controller::new(&content.database, skirmish, event_counts);
        let mut presenter =
            SkirmishPresenter::new(content, state, statistics, is_human_side, campaign_injuries);
        if snapshot.is_some() {
            presenter.cut_to_cursor();
        }
        controller.start_playback(&mut presenter, snapshot.as_ref(), events);
        let mut fight = Self {
            controller,
            presenter,
            side_controllers,
            turn_input: None,
            queued_actions,
            is_skipping: false,
            cursor_bias_right: true,
            last_decision: None,
            overlay_toggles: OverlayToggles::default(),
        };
        fight.request_decision();
        fight
    }

    pub(crate) fn get_rules_state(&self) -> &Skirmish {
        self.controller.get_state()
    }

    /// The statistics of two hot-seat players are combined, so they cannot be used for advice.
    pub(crate) fn collect_player_stats(&self) -> Option<PlayerStats> {
        let SkirmishPresenter { state, statistics, .. } = &self.presenter;
        let is_relevant = match state.outcome {
            None => self.side_controllers.iter().any(SideController::is_human),
            Some(_) => self.presenter.is_defeat(),
        };
        is_relevant.then(|| {
            add_current_stats(&statistics.player_stats, state, self.overlay_toggles.shows_danger)
        })
    }

    pub(super) fn is_finished(&self) -> bool {
        self.presenter.sequencer.is_idle() && self.get_rules_state().outcome().is_some()
    }

    /// Starts the AI's next decision, which runs while the previous action is still being
    /// presented.
    fn request_decision(&mut self) {
        let side = self.get_rules_state().side_to_act();
        if self.get_rules_state().outcome().is_none() {
            let view = self.get_rules_state().view(side);
            self.side_controllers[side as usize].request_decision(view);
        }
    }

    fn apply_action(&mut self, action: Action) {
        self.controller.submit_action(action, &mut self.presenter);
        self.turn_input = None;
        self.request_decision();
    }

    pub(super) fn tick(&mut self, services: &mut Services) {
        let music = PlaybackParams {
            gain: self.presenter.state.outcome.is_none().into(),
            ..PlaybackParams::DEFAULT
        };
        services.audio.request_loop(&self.presenter.content.view_config.music, music);
        self.run_skip(services);
        self.presenter.sequencer.store_previous_state();
        for _ in 0..self.controller.playback_options.speed() {
            self.run_controllers(services.is_deterministic);
            self.controller.advance_playback(
                &mut self.presenter,
                &services.text,
                services.settings.gore,
                &mut services.audio,
            );
        }
    }

    /// Fast-forwards to a human's next decision, or to the next round if there is no human.
    /// Continues on a later tick if the AI has not finished.
    fn run_skip(&mut self, services: &mut Services) {
        let (round, has_human) = (
            self.presenter.state.round,
            self.side_controllers.iter().any(SideController::is_human),
        );
        while self.is_skipping {
            self.run_controllers(services.is_deterministic);
            self.is_skipping = self.turn_input.is_none()
                && !self.is_finished()
                && (has_human || self.presenter.state.round == round);
            if self.presenter.sequencer.is_idle() {
                break;
            }
            self.controller.advance_playback(
                &mut self.presenter,
                &services.text,
                services.settings.gore,
                &mut Audio::silent(),
            );
        }
    }

    /// Takes the next queued or AI action, or else starts waiting for human input.
    fn run_controllers(&mut self, is_deterministic: bool) {
        if !self.presenter.sequencer.is_idle()
            || self.get_rules_state().outcome().is_some()
            || self.turn_input.is_some()
        {
            return;
        }
        let side = self.get_rules_state().side_to_act();
        if let Some(action) = self.queued_actions.pop_front() {
            self.apply_action(action);
        } else if self.side_controllers[side as usize].is_human() {
            match self.get_rules_state().view(side) {
                view if view.has_no_actions_left() && !view.can_undo => {
                    self.apply_action(Action::EndTurn)
                }
                view => self.turn_input = Some(TurnInput::new(view, self.presenter.cursor)),
            }
        } else if let Some(decision) =
            self.side_controllers[side as usize].poll_decision(is_deterministic)
        {
            let action = decision.action;
            self.last_decision = Some((self.presenter.state.turn, decision));
            self.apply_action(action);
        }
    }
}
