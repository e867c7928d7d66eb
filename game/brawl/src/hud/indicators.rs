//! HUD indicators above patrons and around the crosshair.

use std::f32::consts::TAU;

use black_eye_brawl_sim::event::Fighter;
use black_eye_brawl_sim::patron::Patron;
use black_eye_brawl_sim::player::Player;
use black_eye_brawl_sim::state::Brawl;
use black_eye_common::ui::theme::{self, BLUE, BRASS, DARK_WOOD, GREEN, PARCHMENT, RED};
use black_eye_core::scene::Camera;
use black_eye_rules::brawl::{Mood, Segment};
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::Vec3;

use super::fade_out;

/// Display time of a mood change icon.
pub(super) const ICON_SECONDS: f32 = 2.2;

/// Returns the screen position of a patron's icon, or `None` if the patron is out of the fight or
/// not visible.
pub(super) fn project_icon_position(
    screen: Rect,
    brawl: &Brawl,
    camera: &Camera,
    patron: &Patron,
) -> Option<Pos2> {
    let world_position = patron.body.segment_center(Segment::Head) + Vec3::Y * 0.42;
    let position =
        camera.world_to_screen(world_position, glam::Vec2::new(screen.width(), screen.height()))?;
    (patron.body.is_in_fight() && brawl.is_in_view(world_position))
        .then(|| screen.min + vec2(position.x, position.y))
}

/// Draws a red burst with "!" for anger, a blue drop for fear, or a green check mark for calm.
pub(super) fn draw_mood_icon(
    painter: &Painter,
    position: Pos2,
    mood: Mood<Fighter>,
    seconds_left: f32,
) {
    // The icon starts oversized and shrinks.
    let radius = 18.0 + 9.0 * (1.0 - (ICON_SECONDS - seconds_left) * 6.0).max(0.0);
    let outline = Stroke::new(1.5, fade_out(DARK_WOOD, seconds_left));
    let polar_point =
        |turns: f32, length: f32| position + Vec2::angled(turns * TAU) * length * radius;
    match mood {
        Mood::Attacking(_) => {
            for spike in (0..9).map(|spike| spike as f32 / 9.0) {
                let corners = vec![
                    polar_point(spike - 0.07, 0.75),
                    polar_point(spike, 1.35),
                    polar_point(spike + 0.07, 0.75),
                ];
                painter.add(Shape::convex_polygon(corners, fade_out(RED, seconds_left), outline));
            }
            painter.circle_filled(position, radius * 0.86, fade_out(RED, seconds_left));
            painter.text(
                position,
                Align2::CENTER_CENTER,
                "!",
                theme::bold_font(27.0),
                fade_out(PARCHMENT, seconds_left),
            );
        }
        Mood::Fleeing => {
            let drop_arc = (0..=12).map(|step| polar_point(-0.08 + 0.66 * step as f32 / 12.0, 0.7));
            painter.add(Shape::convex_polygon(
                drop_arc.chain([polar_point(0.75, 1.45)]).collect(),
                fade_out(BLUE, seconds_left),
                outline,
            ));
            painter.circle_filled(
                polar_point(0.45, 0.3),
                radius * 0.16,
                fade_out(Color32::WHITE, seconds_left),
            );
        }
        Mood::Calm => {
            painter.circle(position, radius * 0.8, fade_out(GREEN, seconds_left), outline);
            let check_mark = [vec2(-0.4, 0.0), vec2(-0.1, 0.32), vec2(0.42, -0.3)]
                .map(|point| position + point * radius);
            painter.line(check_mark.to_vec(), Stroke::new(4.0, fade_out(PARCHMENT, seconds_left)));
        }
    }
}

/// Draws a dot, and a ring that fills as an attack is charged.
pub(super) fn draw_crosshair(painter: &Painter, center: Pos2, player: &Player) {
    painter.circle(center, 2.5, PARCHMENT, Stroke::new(1.0, DARK_WOOD));
    let Some(charge) = player
        .combat
        .active_move
        .as_ref()
        .filter(|active_move| active_move.is_charging())
        .map(|active_move| active_move.charge)
    else {
        return;
    };
    let ring: Vec<_> = (0..=32)
        .map(|step| center + Vec2::angled((charge * step as f32 / 32.0 - 0.25) * TAU) * 24.0)
        .collect();
    painter.line(ring.clone(), Stroke::new(7.0, DARK_WOOD));
    painter.line(ring, Stroke::new(4.0, if charge < 1.0 { PARCHMENT } else { BRASS }));
}

/// Draws an arc in the direction of an incoming attack, with up as forward. Its radius shrinks with
/// the time to impact. Unblockable attacks add spikes.
pub(super) fn draw_threat_indicator(
    painter: &Painter,
    center: Pos2,
    camera: &Camera,
    patron: &Patron,
) {
    let Some(seconds) = patron.body.seconds_until_hit_on(Fighter::Player) else { return };
    let view_position = camera
        .transform
        .inverse()
        .transform_point(patron.body.position().with_y(camera.transform.translation.y));
    let (bearing, radius) = (view_position.z.atan2(view_position.x), 90.0 + 150.0 * seconds);
    let arc: Vec<_> =
        (-6..=6).map(|step| center + Vec2::angled(bearing + step as f32 * 0.07) * radius).collect();
    if patron.is_strike_unblockable() {
        let polar_point = |angle: f32, radial_offset: f32| {
            center + Vec2::angled(bearing + angle) * (radius + radial_offset)
        };
        for angle in [-0.3, 0.0, 0.3] {
            let tooth = vec![
                polar_point(angle - 0.1, 0.0),
                polar_point(angle + 0.1, 0.0),
                polar_point(angle, -28.0),
            ];
            painter.add(Shape::convex_polygon(tooth, PARCHMENT, Stroke::new(2.0, DARK_WOOD)));
        }
    }
    painter.line(arc.clone(), Stroke::new(13.0, DARK_WOOD));
    painter.line(
        arc,
        Stroke::new(
            9.0,
            Color32::ORANGE.lerp_to_gamma(Color32::RED, (1.0 - 2.0 * seconds).max(0.0)),
        ),
    );
}
