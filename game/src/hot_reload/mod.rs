//! Hot reload: validates the mods after each edit, and switches the [`App`] to the new assets.

mod notice;
mod watcher;

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;
use black_eye_common::content::load_sounds;
use black_eye_common::controls;
use black_eye_common::services::Services;
use black_eye_content::{Assets, FileError, LoadErrors};
use black_eye_core::audio::Audio;
use black_eye_core::display::DisplayConfig;
use black_eye_core::input::Input;
use black_eye_core::profile::FrameProfile;
use black_eye_core::scene::Scene;
use black_eye_engine::{
    Game, GraphicsEvent, InjectedGpuFailure, ResourceGeneration, WindowIdentity,
};
use black_eye_render::Shaders;
use tracing::trace_span;

use crate::app::App;
use crate::asset_loading::LoadedAssets;
use crate::cli::Options;
use crate::script::Script;
use notice::{ReloadNotice, ReloadOutcome};
use watcher::{ModSnapshot, ModWatcher};

/// Path prefixes of assets that no session references, so that they can reload without restarting
/// it.
const PRESENTATION_PATH_PREFIXES: [&str; 4] =
    ["text/", "sounds/", "shaders/", controls::CONTROLS_PATH];

pub(crate) struct HotReloader {
    pub app: App,
    built_in_assets: Assets,
    shaders: Shaders,
    /// Set if the renderer rejected `shaders`. They are retried after every edit, so that the error
    /// is reported again.
    were_shaders_rejected: bool,
    resource_generation: u32,
    /// File stamps of the mods at the last successful load.
    loaded_snapshot: ModSnapshot,
    /// `None` without mods, and in headless runs, which must be deterministic.
    watcher: Option<ModWatcher>,
    notice: Option<ReloadNotice>,
}

impl HotReloader {
    pub(crate) fn start(options: &Options, assets: &Assets, script: Script) -> Result<Self> {
        // The test suite validates the built-in content, so only mods need it at startup.
        let load =
            if assets.has_mods() { LoadedAssets::load } else { LoadedAssets::load_without_content };
        let LoadedAssets { content: _content, text, bindings, shaders } = load(assets)?;
        for unused_file in assets.find_unused_files("").iter() {
            log::warn!("{unused_file}");
        }
        let services = Services {
            text: Rc::new(text),
            bindings,
            audio: open_audio(options, assets)?,
            settings: Default::default(),
            is_deterministic: options.run.headless,
        };
        let app = App::new(options, assets.clone(), script, services)?;
        let loaded_snapshot = ModSnapshot::from_mods(assets);
        let is_watched = !options.run.headless && !options.paths.mods.is_empty();
        Ok(Self {
            watcher: is_watched.then(|| ModWatcher::new(assets, &options.paths.mods)),
            resource_generation: (!shaders.is_built_in()).into(),
            were_shaders_rejected: false,
            notice: None,
            built_in_assets: assets.without_mods(),
            app,
            shaders,
            loaded_snapshot,
        })
    }

    /// Atomic: changes nothing on error.
    fn reload(&mut self, assets: Result<Assets, LoadErrors>) -> Result<ReloadNotice> {
        let assets = &assets?;
        let snapshot = ModSnapshot::from_mods(assets);
        let changes = snapshot.find_changes_since(&self.loaded_snapshot);
        let has_new_sounds = changes.iter().any(|path| path.starts_with("sounds/"));
        let can_keep_session = changes
            .iter()
            .all(|path| PRESENTATION_PATH_PREFIXES.iter().any(|it| path.starts_with(it)));

        let LoadedAssets { content: _content, text, bindings, shaders } =
            LoadedAssets::load(assets)?;
        let sounds = has_new_sounds.then(|| load_sounds(assets)).transpose()?;
        if !can_keep_session {
            self.app.recreate_with_content(assets)?;
        }

        self.app.replace_assets(assets.clone(), bindings);
        self.app.services.text.replace_bundles(text);
        if let Some(sounds) = sounds {
            self.app.services.audio.set_bank(sounds);
        }
        let has_shaders_to_try =
            std::mem::take(&mut self.were_shaders_rejected) || shaders != self.shaders;
        self.resource_generation += u32::from(!can_keep_session || has_shaders_to_try);
        (self.shaders, self.loaded_snapshot) = (shaders, snapshot);
        let outcome =
            if can_keep_session { ReloadOutcome::Continued } else { ReloadOutcome::Restarted };
        Ok(ReloadNotice::post(outcome, &assets.find_unused_files("")))
    }
}

fn open_audio(options: &Options, assets: &Assets) -> Result<Audio> {
    if options.run.headless && options.output.mix.is_none() {
        return Ok(Audio::silent());
    }
    let mut audio = Audio::new(load_sounds(assets)?);
    if !options.run.headless {
        audio.open_device();
    }
    if options.output.mix.is_some() {
        audio.start_recording();
    }
    Ok(audio)
}

impl Game for HotReloader {
    fn pre_tick(&mut self) {
        if let Some(assets) = self.watcher.as_mut().and_then(ModWatcher::poll_changes) {
            let to_error_notice = |errors| ReloadNotice::post(ReloadOutcome::Rejected, &errors);
            self.notice = Some(self.reload(assets).unwrap_or_else(to_error_notice));
        }
        self.app.pre_tick();
    }

    fn draw_ui(&mut self, ui: &mut egui::Ui, interpolation_alpha: f32) {
        self.app.draw_ui(ui, interpolation_alpha);
        for notice in self.notice.iter() {
            notice.draw(ui, &self.app.services.text);
        }
    }

    fn on_frame_drawn(&mut self, profile: FrameProfile) {
        self.app.on_frame_drawn(profile);
    }

    fn handle_graphics_event(&mut self, event: GraphicsEvent) {
        self.app.handle_graphics_event(event);
    }

    fn resource_generation(&self) -> Option<ResourceGeneration> {
        Some(ResourceGeneration { number: self.resource_generation, shaders: self.shaders.clone() })
    }

    fn on_shader_error(&mut self, error: FileError) {
        self.were_shaders_rejected = true;
        self.notice = Some(ReloadNotice::post(ReloadOutcome::Rejected, &error));
    }

    fn title(&self) -> String {
        self.app.title()
    }

    fn window_identity(&self) -> Option<WindowIdentity> {
        let icon =
            image::load_from_memory(self.built_in_assets.read_topmost("icon.png").ok()?.bytes)
                .ok()?;
        Some(WindowIdentity { id: "black-eye", icon: icon.into_rgba8() })
    }

    fn take_injected_gpu_failure(&mut self) -> Option<InjectedGpuFailure> {
        self.app.take_injected_gpu_failure()
    }

    fn display(&self) -> DisplayConfig {
        self.app.display()
    }

    fn configure_ui(&self, context: &egui::Context) {
        self.app.configure_ui(context);
    }

    fn handle_input(&mut self, input: Input) {
        self.app.handle_input(input);
    }

    fn tick(&mut self) {
        self.app.tick();
        trace_span!("sound").in_scope(|| self.app.services.audio.tick());
    }

    fn build_scene(&self, interpolation_alpha: f32) -> Scene {
        self.app.build_scene(interpolation_alpha)
    }

    fn requests_pointer_grab(&self) -> bool {
        self.app.requests_pointer_grab()
    }

    fn next_screenshot(&mut self) -> Option<PathBuf> {
        self.app.next_screenshot()
    }

    fn next_thumbnail(&mut self) -> Option<PathBuf> {
        self.app.next_thumbnail()
    }

    fn is_finished(&self) -> bool {
        self.app.is_finished()
    }

    fn flush_pending_writes(&mut self) {
        self.app.flush_pending_writes();
    }
}
