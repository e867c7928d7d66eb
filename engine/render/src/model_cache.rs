use std::collections::HashMap;
use std::sync::{Arc, Weak};

use black_eye_core::model::{Model, ModelId};

/// Holds a `T` for each model, without keeping the model alive.
pub(crate) struct ModelCache<T>(HashMap<ModelId, (Weak<Model>, T)>);

impl<T> Default for ModelCache<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T> ModelCache<T> {
    /// Calls `create` unless `model` has an entry. Returns whether it did.
    pub(crate) fn insert_if_absent(
        &mut self,
        model: &Arc<Model>,
        create: impl FnOnce() -> T,
    ) -> bool {
        let is_absent = !self.0.contains_key(&model.id);
        if is_absent {
            self.0.insert(model.id, (Arc::downgrade(model), create()));
        }
        is_absent
    }

    pub(crate) fn get(&self, model: &Model) -> Option<&T> {
        self.0.get(&model.id).map(|(_, value)| value)
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &T> {
        self.0.values().map(|(_, value)| value)
    }

    /// Removes the entries of models that have been dropped.
    pub(crate) fn evict_dropped(&mut self) {
        self.0.retain(|_, (model, _)| model.strong_count() > 0);
    }
}
