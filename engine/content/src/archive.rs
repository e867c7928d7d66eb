//! Lists and reads the files of a zipped mod. Nothing is extracted to disk.

use std::io::{self, BufReader, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use super::file::{MEGABYTE, check_file_count, check_size};
use super::ignored::is_ignored_name;

/// Limit on the decompressed size of all files together, since a small archive can hold many
/// files that are each within their own limit.
const MAX_TOTAL_SIZE: u64 = 1024 * MEGABYTE;

pub(super) struct ArchiveEntry {
    archive: Arc<Mutex<ZipArchive<BufReader<std::fs::File>>>>,
    index: usize,
    /// Decompressed size in bytes.
    pub size: u64,
    pub crc32: u32,
}

impl ArchiveEntry {
    /// Refuses an entry whose declared size exceeds `max_size` before decompressing any of it.
    pub(super) fn read(&self, max_size: u64) -> io::Result<Vec<u8>> {
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = archive.by_index(self.index)?;
        let declared_size = entry.size();
        check_size(declared_size, max_size)?;
        let mut bytes = Vec::new();
        // The extra byte reaches the end of the stream, where the CRC is verified.
        entry.take(declared_size + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 != declared_size {
            let message = format!("is damaged: its size is not the declared {declared_size} bytes");
            return Err(io::Error::other(message));
        }
        Ok(bytes)
    }
}

/// Lists the files in the archive at `archive_path`, except those with ignored names.
pub(super) fn list_archive(archive_path: &Path) -> io::Result<Vec<(String, ArchiveEntry)>> {
    let describe_error = |error: ZipError| {
        io::Error::other(format!("is neither a directory nor a readable zip archive: {error}"))
    };
    let mut reader = BufReader::new(std::fs::File::open(archive_path)?);
    // `ZipArchive` allocates the metadata of every entry, so the count is checked without it.
    let header = ZipIterable::try_new(&mut reader, Default::default()).map_err(describe_error)?;
    check_file_count(header.len())?;
    let archive = ZipArchive::new(reader).map_err(describe_error)?;
    let (metadata, archive) = (archive.metadata(), Arc::new(Mutex::new(archive)));

    let (mut files, mut total_size) = (Vec::new(), 0_u64);
    for index in 0..metadata.len() {
        let entry = metadata.entry(index)?;
        let name = entry.name()?;
        // PowerShell writes backslashes, and some tools start each name with `./`.
        let components =
            Vec::from_iter(name.split(['/', '\\']).filter(|&it| !matches!(it, "" | ".")));
        if entry.is_dir() || components.iter().any(|component| is_ignored_name(component)) {
            continue;
        }
        total_size = total_size.saturating_add(entry.size());
        let (size, crc32) = (entry.size(), entry.crc32());
        let entry = ArchiveEntry { archive: archive.clone(), index, size, crc32 };
        files.push((components.join("/"), entry));
    }
    check_size(total_size, MAX_TOTAL_SIZE)
        .map_err(|error| io::Error::other(format!("{error} when decompressed")))?;
    Ok(files)
}
