//! The glTF reader, for built-in and third-party models.
//!
//! Error messages omit their subject, which is the file: "has no scene".

mod accessors;
mod clips;
mod compression;
mod document;
mod limits;
mod materials;
mod meshes;
mod nodes;
mod uri_resolver;
mod vertices;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use black_eye_content::FileError;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use document::FORMAT_VERSION;
pub use materials::{Material, Texture, Wrap};

use super::{MarkerNode, Vertex};
use crate::anim::{Clip, Skeleton};
use accessors::BufferData;
use materials::MaterialLoader;
use nodes::NodeTree;
use uri_resolver::UriResolver;

/// Deduplicated descriptions of what was dropped or changed.
type Warnings = BTreeSet<String>;

/// Totals for a file, including what its scene does not use. A mesh counts once, however often it
/// is instanced.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct GltfCounts {
    pub triangles: usize,
    pub skins: usize,
    pub joints: usize,
    pub animations: usize,
    pub materials: usize,
}

/// Triangles of one material.
#[derive(Debug)]
pub struct Primitive {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
    pub material: usize,
}

/// A mesh node, in scene space and in the rest pose.
#[derive(Debug)]
pub struct Mesh {
    pub name: String,
    /// If not, it moves rigidly with one joint.
    pub is_skinned: bool,
    pub primitives: Vec<Primitive>,
}

/// A glTF file's scene, validated and decoded. It converts into a [`Model`](super::Model).
#[derive(Debug)]
pub struct GltfScene {
    pub meshes: Vec<Mesh>,
    pub materials: Vec<Material>,
    pub textures: Vec<Texture>,
    /// The joints of every skin, and every other animated node.
    pub skeleton: Skeleton,
    pub counts: GltfCounts,
    pub warnings: Vec<String>,
    pub(super) file: PathBuf,
    pub(super) clips: Vec<Clip>,
    pub(super) markers: Vec<MarkerNode<String>>,
}

impl GltfScene {
    /// Reads a `.gltf` or `.glb`, and the files that it references in its directory tree.
    pub fn open(file: &Path) -> Result<Self, FileError> {
        Self::open_scaled(file, 1.0)
    }

    /// As [`open`](Self::open), with every length multiplied by `scale`.
    pub fn open_scaled(file: &Path, scale: f32) -> Result<Self, FileError> {
        let mut uri_resolver = UriResolver::relative_to(file);
        let bytes = uri_resolver.read_file(file);
        bytes
            .and_then(|bytes| Self::read(file, &bytes, uri_resolver, scale))
            .map_err(|error| FileError::new(file, error))
    }

    /// Reads a self-contained model. `file` names it in errors.
    pub fn from_bytes(file: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        Self::read(file, bytes, UriResolver::embedded_only(), 1.0)
            .map_err(|error| FileError::new(file, error))
    }

    fn read(
        file: &Path,
        bytes: &[u8],
        mut uri_resolver: UriResolver,
        scale: f32,
    ) -> Result<Self, String> {
        let (document, blob) = document::parse(bytes)?;
        let mut warnings = document::collect_ignored_features(&document);
        let nodes = NodeTree::read(&document, scale)?;
        let counts = limits::check_limits(&document, &nodes)?;
        let data = BufferData::load(&document, blob, &mut uri_resolver)?;
        let mut material_loader = MaterialLoader::new(&document, &data, uri_resolver);
        let meshes = meshes::read_meshes(&nodes, &data, &mut material_loader, &mut warnings)?;
        let clips = clips::read_clips(&document, &nodes, &data, &mut warnings)?;
        Ok(Self {
            meshes,
            materials: material_loader.materials,
            textures: material_loader.textures,
            skeleton: nodes.build_skeleton(),
            counts,
            warnings: warnings.into_iter().collect(),
            file: file.to_owned(),
            clips,
            markers: nodes.collect_markers(),
        })
    }
}

/// Parses a glTF `extras` object. Returns the default if it is absent or not an object, because
/// other programs store their own data there.
fn parse_extras<T: DeserializeOwned + Default>(extras: &gltf::json::Extras) -> Result<T, String> {
    let Some(json) = extras.as_ref().filter(|json| json.get().starts_with('{')) else {
        return Ok(T::default());
    };
    serde_json::from_str(json.get()).map_err(|error| format!("has bad extras {json}: {error}"))
}
