//! The map in world space: tiles, lighting and picking.

use std::f32::consts::FRAC_PI_3;
use std::sync::Arc;

use black_eye_core::Transform;
use black_eye_core::body::InjuriesByCharacter;
use black_eye_core::scene::{Instance, InstanceId, Layer, Light, Scene, ShadowCone};
use black_eye_rules::skirmish::{Hex, Map, PublicState, Side, Unit};
use black_eye_turn_based::{CameraPose, CharacterView, Motion, face_towards};
use glam::{Quat, Vec3};

use super::{Content, Sequencer};

/// Offset from the center of its hex, in metres, so that a unit fits beside the flag.
const FLAG_OFFSET: Vec3 = Vec3::new(0.0, 0.0, -0.68);

pub(super) struct Battlefield {
    content: Arc<Content>,
    map: Map,
}

impl Battlefield {
    pub(super) fn new(content: Arc<Content>, map: Map) -> Self {
        Self { content, map }
    }

    /// Creates a sequencer with the units placed as in `state`. In the campaign, the western squad
    /// consists of the companions, with their `injuries`, and hirelings.
    pub(super) fn create_sequencer(
        &self,
        state: &PublicState,
        camera_pose: CameraPose,
        injuries: Option<&InjuriesByCharacter>,
    ) -> Sequencer {
        let characters = state.units.iter().map(|unit| {
            let (visuals, companion) =
                (self.content.get_class_visuals(unit.class), self.find_companion_key(state, unit));
            let is_hired = injuries.is_some() && unit.side == Side::West && companion.is_none();
            let appearance = visuals.hireling_appearance.as_ref().filter(|_| is_hired);
            let appearance = appearance.unwrap_or(&visuals.appearances[unit.side as usize]);
            let position = self.get_ground_position(unit.hex);
            let forward = if unit.side == Side::West { Vec3::X } else { Vec3::NEG_X };
            let home = face_towards(position, position + forward);
            let mut character = CharacterView::new(
                &self.content.presentation_assets,
                appearance,
                home,
                Motion::Idle,
            );
            if let Some(injuries) =
                injuries.zip(companion).and_then(|(by_character, key)| by_character.get(key))
            {
                character.apply_injuries(injuries);
            }
            (unit.id, character)
        });
        Sequencer::new(
            self.content.presentation_assets.clone(),
            None,
            characters.collect(),
            camera_pose,
        )
    }

    /// The first western unit of a class is the companion with that class's key.
    pub(super) fn find_companion_key(&self, state: &PublicState, unit: &Unit) -> Option<&String> {
        let first =
            state.units.iter().find(|it| (it.side, it.class) == (Side::West, unit.class))?;
        (first.id == unit.id).then(|| &self.content.database[unit.class].key)
    }

    /// Returns the distance from the flag to the furthest tile, in metres.
    pub(super) fn radius(&self) -> f32 {
        Hex::new(self.map.rings().cast_signed() + 1, 0).center()[0]
    }

    pub(super) fn contains(&self, hex: Hex) -> bool {
        self.map.get_tile(hex).is_some()
    }

    /// Returns the position of a unit standing on `hex`.
    pub(super) fn get_ground_position(&self, hex: Hex) -> Vec3 {
        let tile_height = self
            .map
            .get_tile(hex)
            .and_then(|tile| self.content.view_config.tile_heights.get(&tile));
        let [x, z] = hex.center();
        Vec3::new(x, tile_height.copied().unwrap_or(0.0), z)
    }

    /// Returns the waypoints of `path`. Height changes occur at hex edges, so that a unit does not
    /// pass through terrain.
    pub(super) fn compute_waypoints(&self, path: &[Hex]) -> Vec<Vec3> {
        let waypoints = path.windows(2).flat_map(|pair| {
            let (from, to) = (self.get_ground_position(pair[0]), self.get_ground_position(pair[1]));
            [from.midpoint(to).with_y(from.y.max(to.y).max(0.0)), to]
        });
        waypoints.collect()
    }

    /// Returns the first hex that a ray hits. The top of a high tile occludes what is behind it.
    pub(super) fn raycast(&self, origin: Vec3, direction: Vec3) -> Option<Hex> {
        let at_height = |height: f32| {
            let point = origin + direction * (height - origin.y) / direction.y;
            Hex::from_point([point.x, point.z])
        };
        let raised = self.content.view_config.tile_heights.values().filter(|&&height| height > 0.0);
        let raised_hit = raised
            .map(|&height| (at_height(height), height))
            .find(|&(hex, height)| self.get_ground_position(hex).y >= height);
        let hex = raised_hit.map_or(at_height(0.0), |(hex, _)| hex);
        (direction.y < 0.0 && self.contains(hex)).then_some(hex)
    }

    pub(super) fn draw(&self, scene: &mut Scene) {
        let view_config = &self.content.view_config;
        (scene.ambient, scene.background) = (view_config.ambient, view_config.background);
        scene.lights.push(self.create_sun_light());
        scene.instances.extend(self.map.iter_tiles().enumerate().map(|(index, (hex, tile))| {
            // A pseudo-random rotation, so that adjacent tiles of one type look different.
            let yaw = (hex.q * 7 + hex.r * 11 + hex.q * hex.r * 5).rem_euclid(6) as f32 * FRAC_PI_3;
            let transform = Transform::new(
                self.get_ground_position(hex).with_y(0.0),
                Quat::from_rotation_y(yaw),
            );
            Instance::rigid(InstanceId::new("tile", index), &self.content.tiles[&tile], transform)
                .with_layer(Layer::Scenery)
        }));
        scene.instances.push(
            Instance::rigid(
                InstanceId::singleton("flag"),
                &self.content.flag,
                Transform::from_translation(FLAG_OFFSET),
            )
            .with_layer(Layer::Scenery),
        );
    }

    /// Approximates a directional light with a large distant light whose shadow cone is fitted to
    /// the map.
    fn create_sun_light(&self) -> Light {
        /// In metres.
        const DISTANCE: f32 = 60.0;
        const LIGHT_RADIUS: f32 = 200.0;
        /// Shadows fade out over the last quarter of the distance to the shadow map's edge.
        const SHADOW_MARGIN: f32 = 1.25;

        let (view_config, half_angle) =
            (&self.content.view_config, (SHADOW_MARGIN * self.radius() / DISTANCE).atan());
        Light {
            position: view_config.towards_sun.normalize_or(Vec3::Y) * DISTANCE,
            color: view_config.sun * (DISTANCE * DISTANCE + LIGHT_RADIUS * LIGHT_RADIUS),
            range: 2.0 * LIGHT_RADIUS,
            radius: LIGHT_RADIUS,
            shadow: Some(ShadowCone {
                direction: -view_config.towards_sun,
                angle: 2.0 * half_angle,
            }),
        }
    }
}
