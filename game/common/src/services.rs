//! The application state that sessions and screens may read and change.

use std::rc::Rc;

use black_eye_core::Localization;
use black_eye_core::audio::Audio;

use crate::controls::Bindings;
use crate::settings::Settings;

/// Shared resources that the application provides to a session.
pub struct Services {
    pub text: Rc<Localization>,
    pub bindings: Bindings,
    pub audio: Audio,
    pub settings: Settings,
    /// If set, a tick blocks on worker threads, so that the run is deterministic. Set in headless
    /// runs, which have no window to keep responsive.
    pub is_deterministic: bool,
}
