//! The brawl session: the simulation, its presentation and its input source.

use std::sync::Arc;

use anyhow::Result;
use black_eye_brawl_sim::action::Action;
use black_eye_brawl_sim::bot::{Bot, Skill};
use black_eye_brawl_sim::campaign_state::PersistentBrawlState;
use black_eye_brawl_sim::event::EventCounter;
use black_eye_brawl_sim::setup::Setup;
use black_eye_brawl_sim::state::Brawl;
use black_eye_common::controls::{Button, InputContext};
use black_eye_common::debug::{AiDebugInfo, DebugSource};
use black_eye_common::services::Services;
use black_eye_common::session::{
    EventCounts, FightKind, PlayerStats, SerializedState, Session, SessionInput,
    SessionPersistence, SessionPresentation, SessionStatus,
};
use black_eye_common::settings::Settings;
use black_eye_common::ui::{self, MenuPage, Results};
use black_eye_core::physics::DebugLine;
use black_eye_core::scene::{Camera, Scene};
use black_eye_core::{Localization, TICK};
use black_eye_rules::Outcome;
use glam::Vec2;
use tracing::trace_span;

use crate::action_log::ActionLog;
use crate::content::Content;
use crate::debug_source;
use crate::hud::Hud;
use crate::input_accumulator::InputAccumulator;
use crate::player_stats::PlayerStatsTracker;
use crate::score::Score;
use crate::view::BrawlView;

/// Delay between the end of the fight and the results screen.
const RESULTS_DELAY_SECONDS: f32 = 2.0;

/// What controls the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputSource {
    Player,
    Bot(Skill),
    /// No player. The arena is only the title screen's background.
    TitleBackdrop,
}

pub struct BrawlSession {
    content: Arc<Content>,
    setup: Setup,
    input_source: InputSource,
    seed: u64,
    brawl: Brawl,
    view: BrawlView,
    hud: Hud,
    score: Score,
    stats_tracker: PlayerStatsTracker,
    input: InputAccumulator,
    bot: Option<Bot>,
    seconds_since_end: f32,
    event_counts: EventCounter,
    action_log: ActionLog,
}

impl BrawlSession {
    pub fn new(content: Arc<Content>, setup: Setup, input_source: InputSource, seed: u64) -> Self {
        let brawl = Brawl::new(Arc::clone(&content.sim), &setup, seed);
        let mut view = BrawlView::new(Arc::clone(&content), &brawl, seed);
        view.music_override = (input_source == InputSource::TitleBackdrop)
            .then(|| content.effects.title_loop.clone());
        Self {
            content,
            view,
            hud: Hud::default(),
            score: Score::default(),
            stats_tracker: PlayerStatsTracker::default(),
            input: InputAccumulator::default(),
            bot: if let InputSource::Bot(skill) = input_source {
                Some(Bot::new(skill))
            } else {
                None
            },
            seconds_since_end: 0.0,
            event_counts: EventCounter::default(),
            action_log: ActionLog::new(setup.clone(), seed),
            setup,
            input_source,
            seed,
            brawl,
        }
    }

    fn get_camera(&self, interpolation_alpha: f32, settings: Settings) -> Camera {
        let offset =
            self.input.get_view_offset(self.brawl.player.eye_transform(), interpolation_alpha);
        self.view.compute_camera(&self.brawl, interpolation_alpha, offset, settings)
    }

    pub fn persistent_state(&self) -> PersistentBrawlState {
        self.brawl.collect_persistent_state()
    }

    /// In coins.
    pub fn bill_total(&self) -> u32 {
        self.score.final_bill_total().unwrap_or_else(|| self.brawl.bill().total())
    }

    /// Returns the strongest hits that the player took, as forces from 0 to 1, for persistent
    /// injuries.
    pub fn collect_worst_hits(&self) -> Vec<f32> {
        /// Showing every hit would cover the whole face.
        const HITS_PER_INJURY: usize = 4;

        let (mut forces, max_force) =
            (self.score.hits_taken.clone(), self.brawl.content.player.max_hit_force);
        forces.sort_by(|a, b| b.total_cmp(a));
        forces
            .iter()
            .take(forces.len().div_ceil(HITS_PER_INJURY))
            .map(|force| (force / max_force).min(1.0))
            .collect()
    }
}

impl BrawlSession {
    pub fn recreate_with_content(&self, content: Arc<Content>) -> Result<Self> {
        Ok(BrawlSession::new(content, self.setup.clone(), self.input_source, self.seed))
    }
}

impl SessionStatus for BrawlSession {
    fn mode(&self) -> &'static str {
        if self.input_source == InputSource::TitleBackdrop { "title" } else { "brawl" }
    }

    fn outcome(&self) -> Outcome {
        self.brawl.outcome()
    }

    fn state_hash(&self) -> u64 {
        self.brawl.state_hash()
    }

    fn event_counts(&self) -> EventCounts {
        self.event_counts.to_named_counts()
    }

    fn fight_kind(&self) -> Option<FightKind> {
        (self.input_source != InputSource::TitleBackdrop).then_some(FightKind::Brawl)
    }

    fn player_stats(&self) -> Option<PlayerStats> {
        (self.input_source == InputSource::Player).then(|| self.stats_tracker.stats(&self.brawl))
    }
}

impl SessionInput for BrawlSession {
    fn input_context(&self) -> InputContext {
        InputContext::Brawl
    }

    fn requests_pointer_grab(&self) -> bool {
        self.input_source == InputSource::Player
    }

    fn press(&mut self, button: Button, _: &mut Services) -> bool {
        self.input.press(button);
        button != Button::Pause
    }

    fn release(&mut self, button: Button) {
        self.input.release(button);
    }

    fn turn(&mut self, radians: Vec2) {
        if self.input_source == InputSource::Player {
            self.input.mouse_turn += radians;
        }
    }

    fn turn_over_tick(&mut self, radians: Vec2) {
        if self.input_source == InputSource::Player {
            self.input.stick_turn += radians;
        }
    }

    fn set_move_axis(&mut self, stick: Vec2) {
        self.input.move_axis = stick;
    }

    fn release_all_buttons(&mut self) {
        self.input = InputAccumulator::default();
    }
}

impl SessionPresentation for BrawlSession {
    fn debug_source(&self) -> Option<&dyn DebugSource> {
        Some(self)
    }

    fn scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        let camera = self.get_camera(interpolation_alpha, settings);
        let mut scene = self.view.build_scene(&self.brawl, camera, interpolation_alpha, settings);
        if self.input_source != InputSource::TitleBackdrop {
            self.view.add_player(&mut scene, &self.brawl, interpolation_alpha);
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
        if self.input_source != InputSource::TitleBackdrop && self.results_page().is_none() {
            ui::draw_controls(
                ui,
                Hud::get_held_item_kind(&self.brawl),
                &services.text,
                &services.bindings,
            );
        }
        if !is_covered {
            let camera = self.get_camera(interpolation_alpha, services.settings);
            self.hud.draw(ui, &self.brawl, &camera, &services.text, &services.bindings);
        }
    }

    fn results_page(&self) -> Option<MenuPage> {
        (self.seconds_since_end >= RESULTS_DELAY_SECONDS).then_some(MenuPage::Results)
    }

    fn format_results(&self, text: &Localization) -> Option<Results> {
        self.score.build_results(&self.brawl.content, text)
    }
}

impl SessionPersistence for BrawlSession {
    fn action_log(&self) -> Option<SerializedState> {
        serde_json::to_value(&self.action_log).ok()
    }
}

impl Session for BrawlSession {
    fn tick(&mut self, is_covered: bool, services: &mut Services) {
        let action = match &mut self.bot {
            _ if is_covered => Action::default(),
            Some(bot) => trace_span!("bot").in_scope(|| bot.choose_action(&self.brawl)),
            None => self.input.take_action(self.brawl.player.eye_transform()),
        };
        self.brawl.tick(&action);
        self.stats_tracker.tick(&self.brawl, &action);
        self.action_log.record_action(action, &self.brawl);
        trace_span!("show")
            .in_scope(|| self.view.tick(&self.brawl, services.settings.gore, &mut services.audio));
        self.hud.tick(&self.brawl);
        self.score.tick(&self.brawl);
        self.event_counts.add(self.brawl.events());
        self.brawl.log_events();
        match self.brawl.outcome() {
            Outcome::Unfinished => {}
            Outcome::Fled => self.seconds_since_end = RESULTS_DELAY_SECONDS,
            Outcome::Won | Outcome::Lost => self.seconds_since_end += TICK,
        }
    }

    fn restart(&mut self, seed: u64) {
        let new_session =
            Self::new(Arc::clone(&self.content), self.setup.clone(), self.input_source, seed);
        *self = Self { event_counts: std::mem::take(&mut self.event_counts), ..new_session };
    }
}

impl DebugSource for BrawlSession {
    fn colliders(&self) -> Vec<DebugLine> {
        self.brawl.collect_debug_lines()
    }

    fn ai_states(&self) -> Vec<AiDebugInfo> {
        debug_source::collect_ai_states(&self.brawl)
    }
}
