//! Test bodies made of flat plates, which give exact control over seams and adjacency.

use std::sync::Arc;

use black_eye_content::parse_ron;
use black_eye_core::body::{RagdollDefinition, SegmentedModel};
use black_eye_core::model::Model;
use glam::{Vec2, Vec3};
use serde_json::{Value, json};

/// Parents first. The forearm is not joined to the chest.
const SEGMENTS: [&str; 3] = ["chest", "upper_arm", "forearm"];
/// In metres.
const HALF_HEIGHT: f32 = 0.1;

/// A vertical rectangle centered on the X axis.
#[derive(Clone, Copy)]
pub(crate) struct Plate {
    pub segment: &'static str,
    /// The plate faces +Z if `x[0] < x[1]`.
    pub x: [f32; 2],
    pub z: f32,
    /// The island's origin and width vector in the atlas. Its height keeps the texels square.
    pub uv_island: (Vec2, Vec2),
}

#[derive(Default)]
struct GltfBuffer {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl GltfBuffer {
    fn add_accessor<const N: usize>(&mut self, rows: [[f32; N]; 6]) -> usize {
        self.views.push(
            json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": size_of_val(&rows)}),
        );
        self.bytes.extend(rows.as_flattened().iter().flat_map(|number| number.to_le_bytes()));
        self.accessors.push(json!({
            "bufferView": self.accessors.len(), "componentType": 5126, "count": 6, "type": format!("VEC{N}"),
            "min": vec![-1; N], "max": vec![1; N],
        }));
        self.accessors.len() - 1
    }

    fn add_primitive(&mut self, plate: &Plate) -> Value {
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
        let (width, (origin, u_axis)) = (plate.x[1] - plate.x[0], plate.uv_island);
        let v_axis = u_axis.perp() * 2.0 * HALF_HEIGHT / width.abs();
        json!({"material": 0, "attributes": {
            "POSITION": self.add_accessor(corners.map(|(x, y)| [plate.x[0] + width * x, HALF_HEIGHT * (2.0 * y - 1.0), plate.z])),
            "NORMAL": self.add_accessor([(Vec3::Z * width.signum()).to_array(); 6]),
            "TEXCOORD_0": self.add_accessor(corners.map(|(x, y)| (origin + u_axis * x + v_axis * y).to_array())),
        }})
    }
}

pub(crate) fn create_plate_body(plates: &[Plate]) -> Arc<SegmentedModel> {
    // Every segment needs geometry, so each also gets a distant placeholder plate.
    let create_placeholder = |segment| Plate {
        segment,
        x: [0.7, 0.9],
        z: 0.0,
        uv_island: (Vec2::splat(0.98), Vec2::X * 0.01),
    };
    let mut buffer = GltfBuffer::default();
    let meshes = SEGMENTS.map(|segment| {
        let segment_plates =
            plates.iter().copied().filter(|plate| plate.segment == segment).chain([create_placeholder(segment)]);
        json!({"primitives": segment_plates.map(|plate| buffer.add_primitive(&plate)).collect::<Vec<_>>()})
    });
    let mut nodes = vec![
        json!({"name": "chest", "children": [1]}),
        json!({"name": "upper_arm", "children": [2], "translation": [0.5, 0, 0]}),
        json!({"name": "forearm"}),
    ];
    nodes.extend(
        (0..)
            .zip(SEGMENTS)
            .map(|(mesh, name)| json!({"name": format!("segment.{name}"), "mesh": mesh})),
    );
    let mut json = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 3, 4, 5]}],
        "nodes": nodes,
        "meshes": meshes,
        "skins": [{"joints": [0, 1, 2]}],
        "materials": [{
            "pbrMetallicRoughness": {"baseColorFactor": [0.8, 0.5, 0.35, 1], "metallicFactor": 0},
            "extras": {"bruising": 1},
        }],
        "buffers": [{"byteLength": buffer.bytes.len()}],
        "bufferViews": buffer.views,
        "accessors": buffer.accessors,
    })
    .to_string();
    json.push_str(&" ".repeat(json.len().next_multiple_of(4) - json.len()));

    let encode_u32 = |number: usize| (number as u32).to_le_bytes();
    let chunks = [
        &encode_u32(json.len()),
        b"JSON".as_slice(),
        json.as_bytes(),
        &encode_u32(buffer.bytes.len()),
        b"BIN\0",
        &buffer.bytes,
    ]
    .concat();
    let glb =
        [b"glTF".as_slice(), &encode_u32(2), &encode_u32(12 + chunks.len()), &chunks].concat();
    let model = Model::from_glb("plates.glb".as_ref(), &glb).expect("the plates should load");

    let entry = |name| {
        format!(r#"(name: "{name}", joint: "{name}", mass: 1, stiffness: 1, range: Hinge(0, 0)),"#)
    };
    let definition: RagdollDefinition =
        parse_ron("plan".as_ref(), format!("[{}]", SEGMENTS.map(entry).concat()).as_bytes())
            .expect("the definition should parse");
    Arc::new(
        SegmentedModel::new(Arc::new(model), &definition)
            .expect("the plates should match the definition"),
    )
}
