//! A mixer track with a polyphony limit.

use std::time::Duration;

use kira::backend::Backend;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Panning, Tween};

use super::SpatializedParams;
use crate::TICK;

/// A repeat of a sound within this time is dropped, because it would only sound louder.
const DEDUPLICATION_SECONDS: f32 = 0.04;

pub(super) struct Track {
    handle: TrackHandle,
    /// Amplitude factor, or `None` before the first tick.
    volume: Option<f32>,
    max_polyphony: usize,
    one_shots: Vec<OneShot>,
}

/// A non-looping sound that is playing.
struct OneShot {
    name: String,
    handle: StaticSoundHandle,
    gain: f32,
    /// In seconds, like `duration`.
    age: f32,
    duration: f32,
}

impl OneShot {
    /// Estimated current loudness, assuming linear decay.
    fn priority(&self) -> f32 {
        self.gain * (1.0 - self.age / self.duration)
    }
}

impl Track {
    pub(super) fn new(
        manager: &mut AudioManager<impl Backend>,
        builder: TrackBuilder,
        max_polyphony: usize,
    ) -> Self {
        let handle =
            manager.add_sub_track(builder).expect("kira's sub-track capacity is not reached");
        Self { handle, volume: None, max_polyphony, one_shots: Vec::new() }
    }

    /// On a full track, replaces the sound with the lowest priority, or is dropped if its own is
    /// lower.
    pub(super) fn play(
        &mut self,
        name: &str,
        data: &StaticSoundData,
        spatialized: SpatializedParams,
        speed: f32,
    ) {
        let is_masking = |shot: &OneShot| {
            shot.name == name && shot.age < DEDUPLICATION_SECONDS && shot.gain >= spatialized.gain
        };
        if self.one_shots.iter().any(is_masking) || !self.steal_voice(spatialized.gain) {
            return;
        }
        let duration = data.duration().as_secs_f32() / speed;
        let data =
            data.volume(amplitude_to_decibels(spatialized.gain)).panning(Panning(spatialized.pan));
        if let Some(handle) = self.start(data.playback_rate(f64::from(speed))) {
            let name = name.to_owned();
            self.one_shots.push(OneShot {
                name,
                handle,
                gain: spatialized.gain,
                age: 0.0,
                duration,
            });
        }
    }

    fn steal_voice(&mut self, gain: f32) -> bool {
        if self.one_shots.len() >= self.max_polyphony {
            self.one_shots.sort_by(|a, b| b.priority().total_cmp(&a.priority()));
            if let Some(mut lowest_priority) = self.one_shots.pop_if(|shot| shot.priority() < gain)
            {
                lowest_priority.handle.stop(create_declick_tween());
            }
        }
        self.one_shots.len() < self.max_polyphony
    }

    /// Fails only if kira's sound capacity is reached, in which case the sound is dropped.
    pub(super) fn start(&mut self, data: StaticSoundData) -> Option<StaticSoundHandle> {
        self.handle.play(data).ok()
    }

    pub(super) fn tick(&mut self, volume: f32) {
        match self.volume.replace(volume) {
            Some(previous) if previous == volume => {}
            Some(_) => {
                self.handle.set_volume(amplitude_to_decibels(volume), create_declick_tween())
            }
            None => self.handle.set_volume(amplitude_to_decibels(volume), create_tween(0.0)),
        }
        self.one_shots.retain_mut(|shot| {
            shot.age += TICK;
            shot.age < shot.duration && shot.handle.state() != PlaybackState::Stopped
        });
    }
}

pub(super) fn amplitude_to_decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

/// Returns the shortest tween that avoids an audible click.
pub(super) fn create_declick_tween() -> Tween {
    create_tween(2.0 * TICK)
}

fn create_tween(seconds: f32) -> Tween {
    Tween { duration: Duration::from_secs_f32(seconds), ..Tween::default() }
}
