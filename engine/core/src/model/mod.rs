//! Models in memory: geometry, a skeleton, clips and markers, read from glTF.

mod flatten;
mod gltf_reader;
mod lod;
mod srgb;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use black_eye_content::{Assets, FileError};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use serde::de::DeserializeOwned;

use crate::Transform;
use crate::anim::{Clip, HandIk, Limb, Skeleton};

pub use gltf_reader::{
    FORMAT_VERSION, GltfCounts, GltfScene, Material, Mesh, Primitive, Texture, Wrap,
};
pub use lod::Lod;
pub use lod::Simplifier;
pub use srgb::downsample_srgb;

/// Material factors are baked into the vertices, so only a change of texture costs another draw.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// Base color texture coordinates.
    pub uv: Vec2,
    pub albedo: Vec3,
    pub emission: Vec3,
    /// Roughness, metalness and bruise visibility, each out of 255, then the dye index or 0.
    pub surface: [u8; 4],
    /// This vertex's bit in a [`PartMask`].
    pub part: u32,
    pub joints: [u16; 4],
    pub weights: [u16; 4],
    /// Wound atlas coordinates.
    pub atlas_uv: Vec2,
}

impl Vertex {
    pub(crate) fn bruising(&self) -> f32 {
        f32::from(self.surface[2]) / 255.0
    }
}

/// A set of a model's parts. Parts past the 63rd share the last bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PartMask(u64);

impl PartMask {
    pub const ALL: Self = Self(u64::MAX);

    fn bit_index(part: usize) -> u32 {
        part.min(63) as u32
    }

    pub fn from_part(part: usize) -> Self {
        Self(1 << Self::bit_index(part))
    }

    pub fn contains(self, part: usize) -> bool {
        self.0 & Self::from_part(part).0 != 0
    }

    pub(crate) fn to_words(self) -> [u32; 2] {
        [self.0 as u32, (self.0 >> 32) as u32]
    }

    pub(crate) fn from_words([low, high]: [u32; 2]) -> Self {
        Self(u64::from(low) | u64::from(high) << 32)
    }
}

impl FromIterator<usize> for PartMask {
    fn from_iter<T: IntoIterator<Item = usize>>(parts: T) -> Self {
        Self(parts.into_iter().fold(0, |mask, part| mask | Self::from_part(part).0))
    }
}

/// One mesh node, which can be shown or hidden independently.
#[derive(Debug)]
pub struct Part {
    pub name: String,
    pub vertices: Range<usize>,
}

/// The triangles of one part that share a texture.
#[derive(Debug)]
pub struct Submesh {
    pub part: usize,
    pub texture: usize,
    pub triangles: Vec<[u32; 3]>,
}

/// An empty glTF node, with its extras parsed as `T`.
#[derive(Debug)]
pub struct MarkerNode<T> {
    pub transform: Transform,
    pub scale: Vec3,
    pub extras: T,
}

/// Identifies a model in the renderer's caches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModelId(u64);

impl ModelId {
    fn generate() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);

        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Debug)]
pub struct Model {
    pub id: ModelId,
    file: PathBuf,
    pub asset_path: String,
    pub vertices: Vec<Vertex>,
    pub parts: Vec<Part>,
    /// Sorted by part.
    pub submeshes: Vec<Submesh>,
    /// `None` is a plain white texture.
    pub textures: Vec<Option<Texture>>,
    skeleton: Skeleton,
    clips: Vec<Clip>,
    markers: Vec<MarkerNode<String>>,
}

impl Model {
    /// Loads the binary glTF asset at `path`, or shares it if it is already loaded.
    pub fn load(assets: &Assets, path: &str) -> Result<Arc<Self>, FileError> {
        assets.load_cached(path, |file| {
            Ok(Self {
                asset_path: path.to_owned(),
                ..Self::from_glb(file.name.as_ref(), file.bytes)?
            })
        })
    }

    /// Reads a self-contained model. `file` names it in errors.
    pub fn from_glb(file: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        GltfScene::from_bytes(file, bytes).map(Self::from)
    }

    /// Creates a matte horizontal square of side `width` metres, centered on the origin.
    pub fn create_ground_plane(width: f32, albedo: Vec3) -> Self {
        let corner = |(x, z): (f32, f32)| Vertex {
            position: Vec3::new(x, 0.0, z) * width / 2.0,
            normal: Vec3::Y,
            albedo,
            surface: [u8::MAX, 0, 0, 0],
            ..Vertex::default()
        };
        Self {
            id: ModelId::generate(),
            file: PathBuf::new(),
            asset_path: String::new(),
            vertices: [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)].map(corner).into(),
            parts: vec![Part { name: "ground".into(), vertices: 0..4 }],
            submeshes: vec![Submesh { part: 0, texture: 0, triangles: vec![[0, 1, 2], [0, 2, 3]] }],
            textures: vec![None],
            skeleton: Skeleton::default(),
            clips: Vec::new(),
            markers: Vec::new(),
        }
    }

    /// The asset path, regardless of which mod supplied the file. Empty if the model is not an
    /// asset.
    pub fn asset_path(&self) -> &str {
        &self.asset_path
    }

    /// Creates an error for this model's file.
    pub fn create_error(&self, message: impl std::fmt::Display) -> FileError {
        FileError::new(&self.file, message)
    }

    /// Empty when the model has no skin.
    pub fn skeleton(&self) -> &Skeleton {
        &self.skeleton
    }

    pub fn find_joint(&self, name: &str) -> Result<usize, FileError> {
        self.skeleton
            .find_joint(name)
            .ok_or_else(|| self.create_error(format!("has no joint `{name}`")))
    }

    /// Looks up a limb by the names of its base, hinge and end joints.
    pub fn find_limb(&self, joint_names: [&str; 3]) -> Result<Limb, FileError> {
        let [base, hinge, end] = joint_names.map(|name| self.find_joint(name));
        Ok(Limb { base: base?, hinge: hinge?, end: end? })
    }

    /// Looks up both arms and the joints that held objects attach to. Pairs are left, then right.
    pub fn find_hands(
        &self,
        arm_names: [[&str; 3]; 2],
        grip_names: [&str; 2],
    ) -> Result<HandIk, FileError> {
        let [left_arm, right_arm] = arm_names.map(|names| self.find_limb(names));
        let [left_grip, right_grip] = grip_names.map(|name| self.find_joint(name));
        Ok(HandIk { arms: [left_arm?, right_arm?], grip_joints: [left_grip?, right_grip?] })
    }

    pub fn clips(&self) -> &[Clip] {
        &self.clips
    }

    pub fn find_clip(&self, name: &str) -> Result<&Clip, FileError> {
        self.clips.iter().find(|clip| clip.name() == name).ok_or_else(|| {
            let clip_names: Vec<_> = self.clips.iter().map(Clip::name).collect();
            self.create_error(format!(
                "has no clip `{name}`; its clips are [{}]",
                clip_names.join(", ")
            ))
        })
    }

    pub fn part_names(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|part| part.name.as_str())
    }

    pub fn find_part(&self, name: &str) -> Result<usize, FileError> {
        let index = self.part_names().position(|part| part == name);
        index.ok_or_else(|| self.create_error(format!("has no mesh node `{name}`")))
    }

    /// Iterates over the bind pose positions of the vertices of `part`.
    pub fn part_positions(&self, part: usize) -> impl Iterator<Item = Vec3> + Clone {
        self.vertices[self.parts[part].vertices.clone()].iter().map(|vertex| vertex.position)
    }

    /// A part's triangles, as indices into `vertices`.
    pub(crate) fn part_triangles(&self, part: usize) -> impl Iterator<Item = [u32; 3]> {
        let submeshes = self.submeshes.iter().filter(move |submesh| submesh.part == part);
        submeshes.flat_map(|submesh| submesh.triangles.iter().copied())
    }

    pub fn count_triangles(&self, parts: PartMask, lod: Lod) -> usize {
        let visible = self.submeshes.iter().filter(|submesh| parts.contains(submesh.part));
        let simplifier = std::cell::LazyCell::new(|| Simplifier::new(self));
        let count_submesh = |submesh: &Submesh| match lod {
            Lod::Full => submesh.triangles.len(),
            _ => simplifier.generate_lods(&submesh.triangles)[lod as usize].len() / 3,
        };
        visible.map(count_submesh).sum()
    }

    /// Returns the `(min, max)` corners of the bind pose's bounding box.
    pub fn compute_bounds(&self) -> (Vec3, Vec3) {
        compute_bounds(self.vertices.iter().map(|vertex| vertex.position))
    }

    pub fn compute_part_bounds(&self, part: usize) -> (Vec3, Vec3) {
        compute_bounds(self.part_positions(part))
    }

    pub fn parse_markers<T: DeserializeOwned>(&self) -> Result<Vec<MarkerNode<T>>, FileError> {
        let parse = |marker: &MarkerNode<String>| {
            let extras = serde_json::from_str(&marker.extras)
                .map_err(|error| self.create_error(format!("marker {}: {error}", marker.extras)))?;
            Ok(MarkerNode { transform: marker.transform, scale: marker.scale, extras })
        };
        self.markers.iter().map(parse).collect()
    }
}

fn compute_bounds(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loaded_model_is_shared_until_its_last_handle_is_dropped() -> Result<(), FileError> {
        let assets = Assets::from_repository();
        let load_die = || Model::load(&assets, "models/props/die.glb");
        let (first, second) = (load_die()?, load_die()?);
        assert!(Arc::ptr_eq(&first, &second));
        let released_id = first.id;
        drop((first, second));
        assert_ne!(load_die()?.id, released_id);
        Ok(())
    }
}
