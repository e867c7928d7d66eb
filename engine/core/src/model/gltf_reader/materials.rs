//! Materials and textures, reduced to the features that the renderer supports.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Cursor;

use glam::{Affine2, Vec3, Vec4};
use gltf::Document;
use gltf::material::AlphaMode;
use gltf::texture::{Info, MagFilter};
use image::{ImageReader, RgbaImage};
use serde::Deserialize;

use super::accessors::BufferData;
use super::limits::{MAX_TEXELS, MAX_TEXTURE_SIZE};
use super::uri_resolver::UriResolver;
use super::{Warnings, parse_extras};
use crate::model::Vertex;
use crate::model::srgb::compute_linear_mean;

pub use gltf::texture::WrappingMode as Wrap;

#[derive(Clone, Debug)]
pub struct Texture {
    pub image: RgbaImage,
    /// For U and V.
    pub wrap: [Wrap; 2],
    pub is_pixelated: bool,
}

/// The base color is stored in the vertices.
#[derive(Clone, Debug)]
pub struct Material {
    pub name: String,
    pub texture: Option<usize>,
    pub roughness: f32,
    pub metalness: f32,
    pub emission: Vec3,
    /// Bruise visibility from 0 to 1, if the file specifies it.
    pub bruising: Option<f32>,
    pub dye: u8,
    pub is_two_sided: bool,
}

impl Material {
    /// Returns a vertex that has only this material's factors set.
    pub(super) fn create_template_vertex(&self, source: &gltf::Material) -> Vertex {
        let bruising = self.bruising.unwrap_or(0.0);
        Vertex {
            albedo: Vec4::from(source.pbr_metallic_roughness().base_color_factor()).truncate(),
            emission: self.emission,
            surface: [self.roughness, self.metalness, bruising, f32::from(self.dye) / 255.0]
                .map(|factor| (factor * 255.0).round() as u8),
            weights: [u16::MAX, 0, 0, 0],
            ..Vertex::default()
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct MaterialExtras {
    bruising: Option<f32>,
    dye: u8,
}

/// How the texels of an image are encoded, which glTF fixes for each kind of texture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Encoding {
    Linear,
    Srgb,
}

/// Loads materials and textures on demand, each once.
pub(super) struct MaterialLoader<'a> {
    pub materials: Vec<Material>,
    pub textures: Vec<Texture>,
    /// Keyed by glTF material index.
    material_indices: HashMap<Option<usize>, usize>,
    /// Keyed by glTF image and sampler index.
    texture_indices: HashMap<(usize, Option<usize>), usize>,
    /// The mean of each image that is reduced to a constant factor.
    mean_cache: HashMap<(usize, Encoding), Vec3>,
    remaining_texels: u64,
    document: &'a Document,
    data: &'a BufferData<'a>,
    uri_resolver: UriResolver,
}

impl<'a> MaterialLoader<'a> {
    pub(super) fn new(
        document: &'a Document,
        data: &'a BufferData,
        uri_resolver: UriResolver,
    ) -> Self {
        Self {
            materials: Vec::new(),
            textures: Vec::new(),
            material_indices: HashMap::new(),
            texture_indices: HashMap::new(),
            mean_cache: HashMap::new(),
            remaining_texels: MAX_TEXELS,
            document,
            data,
            uri_resolver,
        }
    }

    /// Returns the material's index in [`Self::materials`].
    pub(super) fn load_material(
        &mut self,
        source: &gltf::Material,
        warnings: &mut Warnings,
    ) -> Result<usize, String> {
        if let Some(&index) = self.material_indices.get(&source.index()) {
            return Ok(index);
        }
        let pbr = source.pbr_metallic_roughness();
        let MaterialExtras { bruising, dye } = parse_extras(source.extras())?;
        let metallic_roughness =
            self.compute_mean(pbr.metallic_roughness_texture(), Encoding::Linear)?;
        let emission_mean = self.compute_mean(source.emissive_texture(), Encoding::Srgb)?;
        let material = Material {
            name: source.name().unwrap_or_default().to_owned(),
            texture: self.load_texture(pbr.base_color_texture())?,
            roughness: pbr.roughness_factor() * metallic_roughness.y,
            // The glTF default material is fully metallic, which is nearly black without an
            // environment map.
            metalness: source.index().map_or(0.0, |_| pbr.metallic_factor() * metallic_roughness.z),
            emission: emission_mean
                * Vec3::from(source.emissive_factor())
                * source.emissive_strength().unwrap_or(1.0),
            bruising,
            dye,
            is_two_sided: source.double_sided(),
        };
        let losses = [
            (source.normal_texture().is_some(), "its normal map is dropped"),
            (source.occlusion_texture().is_some(), "its occlusion map is dropped"),
            (pbr.metallic_roughness_texture().is_some(), "its metal and roughness map is averaged"),
            (source.emissive_texture().is_some(), "its emission map is averaged"),
            (source.alpha_mode() != AlphaMode::Opaque, "its transparency is dropped"),
        ];
        for (_, loss) in losses.into_iter().filter(|(applies, _)| *applies) {
            let material_index = source.index().unwrap_or(0);
            let name = source.name().map_or(material_index.to_string(), |name| format!("`{name}`"));
            warnings.insert(format!("material {name}: {loss}"));
        }
        self.material_indices.insert(source.index(), self.materials.len());
        self.materials.push(material);
        Ok(self.materials.len() - 1)
    }

    fn load_texture(&mut self, info: Option<Info>) -> Result<Option<usize>, String> {
        let Some(texture) = info.map(|info| info.texture()) else { return Ok(None) };
        let (Some(image), sampler) = (texture.source(), texture.sampler()) else { return Ok(None) };
        let key = (image.index(), sampler.index());
        if !self.texture_indices.contains_key(&key) {
            let image = self.decode_image(image.index())?;
            self.texture_indices.insert(key, self.textures.len());
            self.textures.push(Texture {
                image,
                wrap: [sampler.wrap_s(), sampler.wrap_t()],
                is_pixelated: sampler.mag_filter() == Some(MagFilter::Nearest),
            });
        }
        Ok(Some(self.texture_indices[&key]))
    }

    /// Returns the linear mean, from 0 to 1 for each channel, or 1 with no texture.
    fn compute_mean(&mut self, info: Option<Info>, encoding: Encoding) -> Result<Vec3, String> {
        let image = info.and_then(|info| info.texture().source().map(|image| image.index()));
        let Some(image) = image else { return Ok(Vec3::ONE) };
        if let Some(&mean) = self.mean_cache.get(&(image, encoding)) {
            return Ok(mean);
        }
        let decoded = self.decode_image(image)?;
        let mean = match encoding {
            Encoding::Srgb => compute_linear_mean(&decoded),
            Encoding::Linear => {
                let texels = decoded.pixels().map(|texel| glam::U8Vec4::from(texel.0).as_u64vec4());
                let sum = texels.sum::<glam::U64Vec4>().truncate().as_vec3();
                sum / 255.0 / decoded.pixels().len().max(1) as f32
            }
        };
        self.mean_cache.insert((image, encoding), mean);
        Ok(mean)
    }

    fn decode_image(&mut self, index: usize) -> Result<RgbaImage, String> {
        let image = &self.document.as_json().images[index];
        let bytes: Cow<[u8]> = match (image.buffer_view, &image.uri) {
            (Some(view), _) => self.data.view_bytes(view.value()).into(),
            (None, Some(uri)) => self.uri_resolver.read_uri(uri)?.into(),
            (None, None) => return Err(format!("uses image {index}, which has no data")),
        };
        let file = image.uri.as_ref().filter(|uri| !uri.starts_with("data:"));
        let name = file.map_or(format!("image {index}"), |file| format!("`{file}`"));
        let describe_error =
            |error| format!("uses {name}, which is not a whole PNG or JPEG: {error}");
        let format = image::guess_format(&bytes).map_err(describe_error)?;
        let reader = || ImageReader::with_format(Cursor::new(&bytes), format);
        let (width, height) = reader().into_dimensions().map_err(describe_error)?;
        if width.max(height) > MAX_TEXTURE_SIZE {
            return Err(format!(
                "uses {name}, which is {width}x{height}; the limit is {MAX_TEXTURE_SIZE} a side"
            ));
        }
        self.remaining_texels = self
            .remaining_texels
            .checked_sub(u64::from(width * height))
            .ok_or_else(|| format!("takes the textures past the limit of {MAX_TEXELS} texels"))?;
        Ok(reader().decode().map_err(describe_error)?.into_rgba8())
    }
}

/// Returns the UV set index and UV transform of the base color texture of `material`.
pub(super) fn get_texture_mapping(material: &gltf::Material) -> (u32, Affine2) {
    let Some(info) = material.pbr_metallic_roughness().base_color_texture() else {
        return (0, Affine2::IDENTITY);
    };
    info.texture_transform().map_or((info.tex_coord(), Affine2::IDENTITY), |transform| {
        // V points down, which reverses the rotation.
        let (scale, angle, offset) = (transform.scale(), -transform.rotation(), transform.offset());
        let matrix = Affine2::from_scale_angle_translation(scale.into(), angle, offset.into());
        (transform.tex_coord().unwrap_or(info.tex_coord()), matrix)
    })
}
