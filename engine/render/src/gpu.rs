use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use black_eye_core::display::Quality;
use glam::UVec2;

use crate::adapters::get_adapter_name;
use crate::error::{GpuError, format_error};
use crate::layouts::BindGroupLayouts;
use crate::shaders::Shaders;

const IDLE_POLL_INTERVAL: Duration = Duration::from_millis(1);

#[derive(Clone)]
pub struct Gpu {
    pub info: Arc<wgpu::AdapterInfo>,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub(super) layouts: BindGroupLayouts,
    pub(super) shaders: Shaders,
    /// The first uncaptured error. Without a handler, wgpu would panic.
    first_error: Arc<OnceLock<GpuError>>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    pub fn open(adapter: &wgpu::Adapter, shaders: &Shaders) -> Result<Self, GpuError> {
        let info = Arc::new(adapter.get_info());
        log::info!("drawing with {}", get_adapter_name(&info));
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: wgpu::Limits {
                // The default of 256 MiB is less than the vertices of the largest valid model.
                max_buffer_size: adapter.limits().max_buffer_size,
                ..wgpu::Limits::downlevel_defaults().using_resolution(adapter.limits())
            },
            // Small allocation blocks, so that staging memory returns to the system.
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }))
        .map_err(GpuError::failed)?;

        let (first_error, is_lost) = (Arc::new(OnceLock::new()), Arc::new(AtomicBool::new(false)));
        let (on_error, on_loss) = (first_error.clone(), is_lost.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            _ = on_error.set(match error {
                wgpu::Error::OutOfMemory { .. } => GpuError::OutOfMemory,
                _ => GpuError::Failed(format_error(&error)),
            })
        }));
        device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        let (layouts, shaders) = (BindGroupLayouts::new(&device), shaders.clone());
        Ok(Self { layouts, shaders, info, device, queue, first_error, is_lost })
    }

    pub fn is_software(&self) -> bool {
        self.info.device_type == wgpu::DeviceType::Cpu
    }

    /// Returns the quality to use when the settings select none.
    pub fn get_default_quality(&self) -> Quality {
        if self.is_software() { Quality::Low } else { Quality::High }
    }

    pub fn check(&self) -> Result<(), GpuError> {
        match self.first_error.get() {
            // wgpu also loses the device after most failed allocations.
            Some(GpuError::OutOfMemory) => Err(GpuError::OutOfMemory),
            _ if self.is_lost.load(Ordering::Relaxed) => Err(GpuError::Lost),
            Some(error) => Err(error.clone()),
            None => Ok(()),
        }
    }

    /// Waits for all submitted work, and runs the callbacks of buffer mappings.
    pub fn wait_until_idle(&self) -> Result<(), GpuError> {
        let is_idle = Arc::new(AtomicBool::new(false));
        let callback_flag = is_idle.clone();
        self.queue.on_submitted_work_done(move || callback_flag.store(true, Ordering::Relaxed));
        loop {
            // `Device::poll` panics if the driver reports a lost device. A submission also polls
            // the device, and passes the loss to the callback.
            self.queue.submit([]);
            self.check()?;
            if is_idle.load(Ordering::Relaxed) {
                return Ok(());
            }
            std::thread::sleep(IDLE_POLL_INTERVAL);
        }
    }

    /// Makes [`Self::check`] return `error` from now on.
    pub fn inject_error(&self, error: GpuError) {
        _ = self.first_error.set(error);
    }

    /// Destroys the device, as a driver reset would.
    pub fn simulate_device_loss(&self) {
        self.device.destroy();
        _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    /// In pixels, per side.
    pub(super) fn max_texture_size(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn check_size(&self, size: UVec2) -> Result<(), GpuError> {
        let limit = self.max_texture_size();
        if size.max_element() > limit { Err(GpuError::TooLarge { size, limit }) } else { Ok(()) }
    }

    /// Creates a buffer that can be written through the queue.
    pub(super) fn create_buffer(
        &self,
        label: &str,
        byte_count: usize,
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size: byte_count as u64,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    pub(super) fn create_buffer_with_data(
        &self,
        label: &str,
        items: &[impl bytemuck::Pod],
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        // Not mapped at creation, which panics on a GPU that has just been lost.
        let bytes = bytemuck::cast_slice(items);
        let buffer = self.create_buffer(label, bytes.len(), usage);
        self.queue.write_buffer(&buffer, 0, bytes);
        buffer
    }

    /// Writes `items` to the start of `buffer`, first replacing it if it is too small.
    pub(super) fn write_or_grow_buffer(
        &self,
        label: &str,
        buffer: &mut wgpu::Buffer,
        items: &[impl bytemuck::Pod],
    ) {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        if buffer.size() < bytes.len() as u64 {
            *buffer = self.create_buffer(label, bytes.len().next_power_of_two(), buffer.usage());
        }
        self.queue.write_buffer(buffer, 0, bytes);
    }

    /// Fills a rectangle of a texture.
    pub(super) fn write_texels(
        &self,
        texture: &wgpu::Texture,
        offset: UVec2,
        size: UVec2,
        bytes: &[u8],
    ) {
        let origin = wgpu::Origin3d { x: offset.x, y: offset.y, z: 0 };
        let bytes_per_row = Some(bytes.len() as u32 / size.y);
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
            bytes,
            wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }

    /// Creates a texture that can be rendered to and sampled.
    pub(super) fn create_render_target_view(
        &self,
        label: &str,
        size: UVec2,
        format: wgpu::TextureFormat,
    ) -> wgpu::TextureView {
        self.device
            .create_texture(&describe_render_target(label, size, format))
            .create_view(&Default::default())
    }
}

/// Includes all layers, mip levels and samples.
pub(super) fn compute_texture_bytes(texture: &wgpu::Texture) -> u64 {
    let level = |level| {
        let size = texture.size().mip_level_size(level, texture.dimension());
        texture.format().theoretical_memory_footprint(size)
    };
    (0..texture.mip_level_count()).map(level).sum::<u64>() * u64::from(texture.sample_count())
}

pub(super) fn describe_render_target(
    label: &str,
    size: UVec2,
    format: wgpu::TextureFormat,
) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}
