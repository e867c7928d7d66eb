//! The simulation data that debug views draw over a scene.

use black_eye_core::physics::DebugLine;
use glam::Vec3;

/// Simulation data for the debug views that the scene does not contain.
pub trait DebugSource {
    fn colliders(&self) -> Vec<DebugLine>;
    fn ai_states(&self) -> Vec<AiDebugInfo>;
}

pub struct AiDebugInfo {
    pub head_position: Vec3,
    /// The AI state's name, not localized.
    pub state: String,
    /// Position of the current target.
    pub target: Option<Vec3>,
}
