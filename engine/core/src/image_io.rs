//! Parses image sizes and saves image files.

use std::io::Cursor;
use std::path::Path;

use black_eye_content::{FileError, write_file_atomically};
use glam::UVec2;
use image::RgbaImage;

/// In pixels. A menu does not fit below the minimum, and the maximum is 8K.
const DIMENSION_RANGE: std::ops::RangeInclusive<u32> = 64..=8192;

/// Parses a size such as `1280x720`.
pub fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |digits: &str| digits.parse().ok().filter(|side| DIMENSION_RANGE.contains(side));
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.map(UVec2::from).ok_or_else(|| {
        format!(
            "expected WIDTHxHEIGHT, such as 1280x720, each from {} to {}",
            DIMENSION_RANGE.start(),
            DIMENSION_RANGE.end()
        )
    })
}

/// Writes a PNG.
pub fn save_image(path: &Path, image: &RgbaImage) -> Result<(), FileError> {
    let mut png = Cursor::new(Vec::new());
    image
        .write_to(&mut png, image::ImageFormat::Png)
        .map_err(|error| FileError::new(path, error))?;
    write_file_atomically(path, png.get_ref())
}
