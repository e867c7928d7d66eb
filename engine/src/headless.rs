use black_eye_render::Shaders;
use tracing::trace_span;

use crate::error::RunError;
use crate::game::Game;
use crate::offscreen::OffscreenRenderer;
use crate::shutdown::{Shutdown, install_signal_handlers};

/// Ticks without frame pacing. The GPU is opened only for a screenshot or a game in lockstep.
pub fn run_headless(game: &mut impl Game, built_in_shaders: &Shaders) -> Result<(), RunError> {
    install_signal_handlers();
    let (mut offscreen, mut shutdown) =
        (OffscreenRenderer::new(built_in_shaders), Shutdown::default());
    loop {
        shutdown.poll_signals(game);
        let is_running = offscreen.process_screenshot_requests(game)?;
        offscreen.process_thumbnail_requests(game)?;
        if !is_running {
            return Ok(());
        }
        trace_span!("tick").in_scope(|| game.tick());
        if game.is_in_lockstep() {
            offscreen.draw_lockstep_frame(game)?;
        }
    }
}
