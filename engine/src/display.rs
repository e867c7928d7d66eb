//! Fits the window size and the render scale to the machine.

use glam::{UVec2, Vec2};

/// Points of a monitor's height that are left for the title bar and the taskbar.
const DESKTOP_MARGIN: f32 = 80.0;

/// Shrinks `size`, in points, to fit a monitor of `monitor_size` pixels with `scale_factor` pixels
/// per point. Keeps the aspect ratio. A monitor that reports no size imposes no limit.
pub(super) fn fit_window_size(size: UVec2, monitor_size: UVec2, scale_factor: f32) -> UVec2 {
    let available = monitor_size.as_vec2() / scale_factor - Vec2::Y * DESKTOP_MARGIN;
    let ratio = (available / size.as_vec2()).min_element();
    if ratio > 0.0 && ratio < 1.0 {
        (size.as_vec2() * ratio).round().as_uvec2().max(UVec2::ONE)
    } else {
        size
    }
}

/// Returns the render scale that a software renderer sustains on `core_count` cores, in steps of
/// 0.05.
pub(super) fn compute_software_render_scale(screen_size: UVec2, core_count: usize) -> f32 {
    const PIXELS_PER_CORE: f32 = 170_000.0;
    /// Vertex processing is single-threaded, so further cores gain little.
    const MAX_CORES: usize = 6;

    let pixel_budget = PIXELS_PER_CORE * core_count.min(MAX_CORES) as f32;
    let scale = (pixel_budget / screen_size.as_vec2().element_product()).sqrt();
    ((scale * 20.0).floor() / 20.0).clamp(0.2, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn software_render_scale_keeps_pixel_count_constant() {
        let scale = |width, height, core_count| {
            compute_software_render_scale(UVec2::new(width, height), core_count)
        };
        assert_eq!([scale(1280, 720, 2), scale(3840, 2160, 2)], [0.6, 0.2]);
        assert_eq!([scale(1280, 720, 8), scale(640, 360, 2)], [1.0, 1.0]);
    }

    #[test]
    fn window_shrinks_only_if_it_exceeds_monitor() {
        for (monitor_size, scale_factor, expected) in [
            ([1920, 1080], 1.0, [1280, 720]),
            ([1920, 1080], 1.5, [1138, 640]),
            ([3840, 2160], 2.0, [1280, 720]),
            ([1080, 1920], 1.0, [1080, 608]),
            ([0, 0], 1.0, [1280, 720]),
        ] {
            let size = fit_window_size(UVec2::new(1280, 720), monitor_size.into(), scale_factor);
            assert_eq!(size.to_array(), expected, "{monitor_size:?} at {scale_factor}");
        }
    }
}
