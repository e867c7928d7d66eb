//! Floating combat text and screen banners.

use black_eye_core::TICK;
use black_eye_core::scene::Camera;
use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, vec2};
use glam::Vec3;

use super::theme::{self, BRASS, DARK_WOOD, PARCHMENT, RED, WOOD};

const FLOATING_TEXT_SECONDS: f32 = 1.1;
const BANNER_SECONDS: f32 = 1.2;
pub const HEALING_COLOR: Color32 = Color32::from_rgb(140, 240, 130);
pub const WEAK_HIT_COLOR: Color32 = Color32::from_rgb(170, 185, 205);
pub const STRONG_HIT_COLOR: Color32 = Color32::from_rgb(255, 110, 70);

struct FloatingText {
    position: Vec3,
    text: String,
    size: f32,
    color: Color32,
    /// Number of nearby texts at spawn time. Offsets this one so that they do not overlap.
    stack_index: usize,
    age: f32,
}

struct Banner {
    text: String,
    /// A major banner is a ribbon across the screen; others are a small panel.
    is_major: bool,
    age: f32,
}

#[derive(Default)]
pub struct Callouts {
    floating_texts: Vec<FloatingText>,
    banner: Option<Banner>,
}

impl Callouts {
    pub fn tick(&mut self) {
        self.floating_texts.retain_mut(|floating_text| {
            floating_text.age += TICK;
            floating_text.age < FLOATING_TEXT_SECONDS
        });
        self.banner.take_if(|banner| {
            banner.age += TICK;
            banner.age > BANNER_SECONDS
        });
    }

    pub fn add_floating_text(&mut self, position: Vec3, text: String, size: f32, color: Color32) {
        let stack_index = self
            .floating_texts
            .iter()
            .filter(|floating_text| floating_text.position.distance(position) < 0.7)
            .count();
        self.floating_texts.push(FloatingText {
            position,
            text,
            size,
            color,
            stack_index,
            age: 0.0,
        });
    }

    pub fn show_banner(&mut self, text: String, is_major: bool) {
        self.banner = Some(Banner { text, is_major, age: 0.0 });
    }

    /// Banners are drawn below `top`, in UI points.
    pub fn draw(&self, painter: &Painter, screen: Rect, top: f32, camera: Camera) {
        for floating_text in &self.floating_texts {
            let Some(position) = super::world_to_screen(camera, screen, floating_text.position)
            else {
                continue;
            };
            // The text starts enlarged, shrinks to its size, and rises while it fades.
            let pop_scale = 1.0 + (0.5 - floating_text.age * 5.0).max(0.0);
            let y_offset = 26.0 * floating_text.age + 38.0 * floating_text.stack_index as f32;
            let color = floating_text
                .color
                .gamma_multiply(((FLOATING_TEXT_SECONDS - floating_text.age) * 5.0).min(1.0));
            theme::draw_outlined_text(
                painter,
                position - vec2(0.0, y_offset),
                Align2::CENTER_CENTER,
                &floating_text.text,
                theme::bold_font((floating_text.size * pop_scale / 4.0).round() * 4.0),
                color,
            );
        }
        let screen = screen.with_min_y(top);
        match &self.banner {
            Some(banner) if banner.is_major => draw_major_banner(painter, screen, banner),
            Some(Banner { text, .. }) => {
                let font = theme::bold_font(22.0);
                let panel = Rect::from_center_size(
                    screen.center_top() + vec2(0.0, 44.0),
                    vec2(theme::measure_text_width(painter, text, font.clone()) + 60.0, 44.0),
                );
                theme::draw_panel(painter, panel, WOOD);
                painter.text(panel.center(), Align2::CENTER_CENTER, text, font, PARCHMENT);
            }
            None => {}
        }
    }
}

/// Draws a red ribbon that slides in from the left, holds, and slides out to the right.
fn draw_major_banner(painter: &Painter, screen: Rect, banner: &Banner) {
    const SLIDE_SECONDS: f32 = 0.12;

    let slide_fraction = (banner.age / SLIDE_SECONDS - 1.0).min(0.0)
        + ((banner.age - 0.7 * BANNER_SECONDS) / SLIDE_SECONDS).max(0.0);
    let (font, center) = (
        theme::bold_font(44.0),
        screen.center_top() + vec2(slide_fraction * screen.width(), 130.0),
    );
    let half_width = theme::measure_text_width(painter, &banner.text, font.clone()) / 2.0 + 70.0;
    let corners = [
        vec2(-half_width + 30.0, -34.0),
        vec2(half_width + 20.0, -44.0),
        vec2(half_width - 30.0, 34.0),
        vec2(-half_width - 20.0, 44.0),
    ];
    painter.add(Shape::convex_polygon(
        corners.map(|corner| center + corner + vec2(8.0, 8.0)).to_vec(),
        DARK_WOOD,
        Stroke::NONE,
    ));
    painter.add(Shape::convex_polygon(
        corners.map(|corner| center + corner).to_vec(),
        RED,
        Stroke::new(3.0, BRASS),
    ));
    theme::draw_outlined_text(
        painter,
        center,
        Align2::CENTER_CENTER,
        &banner.text,
        font,
        PARCHMENT,
    );
}
