//! A worker thread that compresses one fight's frames as they arrive, and then writes the replay.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::JoinHandle;

use anyhow::{Result, anyhow};
use black_eye_common::session::SerializedState;
use black_eye_core::scene_recording::{ModelTable, RecordedFrame};

use super::file::{self, ReplayBody, ReplayHeader};
use super::recording::{FrameEvents, MEGABYTE, RecordingBuilder, TICKS_PER_FRAME, pack};
use super::store::ReplayStore;

/// A longer recording drops its oldest chunks.
const MAX_RECORDING_BYTES: usize = 64 * MEGABYTE;
/// Channel capacity. Only a headless run produces frames fast enough to fill it.
const MAX_QUEUED_FRAMES: usize = 64;

/// A replay's data other than its frames, and its destinations.
pub(super) struct WriteRequest {
    pub header: ReplayHeader,
    pub model_table: ModelTable,
    pub action_log: Option<SerializedState>,
    pub state_hash: u64,
    pub ticks: u64,
    pub output_path: Option<PathBuf>,
    pub store: Option<ReplayStore>,
}

enum WriterMessage {
    Frame(RecordedFrame, FrameEvents),
    Write(Box<WriteRequest>),
}

/// Compresses frames on a worker thread. Dropping it without calling `finish` discards them.
pub(super) struct ReplayWriter {
    sender: SyncSender<WriterMessage>,
    worker: JoinHandle<Result<WriteResults>>,
}

/// The result for each destination.
pub(super) struct WriteResults {
    pub file: Result<()>,
    pub store: Result<()>,
}

pub(super) struct PendingWrite(JoinHandle<Result<WriteResults>>);

impl ReplayWriter {
    pub(super) fn spawn() -> Self {
        let (sender, receiver) = sync_channel(MAX_QUEUED_FRAMES);
        Self { sender, worker: std::thread::spawn(|| run_writer_thread(receiver)) }
    }

    pub(super) fn add_frame(&self, frame: RecordedFrame, frame_events: FrameEvents) {
        self.send(WriterMessage::Frame(frame, frame_events));
    }

    pub(super) fn finish(self, request: WriteRequest) -> PendingWrite {
        self.send(WriterMessage::Write(Box::new(request)));
        PendingWrite(self.worker)
    }

    fn send(&self, message: WriterMessage) {
        // If the worker has stopped, `PendingWrite::wait` reports the reason.
        self.sender.send(message).ok();
    }
}

impl PendingWrite {
    pub(super) fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub(super) fn wait(self) -> WriteResults {
        let results =
            self.0.join().unwrap_or_else(|_| Err(anyhow!("the replay writer thread panicked")));
        results.unwrap_or_else(|error| WriteResults {
            file: Err(anyhow!("{error:#}")),
            store: Err(error),
        })
    }
}

fn run_writer_thread(receiver: Receiver<WriterMessage>) -> Result<WriteResults> {
    let mut builder = RecordingBuilder::new(MAX_RECORDING_BYTES);
    let WriteRequest { header, model_table, action_log, state_hash, ticks, output_path, store } = loop {
        match receiver.recv()? {
            WriterMessage::Frame(frame, frame_events) => builder.push(frame, frame_events)?,
            WriterMessage::Write(request) => break *request,
        }
    };
    let (recording, action_log) =
        (builder.finish(model_table)?, action_log.as_ref().map(pack).transpose()?);
    let header = ReplayHeader { ticks: recording.step_count * TICKS_PER_FRAME, ..header };
    let body = pack(&ReplayBody { recording, action_log, state_hash, ticks })?;
    Ok(WriteResults {
        file: output_path.map_or(Ok(()), |path| file::write(&path, &header, &body)),
        store: store.map_or(Ok(()), |store| store.add(&header, &body)),
    })
}
