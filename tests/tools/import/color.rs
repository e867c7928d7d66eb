//! Textures are averaged in linear light, and emission stays within the range of the HDR target.

use black_eye_core::model::GltfScene;
use glam::{Vec2, Vec3};
use image::{GrayImage, Luma, RgbaImage};
use serde_json::json;

use super::builder::{F32, GltfBuilder, to_data_uri};
use super::{create_sandbox, run_import};
use crate::support::run::assert_succeeds;

/// The sRGB encoding of 0.5 in linear light.
const HALF_INTENSITY: u8 = 188;
/// Side length in pixels.
const IMAGE_SIZE: u32 = 200;

fn create_checkerboard(width: u32, height: u32) -> GrayImage {
    GrayImage::from_fn(width, height, |x, y| Luma([if (x + y) % 2 == 0 { 0 } else { 255 }]))
}

/// Returns a unit cube with `image` as its base color texture.
fn create_textured_cube(image: &GrayImage) -> GltfBuilder {
    let mut png = std::io::Cursor::new(Vec::new());
    image.write_to(&mut png, image::ImageFormat::Png).expect("the image is encoded");
    let mut builder = GltfBuilder::cuboid(Vec3::ZERO, Vec3::ONE);
    let positions: Vec<Vec3> = bytemuck::pod_collect_to_vec(&builder.bytes);
    let coordinates =
        Vec::from_iter(positions.iter().map(|it| Vec2::new(it.x + it.z, it.y + it.z)));
    builder.add_attribute("TEXCOORD_0", &coordinates, "VEC2", F32);
    builder.with_texture(json!({"uri": to_data_uri(png.get_ref())}))
}

fn render_model(builder: &GltfBuilder, quality: &str) -> RgbaImage {
    let sandbox = create_sandbox();
    sandbox.write("cube.glb", builder.to_glb());
    let arguments = format!(
        "view cube.glb --screenshot view.png --size {IMAGE_SIZE}x{IMAGE_SIZE} --quality {quality}"
    );
    assert_succeeds(sandbox.command(&arguments));
    sandbox.read_image("view.png")
}

#[test]
fn emission_map_is_decoded_before_averaging_and_roughness_map_is_not() {
    let image = GrayImage::from_fn(2, 1, |x, _| Luma([if x == 0 { 0 } else { HALF_INTENSITY }]));
    let source = create_textured_cube(&image)
        .with("materials/0/emissiveTexture", json!({"index": 0}))
        .with("materials/0/emissiveFactor", json!([1, 1, 1]))
        .with("materials/0/pbrMetallicRoughness/metallicRoughnessTexture", json!({"index": 0}))
        .read_source();
    let material = &source.materials[0];
    assert!(material.emission.abs_diff_eq(Vec3::splat(0.25), 0.005), "{material:?}");
    assert!((material.roughness - 94.0 / 255.0).abs() < 0.005, "{material:?}");
}

#[test]
fn minified_checkerboard_is_as_bright_as_half_intensity() {
    let images =
        [create_checkerboard(1024, 1024), GrayImage::from_pixel(1, 1, Luma([HALF_INTENSITY]))];
    let [actual, expected] = images.map(|it| {
        render_model(&create_textured_cube(&it), "low")[(IMAGE_SIZE / 2, IMAGE_SIZE / 2)][1]
    });
    assert!(actual.abs_diff(expected) <= 2, "expected {expected}, got {actual}");
}

#[test]
fn import_shrinks_a_large_texture_in_linear_light() {
    let sandbox = create_sandbox();
    sandbox.write("cube.glb", create_textured_cube(&create_checkerboard(4096, 2)).to_glb());
    run_import(&sandbox, "cube.glb");
    let source =
        GltfScene::open(&sandbox.path("out/models/props/cube.glb")).expect("the model loads");
    let image = &source.textures[0].image;
    assert_eq!((image.width(), image[(0, 0)][0]), (2048, HALF_INTENSITY));
}

#[test]
fn emission_beyond_the_half_float_range_does_not_flood_the_image() {
    let rod = create_textured_cube(&create_checkerboard(1, 1))
        .with("nodes/0/scale", json!([0.05, 1, 0.05]))
        .with("materials/0/emissiveFactor", json!([1, 1, 1]))
        .with(
            "materials/0/extensions/KHR_materials_emissive_strength",
            json!({"emissiveStrength": 1e30}),
        );
    for quality in ["low", "high"] {
        let image = render_model(&rod, quality);
        let (center, corner) = (image[(IMAGE_SIZE / 2, IMAGE_SIZE / 2)][1], image[(0, 0)][1]);
        assert!(center > 240 && corner < 240, "{quality}: centre {center}, corner {corner}");
    }
}
