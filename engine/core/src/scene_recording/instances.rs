//! Serializes model instances and poses to and from a frame.

use std::collections::BTreeMap;

use super::blood;
use super::frame::{ObjectKind, QuantizationScale, RecordedFrame, RowReader};
use super::model_table::ResolvedModel;
use crate::Transform;
use crate::anim::Pose;
use crate::body::Wounds;
use crate::model::PartMask;
use crate::scene::{Dye, Instance, InstanceId, Layer, Placement, Scene};

/// The order is part of the recording format.
const LAYERS: [Layer; 3] = [Layer::Foreground, Layer::Moving, Layer::Scenery];
const DYE_SCALE: QuantizationScale = 1024.0;
const JOINT_SCALE: QuantizationScale = 512.0;

/// Scenery tiles must meet without cracks and foreground objects are very near, so both need finer
/// quantization.
fn get_position_scale(layer: Layer) -> QuantizationScale {
    if layer == Layer::Moving { 1024.0 } else { 8192.0 }
}

/// Foreground objects are stored in camera space, so that they cannot lag or jitter.
fn get_layer_origin(layer: Layer, camera: Transform) -> Transform {
    if layer == Layer::Foreground { camera } else { Transform::IDENTITY }
}

/// `body_key` identifies the body that `instance` belongs to, if any.
pub(super) fn write_instance(
    frame: &mut RecordedFrame,
    instance: &Instance,
    model_index: usize,
    body_key: Option<usize>,
    camera: Transform,
) {
    let Instance { placement, parts, layer, dye, wounded_body, decals, .. } = instance;
    let layer_index = *layer as usize;
    // A body keeps its match key when a part is swapped or severed.
    let is_whole =
        wounded_body.as_ref().is_some_and(|body| !body.segmented_model.is_severed_piece(*parts));
    let match_key = (model_index, layer_index, body_key, (!is_whole).then_some(parts));
    let (root, pose) = match placement {
        Placement::Rigid(transform) => (*transform, None),
        Placement::Skinned(pose) => (pose.local(Pose::ROOT), Some(pose)),
    };
    let [low, high] = parts.to_words().map(u32::cast_signed);

    let mut row =
        frame.add_object(ObjectKind::Instance, match_key, instance.world_transform().translation);
    row.write_index(model_index)
        .write_index(layer_index)
        .write_index(body_key.unwrap_or(0))
        .write_i32(low)
        .write_i32(high);
    row.write_vec3(dye.to_vec3(), DYE_SCALE);
    blood::write_decals(&mut row, decals);
    row.write_transform(
        get_layer_origin(*layer, camera).inverse() * root,
        get_position_scale(*layer),
    );
    row.write_i32(pose.is_some().into());
    for (pose, joint) in
        pose.iter().flat_map(|it| it.skeleton().joints().skip(1).map(move |joint| (it, joint)))
    {
        // Relative to the bind pose, so that it still applies after the model's proportions change.
        let relative_to_bind =
            Transform::from_translation(-pose.skeleton().bind_offset(joint)) * pose.local(joint);
        row.write_transform(relative_to_bind, JOINT_SCALE);
    }
}

/// Returns `None` if the model is missing or the scene's gore level hides the instance.
pub(super) fn read_instance(
    mut row: RowReader,
    track_id: usize,
    resolved_models: &[Option<ResolvedModel>],
    wounds: &BTreeMap<usize, Wounds>,
    scene: &Scene,
) -> Option<Instance> {
    let resolved_model = resolved_models.get(row.read_index())?.as_ref()?;
    let (layer, body_key) = (*LAYERS.get(row.read_index())?, row.read_index());
    let parts = resolved_model
        .map_parts(PartMask::from_words([(); 2].map(|()| row.read_i32().cast_unsigned())));
    let (dye, decals) = (Dye::from_vec3(row.read_vec3(DYE_SCALE)), blood::read_decals(&mut row));
    let root = get_layer_origin(layer, scene.camera.transform)
        * row.read_transform(get_position_scale(layer));

    let is_posed = row.read_i32() != 0 && !resolved_model.model.skeleton().is_empty();
    let id = InstanceId::new("recorded object", track_id);
    let instance = match (
        is_posed.then(|| read_pose(&mut row, resolved_model, root)),
        &resolved_model.segmented_model,
    ) {
        (None, _) => Instance::rigid(id, &resolved_model.model, root).with_parts(parts),
        (Some(pose), None) => Instance::skinned(id, &resolved_model.model, pose).with_parts(parts),
        (Some(pose), Some(segmented_model)) => {
            let body_id = InstanceId::new("recorded body", body_key);
            let id = if segmented_model.is_severed_piece(parts) {
                body_id.with_child_index(track_id)
            } else {
                body_id
            };
            Instance::body(id, segmented_model, pose, wounds.get(&body_key)?)
                .with_parts(segmented_model.filter_parts_for_gore(parts, scene.gore)?)
        }
    };
    Some(instance.with_dye(dye).with_decals(&decals).with_layer(layer))
}

/// Joints that are absent from the recording keep their bind pose.
fn read_pose(row: &mut RowReader, resolved_model: &ResolvedModel, root: Transform) -> Pose {
    let skeleton = resolved_model.model.skeleton();
    let mut pose = Pose::bind(skeleton);
    for joint in resolved_model.joint_map.iter().skip(1) {
        let relative_to_bind = row.read_transform(JOINT_SCALE);
        if let Some(joint) = *joint {
            *pose.local_mut(joint) =
                Transform::from_translation(skeleton.bind_offset(joint)) * relative_to_bind;
        }
    }
    *pose.local_mut(Pose::ROOT) = root;
    pose
}
