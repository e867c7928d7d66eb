//! Writes an imported model as binary glTF, in the format that `docs/models.md` describes.

use std::collections::{BTreeMap, HashMap};
use std::io::Cursor;

use anyhow::Result;
use black_eye_core::model::{FORMAT_VERSION, Material, Texture, downsample_srgb};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec3};
use gltf::accessor::DataType::{self, F32, U8, U16, U32};
use gltf::texture::MagFilter;
use serde_json::{Value, json};

use super::joints::{Joint, PerJoint};
use super::report::ImportReport;
use super::surface::{Corner, Part, Triangle};

/// Limit on a texture's longer side, in texels.
const MAX_TEXTURE_SIZE: u32 = 2048;

pub(super) struct ImportedModel {
    pub parts: Vec<Part>,
    pub materials: Vec<Material>,
    pub textures: Vec<Texture>,
    /// Bind positions of a fighter's joints.
    pub joints: Option<PerJoint<Vec3>>,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct PackedVertex {
    position: Vec3,
    normal: Vec3,
    wound_uv: Vec2,
    uv: Vec2,
    color: [u16; 4],
    weights: [u16; 4],
    joints: [u8; 4],
}

impl PackedVertex {
    fn new(corner: &Corner) -> Self {
        let quantize = |fraction: f32| (fraction * f32::from(u16::MAX)).round() as u16;
        let mut ranked: Vec<_> = (0..).zip(corner.weights.0).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let largest: [(u8, f32); 4] = std::array::from_fn(|rank| ranked[rank]);
        let total: f32 = largest.iter().map(|(_, weight)| weight).sum();
        let mut weights = largest.map(|(_, weight)| quantize(weight / total));
        weights[0] = u16::MAX - weights[1..].iter().sum::<u16>();
        Self {
            position: corner.position,
            normal: corner.normal,
            wound_uv: corner.wound_uv,
            uv: corner.uv,
            color: corner.albedo.extend(1.0).to_array().map(quantize),
            weights,
            joints: std::array::from_fn(|rank| if weights[rank] > 0 { largest[rank].0 } else { 0 }),
        }
    }
}

/// Accumulates a glTF file's top-level arrays and binary chunk.
#[derive(Default)]
struct GlbWriter {
    lists: BTreeMap<&'static str, Vec<Value>>,
    bytes: Vec<u8>,
}

impl GlbWriter {
    fn add_item(&mut self, list: &'static str, item: Value) -> usize {
        let list = self.lists.entry(list).or_default();
        list.push(item);
        list.len() - 1
    }

    fn add_buffer_view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len()});
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.add_item("bufferViews", view)
    }

    /// 16-bit components are marked as normalized. `extra` holds any additional fields.
    fn add_accessor<T: Pod>(
        &mut self,
        elements: impl Iterator<Item = T>,
        accessor_type: &str,
        component_type: DataType,
        mut extra: Value,
    ) -> usize {
        let elements: Vec<T> = elements.collect();
        extra["bufferView"] = self.add_buffer_view(bytemuck::cast_slice(&elements)).into();
        extra["count"] = elements.len().into();
        extra["type"] = accessor_type.into();
        extra["componentType"] = component_type.as_gl_enum().into();
        extra["normalized"] = (component_type == U16).into();
        self.add_item("accessors", extra)
    }

    fn add_primitive(
        &mut self,
        triangles: &[&Triangle],
        material: usize,
        is_skinned: bool,
    ) -> Value {
        let (mut vertices, mut vertex_indices) = (Vec::new(), HashMap::new());
        let mut intern_vertex = |vertex: PackedVertex| {
            *vertex_indices.entry(bytemuck::bytes_of(&vertex).to_vec()).or_insert_with(|| {
                vertices.push(vertex);
                vertices.len() as u32 - 1
            })
        };
        let corners = triangles.iter().flat_map(|triangle| &triangle.corners);
        let indices = self.add_accessor(
            corners.map(|corner| intern_vertex(PackedVertex::new(corner))),
            "SCALAR",
            U32,
            json!({}),
        );

        let iter_vertices = || vertices.iter();
        let positions = iter_vertices().map(|vertex| vertex.position);
        let bounds = json!({"min": positions.clone().reduce(Vec3::min), "max": positions.clone().reduce(Vec3::max)});
        let mut attributes = json!({
            "POSITION": self.add_accessor(positions, "VEC3", F32, bounds),
            "NORMAL": self.add_accessor(iter_vertices().map(|vertex| vertex.normal), "VEC3", F32, json!({})),
            "COLOR_0": self.add_accessor(iter_vertices().map(|vertex| vertex.color), "VEC4", U16, json!({})),
        });
        attributes[format!("TEXCOORD_{}", get_texture_uv_set(is_skinned))] = self
            .add_accessor(iter_vertices().map(|vertex| vertex.uv), "VEC2", F32, json!({}))
            .into();
        if is_skinned {
            for (name, accessor) in [
                (
                    "TEXCOORD_0",
                    self.add_accessor(
                        iter_vertices().map(|vertex| vertex.wound_uv),
                        "VEC2",
                        F32,
                        json!({}),
                    ),
                ),
                (
                    "JOINTS_0",
                    self.add_accessor(
                        iter_vertices().map(|vertex| vertex.joints),
                        "VEC4",
                        U8,
                        json!({}),
                    ),
                ),
                (
                    "WEIGHTS_0",
                    self.add_accessor(
                        iter_vertices().map(|vertex| vertex.weights),
                        "VEC4",
                        U16,
                        json!({}),
                    ),
                ),
            ] {
                attributes[name] = accessor.into();
            }
        }
        json!({"attributes": attributes, "indices": indices, "material": material})
    }

    fn add_texture(&mut self, texture: &Texture, report: &mut ImportReport) -> Result<()> {
        let (width, height) = texture.image.dimensions();
        let mut png = Cursor::new(Vec::new());
        let downscale_factor = width.max(height).div_ceil(MAX_TEXTURE_SIZE);
        if downscale_factor > 1 {
            let smaller = downsample_srgb(
                &texture.image,
                width.div_ceil(downscale_factor),
                height.div_ceil(downscale_factor),
            );
            report.warn(format!(
                "a texture of {width}x{height} is shrunk to {}x{}",
                smaller.width(),
                smaller.height()
            ));
            smaller.write_to(&mut png, image::ImageFormat::Png)?;
        } else {
            texture.image.write_to(&mut png, image::ImageFormat::Png)?;
        }
        let view = self.add_buffer_view(png.get_ref());
        let image = self.add_item("images", json!({"bufferView": view, "mimeType": "image/png"}));
        let [wrap_s, wrap_t] = texture.wrap.map(|wrap| wrap.as_gl_enum());
        let filter = if texture.is_pixelated { MagFilter::Nearest } else { MagFilter::Linear };
        let sampler = self.add_item(
            "samplers",
            json!({"wrapS": wrap_s, "wrapT": wrap_t, "magFilter": filter.as_gl_enum()}),
        );
        self.add_item("textures", json!({"source": image, "sampler": sampler}));
        Ok(())
    }

    /// Must be called before any other node is added.
    fn add_skeleton(&mut self, positions: &PerJoint<Vec3>) {
        for joint in Joint::all() {
            let from = joint.parent().map_or(Vec3::ZERO, |parent| positions[parent]);
            let mut node =
                json!({"name": joint.to_string(), "translation": positions[joint] - from});
            let children = Joint::all().filter(|child| child.parent() == Some(joint));
            let children: Vec<_> = children.map(Joint::to_index).collect();
            if !children.is_empty() {
                node["children"] = children.into();
            }
            self.add_item("nodes", node);
        }
        let matrices = positions.0.iter().map(|&position| Mat4::from_translation(-position));
        let matrices = self.add_accessor(matrices, "MAT4", F32, json!({}));
        let joints: Vec<_> = Joint::all().map(Joint::to_index).collect();
        self.add_item("skins", json!({"joints": joints, "inverseBindMatrices": matrices}));
    }
}

/// A skinned body uses UV set 0 for its wound atlas.
fn get_texture_uv_set(is_skinned: bool) -> usize {
    is_skinned.into()
}

fn material_to_json(material: &Material, is_two_sided: bool, is_skinned: bool) -> Value {
    let strength = material.emission.max_element().max(1.0);
    let mut json = json!({
        "name": material.name,
        "pbrMetallicRoughness": {"roughnessFactor": material.roughness, "metallicFactor": material.metalness},
        "emissiveFactor": material.emission / strength,
        "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": strength}},
        "doubleSided": is_two_sided,
        "extras": {"bruising": material.bruising, "dye": material.dye},
    });
    if let Some(texture) = material.texture {
        json["pbrMetallicRoughness"]["baseColorTexture"] =
            json!({"index": texture, "texCoord": get_texture_uv_set(is_skinned)});
    }
    json
}

impl ImportedModel {
    pub(super) fn to_glb(&self, report: &mut ImportReport) -> Result<Vec<u8>> {
        let (mut writer, mut root_nodes, mut materials) =
            (GlbWriter::default(), Vec::new(), HashMap::new());
        let is_skinned = self.joints.is_some();
        if let Some(joints) = &self.joints {
            writer.add_skeleton(joints);
            root_nodes.push(0);
        }
        for texture in &self.textures {
            writer.add_texture(texture, report)?;
        }
        for part in &self.parts {
            let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
            for triangle in &part.triangles {
                groups
                    .entry((triangle.material, triangle.is_two_sided))
                    .or_default()
                    .push(triangle);
            }
            let primitive = |(key, triangles): ((usize, bool), Vec<_>)| {
                let add = || {
                    writer.add_item(
                        "materials",
                        material_to_json(&self.materials[key.0], key.1, is_skinned),
                    )
                };
                let material = *materials.entry(key).or_insert_with(add);
                writer.add_primitive(&triangles, material, is_skinned)
            };
            let primitives: Vec<_> = groups.into_iter().map(primitive).collect();
            let mut node = json!({"name": part.name, "mesh": writer.add_item("meshes", json!({"primitives": primitives}))});
            if is_skinned {
                node["skin"] = 0.into();
            }
            root_nodes.push(writer.add_item("nodes", node));
        }
        writer.add_item("scenes", json!({"nodes": root_nodes}));
        writer.add_item("buffers", json!({"byteLength": writer.bytes.len()}));

        let mut json = json!(writer.lists);
        json["asset"] = json!({"version": "2.0", "extras": {"black_eye_format": FORMAT_VERSION}});
        json["extensionsUsed"] = json!(["KHR_materials_emissive_strength"]);
        // The `gltf` crate computes the length when it writes.
        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
        let glb = gltf::Glb {
            header,
            json: json.to_string().into_bytes().into(),
            bin: Some(writer.bytes.into()),
        };
        Ok(glb.to_vec()?)
    }
}
