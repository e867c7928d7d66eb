//! The interactive viewer window: drag to orbit, scroll to zoom, click to add a wound.

use std::path::PathBuf;

use black_eye_core::TICK;
use black_eye_core::body::{SegmentVariant, WoundKind, Wounds};
use black_eye_core::display::DisplayConfig;
use black_eye_core::input::{Control, Input, KeyCode};
use black_eye_core::scene::Scene;
use black_eye_engine::Game;
use egui::{Sense, Slider, Ui};
use glam::Vec2;

use super::PreviewScene;
use super::weapons::WEAPONS;

/// Orbit sensitivity per UI point dragged.
const RADIANS_PER_POINT: f32 = 0.008;

pub(super) struct ModelViewer {
    preview_scene: PreviewScene,
    display: DisplayConfig,
    /// Width divided by height.
    aspect: f32,
    /// Elapsed seconds.
    time: f32,
    playback_speed: f32,
    wound_kind: WoundKind,
    force: f32,
    has_quit: bool,
}

impl ModelViewer {
    pub(super) fn new(preview_scene: PreviewScene, display: DisplayConfig) -> Self {
        Self {
            preview_scene,
            display,
            aspect: 1.0,
            time: 0.0,
            playback_speed: 1.0,
            wound_kind: WoundKind::Fist,
            force: 0.6,
            has_quit: false,
        }
    }

    fn handle_pointer(&mut self, ui: &Ui) {
        let screen = ui.max_rect();
        self.aspect = screen.aspect_ratio();
        let response = ui.interact(screen, ui.scope_id().with("gallery"), Sense::click_and_drag());
        let orbit = &mut self.preview_scene.orbit;
        orbit.angles +=
            Vec2::new(-response.drag_delta().x, response.drag_delta().y) * RADIANS_PER_POINT;
        orbit.angles.y = orbit.angles.y.clamp(-1.4, 1.4);
        if response.hovered() {
            let scroll = ui.input(|input| input.smooth_scroll_delta.y);
            orbit.distance = (orbit.distance * (-scroll / 400.0).exp()).clamp(0.15, 6.0);
        }
        if let Some(point) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            let camera = self.preview_scene.compute_camera(self.aspect);
            self.add_wound_along_ray(
                camera.transform.translation,
                camera.screen_to_ray(
                    Vec2::new(point.x, point.y),
                    Vec2::new(screen.width(), screen.height()),
                ),
            );
        }
    }

    fn add_wound_along_ray(&mut self, origin: glam::Vec3, direction: glam::Vec3) {
        let hits = self
            .preview_scene
            .previews
            .iter_mut()
            .filter_map(|preview| Some((preview.pick_segment(origin, direction)?, preview)));
        let nearest = hits
            .min_by(|((_, a), _), ((_, b), _)| a.distance(origin).total_cmp(&b.distance(origin)));
        if let Some(((segment, point), preview)) = nearest {
            preview.add_wound(segment, Some(point), direction, (self.wound_kind, self.force));
        }
    }

    fn draw_clip_panel(&mut self, ui: &mut Ui) {
        ui.add(Slider::new(&mut self.playback_speed, 0.0..=1.0).text("speed"));
        let first_preview = &self.preview_scene.previews[0];
        let mut selected_clip = None;
        egui::ScrollArea::vertical().show(ui, |ui| {
            for clip in first_preview.clip_source().clips() {
                if ui.selectable_label(first_preview.clip() == Some(clip), clip.name()).clicked() {
                    selected_clip = Some(clip.name().to_owned());
                }
            }
        });
        let Some(name) = selected_clip else { return };
        for preview in &mut self.preview_scene.previews {
            // The list comes from the first model, so another model may lack the clip.
            let _ = preview.play_clip(&name);
        }
    }

    fn draw_segment_panel(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.preview_scene.is_exploded, "pull apart");
        egui::Grid::new("segments").show(ui, |ui| {
            for (name, variant) in &mut self.preview_scene.previews[0].segments {
                ui.label(name.as_str());
                for (choice, label) in [
                    (SegmentVariant::Whole, "whole"),
                    (SegmentVariant::Battered, "battered"),
                    (SegmentVariant::Severed, "off"),
                ] {
                    ui.selectable_value(variant, choice, label);
                }
                ui.end_row();
            }
        });
        ui.separator();
        ui.label("Click the model to wound it.");
        ui.horizontal_wrapped(|ui| {
            for (label, kind) in WEAPONS {
                ui.selectable_value(&mut self.wound_kind, kind, label);
            }
            if ui.button("heal").clicked() {
                self.preview_scene
                    .previews
                    .iter_mut()
                    .for_each(|preview| preview.wounds = Wounds::default());
            }
        });
        ui.add(Slider::new(&mut self.force, 0.0..=1.0).text("force"));
    }
}

impl Game for ModelViewer {
    fn title(&self) -> String {
        "The Black Eye: view".into()
    }

    fn display(&self) -> DisplayConfig {
        self.display
    }

    fn configure_ui(&self, context: &egui::Context) {
        super::style::apply_theme(context);
    }

    fn handle_input(&mut self, input: Input) {
        self.display.full_screen ^= input == Input::Pressed(Control::Key(KeyCode::F11));
        self.has_quit |=
            matches!(input, Input::Close | Input::Pressed(Control::Key(KeyCode::Escape)));
    }

    fn tick(&mut self) {
        self.time += TICK;
        for preview in &mut self.preview_scene.previews {
            preview.advance(TICK * self.playback_speed);
            preview.loop_finished_clip();
        }
    }

    fn build_scene(&self, _: f32) -> Scene {
        self.preview_scene.build_scene(self.aspect, self.time)
    }

    fn draw_ui(&mut self, ui: &mut Ui, _: f32) {
        self.handle_pointer(ui);
        let panel = |title, corner: egui::Align2| {
            egui::Window::new(title).anchor(corner, corner.to_sign() * -8.0).resizable(false)
        };
        panel("Clips", egui::Align2::LEFT_TOP)
            .default_size([180.0, 640.0])
            .show(ui.ctx(), |ui| self.draw_clip_panel(ui));
        panel("Segments", egui::Align2::RIGHT_TOP)
            .default_width(240.0)
            .show(ui.ctx(), |ui| self.draw_segment_panel(ui));
    }

    fn requests_pointer_grab(&self) -> bool {
        false
    }

    fn next_screenshot(&mut self) -> Option<PathBuf> {
        None
    }

    fn is_finished(&self) -> bool {
        self.has_quit
    }
}
