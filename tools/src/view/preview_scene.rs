//! The viewer's scene: models, lights and an orbit camera.

use std::rc::Rc;
use std::sync::Arc;

use black_eye_content::{Assets, FileError};
use black_eye_core::Transform;
use black_eye_core::body::SegmentVariant;
use black_eye_core::model::Model;
use black_eye_core::scene::{
    AmbientLight, Camera, Dye, Instance, InstanceId, Lamp, Layer, Light, Lighting, Scene,
    ShadowCone,
};
use glam::{Quat, Vec2, Vec3};
use serde::Deserialize;

use super::Options;
use super::asset::{PreviewAsset, load_model};
use super::preview_model::PreviewModel;

const BACKGROUND: Vec3 = Vec3::new(0.085, 0.07, 0.065);

/// Vertical field of view in radians. `ENVIRONMENT_FOV` is used inside an environment.
const MODEL_FOV: f32 = 0.6;
const ENVIRONMENT_FOV: f32 = 1.0;

/// Initial camera elevation, in radians.
const DEFAULT_ELEVATION: f32 = 0.12;

/// The camera's position relative to its target.
#[derive(Clone, Copy)]
pub(super) struct Orbit {
    /// Azimuth from the front, and elevation, in radians.
    pub angles: Vec2,
    /// Distance multiplier. At 1, the bounds just fit the view.
    pub distance: f32,
}

#[derive(Deserialize)]
struct SpotMarker {
    spot: Option<String>,
}

pub(super) struct PreviewScene {
    pub previews: Vec<PreviewModel>,
    pub orbit: Orbit,
    pub is_exploded: bool,
    held_model: Option<Arc<Model>>,
    environment: Option<Arc<Model>>,
    ambient: AmbientLight,
    /// Lamps of the environment, or of the viewed model if it is one.
    lamps: Vec<Lamp>,
    /// The camera marker of the viewed model, if it is an environment.
    viewpoint: Option<Transform>,
    bounds: (Vec3, Vec3),
}

impl PreviewScene {
    pub(super) fn load(assets: &Assets, options: &Options) -> anyhow::Result<Self> {
        let previews = arrange_models(assets, options)?;
        let first = previews[0].asset.model();
        let environment = options.stage.as_deref().map(load_model).transpose()?.map(Arc::new);
        let lighting: Lighting = assets.load_ron("lighting.ron")?;
        let mut bounds = (Vec3::MAX, Vec3::MIN);
        for preview in &previews {
            let model = preview.asset.model();
            let focus = options.focus.as_deref().map(|node| model.find_part(node)).transpose()?;
            let (min_corner, max_corner) = focus
                .map_or_else(|| model.compute_bounds(), |part| model.compute_part_bounds(part));
            bounds = (
                bounds.0.min(preview.transform.transform_point(min_corner)),
                bounds.1.max(preview.transform.transform_point(max_corner)),
            );
        }
        let is_crowd = previews
            .iter()
            .any(|preview| preview.transform.translation.z != previews[0].transform.translation.z);
        Ok(Self {
            orbit: Orbit {
                angles: Vec2::new(
                    options.sides[0].to_radians(),
                    if is_crowd { 2.5 * DEFAULT_ELEVATION } else { DEFAULT_ELEVATION },
                ),
                distance: if options.apart { 1.4 } else { 1.0 },
            },
            is_exploded: options.apart,
            held_model: options.hold.as_deref().map(load_model).transpose()?.map(Arc::new),
            ambient: lighting.ambient,
            lamps: lighting.collect_lamps(environment.as_ref().unwrap_or(first))?,
            viewpoint: find_viewpoint(first)?,
            environment,
            bounds,
            previews,
        })
    }

    /// `aspect` is width divided by height.
    pub(super) fn compute_camera(&self, aspect: f32) -> Camera {
        let Orbit { angles, distance } = self.orbit;
        if let Some(eye) = self.viewpoint {
            let tilt = Quat::from_rotation_x((angles.y - DEFAULT_ELEVATION).clamp(-0.8, 0.8));
            let forward = Quat::from_rotation_y(angles.x) * eye.rotation * tilt * Vec3::Z;
            return Camera::looking_at(
                eye.translation,
                eye.translation + forward,
                (ENVIRONMENT_FOV * distance).min(1.8),
            );
        }
        // An environment leaves no room for a distant camera.
        let vertical_fov =
            if self.environment.is_some() { ENVIRONMENT_FOV * 0.7 } else { MODEL_FOV };
        let (center, half_extents) =
            (self.bounds.0.midpoint(self.bounds.1), (self.bounds.1 - self.bounds.0) / 2.0);
        let rotation = Quat::from_rotation_y(angles.x) * Quat::from_rotation_x(-angles.y);
        let view_extents = glam::Mat3::from_quat(rotation.inverse()).abs() * half_extents;
        let fit_distance = 1.08 * view_extents.y.max(view_extents.x / aspect)
            / (vertical_fov / 2.0).tan()
            + 0.7 * view_extents.z;
        Camera::looking_at(
            center + rotation * Vec3::Z * fit_distance.max(0.1) * distance,
            center,
            vertical_fov,
        )
    }

    /// `time` is in seconds, and drives the lamps' flicker.
    pub(super) fn build_scene(&self, aspect: f32, time: f32) -> Scene {
        let mut scene = Scene {
            camera: self.compute_camera(aspect),
            background: BACKGROUND,
            ambient: self.ambient,
            lights: self.lamps.iter().filter_map(|lamp| lamp.evaluate_light(time)).collect(),
            ..Scene::default()
        };
        if self.viewpoint.is_none() {
            // In an environment, the studio lights are only fill lights for faces that its lamps
            // leave dark.
            let strength = if self.lamps.is_empty() { 1.0 } else { 0.5 };
            scene.lights.splice(0..0, self.create_studio_lights(strength));
        }
        scene.instances.extend(self.environment.iter().map(|environment| {
            Instance::rigid(InstanceId::singleton("environment"), environment, Transform::IDENTITY)
                .with_layer(Layer::Scenery)
        }));
        for (key, preview) in self.previews.iter().enumerate() {
            preview.draw(&mut scene, key, self.is_exploded, self.held_model.as_ref());
        }
        scene
    }

    /// Returns a warm key light and a cool rim light, which rotate with the camera.
    fn create_studio_lights(&self, strength: f32) -> [Light; 2] {
        let (center, radius) =
            (self.bounds.0.midpoint(self.bounds.1), self.bounds.0.distance(self.bounds.1) / 2.0);
        let rotation = Quat::from_rotation_y(self.orbit.angles.x);
        let light = |offset: Vec3, color: Vec3, casts_shadow: bool| Light {
            position: center + rotation * offset * radius,
            color: color * strength * offset.length_squared() * radius * radius,
            range: radius * 20.0,
            radius: 0.0,
            shadow: casts_shadow
                .then_some(ShadowCone { direction: rotation * -offset, angle: 1.0 }),
        };
        [
            light(
                Vec3::new(-2.0, 2.0, 3.0),
                Vec3::new(1.15, 0.98, 0.78),
                self.environment.is_none(),
            ),
            light(Vec3::new(3.0, 1.5, -2.0), Vec3::new(0.3, 0.4, 0.6), false),
        ]
    }
}

fn find_viewpoint(model: &Model) -> Result<Option<Transform>, FileError> {
    /// In metres.
    const EYE_HEIGHT: f32 = 1.6;

    Ok(model.parse_markers::<SpotMarker>()?.into_iter().find_map(|marker| {
        match marker.extras.spot?.as_str() {
            "camera" => Some(marker.transform),
            "player" => Some(marker.transform * Transform::from_translation(Vec3::Y * EYE_HEIGHT)),
            _ => None,
        }
    }))
}

/// Arranges the models in rows around the origin, and applies `options` to each.
fn arrange_models(assets: &Assets, options: &Options) -> Result<Vec<PreviewModel>, FileError> {
    let preview_assets = options
        .files
        .iter()
        .map(|file| PreviewAsset::load(file).map(Rc::new))
        .collect::<Result<Vec<_>, _>>()?;
    let explicit_clips = options.clips.as_deref().map(load_model).transpose()?.map(Arc::new);
    let character_clips = Model::load(assets, "models/clips.glb")?;
    let count = options.crowd.map_or(preview_assets.len(), usize::from);
    let row_length =
        options.row.map_or((2.0 * count as f32).sqrt().ceil() as usize, usize::from).min(count);
    let width = |asset: &Rc<PreviewAsset>| {
        let (min_corner, max_corner) = asset.model().compute_bounds();
        // Characters have their arms out in the bind pose, and need much less space when posed.
        let is_posed_person = asset.is_person() && !options.clip.is_empty();
        let head = asset
            .model()
            .find_part("segment.head")
            .map(|head| asset.model().compute_part_bounds(head));
        let head = head.map_or(0.0, |(min_corner, max_corner)| (max_corner - min_corner).x);
        ((max_corner - min_corner).x * if is_posed_person { 0.5 } else { 1.15 }).max(1.15 * head)
    };
    let spacing = preview_assets.iter().map(width).fold(0.0, f32::max);

    let create_preview = |index: usize| {
        let asset = preview_assets[index % preview_assets.len()].clone();
        let is_person = asset.model().clips().is_empty() && asset.is_person();
        let clip_source = explicit_clips.clone().or(is_person.then(|| character_clips.clone()));
        // Odd rows are offset by half the spacing, so that they are visible between the models in
        // front.
        let (column, row_index) = ((index % row_length) as f32, index / row_length);
        let position = Vec3::new(
            column + 0.5 * (row_index % 2) as f32 - (row_length - 1) as f32 / 2.0,
            0.0,
            -(row_index as f32),
        ) * spacing;
        let mut preview = PreviewModel::new(
            asset,
            clip_source,
            Transform::from_translation(position),
            Dye::from_index(index / preview_assets.len()),
        );
        if options.hold.is_some() && preview.hands.is_none() {
            return Err(preview.asset.model().create_error("has no hand to hold anything in"));
        }
        if !options.clip.is_empty() {
            preview.play_clip(&options.clip[index % options.clip.len()])?;
        }
        if options.battered {
            for (_, variant) in preview.segments.iter_mut() {
                *variant = SegmentVariant::Battered;
            }
        }
        for name in &options.sever {
            let segment = preview.find_segment(name)?;
            preview.segments[segment].1 = SegmentVariant::Severed;
        }
        for (name, kind) in &options.wound {
            preview.add_wound(
                preview.find_segment(name)?,
                None,
                Vec3::new(-0.4, 0.0, -0.92),
                (*kind, 0.8),
            );
        }
        preview.age_wounds(options.age.into());
        Ok(preview)
    };
    (0..count).map(create_preview).collect()
}
