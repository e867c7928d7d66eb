//! Brawl benchmark: a bot-played brawl, from the player's view, in which every patron fights.

use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use black_eye_brawl::{BrawlSession, Content, InputSource};
use black_eye_brawl_sim::setup::Setup;
use black_eye_common::controls::Bindings;
use black_eye_common::services::Services;
use black_eye_common::session::{Session, SessionInput, SessionPresentation};
use black_eye_common::settings::Settings;
use black_eye_content::Assets;
use black_eye_core::Localization;
use black_eye_core::audio::Audio;
use black_eye_core::scene::Scene;
use black_eye_rules::brawl::Goal;

use super::Benchmark;
use crate::cli::Options;

pub(super) struct BrawlBenchmark {
    session: BrawlSession,
    services: Services,
}

impl BrawlBenchmark {
    pub(super) fn new(
        content: &Arc<Content>,
        assets: &Assets,
        text: Rc<Localization>,
        options: &Options,
        patron_count: usize,
    ) -> Result<Self> {
        let setup = Setup {
            goal: Goal::Sandbox,
            patron_count,
            is_riot: true,
            ..options.create_brawl_setup(content)?
        };
        let seed = options.seed.unwrap_or(0);
        let mut bindings = Bindings::load(assets)?;
        let session = BrawlSession::new(
            Arc::clone(content),
            setup,
            InputSource::Bot(options.autoplay.bot),
            seed,
        );
        bindings.hint_context.0 = session.input_context();
        let (audio, settings) = (Audio::silent(), options.apply_overrides(Settings::default()));
        Ok(Self {
            session,
            services: Services { text, bindings, audio, settings, is_deterministic: true },
        })
    }
}

impl Benchmark for BrawlBenchmark {
    fn tick(&mut self) {
        self.session.tick(false, &mut self.services);
        self.services.audio.tick();
    }

    fn scene(&self) -> Scene {
        self.session.scene(1.0, self.services.settings)
    }

    fn draw_ui(&mut self, ui: &egui::Ui) {
        self.session.draw_ui(ui, 1.0, false, &mut self.services);
    }
}
