//! The skirmish session: setup screen, fight and results.

mod saving;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use black_eye_common::controls::{Button, InputContext};
use black_eye_common::services::Services;
use black_eye_common::session::{
    EventCounts, FightKind, PlayerStats, SerializedState, Session, SessionInput,
    SessionPersistence, SessionPresentation, SessionStatus,
};
use black_eye_common::settings::Settings;
use black_eye_common::ui::{CombatLog, MenuPage, Results, ResultsTable};
use black_eye_core::Localization;
use black_eye_core::body::InjuriesByCharacter;
use black_eye_core::scene::Scene;
use black_eye_rules::Outcome;
use black_eye_rules::skirmish::{Setup, Side};
use black_eye_rules::store::{self, Omissions};
use black_eye_turn_based::EncounterParams;

use super::action_log::{Recording, to_session_outcome};
use super::fight::{Fight, FightState};
use super::setup_screen::SkirmishSetupScreen;
use super::text_formatter::TextFormatter;
use super::{Content, ControllerKind, MatchConfig, hud, overlay};

pub struct SkirmishSession {
    content: Arc<Content>,
    /// Holds the selected options, including during a fight.
    setup_screen: SkirmishSetupScreen,
    /// The latest fight. The next one inherits its playback options and overlay toggles.
    fight: Option<Fight>,
    /// The home side of `fight`.
    home_side: Side,
    is_in_setup: bool,
    encounter_params: Option<EncounterParams>,
    /// Event counts of the fights before the latest.
    earlier_counts: EventCounts,
}

impl SkirmishSession {
    pub fn at_setup(content: Arc<Content>, match_config: MatchConfig) -> Self {
        let setup_screen = SkirmishSetupScreen::new(content.clone(), match_config);
        Self {
            content,
            setup_screen,
            fight: None,
            home_side: Side::West,
            is_in_setup: true,
            encounter_params: None,
            earlier_counts: EventCounts::new(),
        }
    }

    pub fn in_fight(content: Arc<Content>, match_config: MatchConfig) -> Self {
        let mut session = Self::at_setup(content, match_config);
        session.start_fight();
        session
    }

    /// Starts directly in the fight. The western squad is the companions, who carry `drinks`.
    pub fn for_campaign(
        content: Arc<Content>,
        setup: Setup,
        drinks: BTreeMap<String, u32>,
        encounter_params: EncounterParams,
    ) -> Result<Self> {
        let enemy = ControllerKind::from(encounter_params.difficulty);
        let match_config = MatchConfig::new(
            &content,
            setup,
            [ControllerKind::from_ai_level(encounter_params.bot), enemy],
        )?;
        let match_config = match_config.with_drinks(&content, &drinks)?;
        let mut session = Self {
            encounter_params: Some(encounter_params),
            ..Self::at_setup(content, match_config)
        };
        session.start_fight();
        Ok(session)
    }

    /// Returns the injuries brought from the campaign, updated with those from the skirmish.
    pub fn collect_injuries(&self) -> InjuriesByCharacter {
        let mut injuries_by_character =
            self.encounter_params.as_ref().map(|it| it.injuries.clone()).unwrap_or_default();
        injuries_by_character
            .extend(self.fight.iter().flat_map(|fight| fight.presenter.collect_injuries()));
        injuries_by_character
    }

    /// Includes every key that the campaign supplied.
    pub fn drinks_left(&self) -> BTreeMap<String, u32> {
        let mut drinks = self.setup_screen.match_config.drinks.clone();
        let states = self.fight.iter().map(|fight| fight.get_rules_state().state());
        drinks.extend(
            states.flat_map(|state| state.squad_drinks[Side::West as usize].iter().copied()),
        );
        drinks
            .into_iter()
            .map(|(id, count)| (self.content.database[id].key.clone(), count))
            .collect()
    }

    fn start_fight(&mut self) {
        self.enter_fight(FightState::new(
            &self.content.database,
            &self.setup_screen.match_config,
            self.encounter_params.as_ref(),
        ));
    }

    fn enter_fight(&mut self, state: FightState) {
        let mut fight = Fight::new(
            self.content.clone(),
            state,
            self.encounter_params.as_ref().map(|it| &it.injuries),
        );
        self.home_side = ControllerKind::get_home_side(self.setup_screen.match_config.controllers);
        self.earlier_counts = self.event_counts();
        if let Some(last) = self.fight.take() {
            (fight.controller.playback_options, fight.overlay_toggles) =
                (last.controller.playback_options, last.overlay_toggles);
        }
        (self.fight, self.is_in_setup) = (Some(fight), false);
    }

    fn active_fight(&self) -> Option<&Fight> {
        self.fight.as_ref().filter(|_| !self.is_in_setup)
    }
}

impl SkirmishSession {
    /// Keeps the seed, and therefore the map.
    pub fn recreate_with_content(&self, content: Arc<Content>) -> Result<Self> {
        let (serialized, mut omissions) = (
            store::write(&self.content.database, &self.setup_screen.match_config),
            Omissions::default(),
        );
        let match_config = store::read(&content.database, &serialized, &mut omissions)?;
        omissions.require_none()?;
        let open =
            if self.is_in_setup { SkirmishSession::at_setup } else { SkirmishSession::in_fight };
        Ok(open(content, match_config))
    }
}

impl SessionStatus for SkirmishSession {
    fn mode(&self) -> &'static str {
        "skirmish"
    }

    fn outcome(&self) -> Outcome {
        let outcome = self.fight.as_ref().and_then(|fight| fight.presenter.state.outcome);
        to_session_outcome(outcome, self.home_side)
    }

    fn state_hash(&self) -> u64 {
        self.fight.as_ref().map_or(0, |fight| fight.get_rules_state().compute_hash())
    }

    fn event_counts(&self) -> EventCounts {
        let latest_counts = self.fight.as_ref().map(|fight| fight.controller.event_counts.clone());
        black_eye_common::session::merge_counts(
            self.earlier_counts.clone(),
            latest_counts.unwrap_or_default(),
        )
    }

    fn fight_kind(&self) -> Option<FightKind> {
        self.active_fight().map(|_| FightKind::Skirmish)
    }

    fn player_stats(&self) -> Option<PlayerStats> {
        self.active_fight()?.collect_player_stats()
    }
}

impl SessionInput for SkirmishSession {
    fn input_context(&self) -> InputContext {
        InputContext::Skirmish
    }

    fn press(&mut self, button: Button, services: &mut Services) -> bool {
        if let Some(fight) = self.fight.as_mut().filter(|_| !self.is_in_setup) {
            return fight.handle_button(button, services);
        }
        if self.setup_screen.handle_button(button, &mut services.audio) {
            self.start_fight();
        }
        button != Button::Pause
    }
}

impl SessionPresentation for SkirmishSession {
    fn log(&self) -> Option<&CombatLog> {
        self.active_fight().map(|fight| &fight.controller.log)
    }

    fn scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        self.active_fight().map_or_else(
            || self.setup_screen.build_scene(interpolation_alpha, settings),
            |fight| overlay::build_scene(fight, interpolation_alpha, settings),
        )
    }

    fn draw_ui(
        &mut self,
        ui: &egui::Ui,
        interpolation_alpha: f32,
        is_covered: bool,
        services: &mut Services,
    ) {
        let formatter = TextFormatter { text: &services.text, content: &self.content };
        match self.fight.as_mut().filter(|_| !self.is_in_setup) {
            _ if is_covered => {}
            Some(fight) => hud::draw(ui, fight, interpolation_alpha, services),
            None => {
                if self.setup_screen.draw(ui, formatter, &mut services.audio) {
                    self.start_fight();
                }
            }
        }
    }

    fn results_page(&self) -> Option<MenuPage> {
        self.active_fight().filter(|fight| fight.is_finished()).map(|_| MenuPage::Rematch)
    }

    fn format_results(&self, text: &Localization) -> Option<Results> {
        let (fight, formatter) =
            (self.active_fight()?, TextFormatter { text, content: &self.content });
        let (state, outcome) = (&fight.presenter.state, fight.presenter.state.outcome?);
        let build_table = |side: Side| {
            let rows = state.units.iter().filter(|unit| unit.side == side).map(|unit| {
                let health =
                    if unit.is_alive() { format!("{} ♥", unit.health) } else { "☠".to_owned() };
                (
                    formatter.format_unit(state, unit.id),
                    format!("{} ⚔   {health}", fight.presenter.statistics.damage_dealt[unit.id.0]),
                )
            });
            ResultsTable {
                title: formatter.format_side(side),
                rows: rows.collect(),
                totals: vec![(
                    text.get("skirmish-points"),
                    state.flag_points[side as usize].to_string(),
                )],
            }
        };
        Some(Results {
            heading: text.get(
                &outcome
                    .winner
                    .map_or("skirmish-draw".into(), |side| format!("skirmish-won-{side}")),
            ),
            note: text.format_with_arg(
                &format!("skirmish-by-{}", outcome.cause),
                "round",
                state.round,
            ),
            tables: Side::BOTH.map(build_table),
        })
    }
}

impl SessionPersistence for SkirmishSession {
    fn action_log(&self) -> Option<SerializedState> {
        let fight = self.active_fight()?;
        let transcript = fight.controller.serialize_action_log(&fight.presenter.sequencer)?;
        serde_json::to_value(Recording { home_side: self.home_side, action_log: transcript }).ok()
    }

    fn serialize_state(&self) -> Option<SerializedState> {
        Some(self.serialize_state())
    }
}

impl Session for SkirmishSession {
    fn tick(&mut self, _: bool, services: &mut Services) {
        match self.fight.as_mut().filter(|_| !self.is_in_setup) {
            Some(fight) => fight.tick(services),
            None => self.setup_screen.tick(&mut services.audio),
        }
    }

    fn restart(&mut self, _: u64) {
        self.start_fight();
    }

    fn continue_after_win(&mut self, _: u64) {
        let match_config = self
            .setup_screen
            .match_config
            .with_seed(self.setup_screen.match_config.setup.seed.wrapping_add(1));
        (self.setup_screen, self.is_in_setup) =
            (SkirmishSetupScreen::new(self.content.clone(), match_config), true);
    }
}

#[cfg(test)]
mod campaign_tests;
#[cfg(test)]
mod tests;
