//! A kira backend that is driven by ticks instead of a device, and stores its output.

use std::convert::Infallible;
use std::io::Cursor;
use std::path::Path;

use black_eye_content::{FileError, write_file};
use hound::{SampleFormat, WavSpec, WavWriter};
use kira::backend::{Backend, Renderer};

use crate::TICK_RATE;

pub(super) const SAMPLE_RATE: u32 = 44_100;
const CHANNELS: u16 = 2;
pub(super) const SAMPLES_PER_TICK: usize = (SAMPLE_RATE / TICK_RATE) as usize * CHANNELS as usize;
/// An hour, which takes 635 MB.
const MAX_SAMPLES: usize = 60 * 60 * TICK_RATE as usize * SAMPLES_PER_TICK;

#[derive(Default)]
pub(super) struct RecordingBackend {
    renderer: Option<Renderer>,
    /// Interleaved stereo.
    pub samples: Vec<i16>,
}

impl Backend for RecordingBackend {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self::default(), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.renderer = Some(renderer);
        Ok(())
    }
}

impl RecordingBackend {
    pub(super) fn tick(&mut self) {
        let Some(renderer) = &mut self.renderer else { return };
        let mut mix = [0.0; SAMPLES_PER_TICK];
        renderer.on_start_processing();
        renderer.process(&mut mix, CHANNELS);
        if self.samples.len() < MAX_SAMPLES {
            self.samples.extend(mix.map(|sample| (sample * f32::from(i16::MAX)).round() as i16));
        }
    }
}

pub(super) fn save_wav(samples: &[i16], path: &Path) -> Result<(), FileError> {
    let format = WavSpec {
        channels: CHANNELS,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let encoded = WavWriter::new(&mut file, format).and_then(|mut writer| {
        for &sample in samples {
            writer.write_sample(sample)?;
        }
        writer.finalize()
    });
    encoded.map_err(|error| FileError::new(path, error))?;
    write_file(path, file.get_ref())
}
