//! The render passes, one per module.

pub(super) mod bloom;
pub(super) mod opaque;
pub(super) mod particles;
pub(super) mod shadows;
pub(super) mod stains;
pub(super) mod tone_map;
pub(super) mod ui;
pub(super) mod world_overlay;
pub(super) mod wound_map_debug;
pub(super) mod wounds;
