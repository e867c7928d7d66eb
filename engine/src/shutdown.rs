//! Turns every request to end the process into a single [`Input::Close`].

use std::ffi::c_int;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use black_eye_core::input::Input;
use signal_hook::{consts, flag};

use crate::game::Game;

const SIGNALS: &[c_int] = &[
    consts::SIGTERM,
    consts::SIGINT,
    #[cfg(unix)]
    consts::SIGHUP,
];

/// The longest time for which an idle event loop leaves a signal unnoticed.
pub(super) const SIGNAL_POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Time after the first signal during which further signals are ignored. systemd, `timeout` and a
/// closing terminal each send two in a row, and the second must not interrupt the save.
const GRACE_PERIOD: Duration = Duration::from_secs(3);

static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);
static IS_GRACE_PERIOD_OVER: AtomicBool = AtomicBool::new(false);

/// Replaces the default action of [`SIGNALS`] until [`GRACE_PERIOD`] after the first of them.
pub(super) fn install_signal_handlers() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        for &signal in SIGNALS {
            let result = flag::register_conditional_default(signal, &IS_GRACE_PERIOD_OVER)
                .and_then(|_| flag::register(signal, &IS_SIGNALLED));
            if let Err(error) = result {
                log::warn!("cannot install a handler for signal {signal}: {error}");
            }
        }
        // A separate thread, because the main thread may be the one that hangs.
        thread::spawn(|| {
            while !is_signalled() {
                thread::sleep(SIGNAL_POLL_INTERVAL);
            }
            thread::sleep(GRACE_PERIOD);
            IS_GRACE_PERIOD_OVER.store(true, Ordering::Relaxed);
        });
    });
}

fn is_signalled() -> bool {
    IS_SIGNALLED.load(Ordering::Relaxed)
}

#[derive(Default)]
pub(super) struct Shutdown {
    is_close_sent: bool,
}

impl Shutdown {
    /// Sends [`Input::Close`], unless it has been sent or `game` has already ended.
    pub(super) fn close_game(&mut self, game: &mut impl Game) {
        if !game.is_finished() && !std::mem::replace(&mut self.is_close_sent, true) {
            log::info!("closing on request");
            game.handle_input(Input::Close);
        }
    }

    pub(super) fn poll_signals(&mut self, game: &mut impl Game) {
        if is_signalled() {
            self.close_game(game);
        }
    }
}
