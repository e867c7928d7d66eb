//! Plays a queue of presentation steps on a set of characters.

use std::collections::{BTreeMap, VecDeque};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use black_eye_common::settings::Settings;
use black_eye_core::audio::{Audio, PlaybackParams};
use black_eye_core::blood::StainKind;
use black_eye_core::display::Gore;
use black_eye_core::scene::{Camera, Instance, InstanceId, Layer, Scene};
use black_eye_core::{TICK, Transform};
use glam::Vec3;

use super::camera_rig::CameraRig;
use super::effects::Effects;
use super::sounds::create_positional_params;
use super::{
    CameraPose, CharacterView, Cue, Environment, Motion, Posture, PresentationAssets,
    ProjectileKind, WoundHit,
};

/// `Id` identifies a character.
pub enum SequenceStep<Id, Event> {
    Wait(f32),
    MoveCamera(CameraPose),
    /// In metres.
    ShakeCamera(f32),
    /// Dashes in a straight line to the transform.
    DashTo(Id, Transform),
    /// Follows the waypoints at a speed in metres per second. The last one becomes the character's
    /// home.
    FollowPath(Id, Vec<Vec3>, f32),
    /// Moves without a walk animation. The transform becomes the character's home.
    SlideTo(Id, Transform),
    /// Returns every character to its home transform.
    ReturnHome,
    PlayMotion(Id, Motion),
    SetPosture(Id, Posture),
    PlayCue(Cue, Vec3),
    /// Emits the named burst for a duration in seconds.
    EmitParticles(String, Vec3, f32),
    LaunchProjectile(ProjectileKind, Id, Vec3),
    /// Yields the event, for the presenter to apply to its displayed state and react to.
    PresentEvent(Event),
}

pub struct Sequencer<Id, Event> {
    presentation_assets: Arc<PresentationAssets>,
    /// If `None`, the fight supplies its own ground and lighting.
    environment: Option<Arc<Environment>>,
    characters: BTreeMap<Id, CharacterView>,
    camera_rig: CameraRig,
    pub effects: Effects,
    steps: VecDeque<SequenceStep<Id, Event>>,
    /// Remaining time of the current `Wait` step.
    wait_seconds: f32,
    pub tick_count: u32,
}

impl<Id: Ord, Event> Index<Id> for Sequencer<Id, Event> {
    type Output = CharacterView;

    fn index(&self, id: Id) -> &CharacterView {
        &self.characters[&id]
    }
}

impl<Id: Ord, Event> IndexMut<Id> for Sequencer<Id, Event> {
    fn index_mut(&mut self, id: Id) -> &mut CharacterView {
        self.characters.get_mut(&id).expect("every fighter has a character view")
    }
}

impl<Id: Copy + Ord, Event> Sequencer<Id, Event> {
    pub fn new(
        presentation_assets: Arc<PresentationAssets>,
        environment: Option<Arc<Environment>>,
        characters: BTreeMap<Id, CharacterView>,
        pose: CameraPose,
    ) -> Self {
        /// Half-extents, in metres, of the ground area that shows stains.
        const STAIN_HALF_EXTENTS: Vec3 = Vec3::new(22.0, 0.6, 22.0);

        Self {
            effects: Effects::new(
                presentation_assets.clone(),
                (-STAIN_HALF_EXTENTS, STAIN_HALF_EXTENTS),
            ),
            presentation_assets,
            environment,
            characters,
            camera_rig: CameraRig::new(pose),
            steps: VecDeque::new(),
            wait_seconds: 0.0,
            tick_count: 0,
        }
    }

    pub fn iter_ids(&self) -> impl Iterator<Item = Id> {
        self.characters.keys().copied()
    }

    pub(crate) fn queue_steps(&mut self, steps: impl IntoIterator<Item = SequenceStep<Id, Event>>) {
        self.steps.extend(steps);
    }

    /// Returns whether every queued step has been played.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty() && self.wait_seconds <= 0.0
    }

    /// Yields the events still in the queue.
    pub fn iter_pending_events(&self) -> impl Iterator<Item = &Event> {
        self.steps.iter().filter_map(|step| {
            if let SequenceStep::PresentEvent(event) = step { Some(event) } else { None }
        })
    }

    /// Clears the queue and advances the characters until their idle transitions finish.
    pub(super) fn skip_transitions(&mut self) {
        /// Enough for the longest fall.
        const SETTLE_TICKS: usize = 90;

        self.steps.clear();
        for character in self.characters.values_mut() {
            for _ in 0..SETTLE_TICKS {
                character.tick(|_| {});
            }
            character.store_previous_state();
        }
    }

    /// Runs the steps that are due, up to and including the next event.
    pub(crate) fn next_event(&mut self, audio: &mut Audio) -> Option<Event> {
        while self.wait_seconds <= 0.0 {
            match self.steps.pop_front()? {
                SequenceStep::PresentEvent(event) => return Some(event),
                SequenceStep::Wait(seconds) => self.wait_seconds = seconds,
                SequenceStep::MoveCamera(pose) => self.move_camera(pose),
                SequenceStep::ShakeCamera(amplitude) => self.shake_camera(amplitude),
                SequenceStep::DashTo(id, target) => self[id].dash_to(target),
                SequenceStep::FollowPath(id, waypoints, speed) => {
                    self[id].follow_path(waypoints, speed)
                }
                SequenceStep::SlideTo(id, home) => self[id].slide_to(home),
                SequenceStep::ReturnHome => self
                    .characters
                    .values_mut()
                    .for_each(|character| character.dash_to(character.home)),
                SequenceStep::PlayMotion(id, motion) => self[id].play_motion(motion),
                SequenceStep::SetPosture(id, posture) => self[id].posture = posture,
                SequenceStep::PlayCue(cue, position) => self.effects.play_cue(cue, position, audio),
                SequenceStep::EmitParticles(burst, position, seconds) => {
                    self.effects.add_emitter(burst, position, seconds)
                }
                SequenceStep::LaunchProjectile(projectile, from, to) => {
                    self.effects.launch_projectile(
                        projectile,
                        self[from].center_position() + Vec3::Y * 0.3,
                        to,
                    )
                }
            }
        }
        None
    }

    pub fn move_camera(&mut self, pose: CameraPose) {
        self.camera_rig.target_pose = pose;
    }

    pub fn cut_camera(&mut self, pose: CameraPose) {
        self.camera_rig = CameraRig::new(pose);
    }

    pub fn shake_camera(&mut self, amplitude: f32) {
        self.camera_rig.shake_amplitude = self.camera_rig.shake_amplitude.max(amplitude);
    }

    pub fn play_cue_on(&mut self, cue: Cue, id: Id, audio: &mut Audio) {
        self.effects.play_cue(cue, self[id].center_position(), audio);
    }

    /// Plays the pain sound and flinch. A `hit` also adds a wound, and a stain if the wound bleeds.
    pub fn play_hit(&mut self, id: Id, hit: Option<WoundHit>, gore: Gore, audio: &mut Audio) {
        let ((voice, pitch), position) = (&self[id].body.voice, self[id].center_position());
        audio.play(
            &format!("{voice}_pain"),
            PlaybackParams { pitch: *pitch, ..create_positional_params(position) },
        );
        if let Some(hit) = hit {
            self.presentation_assets.sounds.play_impact(
                hit.kind,
                hit.health_fraction,
                position,
                audio,
            );
        }
        let character = &mut self[id];
        if character.idle_motion != Motion::Guard {
            character.play_motion(Motion::Flinch);
        }
        let Some(hit) = hit else { return };
        let variation = character.compute_variation(hit);
        character.add_wound(hit, variation);
        if hit.kind.is_open() {
            let (feet, along) = (
                character.position(),
                (character.position() - hit.origin).with_y(0.0).normalize_or_zero(),
            );
            let lateral_offset = along.cross(Vec3::Y) * 0.12 * ((variation % 5) as f32 - 2.0);
            self.effects.add_stain(
                StainKind::Spray,
                feet + along * 0.25 + lateral_offset,
                along,
                0.12 + 0.25 * hit.health_fraction,
            );
            if gore == Gore::Full {
                self.play_cue_on(Cue::Bled, id, audio);
            }
        }
    }

    /// Stores the state from which the next tick's frames are interpolated.
    pub fn store_previous_state(&mut self) {
        self.camera_rig.store_previous_state();
        self.characters.values_mut().for_each(CharacterView::store_previous_state);
    }

    pub fn tick(&mut self, audio: &mut Audio) {
        /// In metres.
        const BLOOD_DROP_RADIUS: f32 = 0.025;

        self.tick_count += 1;
        self.wait_seconds -= TICK;
        self.camera_rig.tick(self.elapsed_seconds(1.0));
        for character in self.characters.values_mut() {
            character.tick(|ground| {
                self.effects.add_stain(StainKind::Pool, ground, Vec3::ZERO, BLOOD_DROP_RADIUS)
            });
        }
        for lamp in self.environment.iter().flat_map(|environment| &environment.lamps) {
            for burst in lamp.burst.iter() {
                self.effects.emit_burst(burst, lamp.transform.translation);
            }
        }
        self.effects.tick();
        audio.set_listener(self.camera(1.0).transform);
        let default_ambience = &self.presentation_assets.sounds.default_ambience;
        if let Some(ambience) =
            self.environment.as_ref().map_or(default_ambience, |environment| &environment.ambience)
        {
            audio.request_loop(ambience, PlaybackParams::DEFAULT);
        }
    }

    pub fn elapsed_seconds(&self, interpolation_alpha: f32) -> f32 {
        (self.tick_count as f32 + interpolation_alpha - 1.0) * TICK
    }

    /// Excludes shake, so that labels stay readable and clickable.
    pub fn camera(&self, interpolation_alpha: f32) -> Camera {
        self.camera_rig.compute_camera(interpolation_alpha, 0.0)
    }

    pub fn build_scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene {
        let mut scene = Scene {
            camera: self.camera_rig.compute_camera(interpolation_alpha, settings.camera_shake),
            ambient: self.presentation_assets.lighting.ambient,
            gore: settings.gore,
            stains_fade: settings.stains_fade,
            ..Scene::default()
        };
        if let Some(environment) = &self.environment {
            scene.lights.extend(
                environment.lamps.iter().filter_map(|lamp| {
                    lamp.evaluate_light(self.elapsed_seconds(interpolation_alpha))
                }),
            );
            scene.instances.push(
                Instance::rigid(
                    InstanceId::singleton("environment"),
                    &environment.model,
                    Transform::IDENTITY,
                )
                .with_layer(Layer::Scenery),
            );
        }
        for (key, character) in self.characters.values().enumerate() {
            character.draw(&mut scene, key, interpolation_alpha);
        }
        self.effects.draw(&mut scene, interpolation_alpha);
        scene
    }
}
