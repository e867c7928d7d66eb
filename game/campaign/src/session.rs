//! The campaign's `Session`. Delegates to the hub or to the active encounter.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use anyhow::Result;
use black_eye_brawl_sim::bot::Skill;
use black_eye_common::controls::{Button, InputContext};
use black_eye_common::debug::DebugSource;
use black_eye_common::services::Services;
use black_eye_common::session::{
    self, EventCounts, FightKind, PlayerStats, SerializedState, Session, SessionInput,
    SessionPersistence, SessionPresentation, SessionStatus,
};
use black_eye_common::settings::Settings;
use black_eye_common::ui::{CombatLog, MenuPage, Results};
use black_eye_core::Localization;
use black_eye_core::scene::Scene;
use black_eye_rules::Outcome;
use black_eye_rules::campaign::{Action, Campaign, Ending, Job, Phase};
use black_eye_rules::store::Omissions;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::bot::CampaignBot;
use super::command::HubCommand;
use super::content::Content;
use super::encounter::{ActiveEncounter, EncounterOptions, SerializedEncounter};
use super::hub::{DialogueStep, Hub};
use super::progress::{Progress, SerializedProgress};
use super::results_tables;

pub const MODE: &str = "campaign";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SerializedCampaign {
    /// The progress from before the active encounter.
    progress: SerializedProgress,
    #[serde(rename = "beats")]
    dialogue_queue: Vec<DialogueStep>,
    #[serde(rename = "outing")]
    active_encounter: Option<SerializedEncounter>,
    /// Event counts from before the active encounter.
    #[serde(rename = "counts")]
    event_counts: EventCounts,
}

/// Formats a one-line summary of a serialized campaign for the save list.
pub fn format_save_caption(state_json: &str, text: &Localization) -> Option<String> {
    #[derive(Deserialize)]
    struct PartialState {
        progress: PartialProgress,
    }

    #[derive(Deserialize)]
    struct PartialProgress {
        campaign: Campaign,
    }

    let campaign = serde_json::from_str::<PartialState>(state_json).ok()?.progress.campaign;
    let coins = text.format_with_arg("coins", "count", campaign.purse);
    Some(text.format_with_args(
        "saves-mode-campaign",
        [("night", campaign.night.into()), ("coins", coins.into())],
    ))
}

pub struct CampaignSession {
    pub(super) progress: Progress,
    pub(super) hub: Hub,
    active_encounter: Option<ActiveEncounter>,
    encounter_options: EncounterOptions,
    /// If set, the active encounter ends on the next tick, whatever its outcome.
    is_return_pending: bool,
    bot: Option<CampaignBot>,
    autosave: Option<SerializedState>,
    /// Event counts from previous encounters.
    event_counts: EventCounts,
}

impl CampaignSession {
    fn from_progress(progress: Progress) -> Self {
        Self {
            hub: Hub::new(&progress),
            progress,
            active_encounter: None,
            encounter_options: EncounterOptions::default(),
            is_return_pending: false,
            bot: None,
            autosave: None,
            event_counts: EventCounts::new(),
        }
    }

    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        let mut session = Self::from_progress(Progress::new(content, seed));
        session.hub.queue_night_intro(&session.progress);
        session
    }

    /// Restores a saved campaign. `bot` selects the controller, regardless of who saved it.
    pub fn resume(
        content: Arc<Content>,
        serialized: &SerializedState,
        bot: Option<Skill>,
        omissions: &mut Omissions,
    ) -> Result<Self> {
        let SerializedCampaign { progress, mut dialogue_queue, active_encounter, event_counts } =
            SerializedCampaign::deserialize(serialized)?;
        let mut session = Self {
            event_counts,
            ..Self::from_progress(Progress::restore(content.clone(), progress, omissions)?)
        };
        for step in dialogue_queue.extract_if(.., |step| !step.exists_in(&content.hub_config)) {
            if let DialogueStep::Line { id, .. } = step {
                omissions.add_missing_key("line", &id);
            }
        }
        session.hub.dialogue_queue = dialogue_queue.into();
        if let Some(active_encounter) = active_encounter {
            session.active_encounter =
                ActiveEncounter::restore(&session.progress, &active_encounter, bot, omissions)?;
        }
        Ok(session.with_bot(bot))
    }

    pub fn with_bot(self, bot: Option<Skill>) -> Self {
        Self {
            bot: bot.map(CampaignBot::new),
            encounter_options: EncounterOptions { bot, ..self.encounter_options },
            ..self
        }
    }

    fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.progress.campaign.phase { Some(ending) } else { None }
    }

    fn start_encounter(&mut self, job: Arc<Job>) {
        (self.event_counts, self.active_encounter) = (self.total_fight_event_counts(), None);
        self.autosave = self.serialize_state();
        log::info!("night {}: {}", self.progress.campaign.night, job.key);
        match ActiveEncounter::start(&mut self.progress, job.clone(), self.encounter_options) {
            Ok(active_encounter) => self.active_encounter = Some(active_encounter),
            Err(error) => log::warn!("cannot start the job `{}`: {error:#}", job.key),
        }
    }

    fn finish_encounter(&mut self, services: &mut Services) {
        self.event_counts = self.total_fight_event_counts();
        let Some(active_encounter) = self.active_encounter.take() else { return };
        let job = active_encounter.job.clone();
        if active_encounter.is_won() {
            session::count_event(
                &mut self.event_counts,
                &format!("{}_won", active_encounter.session().mode()),
            );
        }
        let encounter_result = active_encounter.apply_to_progress(&mut self.progress);
        log::info!("{}: {encounter_result:?}", job.key);
        self.hub = Hub::new(&self.progress);
        self.apply_action(&Action::CompleteJob(job.key.clone(), encounter_result), services);
    }

    fn apply_action(&mut self, action: &Action, services: &mut Services) {
        match self.progress.apply_action(action) {
            Ok(events) => {
                log::info!("{events:?}");
                self.hub.handle_events(&events, &self.progress, services);
                self.autosave = self.serialize_state();
            }
            Err(error) => log::warn!("{action:?} was rejected: {error}"),
        }
    }

    fn press_in_hub(&mut self, button: Button, services: &mut Services) {
        let Some(command) = self.hub.press(button, &self.progress, services) else { return };
        if let HubCommand::StartJob(job) = command {
            self.start_encounter(job);
        } else if let Some(action) = command.to_action(&self.progress) {
            self.apply_action(&action, services);
        }
    }

    fn tick_hub(&mut self, services: &mut Services) {
        self.hub.tick(&self.progress, services);
        self.encounter_options.drunkenness = self.hub.taproom.drunkenness();
        let forced = self.progress.campaign.find_forced_job(&self.progress.content.story);
        if let Some(job) = forced.filter(|_| self.hub.can_walk()) {
            return self.start_encounter(job.clone());
        }
        if self.results_page().is_none()
            && let Some(button) =
                self.bot.as_mut().and_then(|it| it.choose_button(&mut self.hub, &self.progress))
        {
            self.press_in_hub(button, services);
        }
    }

    /// Makes the bot's choice on the results page: retry or return to the hub.
    fn update_bot_after_fight(&mut self) {
        let (Some(bot), Some(active_encounter)) = (&mut self.bot, &self.active_encounter) else {
            return;
        };
        if active_encounter.session().results_page().is_some() || bot.poll_fight_timeout() {
            if bot.decide_retry(active_encounter.is_won()) {
                self.start_encounter(active_encounter.job.clone());
            } else {
                self.is_return_pending = true;
            }
        }
    }

    fn total_fight_event_counts(&self) -> EventCounts {
        session::merge_counts(
            self.event_counts.clone(),
            self.child_session().map(SessionStatus::event_counts).unwrap_or_default(),
        )
    }
}

impl CampaignSession {
    /// Rejects content that lacks a key that the campaign uses, because the next autosave would
    /// drop it.
    pub fn recreate_with_content(&self, content: Arc<Content>) -> Result<CampaignSession> {
        let (serialized, mut omissions) =
            (self.serialize_state().unwrap_or_default(), Omissions::default());
        let session = CampaignSession::resume(
            content,
            &serialized,
            self.encounter_options.bot,
            &mut omissions,
        )?;
        omissions.require_none()?;
        Ok(session)
    }
}

impl SessionStatus for CampaignSession {
    fn mode(&self) -> &'static str {
        MODE
    }

    fn outcome(&self) -> Outcome {
        match self.ending() {
            None => Outcome::Unfinished,
            Some(ending) if ending.is_paid() => Outcome::Won,
            Some(_) => Outcome::Lost,
        }
    }

    fn state_hash(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        let Progress { campaign, run, stains, injuries, .. } = &self.progress;
        let injuries: usize = injuries.values().map(|injuries| injuries.wound_count()).sum();
        (campaign, run.compute_hash(), stains.len(), injuries).hash(&mut hasher);
        self.child_session().map(SessionStatus::state_hash).hash(&mut hasher);
        hasher.finish()
    }

    fn event_counts(&self) -> EventCounts {
        let (campaign, record) = (&self.progress.campaign, self.progress.campaign.stats);
        let campaign_counts = [
            ("night", campaign.night as u32),
            ("night_short", record.nights_short),
            ("job_won", record.jobs_won),
            ("companion_joined", campaign.companions.len() as u32),
        ];
        let campaign_counts = campaign_counts
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(name, count)| (name.to_owned(), count));
        let ending = self.ending().map(|ending| (format!("ending_{}", ending.key()), 1));
        session::merge_counts(
            self.total_fight_event_counts(),
            campaign_counts.chain(ending).collect(),
        )
    }

    fn fight_kind(&self) -> Option<FightKind> {
        self.child_session()?.fight_kind()
    }

    fn child_session(&self) -> Option<&dyn Session> {
        Some(self.active_encounter.as_ref()?.session())
    }

    fn player_stats(&self) -> Option<PlayerStats> {
        self.child_session()?.player_stats()
    }
}

impl SessionInput for CampaignSession {
    fn input_context(&self) -> InputContext {
        let hub_context = if self.hub.can_walk() { InputContext::Hub } else { InputContext::Menus };
        self.child_session().map_or(hub_context, SessionInput::input_context)
    }

    fn requests_pointer_grab(&self) -> bool {
        self.child_session()
            .map_or(self.hub.can_walk() && self.bot.is_none(), SessionInput::requests_pointer_grab)
    }

    fn press(&mut self, button: Button, services: &mut Services) -> bool {
        if let Some(active_encounter) = &mut self.active_encounter {
            return active_encounter.session_mut().press(button, services);
        }
        let is_handled = button != Button::Pause || self.hub.panel.is_some();
        self.press_in_hub(button, services);
        is_handled
    }

    fn release(&mut self, button: Button) {
        match &mut self.active_encounter {
            Some(active_encounter) => active_encounter.session_mut().release(button),
            None => self.hub.taproom.release(button),
        }
    }

    fn turn(&mut self, radians: Vec2) {
        match &mut self.active_encounter {
            Some(active_encounter) => active_encounter.session_mut().turn(radians),
            None if self.hub.can_walk() => self.hub.taproom.turn(radians),
            None => {}
        }
    }

    fn turn_over_tick(&mut self, radians: Vec2) {
        match &mut self.active_encounter {
            Some(active_encounter) => active_encounter.session_mut().turn_over_tick(radians),
            None if self.hub.can_walk() => self.hub.taproom.turn_over_tick(radians),
            None => {}
        }
    }

    fn set_move_axis(&mut self, stick: Vec2) {
        match &mut self.active_encounter {
            Some(active_encounter) => active_encounter.session_mut().set_move_axis(stick),
            None => self.hub.taproom.set_move_axis(stick),
        }
    }

    fn release_all_buttons(&mut self) {
        self.hub.taproom.release_all_buttons();
        for active_encounter in self.active_encounter.iter_mut() {
            active_encounter.session_mut().release_all_buttons();
        }
    }
}

impl SessionPresentation for CampaignSession {
    fn debug_source(&self) -> Option<&dyn DebugSource> {
        self.child_session()
            .map_or(Some(self.hub.taproom.debug_source()), SessionPresentation::debug_source)
    }

    fn log(&self) -> Option<&CombatLog> {
        self.child_session()?.log()
    }

    fn scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        let mut scene = match self.child_session() {
            Some(session) => session.scene(interpolation_alpha, settings),
            None => self.hub.scene(interpolation_alpha, settings),
        };
        if self.active_encounter.is_none() || self.fight_kind() == Some(FightKind::Brawl) {
            self.progress.add_trophies_to_scene(&mut scene);
        }
        scene
    }

    fn draw_ui(
        &mut self,
        ui: &egui::Ui,
        interpolation_alpha: f32,
        is_covered: bool,
        services: &mut Services,
    ) {
        if let Some(active_encounter) = &mut self.active_encounter {
            active_encounter.session_mut().draw_ui(ui, interpolation_alpha, is_covered, services);
        } else if !is_covered
            && let Some(button) = self.hub.draw(ui, interpolation_alpha, &self.progress, services)
        {
            self.press_in_hub(button, services);
        }
    }

    fn results_page(&self) -> Option<MenuPage> {
        match &self.active_encounter {
            Some(_) if self.bot.is_some() || self.is_return_pending => None,
            Some(active_encounter) => active_encounter.session().results_page().map(|_| {
                if active_encounter.is_won() { MenuPage::Victory } else { MenuPage::Defeat }
            }),
            None => self.ending().filter(|_| self.hub.can_walk()).map(|_| MenuPage::Ending),
        }
    }

    fn format_results(&self, text: &Localization) -> Option<Results> {
        match self.child_session() {
            Some(session) => session.format_results(text),
            None => {
                Some(results_tables::format_final_results(&self.progress, self.ending()?, text))
            }
        }
    }
}

impl SessionPersistence for CampaignSession {
    fn action_log(&self) -> Option<SerializedState> {
        self.child_session()?.action_log()
    }

    fn serialize_state(&self) -> Option<SerializedState> {
        let state = SerializedCampaign {
            progress: self.progress.to_serialized(),
            dialogue_queue: self.hub.dialogue_queue.clone().into(),
            active_encounter: self
                .active_encounter
                .as_ref()
                .and_then(ActiveEncounter::to_serialized),
            event_counts: self.event_counts.clone(),
        };
        serde_json::to_value(state).ok()
    }

    fn take_autosave(&mut self) -> Option<SerializedState> {
        self.autosave.take().filter(|_| self.bot.is_none())
    }
}

impl Session for CampaignSession {
    /// Applies a win before saving, so that quitting from the results page does not lose it.
    fn on_exit(&mut self, services: &mut Services) {
        if self.results_page() == Some(MenuPage::Victory) {
            self.finish_encounter(services);
        }
        self.autosave = self.serialize_state();
    }

    fn tick(&mut self, is_covered: bool, services: &mut Services) {
        self.encounter_options.difficulty = services.settings.difficulty;
        if std::mem::take(&mut self.is_return_pending) {
            self.finish_encounter(services);
        }
        match &mut self.active_encounter {
            Some(active_encounter) => {
                active_encounter.session_mut().tick(is_covered, services);
                self.update_bot_after_fight();
            }
            None => self.tick_hub(services),
        }
    }

    fn can_restart(&self) -> bool {
        self.active_encounter.is_some()
    }

    /// Ignores the seed: the campaign derives its own, so that a loaded game continues
    /// deterministically.
    fn restart(&mut self, _: u64) {
        if let Some(active_encounter) = &self.active_encounter {
            self.start_encounter(active_encounter.job.clone());
        }
    }

    fn continue_after_win(&mut self, _: u64) {
        self.is_return_pending = true;
    }
}
