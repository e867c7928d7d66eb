//! The ground overlay. Each meaning has its own shape as well as its own color.

use std::collections::{BTreeMap, BTreeSet};

use black_eye_common::settings::Settings;
use black_eye_core::scene::{Scene, WorldOverlayMesh};
use black_eye_rules::skirmish::{Action, Hex, Side};
use glam::{Vec3, Vec4};

use super::battlefield::Battlefield;
use super::fight::Fight;
use super::turn_input::{AbilityPreview, TurnInput};

const SIDE_COLORS: [Vec3; 2] = [Vec3::new(0.05, 0.4, 1.4), Vec3::new(1.3, 0.04, 0.02)];
const WHITE: Vec3 = Vec3::splat(1.1);
const GOLD: Vec3 = Vec3::new(1.2, 0.75, 0.08);
const MOVE_COLOR: Vec3 = Vec3::new(0.35, 0.8, 1.3);
const DANGER_COLOR: Vec3 = Vec3::new(0.9, 0.02, 0.02);
const ATTACK_COLOR: Vec3 = Vec3::new(1.4, 0.3, 0.02);
const SUPPORT_COLOR: Vec3 = Vec3::new(0.3, 1.3, 0.6);
/// Height above the ground, in metres, to clear its unevenness.
const HEIGHT_OFFSET: f32 = 0.08;

struct OverlayBuilder<'a> {
    battlefield: &'a Battlefield,
    mesh: WorldOverlayMesh,
}

impl OverlayBuilder<'_> {
    /// A low tile is marked at rim height, where the mark is visible.
    fn get_surface_position(&self, hex: Hex) -> Vec3 {
        let position = self.battlefield.get_ground_position(hex);
        position.with_y(position.y.max(0.0) + HEIGHT_OFFSET)
    }

    fn create_hexagon(&self, hex: Hex, radius: f32) -> Vec<Vec3> {
        WorldOverlayMesh::compute_polygon(self.get_surface_position(hex), 6, |_| radius)
    }

    fn fill_hex(&mut self, hex: Hex, color: Vec4) {
        self.mesh.add_polygon(&self.create_hexagon(hex, 0.88), color);
    }

    fn outline_hex(&mut self, hex: Hex, width: f32, color: Vec4) {
        self.mesh.add_band(
            &self.create_hexagon(hex, 0.9 - width),
            &self.create_hexagon(hex, 0.9),
            color,
        );
    }

    fn draw_dot(&mut self, hex: Hex, radius: f32, color: Vec4) {
        self.mesh.add_polygon(
            &WorldOverlayMesh::compute_polygon(self.get_surface_position(hex), 12, |_| radius),
            color,
        );
    }

    /// Draws at most three stripes.
    fn draw_hatching(&mut self, hex: Hex, stripe_count: usize, color: Vec4) {
        let (across, along) = (Vec3::new(0.866, 0.0, 0.5), Vec3::new(-0.5, 0.0, 0.866));
        for (offset, half_length) in
            [(0.0, 0.74), (0.4, 0.54), (-0.4, 0.54)].into_iter().take(stripe_count)
        {
            let middle = self.get_surface_position(hex) + along * offset;
            self.mesh.add_line(
                middle - across * half_length,
                middle + across * half_length,
                0.13,
                color,
            );
        }
    }

    /// Outlines the outer boundary of `hexes`.
    fn draw_border(&mut self, hexes: &BTreeSet<Hex>, color: Vec4) {
        for &hex in hexes {
            let center = self.get_surface_position(hex);
            for outside in hex.neighbors().into_iter().filter(|next| !hexes.contains(next)) {
                let middle = center.lerp(self.get_surface_position(outside).with_y(center.y), 0.47);
                let half = (middle - center).cross(Vec3::Y).normalize() * 0.51;
                self.mesh.add_line(middle - half, middle + half, 0.13, color);
            }
        }
    }

    fn draw_path(&mut self, path: &[Hex], color: Vec4) {
        for pair in path.windows(2) {
            let (from, to) =
                (self.get_surface_position(pair[0]), self.get_surface_position(pair[1]));
            let edge = from.midpoint(to).with_y(from.y.max(to.y));
            self.mesh.add_line(from, edge, 0.16, color);
            self.mesh.add_line(edge, to, 0.16, color);
            self.draw_dot(pair[1], if path.last() == Some(&pair[1]) { 0.3 } else { 0.15 }, color);
        }
    }

    /// Smooth for the western squad and toothed for the eastern.
    fn draw_ring(&mut self, position: Vec3, side: Side, scale: f32) {
        let center = position.with_y(position.y.max(0.0) + HEIGHT_OFFSET);
        let outer = |index: u8| {
            scale
                * match side {
                    Side::West => 0.64,
                    Side::East if index.is_multiple_of(3) => 0.76,
                    Side::East => 0.58,
                }
        };
        self.mesh.add_band(
            &WorldOverlayMesh::compute_polygon(center, 24, |_| 0.5 * scale),
            &WorldOverlayMesh::compute_polygon(center, 24, outer),
            SIDE_COLORS[side as usize].extend(0.95),
        );
    }

    /// Outlines hexes from which the unit could still act, and dots those that take all its action
    /// points.
    fn draw_move_range(&mut self, turn_input: &TurnInput) {
        for route in &turn_input.routes {
            if route.action_points < turn_input.view.state.actor().action_points {
                self.fill_hex(route.to, MOVE_COLOR.extend(0.13));
                self.outline_hex(route.to, 0.07, MOVE_COLOR.extend(0.8));
            } else {
                self.draw_dot(route.to, 0.17, MOVE_COLOR.extend(0.75));
            }
        }
    }

    fn draw_ability_preview(
        &mut self,
        turn_input: &TurnInput,
        AbilityPreview { ability, forecast, .. }: &AbilityPreview,
    ) {
        let color = if turn_input.view.database[*ability].is_attack() {
            ATTACK_COLOR
        } else {
            SUPPORT_COLOR
        };
        for &hex in &forecast.covered {
            self.fill_hex(hex, color.extend(0.35));
            self.outline_hex(hex, 0.1, color.extend(0.9));
        }
        self.draw_path(&forecast.path, WHITE.extend(0.9));
        for target_forecast in &forecast.targets {
            if let Some(end) = target_forecast.pushed_to {
                self.draw_path(
                    &[turn_input.view.state[target_forecast.target].hex, end],
                    ATTACK_COLOR.extend(0.9),
                );
            }
        }
    }

    fn draw_turn_input(&mut self, fight: &Fight, turn_input: &TurnInput) {
        let preview = turn_input.preview.as_ref().ok();
        let hovered_unit = fight
            .presenter
            .state
            .find_unit_at(fight.presenter.cursor)
            .map(|unit| unit.id)
            .filter(|_| preview.is_none() && turn_input.selected_ability.is_none());
        let threats = turn_input.threats.iter().filter(|&&(enemy, _)| {
            fight.overlay_toggles.shows_danger || hovered_unit == Some(enemy)
        });
        let (mut threat_counts, mut reachable) = (BTreeMap::new(), BTreeSet::new());
        for (enemy, threat) in threats {
            for &hex in threat.attack.iter() {
                *threat_counts.entry(hex).or_default() += 1;
            }
            if hovered_unit == Some(*enemy) {
                reachable.extend(threat.reach.iter().chain([&fight.presenter.cursor]));
            }
        }
        for (hex, enemy_count) in threat_counts {
            self.draw_hatching(hex, enemy_count, DANGER_COLOR.extend(0.85))
        }
        self.draw_border(&reachable, DANGER_COLOR.extend(1.0));

        match turn_input.selected_ability {
            Some(ability) => turn_input
                .view
                .list_target_hexes(ability)
                .into_iter()
                .for_each(|hex| self.outline_hex(hex, 0.07, WHITE.extend(0.55))),
            None if reachable.is_empty() => self.draw_move_range(turn_input),
            None => {}
        }
        for &hex in turn_input.selected_targets.iter().flat_map(|picks| picks.hexes()) {
            self.fill_hex(hex, GOLD.extend(0.5));
        }
        if let Some(preview) = preview {
            for ability_use in preview.ability_use.iter() {
                self.draw_ability_preview(turn_input, ability_use);
            }
            for route in preview.route.iter() {
                self.draw_path(&route.path, WHITE.extend(0.9));
            }
        }
        self.outline_hex(fight.presenter.cursor, 0.13, WHITE.extend(1.0));
    }
}

fn build_overlay(fight: &Fight, interpolation_alpha: f32) -> WorldOverlayMesh {
    let mut builder = OverlayBuilder {
        battlefield: &fight.presenter.battlefield,
        mesh: WorldOverlayMesh::default(),
    };
    builder.draw_border(&Hex::FLAG.iter_within(1).collect(), GOLD.extend(0.95));
    if let Some(turn_input) = &fight.turn_input {
        builder.draw_turn_input(fight, turn_input);
    } else if let Some((_, decision)) =
        fight.last_decision.as_ref().filter(|_| fight.overlay_toggles.shows_ai_reasons)
    {
        match decision.action {
            Action::Move(hex) => builder.outline_hex(hex, 0.13, GOLD.extend(1.0)),
            Action::Use(_, targets) => targets
                .hexes()
                .iter()
                .for_each(|&hex| builder.outline_hex(hex, 0.13, ATTACK_COLOR.extend(1.0))),
            Action::Undo | Action::EndTurn => {}
        }
    }
    for unit in fight.presenter.state.iter_living() {
        let pulse = if unit.id == fight.presenter.state.turn {
            1.12 + 0.08
                * (5.0 * fight.presenter.sequencer.elapsed_seconds(interpolation_alpha)).sin()
        } else {
            0.92
        };
        builder.draw_ring(fight.presenter.sequencer[unit.id].position(), unit.side, pulse);
    }
    builder.mesh
}

/// Builds the scene of `fight`: the characters, the terrain and the ground overlay.
pub(crate) fn build_scene(fight: &Fight, interpolation_alpha: f32, settings: Settings) -> Scene {
    let mut scene = fight.presenter.sequencer.build_scene(interpolation_alpha, settings);
    fight.presenter.battlefield.draw(&mut scene);
    scene.world_overlay = build_overlay(fight, interpolation_alpha);
    scene
}
