//! Shares parsed assets among their users, without keeping any of them alive.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

/// Locked while its asset loads, so that concurrent requests for one asset parse it once.
type Entry = Mutex<Option<Weak<dyn Any + Send + Sync>>>;

/// Weak references to parsed assets, keyed by type and asset path.
#[derive(Default)]
pub(crate) struct AssetCache {
    entries: Mutex<HashMap<(TypeId, String), Arc<Entry>>>,
}

impl AssetCache {
    /// Returns the live `T` for `path`, or else the result of `load`. Errors are not cached.
    pub(crate) fn get_or_load<T: Any + Send + Sync, E>(
        &self,
        path: &str,
        load: impl FnOnce() -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        let entry = self.get_entry(TypeId::of::<T>(), path);
        let mut entry = entry.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(Ok(asset)) = entry.as_ref().and_then(Weak::upgrade).map(Arc::downcast) {
            return Ok(asset);
        }
        let asset = Arc::new(load()?);
        *entry = Some(Arc::<T>::downgrade(&asset));
        Ok(asset)
    }

    fn get_entry(&self, type_id: TypeId, path: &str) -> Arc<Entry> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        entries.entry((type_id, path.to_owned())).or_default().clone()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::{Assets, FileError};

    struct CacheFixture {
        assets: Assets,
        parse_count: AtomicUsize,
    }

    impl CacheFixture {
        fn new() -> Self {
            let files = [("a.txt", "first"), ("b.txt", "second")];
            let assets = Assets::from_memory(files.map(|(path, text)| (path, text.as_bytes())));
            Self { assets, parse_count: AtomicUsize::new(0) }
        }

        fn load_text(&self, assets: &Assets, path: &str) -> Arc<String> {
            let result = assets.load_cached(path, |file| {
                self.parse_count.fetch_add(1, Ordering::Relaxed);
                file.text().map(str::to_owned)
            });
            result.expect("the file should exist")
        }

        fn parse_count(&self) -> usize {
            self.parse_count.load(Ordering::Relaxed)
        }
    }

    #[test]
    fn clones_on_other_threads_share_one_parsed_asset() {
        let fixture = &CacheFixture::new();
        let handles = std::thread::scope(|scope| {
            let clones: [_; 4] = std::array::from_fn(|_| fixture.assets.clone());
            let threads = clones.map(|it| scope.spawn(move || fixture.load_text(&it, "a.txt")));
            threads.map(|thread| thread.join().expect("the thread does not panic"))
        });
        assert!(handles.iter().all(|handle| Arc::ptr_eq(handle, &handles[0])));
        assert_eq!(fixture.parse_count(), 1);
    }

    #[test]
    fn asset_is_freed_with_its_last_handle_and_parsed_again() {
        let fixture = CacheFixture::new();
        let [first, second] = ["a.txt"; 2].map(|path| fixture.load_text(&fixture.assets, path));
        let observer = Arc::downgrade(&first);
        drop(first);
        assert_eq!(observer.strong_count(), 1);
        drop(second);
        assert_eq!(observer.strong_count(), 0);
        assert_eq!(*fixture.load_text(&fixture.assets, "a.txt"), "first");
        assert_eq!(fixture.parse_count(), 2);
    }

    #[test]
    fn entries_are_keyed_by_path_and_type() -> Result<(), FileError> {
        let fixture = CacheFixture::new();
        let text = fixture.load_text(&fixture.assets, "a.txt");
        assert_eq!(*fixture.load_text(&fixture.assets, "b.txt"), "second");
        assert_eq!(*fixture.assets.load_cached("a.txt", |file| Ok(file.bytes.len()))?, 5);
        assert!(Arc::ptr_eq(&text, &fixture.load_text(&fixture.assets, "a.txt")));
        Ok(())
    }

    #[test]
    fn applying_mods_starts_an_empty_cache() {
        let fixture = CacheFixture::new();
        let original = fixture.load_text(&fixture.assets, "a.txt");
        let reloaded = fixture.load_text(&fixture.assets.with_mods([]), "a.txt");
        assert!(!Arc::ptr_eq(&original, &reloaded));
    }

    #[test]
    fn failed_load_is_not_cached() {
        let fixture = CacheFixture::new();
        let error = FileError::new("a.txt", "parse error");
        let result = fixture.assets.load_cached::<String>("a.txt", |_| Err(error.clone()));
        assert_eq!(result, Err(error));
        assert_eq!(*fixture.load_text(&fixture.assets, "a.txt"), "first");
    }
}
