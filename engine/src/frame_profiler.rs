use std::time::Instant;

use black_eye_core::profile::{FrameProfile, take_spans};
use black_eye_render::Renderer;

use crate::game::Game;

/// Reports each frame's timings to the game.
pub(super) struct FrameProfiler {
    last_frame: Instant,
}

impl FrameProfiler {
    pub(super) fn start() -> Self {
        take_spans();
        Self { last_frame: Instant::now() }
    }

    pub(super) fn end_frame(&mut self, renderer: &mut Renderer, game: &mut impl Game) {
        let now = Instant::now();
        game.on_frame_drawn(FrameProfile {
            duration: now - std::mem::replace(&mut self.last_frame, now),
            spans: take_spans(),
            passes: renderer.poll_pass_times().to_vec(),
            render_stats: renderer.compute_stats(),
            adapter: renderer.gpu().info.name.clone(),
        });
    }
}
