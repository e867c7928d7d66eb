//! Reads accessors in any packing. The gltf crate's readers do not support quantized or compressed
//! data, and panic on a short buffer.

use std::borrow::Cow;
use std::ops::Range;

use gltf::accessor::DataType;
use gltf::accessor::sparse::IndexType;
use gltf::{Accessor, Document};

use super::compression::CompressedView;
use super::limits::MAX_BYTES;
use super::uri_resolver::UriResolver;

pub(super) const OUT_OF_BOUNDS: &str = "reaches past the end of its data";
const WRONG_TYPE: &str = "holds the wrong type for its use";

pub(super) struct BufferData<'a> {
    /// The file's buffers, followed by one for each decompressed view.
    buffers: Vec<Cow<'a, [u8]>>,
    /// Each view's buffer index and byte range.
    views: Vec<(usize, Range<usize>)>,
}

impl<'a> BufferData<'a> {
    pub(super) fn load(
        document: &Document,
        mut blob: Option<Cow<'a, [u8]>>,
        uri_resolver: &mut UriResolver,
    ) -> Result<Self, String> {
        let mut buffers = Vec::new();
        for buffer in document.buffers() {
            let bytes: Cow<[u8]> = match buffer.source() {
                _ if CompressedView::is_fallback_buffer(&buffer) => {
                    buffers.push(Cow::default());
                    continue;
                }
                gltf::buffer::Source::Uri(uri) => uri_resolver.read_uri(uri)?.into(),
                gltf::buffer::Source::Bin => {
                    blob.take().ok_or(format!("is missing buffer {}", buffer.index()))?
                }
            };
            if bytes.len() < buffer.length() {
                let name = match buffer.source() {
                    gltf::buffer::Source::Uri(uri) if !uri.starts_with("data:") => {
                        format!("`{uri}`")
                    }
                    _ => format!("buffer {}", buffer.index()),
                };
                let (actual_length, declared_length) = (bytes.len(), buffer.length());
                return Err(format!(
                    "is cut short: {name} has {actual_length} of its {declared_length} bytes"
                ));
            }
            buffers.push(bytes);
        }

        let mut data = Self { buffers, views: Vec::new() };
        let mut remaining_bytes = MAX_BYTES;
        for view in document.views() {
            data.add_view(&view, &mut remaining_bytes)
                .map_err(|error| format!("buffer view {} {error}", view.index()))?;
        }
        Ok(data)
    }

    fn add_view(
        &mut self,
        view: &gltf::buffer::View,
        remaining_bytes: &mut usize,
    ) -> Result<(), String> {
        let location = if let Some(compressed) = CompressedView::from_view(view)? {
            *remaining_bytes =
                remaining_bytes.checked_sub(compressed.decompressed_length()).ok_or_else(|| {
                    format!("is too large: a model may unpack to {} MB", MAX_BYTES >> 20)
                })?;
            self.buffers.push(compressed.decompress(&self.buffers)?.into());
            (self.buffers.len() - 1, 0..compressed.decompressed_length())
        } else {
            (view.buffer().index(), view.offset()..view.offset().saturating_add(view.length()))
        };
        self.buffers[location.0].get(location.1.clone()).ok_or(OUT_OF_BOUNDS)?;
        self.views.push(location);
        Ok(())
    }

    pub(super) fn view_bytes(&self, index: usize) -> &[u8] {
        let (buffer, range) = &self.views[index];
        &self.buffers[*buffer][range.clone()]
    }

    /// Reads the first `N` components of each element. Normalized integers map to `-1.0..=1.0` or
    /// `0.0..=1.0`.
    pub(super) fn read_floats<const N: usize>(
        &self,
        accessor: &Accessor,
    ) -> Result<Vec<[f32; N]>, String> {
        let scale = |max: f32| if accessor.normalized() { max.recip() } else { 1.0 };
        let signed = |value: f32| if accessor.normalized() { value.max(-1.0) } else { value };
        let elements = match accessor.data_type() {
            DataType::F32 => self.read_elements(accessor, f32::from_le_bytes),
            DataType::U8 => self.read_elements(accessor, |[byte]| f32::from(byte) * scale(255.0)),
            DataType::I8 => self.read_elements(accessor, |bytes| {
                signed(f32::from(i8::from_le_bytes(bytes)) * scale(127.0))
            }),
            DataType::U16 => self.read_elements(accessor, |bytes| {
                f32::from(u16::from_le_bytes(bytes)) * scale(65535.0)
            }),
            DataType::I16 => self.read_elements(accessor, |bytes| {
                signed(f32::from(i16::from_le_bytes(bytes)) * scale(32767.0))
            }),
            DataType::U32 => Err(WRONG_TYPE),
        };
        let is_finite =
            |elements: &Vec<[f32; N]>| elements.as_flattened().iter().all(|x| x.is_finite());
        let elements = elements.and_then(|elements| {
            Some(elements).filter(is_finite).ok_or("holds a number that is not finite")
        });
        elements.map_err(|error| format_accessor_error(accessor, error))
    }

    pub(super) fn read_integers<const N: usize>(
        &self,
        accessor: &Accessor,
    ) -> Result<Vec<[u32; N]>, String> {
        let elements = match accessor.data_type() {
            DataType::U8 => self.read_elements(accessor, |[byte]| byte.into()),
            DataType::U16 => self.read_elements(accessor, |bytes| u16::from_le_bytes(bytes).into()),
            DataType::U32 => self.read_elements(accessor, u32::from_le_bytes),
            DataType::I8 | DataType::I16 | DataType::F32 => Err(WRONG_TYPE),
        };
        elements.map_err(|error| format_accessor_error(accessor, error))
    }

    /// The caller has checked the accessor's count against a limit.
    fn read_elements<T: Copy + Default, const N: usize, const WIDTH: usize>(
        &self,
        accessor: &Accessor,
        parse_component: impl Fn([u8; WIDTH]) -> T,
    ) -> Result<Vec<[T; N]>, &'static str> {
        // The only component that may be dropped is a color's alpha.
        let (components, size) = (accessor.dimensions().multiplicity(), accessor.size());
        if components != N && (components, N) != (4, 3) {
            return Err(WRONG_TYPE);
        }
        let element =
            |bytes: &[u8]| std::array::from_fn(|index| parse_component(bytes.as_chunks().0[index]));
        let mut elements: Vec<[T; N]> = match accessor.view() {
            Some(view) => self
                .iter_element_bytes(&view, accessor.offset(), accessor.count(), size)?
                .map(element)
                .collect(),
            None => vec![[T::default(); N]; accessor.count()],
        };
        let Some(sparse) = accessor.sparse() else { return Ok(elements) };
        let (indices, values) = (sparse.indices(), sparse.values());
        let width = match indices.index_type() {
            IndexType::U8 => 1,
            IndexType::U16 => 2,
            IndexType::U32 => 4,
        };
        let indices =
            self.iter_element_bytes(&indices.view(), indices.offset(), sparse.count(), width)?;
        let values =
            self.iter_element_bytes(&values.view(), values.offset(), sparse.count(), size)?;
        for (index, value) in indices.zip(values) {
            let index = index.iter().rfold(0, |high, &byte| high << 8 | usize::from(byte));
            *elements.get_mut(index).ok_or("has a sparse index past its end")? = element(value);
        }
        Ok(elements)
    }

    /// Iterates over `count` elements of `size` bytes.
    fn iter_element_bytes<'d>(
        &'d self,
        view: &gltf::buffer::View,
        offset: usize,
        count: usize,
        size: usize,
    ) -> Result<impl Iterator<Item = &'d [u8]> + use<'d>, &'static str> {
        let stride = view.stride().unwrap_or(size);
        if stride < size {
            return Err("has elements that overlap");
        }
        let length = count.saturating_mul(stride).saturating_sub(stride - size);
        let bytes = self.view_bytes(view.index()).get(offset..offset.saturating_add(length));
        Ok(bytes.ok_or(OUT_OF_BOUNDS)?.chunks(stride).map(move |element| &element[..size]))
    }
}

fn format_accessor_error(accessor: &Accessor, error: &str) -> String {
    format!("uses accessor {}, which {error}", accessor.index())
}
