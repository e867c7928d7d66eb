//! Compares images with each other and with the references in `tests/pictures`.

use black_eye_core::save_image;
use glam::Vec2;
use image::RgbaImage;

use super::project_path;

/// Per-channel threshold out of 255: above the variation between drivers, and clearly visible.
const VISIBLE_DIFFERENCE: u8 = 20;
/// Fraction of pixels that may differ from a reference, as edges do between drivers.
const MAX_DIFFERENT_FRACTION: f32 = 0.004;

/// Returns the centers of the pixels that differ by more than `threshold` in any channel.
pub(crate) fn diff_pixels_with_threshold(
    threshold: u8,
    first: &RgbaImage,
    second: &RgbaImage,
) -> Vec<Vec2> {
    assert_eq!(first.dimensions(), second.dimensions());
    let pairs = first.enumerate_pixels().zip(second.pixels());
    pairs
        .filter(|((_, _, first), second)| {
            first.0.iter().zip(second.0).any(|(a, b)| a.abs_diff(b) > threshold)
        })
        .map(|((x, y, _), _)| Vec2::new(x as f32, y as f32) + 0.5)
        .collect()
}

pub(crate) fn diff_pixels(first: &RgbaImage, second: &RgbaImage) -> Vec<Vec2> {
    diff_pixels_with_threshold(VISIBLE_DIFFERENCE, first, second)
}

/// If `BLESS=1` is set, `image` replaces the reference.
#[track_caller]
pub(crate) fn assert_matches_reference(name: &str, image: &RgbaImage) {
    let path = project_path(&format!("tests/pictures/{name}.png"));
    if std::env::var_os("BLESS").is_some() {
        save_image(&path, image).expect("the reference should be written");
    }
    let reference =
        image::open(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let fraction =
        diff_pixels(image, &reference.into_rgba8()).len() as f32 / image.pixels().len() as f32;
    if fraction > MAX_DIFFERENT_FRACTION {
        let actual_path =
            std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        save_image(&actual_path, image).expect("the actual image should be written");
        panic!(
            "{:.1}% of {} differs from {}",
            fraction * 100.0,
            actual_path.display(),
            path.display()
        );
    }
}
