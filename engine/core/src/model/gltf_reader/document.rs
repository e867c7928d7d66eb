//! Parses and validates a glTF file's JSON, so that later calls into the gltf crate cannot panic.

use std::borrow::Cow;

use gltf::json::Root;
use gltf::json::validation::{Checked, Error, Validate};
use gltf::{Document, Glb};
use serde::Deserialize;

use super::{Warnings, parse_extras};

/// Version of the conventions in `docs/models.md`. An imported model records it in its asset's
/// extras.
pub const FORMAT_VERSION: u32 = 1;

const EXTENSIONS: [&str; 4] = [
    "EXT_meshopt_compression",
    "KHR_materials_emissive_strength",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
];

/// Export advice for common unsupported extensions.
const EXPORT_HINTS: [(&str, &str); 5] = [
    ("KHR_draco_mesh_compression", "with compression off (in Blender, untick Data > Compression)"),
    ("KHR_texture_basisu", "with PNG or JPEG textures"),
    ("EXT_texture_webp", "with PNG or JPEG textures"),
    ("KHR_materials_pbrSpecularGlossiness", "with metallic-roughness materials"),
    ("KHR_lights_punctual", "without its lights"),
];

/// The gltf crate requires these, but they are unused and some exporters omit them.
const OPTIONAL_PATHS: [&str; 4] = [".min", ".max", ".bufferView", "[\"POSITION\"]"];

/// Parsed first, because a file that requires an extension may not parse without it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    asset: gltf::json::Asset,
    #[serde(default)]
    extensions_required: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct AssetExtras {
    black_eye_format: u32,
}

type Chunk<'a> = Cow<'a, [u8]>;

/// Also returns the binary chunk of a `.glb`.
pub(super) fn parse(bytes: &[u8]) -> Result<(Document, Option<Chunk<'_>>), String> {
    let (json, blob) =
        if bytes.starts_with(b"glTF") { split_glb_chunks(bytes)? } else { (bytes.into(), None) };
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json);
    // Some exporters pad with zeros instead of spaces.
    let json = &json[..json.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    match json.trim_ascii_start().first() {
        None => return Err("is empty".into()),
        Some(b'{') => {}
        Some(_) if str::from_utf8(json).is_err() => {
            return Err("is not a glTF file: it has no .glb header and is not UTF-8 text; save a \
                        .gltf as UTF-8, not UTF-16, or export it again as glTF 2.0"
                .into());
        }
        Some(_) => return Err("is not a glTF file; export it as glTF 2.0 (.glb or .gltf)".into()),
    }
    let describe_json_error = |error: serde_json::Error| {
        format!("is {}: {error}", if error.is_eof() { "cut short" } else { "damaged" })
    };
    check_header(&serde_json::from_slice(json).map_err(describe_json_error)?)?;
    let mut root: Root = serde_json::from_slice(json).map_err(describe_json_error)?;
    root.extensions_required.clear();
    check_references(&root).map_err(|error| format!("is damaged: {error}"))?;
    Ok((Document::from_json_without_validation(root), blob))
}

fn split_glb_chunks(bytes: &[u8]) -> Result<(Chunk<'_>, Option<Chunk<'_>>), String> {
    const GLB_HEADER_SIZE: usize = 12;

    let length = bytes.get(8..).and_then(<[u8]>::first_chunk).ok_or("is cut short")?;
    let length = u32::from_le_bytes(*length) as usize;
    if length < GLB_HEADER_SIZE {
        return Err("is damaged: its header gives it no length".into());
    }
    let glb_bytes = bytes
        .get(..length)
        .ok_or_else(|| format!("is cut short: it has {} of its {length} bytes", bytes.len()))?;
    let glb = Glb::from_slice(glb_bytes).map_err(|error| format!("is damaged: {error}"))?;
    Ok((glb.json, glb.bin))
}

fn check_header(Header { asset, extensions_required }: &Header) -> Result<(), String> {
    if !asset.version.starts_with("2.") {
        return Err(format!("is glTF {}; export it as glTF 2.0", asset.version));
    }
    let AssetExtras { black_eye_format } = parse_extras(&asset.extras)?;
    if black_eye_format > FORMAT_VERSION {
        return Err(format!(
            "was imported by a newer version, in format {black_eye_format}; this one reads up to \
             {FORMAT_VERSION}, so import it again"
        ));
    }
    let Some(name) = extensions_required.iter().find(|name| !EXTENSIONS.contains(&name.as_str()))
    else {
        return Ok(());
    };
    let hint = EXPORT_HINTS.iter().find(|(known, _)| known == name);
    let hint = hint.map_or("with that extension turned off", |(_, hint)| hint);
    Err(format!("needs the extension {name}, which is not supported; export it again {hint}"))
}

fn check_references(root: &Root) -> Result<(), String> {
    // The crate's own validation looks positions up before it has checked that they exist.
    let primitives = root.meshes.iter().flat_map(|mesh| &mesh.primitives);
    let mut attributes = primitives.flat_map(|primitive| primitive.attributes.values());
    if let Some(missing) = attributes.find(|accessor| accessor.value() >= root.accessors.len()) {
        return Err(format!("a mesh uses accessor {missing}, which it lacks"));
    }
    // The crate does not validate animation targets at all.
    let mut channels = root.animations.iter().flat_map(|animation| &animation.channels);
    if channels.any(|channel| {
        channel.target.node.value() >= root.nodes.len() || channel.target.path == Checked::Invalid
    }) {
        return Err("a clip moves a node or a property that it lacks".into());
    }
    let mut first_error = None;
    root.validate(root, gltf::json::Path::new, &mut |path, error| {
        let path = path();
        if error != Error::Missing || !OPTIONAL_PATHS.iter().any(|end| path.as_str().ends_with(end))
        {
            first_error
                .get_or_insert_with(|| format!("{path}: {}", error.to_string().to_lowercase()));
        }
    });
    first_error.map_or(Ok(()), Err)
}

/// Returns a warning for each feature of the file that is ignored.
pub(super) fn collect_ignored_features(document: &Document) -> Warnings {
    let extensions = document.extensions_used().filter(|name| !EXTENSIONS.contains(name));
    let mut warnings: Warnings =
        extensions.map(|name| format!("the extension {name} is ignored")).collect();
    if document.cameras().len() > 0 {
        warnings.insert("cameras are dropped".into());
    }
    if document.scenes().len() > 1 {
        warnings.insert(format!("of {} scenes, only the default is kept", document.scenes().len()));
    }
    warnings
}
