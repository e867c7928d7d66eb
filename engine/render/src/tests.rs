use std::sync::Arc;

use black_eye_core::Transform;
use black_eye_core::display::Quality;
use black_eye_core::model::{Model, Texture, Wrap};
use black_eye_core::scene::{Instance, InstanceId, Scene};
use glam::{UVec2, Vec3};

use crate::*;

#[test]
fn srgb_and_linear_targets_produce_same_pixels() -> Result<(), GpuError> {
    use wgpu::TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb};

    let gpu = Renderer::offscreen(&Shaders::from_repository(), None)?.gpu().clone();
    let scene = Scene { background: Vec3::new(0.5, 0.18, 0.02), ..Scene::default() };
    for format in [Bgra8Unorm, Bgra8UnormSrgb] {
        let context = egui::Context::default();
        let output = context.run_ui(Default::default(), |ui| {
            let rect = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::splat(8.0));
            ui.painter().rect_filled(rect, 0.0, egui::Color32::from_rgb(200, 120, 20));
        });
        let mut renderer = Renderer::new(gpu.clone(), format, Some(Quality::Low))?;
        let image = renderer.capture(&scene, UiFrame::new(&context, output), UVec2::splat(64))?;
        // The second sample is the background, encoded as sRGB.
        for (coordinate, expected) in [(4, [200, 120, 20]), (32, [188, 118, 39])] {
            let pixel = image.get_pixel(coordinate, coordinate).0;
            let is_near = pixel
                .iter()
                .zip(expected)
                .all(|(actual, expected_channel)| actual.abs_diff(expected_channel) <= 1);
            assert!(is_near, "{format:?} shows {pixel:?} for {expected:?}");
        }
    }
    Ok(())
}

#[test]
fn vertex_buffer_holds_largest_valid_model() -> Result<(), GpuError> {
    const MAX_VERTEX_COUNT: usize = 15_000_000;

    let gpu = Renderer::offscreen(&Shaders::from_repository(), None)?.gpu().clone();
    let byte_count = MAX_VERTEX_COUNT * size_of::<black_eye_core::model::Vertex>();
    let _buffer = gpu.create_buffer("vertices", byte_count, wgpu::BufferUsages::VERTEX);
    gpu.check()
}

#[test]
fn capture_on_lost_device_returns_error() -> Result<(), GpuError> {
    let mut renderer = Renderer::offscreen(&Shaders::from_repository(), Some(Quality::Low))?;
    let target = renderer.create_offscreen_target(UVec2::splat(64))?;
    renderer.draw(&Scene::default(), UiFrame::default(), &target)?;
    renderer.gpu().simulate_device_loss();
    assert_eq!(readback::read_texture(renderer.gpu(), &target).err(), Some(GpuError::Lost));
    Ok(())
}

#[test]
fn model_is_evicted_only_after_it_is_dropped() -> Result<(), GpuError> {
    let mut renderer = Renderer::offscreen(&Shaders::from_repository(), Some(Quality::Low))?;
    let target = renderer.create_offscreen_target(UVec2::splat(64))?;
    let mut measure_texture_memory = |scene: Scene| {
        renderer
            .draw(&scene, UiFrame::default(), &target)
            .map(|()| renderer.compute_stats().texture_memory)
    };
    let mut model = Model::create_ground_plane(1.0, Vec3::ONE);
    let image = image::RgbaImage::new(32, 32);
    model.textures = vec![Some(Texture { image, wrap: [Wrap::Repeat; 2], is_pixelated: false })];
    let model = Arc::new(model);
    let instance = Instance::rigid(InstanceId::singleton("ground"), &model, Transform::IDENTITY);

    measure_texture_memory(Scene { instances: vec![instance], ..Scene::default() })?;
    let retained_bytes = measure_texture_memory(Scene::default())?;
    drop(model);
    let evicted_bytes = retained_bytes - measure_texture_memory(Scene::default())?;
    let mip_chain_bytes = [32, 16, 8, 4, 2, 1].map(|side: u64| 4 * side * side).iter().sum::<u64>();
    assert_eq!(evicted_bytes, mip_chain_bytes);
    Ok(())
}
