//! A recording's playback position and decoded chunk.

use std::rc::Rc;

use black_eye_core::display::Gore;
use black_eye_core::scene::Scene;
use black_eye_core::scene_recording::{ChunkDecoder, ModelRegistry, SceneDecoder};

use crate::replay::Replay;
use crate::replay::recording::{
    FrameEvents, RecordingChunk, STEPS_PER_CHUNK, TICKS_PER_FRAME, unpack,
};

pub(super) struct Playback {
    pub replay: Rc<Replay>,
    scene_decoder: SceneDecoder,
    /// Ticks since the start.
    position: f32,
    /// Index of the loaded chunk's first frame. `None` until a chunk is loaded.
    chunk_start_frame: Option<u32>,
    chunk_decoder: ChunkDecoder,
    frame_events: Vec<FrameEvents>,
}

impl Playback {
    pub(super) fn new(replay: Rc<Replay>, model_registry: &ModelRegistry) -> Self {
        let model_table = &replay.body.recording.model_table;
        for model in model_table.find_missing_models(model_registry) {
            log::warn!("{}: the model `{model}` no longer exists", replay.path.display());
        }
        let scene_decoder = SceneDecoder::new(model_table, model_registry);
        let (chunk_decoder, frame_events) = Default::default();
        let mut playback = Self {
            replay,
            scene_decoder,
            position: 0.0,
            chunk_start_frame: None,
            chunk_decoder,
            frame_events,
        };
        playback.seek(0.0);
        playback
    }

    pub(super) fn position(&self) -> f32 {
        self.position
    }

    pub(super) fn length(&self) -> f32 {
        self.replay.ticks() as f32
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.position >= self.length()
    }

    /// Returns the frame that is displayed or being interpolated towards.
    pub(super) fn frame_index(&self) -> u32 {
        ((self.position / TICKS_PER_FRAME as f32).ceil() as u32)
            .min(self.replay.body.recording.step_count)
    }

    pub(super) fn seek(&mut self, ticks: f32) {
        let previous_frame = self.chunk_start_frame.map(|_| self.frame_index());
        self.position = ticks.clamp(0.0, self.length());
        let frame = self.frame_index();
        if previous_frame == Some(frame) {
            return;
        }
        let chunk_index = frame.saturating_sub(1) / STEPS_PER_CHUNK;
        let chunk_start = chunk_index * STEPS_PER_CHUNK;
        if self.chunk_start_frame.replace(chunk_start) != Some(chunk_start) {
            let chunk = unpack(&self.replay.body.recording.chunks[chunk_index as usize]);
            let RecordingChunk { frames, frame_events } = chunk.unwrap_or_else(|error| {
                log::warn!(
                    "{}: chunk {chunk_index} is damaged: {error}",
                    self.replay.path.display()
                );
                RecordingChunk::default()
            });
            (self.chunk_decoder, self.frame_events) =
                (ChunkDecoder::new(frames.into_vec()), frame_events);
        }
        let index = (frame - chunk_start) as usize;
        self.chunk_decoder.decode_to(index);
        if let Some(it) = self.chunk_decoder.frames().get(index) {
            self.scene_decoder.load_blood(it);
        }
    }

    pub(super) fn current_events(&self) -> Option<&FrameEvents> {
        self.frame_events.get((self.frame_index() - self.chunk_start_frame?) as usize)
    }

    /// Returns the scene `ticks_ago` before the current position, clamped to the loaded chunk.
    pub(super) fn scene(&self, ticks_ago: f32, gore: Gore) -> Scene {
        let frames = self.chunk_decoder.frames();
        let Some((chunk_start, last_index)) =
            self.chunk_start_frame.zip(frames.len().checked_sub(1))
        else {
            return Scene::default();
        };
        let frame_position = ((self.position - ticks_ago) / TICKS_PER_FRAME as f32
            - chunk_start as f32)
            .clamp(0.0, last_index as f32);
        let next_index = frame_position.ceil() as usize;
        let pair = [next_index.saturating_sub(1), next_index].map(|index| &frames[index]);
        self.scene_decoder.build_scene(pair, 1.0 - (frame_position.ceil() - frame_position), gore)
    }
}
