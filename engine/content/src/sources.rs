//! Constructors of [`Assets`], one for each source of built-in files.

use std::borrow::Cow;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, DirEntry};

use crate::mod_file::{Location, ModFile, Stamp};
use crate::mods::{ModFiles, list_directory};
use crate::{Assets, FileError};

/// The directories of built-in files, each with the prefix of its files' asset paths.
const DIRECTORIES: [(&str, &str); 2] = [("assets", ""), ("shaders", "shaders/")];

impl Assets {
    /// Uses `files`, which are pairs of an asset path and the file's contents.
    pub fn from_memory(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Cow<'static, [u8]>>)>,
    ) -> Self {
        let files = files.into_iter().map(|(path, bytes)| {
            let (path, location) = (path.into(), Location::Memory(bytes.into()));
            let file = ModFile::new(path.as_ref(), location, Stamp::Memory);
            (path, file)
        });
        Self::new(Arc::new(files.collect()))
    }

    /// Uses directories that are compiled into the program, each with the prefix of its files'
    /// asset paths.
    pub fn from_embedded(directories: &[(&'static Dir<'static>, &str)]) -> Self {
        let mut files = Vec::new();
        for &(directory, prefix) in directories {
            let mut entries = Vec::from_iter(directory.entries());
            while let Some(entry) = entries.pop() {
                match entry {
                    DirEntry::Dir(subdirectory) => entries.extend(subdirectory.entries()),
                    DirEntry::File(file) => {
                        files.push((format!("{prefix}{}", file.path().display()), file.contents()));
                    }
                }
            }
        }
        Self::from_memory(files)
    }

    /// Lists `assets/` and `shaders/` in `root`. Each file is read on first use.
    pub fn from_directory(root: &Path) -> Result<Self, FileError> {
        let mut files = ModFiles::new();
        for (name, prefix) in DIRECTORIES {
            let directory = root.join(name);
            if !directory.is_dir() {
                let message = "directory not found; run in the directory that contains `assets` \
                               and `shaders`, or build with the `embedded` feature";
                return Err(FileError::new(directory, message));
            }
            let listing =
                list_directory(&directory).map_err(|error| FileError::new(&directory, error))?;
            for (relative_path, mut file) in listing {
                // Errors name a built-in file by its asset path, whatever its source.
                file.name = format!("{prefix}{relative_path}");
                files.insert(file.name.clone(), file);
            }
        }
        Ok(Self::new(Arc::new(files)))
    }

    /// Returns the built-in assets of the source repository with an empty cache, for tests.
    ///
    /// # Panics
    /// If the repository has moved since this crate was compiled.
    pub fn from_repository() -> Self {
        static REPOSITORY: LazyLock<Assets> = LazyLock::new(|| {
            let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
            Assets::from_directory(&root).expect("the repository contains the built-in assets")
        });
        REPOSITORY.without_mods()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::write_file;

    #[test]
    fn directory_source_serves_assets_and_shaders() -> Result<(), FileError> {
        let root = tempfile::tempdir().expect("the temporary directory is created");
        write_file(&root.path().join("assets/duel/rules.ron"), b"()")?;
        write_file(&root.path().join("shaders/bloom.wgsl"), b"// bloom")?;
        let assets = Assets::from_directory(root.path())?;
        assert!(assets.list_names("", "").into_iter().eq(["duel/rules.ron", "shaders/bloom.wgsl"]));
        let file = assets.read_topmost("shaders/bloom.wgsl")?;
        assert_eq!((file.name, file.text()?), ("shaders/bloom.wgsl", "// bloom"));
        Ok(())
    }

    #[test]
    fn missing_directory_is_named_in_the_error() -> Result<(), FileError> {
        let root = tempfile::tempdir().expect("the temporary directory is created");
        write_file(&root.path().join("assets/rules.ron"), b"()")?;
        let error = Assets::from_directory(root.path()).err().expect("`shaders` is missing");
        let expected = format!("{}: directory not found", root.path().join("shaders").display());
        assert!(error.to_string().starts_with(&expected), "{error}");
        Ok(())
    }
}
