//! Converts the bot's targets to look and movement input.

use black_eye_core::TICK;
use glam::{Vec2, Vec3};

use crate::action::Action;
use crate::arena::world::{angle_between_headings, direction_to_heading};
use crate::state::Brawl;

/// In rad/s.
const TURN_SPEED: f32 = 7.0;

pub fn look_at(brawl: &Brawl, point: Vec3) -> Action {
    Action {
        turn: (brawl.player.compute_turn_to(point) * 0.25).clamp_length_max(TURN_SPEED * TICK),
        ..Action::default()
    }
}

pub fn walk_to(brawl: &Brawl, goal: Vec3) -> Vec2 {
    let player = &brawl.player;
    let angle_to_left = angle_between_headings(
        player.heading,
        direction_to_heading(brawl.find_next_waypoint(goal) - player.position),
    );
    Vec2::new(-angle_to_left.sin(), angle_to_left.cos())
}
