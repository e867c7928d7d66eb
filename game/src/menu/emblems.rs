//! Vector icons for the title screen.

use std::f32::consts::{FRAC_PI_3, PI, TAU};

use black_eye_common::ui::theme::{
    AMBER, BLUE, BRASS, DARK_WOOD, DULL_BRASS, GREEN, PARCHMENT, RED,
};
use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

const SKIN_COLOR: Color32 = Color32::from_rgb(226, 164, 112);
/// From the outside inwards.
const BRUISE_COLORS: [Color32; 3] = [
    Color32::from_rgb(168, 110, 110),
    Color32::from_rgb(104, 54, 116),
    Color32::from_rgb(58, 30, 78),
];

#[derive(Clone, Copy)]
pub(super) enum Emblem {
    BlackEye,
    Tankard,
    Swords,
    Flag,
    Skull,
    Shield,
}

/// Draws in normalized coordinates from −1 to 1, with y down.
struct EmblemPainter<'p> {
    painter: &'p Painter,
    center: Pos2,
    radius: f32,
}

impl Emblem {
    pub(super) fn draw(self, painter: &Painter, center: Pos2, radius: f32) {
        let emblem_painter = EmblemPainter { painter, center, radius };
        match self {
            Self::BlackEye => emblem_painter.draw_black_eye(),
            Self::Tankard => emblem_painter.draw_tankard(),
            Self::Swords => {
                [-1.0, 1.0].into_iter().for_each(|side| emblem_painter.draw_sword(side))
            }
            Self::Flag => emblem_painter.draw_flag(),
            Self::Skull => emblem_painter.draw_skull(),
            Self::Shield => emblem_painter.draw_shield(),
        }
    }
}

/// Returns points on an elliptical arc. Angles are clockwise from +x, in radians.
fn sample_arc(
    center: [f32; 2],
    radii: [f32; 2],
    start_angle: f32,
    end_angle: f32,
) -> Vec<[f32; 2]> {
    const SEGMENT_COUNT: u8 = 32;

    let angles = (0..=SEGMENT_COUNT).map(|step| {
        start_angle + (end_angle - start_angle) * f32::from(step) / f32::from(SEGMENT_COUNT)
    });
    angles
        .map(|angle| (Vec2::from(center) + Vec2::angled(angle) * Vec2::from(radii)).into())
        .collect()
}

impl EmblemPainter<'_> {
    fn to_screen(&self, point: [f32; 2]) -> Pos2 {
        self.center + Vec2::from(point) * self.radius
    }

    /// `corners` must form a convex polygon.
    fn fill_polygon(&self, corners: &[[f32; 2]], color: Color32) {
        let corners = corners.iter().map(|&corner| self.to_screen(corner)).collect();
        self.painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    }

    fn fill_ellipse(&self, center: [f32; 2], radii: [f32; 2], color: Color32) {
        self.painter.add(Shape::ellipse_filled(
            self.to_screen(center),
            Vec2::from(radii) * self.radius,
            color,
        ));
    }

    fn draw_line(&self, points: &[[f32; 2]], width: f32, color: Color32) {
        let points = points.iter().map(|&point| self.to_screen(point)).collect();
        self.painter.add(Shape::line(points, Stroke::new(width * self.radius, color)));
    }

    fn draw_black_eye(&self) {
        for (radius, color) in
            [(1.0, DARK_WOOD), (0.97, BRASS), (0.9, DARK_WOOD), (0.87, SKIN_COLOR)]
        {
            self.fill_ellipse([0.0, 0.0], [radius; 2], color);
        }
        for (size, color) in [0.76, 0.68, 0.57].into_iter().zip(BRUISE_COLORS) {
            self.fill_ellipse([0.0, 0.1], [size, size * 0.82], color);
        }
        self.fill_ellipse([0.0, 0.08], [0.44, 0.3], Color32::WHITE);
        for (radius, color) in [(0.21, BLUE), (0.11, DARK_WOOD)] {
            self.fill_ellipse([0.04, 0.12], [radius; 2], color);
        }
        self.fill_ellipse([0.12, 0.1], [0.045; 2], Color32::WHITE);
        // The swollen eyelid and the eyebrow.
        self.fill_polygon(
            &sample_arc([0.0, 0.08], [0.47, 0.34], 1.12 * PI, 1.98 * PI),
            BRUISE_COLORS[1],
        );
        self.draw_line(&[[-0.45, -0.05], [0.48, 0.06]], 0.05, DARK_WOOD);
        self.fill_polygon(&[[-0.6, -0.5], [-0.36, -0.68], [0.56, -0.42], [0.6, -0.26]], DARK_WOOD);
    }

    fn draw_tankard(&self) {
        self.draw_line(&sample_arc([0.42, 0.2], [0.4, 0.4], -0.5 * PI, 0.5 * PI), 0.2, BRASS);
        self.fill_polygon(&[[-0.66, -0.5], [0.4, -0.5], [0.48, 0.92], [-0.74, 0.92]], AMBER);
        for (height, half_width) in [(-0.08, 0.58), (0.62, 0.62)] {
            self.draw_line(
                &[[-0.13 - half_width, height], [-0.13 + half_width, height]],
                0.12,
                DARK_WOOD,
            );
        }
        for (center, radius) in [
            ([-0.55, -0.5], 0.27),
            ([-0.14, -0.62], 0.34),
            ([0.28, -0.52], 0.26),
            ([-0.6, -0.24], 0.15),
        ] {
            self.fill_ellipse(center, [radius; 2], PARCHMENT);
        }
    }

    fn draw_sword(&self, side: f32) {
        let transform_point = |[along, across]: [f32; 2]| {
            let point = vec2(along + across, across - along) * 0.707;
            [side * point.x, point.y]
        };
        let blade = [[-0.55, -0.14], [0.95, -0.14], [1.3, 0.0], [0.95, 0.14], [-0.55, 0.14]];
        self.draw_line(&[[-0.55, 0.0], [0.95, 0.0]].map(transform_point), 0.4, DARK_WOOD);
        self.fill_polygon(&blade.map(transform_point), PARCHMENT);
        self.draw_line(&[[-0.6, 0.0], [-1.05, 0.0]].map(transform_point), 0.16, DULL_BRASS);
        self.draw_line(&[[-0.6, -0.38], [-0.6, 0.38]].map(transform_point), 0.16, BRASS);
        self.fill_ellipse(transform_point([-1.1, 0.0]), [0.14; 2], BRASS);
    }

    fn draw_flag(&self) {
        let corner =
            |corner_index: u8| Vec2::angled(f32::from(corner_index) * FRAC_PI_3) * vec2(0.95, 0.42);
        for (y_offset, color) in [(0.64, DULL_BRASS), (0.5, GREEN)] {
            let hex = Vec::from_iter(
                (0..6).map(|corner_index| (corner(corner_index) + vec2(0.0, y_offset)).into()),
            );
            self.fill_polygon(&hex, color);
        }
        self.fill_polygon(&[[-0.1, -0.92], [0.85, -0.52], [-0.1, -0.12]], RED);
        self.draw_line(&[[-0.14, -0.98], [-0.14, 0.55]], 0.13, PARCHMENT);
    }

    fn draw_skull(&self) {
        self.fill_ellipse([0.0, -0.22], [0.8, 0.74], PARCHMENT);
        self.fill_polygon(&[[-0.5, 0.2], [0.5, 0.2], [0.42, 0.92], [-0.42, 0.92]], PARCHMENT);
        for side in [-1.0, 1.0] {
            self.fill_ellipse([side * 0.34, -0.1], [0.22, 0.25], DARK_WOOD);
            self.draw_line(&[[side * 0.15, 0.6], [side * 0.15, 0.92]], 0.08, DARK_WOOD);
        }
        self.fill_polygon(&[[0.0, 0.14], [0.12, 0.42], [-0.12, 0.42]], DARK_WOOD);
    }

    /// Shows the duel's three colors.
    fn draw_shield(&self) {
        for (size, color) in [(1.0, BRASS), (0.84, DARK_WOOD)] {
            let mut outline = sample_arc([0.0, -0.2], [0.8, 1.2], 0.0, PI);
            outline.extend([[-0.8, -0.8], [0.0, -0.98], [0.8, -0.8]]);
            self.fill_polygon(
                &Vec::from_iter(outline.iter().map(|point| point.map(|it| it * size))),
                color,
            );
        }
        for (index, color) in [(0.0, BLUE), (1.0, RED), (2.0, GREEN)] {
            let center = Vec2::angled(TAU * (0.25 + index / 3.0)) * 0.33 - vec2(0.0, 0.12);
            self.fill_ellipse(center.into(), [0.25; 2], color);
        }
    }
}
