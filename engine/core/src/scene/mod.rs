//! The description of one frame, which the game rebuilds every frame.

mod dye;
mod instance;
mod instance_id;
mod lighting;
#[cfg(test)]
mod tests;
mod world_overlay;

use std::collections::HashSet;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::camera::rh::{proj, view};
use glam::{Mat4, Vec2, Vec3};
use serde::Deserialize;

use crate::Transform;
use crate::blood::Stains;
use crate::display::Gore;
use crate::model::Model;
pub use dye::Dye;
pub use instance::{Instance, Layer, Placement, WoundedBody};
pub use instance_id::InstanceId;
pub use lighting::{Lamp, Lighting};
pub use world_overlay::{OverlayVertex, WorldOverlayMesh};

/// Maximum number of lights in a scene that cast shadows.
pub const MAX_SHADOW_LIGHTS: usize = 2;

#[derive(Default)]
pub struct Scene {
    pub camera: Camera,
    /// Linear clear color.
    pub background: Vec3,
    pub ambient: AmbientLight,
    /// Only the first ten are used.
    pub lights: Vec<Light>,
    pub instances: Vec<Instance>,
    /// Models that may appear later. They are uploaded and warmed up now to avoid a hitch.
    pub preload_models: Vec<Arc<Model>>,
    pub world_overlay: WorldOverlayMesh,
    pub color_grading: ColorGrading,
    pub gore: Gore,
    /// Blood decals on [`Layer::Scenery`].
    pub stains: Option<Stains>,
    /// Whether stains fade out over a minute instead of persisting.
    pub stains_fade: bool,
    /// Lower bound on the quality preset's shadow map size, in texels per side.
    pub min_shadow_map_size: u32,
    pub debug_view: Option<DebugView>,
    pub sprites: Vec<Sprite>,
}

impl Scene {
    pub fn add_preload_models<'m>(&mut self, models: impl IntoIterator<Item = &'m Arc<Model>>) {
        self.preload_models.extend(models.into_iter().cloned());
    }

    /// Returns an id that two instances have. A valid scene has none.
    pub fn find_duplicate_id(&self) -> Option<InstanceId> {
        let mut seen_ids = HashSet::new();
        self.instances.iter().map(|instance| instance.id).find(|&id| !seen_ids.insert(id))
    }

    pub fn shadow_casters(&self) -> impl Iterator<Item = (&Light, ShadowCone)> {
        self.lights.iter().filter_map(|light| Some((light, light.shadow?))).take(MAX_SHADOW_LIGHTS)
    }

    /// Returns whether anything in the scene can be wounded or stained.
    pub fn can_show_blood(&self) -> bool {
        self.stains.is_some()
            || self.instances.iter().any(|instance| instance.wounded_body.is_some())
    }
}

/// Debug visualizations that the renderer provides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebugView {
    /// Draws each part of each model in a distinct color.
    Parts,
    WoundMaps,
}

/// Looks along its own −Z.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub transform: Transform,
    /// Vertical, in radians.
    pub field_of_view: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { transform: Transform::IDENTITY, field_of_view: 1.0 }
    }
}

impl Camera {
    /// Near and far planes, in metres.
    const DEPTH_RANGE: (f32, f32) = (0.04, 160.0);

    pub fn looking_at(eye: Vec3, target: Vec3, field_of_view: f32) -> Self {
        let rotation = view::look_at_quat(eye, target, Vec3::Y).inverse();
        Self { transform: Transform::new(eye, rotation), field_of_view }
    }

    pub fn clip_from_world(&self, aspect: f32) -> Mat4 {
        let (near, far) = Self::DEPTH_RANGE;
        proj::directx::perspective(self.field_of_view, aspect, near, far)
            * self.transform.inverse().to_matrix()
    }

    /// Returns the world direction through `point` on a screen of `size`, with the origin at the
    /// top left.
    pub fn screen_to_ray(&self, point: Vec2, size: Vec2) -> Vec3 {
        let slope = (2.0 * point - size) / size.y * (self.field_of_view / 2.0).tan();
        self.transform.rotation * Vec3::new(slope.x, -slope.y, -1.0).normalize()
    }

    /// Projects `point` onto a screen of `size`, with the origin at the top left. Returns `None`
    /// behind the camera.
    pub fn world_to_screen(&self, point: Vec3, size: Vec2) -> Option<Vec2> {
        let clip = self.clip_from_world(size.x / size.y) * point.extend(1.0);
        (clip.w > 0.0).then(|| (Vec2::new(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * size)
    }
}

/// Hemispheric ambient light, as linear colors.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AmbientLight {
    pub above: Vec3,
    pub below: Vec3,
}

/// A point light.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub position: Vec3,
    /// Linear. The color of a white surface one metre from a zero-radius source.
    pub color: Vec3,
    /// Distance in metres at which the intensity reaches zero.
    pub range: f32,
    /// Source radius in metres. A larger source is less intense at close range.
    pub radius: f32,
    /// Used only for the first two lights that have one.
    pub shadow: Option<ShadowCone>,
}

/// The directions in which a light casts shadows.
#[derive(Clone, Copy, Debug)]
pub struct ShadowCone {
    pub direction: Vec3,
    /// Full angle in radians, less than π.
    pub angle: f32,
}

impl ShadowCone {
    /// Returns the angle in radians of the central texel of a map with `size` texels per side.
    pub fn texel_angle(self, size: u32) -> f32 {
        2.0 * (self.angle / 2.0).tan() / size as f32
    }
}

impl Light {
    pub fn shadow_from_world(&self, cone: ShadowCone) -> Mat4 {
        /// In metres. Nearer objects, such as the light's fixture, cast no shadow.
        const MIN_NEAR_PLANE: f32 = 0.2;
        /// Minimum near plane as a fraction of the range. Otherwise 16-bit depth would be too
        /// coarse for a sun.
        const NEAR_PLANE_FRACTION: f32 = 0.03;

        let direction = cone.direction.normalize_or(Vec3::NEG_Y);
        let up = if direction.y.abs() > 0.9 { Vec3::Z } else { Vec3::Y };
        let near = MIN_NEAR_PLANE.max(NEAR_PLANE_FRACTION * self.range);
        let projection = proj::directx::perspective(cone.angle, 1.0, near, self.range);
        projection * view::look_to_mat4(self.position, direction, up)
    }
}

/// Full-screen color adjustments.
#[derive(Clone, Copy, Debug)]
pub struct ColorGrading {
    /// 0 is grayscale and 1 is unchanged.
    pub saturation: f32,
    /// Linear color.
    pub vignette_color: Vec3,
    /// From 0 to 1.
    pub vignette_strength: f32,
}

impl Default for ColorGrading {
    fn default() -> Self {
        Self { saturation: 1.0, vignette_color: Vec3::ZERO, vignette_strength: 0.0 }
    }
}

/// One particle, as `particles.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Sprite {
    pub position: Vec3,
    pub radius: f32,
    pub color: [f32; 4],
    pub angle: f32,
    pub shape: u32,
    /// `serial` and `is_gory` are for recordings: an ID (0 for none), and 1 if the sprite is gore.
    pub serial: u32,
    pub is_gory: u32,
}
