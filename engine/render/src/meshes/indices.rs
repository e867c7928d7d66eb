//! Mesh indices in the smallest format that holds them.

use std::ops::Range;

use wgpu::IndexFormat;

pub(crate) struct PackedIndices {
    pub format: IndexFormat,
    pub bytes: Vec<u8>,
}

impl PackedIndices {
    pub(super) fn new(indices: &[u32]) -> Self {
        let short: Result<Vec<_>, _> = indices.iter().map(|&it| u16::try_from(it)).collect();
        let (format, bytes) = match &short {
            Ok(short) => (IndexFormat::Uint16, bytemuck::cast_slice(short)),
            Err(_) => (IndexFormat::Uint32, bytemuck::cast_slice(indices)),
        };
        let mut padded = vec![0; align_to_copy_size(bytes.len())];
        padded[..bytes.len()].copy_from_slice(bytes);
        Self { format, bytes: padded }
    }

    /// Appends `ranges` to `spliced`, which may mix both formats. Returns their range in it, in
    /// units of this format.
    pub(crate) fn splice(
        &self,
        ranges: impl Iterator<Item = Range<u32>>,
        spliced: &mut Vec<u8>,
    ) -> Range<u32> {
        let (index_size, start_offset) = (self.format.byte_size() as usize, spliced.len());
        for Range { start, end } in ranges {
            spliced.extend_from_slice(
                &self.bytes[start as usize * index_size..end as usize * index_size],
            );
        }
        let range = (start_offset / index_size) as u32..(spliced.len() / index_size) as u32;
        spliced.resize(align_to_copy_size(spliced.len()), 0);
        range
    }
}

/// Buffer writes must be a multiple of 4 bytes.
fn align_to_copy_size(byte_count: usize) -> usize {
    byte_count.next_multiple_of(wgpu::COPY_BUFFER_ALIGNMENT as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_formats_can_be_read_back_from_one_splice() {
        let short = PackedIndices::new(&[1, 2, 3, 4, 5, 6, 7, 8, 65_535]);
        let long = PackedIndices::new(&[1, 2, 65_536]);
        assert_eq!((short.format, long.format), (IndexFormat::Uint16, IndexFormat::Uint32));

        let mut spliced = Vec::new();
        assert_eq!(short.splice([0..2, 8..9].into_iter(), &mut spliced), 0..3);
        assert_eq!(long.splice([2..3, 0..2].into_iter(), &mut spliced), 2..5);
        assert_eq!(bytemuck::pod_collect_to_vec::<_, u16>(&spliced)[0..3], [1, 2, 65_535]);
        assert_eq!(bytemuck::pod_collect_to_vec::<_, u32>(&spliced)[2..5], [65_536, 1, 2]);
    }
}
