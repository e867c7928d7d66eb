//! Keeps a connection to the default output device, and reconnects when it is lost.
//!
//! kira moves a stream to a new default device, but stops permanently if there is none at that
//! moment, and its thread panics if the new stream fails to start. In both cases the audio callback
//! stops running, which is what this module detects.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use super::mixer::Mixer;
use crate::TICK_RATE;

/// Ticks without an audio callback after which the device counts as disconnected.
/// Must exceed the time that the OS takes to switch output devices.
const CALLBACK_TIMEOUT_TICKS: u32 = 3 * TICK_RATE;
const RECONNECT_INTERVAL_TICKS: u32 = 2 * TICK_RATE;

pub(super) trait Stream: Sized + Send + 'static {
    /// Opens the default device. May block.
    fn open() -> Result<Self, String>;
    /// Returns whether the audio callback has run since the previous call.
    fn poll_callback(&mut self) -> bool;
}

impl Stream for Mixer {
    fn open() -> Result<Self, String> {
        // Otherwise ALSA prints several lines to standard error on every failed attempt.
        #[cfg(target_os = "linux")]
        let _alsa_messages = alsa::Output::local_error_handler();
        Self::for_device().map_err(|error| error.to_string())
    }

    fn poll_callback(&mut self) -> bool {
        self.drain_callback_count() > 0
    }
}

enum State<S> {
    Connecting(Receiver<Result<S, String>>),
    Connected { stream: S, silent_ticks: u32 },
    Disconnected { elapsed_ticks: u32 },
}

pub(super) struct OutputDevice<S> {
    state: State<S>,
    has_warned: bool,
}

impl<S: Stream> OutputDevice<S> {
    /// Makes the first attempt on the calling thread, so that the first tick's sounds are heard.
    pub(super) fn open() -> Self {
        let mut device =
            Self { state: State::Disconnected { elapsed_ticks: 0 }, has_warned: false };
        device.finish_connecting(S::open());
        device
    }

    pub(super) fn get_stream(&mut self) -> Option<&mut S> {
        if let State::Connected { stream, .. } = &mut self.state { Some(stream) } else { None }
    }

    /// Call once per tick. Does not block.
    pub(super) fn tick(&mut self) {
        match &mut self.state {
            State::Connecting(receiver) => match receiver.try_recv() {
                Ok(result) => self.finish_connecting(result),
                Err(TryRecvError::Disconnected) => self.disconnect("the audio backend panicked"),
                Err(TryRecvError::Empty) => {}
            },
            State::Connected { stream, silent_ticks } => {
                *silent_ticks = if stream.poll_callback() { 0 } else { *silent_ticks + 1 };
                if *silent_ticks >= CALLBACK_TIMEOUT_TICKS {
                    self.disconnect("the device has stopped");
                }
            }
            State::Disconnected { elapsed_ticks } => {
                *elapsed_ticks += 1;
                if *elapsed_ticks >= RECONNECT_INTERVAL_TICKS {
                    let (sender, receiver) = mpsc::channel();
                    thread::spawn(move || _ = sender.send(S::open()));
                    self.state = State::Connecting(receiver);
                }
            }
        }
    }

    fn finish_connecting(&mut self, result: Result<S, String>) {
        match result {
            Ok(stream) => {
                log::info!("sound device opened");
                self.state = State::Connected { stream, silent_ticks: 0 };
            }
            Err(error) => self.disconnect(&error),
        }
    }

    fn disconnect(&mut self, reason: &str) {
        self.state = State::Disconnected { elapsed_ticks: 0 };
        if !std::mem::replace(&mut self.has_warned, true) {
            log::warn!("playing without sound: {reason}");
        }
    }
}

/// Returns whether a panic at `source_file` is confined to a thread of the audio backend. The game
/// survives such a panic, and reconnects to the device.
pub fn is_audio_backend_panic(thread_name: Option<&str>, source_file: &str) -> bool {
    // Cargo unpacks a crate to `NAME-VERSION/src`, and vendors it to `NAME/src`.
    let directories =
        Vec::from_iter(Path::new(source_file).iter().filter_map(|name| name.to_str()));
    let is_backend_source = directories.array_windows().any(|&[package, directory]| {
        directory == "src" && matches!(package.split('-').next(), Some("kira" | "cpal"))
    });
    // cpal names its threads, and kira does not.
    thread_name.map_or(is_backend_source, |name| name.starts_with("cpal_"))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};
    use std::time::{Duration, Instant};

    use super::*;

    /// The ID of the fake device that is plugged in, or 0 for none.
    static CURRENT_DEVICE_ID: AtomicU32 = AtomicU32::new(0);

    struct FakeStream {
        device_id: u32,
    }

    impl Stream for FakeStream {
        fn open() -> Result<Self, String> {
            match CURRENT_DEVICE_ID.load(Ordering::Relaxed) {
                0 => Err("no device".into()),
                device_id => Ok(Self { device_id }),
            }
        }

        fn poll_callback(&mut self) -> bool {
            self.device_id == CURRENT_DEVICE_ID.load(Ordering::Relaxed)
        }
    }

    /// Returns the ID of the device that is connected after `tick_count` ticks.
    fn run_ticks(
        device: &mut OutputDevice<FakeStream>,
        device_id: u32,
        tick_count: u32,
    ) -> Option<u32> {
        CURRENT_DEVICE_ID.store(device_id, Ordering::Relaxed);
        let deadline = Instant::now() + Duration::from_secs(30);
        for _ in 0..tick_count {
            device.tick();
            while matches!(device.state, State::Connecting(_)) {
                assert!(Instant::now() < deadline, "timeout while opening the fake device");
                thread::yield_now();
                device.tick();
            }
        }
        device.get_stream().map(|stream| stream.device_id)
    }

    #[test]
    fn stream_follows_devices_that_appear_and_disappear() {
        let reconnect_ticks = RECONNECT_INTERVAL_TICKS + 2;
        let mut device = OutputDevice::open();
        for (device_id, tick_count, expected) in [
            (0, 3 * reconnect_ticks, None),
            (1, reconnect_ticks, Some(1)),
            // A gap that is shorter than the timeout keeps the stream.
            (0, CALLBACK_TIMEOUT_TICKS - 1, Some(1)),
            (1, 1, Some(1)),
            (0, CALLBACK_TIMEOUT_TICKS, None),
            (2, reconnect_ticks, Some(2)),
        ] {
            assert_eq!(run_ticks(&mut device, device_id, tick_count), expected);
        }
    }

    #[test]
    fn only_panics_on_backend_threads_are_attributed_to_audio() {
        let kira_file = "registry/src/index/kira-0.12.6/src/backend/cpal/desktop/stream_manager.rs";
        for (thread_name, source_file, expected) in [
            (None, kira_file, true),
            (None, "vendor/cpal/src/host/alsa/mod.rs", true),
            (Some("cpal_alsa_out"), "library/core/src/slice/mod.rs", true),
            (Some("main"), kira_file, false),
            (None, "game/src/skirmish/seat.rs", false),
            (None, "home/kira/.cargo/registry/src/index/flate2-1.1.0/src/mem.rs", false),
        ] {
            assert_eq!(is_audio_backend_panic(thread_name, source_file), expected, "{source_file}");
        }
    }
}
