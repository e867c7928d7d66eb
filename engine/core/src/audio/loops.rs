//! Looping sounds that play while they are requested each tick, and fade in and out.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;
use std::thread::JoinHandle;

use glam::FloatExt;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{Decibels, Panning};

use super::SpatializedParams;
use super::bank::{Sound, SoundKind, SoundVariant};
use super::track::{Track, amplitude_to_decibels, create_declick_tween};
use crate::TICK;
use crate::anim::smoothing_factor;

/// Half-life of gain and pan changes, in seconds.
const SMOOTHING_HALF_LIFE: f32 = 0.1;

/// The loops requested for one tick.
#[derive(Default)]
pub(super) struct LoopRequests {
    /// At most one entry.
    pub music: BTreeMap<String, SpatializedParams>,
    pub ambience: BTreeMap<String, SpatializedParams>,
    pub ducks_music: bool,
}

impl LoopRequests {
    pub(super) fn add(&mut self, name: &str, sound: &Sound, spatialized: SpatializedParams) {
        if sound.kind == SoundKind::Music {
            self.music = BTreeMap::from([(name.to_owned(), spatialized)]);
        } else {
            // Of several emitters of one sound, the loudest is used.
            let loudest = self.ambience.entry(name.to_owned()).or_insert(spatialized);
            if spatialized.gain > loudest.gain {
                *loudest = spatialized;
            }
        }
    }
}

pub(super) struct LoopPlayer {
    /// Duration of a fade in or out.
    fade_seconds: f32,
    /// Whether to block while a loop is decoded, so that it starts on a deterministic tick.
    blocks_on_decode: bool,
    active: BTreeMap<String, Loop>,
    /// Playback position of each loop when it last faded out, in seconds.
    resume_positions: BTreeMap<String, f64>,
}

struct Loop {
    decode_thread: Option<JoinHandle<Option<StaticSoundData>>>,
    handle: Option<StaticSoundHandle>,
    spatialized: SpatializedParams,
    /// Fade-in progress, from 0 to 1.
    fade_progress: f32,
}

impl LoopPlayer {
    pub(super) fn new(fade_seconds: f32, blocks_on_decode: bool) -> Self {
        Self {
            fade_seconds,
            blocks_on_decode,
            active: BTreeMap::new(),
            resume_positions: BTreeMap::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.active.clear();
    }

    /// A loop that has faded out resumes from that position, so that a series of short fights does
    /// not repeat the first bars of the music.
    pub(super) fn tick(
        &mut self,
        requests: &BTreeMap<String, SpatializedParams>,
        track: &mut Track,
        mut select_variant: impl FnMut(&str) -> Option<SoundVariant>,
    ) {
        for (name, &spatialized) in requests {
            if !self.active.contains_key(name)
                && let Some(variant) = select_variant(name)
            {
                let decode_thread = Some(std::thread::spawn(move || variant.decode()));
                self.active.insert(
                    name.clone(),
                    Loop { decode_thread, handle: None, spatialized, fade_progress: 0.0 },
                );
            }
        }
        self.active.retain(|name, active_loop| {
            active_loop.start_if_decoded(
                track,
                self.blocks_on_decode,
                self.resume_positions.get(name).copied().unwrap_or(0.0),
            );
            active_loop.update_fade(requests.get(name), TICK / self.fade_seconds);
            let is_active = active_loop.fade_progress > 0.0 || requests.contains_key(name);
            if !is_active && let Some(handle) = &active_loop.handle {
                self.resume_positions.insert(name.clone(), handle.position());
            }
            is_active
        });
    }
}

impl Loop {
    fn start_if_decoded(
        &mut self,
        track: &mut Track,
        blocks_on_decode: bool,
        resume_position: f64,
    ) {
        if let Some(decode_thread) =
            self.decode_thread.take_if(|thread| blocks_on_decode || thread.is_finished())
            && let Ok(Some(data)) = decode_thread.join()
        {
            // Another variant may be shorter.
            let data = data.start_position(resume_position % data.duration().as_secs_f64());
            self.handle = track.start(data.loop_region(..).volume(Decibels::SILENCE));
        }
    }

    fn update_fade(&mut self, request: Option<&SpatializedParams>, fade_step: f32) {
        let Some(handle) = &mut self.handle else { return };
        if let Some(request) = request {
            self.spatialized.gain =
                self.spatialized.gain.lerp(request.gain, smoothing_factor(SMOOTHING_HALF_LIFE));
            self.spatialized.pan =
                self.spatialized.pan.lerp(request.pan, smoothing_factor(SMOOTHING_HALF_LIFE));
        }
        self.fade_progress = (self.fade_progress
            + if request.is_some() { fade_step } else { -fade_step })
        .clamp(0.0, 1.0);
        // Equal-power cross-fade curve.
        let fade = (self.fade_progress * FRAC_PI_2).sin();
        handle.set_volume(
            amplitude_to_decibels(self.spatialized.gain * fade),
            create_declick_tween(),
        );
        handle.set_panning(Panning(self.spatialized.pan), create_declick_tween());
    }
}

impl Drop for Loop {
    fn drop(&mut self) {
        if let Some(handle) = &mut self.handle {
            handle.stop(create_declick_tween());
        }
    }
}
