//! The campaign hub's peaceful taproom, where the player walks, drinks and talks to residents.

use std::sync::Arc;

use black_eye_brawl_sim::action::{Action, PlayerMove};
use black_eye_brawl_sim::bot::{look_at, walk_to};
use black_eye_brawl_sim::patron::Patron;
use black_eye_brawl_sim::setup::{CampaignContext, Setup};
use black_eye_brawl_sim::state::Brawl;
use black_eye_common::controls::Button;
use black_eye_common::debug::{AiDebugInfo, DebugSource};
use black_eye_common::services::Services;
use black_eye_common::settings::Settings;
use black_eye_core::Transform;
use black_eye_core::audio::{Audio, PlaybackParams};
use black_eye_core::physics::DebugLine;
use black_eye_core::scene::{Camera, Scene};
use black_eye_rules::brawl::{Goal, Segment};
use glam::{Quat, Vec2, Vec3};

use crate::content::Content;
use crate::debug_source;
use crate::input_accumulator::InputAccumulator;
use crate::view::BrawlView;

/// In metres: the distance from the speaker's face to the camera, and how far below the eyes the
/// camera aims to leave room for dialogue text.
const CLOSE_UP_OFFSETS: (f32, f32) = (1.55, 0.16);
/// Vertical, in radians.
const CLOSE_UP_FIELD_OF_VIEW: f32 = 0.72;

pub struct Taproom {
    brawl: Brawl,
    view: BrawlView,
    input: InputAccumulator,
    /// The speaker's patron index and the camera position.
    close_up: Option<(usize, Vec3)>,
    /// The position that a bot is walking the player to.
    pub destination: Option<Vec3>,
}

impl Taproom {
    pub fn new(content: Arc<Content>, campaign_context: CampaignContext, seed: u64) -> Self {
        let campaign_context = Some(campaign_context);
        let setup =
            Setup { goal: Goal::Sandbox, patron_count: 0, campaign_context, ..Setup::default() };
        let brawl = Brawl::new(Arc::clone(&content.sim), &setup, seed);
        let view = BrawlView::new(content, &brawl, seed);
        Self { brawl, view, input: InputAccumulator::default(), close_up: None, destination: None }
    }

    pub fn press(&mut self, button: Button) {
        self.input.press(button);
    }

    pub fn release(&mut self, button: Button) {
        self.input.release(button);
    }

    pub fn turn(&mut self, radians: Vec2) {
        self.input.mouse_turn += radians;
    }

    pub fn turn_over_tick(&mut self, radians: Vec2) {
        self.input.stick_turn += radians;
    }

    pub fn set_move_axis(&mut self, stick: Vec2) {
        self.input.move_axis = stick;
    }

    pub fn release_all_buttons(&mut self) {
        self.input = InputAccumulator::default();
    }

    pub fn tick(&mut self, services: &mut Services) {
        let requested = self.input.take_action(self.eye_transform());
        let action = match self.destination {
            Some(position) => {
                Action { walk: walk_to(&self.brawl, position), ..look_at(&self.brawl, position) }
            }
            None => Action {
                walk: requested.walk,
                turn: requested.turn,
                dodge: requested.dodge,
                player_move: requested
                    .player_move
                    .filter(|&player_move| player_move == PlayerMove::Use),
                ..Action::default()
            },
        };
        self.brawl.tick(&action);
        let player = &self.brawl.player;
        if player.combat.active_move.is_none()
            && player.held.as_ref().is_some_and(|mug| mug.remaining_uses == 0)
        {
            self.brawl.set_player_mug(false);
        }
        self.view.tick(&self.brawl, services.settings.gore, &mut services.audio);
    }

    fn find_patron(&self, key: &str) -> Option<usize> {
        self.brawl.patrons.iter().position(|patron| patron.body.character.config.key == key)
    }

    pub fn debug_source(&self) -> &dyn DebugSource {
        self
    }

    pub fn eye_transform(&self) -> Transform {
        self.brawl.player.eye_transform()
    }

    /// Iterates over each patron's character key and head position.
    pub fn head_positions(&self) -> impl Iterator<Item = (&str, Vec3)> {
        self.brawl.patrons.iter().map(|patron| {
            (&*patron.body.character.config.key, patron.body.segment_center(Segment::Head))
        })
    }

    /// Starts a close-up of the character `key`, or returns to the first-person view for `None`.
    pub fn set_close_up(&mut self, key: Option<&str>) {
        let index = key.and_then(|key| self.find_patron(key));
        if index != self.close_up.map(|(index, _)| index) {
            self.close_up = index.map(|index| (index, self.find_close_up_position(index)));
            self.brawl.set_conversation(self.close_up);
        }
    }

    /// Returns the camera position with a clear view of the speaker's face that is nearest to the
    /// player's side.
    fn find_close_up_position(&self, index: usize) -> Vec3 {
        /// In metres: the range within which the speaker faces the player, and the distance that
        /// others must keep from the view line.
        const CONVERSATION_RANGE: f32 = 3.5;
        const VIEW_CLEARANCE: f32 = 0.65;
        /// In radians, in order of preference.
        const CANDIDATE_ANGLES: [f32; 8] = [0.0, 0.5, -0.5, 1.0, -1.0, 1.8, -1.8, 3.1];

        let (patrons, speaker) = (&self.brawl.patrons, &self.brawl.patrons[index]);
        let head = speaker.body.segment_center(Segment::Head);
        let to_player = (self.brawl.player.position - head).with_y(0.0);
        let front = Quat::from_rotation_y(speaker.body.heading()) * Vec3::Z;
        let is_near =
            to_player.length() < CONVERSATION_RANGE && !speaker.locomotion.is_seated(&speaker.body);
        let direction = if is_near { to_player.normalize_or(front) } else { front };
        let candidates = CANDIDATE_ANGLES
            .map(|angle| head + Quat::from_rotation_y(angle) * direction * CLOSE_UP_OFFSETS.0);
        let is_clear = |position: &&Vec3| {
            let is_blocking = |other: &Patron| {
                let distance_to = |point: Vec3| point.with_y(0.0).distance(other.body.position());
                other.body.fighter_id() != speaker.body.fighter_id()
                    && distance_to(**position).min(distance_to(position.midpoint(head)))
                        < VIEW_CLEARANCE
            };
            self.brawl.has_line_of_sight(head, head.lerp(**position, 1.2))
                && !patrons.iter().any(is_blocking)
        };
        *candidates.iter().find(is_clear).unwrap_or(&candidates[0])
    }

    /// Plays the speech animation and voice of the close-up's character for `seconds`.
    pub fn start_speech(&mut self, seconds: f32, audio: &mut Audio) {
        if let Some((index, _)) = self.close_up {
            self.view.start_speech(index, seconds);
            let config = &self.brawl.patrons[index].body.character.config;
            let params = PlaybackParams { pitch: config.pitch, ..PlaybackParams::DEFAULT };
            audio.play(&format!("{}_talk", config.voice), params);
        }
    }

    pub fn set_music(&mut self, music_name: &str) {
        self.view.music_override = Some(music_name.to_owned());
    }

    pub fn clear_stains(&mut self) {
        self.brawl.clear_stains();
    }

    pub fn clear_wounds(&mut self) {
        self.brawl.clear_wounds();
    }

    pub fn give_player_mug(&mut self) {
        self.brawl.set_player_mug(true);
    }

    /// Drinks left in the player's mug.
    pub fn remaining_drinks(&self) -> u32 {
        self.brawl.player.held.as_ref().map_or(0, |mug| mug.remaining_uses)
    }

    /// From 0 to 1.
    pub fn drunkenness(&self) -> f32 {
        self.brawl.player.drunkenness.level()
    }

    pub fn compute_camera(&self, interpolation_alpha: f32, settings: Settings) -> Camera {
        match self.close_up {
            Some((index, position)) => {
                let head = self.brawl.patrons[index].body.segment_center(Segment::Head);
                // The height is fixed at setup, so that the camera does not follow the speaker's
                // nodding.
                let target = head.with_y(position.y - CLOSE_UP_OFFSETS.1);
                Camera::looking_at(position, target, CLOSE_UP_FIELD_OF_VIEW)
            }
            None => self.view.compute_camera(
                &self.brawl,
                interpolation_alpha,
                self.input.get_view_offset(self.eye_transform(), interpolation_alpha),
                settings,
            ),
        }
    }

    pub fn build_scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        let mut scene = self.view.build_scene(
            &self.brawl,
            self.compute_camera(interpolation_alpha, settings),
            interpolation_alpha,
            settings,
        );
        if self.close_up.is_none() {
            self.view.apply_color_grading(&mut scene, &self.brawl);
            if self.brawl.player.held.is_some() {
                self.view.add_player(&mut scene, &self.brawl, interpolation_alpha);
            }
        }
        scene
    }
}

impl DebugSource for Taproom {
    fn colliders(&self) -> Vec<DebugLine> {
        self.brawl.collect_debug_lines()
    }

    fn ai_states(&self) -> Vec<AiDebugInfo> {
        debug_source::collect_ai_states(&self.brawl)
    }
}
