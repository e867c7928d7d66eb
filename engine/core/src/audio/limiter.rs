//! A lookahead limiter, which reduces gain before a peak arrives. kira's compressor has no
//! lookahead and passes transients.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// −2 dBFS, which leaves headroom for inter-sample peaks.
pub(super) const CEILING: f32 = 0.79;
/// About 1.5 ms.
const LOOKAHEAD_SAMPLES: usize = 64;
/// Time constant of the recovery to unity gain.
const RELEASE_SECONDS: f32 = 0.12;

/// The arrays are ring buffers, with the oldest entry at `ring_index`.
pub(super) struct Limiter {
    delayed: [Frame; LOOKAHEAD_SAMPLES],
    /// The highest gain that keeps each delayed frame under the ceiling.
    max_gains: [f32; LOOKAHEAD_SAMPLES],
    /// Each gain is safe for all frames that were buffered at its time, so their mean is safe for
    /// the oldest frame.
    gains: [f32; LOOKAHEAD_SAMPLES],
    gain: f32,
    ring_index: usize,
}

impl Limiter {
    pub(super) fn new() -> Self {
        let (delayed, unity_gains) = ([Frame::ZERO; LOOKAHEAD_SAMPLES], [1.0; LOOKAHEAD_SAMPLES]);
        Self { delayed, max_gains: unity_gains, gains: unity_gains, gain: 1.0, ring_index: 0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], sample_seconds: f64, _: &Info) {
        let recovery = sample_seconds as f32 / RELEASE_SECONDS;
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs());
            self.delayed[self.ring_index] = *frame;
            self.max_gains[self.ring_index] = CEILING / peak.max(CEILING);
            let recovered = self.gain + (1.0 - self.gain) * recovery;
            self.gain = self.max_gains.iter().copied().fold(recovered, f32::min);
            self.gains[self.ring_index] = self.gain;
            self.ring_index = (self.ring_index + 1) % LOOKAHEAD_SAMPLES;
            *frame = self.delayed[self.ring_index] * self.gains.iter().sum::<f32>()
                / LOOKAHEAD_SAMPLES as f32;
        }
    }
}
