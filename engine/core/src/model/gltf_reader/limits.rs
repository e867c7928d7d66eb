//! Resource limits for a model. Declared sizes are checked before any data is decoded.

use gltf::mesh::Mode;
use gltf::{Document, Semantic};

use super::GltfCounts;
use super::nodes::NodeTree;

pub(super) const MAX_BYTES: usize = 512 << 20;
pub(super) const MAX_DEPTH: usize = 256;
/// Texels along a texture's side, and in all textures together.
pub(super) const MAX_TEXTURE_SIZE: u32 = 8192;
pub(super) const MAX_TEXELS: u64 = 4 * 8192 * 8192;
const MAX_TRIANGLES: usize = 5_000_000;
const MAX_VERTICES: usize = 3 * MAX_TRIANGLES;
/// Over all the attributes and morph targets of all vertices.
const MAX_VALUES: usize = 32 * MAX_VERTICES;
const MAX_JOINTS_PER_SKIN: usize = 1024;
/// Joints and animated nodes. Vertices store their indices in 16 bits.
const MAX_MOVING_NODES: usize = 16_384;
const MAX_KEYS: usize = 20_000_000;

pub(super) fn check_limits(document: &Document, nodes: &NodeTree) -> Result<GltfCounts, String> {
    let counts = GltfCounts {
        triangles: saturating_sum(
            document.meshes().flat_map(|mesh| mesh.primitives()).map(count_triangles),
        ),
        skins: document.skins().len(),
        joints: saturating_sum(document.skins().map(|skin| skin.joints().len())),
        animations: document.animations().len(),
        materials: document.materials().len(),
    };
    // A mesh is decoded again for each node that references it.
    let sum_over_nodes = |size: fn(gltf::Primitive) -> usize| {
        let mesh_sizes: Vec<_> =
            document.meshes().map(|mesh| saturating_sum(mesh.primitives().map(size))).collect();
        saturating_sum(
            nodes.iter().filter_map(|node| Some(mesh_sizes[node.source.mesh()?.index()])),
        )
    };
    let channels = document.animations().flat_map(|animation| animation.channels());
    let keys = channels.map(|channel| channel.sampler().input().count());
    let tracks = counts.animations.saturating_mul(nodes.joint_count());
    let largest_skin = document.skins().map(|skin| skin.joints().len()).max().unwrap_or(0);
    for (count, limit, unit) in [
        (counts.triangles.max(sum_over_nodes(count_triangles)), MAX_TRIANGLES, "triangles"),
        (sum_over_nodes(|primitive| count_vertices(&primitive).max(1)), MAX_VERTICES, "vertices"),
        (sum_over_nodes(count_values), MAX_VALUES, "values in its attributes and morph targets"),
        (largest_skin, MAX_JOINTS_PER_SKIN, "joints in a skin"),
        (nodes.joint_count(), MAX_MOVING_NODES, "moving nodes"),
        (saturating_sum(keys.chain([tracks])), MAX_KEYS, "keys in its clips"),
    ] {
        if count > limit {
            return Err(format!("has {count} {unit}; the limit is {limit}"));
        }
    }
    Ok(counts)
}

fn saturating_sum(counts: impl Iterator<Item = usize>) -> usize {
    counts.fold(0, usize::saturating_add)
}

fn count_vertices(primitive: &gltf::Primitive) -> usize {
    primitive.get(&Semantic::Positions).map_or(0, |positions| positions.count())
}

fn count_values(primitive: gltf::Primitive) -> usize {
    let lists = primitive.attributes().len() + primitive.morph_targets().len();
    count_vertices(&primitive).saturating_mul(lists)
}

fn count_triangles(primitive: gltf::Primitive) -> usize {
    let index_count =
        primitive.indices().map_or(count_vertices(&primitive), |indices| indices.count());
    match primitive.mode() {
        Mode::Triangles => index_count / 3,
        Mode::TriangleStrip | Mode::TriangleFan => index_count.saturating_sub(2),
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => 0,
    }
}
