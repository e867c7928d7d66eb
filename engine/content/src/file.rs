//! Reading and writing single files.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::{FileError, line_at};

pub(super) const MEGABYTE: u64 = 1 << 20;
pub(super) const MAX_TEXT_BYTES: u64 = 16 * MEGABYTE;
pub(super) const MAX_MEDIA_BYTES: u64 = 512 * MEGABYTE;
/// A directory with more files is almost certainly not a mod.
const MAX_FILE_COUNT: usize = 10_000;

/// A file's contents, and its name for error messages.
#[derive(Clone, Copy)]
pub struct File<'f> {
    pub name: &'f str,
    pub bytes: &'f [u8],
}

impl<'f> File<'f> {
    pub fn text(self) -> Result<&'f str, FileError> {
        let text = str::from_utf8(self.bytes).map_err(|error| {
            let valid_prefix = String::from_utf8_lossy(&self.bytes[..error.valid_up_to()]);
            let line = line_at(&valid_prefix, valid_prefix.len());
            FileError::on_line(self.name, line, "is not UTF-8 text; save it as UTF-8")
        })?;
        // Windows editors start a file with a byte order mark.
        Ok(text.trim_start_matches('\u{feff}'))
    }
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    std::fs::read(path).map_err(|error| FileError::new(path, error))
}

/// `size` and `max_size` are in bytes.
pub(super) fn check_size(size: u64, max_size: u64) -> io::Result<()> {
    if size > max_size {
        return Err(io::Error::other(format!("is larger than {} MB", max_size / MEGABYTE)));
    }
    Ok(())
}

/// Rejects a file larger than `max_size` bytes without reading it.
pub fn read_file_with_limit(path: &Path, max_size: u64) -> Result<Vec<u8>, FileError> {
    let read = || {
        let file = std::fs::File::open(path)?;
        check_size(file.metadata()?.len(), max_size)?;
        let mut bytes = Vec::new();
        file.take(max_size).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|error| FileError::new(path, error))
}

/// Creates parent directories as needed.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let create_result = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    create_result
        .and_then(|()| std::fs::write(path, bytes))
        .map_err(|error| FileError::new(path, error))
}

/// Like [`write_file`], but the old file stays intact until the new one is complete.
pub fn write_file_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // A device or a pipe must be written to, not replaced.
    if path.metadata().is_ok_and(|it| !it.is_file()) {
        return write_file(path, bytes);
    }
    let replace = || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    replace().map_err(|error| FileError::new(path, error))
}

pub(super) fn check_file_count(file_count: usize) -> io::Result<()> {
    if file_count > MAX_FILE_COUNT {
        let error = format!("holds more than {MAX_FILE_COUNT} files; is it really a mod?");
        return Err(io::Error::other(error));
    }
    Ok(())
}

/// Returns the path of the backup that holds the previous contents of the file at `path`.
pub fn get_backup_path(path: &Path) -> PathBuf {
    path.with_extension("bak")
}
