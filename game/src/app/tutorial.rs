//! Updates and draws the tutorial.

use std::rc::Rc;

use black_eye_common::services::Services;
use black_eye_common::session::Session;
use black_eye_rules::Outcome;

use crate::cli::Options;
use crate::tutorial::{self, TutorialConfig, TutorialController};

pub(super) struct Tutorial {
    config: Rc<TutorialConfig>,
    /// `None` if the tutorial is disabled for this run. Advice is shown regardless.
    controller: Option<TutorialController>,
}

impl Tutorial {
    pub(super) fn new(options: &Options, config: TutorialConfig) -> Self {
        let config = Rc::new(config);
        let data_directory = options.paths.data_directory();
        let controller = options
            .is_tutorial_enabled()
            .then(|| TutorialController::new(config.clone(), data_directory.as_deref()));
        Self { config, controller }
    }

    pub(super) fn replace_config(&mut self, config: TutorialConfig) {
        self.config = Rc::new(config);
        self.controller =
            self.controller.take().map(|controller| controller.with_config(self.config.clone()));
    }

    pub(super) fn tick(&mut self, session: &dyn Session, services: &mut Services) {
        let Some(controller) = &mut self.controller else { return };
        let kind = session.fight_kind().filter(|_| session.outcome() == Outcome::Unfinished);
        controller.tick(kind.zip(session.player_stats()), services);
    }

    pub(super) fn skip_lessons(&mut self) {
        if let Some(controller) = &mut self.controller {
            controller.skip();
        }
    }

    /// Must be drawn before the session's UI, so that it never covers that UI.
    pub(super) fn draw_lesson(&mut self, ui: &egui::Ui, services: &Services) {
        if let Some(controller) = &mut self.controller {
            controller.draw(ui, services);
        }
    }

    /// Draws advice next to the results of a lost fight.
    pub(super) fn draw_advice(
        &self,
        ui: &egui::Ui,
        session: &dyn Session,
        services: &mut Services,
    ) {
        if session.child_session().unwrap_or(session).outcome() == Outcome::Lost
            && let Some((kind, player_stats)) = session.fight_kind().zip(session.player_stats())
            && let Some(advice) = self.config.format_advice(kind, &player_stats, &services.text)
        {
            services.bindings.hint_context.0 = session.input_context();
            tutorial::draw_advice(ui, &advice, services);
        }
    }
}
