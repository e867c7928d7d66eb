//! Audio output through kira, to a device, a file or both. With neither, all calls succeed
//! silently.

mod bank;
mod device;
mod limiter;
mod loops;
mod mixer;
mod recording;
#[cfg(test)]
mod tests;
mod track;

use std::path::Path;

use black_eye_content::FileError;
use glam::Vec3;

use crate::Transform;
pub use bank::{SoundBank, SoundNaming};
use device::OutputDevice;
pub use device::is_audio_backend_panic;
use loops::LoopRequests;
use mixer::Mixer;

/// Parameters for one playback of a sound.
#[derive(Clone, Copy, Debug)]
pub struct PlaybackParams {
    /// World position. `None` is non-spatial.
    pub position: Option<Vec3>,
    /// Distance in metres within which there is no attenuation.
    pub min_distance: f32,
    /// Amplitude factor.
    pub gain: f32,
    /// Playback rate factor.
    pub pitch: f32,
}

impl PlaybackParams {
    pub const DEFAULT: Self = Self { position: None, min_distance: 2.0, gain: 1.0, pitch: 1.0 };

    pub fn at(position: Vec3) -> Self {
        Self { position: Some(position), ..Self::DEFAULT }
    }

    /// Returns `None` if the sound is inaudible or its parameters are invalid.
    fn spatialize(self, listener: Transform) -> Option<SpatializedParams> {
        let offset = self
            .position
            .map_or(Vec3::ZERO, |position| listener.inverse().transform_point(position));
        let gain = self.gain * self.min_distance / offset.length().max(self.min_distance);
        // Panning is limited, because in a room every sound reaches both ears.
        let pan = 0.75 * offset.x / offset.length().max(1.0);
        let is_valid = offset.is_finite() && (0.01..100.0).contains(&self.pitch);
        (gain > 0.0 && is_valid).then_some(SpatializedParams { gain: gain.min(1.0), pan })
    }
}

/// Gain and pan of a sound relative to the listener.
#[derive(Clone, Copy, Debug)]
struct SpatializedParams {
    /// Amplitude factor.
    gain: f32,
    /// From −1 on the left to 1 on the right.
    pan: f32,
}

/// Amplitude factors, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub music: f32,
    /// Also for voices and ambience.
    pub effects: f32,
}

/// A sound that the game has requested.
#[derive(Clone, Debug)]
pub struct SoundRequest {
    pub name: String,
    pub params: PlaybackParams,
    pub is_looping: bool,
}

#[derive(Default)]
struct Outputs {
    device: Option<OutputDevice<Mixer>>,
    recording: Option<Mixer>,
}

impl Outputs {
    fn iter_mixers(&mut self) -> impl Iterator<Item = &mut Mixer> {
        let device = self.device.as_mut().and_then(OutputDevice::get_stream);
        device.into_iter().chain(&mut self.recording)
    }
}

pub struct Audio {
    volumes: Volumes,
    /// `None` until the first call of [`Self::take_requests`].
    requests: Option<Vec<SoundRequest>>,
    bank: SoundBank,
    outputs: Outputs,
    /// The loops requested since the last tick.
    loop_requests: LoopRequests,
    listener: Transform,
}

impl Audio {
    pub fn silent() -> Self {
        Self::new(SoundBank::default())
    }

    /// Silent until a device is opened or a recording is started.
    pub fn new(bank: SoundBank) -> Self {
        Self {
            volumes: Volumes { master: 1.0, music: 1.0, effects: 1.0 },
            requests: None,
            bank,
            outputs: Outputs::default(),
            loop_requests: LoopRequests::default(),
            listener: Transform::IDENTITY,
        }
    }

    /// Plays on the default device, whenever there is one.
    pub fn open_device(&mut self) {
        self.outputs.device = Some(OutputDevice::open());
    }

    /// Records the output of all following ticks, for [`Self::save_recording`].
    pub fn start_recording(&mut self) {
        self.outputs.recording = Some(Mixer::for_recording());
    }

    /// Writes the recording to `path` as a WAV file.
    pub fn save_recording(&mut self, path: &Path) -> Result<(), FileError> {
        recording::save_wav(self.recorded_samples(), path)
    }

    fn recorded_samples(&mut self) -> &[i16] {
        self.outputs.recording.as_mut().and_then(Mixer::recorded_samples).unwrap_or_default()
    }

    /// Loops restart from the new bank when they are next requested.
    pub fn set_bank(&mut self, bank: SoundBank) {
        self.bank = bank;
        for mixer in self.outputs.iter_mixers() {
            mixer.stop_loops();
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = volumes;
    }

    /// Returns the sounds and loops requested since the last call. Nothing is recorded before the
    /// first call.
    pub fn take_requests(&mut self) -> Vec<SoundRequest> {
        self.requests.replace(Vec::new()).unwrap_or_default()
    }

    fn record_and_spatialize(
        &mut self,
        name: &str,
        params: PlaybackParams,
        is_looping: bool,
    ) -> Option<SpatializedParams> {
        if let Some(requests) = &mut self.requests {
            requests.push(SoundRequest { name: name.to_owned(), params, is_looping });
        }
        params.spatialize(self.listener)
    }

    /// The listener faces its own −Z, like a camera.
    pub fn set_listener(&mut self, listener: Transform) {
        self.listener = listener;
    }

    /// Plays one of a sound's variants, once.
    pub fn play(&mut self, name: &str, params: PlaybackParams) {
        if let (Some(spatialized), Some(sound)) =
            (self.record_and_spatialize(name, params, false), self.bank.get(name))
        {
            for mixer in self.outputs.iter_mixers() {
                mixer.play(name, sound, spatialized, params.pitch);
            }
        }
    }

    /// Keeps a sound looping for this tick. It fades out when it is no longer requested or its gain
    /// is 0. Only the last music requested plays.
    pub fn request_loop(&mut self, name: &str, params: PlaybackParams) {
        if let (Some(spatialized), Some(sound)) =
            (self.record_and_spatialize(name, params, true), self.bank.get(name))
        {
            self.loop_requests.add(name, sound, spatialized);
        }
    }

    /// Continues the current music at reduced volume for this tick, for example under a menu.
    pub fn duck_music(&mut self) {
        self.loop_requests.ducks_music = true;
    }

    /// Call at the end of every tick.
    pub fn tick(&mut self) {
        let loop_requests = std::mem::take(&mut self.loop_requests);
        if let Some(device) = &mut self.outputs.device {
            device.tick();
        }
        for mixer in self.outputs.iter_mixers() {
            mixer.tick(&loop_requests, &self.bank, self.volumes);
        }
    }
}
