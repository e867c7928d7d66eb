//! The audio-visual recording of a fight, stored as compressed chunks that decode independently.

use std::collections::VecDeque;
use std::io::Read;

use anyhow::{Result, ensure};
use black_eye_core::audio::{PlaybackParams, SoundRequest};
use black_eye_core::scene_recording::{ChunkEncoder, ModelTable, RecordedFrame};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use glam::Vec3;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// This and `STEPS_PER_CHUNK` are part of the file format.
pub(super) const TICKS_PER_FRAME: u32 = 3;
pub(super) const STEPS_PER_CHUNK: u32 = 80;

pub(super) const MEGABYTE: usize = 1 << 20;
/// Size limit for a file, and for each of its parts after decompression.
pub(super) const MAX_BYTES: usize = 256 * MEGABYTE;

#[derive(Serialize, Deserialize)]
pub(super) struct SceneRecording {
    #[serde(rename = "cast")]
    pub model_table: ModelTable,
    /// Number of frame intervals from the first frame to the last.
    #[serde(rename = "steps")]
    pub step_count: u32,
    /// Each is a packed [`RecordingChunk`] that starts with the last frame of the previous one.
    #[serde(rename = "reels")]
    pub chunks: VecDeque<ByteBuf>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct RecordingChunk {
    pub frames: ByteBuf,
    /// One entry per frame.
    #[serde(rename = "moments")]
    pub frame_events: Vec<FrameEvents>,
}

/// The sounds and captions that accompany a frame.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct FrameEvents {
    /// Sounds requested since the previous frame.
    pub sounds: Vec<RecordedSound>,
    /// The last lines of the fight's log.
    pub captions: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct RecordedSound {
    pub name: String,
    #[serde(rename = "is_sustained")]
    pub is_looping: bool,
    #[serde(rename = "place")]
    position: Option<Vec3>,
    #[serde(rename = "reach")]
    min_distance: f32,
    gain: f32,
    pitch: f32,
}

impl RecordedSound {
    pub(super) fn from_request(SoundRequest { name, params, is_looping }: SoundRequest) -> Self {
        let PlaybackParams { position, min_distance, gain, pitch } = params;
        Self { name, is_looping, position, min_distance, gain, pitch }
    }

    /// Clamps the parameters, because a file is untrusted and could play at a harmful volume.
    pub(super) fn to_playback_params(&self) -> PlaybackParams {
        let clamp = |value: f32, min: f32| if value >= min { value.min(4.0) } else { min };
        let position = self.position.filter(|position| position.is_finite());
        PlaybackParams {
            position,
            min_distance: self.min_distance.max(0.1),
            gain: clamp(self.gain, 0.0),
            pitch: clamp(self.pitch, 0.1),
        }
    }
}

/// Builds a [`SceneRecording`] frame by frame.
pub(super) struct RecordingBuilder {
    encoder: ChunkEncoder,
    frame_events: Vec<FrameEvents>,
    chunks: VecDeque<ByteBuf>,
    /// The oldest chunks are dropped to stay within this size.
    max_bytes: usize,
}

impl RecordingBuilder {
    pub(super) fn new(max_bytes: usize) -> Self {
        Self {
            encoder: ChunkEncoder::default(),
            frame_events: Vec::new(),
            chunks: VecDeque::new(),
            max_bytes,
        }
    }

    pub(super) fn push(&mut self, frame: RecordedFrame, events: FrameEvents) -> Result<()> {
        if self.frame_events.len() > STEPS_PER_CHUNK as usize {
            self.finish_chunk()?;
        }
        self.encoder.push(frame);
        self.frame_events.push(events);
        Ok(())
    }

    fn finish_chunk(&mut self) -> Result<()> {
        let frame_events = std::mem::take(&mut self.frame_events);
        self.frame_events.extend(frame_events.last().cloned());
        let chunk =
            pack(&RecordingChunk { frames: self.encoder.finish_chunk().into(), frame_events })?;
        let mut total_bytes = chunk.len() + self.chunks.iter().map(|it| it.len()).sum::<usize>();
        while let Some(oldest) = self.chunks.pop_front_if(|_| total_bytes > self.max_bytes) {
            total_bytes -= oldest.len();
        }
        self.chunks.push_back(chunk);
        Ok(())
    }

    pub(super) fn finish(mut self, model_table: ModelTable) -> Result<SceneRecording> {
        let last_step_count = self.frame_events.len().saturating_sub(1) as u32;
        self.finish_chunk()?;
        let step_count = (self.chunks.len() as u32 - 1) * STEPS_PER_CHUNK + last_step_count;
        Ok(SceneRecording { model_table, step_count, chunks: self.chunks })
    }
}

/// Serializes `value` as MessagePack and compresses it with zlib.
pub(super) fn pack(value: &impl Serialize) -> Result<ByteBuf> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    std::io::Write::write_all(&mut encoder, &rmp_serde::to_vec_named(value)?)?;
    Ok(encoder.finish()?.into())
}

pub(super) fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T> {
    /// No valid replay nests deeper, and much deeper input would overflow the stack.
    const MAX_DEPTH: usize = 64;

    let mut bytes = Vec::new();
    ZlibDecoder::new(packed).take(MAX_BYTES as u64).read_to_end(&mut bytes)?;
    ensure!(bytes.len() < MAX_BYTES, "it unpacks to over {} MB", MAX_BYTES / MEGABYTE);
    let mut reader = rmp_serde::Deserializer::from_read_ref(&bytes);
    reader.set_max_depth(MAX_DEPTH);
    Ok(T::deserialize(&mut reader)?)
}
