//! Reads a scene's meshes as triangles in the rest pose.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use glam::{Mat3, Mat4, Vec3};
use gltf::Semantic;
use gltf::mesh::Mode;

use super::accessors::BufferData;
use super::materials::MaterialLoader;
use super::nodes::{Node, NodeTree};
use super::{Mesh, Primitive, Warnings, vertices};
use crate::model::Vertex;

/// A skin joint's skeleton index, and the matrix that transforms a vertex to the rest pose.
type Influence = (u16, Mat4);

pub(super) fn read_meshes(
    nodes: &NodeTree,
    data: &BufferData,
    material_loader: &mut MaterialLoader,
    warnings: &mut Warnings,
) -> Result<Vec<Mesh>, String> {
    let (mut meshes, mut skins) = (Vec::new(), HashMap::new());
    for node in nodes.iter() {
        let Some(mesh) = node.source.mesh() else { continue };
        let name = node.name();
        let add_context = |error| format!("mesh node `{name}` {error}");
        let skin = match node.source.skin().map(|skin| (skins.entry(skin.index()), skin)) {
            Some((Entry::Occupied(cached), _)) => Some(&*cached.into_mut()),
            Some((Entry::Vacant(vacant), skin)) => {
                Some(&*vacant.insert(read_influences(&skin, nodes, data).map_err(add_context)?))
            }
            None => None,
        };
        let mut primitives = Vec::new();
        for primitive in mesh.primitives() {
            let result = read_primitive(
                &primitive,
                node,
                skin.map(Vec::as_slice),
                data,
                material_loader,
                warnings,
            );
            primitives.extend(result.map_err(add_context)?);
        }
        meshes.push(Mesh { name, is_skinned: skin.is_some(), primitives });
    }
    Ok(meshes)
}

fn read_influences(
    skin: &gltf::Skin,
    nodes: &NodeTree,
    data: &BufferData,
) -> Result<Vec<Influence>, String> {
    /// Exceeds the joint limit, and is small enough to read without further checks.
    const MAX_MATRICES: usize = 1 << 16;

    let inverse_binds = match skin.inverse_bind_matrices() {
        Some(matrices) if (skin.joints().len()..MAX_MATRICES).contains(&matrices.count()) => {
            data.read_floats(&matrices)?
        }
        Some(_) => return Err("has a skin without one bind matrix for each joint".into()),
        None => vec![Mat4::IDENTITY.to_cols_array(); skin.joints().len()],
    };
    let influence = |(joint, inverse_bind)| {
        let joint = nodes.find(&joint).ok_or("has a joint that is outside the scene")?;
        Ok((joint.joint.unwrap_or(0) as u16, joint.world * Mat4::from_cols_array(&inverse_bind)))
    };
    skin.joints().zip(inverse_binds).map(influence).collect()
}

/// `None` if it has no triangles.
fn read_primitive(
    primitive: &gltf::Primitive,
    node: &Node,
    skin: Option<&[Influence]>,
    data: &BufferData,
    material_loader: &mut MaterialLoader,
    warnings: &mut Warnings,
) -> Result<Option<Primitive>, String> {
    let Some(positions) = primitive.get(&Semantic::Positions) else { return Ok(None) };
    let Some(mut triangles) = read_triangles(primitive, positions.count() as u32, data)? else {
        warnings.insert("points and lines are dropped".into());
        return Ok(None);
    };
    let material = material_loader.load_material(&primitive.material(), warnings)?;
    let template =
        material_loader.materials[material].create_template_vertex(&primitive.material());
    let mut vertices = vec![template; positions.count()];
    vertices::read_surface_attributes(&mut vertices, primitive, data)?;
    vertices::apply_morph_targets(&mut vertices, primitive, &node.source, data, warnings)?;

    // A mesh without a skin has one influence: its node.
    let rigid = [(node.joint.or(node.parent_joint).unwrap_or(0) as u16, node.world)];
    let skin = skin.filter(|_| primitive.get(&Semantic::Joints(0)).is_some());
    if skin.is_some() {
        vertices::read_weights(&mut vertices, primitive, data, warnings)?;
    }
    let transform_vertex = |vertex| transform_to_rest_pose(vertex, skin.unwrap_or(&rigid));
    let is_mirrored = vertices.iter_mut().map(transform_vertex).collect::<Result<Vec<_>, _>>()?;
    for corners in triangles.iter_mut().filter(|corners| is_mirrored[corners[0] as usize]) {
        corners.swap(1, 2);
    }

    let mut result = Primitive { vertices, triangles, material };
    if primitive.get(&Semantic::Normals).is_none() {
        generate_flat_normals(&mut result);
    }
    Ok(Some(result).filter(|result| !result.triangles.is_empty()))
}

/// Returns whether the transform mirrors the vertex.
fn transform_to_rest_pose(
    vertex: &mut Vertex,
    influences: &[Influence],
) -> Result<bool, &'static str> {
    let total_weight: f32 = vertex.weights.iter().copied().map(f32::from).sum();
    let mut matrix = Mat4::ZERO;
    for (joint, weight) in vertex.joints.iter_mut().zip(vertex.weights) {
        // Exporters leave arbitrary joint indices in slots with zero weight.
        let slot = if weight == 0 { 0 } else { usize::from(*joint) };
        let &(index, to_rest) = influences.get(slot).ok_or("uses a joint that its skin lacks")?;
        *joint = index;
        matrix += to_rest * (f32::from(weight) / total_weight);
    }
    let linear = Mat3::from_mat4(matrix);
    vertex.position = matrix.transform_point3(vertex.position);
    vertex.normal = (linear.inverse().transpose() * vertex.normal).normalize_or(Vec3::Y);
    if vertex.position.length_squared().is_finite() {
        Ok(linear.determinant() < 0.0)
    } else {
        Err("has a vertex that is not finite")
    }
}

/// `None` for points and lines.
fn read_triangles(
    primitive: &gltf::Primitive,
    vertex_count: u32,
    data: &BufferData,
) -> Result<Option<Vec<[u32; 3]>>, String> {
    let assemble: fn(&[u32]) -> Vec<[u32; 3]> = match primitive.mode() {
        Mode::Triangles => |list| list.as_chunks().0.to_vec(),
        Mode::TriangleStrip => |strip| {
            let triangle =
                |(odd, corners): (usize, &[u32])| [corners[0], corners[1 + odd], corners[2 - odd]];
            [0, 1].into_iter().cycle().zip(strip.windows(3)).map(triangle).collect()
        },
        Mode::TriangleFan => {
            |fan| fan.windows(2).skip(1).map(|bc| [fan[0], bc[0], bc[1]]).collect()
        }
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => return Ok(None),
    };
    let indices = match primitive.indices() {
        Some(indices) => data.read_integers::<1>(&indices)?.into_flattened(),
        None => (0..vertex_count).collect(),
    };
    if indices.iter().any(|&index| index >= vertex_count) {
        return Err("has an index past its last vertex".into());
    }
    Ok(Some(assemble(&indices)))
}

fn generate_flat_normals(Primitive { vertices, triangles, .. }: &mut Primitive) {
    let mut flat_vertices = Vec::with_capacity(3 * triangles.len());
    for triangle in triangles {
        let [a, b, c] = triangle.map(|index| vertices[index as usize]);
        let normal = (b.position - a.position).cross(c.position - a.position).normalize_or(Vec3::Y);
        *triangle = [0, 1, 2].map(|corner| flat_vertices.len() as u32 + corner);
        flat_vertices.extend([a, b, c].map(|corner| Vertex { normal, ..corner }));
    }
    *vertices = flat_vertices;
}
