//! Renders a contact sheet, with a column for each clip frame and a row for each viewing angle.

use std::path::Path;

use anyhow::{Result, ensure};
use black_eye_core::display::Quality;
use black_eye_core::save_image;
use black_eye_render::{Renderer, Shaders, UiFrame};
use glam::UVec2;
use image::RgbaImage;

use super::{Options, PreviewScene};

/// 512 MiB of RGBA pixels.
const MAX_PIXELS: u64 = 1 << 27;

pub(super) fn save_contact_sheet(
    mut preview_scene: PreviewScene,
    shaders: &Shaders,
    options: &Options,
    path: &Path,
) -> Result<()> {
    let size = options.size * UVec2::new(options.frames, options.sides.len() as u32);
    ensure!(
        size.as_u64vec2().element_product() <= MAX_PIXELS,
        "{}: {}x{} is too large; ask for a smaller --size or fewer --frames",
        path.display(),
        size.x,
        size.y
    );
    let mut renderer = Renderer::offscreen(shaders, options.quality.or(Some(Quality::High)))?;
    let mut sheet = RgbaImage::new(size.x, size.y);
    for column in 0..options.frames {
        for (row, side) in (0..).zip(&options.sides) {
            preview_scene.orbit.angles.x = side.to_radians();
            let scene =
                preview_scene.build_scene(options.size.x as f32 / options.size.y as f32, 0.0);
            let image = renderer.capture(&scene, UiFrame::default(), options.size)?;
            let corner = (options.size * UVec2::new(column, row)).as_i64vec2();
            image::imageops::replace(&mut sheet, &image, corner.x, corner.y);
        }
        for preview in &mut preview_scene.previews {
            let duration = preview.clip().map_or(0.0, |clip| clip.duration());
            preview.advance(duration / (options.frames - 1).max(1) as f32);
        }
    }
    Ok(save_image(path, &sheet)?)
}
