//! Display settings, as plain data.

mod adapter_name;
mod gore;
mod quality;

use glam::{UVec2, Vec2};

pub use adapter_name::AdapterName;
pub use gore::Gore;
pub use quality::Quality;

/// The UI is laid out for at least this size in points, and scaled to fit.
const UI_REFERENCE_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

/// The lowest render scale that [`DisplayConfig::step_down`] selects.
const MIN_RENDER_SCALE: f32 = 0.5;

/// The window and quality settings that a game requests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DisplayConfig {
    /// Screenshot size in pixels. A window has this size times the desktop scale factor, if that
    /// fits.
    pub size: UVec2,
    /// Borderless, at the desktop resolution.
    pub full_screen: bool,
    pub vsync: bool,
    /// The adapter that a window tries first. `None` selects by power preference.
    pub adapter: Option<AdapterName>,
    /// `None` selects a quality based on the GPU.
    pub quality: Option<Quality>,
    /// Ratio of scene resolution to screen resolution, per axis.
    pub render_scale: f32,
    /// Fraction of the largest scale at which the UI fits.
    pub ui_scale: f32,
}

impl DisplayConfig {
    pub fn windowed(size: UVec2, quality: Option<Quality>) -> Self {
        Self {
            size,
            full_screen: false,
            vsync: true,
            adapter: None,
            quality,
            render_scale: 1.0,
            ui_scale: 1.0,
        }
    }

    pub fn pixels_per_point(self, screen_size: UVec2) -> f32 {
        (screen_size.as_vec2() / UI_REFERENCE_SIZE).min_element() * self.ui_scale.min(1.0)
    }

    /// Returns the next display that needs less GPU memory, or `None` if this one needs the least.
    /// `automatic_quality` is the quality in use while `self.quality` is `None`.
    pub fn step_down(self, automatic_quality: Quality) -> Option<Self> {
        Some(match self.quality.unwrap_or(automatic_quality) {
            _ if self.render_scale > 1.0 => Self { render_scale: 1.0, ..self },
            Quality::High => Self { quality: Some(Quality::Medium), ..self },
            Quality::Medium => Self { quality: Some(Quality::Low), ..self },
            Quality::Low if self.render_scale > MIN_RENDER_SCALE => {
                Self { render_scale: MIN_RENDER_SCALE, ..self }
            }
            Quality::Low => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn step_down_removes_supersampling_then_quality_then_resolution() {
        let start =
            DisplayConfig { render_scale: 2.0, ..DisplayConfig::windowed(UVec2::ONE, None) };
        let steps = std::iter::successors(Some(start), |display| display.step_down(Quality::High));
        let steps = Vec::from_iter(steps.take(10).map(|step| (step.render_scale, step.quality)));
        let (medium, low) = (Some(Quality::Medium), Some(Quality::Low));
        assert_eq!(steps, [(2.0, None), (1.0, None), (1.0, medium), (1.0, low), (0.5, low)]);
    }
}
