//! The battle session: party setup, battle and results, repeated for each encounter.

mod saving;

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
use black_eye_rules::battle::{EncounterId, Party, Rewards};
use black_eye_rules::turns::AiLevel;
use black_eye_rules::{Difficulty, Outcome};
use black_eye_turn_based::{EncounterParams, PlaybackOptions};

use super::action_log::to_session_outcome;
use super::fight::{Fight, FightState};
use super::setup_screen::PartySetupScreen;
use super::text_formatter::TextFormatter;
use super::{Content, hud, results};

pub struct BattleSession {
    content: Arc<Content>,
    /// Holds the party and the selected encounter, including during a fight.
    setup_screen: PartySetupScreen,
    fight: Option<Fight>,
    /// Set once the fight has finished playing.
    rewards: Option<Rewards>,
    bot: Option<AiLevel>,
    seed: u64,
    /// Carried over from earlier fights.
    playback_options: PlaybackOptions,
    earlier_counts: EventCounts,
}

impl BattleSession {
    fn with_setup_screen(
        content: Arc<Content>,
        setup_screen: PartySetupScreen,
        bot: Option<AiLevel>,
        seed: u64,
    ) -> Self {
        let (playback_options, earlier_counts) = Default::default();
        Self {
            content,
            setup_screen,
            fight: None,
            rewards: None,
            bot,
            seed,
            playback_options,
            earlier_counts,
        }
    }

    fn new(
        content: Arc<Content>,
        (encounter, difficulty): (EncounterId, Difficulty),
        seed: u64,
    ) -> Self {
        let party = Party::for_encounter(&content.database, encounter);
        Self::with_setup_screen(
            content.clone(),
            PartySetupScreen::new(content, party, encounter, difficulty, None),
            None,
            seed,
        )
    }

    pub fn at_setup(content: Arc<Content>, difficulty: Difficulty, seed: u64) -> Self {
        let first = content
            .database
            .encounters()
            .next()
            .expect("the database has at least one encounter")
            .0;
        Self::new(content, (first, difficulty), seed)
    }

    pub fn in_fight(
        content: Arc<Content>,
        selection: (EncounterId, Difficulty),
        is_autoplaying: bool,
        seed: u64,
    ) -> Self {
        let bot = is_autoplaying.then_some(AiLevel::Hard);
        let mut session = Self { bot, ..Self::new(content, selection, seed) };
        session.start_fight();
        session
    }

    /// Opens at party setup, unless a bot controls the party.
    pub fn for_campaign(
        content: Arc<Content>,
        party: Party,
        encounter: EncounterId,
        EncounterParams { injuries, difficulty, bot, seed }: EncounterParams,
    ) -> Self {
        let setup_screen =
            PartySetupScreen::new(content.clone(), party, encounter, difficulty, Some(injuries));
        let mut session = Self::with_setup_screen(content, setup_screen, bot, seed);
        if bot.is_some() {
            session.start_fight();
        }
        session
    }

    /// Includes the rewards once the battle has finished playing.
    pub fn party(&self) -> &Party {
        &self.setup_screen.party
    }

    /// Returns the injuries brought from the campaign, updated with those from the battle.
    pub fn collect_injuries(&self) -> InjuriesByCharacter {
        let mut injuries_by_character =
            self.setup_screen.campaign_injuries.clone().unwrap_or_default();
        injuries_by_character
            .extend(self.fight.iter().flat_map(|fight| fight.presenter.collect_injuries()));
        injuries_by_character
    }

    fn collect_rewards(&mut self) {
        if let Some(fight) =
            self.fight.as_ref().filter(|it| it.is_finished() && self.rewards.is_none())
        {
            self.rewards = Some(self.setup_screen.party.collect_rewards(fight.get_rules_state()));
        }
    }

    fn close_fight(&mut self) {
        self.earlier_counts = self.event_counts();
        self.playback_options = self
            .fight
            .take()
            .map_or(self.playback_options, |fight| fight.controller.playback_options);
        self.rewards = None;
    }

    fn start_fight(&mut self) {
        let PartySetupScreen { party, encounter, difficulty, .. } = &self.setup_screen;
        self.enter_fight(FightState::new(
            &self.content.database,
            party,
            *encounter,
            *difficulty,
            self.seed,
        ));
    }

    fn enter_fight(&mut self, mut state: FightState) {
        state.set_party_bot(self.bot, self.seed);
        let starting_injuries =
            self.setup_screen.campaign_injuries.as_ref().filter(|_| state.snapshot.is_none());
        let fight =
            self.fight.insert(Fight::new(self.content.clone(), &self.setup_screen.party, state));
        fight.controller.playback_options = self.playback_options;
        if let Some(injuries) = starting_injuries {
            fight.presenter.apply_injuries(injuries);
        }
    }

    fn text_formatter<'a>(&'a self, text: &'a Localization) -> TextFormatter<'a> {
        TextFormatter { text, database: &self.content.database }
    }
}

impl BattleSession {
    /// Recreates the party, because its gear and members may no longer exist.
    pub fn recreate_with_content(&self, content: Arc<Content>) -> Result<Self> {
        let key = &self.content.database[self.setup_screen.encounter].key;
        let selection = (content.find_encounter(Some(key))?, self.setup_screen.difficulty);
        Ok(match self.fight {
            Some(_) => BattleSession::in_fight(content, selection, self.bot.is_some(), self.seed),
            None => BattleSession::new(content, selection, self.seed),
        })
    }
}

impl SessionStatus for BattleSession {
    fn mode(&self) -> &'static str {
        "battle"
    }

    fn outcome(&self) -> Outcome {
        to_session_outcome(self.fight.as_ref().and_then(|fight| fight.presenter.state.outcome))
    }

    fn state_hash(&self) -> u64 {
        self.fight.as_ref().map_or(0, |fight| fight.get_rules_state().compute_hash())
    }

    fn event_counts(&self) -> EventCounts {
        black_eye_common::session::merge_counts(
            self.earlier_counts.clone(),
            self.fight
                .as_ref()
                .map(|fight| fight.controller.event_counts.clone())
                .unwrap_or_default(),
        )
    }

    fn fight_kind(&self) -> Option<FightKind> {
        self.fight.as_ref().map(|_| FightKind::Battle)
    }

    fn player_stats(&self) -> Option<PlayerStats> {
        self.fight.as_ref().filter(|_| self.bot.is_none()).map(Fight::collect_player_stats)
    }
}

impl SessionInput for BattleSession {
    fn input_context(&self) -> InputContext {
        InputContext::Battle
    }

    fn press(&mut self, button: Button, services: &mut Services) -> bool {
        if let Some(fight) = &mut self.fight {
            return fight.handle_button(button, services);
        }
        if self.setup_screen.handle_button(button, &mut services.audio) {
            self.start_fight();
        }
        button != Button::Pause
    }
}

impl SessionPresentation for BattleSession {
    fn log(&self) -> Option<&CombatLog> {
        self.fight.as_ref().map(|fight| &fight.controller.log)
    }

    fn scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        self.fight
            .as_ref()
            .map_or(&self.setup_screen.sequencer, |fight| &fight.presenter.sequencer)
            .build_scene(interpolation_alpha, settings)
    }

    fn draw_ui(
        &mut self,
        ui: &egui::Ui,
        interpolation_alpha: f32,
        is_covered: bool,
        services: &mut Services,
    ) {
        let formatter = TextFormatter { text: &services.text, database: &self.content.database };
        match &mut self.fight {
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
        self.rewards.as_ref().map(|_| {
            if self.outcome() == Outcome::Lost { MenuPage::Results } else { MenuPage::Victory }
        })
    }

    fn format_results(&self, text: &Localization) -> Option<Results> {
        Some(results::build_results(
            &self.fight.as_ref()?.presenter.state,
            self.rewards.as_ref()?,
            &self.setup_screen.party,
            self.text_formatter(text),
        ))
    }
}

impl SessionPersistence for BattleSession {
    fn action_log(&self) -> Option<SerializedState> {
        let fight = self.fight.as_ref()?;
        fight.controller.serialize_action_log(&fight.presenter.sequencer)
    }

    fn serialize_state(&self) -> Option<SerializedState> {
        Some(self.serialize_state())
    }
}

impl Session for BattleSession {
    fn tick(&mut self, _: bool, services: &mut Services) {
        let Some(fight) = &mut self.fight else {
            return self.setup_screen.tick(&mut services.audio);
        };
        fight.tick(services);
        self.collect_rewards();
    }

    fn restart(&mut self, seed: u64) {
        self.seed = seed;
        self.close_fight();
        self.start_fight();
    }

    fn continue_after_win(&mut self, seed: u64) {
        let has_won = self.outcome() == Outcome::Won;
        self.seed = seed;
        self.close_fight();
        self.setup_screen.reopen(has_won);
    }
}

#[cfg(test)]
mod campaign_tests;
#[cfg(test)]
mod tests;
