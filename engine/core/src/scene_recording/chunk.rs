//! Encodes chunks of a few seconds of frames. Each value is stored as the residual of a linear
//! prediction, so static or uniformly moving objects become runs of zeros.

use glam::Vec3;

use super::frame::{ObjectKind, RecordedFrame, RecordedObject};
use super::matching;

/// Limit on the objects and values in one frame, in 32-bit words. 64 blood-covered characters need
/// fewer.
const MAX_FRAME_WORDS: usize = 750_000;

/// Predicts a row by linear extrapolation. The encoder and decoder make identical predictions.
#[derive(Default)]
struct LinearPredictor {
    /// The change in each value of the last frame since the frame before it.
    deltas: Vec<i32>,
}

impl LinearPredictor {
    fn predict<'f>(
        &'f self,
        last_frame: &'f RecordedFrame,
        previous_index: Option<usize>,
    ) -> impl Iterator<Item = i32> {
        let range =
            previous_index.map_or(0..0, |previous_index| last_frame.row_range(previous_index));
        let previous_values = last_frame.values[range.clone()].iter().zip(&self.deltas[range]);
        previous_values.map(|(value, delta)| value.wrapping_add(*delta)).chain(std::iter::repeat(0))
    }

    fn update(&mut self, last_frame: &RecordedFrame, frame: &RecordedFrame) {
        self.deltas.clear();
        for (index, object) in frame.objects.iter().enumerate() {
            let range = frame.row_range(index);
            if let Some(previous_index) =
                object.previous_index.filter(|_| object.kind.is_interpolated())
            {
                let pairs = frame.values[range.clone()]
                    .iter()
                    .zip(&last_frame.values[last_frame.row_range(previous_index)]);
                self.deltas
                    .extend(pairs.map(|(current, previous)| current.wrapping_sub(*previous)));
            }
            self.deltas.resize(range.end, 0);
        }
    }
}

/// Encodes frames into chunks.
#[derive(Default)]
pub struct ChunkEncoder {
    last_frame: RecordedFrame,
    predictor: LinearPredictor,
    stream: VarintStream,
}

impl ChunkEncoder {
    pub fn push(&mut self, mut frame: RecordedFrame) {
        matching::match_objects(&mut frame, &self.last_frame);
        self.stream.write(frame.objects.len() as i32);
        // Objects usually keep their order between frames.
        let mut expected_index = 0;
        for (index, object) in frame.objects.iter().enumerate() {
            self.stream.write(
                object.previous_index.map_or(-1, |previous_index| previous_index as i32)
                    - expected_index,
            );
            match object.previous_index {
                Some(previous_index) => expected_index = previous_index as i32 + 1,
                None => self.stream.write(object.kind as i32),
            }
            let row = &frame.values[frame.row_range(index)];
            let old_length = object
                .previous_index
                .map_or(0, |previous_index| self.last_frame.row_range(previous_index).len());
            self.stream.write(row.len() as i32 - old_length as i32);
            for (value, prediction) in
                row.iter().zip(self.predictor.predict(&self.last_frame, object.previous_index))
            {
                self.stream.write(value.wrapping_sub(prediction));
            }
        }
        self.predictor.update(&self.last_frame, &frame);
        self.last_frame = frame;
    }

    /// Returns the current chunk. The next chunk starts with this one's last frame, so every pair
    /// of consecutive frames lies within one chunk.
    pub fn finish_chunk(&mut self) -> Vec<u8> {
        let Self { last_frame, mut stream, .. } = std::mem::take(self);
        self.push(last_frame);
        stream.flush_zero_run();
        stream.bytes
    }
}

/// Decodes a chunk's frames on demand and caches them.
#[derive(Default)]
pub struct ChunkDecoder {
    frames: Vec<RecordedFrame>,
    predictor: LinearPredictor,
    stream: VarintStream,
    track_count: usize,
}

impl ChunkDecoder {
    pub fn new(mut bytes: Vec<u8>) -> Self {
        bytes.reverse();
        Self { stream: VarintStream { bytes, zero_run_length: 0 }, ..Self::default() }
    }

    /// Decodes frames up to `index`. Stops early at truncated or invalid data.
    pub fn decode_to(&mut self, index: usize) {
        while self.frames.len() <= index {
            let Some(frame) = self.decode_next_frame() else {
                return self.stream = VarintStream::default();
            };
            self.frames.push(frame);
        }
    }

    /// The frames decoded so far.
    pub fn frames(&self) -> &[RecordedFrame] {
        &self.frames
    }

    fn decode_next_frame(&mut self) -> Option<RecordedFrame> {
        let (mut frame, empty_frame) = (RecordedFrame::default(), RecordedFrame::default());
        let (last_frame, stream) = (self.frames.last().unwrap_or(&empty_frame), &mut self.stream);
        let mut expected_index = 0_i32;
        for _ in 0..stream.read()? {
            let previous_index = usize::try_from(stream.read()?.checked_add(expected_index)?).ok();
            let (kind, old_length) = match previous_index {
                Some(previous_index) => {
                    let kind = last_frame.objects.get(previous_index)?.kind;
                    expected_index = previous_index as i32 + 1;
                    (kind, last_frame.row_range(previous_index).len())
                }
                None => (*ObjectKind::ALL.get(usize::try_from(stream.read()?).ok()?)?, 0),
            };
            let length = old_length.checked_add_signed(stream.read()? as isize)?;
            let row_start = frame.values.len();
            if row_start
                + length
                + frame.objects.len() * size_of::<RecordedObject>() / size_of::<i32>()
                > MAX_FRAME_WORDS
            {
                return None;
            }
            let track_id = match previous_index {
                Some(previous_index) => last_frame.objects[previous_index].track_id,
                None => {
                    self.track_count += 1;
                    self.track_count
                }
            };
            frame.objects.push(RecordedObject {
                kind,
                row_start,
                previous_index,
                track_id,
                match_key: 0,
                position: Vec3::ZERO,
            });
            for prediction in self.predictor.predict(last_frame, previous_index).take(length) {
                frame.values.push(stream.read()?.wrapping_add(prediction));
            }
        }
        self.predictor.update(last_frame, &frame);
        Some(frame)
    }
}

/// Signed integers as LEB128 varints. An odd varint is a run of zeros and an even one is a
/// zigzag-encoded value.
#[derive(Default)]
struct VarintStream {
    /// Reversed while reading.
    bytes: Vec<u8>,
    /// Length of the run being written, or the remainder of the run being read.
    zero_run_length: u64,
}

impl VarintStream {
    fn write(&mut self, value: i32) {
        if value == 0 {
            return self.zero_run_length += 1;
        }
        self.flush_zero_run();
        let zigzag = ((value << 1) ^ (value >> 31)).cast_unsigned();
        self.write_varint(u64::from(zigzag) << 1);
    }

    fn flush_zero_run(&mut self) {
        if let run_length @ 1.. = std::mem::take(&mut self.zero_run_length) {
            self.write_varint((run_length - 1) << 1 | 1);
        }
    }

    fn write_varint(&mut self, mut word: u64) {
        while word >= 0x80 {
            self.bytes.push(word as u8 | 0x80);
            word >>= 7;
        }
        self.bytes.push(word as u8);
    }

    fn read(&mut self) -> Option<i32> {
        if self.zero_run_length > 0 {
            self.zero_run_length -= 1;
            return Some(0);
        }
        let word = self.read_varint()?;
        if word & 1 == 1 {
            self.zero_run_length = word >> 1;
            return Some(0);
        }
        let zigzag = (word >> 1) as u32;
        Some((zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed())
    }

    fn read_varint(&mut self) -> Option<u64> {
        let mut word = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.bytes.pop()?;
            word |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(word);
            }
        }
        None
    }
}
