//! The state of a window that belongs to one GPU device, and is rebuilt with the device.

use std::sync::Arc;

use black_eye_core::display::{AdapterName, DisplayConfig};
use black_eye_render::{
    AdapterPreference, Gpu, GpuError, Recovery, Renderer, Shaders, get_adapter_name, list_adapters,
};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::game::{Game, GraphicsEvent, InjectedGpuFailure};
use crate::surface::Surface;

pub(super) struct Graphics {
    pub renderer: Renderer,
    /// The [`ResourceGeneration`](super::ResourceGeneration) that `renderer` was built for.
    pub resource_generation: u32,
    pub surface: Surface,
    /// egui sends each texture only once, so a new renderer needs a new context.
    pub egui: egui_winit::State,
    pub adapter: AdapterName,
    /// The configuration last reported in [`GraphicsEvent::DisplayVerified`].
    verified_display: Option<DisplayConfig>,
}

impl Graphics {
    /// A window can have only one swap chain, so drop any earlier `Graphics` first.
    pub(super) fn open(
        window: &Arc<Window>,
        display_handle: OwnedDisplayHandle,
        recovery: &Recovery,
        built_in_shaders: &Shaders,
        game: &mut impl Game,
    ) -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display_handle)),
        );
        let mut adapters = list_adapters(&instance);
        {
            // With no driver at all, this is the first thing to fail.
            let surface = instance.create_surface(window.clone()).map_err(|_| GpuError::Missing)?;
            adapters.retain(|(_, adapter)| adapter.is_surface_supported(&surface));
        }
        let mut available = Vec::from_iter(adapters.iter().map(|(info, _)| get_adapter_name(info)));
        available.sort();
        available.dedup();

        let preference = AdapterPreference::from_env(game.display().adapter);
        let graphics = recovery.open_adapter(adapters, &preference, |adapter| {
            Self::create(&instance, window, &adapter, built_in_shaders, game)
        })?;
        game.handle_graphics_event(GraphicsEvent::AdapterOpened {
            active: graphics.adapter,
            available: &available,
        });
        Ok(graphics)
    }

    fn create(
        instance: &wgpu::Instance,
        window: &Arc<Window>,
        adapter: &wgpu::Adapter,
        built_in_shaders: &Shaders,
        game: &impl Game,
    ) -> Result<Self, GpuError> {
        let surface = Surface::new(instance, window, adapter)?;
        let gpu = Gpu::open(adapter, built_in_shaders)?;
        let mut renderer = Renderer::new(gpu, surface.format(), game.display().quality)?;
        renderer.enable_warm_up();
        let context = egui::Context::default();
        context.options_mut(|options| options.zoom_with_keyboard = false);
        game.configure_ui(&context);
        Ok(Self {
            adapter: get_adapter_name(&renderer.gpu().info),
            renderer,
            resource_generation: 0,
            surface,
            egui: egui_winit::State::new(context, egui::ViewportId::ROOT, window, None, None, None),
            verified_display: None,
        })
    }

    /// Call after presenting a frame with `display`. Waits for the GPU if it is the first such frame.
    pub(super) fn verify_display(
        &mut self,
        display: DisplayConfig,
        game: &mut impl Game,
    ) -> Result<(), GpuError> {
        if self.verified_display != Some(display) {
            self.renderer.gpu().wait_until_idle()?;
            self.verified_display = Some(display);
            let adapter = self.adapter;
            game.handle_graphics_event(GraphicsEvent::DisplayVerified { display, adapter });
        }
        Ok(())
    }

    /// Asks `game` for a display that needs less GPU memory. Returns whether it complied.
    pub(super) fn reduce_display(&self, game: &mut impl Game) -> bool {
        let automatic_quality = self.renderer.gpu().get_default_quality();
        game.display().step_down(automatic_quality).is_some_and(|reduced| {
            game.handle_graphics_event(GraphicsEvent::OutOfMemory { reduced });
            game.display() == reduced
        })
    }

    pub(super) fn inject_failure(&mut self, error: InjectedGpuFailure) {
        match error {
            InjectedGpuFailure::DeviceLoss => self.renderer.gpu().simulate_device_loss(),
            InjectedGpuFailure::OutOfMemory => {
                self.renderer.gpu().inject_error(GpuError::OutOfMemory)
            }
            InjectedGpuFailure::SurfaceError => self.surface.inject_error(),
        }
    }
}
