//! Rebuilds scenes from recorded frames.

use std::collections::BTreeMap;

use super::frame::{ObjectKind, RecordedFrame, RecordedObject};
use super::model_table::{ModelRegistry, ModelTable, ResolvedModel};
use super::{blood, environment, instances};
use crate::blood::Stains;
use crate::body::Wounds;
use crate::display::Gore;
use crate::scene::Scene;

pub struct SceneDecoder {
    /// One per model table entry.
    resolved_models: Vec<Option<ResolvedModel>>,
    /// By the body's key.
    wounds: BTreeMap<usize, Wounds>,
    stains: Option<Stains>,
}

impl SceneDecoder {
    /// Missing models are not drawn.
    pub fn new(model_table: &ModelTable, registry: &ModelRegistry) -> Self {
        Self {
            resolved_models: model_table.resolve_all(registry),
            wounds: BTreeMap::new(),
            stains: None,
        }
    }

    /// Loads the wounds and stains of `frame` for subsequent scenes.
    pub fn load_blood(&mut self, frame: &RecordedFrame) {
        (self.wounds, self.stains) = Default::default();
        for (&RecordedObject { kind, .. }, mut row) in frame.read_rows(frame, 1.0) {
            if kind == ObjectKind::Stains {
                self.stains = Some(blood::read_stains(row));
            } else if matches!(kind, ObjectKind::Wounds | ObjectKind::BloodTrail) {
                let (body_key, model_index) = (row.read_index(), row.read_index());
                let Some(Some(resolved_model)) = self.resolved_models.get(model_index) else {
                    continue;
                };
                let wounds = self.wounds.entry(body_key).or_default();
                match kind {
                    ObjectKind::Wounds => *wounds = blood::read_wounds(row, resolved_model),
                    _ => {
                        if let Some(blood_trail) = blood::read_blood_trail(row, resolved_model) {
                            wounds.add_recorded_trail(blood_trail);
                        }
                    }
                }
            }
        }
    }

    /// Interpolates from `before` to `after` by `alpha`, and hides what exceeds the `gore` level.
    /// Instance ids are stable for the whole recording for bodies, and within a chunk for other
    /// objects.
    pub fn build_scene(
        &self,
        [before, after]: [&RecordedFrame; 2],
        alpha: f32,
        gore: Gore,
    ) -> Scene {
        let mut scene = Scene { gore, stains: self.stains.clone(), ..Scene::default() };
        for (&RecordedObject { kind, track_id, .. }, row) in after.read_rows(before, alpha) {
            match kind {
                ObjectKind::View => environment::read_view(row, &mut scene),
                ObjectKind::Light => scene.lights.push(environment::read_light(row)),
                ObjectKind::Sprite => scene.sprites.extend(environment::read_sprite(row, gore)),
                ObjectKind::Overlay => environment::read_overlay(row, &mut scene),
                ObjectKind::Instance => {
                    let instance = instances::read_instance(
                        row,
                        track_id,
                        &self.resolved_models,
                        &self.wounds,
                        &scene,
                    );
                    scene.instances.extend(instance);
                }
                ObjectKind::Wounds | ObjectKind::BloodTrail | ObjectKind::Stains => {}
            }
        }
        scene
    }
}
