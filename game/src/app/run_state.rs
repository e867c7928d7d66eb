//! The tick count, and the conditions under which the program exits.

use black_eye_common::session::Session;
use black_eye_core::TICK_RATE;

use crate::cli::Options;
use crate::script::Script;

/// Tick limits for a headless bot: 30 minutes of game time for a fight, and 24 hours for a
/// campaign.
const BOT_TIMEOUT_TICKS: (u64, u64) = (30 * 60 * TICK_RATE as u64, 24 * 3600 * TICK_RATE as u64);

pub(super) struct RunState {
    pub tick_count: u64,
    pub tick_limit: Option<u64>,
    pub has_quit: bool,
    is_autoplaying: bool,
}

impl RunState {
    pub(super) fn new(options: &Options, first_session: &dyn Session, script: &Script) -> Self {
        let is_autoplaying = options.autoplay.get_bot().is_some();
        let bot_timeout = if first_session.mode() == black_eye_campaign::MODE {
            BOT_TIMEOUT_TICKS.1
        } else {
            BOT_TIMEOUT_TICKS.0
        };
        // A headless run needs a tick limit, because no user can quit it.
        let headless_limit = options
            .run
            .headless
            .then(|| if is_autoplaying { bot_timeout } else { script.duration_ticks() });
        let tick_limit = options.run.ticks.or(headless_limit);
        Self { tick_count: 0, tick_limit, has_quit: false, is_autoplaying }
    }

    pub(super) fn is_over(&self, session: &dyn Session) -> bool {
        let bot_is_done = self.is_autoplaying && session.results_page().is_some();
        self.has_quit
            || bot_is_done
            || self.tick_limit.is_some_and(|limit| self.tick_count >= limit)
    }
}
