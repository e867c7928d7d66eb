//! Adds a character's body and severed pieces to a scene, subject to the scene's gore setting.

use std::sync::Arc;

use black_eye_core::anim::Pose;
use black_eye_core::blood::ObjectDecals;
use black_eye_core::body::{SegmentVariant, SegmentedModel, Wounds};
use black_eye_core::display::Gore;
use black_eye_core::model::PartMask;
use black_eye_core::scene::{Dye, Instance, InstanceId, Scene};

/// The state of one body segment, independent of the gore setting.
#[derive(Clone, Copy, Debug)]
pub struct SegmentDamage {
    pub is_battered: bool,
    /// Whether the segment is the root of a severed piece.
    pub is_severed: bool,
}

impl SegmentDamage {
    fn select_variant(self, gore: Gore) -> SegmentVariant {
        match gore {
            Gore::Full if self.is_severed => SegmentVariant::Severed,
            Gore::Full | Gore::Bruises if self.is_battered => SegmentVariant::Battered,
            _ => SegmentVariant::Whole,
        }
    }
}

/// The inputs that the instances of a character's body and of its severed pieces share.
pub struct CharacterInstances<'a> {
    /// The body's id. Each severed piece uses a child of it.
    pub id: InstanceId,
    pub anatomy: &'a Arc<SegmentedModel>,
    pub dye: Dye,
    pub wounds: &'a Wounds,
    /// Blood from other characters.
    pub decals: &'a ObjectDecals,
    /// Maps a segment index to its state.
    pub get_segment_damage: &'a dyn Fn(usize) -> SegmentDamage,
}

impl CharacterInstances<'_> {
    /// Adds the body. Below [`Gore::Full`], severed segments are drawn attached.
    pub fn draw_body(&self, scene: &mut Scene, pose: Pose) {
        let parts = self.anatomy.select_parts(|segment| self.select_variant(segment, scene.gore));
        scene.instances.push(self.create_instance(self.id, pose, parts));
    }

    /// Adds `pieces`, each a root segment index and a pose. Adds nothing below [`Gore::Full`].
    pub fn draw_severed_pieces(
        &self,
        scene: &mut Scene,
        pieces: impl IntoIterator<Item = (usize, Pose)>,
    ) {
        if scene.gore != Gore::Full {
            return;
        }
        for (root_segment, pose) in pieces {
            let id = self.id.with_child_index(root_segment);
            let select_variant = |segment| self.select_variant(segment, Gore::Full);
            let parts = self.anatomy.select_severed_parts(root_segment, select_variant);
            scene.instances.push(self.create_instance(id, pose, parts));
        }
    }

    fn select_variant(&self, segment: usize, gore: Gore) -> SegmentVariant {
        (self.get_segment_damage)(segment).select_variant(gore)
    }

    fn create_instance(&self, id: InstanceId, pose: Pose, parts: PartMask) -> Instance {
        Instance::body(id, self.anatomy, pose, self.wounds)
            .with_parts(parts)
            .with_dye(self.dye)
            .with_decals(self.decals)
    }
}

#[cfg(test)]
mod tests {
    use black_eye_content::Assets;
    use black_eye_core::body::RagdollDefinition;
    use black_eye_core::model::Model;

    use super::*;

    /// Draws a character whose head is battered and severed.
    fn draw_injured_character(gore: Gore) -> Scene {
        let model = Model::load(&Assets::from_repository(), "models/people/hero.glb")
            .expect("the built-in model loads");
        let plan = RagdollDefinition::infer(&model).expect("the model has segments");
        let pose = Pose::bind(model.skeleton());
        let anatomy =
            Arc::new(SegmentedModel::new(model, &plan).expect("the inferred plan is valid"));
        let head =
            plan.segment_names().position(|name| name == "head").expect("the model has a head");
        let instances = CharacterInstances {
            id: InstanceId::singleton("character"),
            anatomy: &anatomy,
            dye: Dye::from_index(3),
            wounds: &Wounds::default(),
            decals: &ObjectDecals::default(),
            get_segment_damage: &|segment| SegmentDamage {
                is_battered: segment == head,
                is_severed: segment == head,
            },
        };
        let mut scene = Scene { gore, ..Scene::default() };
        instances.draw_body(&mut scene, pose.clone());
        instances.draw_severed_pieces(&mut scene, [(head, pose)]);
        scene
    }

    /// Returns the names of the head's visible parts, for each instance.
    fn list_head_parts(scene: &Scene) -> Vec<Vec<&'static str>> {
        const PART_NAMES: [&str; 4] =
            ["segment.head", "segment.head.battered", "segment.head.stump", "segment.head.cap"];

        let list_parts = |instance: &Instance| -> Vec<_> {
            let is_visible = |name: &&str| {
                instance.model.find_part(name).is_ok_and(|part| instance.parts.contains(part))
            };
            PART_NAMES.into_iter().filter(is_visible).collect()
        };
        scene.instances.iter().map(list_parts).collect()
    }

    #[test]
    fn full_gore_draws_stump_and_capped_piece() {
        let expected = [vec!["segment.head.stump"], vec!["segment.head", "segment.head.cap"]];
        assert_eq!(list_head_parts(&draw_injured_character(Gore::Full)), expected);
    }

    #[test]
    fn bruises_setting_draws_severed_segment_attached_and_battered() {
        let scene = draw_injured_character(Gore::Bruises);
        assert_eq!(list_head_parts(&scene), [["segment.head.battered"]]);
    }

    #[test]
    fn disabled_gore_draws_undamaged_body() {
        assert_eq!(list_head_parts(&draw_injured_character(Gore::Off)), [["segment.head"]]);
    }

    #[test]
    fn severed_piece_has_own_id_and_shares_body_id_and_dye() {
        let scene = draw_injured_character(Gore::Full);
        let (body, piece) = (&scene.instances[0], &scene.instances[1]);
        assert_ne!(piece.id, body.id);
        assert_eq!((piece.get_body_id(), piece.dye), (Some(body.id), Dye::from_index(3)));
    }
}
