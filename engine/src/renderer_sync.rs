use black_eye_core::display::DisplayConfig;
use black_eye_render::{GpuError, Renderer};

use crate::game::{Game, ResourceGeneration};

/// Rebuilds `renderer` if the resource generation or the quality has changed.
pub(crate) fn rebuild_renderer_if_stale(
    renderer: &mut Renderer,
    renderer_generation: &mut u32,
    game: &mut impl Game,
    display: DisplayConfig,
) -> Result<(), GpuError> {
    if let Some(ResourceGeneration { number, shaders }) = game.resource_generation()
        && std::mem::replace(renderer_generation, number) != number
        && let Err(error) = renderer.rebuild(&shaders)
    {
        game.on_shader_error(error);
    }
    renderer.set_quality(display.quality, display.render_scale)
}
