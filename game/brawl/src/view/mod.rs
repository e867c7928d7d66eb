//! The presentation of a brawl. It only reads the simulation, so it cannot affect determinism.

mod bodies;
mod camera;
mod cues;
mod face;
mod spring;
mod tavern_games;
mod view_model;

use std::sync::Arc;

use black_eye_brawl_sim::state::Brawl;
use black_eye_common::settings::Settings;
use black_eye_core::audio::{Audio, PlaybackParams};
use black_eye_core::display::Gore;
use black_eye_core::particles::ParticleSystem;
use black_eye_core::scene::{Camera, Instance, InstanceId, Layer, Light, Scene};
use black_eye_core::{TICK, Transform};
use black_eye_rules::Outcome;
use glam::{Vec2, Vec3};

use crate::content::Content;
use camera::FirstPersonCamera;
use face::PatronFace;
use tavern_games::TavernGames;
use view_model::ViewModel;

pub struct BrawlView {
    content: Arc<Content>,
    elapsed_seconds: f32,
    /// Seconds since any patron last had an enemy.
    calm_seconds: f32,
    first_person_camera: FirstPersonCamera,
    view_model: ViewModel,
    tavern_games: TavernGames,
    /// Position and time of the last shot.
    muzzle_flash: Option<(Vec3, f32)>,
    /// One per patron.
    faces: Vec<PatronFace>,
    particles: ParticleSystem,
    /// Replaces the calm ambience loops.
    pub music_override: Option<String>,
}

impl BrawlView {
    pub fn new(content: Arc<Content>, brawl: &Brawl, seed: u64) -> Self {
        let mut particles = ParticleSystem::new(seed);
        // Prewarms the fire particles.
        for _ in 0..black_eye_core::TICK_RATE {
            emit_lamp_particles(&content, &mut particles);
            particles.tick();
        }
        Self {
            elapsed_seconds: 0.0,
            calm_seconds: 0.0,
            first_person_camera: FirstPersonCamera::default(),
            view_model: ViewModel::new(&brawl.player),
            tavern_games: TavernGames::default(),
            muzzle_flash: None,
            faces: (0..brawl.patrons.len()).map(|index| PatronFace::new(&content, index)).collect(),
            particles,
            music_override: None,
            content,
        }
    }

    pub fn tick(&mut self, brawl: &Brawl, gore: Gore, audio: &mut Audio) {
        self.elapsed_seconds += TICK;
        audio.set_listener(brawl.player.eye_transform());
        let content = Arc::clone(&self.content);
        for event in brawl.events() {
            if let Some(cues) = content.effects.cues.get(&event.kind) {
                self.play_cues(cues, event, brawl, gore, audio);
            }
        }
        self.update_crowd_gasp(brawl, audio);
        emit_lamp_particles(&self.content, &mut self.particles);
        self.particles.tick();
        self.first_person_camera.tick(brawl);
        self.view_model.tick(brawl, &self.content.player_models);
        self.tavern_games.tick(brawl);
        self.faces.extend(
            (self.faces.len()..brawl.patrons.len())
                .map(|index| PatronFace::new(&self.content, index)),
        );
        for (face, patron) in self.faces.iter_mut().zip(&brawl.patrons) {
            face.tick(&self.content.effects, patron, brawl.events());
        }

        self.request_loops(brawl, audio);
    }

    /// Animates the jaw of one patron for `seconds`, and stops all others.
    pub(crate) fn start_speech(&mut self, patron_index: usize, seconds: f32) {
        for face in &mut self.faces {
            face.animator.set_speech_duration(0.0);
        }
        self.faces[patron_index].animator.set_speech_duration(seconds);
    }

    fn request_loops(&self, brawl: &Brawl, audio: &mut Audio) {
        let (effects, is_running) = (&self.content.effects, brawl.outcome() == Outcome::Unfinished);
        let (plays_ambience, plays_fight_music) =
            (is_running && brawl.is_peaceful(), is_running && !brawl.is_peaceful());
        let calm_loops = effects
            .calm_loops
            .iter()
            .map(|name| (&**name, plays_ambience && self.music_override.is_none()));
        let fight_loop = (brawl.music_override().unwrap_or(&effects.fight_loop), plays_fight_music);
        let music_override = self.music_override.as_deref().map(|name| (name, true));
        for (name, is_audible) in calm_loops.chain([fight_loop]).chain(music_override) {
            audio.request_loop(
                name,
                PlaybackParams { gain: is_audible.into(), ..PlaybackParams::DEFAULT },
            );
        }
        for lamp in &self.content.decor.lamps {
            if let Some(sound) = &lamp.sound {
                audio.request_loop(sound, PlaybackParams::at(lamp.transform.translation));
            }
        }
    }

    /// `view_offset` is the look input since the last tick, in radians.
    pub(crate) fn compute_camera(
        &self,
        brawl: &Brawl,
        interpolation_alpha: f32,
        view_offset: Vec2,
        settings: Settings,
    ) -> Camera {
        self.first_person_camera.compute_camera(
            &brawl.player,
            interpolation_alpha,
            view_offset,
            settings,
        )
    }

    /// Applies the screen effects of pain and drunkenness.
    pub fn apply_color_grading(&self, scene: &mut Scene, brawl: &Brawl) {
        scene.color_grading = self.first_person_camera.compute_color_grading(&brawl.player);
    }

    /// Adds the player's view model and screen effects.
    pub(crate) fn add_player(&self, scene: &mut Scene, brawl: &Brawl, interpolation_alpha: f32) {
        self.apply_color_grading(scene, brawl);
        self.view_model.draw(scene, brawl, &self.content.player_models, interpolation_alpha);
    }

    /// Builds the scene with everything except the player.
    pub fn build_scene(
        &self,
        brawl: &Brawl,
        camera: Camera,
        interpolation_alpha: f32,
        settings: Settings,
    ) -> Scene {
        let (arena, decor) = (&self.content.sim.arena, &self.content.decor);
        let time = self.elapsed_seconds + (interpolation_alpha - 1.0) * TICK;
        let lamp_lights = decor.lamps.iter().filter_map(|lamp| lamp.evaluate_light(time));
        let mut scene = Scene {
            camera,
            ambient: decor.ambient,
            lights: lamp_lights.chain(self.compute_flash_light(time)).collect(),
            gore: settings.gore,
            stains: Some(brawl.blood().stains.clone()),
            stains_fade: settings.stains_fade,
            ..Scene::default()
        };
        scene.instances.push(
            Instance::rigid(
                InstanceId::singleton("environment"),
                &arena.model,
                Transform::IDENTITY,
            )
            .with_layer(Layer::Scenery),
        );

        for (index, (patron, face)) in brawl.patrons.iter().zip(&self.faces).enumerate() {
            bodies::draw_patron(&mut scene, index, patron, face, interpolation_alpha);
        }
        scene.instances.extend(brawl.props.as_slice().iter().map(|prop| {
            let transform = prop.previous_transform.lerp(prop.transform, interpolation_alpha);
            let id = InstanceId::new("prop", prop.id.0 as usize);
            Instance::rigid(id, &prop.item.kind.model, transform)
                .with_parts(prop.get_piece().parts)
                .with_decals(&prop.item.decals)
        }));
        self.tavern_games.draw(&mut scene, decor, interpolation_alpha);
        scene.add_preload_models(
            brawl.characters().map(|character| character.segmented_model.model()),
        );
        scene.add_preload_models(self.content.sim.props.iter().map(|kind| &kind.model));
        scene.add_preload_models([
            &decor.dart,
            &decor.die,
            &self.content.player_models.arms,
            &self.content.player_models.body,
        ]);
        if scene.gore == Gore::Full {
            let since_step =
                if brawl.is_in_hit_stop() { 0.0 } else { (interpolation_alpha - 1.0) * TICK };
            for drop in &brawl.blood().droplets {
                self.content
                    .effects
                    .blood_drop
                    .draw_single(&mut scene, drop.position + drop.velocity * since_step);
            }
        }
        self.particles.draw(&mut scene, interpolation_alpha);
        scene
    }

    fn compute_flash_light(&self, time: f32) -> Option<Light> {
        let ((position, start), flash) = (self.muzzle_flash?, &self.content.effects.flash);
        let brightness = (1.0 - (time - start) / flash.seconds).min(1.0);
        (brightness > 0.0).then(|| Light {
            position,
            color: flash.color * brightness,
            range: flash.range,
            radius: 1.5,
            shadow: None,
        })
    }
}

/// Emits one tick of flame particles.
fn emit_lamp_particles(content: &Content, particles: &mut ParticleSystem) {
    for lamp in &content.decor.lamps {
        if let Some(burst) = lamp.burst.as_ref().and_then(|name| content.effects.bursts.get(name)) {
            particles.emit(burst, lamp.transform.translation, Vec3::Y);
        }
    }
}

#[cfg(test)]
mod tests;
