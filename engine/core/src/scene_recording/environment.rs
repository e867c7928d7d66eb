//! Serializes the camera, lights, particles and world overlay to and from a frame.

use glam::Vec3;

use super::frame::{ObjectKind, QuantizationScale, RecordedFrame, RowReader};
use crate::display::Gore;
use crate::scene::{
    AmbientLight, Camera, ColorGrading, Light, OverlayVertex, Scene, ShadowCone, Sprite,
};

const FINE_SCALE: QuantizationScale = 8192.0;
const LENGTH_SCALE: QuantizationScale = 1024.0;
const COLOR_SCALE: QuantizationScale = 256.0;
/// Particles are numerous, small and blurred, so coarse quantization suffices.
const SPRITE_POSITION_SCALE: QuantizationScale = 256.0;
const SPRITE_ANGLE_SCALE: QuantizationScale = 16.0;

pub(super) fn write_environment(frame: &mut RecordedFrame, scene: &Scene) {
    let Scene { camera, background, ambient, color_grading, .. } = scene;
    let mut row = frame.add_object(ObjectKind::View, (), camera.transform.translation);
    row.write_transform(camera.transform, FINE_SCALE).write_f32(camera.field_of_view, FINE_SCALE);
    row.write_vec3(*background, FINE_SCALE)
        .write_vec3(ambient.above, FINE_SCALE)
        .write_vec3(ambient.below, FINE_SCALE);
    row.write_f32(color_grading.saturation, FINE_SCALE)
        .write_vec3(color_grading.vignette_color, FINE_SCALE)
        .write_f32(color_grading.vignette_strength, FINE_SCALE);

    for light in &scene.lights {
        let match_key = (light.range.to_bits(), light.shadow.is_some());
        let mut row = frame.add_object(ObjectKind::Light, match_key, light.position);
        row.write_vec3(light.position, LENGTH_SCALE).write_vec3(light.color, COLOR_SCALE);
        row.write_f32(light.range, LENGTH_SCALE).write_f32(light.radius, LENGTH_SCALE);
        row.write_i32(light.shadow.is_some().into());
        if let Some(cone) = light.shadow {
            row.write_vec3(cone.direction, FINE_SCALE).write_f32(cone.angle, FINE_SCALE);
        }
    }
    for sprite in &scene.sprites {
        let mut row = frame.add_object(ObjectKind::Sprite, sprite.serial, sprite.position);
        row.write_index(sprite.shape as usize).write_index(sprite.is_gory as usize);
        row.write_vec3(sprite.position, SPRITE_POSITION_SCALE)
            .write_f32(sprite.radius, LENGTH_SCALE);
        row.write_color(sprite.color, COLOR_SCALE).write_f32(sprite.angle, SPRITE_ANGLE_SCALE);
    }
    let mut row = frame.add_object(ObjectKind::Overlay, (), Vec3::ZERO);
    for vertex in &scene.world_overlay.0 {
        row.write_vec3(vertex.position, LENGTH_SCALE).write_color(vertex.color, COLOR_SCALE);
    }
}

pub(super) fn read_view(mut row: RowReader, scene: &mut Scene) {
    /// In radians.
    const FIELD_OF_VIEW_RANGE: (f32, f32) = (0.01, 3.0);

    scene.camera = Camera {
        transform: row.read_transform(FINE_SCALE),
        field_of_view: row.read_f32(FINE_SCALE).clamp(FIELD_OF_VIEW_RANGE.0, FIELD_OF_VIEW_RANGE.1),
    };
    scene.background = row.read_vec3(FINE_SCALE);
    scene.ambient =
        AmbientLight { above: row.read_vec3(FINE_SCALE), below: row.read_vec3(FINE_SCALE) };
    scene.color_grading = ColorGrading {
        saturation: row.read_f32(FINE_SCALE),
        vignette_color: row.read_vec3(FINE_SCALE),
        vignette_strength: row.read_f32(FINE_SCALE),
    };
}

pub(super) fn read_light(mut row: RowReader) -> Light {
    Light {
        position: row.read_vec3(LENGTH_SCALE),
        color: row.read_vec3(COLOR_SCALE),
        range: row.read_f32(LENGTH_SCALE),
        radius: row.read_f32(LENGTH_SCALE),
        shadow: (row.read_i32() != 0).then(|| ShadowCone {
            direction: row.read_vec3(FINE_SCALE),
            angle: row.read_f32(FINE_SCALE),
        }),
    }
}

pub(super) fn read_sprite(mut row: RowReader, gore: Gore) -> Option<Sprite> {
    let sprite = Sprite {
        shape: row.read_index() as u32,
        is_gory: row.read_index() as u32,
        position: row.read_vec3(SPRITE_POSITION_SCALE),
        radius: row.read_f32(LENGTH_SCALE),
        color: row.read_color(COLOR_SCALE),
        angle: row.read_f32(SPRITE_ANGLE_SCALE),
        serial: 0,
    };
    (sprite.is_gory == 0 || gore == Gore::Full).then_some(sprite)
}

pub(super) fn read_overlay(mut row: RowReader, scene: &mut Scene) {
    while !row.is_empty() {
        scene.world_overlay.0.push(OverlayVertex {
            position: row.read_vec3(LENGTH_SCALE),
            color: row.read_color(COLOR_SCALE),
        });
    }
}
