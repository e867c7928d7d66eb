//! Session for a dungeon run or single duels. Alternates between the dungeon screens and a duel.

#[cfg(test)]
mod campaign_tests;
mod saving;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use anyhow::Result;
use black_eye_common::controls::{Button, InputContext};
use black_eye_common::services::Services;
use black_eye_common::session::{
    EventCounts, FightKind, PlayerStats, SerializedState, Session, SessionInput,
    SessionPersistence, SessionPresentation, SessionStatus,
};
use black_eye_common::settings::Settings;
use black_eye_common::ui::{CombatLog, MenuPage, Results};
use black_eye_core::Localization;
use black_eye_core::body::InjuriesByCharacter;
use black_eye_core::scene::Scene;
use black_eye_rules::Outcome;
use black_eye_rules::duel::{AiAgent, FighterId, Run};
use black_eye_rules::turns::AiLevel;
use black_eye_turn_based::EncounterParams;

use super::action_log::to_session_outcome;
use super::fight::Fight;
use super::presenter::DuelPresenter;
use super::{Content, DuelMode};

/// The hero's key in the campaign's injuries.
const HERO_KEY: &str = "hero";

pub struct DuelSession {
    fight: Fight,
    bot_level: Option<AiLevel>,
    encounter_params: Option<EncounterParams>,
}

/// Creates the AI agent of `ai_level`, seeded by `encounter_params` or else by `mode`.
fn create_agent(
    ai_level: AiLevel,
    mode: &DuelMode,
    encounter_params: Option<&EncounterParams>,
) -> AiAgent {
    AiAgent::new(
        ai_level,
        encounter_params.map_or(mode.seed(), |encounter_params| encounter_params.seed),
    )
}

impl DuelSession {
    fn with_params(
        content: Arc<Content>,
        mode: DuelMode,
        encounter_params: Option<EncounterParams>,
        bot_level: Option<AiLevel>,
    ) -> Self {
        let bot =
            bot_level.map(|ai_level| create_agent(ai_level, &mode, encounter_params.as_ref()));
        let injuries = encounter_params
            .as_ref()
            .and_then(|encounter_params| encounter_params.injuries.get(HERO_KEY));
        Self {
            fight: Fight::new(content, mode, EventCounts::new(), bot, injuries),
            bot_level,
            encounter_params,
        }
    }

    pub fn new(content: Arc<Content>, mode: DuelMode) -> Self {
        Self::with_params(content, mode, None, None)
    }

    pub fn with_autoplay(mut self, seed: u64) -> Self {
        let ai_level = AiLevel::Hard;
        self.fight.agent = Some(AiAgent::new(ai_level, seed));
        Self { bot_level: Some(ai_level), ..self }
    }

    /// Continues `run` for `room_count` rooms, or to its end. The run keeps its own RNG.
    pub fn for_campaign(
        content: Arc<Content>,
        run: Run,
        room_count: u32,
        encounter_params: EncounterParams,
    ) -> Self {
        let (target_depth, bot) = (run.depth().saturating_add(room_count), encounter_params.bot);
        Self::with_params(
            content,
            DuelMode::Dungeon { run: Box::new(run), target_depth: Some(target_depth) },
            Some(encounter_params),
            bot,
        )
    }

    pub fn is_in_dungeon(&self) -> bool {
        matches!(self.fight.get_rules_state(), DuelMode::Dungeon { .. })
    }

    /// # Panics
    ///
    /// Panics for a single duel, which the campaign never starts.
    pub fn run(&self) -> &Run {
        let DuelMode::Dungeon { run, .. } = self.fight.get_rules_state() else {
            panic!("a single duel has no run")
        };
        run
    }

    /// Returns the injuries brought from the campaign, updated with the hero's current ones.
    pub fn collect_injuries(&self) -> InjuriesByCharacter {
        let mut injuries_by_character =
            self.encounter_params.as_ref().map(|it| it.injuries.clone()).unwrap_or_default();
        injuries_by_character.insert(
            HERO_KEY.to_owned(),
            self.fight.active_sequencer()[FighterId::Hero].capture_injuries(),
        );
        injuries_by_character
    }

    /// Returns to the first screen. The campaign instead restarts an encounter by creating a new
    /// session.
    fn reset(&mut self, seed: u64) {
        let mut mode = self.fight.get_rules_state().clone();
        mode.reset(seed);
        let fresh = Self::with_params(
            self.fight.content.clone(),
            mode,
            self.encounter_params.take(),
            self.bot_level,
        );
        let previous = std::mem::replace(self, fresh).fight.controller;
        self.fight.controller.playback_options = previous.playback_options;
        self.fight.controller.event_counts = previous.event_counts;
    }
}

impl DuelSession {
    pub fn recreate_with_content(&self, content: Arc<Content>) -> Result<Self> {
        Ok(DuelSession::with_params(
            content.clone(),
            self.fight.get_rules_state().recreate_with_content(&content)?,
            None,
            self.bot_level,
        ))
    }
}

impl SessionStatus for DuelSession {
    fn mode(&self) -> &'static str {
        "duel"
    }

    fn outcome(&self) -> Outcome {
        to_session_outcome(
            self.fight
                .get_rules_state()
                .outcome()
                .filter(|_| self.fight.active_sequencer().iter_pending_events().next().is_none()),
        )
    }

    fn state_hash(&self) -> u64 {
        self.fight.get_rules_state().compute_hash()
    }

    fn event_counts(&self) -> EventCounts {
        self.fight.controller.event_counts.clone()
    }

    fn fight_kind(&self) -> Option<FightKind> {
        self.fight.get_rules_state().has_begun().then_some(FightKind::Duel)
    }

    fn player_stats(&self) -> Option<PlayerStats> {
        self.fight
            .presenter
            .as_ref()
            .filter(|_| self.fight.agent.is_none())
            .map(DuelPresenter::collect_player_stats)
    }
}

impl SessionInput for DuelSession {
    fn input_context(&self) -> InputContext {
        InputContext::Duel
    }

    fn press(&mut self, button: Button, services: &mut Services) -> bool {
        self.fight.handle_button(button, services)
    }
}

impl SessionPresentation for DuelSession {
    fn log(&self) -> Option<&CombatLog> {
        Some(&self.fight.controller.log)
    }

    fn scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        self.fight.build_scene(interpolation_alpha, settings)
    }

    fn draw_ui(
        &mut self,
        ui: &egui::Ui,
        interpolation_alpha: f32,
        is_covered: bool,
        services: &mut Services,
    ) {
        if !is_covered {
            self.fight.draw_ui(ui, interpolation_alpha, services);
        }
    }

    fn results_page(&self) -> Option<MenuPage> {
        let page = if matches!(self.fight.get_rules_state(), DuelMode::Arena(_)) {
            MenuPage::Rematch
        } else {
            MenuPage::Results
        };
        (self.fight.is_idle() && self.fight.get_rules_state().outcome().is_some()).then_some(page)
    }

    fn format_results(&self, text: &Localization) -> Option<Results> {
        Some(self.fight.statistics.build_results(
            self.fight.get_rules_state(),
            self.fight.get_rules_state().outcome()?,
            self.fight.text_formatter(text),
        ))
    }
}

impl SessionPersistence for DuelSession {
    fn action_log(&self) -> Option<SerializedState> {
        self.fight_kind()?;
        self.fight.controller.serialize_action_log(self.fight.active_sequencer())
    }

    fn serialize_state(&self) -> Option<SerializedState> {
        Some(self.serialize_state())
    }
}

impl Session for DuelSession {
    fn tick(&mut self, _: bool, services: &mut Services) {
        self.fight.tick(services);
    }

    fn restart(&mut self, seed: u64) {
        self.reset(seed);
        self.fight.begin_single_duel();
    }

    fn continue_after_win(&mut self, seed: u64) {
        self.reset(seed);
    }
}
