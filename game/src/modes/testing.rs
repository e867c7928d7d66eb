//! The built-in content, loaded once for all tests.

use std::sync::{Arc, LazyLock};

use black_eye_content::{Assets, LoadErrors};

use super::ContentHandle;

/// Returns the built-in assets, with the content of every mode kept loaded.
pub(crate) fn get_assets() -> &'static Assets {
    static LOADED: LazyLock<(Assets, Vec<ContentHandle>)> = LazyLock::new(|| {
        let assets = Assets::from_repository();
        let content = super::load_all(&assets).expect("the built-in content loads");
        (assets, content)
    });
    &LOADED.0
}

/// Returns one mode's built-in content.
pub(crate) fn get_content<T: Send + Sync + 'static>() -> Arc<T> {
    find_content(get_assets()).expect("`T` is the content of a mode")
}

/// Returns the content `T` if it is in the cache of `assets`. Never loads it.
pub(crate) fn find_content<T: Send + Sync + 'static>(assets: &Assets) -> Option<Arc<T>> {
    assets.load_shared(|_| Err(LoadErrors::default())).ok()
}
