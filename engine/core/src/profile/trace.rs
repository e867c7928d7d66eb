//! Frames in the Trace Event format, which Perfetto opens.

use std::path::Path;
use std::thread::{self, ThreadId};
use std::time::Instant;

use black_eye_content::{FileError, write_file};
use serde_json::{Value, json};

use super::FrameProfile;

/// The viewer draws a track for each thread.
const TRACK_NAMES: [&str; 2] = ["CPU", "GPU"];

pub struct Trace {
    origin: Instant,
    events: Vec<Value>,
    main_thread: ThreadId,
    /// In the order of their tracks, which follow those of [`TRACK_NAMES`].
    worker_threads: Vec<ThreadId>,
    /// A finished frame's passes are reported until the next one's arrive.
    last_pass_start: Option<Instant>,
}

impl Trace {
    pub fn new(origin: Instant) -> Self {
        Self {
            origin,
            events: (0..)
                .zip(TRACK_NAMES)
                .map(|(track, name)| create_track_name_event(track, name))
                .collect(),
            main_thread: thread::current().id(),
            worker_threads: Vec::new(),
            last_pass_start: None,
        }
    }

    pub fn add_frame(&mut self, frame: &FrameProfile) {
        for span in &frame.spans {
            let track = self.get_or_add_track(span.thread);
            self.add_slice(track, span.name, span.start, span.duration.as_secs_f64() * 1e6);
        }
        let newest = frame.passes.first().map(|pass| pass.start);
        if std::mem::replace(&mut self.last_pass_start, newest) != newest {
            for pass in &frame.passes {
                if let Some(milliseconds) = pass.milliseconds {
                    self.add_slice(1, &pass.label, pass.start, milliseconds * 1e3);
                }
            }
        }
    }

    fn get_or_add_track(&mut self, thread: ThreadId) -> usize {
        if thread == self.main_thread {
            return 0;
        }
        let index = self.worker_threads.iter().position(|&worker| worker == thread);
        let index = index.unwrap_or_else(|| {
            let index = self.worker_threads.len();
            self.worker_threads.push(thread);
            self.events.push(create_track_name_event(
                TRACK_NAMES.len() + index,
                &format!("Worker {index}"),
            ));
            index
        });
        TRACK_NAMES.len() + index
    }

    fn add_slice(&mut self, track: usize, name: &str, start: Instant, microseconds: f64) {
        let start = start.duration_since(self.origin).as_secs_f64() * 1e6;
        self.events.push(
            json!({"ph": "X", "pid": 1, "tid": track + 1, "name": name, "ts": start, "dur": microseconds}),
        );
    }

    pub fn write(self, path: &Path) -> Result<(), FileError> {
        write_file(path, json!({"traceEvents": self.events}).to_string().as_bytes())
    }
}

fn create_track_name_event(track: usize, name: &str) -> Value {
    json!({"ph": "M", "pid": 1, "tid": track + 1, "name": "thread_name", "args": {"name": name}})
}
