//! The HUD: health, the objective, patron moods and incoming attacks.

mod indicators;
mod panels;

use std::collections::BTreeMap;

use black_eye_brawl_sim::content::PropUse;
use black_eye_brawl_sim::event::{Event, EventKind, Fighter};
use black_eye_brawl_sim::item::Item;
use black_eye_brawl_sim::state::Brawl;
use black_eye_common::controls::{Bindings, Button};
use black_eye_common::ui::theme::{self, BRASS, MARGIN, PARCHMENT};
use black_eye_common::ui::{HeldItemKind, draw_prompt};
use black_eye_core::anim::smoothing_factor;
use black_eye_core::scene::Camera;
use black_eye_core::{Localization, TICK};
use black_eye_rules::brawl::Goal;
use egui::{Align2, Color32, Painter, Pos2, Ui, vec2};
use glam::FloatExt;

/// Display time of a callout.
const CALLOUT_SECONDS: f32 = 0.9;
/// Frequent callouts, drawn in a smaller font.
const MINOR_CALLOUTS: [&str; 2] = ["shout-interrupted", "shout-glanced"];
/// Distance in metres within which the patron under the crosshair gets a nameplate.
const NAMEPLATE_RANGE: f32 = 4.0;
/// The health fraction below which the hint about belt drinks appears.
const DRINK_HINT_HEALTH: f32 = 0.6;

#[derive(Default)]
pub(crate) struct Hud {
    /// Lags behind the player's health as it falls.
    trailing_health: f32,
    /// A message ID and its remaining seconds.
    callout: Option<(&'static str, f32)>,
    /// Remaining seconds of each mood icon, by patron index.
    icon_timers: BTreeMap<usize, f32>,
    has_fought: bool,
}

impl Hud {
    pub(crate) fn tick(&mut self, brawl: &Brawl) {
        let health = brawl.player.health_fraction();
        self.trailing_health =
            self.trailing_health.lerp(health, smoothing_factor(0.35)).max(health);
        self.callout = self
            .callout
            .map(|(id, remaining_seconds)| (id, remaining_seconds - TICK))
            .filter(|&(_, remaining_seconds)| remaining_seconds > 0.0);
        self.icon_timers.retain(|_, remaining_seconds| {
            *remaining_seconds -= TICK;
            *remaining_seconds > 0.0
        });
        for event in brawl.events() {
            self.callout = get_callout_id(event).map(|id| (id, CALLOUT_SECONDS)).or(self.callout);
            let is_mood_change = matches!(
                event.kind,
                EventKind::NpcAttacking | EventKind::NpcFleeing | EventKind::NpcCalmed
            );
            if let (true, Some(Fighter::Patron(index))) = (is_mood_change, event.subject) {
                self.icon_timers.insert(index, indicators::ICON_SECONDS);
                self.has_fought = true;
            }
        }
    }

    /// Returns what the player holds, which selects the control hints.
    pub(crate) fn get_held_item_kind(brawl: &Brawl) -> HeldItemKind {
        match &brawl.player.held {
            None => HeldItemKind::Empty,
            Some(item) if item.kind.is_firearm() => HeldItemKind::Firearm,
            Some(_) => HeldItemKind::Armed,
        }
    }

    pub(crate) fn draw(
        &self,
        ui: &Ui,
        brawl: &Brawl,
        camera: &Camera,
        text: &Localization,
        bindings: &Bindings,
    ) {
        let (painter, screen) = (ui.painter(), ui.max_rect());
        let (inset, center) = (screen.shrink(MARGIN), screen.center());
        let marks_opponents = brawl.progress().goal == Goal::Bouncer;
        for (index, patron) in brawl.patrons.iter().enumerate() {
            match (
                indicators::project_icon_position(screen, brawl, camera, patron),
                self.icon_timers.get(&index),
            ) {
                (Some(position), Some(&remaining_seconds)) => indicators::draw_mood_icon(
                    painter,
                    position,
                    patron.mood_state.mood(),
                    remaining_seconds,
                ),
                (Some(position), None)
                    if marks_opponents && brawl.is_opponent(patron) && patron.is_standing() =>
                {
                    theme::draw_pointer(painter, position)
                }
                _ => {}
            }
        }
        panels::draw_player_gauges(painter, inset, &brawl.player, self.trailing_health, text);
        panels::draw_goal(painter, inset, brawl, text);
        if let Some((id, remaining_seconds)) = self.callout {
            let position = center + vec2(0.0, 110.0 + 30.0 * remaining_seconds / CALLOUT_SECONDS);
            theme::draw_outlined_text(
                painter,
                position,
                Align2::CENTER_CENTER,
                &text.get(id),
                theme::bold_font(if MINOR_CALLOUTS.contains(&id) { 21.0 } else { 36.0 }),
                fade_out(BRASS, remaining_seconds),
            );
        }
        if brawl.player.is_down() {
            return;
        }

        indicators::draw_crosshair(painter, center, &brawl.player);
        for patron in &brawl.patrons {
            indicators::draw_threat_indicator(painter, center, camera, patron);
        }
        if let Some(patron) = brawl.find_targeted_patron(NAMEPLATE_RANGE) {
            panels::draw_nameplate(painter, inset, patron, text);
        }
        self.draw_hint(painter, center + vec2(0.0, 215.0), brawl, text, bindings);
    }

    fn draw_hint(
        &self,
        painter: &Painter,
        position: Pos2,
        brawl: &Brawl,
        text: &Localization,
        bindings: &Bindings,
    ) {
        let draw_text = |id| {
            theme::draw_outlined_text(
                painter,
                position,
                Align2::CENTER_CENTER,
                &text.get(id),
                theme::bold_font(17.0),
                PARCHMENT,
            )
        };
        let player = &brawl.player;
        let should_drink = player.held.is_none() && player.health_fraction() < DRINK_HINT_HEALTH;
        if brawl.is_near_exit(player.position) {
            draw_text("hint-leave");
        } else if let Some((button, hint, uses)) =
            brawl.player.held.as_ref().and_then(get_use_prompt)
        {
            draw_prompt(
                painter,
                position,
                button,
                &text.format_with_arg(hint, "count", uses),
                text,
                bindings,
            );
        } else if let Some(drink) = player.belt.last().filter(|_| should_drink) {
            let name = text.get(&format!("prop-{}", drink.id));
            let label = text.format_with_args(
                "hint-belt",
                [("prop", name.into()), ("count", player.belt.len().into())],
            );
            draw_prompt(painter, position, Button::Use, &label, text, bindings);
        } else if let Some(item) = brawl.find_item_in_reach() {
            let label = text.format_with_arg(
                "hint-take",
                "prop",
                text.get(&format!("prop-{}", item.kind.id)),
            );
            draw_prompt(painter, position, Button::Grab, &label, text, bindings);
        } else if !self.has_fought
            && matches!(brawl.progress().goal, Goal::LastStanding | Goal::Sandbox)
        {
            draw_text("hint-start");
        }
    }
}

/// Returns the button, message ID and remaining uses for using the held `item`.
fn get_use_prompt(item: &Item) -> Option<(Button, &'static str, u32)> {
    let (button, hint) = match item.kind.config.purpose.filter(|_| item.remaining_uses > 0)? {
        PropUse::Drink(_) => (Button::Use, "hint-drink"),
        PropUse::Food(_) => (Button::Use, "hint-eat"),
        PropUse::Firearm { .. } if item.is_loaded => (Button::Jab, "hint-fire"),
        PropUse::Firearm { .. } => (Button::Use, "hint-reload"),
    };
    Some((button, hint, item.remaining_uses))
}

fn get_callout_id(event: &Event) -> Option<&'static str> {
    Some(match event.kind {
        EventKind::Parried => "shout-parried",
        EventKind::Dodged => "shout-dodged",
        EventKind::Blackout => "shout-blackout",
        EventKind::WaveBegan => "shout-wave",
        _ if !event.is_by_player() => return None,
        EventKind::Interrupted => "shout-interrupted",
        EventKind::Glanced => "shout-glanced",
        EventKind::KnockedOut => "shout-knocked-out",
        EventKind::Killed => "shout-killed",
        _ => return None,
    })
}

/// Fades `color` over the last 0.25 s.
fn fade_out(color: Color32, seconds_left: f32) -> Color32 {
    color.gamma_multiply((seconds_left * 4.0).min(1.0))
}

#[cfg(test)]
mod tests {
    use black_eye_brawl_sim::bot::Bot;
    use black_eye_brawl_sim::setup::Setup;
    use black_eye_core::TICK_RATE;

    use super::*;
    use crate::content::Content;

    #[test]
    fn mood_change_shows_icon_temporarily() {
        let mut brawl = Brawl::new(Content::built_in().sim.clone(), &Setup::default(), 1);
        let (mut hud, mut bot, mut change_count) = (Hud::default(), Bot::default(), 0);
        for _ in 0..40 * TICK_RATE {
            let moods = |brawl: &Brawl| {
                Vec::from_iter(
                    brawl
                        .patrons
                        .iter()
                        .map(|patron| std::mem::discriminant(&patron.mood_state.mood())),
                )
            };
            let previous_moods = moods(&brawl);
            brawl.tick(&bot.choose_action(&brawl));
            hud.tick(&brawl);
            for (index, _) in moods(&brawl)
                .iter()
                .enumerate()
                .filter(|&(index, &mood)| mood != previous_moods[index])
            {
                assert_eq!(hud.icon_timers.get(&index), Some(&indicators::ICON_SECONDS));
                change_count += 1;
            }
        }
        assert!(change_count > 10 && hud.icon_timers.len() < change_count / 2, "{change_count}");
    }
}
