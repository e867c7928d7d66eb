//! The input script, and the pending screenshot requests and injected GPU failures.

use std::collections::VecDeque;
use std::path::PathBuf;

use black_eye_engine::InjectedGpuFailure;

use crate::script::{InjectedFailure, Script};

pub(super) struct ScriptRunner {
    pub script: Script,
    pub pending_gpu_error: Option<InjectedGpuFailure>,
    pending_screenshots: VecDeque<PathBuf>,
    final_screenshot: Option<PathBuf>,
}

impl ScriptRunner {
    /// `final_screenshot` is the path to which the run's last frame is saved.
    pub(super) fn new(script: Script, final_screenshot: Option<PathBuf>) -> Self {
        Self {
            script,
            pending_gpu_error: None,
            pending_screenshots: VecDeque::new(),
            final_screenshot,
        }
    }

    pub(super) fn queue_screenshot(&mut self, path: PathBuf) {
        self.pending_screenshots.push_back(path);
    }

    pub(super) fn take_screenshot_path(&mut self, is_last_frame: bool) -> Option<PathBuf> {
        self.pending_screenshots
            .pop_front()
            .or_else(|| self.final_screenshot.take_if(|_| is_last_frame))
    }

    pub(super) fn inject_failure(&mut self, failure: InjectedFailure) {
        self.pending_gpu_error = Some(match failure {
            InjectedFailure::LostGpu => InjectedGpuFailure::DeviceLoss,
            InjectedFailure::OutOfGpuMemory => InjectedGpuFailure::OutOfMemory,
            InjectedFailure::SurfaceError => InjectedGpuFailure::SurfaceError,
            InjectedFailure::Crash => panic!("the script asked for a crash"),
        });
    }
}
