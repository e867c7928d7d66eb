//! Builds small glTF files.

use base64::Engine;
use black_eye_core::model::{GltfScene, Primitive};
use bytemuck::Pod;
use glam::Vec3;
use serde_json::{Value, json};

pub(super) const I8: u32 = 5120;
pub(super) const U8: u32 = 5121;
pub(super) const I16: u32 = 5122;
pub(super) const U16: u32 = 5123;
pub(super) const U32: u32 = 5125;
pub(super) const F32: u32 = 5126;

pub(super) const TRIANGLE_CORNERS: [Vec3; 3] = [Vec3::ZERO, Vec3::X, Vec3::Y];

#[derive(Clone)]
pub(super) struct GltfBuilder {
    pub json: Value,
    pub bytes: Vec<u8>,
}

impl GltfBuilder {
    /// Creates a scene with node 0 and mesh 0, which has one primitive with no attributes.
    pub(super) fn new() -> Self {
        let json = json!({
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"name": "thing", "mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {}}]}],
        });
        Self { json, bytes: Vec::new() }
    }

    /// Creates a mesh with only `positions`, in accessor 0.
    pub(super) fn from_positions(positions: &[Vec3]) -> Self {
        let mut builder = Self::new();
        builder.add_attribute("POSITION", positions, "VEC3", F32);
        builder
    }

    pub(super) fn triangle() -> Self {
        Self::from_positions(&TRIANGLE_CORNERS)
    }

    /// Creates a closed box with its minimum corner at `min_corner`.
    pub(super) fn cuboid(min_corner: Vec3, size: Vec3) -> Self {
        let corner = |bits: u8| {
            min_corner + size * Vec3::from([1, 2, 4].map(|bit| f32::from((bits & bit).min(1))))
        };
        let faces =
            [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
        Self::from_positions(
            faces.map(|[a, b, c, d]| [a, b, c, a, c, d].map(corner)).as_flattened(),
        )
    }

    pub(super) fn add_item(&mut self, list: &str, item: Value) -> usize {
        let mut items = self.json[list].as_array().cloned().unwrap_or_default();
        items.push(item);
        let index = items.len() - 1;
        self.json[list] = items.into();
        index
    }

    /// Sets the value at a path such as `nodes/0/scale`.
    pub(super) fn with(mut self, path: &str, value: Value) -> Self {
        let target = path.split('/').fold(&mut self.json, |json, component| {
            match component.parse::<usize>() {
                Ok(index) => &mut json[index],
                Err(_) => &mut json[component],
            }
        });
        *target = value;
        self
    }

    pub(super) fn primitive_mut(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub(super) fn add_buffer_view<T: Pod>(&mut self, elements: &[T]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": size_of_val(elements)});
        self.bytes.extend(bytemuck::cast_slice::<_, u8>(elements));
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.add_item("bufferViews", view)
    }

    pub(super) fn add_accessor<T: Pod>(
        &mut self,
        elements: &[T],
        accessor_type: &str,
        component_type: u32,
    ) -> usize {
        let view = self.add_buffer_view(elements);
        self.add_item("accessors", json!({"bufferView": view, "count": elements.len(), "type": accessor_type, "componentType": component_type}))
    }

    pub(super) fn add_attribute<T: Pod>(
        &mut self,
        name: &str,
        elements: &[T],
        accessor_type: &str,
        component_type: u32,
    ) -> usize {
        let accessor = self.add_accessor(elements, accessor_type, component_type);
        self.primitive_mut()["attributes"][name] = accessor.into();
        accessor
    }

    /// Assigns material 0 to the primitive, with `image` as its base color texture.
    pub(super) fn with_texture(mut self, image: Value) -> Self {
        self.add_item("images", image);
        self.add_item("textures", json!({"source": 0}));
        self.add_item("materials", json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0}}));
        self.primitive_mut()["material"] = 0.into();
        self
    }

    /// Adds a clip that animates one property of a node, with one key per second.
    pub(super) fn add_clip<T: Pod>(
        &mut self,
        node: usize,
        path: &str,
        interpolation: &str,
        keys: &[T],
    ) {
        let count = keys.len() / if interpolation == "CUBICSPLINE" { 3 } else { 1 };
        let times: Vec<_> = (0..count).map(|key| key as f32).collect();
        let input = self.add_accessor(&times, "SCALAR", F32);
        let output = self.add_accessor(keys, if path == "rotation" { "VEC4" } else { "VEC3" }, F32);
        self.add_item(
            "animations",
            json!({
                "channels": [{"sampler": 0, "target": {"node": node, "path": path}}],
                "samplers": [{"input": input, "output": output, "interpolation": interpolation}],
            }),
        );
    }

    fn to_json_bytes(&self, buffer: Value) -> Vec<u8> {
        let mut json = self.json.clone();
        if json["buffers"][1].is_null() {
            json["buffers"] = json!([null]);
        }
        json["buffers"][0] = buffer;
        json.to_string().into()
    }

    /// Returns a `.gltf` file whose buffer is at `uri`.
    pub(super) fn to_gltf(&self, uri: &str) -> Vec<u8> {
        self.to_json_bytes(json!({"byteLength": self.bytes.len(), "uri": uri}))
    }

    pub(super) fn to_glb(&self) -> Vec<u8> {
        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
        let json = self.to_json_bytes(json!({"byteLength": self.bytes.len()})).into();
        gltf::Glb { header, json, bin: Some(self.bytes.as_slice().into()) }
            .to_vec()
            .expect("the GLB should serialize")
    }

    pub(super) fn read_source(&self) -> GltfScene {
        GltfScene::from_bytes("built.glb".as_ref(), &self.to_glb()).expect("the GLB should load")
    }

    /// Returns the first primitive, as the engine reads it.
    pub(super) fn read_primitive(&self) -> Primitive {
        self.read_source().meshes.swap_remove(0).primitives.swap_remove(0)
    }
}

pub(super) fn to_data_uri(bytes: &[u8]) -> String {
    format!(
        "data:application/octet-stream;base64,{}",
        base64::prelude::BASE64_STANDARD.encode(bytes)
    )
}

/// Creates an image that is green on the left and blue on the right.
pub(super) fn create_png(width: u32, height: u32) -> Vec<u8> {
    let color = |x, _| image::Rgb(if x < width / 2 { [0_u8, 255, 0] } else { [0, 0, 255] });
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_fn(width, height, color)
        .write_to(&mut bytes, image::ImageFormat::Png)
        .expect("the image should encode");
    bytes.into_inner()
}

/// Creates the triangle with its positions and indices compressed by `EXT_meshopt_compression`.
pub(super) fn create_compressed_triangle() -> GltfBuilder {
    let filtered = meshopt::encode_filter_exp(
        &TRIANGLE_CORNERS.map(Vec3::into),
        16,
        meshopt::EncodeExpMode::Separate,
    );
    let positions =
        meshopt::encode_vertex_buffer::<[u32; 3]>(&filtered).expect("the indices should encode");
    let indices = meshopt::encode_index_buffer(&[0, 1, 2], 3).expect("the indices should encode");
    let mut builder = GltfBuilder::new();
    builder.add_attribute("POSITION", &positions, "VEC3", F32);
    builder.primitive_mut()["indices"] = builder.add_accessor(&indices, "SCALAR", U16).into();
    for (index, (mode, filter, stride)) in
        [("ATTRIBUTES", "EXPONENTIAL", 12), ("TRIANGLES", "NONE", 2)].into_iter().enumerate()
    {
        let mut packed = builder.json["bufferViews"][index].take();
        (packed["mode"], packed["filter"]) = (mode.into(), filter.into());
        (packed["byteStride"], packed["count"]) = (stride.into(), 3.into());
        builder.json["bufferViews"][index] = json!({"buffer": 1, "byteLength": 3 * stride, "extensions": {"EXT_meshopt_compression": packed}});
        builder.json["accessors"][index]["count"] = 3.into();
    }
    let fallback =
        json!({"byteLength": 36, "extensions": {"EXT_meshopt_compression": {"fallback": true}}});
    builder
        .with("buffers", json!([null, fallback]))
        .with("extensionsRequired", json!(["EXT_meshopt_compression"]))
}
