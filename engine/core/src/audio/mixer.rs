//! The mixer graph for both device output and recording: four tracks into a limiter.

use std::collections::BTreeMap;
use std::time::Duration;

use kira::backend::{Backend, DefaultBackend};
use kira::effect::compressor::CompressorBuilder;
use kira::effect::volume_control::VolumeControlBuilder;
use kira::track::{MainTrackBuilder, TrackBuilder};
use kira::{AudioManager, AudioManagerSettings, Decibels};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::bank::{Sound, SoundBank, SoundKind, SoundVariant};
use super::limiter::Limiter;
use super::loops::{LoopPlayer, LoopRequests};
use super::recording::RecordingBackend;
use super::track::Track;
use super::{SpatializedParams, Volumes};

/// The files are normalized individually, but effects usually overlap.
pub(super) const MUSIC_TRIM: Decibels = Decibels(2.5);
pub(super) const EFFECTS_TRIM: Decibels = Decibels(-3.0);
/// Polyphony limits. More simultaneous voices are unintelligible.
pub(super) const MAX_VOICES: usize = 4;
const MAX_EFFECTS: usize = 20;
/// Ambience fades faster than music.
const MUSIC_FADE_SECONDS: f32 = 1.2;
const AMBIENCE_FADE_SECONDS: f32 = 0.5;
/// Amplitude factor for ducked music.
const DUCKED_GAIN: f32 = 0.45;
/// Maximum relative pitch deviation per playback, which makes repeats less noticeable.
const PITCH_JITTER: f32 = 0.05;

enum Output {
    Device(Box<AudioManager>),
    Recording(Box<AudioManager<RecordingBackend>>),
}

pub(super) struct Mixer {
    output: Output,
    music: Track,
    effects: Track,
    voices: Track,
    ambience: Track,
    music_loops: LoopPlayer,
    ambience_loops: LoopPlayer,
    /// The music requests of the last tick without ducking.
    last_music_requests: BTreeMap<String, SpatializedParams>,
    randomizer: SoundRandomizer,
}

impl Mixer {
    pub(super) fn for_device() -> Result<Self, <DefaultBackend as Backend>::Error> {
        Self::new(Output::Device)
    }

    pub(super) fn for_recording() -> Self {
        let Ok(mixer) = Self::new(Output::Recording);
        mixer
    }

    fn new<B: Backend<Settings: Default>>(
        output: impl FnOnce(Box<AudioManager<B>>) -> Output,
    ) -> Result<Self, B::Error> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new()));
        let mut manager =
            AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })?;
        let trimmed = |trim| TrackBuilder::new().with_effect(VolumeControlBuilder::new(trim));
        let music = Track::new(&mut manager, trimmed(MUSIC_TRIM), 1);
        let effects = Track::new(
            &mut manager,
            trimmed(EFFECTS_TRIM).with_effect(create_compressor()),
            MAX_EFFECTS,
        );
        let voices = Track::new(
            &mut manager,
            TrackBuilder::new().with_effect(create_compressor()),
            MAX_VOICES,
        );
        let ambience = Track::new(&mut manager, TrackBuilder::new(), 0);
        let output = output(Box::new(manager));
        let blocks_on_decode = matches!(output, Output::Recording(_));
        Ok(Self {
            output,
            music,
            effects,
            voices,
            ambience,
            music_loops: LoopPlayer::new(MUSIC_FADE_SECONDS, blocks_on_decode),
            ambience_loops: LoopPlayer::new(AMBIENCE_FADE_SECONDS, blocks_on_decode),
            last_music_requests: BTreeMap::new(),
            randomizer: SoundRandomizer {
                rng: Pcg32::seed_from_u64(0),
                last_variant_indices: BTreeMap::new(),
            },
        })
    }

    pub(super) fn play(
        &mut self,
        name: &str,
        sound: &Sound,
        spatialized: SpatializedParams,
        pitch: f32,
    ) {
        let Some(data) = self.randomizer.select_variant(name, sound).and_then(SoundVariant::decode)
        else {
            return;
        };
        let track = match sound.kind {
            SoundKind::Music => &mut self.music,
            SoundKind::Voice => &mut self.voices,
            SoundKind::Effect => &mut self.effects,
        };
        track.play(name, &data, spatialized, pitch * self.randomizer.sample_pitch_jitter(sound));
    }

    pub(super) fn stop_loops(&mut self) {
        self.music_loops.clear();
        self.ambience_loops.clear();
    }

    pub(super) fn tick(&mut self, requests: &LoopRequests, bank: &SoundBank, volumes: Volumes) {
        let mut music_requests = requests.music.clone();
        if requests.ducks_music && music_requests.is_empty() {
            music_requests.clone_from(&self.last_music_requests);
            for spatialized in music_requests.values_mut() {
                spatialized.gain *= DUCKED_GAIN;
            }
        } else {
            self.last_music_requests.clone_from(&music_requests);
        }
        let mut select_variant =
            |name: &str| self.randomizer.select_variant(name, bank.get(name)?).cloned();
        self.music_loops.tick(&music_requests, &mut self.music, &mut select_variant);
        self.ambience_loops.tick(&requests.ambience, &mut self.ambience, &mut select_variant);

        self.music.tick(volumes.master * volumes.music);
        for track in [&mut self.effects, &mut self.voices, &mut self.ambience] {
            track.tick(volumes.master * volumes.effects);
        }
        if let Output::Recording(manager) = &mut self.output {
            manager.backend_mut().tick();
        }
    }

    /// Returns the number of times that the device's callback has run since the previous call.
    pub(super) fn drain_callback_count(&mut self) -> usize {
        let Output::Device(manager) = &mut self.output else { return 0 };
        // kira reports its CPU usage once per callback.
        std::iter::from_fn(|| manager.backend_mut().pop_cpu_usage()).count()
    }

    pub(super) fn recorded_samples(&mut self) -> Option<&[i16]> {
        let Output::Recording(manager) = &mut self.output else { return None };
        Some(&manager.backend_mut().samples)
    }
}

/// The attack is slow, so a single hit passes unchanged and only sustained loudness is reduced.
fn create_compressor() -> CompressorBuilder {
    CompressorBuilder::new()
        .threshold(-29.0)
        .ratio(3.0)
        .attack_duration(Duration::from_millis(300))
        .release_duration(Duration::from_millis(700))
}

/// Varies the variant and pitch between playbacks of a sound.
struct SoundRandomizer {
    rng: Pcg32,
    /// The index of the variant that each sound last played.
    last_variant_indices: BTreeMap<String, usize>,
}

impl SoundRandomizer {
    fn select_variant<'s>(&mut self, name: &str, sound: &'s Sound) -> Option<&'s SoundVariant> {
        let last_index = self.last_variant_indices.get(name);
        let candidates =
            Vec::from_iter((0..sound.variants.len()).filter(|index| Some(index) != last_index));
        let index = candidates.choose(&mut self.rng).copied().unwrap_or(0);
        self.last_variant_indices.insert(name.to_owned(), index);
        sound.variants.get(index)
    }

    /// Returns a playback rate factor. A sound with one variant may be tonal, so its pitch is not
    /// varied.
    fn sample_pitch_jitter(&mut self, sound: &Sound) -> f32 {
        let is_varied = sound.variants.len() > 1 && sound.kind != SoundKind::Music;
        1.0 + if is_varied { self.rng.random_range(-PITCH_JITTER..PITCH_JITTER) } else { 0.0 }
    }
}
