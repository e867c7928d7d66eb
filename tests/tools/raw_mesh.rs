//! Reads meshes directly from a file, bypassing the engine's loader, which repairs some errors.

use std::collections::BTreeMap;
use std::path::Path;

use glam::{Vec2, Vec3};

#[derive(Clone, Debug)]
pub(crate) struct RawVertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// Nonzero weights by joint index.
    pub weights: BTreeMap<u16, f32>,
}

#[derive(Default)]
pub(crate) struct RawMesh {
    pub vertices: Vec<RawVertex>,
    pub triangles: Vec<[usize; 3]>,
}

/// Returns each skinned mesh node by name.
pub(crate) fn read_skinned_meshes(path: &Path) -> BTreeMap<String, RawMesh> {
    let gltf = gltf::Gltf::from_slice(&std::fs::read(path).expect("the file should be readable"))
        .expect("the file should be valid glTF");
    let read = |node: gltf::Node| {
        let mut mesh = RawMesh::default();
        node.skin()?;
        for primitive in node.mesh()?.primitives() {
            let reader = primitive.reader(|_| gltf.blob.as_deref());
            let indices =
                reader.read_indices().expect("the primitive should have indices").into_u32();
            let indices: Vec<_> =
                indices.map(|index| index as usize + mesh.vertices.len()).collect();
            mesh.triangles.extend_from_slice(indices.as_chunks().0);

            let mut normals = reader.read_normals().expect("the primitive should have normals");
            let mut uvs =
                reader.read_tex_coords(0).expect("the primitive should have wound UVs").into_f32();
            let joints =
                reader.read_joints(0).expect("the primitive should have joints").into_u16();
            let mut influences = joints
                .zip(reader.read_weights(0).expect("the primitive should have weights").into_f32());
            for position in reader.read_positions().expect("the primitive should have positions") {
                let (joints, weights) = influences.next()?;
                let weights =
                    joints.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0).collect();
                mesh.vertices.push(RawVertex {
                    position: position.into(),
                    normal: normals.next()?.into(),
                    uv: uvs.next()?.into(),
                    weights,
                });
            }
        }
        Some((node.name()?.to_owned(), mesh))
    };
    gltf.nodes().filter_map(read).collect()
}

impl RawMesh {
    /// Returns the texels whose centers are covered in an atlas of `size`, once per covering
    /// triangle.
    pub(crate) fn rasterize_uvs(&self, size: u32) -> Vec<(u32, u32)> {
        let mut texels = Vec::new();
        for corners in &self.triangles {
            let [a, b, c] =
                corners.map(|corner| self.vertices[corner].uv.as_dvec2() * f64::from(size));
            let (min_corner, max_corner) =
                (a.min(b).min(c).floor().as_uvec2(), a.max(b).max(c).ceil().as_uvec2());
            for (x, y) in (min_corner.y..max_corner.y)
                .flat_map(|y| (min_corner.x..max_corner.x).map(move |x| (x, y)))
            {
                let point = glam::DVec2::new(f64::from(x), f64::from(y)) + 0.5;
                let sides =
                    [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(point - from));
                if sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0) {
                    texels.push((x, y));
                }
            }
        }
        texels
    }
}
