//! The table of models that a recording references by name, and their resolution at playback.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::frame::RecordedFrame;
use super::{blood, environment, instances};
use crate::body::SegmentedModel;
use crate::model::{Model, ModelId, PartMask};
use crate::scene::{Instance, InstanceId, Scene};

/// A model at recording time, with the names of everything that frames reference by index.
#[derive(Clone, Serialize, Deserialize)]
struct ModelEntry {
    model: String,
    joints: Vec<String>,
    parts: Vec<String>,
    /// Empty unless the model is a segmented body.
    segments: Vec<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ModelTable {
    #[serde(rename = "roles")]
    entries: Vec<ModelEntry>,
    /// Keyed by model ID and whether it is drawn as a segmented body.
    #[serde(skip)]
    entry_indices: HashMap<(ModelId, bool), usize>,
    /// The number by which frames refer to each body, in order of first appearance.
    #[serde(skip)]
    body_keys: HashMap<InstanceId, usize>,
}

/// The models that a game has loaded.
#[derive(Default)]
pub struct ModelRegistry {
    models: Vec<Arc<Model>>,
    bodies: Vec<Arc<SegmentedModel>>,
}

impl ModelRegistry {
    pub fn add_models<'m>(&mut self, models: impl IntoIterator<Item = &'m Arc<Model>>) {
        self.models.extend(models.into_iter().cloned());
    }

    pub fn add_bodies<'m>(&mut self, bodies: impl IntoIterator<Item = &'m Arc<SegmentedModel>>) {
        self.bodies.extend(bodies.into_iter().cloned());
    }
}

/// The loaded model for a [`ModelEntry`], with maps from recorded joint, part and segment indices
/// to current ones.
pub(super) struct ResolvedModel {
    pub model: Arc<Model>,
    pub segmented_model: Option<Arc<SegmentedModel>>,
    pub joint_map: Vec<Option<usize>>,
    part_map: Vec<Option<usize>>,
    segment_map: Vec<Option<usize>>,
}

impl ModelTable {
    /// Serializes `scene`, adding entries for new models. `scene` should be built with full gore.
    pub fn record_frame(&mut self, scene: &Scene) -> RecordedFrame {
        let (mut frame, mut bodies) = (RecordedFrame::default(), BTreeMap::new());
        environment::write_environment(&mut frame, scene);
        for instance in &scene.instances {
            let model_index = self.intern_model(instance);
            let body_key = instance.wounded_body.as_ref().map(|body| {
                let body_key = self.assign_body_key(instance.id.to_parent());
                bodies.insert(body_key, (model_index, &body.wounds));
                body_key
            });
            instances::write_instance(
                &mut frame,
                instance,
                model_index,
                body_key,
                scene.camera.transform,
            );
        }
        for (body_key, (model_index, wounds)) in bodies {
            blood::write_wounds(&mut frame, body_key, model_index, wounds);
        }
        if let Some(stains) = &scene.stains {
            blood::write_stains(&mut frame, stains);
        }
        frame
    }

    fn assign_body_key(&mut self, id: InstanceId) -> usize {
        let next_key = self.body_keys.len();
        *self.body_keys.entry(id).or_insert(next_key)
    }

    fn intern_model(&mut self, instance: &Instance) -> usize {
        let (model, segmented_model) =
            (&instance.model, instance.wounded_body.as_ref().map(|it| &*it.segmented_model));
        *self.entry_indices.entry((model.id, segmented_model.is_some())).or_insert_with(|| {
            let skeleton = model.skeleton();
            let segments = segmented_model.into_iter().flat_map(SegmentedModel::segment_names);
            self.entries.push(ModelEntry {
                model: model.asset_path().to_owned(),
                joints: skeleton.joints().map(|joint| skeleton.name(joint).to_owned()).collect(),
                parts: model.part_names().map(str::to_owned).collect(),
                segments: segments.map(str::to_owned).collect(),
            });
            self.entries.len() - 1
        })
    }

    /// Returns the paths of the models that `registry` does not contain.
    pub fn find_missing_models(&self, registry: &ModelRegistry) -> Vec<&str> {
        let missing = self.entries.iter().filter(|entry| entry.resolve(registry).is_none());
        missing.map(|entry| entry.model.as_str()).collect()
    }

    pub(super) fn resolve_all(&self, registry: &ModelRegistry) -> Vec<Option<ResolvedModel>> {
        self.entries.iter().map(|entry| entry.resolve(registry)).collect()
    }
}

impl ModelEntry {
    fn resolve(&self, registry: &ModelRegistry) -> Option<ResolvedModel> {
        let matches_path = |model: &Model| model.asset_path() == self.model;
        // One model may be segmented by several ragdoll definitions.
        let bodies = registry.bodies.iter().filter(|body| matches_path(body.model()));
        let segmented_model = bodies.max_by_key(|body| body.segment_names().eq(&self.segments));
        let find_unsegmented = || registry.models.iter().find(|model| matches_path(model));
        let model = segmented_model.map(|body| body.model()).or_else(find_unsegmented)?;
        let skeleton = model.skeleton();
        let joints = Vec::from_iter(skeleton.joints().map(|joint| skeleton.name(joint)));
        let segments =
            Vec::from_iter(segmented_model.into_iter().flat_map(|body| body.segment_names()));
        Some(ResolvedModel {
            model: Arc::clone(model),
            segmented_model: segmented_model.filter(|_| !self.segments.is_empty()).cloned(),
            joint_map: map_indices_by_name(&self.joints, &joints),
            part_map: map_indices_by_name(&self.parts, &Vec::from_iter(model.part_names())),
            segment_map: map_indices_by_name(&self.segments, &segments),
        })
    }
}

/// Names may repeat, so a name that is still at its recorded index is preferred.
fn map_indices_by_name(recorded_names: &[String], current_names: &[&str]) -> Vec<Option<usize>> {
    let find = |(index, name): (usize, &String)| {
        let is_unchanged = current_names.get(index) == Some(&name.as_str());
        is_unchanged.then_some(index).or_else(|| current_names.iter().position(|it| it == name))
    };
    recorded_names.iter().enumerate().map(find).collect()
}

impl ResolvedModel {
    pub(super) fn map_parts(&self, recorded: PartMask) -> PartMask {
        if recorded == PartMask::ALL {
            return recorded;
        }
        let visible = self.part_map.iter().enumerate().filter(|&(part, _)| recorded.contains(part));
        visible.filter_map(|(_, &part)| part).collect()
    }

    pub(super) fn map_segment(&self, recorded: usize) -> Option<usize> {
        *self.segment_map.get(recorded)?
    }
}
