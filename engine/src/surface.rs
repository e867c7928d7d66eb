//! A window's swap chain, resized with the window and recreated when lost.

use std::sync::Arc;

use black_eye_render::{Gpu, GpuError, format_error};
use glam::UVec2;
use wgpu::{CurrentSurfaceTexture, PresentMode};
use winit::window::Window;

#[derive(Debug, PartialEq)]
struct FramePacing {
    present_mode: PresentMode,
    /// Whether to call [`Window::pre_present_notify`], after which Wayland withholds the next
    /// redraw until the display refreshes.
    notifies_compositor: bool,
}

impl FramePacing {
    fn new(vsync: bool) -> Self {
        let present_mode = if vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
        Self { present_mode, notifies_compositor: vsync }
    }
}

pub(super) struct Surface {
    instance: wgpu::Instance,
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    pacing: FramePacing,
    is_configured: bool,
    is_error_injected: bool,
}

impl Surface {
    /// The swap chain is created by the first call of [`Self::acquire`].
    pub(super) fn new(
        instance: &wgpu::Instance,
        window: &Arc<Window>,
        adapter: &wgpu::Adapter,
    ) -> Result<Self, GpuError> {
        let surface = instance.create_surface(window.clone()).map_err(GpuError::failed)?;
        let mut config = surface
            .get_default_config(adapter, 1, 1)
            .ok_or_else(|| GpuError::Surface("the adapter supports no format for it".into()))?;
        // egui blends in gamma space, so it looks best on a target that does no encoding.
        let linear_formats = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let formats = surface.get_capabilities(adapter).formats;
        config.format = formats
            .into_iter()
            .find(|format| linear_formats.contains(format))
            .unwrap_or(config.format);
        Ok(Self {
            instance: instance.clone(),
            window: window.clone(),
            surface,
            config,
            pacing: FramePacing::new(true),
            is_configured: false,
            is_error_injected: false,
        })
    }

    pub(super) fn format(&self) -> wgpu::TextureFormat {
        self.config.format
    }

    pub(super) fn set_vsync(&mut self, vsync: bool) {
        let pacing = FramePacing::new(vsync);
        self.is_configured &= self.pacing == pacing;
        self.pacing = pacing;
    }

    pub(super) fn recreate(&mut self) -> Result<(), GpuError> {
        self.is_configured = false;
        self.surface = self
            .instance
            .create_surface(self.window.clone())
            .map_err(|error| GpuError::Surface(error.to_string()))?;
        Ok(())
    }

    /// Makes the next frame fail in [`wgpu::Surface::configure`].
    pub(super) fn inject_error(&mut self) {
        (self.is_error_injected, self.is_configured) = (true, false);
    }

    fn configure(&mut self, gpu: &Gpu, size: UVec2) -> Result<(), GpuError> {
        gpu.check_size(size)?;
        let size = if std::mem::take(&mut self.is_error_injected) { UVec2::ZERO } else { size };
        (self.config.width, self.config.height) = size.into();
        self.config.present_mode = self.pacing.present_mode;
        catch_surface_error(gpu, || self.surface.configure(&gpu.device, &self.config))?;
        self.is_configured = true;
        Ok(())
    }

    /// Returns `None` if no texture is available now, for example while minimized.
    pub(super) fn acquire(&mut self, gpu: &Gpu) -> Result<Option<wgpu::SurfaceTexture>, GpuError> {
        let (width, height) = self.window.inner_size().into();
        if width == 0 || height == 0 {
            return Ok(None);
        }
        if !self.is_configured || (width, height) != (self.config.width, self.config.height) {
            self.configure(gpu, UVec2::new(width, height))?;
        }
        match catch_surface_error(gpu, || self.surface.get_current_texture())? {
            CurrentSurfaceTexture::Success(texture) => return Ok(Some(texture)),
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.is_configured = false;
                return Ok(Some(texture));
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Validation => {
                self.is_configured = false
            }
            CurrentSurfaceTexture::Lost => self.recreate()?,
        }
        Ok(None)
    }

    pub(super) fn present(&self, gpu: &Gpu, texture: wgpu::SurfaceTexture) -> Result<(), GpuError> {
        if self.pacing.notifies_compositor {
            self.window.pre_present_notify();
        }
        catch_surface_error(gpu, || gpu.queue.present(texture))
    }
}

/// Returns a validation error in `operation` as [`GpuError::Surface`], which leaves `gpu` usable.
fn catch_surface_error<T>(gpu: &Gpu, operation: impl FnOnce() -> T) -> Result<T, GpuError> {
    let scope = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
    let output = operation();
    let error = pollster::block_on(scope.pop());
    gpu.check()?;
    error.map_or(Ok(output), |error| Err(GpuError::Surface(format_error(&error))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vsync_off_disables_both_sources_of_throttling() {
        let expected =
            FramePacing { present_mode: PresentMode::AutoNoVsync, notifies_compositor: false };
        assert_eq!(FramePacing::new(false), expected);
        assert!(FramePacing::new(true).notifies_compositor);
    }
}
