//! Converts imported meshes to the renderer's layout: one vertex list and few draw calls.

use std::collections::BTreeMap;

use super::{GltfScene, Model, ModelId, Part, PartMask, Primitive, Submesh, Vertex};

impl From<GltfScene> for Model {
    fn from(source: GltfScene) -> Self {
        let (mut vertices, mut parts, mut submeshes) = (Vec::new(), Vec::new(), Vec::new());
        let white_texture_index = source.textures.len();
        for (part, mesh) in source.meshes.into_iter().enumerate() {
            let first_vertex = vertices.len();
            let mut by_texture: BTreeMap<usize, Vec<[u32; 3]>> = BTreeMap::new();
            for mut primitive in mesh.primitives {
                let material = &source.materials[primitive.material];
                if material.is_two_sided {
                    add_back_faces(&mut primitive);
                }
                let base = vertices.len() as u32;
                let triangles =
                    primitive.triangles.iter().map(|triangle| triangle.map(|index| base + index));
                by_texture
                    .entry(material.texture.unwrap_or(white_texture_index))
                    .or_default()
                    .extend(triangles);
                let with_part = |vertex| Vertex { part: PartMask::bit_index(part), ..vertex };
                vertices.extend(primitive.vertices.into_iter().map(with_part));
            }
            let submesh = |(texture, triangles)| Submesh { part, texture, triangles };
            submeshes.extend(by_texture.into_iter().map(submesh));
            parts.push(Part { name: mesh.name, vertices: first_vertex..vertices.len() });
        }
        Self {
            id: ModelId::generate(),
            file: source.file,
            asset_path: String::new(),
            vertices,
            parts,
            submeshes,
            textures: source.textures.into_iter().map(Some).chain([None]).collect(),
            skeleton: source.skeleton,
            clips: source.clips,
            markers: source.markers,
        }
    }
}

/// Back faces are culled, so a two-sided surface needs triangles for each side.
fn add_back_faces(Primitive { vertices, triangles, .. }: &mut Primitive) {
    let (front_vertex_count, front_triangle_count) = (vertices.len(), triangles.len());
    vertices.extend_from_within(..);
    for vertex in &mut vertices[front_vertex_count..] {
        vertex.normal = -vertex.normal;
    }
    triangles.extend_from_within(..);
    for [a, b, c] in &mut triangles[front_triangle_count..] {
        [*a, *b, *c] = [*a, *c, *b].map(|index| index + front_vertex_count as u32);
    }
}
