/// Identifies an [`Instance`](super::Instance). An object has the same id in every frame, and no
/// two instances of a scene have the same id.
///
/// Each producer of instances picks a `category` of its own, so producers need no shared counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InstanceId {
    category: &'static str,
    index: usize,
    child_index: Option<usize>,
}

impl InstanceId {
    /// `index` must not change while the object exists.
    pub const fn new(category: &'static str, index: usize) -> Self {
        Self { category, index, child_index: None }
    }

    /// The id of an object that is alone in its `category`.
    pub const fn singleton(category: &'static str) -> Self {
        Self::new(category, 0)
    }

    /// The id of one of several instances that make up this object, such as a severed limb.
    pub const fn with_child_index(self, child_index: usize) -> Self {
        Self { child_index: Some(child_index), ..self }
    }

    /// The id of the whole object. The instances of a body share one wound map under this id.
    pub const fn to_parent(self) -> Self {
        Self { child_index: None, ..self }
    }
}
