//! A rigged T-pose figure made of tubes. All tubes have the same texture coordinates.

use std::f32::consts::TAU;

use glam::{Mat4, Vec2, Vec3};
use serde_json::json;

use super::builder::{F32, GltfBuilder, U16, U32, create_png, to_data_uri};

/// In metres.
pub(super) const HEIGHT: f32 = 1.75;

/// Joint names (4 for the trunk, 3 for an arm, 3 for a leg), and the two side names that replace
/// `*`.
pub(super) type NamingScheme = ([&'static str; 10], [&'static str; 2]);

pub(super) const MIXAMO: NamingScheme = (
    [
        "mixamorig:Hips",
        "mixamorig:Spine",
        "mixamorig:Neck",
        "mixamorig:Head",
        "mixamorig:*Arm",
        "mixamorig:*ForeArm",
        "mixamorig:*Hand",
        "mixamorig:*UpLeg",
        "mixamorig:*Leg",
        "mixamorig:*Foot",
    ],
    ["Left", "Right"],
);
pub(super) const RIGIFY: NamingScheme = (
    [
        "DEF-spine",
        "DEF-spine.003",
        "DEF-spine.004",
        "DEF-spine.006",
        "DEF-upper_arm.*",
        "DEF-forearm.*",
        "DEF-hand.*",
        "DEF-thigh.*",
        "DEF-shin.*",
        "DEF-foot.*",
    ],
    ["L", "R"],
);
pub(super) const KAYKIT: NamingScheme = (
    [
        "hips",
        "spine",
        "chest",
        "head",
        "upperarm.*",
        "lowerarm.*",
        "wrist.*",
        "upperleg.*",
        "lowerleg.*",
        "foot.*",
    ],
    ["l", "r"],
);
pub(super) const QUATERNIUS: NamingScheme = (
    [
        "Hips",
        "Torso",
        "Neck",
        "Head",
        "UpperArm.*",
        "LowerArm.*",
        "Fist.*",
        "UpperLeg.*",
        "LowerLeg.*",
        "Foot.*",
    ],
    ["L", "R"],
);
pub(super) const NAMELESS: NamingScheme =
    (["n0", "n1", "n2", "n3", "*4", "*5", "*6", "*7", "*8", "*9"], ["p", "q"]);

/// The joint positions of each left-side tube, followed by its end point.
const TRUNK: [[f32; 3]; 5] =
    [[0.0, 0.88, 0.0], [0.0, 1.15, 0.0], [0.0, 1.45, 0.0], [0.0, 1.53, 0.0], [0.0, HEIGHT, 0.0]];
const ARM: [[f32; 3]; 4] = [[0.12, 1.4, 0.0], [0.45, 1.4, 0.0], [0.72, 1.4, 0.0], [0.82, 1.4, 0.0]];
const LEG: [[f32; 3]; 4] =
    [[0.08, 0.9, 0.0], [0.08, 0.5, 0.0], [0.08, 0.1, 0.0], [0.08, 0.0, 0.12]];
const FINGER: [[f32; 3]; 3] = [[0.82, 1.4, 0.0], [0.86, 1.4, 0.0], [0.92, 1.4, 0.0]];

#[derive(Default)]
struct SkinnedMeshBuilder {
    /// Each joint's name, parent index and position.
    joints: Vec<(String, Option<usize>, Vec3)>,
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    influences: Vec<([u16; 4], [f32; 4])>,
    indices: Vec<u32>,
}

impl SkinnedMeshBuilder {
    /// Adds a closed tube with one bone per name. Returns the index of its last joint.
    fn add_tube(
        &mut self,
        names: &[String],
        parent: Option<usize>,
        path: &[Vec3],
        radius: f32,
        subdivisions: u32,
    ) -> usize {
        let (first, sides, steps) = (self.joints.len(), 4 * subdivisions, 2 * subdivisions);
        for (bone, name) in names.iter().enumerate() {
            self.joints.push((
                name.clone(),
                if bone == 0 { parent } else { Some(first + bone - 1) },
                path[bone],
            ));
        }
        let (tangent, bitangent) = (path[1] - path[0]).normalize().any_orthonormal_pair();
        let rings = steps * names.len() as u32;
        // The first and last rings are duplicated, and each outer copy collapses to a point.
        for ring in 0..rings + 3 {
            let along = (ring.clamp(1, rings + 1) - 1) as f32 / steps as f32;
            let bone = (along as usize).min(names.len() - 1);
            let center = path[bone].lerp(path[bone + 1], along - bone as f32);
            let parent_weight = if along == bone as f32 && bone > 0 { 0.5 } else { 0.0 };
            let joints =
                [first + bone, first + bone.saturating_sub(1), 0, 0].map(|joint| joint as u16);
            for side in 0..sides {
                let direction = Vec2::from_angle(TAU * side as f32 / sides as f32);
                let (normal, next) =
                    (tangent * direction.x + bitangent * direction.y, (side + 1) % sides);
                let base = self.positions.len() as u32 - side;
                let quad = [base + side, base + next, base + sides + next, base + sides + side];
                self.indices.extend(
                    (ring < rings + 2)
                        .then_some([0, 1, 2, 0, 2, 3].map(|corner| quad[corner]))
                        .into_iter()
                        .flatten(),
                );
                self.positions
                    .push(center + normal * if ring % (rings + 2) == 0 { 0.0 } else { radius });
                self.normals.push(normal);
                self.uvs.push(Vec2::new(0.25 + 0.1 * direction.x, 0.5));
                self.influences.push((joints, [1.0 - parent_weight, parent_weight, 0.0, 0.0]));
            }
        }
        self.joints.len() - 1
    }
}

/// The mesh samples the green half of its texture. Node 1 is the rig's root, and the joints follow
/// it. The triangle count grows with the square of `subdivisions`.
pub(super) fn create_mannequin((names, sides): NamingScheme, subdivisions: u32) -> GltfBuilder {
    let mut skin = SkinnedMeshBuilder::default();
    let trunk: Vec<_> = names[..4].iter().map(|name| name.to_string()).collect();
    skin.add_tube(&trunk, None, &TRUNK.map(Vec3::from), 0.14, subdivisions);
    for (side, sign) in sides.into_iter().zip([1.0, -1.0]) {
        let apply_side =
            |names: &[&str]| names.iter().map(|name| name.replace('*', side)).collect::<Vec<_>>();
        let mirrored = |[x, y, z]: [f32; 3]| Vec3::new(x * sign, y, z);
        let hand = skin.add_tube(
            &apply_side(&names[4..7]),
            Some(1),
            &ARM.map(mirrored),
            0.05,
            subdivisions,
        );
        skin.add_tube(&apply_side(&names[7..]), Some(0), &LEG.map(mirrored), 0.07, subdivisions);
        for (finger, z_offset) in
            [(["*_index1", "*_index2"], 0.02), (["*_ring1", "*_ring2"], -0.02)]
        {
            let path = FINGER.map(|point| mirrored(point) + Vec3::Z * z_offset);
            skin.add_tube(&apply_side(&finger), Some(hand), &path, 0.012, 1);
        }
    }

    let mut builder = GltfBuilder::from_positions(&skin.positions);
    let (joints, weights): (Vec<_>, Vec<_>) = skin.influences.into_iter().unzip();
    builder.add_attribute("NORMAL", &skin.normals, "VEC3", F32);
    builder.add_attribute("TEXCOORD_0", &skin.uvs, "VEC2", F32);
    builder.add_attribute("JOINTS_0", &joints, "VEC4", U16);
    builder.add_attribute("WEIGHTS_0", &weights, "VEC4", F32);
    builder.primitive_mut()["indices"] = builder.add_accessor(&skin.indices, "SCALAR", U32).into();
    builder.add_item("nodes", json!({"name": "rig", "children": [2]}));
    for (index, (name, parent, position)) in skin.joints.iter().enumerate() {
        let children = (2..).zip(&skin.joints).filter(|(_, child)| child.1 == Some(index));
        let children: Vec<usize> = children.map(|(node, _)| node).collect();
        let offset = *position - parent.map_or(Vec3::ZERO, |parent| skin.joints[parent].2);
        builder
            .add_item("nodes", json!({"name": name, "translation": offset, "children": children}));
    }
    let binds: Vec<_> = skin.joints.iter().map(|joint| Mat4::from_translation(-joint.2)).collect();
    let nodes: Vec<_> = (2..2 + binds.len()).collect();
    let binds = builder.add_accessor(&binds, "MAT4", F32);
    builder.add_item("skins", json!({"joints": nodes, "inverseBindMatrices": binds}));
    builder
        .with("nodes/0/skin", json!(0))
        .with("scenes/0/nodes", json!([0, 1]))
        .with_texture(json!({"uri": to_data_uri(&create_png(8, 8))}))
}
