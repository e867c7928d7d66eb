//! Buffer views packed by `EXT_meshopt_compression`.

use std::borrow::Cow;

use bytemuck::{Pod, cast_slice, pod_collect_to_vec};
use serde::Deserialize;

use super::accessors::OUT_OF_BOUNDS;

const EXTENSION: &str = "EXT_meshopt_compression";

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Mode {
    Attributes,
    Triangles,
    Indices,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Filter {
    #[default]
    None,
    Octahedral,
    Quaternion,
    Exponential,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CompressedView {
    buffer: usize,
    #[serde(default)]
    byte_offset: usize,
    byte_length: usize,
    byte_stride: usize,
    count: usize,
    mode: Mode,
    #[serde(default)]
    filter: Filter,
}

impl CompressedView {
    pub(super) fn from_view(view: &gltf::buffer::View) -> Result<Option<Self>, String> {
        let description = view.extension_value(EXTENSION).map(Self::deserialize);
        description.transpose().map_err(|error| format!("is badly compressed: {error}"))
    }

    /// Returns whether `buffer` exists only for readers that cannot decompress.
    pub(super) fn is_fallback_buffer(buffer: &gltf::Buffer) -> bool {
        buffer.extension_value(EXTENSION).is_some_and(|extension| extension["fallback"] == true)
    }

    pub(super) fn decompressed_length(&self) -> usize {
        self.count.saturating_mul(self.byte_stride)
    }

    pub(super) fn decompress(&self, buffers: &[Cow<[u8]>]) -> Result<Vec<u8>, &'static str> {
        let range = self.byte_offset..self.byte_offset.saturating_add(self.byte_length);
        let compressed = buffers.get(self.buffer).and_then(|buffer| buffer.get(range));
        let decompressed = self.decode(compressed.ok_or(OUT_OF_BOUNDS)?);
        decompressed.and_then(|bytes| self.decode_filter(bytes)).ok_or("is badly compressed")
    }

    /// The decoder aborts on a stride or a count that its mode forbids, so none may reach it.
    fn decode(&self, compressed: &[u8]) -> Option<Vec<u8>> {
        use meshopt::{decode_index_buffer, decode_index_sequence};

        let (count, stride) = (self.count, self.byte_stride);
        match (self.mode, stride) {
            (Mode::Attributes, _) if stride.is_multiple_of(4) => {
                decode_vertices(compressed, count, stride / 4)
            }
            (Mode::Triangles, _) if !count.is_multiple_of(3) => None,
            (Mode::Triangles, 2) => to_bytes(decode_index_buffer::<u16>(compressed, count)),
            (Mode::Triangles, 4) => to_bytes(decode_index_buffer::<u32>(compressed, count)),
            (Mode::Indices, 2) => to_bytes(decode_index_sequence::<u16>(compressed, count)),
            (Mode::Indices, 4) => to_bytes(decode_index_sequence::<u32>(compressed, count)),
            _ => None,
        }
    }

    fn decode_filter(&self, bytes: Vec<u8>) -> Option<Vec<u8>> {
        fn apply_filter<T: Pod>(filter: fn(&mut [T]), bytes: &[u8]) -> Option<Vec<u8>> {
            let mut elements = pod_collect_to_vec(bytes);
            filter(&mut elements);
            Some(cast_slice(&elements).to_vec())
        }

        match (self.mode, self.filter, self.byte_stride) {
            (_, Filter::None, _) => Some(bytes),
            (Mode::Triangles | Mode::Indices, ..) => None,
            (_, Filter::Octahedral, 4) => apply_filter(meshopt::decode_filter_oct::<i8>, &bytes),
            (_, Filter::Octahedral, 8) => apply_filter(meshopt::decode_filter_oct::<i16>, &bytes),
            (_, Filter::Quaternion, 8) => apply_filter(meshopt::decode_filter_quat, &bytes),
            (_, Filter::Exponential, _) => apply_filter(meshopt::decode_filter_exp::<1>, &bytes),
            _ => None,
        }
    }
}

fn to_bytes<T: Pod>(decoded: meshopt::Result<Vec<T>>) -> Option<Vec<u8>> {
    Some(cast_slice(&decoded.ok()?).to_vec())
}

/// The crate takes a vertex's size from its type, so every size that the format allows needs one.
fn decode_vertices(compressed: &[u8], count: usize, word_count: usize) -> Option<Vec<u8>> {
    #[derive(Clone)]
    struct Words<const N: usize>([[u8; 4]; N]);

    impl<const N: usize> Default for Words<N> {
        fn default() -> Self {
            Self([[0; 4]; N])
        }
    }

    fn decode<const N: usize>(compressed: &[u8], count: usize) -> Option<Vec<u8>> {
        let vertices = meshopt::decode_vertex_buffer::<Words<N>>(compressed, count).ok()?;
        Some(vertices.iter().flat_map(|vertex| vertex.0.as_flattened()).copied().collect())
    }

    macro_rules! by_size {
        ($($size:literal)*) => {
            match word_count {
                $($size => decode::<$size>(compressed, count),)*
                _ => None,
            }
        };
    }
    by_size!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32
        33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64)
}
