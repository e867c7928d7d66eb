//! Builds the scene instances for patrons, their severed pieces and held items.

use black_eye_brawl_sim::item::Item;
use black_eye_brawl_sim::patron::Patron;
use black_eye_common::character::{CharacterInstances, SegmentDamage};
use black_eye_core::Transform;
use black_eye_core::scene::{Dye, Instance, InstanceId, Scene};
use black_eye_rules::brawl::Segment;

use super::face::PatronFace;

/// `slot_id` identifies the hand. The instance gets a new id when the item changes kind.
pub(super) fn create_held_instance(slot_id: InstanceId, item: &Item, grip: Transform) -> Instance {
    let kind = &item.kind;
    Instance::rigid(slot_id.with_child_index(kind.index), &kind.model, grip * kind.grip_transform)
        .with_parts(kind.whole.parts)
        .with_decals(&item.decals)
}

/// `key` identifies the body across frames. Below full gore, severed parts are drawn still
/// attached, but limp.
pub(super) fn draw_patron(
    scene: &mut Scene,
    key: usize,
    patron: &Patron,
    face: &PatronFace,
    interpolation_alpha: f32,
) {
    let body = &patron.body;
    let instances = CharacterInstances {
        id: InstanceId::new("patron", key),
        anatomy: &body.character.segmented_model,
        dye: Dye::from_index(body.copy_index),
        wounds: &patron.damage.wounds,
        decals: &patron.damage.decals,
        get_segment_damage: &|index| {
            let segment = Segment::ALL[index];
            SegmentDamage {
                is_battered: patron.damage.appears_battered(segment, body),
                is_severed: body.health.find_severed_root(segment) == Some(segment),
            }
        },
    };
    if !body.is_gone() {
        let mut pose = body.interpolate_pose(interpolation_alpha);
        if let Some(item) = &body.held {
            scene.instances.push(create_held_instance(
                InstanceId::new("patron item", key),
                item,
                body.grip_transform(&pose),
            ));
        }
        face.apply(&mut pose, patron);
        instances.draw_body(scene, pose);
    }
    let pieces =
        body.interpolate_severed_poses(interpolation_alpha).map(|(root_segment, mut pose)| {
            face.apply(&mut pose, patron);
            (root_segment.index(), pose)
        });
    instances.draw_severed_pieces(scene, pieces);
}
