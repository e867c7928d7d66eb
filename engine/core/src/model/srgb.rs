//! Filters sRGB images in linear light. Averaging the encoded values would darken any contrast:
//! black and white would give 128 instead of 188.

use std::sync::LazyLock;

use ecolor::{gamma_u8_from_linear_f32, linear_f32_from_gamma_u8};
use glam::{U64Vec4, Vec3};
use image::{Rgba, RgbaImage};

/// The fixed-point value of 1.0 in linear light. It gives the darkest sRGB step five values.
const LINEAR_ONE: u16 = (1 << 14) - 1;

/// Lookup tables for the transfer function, which would otherwise cost a `powf` per channel.
struct TransferTables {
    to_linear: [u16; 256],
    to_srgb: Vec<u8>,
}

static TABLES: LazyLock<TransferTables> = LazyLock::new(|| {
    let scale = f32::from(LINEAR_ONE);
    TransferTables {
        to_linear: std::array::from_fn(|srgb| {
            (linear_f32_from_gamma_u8(srgb as u8) * scale).round() as u16
        }),
        to_srgb: (0..=LINEAR_ONE)
            .map(|linear| gamma_u8_from_linear_f32(f32::from(linear) / scale))
            .collect(),
    }
});

impl TransferTables {
    /// Alpha is already linear, and stays in `0..=255`.
    fn decode_texel(&self, &Rgba([red, green, blue, alpha]): &Rgba<u8>) -> U64Vec4 {
        let [red, green, blue] =
            [red, green, blue].map(|it| self.to_linear[usize::from(it)].into());
        U64Vec4::new(red, green, blue, alpha.into())
    }

    fn encode_texel(&self, linear: U64Vec4) -> Rgba<u8> {
        let [red, green, blue] = linear.truncate().to_array().map(|it| self.to_srgb[it as usize]);
        Rgba([red, green, blue, linear.w as u8])
    }
}

/// Shrinks an sRGB `image` with a box filter. `width` and `height` must not exceed the image's.
pub fn downsample_srgb(image: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let tables = &*TABLES;
    let split_axis = |source_length: u32, length: u32| {
        Vec::from_iter(
            (0..length)
                .map(|index| index * source_length / length..(index + 1) * source_length / length),
        )
    };
    let (columns, rows) = (split_axis(image.width(), width), split_axis(image.height(), height));
    RgbaImage::from_fn(width, height, |x, y| {
        let (columns, rows) = (&columns[x as usize], &rows[y as usize]);
        let mut sum = U64Vec4::ZERO;
        for row in rows.clone() {
            for column in columns.clone() {
                sum += tables.decode_texel(image.get_pixel(column, row));
            }
        }
        let texel_count = (columns.len() * rows.len()) as u64;
        tables.encode_texel((sum + texel_count / 2) / texel_count)
    })
}

/// Returns the mean color of an sRGB `image` in linear light, with each channel in `0.0..=1.0`.
pub(super) fn compute_linear_mean(image: &RgbaImage) -> Vec3 {
    let tables = &*TABLES;
    let sum: U64Vec4 = image.pixels().map(|texel| tables.decode_texel(texel)).sum();
    sum.truncate().as_vec3() / f32::from(LINEAR_ONE) / image.pixels().len().max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uniform_image_keeps_every_value() {
        for value in 0..=u8::MAX {
            let image = RgbaImage::from_pixel(5, 3, Rgba([value; 4]));
            assert_eq!(
                downsample_srgb(&image, 2, 1),
                RgbaImage::from_pixel(2, 1, Rgba([value; 4]))
            );
        }
    }

    #[test]
    fn color_is_averaged_in_linear_light_and_alpha_is_not_decoded() {
        let stripes = RgbaImage::from_fn(2, 2, |x, _| Rgba([if x == 0 { 0 } else { 255 }; 4]));
        assert_eq!(downsample_srgb(&stripes, 1, 1)[(0, 0)].0, [188, 188, 188, 128]);
    }

    #[test]
    fn last_column_of_an_odd_width_contributes() {
        let image = RgbaImage::from_fn(3, 1, |x, _| Rgba([if x == 2 { 255 } else { 0 }; 4]));
        assert_eq!(downsample_srgb(&image, 1, 1)[(0, 0)].0, [156, 156, 156, 85]);
    }
}
