//! Decides how a window responds to a frame that failed on the GPU.

use black_eye_core::display::AdapterName;

use crate::adapters::{AdapterPreference, get_adapter_name};
use crate::error::GpuError;

/// Consecutive surface errors that are answered by recreating only the surface.
const MAX_SURFACE_RETRIES: u32 = 10;
/// Consecutive restarts of one adapter, after which the next adapter is tried.
const MAX_RESTARTS: u32 = 2;
/// Frames that must be presented for the next failure not to count as consecutive.
const STABLE_FRAME_COUNT: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecoveryAction {
    RecreateSurface,
    /// Drops everything on the GPU, then calls [`Recovery::open_adapter`].
    RestartGpu,
}

#[derive(Default)]
pub struct Recovery {
    surface_retry_count: u32,
    restart_count: u32,
    frames_since_failure: u32,
    /// In order of failure. They are not tried again.
    failed_adapters: Vec<(AdapterName, GpuError)>,
}

impl Recovery {
    pub fn record_presented_frame(&mut self) {
        self.frames_since_failure = self.frames_since_failure.saturating_add(1);
        if self.frames_since_failure >= STABLE_FRAME_COUNT {
            (self.surface_retry_count, self.restart_count) = (0, 0);
        }
    }

    /// `reduce_display` lowers the render scale or quality, and returns `false` if it cannot.
    pub fn record_failure(
        &mut self,
        adapter: AdapterName,
        error: GpuError,
        reduce_display: impl FnOnce() -> bool,
    ) -> RecoveryAction {
        self.frames_since_failure = 0;
        if matches!(error, GpuError::Surface(_)) && self.surface_retry_count < MAX_SURFACE_RETRIES {
            self.surface_retry_count += 1;
            log::info!("{error}; recreating the surface");
            return RecoveryAction::RecreateSurface;
        }
        self.surface_retry_count = 0;
        if error == GpuError::OutOfMemory && reduce_display() {
            log::warn!("{error}; lowering the render scale or quality");
        } else if self.restart_count < MAX_RESTARTS {
            self.restart_count += 1;
            log::warn!("{error}; starting it again");
        } else {
            self.restart_count = 0;
            log::warn!("cannot use {adapter}: {error}");
            self.failed_adapters.push((adapter, error));
        }
        RecoveryAction::RestartGpu
    }

    /// Opens the most preferred of `adapters` that has not failed.
    /// If there is none, returns the error of the first adapter that failed.
    pub fn open_adapter<A, T>(
        &self,
        mut adapters: Vec<(wgpu::AdapterInfo, A)>,
        preference: &AdapterPreference,
        open: impl FnMut(A) -> Result<T, GpuError>,
    ) -> Result<T, GpuError> {
        adapters.retain(|(info, _)| {
            let name = get_adapter_name(info);
            self.failed_adapters.iter().all(|&(failed_name, _)| failed_name != name)
        });
        preference.open_first_working(adapters, open).map_err(|error| {
            self.failed_adapters.first().map_or(error, |(_, first_error)| first_error.clone())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adapters::tests::{DISCRETE, DISCRETE_DX12, INTEGRATED, list_fake_adapters};

    const MAX_FRAME_COUNT: u32 = 1000;

    /// Runs the frame loop on fake adapters. Returns the adapter that is in use at the end.
    fn simulate_frames(
        mut draw: impl FnMut(&str, u32) -> Result<(), GpuError>,
        mut reduce_display: impl FnMut() -> bool,
    ) -> Result<String, GpuError> {
        let mut recovery = Recovery::default();
        let open = |recovery: &Recovery| {
            recovery.open_adapter(list_fake_adapters(), &AdapterPreference::default(), Ok)
        };
        let mut adapter = open(&recovery)?;
        for frame_index in 0..MAX_FRAME_COUNT {
            match draw(&adapter.to_string(), frame_index) {
                Ok(()) => recovery.record_presented_frame(),
                Err(error) => match recovery.record_failure(adapter, error, &mut reduce_display) {
                    RecoveryAction::RecreateSurface => {}
                    RecoveryAction::RestartGpu => adapter = open(&recovery)?,
                },
            }
        }
        Ok(adapter.to_string())
    }

    fn fail_if(condition: bool, error: GpuError) -> Result<(), GpuError> {
        if condition { Err(error) } else { Ok(()) }
    }

    fn create_surface_error() -> GpuError {
        GpuError::Surface("Invalid surface".into())
    }

    #[test]
    fn persistent_surface_error_falls_back_to_next_backend_then_next_gpu() {
        for (broken_prefix, expected) in [(DISCRETE, DISCRETE_DX12), ("GeForce", INTEGRATED)] {
            let draw =
                |name: &str, _| fail_if(name.starts_with(broken_prefix), create_surface_error());
            assert_eq!(simulate_frames(draw, || false), Ok(expected.into()));
        }
    }

    #[test]
    fn transient_surface_error_does_not_restart_gpu() {
        let (mut recovery, adapter) = (Recovery::default(), AdapterName::new(DISCRETE));
        let action = recovery.record_failure(adapter, create_surface_error(), || false);
        assert_eq!(action, RecoveryAction::RecreateSurface);
    }

    #[test]
    fn occasional_failures_keep_adapter() {
        for error in [create_surface_error(), GpuError::Lost] {
            let draw = |_: &str, frame_index| fail_if(frame_index % 10 < 2, error.clone());
            assert_eq!(simulate_frames(draw, || false), Ok(DISCRETE.into()), "{error}");
        }
    }

    #[test]
    fn failure_on_every_adapter_returns_first_error() {
        let draw = |name: &str, frame_index| fail_if(frame_index % 2 == 0, GpuError::failed(name));
        assert_eq!(simulate_frames(draw, || false), Err(GpuError::failed(DISCRETE)));
    }

    #[test]
    fn out_of_memory_reduces_display_before_changing_adapter() {
        for (available_step_count, expected) in [(5, DISCRETE), (2, DISCRETE_DX12)] {
            let mut steps = 0..available_step_count;
            let draw = |_: &str, frame_index| fail_if(frame_index < 5, GpuError::OutOfMemory);
            assert_eq!(simulate_frames(draw, || steps.next().is_some()), Ok(expected.into()));
            assert!(steps.is_empty());
        }
    }
}
