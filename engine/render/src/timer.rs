//! GPU timestamp queries around each render pass, read back without stalling the GPU.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use black_eye_core::profile::PassTime;

use crate::gpu::Gpu;

/// While this many frames await readback, further frames are not timed.
const MAX_PENDING_FRAMES: usize = 3;
/// The query capacity of the first frame. It grows to the largest pass count seen.
const INITIAL_PASS_CAPACITY: u32 = 32;
/// One timestamp at the beginning of a pass, and one at its end.
const QUERIES_PER_PASS: u32 = 2;

/// The GPU objects that time one frame. They are reused once their results have been read.
struct QueryResources {
    query_set: wgpu::QuerySet,
    resolve_buffer: wgpu::Buffer,
    readback_buffer: wgpu::Buffer,
}

impl QueryResources {
    fn new(gpu: &Gpu, pass_capacity: u32) -> Self {
        const LABEL: &str = "pass timestamps";

        let count = pass_capacity * QUERIES_PER_PASS;
        let byte_count = (count * wgpu::QUERY_SIZE) as usize;
        let resolve_usage = wgpu::BufferUsages::QUERY_RESOLVE | wgpu::BufferUsages::COPY_SRC;
        Self {
            query_set: gpu.device.create_query_set(&wgpu::QuerySetDescriptor {
                label: Some(LABEL),
                ty: wgpu::QueryType::Timestamp,
                count,
            }),
            resolve_buffer: gpu.create_buffer(LABEL, byte_count, resolve_usage),
            readback_buffer: gpu.create_buffer(LABEL, byte_count, wgpu::BufferUsages::MAP_READ),
        }
    }

    fn get_pass_capacity(&self) -> u32 {
        self.query_set.count() / QUERIES_PER_PASS
    }
}

/// The passes of the frame that is being recorded.
pub(super) struct FrameQueries {
    pass_labels: Vec<String>,
    /// `None` if the adapter has no timestamp queries, or too many frames await readback.
    resources: Option<QueryResources>,
}

impl FrameQueries {
    /// Registers a pass. Returns `None` if the frame is not timed or its query set is full.
    pub(super) fn add_pass(&mut self, label: &str) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        let pass_index = self.pass_labels.len() as u32;
        self.pass_labels.push(label.to_owned());
        let resources = self.resources.as_ref()?;
        (pass_index < resources.get_pass_capacity()).then_some(wgpu::RenderPassTimestampWrites {
            query_set: &resources.query_set,
            beginning_of_pass_write_index: Some(pass_index * QUERIES_PER_PASS),
            end_of_pass_write_index: Some(pass_index * QUERIES_PER_PASS + 1),
        })
    }

    fn get_query_count(&self, resources: &QueryResources) -> u32 {
        resources.query_set.count().min(self.pass_labels.len() as u32 * QUERIES_PER_PASS)
    }

    /// Copies the timestamps to the readback buffer. Call after the last pass.
    pub(super) fn resolve_timestamps(&self, encoder: &mut wgpu::CommandEncoder) {
        if let Some(resources) = &self.resources {
            let QueryResources { query_set, resolve_buffer, readback_buffer } = resources;
            encoder.resolve_query_set(
                query_set,
                0..self.get_query_count(resources),
                resolve_buffer,
                0,
            );
            encoder.copy_buffer_to_buffer(resolve_buffer, 0, readback_buffer, 0, None);
        }
    }

    /// Returns the duration of each timed pass, in timestamp ticks. The buffer must be mapped.
    fn read_pass_ticks(&self) -> Vec<u64> {
        let Some(resources) = &self.resources else { return Vec::new() };
        let Ok(bytes) = resources.readback_buffer.get_mapped_range(..) else { return Vec::new() };
        let timestamps: Vec<u64> = bytemuck::pod_collect_to_vec(&bytes);
        drop(bytes);
        resources.readback_buffer.unmap();
        let (pairs, _) = timestamps[..self.get_query_count(resources) as usize].as_chunks();
        pairs.iter().map(|&[begin, end]| end.saturating_sub(begin)).collect()
    }
}

/// A submitted frame whose timestamps have not been read.
struct PendingFrame {
    queries: FrameQueries,
    submit_time: Instant,
    /// Set by the map callback: whether the readback buffer was mapped.
    is_mapped: Arc<OnceLock<bool>>,
}

#[derive(Default)]
pub(super) struct PassTimer {
    pending_frames: VecDeque<PendingFrame>,
    unused_resources: Vec<QueryResources>,
    max_pass_count: u32,
    latest_times: Vec<PassTime>,
}

impl PassTimer {
    pub(super) fn begin_frame(&mut self, gpu: &Gpu) -> FrameQueries {
        self.poll_pass_times(gpu);
        let pass_capacity = (self.max_pass_count.next_power_of_two())
            .clamp(INITIAL_PASS_CAPACITY, wgpu::QUERY_SET_MAX_QUERIES / QUERIES_PER_PASS);
        self.unused_resources.retain(|resources| resources.get_pass_capacity() >= pass_capacity);
        let is_timed = has_timestamps(gpu) && self.pending_frames.len() < MAX_PENDING_FRAMES;
        let resources = is_timed.then(|| {
            self.unused_resources.pop().unwrap_or_else(|| QueryResources::new(gpu, pass_capacity))
        });
        FrameQueries { pass_labels: Vec::new(), resources }
    }

    /// Starts the readback. Call after the frame's commands have been submitted.
    pub(super) fn end_frame(&mut self, gpu: &Gpu, queries: FrameQueries) {
        self.max_pass_count = self.max_pass_count.max(queries.pass_labels.len() as u32);
        let is_mapped = match &queries.resources {
            Some(resources) => {
                let is_mapped = Arc::new(OnceLock::new());
                let callback_flag = is_mapped.clone();
                resources.readback_buffer.map_async(wgpu::MapMode::Read, .., move |result| {
                    _ = callback_flag.set(result.is_ok())
                });
                is_mapped
            }
            None if has_timestamps(gpu) => return,
            // The passes are still listed, without durations.
            None => Arc::new(OnceLock::from(true)),
        };
        self.pending_frames.push_back(PendingFrame {
            queries,
            submit_time: Instant::now(),
            is_mapped,
        });
    }

    /// Reads the timestamps that have arrived. Returns the pass times of the latest finished frame.
    pub(super) fn poll_pass_times(&mut self, gpu: &Gpu) -> &[PassTime] {
        let seconds_per_tick = f64::from(gpu.queue.get_timestamp_period()) * 1e-9;
        while let Some(frame) = self.pending_frames.pop_front_if(|it| it.is_mapped.get().is_some())
        {
            if frame.is_mapped.get() == Some(&false) {
                continue;
            }
            let mut pass_ticks = frame.queries.read_pass_ticks().into_iter();
            let mut start = frame.submit_time;
            self.latest_times.clear();
            for label in frame.queries.pass_labels {
                let seconds = pass_ticks.next().map(|ticks| ticks as f64 * seconds_per_tick);
                let milliseconds = seconds.map(|seconds| seconds * 1000.0);
                self.latest_times.push(PassTime { label, start, milliseconds });
                start += Duration::try_from_secs_f64(seconds.unwrap_or(0.0)).unwrap_or_default();
            }
            self.unused_resources.extend(frame.queries.resources);
        }
        &self.latest_times
    }
}

fn has_timestamps(gpu: &Gpu) -> bool {
    gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY)
}
