//! The replay viewer. It plays only the recording, so it needs no rules and cannot diverge.

mod avatar;
mod free_camera;
mod panel;
mod playback;

use std::rc::Rc;

use anyhow::Result;
use black_eye_common::controls::{Button, InputContext};
use black_eye_common::services::Services;
use black_eye_common::session::{
    EventCounts, Session, SessionInput, SessionPersistence, SessionPresentation, SessionStatus,
};
use black_eye_common::settings::Settings;
use black_eye_common::ui::{MenuPage, Results};
use black_eye_content::{Assets, LoadErrors};
use black_eye_core::display::Gore;
use black_eye_core::scene::{Camera, ColorGrading, Layer, Scene};
use black_eye_core::{Localization, TICK, TICK_RATE};
use black_eye_rules::Outcome;
use glam::Vec2;

use super::Replay;
use super::recording::TICKS_PER_FRAME;
use crate::modes::{self, BoxedSession, FreeCameraConfig, ReloadableSession, ReplayAssets};
use avatar::PlayerAvatar;
use free_camera::{FreeCamera, FreeCameraLimits};
use playback::Playback;

/// The mode name in reports.
pub(crate) const MODE: &str = "replay";

const SPEEDS: [(f32, &str); 5] = [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];
const NORMAL_SPEED_INDEX: usize = 2;
/// A seek button seeks continuously after it has been held for this many ticks.
const SEEK_HOLD_TICKS: u32 = 20;

pub(crate) struct ReplayViewer {
    assets: ReplayAssets,
    playback: Playback,
    is_playing: bool,
    /// Index into [`SPEEDS`].
    speed_index: usize,
    /// Recording ticks that the last tick advanced by.
    last_advance_ticks: f32,
    /// Each held button, with the ticks that it has been held.
    held_buttons: Vec<(Button, u32)>,
    move_axis: Vec2,
    /// Whether the mouse is dragging the timeline.
    is_scrubbing: bool,
    /// `None` while the recorded camera is in use.
    free_camera: Option<FreeCamera>,
    avatar: Option<PlayerAvatar>,
    shows_controls: bool,
    is_exit_requested: bool,
}

impl ReplayViewer {
    pub(crate) fn new(assets: &Assets, replay: Rc<Replay>) -> Result<Self, LoadErrors> {
        let assets = (modes::get_replay_support(replay.header.kind).load_assets)(assets)?;
        Ok(Self {
            playback: Playback::new(replay, &assets.model_registry),
            is_playing: true,
            speed_index: NORMAL_SPEED_INDEX,
            last_advance_ticks: 0.0,
            held_buttons: Vec::new(),
            move_axis: Vec2::ZERO,
            is_scrubbing: false,
            free_camera: None,
            avatar: PlayerAvatar::new(&assets.presentation_assets)
                .filter(|_| assets.is_first_person),
            shows_controls: true,
            is_exit_requested: false,
            assets,
        })
    }

    fn recorded_camera(&self) -> Camera {
        self.playback.scene(0.0, Gore::Off).camera
    }

    /// Switches to the free camera if necessary, and returns it.
    fn ensure_free_camera(&mut self) -> &mut FreeCamera {
        let free_camera = self.free_camera.take().unwrap_or_else(|| {
            let FreeCameraConfig { offset, bounds: (min_corner, max_corner), speed } =
                self.assets.free_camera;
            FreeCamera::from_camera(
                self.recorded_camera(),
                offset,
                FreeCameraLimits { min_corner, max_corner, speed },
            )
        });
        self.free_camera.insert(free_camera)
    }

    /// Returns -1, 0 or 1, according to which button has been held for at least `min_held_ticks`.
    fn read_button_axis(&self, [negative, positive]: [Button; 2], min_held_ticks: u32) -> f32 {
        let is_down =
            |button| self.held_buttons.iter().any(|it| it.0 == button && it.1 >= min_held_ticks);
        f32::from(is_down(positive)) - f32::from(is_down(negative))
    }

    /// Returns the recording ticks to seek per tap, and per tick of a hold. Steps are smaller while
    /// paused.
    fn seek_steps(&self) -> (f32, f32) {
        if self.is_playing { (5.0 * TICK_RATE as f32, 12.0) } else { (TICKS_PER_FRAME as f32, 1.0) }
    }

    fn jump_to(&mut self, ticks: f32) {
        self.playback.seek(ticks);
        self.last_advance_ticks = 0.0;
    }

    fn handle_button(&mut self, button: Button) {
        let position = self.playback.position();
        match button {
            Button::Confirm if self.playback.is_at_end() => {
                self.jump_to(0.0);
                self.is_playing = true;
            }
            Button::Confirm => self.is_playing = !self.is_playing,
            Button::Rewind => self.jump_to(position - self.seek_steps().0),
            Button::FastForward => self.jump_to(position + self.seek_steps().0),
            Button::Slower => self.speed_index = self.speed_index.saturating_sub(1),
            Button::Faster => self.speed_index = (self.speed_index + 1).min(SPEEDS.len() - 1),
            Button::FreeCamera if self.free_camera.is_some() => self.free_camera = None,
            Button::FreeCamera => _ = self.ensure_free_camera(),
            Button::HideControls => self.shows_controls = !self.shows_controls,
            Button::Pause if !self.shows_controls => self.shows_controls = true,
            Button::Pause | Button::Cancel => self.is_exit_requested = true,
            _ => {}
        }
    }

    fn advance_playback(&mut self, services: &mut Services) {
        let (start_position, frame) = (self.playback.position(), self.playback.frame_index());
        self.playback.seek(start_position + SPEEDS[self.speed_index].0);
        self.last_advance_ticks = self.playback.position() - start_position;
        // At other speeds, hit sounds would be out of sync with the scene.
        let plays_one_shots =
            self.speed_index == NORMAL_SPEED_INDEX && self.playback.frame_index() != frame;
        let is_too_gory =
            |name| services.settings.gore != Gore::Full && self.assets.is_gory_sound(name);
        for sound in self.playback.current_events().iter().flat_map(|events| &events.sounds) {
            if sound.is_looping {
                services.audio.request_loop(&sound.name, sound.to_playback_params());
            } else if plays_one_shots && !is_too_gory(&sound.name) {
                services.audio.play(&sound.name, sound.to_playback_params());
            }
        }
    }

    fn update_free_camera(&mut self) {
        let axis_buttons = [[Button::Left, Button::Right], [Button::Back, Button::Forward]];
        let move_axis = (Vec2::from(axis_buttons.map(|it| self.read_button_axis(it, 0)))
            + self.move_axis)
            .clamp_length_max(1.0);
        if move_axis != Vec2::ZERO || self.free_camera.is_some() {
            self.ensure_free_camera().tick(move_axis);
        }
    }
}

impl ReloadableSession for ReplayViewer {
    fn recreate(&self, assets: &Assets) -> Result<BoxedSession> {
        let mut viewer = ReplayViewer::new(assets, self.playback.replay.clone())?;
        viewer.playback.seek(self.playback.position());
        Ok(Box::new(ReplayViewer {
            is_playing: self.is_playing,
            speed_index: self.speed_index,
            ..viewer
        }))
    }
}

impl SessionStatus for ReplayViewer {
    fn mode(&self) -> &'static str {
        MODE
    }

    fn outcome(&self) -> Outcome {
        let outcome = self.playback.replay.header.outcome;
        if self.playback.is_at_end() { outcome } else { Outcome::Unfinished }
    }

    /// The viewer's only state is its playback position.
    fn state_hash(&self) -> u64 {
        self.playback.position() as u64
    }

    fn event_counts(&self) -> EventCounts {
        EventCounts::new()
    }
}

impl SessionInput for ReplayViewer {
    fn input_context(&self) -> InputContext {
        InputContext::Replay
    }

    fn press(&mut self, button: Button, _: &mut Services) -> bool {
        self.release(button);
        self.held_buttons.push((button, 0));
        self.handle_button(button);
        true
    }

    fn release(&mut self, button: Button) {
        self.held_buttons.retain(|&(held, _)| held != button);
    }

    fn turn(&mut self, radians: Vec2) {
        self.ensure_free_camera().turn(radians);
    }

    fn turn_over_tick(&mut self, radians: Vec2) {
        self.ensure_free_camera().turn_over_tick(radians);
    }

    fn set_move_axis(&mut self, axis: Vec2) {
        self.move_axis = axis;
    }

    fn release_all_buttons(&mut self) {
        (self.held_buttons, self.move_axis) = Default::default();
    }
}

impl SessionPresentation for ReplayViewer {
    fn scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        let ticks_ago = (1.0 - interpolation_alpha) * self.last_advance_ticks;
        let mut scene = self.playback.scene(ticks_ago, settings.gore);
        scene.stains_fade = settings.stains_fade;
        if let Some(free_camera) = &self.free_camera {
            let limbs =
                scene.instances.extract_if(.., |it| it.layer() == Layer::Foreground).collect();
            if let Some(avatar) = &self.avatar {
                avatar.draw(&mut scene, limbs, (self.playback.position() - ticks_ago) * TICK);
            }
            // The free camera omits the player's pain and drunkenness effects.
            (scene.camera, scene.color_grading) =
                (free_camera.to_camera(interpolation_alpha), ColorGrading::default());
        }
        scene
    }

    fn draw_ui(&mut self, ui: &egui::Ui, _: f32, _: bool, services: &mut Services) {
        self.draw(ui, services);
    }

    fn results_page(&self) -> Option<MenuPage> {
        self.is_exit_requested.then_some(MenuPage::Title)
    }

    fn format_results(&self, _: &Localization) -> Option<Results> {
        None
    }
}

impl SessionPersistence for ReplayViewer {}

impl Session for ReplayViewer {
    fn tick(&mut self, _: bool, services: &mut Services) {
        for (_, ticks) in self.held_buttons.iter_mut() {
            *ticks = ticks.saturating_add(1);
        }
        let seek_ticks = self
            .read_button_axis([Button::Rewind, Button::FastForward], SEEK_HOLD_TICKS)
            * self.seek_steps().1;
        if seek_ticks == 0.0 && self.is_playing && !self.is_scrubbing && !self.playback.is_at_end()
        {
            self.advance_playback(services);
        } else {
            self.jump_to(self.playback.position() + seek_ticks);
            services.audio.duck_music();
        }
        self.update_free_camera();
        let recorded = self.recorded_camera();
        for avatar in self.avatar.iter_mut() {
            avatar.update(recorded.transform, self.last_advance_ticks);
        }
        services.audio.set_listener(
            self.free_camera.as_ref().map_or(recorded, |it| it.to_camera(1.0)).transform,
        );
    }

    fn restart(&mut self, _: u64) {
        self.playback.seek(0.0);
    }
}
