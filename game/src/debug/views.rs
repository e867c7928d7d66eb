//! Debug visualizations. At most one is active.

use black_eye_common::debug::DebugSource;
use black_eye_common::ui::theme::{self, AMBER, BLUE, DARK_WOOD, MARGIN, PARCHMENT, RED};
use black_eye_content::list_variants;
use black_eye_core::Localization;
use black_eye_core::scene::{Camera, DebugView, Layer, Scene};
use egui::{Align2, Color32, Painter, Pos2, Stroke, Ui, vec2};
use glam::{Vec2, Vec3};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames, strum::VariantArray,
)]
pub(crate) enum DebugViewMode {
    Colliders,
    Skeletons,
    Segments,
    WoundMaps,
    #[strum(serialize = "Minds")]
    AiStates,
}

impl DebugViewMode {
    const ALL: [Self; 5] = list_variants();

    /// Returns the next view, or `None` after the last.
    pub(crate) fn cycle_next(view: Option<Self>) -> Option<Self> {
        Self::ALL.get(view.map_or(0, |view| view as usize + 1)).copied()
    }

    pub(crate) fn to_renderer_view(self) -> Option<DebugView> {
        match self {
            Self::Segments => Some(DebugView::Parts),
            Self::WoundMaps => Some(DebugView::WoundMaps),
            Self::Colliders | Self::Skeletons | Self::AiStates => None,
        }
    }

    pub(crate) fn draw(
        self,
        ui: &Ui,
        scene: &Scene,
        debug_source: Option<&dyn DebugSource>,
        text: &Localization,
    ) {
        let size = ui.max_rect().size();
        let debug_painter = DebugPainter {
            painter: ui.painter(),
            camera: scene.camera,
            size: Vec2::new(size.x, size.y),
        };
        let mut caption = text.get(&format!("debug-{self}"));
        match (self, debug_source) {
            (Self::Colliders, Some(debug_source)) => debug_painter.draw_colliders(debug_source),
            (Self::AiStates, Some(debug_source)) => debug_painter.draw_ai_states(debug_source),
            (Self::Colliders | Self::AiStates, None) => {
                caption = text.get(&format!("debug-no-{self}"))
            }
            (Self::Skeletons, _) => debug_painter.draw_skeletons(scene),
            (Self::Segments | Self::WoundMaps, _) => {}
        }
        let caption_position = ui.max_rect().center_top() + vec2(0.0, 6.0 * MARGIN);
        theme::draw_tag(ui.painter(), caption_position, &caption, PARCHMENT);
    }
}

/// Draws world-space shapes on top of the frame, without depth testing.
struct DebugPainter<'a> {
    painter: &'a Painter,
    camera: Camera,
    size: Vec2,
}

impl DebugPainter<'_> {
    fn project(&self, point: Vec3) -> Option<Pos2> {
        Some(self.camera.world_to_screen(point, self.size)?.to_array().into())
    }

    fn draw_line(&self, ends: [Vec3; 2], stroke: Stroke) {
        /// Near clip distance, in metres.
        const NEAR: f32 = 0.2;

        let to_camera = self.camera.transform.inverse();
        let [start_depth, end_depth] = ends.map(|end| -to_camera.transform_point(end).z - NEAR);
        let clip_point = ends[0].lerp(ends[1], start_depth / (start_depth - end_depth));
        let ends = match (start_depth > 0.0, end_depth > 0.0) {
            (true, true) => ends,
            (true, false) => [ends[0], clip_point],
            (false, true) => [clip_point, ends[1]],
            (false, false) => return,
        };
        if let [Some(from), Some(to)] = ends.map(|end| self.project(end)) {
            self.painter.line_segment([from, to], stroke);
        }
    }

    fn draw_colliders(&self, debug_source: &dyn DebugSource) {
        for edge in debug_source.colliders() {
            let color = match edge.is_awake {
                None => Color32::GRAY,
                Some(false) => BLUE,
                Some(true) => Color32::YELLOW,
            };
            self.draw_line(edge.ends, Stroke::new(1.0, color.gamma_multiply(0.75)));
        }
    }

    fn draw_skeletons(&self, scene: &Scene) {
        let world_instances = scene.instances.iter().filter(|it| it.layer() != Layer::Foreground);
        for pose in world_instances.filter_map(|instance| instance.pose()) {
            for joint in pose.skeleton().joints() {
                let position = pose.position(joint);
                // Skips lines to the root joint, which stays on the floor and is not a bone.
                if let Some(parent @ 1..) = pose.skeleton().parent(joint) {
                    self.draw_line(
                        [pose.position(parent), position],
                        Stroke::new(2.0, Color32::WHITE),
                    );
                }
                if let Some(dot) = self.project(position) {
                    self.painter.circle_filled(dot, 2.5, AMBER);
                }
            }
        }
    }

    fn draw_ai_states(&self, debug_source: &dyn DebugSource) {
        /// Height above the head's center, in metres.
        const LABEL_HEIGHT: f32 = 0.25;

        let ai_states = debug_source.ai_states();
        for (head, target) in
            ai_states.iter().filter_map(|ai_state| Some((ai_state.head_position, ai_state.target?)))
        {
            self.draw_line([head, target], Stroke::new(2.0, RED));
        }
        for ai_state in ai_states {
            if let Some(position) = self.project(ai_state.head_position + Vec3::Y * LABEL_HEIGHT) {
                theme::draw_chip(
                    self.painter,
                    Align2::CENTER_BOTTOM,
                    position,
                    &ai_state.state,
                    12.0,
                    DARK_WOOD,
                );
            }
        }
    }
}
