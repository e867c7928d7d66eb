//! A primitive's attributes, in the mesh's own space.

use glam::Vec3;
use gltf::{Accessor, Primitive, Semantic};

use super::Warnings;
use super::accessors::BufferData;
use super::materials::get_texture_mapping;
use crate::model::Vertex;

const LENGTH_MISMATCH: &str = "has attributes of different lengths";

/// Calls `set` with each vertex and its element of `attribute`, if present.
fn read_attribute<const N: usize>(
    vertices: &mut [Vertex],
    attribute: Option<Accessor>,
    data: &BufferData,
    set: impl Fn(&mut Vertex, [f32; N]),
) -> Result<(), String> {
    let Some(attribute) = attribute else { return Ok(()) };
    if attribute.count() != vertices.len() {
        return Err(LENGTH_MISMATCH.into());
    }
    for (vertex, value) in vertices.iter_mut().zip(data.read_floats(&attribute)?) {
        set(vertex, value);
    }
    Ok(())
}

pub(super) fn read_surface_attributes(
    vertices: &mut [Vertex],
    primitive: &Primitive,
    data: &BufferData,
) -> Result<(), String> {
    let get = |semantic| primitive.get(&semantic);
    read_attribute(vertices, get(Semantic::Positions), data, |vertex, xyz| {
        vertex.position = xyz.into()
    })?;
    read_attribute(vertices, get(Semantic::Normals), data, |vertex, xyz| {
        vertex.normal = xyz.into()
    })?;
    read_attribute(vertices, get(Semantic::Colors(0)), data, |vertex, rgb| {
        vertex.albedo *= Vec3::from(rgb)
    })?;
    read_attribute(vertices, get(Semantic::TexCoords(0)), data, |vertex, uv| {
        (vertex.atlas_uv, vertex.uv) = (uv.into(), uv.into());
    })?;
    let (set, transform) = get_texture_mapping(&primitive.material());
    if set != 0 {
        read_attribute(vertices, get(Semantic::TexCoords(set)), data, |vertex, uv| {
            vertex.uv = uv.into()
        })?;
    }
    for vertex in vertices {
        vertex.uv = transform.transform_point2(vertex.uv);
    }
    Ok(())
}

/// Applies the morph targets at their default weights.
pub(super) fn apply_morph_targets(
    vertices: &mut [Vertex],
    primitive: &Primitive,
    node: &gltf::Node,
    data: &BufferData,
    warnings: &mut Warnings,
) -> Result<(), String> {
    if primitive.morph_targets().len() > 0 {
        warnings.insert("morph targets are fixed at their resting weights".into());
    }
    let weights = node.weights().or_else(|| node.mesh()?.weights()).unwrap_or_default();
    for (target, &weight) in
        primitive.morph_targets().zip(weights).filter(|(_, weight)| **weight != 0.0)
    {
        read_attribute(vertices, target.positions(), data, |vertex, delta| {
            vertex.position += weight * Vec3::from(delta)
        })?;
        read_attribute(vertices, target.normals(), data, |vertex, delta| {
            vertex.normal += weight * Vec3::from(delta)
        })?;
    }
    Ok(())
}

/// Keeps each vertex's four largest weights and normalizes them.
pub(super) fn read_weights(
    vertices: &mut [Vertex],
    primitive: &Primitive,
    data: &BufferData,
    warnings: &mut Warnings,
) -> Result<(), String> {
    let sets = (0..).map_while(|set| {
        primitive.get(&Semantic::Joints(set)).zip(primitive.get(&Semantic::Weights(set)))
    });
    let (mut largest, mut has_more) = (vec![[(0, 0.0); 4]; vertices.len()], false);
    for (joints, weights) in sets {
        if joints.count() != vertices.len() || weights.count() != vertices.len() {
            return Err(LENGTH_MISMATCH.into());
        }
        let set =
            data.read_integers::<4>(&joints)?.into_iter().zip(data.read_floats::<4>(&weights)?);
        for (kept, (joints, weights)) in largest.iter_mut().zip(set) {
            for (joint, weight) in
                joints.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0)
            {
                let smallest_index =
                    glam::Vec4::from(kept.map(|(_, weight)| weight)).min_position();
                has_more |= kept[smallest_index].1 > 0.0;
                if weight > kept[smallest_index].1 {
                    kept[smallest_index] = (u16::try_from(joint).unwrap_or(u16::MAX), weight);
                }
            }
        }
    }
    if has_more {
        warnings.insert("vertices with more than four weights keep the largest four".into());
    }
    for (vertex, kept) in vertices.iter_mut().zip(largest) {
        let total_weight: f32 = kept.iter().map(|(_, weight)| weight).sum();
        if total_weight.is_normal() {
            vertex.joints = kept.map(|(joint, _)| joint);
            vertex.weights =
                kept.map(|(_, weight)| (weight / total_weight * 65535.0).round() as u16);
        }
    }
    Ok(())
}
